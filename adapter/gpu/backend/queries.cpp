#include "common/query_backend-inl.h"
#include "gpu/backend/gpu_backend.h"

namespace sabot::adapter::gpu {

struct QueriedShapes {
    const State& state;
    const HostScene& scene;

    const PlacedShape& placed(ShapeId id) const { return scene.placed(id); }
    const ShapeDefinition& definition(ShapeId id) const { return state.shapes[id].definition; }
    const Bounds& roomy_bounds(ShapeId id) const { return scene.roomy_bounds(id); }
    void prefetch(ShapeId /*id*/) const {}
};

WorldQueries<QueriedShapes> queries_of(const Simulation& simulation) {
    simulation.scene.refresh(simulation.state, simulation.bodies);
    return {{simulation.state, simulation.scene}, simulation.scene.broad_phase()};
}

void GpuBackend::in_parallel(std::size_t count, std::size_t grain, core::FunctionRef<void(std::size_t)> run) {
    // A fetch can fail, and the workers must not throw.
    simulation_.bodies.all();
    QueryBackend::in_parallel(count, grain, run);
}

BroadPhaseContents GpuBackend::broad_phase_contents() const {
    const HostScene& scene = queries_of(simulation_).shapes.scene;
    BroadPhaseContents contents;
    std::vector<BoxId> index_of(records_.shapes.extent());
    for (ShapeId id = 0; id < records_.shapes.extent(); ++id) {
        if (!records_.shapes[id].alive) continue;
        index_of[id] = static_cast<BoxId>(contents.boxes.size());
        contents.owners.push_back(shape(id).owner);
        contents.boxes.push_back(scene.roomy_bounds(id));
    }
    for (const cl::Pair& pair : simulation_.contacts.fetch().pairs) {
        const auto [a, b] = std::ranges::minmax(pair.shapes);
        if (records_.shapes[a].alive && records_.shapes[b].alive &&
            core::overlap(scene.roomy_bounds(a), scene.roomy_bounds(b)))
            contents.pairs.push_back({index_of[a], index_of[b]});
    }
    std::ranges::sort(contents.pairs, {}, [](BoxPair pair) { return std::pair(pair.a, pair.b); });
    return contents;
}

std::vector<EventPoint> GpuBackend::contact_points() const {
    const Contacts contacts = simulation_.contacts.fetch();
    const FormerShapes former(records_);
    std::vector<EventPoint> points;
    for (const cl::Pair& pair : contacts.pairs) {
        if ((pair.flags & cl::HAS_ENTERED) == 0 || former.has_departed(pair.shapes[0]) ||
            former.has_departed(pair.shapes[1]))
            continue;
        for (const cl::Manifold& manifold :
             std::span(contacts.manifolds).subspan(pair.first_manifold, pair.manifold_count)) {
            for (std::uint32_t i = 0; i < manifold.point_count; ++i) {
                points.push_back({world_center_of_mass(pair.bodies[0]) + manifold.points[i].xyz,
                                  manifold.normal, manifold.points[i].w, manifold.step_impulses[i]});
            }
        }
    }
    return points;
}

}  // namespace sabot::adapter::gpu

template class sabot::adapter::QueryBackend<sabot::adapter::gpu::Simulation>;
