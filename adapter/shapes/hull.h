#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "adapter/geometry.h"
#include "core/precise.h"

namespace sabot::adapter {

/// An immutable convex polyhedron whose coplanar triangles are merged into polygons.
class Hull {
public:
    /// Unity's limit. A more detailed hull is simplified.
    static constexpr std::size_t max_faces = 255;
    static constexpr std::size_t max_face_corners = 24;

    struct Face {
        Vector3 normal;
        /// `dot(normal, p)` for any point of the face.
        float offset = 0;
        std::uint32_t first_corner = 0;
        std::uint32_t corner_count = 0;
    };

    /// Needs at least one point. Points that span no volume are thickened.
    explicit Hull(std::span<const Vector3> points);
    /// To read an archive into.
    Hull() = default;
    void transfer(auto& archive) {
        archive(vertices_, faces_, corners_, solid_, bounds_, reach_, flatness_);
        if (!archive.reading()) return;
        index_vertices();
        if (has_sound_counts()) index_faces();
    }
    /// Always, unless it was read from damaged bytes. Indexing costs the product of the two.
    bool has_sound_counts() const {
        return !vertices_.empty() && vertices_.size() <= 2 * max_faces && !faces_.empty() &&
               faces_.size() <= max_faces;
    }

    std::span<const Vector3> vertices() const { return vertices_; }
    std::span<const Face> faces() const { return faces_; }
    /// In order around the face; the cross product of successive edges points outward.
    std::span<const Vector3> corners(const Face& face) const {
        return std::span(corners_).subspan(face.first_corner, face.corner_count);
    }
    const Solid& solid() const { return solid_; }
    const Bounds& bounds() const { return bounds_; }
    /// The distance from the origin to the farthest vertex.
    float reach() const { return reach_; }
    /// From the centroid to the nearest face.
    float inner_radius() const { return inner_radius_; }
    /// The least height that it has when it lies on a face.
    float width() const { return width_; }

    std::uint64_t fingerprint() const { return fingerprint_; }

    /// From the centroid to the farthest corner of the bounds.
    float size() const { return size_; }
    /// Its bounds once it is turned.
    Bounds bounds_on(const core::Matrix3& axes) const;

    /// Of the vertices that are farthest along `direction`, the first.
    int leading_vertex(Vector3 direction) const;
    Vector3 support(Vector3 direction) const { return vertices_[leading_vertex(direction)]; }
    Precise support(Precise direction) const;
    /// Among the faces that meet at a vertex, the one that looks most nearly along `direction`.
    const Face& facing(Vector3 direction, int vertex) const;
    /// The face whose plane `point` is farthest in front of.
    const Face& face_toward(Vector3 point) const;

private:
    struct alignas(16) FourVertices {
        std::array<std::array<float, 4>, 3> coordinates;
    };

    /// The parts of their normals, then their offsets.
    struct alignas(16) FourPlanes {
        std::array<std::array<float, 4>, 4> rows;
    };

    void index_vertices();
    void index_faces();

    std::vector<Vector3> vertices_;
    /// The last is filled up with the first vertex.
    std::vector<FourVertices> lanes_;
    std::uint64_t fingerprint_ = 0;
    std::vector<Face> faces_;
    /// The last is filled up with the first face's.
    std::vector<FourPlanes> planes_;
    std::vector<Vector3> corners_;
    /// The faces that meet at each vertex in turn, and where each vertex's start.
    std::vector<std::uint16_t> fans_;
    std::vector<std::uint32_t> fan_starts_;
    Solid solid_;
    Bounds bounds_;
    float reach_ = 0;
    float flatness_ = 0;
    float inner_radius_ = 0;
    float width_ = 0;
    float size_ = 0;
};

}  // namespace sabot::adapter
