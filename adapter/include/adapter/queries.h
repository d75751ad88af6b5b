#pragma once

#include <optional>
#include <vector>

#include "adapter/character.h"
#include "adapter/definitions.h"
#include "adapter/shape_hit.h"
#include "core/function_ref.h"

namespace sabot::adapter {

class Simulation;
struct Scene;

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

/// A view of a simulation that any number of threads may use while nobody edits or steps it. No answer
/// depends on the broad phase, except for the order in which a visitor is called.
class Queries {
public:
    using HitVisitor = core::FunctionRef<void(const OwnedHit&)>;
    using OwnerVisitor = core::FunctionRef<void(Owner)>;

    explicit Queries(const Simulation& simulation);

    /// Skips the shapes that the cast starts in. Of those that tie, the lowest owner wins.
    std::optional<OwnedHit> cast_first(const Cast& cast, const QueryFilter& filter) const;
    /// One hit for each shape, or with `all_faces` one for each triangle that a ray crosses.
    void cast_all(const Cast& cast, const QueryFilter& filter, bool all_faces, HitVisitor visit) const;

    void overlap(const Probe& convex, const QueryFilter& filter, OwnerVisitor visit) const;
    bool overlaps_any(const Probe& convex, const QueryFilter& filter) const;
    /// The shapes whose bounds are accepted. `accepts` must accept every box around one that it accepts.
    void cull(core::FunctionRef<bool(const Bounds&)> accepts, const QueryFilter& filter,
              OwnerVisitor visit) const;

    /// Where the character ends up, with what it hit on the way. It passes through the shapes that it calls
    /// its own.
    Vector3 walk(const Character& character, Vector3 motion, core::FunctionRef<bool(Owner)> is_own,
                 std::vector<CharacterHit>& hits) const;

    /// A shape of the simulation where it is now.
    Probe probe(ShapeId id) const;

    /// Shares calls for 0 to `count` among the simulation's threads. For one caller at a time; `run` must not
    /// throw.
    void in_parallel(std::size_t count, core::FunctionRef<void(std::size_t)> run) const;

private:
    friend class VehicleSolver;
    friend class SoftSolver;
    Scene& scene_;
};

// About single shapes.

std::optional<ShapeHit> cast_at(const Cast& cast, const Probe& target);
/// The point itself if it is inside.
Vector3 closest_point(const Probe& convex, Vector3 point);
/// Moves `a` out of `b`. Nothing if they are apart, or both meshes.
std::optional<Push> penetration(const Probe& a, const Probe& b);

}  // namespace sabot::adapter
