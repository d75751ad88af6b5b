#pragma once

#include <algorithm>
#include <span>

#include "narrowphase/collide.h"
#include "shapes/hull.h"

// From a normal to a full patch: clip the features that face each other, and keep the best four points.

namespace sabot::adapter {

/// A list on the stack that, unlike std::array, does not clear what it will never use.
template <class T, int Capacity>
class SmallList {
public:
    SmallList() {}  // NOLINT(modernize-use-equals-default): the default would be deleted by the union

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }
    void clear() { size_ = 0; }
    /// Does nothing when full.
    void add(const T& item) {
        if (!full()) std::construct_at(&items_[size_++], item);
    }

    /// The same, without a branch: clipping would take one at random.
    void add_if(bool wanted, const T& item) {
        std::construct_at(&items_[size_], item);
        size_ = std::min(size_ + int{wanted}, Capacity);
    }

    /// Adds a default item. There must be room.
    T& grow() { return *::new (&items_[size_++]) T; }

    T& operator[](int i) { return items_[i]; }
    const T& operator[](int i) const { return items_[i]; }
    T* begin() { return items_; }
    T* end() { return items_ + size_; }
    const T* begin() const { return items_; }
    const T* end() const { return items_ + size_; }

private:
    int size_ = 0;
    union {
        /// The last is for `add_if` to write to when the list is full.
        T items_[Capacity + 1];
    };
};

struct Plane {
    Vector3 normal;
    /// `dot(normal, p)` for any point in it.
    float offset = 0;
};

/// Normals that are nearer to each other than this share a patch.
constexpr float cos_five_degrees = 0.9962F;

/// Room for one face clipped by another.
constexpr int max_polygon_corners = 2 * Hull::max_face_corners;
using Polygon = SmallList<Vector3, max_polygon_corners>;
using PointList = SmallList<ContactPoint, max_polygon_corners + 1>;

/// The point, segment or polygon with which a shape faces some direction. The surface is `radius` beyond it.
struct Feature {
    Polygon corners;
    /// Of a polygon, whose corners run so that the cross product of successive edges points this way.
    Vector3 normal;
    float radius = 0;
};

/// The face of a box around the origin that looks most nearly along `direction`.
void box_face(Vector3 half, Vector3 direction, Feature& face);

/// Cuts a point, segment or polygon by one plane after another.
class Clipper {
public:
    explicit Clipper(const Polygon& whole) : polygon_(&whole) {}

    const Polygon& polygon() const { return *polygon_; }

    /// Keeps the part where `height` is not positive.
    template <class Height>
    void cut(const Height& height) {
        const Polygon& whole = *polygon_;
        if (whole.empty()) return;
        Polygon& kept = buffers_[polygon_ == buffers_ ? 1 : 0];
        polygon_ = &kept;
        kept.clear();
        Vector3 from = whole[whole.size() - 1];
        float from_height = height(from);
        // A segment has one edge, not two.
        int crossings_left = whole.size() == 2 ? 1 : 2;
        for (const Vector3 to : whole) {
            const float to_height = height(to);
            const bool crosses = (from_height > 0) != (to_height > 0);
            crossings_left -= int{crosses};
            kept.add_if(crosses && crossings_left >= 0,
                        from + (to - from) * (from_height / (from_height - to_height)));
            kept.add_if(to_height <= 0, to);
            from = to;
            from_height = to_height;
        }
    }

private:
    const Polygon* polygon_;
    Polygon buffers_[2];
};

/// Adds the corners of `incident` as the polygon `reference` cuts it, where the gap is within `margin`.
/// `direction` leads from the polygon toward the other.
void clip_to_reference(const Feature& reference, const Feature& incident, Vector3 direction, float margin,
                       PointList& points);

/// Adds the corners of the overlap of two features, seen along `normal`, where the gap is within `margin`.
/// Adds nothing unless one is a polygon that faces the other, or both are segments side by side.
void clip_features(const Feature& a, const Feature& b, Vector3 normal, float margin, PointList& points);

/// Adds the shapes' closest or deepest point if clipping missed it by more than `tolerance`.
void include_witness(const ContactPoint& witness, float tolerance, PointList& points);

/// Fills the patch with up to four points that span the most area and include the deepest. One whose gap is
/// `evenness` wider than that one's counts half.
void reduce(std::span<const ContactPoint> points, Vector3 normal, Patch& patch,
            float evenness = core::infinity);

/// Whether the gaps are nearly those between two planes.
bool gaps_are_a_tilt(std::span<const ContactPoint> points, Vector3 normal);

/// Keeps only the deepest of points that coincide, seen along the normal. Each would get its own friction.
void weld(Patch& patch, const PlacedShape& a, const PlacedShape& b);

/// Takes a patch from a frame with these axes and origin to the frame that they are given in.
void transform(Patch& patch, const core::Matrix3& axes, Vector3 origin);

}  // namespace sabot::adapter
