#include "shapes/hull.h"

#include <hwy/highway.h>

#include <algorithm>
#include <bit>
#include <numbers>

#include "core/hash.h"
#include "core/portable_math.h"
#include "lanes/quad.h"
#include "meshgen/hulls.h"
#include "meshgen/wrapping.h"

namespace sabot::adapter {
namespace {

using namespace core;
using Points = std::vector<Vector3>;

struct Polyhedron {
    Points vertices;
    std::vector<Points> faces;
};

Bounds bounds_around_points(std::span<const Vector3> points) {
    Bounds bounds = empty_bounds;
    for (const Vector3 point : points) bounds = merged(bounds, point);
    return bounds;
}

Polyhedron wrap(std::span<const Vector3> points) {
    const auto points_at = [&](const std::vector<std::uint32_t>& indices) {
        Points chosen;
        for (const std::uint32_t index : indices) chosen.push_back(points[index]);
        return chosen;
    };
    const meshgen::Wrapping wrapping = meshgen::wrap(points);
    Polyhedron result{points_at(wrapping.vertices), {}};
    for (const std::vector<std::uint32_t>& face : wrapping.faces) result.faces.push_back(points_at(face));
    return result;
}

/// The extreme vertices in evenly spread directions, few enough to fit the limit on faces.
Points outline(const Points& vertices) {
    constexpr std::size_t limit = (Hull::max_faces + 4) / 2;
    const meshgen::SnugBox box(vertices);
    Points chosen;
    const auto choose = [&](Vector3 direction) {
        Precise stretched;
        for (int axis = 0; axis < 3; ++axis)
            stretched += box.axes[axis] * (direction[axis] / std::max(box.size[axis], 1e-9));
        const Vector3 vertex =
            vertices[meshgen::best_point(vertices, [&](Precise p) { return dot(p, stretched); })];
        if (std::ranges::find(chosen, vertex) == chosen.end()) chosen.push_back(vertex);
    };
    for (int axis = 0; axis < 3; ++axis) {
        choose(unit_axis(axis));
        choose(-unit_axis(axis));
    }
    // Two irrational strides cover the sphere evenly wherever the sequence stops.
    for (int i = 0; i < 1024 && chosen.size() < limit; ++i) {
        const auto y = static_cast<float>(2 * std::fmod(0.5 + i * 0.7548776662466927, 1.0) - 1);
        const auto [sin, cos] = portable::sin_cos(2 * std::numbers::pi * 0.5698402909980532 * i);
        const float ring = std::sqrt(1 - y * y);
        choose({ring * cos, y, ring * sin});
    }
    return chosen;
}

Points thickened(const Points& points, float thickness) {
    Points result;
    for (const Vector3 point : points) {
        for (int corner = 0; corner < 8; ++corner) {
            const Vector3 side{corner & 1 ? 1.F : -1.F, corner & 2 ? 1.F : -1.F, corner & 4 ? 1.F : -1.F};
            result.push_back(point + side * (thickness / 2));
        }
    }
    return result;
}

/// Twice the area, along the normal.
Precise area_vector(const Points& face) {
    Precise sum;
    for (std::size_t i = 2; i < face.size(); ++i) sum += meshgen::twice_area(face[0], face[i - 1], face[i]);
    return sum;
}

/// Sums tetrahedra between the faces and the middle, in units of `size` so that no power overflows.
Solid integrate(const Polyhedron& polyhedron, Vector3 middle, float size) {
    float volume = 0;
    Vector3 moment;
    Matrix3 covariance = diagonal({});
    for (const Points& face : polyhedron.faces) {
        for (std::size_t i = 2; i < face.size(); ++i) {
            const Vector3 a = (face[0] - middle) / size;
            const Vector3 b = (face[i - 1] - middle) / size;
            const Vector3 c = (face[i] - middle) / size;
            const Vector3 sum = a + b + c;
            // In floats, that of a tilted rod would be mostly rounding.
            const auto part = static_cast<float>(
                dot(widened(face[0]) - widened(middle), meshgen::twice_area(face[0], face[i - 1], face[i])) /
                (6.0 * size * size * size));
            volume += part;
            moment += sum * (part / 4);
            covariance =
                covariance + (outer(a, a) + outer(b, b) + outer(c, c) + outer(sum, sum)) * (part / 20);
        }
    }
    if (!(volume > 0)) return {};
    const Vector3 centroid = moment / volume;
    const Matrix3 spread = covariance * (1 / volume) - outer(centroid, centroid);
    Matrix3 inertia = diagonal({}) - spread;
    inertia.x.x = spread.y.y + spread.z.z;
    inertia.y.y = spread.z.z + spread.x.x;
    inertia.z.z = spread.x.x + spread.y.y;
    return {volume * size * size * size, middle + centroid * size, inertia * (size * size)};
}

/// The convex outline of points that lie in one plane (Andrew's monotone chain).
Points convex_polygon(Points points, Vector3 normal) {
    const Vector3 u = perpendicular(normal);
    const Vector3 v = cross(normal, u);
    std::ranges::stable_sort(points, {}, [&](Vector3 p) { return std::pair(dot(p, u), dot(p, v)); });
    Points polygon;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = polygon.size();
        for (const Vector3 p : points) {
            while (polygon.size() >= start + 2 &&
                   dot(cross(polygon.back() - polygon.end()[-2], p - polygon.back()), normal) <= 0) {
                polygon.pop_back();
            }
            polygon.push_back(p);
        }
        polygon.pop_back();
        std::ranges::reverse(points);
    }
    return polygon;
}

/// Drops the corners that add least area.
void simplify(Points& polygon, std::size_t limit) {
    while (polygon.size() > limit) {
        const std::size_t count = polygon.size();
        const auto area_at = [&](std::size_t i) {
            return magnitude(
                cross(polygon[(i + 1) % count] - polygon[i], polygon[(i + count - 1) % count] - polygon[i]));
        };
        std::size_t least = 0;
        for (std::size_t i = 1; i < count; ++i) least = area_at(i) < area_at(least) ? i : least;
        polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(least));
    }
}

/// The index of the first of the highest, among `count` items that are stored in fours.
template <class Four, class Heights>
int highest_of(const std::vector<Four>& fours, std::size_t count, const Heights& heights_of) {
    using namespace quads;
    Quad best_heights = all(-infinity);
    Quad best_indices = all(0);
    Quad indices = hn::Iota(tag, 0);
    for (const Four& four : fours) {
        const Quad heights = heights_of(four);
        // Indices only grow, so a maximum picks as a blend would, and sooner.
        best_indices = hn::Max(hn::IfThenElseZero(heights > best_heights, indices), best_indices);
        best_heights = hn::Max(heights, best_heights);
        indices = indices + all(4);
    }
    const QuadMask highest = best_heights == hn::MaxOfLanes(tag, best_heights);
    // None is the highest if they are not numbers.
    const Quad last = all(static_cast<float>(count - 1));
    return static_cast<int>(hn::ReduceMin(tag, hn::IfThenElse(highest, hn::Min(best_indices, last), last)));
}

}  // namespace

Hull::Hull(std::span<const Vector3> points) {
    const Bounds extent = bounds_around_points(points);
    const float size = std::max({largest(extent.size()), 1e-3F * largest(absolute(extent.center())), 1e-4F});
    const float rounding = 1e-6F * size + 2e-7F * largest(absolute(extent.center()));

    Polyhedron polyhedron = wrap(points);
    const Points tight = polyhedron.vertices;
    const std::array sides = meshgen::SnugBox(tight).sides();
    auto thickness = static_cast<float>(sides[2]);
    // A sheet gets a thousandth of its breadth, and a line as much of its length.
    const float breadth = sides[1] > rounding ? lesser(static_cast<float>(sides[1]), size) : size;
    for (float added = greater(1e-3F * breadth, 8 * rounding);; added *= 2) {
        if (polyhedron.faces.size() > max_faces || polyhedron.vertices.size() > 2 * max_faces) {
            polyhedron = wrap(outline(polyhedron.vertices));
        }
        solid_ = integrate(polyhedron, extent.center(), size);
        if ((thickness > rounding && solid_.volume > 0) || added > size) break;
        polyhedron = wrap(thickened(tight, added));
        thickness = added;
    }
    vertices_ = polyhedron.vertices;
    index_vertices();
    bounds_ = bounds_around_points(vertices_);
    for (const Vector3 vertex : vertices_) reach_ = greater(reach_, magnitude(vertex));
    flatness_ = lesser(lesser(2e-4F * size, greater(4e-3F * thickness, rounding)), 0.1F * thickness);

    // Rounding splits flat faces, and a body would rock on the pieces. Large faces absorb their neighbours.
    std::ranges::stable_sort(polyhedron.faces, std::greater{},
                             [](const Points& face) { return magnitude(area_vector(face)); });
    for (const Points& piece : polyhedron.faces) {
        const Vector3 normal = rounded(meshgen::unit(area_vector(piece)));
        const auto absorbs = [&](const Face& face) {
            return dot(face.normal, normal) > 0 && std::ranges::all_of(piece, [&](Vector3 p) {
                       return dot(p, face.normal) >= face.offset - flatness_;
                   });
        };
        if (normal == Vector3{} || std::ranges::any_of(faces_, absorbs)) continue;

        const float offset = dot(support(normal), normal);
        Points polygon = piece;
        std::ranges::copy_if(vertices_, std::back_inserter(polygon),
                             [&](Vector3 p) { return dot(p, normal) >= offset - flatness_; });
        polygon = convex_polygon(std::move(polygon), normal);
        simplify(polygon, max_face_corners);
        faces_.push_back({normal, offset, static_cast<std::uint32_t>(corners_.size()),
                          static_cast<std::uint32_t>(polygon.size())});
        corners_.insert(corners_.end(), polygon.begin(), polygon.end());
    }
    index_faces();
}

void Hull::index_faces() {
    inner_radius_ = width_ = infinity;
    for (const Face& face : faces_) {
        inner_radius_ = lesser(inner_radius_, face.offset - dot(face.normal, solid_.centroid));
        width_ = lesser(width_, face.offset - dot(face.normal, support(-face.normal)));
    }
    inner_radius_ = greater(inner_radius_, 0);
    size_ = magnitude(greater(bounds_.max - solid_.centroid, solid_.centroid - bounds_.min));

    planes_.resize((faces_.size() + 3) / 4);
    for (std::size_t i = 0; i < 4 * planes_.size(); ++i) {
        const Face& face = faces_[i < faces_.size() ? i : 0];
        for (int row = 0; row < 4; ++row)
            planes_[i / 4].rows[row][i % 4] = row < 3 ? face.normal[row] : face.offset;
    }

    fan_starts_ = {0};
    for (const Vector3 vertex : vertices_) {
        const auto add_faces_within = [&](float depth) {
            for (std::size_t i = 0; i < faces_.size(); ++i) {
                if (!(dot(faces_[i].normal, vertex) < faces_[i].offset - depth))
                    fans_.push_back(static_cast<std::uint16_t>(i));
            }
        };
        add_faces_within(2 * flatness_);
        // Merging faces can leave a vertex out of all of them.
        if (fans_.size() == fan_starts_.back()) add_faces_within(infinity);
        fan_starts_.push_back(static_cast<std::uint32_t>(fans_.size()));
    }
}

void Hull::index_vertices() {
    Hash hash;
    for (const Vector3 vertex : vertices_) hash.add(vertex);
    fingerprint_ = hash.value();
    lanes_.resize((vertices_.size() + 3) / 4);
    for (std::size_t i = 0; i < 4 * lanes_.size(); ++i) {
        for (int axis = 0; axis < 3; ++axis)
            lanes_[i / 4].coordinates[axis][i % 4] = vertices_[i < vertices_.size() ? i : 0][axis];
    }
}

Bounds Hull::bounds_on(const Matrix3& axes) const {
    using namespace quads;
    Quad3 low = all(splat(infinity));
    Quad3 high = all(splat(-infinity));
    for (const FourVertices& four : lanes_) {
        const Quad3 turned = axes * load(four.coordinates);
        low = {hn::Min(low.x, turned.x), hn::Min(low.y, turned.y), hn::Min(low.z, turned.z)};
        high = {hn::Max(high.x, turned.x), hn::Max(high.y, turned.y), hn::Max(high.z, turned.z)};
    }
    const Vector3 min{hn::ReduceMin(tag, low.x), hn::ReduceMin(tag, low.y), hn::ReduceMin(tag, low.z)};
    const Vector3 max{hn::ReduceMax(tag, high.x), hn::ReduceMax(tag, high.y), hn::ReduceMax(tag, high.z)};
    // Processors choose differently between zeros of opposite sign, and the sum has none.
    return {min + Vector3{}, max + Vector3{}};
}

int Hull::leading_vertex(Vector3 direction) const {
    using namespace quads;
    return highest_of(lanes_, vertices_.size(), [along = all(direction)](const FourVertices& four) {
        return dot(load(four.coordinates), along);
    });
}

const Hull::Face& Hull::face_toward(Vector3 point) const {
    using namespace quads;
    return faces_[highest_of(planes_, faces_.size(), [at = all(point)](const FourPlanes& four) {
        return dot(load(four.rows), at) - hn::Load(tag, four.rows[3].data());
    })];
}

Precise Hull::support(Precise direction) const {
    using namespace quads;
    // Floats find the few vertices that rounding leaves in doubt, and doubles choose among them.
    const Vector3 rough = rounded(direction);
    const auto heights_of = [along = all(rough)](const FourVertices& four) {
        return dot(load(four.coordinates), along);
    };
    Quad highest = all(-infinity);
    for (const FourVertices& four : lanes_) highest = hn::Max(heights_of(four), highest);
    const Quad least =
        hn::MaxOfLanes(tag, highest) - all(2e-6F * reach_ * core::largest(core::absolute(rough)) + 1e-24F);

    Precise farthest;
    double best = -infinity;
    constexpr std::size_t block = 16;
    for (std::size_t first = 0; first < lanes_.size(); first += block) {
        std::uint64_t doubtful = 0;
        for (std::size_t i = std::min(first + block, lanes_.size()); i-- > first;)
            doubtful = doubtful << 4 | bits_of(hn::Not(heights_of(lanes_[i]) < least));
        for (; doubtful != 0; doubtful &= doubtful - 1) {
            const std::size_t index = 4 * first + std::countr_zero(doubtful);
            const auto& [x, y, z] = lanes_[index / 4].coordinates;
            const Precise vertex{x[index % 4], y[index % 4], z[index % 4]};
            const double height = dot(vertex, direction);
            if (height <= best) continue;
            best = height;
            farthest = vertex;
        }
    }
    return farthest;
}

const Hull::Face& Hull::facing(Vector3 direction, int vertex) const {
    std::size_t best = 0;
    float best_score = -infinity;
    for (std::uint32_t i = fan_starts_[vertex]; i < fan_starts_[vertex + 1]; ++i) {
        const float score = dot(faces_[fans_[i]].normal, direction);
        best = score > best_score ? fans_[i] : best;
        best_score = greater(score, best_score);
    }
    return faces_[best];
}

}  // namespace sabot::adapter
