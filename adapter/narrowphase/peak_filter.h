#pragma once

#include <bitset>
#include <optional>

#include "narrowphase/convex.h"
#include "narrowphase/facet.h"

// A large face lies over hundreds of small triangles, and touches them only at their peaks and under its rim.
// What is under the face of a triangle cannot touch it before a neighbour that rises higher, so this finds
// those and leaves them out, at a small part of the cost of a contact.

namespace sabot::adapter {

/// A corner that is no more steeply below another than this is as much a peak as that one.
constexpr float level_slope = 2e-3F;

class PeakFilter {
public:
    struct Triangle {
        std::uint32_t id = 0;
        std::array<Vector3, 3> corners;
    };
    enum class Verdict : std::uint8_t {
        /// Farther from the shape than `near`.
        Clear,
        /// Under a face or one of its edges, and kept here until its neighbours are known.
        Held,
        /// Under a face and parallel to it, so that it matters only if the ground ends or falls away there.
        Level,
        Unknown,
    };

    PeakFilter(const Convex& convex, float near) : convex_(convex), near_(near) {}

    /// Whether the triangle is small enough beside the shape's faces to be worth judging.
    static bool suits(const Convex& convex, const Triangle& triangle) {
        const auto& [a, b, c] = triangle.corners;
        return convex.has_faces() && core::greater(sqr_magnitude(b - a), sqr_magnitude(c - a)) <
                                         0.25F * core::square(convex.size());
    }
    /// There must be room. Lowers `clearance` to a distance that the triangle keeps.
    Verdict judge(const Triangle& triangle, float& clearance);

    bool full() const { return held_.full(); }
    /// Visits the held triangles that no neighbour tops, each with its part under the face, and lets go of
    /// all.
    template <class Visit>
    void release(const Visit& visit) {
        for (const Held& held : held_) {
            if (!is_topped(held)) visit(held.triangle, held.part);
        }
        held_.clear();
    }
    /// Of the level triangles. Ground that is nearly flat may still have a top.
    const std::optional<Triangle>& highest_level() const { return highest_level_; }

private:
    using Spot = PartUnderFace::Spot;
    struct Held {
        Triangle triangle;
        PartUnderFace part;
        bool is_at_rim = false;
    };
    /// Four sides of the face's prism. Each has the parts of its outward normal, then its offset.
    struct alignas(16) FourWalls {
        std::array<std::array<float, 4>, 4> rows;
    };
    static constexpr std::size_t slot_count = 1024;

    Vector3 gaps_of(const Triangle& triangle) const;
    Plane face_for(const Triangle& triangle, Vector3 area) const;
    void raise_walls();
    /// A bit for each that the point is outside of.
    unsigned walls_passed(Vector3 point) const;
    Plane wall(int index) const;
    bool has_steep_side(int index);
    Verdict judge_under_face(const Triangle& triangle, Vector3 gaps);
    Verdict judge_at_rim(const Triangle& triangle, Vector3 gaps, int wall_index,
                         const std::array<unsigned, 3>& passed);
    static std::size_t slot_of(Vector3 corner);
    /// False if the spot is not that far below the top.
    bool note_if_topped(const Spot& spot, const Spot& top, float least_slope);
    bool is_topped(const Held& held) const;

    const Convex& convex_;
    float near_;
    Plane face_{{}, core::infinity};
    bool has_walls_ = false;
    SmallList<FourWalls, Hull::max_face_corners / 4> walls_;
    /// A bit for each wall: whether `has_steep_side` has looked at it, and what it found.
    unsigned known_sides_ = 0;
    unsigned steep_sides_ = 0;

    SmallList<Held, 192> held_;
    std::optional<Triangle> highest_level_;
    float level_gap_ = core::infinity;
    /// Corners that a neighbour tops, by a hash. One that is overwritten only costs a test.
    std::bitset<slot_count> is_taken_;
    std::bitset<slot_count> is_steeply_topped_;
    std::array<std::array<float, 3>, slot_count> topped_;
};

}  // namespace sabot::adapter
