#include <hwy/cache_control.h>

#include "common/common_backend-inl.h"
#include "simd/backend/simd_backend.h"

namespace sabot::adapter::simd {

struct QueriedShapes {
    const State& state;

    const PlacedShape& placed(ShapeId id) const { return state.placed_shapes[id]; }
    const ShapeDefinition& definition(ShapeId id) const { return state.shapes[id].definition; }
    const Bounds& roomy_bounds(ShapeId id) const { return state.mounts[id].roomy_bounds; }
    void prefetch(ShapeId id) const {
        hwy::Prefetch(&definition(id).layer);
        hwy::Prefetch(&definition(id).owner);
        hwy::Prefetch(&state.bodies[placed(id).body].parameters.detect_collisions);
    }
};

WorldQueries<QueriedShapes> queries_of(const Simulation& simulation) {
    return {{simulation.state}, *simulation.broad_phase};
}

}  // namespace sabot::adapter::simd

template class sabot::adapter::QueryBackend<sabot::adapter::simd::Simulation>;
template class sabot::adapter::CommonBackend<sabot::adapter::simd::Simulation>;
