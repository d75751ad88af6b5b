#pragma once

#include <optional>

#include "narrowphase/facet.h"
#include "narrowphase/facing.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter {

/// A mesh at its scale and on its own axes, seen from a point near it.
class LocalMesh {
public:
    LocalMesh(const PlacedShape& mesh, Vector3 viewpoint)
        : mesh_(*mesh.mesh),
          scale_(mesh.extents),
          origin_(inverse(mesh.rotation) * (viewpoint - mesh.position)) {}

    using Visitor = core::FunctionRef<void(const Facet&)>;
    /// Is offered a small triangle under a face first, as a facet without walls. True if that has settled it.
    using Shortcut = core::FunctionRef<bool(const Facet&, const PartUnderFace&)>;
    /// Visits, in a fixed order, the triangles within `near` that the shape may touch. Returns a distance,
    /// at most `far`, that all others keep.
    float for_facets_near(const Convex& convex, float near, float far, Visitor visit,
                          std::optional<Shortcut> shortcut = {}) const;

    /// The same, with another's way to find the triangles in a region of the unscaled mesh.
    using Search = core::FunctionRef<void(const RoundedBox&, TriangleMesh::Visitor)>;
    float for_facets_near(const Convex& convex, float near, float far, Search search, Visitor visit,
                          std::optional<Shortcut> shortcut = {}) const;

    bool is_smooth(const Facet& facet) const { return mesh_.is_smooth(facet.first_edge / 3, scale_); }
    /// Whether that holds for the edges which the point is beyond, and the ground is gentle across the
    /// others.
    bool is_smooth_toward(const Facet& facet, Vector3 point) const;
    /// Whether the edge or corner that leads the triangle along `direction` also leads its neighbours.
    bool is_exposed(const Facet& facet, Vector3 direction) const;

private:
    using Edge = TriangleMesh::Edge;

    RoundedBox region_around(const Convex& convex, float far) const;
    Vector3 placed(Vector3 corner) const { return scale(corner, scale_) - origin_; }
    Vector3 start_of(Edge edge) const { return placed(mesh_.start_of(edge)); }

    const TriangleMesh& mesh_;
    Vector3 scale_;
    Vector3 origin_;
};

}  // namespace sabot::adapter
