#include "decomposition/solid.h"

#include "sabot/mesh_tools.h"
#include "tools/topology.h"

namespace sabot::meshgen {
namespace {

/// Along the solid's size. A stretch that leaves through a hole ends within one of them.
constexpr int steps_to_find_holes = 64;

/// A mesh with one triangle wherever several had the same corners.
struct SingleLayer {
    Mesh mesh;
    /// For each triangle, whether one of those faced the other way.
    std::vector<bool> had_back;
};

SingleLayer single_layer(const Mesh& mesh) {
    std::vector<std::pair<Triangle, bool>> sorted;
    for (Triangle triangle : mesh.triangles()) {
        std::rotate(triangle.begin(), std::ranges::min_element(triangle), triangle.end());
        const bool is_reversed = triangle[1] > triangle[2];
        if (is_reversed) std::swap(triangle[1], triangle[2]);
        sorted.emplace_back(triangle, is_reversed);
    }
    std::ranges::sort(sorted);
    std::vector<Triangle> triangles;
    std::vector<bool> had_back;
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        const auto& [t, is_reversed] = sorted[i];
        if (i == 0 || sorted[i - 1].first != t) {
            triangles.push_back(is_reversed ? Triangle{t[0], t[2], t[1]} : t);
            had_back.push_back(false);
        } else if (sorted[i - 1].second != is_reversed) {
            had_back.back() = true;
        }
    }
    return {{{mesh.vertices().begin(), mesh.vertices().end()}, std::move(triangles)}, std::move(had_back)};
}

void turn_over(Facet& facet) { std::swap(facet.corners[1], facet.corners[2]); }

struct PatchedSurface {
    std::vector<Facet> facets;
    /// For each facet, the first of those that it is joined to.
    std::vector<std::uint32_t> patches;
};

/// Makes neighbours agree. A closed patch then faces outward, and an open one as most of it did.
PatchedSurface oriented(const SingleLayer& layer) {
    std::vector<Facet> facets;
    for (const auto& [a, b, c] : layer.mesh.triangles()) {
        const std::span at = layer.mesh.vertices();
        facets.push_back({{widened(at[a]), widened(at[b]), widened(at[c])}});
    }
    // Triangle t has the sides 2t and 2t + 1. A set is one side of a patch.
    DisjointSets sides(2 * facets.size());
    std::vector<std::uint32_t> on_rim;
    for_each_edge(layer.mesh, [&](std::span<const HalfEdge> halves) {
        if (halves.size() == 2) {
            const std::uint32_t disagree = halves[0].rises() == halves[1].rises() ? 1 : 0;
            for (const std::uint32_t side : {0, 1})
                sides.join(2 * halves[0].triangle() + side, 2 * halves[1].triangle() + (side ^ disagree));
        } else {
            for (const HalfEdge& half : halves) on_rim.push_back(half.triangle());
        }
    });

    struct PatchSide {
        double volume = 0;
        double area_in_front = 0;
        bool is_open = false;
    };
    std::vector<PatchSide> patches(2 * facets.size());
    const auto front = [&](std::uint32_t t) -> PatchSide& { return patches[sides.root(2 * t)]; };
    const auto back = [&](std::uint32_t t) -> PatchSide& { return patches[sides.root(2 * t + 1)]; };
    for (const std::uint32_t t : on_rim) front(t).is_open = back(t).is_open = true;
    const Precise origin = facets[0].center();
    for (std::uint32_t t = 0; t < facets.size(); ++t) {
        const double volume = dot(facets[t].center() - origin, facets[t].area());
        front(t).volume += volume;
        back(t).volume -= volume;
        if (!layer.had_back[t]) front(t).area_in_front += magnitude(facets[t].area());
    }
    std::vector<std::uint32_t> firsts;
    for (std::uint32_t t = 0; t < facets.size(); ++t) {
        firsts.push_back(sides.root(2 * t) / 2);
        const bool is_open = front(t).is_open;
        if (is_open ? front(t).area_in_front < back(t).area_in_front : front(t).volume < 0)
            turn_over(facets[t]);
        facets[t].is_sheet = is_open && layer.had_back[t];
    }
    return {std::move(facets), std::move(firsts)};
}

/// Turns over the patches that mostly face a space which is all but enclosed. The inside of a bowl is not.
FacetTree right_side_out(PatchedSurface surface) {
    constexpr double all_but_enclosed = -0.9;
    auto& [facets, patches] = surface;
    FacetTree tree(facets);
    const std::size_t stride = facets.size() / 4096 + 1;
    std::vector<double> votes(facets.size());
    for (std::size_t i = 0; i < facets.size(); ++i) {
        if (i % stride != 0 && patches[i] != i) continue;
        const Precise area = facets[i].area();
        const Precise ahead = facets[i].center() + unit(area) * (tree.bounds().longest_side() * 1e-4);
        votes[patches[i]] +=
            tree.winding_number(ahead) < all_but_enclosed ? magnitude(area) : -magnitude(area);
    }
    if (std::ranges::max(votes) <= 0) return tree;
    for (std::size_t i = 0; i < facets.size(); ++i) {
        if (votes[patches[i]] > 0) turn_over(facets[i]);
    }
    return FacetTree(std::move(facets));
}

}  // namespace

Solid::Solid(const Mesh& mesh)
    : surface_(right_side_out(oriented(single_layer(mesh)))), has_holes_(!watertightness(mesh).watertight) {}

std::vector<std::array<double, 2>> Solid::stretches_within(Precise from, Precise to) const {
    const double length = magnitude(to - from);
    const double clearance = std::min(2 * nudge() / length, 0.5);
    // Between two stops that are far apart, the segment neither enters nor leaves.
    std::vector<double> stops{0, 1};
    for (const double share : surface_.crossings(from, to))
        stops.insert(stops.end(), {std::max(share - clearance, 0.0), std::min(share + clearance, 1.0)});
    if (has_holes_) {
        const double step = size() / steps_to_find_holes / length;
        for (int i = 1; i * step < 1; ++i) stops.push_back(i * step);
    }
    std::ranges::sort(stops);

    std::vector<std::array<double, 2>> stretches;
    bool was_within = false;
    for (const double stop : stops) {
        const bool is_within =
            contains(from + (to - from) * std::clamp(stop, clearance / 2, 1 - clearance / 2));
        if (is_within && !was_within) stretches.push_back({stop, stop});
        if (is_within) stretches.back()[1] = stop;
        was_within = is_within;
    }
    return stretches;
}

}  // namespace sabot::meshgen
