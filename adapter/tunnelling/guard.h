#pragma once

#include <tuple>

#include "broadphase/broad_phase.h"
#include "dynamics/flight.h"
#include "narrowphase/collide.h"
#include "tunnelling/passage.h"

// Keeps bodies from passing through static shapes, whatever their detection. A move that would is cut short
// at the surface, with the velocity kept, and the next step's contacts make the impact.
//
// It takes a centre that crosses a surface to lose a body. So only two kinds of body need a look: those that
// are hasty, and those that are sunk.

namespace sabot::adapter {

/// Whether a shape's surface moves too far in one step, for its inner radius, to be left to contacts.
constexpr bool is_hasty(float travel, float inner_radius) { return travel > inner_radius / 2; }
/// The same for the gap at a contact, which may go untested over `unseen_sinking` times the inner radius.
constexpr bool is_sunk(float separation, float inner_radius) { return separation < -inner_radius / 4; }
constexpr float unseen_sinking = 0.125F;

/// A `Scenery` is one dynamic body's view of a back end. It has the `broad_phase`, calls a visitor
/// `for_own_shapes` that are solid, gives where a shape is `placed`, and says whether one `blocks` another.
template <class Scenery>
std::optional<Stop> first_stop(const Scenery& scenery, const Move& move, bool may_sink) {
    const auto rank = [](const Stop& stop) {
        return std::tuple(stop.share, stop.normal.x, stop.normal.y, stop.normal.z);
    };
    std::optional<Stop> first;
    scenery.for_own_shapes([&](ShapeId own) {
        const PlacedShape& shape = scenery.placed(own);
        if (shape.type == ShapeType::Mesh) return;
        // Most hasty shapes are near nothing, and a sphere around them finds that out.
        const float reach = bounding_radius(shape) + distance(shape.position, move.pivot);
        const Bounds start = core::bounds_around(move.pivot, core::splat(reach));
        const Bounds path{start.min + core::lesser(move.shift, {}),
                          start.max + core::greater(move.shift, {})};
        std::optional<Passage> passage;
        scenery.broad_phase.query_static(path, [&](ShapeId other) {
            const PlacedShape& obstacle = scenery.placed(other);
            if (obstacle.body != static_body) return;
            const Bounds bounds = bounds_of(obstacle);
            if (!core::overlap(path, bounds)) return;
            if (!passage) passage.emplace(shape, move, may_sink);
            if (!core::overlap(passage->bounds(), bounds) || !scenery.blocks(other, own)) return;
            const std::optional<Stop> stop = passage->stop_before(obstacle);
            if (stop && (!first || rank(*stop) < rank(*first))) first = stop;
        });
    });
    return first;
}

/// Cuts short a dynamic body's motion. A body on joints had better sink into thick things than be held back
/// from its fellows, so it `may_sink`.
template <class Scenery, class Body>
void keep_from_tunnelling(const Scenery& scenery, const Body& body, bool may_sink, Vector3 gravity,
                          float delta_time, Motion& motion) {
    constexpr int max_slides = 3;
    /// A body that moves farther than this in a step has left any world.
    constexpr float longest_move = 1e9F;

    Velocity& mean = motion.mean_velocity;
    const Vector3 wanted = mean.linear;
    if (!(magnitude(wanted) * delta_time < longest_move && magnitude(mean.angular) < longest_move)) return;
    for (int slide = 0;; ++slide) {
        const std::optional<Stop> stop =
            first_stop(scenery, {body.center, mean.linear * delta_time, mean.angular * delta_time}, may_sink);
        if (!stop) break;
        const float closing = -dot(mean.linear, stop->normal);
        if (closing <= 0 || slide == max_slides) {
            mean = {mean.linear * stop->share, mean.angular * stop->share};
            break;
        }
        mean.linear += without_axes(stop->normal * (1.01F * closing * (1 - stop->share)),
                                    body.parameters.frozen_position);
    }

    // It has not fallen as far as its speed says, and would bounce higher than it came from.
    if (mean.linear == wanted || !body.parameters.use_gravity) return;
    gravity = body.parameters.gravity.value_or(gravity);
    const float unearned = 2 * dot(wanted - mean.linear, gravity) * delta_time;
    const float falling = dot(motion.velocity.linear, normalized(gravity));
    if (!(unearned > 0 && falling > 0)) return;
    const float earned = std::sqrt(core::greater(falling * falling - unearned, 0));
    motion.velocity.linear -=
        without_axes(normalized(gravity) * (falling - earned), body.parameters.frozen_position);
}

}  // namespace sabot::adapter
