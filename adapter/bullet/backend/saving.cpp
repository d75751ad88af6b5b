#include "shapes/saving.h"
#include "bullet/backend/audit.h"
#include "bullet/backend/bullet_backend.h"
#include "bullet/backend/factory.h"
#include "bullet/graph/edits.h"
#include "bullet/joints/joints.h"
#include "bullet/links/links.h"
#include "sabot/error.h"
#include "soft/saving.h"

namespace sabot::adapter::bullet {
namespace {

class SavedRecords final : public SavedState::Records {
public:
    std::string_view backend_name() const override { return bullet::backend_name; }

    void transfer(core::Archive& archive) override {
        archive.item(state);
        if (archive.reading()) audit(state);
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

template <class T>
bool lives_in(const Pool<T>& pool, std::uint32_t id) {
    return id < pool.extent() && pool[id].alive;
}

}  // namespace

std::unique_ptr<SavedState::Records> make_saved_records() { return std::make_unique<SavedRecords>(); }

void BulletBackend::save(SavedState& saved) const {
    if (own_records(saved) == nullptr) saved.records = make_saved_records();
    own_records(saved)->state = simulation_.state;
}

// Bodies and shapes that are in both states keep their Bullet objects.
void BulletBackend::restore(const SavedState& saved) {
    const SavedRecords* records = own_records(saved);
    if (records == nullptr) throw InvalidOperationError("This state was not saved by the back end 'bullet'.");
    State& now = simulation_.state;
    const State& then = records->state;

    drop_joints(simulation_);
    drop_articulations(simulation_);
    for (PairId id = 0; id < now.pairs.extent(); ++id) {
        if (now.pairs[id].alive()) drop_pair(simulation_, id);
    }
    for (ShapeId id = 0; id < now.shapes.extent(); ++id) {
        if (!now.shapes[id].alive) continue;
        if (lives_in(then.shapes, id) && then.shapes[id].definition.body == now.shapes[id].definition.body)
            continue;
        drop_shape(simulation_, id);
        simulation_.broad_phase->remove(id);
    }
    for (BodyId id = 1; id < now.bodies.extent(); ++id) {
        if (now.bodies[id].alive && !lives_in(then.bodies, id)) drop_body(simulation_, id);
    }

    now = then;

    for (BodyId id = 0; id < now.bodies.extent(); ++id) {
        if (now.bodies[id].alive) build_body(simulation_, id);
    }
    for (ShapeId id = 0; id < now.shapes.extent(); ++id) {
        const Shape& shape = now.shapes[id];
        if (!shape.alive) continue;
        // Every shape looks for pairs again, which finds just those that the saved world had yet to find.
        if (id < simulation_.shapes.size() && simulation_.shapes[id].shape) {
            reshape(simulation_, id);
            simulation_.broad_phase->move(id, shape.roomy_bounds);
        } else {
            build_shape(simulation_, id);
            simulation_.broad_phase->insert(id, shape.roomy_bounds, shape.definition.body == static_body);
        }
    }
    for (PairId id = 0; id < now.pairs.extent(); ++id) {
        if (now.pairs[id].alive()) build_pair(simulation_, id);
    }
    build_articulations(simulation_);
    build_joints(simulation_);
    soft_solver_.free_memory_of_strangers();
    world_.forget_last_step();
}

}  // namespace sabot::adapter::bullet
