#include "ik/solver/descent.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/portable_math.h"
#include "core/rotation_vector.h"
#include "joints/records.h"

namespace sabot::ik {
namespace {

constexpr int most_steps = 200;
/// Aiming inside the tolerances leaves room for the rounding of Transforms, and costs about one more step.
constexpr float aim = 0.1F;
constexpr float swivel_aim = 0.002F;

template <std::size_t N>
double inner(const std::array<double, N>& a, const std::array<double, N>& b) {
    double sum = 0;
    for (std::size_t i = 0; i < N; ++i) sum += a[i] * b[i];
    return sum;
}

/// For a positive definite matrix, which needs no pivoting. Only its upper triangle is read.
template <std::size_t N>
std::array<double, N> solve_symmetric(std::array<std::array<double, N>, N> matrix, std::array<double, N> x) {
    for (std::size_t i = 0; i < N; ++i) {
        for (std::size_t row = i + 1; row < N; ++row) {
            const double factor = matrix[i][row] / matrix[i][i];
            for (std::size_t column = row; column < N; ++column)
                matrix[row][column] -= factor * matrix[i][column];
            x[row] -= factor * x[i];
        }
    }
    for (std::size_t i = N; i-- > 0;) {
        for (std::size_t column = i + 1; column < N; ++column) x[i] -= matrix[i][column] * x[column];
        x[i] /= matrix[i][i];
    }
    return x;
}

Vector3 across(Vector3 vector, Vector3 unit) { return vector - unit * dot(vector, unit); }

bool turns(const Joint& joint) {
    return joint.ranges[first_turn] || joint.ranges[first_turn + 1] || joint.ranges[first_turn + 2];
}

}  // namespace

Descent::Descent(const Chain& chain, const Posture& start, const Goal& goal)
    : chain_(chain), start_(start), goal_(goal), motion_(start.size()) {
    // Floats are finest near the origin.
    const Vector3 base = std::exchange(chain_.joints.front().on_parent.position, {});
    goal_.position -= base;
    if (goal_.pole) *goal_.pole -= base;

    // From here on each link's frame is that of its joint, which saves a product for each in every step.
    for (std::size_t i = 0; i < start.size(); ++i) {
        Joint& joint = chain_.joints[i];
        core::Pose& next = i + 1 < start.size() ? chain_.joints[i + 1].on_parent : chain_.tip;
        next = inverse(std::exchange(joint.on_child, {})) * next;
        length_ += magnitude(next.position);
        for (int index = 0; index < freedom_count; ++index) {
            const std::optional<Range>& range = joint.ranges[index];
            if (!range) continue;
            freedoms_.push_back({i, index, {}, {}});
            if (index < first_turn)
                length_ += core::lesser(range->high - range->low, magnitude(goal_.position));
        }
    }
    if (length_ < 1e-6F) length_ = 1;

    now_.posture = next_.posture = start;
    now_.placements.resize(start.size());
    next_.placements.resize(start.size());
    if (goal_.pole) find_elbow();
}

/// The shoulder is the last pivot that stays in place, and the elbow the one nearest to half way from there.
void Descent::find_elbow() {
    place(now_);
    const std::size_t count = start_.size();
    const auto bone = [&](std::size_t i) {
        return (i + 1 < count ? now_.placements[i + 1].pivot : now_.tip) - now_.placements[i].pivot;
    };
    const auto leaves_next_in_place = [&](std::size_t i) {
        return std::ranges::all_of(freedoms_, [&](const Freedom& freedom) {
            if (freedom.joint != i || freedom.index < first_turn) return true;
            const Vector3 axis = now_.placements[i].axes * core::unit_axis(freedom.index - first_turn);
            return magnitude(cross(axis, bone(i))) < 0.05F * length_;
        });
    };
    while (shoulder_ + 1 < count && leaves_next_in_place(shoulder_)) ++shoulder_;

    float to_middle = 0;
    for (std::size_t i = shoulder_; i < count; ++i) to_middle += magnitude(bone(i)) / 2;
    float nearest = core::infinity;
    elbow_ = shoulder_;
    for (std::size_t i = shoulder_ + 1; i < count; ++i) {
        to_middle -= magnitude(bone(i - 1));
        if (!turns(chain_.joints[i]) || std::abs(to_middle) >= nearest) continue;
        nearest = std::abs(to_middle);
        elbow_ = i;
    }
}

void Descent::place(State& state) const {
    core::Pose link;
    for (std::size_t i = 0; i < start_.size(); ++i) {
        const Joint& joint = chain_.joints[i];
        const core::Pose before = link * joint.on_parent;
        const core::Pose relative = relative_pose(joint, state.posture[i]);
        link = before * (joint.is_reversed ? inverse(relative) : relative);
        link.rotation = normalized(link.rotation);
        state.placements[i] = joint.is_reversed ? Placement{link.rotation, before.position}
                                                : Placement{before.rotation, link.position};
    }
    const core::Pose tip = link * chain_.tip;
    const Vector3 turn =
        goal_.rotation ? core::rotation_vector(*goal_.rotation * inverse(tip.rotation)) : Vector3{};
    state.tip = tip.position;
    state.distance = distance(goal_.position, tip.position);
    state.angle = magnitude(turn);
    for (int axis = 0; axis < 3; ++axis) {
        // In floats, a far goal would drown the chain's movements.
        state.errors[axis] = (double{goal_.position[axis]} - tip.position[axis]) / length_;
        state.errors[3 + axis] = turn[axis] * weights_.rotation;
    }
}

void Descent::measure_swivel(State& state) const {
    const Vector3 shoulder = state.placements[shoulder_].pivot;
    const Vector3 line = normalized(goal_.position - shoulder);
    const Vector3 bend = across(state.placements[elbow_].pivot - shoulder, line);
    const Vector3 wanted = across(*goal_.pole - shoulder, line);
    const bool has_side = magnitude(wanted) > 1e-4F * length_ && bend != Vector3{};
    // The angle fades out as the limb straightens, where it would mean nothing.
    const float fade = has_side ? 1 / (magnitude(bend) + 0.02F * length_) : 0;
    const float angle = portable::atan2(dot(line, cross(bend, wanted)), dot(bend, wanted));
    state.swivel = angle * magnitude(bend) * fade;
    state.swivel_slope = cross(line, normalized(bend)) * fade;
}

void Descent::measure(State& state) const {
    place(state);
    if (goal_.pole) measure_swivel(state);
    state.errors[6] = state.swivel * weights_.pole;
    state.miss = std::sqrt(inner(state.errors, state.errors));
    state.reached = state.distance <= goal_.tolerance && state.angle <= goal_.angle_tolerance;
}

bool Descent::has_arrived() const {
    return now_.distance <= aim * goal_.tolerance &&
           (weights_.rotation == 0 || now_.angle <= aim * goal_.angle_tolerance) &&
           (weights_.pole == 0 || std::abs(now_.swivel) <= swivel_aim);
}

/// A slide is counted in lengths of the chain, so that the result does not depend on the chain's size.
void Descent::differentiate() {
    for (Freedom& freedom : freedoms_) {
        const Joint& joint = chain_.joints[freedom.joint];
        const auto& [axes, pivot] = now_.placements[freedom.joint];
        const float sign = joint.is_reversed ? -1 : 1;
        Vector3 slide;
        Vector3 spin;
        if (freedom.index < first_turn) {
            slide = axes * core::unit_axis(freedom.index) * (sign * length_);
        } else {
            spin = axes * turning_axis(joint, now_.posture[freedom.joint], freedom.index - first_turn) * sign;
        }
        const Vector3 tip = (slide + cross(spin, now_.tip - pivot)) / length_;
        const Vector3 turn = spin * weights_.rotation;
        const bool moves_elbow = freedom.joint < elbow_ && weights_.pole > 0;
        const Vector3 elbow =
            moves_elbow ? slide + cross(spin, now_.placements[elbow_].pivot - pivot) : Vector3{};
        freedom.effect = {
            tip.x, tip.y, tip.z, turn.x, turn.y, turn.z, dot(elbow, now_.swivel_slope) * weights_.pole};
    }
}

/// The least motion that does the most: Jt (J Jt + damping)^-1 errors.
void Descent::find_motion(double damping) {
    std::array<Column, rows> matrix{};
    for (const Freedom& freedom : freedoms_) {
        const Column& effect = freedom.allowed_effect;
        for (int row = 0; row < rows; ++row) {
            if (effect[row] == 0) continue;
            for (int column = row; column < rows; ++column)
                matrix[row][column] += effect[row] * effect[column];
        }
    }
    for (int row = 0; row < rows; ++row) matrix[row][row] += damping;
    const Column pull = solve_symmetric(matrix, now_.errors);
    for (const Freedom& freedom : freedoms_) {
        const double unit = freedom.index < first_turn ? length_ : 1;
        motion_[freedom.joint][freedom.index] =
            static_cast<float>(inner(freedom.allowed_effect, pull) * unit);
    }
}

/// Takes from each joint the direction of a limit that its motion would cross. False if there is none.
bool Descent::exclude_limits() {
    bool found = false;
    for (auto first = freedoms_.begin(); first != freedoms_.end();) {
        const std::size_t i = first->joint;
        const auto end =
            std::find_if(first, freedoms_.end(), [i](const Freedom& each) { return each.joint != i; });
        const std::span own(std::exchange(first, end), end);
        const std::optional<Coordinates> normal =
            limit_in_the_way(chain_.joints[i], now_.posture[i], motion_[i]);
        if (!normal) continue;
        found = true;
        for (int row = 0; row < rows; ++row) {
            double outward = 0;
            for (const Freedom& freedom : own)
                outward += freedom.allowed_effect[row] * (*normal)[freedom.index];
            for (Freedom& freedom : own) freedom.allowed_effect[row] -= outward * (*normal)[freedom.index];
        }
    }
    return found;
}

/// Makes `next_`, which for any momentum must hold the posture before `now_`.
void Descent::advance(float momentum) {
    for (const Freedom& freedom : freedoms_) {
        const float at = now_.posture[freedom.joint][freedom.index];
        float& next = next_.posture[freedom.joint][freedom.index];
        next = at + motion_[freedom.joint][freedom.index] + momentum * (at - next);
    }
    for (std::size_t i = 0; i < start_.size(); ++i)
        next_.posture[i] = limited(chain_.joints[i], next_.posture[i], start_[i]);
    measure(next_);
}

Trial Descent::run(const Posture& from, Weights weights, float patience) {
    weights_ = weights;
    for (std::size_t i = 0; i < from.size(); ++i)
        now_.posture[i] = limited(chain_.joints[i], from[i], start_[i]);
    measure(now_);

    double caution = 0.5;
    float momentum = 0;
    int poor_steps = 0;
    bool has_moved = true;
    for (int step = 0; step < most_steps && poor_steps < 2 && caution < 1e5 && !has_arrived(); ++step) {
        if (has_moved) differentiate();
        // Damping in step with the miss is steady far away and vanishes at the goal (Sugihara, 2011).
        const double scale = std::min(now_.miss, 1.0);
        const double damping = caution * now_.miss * scale + 1e-12;
        for (Freedom& freedom : freedoms_) freedom.allowed_effect = freedom.effect;
        find_motion(damping);
        for (int round = 0; round < freedom_count && exclude_limits(); ++round) find_motion(damping);

        advance(momentum);
        // Gains as small as rounding would make a chain creep while its goal stands still.
        const double gain = now_.miss - next_.miss;
        has_moved = gain > 3e-7 * scale;
        if (!has_moved) {
            if (std::exchange(momentum, 0) == 0) caution *= 6;
            continue;
        }
        caution = std::max(caution / 3, 0.01);
        // Short of a goal that it cannot reach, a chain is in a long, shallow valley.
        momentum = gain < 0.01 * scale ? 0.9F : 0;
        poor_steps = gain < patience * scale ? poor_steps + 1 : 0;
        std::swap(now_, next_);
    }
    return static_cast<const Trial&>(now_);
}

}  // namespace sabot::ik
