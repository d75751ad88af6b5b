#include "narrowphase/local_mesh.h"

#include <bit>

#include "lanes/wide-inl.h"
#include "narrowphase/peak_filter.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::HWY_NAMESPACE {
namespace {

/// How far the shape reaches along each lane's unit vector.
HWY_INLINE Wide reach_along(const Convex& convex, const Wide3& direction) {
    const core::Matrix3& axes = convex.axes();
    const Wide3 local{dot(direction, wide(axes.x)), dot(direction, wide(axes.y)),
                      dot(direction, wide(axes.z))};
    Wide reach = wide(-core::infinity);
    if (convex.hull() != nullptr) {
        for (const Vector3 vertex : convex.hull()->vertices())
            reach = greater(reach, dot(local, wide(vertex)));
    } else {
        reach = dot({hn::Abs(local.x), hn::Abs(local.y), hn::Abs(local.z)}, wide(convex.extents()));
    }
    return reach + dot(direction, wide(convex.position())) + wide(convex.radius());
}

HWY_INLINE Wide3 from_point_to_edge(const Wide3& point, const Wide3& start, const Wide3& end) {
    const Wide3 edge = end - start;
    const Wide along = lesser(greater(dot(point - start, edge) / dot(edge, edge), zero()), wide(1));
    return start - point + edge * along;
}

HWY_INLINE Wide3 shorter(const Wide3& a, const Wide3& b) { return select(dot(a, a) < dot(b, b), a, b); }

/// A lower bound: the wider of the gaps along the normal, and along the way from the shape's centre to the
/// rim.
HWY_INLINE Wide least_distance(const Convex& convex, const Wide3& a, const Wide3& b, const Wide3& c,
                               const Wide3& normal) {
    const Wide3 down = normal * wide(-1);
    const Wide above = dot(a, down) - reach_along(convex, down);
    const Wide3 center = wide(convex.center());
    const Wide3 to_rim = shorter(shorter(from_point_to_edge(center, a, b), from_point_to_edge(center, b, c)),
                                 from_point_to_edge(center, c, a));
    const Wide3 way = to_rim * (wide(1) / hn::Sqrt(dot(to_rim, to_rim) + wide(1e-30F)));
    const Wide beside = lesser(lesser(dot(a, way), dot(b, way)), dot(c, way)) - reach_along(convex, way);
    return greater(beside, above);
}

/// Triangles side by side. Most that share a box with a shape are nowhere near it.
class FacetBatch {
public:
    explicit FacetBatch(std::span<const PeakFilter::Triangle> triangles) {
        for (std::size_t lane = 0; lane < width; ++lane) {
            const auto& corners = triangles[std::min(lane, triangles.size() - 1)].corners;
            for (int i = 0; i < 3; ++i) corners_[i].set(lane, corners[i]);
        }
    }

    /// Returns a bit for each triangle that may be within `near`. Lowers `clearance` for the rest.
    unsigned measure(const Convex& convex, float near, float& clearance) {
        const Slice at{0};
        const Wide3 a = at(corners_[0]);
        const Wide3 b = at(corners_[1]);
        const Wide3 c = at(corners_[2]);
        const Wide3 area = cross(b - a, c - a);
        const Wide squared = dot(area, area);
        const Wide3 normal = area * (wide(1) / hn::Sqrt(squared));
        const Wide distance = least_distance(convex, a, b, c, normal);
        const Mask has_area = hn::And(squared > wide(1e-36F), squared < wide(core::infinity));
        const Mask is_far = hn::And(has_area, distance > wide(near));
        clearance = hn::ReduceMin(Tag{}, select(is_far, lesser(distance, wide(clearance)), wide(clearance)));
        const unsigned lanes = bits_of(hn::AndNot(is_far, has_area));
        if (lanes == 0) return 0;

        at.store(normals_, normal);
        for (int i = 0; i < 3; ++i) {
            const Wide3 outward = cross(at(corners_[(i + 1) % 3]) - at(corners_[i]), normal);
            const Wide3 wall = outward * (wide(1) / hn::Sqrt(dot(outward, outward)));
            at.store(walls_[i], wall);
            // A little slack leaves no crack between neighbours.
            at.store(wall_offsets_[i], dot(wall, at(corners_[i])) + wide(1e-6F));
        }
        return lanes;
    }

    Facet facet(int lane, std::uint32_t triangle) const {
        const auto wall = [&](int i) { return Plane{walls_[i][lane], wall_offsets_[i].values[lane]}; };
        return {3 * triangle,
                {corners_[0][lane], corners_[1][lane], corners_[2][lane]},
                normals_[lane],
                {wall(0), wall(1), wall(2)}};
    }

private:
    std::array<Lanes3, 3> corners_;
    Lanes3 normals_;
    std::array<Lanes3, 3> walls_;
    std::array<Lanes, 3> wall_offsets_;
};

}  // namespace
}  // namespace sabot::adapter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace sabot::adapter {

using namespace core;

RoundedBox LocalMesh::region_around(const Convex& convex, float far) const {
    Vector3 center = convex.position();
    Vector3 half = convex.extents();
    if (const Hull* hull = convex.hull()) {
        center += convex.axes() * hull->bounds().center();
        half = hull->bounds().size() / 2;
    }
    const float rounding = 2e-6F * (largest(absolute(origin_)) + convex.size());
    const Bounds bounds = convex.bounds();
    const Vector3 reach = greater(bounds.max - center, center - bounds.min) + splat(far + rounding);
    const Matrix3 back = convex.has_extent() ? transposed(convex.axes()) : Matrix3{};
    return {divide(center + origin_, scale_),
            {back.x * scale_.x, back.y * scale_.y, back.z * scale_.z},
            half,
            convex.radius() + far + rounding,
            divide(reach, absolute(scale_))};
}

float LocalMesh::for_facets_near(const Convex& convex, float near, float far, Visitor visit,
                                 std::optional<Shortcut> shortcut) const {
    const auto search = [this](const RoundedBox& region, TriangleMesh::Visitor add) {
        mesh_.for_triangles_touching(region, add);
    };
    return for_facets_near(convex, near, far, search, visit, shortcut);
}

float LocalMesh::for_facets_near(const Convex& convex, float near, float far, Search search, Visitor visit,
                                 std::optional<Shortcut> shortcut) const {
    using Triangle = PeakFilter::Triangle;
    constexpr int width = HWY_NAMESPACE::width;
    SmallList<Triangle, 32> queue;
    const auto sift = [&] {
        for (int first = 0; first < queue.size(); first += width) {
            const std::span rest = std::span(queue).subspan(first);
            HWY_NAMESPACE::FacetBatch batch(rest);
            const unsigned in_use = (1U << std::min(queue.size() - first, width)) - 1;
            for (unsigned lanes = batch.measure(convex, near, far) & in_use; lanes != 0; lanes &= lanes - 1) {
                const int lane = std::countr_zero(lanes);
                visit(batch.facet(lane, rest[lane].id));
            }
        }
        queue.clear();
    };
    const auto enqueue = [&](const Triangle& triangle) {
        queue.add(triangle);
        if (queue.full()) sift();
    };

    const auto offer = [&](const Triangle& triangle, const PartUnderFace& part) {
        const auto& [a, b, c] = triangle.corners;
        if (!shortcut ||
            !(*shortcut)({3 * triangle.id, triangle.corners, normalized(cross(b - a, c - a)), {}}, part))
            enqueue(triangle);
    };

    PeakFilter peaks(convex, near);
    const int second = is_mirrored(scale_) ? 2 : 1;
    search(region_around(convex, far), [&](std::uint32_t id, const TriangleMesh::Corners& corners) {
        const Triangle triangle{id,
                                {placed(corners[0]), placed(corners[second]), placed(corners[3 - second])}};
        if (!PeakFilter::suits(convex, triangle)) return enqueue(triangle);
        const PeakFilter::Verdict verdict = peaks.judge(triangle, far);
        if (verdict == PeakFilter::Verdict::Unknown ||
            (verdict == PeakFilter::Verdict::Level && !mesh_.is_smooth(id, scale_)))
            enqueue(triangle);
        if (peaks.full()) peaks.release(offer);
    });
    peaks.release(offer);
    if (peaks.highest_level()) enqueue(*peaks.highest_level());
    sift();
    return far;
}

bool LocalMesh::is_smooth_toward(const Facet& facet, Vector3 point) const {
    constexpr float tan_five_degrees = 0.0875F;
    constexpr float tan_gentle_ground = 0.47F;
    const Vector3 outside = facet.outside(point);
    for (int i = 0; i < 3; ++i) {
        // The facet has the edges of a mirrored triangle the other way round.
        const Edge twin = mesh_.twin(facet.first_edge + (is_mirrored(scale_) ? 2 - i : i));
        if (twin == TriangleMesh::no_edge) return false;
        const Vector3 wing = start_of(TriangleMesh::previous(twin)) - facet.corners[i];
        const float steepest = outside[i] > 0 ? tan_five_degrees : tan_gentle_ground;
        if (dot(wing, facet.normal) < -steepest * dot(wing, facet.walls[i].normal)) return false;
    }
    return true;
}

bool LocalMesh::is_exposed(const Facet& facet, Vector3 direction) const {
    const Edge first_edge = facet.first_edge;
    if (dot(direction, facet.normal) < -0.01F) return false;
    // The facet has the corners of a mirrored triangle the other way round.
    const auto corner = [&](int i) { return facet.corners[is_mirrored(scale_) ? (3 - i % 3) % 3 : i % 3]; };
    const int leader =
        largest_axis({dot(corner(0), direction), dot(corner(1), direction), dot(corner(2), direction)});
    const Edge leaving = first_edge + leader;
    const Edge arriving = TriangleMesh::previous(leaving);
    const Vector3 tip = corner(leader);
    const auto slope_to = [&](Vector3 point) {
        return dot(point - tip, direction) / greater(magnitude(point - tip), 1e-30F);
    };
    const auto rise_to = [&](Edge edge) { return slope_to(start_of(edge)); };

    // An edge is hidden by the triangle across it alone.
    constexpr float level = level_slope;
    const float ahead = slope_to(corner(leader + 1));
    const float behind = slope_to(corner(leader + 2));
    if (greater(ahead, behind) > -level) {
        const Edge twin = mesh_.twin(ahead > behind ? leaving : arriving);
        return twin == TriangleMesh::no_edge || rise_to(TriangleMesh::previous(twin)) <= level;
    }

    // A corner is hidden by any triangle around it. At the rim, the fan has to be walked both ways.
    constexpr int longest_fan = 32;
    Edge edge = mesh_.twin(leaving);
    for (int i = 0; edge != TriangleMesh::no_edge; ++i, edge = mesh_.twin(TriangleMesh::next(edge))) {
        if (edge == arriving || i == longest_fan) return true;
        if (rise_to(TriangleMesh::previous(edge)) > level) return false;
    }
    edge = mesh_.twin(arriving);
    for (int i = 0; edge != TriangleMesh::no_edge && i < longest_fan; ++i) {
        if (rise_to(TriangleMesh::previous(edge)) > level) return false;
        edge = mesh_.twin(TriangleMesh::previous(edge));
    }
    return true;
}

}  // namespace sabot::adapter
