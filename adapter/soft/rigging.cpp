#include "soft/rigging.h"

#include <algorithm>
#include <queue>

namespace sabot::adapter {
namespace {

/// A node is tethered to the nearest anchor of at most this many patches of them.
constexpr std::size_t max_tethers = 4;

using Neighbours = std::vector<std::vector<NodeId>>;

void add_neighbours(Neighbours& neighbours, std::span<const NodePair> links) {
    for (const auto [a, b] : links) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
}

/// For each anchor, the first of its patch: the anchors that adjoin each other on one body.
std::vector<std::uint32_t> find_patches(std::span<const SoftAnchor> anchors, const Neighbours& neighbours,
                                        std::span<const std::uint32_t> anchor_of_node) {
    std::vector<std::uint32_t> patches(anchors.size(), none);
    for (std::uint32_t first = 0; first < anchors.size(); ++first) {
        for (std::vector open{first}; !open.empty();) {
            const std::uint32_t anchor = open.back();
            open.pop_back();
            if (anchor == none || patches[anchor] != none || anchors[anchor].body != anchors[first].body)
                continue;
            patches[anchor] = first;
            for (const NodeId next : neighbours[anchors[anchor].node]) open.push_back(anchor_of_node[next]);
        }
    }
    return patches;
}

}  // namespace

void Rigging::begin_step(Fabric& fabric, const SoftBody& body, std::span<StandIn* const> holders) {
    fabric_ = &fabric;
    origin_ = body.state.origin;
    max_stretch_ = body.topology->is_solid ? core::infinity : body.parameters.max_stretch;
    holds_.clear();
    for (const SoftAnchor& anchor : body.anchors)
        holds_.push_back({anchor.node, holders[holds_.size()], anchor.point});

    const auto key_of = [](const SoftAnchor& anchor) { return std::pair(anchor.node, anchor.body); };
    if (!anchor_of_node_.empty() && std::ranges::equal(laid_for_, body.anchors, {}, {}, key_of)) return;
    laid_for_.clear();
    anchor_of_node_.assign(fabric.node_count(), none);
    for (const SoftAnchor& anchor : body.anchors) {
        anchor_of_node_[anchor.node] = static_cast<std::uint32_t>(laid_for_.size());
        laid_for_.push_back(key_of(anchor));
    }
    if (!body.topology->is_solid) lay_tethers(body.anchors);
}

/// Dijkstra's search from all anchors at once, in which a node is settled once for each patch.
void Rigging::lay_tethers(std::span<const SoftAnchor> anchors) {
    const SoftTopology& topology = fabric_->topology();
    Neighbours neighbours(fabric_->node_count());
    add_neighbours(neighbours, topology.edges);
    const std::vector<std::uint32_t> patches = find_patches(anchors, neighbours, anchor_of_node_);
    // Spans straighten the paths across a surface, but would cut the corners of a coiled rope.
    if (!topology.is_rope()) add_neighbours(neighbours, topology.spans);

    using Path = std::tuple<float, NodeId, std::uint32_t>;
    std::priority_queue<Path, std::vector<Path>, std::greater<>> paths;
    for (std::uint32_t anchor = 0; anchor < anchors.size(); ++anchor)
        paths.emplace(0, anchors[anchor].node, anchor);
    std::vector<std::vector<std::uint32_t>> reached(neighbours.size());
    const auto is_open = [&](NodeId node, std::uint32_t patch) {
        return reached[node].size() < max_tethers && std::ranges::count(reached[node], patch) == 0;
    };
    tethers_.clear();
    while (!paths.empty()) {
        const auto [length, node, anchor] = paths.top();
        paths.pop();
        if (!is_open(node, patches[anchor])) continue;
        reached[node].push_back(patches[anchor]);
        if (!is_anchored(node) || anchors[anchor_of_node_[node]].body != anchors[anchor].body)
            tethers_.push_back({node, anchors[anchor].node, length});
        for (const NodeId next : neighbours[node]) {
            const float longer = length + fabric_->rest_distance(node, next);
            if (is_open(next, patches[anchor]) && std::isfinite(longer)) paths.emplace(longer, next, anchor);
        }
    }
    std::ranges::stable_sort(tethers_, {}, &Tether::node);
}

const Rigging::Hold* Rigging::attachment_of(NodeId node) const {
    if (!is_anchored(node)) return nullptr;
    const Hold& hold = holds_[anchor_of_node_[node]];
    return hold.body->body() == static_body ? nullptr : &hold;
}

Vector3 Rigging::place_of(const Hold& hold) const {
    return hold.body->center(origin_) + hold.arm + motion_at(hold.body->move(), hold.arm);
}

std::optional<Vector3> Rigging::fixed_move() const {
    Vector3 sum;
    float count = 0;
    for (const Hold& hold : holds_) {
        if (hold.body->is_dynamic()) continue;
        sum += fabric_->position(hold.node) - fabric_->last_position(hold.node);
        ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

void Rigging::solve() {
    for (Hold& hold : holds_) {
        if (hold.body->body() == static_body) continue;
        hold.arm = hold.body->arm_to(hold.point);
        const Vector3 error = place_of(hold) - fabric_->position(hold.node);
        const float node_yield = fabric_->inverse_mass(hold.node);
        const float distance = magnitude(error);
        if (!(distance > 0)) continue;
        const Vector3 pull = error / (node_yield + hold.body->yield(hold.arm, error / distance));
        fabric_->move(hold.node, pull * node_yield);
        hold.body->push(hold.arm, -pull);
    }
    if (max_stretch_ == core::infinity) return;
    for (const Tether& tether : tethers_) {
        const float length = tether.length * (1 + max_stretch_);
        const Vector3 apart = fabric_->position(tether.node) - fabric_->position(tether.anchored);
        if (sqr_magnitude(apart) > length * length) tighten(tether, length);
    }
}

/// An attached end pulls on its body directly, so the mass of the node does not limit the force.
void Rigging::tighten(const Tether& tether, float length) {
    const std::array nodes{tether.node, tether.anchored};
    const std::array holds{attachment_of(tether.node), attachment_of(tether.anchored)};
    const auto end = [&](std::size_t side) {
        return holds[side] != nullptr ? place_of(*holds[side]) : fabric_->position(nodes[side]);
    };
    const Vector3 apart = end(1) - end(0);
    const float distance = magnitude(apart);
    if (!(distance > length)) return;
    const Vector3 direction = apart / distance;

    std::array<float, 2> yields{};
    for (const std::size_t side : {0, 1}) {
        yields[side] = fabric_->inverse_mass(nodes[side]);
        if (holds[side] == nullptr) continue;
        const float body_yield = holds[side]->body->yield(holds[side]->arm, direction);
        yields[side] *= body_yield / (yields[side] + body_yield);
    }
    if (!(yields[0] + yields[1] > 0)) return;
    for (const std::size_t side : {0, 1}) {
        const Vector3 pull =
            direction * ((side == 0 ? 1.F : -1.F) * (distance - length) / (yields[0] + yields[1]));
        fabric_->move(nodes[side], pull * yields[side]);
        if (holds[side] != nullptr)
            holds[side]->body->push(holds[side]->arm,
                                    pull * (1 - yields[side] / fabric_->inverse_mass(nodes[side])));
    }
}

}  // namespace sabot::adapter
