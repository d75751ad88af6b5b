#include "bullet/links/pairs_around_links.h"

#include <algorithm>
#include <functional>
#include <iterator>

namespace sabot::adapter::bullet {

void PairsAroundLinks::divide(const Simulation& simulation, std::span<const PairId> pairs) {
    constexpr int most_points = 48;

    const State& state = simulation.state;
    inner_.clear();
    reached_.clear();
    outer_.assign(pairs.begin(), pairs.end());
    for (int points = 0; !outer_.empty();) {
        const auto is_beyond = [&](PairId id) {
            return std::ranges::none_of(state.bodies_of(state.pairs[id]), [&](BodyId body) {
                return simulation.bodies[body]->is_link() || std::ranges::binary_search(reached_, body);
            });
        };
        const std::size_t taken = inner_.size();
        std::ranges::remove_copy_if(outer_, std::back_inserter(inner_), is_beyond);
        for (const PairId id : std::span(inner_).subspan(taken)) {
            for (const Contact& contact : state.pairs[id].contacts) points += contact.count;
        }
        if (taken > 0 && points > most_points) inner_.resize(taken);
        if (inner_.size() == taken) break;
        std::erase_if(outer_, std::not_fn(is_beyond));
        for (const PairId id : std::span(inner_).subspan(taken)) {
            for (const BodyId body : state.bodies_of(state.pairs[id])) {
                if (state.is_dynamic(body)) reached_.push_back(body);
            }
        }
        std::ranges::sort(reached_);
    }
}

}  // namespace sabot::adapter::bullet
