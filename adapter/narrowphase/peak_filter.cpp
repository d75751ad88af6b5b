#include "narrowphase/peak_filter.h"

#include <bit>

#include "lanes/quad.h"

namespace sabot::adapter {

using namespace core;

namespace {

/// Of 30 degrees. Under a side that rises so steeply, a gentle triangle's part beside the face comes no
/// nearer than its part under it.
constexpr float sin_steep_side = 0.5F;
/// The rim also bears a body that is about to land flat. So a spot there must be this steeply below another.
constexpr float rim_slope = 0.02F;

}  // namespace

Vector3 PeakFilter::gaps_of(const Triangle& triangle) const {
    const auto& [a, b, c] = triangle.corners;
    return Vector3{dot(a, face_.normal), dot(b, face_.normal), dot(c, face_.normal)} - splat(face_.offset);
}

void PeakFilter::raise_walls() {
    has_walls_ = true;
    known_sides_ = 0;
    steep_sides_ = 0;
    walls_.clear();
    Feature face;
    convex_.feature(face_.normal, face);
    const int count = face.corners.size();
    if (count < 3 || dot(face.normal, face_.normal) < 0.9999F) return;
    for (int i = 0; i < (count + 3) / 4 * 4; ++i) {
        // Nothing is outside a spare wall.
        Plane plane{{}, 1};
        if (i < count) {
            const Vector3 to = face.corners[i];
            plane.normal = cross(to - face.corners[i > 0 ? i - 1 : count - 1], face.normal);
            plane.offset = dot(plane.normal, to);
        }
        auto& [x, y, z, offset] = (i % 4 == 0 ? walls_.grow() : walls_[i / 4]).rows;
        x[i % 4] = plane.normal.x;
        y[i % 4] = plane.normal.y;
        z[i % 4] = plane.normal.z;
        offset[i % 4] = plane.offset;
    }
}

unsigned PeakFilter::walls_passed(Vector3 point) const {
    using namespace quads;
    unsigned passed = walls_.empty() ? 1 : 0;
    for (int i = 0; i < walls_.size(); ++i) {
        const auto& rows = walls_[i].rows;
        passed |= bits_of(dot(load(rows), all(point)) >= hn::Load(tag, rows[3].data())) << 4 * i;
    }
    return passed;
}

Plane PeakFilter::wall(int index) const {
    const auto& [x, y, z, offset] = walls_[index / 4].rows;
    return {{x[index % 4], y[index % 4], z[index % 4]}, offset[index % 4]};
}

bool PeakFilter::has_steep_side(int index) {
    if (convex_.is_box()) return true;
    if ((known_sides_ >> index & 1) == 0) {
        known_sides_ |= 1U << index;
        const auto [outward, offset] = wall(index);
        const float lean = sin_steep_side / std::sqrt(1 - square(sin_steep_side)) / magnitude(outward);
        const Vector3 slanted = face_.normal + outward * lean;
        if (dot(convex_.support(slanted), slanted) < face_.offset + offset * lean + 1e-4F * convex_.size())
            steep_sides_ |= 1U << index;
    }
    return (steep_sides_ >> index & 1) != 0;
}

std::size_t PeakFilter::slot_of(Vector3 corner) {
    const auto bits = [](float value) { return std::uint64_t{std::bit_cast<std::uint32_t>(value)}; };
    const std::uint64_t mixed =
        (bits(corner.x) << 32 ^ bits(corner.y) << 16 ^ bits(corner.z)) * 0x9E3779B97F4A7C15;
    return mixed >> (64 - std::countr_zero(slot_count));
}

bool PeakFilter::note_if_topped(const Spot& spot, const Spot& top, float least_slope) {
    const float squared_drop = square(spot.gap - top.gap);
    const float squared_distance = sqr_magnitude(spot.position - top.position);
    if (squared_drop <= square(least_slope) * squared_distance) return false;
    const std::size_t slot = slot_of(spot.position);
    const std::array corner{spot.position.x, spot.position.y, spot.position.z};
    if (is_steeply_topped_[slot] && topped_[slot] == corner) return true;
    is_taken_[slot] = true;
    is_steeply_topped_[slot] = squared_drop > square(rim_slope) * squared_distance;
    topped_[slot] = corner;
    return true;
}

bool PeakFilter::is_topped(const Held& held) const {
    const Vector3 top = held.part.spots[0].position;
    const std::size_t slot = slot_of(top);
    return (held.is_at_rim ? is_steeply_topped_ : is_taken_)[slot] &&
           topped_[slot] == std::array{top.x, top.y, top.z};
}

Plane PeakFilter::face_for(const Triangle& triangle, Vector3 area) const {
    const auto& [a, b, c] = triangle.corners;
    if (!convex_.is_box()) return convex_.side_toward((a + b + c) * (1.F / 3));
    // The search has left out what is clear of a box's sides.
    const Vector3 normal = convex_.face_normal(-area, nullptr);
    return {normal, dot(convex_.support(normal), normal)};
}

PeakFilter::Verdict PeakFilter::judge(const Triangle& triangle, float& clearance) {
    const auto& [a, b, c] = triangle.corners;
    for (bool may_change_face = true;; may_change_face = false) {
        const Vector3 gaps = gaps_of(triangle);
        if (smallest(gaps) > near_) {
            clearance = lesser(clearance, smallest(gaps));
            return Verdict::Clear;
        }
        if (!has_walls_ && !may_change_face) raise_walls();
        const std::array passed{walls_passed(a), walls_passed(b), walls_passed(c)};
        const unsigned crossed = passed[0] | passed[1] | passed[2];
        const Vector3 area = cross(b - a, c - a);
        const float facing = -dot(area, face_.normal);
        const bool is_gentle = facing > 0 && square(facing) > square(cos_gentle_ground) * sqr_magnitude(area);
        const bool straddles_gently = is_gentle && (passed[0] & passed[1] & passed[2]) == 0;
        if (may_change_face && passed[0] != 0 &&
            !(convex_.is_box() && has_walls_ ? is_gentle : straddles_gently)) {
            const Plane nearest = face_for(triangle, area);
            if (nearest.normal != face_.normal) {
                face_ = nearest;
                has_walls_ = false;
                walls_.clear();
            }
            if (!has_walls_) continue;
        }

        clearance = lesser(clearance, greater(smallest(gaps), 0));
        if (facing <= 0 || smallest(gaps) < -0.5F * convex_.inner_size()) return Verdict::Unknown;
        if (crossed == 0) return judge_under_face(triangle, gaps);
        const int wall_index = std::countr_zero(crossed);
        if (!straddles_gently || !std::has_single_bit(crossed) || !has_steep_side(wall_index))
            return Verdict::Unknown;
        return judge_at_rim(triangle, gaps, wall_index, passed);
    }
}

PeakFilter::Verdict PeakFilter::judge_under_face(const Triangle& triangle, Vector3 gaps) {
    const auto spot = [&](int i) { return Spot{triangle.corners[i % 3], gaps[i % 3]}; };
    const int highest = largest_axis(-gaps);
    const Spot top = spot(highest);
    const bool slopes_ahead = note_if_topped(spot(highest + 1), top, level_slope);
    const bool slopes_behind = note_if_topped(spot(highest + 2), top, level_slope);
    if (slopes_ahead || slopes_behind) {
        held_.add({triangle, {{top, spot(highest + 1), spot(highest + 2), top}, face_.normal, {}}});
        return Verdict::Held;
    }
    if (top.gap < level_gap_) {
        level_gap_ = top.gap;
        highest_level_ = triangle;
    }
    return Verdict::Level;
}

PeakFilter::Verdict PeakFilter::judge_at_rim(const Triangle& triangle, Vector3 gaps, int wall_index,
                                             const std::array<unsigned, 3>& passed) {
    const Plane cut = wall(wall_index);
    const auto spot = [&](int i) { return Spot{triangle.corners[i], gaps[i]}; };
    // Always from the inside, so that the triangle across the edge gets the same bits.
    const auto crossing = [&](const Spot& inside, const Spot& outside) {
        const float from = dot(inside.position, cut.normal) - cut.offset;
        const float share = from / (from - (dot(outside.position, cut.normal) - cut.offset));
        return Spot{inside.position + (outside.position - inside.position) * share,
                    inside.gap + (outside.gap - inside.gap) * share};
    };
    // One corner is alone on its side of the wall.
    const int alone = passed[1] == passed[2] ? 0 : passed[0] == passed[2] ? 1 : 2;
    const Spot lone = spot(alone);
    const Spot next = spot((alone + 1) % 3);
    const Spot last = spot((alone + 2) % 3);
    std::array part = passed[alone] == 0 ? std::array{crossing(lone, next), crossing(lone, last), lone, lone}
                                         : std::array{crossing(next, lone), crossing(last, lone), next, last};

    const auto highest = std::ranges::min_element(part, {}, &Spot::gap) - part.begin();
    std::swap(part[0], part[highest]);
    if (part[0].gap * cos_gentle_ground > near_) return Verdict::Clear;
    for (const Spot& other : std::span(part).subspan(1)) note_if_topped(other, part[0], rim_slope);
    const Vector3 edge = (highest == 0 ? next : last).position - lone.position;
    const Vector3 across = highest < 2 ? cross(edge, cross(face_.normal, cut.normal)) : Vector3{};
    held_.add({triangle, {part, face_.normal, across}, true});
    return Verdict::Held;
}

}  // namespace sabot::adapter
