// A move goes up, sideways and down. The sideways part follows the ground; only if something low blocks it is
// it tried again from a step's height, so a low doorway is no obstacle and open ground costs few sweeps.

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "characters/surroundings.h"
#include "threads/float_mode.h"

namespace sabot::adapter {
namespace {

using namespace core;

constexpr Vector3 up{0, 1, 0};
constexpr int max_slides = 10;
/// A slide leaves its surface by this share of its length, so that rounding cannot make it hit again.
constexpr float clearance = 1e-4F;
/// Nothing steeper than this, 84 degrees, holds up a character that cannot climb it.
constexpr float least_support = 0.1F;
/// Flatter than this, 60 degrees, a ceiling stops a jump rather than turning it aside.
constexpr float least_ceiling = 0.5F;

Vector3 level(Vector3 v) { return {v.x, 0, v.z}; }

class Walker {
public:
    Walker(const Surroundings& surroundings, const Character& character, std::vector<CharacterHit>& hits)
        : around_(surroundings),
          character_(character),
          hits_(hits),
          radius_(character.radius + character.skin),
          least_ground_(greater(character.slope_cosine - 1e-4F, 0.02F)) {}

    Vector3 move(Vector3 center, Vector3 motion) {
        // Short enough to take stairs one at a time.
        constexpr float max_strides = 16;
        const float stride = radius_ / 3;

        rising_ = motion.y > character_.min_distance;
        if (rising_) move_vertically(center, motion.y);

        float climbed = 0;
        bool stepped = false;
        const float length = magnitude(level(motion));
        const float strides =
            length > character_.min_distance ? lesser(std::ceil(length / stride), max_strides) : 0;
        for (int i = 0; i < static_cast<int>(strides); ++i) {
            if (climbed > 0) move_vertically(center, -climbed);
            const Path path = take_stride(center, level(motion) / strides);
            climbed = path.climbed;
            stepped = path.stepped;
            if (std::exchange(center, path.end) == path.end) break;
        }

        const float drop = climbed + (motion.y < -character_.min_distance ? -motion.y : 0);
        if (drop > 0) move_vertically(center, -drop, stepped);
        return center;
    }

private:
    struct Path {
        Vector3 end;
        /// The height gained on slopes. It is given back, or the character would fly off each crest.
        float climbed = 0;
        bool met_low_wall = false;
        /// It was taken from a step's height, and ends on something.
        bool stepped = false;
    };

    void note(CharacterHit hit, Side side) {
        hit.side = side;
        hits_.push_back(hit);
    }

    /// The shorter a stride onto a ledge, the more steeply the foot meets its edge. Having `stepped`, it
    /// holds at any angle.
    void move_vertically(Vector3& center, float rise, bool stepped = false) {
        const float least_stop = rise > 0  ? least_ceiling
                                 : stepped ? 0
                                           : lesser(least_support, least_ground_);
        Vector3 left = up * rise;
        Vector3 last_wall;
        for (int slide = 0; slide < 3; ++slide) {
            const std::optional<CharacterHit> hit = around_.advance(center, left);
            if (!hit) return;
            const bool stops = std::abs(hit->normal.y) >= least_stop || slide == 2;
            note(*hit, !stops ? SideWall : rise > 0 ? SideAbove : SideBelow);
            if (stops) return;
            left -= hit->direction * hit->distance;
            left = project_on_plane(left, hit->normal);
            if (dot(left, last_wall) < 0) left = project(left, cross(last_wall, hit->normal));
            left += (hit->normal + last_wall) * (clearance * magnitude(left));
            last_wall = hit->normal;
        }
    }

    Path take_stride(Vector3 start, Vector3 motion) {
        start_ = start;
        heading_ = normalized(motion);
        highest_step_.reset();

        const auto hit_count = [&] { return static_cast<std::ptrdiff_t>(hits_.size()); };
        const std::ptrdiff_t before = hit_count();
        const Path low = slide(start, motion);
        if (!low.met_low_wall || rising_ || character_.step_offset <= 0) return low;

        const std::ptrdiff_t between = hit_count();
        const std::optional<Path> high = step_over(motion);
        if (high && dot(high->end - low.end, heading_) > 0.01F * magnitude(motion)) {
            hits_.erase(hits_.begin() + before, hits_.begin() + between);
            return *high;
        }
        hits_.erase(hits_.begin() + between, hits_.end());
        return low;
    }

    /// Ground changes the height of the move and keeps its course; walls do the opposite.
    Path slide(Vector3 start, Vector3 left) {
        Path path{start};
        Vector3 incline = up;
        std::array<Vector3, max_slides> walls;
        std::size_t wall_count = 0;
        for (int i = 0; i < max_slides; ++i) {
            const float closing = -dot(left, incline);
            const float rise = closing > 0 ? (closing + clearance * magnitude(left)) / incline.y : 0;
            const Vector3 motion = left + up * rise;
            const std::optional<CharacterHit> hit = around_.advance(path.end, motion);
            if (!hit) break;
            left *= greater(1 - hit->distance / magnitude(motion), 0);

            if (is_ground(*hit) || (rising_ && hit->normal.y < -least_ceiling)) {
                incline = hit->normal;
                note(*hit, incline.y > 0 ? SideBelow : SideAbove);
                continue;
            }
            note(*hit, SideWall);
            path.met_low_wall |= hit->normal.y > 1e-3F || character_.step_offset >= radius_;
            const Vector3 wall = normalized(level(hit->normal));
            left -= wall * (lesser(dot(left, wall), 0) - clearance * magnitude(left));
            const auto is_entered = [&](Vector3 earlier) { return dot(left, earlier) < 0; };
            if (wall == Vector3{} || dot(left, heading_) <= 0 || magnitude(left) <= character_.min_distance ||
                std::ranges::any_of(std::span(walls).first(wall_count), is_entered))
                break;
            walls[wall_count++] = wall;
        }
        path.climbed = greater(path.end.y - start.y, 0);
        return path;
    }

    /// Where the stride ends if it is taken from a step's height, unless that is on something too high or
    /// steep.
    std::optional<Path> step_over(Vector3 motion) {
        Vector3 center = start_;
        around_.advance(center, up * character_.step_offset);
        center = slide(center, motion).end;
        const std::optional<CharacterHit> landing = around_.advance(center, up * (start_.y - center.y));
        if (!landing) return Path{center};
        if (!is_ground(*landing) && !(is_within_step(landing->point) && levels_off(*landing)))
            return std::nullopt;
        note(*landing, SideBelow);
        return Path{.end = center, .stepped = true};
    }

    /// The round foot meets the edge of a ledge at a gentle angle too, which must not get it up there.
    bool is_ground(const CharacterHit& hit) {
        return hit.normal.y >= least_ground_ && (is_within_step(hit.point) || is_on_slope(hit));
    }

    bool is_within_step(Vector3 point) {
        const float reach = character_.step_offset + 0.002F * radius_ + rounding_at(point);
        const float sole = start_.y - character_.half_segment - radius_;
        if (point.y <= sole + reach) return true;
        if (!highest_step_) {
            // On stairs the foot hangs between two edges, and the one behind is what it steps from.
            Vector3 behind = start_ - heading_ * probe_length();
            const std::optional<CharacterHit> support = around_.advance(behind, up * (-5 * probe_length()));
            highest_step_ = (support ? greater(support->point.y, sole) : sole) + reach;
        }
        return point.y <= *highest_step_;
    }

    /// Whether walkable ground leads up to the point.
    bool is_on_slope(const CharacterHit& hit) const {
        const float length = probe_length();
        const Vector3 origin = hit.point + (normalized(level(hit.normal)) + up) * length;
        const std::optional<ShapeHit> ground = around_.cast_ray(origin, -up, length + length / least_ground_);
        return ground && ground->normal.y >= least_ground_;
    }

    /// Whether a steep contact is the near side of something low, like a stair or a log, and not of a slope.
    bool levels_off(const CharacterHit& hit) const {
        const Vector3 ahead = -normalized(level(hit.normal));
        const float sole = start_.y - character_.half_segment - radius_;
        const float top = greater(hit.point.y, sole + character_.step_offset) + probe_length() / 4;
        const Vector3 origin{hit.point.x, top, hit.point.z};
        for (const float distance : {probe_length(), radius_ / 8, radius_ / 3}) {
            if (around_.cast_ray(origin, ahead, distance)) return false;
            const std::optional<ShapeHit> ground =
                around_.cast_ray(origin + ahead * distance, -up, top - sole);
            if (!ground || ground->normal.y >= least_ground_) return true;
        }
        return false;
    }

    float probe_length() const { return radius_ / 50; }

    const Surroundings& around_;
    const Character& character_;
    std::vector<CharacterHit>& hits_;
    /// With the skin.
    const float radius_;
    /// The least height of a unit normal that it can walk on.
    const float least_ground_;
    bool rising_ = false;

    // Of the stride under way.
    Vector3 start_;
    Vector3 heading_;
    std::optional<float> highest_step_;
};

/// Strides and passes meet the same surface many times.
void drop_repeats(std::vector<CharacterHit>& hits) {
    auto kept = hits.begin();
    for (const CharacterHit& hit : hits) {
        const auto is_same = [&](const CharacterHit& other) {
            return other.owner == hit.owner && other.side == hit.side &&
                   dot(other.normal, hit.normal) > 0.9999F;
        };
        if (std::none_of(hits.begin(), kept, is_same)) *kept++ = hit;
    }
    hits.erase(kept, hits.end());
}

}  // namespace

Vector3 walk(const Backend& backend, const Character& character, Vector3 motion,
             core::FunctionRef<bool(Owner)> is_own, std::vector<CharacterHit>& hits) {
    const ScopedFloatMode float_mode;
    const auto is_foreign = [&](const ShapeDefinition& shape) {
        return shape.owner != character.identity.owner && !is_own(shape.owner);
    };
    const ObstacleFilter filter{character.identity, is_foreign};
    const Surroundings surroundings(backend, character, filter, motion);
    const Vector3 start = character.recovers ? surroundings.recovered(character.center) : character.center;
    hits.clear();
    const Vector3 end = Walker(surroundings, character, hits).move(start, motion);
    drop_repeats(hits);
    return end;
}

}  // namespace sabot::adapter
