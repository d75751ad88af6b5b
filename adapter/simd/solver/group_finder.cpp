#include "simd/solver/group_finder.h"

#include <algorithm>

#include "simd/solver/strain.h"

namespace sabot::adapter::simd {
namespace {

/// Finding out that a crowd is still one takes a walk through all of it.
constexpr std::uint8_t inspections_in_a_crowd = 6;

/// Of a pile that an articulation stirs, only so many bodies are solved with it exactly in all their
/// contacts.
constexpr std::size_t bodies_in_hand = 4;

std::size_t count_restless(const State& state, const Group& group) {
    return std::ranges::count_if(group.contacts,
                                 [&](const AwakeContact& contact) { return !is_calm(state, contact); });
}

/// Several ragdolls in mid-fall on each other, say. Their strains are over in a moment, and costly to follow.
/// Loose bodies that land on a bridge or in a net make no such heap.
bool is_tumbling_heap(const State& state, const Group& group) {
    constexpr std::size_t largest_mechanism = 16;
    const std::size_t size = group.bodies.size();
    const auto is_loose = [&](BodyId id) {
        return state.is_dynamic(id) && state.nodes[id].first_joint == none;
    };
    const auto tumbles = [&](const AwakeContact& contact) {
        return std::ranges::none_of(contact.bodies, is_loose) && !is_calm(state, contact);
    };
    return size > largest_mechanism && 2 * group.joints.size() > size &&
           4 * static_cast<std::size_t>(std::ranges::count_if(group.contacts, tumbles)) > size;
}

bool is_affordable(const State& state, const Group& group) {
    constexpr std::size_t longest_chain = 2048;
    /// Each contact that opens, shuts or slips can cost a round over all the bodies.
    constexpr std::size_t max_bodies_times_restless_contacts = 1200;

    const std::size_t size = group.bodies.size();
    const bool is_chain = size <= longest_chain && group.joints.size() <= size + size / 8;
    if (group.is_crowd() || (size > Group::largest_pile && !is_chain)) return false;
    // Substeps would never bring a crushing load to rest.
    const bool is_crushed = group.articulations.empty() && std::ranges::any_of(group.bodies, [&](BodyId id) {
                                return state.nodes[id].demand.least_effort != Effort::Plain;
                            });
    return size * count_restless(state, group) <=
               (is_crushed ? 16 : 1) * max_bodies_times_restless_contacts &&
           !is_tumbling_heap(state, group);
}

bool can_solve_directly(const State& state, const Group& group) {
    // Scaled masses make a joint's impulses unequal, which a symmetric matrix cannot express.
    return is_affordable(state, group) && std::ranges::all_of(group.joints, [&](JointId id) {
               return state.joints[id].definition.mass_scales == std::array{1.F, 1.F};
           });
}

Effort effort_for(const State& state, const Group& group) {
    const bool gets_least = group.is_crowd() || is_tumbling_heap(state, group);
    Effort effort = Effort::Plain;
    for (const BodyId body : group.bodies) {
        const Demand demand = demand_of(state, body);
        effort = std::max(effort, gets_least ? demand.least_effort : demand.effort);
    }
    return effort == Effort::Direct && !can_solve_directly(state, group) ? Effort::FourTimesTheSubsteps
                                                                         : effort;
}

/// In the last step.
float load_from_links(const State& state, BodyId body) {
    float load = 0;
    for_pairs_of_body(state, body, [&](PairId pair) {
        const auto [a, b] = state.bodies_of(state.pairs[pair]);
        if (state.link_place(a == body ? b : a).articulation == none) return;
        for (ManifoldId id = state.pairs[pair].first_manifold; id != none; id = state.manifolds[id].next)
            load += std::ranges::max(state.manifolds[id].impulses);
    });
    return load;
}

/// Through a fringe, the crowd's resistance builds up over several steps. A link that meets much of it at
/// once would meanwhile drive the fringe into the bodies behind.
bool is_driven_into_crowd(const State& state, const Group& group) {
    /// As a share of the thinner shape.
    constexpr float deepest_overlap = 0.03F;

    return std::ranges::any_of(group.rim, [&](const std::pair<AwakeContact, int>& edge) {
        const Manifold& manifold = state.manifolds[edge.first.manifold];
        const float depth = -std::ranges::min(manifold.points, {}, &ContactPoint::separation).separation;
        return depth > deepest_overlap * manifold.thickness &&
               load_from_links(state, edge.first.bodies[edge.second]) > 0;
    });
}

}  // namespace

void GroupFinder::reach(const State& state, BodyId body, Group& group) {
    if (!state.is_dynamic(body)) return;
    met_crowd_ |= mark_of(state, body) >= Mark::Crowded;
    if (!is_open(state, body)) return;
    const auto mark = [&](BodyId id) {
        mark_of(state, id) = Mark::Grouped;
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
        for (ManifoldId id = state.pairs[pair].first_manifold; id != none; id = state.manifolds[id].next) {
            const AwakeContact& contact = state.awake_contacts[state.manifolds[id].awake_index];
            const BodyId other = contact.bodies[contact.bodies[0] == body ? 1 : 0];
            if (mark_of(state, other) == Mark::CutOut) continue;
            reach(state, other, group);
            if (contact.bodies[0] == body) group.contacts.push_back(contact);
        }
    });
    for_joints_of_body(state, body, [&](JointId id) {
        const auto [a, b] = state.joints[id].definition.bodies;
        reach(state, a == body ? b : a, group);
        if (a == body || !state.is_dynamic(a)) group.joints.push_back(id);
    });
}

void GroupFinder::leave_in_crowd(State& state, std::span<const BodyId> bodies) {
    for (const BodyId body : bodies) {
        mark_of(state, body) = Mark::Crowded;
        BodyNode& node = state.nodes[body];
        node.crowded = inspections_in_a_crowd;
        if (node.demand.least_effort == Effort::Plain) node.demand = {};
    }
}

Group& GroupFinder::open_group(const State& state, BodyId seed) {
    if (group_count_ == groups_.size()) groups_.emplace_back();
    Group& group = groups_[group_count_];
    group.articulations.clear();
    group.bodies.clear();
    group.contacts.clear();
    group.joints.clear();
    group.is_cut = false;
    group.rim.clear();
    frontier_.clear();
    met_crowd_ = false;
    reach(state, seed, group);
    return group;
}

bool GroupFinder::is_in_crowd(const State& state, BodyId seed) {
    Group& group = open_group(state, seed);
    for (std::size_t explored = 0; explored < frontier_.size() && !met_crowd_ && !group.is_crowd();)
        explore(state, frontier_[explored++], group);
    for (const BodyId body : frontier_) mark_of(state, body) = Mark::Unseen;
    return met_crowd_ || group.is_crowd();
}

void GroupFinder::list_fringe_contacts(const State& state, BodyId body, Group& group) {
    for_pairs_of_body(state, body, [&](PairId pair) {
        for (ManifoldId id = state.pairs[pair].first_manifold; id != none; id = state.manifolds[id].next) {
            const AwakeContact& contact = state.awake_contacts[state.manifolds[id].awake_index];
            const int side = contact.bodies[0] == body ? 0 : 1;
            const BodyId other = contact.bodies[1 - side];
            const bool is_in_hand = mark_of(state, body) == Mark::Grouped &&
                                    (!state.is_dynamic(other) || mark_of(state, other) == Mark::Grouped);
            if (!is_in_hand && state.link_place(other).articulation == none) {
                group.rim.emplace_back(contact, side);
            } else if (side == 0) {
                group.contacts.push_back(contact);
            }
        }
    });
}

Group* GroupFinder::cut_out(const State& state, BodyId root) {
    const auto is_link = [&](BodyId body) { return state.link_place(body).articulation != none; };
    Group& group = open_group(state, root);
    for (std::size_t explored = 0; explored < frontier_.size();) {
        const BodyId body = frontier_[explored++];
        if (is_link(body)) {
            explore(state, body, group);
            continue;
        }
        if (state.nodes[body].first_joint != none) return nullptr;
        for_pairs_of_body(state, body, [&](PairId pair) {
            for (const BodyId other : state.bodies_of(state.pairs[pair])) {
                if (state.pairs[pair].first_manifold != none && is_link(other)) reach(state, other, group);
            }
        });
    }
    const auto in_hand = static_cast<std::ptrdiff_t>(std::min(group.bodies.size(), bodies_in_hand));
    std::ranges::partial_sort(group.bodies, group.bodies.begin() + in_hand, std::greater(),
                              [&](BodyId body) { return std::pair(load_from_links(state, body), body); });
    for (std::size_t i = bodies_in_hand; i < group.bodies.size(); ++i)
        mark_of(state, group.bodies[i]) = Mark::Fringe;
    for (const BodyId body : group.bodies) list_fringe_contacts(state, body, group);
    if (is_driven_into_crowd(state, group)) return nullptr;
    for (const BodyId body : frontier_) mark_of(state, body) = is_link(body) ? Mark::CutOut : Mark::Fringe;
    group.is_cut = true;
    group.core_size = group.bodies.size();
    ++group_count_;
    return &group;
}

bool GroupFinder::find_articulated(State& state, bool may_cut) {
    begin(state);
    for (const BodyId root : roots_) {
        if (mark_of(state, root) != Mark::Unseen) continue;
        const bool cuts = may_cut &&
                          state.islands[state.nodes[root].island].body_count > Group::largest_pile &&
                          is_in_crowd(state, root);
        Group* group = cuts ? cut_out(state, root) : flood(state, root, true);
        if (group == nullptr) return false;
        group->effort = Effort::Direct;
        if (!cuts && !group->bodies.empty() && !is_affordable(state, *group))
            group->core_size = std::min(group->core_size, bodies_in_hand);
    }
    return true;
}

Group* GroupFinder::flood(State& state, BodyId seed, bool at_any_size) {
    if (!is_open(state, seed)) return nullptr;
    Group& group = open_group(state, seed);
    std::size_t explored = 0;
    while (explored < frontier_.size()) {
        explore(state, frontier_[explored++], group);
        if (at_any_size || (!met_crowd_ && !group.is_crowd())) continue;
        leave_in_crowd(state, frontier_);
        return nullptr;
    }
    if (!at_any_size && is_tumbling_heap(state, group)) {
        leave_in_crowd(state, frontier_);
        return nullptr;
    }
    group.core_size = group.bodies.size();
    ++group_count_;
    return &group;
}

void GroupFinder::begin(const State& state) {
    marks_.assign(state.awake_bodies.size(), Mark::Unseen);
    group_count_ = 0;
    takes_fringes_ = false;
}

std::span<const Group> GroupFinder::find(State& state, ThreadPool& threads) {
    roots_.clear();
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id) {
        const std::vector<Link>& links = state.articulations[id].links;
        if (!links.empty() && state.is_awake(links[0].body)) roots_.push_back(links[0].body);
    }
    demanding_.reset(threads.size());
    threads.for_ranges(state.awake_bodies.size(), 1024, [&](std::size_t begin, std::size_t end, int worker) {
        for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) {
            if (demand_of(state, state.awake_bodies[i]).effort != Effort::Plain)
                demanding_[worker].push_back(i);
        }
    });
    std::vector<std::uint32_t>& demanding = demanding_.merged();
    if (roots_.empty() && demanding.empty()) return {};

    std::ranges::sort(demanding);
    // Simulation files keep the ids of bodies, but not those of articulations.
    std::ranges::sort(roots_);
    if (!find_articulated(state, true)) find_articulated(state, false);
    for (const bool at_any_size : {true, false}) {
        takes_fringes_ = at_any_size;
        for (const std::uint32_t index : demanding) {
            const BodyId body = state.awake_bodies[index];
            if (at_any_size != (demand_of(state, body).least_effort != Effort::Plain)) continue;
            if (Group* group = flood(state, body, at_any_size)) group->effort = effort_for(state, *group);
        }
    }
    return std::span(groups_).first(group_count_);
}

std::span<const Group> GroupFinder::find_failed(State& state, std::span<const Failure> failures) {
    if (failures.empty()) return {};
    begin(state);
    for (const auto& [body, remedy, spent] : failures) {
        Group* group = flood(state, body, false);
        if (group == nullptr) continue;
        const bool is_direct = remedy == Effort::Direct && can_solve_directly(state, *group);
        group->effort = is_direct ? Effort::Direct : effort_for(state, *group);
        if (group->effort <= spent) --group_count_;
    }
    return std::span(groups_).first(group_count_);
}

}  // namespace sabot::adapter::simd
