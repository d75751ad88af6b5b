#include "simd/solver/strands.h"

#include <algorithm>

namespace sabot::adapter::simd {
namespace {

using Link = Strands::Link;

/// Through fewer joints a load gets soon enough.
constexpr std::size_t shortest_strand = 6;

/// Scaled masses make a joint's impulses unequal. The load of a weld or a spring is mostly on its rows, which
/// the sweeps would disturb.
bool can_be_link(const Joint& joint) {
    const JointDefinition& definition = joint.definition;
    if (!joint.has_ball || definition.mass_scales != std::array{1.F, 1.F}) return false;
    const auto is_soft = [](const Limit& limit) { return limit.spring.has_value(); };
    return joint.row_count == 0 || (definition.angular != std::array<Freedom, 3>{} &&
                                    std::ranges::none_of(definition.angular_drives, &Drive::acts) &&
                                    std::ranges::none_of(definition.angular_limits, is_soft));
}

Link turned_round(Link link) { return {link.joint, !link.is_reversed}; }

BodyId far_body(const State& state, Link link) {
    return state.joints[link.joint].definition.bodies[link.is_reversed ? 0 : 1];
}

std::optional<Link> link_after(const State& state, Link link) {
    const BodyId body = far_body(state, link);
    if (!state.is_dynamic(body)) return std::nullopt;
    const auto [previous, next] = state.joints[link.joint].in_body[link.is_reversed ? 0 : 1];
    if ((previous == none) == (next == none)) return std::nullopt;
    const JointId id = previous == none ? next : previous;
    const Joint& other = state.joints[id];
    const int side = other.side_of(body);
    const JointId third = previous == none ? other.in_body[side].next : other.in_body[side].previous;
    if (third != none || !can_be_link(other)) return std::nullopt;
    return Link{id, side == 1};
}

}  // namespace

bool is_in_a_strand(const State& state, BodyId body) {
    const JointId id = state.nodes[body].first_joint;
    if (id == none || !can_be_link(state.joints[id])) return false;
    const Link inward{id, state.joints[id].side_of(body) == 0};
    if (!link_after(state, inward)) return false;
    std::size_t length = 1;
    for (const Link start : {inward, turned_round(inward)}) {
        for (auto link = link_after(state, start); link && link->joint != id && length < shortest_strand;
             link = link_after(state, *link))
            ++length;
    }
    return length == shortest_strand;
}

void Strands::find(const State& state, std::span<const JointId> joints) {
    strands_.clear();
    links_.clear();
    if (joints.empty()) return;
    is_taken_.assign(state.awake_joints.size(), 0);
    next_colours_.assign(state.awake_bodies.size(), 0);
    for (const JointId id : joints) {
        if (!can_be_link(state.joints[id])) continue;
        const bool leads_on = link_after(state, {id, false}).has_value();
        if (leads_on != link_after(state, {id, true}).has_value()) follow(state, {id, !leads_on});
    }
    std::ranges::sort(strands_, {}, [](const Strand& strand) {
        return std::tuple(strand.colour, strand.has_rows, ~strand.length, strand.first_link);
    });
}

void Strands::follow(const State& state, Link first) {
    const std::size_t start = links_.size();
    for (std::optional link = first; link; link = link_after(state, *link)) links_.push_back(*link);
    // Each is found from both its ends.
    if (links_.size() - start < shortest_strand || links_.back().joint < first.joint)
        return links_.resize(start);
    const BodyId head = far_body(state, turned_round(first));
    // The ends of a loop meet each other too, which the sweeps cannot allow for.
    if (state.is_dynamic(head) && head == far_body(state, links_.back())) links_.pop_back();

    Strand strand{.first_link = static_cast<std::uint32_t>(start),
                  .length = static_cast<std::uint32_t>(links_.size() - start)};
    for (const Link& link : links_of(strand)) {
        is_taken_[state.joints[link.joint].awake_index] = 1;
        strand.has_rows |= state.joints[link.joint].row_count > 0;
    }
    const std::array ends{head, far_body(state, links_.back())};
    for (const BodyId end : ends)
        strand.colour = std::max(strand.colour, next_colours_[state.nodes[end].awake_index]);
    for (const BodyId end : ends) {
        if (state.is_dynamic(end)) next_colours_[state.nodes[end].awake_index] = strand.colour + 1;
    }
    strands_.push_back(strand);
}

}  // namespace sabot::adapter::simd
