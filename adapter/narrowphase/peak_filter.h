#pragma once

#include <bitset>
#include <optional>

#include "narrowphase/convex.h"

// A large face lies over hundreds of small triangles, and touches them only at their peaks and under its rim.
// A triangle that is wholly under the face cannot touch it before a neighbour that rises higher, so this
// finds those and leaves them out, at a small part of the cost of a contact.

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
        /// Under a face, and kept here until its neighbours are known.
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
    /// Visits the held triangles that no neighbour tops, and lets go of all.
    template <class Visit>
    void release(const Visit& visit) {
        for (const Held& held : held_) {
            if (!is_topped(held.triangle.corners[held.top])) visit(held.triangle);
        }
        held_.clear();
    }
    /// Of the level triangles. Ground that is nearly flat may still have a top.
    const std::optional<Triangle>& highest_level() const { return highest_level_; }

private:
    struct Held {
        Triangle triangle;
        int top = 0;
    };
    /// Four sides of the face's prism. Each has the parts of its outward normal, then its offset.
    struct alignas(16) FourWalls {
        std::array<std::array<float, 4>, 4> rows;
    };
    static constexpr std::size_t slot_count = 1024;

    Vector3 gaps_of(const Triangle& triangle) const;
    void raise_walls();
    bool is_under_face(Vector3 point) const;
    static std::size_t slot_of(Vector3 corner);
    bool is_topped(Vector3 corner) const;

    const Convex& convex_;
    float near_;
    Plane face_{{}, core::infinity};
    bool has_walls_ = false;
    SmallList<FourWalls, Hull::max_face_corners / 4> walls_;

    SmallList<Held, 256> held_;
    std::optional<Triangle> highest_level_;
    float level_gap_ = core::infinity;
    /// Corners that a neighbour tops, by a hash. One that is overwritten only costs a test.
    std::bitset<slot_count> is_taken_;
    std::array<std::array<float, 3>, slot_count> topped_;
};

}  // namespace sabot::adapter
