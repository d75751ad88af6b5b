#include "shapes/saving.h"
#include "bullet/backend/audit.h"
#include "bullet/backend/bullet_backend.h"
#include "bullet/backend/factory.h"
#include "bullet/graph/edits.h"
#include "bullet/joints/joints.h"
#include "bullet/links/links.h"
#include "common/saved_records.h"
#include "soft/saving.h"

namespace sabot::adapter::bullet {
namespace {

using SavedRecords = SavedRecordsOf<State, backend_name, audit>;

template <class T>
bool lives_in(const Pool<T>& pool, std::uint32_t id) {
    return id < pool.extent() && pool[id].alive;
}

}  // namespace

std::unique_ptr<SavedState::Records> make_saved_records() { return std::make_unique<SavedRecords>(); }

void BulletBackend::save(SavedState& saved) const { SavedRecords::save(simulation_.state, saved); }

// Bodies and shapes that are in both states keep their Bullet objects.
void BulletBackend::restore(const SavedState& saved) {
    State& now = simulation_.state;
    const State& then = SavedRecords::state_in(saved);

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
