#pragma once

#include <optional>

#include "narrowphase/gjk.h"

// Whether a step would take a shape through one that stands still.
//
// Contacts are found only between steps. That does no harm as long as they then push a shape back the way it
// came, so a move that ends a little way in is let be. What is followed instead is the shape's core: the
// shape less a third of its inner radius on every side. A shape that slides or rests never brings its core
// to touch anything.

namespace sabot::adapter {

/// A body's move in one step, at a steady pace.
struct Move {
    /// Its centre of mass at the start.
    Vector3 pivot;
    Vector3 shift;
    /// The axis times the angle.
    Vector3 turn;
};

struct Stop {
    /// Of the move.
    float share = 1;
    /// Zero, unless the shape was sunk in from the start. Then it must go on turning and sliding to get out,
    /// and only its centre is stopped, by a surface with this normal.
    Vector3 normal{};
};

/// One convex shape's part in a move.
class Passage {
public:
    /// With `may_sink`, it may go deep into a solid that is thick enough to push it back.
    Passage(const PlacedShape& shape, const Move& move, bool may_sink);

    /// Of all that it sweeps.
    const Bounds& bounds() const { return bounds_; }
    /// Nothing if the whole move is safe.
    std::optional<Stop> stop_before(const PlacedShape& obstacle) const;

private:
    /// When the shape, moved in by `inset`, comes within `standoff` of an obstacle that it starts `gap` from.
    std::optional<float> time_of_touch(const SupportShape& obstacle, Gap gap, float inset,
                                       float standoff) const;
    /// The time at which to stop a shape whose core touches at `latest`.
    float time_to_stop(const SupportShape& obstacle, float latest) const;
    std::optional<Stop> stop_before_solid(const PlacedShape& solid) const;
    std::optional<Stop> stop_before_mesh(const PlacedShape& mesh) const;
    std::optional<Stop> stop_center(const PlacedShape& obstacle) const;
    bool is_safe_over_a_face(const PlacedShape& box) const;
    /// Whether the mesh is under its centre at the start, and no lower than its own lowest point.
    bool stands_on(const PlacedShape& mesh, Precise normal) const;
    bool is_pushed_back_by(const PlacedShape& solid) const;
    /// Whether, at both ends of the move, it is behind a plane by at most half the way to its centre, or else
    /// by at most `allowance`.
    bool stays_shallow(Precise normal, double offset, double allowance) const;
    PlacedShape at(float share) const;

    PlacedShape start_;
    Move move_;
    bool may_sink_;
    PlacedShape end_;
    float inset_;
    /// The gap that a core is left with.
    float standoff_;
    /// How far the turn can take a point from where the shift alone would.
    float swing_;
    Bounds bounds_;
    SupportShape first_core_;
    SupportShape last_core_;
    /// Its centroid, which for a cone is far from the middle of the core.
    Vector3 first_center_;
    Vector3 last_center_;
};

}  // namespace sabot::adapter
