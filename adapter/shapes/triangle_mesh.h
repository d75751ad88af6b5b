#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <variant>

#include "broadphase/box_cast.h"
#include "sabot/height_field.h"
#include "sabot/mesh.h"
#include "shapes/rounded_box.h"
#include "shapes/sight_line.h"

namespace sabot::adapter {

/// Immutable triangles that can be found by place, and that know which one lies across each edge.
class TriangleMesh {
public:
    /// Edge `3 * t + i` runs from corner `i` of triangle `t` to the next corner.
    using Edge = std::uint32_t;
    static constexpr Edge no_edge = ~Edge{0};

    static constexpr Edge next(Edge edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    static constexpr Edge previous(Edge edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }

    using Corners = std::array<Vector3, 3>;
    using Visitor = core::FunctionRef<void(std::uint32_t triangle, const Corners&)>;
    /// Returns the distance that still matters.
    using AlongVisitor = core::FunctionRef<float(std::uint32_t triangle, const Corners&)>;
    using Predicate = core::FunctionRef<bool(std::uint32_t triangle, const Corners&)>;

    using Source = std::variant<Mesh, HeightField>;

    virtual ~TriangleMesh() = default;

    virtual Source source() const = 0;
    std::uint64_t fingerprint() const { return fingerprint_; }

    const Bounds& bounds() const { return bounds_; }
    virtual std::array<Vector3, 3> corners(std::uint32_t triangle) const = 0;
    virtual Vector3 start_of(Edge edge) const { return corners(edge / 3)[edge % 3]; }
    /// The same edge as the neighbouring triangle has it, or `no_edge` on the rim.
    virtual Edge twin(Edge edge) const = 0;

    /// Whether no neighbour falls away from the triangle by more than five degrees, at this scale.
    virtual bool is_smooth(std::uint32_t triangle, Vector3 factors) const;

    /// Visits, in a fixed order, at least the triangles whose bounds overlap `region`.
    virtual void for_triangles_in(const Bounds& region,
                                  core::FunctionRef<void(std::uint32_t)> visit) const = 0;
    /// Visits, in a fixed order, at least the triangles that touch `region`.
    virtual void for_triangles_touching(const RoundedBox& region, Visitor visit) const = 0;
    /// Visits at least the triangles that the cast touches.
    virtual void for_triangles_along(const BoxCast& cast, AlongVisitor visit) const = 0;
    /// Visits at least the triangles that the line pierces, from either side, within its cast.
    virtual void for_triangles_pierced(const SightLine& line, AlongVisitor visit) const = 0;
    /// Offers at least the triangles that touch `region`, until one is accepted. One that is beyond the
    /// `sure_depth` may count as accepted without being offered.
    virtual bool any_triangle_in(const RoundedBox& region, Predicate accepts) const = 0;

protected:
    TriangleMesh(const Bounds& bounds, std::uint64_t fingerprint)
        : bounds_(bounds), fingerprint_(fingerprint) {}

    /// `wings` are the far corners of the triangles across its edges.
    static bool is_smooth_between(const Corners& points, const Corners& wings, Vector3 factors);

private:
    Bounds bounds_;
    std::uint64_t fingerprint_;
};

/// The mesh must have triangles. The result keeps its source alive.
std::shared_ptr<const TriangleMesh> make_tree_mesh(Mesh mesh);
/// Each sample is at (column, height, row). Cell `c`, counted row by row, has triangles `2 * c` and `2 * c +
/// 1`.
std::shared_ptr<const TriangleMesh> make_grid_mesh(HeightField field);

}  // namespace sabot::adapter
