#include "narrowphase/corner_walk.h"

#include <hwy/base.h>

#include <bit>

#include "narrowphase/simplex.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// Works on the cores. Its points are a corner of the second shape less one of the first.
class CornerWalk {
public:
    CornerWalk(const Convex& a, const Convex& b, float margin)
        : a_(a),
          b_(b),
          size_(lesser(a.size(), b.size())),
          skins_(a.radius() + b.radius()),
          enough_(2 * margin + skins_) {}

    bool from_corners(const NearestCorners& start) {
        for (const NearestCorners::Pair pair : start.pairs) {
            if (pair[0] < a_.corner_count() && pair[1] < b_.corner_count()) add(pair);
        }
        if (count_ == 0) return false;
        const Vector3 across = count_ == 3 ? cross(points_[1] - points_[0], points_[2] - points_[0])
                                           : nearest_on(points_, count_).point;
        const float length = magnitude(across);
        if (!(length > 0)) return false;
        normal_ = across * (std::copysign(1.F, dot(across, b_.center() - a_.center() - points_[0])) / length);
        gap_ = dot(points_[0], normal_);

        const float deepest = -0.5F * (a_.inner_size() + b_.inner_size() - skins_);
        if (gap_ < deepest) return false;
        if (count_ == 3 && still_holds(across)) return true;
        if (!search(shift_to_open())) {
            restart(normal_);
            if (gap_ < deepest || !search(shift_to_open())) return false;
        }
        return true;
    }

    bool from_guess(Vector3 guess) {
        restart(guess);
        // With skins, the cores are apart unless the overlap is deep.
        return search(skins_ > 0 ? 0 : clamped(shift_to_open(), 0, 0.04F * size_));
    }

    bool from_way_out(Vector3 normal) {
        restart(normal);
        return search(shift_to_open());
    }

    /// After any of those.
    bool settle(Approach& approach) {
        constexpr int max_rounds = 8;
        for (int round = 0; round < max_rounds && !is_settled(); ++round) {
            if (!search(shift_to_open())) return false;
        }
        const float separation = gap_ - skins_;
        const Vector3 on_core = blend_at_nearest(points_, count_, on_b_);
        approach.normal = normal_;
        approach.witness = {on_core - normal_ * (b_.radius() + separation / 2), separation};
        for (int i = 0; i < 3; ++i) {
            approach.corners.pairs[i] =
                i < count_ ? std::bit_cast<NearestCorners::Pair>(pairs_[i]) : NearestCorners::no_pair;
            approach.spans[i] = points_[i < count_ ? i : 0] - shift_;
        }
        return true;
    }

private:
    float shift_to_open() const { return greater(4e-3F * size_ - gap_, 0); }

    HWY_INLINE NearestCorners::Pair leading_pair(Vector3 normal) const {
        return {static_cast<std::uint16_t>(a_.leading_corner(normal)),
                static_cast<std::uint16_t>(b_.leading_corner(-normal))};
    }

    HWY_INLINE void add(NearestCorners::Pair pair) {
        const Vector3 on_b = b_.corner(pair[1]);
        pairs_[count_] = std::bit_cast<std::uint32_t>(pair);
        on_b_[count_] = on_b;
        points_[count_] = on_b - a_.corner(pair[0]) + shift_;
        ++count_;
    }

    void restart(Vector3 normal) {
        count_ = 0;
        shift_ = {};
        add(leading_pair(normal));
        normal_ = normal;
        gap_ = dot(points_[0], normal);
    }

    /// Whether the triangle of corners is still the nearest feature, as it mostly is.
    HWY_INLINE bool still_holds(Vector3 across) {
        const std::uint32_t leader = std::bit_cast<std::uint32_t>(leading_pair(normal_));
        const auto share = [&](int from, int to) {
            return dot(cross(points_[from], points_[to] - points_[from]), across);
        };
        const float least_share = smallest({share(0, 1), share(1, 2), share(2, 0)});
        const float squared_sides =
            sqr_magnitude(points_[1] - points_[0]) + sqr_magnitude(points_[2] - points_[0]);
        if (!(least_share > 0 && sqr_magnitude(across) > 1e-6F * square(squared_sides))) return false;
        if (leader == pairs_[0] || leader == pairs_[1] || leader == pairs_[2]) return true;
        const auto [of_a, of_b] = std::bit_cast<NearestCorners::Pair>(leader);
        return gap_ - dot(b_.corner(of_b) - a_.corner(of_a), normal_) < 2e-5F * size_;
    }

    /// Finds the normal and the gap, with the second shape moved along the present normal. False, with both
    /// unchanged, if it is not then apart from the first.
    bool search(float distance) {
        constexpr int max_iterations = 32;
        const Vector3 shift = normal_ * distance;
        for (Vector3& point : std::span(points_).first(count_)) point += shift - shift_;
        shift_ = shift;

        for (int i = 0; i < max_iterations; ++i) {
            const Nearest nearest = nearest_on(points_, count_);
            const float at_most = magnitude(nearest.point);
            if (!(at_most > 1e-4F * size_)) return false;
            if (nearest.corners != (1U << count_) - 1)
                count_ = keep_corners(nearest.corners, points_, on_b_, pairs_);
            const Vector3 normal = nearest.point * (1 / at_most);
            const int last = count_ - 1;
            add(leading_pair(normal));
            const std::uint32_t pair = pairs_[last + 1];
            const bool is_known = pair == pairs_[0] || pair == pairs_[last / 2] || pair == pairs_[last];
            const float at_least = dot(points_[count_ - 1], normal);
            const float gap = at_least - dot(shift, normal);
            const float doubt = at_most - at_least;
            // Shapes that are well apart need only a fair bound.
            if (doubt < 2e-5F * size_ || is_known || (gap > enough_ && doubt < gap)) {
                --count_;
                if (is_known && doubt > 2e-4F * size_) return false;
                turn_ = dot(normal, normal_);
                normal_ = normal;
                gap_ = gap;
                return true;
            }
        }
        return false;
    }

    /// Whether the shift had no say in the normal.
    bool is_settled() const {
        if (shift_ == Vector3{} || gap_ > enough_ || turn_ > 0.9998F) return true;
        if (count_ < 3) return false;
        const SimplexOf<Vector3> unshifted{points_[0] - shift_, points_[1] - shift_, points_[2] - shift_};
        return nearest_on(unshifted, 3).corners == 7;
    }

    const Convex& a_;
    const Convex& b_;
    float size_;
    float skins_;
    float enough_;

    int count_ = 0;
    /// Each in one word, to be compared and copied as one.
    std::array<std::uint32_t, 4> pairs_{};
    SimplexOf<Vector3> points_;
    SimplexOf<Vector3> on_b_;
    /// Of the second shape, and included in the points.
    Vector3 shift_;

    Vector3 normal_;
    float gap_ = 0;
    /// The cosine of the angle by which the last search changed the normal.
    float turn_ = 0;
};

}  // namespace

bool walk_from_corners(const Convex& a, const Convex& b, float margin, Approach& approach) {
    CornerWalk walk(a, b, margin);
    return walk.from_corners(approach.corners) && walk.settle(approach);
}

bool walk_from_guess(const Convex& a, const Convex& b, Vector3 guess, float margin, Approach& approach) {
    CornerWalk walk(a, b, margin);
    return walk.from_guess(guess) && walk.settle(approach);
}

bool walk_from_way_out(const Convex& a, const Convex& b, Vector3 normal, Approach& approach) {
    CornerWalk walk(a, b, infinity);
    return walk.from_way_out(normal) && walk.settle(approach);
}

}  // namespace sabot::adapter
