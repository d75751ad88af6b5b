#include "decomposition/quick_hull.h"

#include <array>
#include <cstdint>
#include <utility>

namespace sabot::meshgen {
namespace {

/// Barber, Dobkin and Huhdanpaa's Quickhull. Points are rounded to a grid on which every test is exact.
class QuickHull {
public:
    QuickHull(std::span<const Precise> points, double slack) : points_(points) {
        for (const Precise point : points) bounds_.add(point);
        if (points.size() < 4 || bounds_.longest_side() == 0) return;
        spacing_ = bounds_.longest_side() / grid_size;
        grid_.reserve(points.size());
        for (const Precise point : points) {
            const Precise p = (point - bounds_.low) * (1 / spacing_) + Precise{0.5, 0.5, 0.5};
            grid_.push_back({{static_cast<std::int64_t>(p.x), static_cast<std::int64_t>(p.y),
                              static_cast<std::int64_t>(p.z)}});
        }
        faces_.reserve(512);
        if (!start_tetrahedron(slack)) return;
        for (int face = 0; face < std::ssize(faces_); ++face) {
            if (faces_[face].is_alive && faces_[face].peak != none) add_peak(face);
        }
    }

    double volume() const {
        double sum = 0;
        for (const Face& face : faces_) {
            if (face.is_alive) sum -= static_cast<double>(height(face, faces_[0].corners[0]));
        }
        return sum / 6 * spacing_ * spacing_ * spacing_;
    }

    RoughHull result() const {
        RoughHull hull{{}, {}, bounds_, volume()};
        std::vector<bool> is_vertex(points_.size(), faces_.empty());
        for (const Face& face : faces_) {
            if (!face.is_alive) continue;
            for (const int corner : face.corners) is_vertex[corner] = true;
            hull.faces.push_back(HalfSpace::through(points_[face.corners[0]], unit(face.normal.precise())));
        }
        for (std::size_t i = 0; i < points_.size(); ++i) {
            if (is_vertex[i]) hull.vertices.push_back(points_[i]);
        }
        return hull;
    }

private:
    /// The most at which a triple product fits in 64 bits.
    static constexpr double grid_size = 1 << 19;
    static constexpr int none = -1;

    struct Whole {
        std::int64_t x, y, z;

        Whole operator-(Whole v) const { return {x - v.x, y - v.y, z - v.z}; }
        std::int64_t dot(Whole v) const { return x * v.x + y * v.y + z * v.z; }
        Whole cross(Whole v) const { return {y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x}; }
        Precise precise() const {
            return {static_cast<double>(x), static_cast<double>(y), static_cast<double>(z)};
        }
    };
    struct GridPoint {
        Whole place;
        /// The next point outside the same face.
        int next = none;
        /// The newest face whose first corner it is.
        int face = none;
    };
    struct Face {
        std::array<int, 3> corners;
        /// Beyond the edge that starts at each corner.
        std::array<int, 3> neighbours;
        Whole normal;
        std::int64_t offset;
        /// Heights are in units of the normal's length. A point below this one is left out.
        std::int64_t least_height;
        std::int64_t peak_height = 0;
        int peak = none;
        int first_outside = none;
        bool is_alive = true;
    };

    std::int64_t height(const Face& face, int point) const {
        return face.normal.dot(grid_[point].place) - face.offset;
    }

    template <class Score>
    int best_by(const Score& score) const {
        int best = 0;
        auto best_score = score(grid_[0].place);
        for (int i = 1; i < std::ssize(grid_); ++i) {
            if (const auto value = score(grid_[i].place); value > best_score) {
                best = i;
                best_score = value;
            }
        }
        return best;
    }

    /// False if the points lie in one plane.
    bool start_tetrahedron(double slack) {
        const int a = best_by([&](Whole p) { return (p - grid_[0].place).dot(p - grid_[0].place); });
        const Whole origin = grid_[a].place;
        int b = best_by([&](Whole p) { return (p - origin).dot(p - origin); });
        const auto normal_with = [&](Whole p) { return (grid_[b].place - origin).cross(p - origin); };
        int c = best_by([&](Whole p) { return dot(normal_with(p).precise(), normal_with(p).precise()); });
        const Whole normal = normal_with(grid_[c].place);
        const int d = best_by([&](Whole p) { return std::abs(normal.dot(p - origin)); });
        const auto rise = static_cast<double>(normal.dot(grid_[d].place - origin));
        if (std::abs(rise) <= 4 * magnitude(normal.precise())) return false;
        if (rise > 0) std::swap(b, c);

        // A thin hull would lose much of itself to a slack that suits its length.
        const double thickness = std::abs(rise) / magnitude(normal.precise());
        slack_ = slack * std::min(grid_size, 4 * thickness);
        add_face({a, b, c}, {1, 2, 3});
        add_face({b, a, d}, {0, 3, 2});
        add_face({c, b, d}, {0, 1, 3});
        add_face({a, c, d}, {0, 2, 1});
        for (int point = 0; point < std::ssize(grid_); ++point) assign(point, 0);
        return true;
    }

    void add_face(std::array<int, 3> corners, std::array<int, 3> neighbours) {
        const Whole first = grid_[corners[0]].place;
        const Whole normal = (grid_[corners[1]].place - first).cross(grid_[corners[2]].place - first);
        grid_[corners[0]].face = static_cast<int>(faces_.size());
        faces_.push_back({corners, neighbours, normal, normal.dot(first),
                          static_cast<std::int64_t>(slack_ * magnitude(normal.precise()))});
    }

    /// To the first face from `first_face` on that it stands clear of.
    void assign(int point, std::size_t first_face) {
        for (Face& face : std::span(faces_).subspan(first_face)) {
            const std::int64_t above = height(face, point);
            if (above <= face.least_height) continue;
            grid_[point].next = std::exchange(face.first_outside, point);
            if (above > face.peak_height) {
                face.peak = point;
                face.peak_height = above;
            }
            return;
        }
    }

    /// Replaces the faces that a face's peak can see by a cone from their rim.
    void add_peak(int start) {
        const int peak = faces_[start].peak;
        const std::size_t first_new = faces_.size();
        seen_.assign(1, start);
        faces_[start].is_alive = false;
        for (std::size_t i = 0; i < seen_.size(); ++i) {
            for (int edge = 0; edge < 3; ++edge) {
                const int beyond = faces_[seen_[i]].neighbours[edge];
                Face& other = faces_[beyond];
                if (!other.is_alive) continue;
                if (height(other, peak) > 0) {
                    other.is_alive = false;
                    seen_.push_back(beyond);
                    continue;
                }
                const int from = faces_[seen_[i]].corners[edge];
                const int to = faces_[seen_[i]].corners[(edge + 1) % 3];
                other.neighbours[std::ranges::find(other.corners, to) - other.corners.begin()] =
                    static_cast<int>(faces_.size());
                add_face({from, to, peak}, {beyond, none, none});
            }
        }
        for (std::size_t face = first_new; face < faces_.size(); ++face) {
            const int next = grid_[faces_[face].corners[1]].face;
            faces_[face].neighbours[1] = next;
            faces_[next].neighbours[2] = static_cast<int>(face);
        }
        for (const int face : seen_) {
            for (int point = faces_[face].first_outside; point != none;)
                assign(std::exchange(point, grid_[point].next), first_new);
        }
    }

    std::span<const Precise> points_;
    PreciseBounds bounds_;
    double spacing_ = 0;
    double slack_ = 0;
    std::vector<GridPoint> grid_;
    std::vector<Face> faces_;
    std::vector<int> seen_;
};

}  // namespace

RoughHull rough_hull(std::span<const Precise> points, double slack) {
    return QuickHull(points, slack).result();
}

double rough_hull_volume(std::span<const Precise> points, double slack) {
    return QuickHull(points, slack).volume();
}

}  // namespace sabot::meshgen
