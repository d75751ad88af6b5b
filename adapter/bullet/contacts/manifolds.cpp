#include "bullet/contacts/manifolds.h"

#include "bullet/state/point_drive.h"
#include "core/rotation_vector.h"
#include "dynamics/surfaces.h"

namespace sabot::adapter::bullet {
namespace {

/// In m/s. Under it, surfaces are taken to stick.
constexpr float sticking_speed = 0.01F;
/// The share of friction that starts the next substep. With all of it, a tall stack never stops swaying.
constexpr float friction_memory = 0.95F;

/// Friction has two axes with a limit each, so the first must be the way that it has to act.
btVector3 first_friction_axis(Vector3 normal, Vector3 velocity) {
    const Vector3 slip = velocity - normal * dot(velocity, normal);
    if (sqr_magnitude(slip) > 1e-20F) {
        const Vector3 axis = normalized(slip);
        if (std::abs(dot(axis, normal)) < 1e-3F) return to_bullet(axis);
    }
    btVector3 axis(0, 0, 0);
    btVector3 other;
    btPlaneSpace1(to_bullet(normal), axis, other);
    return axis;
}

/// What a rider's velocity must add to that of a turning platform under it, to stay on the arc that it
/// would leave along the tangent.
Vector3 bend_of_arc(Vector3 spin, Vector3 arm, float delta_time) {
    const Vector3 turn = spin * delta_time;
    return (core::rotation_by(turn) * arm - arm - cross(turn, arm)) / delta_time;
}

/// How far one substep pushes a pair's shapes out of each other.
class Recovery {
public:
    Recovery(const Simulation& simulation, const Pair& pair, float delta_time) {
        for (const ShapeId id : pair.shapes) {
            const ShapeObject& shape = simulation.shapes[id];
            if (!simulation.state.is_dynamic(shape.placed.body)) continue;
            const BodyParameters& parameters = simulation.state.bodies[shape.placed.body].parameters;
            slop_ = core::lesser(slop_, 1e-3F * core::smallest(shape.bounds.size()));
            farthest_ = core::lesser(farthest_, parameters.max_depenetration_velocity * delta_time);
        }
    }

    /// Unity undoes four fifths of an overlap. Bullet's iterations overshoot in a stack, so a shallow one
    /// gets half of that, and the last of it is left.
    float push_for(float overlap) const {
        const float shallow = core::greater(overlap - slop_, 0);
        const float deep = core::greater(overlap - 10 * slop_, 0);
        return core::lesser(0.4F * (shallow + deep), farthest_);
    }

private:
    float slop_ = 6e-4F;
    float farthest_ = core::infinity;
};

void apply_drive(const ContactDrive& drive, int index, float delta_time, btManifoldPoint& point) {
    const bool has_speed = drive.parting_speeds[index] != ContactDrive::no_speed;
    const float max_impulse = drive.max_forces[index] * delta_time;
    if (has_speed) point.m_distance1 = 0;
    point.m_appliedImpulse = core::lesser(point.m_appliedImpulse, max_impulse);
    PointDrive{has_speed ? drive.parting_speeds[index] : 0, max_impulse}.write_to(point);
}

}  // namespace

void fill_manifolds(Simulation& simulation, PairId id, float delta_time) {
    const State& state = simulation.state;
    const Pair& pair = state.pairs[id];
    const auto [a, b] = state.bodies_of(pair);
    const std::vector<EditedPatch>& edited = simulation.pairs[id].edited_patches;
    const Surface materials = combined(state.shapes[pair.shapes[0]].definition.surface,
                                       state.shapes[pair.shapes[1]].definition.surface);
    const Recovery recovery(simulation, pair, delta_time);
    const float warmth = state.impulse_duration > 0 ? delta_time / state.impulse_duration : 0;

    const Vector3 origin = simulation.shapes[pair.shapes[0]].placed.position;
    const Vector3 arm_a = origin - state.bodies[a].center;
    const Vector3 arm_b = origin - state.bodies[b].center;
    const FreeFlight& flight_a = simulation.bodies[a]->flight;
    const FreeFlight flight_b = state.bodies[b].awake ? simulation.bodies[b]->flight : FreeFlight{};
    const bool is_on_platform = state.bodies[b].awake && !state.is_dynamic(b);
    const btVector3 bend =
        to_bullet(is_on_platform ? bend_of_arc(flight_b.end.angular, arm_b - arm_a, delta_time) : Vector3{});

    for (std::size_t index = 0; index < pair.contacts.size(); ++index) {
        const Contact& contact = pair.contacts[index];
        const Vector3 normal = contact.normal;
        const Surface& surface = edited.empty() ? materials : edited[index].surface;
        const ContactDrive* drive = edited.empty() ? nullptr : &edited[index].drive;
        const btVector3 slide = drive ? bend + to_bullet(drive->slide) : bend;
        btPersistentManifold& manifold = *simulation.pairs[id].manifolds[index];
        manifold.setNumContacts(contact.count);
        for (int i = 0; i < contact.count; ++i) {
            const LoadedPoint& from = contact.points[i];
            const auto relative = [&](const Velocity& first, const Velocity& second) {
                const Vector3 velocity =
                    motion_at(first, arm_a + from.position) - motion_at(second, arm_b + from.position);
                return drive ? velocity - drive->slide : velocity;
            };
            const Vector3 start = relative(flight_a.start, flight_b.start);
            const Vector3 end = relative(flight_a.end, flight_b.end);
            const float approach = dot(start, normal);
            const Vector3 slip = start - normal * approach;
            const bool slips = sqr_magnitude(slip) > core::square(sticking_speed);

            btManifoldPoint& point = manifold.getContactPoint(i) = btManifoldPoint();
            point.m_normalWorldOnB = to_bullet(-normal);
            point.m_positionWorldOnA = point.m_positionWorldOnB = to_bullet(origin + from.position);
            point.m_distance1 = from.separation > 0 ? from.separation : -recovery.push_for(-from.separation);
            point.m_combinedFriction = (slips ? surface.dynamic_friction : surface.static_friction) *
                                       friction_scale(state.settings, contact.count);
            point.m_combinedRestitution = point.m_combinedSpinningFriction = 0;
            point.m_combinedRollingFriction = surface.rolling_friction;

            if (surface.bounciness > 0 && approach > state.settings.bounce_threshold) {
                // Bullet would bounce with this step's gravity added and the gap taken off.
                const float speed = dot(end, normal);
                if (speed * delta_time > core::greater(from.separation, 0)) {
                    point.m_combinedRestitution = surface.bounciness * approach / speed;
                    point.m_distance1 = core::lesser(point.m_distance1, 0);
                }
            }

            point.m_contactPointFlags = BT_CONTACT_FLAG_LATERAL_FRICTION_INITIALIZED;
            point.m_lateralFrictionDir1 = first_friction_axis(normal, slips ? start : end);
            point.m_lateralFrictionDir2 = point.m_lateralFrictionDir1.cross(point.m_normalWorldOnB);
            point.m_contactMotion1 = slide.dot(point.m_lateralFrictionDir1);
            point.m_contactMotion2 = slide.dot(point.m_lateralFrictionDir2);
            const btVector3 friction = to_bullet(from.friction_impulse * (-warmth * friction_memory));
            point.m_appliedImpulse = from.impulse * warmth;
            point.m_appliedImpulseLateral1 = friction.dot(point.m_lateralFrictionDir1);
            point.m_appliedImpulseLateral2 = friction.dot(point.m_lateralFrictionDir2);
            if (drive) apply_drive(*drive, i, delta_time, point);
        }
    }
}

void read_manifolds(Simulation& simulation, PairId id) {
    std::vector<Contact>& contacts = simulation.state.pairs[id].contacts;
    for (std::size_t index = 0; index < contacts.size(); ++index) {
        Contact& contact = contacts[index];
        for (int i = 0; i < contact.count; ++i) {
            const btManifoldPoint& point = simulation.pairs[id].manifolds[index]->getContactPoint(i);
            LoadedPoint& to = contact.points[i];
            to.impulse = point.m_appliedImpulse;
            to.friction_impulse = -from_bullet(point.m_lateralFrictionDir1 * point.m_appliedImpulseLateral1 +
                                               point.m_lateralFrictionDir2 * point.m_appliedImpulseLateral2);
            // Impulses that overflowed would poison the next step too.
            if (!std::isfinite(to.impulse + sqr_magnitude(to.friction_impulse)))
                to = {to.position, to.separation, 0, {}, 0};
        }
    }
}

}  // namespace sabot::adapter::bullet
