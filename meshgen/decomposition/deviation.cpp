#include "decomposition/solid.h"
#include "meshgen/hulls.h"
#include "sabot/error.h"
#include "sabot/mesh_fitting.h"
#include "sabot/mesh_tools.h"

namespace sabot::meshgen {
namespace {

/// The search goes on while it could find this much more, as a share of the model's size.
constexpr double deviation_accuracy = 5e-3;
/// A lid across a hole has a winding number of about a half, and must not count as outside.
constexpr double clearly_outside = 0.35;
constexpr double clearly_within = 0.9;

/// The farthest that a point of some facets lies outside a solid. A distance changes no faster than its point
/// moves, so a facet is halved only while it could hold a farther one.
class FarthestOutside {
public:
    FarthestOutside(std::span<const Facet> facets, const Solid& solid, double accuracy)
        : solid_(solid), accuracy_(accuracy) {
        // A first look makes the second skip most.
        for (const Facet& facet : facets) measure(facet.center());
        for (const Facet& facet : facets) search(facet);
    }

    float distance() const { return static_cast<float>(farthest_); }

private:
    struct Reading {
        const Facet& nearest;
        /// At least the point's distance from the solid, and negative for some points within.
        double height;
    };

    static double distance_to(const Facet& facet, Precise point) {
        return magnitude(facet.nearest(point) - point);
    }

    Reading measure(Precise point) {
        const Facet& nearest = *solid_.surface().nearest(point);
        const double distance = distance_to(nearest, point);
        if (distance <= farthest_ && distance <= accuracy_) return {nearest, distance};
        const double winding = solid_.surface().winding_number(point);
        if (winding >= clearly_outside) return {nearest, winding < clearly_within ? 0 : -distance};
        farthest_ = std::max(farthest_, distance);
        return {nearest, distance};
    }

    void search(Facet facet) {
        auto& [a, b, c] = facet.corners;
        const Precise center = facet.center();
        const auto [nearest, height] = measure(center);
        const double radius = std::max({magnitude(a - center), magnitude(b - center), magnitude(c - center)});
        const double farthest_corner =
            std::max({distance_to(nearest, a), distance_to(nearest, b), distance_to(nearest, c)});
        if (std::min(height + radius, farthest_corner) <= farthest_ + accuracy_) return;
        while (magnitude(b - a) < std::max(magnitude(c - b), magnitude(a - c))) facet.corners = {b, c, a};
        const Precise middle = (a + b) * 0.5;
        search({{a, middle, c}});
        search({{middle, b, c}});
    }

    const Solid& solid_;
    double accuracy_;
    double farthest_ = 0;
};

Solid solid_of(const Mesh& mesh, const std::string& name) {
    const Mesh surface = weld(mesh);
    if (surface.empty()) throw InvalidValueError("deviation: there are no triangles in the " + name);
    return Solid(surface);
}

}  // namespace

Deviation deviation(const Mesh& mesh, std::span<const Mesh> parts) {
    const Solid model = solid_of(mesh, "mesh");
    const Solid stand_in = solid_of(combine(parts), "parts");
    const double accuracy = std::max(model.size(), stand_in.size()) * deviation_accuracy;
    return {FarthestOutside(stand_in.surface().facets(), model, accuracy).distance(),
            FarthestOutside(model.surface().facets(), stand_in, accuracy).distance()};
}

}  // namespace sabot::meshgen
