// Bounces come before the substeps, one manifold at a time, so each conserves what it should and a blow
// passes from ball to ball. A body takes the whole change of velocity at once, and starts from where it would
// have been had it always moved so.

void rub(const World* w, Touch* t, float3 arm, float load) {
    const float3 slip = across(velocity_at(t, arm), t->normal);
    const float3 direction = normalized(slip);
    const float needed = magnitude(slip) * mass_from(t, response_at(t, arm, direction, direction));
    if (t->count > 1) load *= w->step->patch_friction_scale;
    apply_at(t, arm,
             direction * -(needed > t->manifold->static_friction * load ? t->manifold->dynamic_friction * load
                                                                        : needed));
}

void backdate(const Side* side, const Side* before, float time) {
    side->mover->shift -= (side->linear - before->linear) * time;
    side->mover->turn -= (side->angular - before->angular) * time;
}

/// A swept body takes a blow through its centre, as in Unity. It keeps its spin, of which it could take up
/// little before its cap.
bool turns_under_blow(const World* w, global const Pair* pair, int end) {
    const bool is_swept = is_swept_against(w, pair->bodies[end], pair->bodies[1 - end]) &&
                          magnitude(w->flights[pair->bodies[end]].linear[0]) * w->step->duration >
                              w->shapes[pair->shapes[end]].inner_radius;
    return !is_swept || lever_of(w, w->shapes + pair->shapes[end]) == 0;
}

void stop_turning(Side* side) { side->angular = side->turn = side->moments = side->products = ZERO; }

/// False unless a point hits within the step, and fast enough.
OUTLINED bool bounce(const World* w, Touch* t, global const Pair* pair) {
    global const uint* bodies = pair->bodies;
    global const Manifold* manifold = t->manifold;
    const float duration = w->step->duration;
    global const Flight* first = w->flights + bodies[0];
    global const Flight* second = w->flights + bodies[1];
    const float gain =
        dot3((first->linear[1] - first->linear[0]) - (second->linear[1] - second->linear[0]), t->normal);

    // With Unity's way of falling, the true speed at a step's start is half a step ahead of the velocity. So
    // a perfect bounce rises to the height that it came from.
    float targets[MAX_POINTS], impulses[MAX_POINTS];
    uint due = 0;
    float time = INFINITY;
    for (int i = 0; i < t->count; ++i) {
        const float closing = -dot3(velocity_at(t, manifold->points[i].xyz), t->normal);
        const float gap = separation_at(t, manifold->points[i]);
        impulses[i] = 0;
        if (!may_bounce(w, t, closing) || !(gap < (closing + gain) * duration)) continue;
        const float speed = closing + gain / 2;
        const float impact = sqrt(greater(square(speed) + 2 * gap * gain / duration, square(speed / 2)));
        targets[i] = (1 + manifold->bounciness) * impact - closing;
        time = lesser(time, clamped(2 * gap / (speed + impact), -duration, duration));
        due |= 1u << i;
    }
    if (due == 0) return false;

    const Side before[] = {t->a, t->b};
    bool is_settled = false;
    for (int sweep = 0; sweep < 16 && !is_settled; ++sweep) {
        is_settled = true;
        for (int i = 0; i < t->count; ++i) {
            if (!(due >> i & 1)) continue;
            const float3 arm = manifold->points[i].xyz;
            const float change =
                greater(mass_at(t, arm) * (targets[i] - dot3(velocity_at(t, arm), t->normal)), -impulses[i]);
            impulses[i] += change;
            apply_at(t, arm, t->normal * change);
            is_settled &= fabs(change) <= 1e-4f * impulses[i];
        }
    }
    float load = 0;
    float3 moment = ZERO;
    for (int i = 0; i < t->count; ++i) {
        load += impulses[i];
        moment += manifold->points[i].xyz * impulses[i];
        t->contact->step_impulses[i] += impulses[i];
    }
    if (!(load > 0)) return false;
    rub(w, t, moment / load, load);
    t->contact->has_bounced = 1;
    if (!w->nodes[bodies[0]].is_jointed) backdate(&t->a, before, time);
    if (t->b.mover && !w->nodes[bodies[1]].is_jointed) backdate(&t->b, before + 1, time);
    return true;
}

/// Balls meet along the line between their centres as it is when they touch, which may be far from the
/// manifold's normal.
bool bounce_balls(const World* w, Touch* t) {
    const float duration = w->step->duration;
    const float4 point = t->manifold->points[0];
    const float3 approach = t->a.linear - t->b.linear;
    const float gap = separation_at(t, point);
    const float closing = dot3(approach, t->normal);
    if (!may_bounce(w, t, closing) || !(gap < closing * duration)) return false;
    const float time = greater(gap / closing, -duration);
    const float3 between = (t->b.shift - t->a.shift) - t->offset - approach * time;
    const float3 normal = direction_of(between, t->normal);
    if (!(dot3(approach, normal) > 0)) return false;

    const Side before[] = {t->a, t->b};
    const float3 arm = normal * magnitude(point.xyz);
    t->normal = normal;
    t->offset = -between;
    const float load = mass_at(t, arm) * (1 + t->manifold->bounciness) * dot3(approach, normal);
    apply_at(t, arm, normal * load);
    t->contact->step_impulses[0] += load;
    rub(w, t, arm, load);
    t->contact->has_bounced = 1;
    backdate(&t->a, before, time);
    backdate(&t->b, before + 1, time);
    return load > 0;
}

bool is_free_ball(const World* w, global const Pair* pair, int end) {
    return is_dynamic(w, pair->bodies[end]) && !w->nodes[pair->bodies[end]].is_jointed &&
           lever_of(w, w->shapes + pair->shapes[end]) == 0;
}

bool bounce_off(const World* w, Touch* t, global const Pair* pair) {
    if (is_free_ball(w, pair, 0) && is_free_ball(w, pair, 1)) return bounce_balls(w, t);
    Touch blow = *t;
    const bool turns[] = {turns_under_blow(w, pair, 0), turns_under_blow(w, pair, 1)};
    if (!turns[0]) stop_turning(&blow.a);
    if (!turns[1]) stop_turning(&blow.b);
    if (!bounce(w, &blow, pair)) return false;
    t->a.linear = blow.a.linear;
    t->b.linear = blow.b.linear;
    if (turns[0]) t->a.angular = blow.a.angular;
    if (turns[1]) t->b.angular = blow.b.angular;
    return true;
}
