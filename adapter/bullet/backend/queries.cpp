#include "bullet/backend/bullet_backend.h"
#include "common/common_backend-inl.h"

// Bullet's own rays and sweeps iterate to a coarse tolerance and now and then hit what they start in, so
// these use the exact routines that all back ends share.

namespace sabot::adapter::bullet {

struct QueriedShapes {
    const State& state;
    const std::deque<ShapeObject>& objects;

    const PlacedShape& placed(ShapeId id) const { return objects[id].placed; }
    const ShapeDefinition& definition(ShapeId id) const { return state.shapes[id].definition; }
    const Bounds& roomy_bounds(ShapeId id) const { return state.shapes[id].roomy_bounds; }
    void prefetch(ShapeId) const {}
};

WorldQueries<QueriedShapes> queries_of(const Simulation& simulation) {
    return {{simulation.state, simulation.shapes}, *simulation.broad_phase};
}

}  // namespace sabot::adapter::bullet

template class sabot::adapter::QueryBackend<sabot::adapter::bullet::Simulation>;
template class sabot::adapter::CommonBackend<sabot::adapter::bullet::Simulation>;
