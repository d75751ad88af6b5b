#include "simd/reduced/loop_rows.h"

namespace sabot::adapter::simd {

using namespace core;

template <class Take>
void ReducedLoops::for_laws(Loop& loop, const JointEnds& ends, float substep, const Take& take) {
    for (int axis = 0; axis < 3 && loop.joint->has_ball; ++axis) take(ends.anchors.ball_row(axis));
    if (loop.joint->row_count == 0) return;
    JointRows laws;
    build_rows(loop.joint->definition, ends, substep, substep, loop.twist, laws);
    for (const JointRow& law : laws) take(law);
}

bool ReducedLoops::list(Model& model, const GroupStep& step, std::span<const JointId> joints) {
    model_ = &model;
    step_ = &step;
    loops_.clear();
    are_open_ = false;
    const State& state = step.state;
    for (const JointId id : joints) {
        Loop& loop = loops_.emplace_back();
        loop.joint = &step.state.joints[id];
        loop.twist = loop.joint->twist;
        loop.pull = magnitude(loop.joint->load.force);
        const JointDefinition& definition = loop.joint->definition;
        float farthest = 0;
        for (int side = 0; side < 2; ++side) {
            const Body& body = state.bodies[definition.bodies[side]];
            loop.parts[side] = model.part_of(definition.bodies[side]);
            if (loop.parts[side] == 0 ? body.has_target : !model.parts[loop.parts[side]].is_link)
                return false;
            farthest = greater(farthest, largest(absolute(body.center)));
        }
        model.note_touch(std::ranges::max(loop.parts), std::ranges::min(loop.parts));
        bool only_locks = model.bulk.mass > 0;
        for_laws(loop, ends_of(state, definition), step.delta_time, [&](const JointRow& law) {
            only_locks &= law.kind == RowKind::Lock;
            are_open_ |= std::abs(law.error) > model.bulk.slop(law.turns()) + 2e-7F * farthest;
        });
        if (!only_locks) return false;
    }
    return true;
}

void ReducedLoops::add_rows(Stage stage, const Pace& pace) {
    std::vector<WideRow>& rows = model_->system.wide_rows;
    for (Loop& loop : loops_) {
        const JointDefinition& definition = loop.joint->definition;
        JointEnds ends;
        std::array<Precise, 2> centers;
        std::array<Precise, 2> anchors;
        for (int side = 0; side < 2; ++side) {
            const Model::Part& part = model_->parts[loop.parts[side]];
            const Body& body = std::as_const(step_->state).bodies[definition.bodies[side]];
            const Quaternion rotation = loop.parts[side] == 0 ? body.pose.rotation : part.rotation;
            centers[side] = loop.parts[side] == 0 ? widened(body.center) - model_->origin() : part.center;
            ends.anchors.arms[side] = rotation * (definition.frames[side].position - body.mass.center);
            ends.rotations[side] = rotation * definition.frames[side].rotation;
            anchors[side] = centers[side] + widened(ends.anchors.arms[side]);
            model_->pull_on(loop.parts[side], anchors[side], loop.pull);
        }
        ends.anchors.gap = rounded(anchors[1] - anchors[0]);
        loop.anchor = anchors[1];

        loop.first_row = static_cast<std::uint32_t>(rows.size());
        for_laws(loop, ends, pace.substep, [&](const JointRow& law) {
            WideRow& row = rows.emplace_back();
            row.freedoms = {model_->parts[loop.parts[0]].freedom, model_->parts[loop.parts[1]].freedom};
            // One load on both ends cancels exactly wherever they move as one.
            row.loads[1] = plus_scaled(force_at(centers[1], widened(law.linear)),
                                       spatial({}, widened(law.angular[1])), 1);
            row.loads[0] = plus_scaled({}, row.loads[1], -1);
            row.stiffness = rank::joint * model_->bulk.against(law.turns());
            row.target = stage == Stage::Recover ? -law.error / pace.substep : 0;
        });
        loop.end_row = static_cast<std::uint32_t>(rows.size());
    }
}

// The rows point as they do half way, and the joint must be closed in its speeds at the end.
void ReducedLoops::aim_for_settling(float substep) {
    const std::vector<Vector6>& motions = model_->system.motions;
    for (const Loop& loop : loops_) {
        const Model::Part& first = model_->parts[loop.parts[0]];
        const Model::Part& second = model_->parts[loop.parts[1]];
        const Vector6 motion = plus_scaled(motions[second.freedom], motions[first.freedom], -1);
        const Vector6 swerve = plus_scaled(second.swerve, first.swerve, -1);
        for (WideRow& row : rows_of(loop)) {
            const double drift =
                dot(row.loads[1], swerve) + dot(rate_of_load(motions[first.freedom], row.loads[1]), motion);
            row.target = -drift * substep / 2;
        }
    }
}

void ReducedLoops::end_substep(float substep) {
    last_substep_ = substep;
    for (Loop& loop : loops_) {
        Vector6 impulse{};
        for (const WideRow& row : rows_of(loop)) add_scaled(impulse, row.loads[1], row.total);
        model_->give(loop.parts[0], impulse, -1);
        model_->give(loop.parts[1], impulse, 1);
        loop.pull = static_cast<float>(magnitude(linear_of(impulse)) / substep);
        loop.load.force += rounded(linear_of(impulse));
        loop.load.torque += rounded(torque_about(loop.anchor, impulse));
    }
}

void ReducedLoops::store() const {
    for (const Loop& loop : loops_) {
        Joint& joint = *loop.joint;
        const WideRow* row = rows_of(loop).data();
        const auto next_impulse = [&] {
            return static_cast<float>(row++->total * step_->state.impulse_duration / last_substep_);
        };
        for (int axis = 0; axis < 3 && joint.has_ball; ++axis) joint.ball_impulse[axis] = next_impulse();
        for (int i = 0; i < joint.row_count; ++i) joint.row_impulses[i] = next_impulse();
        joint.gap = 0;
        joint.load = {loop.load.force / step_->delta_time, loop.load.torque / step_->delta_time};
        joint.twist = loop.twist;
    }
}

}  // namespace sabot::adapter::simd
