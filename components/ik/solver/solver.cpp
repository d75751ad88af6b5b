// A descent can end in a dip or in a corner of the limits. This starts more of them, and picks among their
// ends.

#include "ik/solver/solver.h"

#include <cstdint>

#include "ik/solver/descent.h"

namespace sabot::ik {
namespace {

constexpr float rotation_weight = 0.3F;
constexpr float yielding_weight = 0.05F;
constexpr float pole_weight = 0.2F;
/// The patience of a descent.
constexpr float hasty = 0.02F;
constexpr float thorough = 3e-6F;
/// In lengths of the chain.
constexpr float clear_margin = 2e-3F;
/// The elbow faces the pole within this many radians.
constexpr float swivel_tolerance = 0.02F;

/// Postures to start from: the same ones each time, at first near the present one and then anywhere.
class Guesses {
public:
    Guesses(const Chain& chain, const Posture& start, float length)
        : chain_(chain), start_(start), guess_(start), length_(length) {}

    const Posture& next() {
        for (std::size_t i = 0; i < start_.size(); ++i) {
            for (int freedom = 0; freedom < freedom_count; ++freedom) {
                const std::optional<Range>& range = chain_.joints[i].ranges[freedom];
                if (!range) continue;
                const float now = core::clamped(start_[i][freedom], range->low, range->high);
                const float reach = freedom < first_turn ? length_ : half_turn;
                const auto [low, high] = range->is_limited() ? *range : Range{now - reach, now + reach};
                guess_[i][freedom] = now + spread_ * (low + (high - low) * random_share() - now);
            }
        }
        spread_ = core::lesser(3 * spread_, 1);
        return guess_;
    }

private:
    /// From the top bits of Knuth's 64-bit linear congruential generator.
    float random_share() {
        random_state_ = random_state_ * 6364136223846793005 + 1442695040888963407;
        return static_cast<float>(random_state_ >> 40) * 0x1p-24F;
    }

    const Chain& chain_;
    const Posture& start_;
    Posture guess_;
    float length_;
    float spread_ = 0.12F;
    std::uint64_t random_state_ = 1;
};

bool is_perfect(const Trial& trial) { return trial.reached && std::abs(trial.swivel) <= swivel_tolerance; }

/// By a clear margin, so that a chain does not flip between two poses that are about as good.
bool is_better(const Trial& a, const Trial& b) {
    if (a.reached != b.reached) return a.reached;
    if (!a.reached) return a.miss < b.miss - clear_margin;
    return is_perfect(a) || std::abs(a.swivel) < std::abs(b.swivel) - 0.2F;
}

/// `weight` is that of the rotation.
Trial search(const Chain& chain, const Posture& start, const Goal& goal, float weight) {
    Descent descent(chain, start, goal);
    const auto attempt = [&](const Posture& from, bool heeds_pole) {
        // The pole leads the way, and is then let go so that it cannot hold the tip back.
        if (!goal.pole || !heeds_pole) return descent.run(from, {weight, 0}, hasty);
        return descent.run(descent.run(from, {weight, pole_weight}, hasty).posture, {weight, 0}, hasty);
    };
    const auto finish = [&](Trial& trial) { trial = descent.run(trial.posture, {weight, 0}, thorough); };

    Trial nearby = attempt(start, true);
    if (!is_perfect(nearby)) finish(nearby);
    if (is_perfect(nearby)) return nearby;
    if (goal.pole) {
        // A pole that cannot be faced must not shake the chain for nothing.
        Trial unled = descent.run(start, {weight, 0}, thorough);
        const bool gains = std::abs(nearby.swivel) < std::abs(unled.swivel) - swivel_tolerance;
        if (!is_better(nearby, unled) && (!gains || is_better(unled, nearby))) nearby = std::move(unled);
    }

    // Far targets are common in games, and have few dips to choose from.
    const int restarts = descent.is_beyond_reach() ? (goal.restarts + 7) / 8 : goal.restarts;
    Guesses guesses(chain, start, descent.length());
    std::optional<Trial> best;
    for (int restart = 0; restart < restarts && !(best && is_perfect(*best)); ++restart) {
        // The pole may lead away from the only solution.
        Trial trial = attempt(guesses.next(), restart % 2 == 0);
        if (!best || is_better(trial, *best)) best = std::move(trial);
    }
    if (best) finish(*best);
    return best && is_better(*best, nearby) ? *best : nearby;
}

}  // namespace

Solution solve(const Chain& chain, const Posture& start, const Goal& goal) {
    if (!goal.rotation) return search(chain, start, goal, 0);
    Descent descent(chain, start, goal);
    if (!descent.is_beyond_reach()) {
        Trial found = search(chain, start, goal, rotation_weight);
        if (found.reached) return found;

        // Both cannot be had. The rotation yields by stages, so that it keeps what costs the position
        // nothing.
        for (const float weight : {yielding_weight, yielding_weight / 6})
            found = descent.run(found.posture, {weight, 0}, thorough);
        const Goal position_only{goal.position, {}, {}, goal.tolerance, goal.angle_tolerance, goal.restarts};
        found = search(chain, found.posture, position_only, 0);
        if (found.reached) return descent.run(found.posture, {}, thorough);
    }
    // Nor can the position. Dropping the rotation altogether would trade all of it for a hair's breadth.
    return search(chain, start, goal, yielding_weight);
}

}  // namespace sabot::ik
