#pragma once

#include <optional>

#include "narrowphase/gjk.h"
#include "narrowphase/simplex.h"

namespace sabot::adapter {

/// A move that closes on a surface by less than this share of its length runs along it.
constexpr double glancing = 1e-6;

/// Moves one convex shape toward another within a single run of GJK (van den Bergen, "Ray Casting against
/// General Convex Objects", 2004). Each plane found between them lets it go as far as that plane, so no step
/// overshoots, however long the move and however thin the target.
class Approach {
public:
    struct Touch {
        double distance = 0;
        /// The last that could be measured on the way, if any.
        Gap gap;
    };

    /// `guess` points from the moving shape toward the target.
    Approach(const SupportShape& moving, Precise direction, const SupportShape& target, Precise guess);

    std::optional<Touch> advance(double limit);
    /// Goes on from the touch with a shape that fits inside the last, and keeps what it has learnt of the
    /// target.
    void shrink_to(const SupportShape& smaller);

    /// True only if it would touch within `limit`. Far cheaper than `advance`, and right after `shrink_to` it
    /// sees nearly every hit.
    bool is_sure_to_touch(double limit);

private:
    void add(Precise normal, Precise on_moving, Precise on_target);
    void place_simplex();

    const SupportShape* moving_;
    const SupportShape& target_;
    Precise direction_;
    double distance_ = 0;
    Simplex simplex_;
    // How each corner came about, with the moving shape where it started.
    Simplex normals_;
    Simplex on_moving_;
    Simplex on_target_;
    int count_ = 0;
};

}  // namespace sabot::adapter
