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
    return settings_let_meet(state, first, second) &&
           !joint_forbids_collision(state, first.body, second.body) &&
           !is_parent_link(state, first.body, second.body) && !is_parent_link(state, second.body, first.body);
}

}  // namespace sabot::adapter::simd
