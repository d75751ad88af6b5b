// A cut is worth the volume that it takes from the hulls. That alone is short-sighted: halving a ring or a
// cup takes none, though nothing can be gained without it. So a cut is also worth the conflicts that it
// settles. A conflict is two probes that face each other, which no convex part can both hold. Conflicts are
// cheap to count, so they also choose the few planes whose hulls are built. A cut that continues a flat face
// is worth that face too, which keeps the parts of machined things few and square.

#include "decomposition/cut_search.h"

#include <random>

#include "core/geometry.h"
#include "decomposition/wire_model.h"

namespace sabot::meshgen {
namespace {

constexpr int probes_drawn = 512;
constexpr std::size_t most_conflicts = 400;
constexpr std::size_t planes_tried_of_each_kind = 12;
constexpr int climbing_rounds = 6;
// As shares of the piece's empty space.
constexpr double worth_of_conflicts = 0.7;
constexpr double slight_gain = 0.02;

struct Conflict {
    std::array<Precise, 2> ends;
    /// They add up to 1.
    double weight;
};

struct RatedPlane {
    HalfSpace plane;
    double worth = 0;
};

void keep_best(std::vector<RatedPlane>& planes, std::size_t count) {
    std::ranges::stable_sort(planes, std::greater{}, &RatedPlane::worth);
    planes.resize(std::min(planes.size(), count));
}

/// The 49 ways from the middle of a grid of 5 by 5 by 5 points to the others, without opposites.
std::vector<Precise> spread_directions() {
    std::vector<Precise> directions;
    for (int i = 63; i < 125; ++i) {
        const int x = i / 25 - 2;
        const int y = i / 5 % 5 - 2;
        const int z = i % 5 - 2;
        if (x % 2 != 0 || y % 2 != 0 || z % 2 != 0) directions.push_back(unit({1.0 * x, 1.0 * y, 1.0 * z}));
    }
    return directions;
}

class CutSearch {
public:
    CutSearch(const Solid& solid, const Piece& piece, CutAim aim, int detail)
        : solid_(solid),
          piece_(piece),
          wires_(solid, piece, detail),
          future_gain_(aim == CutAim::Progress ? piece.misfit.volume : 0) {
        draw_probes();
        find_conflicts();
    }

    std::vector<HalfSpace> best_planes() {
        std::vector<RatedPlane> best;
        for (std::vector<RatedPlane> planes : {free_planes(), facet_planes()}) {
            for (RatedPlane& each : planes) each.worth = worth_of(each.plane);
            keep_best(planes, 1);
            best.insert(best.end(), planes.begin(), planes.end());
        }
        best[0] = climb(*std::ranges::max_element(best, {}, &RatedPlane::worth));
        // A facet's plane is exact, where a climb may be led by the wires' coarseness.
        best[0].worth -= slight_gain * piece_.misfit.volume;
        keep_best(best, 2);
        std::vector<HalfSpace> planes;
        for (const RatedPlane& each : best) planes.push_back(each.plane);
        return planes;
    }

private:
    /// Each as often as its share of the empty space that the piece's own probes see.
    void draw_probes() {
        std::vector<double> totals{0};
        for (const Probe& probe : piece_.probes)
            totals.push_back(totals.back() + probe.sight_in(piece_.hull)[1]);
        const double step = totals.back() / probes_drawn;
        for (std::size_t i = 0; i < piece_.probes.size(); ++i) {
            while ((static_cast<double>(drawn_.size()) + 0.5) * step < totals[i + 1])
                drawn_.push_back(&piece_.probes[i]);
        }
    }

    const Probe& any_probe() { return *drawn_[dice_() % drawn_.size()]; }

    void find_conflicts() {
        double total = 0;
        for (std::size_t i = 0;
             i < 8 * most_conflicts && conflicts_.size() < most_conflicts && !drawn_.empty(); ++i) {
            const Probe& a = any_probe();
            const Probe& b = any_probe();
            const double depth = std::min(
                {dot(b.point - a.point, a.normal), dot(a.point - b.point, b.normal), a.reach + b.reach});
            if (depth <= solid_.nudge()) continue;
            conflicts_.push_back({{a.root(solid_), b.root(solid_)}, depth});
            total += depth;
        }
        for (Conflict& conflict : conflicts_) conflict.weight /= total;
    }

    double settled_by(const HalfSpace& plane) const {
        double settled = 0;
        for (const auto& [ends, weight] : conflicts_)
            settled += plane.height(ends[0]) * plane.height(ends[1]) < 0 ? weight : 0;
        return settled;
    }

    /// The share of the drawn probes that stand on the plane, and so would lie on a hull.
    double freed_by(const HalfSpace& plane) const {
        const auto is_on_it = [&](const Probe* probe) { return stands_on(*probe, plane); };
        return static_cast<double>(std::ranges::count_if(drawn_, is_on_it)) / probes_drawn;
    }

    bool stands_on(const Probe& probe, const HalfSpace& plane) const {
        return dot(plane.normal, probe.normal) > 0.9999 &&
               std::abs(plane.height(probe.point)) < solid_.nudge();
    }

    double worth_of(const HalfSpace& plane) {
        return wires_.volume_saved(plane) +
               future_gain_ * (worth_of_conflicts * settled_by(plane) + freed_by(plane));
    }

    /// The plane with this normal that settles most.
    RatedPlane best_across(Precise normal) const {
        constexpr int slices = 32;
        double low = endless;
        double high = -endless;
        for (const Precise vertex : piece_.hull.vertices) {
            low = std::min(low, dot(vertex, normal));
            high = std::max(high, dot(vertex, normal));
        }
        const double slice = (high - low) / slices;
        RatedPlane best{{normal, (low + high) / 2}, 1e-9};
        // A flat piece has no slices along its normal.
        if (slice <= 0) return best;
        std::array<double, slices> changes{};
        for (const auto& [ends, weight] : conflicts_) {
            const auto slice_of = [&](Precise p) {
                return static_cast<int>(std::clamp((dot(p, normal) - low) / slice, 0.0, slices - 1.0));
            };
            const int a = slice_of(ends[0]);
            const int b = slice_of(ends[1]);
            changes[std::min(a, b)] += weight;
            changes[std::max(a, b)] -= weight;
        }
        double settled = 0;
        for (int i = 1; i < slices; ++i) {
            settled += changes[i - 1];
            if (settled > best.worth) best = {{normal, low + i * slice}, settled};
        }
        return best;
    }

    std::vector<RatedPlane> free_planes() {
        std::vector<RatedPlane> planes;
        for (const Precise direction : spread_directions()) planes.push_back(best_across(direction));
        keep_best(planes, planes_tried_of_each_kind);
        return planes;
    }

    /// A cut that continues a flat face frees all of it at once.
    std::vector<RatedPlane> facet_planes() {
        std::vector<RatedPlane> planes;
        for (std::size_t i = 0; i < 4 * planes_tried_of_each_kind && !drawn_.empty(); ++i) {
            const Probe& probe = any_probe();
            const auto is_same = [&](const RatedPlane& other) { return stands_on(probe, other.plane); };
            const HalfSpace plane = HalfSpace::through(probe.point, probe.normal);
            if (std::ranges::none_of(planes, is_same))
                planes.push_back({plane, settled_by(plane) + freed_by(plane)});
        }
        keep_best(planes, planes_tried_of_each_kind);
        return planes;
    }

    /// The place on a plane where the conflicts cross it.
    Precise pivot_of(const HalfSpace& plane) const {
        Precise sum = piece_.hull.bounds.center() * 1e-9;
        double total = 1e-9;
        for (const auto& [ends, weight] : conflicts_) {
            if (plane.height(ends[0]) * plane.height(ends[1]) >= 0) continue;
            sum += (ends[0] + ends[1]) * (weight / 2);
            total += weight;
        }
        const Precise mean = sum * (1 / total);
        return mean - plane.normal * plane.height(mean);
    }

    /// Shifts and tilts a plane while that helps, by ever smaller steps.
    RatedPlane climb(RatedPlane best) {
        double tilt = 0.25;
        for (int round = 0; round < climbing_rounds; ++round) {
            const double before = best.worth;
            const Precise side = widened(core::perpendicular(rounded(best.plane.normal)));
            const Precise up = cross(best.plane.normal, side);
            const double shift = tilt * piece_.hull.bounds.longest_side() / 4;
            for (const auto& [turn, move] :
                 {std::pair{Precise{}, shift}, {side * tilt, 0.0}, {up * tilt, 0.0}}) {
                const Precise pivot = pivot_of(best.plane);
                for (const double sign : {1, -1}) {
                    const Precise normal = unit(best.plane.normal + turn * sign);
                    const HalfSpace plane = HalfSpace::through(pivot + normal * (move * sign), normal);
                    if (const double worth = worth_of(plane); worth > best.worth) {
                        best = {plane, worth};
                        break;
                    }
                }
            }
            if (best.worth - before < slight_gain * piece_.misfit.volume) tilt /= 2;
        }
        return best;
    }

    const Solid& solid_;
    const Piece& piece_;
    WireModel wires_;
    /// The most that later cuts could save.
    double future_gain_;
    std::minstd_rand dice_;
    std::vector<const Probe*> drawn_;
    std::vector<Conflict> conflicts_;
};

}  // namespace

std::vector<HalfSpace> promising_cuts(const Solid& solid, const Piece& piece, CutAim aim, int detail) {
    return CutSearch(solid, piece, aim, detail).best_planes();
}

}  // namespace sabot::meshgen
