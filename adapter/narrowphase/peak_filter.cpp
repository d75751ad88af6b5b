#include "narrowphase/peak_filter.h"

#include <bit>

#include "lanes/quad.h"

namespace sabot::adapter {

using namespace core;

Vector3 PeakFilter::gaps_of(const Triangle& triangle) const {
    const auto& [a, b, c] = triangle.corners;
    return Vector3{dot(a, face_.normal), dot(b, face_.normal), dot(c, face_.normal)} - splat(face_.offset);
}

void PeakFilter::raise_walls() {
    has_walls_ = true;
    walls_.clear();
    Feature face;
    convex_.feature(face_.normal, face);
    const int count = face.corners.size();
    if (count < 3 || dot(face.normal, face_.normal) < 0.9999F) return;
    for (int i = 0; i < (count + 3) / 4 * 4; ++i) {
        const int side = std::min(i, count - 1);
        const Vector3 to = face.corners[side];
        const Vector3 outward = cross(to - face.corners[side > 0 ? side - 1 : count - 1], face.normal);
        auto& [x, y, z, offset] = (i % 4 == 0 ? walls_.grow() : walls_[i / 4]).rows;
        x[i % 4] = outward.x;
        y[i % 4] = outward.y;
        z[i % 4] = outward.z;
        offset[i % 4] = dot(outward, to);
    }
}

bool PeakFilter::is_under_face(Vector3 point) const {
    using namespace quads;
    unsigned outside = walls_.empty() ? 1 : 0;
    for (const FourWalls& walls : walls_) {
        outside |= bits_of(dot(load(walls.rows), all(point)) >= hn::Load(tag, walls.rows[3].data()));
    }
    return outside == 0;
}

std::size_t PeakFilter::slot_of(Vector3 corner) {
    const auto bits = [](float value) { return std::uint64_t{std::bit_cast<std::uint32_t>(value)}; };
    const std::uint64_t mixed =
        (bits(corner.x) << 32 ^ bits(corner.y) << 16 ^ bits(corner.z)) * 0x9E3779B97F4A7C15;
    return mixed >> (64 - std::countr_zero(slot_count));
}

bool PeakFilter::is_topped(Vector3 corner) const {
    const std::size_t slot = slot_of(corner);
    return is_taken_[slot] && topped_[slot] == std::array{corner.x, corner.y, corner.z};
}

PeakFilter::Verdict PeakFilter::judge(const Triangle& triangle, float& clearance) {
    const std::array<Vector3, 3>& corners = triangle.corners;
    Vector3 gaps = gaps_of(triangle);
    if (smallest(gaps) <= near_ && !is_under_face(corners[0])) {
        if (const Plane nearest = convex_.side_toward(corners[0]); nearest.normal != face_.normal) {
            face_ = nearest;
            has_walls_ = false;
            walls_.clear();
            gaps = gaps_of(triangle);
        }
    }
    const float gap = smallest(gaps);
    clearance = lesser(clearance, greater(gap, 0));
    if (gap > near_) return Verdict::Clear;

    if (!has_walls_) raise_walls();
    const bool is_facing = dot(cross(corners[1] - corners[0], corners[2] - corners[0]), face_.normal) < 0;
    if (!is_facing || gap < -0.5F * convex_.inner_size() ||
        !std::ranges::all_of(corners, [this](Vector3 corner) { return is_under_face(corner); }))
        return Verdict::Unknown;

    const int top = largest_axis(-gaps);
    bool is_level = true;
    for (const int other : {(top + 1) % 3, (top + 2) % 3}) {
        const Vector3 corner = corners[other];
        if (square(gaps[other] - gap) <= square(level_slope) * sqr_magnitude(corner - corners[top])) continue;
        is_level = false;
        const std::size_t slot = slot_of(corner);
        is_taken_[slot] = true;
        topped_[slot] = {corner.x, corner.y, corner.z};
    }
    if (!is_level) {
        held_.add({triangle, top});
        return Verdict::Held;
    }
    if (gap < level_gap_) {
        level_gap_ = gap;
        highest_level_ = triangle;
    }
    return Verdict::Level;
}

}  // namespace sabot::adapter
