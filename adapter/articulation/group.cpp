#include "articulation/group.h"

#include <algorithm>

namespace sabot::adapter {

void GroupFinder::reach(const State& state, BodyId body, Group& group) {
    if (!state.is_dynamic(body) || is_in_a_group(state, body)) return;
    const auto mark = [&](BodyId id) {
        reached_[state.nodes[id].awake_index] = 1;
        frontier_.push_back(id);
    };
    const ArticulationId articulation = state.link_place(body).articulation;
    if (articulation == none) {
        group.bodies.push_back(body);
        return mark(body);
    }
    group.articulations.push_back(articulation);
    for (const Link& link : state.articulations[articulation].links) mark(link.body);
}

/// Each contact and joint is listed by the first of its dynamic bodies.
void GroupFinder::explore(const State& state, BodyId body, Group& group) {
    for_pairs_of_body(state, body, [&](PairId pair) {
        const std::array<BodyId, 2> bodies = state.bodies_of(state.pairs[pair]);
        for (ManifoldId id = state.pairs[pair].first_manifold; id != none; id = state.manifolds[id].next) {
            reach(state, bodies[bodies[0] == body ? 1 : 0], group);
            if (bodies[0] == body) group.contacts.push_back({id, bodies});
        }
    });
    for_joints_of_body(state, body, [&](JointId id) {
        const auto [a, b] = state.joints[id].definition.bodies;
        reach(state, a == body ? b : a, group);
        if (a == body || !state.is_dynamic(a)) group.joints.push_back(id);
    });
}

std::span<const Group> GroupFinder::find(const State& state) {
    roots_.clear();
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id) {
        const std::vector<Link>& links = state.articulations[id].links;
        if (!links.empty() && state.is_awake(links[0].body)) roots_.push_back(links[0].body);
    }
    if (roots_.empty()) return {};
    // Scene files keep the ids of bodies, but not those of articulations.
    std::ranges::sort(roots_);
    reached_.assign(state.awake_bodies.size(), 0);

    std::size_t count = 0;
    for (const BodyId root : roots_) {
        if (is_in_a_group(state, root)) continue;
        if (count == groups_.size()) groups_.emplace_back();
        Group& group = groups_[count++];
        group.articulations.clear();
        group.bodies.clear();
        group.contacts.clear();
        group.joints.clear();
        frontier_.clear();
        reach(state, root, group);
        for (std::size_t next = 0; next < frontier_.size();) explore(state, frontier_[next++], group);
    }
    return std::span(groups_).first(count);
}

}  // namespace sabot::adapter
