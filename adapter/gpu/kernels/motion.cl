// The end of a step: bodies move, and calm islands fall asleep. The rules are those of dynamics/flight.h and
// dynamics/sleep.h.

/// How long a body must be calm before it may sleep, in seconds.
#define TIME_TO_SLEEP 0.4f

void restart_countdown(global Body* body) {
    body->sleep_countdown = TIME_TO_SLEEP;
    body->linear_drift = body->angular_drift = ZERO;
}

/// True once it has run out. Summing velocities rather than energies lets jitter cancel out.
bool advance_countdown(const World* w, uint id, float3 shift, float3 turn) {
    global Body* body = w->bodies + id;
    global const BodyTraits* traits = w->traits + id;
    const float duration = w->step->duration;
    if (traits->sleep_threshold == 0) return false;
    if (body->sleep_countdown < greater(TIME_TO_SLEEP / 2, duration)) {
        body->linear_drift += shift / duration;
        body->angular_drift += turn / duration;
        const float3 spin = unrotated(compose(body->rotation, traits->inertia_rotation), body->angular_drift);
        const float energy = (sqr_magnitude(body->linear_drift) + dot3(spin * spin, traits->gyration)) / 2;
        if (energy >= traits->sleep_threshold * (float)(1 + w->nodes[id].bond_count)) {
            restart_countdown(body);
            return false;
        }
    }
    body->sleep_countdown = greater(body->sleep_countdown - duration, 0);
    return body->sleep_countdown == 0;
}

/// A body that was stopped short has not fallen as far as its speed says, and would bounce higher than it
/// came from.
float3 earned_velocity(const World* w, uint id, float3 velocity, float3 shortfall) {
    const float3 gravity = gravity_on(w, id);
    const float unearned = 2 * dot3(shortfall, gravity);
    const float falling = dot3(velocity, normalized(gravity));
    if (!(unearned > 0 && falling > 0)) return velocity;
    return velocity -
           without_axes(normalized(gravity) * (falling - sqrt(greater(square(falling) - unearned, 0))),
                        w->traits[id].frozen_position);
}

void displace(const World* w, uint id, float3 shift, float3 turn) {
    /// Beyond any playable world, yet near enough that areas and squared distances stay finite.
    const float3 farthest = (float3)(1e12f);

    global Body* body = w->bodies + id;
    if (is_zero(shift) && is_zero(turn)) return;
    body->rotation = turned(body->rotation, turn);
    body->center = clamped3(body->center + shift, -farthest, farthest);
    body->position = body->center - rotated(body->rotation, w->traits[id].mass_center);
}

void move_dynamic(const World* w, uint id) {
    global Body* body = w->bodies + id;
    global const Mover* mover = w->movers + id;
    if (body->is_asleep || w->nodes[id].is_roused) restart_countdown(body);
    body->is_asleep = 0;
    body->braces = w->nodes[id].braces;
    const float share = as_float(*safe_share_of(w, id));
    float3 shift = mover->shift * share;
    float3 turn = mover->turn * share;
    body->linear = share < 1 ? earned_velocity(w, id, mover->linear, mover->shift - shift) : mover->linear;
    body->angular = mover->angular;
    if (!isfinite(sqr_magnitude(shift) + sqr_magnitude(turn) + sqr_magnitude(body->linear) +
                  sqr_magnitude(body->angular)))
        body->linear = body->angular = shift = turn = ZERO;
    displace(w, id, shift, turn);
    if (!advance_countdown(w, id, shift, turn)) island_of(w, id)->is_restless = 1;
}

void move_kinematic(const World* w, uint id) {
    global Body* body = w->bodies + id;
    body->linear = w->flights[id].linear[1];
    body->angular = w->flights[id].angular[1];
    if (w->step->steps_left > 1) {
        displace(w, id, body->linear * w->step->duration, body->angular * w->step->duration);
    } else if (is_driven(w, id)) {
        body->position = w->requests[id].target_position;
        body->rotation = w->requests[id].target_rotation;
        body->center = body->position + rotated(body->rotation, w->traits[id].mass_center);
    } else {
        body->is_asleep = 1;
    }
}

KERNEL(move_bodies) {
    FOR_EACH (id, step_fits(w) ? w->step->body_count : 0) {
        if (is_in_awake_island(w, id)) {
            move_dynamic(w, id);
        } else if (w->traits[id].kind == KINEMATIC && !w->bodies[id].is_asleep) {
            move_kinematic(w, id);
        } else {
            continue;
        }
        w->bodies[id].awake_in_step = w->step->index;
        atomic_inc(&w->tally->awake_bodies);
    }
}

KERNEL(put_to_sleep) {
    FOR_EACH (id, step_fits(w) && w->step->steps_left == 1 ? w->step->body_count : 0) {
        if (!is_in_awake_island(w, id) || island_of(w, id)->is_restless) continue;
        w->bodies[id].is_asleep = 1;
        w->bodies[id].linear = w->bodies[id].angular = ZERO;
    }
}
