#include "narrowphase/outskirts.h"

namespace sabot::adapter {

using namespace core;

bool spread_to_outskirts(const Convex& shape, Vector3 down, GroundClip clip, PointList& points) {
    const ContactPoint deepest = std::ranges::min(points, {}, &ContactPoint::separation);
    if (deepest.separation > -shape.inner_size() / 4) return false;

    const auto sideways_to = [&](Vector3 point) { return cross(down, point - deepest.position); };
    const ContactPoint far_end = std::ranges::max(
        points, {}, [&](const ContactPoint& point) { return sqr_magnitude(sideways_to(point.position)); });
    const bool is_long = magnitude(sideways_to(far_end.position)) > 0.2F * shape.size();
    const Vector3 side = sideways_to(is_long ? far_end.position : shape.center());
    const Vector3 across = magnitude(side) > 1e-3F * shape.size() ? normalized(side) : perpendicular(down);

    PointList diamond;
    const auto reach_out = [&](Vector3 outward) {
        Feature tip;
        tip.corners.add(shape.support(down + outward));
        clip(tip, diamond);
    };
    reach_out(across);
    reach_out(-across);
    is_long ? diamond.add(far_end) : reach_out(cross(across, down));

    // Among more points, the widest four would be kept, and those may all hang in the air.
    if (diamond.size() == 3) {
        points.clear();
        points.add(deepest);
    }
    for (const ContactPoint& point : diamond) {
        const auto is_known = [&](const ContactPoint& known) { return known.position == point.position; };
        if (std::ranges::none_of(points, is_known)) points.add(point);
    }
    return true;
}

}  // namespace sabot::adapter
