#include "bullet/contacts/manifolds.h"

#include "dynamics/surfaces.h"

namespace sabot::adapter::bullet {
namespace {

/// In m/s. Under it, surfaces that met are taken to have stuck.
constexpr float sticking_speed = 0.01F;

/// Friction has two axes with a limit each, so the first must be the way that it has to act.
btVector3 first_friction_axis(Vector3 normal, Vector3 slip, Vector3 last_impulse, bool slips) {
    const Vector3 held = last_impulse - normal * dot(last_impulse, normal);
    const Vector3 along = slips || held == Vector3{} ? slip : held;
    if (sqr_magnitude(along) > 1e-20F) {
        const Vector3 axis = normalized(along);
        if (std::abs(dot(axis, normal)) < 1e-3F) return to_bullet(axis);
    }
    btVector3 axis;
    btVector3 other;
    btPlaneSpace1(to_bullet(normal), axis, other);
    return axis;
}

}  // namespace

void fill_manifolds(Simulation& simulation, PairId id, float delta_time) {
    const State& state = simulation.state;
    const Pair& pair = state.pairs[id];
    const auto [a, b] = state.bodies_of(pair);
    const Surface surface = combined(state.shapes[pair.shapes[0]].definition.surface,
                                     state.shapes[pair.shapes[1]].definition.surface);
    float push_speed = state.bodies[a].parameters.max_depenetration_velocity;
    if (state.is_dynamic(b))
        push_speed = core::lesser(push_speed, state.bodies[b].parameters.max_depenetration_velocity);
    const float deepest_push = push_speed * delta_time / overlap_recovery;
    const float warmth = state.impulse_duration > 0 ? delta_time / state.impulse_duration : 0;

    const Vector3 origin = simulation.shapes[pair.shapes[0]].placed.position;
    const Vector3 arm_a = origin - state.bodies[a].center;
    const Vector3 arm_b = origin - state.bodies[b].center;
    const FreeFlight& flight_a = simulation.bodies[a]->flight;
    const FreeFlight flight_b = state.bodies[b].awake ? simulation.bodies[b]->flight : FreeFlight{};

    for (std::size_t index = 0; index < pair.contacts.size(); ++index) {
        const Contact& contact = pair.contacts[index];
        const Vector3 normal = contact.normal;
        btPersistentManifold& manifold = *simulation.pairs[id].manifolds[index];
        manifold.setNumContacts(contact.count);
        for (int i = 0; i < contact.count; ++i) {
            const LoadedPoint& from = contact.points[i];
            const auto relative = [&](const Velocity& first, const Velocity& second) {
                return motion_at(first, arm_a + from.position) - motion_at(second, arm_b + from.position);
            };
            const Vector3 start = relative(flight_a.start, flight_b.start);
            const float approach = dot(start, normal);
            const Vector3 slip = start - normal * approach;
            const bool slips = sqr_magnitude(slip) > core::square(sticking_speed) && contact.slips;

            btManifoldPoint& point = manifold.getContactPoint(i) = btManifoldPoint();
            point.m_normalWorldOnB = to_bullet(-normal);
            point.m_positionWorldOnA = point.m_positionWorldOnB = to_bullet(origin + from.position);
            point.m_distance1 = core::greater(from.separation, -deepest_push);
            point.m_combinedFriction = (slips ? surface.dynamic_friction : surface.static_friction) *
                                       friction_scale(state.settings, contact.count);
            point.m_combinedRollingFriction = surface.rolling_friction;

            if (surface.bounciness > 0 && approach > state.settings.bounce_threshold) {
                // Bullet would bounce with this step's gravity added and the gap taken off.
                const float speed = dot(relative(flight_a.end, flight_b.end), normal);
                if (speed * delta_time > core::greater(from.separation, 0)) {
                    point.m_combinedRestitution = surface.bounciness * approach / speed;
                    point.m_distance1 = core::lesser(point.m_distance1, 0);
                }
            }

            point.m_contactPointFlags = BT_CONTACT_FLAG_LATERAL_FRICTION_INITIALIZED;
            point.m_lateralFrictionDir1 = first_friction_axis(normal, slip, from.friction_impulse, slips);
            point.m_lateralFrictionDir2 = point.m_lateralFrictionDir1.cross(point.m_normalWorldOnB);
            const btVector3 friction = to_bullet(from.friction_impulse * -warmth);
            point.m_appliedImpulse = from.impulse * warmth;
            point.m_appliedImpulseLateral1 = friction.dot(point.m_lateralFrictionDir1);
            point.m_appliedImpulseLateral2 = friction.dot(point.m_lateralFrictionDir2);
        }
    }
}

void read_manifolds(Simulation& simulation, PairId id) {
    std::vector<Contact>& contacts = simulation.state.pairs[id].contacts;
    for (std::size_t index = 0; index < contacts.size(); ++index) {
        Contact& contact = contacts[index];
        float friction = 0;
        float limit = 0;
        for (int i = 0; i < contact.count; ++i) {
            const btManifoldPoint& point = simulation.pairs[id].manifolds[index]->getContactPoint(i);
            LoadedPoint& to = contact.points[i];
            to.impulse = point.m_appliedImpulse;
            to.friction_impulse = -from_bullet(point.m_lateralFrictionDir1 * point.m_appliedImpulseLateral1 +
                                               point.m_lateralFrictionDir2 * point.m_appliedImpulseLateral2);
            // Impulses that overflowed would poison the next step too.
            if (!std::isfinite(to.impulse + sqr_magnitude(to.friction_impulse)))
                to = {to.position, to.separation, 0, {}};
            friction += magnitude(to.friction_impulse);
            limit += point.m_combinedFriction * to.impulse;
        }
        contact.slips = friction >= 0.99F * limit;
    }
}

}  // namespace sabot::adapter::bullet
