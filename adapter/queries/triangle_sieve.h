#pragma once

#include <array>
#include <cstring>

#include "queries/envelope.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter {

/// Sorts out, four at a time and in floats, the triangles of a mesh that a convex shape cannot touch. It
/// allows for its own rounding, so it saves exact tests and never changes an answer.
class TriangleSieve {
public:
    static constexpr std::size_t width = 4;
    /// Places beyond `count` hold leftovers, which are ignored.
    struct Triangles {
        /// A triangle's corners, to be read as three whole quads.
        using Padded = std::array<float, 12>;

        std::size_t count = 0;
        std::array<std::uint32_t, width> ids;
        alignas(16) std::array<Padded, width> corners{};

        /// Returns whether they are full.
        bool add(std::uint32_t id, const TriangleMesh::Corners& added) {
            ids[count] = id;
            std::memcpy(corners[count].data(), added.data(), sizeof added);
            return ++count == width;
        }
        static TriangleMesh::Corners unpadded(const Padded& c) {
            return {{{c[0], c[1], c[2]}, {c[3], c[4], c[5]}, {c[6], c[7], c[8]}}};
        }
    };

    /// The shape moves along `direction`, a unit vector or zero.
    TriangleSieve(const PlacedShape& convex, const PlacedShape& mesh, Vector3 direction);

    /// Holds the shape where it starts.
    const RoundedBox& region() const { return region_; }
    /// Holds all of a move, though not tightly unless that is short.
    RoundedBox region_along(float distance) const;
    BoxCast cast(float limit) const { return {region_.center, mesh_direction_, limit, region_.extents}; }

    /// Returns a bit for each triangle that it may touch within `limit`, and for those a distance before
    /// which it does not. That is nearly the true one for a sphere, a capsule or a box.
    unsigned sift(const Triangles& triangles, float limit, std::array<float, width>& earliest) const;

    /// A bit for each triangle.
    struct Overlaps {
        unsigned certain = 0;
        unsigned possible = 0;
    };
    Overlaps sift_at_rest(const Triangles& triangles) const;

private:
    class Four;

    /// Takes what is on the mesh's axes to before its scale.
    void unscale(Vector3 factors);

    Envelope envelope_;
    RoundedBox region_;
    /// On the shape's axes, and on the mesh's before its scale.
    Vector3 direction_;
    Vector3 mesh_direction_;
    float rounding_;
};

}  // namespace sabot::adapter
