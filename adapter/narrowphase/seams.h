#pragma once

#include "core/function_ref.h"
#include "narrowphase/collide.h"

// Smooth seams between separate shapes that lie flush.
//
// A tile has sharp edges for a sliding body to trip on, as a lone triangle has. In a mesh, a contact with an
// edge counts only if the neighbouring triangles leave it exposed. Shapes know no neighbours, so here the
// body's own contacts stand in: one that it has with another shape gives a plane, and covers a contact whose
// points all lie in or under that plane. The body then rests on the covered shape's face, if it is over it.
//
// A flat face also crosses gaps, holes and grooves whose far rim is level with it.

namespace sabot::adapter {

/// A plane that the body is in front of, relative to its position.
struct Cover {
    Vector3 normal;
    /// What has no more than this along the normal is flush with the plane, or under it.
    float level = 0;
    /// Whether it is the body's own face, which lies flat on the ground. What is under that can only hold it
    /// up.
    bool is_own_face = false;
};

/// Calls a visitor with the shapes near a body that are fixed to the ground that it touches.
using Neighbours = core::FunctionRef<void(core::FunctionRef<void(const PlacedShape&)>)>;

/// A quick test that spares most contacts a look at the neighbours. The collision is of `a` with `b`, of
/// which the one named by `side` is the ground.
bool may_be_at_a_seam(const PlacedShape& a, const PlacedShape& b, int side, float margin,
                      const Collision& collision);
/// Whether the body lies flat on a mesh that it also meets in another direction, as at the rim of a hole.
bool may_pass_over(const PlacedShape& body, const Collision& collision);
/// Balls and capsules have no faces to lie flush.
constexpr bool can_have_seams(ShapeType type) { return type > ShapeType::Capsule; }
/// Replaces or drops the patches that neighbours cover. Their order must not depend on the threads.
void smooth_seams(const PlacedShape& a, const PlacedShape& b, int side, float margin, Neighbours neighbours,
                  Collision& collision);

}  // namespace sabot::adapter
