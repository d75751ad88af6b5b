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
    BroadPhase& broad_phase = *simulation_.broad_phase;
    const auto is_static = [](const State& state, ShapeId id) {
        return state.placed_shapes[id].body == static_body;
    };
    const auto lives_in = [](const State& state, ShapeId id) {
        return id < state.shapes.extent() && state.shapes[id].alive;
    };
    const auto stays = [&](ShapeId id) {
        return lives_in(now, id) && lives_in(then, id) && is_static(now, id) == is_static(then, id);
    };

    // The broad phase hears only of what differs, and of what had yet to look for pairs. Looking again is
    // harmless.
    for (ShapeId id = 0; id < now.shapes.extent(); ++id) {
        if (now.shapes[id].alive && !stays(id)) broad_phase.remove(id);
    }
    for (ShapeId id = 0; id < then.shapes.extent(); ++id) {
        if (!then.shapes[id].alive) continue;
        const Bounds& bounds = then.mounts[id].roomy_bounds;
        if (!stays(id)) {
            broad_phase.insert(id, bounds, is_static(then, id));
        } else if (bounds != now.mounts[id].roomy_bounds || then.search_due[id] == then.search_count) {
            broad_phase.move(id, bounds);
        }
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
