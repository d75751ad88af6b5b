#include "joints/rows.h"

#include <numbers>

#include "core/rotation_vector.h"
#include "threads/float_mode.h"

namespace sabot::adapter {
namespace {

using namespace core;

constexpr float half_turn = std::numbers::pi_v<float>;

/// The twist about X, counted in the turn that suits its limit.
float twist_angle(Quaternion relative, const Limit* limit, float previous) {
    const float side = relative.w < 0 ? -1.F : 1.F;
    const float angle = 2 * portable::atan2(relative.x * side, relative.w * side);
    if (limit == nullptr) return angle;
    const bool wide = limit->high - limit->low > 1.5F * half_turn;
    const float near = wide ? clamped(previous, limit->low, limit->high) : (limit->low + limit->high) / 2;
    return angle + 2 * half_turn * std::floor((near - angle) / (2 * half_turn) + 0.5F);
}

/// The swing of the second frame's X axis, as a rotation vector in the first frame's YZ plane.
class Swing {
public:
    explicit Swing(Quaternion relative) : tip_(relative * unit_axis(0)) {
        const float sine = magnitude({0, tip_.y, tip_.z});
        if (sine > 1e-6F) axis_ = Vector3{0, -tip_.z, tip_.y} / sine;
        // A locked swing is always small, and this series is as exact there.
        angle_ = sine < 0.05F && tip_.x > 0
                     ? sine * (1 + square(sine) * (1.F / 6 + square(sine) * (3.F / 40)))
                     : portable::atan2(sine, tip_.x);
        // At the far pole the vector jumps; cap its sensitivity there.
        if (angle_ > 1e-3F) stretch_ = angle_ / greater(sine, 0.2F * angle_);
    }

    Vector3 vector() const { return axis_ * angle_; }
    /// What to dot the relative angular velocity with for the vector's rate of change along `direction`.
    Vector3 gradient(Vector3 direction) const {
        return axis_ * dot(direction, axis_) +
               cross(tip_, axis_) * (stretch_ * dot(direction, cross(unit_axis(0), axis_)));
    }
    Vector3 twist_gradient() const { return (tip_ + unit_axis(0)) / greater(1 + tip_.x, 0.1F); }

private:
    Vector3 tip_;
    Vector3 axis_ = unit_axis(1);
    float angle_ = 0;
    float stretch_ = 1;
};

class RowBuilder {
public:
    RowBuilder(const JointDefinition& joint, const JointEnds& ends, float step, float substep,
               JointRows& rows)
        : joint_(joint),
          velocities_(ends.velocities),
          anchors_(ends.anchors),
          step_(step),
          substep_(substep),
          rows_(rows),
          axes_(to_matrix(ends.rotations[0])),
          relative_(inverse(ends.rotations[0]) * ends.rotations[1]) {}

    void build(float& twist) {
        const auto [x, y, z] = joint_.angular;
        // Twist and swing cannot tell a half turn about Y or Z. A hinge on one of those is taken as a twist.
        const bool hinged_on_swing = x == Freedom::Locked && (y == Freedom::Locked) != (z == Freedom::Locked);
        const int main = !hinged_on_swing ? 0 : y == Freedom::Locked ? 2 : 1;
        const Quaternion shuffle =
            main == 0 ? Quaternion{} : Quaternion{0.5F, 0.5F, 0.5F, main == 1 ? 0.5F : -0.5F};
        const Quaternion relative = main == 0 ? relative_ : inverse(shuffle) * relative_ * shuffle;
        const Matrix3 axes{axes_[main], axes_[(main + 1) % 3], axes_[(main + 2) % 3]};
        const auto freedom = [&](int axis) { return joint_.angular[(main + axis) % 3]; };

        const Swing swing(relative);
        const auto swing_row = [&](Vector3 direction) {
            return row_about(axes * swing.gradient(direction), dot(swing.vector(), direction));
        };
        const Limit twist_limit = main == 0 ? joint_.angular_limits[0] : swing_limit(main);
        if (freedom(0) != Freedom::Free)
            twist = twist_angle(relative, freedom(0) == Freedom::Limited ? &twist_limit : nullptr, twist);
        const JointRow twist_row = row_about(axes * swing.twist_gradient(), twist);

        if (freedom(0) == Freedom::Locked) rows_.add(twist_row);
        for (const int axis : {1, 2}) {
            if (freedom(axis) == Freedom::Locked) rows_.add(swing_row(unit_axis(axis)));
        }
        const bool has_ball = joint_.linear == std::array<Freedom, 3>{};
        for (int axis = 0; axis < 3 && !has_ball; ++axis) {
            if (joint_.linear[axis] == Freedom::Locked) rows_.add(anchors_.sliding_row(axes_[axis]));
        }

        // Limits come last, so that they hold against the drives.
        add_drives(twist);
        add_linear_limit();
        if (freedom(0) == Freedom::Limited) add_range(twist_row, twist_limit);
        const bool cone = freedom(1) == Freedom::Limited && freedom(2) == Freedom::Limited;
        if (cone && add_cone(swing.vector(), swing_row)) return;
        for (const int axis : {1, 2}) {
            if (freedom(axis) == Freedom::Limited) add_range(swing_row(unit_axis(axis)), swing_limit(axis));
        }
    }

private:
    Limit swing_limit(int axis) const {
        Limit limit = joint_.angular_limits[axis];
        limit.low = -limit.high;
        return limit;
    }

    /// Integrates the spring implicitly, which keeps it stable at any stiffness.
    void make_spring(JointRow& row, const Spring& spring, float target_speed) const {
        const float resistance = greater(spring.damping + substep_ * spring.stiffness, 1e-12F);
        row.rate = spring.stiffness / resistance;
        row.softness = 1 / (substep_ * resistance);
        row.target_speed = target_speed * (spring.damping / resistance);
        row.per_mass = spring.per_mass;
    }

    void add_drive(JointRow row, const Drive& drive, float target_speed) {
        make_motor(row, drive, target_speed, substep_);
        if (!drive.motor) make_spring(row, drive.spring, target_speed);
        rows_.add(row);
    }

    void add_drives(float twist) {
        for (int axis = 0; axis < 3; ++axis) {
            if (joint_.linear[axis] == Freedom::Locked || !joint_.linear_drives[axis].acts()) continue;
            JointRow row = anchors_.sliding_row(axes_[axis]);
            row.error -= joint_.target.position[axis];
            add_drive(row, joint_.linear_drives[axis], joint_.target_velocity[axis]);
        }

        if (std::ranges::none_of(joint_.angular_drives, &Drive::acts)) return;
        // On the second frame's axes, so that the twist drive turns a limb about its own length.
        Vector3 errors = rotation_vector(inverse(joint_.target.rotation) * relative_);
        if (joint_.target_twist) errors.x = twist - *joint_.target_twist;
        const Matrix3 own_axes = to_matrix(relative_);
        for (int axis = 0; axis < 3; ++axis) {
            if (joint_.angular[axis] == Freedom::Locked || !joint_.angular_drives[axis].acts()) continue;
            add_drive(row_about(axes_ * own_axes[axis], errors[axis]), joint_.angular_drives[axis],
                      dot(joint_.target_angular_velocity, own_axes[axis]));
        }
    }

    /// Keeps the row's error above `bound`.
    void add_stop(JointRow row, float bound, const Limit& limit) {
        row.error -= bound;
        row.min_impulse = 0;
        row.kind = limit.spring ? RowKind::SoftStop : RowKind::Stop;
        if (limit.spring) {
            make_spring(row, *limit.spring, 0);
        } else if (limit.bounciness > 0) {
            const float closing = -row.speed_for(velocities_);
            // Slower bounces would be the limit's own jitter.
            if (closing > greater(limit.bounce_threshold, 0.05F) && closing * step_ > row.error) {
                row.kind = RowKind::Bounce;
                row.target_speed = closing * limit.bounciness;
            }
        }
        rows_.add(row);
    }

    void add_range(JointRow row, const Limit& limit) {
        if (limit.spring && limit.low == limit.high) {
            row.error -= limit.low;
            return add_drive(row, {*limit.spring}, 0);
        }
        add_stop(row, limit.low, limit);
        add_stop(reversed(row), -limit.high, limit);
    }

    void add_linear_limit() {
        Vector3 spanned;
        Vector3 direction;
        int count = 0;
        for (int axis = 0; axis < 3; ++axis) {
            if (joint_.linear[axis] != Freedom::Limited) continue;
            direction = axes_[axis];
            spanned += direction * dot(anchors_.gap, direction);
            ++count;
        }
        if (count == 0) return;
        Limit limit = joint_.linear_limit;
        // Where there is no distance there is no direction either. A spring to a point pulls along each axis.
        if (count > 1 && limit.spring && limit.high == 0) {
            for (int axis = 0; axis < 3; ++axis) {
                if (joint_.linear[axis] == Freedom::Limited)
                    add_drive(anchors_.sliding_row(axes_[axis]), {*limit.spring}, 0);
            }
            return;
        }
        if (count > 1 && sqr_magnitude(spanned) > 1e-14F) direction = normalized(spanned);
        // Passing through the centre, the anchor meets the same limit on the far side.
        if (count > 1 && limit.low <= 0) limit.low = -limit.high;
        add_range(anchors_.sliding_row(direction), limit);
    }

    /// One row holds a cone where it is nearest. False if the cone is so narrow that a limb could cross it
    /// within a step, and needs stops on both axes too.
    template <class SwingRow>
    bool add_cone(Vector3 swing, const SwingRow& swing_row) {
        const float y = joint_.angular_limits[1].high;
        const float z = joint_.angular_limits[2].high;
        if (lesser(y, z) <= 0.2F * greater(y, z) || lesser(y, z) < 1e-3F) return false;
        const float fullness = magnitude({0, swing.y / y, swing.z / z});
        const Vector3 slope = fullness > 1e-6F ? Vector3{0, swing.y / (y * y), swing.z / (z * z)} / fullness
                                               : Vector3{0, 1 / y, 0};
        JointRow row = reversed(swing_row(normalized(slope)));
        row.error = (1 - fullness) / magnitude(slope);
        add_stop(row, 0, joint_.angular_limits[1]);
        return joint_.angular_limits[1].spring || lesser(y, z) > half_turn / 18;
    }

    const JointDefinition& joint_;
    std::array<Velocity, 2> velocities_;
    const JointAnchors& anchors_;
    float step_;
    float substep_;
    JointRows& rows_;
    /// The first frame in the world, and the second in the first.
    Matrix3 axes_;
    Quaternion relative_;
};

/// A plain hinge's locks keep the second frame's axis at right angles to the other two of the first. False
/// unless it is straight.
bool build_hinge_rows(const JointDefinition& joint, const std::array<Quaternion, 2>& rotations, float substep,
                      JointRows& rows) {
    const Matrix3 axes = to_matrix(rotations[0]);
    const Vector3 tip = rotations[1] * unit_axis(0);
    if (dot(tip, axes.x) < straight_hinge) return false;
    rows.add(row_about(cross(axes.z, tip), -dot(tip, axes.z)));
    rows.add(row_about(cross(tip, axes.y), dot(tip, axes.y)));
    if (const Drive& drive = joint.angular_drives[0]; drive.acts()) {
        rows.add(row_about(tip));
        make_motor(rows[rows.size() - 1], drive, dot(joint.target_angular_velocity, unrotate(axes, tip)),
                   substep);
    }
    return true;
}

}  // namespace

void build_rows(const JointDefinition& definition, const JointEnds& ends, float step, float substep,
                float& twist, JointRows& rows) {
    if (is_plain_hinge(definition) && build_hinge_rows(definition, ends.rotations, substep, rows)) return;
    RowBuilder(definition, ends, step, substep, rows).build(twist);
}

int count_rows(const JointDefinition& definition) {
    // To the step a denormal strength is none, and it must build as many rows as were counted.
    const ScopedFloatMode float_mode;
    JointRows rows;
    float twist = 0;
    build_rows(definition, {}, 1, 1, twist, rows);
    return rows.size();
}

float twist_between(const JointDefinition& joint, const std::array<Quaternion, 2>& rotations, float last) {
    const bool limited = joint.angular[0] == Freedom::Limited;
    return twist_angle(inverse(rotations[0]) * rotations[1], limited ? joint.angular_limits.data() : nullptr,
                       last);
}

float twist_nearest_to_limits(const JointDefinition& joint, float twist) {
    if (joint.angular[0] != Freedom::Limited) return twist;
    const Limit& limit = joint.angular_limits[0];
    const auto excess = [&](float angle) { return std::abs(angle - clamped(angle, limit.low, limit.high)); };
    const float other = twist + (twist < 0 ? 2 : -2) * half_turn;
    // A joint that rests at one end of a full turn must not be taken for one at the other.
    return excess(other) + 0.02F < excess(twist) ? other : twist;
}

}  // namespace sabot::adapter
