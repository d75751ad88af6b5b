#include "bullet/step/continuous.h"

#include <BulletCollision/CollisionShapes/btSphereShape.h>

#include "bullet/graph/edits.h"
#include "tunnelling/guard.h"

namespace sabot::adapter::bullet {
namespace {

/// One dynamic body's view, for tunnelling/guard.h.
struct Scenery {
    const Simulation& simulation;
    const BroadPhase& broad_phase;
    BodyId body;

    void for_own_shapes(const auto& visit) const {
        for_shapes_of_body(simulation, body, [&](ShapeId id) {
            if (!simulation.state.shapes[id].definition.trigger) visit(id);
        });
    }
    const PlacedShape& placed(ShapeId id) const { return simulation.shapes[id].placed; }
    bool blocks(ShapeId obstacle, ShapeId own) const {
        return !simulation.state.shapes[obstacle].definition.trigger &&
               may_collide(simulation, own, obstacle) && !simulation.edited_pairs.give_way(own, obstacle);
    }
};

/// How far a turn by `angle` moves the shape's surface.
float swing_of(const PlacedShape& shape, const Body& body, float angle) {
    return angle * lever_of(shape, shape.position - body.center);
}

bool has_hasty_shape(const Simulation& simulation, BodyId id, const Velocity& velocity, float delta_time) {
    const float distance = magnitude(velocity.linear) * delta_time;
    const float angle = magnitude(velocity.angular) * delta_time;
    bool found = false;
    for_shapes_of_body(simulation, id, [&](ShapeId shape) {
        const PlacedShape& placed = simulation.shapes[shape].placed;
        found |=
            is_hasty(distance + swing_of(placed, simulation.state.bodies[id], angle), inner_radius(placed));
    });
    return found;
}

/// The least gap of the body's contacts with another, as a share of its own shape's inner radius.
float deepest_contact(const Simulation& simulation, BodyId id, BodyId other) {
    float deepest = core::infinity;
    for_shapes_of_body(simulation, id, [&](ShapeId shape) {
        for_pairs_of_shape(simulation, shape, [&](PairId pair_id) {
            const Pair& pair = simulation.state.pairs[pair_id];
            if (pair.contacts.empty() || std::ranges::count(simulation.state.bodies_of(pair), other) == 0)
                return;
            const float inner = core::greater(inner_radius(simulation.shapes[shape].placed), 1e-9F);
            for (const Contact& contact : pair.contacts) {
                for (const LoadedPoint& point : std::span(contact.points).first(contact.count))
                    deepest = core::lesser(deepest, point.separation / inner);
            }
        });
    });
    return deepest;
}

/// Bullet's triangles have two sides, and ours one.
class FirstFrontHit final : public btCollisionWorld::ConvexResultCallback {
public:
    FirstFrontHit(const ShapeObject& target, Vector3 shift) : target_(target), shift_(shift) {}

    btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool /*in_world*/) override {
        if (const btCollisionWorld::LocalShapeInfo* part = hit.m_localShapeInfo) {
            const PlacedShape& mesh = target_.placed;
            const auto [a, b, c] =
                mesh.mesh->corners(target_.shape->triangle(part->m_shapePart, part->m_triangleIndex));
            const Vector3 normal = cross(scale(b - a, mesh.extents), scale(c - a, mesh.extents));
            if ((dot(mesh.rotation * normal, shift_) >= 0) != is_mirrored(mesh.extents))
                return m_closestHitFraction;
        }
        return m_closestHitFraction = core::lesser(m_closestHitFraction, hit.m_hitFraction);
    }

private:
    const ShapeObject& target_;
    Vector3 shift_;
};

/// The share of `shift` after which the shape has sunk `slop` into the target, or one.
float sweep(const btConvexShape& shape, btTransform from, Vector3 shift, const ShapeObject& target,
            float slop) {
    btTransform obstacle = target.transform();
    obstacle.getOrigin() -= from.getOrigin();
    from.getOrigin().setZero();
    const btTransform to(from.getBasis(), to_bullet(shift));
    FirstFrontHit hit(target, shift);
    btCollisionWorld::objectQuerySingle(&shape, from, to, target.object(), target.shape->get(), obstacle, hit,
                                        slop);
    return hit.m_closestHitFraction;
}

/// What a body slides on, or is already stopped by, must not hold it back.
float slop_of(const PlacedShape& shape) { return core::lesser(0.1F * inner_radius(shape), 0.005F); }

float share_before_hit(const ShapeObject& shape, Vector3 shift, const ShapeObject& target) {
    const float slop = slop_of(shape.placed);
    const float share =
        sweep(static_cast<btConvexShape&>(*shape.shape->get()), shape.transform(), shift, target, slop);
    if (share > 0 && share < 1) return share;
    // A contact at one corner may set a body spinning, and let its middle go on through.
    const core::Pose middle{inner_center(shape.placed), {}};
    return sweep(btSphereShape(inner_radius(shape.placed) / 2), to_bullet(middle), shift, target, 0);
}

/// A continuous link is speculative. It is taken to stand still until it is struck.
bool is_swept_against(const Body& body, const Body& other, bool is_link) {
    if (other.parameters.kinematic) return true;
    const Detection mine = body.parameters.detection;
    const Detection theirs = other.parameters.detection;
    if (is_link) return mine == Detection::ContinuousDynamic && theirs == Detection::Speculative;
    const auto is_swept = [](Detection mode) {
        return mode == Detection::Continuous || mode == Detection::ContinuousDynamic;
    };
    return is_swept(theirs) &&
           (mine == Detection::ContinuousDynamic || theirs == Detection::ContinuousDynamic);
}

Bounds swept(const Bounds& bounds, Vector3 shift) {
    return {bounds.min + core::lesser(shift, {}), bounds.max + core::greater(shift, {})};
}

void shorten(Motion& motion, float share) {
    motion.mean_velocity = {motion.mean_velocity.linear * share, motion.mean_velocity.angular * share};
}

}  // namespace

void look_ahead(Simulation& simulation, BodyId id, float delta_time) {
    /// A body that moves farther than this in a substep has left any world.
    constexpr float longest_reach = 1e6F;

    const Body& body = simulation.state.bodies[id];
    const Velocity velocity = predict_flight(simulation, id, delta_time).end;
    const Vector3 shift = velocity.linear * delta_time;
    if (!(magnitude(shift) < longest_reach)) return;
    const bool is_discrete = body.parameters.detection == Detection::Discrete;
    // A link's motion cannot be cut short alone, so one that is about to pass through something speculates.
    if (is_discrete &&
        !(simulation.state.is_dynamic(id) && has_hasty_shape(simulation, id, velocity, delta_time) &&
          first_stop(Scenery{simulation, *simulation.broad_phase, id},
                     {body.center, shift, velocity.angular * delta_time}, /*may_sink=*/true)))
        return;
    const bool speculates = is_discrete || body.parameters.detection == Detection::Speculative;
    // No turn takes a point farther than twice its lever.
    const float angle = speculates ? core::lesser(magnitude(velocity.angular) * delta_time, 2) : 0;
    for_shapes_of_body(simulation, id, [&](ShapeId shape) {
        if (simulation.state.shapes[shape].definition.trigger) return;
        ShapeObject& object = simulation.shapes[shape];
        const float swing = swing_of(object.placed, body, angle);
        object.bounds = swept(core::padded(object.bounds, swing), shift);
        object.reach = speculates ? magnitude(shift) + swing : 0;
        if (renew_bounds(simulation, shape)) simulation.announce_bounds(shape);
    });
}

void guard(Simulation& simulation, BodyId id, float delta_time) {
    BodyObject& object = *simulation.bodies[id];
    if (object.is_link() || !(has_hasty_shape(simulation, id, object.motion.mean_velocity, delta_time) ||
                              is_sunk(deepest_contact(simulation, id, static_body), 1)))
        return;
    keep_from_tunnelling(Scenery{simulation, *simulation.broad_phase, id}, simulation.state.bodies[id],
                         /*may_sink=*/!object.joints.empty(), simulation.state.settings.gravity, delta_time,
                         object.motion);
}

void clamp_motion(Simulation& simulation, BodyId id, float delta_time) {
    const State& state = simulation.state;
    const auto shift_of = [&](BodyId body) {
        return state.bodies[body].awake && !simulation.bodies[body]->is_link()
                   ? simulation.bodies[body]->motion.mean_velocity.linear * delta_time
                   : Vector3{};
    };
    const Vector3 shift = shift_of(id);
    if (!std::isfinite(sqr_magnitude(shift))) return;

    std::pair<float, BodyId> first{1.F, static_body};
    for_shapes_of_body(simulation, id, [&](ShapeId moving) {
        const ShapeObject& shape = simulation.shapes[moving];
        if (state.shapes[moving].definition.trigger || shape.placed.type == ShapeType::Mesh) return;
        // A straight path would lead a body that topples or rolls into what it turns on.
        const float angle = magnitude(simulation.bodies[id]->motion.mean_velocity.angular) * delta_time;
        const bool pivots = simulation.bodies[id]->bond_count > 0 &&
                            swing_of(shape.placed, state.bodies[id], angle) > slop_of(shape.placed) / 2;
        const Bounds path = swept(bounds_of(shape.placed), shift);
        simulation.broad_phase->query(path, [&](ShapeId other) {
            const Shape& record = state.shapes[other];
            const BodyId body = record.definition.body;
            const Vector3 relative = shift - shift_of(body);
            if (record.definition.trigger || !is_hasty(magnitude(relative), inner_radius(shape.placed)) ||
                !core::overlap(path, record.roomy_bounds) ||
                !is_swept_against(state.bodies[id], state.bodies[body], simulation.bodies[body]->is_link()) ||
                !may_collide(simulation, moving, other) || simulation.edited_pairs.give_way(moving, other))
                return;
            if (pivots && (body == static_body || deepest_contact(simulation, id, body) < core::infinity))
                return;
            first = std::min(first, {share_before_hit(shape, relative, simulation.shapes[other]), body});
        });
    });

    const auto [share, obstacle] = first;
    if (share == 1) return;
    Motion& motion = simulation.bodies[id]->motion;
    shorten(motion, share);
    if (state.is_dynamic(obstacle) && !simulation.bodies[obstacle]->is_link()) {
        shorten(simulation.bodies[obstacle]->motion, share);
    } else {
        // A kinematic body does not wait, so it carries this one for the rest of the time.
        motion.mean_velocity.linear += shift_of(obstacle) * ((1 - share) / delta_time);
    }
}

}  // namespace sabot::adapter::bullet
