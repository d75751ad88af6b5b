#include "simd/graph/filter.h"

#include "simd/graph/joint_graph.h"

namespace sabot::adapter::simd {

namespace {

bool links_let_touch(const State& state, BodyId a, BodyId b) {
    const auto [articulation, link] = state.link_place(a);
    return articulation == none || articulation != state.link_place(b).articulation ||
           state.articulations[articulation].lets_touch(link, state.link_place(b).link);
}

}  // namespace

bool may_collide(const State& state, ShapeId a, ShapeId b) {
    const ShapeDefinition& first = state.shapes[a].definition;
    const ShapeDefinition& second = state.shapes[b].definition;
    return settings_let_meet(state, first, second) &&
           !joint_forbids_collision(state, first.body, second.body) &&
           links_let_touch(state, first.body, second.body);
}

}  // namespace sabot::adapter::simd
