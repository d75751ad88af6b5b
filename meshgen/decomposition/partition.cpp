// Cutting with planes, a measure that minds depth, and a pass that merges are ideas of CoACD (Wei, Liu, Ling
// and Su, 2022). It looks ahead with a tree search. Here early cuts are made quickly and mended later: the
// solid is cut into too many pieces, those are merged, and then neighbours are joined and cut afresh.

#include "decomposition/partition.h"

#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "decomposition/cut_search.h"

namespace sabot::meshgen {
namespace {

/// A part may stand out by this many times the tolerance, as a share of the solid's size.
constexpr double depth_per_tolerance = 5;
/// Empty space counts twice at this depth, as a share of the solid's size.
constexpr double depth_that_doubles_cost = 0.02;
constexpr std::size_t neighbours_of_each = 10;
constexpr std::size_t recuts_of_each = 2;

class Partition {
public:
    Partition(const Solid& solid, Piece whole, const DecompositionOptions& options,
              core::FunctionRef<void(float)> progress)
        : solid_(solid),
          probes_(solid, whole.hull, 2 * options.resolution * options.resolution + 64 * options.max_parts),
          max_parts_(options.max_parts),
          detail_(options.resolution * options.resolution / 8),
          progress_(progress) {
        allowed_volume_ = std::max<double>(options.tolerance, 1e-5) * whole.hull.volume;
        allowed_depth_ =
            std::max<double>(options.tolerance * depth_per_tolerance * solid.size(), 2 * solid.nudge());
        whole.probes = probes_.all();
        add(measured(std::move(whole)));
    }

    std::vector<Piece> run() && {
        if (excess(pieces_.begin()->second.misfit) > 1) improve();
        std::vector<Piece> result;
        for (auto& [id, piece] : pieces_) result.push_back(std::move(piece));
        return result;
    }

private:
    using Id = std::size_t;

    /// What is known of two neighbours. It stays true, since a piece that changes gets a new id.
    struct Neighbours {
        double cost_of_merging = 0;
        bool would_be_close_enough = false;
        /// What a fresh cut between them might save. Zero once one was tried.
        double promise = 0;
    };

    /// Each stage takes `progress` up to its last argument.
    void improve() {
        split_into(2 * max_parts_ + 4, 0.5, 0.4F);
        merge();
        recut(0.7F);
        split_into(max_parts_ + max_parts_ / 3 + 1, 1, 0.75F);
        merge();
        recut(0.95F);
        merge();
    }

    void advance(std::size_t steps_left, float goal) {
        done_ += (goal - done_) / static_cast<float>(steps_left + 1);
        progress_(done_);
    }

    Piece measured(Piece piece) const {
        piece.misfit = probes_.misfit_of(piece.hull);
        return piece;
    }

    Id add(Piece piece) {
        pieces_.emplace(next_id_, std::move(piece));
        return next_id_++;
    }

    void remove(Id id) {
        pieces_.erase(id);
        std::erase_if(pairs_,
                      [&](const auto& pair) { return pair.first.first == id || pair.first.second == id; });
    }

    /// 1 at the tolerance.
    double excess(const Misfit& misfit) const {
        return std::max(misfit.volume / allowed_volume_, misfit.depth / allowed_depth_);
    }

    /// A filled pocket changes collisions more than the same volume would if it were spread thinly.
    double penalty(const Misfit& misfit) const {
        return misfit.moment / (depth_that_doubles_cost * solid_.size());
    }
    double cost(const Piece& piece) const { return piece.hull.volume + penalty(piece.misfit); }

    std::optional<std::array<Piece, 2>> best_halves(const Piece& piece, CutAim aim) const {
        for (const HalfSpace& plane : promising_cuts(solid_, piece, aim, detail_)) {
            std::array<Piece, 2> halves = cut(solid_, piece, plane);
            if (!halves[0].chunks.empty() && !halves[1].chunks.empty())
                return {{measured(std::move(halves[0])), measured(std::move(halves[1]))}};
        }
        return {};
    }

    /// Cuts the worst piece, until there are `count` or none has more than `excess_to_leave`.
    void split_into(std::size_t count, double excess_to_leave, float goal) {
        std::set<std::pair<double, Id>> worst_first;
        const auto consider = [&](Id id) {
            const Misfit& misfit = pieces_.at(id).misfit;
            if (excess(misfit) > excess_to_leave) worst_first.emplace(-misfit.volume - penalty(misfit), id);
        };
        for (const auto& [id, piece] : pieces_) consider(id);
        while (!worst_first.empty() && pieces_.size() < count) {
            advance(count - pieces_.size(), goal);
            const Id id = worst_first.extract(worst_first.begin()).value().second;
            if (auto halves = best_halves(pieces_.at(id), CutAim::Progress)) {
                remove(id);
                for (Piece& half : *halves) consider(add(std::move(half)));
            }
        }
    }

    std::vector<Id> nearest_to(Id id, std::size_t count) const {
        const PreciseBounds& own = pieces_.at(id).hull.bounds;
        std::vector<std::tuple<double, double, Id>> others;
        for (const auto& [other, piece] : pieces_) {
            const PreciseBounds& bounds = piece.hull.bounds;
            if (other != id)
                others.emplace_back(own.squared_distance(bounds), magnitude(own.center() - bounds.center()),
                                    other);
        }
        std::ranges::sort(others);
        std::vector<Id> nearest;
        for (std::size_t i = 0; i < std::min(count, others.size()); ++i)
            nearest.push_back(std::get<Id>(others[i]));
        return nearest;
    }

    Neighbours rate(const Piece& a, const Piece& b) const {
        const RoughHull hull = joint_hull(a, b);
        Misfit misfit = probes_.misfit_of(hull);
        // Space that is taken from other pieces is not empty, but would count twice in a body's mass.
        misfit.volume = std::max(misfit.volume, hull.volume - a.hull.volume - b.hull.volume);
        const double added_cost = hull.volume + penalty(misfit) - cost(a) - cost(b);
        // Two that are far from convex together have the right boundary already.
        const double waste = a.misfit.volume + b.misfit.volume;
        const double promise = waste > 0 ? waste * waste / (waste + std::max(added_cost, 0.0)) : 0;
        return {added_cost, excess(misfit) <= 1, promise};
    }

    void meet_neighbours(Id id) {
        for (const Id other : nearest_to(id, neighbours_of_each)) {
            const auto [pair, is_new] = pairs_.try_emplace(std::minmax(id, other));
            if (is_new) pair->second = rate(pieces_.at(id), pieces_.at(other));
        }
    }

    /// Joins the pair that costs least, while there are too many pieces or some pair would be close enough.
    void merge() {
        for (const auto& [id, piece] : pieces_) meet_neighbours(id);
        const auto price = [&](const auto& pair) {
            const bool is_allowed = pair.second.would_be_close_enough || pieces_.size() > max_parts_;
            return is_allowed ? pair.second.cost_of_merging : endless;
        };
        while (!pairs_.empty()) {
            progress_(done_);
            const auto best = std::ranges::min_element(pairs_, {}, price);
            if (price(*best) == endless) return;
            const auto [a, b] = best->first;
            const Id id = add(measured(joined(pieces_.at(a), pieces_.at(b))));
            remove(a);
            remove(b);
            meet_neighbours(id);
        }
    }

    /// Looks for a better boundary between the pairs that have most to gain.
    void recut(float goal) {
        const double least_gain = allowed_volume_ / 100;
        for (std::size_t tries = recuts_of_each * pieces_.size(); tries > 0 && !pairs_.empty(); --tries) {
            advance(tries, goal);
            const auto best =
                std::ranges::max_element(pairs_, {}, [](const auto& pair) { return pair.second.promise; });
            if (std::exchange(best->second.promise, 0) < least_gain) return;
            const auto [a, b] = best->first;
            const double old_cost = cost(pieces_.at(a)) + cost(pieces_.at(b));
            auto halves = best_halves(measured(joined(pieces_.at(a), pieces_.at(b))), CutAim::LeastVolume);
            if (!halves || cost((*halves)[0]) + cost((*halves)[1]) > old_cost - least_gain) continue;
            remove(a);
            remove(b);
            const std::pair ids{add(std::move((*halves)[0])), add(std::move((*halves)[1]))};
            meet_neighbours(ids.first);
            meet_neighbours(ids.second);
            if (const auto fresh = pairs_.find(ids); fresh != pairs_.end()) fresh->second.promise = 0;
        }
    }

    const Solid& solid_;
    Probes probes_;
    std::size_t max_parts_;
    int detail_;
    core::FunctionRef<void(float)> progress_;
    float done_ = 0;
    double allowed_volume_;
    double allowed_depth_;
    std::map<Id, Piece> pieces_;
    Id next_id_ = 0;
    std::map<std::pair<Id, Id>, Neighbours> pairs_;
};

}  // namespace

std::vector<Piece> partition(const Solid& solid, const DecompositionOptions& options,
                             core::FunctionRef<void(float)> progress) {
    return Partition(solid, whole_piece(solid), options, progress).run();
}

}  // namespace sabot::meshgen
