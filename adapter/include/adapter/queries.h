#pragma once

#include <optional>

#include "adapter/layers.h"
#include "adapter/shape_hit.h"
#include "core/function_ref.h"

namespace sabot::adapter {

/// A shape that stands somewhere without being in the simulation.
struct Probe {
    Geometry geometry;
    core::Pose pose;
};

/// A convex shape that moves along a unit vector, or, with no shape, a ray from `origin`.
struct Cast {
    const Probe* shape = nullptr;
    Vector3 origin;
    Vector3 direction;
    float distance = core::infinity;
    bool backfaces = false;
};

/// Which shapes a query sees. It never sees those of a body that does not detect collisions.
struct QueryFilter {
    std::uint32_t layers = ~0U;
    bool triggers = true;
    /// Has the last word, if given.
    const core::FunctionRef<bool(Owner)>* accepts = nullptr;
};

struct OwnedHit : ShapeHit {
    Owner owner = 0;
};

using HitVisitor = core::FunctionRef<void(const OwnedHit&)>;
using OwnerVisitor = core::FunctionRef<void(Owner)>;

/// The shapes that block a character or a wheel: those that it would collide with if it were a shape itself,
/// and that it accepts.
struct ObstacleFilter {
    const Identity& mover;
    core::FunctionRef<bool(const ShapeDefinition&)> accepts;
};

struct ObstacleHit : ShapeHit {
    ShapeId shape = 0;
};

// About single shapes.

std::optional<ShapeHit> cast_at(const Cast& cast, const Probe& target);
/// The point itself if it is inside.
Vector3 closest_point(const Probe& convex, Vector3 point);
/// Moves `a` out of `b`. Nothing if they are apart, or both meshes.
std::optional<Push> penetration(const Probe& a, const Probe& b);

}  // namespace sabot::adapter
