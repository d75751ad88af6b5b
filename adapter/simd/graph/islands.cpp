#include "simd/graph/islands.h"

#include "simd/graph/joint_graph.h"
#include "simd/graph/pairs.h"
#include "simd/motion/sleep_countdown.h"

namespace sabot::adapter::simd {
namespace {

auto links_in_island(State& state) {
    return [&state](BodyId id) -> Links& { return state.nodes[id].in_island; };
}

void join(State& state, IslandId island, BodyId body) {
    state.nodes[body].island = island;
    push_front(state.islands[island].first_body, body, links_in_island(state));
    ++state.islands[island].body_count;
    state.islands[island].energy = {};
}

void add_awake_body(State& state, BodyId body) {
    state.nodes[body].awake_index = static_cast<std::uint32_t>(state.awake_bodies.size());
    state.awake_bodies.push_back(body);
    state.graph_changed = true;
    for_joints_of_body(state, body, [&](JointId joint) { update_joint_wakefulness(state, joint); });
    for_pairs_of_body(state, body, [&](PairId pair) { update_wakefulness(state, pair); });
}

}  // namespace

void create_island(State& state, BodyId body) {
    state.dynamics_ids[body] = state.dynamics.allocate();
    join(state, state.islands.allocate(), body);
}

void leave_island(State& state, BodyId body) {
    state.dynamics.release(state.dynamics_ids[body]);
    state.bodies[body].has_queue = false;
    const IslandId id = std::exchange(state.nodes[body].island, none);
    unlink(state.islands[id].first_body, body, links_in_island(state));
    state.islands[id].energy = {};
    if (--state.islands[id].body_count == 0) state.islands.release(id);
}

void merge_islands(State& state, BodyId a, BodyId b) {
    IslandId kept = state.nodes[a].island;
    IslandId absorbed = state.nodes[b].island;
    if (kept == absorbed) return;
    if (state.islands[kept].body_count < state.islands[absorbed].body_count) std::swap(kept, absorbed);
    for_bodies_of_island(state, absorbed, [&](BodyId body) { join(state, kept, body); });
    state.islands[kept].may_have_parted |= state.islands[absorbed].may_have_parted;
    state.islands.release(absorbed);
}

void wake(State& state, BodyId body) {
    Velocity unused;
    restart_countdown(state.bodies[body], state.is_dynamic(body) ? state.dynamics_of(body).drift : unused);
    state.nodes[body].lingering = 0;
    if (state.is_awake(body)) return;
    if (!state.is_dynamic(body)) return add_awake_body(state, body);
    for_bodies_of_island(state, state.nodes[body].island, [&](BodyId member) {
        restart_countdown(state.bodies[member], state.dynamics_of(member).drift);
        add_awake_body(state, member);
    });
}

void wake_around_driven_bodies(State& state) {
    for (const BodyId id : state.driven_bodies) {
        if (state.nodes[id].bond_count == 0 || !state.bodies[id].has_target ||
            state.targets[id] == state.bodies[id].pose)
            continue;
        wake_jointed(state, id);
        // A touch that nobody has seen yet is left to the narrow phase, which comes before the move.
        for_pairs_of_body(state, id, [&](PairId pair) {
            if (state.pairs[pair].first_manifold != none) wake_if_touching(state, pair);
        });
    }
    state.driven_bodies.clear();
}

void put_to_sleep(State& state, BodyId id) {
    Body& body = state.bodies[id];
    body.velocity = {};
    state.nodes[id].lingering = 0;
    body.asked_to_sleep = false;
    if (const auto [articulation, link] = state.link_place(id); articulation != none)
        stop_link(state.articulations[articulation], link);
    swap_remove(state.awake_bodies, state.nodes[id].awake_index,
                [&](BodyId moved, std::uint32_t to) { state.nodes[moved].awake_index = to; });
    state.nodes[id].awake_index = 0;
    state.joint_graph_changed = true;
    for_joints_of_body(state, id, [&](JointId joint) { update_joint_wakefulness(state, joint); });
    state.graph_changed = true;
    state.last_moves[id] = {};
    for_shapes_of_body(state, id, [&](ShapeId shape) { state.shape_travel[shape] = 0; });
    for_pairs_of_body(state, id, [&](PairId pair) {
        // The travel that was just forgotten has not been taken from the pairs that stay awake.
        const std::uint32_t index = state.pairs[pair].awake_index;
        if (index != none) state.awake_pairs[index].slack = 0;
        update_wakefulness(state, pair);
    });
}

/// Floods the island's bodies into new islands, which it leaves in `parts_`.
void Sleeper::split(State& state, IslandId island) {
    members_.clear();
    for_bodies_of_island(state, island, [&](BodyId body) { members_.push_back(body); });
    for (const BodyId seed : members_) {
        if (state.nodes[seed].island != island) continue;
        const IslandId part = parts_.emplace_back(state.islands.allocate());
        join(state, part, seed);
        for (frontier_.assign(1, seed); !frontier_.empty();) {
            const BodyId body = frontier_.back();
            frontier_.pop_back();
            const auto reach = [&](std::array<BodyId, 2> bodies) {
                for (const BodyId neighbour : bodies) {
                    if (state.nodes[neighbour].island != island) continue;
                    join(state, part, neighbour);
                    frontier_.push_back(neighbour);
                }
            };
            for_pairs_of_body(state, body, [&](PairId pair) {
                if (state.pairs[pair].first_manifold != none) reach(state.bodies_of(state.pairs[pair]));
            });
            for_joints_of_body(state, body,
                               [&](JointId joint) { reach(state.joints[joint].definition.bodies); });
            if (const auto [id, link] = state.link_place(body); id != none) {
                // As a ring, so that any link leads to all the others.
                const std::vector<Link>& links = state.articulations[id].links;
                reach({body, links[(link + 1) % links.size()].body});
            }
        }
        // Waiting in proportion to its size keeps a heaving pile from being flooded every step.
        state.islands[part].next_split_step = state.step_count + state.islands[part].body_count / 128;
    }
    state.islands.release(island);
}

/// Puts to sleep each connected part of the island whose bodies are all ready.
template <class IsReady>
void Sleeper::settle(State& state, IslandId island, const IsReady& is_ready) {
    parts_.clear();
    if (state.islands[island].may_have_parted) {
        split(state, island);
    } else {
        parts_.push_back(island);
    }
    for (const IslandId part : parts_) {
        bool all_ready = true;
        for_bodies_of_island(state, part, [&](BodyId body) { all_ready &= is_ready(state.bodies[body]); });
        if (all_ready) {
            for_bodies_of_island(state, part, [&](BodyId body) { put_to_sleep(state, body); });
        } else {
            state.islands[part].restless_in_step = state.step_count;
            for_bodies_of_island(state, part,
                                 [&](BodyId body) { state.bodies[body].asked_to_sleep = false; });
        }
    }
}

void Sleeper::grant_requests(State& state) {
    for (const BodyId body : state.sleep_requests) {
        if (!state.bodies[body].asked_to_sleep) continue;
        if (state.is_dynamic(body)) {
            settle(state, state.nodes[body].island, [](const Body& member) { return member.asked_to_sleep; });
        } else {
            put_to_sleep(state, body);
        }
    }
    state.sleep_requests.clear();
}

void Sleeper::put_calm_islands_to_sleep(State& state, std::span<const std::uint8_t> ready) {
    for (std::vector<BodyId>* list : {&candidates_, &members_, &frontier_, &parts_}) {
        list->reserve(state.awake_bodies.capacity());
    }
    candidates_.clear();
    for (std::size_t i = 1; i < ready.size(); ++i) {
        if (ready[i]) candidates_.push_back(state.awake_bodies[i]);
    }
    if (candidates_.empty()) return;
    for (std::size_t i = 1; i < ready.size(); ++i) {
        const IslandId island = state.nodes[state.awake_bodies[i]].island;
        if (!ready[i] && island != none) state.islands[island].restless_in_step = state.step_count;
    }

    for (const BodyId body : candidates_) {
        if (!state.is_awake(body)) continue;
        if (!state.is_dynamic(body)) {
            put_to_sleep(state, body);
            continue;
        }
        const Island& island = state.islands[state.nodes[body].island];
        const bool worth_splitting = island.may_have_parted && state.step_count >= island.next_split_step;
        if (island.restless_in_step == state.step_count && !worth_splitting) continue;
        settle(state, state.nodes[body].island, [](const Body& member) {
            return member.sleep_countdown == 0 && member.parameters.sleep_threshold > 0;
        });
    }
}

}  // namespace sabot::adapter::simd
