#pragma once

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

    /// Visits, in a fixed order, the triangles that may be within `near` of the shape. Returns a distance,
    /// at most `far`, that all others keep.
    float for_facets_near(const Convex& convex, float near, float far,
                          core::FunctionRef<void(const Facet&)> visit) const;

    /// The same, with another's way to find the triangles in a region of the unscaled mesh.
    using Search = core::FunctionRef<void(const Bounds&, core::FunctionRef<void(std::uint32_t)>)>;
    float for_facets_near(const Convex& convex, float near, float far, Search search,
                          core::FunctionRef<void(const Facet&)> visit) const;

    bool is_smooth(const Facet& facet) const { return mesh_.is_smooth(facet.first_edge / 3, scale_); }
    /// Whether the edge or corner that leads the triangle along `direction` also leads its neighbours.
    bool is_exposed(const Facet& facet, Vector3 direction) const;

private:
    using Edge = TriangleMesh::Edge;

    template <class Find>
    float sift_facets(const Convex& convex, float near, float far, const Find& find,
                      core::FunctionRef<void(const Facet&)> visit) const;
    Vector3 start_of(Edge edge) const { return scale(mesh_.start_of(edge), scale_) - origin_; }

    const TriangleMesh& mesh_;
    Vector3 scale_;
    Vector3 origin_;
};

}  // namespace sabot::adapter
