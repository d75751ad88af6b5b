#include "shapes/saving.h"
#include "common/saved_records.h"
#include "simd/backend/factory.h"
#include "simd/backend/simd_backend.h"
#include "simd/joints/rows.h"
#include "simd/state/audit.h"
#include "soft/saving.h"

namespace sabot::adapter::simd {
namespace {

void audit(State& state) {
    StateAudit(state).run();
    for (JointId id = 0; id < state.joints.extent(); ++id) {
        const Joint& joint = state.joints[id];
        require(!joint.alive || joint.row_count == count_rows(joint.definition), "joints");
    }
}

using SavedRecords = SavedRecordsOf<State, backend_name, audit>;

}  // namespace

std::unique_ptr<SavedState::Records> make_saved_records() { return std::make_unique<SavedRecords>(); }

void SimdBackend::save(SavedState& saved) const { SavedRecords::save(simulation_.state, saved); }

void SimdBackend::restore(const SavedState& saved) {
    State& now = simulation_.state;
    const State& then = SavedRecords::state_in(saved);
    GroupedBroadPhase& broad_phase = *simulation_.broad_phase;
    const auto stays = [&](ShapeId id) {
        return lives_in(now.shapes, id) && lives_in(then.shapes, id) &&
               GroupedBroadPhase::are_alike(now.shapes.at(id).definition, then.shapes.at(id).definition);
    };

    // The broad phase hears only of what differs, and of what had yet to look for pairs. Looking again is
    // harmless.
    now.shapes.for_differences(then.shapes, [&](ShapeId id) {
        if (lives_in(now.shapes, id) && !stays(id)) broad_phase.remove(id);
    });
    now.shapes.for_differences(then.shapes, [&](ShapeId id) {
        if (lives_in(then.shapes, id) && !stays(id))
            broad_phase.insert(id, then.mounts.at(id).roomy_bounds, then.shapes.at(id).definition);
    });
    now.mounts.for_differences(then.mounts, [&](ShapeId id) {
        if (!stays(id)) return;
        const Bounds& bounds = then.mounts.at(id).roomy_bounds;
        if (bounds != now.mounts.at(id).roomy_bounds) broad_phase.move(id, bounds);
    });
    for (const ShapeId id : then.unsearched_shapes.ids()) {
        if (stays(id)) broad_phase.move(id, then.mounts.at(id).roomy_bounds);
    }

    now = then;
    now.graph_changed = true;
    now.joint_graph_changed = true;

    integrator_.forget_last_step();
    broken_joints_.clear();
    event_recorder_.begin_step();
    event_recorder_.end_step();
}

}  // namespace sabot::adapter::simd
