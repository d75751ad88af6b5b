#include "narrowphase/clipping.h"

#include "narrowphase/prism.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// Later points must win clearly, or rounding would choose anew every step among equally good ones.
template <class Score>
const ContactPoint& best_of(std::span<const ContactPoint> points, const Score& score) {
    const ContactPoint* best = points.data();
    float to_beat = -infinity;
    for (const ContactPoint& point : points) {
        const float value = score(point);
        if (value <= to_beat) continue;
        best = &point;
        to_beat = value + std::abs(value) * 0.01F;
    }
    return *best;
}

/// Segments that lie side by side touch at both ends of the stretch that they share.
void clip_segments(const Feature& a, const Feature& b, Vector3 normal, float margin, PointList& points) {
    const Vector3 along = a.corners[1] - a.corners[0];
    const Vector3 other = b.corners[1] - b.corners[0];
    if (square(dot(along, other)) < 0.99F * sqr_magnitude(along) * sqr_magnitude(other)) return;
    Clipper shared(b.corners);
    shared.cut([&](Vector3 p) { return dot(a.corners[0] - p, along); });
    shared.cut([&](Vector3 p) { return dot(p - a.corners[1], along); });
    for (const Vector3 on_b : shared.polygon()) {
        const Vector3 on_a = a.corners[0] + along * (dot(on_b - a.corners[0], along) / sqr_magnitude(along));
        const float separation = dot(on_b - on_a, normal) - a.radius - b.radius;
        if (separation <= margin) points.add({on_a + normal * (a.radius + separation / 2), separation});
    }
}

}  // namespace

void box_face(Vector3 half, Vector3 direction, Feature& face) {
    const int axis = largest_axis(absolute(direction));
    const float side = direction[axis] < 0 ? -1.F : 1.F;
    face.normal = unit_axis(axis) * side;
    const Vector3 center = scale(face.normal, half);
    const Vector3 u = scale(unit_axis((axis + 1) % 3), half) * side;
    const Vector3 v = scale(unit_axis((axis + 2) % 3), half);
    face.corners.clear();
    for (const Vector3 corner : {u + v, v - u, -u - v, u - v}) face.corners.add(center + corner);
}

void clip_to_reference(const Feature& reference, const Feature& incident, Vector3 direction, float margin,
                       PointList& points) {
    SmallList<Plane, Hull::max_face_corners> walls;
    Vector3 from = reference.corners[reference.corners.size() - 1];
    for (const Vector3 to : reference.corners) {
        const Vector3 outward = cross(to - from, direction);
        // A little slack keeps an edge that lies along this one from flickering in and out.
        walls.add({outward, dot(from, outward) + 1e-4F * lesser(sqr_magnitude(outward), 1)});
        from = to;
    }
    const Vector3 floor = reference.normal * (1 / dot(direction, reference.normal));
    Prism{reference.corners, walls, direction, {floor, dot(from, floor)}}.clip(incident, margin, points);
}

void clip_features(const Feature& a, const Feature& b, Vector3 normal, float margin, PointList& points) {
    if (a.corners.size() == 2 && b.corners.size() == 2) return clip_segments(a, b, normal, margin, points);
    const float a_facing = a.corners.size() > 2 ? dot(a.normal, normal) : 0;
    const float b_facing = b.corners.size() > 2 ? -dot(b.normal, normal) : 0;
    if (greater(a_facing, b_facing) < 0.2F) return;
    if (a_facing > b_facing) {
        clip_to_reference(a, b, normal, margin, points);
    } else {
        clip_to_reference(b, a, -normal, margin, points);
    }
}

void include_witness(const ContactPoint& witness, float tolerance, PointList& points) {
    const auto as_deep = [&](const ContactPoint& p) {
        return p.separation <= witness.separation + tolerance;
    };
    if (std::ranges::none_of(points, as_deep)) points.add(witness);
}

void reduce(std::span<const ContactPoint> points, Vector3 normal, Patch& patch, float evenness) {
    patch.normal = normal;
    patch.count = 0;
    if (points.empty()) return;
    if (points.size() <= Patch::max_points) {
        for (const ContactPoint& point : points) patch.points[patch.count++] = point;
        return;
    }

    Vector3 middle;
    for (const ContactPoint& point : points) middle += point.position;
    middle = middle / static_cast<float>(points.size());
    const ContactPoint deepest = std::ranges::min(points, {}, &ContactPoint::separation);
    // On uneven ground the widest points hang in the air, and a body would rock for ever on those left out.
    const auto bearing = [&](const ContactPoint& p) {
        return 1 / (1 + (p.separation - deepest.separation) / evenness);
    };
    const auto farthest_from = [&](Vector3 origin) {
        return best_of(points, [&](const ContactPoint& p) {
            return sqr_magnitude(p.position - origin) * square(bearing(p));
        });
    };
    const ContactPoint first = farthest_from(middle);
    const ContactPoint second = farthest_from(first.position);
    const Vector3 diagonal = second.position - first.position;
    patch.points[patch.count++] = first;
    patch.points[patch.count++] = second;
    for (const Vector3 side : {cross(normal, diagonal), cross(diagonal, normal)}) {
        const auto area = [&](Vector3 p) { return dot(p - first.position, side); };
        const ContactPoint& wing =
            best_of(points, [&](const ContactPoint& p) { return area(p.position) * bearing(p); });
        if (area(wing.position) > 1e-3F * sqr_magnitude(diagonal)) patch.points[patch.count++] = wing;
    }

    const std::span chosen = std::span(patch.points).first(patch.count);
    const float shortfall =
        std::ranges::min(chosen, {}, &ContactPoint::separation).separation - deepest.separation;
    if (square(shortfall) <= 1e-6F * sqr_magnitude(diagonal)) return;
    if (patch.count < Patch::max_points) {
        patch.points[patch.count++] = deepest;
    } else {
        const auto distance = [&](const ContactPoint& p) {
            return sqr_magnitude(p.position - deepest.position);
        };
        *std::ranges::min_element(chosen, {}, distance) = deepest;
    }
}

// By least squares, with the gap as a function of two coordinates across the normal.
bool gaps_are_a_tilt(std::span<const ContactPoint> points, Vector3 normal) {
    const Vector3 u = perpendicular(normal);
    const Vector3 v = cross(normal, u);
    Vector3 sum;
    Vector3 squares;
    Vector3 products;
    for (const ContactPoint& point : points) {
        const Vector3 offset = point.position - points[0].position;
        const Vector3 p{dot(offset, u), dot(offset, v), point.separation - points[0].separation};
        sum += p;
        squares += scale(p, p);
        products += scale(p, {p.y, p.z, p.x});
    }
    const Vector3 mean = sum / static_cast<float>(points.size());
    const auto [uu, vv, gg] = squares - scale(sum, mean);
    const auto [uv, vg, gu] = products - scale(sum, {mean.y, mean.z, mean.x});
    const float explained = vv * gu * gu - 2 * uv * gu * vg + uu * vg * vg;
    return explained > 0.95F * gg * (uu * vv - uv * uv);
}

void weld(Patch& patch, const PlacedShape& a, const PlacedShape& b) {
    // The thickness of a static shape is no measure: a floor may be of foil.
    const auto measure = [](const PlacedShape& shape, const PlacedShape& other) {
        return shape.body == static_body && other.body != static_body ? infinity : inner_radius(shape);
    };
    const float least = square(0.05F * lesser(measure(a, b), measure(b, a)));
    for (int i = patch.count - 1; i > 0; --i) {
        for (ContactPoint& kept : std::span(patch.points).first(i)) {
            const Vector3 offset = patch.points[i].position - kept.position;
            if (sqr_magnitude(offset) - square(dot(offset, patch.normal)) >= least) continue;
            if (patch.points[i].separation < kept.separation) kept = patch.points[i];
            patch.points[i] = patch.points[--patch.count];
            break;
        }
    }
}

void transform(Patch& patch, const Matrix3& axes, Vector3 origin) {
    patch.normal = axes * patch.normal;
    for (ContactPoint& point : std::span(patch.points).first(patch.count)) {
        point.position = axes * point.position + origin;
    }
}

}  // namespace sabot::adapter
