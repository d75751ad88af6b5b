#include "decomposition/probes.h"

namespace sabot::meshgen {
namespace {

/// Shrinks the ball until it is empty. It may be dented a little, or a scan's roughness would stop it.
double empty_radius(const Solid& solid, Precise point, Precise normal, double radius) {
    while (radius > solid.nudge()) {
        const Precise center = point + normal * radius;
        const Facet* intruder =
            solid.surface().nearest(center, radius - std::min(radius / 10, solid.size() / 400));
        if (intruder == nullptr) break;
        const Precise chord = intruder->nearest(center) - point;
        radius = dot(chord, chord) / (2 * dot(chord, normal));
    }
    return radius;
}

/// The `number`th of a sequence that covers a facet evenly (Roberts's).
Precise spot_on(const Facet& facet, int number) {
    double u = std::fmod(0.5 + number * 0.7548776662466927, 1.0);
    double v = std::fmod(0.25 + number * 0.5698402909980532, 1.0);
    if (u + v > 1) {
        u = 1 - u;
        v = 1 - v;
    }
    const auto& [a, b, c] = facet.corners;
    return a + (b - a) * u + (c - a) * v;
}

}  // namespace

std::array<double, 2> Probe::sight_in(const RoughHull& hull) const {
    if (hull.faces.empty()) return {};
    double enter = 0;
    double leave = reach;
    for (const HalfSpace& face : hull.faces) {
        const double depth = -face.height(point);
        const double approach = dot(face.normal, normal);
        if (depth < enter * approach && depth < leave * approach) return {};
        if (depth < leave * approach)
            leave = depth / approach;
        else if (depth < enter * approach)
            enter = depth / approach;
    }
    return {enter, leave};
}

Probes::Probes(const Solid& solid, const RoughHull& hull, int count) {
    place(solid, hull, count);
    // A small hollow in a large solid got few.
    const int kept = static_cast<int>(probes_.size());
    if (kept > 0 && kept < count / 4) place(solid, hull, count * std::min(count / 2 / kept, 16));
}

void Probes::place(const Solid& solid, const RoughHull& hull, int count) {
    probes_.clear();
    batches_.clear();
    double total_area = 0;
    for (const Facet& facet : solid.surface().facets()) total_area += magnitude(facet.area());
    const double area = total_area / count;

    const auto try_probe = [&](Precise point, Precise normal) {
        Probe probe{point, normal, 2 * solid.size(), area};
        const double gap = probe.sight_in(hull)[1];
        if (gap <= solid.nudge() || solid.contains(point + normal * solid.nudge())) return;
        probe.reach = empty_radius(solid, point, normal, gap);
        if (probes_.size() % batch_size == 0) batches_.emplace_back();
        batches_.back().add(point);
        batches_.back().add(point + normal * probe.reach);
        probes_.push_back(probe);
    };
    int placed = 0;
    double passed = 0;
    for (const Facet& facet : solid.surface().facets()) {
        for (passed += magnitude(facet.area()); (placed + 0.5) * area < passed; ++placed) {
            const Precise point = spot_on(facet, placed);
            try_probe(point, unit(facet.area()));
            if (solid.has_holes()) try_probe(point, -unit(facet.area()));
        }
    }
}

Misfit Probes::misfit_of(const RoughHull& hull) const {
    Misfit misfit;
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
        if (batches_[batch].squared_distance(hull.bounds) > 0) continue;
        for (std::size_t i = batch * batch_size; i < std::min((batch + 1) * batch_size, probes_.size());
             ++i) {
            const auto [enter, leave] = probes_[i].sight_in(hull);
            misfit.volume += probes_[i].area * (leave - enter);
            misfit.moment += probes_[i].area * (leave * leave - enter * enter) / 2;
            misfit.depth = std::max(misfit.depth, leave);
        }
    }
    return misfit;
}

}  // namespace sabot::meshgen
