#include "shapes/saving.h"
#include "sabot/error.h"
#include "simd/backend/factory.h"
#include "simd/backend/simd_backend.h"
#include "simd/joints/rows.h"
#include "simd/state/audit.h"
#include "soft/saving.h"

namespace sabot::adapter::simd {
namespace {

class SavedRecords final : public SavedState::Records {
public:
    std::string_view backend_name() const override { return simd::backend_name; }

    void transfer(core::Archive& archive) override {
        archive.item(state);
        if (!archive.reading()) return;
        StateAudit(state).run();
        for (JointId id = 0; id < state.joints.extent(); ++id) {
            const Joint& joint = state.joints[id];
            require(!joint.alive || joint.row_count == count_rows(joint.definition), "joints");
        }
    }

    Inventory inventory() const override {
        const auto list = []<class Entry>(const auto& pool, std::vector<std::optional<Entry>>& entries,
                                          const auto& describe) {
            entries.resize(pool.extent());
            for (std::uint32_t id = 0; id < pool.extent(); ++id) {
                if (pool[id].alive) entries[id] = describe(pool[id]);
            }
        };
        Inventory all;
        list(state.bodies, all.bodies,
             [](const Body& body) { return Inventory::Body{body.owner, body.parameters.kinematic}; });
        list(state.shapes, all.shapes, [](const Shape& shape) {
            return Inventory::Shape{shape.definition.owner, shape.definition.body};
        });
        list(state.joints, all.joints, [](const Joint& joint) {
            return Inventory::Joint{joint.definition.owner, joint.definition.bodies};
        });
        for (ArticulationId id = 0; id < state.articulations.extent(); ++id)
            all.articulations.push_back(state.articulations[id]);
        for (const auto& [owner, other] : state.ignored_pairs) all.ignoring_owners.push_back(owner);
        state.wheels.add_to(all);
        state.soft_bodies.add_to(all);
        return all;
    }

    State state;
};

/// Null if it is blank, or another back end's.
SavedRecords* own_records(const SavedState& saved) {
    const bool is_own = saved.records && saved.records->backend_name() == backend_name;
    return is_own ? static_cast<SavedRecords*>(saved.records.get()) : nullptr;
}

}  // namespace

std::unique_ptr<SavedState::Records> make_saved_records() { return std::make_unique<SavedRecords>(); }

void SimdBackend::save(SavedState& saved) const {
    if (own_records(saved) == nullptr) saved.records = make_saved_records();
    own_records(saved)->state = simulation_.state;
}

void SimdBackend::restore(const SavedState& saved) {
    const SavedRecords* records = own_records(saved);
    if (records == nullptr) throw InvalidOperationError("This state was not saved by the back end 'simd'.");
    State& now = simulation_.state;
    const State& then = records->state;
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
