#include "decomposition/facet_tree.h"

#include <numbers>
#include <optional>

#include "core/portable_math.h"

namespace sabot::meshgen {
namespace {

constexpr std::uint32_t facets_in_leaf = 4;
/// A node counts as far away beyond this many of its radii.
constexpr double far_radii = 2;

/// The share of `way` at which it meets the facet. It errs towards meeting, so as not to slip between two.
std::optional<double> crossing(const Facet& facet, Precise from, Precise way) {
    constexpr double margin = 1e-9;
    const auto& [a, b, c] = facet.corners;
    const Precise normal = cross(b - a, c - a);
    const double approach = dot(way, normal);
    if (approach == 0) return {};
    const Precise swirl = cross(a - from, way);
    const double toward_b = dot(swirl, c - a) / approach;
    const double toward_c = dot(swirl, b - a) / -approach;
    const double share = dot(a - from, normal) / approach;
    if (std::min({toward_b, toward_c, 1 - toward_b - toward_c, share, 1 - share}) < -margin) return {};
    return share;
}

bool meets(const PreciseBounds& bounds, Precise from, Precise way) {
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const double low = bounds.low[axis] - from[axis];
        const double high = bounds.high[axis] - from[axis];
        if (way[axis] == 0) {
            if (low > 0 || high < 0) return false;
            continue;
        }
        enter = std::max(enter, std::min(low / way[axis], high / way[axis]));
        leave = std::min(leave, std::max(low / way[axis], high / way[axis]));
    }
    return enter <= leave + 1e-9;
}

/// Van Oosterom and Strackee's formula. It is positive from behind.
double solid_angle(const Facet& facet, Precise point) {
    const Precise a = facet.corners[0] - point;
    const Precise b = facet.corners[1] - point;
    const Precise c = facet.corners[2] - point;
    const double to_a = magnitude(a);
    const double to_b = magnitude(b);
    const double to_c = magnitude(c);
    return 2.0 * portable::atan2(dot(a, cross(b, c)),
                                 to_a * to_b * to_c + dot(a, b) * to_c + dot(b, c) * to_a + dot(c, a) * to_b);
}

}  // namespace

Precise Facet::nearest(Precise point) const {
    const Precise normal = area();
    std::optional<Precise> best;
    for (int i = 0; i < 3; ++i) {
        const Precise start = corners[i];
        const Precise edge = corners[(i + 1) % 3] - start;
        if (dot(cross(edge, point - start), normal) > 0) continue;
        const Precise on_edge =
            start + edge * std::clamp(dot(point - start, edge) / dot(edge, edge), 0.0, 1.0);
        if (!best || dot(on_edge - point, on_edge - point) < dot(*best - point, *best - point))
            best = on_edge;
    }
    return best ? *best : point - normal * (dot(point - corners[0], normal) / dot(normal, normal));
}

FacetTree::FacetTree(std::vector<Facet> facets) : facets_(std::move(facets)) {
    build(0, static_cast<std::uint32_t>(facets_.size()));
}

void FacetTree::build(std::uint32_t first, std::uint32_t last) {
    const std::span own = std::span(facets_).subspan(first, last - first);
    Node node;
    node.first = first;
    node.last = last;
    PreciseBounds centers;
    double total_area = 0;
    for (const Facet& facet : own) {
        for (const Precise corner : facet.corners) node.bounds.add(corner);
        centers.add(facet.center());
        if (facet.is_sheet) continue;
        const double area = magnitude(facet.area());
        node.area += facet.area();
        node.center += facet.center() * area;
        total_area += area;
    }
    node.center = total_area > 0 ? node.center * (1 / total_area) : node.bounds.center();
    for (const Facet& facet : own) {
        for (const Precise corner : facet.corners)
            node.squared_radius =
                std::max(node.squared_radius, dot(corner - node.center, corner - node.center));
    }
    const std::size_t index = nodes_.size();
    nodes_.push_back(node);
    if (own.size() <= facets_in_leaf) return;

    const Precise spread = centers.high - centers.low;
    const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : spread.y >= spread.z ? 1 : 2;
    const auto is_low = [&](const Facet& facet) { return facet.center()[axis] < centers.center()[axis]; };
    auto middle = static_cast<std::uint32_t>(
        first + (std::stable_partition(own.begin(), own.end(), is_low) - own.begin()));
    if (middle == first || middle == last) middle = (first + last) / 2;
    build(first, middle);
    nodes_[index].second_child = static_cast<std::uint32_t>(nodes_.size());
    build(middle, last);
}

const Facet* FacetTree::nearest(Precise point, double limit) const {
    Nearest best{nullptr, limit * limit};
    approach(point, 0, best);
    return best.facet;
}

void FacetTree::approach(Precise point, std::uint32_t index, Nearest& best) const {
    const Node& node = nodes_[index];
    if (node.second_child == 0) {
        for (std::uint32_t i = node.first; i < node.last; ++i) {
            const Precise found = facets_[i].nearest(point);
            if (const double squared = dot(found - point, found - point); squared < best.squared_distance)
                best = {&facets_[i], squared};
        }
        return;
    }
    const auto child = [&](std::uint32_t i) {
        return std::pair(nodes_[i].bounds.squared_distance({point, point}), i);
    };
    std::array children{child(index + 1), child(node.second_child)};
    if (children[1] < children[0]) std::swap(children[0], children[1]);
    for (const auto& [squared, i] : children) {
        if (squared < best.squared_distance) approach(point, i, best);
    }
}

std::vector<double> FacetTree::crossings(Precise from, Precise to) const {
    std::vector<double> shares;
    for (std::vector<std::uint32_t> waiting{0}; !waiting.empty();) {
        const std::uint32_t index = waiting.back();
        waiting.pop_back();
        const Node& node = nodes_[index];
        if (!meets(node.bounds, from, to - from)) continue;
        if (node.second_child != 0) {
            waiting.insert(waiting.end(), {index + 1, node.second_child});
            continue;
        }
        for (std::uint32_t i = node.first; i < node.last; ++i) {
            if (const auto share = crossing(facets_[i], from, to - from)) shares.push_back(*share);
        }
    }
    return shares;
}

double FacetTree::winding_number(Precise point, std::uint32_t index) const {
    constexpr double per_solid_angle = 0.25 / std::numbers::pi;
    const Node& node = nodes_[index];
    const Precise offset = node.center - point;
    if (const double squared = dot(offset, offset); squared > far_radii * far_radii * node.squared_radius)
        return dot(offset, node.area) / (squared * std::sqrt(squared)) * per_solid_angle;
    if (node.second_child != 0)
        return winding_number(point, index + 1) + winding_number(point, node.second_child);
    double angle = 0;
    for (std::uint32_t i = node.first; i < node.last; ++i) {
        if (!facets_[i].is_sheet) angle += solid_angle(facets_[i], point);
    }
    return angle * per_solid_angle;
}

}  // namespace sabot::meshgen
