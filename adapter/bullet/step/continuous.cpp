#include "bullet/step/continuous.h"

#include <BulletCollision/CollisionShapes/btSphereShape.h>

#include "bullet/graph/edits.h"
#include "shapes/hull.h"

namespace sabot::adapter::bullet {
namespace {

/// A sphere inside a shape, in its frame.
struct Core {
    Vector3 center;
    float radius = 0;
};

Core core_of(const PlacedShape& shape) {
    if (shape.type == ShapeType::Cone)
        return {{0, -shape.extents.y / 2, 0}, core::smallest(shape.extents) / 2};
    if (shape.type != ShapeType::Hull) return {{}, core::smallest(shape.extents) + shape.radius};
    Core inner{shape.hull->solid().centroid, core::infinity};
    for (const Hull::Face& face : shape.hull->faces())
        inner.radius = core::lesser(inner.radius, face.offset - dot(face.normal, inner.center));
    return inner;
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

float share_before_hit(const ShapeObject& shape, const Core& inner, Vector3 shift,
                       const ShapeObject& target) {
    // What a body slides on, or is already stopped by, must not hold it back.
    const float slop = core::lesser(0.1F * inner.radius, 0.005F);
    const float share =
        sweep(static_cast<btConvexShape&>(*shape.shape->get()), shape.transform(), shift, target, slop);
    if (share > 0 && share < 1) return share;
    // A contact at one corner may set a body spinning, and let its middle go on through.
    const core::Pose middle{shape.placed.position + shape.placed.rotation * inner.center, {}};
    return sweep(btSphereShape(inner.radius / 2), to_bullet(middle), shift, target, 0);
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
    const bool speculates = body.parameters.detection == Detection::Speculative;
    // No turn takes a point farther than twice its lever.
    const float angle = speculates ? core::lesser(magnitude(velocity.angular) * delta_time, 2) : 0;
    for_shapes_of_body(simulation, id, [&](ShapeId shape) {
        if (simulation.state.shapes[shape].definition.trigger) return;
        ShapeObject& object = simulation.shapes[shape];
        const float lever = magnitude(object.placed.position - body.center) +
                            (object.placed.type == ShapeType::Sphere ? 0 : bounding_radius(object.placed));
        object.bounds = swept(core::padded(object.bounds, angle * lever), shift);
        object.reach = speculates ? magnitude(shift) + angle * lever : 0;
        if (renew_bounds(simulation, shape))
            simulation.broad_phase->move(shape, simulation.state.shapes[shape].roomy_bounds);
    });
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
        const Core inner = core_of(shape.placed);
        const Bounds path = swept(bounds_of(shape.placed), shift);
        simulation.broad_phase->query(path, [&](ShapeId other) {
            const Shape& record = state.shapes[other];
            const BodyId body = record.definition.body;
            const Vector3 relative = shift - shift_of(body);
            if (record.definition.trigger || !(magnitude(relative) > inner.radius / 2) ||
                !core::overlap(path, record.roomy_bounds) ||
                !is_swept_against(state.bodies[id], state.bodies[body], simulation.bodies[body]->is_link()) ||
                !may_collide(simulation, moving, other))
                return;
            first =
                std::min(first, {share_before_hit(shape, inner, relative, simulation.shapes[other]), body});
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
