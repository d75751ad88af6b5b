// The model through one substep.

#include <numbers>

#include "links/coordinates.h"
#include "simd/reduced/model.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

Precise three_from(std::span<const double> list, std::uint32_t first) {
    return {list[first], list[first + 1], list[first + 2]};
}

}  // namespace

/// Poses the articulations as they are after `time` at the `moving` speeds, and gives them the other ones.
/// Positions of roots are left for `finish`.
void Model::show(std::span<const double> moving, float time, std::span<const double> speeds) {
    for (const Axis& axis : axes) {
        JointState& joint = axis.link->state;
        joint.position[axis.index] = static_cast<float>(axis.position + moving[axis.freedom] * time);
        joint.velocity[axis.index] = static_cast<float>(speeds[axis.freedom]);
    }
    for (Tree& tree : trees()) {
        Articulation& articulation = *tree.articulation;
        if (tree.floats()) {
            const std::uint32_t first = tree.first_freedom;
            tree.shown_shift = tree.shift + three_from(moving, first) * time;
            tree.shown_turn = rotation_by(rounded(three_from(moving, first + 3) * time)) * tree.turn;
            articulation.root_pose.rotation = normalized(tree.shown_turn * tree.first_pose.rotation);
            articulation.root_velocity = {rounded(three_from(speeds, first)),
                                          rounded(three_from(speeds, first + 3))};
        }
        tree.kinematics.update(std::as_const(step_->state), articulation);
    }
}

void Model::add_energy(const Part& part, Quaternion rotation, const Velocity& velocity) {
    const MassProperties& mass = part.body->mass;
    const Vector3 spin = inverse(rotation * mass.inertia_rotation) * velocity.angular;
    energy += (double{mass.mass} * sqr_magnitude(velocity.linear) + dot(scale(spin, spin), part.moments)) / 2;
}

HWY_FLATTEN void Model::measure() {
    energy = 0;
    for (const Tree& tree : trees()) {
        const std::span<const Part> own = parts_of(tree);
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (own[i].freedom == FreedomTree::ground) continue;
            add_energy(own[i], tree.kinematics[i].pose.rotation, tree.kinematics[i].velocity);
        }
    }
}

/// Finds where the parts are, and which way their freedoms point.
HWY_FLATTEN void Model::aim(const Tree& tree) {
    const Precise offset = tree.first_center + tree.shown_shift - widened(tree.kinematics[0].center);
    const std::span<Part> own = parts_of(tree);
    for (std::size_t i = 0; i < own.size(); ++i) {
        Part& part = own[i];
        const Kinematics::Frame& frame = tree.kinematics[i];
        part.center = offset + widened(frame.center);
        part.rotation = frame.pose.rotation;
        part.pivot = i == 0 ? part.center : offset + widened(frame.pivot);
        if (part.freedom_count == 0) continue;
        std::uint32_t next = part.freedom + 1 - part.freedom_count;
        if (i == 0) {
            for (int axis = 0; axis < 3; ++axis) {
                system.tree[next + axis].axis = spatial(widened(unit_axis(axis)), {});
                system.tree[next + 3 + axis].axis = turn_about(part.pivot, widened(unit_axis(axis)));
            }
            continue;
        }
        const LinkJoint& joint = part.link->joint;
        const Matrix3 directions = part.freedom_count > 1
                                       ? frame.axes * speeds_per_rate(joint, part.link->state.position)
                                       : frame.axes;
        for (int axis = 0; axis < 3; ++axis) {
            if (!joint.axes[axis].moves()) continue;
            const Precise direction = widened(directions[axis]);
            system.tree[next++].axis =
                joint.slides ? spatial(direction, {}) : turn_about(part.pivot, direction);
        }
    }
}

/// Gives the freedoms the inertia and the loads of their parts. The system's motions are the likely mean.
HWY_FLATTEN void Model::load(const Tree& tree) {
    const std::span<Part> own = parts_of(tree);
    for (std::size_t i = 0; i < own.size(); ++i) {
        Part& part = own[i];
        const Kinematics::Frame& frame = tree.kinematics[i];
        const MassProperties& mass = part.body->mass;
        part.outside_load = force_at(part.center, widened(part.acceleration.linear) * mass.mass);
        part.swerve = {};
        if (part.freedom == FreedomTree::ground) continue;

        const Matrix3 principal = to_matrix(frame.pose.rotation * mass.inertia_rotation);
        part.inertia = {mass.mass, part.center, principal, part.moments};
        if (part.acceleration.angular != Vector3{}) {
            const Vector3 torque =
                principal * scale(part.moments, unrotate(principal, part.acceleration.angular));
            add_scaled(part.outside_load, spatial({}, widened(torque)), 1);
        }

        const Vector6& motion = system.motions[part.freedom];
        part.swerve = parts[part.parent].swerve;
        if (i == 0) {
            part.swerve = spatial(cross(velocity_at(part.center, motion), angular_of(motion)), {});
        } else if (part.freedom_count > 0) {
            add_scaled(part.swerve, rate_of_motion(system.motions[parts[part.parent].freedom], motion), 1);
        }
        if (i > 0 && part.freedom_count > 1) {
            const JointState& joint = part.link->state;
            const Vector3 drift =
                frame.axes * drift_of_speeds(part.link->joint, joint.position, joint.velocity);
            add_scaled(part.swerve, turn_about(part.pivot, widened(drift)), 1);
        }
        // Like Unity's, a rigid body has no gyroscopic term.
        part.swerving_load = part.is_link ? plus_scaled(part.inertia * part.swerve,
                                                        rate_of_load(motion, part.inertia * motion), 1)
                                          : Vector6{};

        const Vector6 net_load = plus_scaled(part.outside_load, part.swerving_load, -1);
        if (part.freedom_count > 0) {
            system.tree[part.freedom].inertia = part.inertia;
            system.inputs[part.freedom].load = net_load;
        } else {
            system.tree[part.freedom].inertia += part.inertia;
            add_scaled(system.inputs[part.freedom].load, net_load, 1);
        }
    }
}

void Model::build(float lead_time) {
    for (std::size_t i = 0; i < speeds_.size(); ++i)
        mean_speeds_[i] = speeds_[i] + accelerations_[i] * lead_time;
    show(speeds_, lead_time, mean_speeds_);
    for (const Tree& tree : trees()) aim(tree);
    system.tree.find_motions(mean_speeds_, system.motions);
    for (const Tree& tree : trees()) load(tree);
    system.speeds = speeds_;

    stiffnesses_.assign(system.tree.size(), 0);
    for (std::uint32_t index = 1; index < parts.size(); ++index) {
        const Part& part = parts[index];
        if (part.parent == 0) continue;
        add_stiffness(index, part.center, magnitude(linear_of(part.outside_load)));
        if (part.freedom_count > 0) pull_on(part.parent, part.pivot, part.carried_force);
    }
}

void Model::begin_solving() {
    system.begin();
    first_motions_ = system.motions;
}

double Model::foreseen_spin(float time) const {
    return std::sqrt(squared_spin_ * std::max(1 + growth_ * time, 0.));
}

double Model::solved_spin() const {
    double fastest = 0;
    for (const Part& part : parts) {
        const Precise spin = angular_of(system.motions[part.freedom]);
        if (part.is_link) fastest = std::max(fastest, dot(spin, spin));
    }
    return std::sqrt(fastest);
}

// A force that pulls on a point of a link resists its turning like a spring, and the step takes that spring
// as it finds it.
void Model::add_stiffness(std::uint32_t part, Precise point, double force) {
    const Part& owner = parts[parts[part].owner];
    for (std::uint32_t i = owner.freedom + 1 - owner.freedom_count; i <= owner.freedom; ++i) {
        const Vector6& axis = system.tree[i].axis;
        if (angular_of(axis) != Precise{}) stiffnesses_[i] += force * magnitude(velocity_at(point, axis));
    }
}

void Model::pull_on(std::uint32_t part, Precise point, double force) {
    /// A link's swing under its own weight must be followed closely. Under a joint's pull it need only stay
    /// stable, which allows twice the phase.
    constexpr double share = 0.25;
    add_stiffness(part, point, force * share);
}

double Model::swing_rate() const {
    double highest = 0;
    for (std::uint32_t i = 1; i < system.tree.size(); ++i)
        highest = std::max(highest, stiffnesses_[i] * system.tree.yield(i));
    return highest;
}

void Model::take_mean_speeds() { mean_speeds_ = system.speeds; }

HWY_FLATTEN Model::Balance Model::try_end_speeds(float substep) {
    old_energy_ = energy;
    show(mean_speeds_, substep, system.speeds);
    measure();

    Balance balance{energy - old_energy_};
    for (Part& part : std::span(parts).subspan(1)) {
        part.need = plus_scaled({}, part.outside_load, -substep);
        if (part.freedom == FreedomTree::ground) continue;
        const Vector6& first = first_motions_[part.freedom];
        const Vector6& last = system.motions[part.freedom];
        const Vector6 impulse =
            plus_scaled(part.inertia * plus_scaled(last, first, -1), part.swerving_load, substep);
        const Vector6 sum = plus_scaled(first, last, 1);
        balance.error -= dot(sum, impulse) / 2;
        if (part.body->has_queue) balance.turnover += std::abs(dot(sum, part.need)) / 2;
        add_scaled(part.need, impulse, 1);
    }
    for (std::size_t i = 1; i < speeds_.size(); ++i) {
        accelerations_[i] = (system.speeds[i] - speeds_[i]) / substep;
        const ReducedSystem::Inputs& inputs = system.inputs[i];
        const double speed = std::abs(speeds_[i] + system.speeds[i]) / 2;
        balance.turnover += (std::abs(inputs.force) + inputs.damping * speed) * speed * substep;
    }
    const auto add_work = [&](const ReducedRow& row) {
        balance.turnover += std::abs(row.total * (row.first_speed + row.speed)) / 2;
    };
    std::ranges::for_each(system.freedom_rows, add_work);
    std::ranges::for_each(system.wide_rows, add_work);
    return balance;
}

/// Takes what is shown as the present. False if a ball has passed half a turn, where its coordinates leap.
bool Model::move_on() {
    for (Tree& tree : trees()) {
        tree.shift = tree.shown_shift;
        tree.turn = tree.shown_turn;
    }
    bool is_smooth = true;
    for (Axis& axis : axes) {
        const Vector3& position = axis.link->state.position;
        axis.position = position[axis.index];
        is_smooth &= parts[axis.part].freedom_count == 1 ||
                     sqr_magnitude(position) < square(std::numbers::pi_v<float>);
    }
    return is_smooth;
}

void Model::give(std::uint32_t part, const Vector6& load, double impulse) {
    if (part == 0) return;
    add_scaled(parts[part].need, load, -impulse);
    trees_[parts[part].tree].momentum += linear_of(load) * impulse;
}

// A joint carries whatever the links beyond it needed, and nothing else gave them.
HWY_FLATTEN bool Model::accept(float substep) {
    for (Tree& tree : trees()) {
        const std::span<Part> own = parts_of(tree);
        for (std::size_t i = own.size(); i-- > 0;) {
            Part& part = own[i];
            tree.momentum += linear_of(part.outside_load) * substep;
            if (i == 0) break;
            add_scaled(parts[part.parent].need, part.need, 1);
            Precise force = linear_of(part.need);
            part.reaction.force += rounded(force);
            part.reaction.torque += rounded(torque_about(part.pivot, part.need));
            if (part.link->joint.slides && part.freedom_count > 0) {
                const Precise rail = linear_of(system.tree[part.freedom].axis);
                force = force - rail * dot(force, rail);
            }
            part.carried_force = static_cast<float>(magnitude(force) / substep);
        }
    }
    speeds_ = system.speeds;
    return move_on();
}

bool Model::displace(float time) {
    double lifting_work = 0;
    for (const Part& part : std::span(parts).subspan(1))
        lifting_work -= dot(part.outside_load, system.motions[part.freedom]) * time;
    const double kept = share_kept_after(lifting_work, energy);
    for (double& speed : speeds_) speed *= kept;
    for (Tree& tree : trees()) tree.momentum = tree.momentum * kept;
    show(system.speeds, time, speeds_);
    measure();
    return move_on();
}

}  // namespace sabot::adapter::simd
