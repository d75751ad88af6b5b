#include "soft/mutual_contacts.h"

#include <algorithm>

#include "soft/contacts.h"
#include "soft/nearest_point.h"

namespace sabot::adapter {
namespace {

float free_yield(const MutualContacts::Side& side, NodeId node) {
    return side.rigging->is_anchored(node) ? 0 : side.fabric->inverse_mass(node);
}

}  // namespace

void MutualContacts::begin_step(const Side& nodes, const Side& faces, float substep) {
    nodes_ = nodes;
    faces_ = faces;
    offset_ = nodes.body->state.origin - faces.body->state.origin;
    thickness_ = nodes.body->parameters.thickness + faces.body->parameters.thickness;
    substep_ = substep;
    searched_positions_[0].clear();
}

void MutualContacts::solve() {
    if (searched_positions_[0].empty() || !(travel_since_search() < margin_)) search();
    for (const Candidate& candidate : candidates_) solve(candidate);
}

/// How much nearer any node can have come to any face. Motion that they all share does not count.
float MutualContacts::travel_since_search() const {
    std::array moves{core::empty_bounds, core::empty_bounds};
    for (const std::size_t side : {0, 1}) {
        const Fabric& fabric = *(side == 0 ? nodes_ : faces_).fabric;
        for (NodeId id = 0; id < fabric.node_count(); ++id)
            moves[side] = core::merged(moves[side], fabric.position(id) - searched_positions_[side][id]);
    }
    return magnitude(core::greater(moves[0].max - moves[1].min, moves[1].max - moves[0].min));
}

void MutualContacts::search() {
    for (const std::size_t side : {0, 1}) {
        const Fabric& fabric = *(side == 0 ? nodes_ : faces_).fabric;
        searched_positions_[side].clear();
        for (NodeId id = 0; id < fabric.node_count(); ++id)
            searched_positions_[side].push_back(fabric.last_position(id));
    }
    margin_ = core::greater(faces_.fabric->mean_edge() / 2, 2 * travel_since_search());
    const float range = margin_ + thickness_;
    candidates_.clear();

    Bounds bounds = core::empty_bounds;
    for (const Vector3 position : searched_positions_[0]) bounds = core::merged(bounds, position + offset_);
    const int axis = core::largest_axis(bounds.size());
    sorted_nodes_.clear();
    for (NodeId id = 0; id < nodes_.fabric->node_count(); ++id)
        sorted_nodes_.emplace_back((searched_positions_[0][id] + offset_)[axis], id);
    // Only absurd values overflow.
    if (!(range < 1e6F) ||
        std::ranges::any_of(sorted_nodes_, [](const auto& node) { return std::isnan(node.first); }))
        return;
    std::ranges::sort(sorted_nodes_);

    for (const Triangle& face : faces_.fabric->topology().faces) {
        const std::array<Vector3, 3> corners = last_corners(face);
        const Bounds region =
            core::padded(core::merged(core::merged({corners[0], corners[0]}, corners[1]), corners[2]), range);
        if (!core::overlap(region, bounds)) continue;
        auto next = std::ranges::lower_bound(sorted_nodes_, std::pair(region.min[axis], NodeId{0}));
        for (; next != sorted_nodes_.end() && next->first <= region.max[axis]; ++next) {
            const Vector3 point = searched_positions_[0][next->second] + offset_;
            if (!core::contains(region, {point, point}) || are_neighbours(next->second, face)) continue;
            if (sqr_magnitude(blend(corners, nearest_weights(point, corners)) - point) < range * range)
                candidates_.push_back({next->second, face});
        }
    }
}

/// What is near at rest is kept apart by the links.
bool MutualContacts::are_neighbours(NodeId node, const Triangle& face) const {
    const Fabric& fabric = *faces_.fabric;
    return nodes_.fabric == &fabric && std::ranges::any_of(face, [&](NodeId corner) {
               return fabric.rest_distance(node, corner) < 1.5F * fabric.mean_edge() + thickness_;
           });
}

std::array<Vector3, 3> MutualContacts::last_corners(const Triangle& face) const {
    const Fabric& fabric = *faces_.fabric;
    return {fabric.last_position(face[0]), fabric.last_position(face[1]), fabric.last_position(face[2])};
}

/// The side that the node belongs on is the one that it was on at the start of the substep.
void MutualContacts::solve(const Candidate& candidate) const {
    const auto& [node, face] = candidate;
    const Vector3 last_point = nodes_.fabric->last_position(node) + offset_;
    const std::array<Vector3, 3> corners = last_corners(face);
    const Vector3 weights = nearest_weights(last_point, corners);
    const Vector3 apart = last_point - blend(corners, weights);
    const float distance = magnitude(apart);
    if (!(distance > 0)) return;
    const Vector3 normal = apart / distance;

    Vector3 move = nodes_.fabric->position(node) - nodes_.fabric->last_position(node);
    float yield = free_yield(nodes_, node);
    for (int i = 0; i < 3; ++i) {
        move -= (faces_.fabric->position(face[i]) - corners[i]) * weights[i];
        yield += free_yield(faces_, face[i]) * core::square(weights[i]);
    }
    const float depth = core::lesser(thickness_ - distance, escape_speed * substep_) - dot(move, normal);
    const float least_yield = core::square(least_free_weight) * faces_.fabric->inverse_mass(face[0]);
    if (!(depth > 0) || (nodes_.rigging->is_anchored(node) && !(yield > least_yield))) return;

    const float friction = (nodes_.body->parameters.friction + faces_.body->parameters.friction) / 2;
    const Vector3 slip = move - normal * dot(move, normal);
    const Vector3 push = (normal * depth - clamp_magnitude(slip, friction * depth)) / yield;
    nodes_.fabric->move(node, push * free_yield(nodes_, node));
    for (int i = 0; i < 3; ++i)
        faces_.fabric->move(face[i], push * (-free_yield(faces_, face[i]) * weights[i]));
}

}  // namespace sabot::adapter
