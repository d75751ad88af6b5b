#include "queries/approach.h"

#include <algorithm>

namespace sabot::adapter {

Approach::Approach(const SupportShape& moving, Precise direction, const SupportShape& target, Precise guess)
    : moving_(&moving), target_(target), direction_(direction) {
    const Precise leading = moving.support(guess);
    if (const auto* corners = target.corners()) {
        for (const Precise& corner : *corners) add(guess, leading, corner);
    } else {
        add(guess, leading, target.support(-guess));
    }
}

void Approach::add(Precise normal, Precise on_moving, Precise on_target) {
    normals_[count_] = normal;
    on_moving_[count_] = on_moving;
    on_target_[count_++] = on_target;
}

void Approach::place_simplex() {
    const Precise shift = direction_ * distance_;
    for (int i = 0; i < count_; ++i) simplex_[i] = on_target_[i] - on_moving_[i] - shift;
}

void Approach::shrink_to(const SupportShape& smaller) {
    moving_ = &smaller;
    // The origin was inside the simplex, of which nothing is left.
    if (count_ == 0) add(direction_, {}, target_.support(-direction_));
    for (int i = 0; i < count_; ++i) on_moving_[i] = smaller.support(normals_[i]);
}

bool Approach::is_sure_to_touch(double limit) {
    place_simplex();
    const double left = limit - distance_;
    if (const double skins = moving_->radius() + target_.radius(); skins > 0) {
        // The way leads through the ball around the nearest point.
        const Precise center = nearest_on(simplex_, count_).point;
        const double along = std::min(dot(center, direction_), left);
        const Precise miss = center - direction_ * along;
        return along > 0 && dot(miss, miss) < skins * skins;
    }
    if (count_ != 3) return false;
    // It leads through the triangle.
    const auto side = [&](int i, int j) {
        return dot(cross(simplex_[i], simplex_[j] - simplex_[i]), direction_);
    };
    const Precise sides{side(0, 1), side(1, 2), side(2, 0)};
    if (!(sides.x * sides.y > 0 && sides.x * sides.z > 0)) return false;
    const Precise normal = cross(simplex_[1] - simplex_[0], simplex_[2] - simplex_[0]);
    const double distance = dot(simplex_[0], normal) / dot(direction_, normal);
    return distance > 0 && distance < left;
}

std::optional<Approach::Touch> Approach::advance(double limit) {
    constexpr int max_iterations = 128;
    constexpr double resolution = 1e-9;
    // Stopping just short leaves a gap to take the normal from.
    constexpr double standoff = 1e-7;
    const double skins = moving_->radius() + target_.radius();
    Gap gap;
    for (int i = 0;; ++i) {
        place_simplex();
        const Nearest nearest = nearest_on(simplex_, count_);
        if (nearest.corners != (1U << count_) - 1)
            count_ = keep_corners(nearest.corners, simplex_, normals_, on_moving_, on_target_);
        const double length = magnitude(nearest.point);
        if (length < resolution) break;
        const Precise normal = nearest.point * (1 / length);
        // The search for the corner need not wait for the root.
        const Precise on_moving = moving_->support(nearest.point);
        const Precise on_target = target_.support(-nearest.point);
        const double between_cores = dot(on_target - on_moving - direction_ * distance_, normal);
        const double width = between_cores - skins;
        const bool moves_on = width >= 2 * standoff;
        const bool converged = length - between_cores < 1e-10 + resolution * length;
        // Of the planes between the cores, the widest is the best.
        if (converged || moves_on || between_cores > (gap.measured ? gap.width + skins : 0))
            gap = {true, width, normal, {}};

        bool is_known = false;
        for (int k = 0; k < count_; ++k) is_known |= on_target_[k] == on_target && on_moving_[k] == on_moving;
        if (moves_on) {
            const double closing = dot(direction_, normal);
            if (closing <= 1e-12) return std::nullopt;
            distance_ += (width - standoff) / closing;
            if (distance_ > limit) return std::nullopt;
            gap.width = standoff;
        }
        if ((!moves_on && (converged || is_known)) || i == max_iterations) break;
        // A corner that brings it no nearer may differ from a known one only by rounding.
        if (!is_known && !converged) add(normal, on_moving, on_target);
    }

    Touch touch{distance_, gap};
    const Precise on_core = count_ > 0 ? blend_at_nearest(simplex_, count_, on_target_) : on_target_[0];
    touch.gap.point = on_core - gap.normal * target_.radius();
    if (gap.is_open()) {
        const double closing = dot(direction_, gap.normal);
        if (closing <= 1e-12) return std::nullopt;
        if (closing > glancing) touch.distance += gap.width / closing;
    }
    return touch.distance <= limit ? std::optional(touch) : std::nullopt;
}

}  // namespace sabot::adapter
