// Bounces come before the substeps, in waves, so a blow passes from ball to ball. A wave takes aim at the
// points that are due, and then sweeps strike them all together. Dull contacts and joints join in where the
// blow reaches them, so a crate on the floor is as firm as the floor. A body takes the whole change of
// velocity at once, and starts from where it would have been had it always moved so.

/// A swept body takes a blow through its centre, as in Unity. It keeps its spin, of which it could take up
/// little before its cap.
bool turns_under_blow(const World* w, global const Pair* pair, int end) {
    const bool is_swept = is_swept_against(w, pair->bodies[end], pair->bodies[1 - end]) &&
                          magnitude(w->flights[pair->bodies[end]].linear[0]) * w->step->duration >
                              w->shapes[pair->shapes[end]].inner_radius;
    return !is_swept || lever_of(w, w->shapes + pair->shapes[end]) == 0;
}

void stop_turning(Side* side) { side->angular = side->turn = side->moments = side->products = ZERO; }

bool is_free_ball(const World* w, global const Pair* pair, int end) {
    return is_dynamic(w, pair->bodies[end]) && !w->nodes[pair->bodies[end]].is_jointed &&
           lever_of(w, w->shapes + pair->shapes[end]) == 0;
}

/// Balls meet along the line between their centres as it is when they touch, which may be far from the
/// manifold's normal.
void aim_at_balls(const World* w, const Touch* t, global const Pair* pair) {
    const float3 approach = t->a.linear - t->b.linear;
    const float gap = separation_at(t, t->manifold->points[0]);
    const float closing = dot3(approach, t->normal);
    if (!may_bounce(w, t, closing) || !(gap < closing * w->step->duration)) return;
    const float time = greater(gap / closing, -w->step->duration);
    const float3 between = w->bodies[pair->bodies[1]].center - w->bodies[pair->bodies[0]].center;
    const float3 normal = direction_of(between + (t->b.shift - t->a.shift) - approach * time, t->normal);
    if (!(dot3(approach, normal) > 0)) return;
    t->contact->aims[0] = t->manifold->bounciness * dot3(approach, normal);
    t->contact->blow = (float4)(normal, time);
}

/// With Unity's way of falling, the true speed at a step's start is half a step ahead of the velocity. So a
/// perfect bounce rises to the height that it came from.
void aim_at_points(const World* w, const Touch* t, global const Pair* pair) {
    const float duration = w->step->duration;
    global const Flight* first = w->flights + pair->bodies[0];
    global const Flight* second = w->flights + pair->bodies[1];
    const float gain =
        dot3((first->linear[1] - first->linear[0]) - (second->linear[1] - second->linear[0]), t->normal);
    for (int i = 0; i < t->count; ++i) {
        const float closing = -dot3(velocity_at(t, t->manifold->points[i].xyz), t->normal);
        const float gap = separation_at(t, t->manifold->points[i]);
        if (!may_bounce(w, t, closing) || !(gap < (closing + gain) * duration)) continue;
        const float speed = closing + gain / 2;
        const float impact = sqrt(greater(square(speed) + 2 * gap * gain / duration, square(speed / 2)));
        t->contact->aims[i] = (1 + t->manifold->bounciness) * impact - closing;
        t->contact->blow.w =
            lesser(t->contact->blow.w, clamped(2 * gap / (speed + impact), -duration, duration));
    }
}

/// A dull contact only holds, and only where it touches.
void aim_to_hold(const World* w, const Touch* t) {
    for (int i = 0; i < t->count; ++i) {
        const float gap = t->manifold->points[i].w;
        if (gap < 0.01f * t->manifold->thickness) t->contact->aims[i] = -greater(gap, 0) / w->step->duration;
    }
}

/// True if a point is due to bounce.
bool take_aim(const World* w, const Touch* t, global const Pair* pair, bool is_ball_on_ball) {
    for (int i = 0; i < t->count; ++i) {
        t->contact->aims[i] = INFINITY;
        t->contact->early_impulses[i] = 0;
    }
    t->contact->blow = (float4)(t->normal, INFINITY);
    if (!(t->manifold->bounciness > 0)) {
        aim_to_hold(w, t);
    } else if (is_ball_on_ball) {
        aim_at_balls(w, t, pair);
    } else {
        aim_at_points(w, t, pair);
    }
    return t->contact->blow.w != INFINITY;
}

/// When a blow reached either body, or infinity.
float time_struck(const Side* a, const Side* b) {
    return lesser(a->mover ? a->mover->time_struck : INFINITY, b->mover ? b->mover->time_struck : INFINITY);
}

void take_blow(const World* w, const Side* side, const Side* before, float time) {
    global Mover* mover = side->mover;
    if (!mover) return;
    const float3 linear = side->linear - before->linear;
    const float3 angular = side->angular - before->angular;
    if (is_zero(linear) && is_zero(angular)) return;
    mover->linear += linear;
    mover->angular += angular;
    mover->time_struck = time;
    if (w->nodes[mover - w->movers].is_jointed) return;
    mover->shift -= linear * time;
    mover->turn -= angular * time;
}

float3 arm_of_blow(const Touch* t, int point, bool is_ball_on_ball) {
    const float3 arm = t->manifold->points[point].xyz;
    return is_ball_on_ball ? t->normal * magnitude(arm) : arm;
}

/// Returns the change of speed.
float strike(Touch* t, bool is_ball_on_ball) {
    global Contact* contact = t->contact;
    float stir = 0;
    for (int i = 0; i < t->count; ++i) {
        if (contact->aims[i] == INFINITY) continue;
        const float3 arm = arm_of_blow(t, i, is_ball_on_ball);
        const float mass = mass_at(t, arm);
        const float change = greater(mass * (contact->aims[i] - dot3(velocity_at(t, arm), t->normal)),
                                     -contact->early_impulses[i]);
        if (change == 0) continue;
        contact->early_impulses[i] += change;
        contact->step_impulses[i] += change;
        apply_at(t, arm, t->normal * change);
        stir += fabs(change) / mass;
    }
    return stir;
}

void rub(const World* w, Touch* t, bool is_ball_on_ball) {
    float load = 0;
    float3 moment = ZERO;
    for (int i = 0; i < t->count; ++i) {
        load += t->contact->early_impulses[i];
        moment += arm_of_blow(t, i, is_ball_on_ball) * t->contact->early_impulses[i];
    }
    if (!(load > 0)) return;
    t->contact->has_bounced |= t->manifold->bounciness > 0;
    const float3 arm = moment / load;
    const float3 slip = across(velocity_at(t, arm), t->normal);
    const float3 direction = normalized(slip);
    const float needed = magnitude(slip) * mass_from(t, response_at(t, arm, direction, direction));
    if (t->count > 1) load *= w->step->patch_friction_scale;
    apply_at(t, arm,
             direction * -(needed > t->manifold->static_friction * load ? t->manifold->dynamic_friction * load
                                                                        : needed));
}

/// Returns one if `AIM` finds a point that is due, and the change of speed that `STRIKE` makes.
OUTLINED float pass_blow_over_contact(const World* w, Touch* t, global const Pair* pair, uint pass) {
    const float4 blow = t->contact->blow;
    const float time = t->manifold->bounciness > 0 ? blow.w : time_struck(&t->a, &t->b);
    if (pass != AIM && time == INFINITY) return 0;
    const bool is_ball_on_ball = is_free_ball(w, pair, 0) && is_free_ball(w, pair, 1);
    if (!turns_under_blow(w, pair, 0)) stop_turning(&t->a);
    if (!turns_under_blow(w, pair, 1)) stop_turning(&t->b);
    if (pass == AIM) return take_aim(w, t, pair, is_ball_on_ball) ? 1 : 0;

    t->normal = blow.xyz;
    if (is_ball_on_ball) t->offset = t->normal * -magnitude(t->offset);
    const Side before[] = {t->a, t->b};
    float stir = 0;
    if (pass == STRIKE) stir = strike(t, is_ball_on_ball);
    if (pass == RUB) rub(w, t, is_ball_on_ball);
    take_blow(w, &t->a, before, time);
    take_blow(w, &t->b, before + 1, time);
    return stir;
}
