#include "simd/graph/filter.h"

#include "simd/graph/joint_graph.h"

namespace sabot::adapter::simd {

namespace {

bool is_parent_link(const State& state, BodyId parent, BodyId child) {
    const auto [articulation, link] = state.link_place(child);
    if (articulation == none) return false;
    const std::vector<Link>& links = state.articulations[articulation].links;
    return links[links[link].parent].body == parent;
}

}  // namespace

bool may_collide(const State& state, ShapeId a, ShapeId b) {
    const ShapeDefinition& first = state.shapes[a].definition;
    const ShapeDefinition& second = state.shapes[b].definition;
    if (first.body == second.body || !layers_meet(state.settings, first, second)) return false;
    if (first.geometry.type == ShapeType::Mesh && second.geometry.type == ShapeType::Mesh) return false;
    return (first.trigger || second.trigger || state.is_dynamic(first.body) ||
            state.is_dynamic(second.body)) &&
           state.bodies[first.body].parameters.detect_collisions &&
           state.bodies[second.body].parameters.detect_collisions &&
           !state.ignored_pairs.contains({first.owner, second.owner}) &&
           !joint_forbids_collision(state, first.body, second.body) &&
           !is_parent_link(state, first.body, second.body) && !is_parent_link(state, second.body, first.body);
}

}  // namespace sabot::adapter::simd
