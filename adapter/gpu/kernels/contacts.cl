// The solver's passes over one manifold. Masses are worked out again in each, which on a device costs less
// than fetching them.

RECORD(Touch) {
    Side a, b;
    global Manifold* manifold;
    global Contact* contact;
    float3 normal;
    float3 offset;
    int count;
    /// Whether the second body has so many bonds that their springs together would shake it.
    bool is_at_hub;
    bool is_at_kinematic;
    /// Whether its island touches nothing fixed but that one body, whose walls cannot close in.
    bool is_caged;
    /// Whether friction has acted once and for all before the move.
    bool is_whole_step;
};

Softness softness_of(const Touch* t, Pace pace) {
    if (pace.has_exact_contacts) return (Softness){0.5f, 0};
    if (t->is_at_hub) return (Softness){0.1f, 0.25f};
    return t->b.mover ? (Softness){0.5f, 0.25f} : (Softness){0.7f, 0.08f};
}

/// `arm` is from the first body's centre of mass.
float3 velocity_at(const Touch* t, float3 arm) {
    return (t->b.linear - t->a.linear) + (cross3(t->b.angular, arm + t->offset) - cross3(t->a.angular, arm));
}

void apply_at(Touch* t, float3 arm, float3 impulse) {
    apply(&t->a, -impulse, -cross3(arm, impulse));
    apply(&t->b, impulse, cross3(arm + t->offset, impulse));
}

void apply_about(Touch* t, float3 impulse) {
    t->a.angular -= spin_from(&t->a, impulse);
    t->b.angular += spin_from(&t->b, impulse);
}

/// The speed that the point gains along one direction, for a unit impulse along another.
float response_at(const Touch* t, float3 arm, float3 along, float3 to) {
    const float3 other = arm + t->offset;
    return dot3(along * to, t->a.inverse_mass + t->b.inverse_mass) +
           dot3(cross3(arm, along), spin_from(&t->a, cross3(arm, to))) +
           dot3(cross3(other, along), spin_from(&t->b, cross3(other, to)));
}

/// Zero where frozen axes leave the bodies next to no way of responding.
float mass_from(const Touch* t, float response) {
    return response > 1e-5f * largest(t->a.inverse_mass + t->b.inverse_mass) + 1e-30f ? 1 / response : 0;
}
float mass_at(const Touch* t, float3 arm) { return mass_from(t, response_at(t, arm, t->normal, t->normal)); }

float separation_at(const Touch* t, float4 point) {
    const float3 moved =
        (t->b.shift - t->a.shift) + (cross3(t->b.turn, point.xyz + t->offset) - cross3(t->a.turn, point.xyz));
    return point.w + dot3(moved, t->normal);
}

/// Friction acts in the middle of the points that touch. All corners of a small or thin body are within the
/// contact margin, however it is tilted.
float4 friction_middle(global const Manifold* manifold) {
    float deepest = INFINITY;
    for (uint i = 0; i < manifold->point_count; ++i) deepest = lesser(deepest, manifold->points[i].w);
    float weights[MAX_POINTS];
    float total = 0;
    float3 middle = ZERO;
    for (uint i = 0; i < manifold->point_count; ++i) {
        weights[i] = 1 / (1 + square((manifold->points[i].w - deepest) / (0.01f * manifold->thickness)));
        total += weights[i];
        middle += manifold->points[i].xyz * weights[i];
    }
    middle /= total;
    float radius = 0;
    for (uint i = 0; i < manifold->point_count; ++i)
        radius += magnitude(manifold->points[i].xyz - middle) * weights[i];
    return (float4)(middle, radius / total);
}

/// As the first body is carried round or slides on, it rubs another place on the second.
float3 friction_offset(const Touch* t) {
    return !t->is_whole_step && t->manifold->points[0].w < t->manifold->thickness
               ? t->offset + across(t->a.shift - t->b.shift, t->normal)
               : t->offset;
}

/// Readies the next substep, which may bear a little more than this one before that counts as a blow.
void pass_on_impulses(const Touch* t, float h) {
    global Contact* contact = t->contact;
    float load = 0;
    float3 moment = ZERO;
    for (int i = 0; i < t->count; ++i) {
        load += contact->impulses[i];
        moment += t->manifold->points[i].xyz * contact->impulses[i];
    }
    const float3 rub = contact->friction.xyz;
    const float3 torque = cross3(moment, t->normal) + cross3(contact->middle.xyz, rub) +
                          t->normal * contact->friction.w + contact->rolling;
    const float3 force = t->normal * load + rub;
    add_load(&t->a, -force, -torque);
    if (t->b.mover)
        add_load(&t->b, force,
                 torque + cross3(t->offset, t->normal * load) + cross3(friction_offset(t), rub));
    contact->bearable_load =
        1.1f * load + 20 * h / (dot3(t->normal * t->normal, t->a.inverse_mass + t->b.inverse_mass) + 1e-30f);
}

float sag_under(const Touch* t, float force, float mass, Pace pace) {
    const Softness softness = softness_of(t, pace);
    return force * square(pace.h) * softness.leak / (softness.recovery * mass);
}

bool is_jammed(const World* w, const Touch* t, global const Pair* pair) {
    return is_braced(w, pair->bodies[0], -t->normal) && is_braced(w, pair->bodies[1], t->normal);
}

void prepare_contact(const World* w, Touch* t, global const Pair* pair, Pace pace) {
    global const Manifold* manifold = t->manifold;
    Contact contact = {.friction = manifold->friction * pace.h,
                       .middle = friction_middle(manifold),
                       .is_jammed = is_jammed(w, t, pair)};
    if (t->count == 1) contact.friction.w = 0;
    if (manifold->rolling_friction > 0) contact.rolling = manifold->rolling * pace.h;
    for (int i = 0; i < t->count; ++i) {
        const float mass = mass_at(t, manifold->points[i].xyz);
        contact.impulses[i] = mass > 0 ? manifold->forces[i] * pace.h : 0;
        // Springs this stiff would launch a stack that had sagged with fewer substeps.
        const float excess =
            mass > 0 ? -separation_at(t, manifold->points[i]) - sag_under(t, manifold->forces[i], mass, pace)
                     : 0;
        if (pace.substeps > w->step->plain_substeps && !pace.has_exact_contacts)
            contact.allowances[i] = greater(excess, 0);
        contact.has_pushed |= contact.impulses[i] > 0;
    }
    *t->contact = contact;
    pass_on_impulses(t, pace.h);
}

bool may_bounce(const World* w, const Touch* t, float closing) {
    return t->manifold->bounciness > 0 && closing > w->step->bounce_threshold;
}

/// Undoes the part of a deep overlap that the spring will not, as Unity does four fifths of one in a step.
/// The sag under a load is no overlap to undo, and neither is one that has nowhere to go.
void nudge_contact(const World* w, Touch* t, global const Pair* pair, uint pass, Pace pace) {
    global const Manifold* manifold = t->manifold;
    const float duration = w->step->duration;
    const Touch moving = *t;
    const bool is_stuck = is_jammed(w, t, pair);
    // Passes alone would squeeze a light body out from under a heavy one, rather than lift that.
    const float crushing_ratio = 4;
    const float ratio = t->b.mover ? w->traits[pair->bodies[1]].mass / w->traits[pair->bodies[0]].mass : 1;
    if (ratio > crushing_ratio && is_braced(w, pair->bodies[0], -t->normal)) hold_still(&t->a);
    if (ratio < 1 / crushing_ratio && is_braced(w, pair->bodies[1], t->normal)) hold_still(&t->b);
    begin_nudge(&t->a);
    begin_nudge(&t->b);
    for (int i = 0; i < t->count; ++i) {
        const float4 point = manifold->points[i];
        const float mass = mass_at(t, point.xyz);
        const float old = pass == FIRST_NUDGE ? 0 : t->contact->early_impulses[i];
        t->contact->early_impulses[i] = old;
        if (mass == 0 || (is_stuck && t->is_at_kinematic)) continue;
        const float sag = sag_under(t, manifold->forces[i], mass, pace);
        const float recovery = lesser(0.8f * (-point.w - sag), manifold->max_push_speed * duration) -
                               spring_speed(manifold->thickness) * duration;
        const bool bounces = may_bounce(w, t, -dot3(velocity_at(&moving, point.xyz), t->normal));
        const float wanted = lesser(point.w, 0) + (bounces || is_stuck ? 0 : greater(recovery, 0));
        const float total = greater(
            old + mass * (wanted - separation_at(t, point) - dot3(velocity_at(t, point.xyz), t->normal)), 0);
        t->contact->early_impulses[i] = total;
        apply_at(t, point.xyz, t->normal * (total - old));
    }
    end_nudge(&t->a);
    end_nudge(&t->b);
}

/// At one point. A kinematic body sinks into what it has jammed, and presses on that only as hard as if to
/// set it moving. A crowd's mass is not known, so there it can push a thousand times the weight of what it
/// touches.
float most_impulse_at(const World* w, const Touch* t, Pace pace) {
    /// In m/s^2.
    const float gravity = 10;

    if (!t->is_at_kinematic) return 8 * pace.most_impulse;
    const bool is_press = t->contact->is_jammed && !t->is_caged;
    if (!is_press && pace.most_impulse != INFINITY) return pace.most_impulse;
    const float speed = magnitude(t->b.linear) + magnitude(t->b.angular) * magnitude(t->offset);
    const float gain =
        is_press ? 2 * (gravity + speed / w->step->duration) * pace.h : 1000 * gravity * pace.h + 4 * speed;
    return gain / largest(t->a.inverse_mass);
}

/// Exact contacts that push against each other would never stop. With a leak, they grip as hard as they
/// overlap.
float leak_in_jam(const Touch* t, uint pass, Pace pace) {
    return t->contact->is_jammed && pace.has_exact_contacts && pass == PUSH ? 0.02f : 0;
}

/// Solves the points in turn. One round is enough for a patch at rest, but after a blow it would leave a spin
/// toward the points that came last. Returns the change of speed that the first round made.
float solve_points(const World* w, Touch* t, uint pass, Pace pace) {
    global const Manifold* manifold = t->manifold;
    global Contact* contact = t->contact;
    const Softness softness = softness_of(t, pace);
    const float spring_limit = spring_speed(manifold->thickness);
    const float allowed = 1 - 0.1f * (float)(pace.substep + 1) / (float)pace.substeps;
    float masses[MAX_POINTS], separations[MAX_POINTS];
    for (int i = 0; i < t->count; ++i) {
        masses[i] = mass_at(t, manifold->points[i].xyz);
        separations[i] = separation_at(t, manifold->points[i]) + contact->allowances[i] * allowed;
    }
    const float linear_response = dot3(t->normal * t->normal, t->a.inverse_mass + t->b.inverse_mass);
    const float most_impulse = most_impulse_at(w, t, pace);
    const float kept = 1 - leak_in_jam(t, pass, pace);
    float first_stir = 0;
    for (int round = 0; round < (t->count == 1 ? 1 : t->b.mover ? 3 : 9); ++round) {
        float stir = 0;
        for (int i = 0; i < t->count; ++i) {
            const float4 point = manifold->points[i];
            const float speed = dot3(velocity_at(t, point.xyz), t->normal);
            const float old = contact->impulses[i];
            // Across a gap the bodies may close exactly that gap. In overlap the spring acts.
            float aim = -greater(separations[i], 0) / pace.h;
            if (pass == PUSH && separations[i] <= 0 && !contact->has_bounced) {
                const float limit = point.w < -spring_limit * w->step->duration
                                        ? lesser(spring_limit, manifold->max_push_speed)
                                        : spring_limit;
                aim = lesser(-separations[i] * softness.recovery / pace.h -
                                 old * softness.leak / greater(masses[i], 1e-30f),
                             limit);
            }
            // What will bounce in the next step must arrive at full speed.
            const bool is_left_alone = pass == LAST_RELAX && old == 0 && may_bounce(w, t, -speed);
            if (pace.has_exact_contacts) contact->aims[i] = is_left_alone ? INFINITY : aim;
            if (is_left_alone) continue;
            const float total = clamped(kept * old + masses[i] * (aim - speed), 0, most_impulse);
            contact->impulses[i] = total;
            contact->has_pushed |= total > 0;
            apply_at(t, point.xyz, t->normal * (total - old));
            stir += fabs(total - old) * linear_response;
        }
        if (round == 0) first_stir = stir;
        if (!(stir > (round > 0 && !t->b.mover ? 0.05f : 0.4f) * spring_limit)) break;
    }
    return first_stir;
}

void solve_twist(Touch* t, float load) {
    global Contact* contact = t->contact;
    const float radius = contact->middle.w;
    const float response = dot3(t->normal, spin_from(&t->a, t->normal) + spin_from(&t->b, t->normal));
    const float old = contact->friction.w;
    float total = old - square(radius) * mass_from(t, response * square(radius)) *
                            dot3(t->b.angular - t->a.angular, t->normal);
    if (fabs(total) > t->manifold->static_friction * load * radius)
        total = t->manifold->dynamic_friction * load * radius * sign_of(total);
    contact->friction.w = total;
    apply_about(t, t->normal * (total - old));
}

/// One mass for all axes, no more than that of the most yielding.
void solve_rolling(Touch* t, float load) {
    const float3 products = fabs(t->a.products + t->b.products);
    const float response = largest(t->a.moments + t->b.moments + products.yzx + products.zxy);
    if (!(response > 1e-20f)) return;
    const float3 old = t->contact->rolling;
    t->contact->rolling =
        no_longer_than(old - (t->b.angular - t->a.angular) / response, t->manifold->rolling_friction * load);
    apply_about(t, t->contact->rolling - old);
}

/// Static friction holds until it is exceeded; then dynamic friction acts. Returns the change of speed.
float solve_sliding(const World* w, Touch* t, float load, Pace pace) {
    global Contact* contact = t->contact;
    const float3 arm = contact->middle.xyz;
    const float3 offset = t->offset;
    t->offset = friction_offset(t);

    // One mass for all directions, that of the most yielding: then sliding friction opposes the slip exactly.
    const float3 u = perpendicular(t->normal);
    const float3 v = cross3(t->normal, u);
    const float uu = response_at(t, arm, u, u), vv = response_at(t, arm, v, v);
    const float response = (uu + vv) / 2 + sqrt(square((uu - vv) / 2) + square(response_at(t, arm, u, v)));

    float3 aim = t->manifold->creep * (0.5f / w->step->duration);
    if (pace.is_whole_step) {
        // Over so long a time, the points follow arcs.
        aim -= (cross3(t->b.angular, cross3(t->b.angular, arm + t->offset)) -
                cross3(t->a.angular, cross3(t->a.angular, arm))) *
               (pace.h / 2);
    }
    if (pace.has_exact_contacts) contact->slide_aim = aim;
    const float3 old = contact->friction.xyz;
    float3 total = across(old + (aim - velocity_at(t, arm)) * mass_from(t, response), t->normal);
    const float size = magnitude(total);
    contact->slips = size > t->manifold->static_friction * load;
    if (contact->slips) total *= t->manifold->dynamic_friction * load / size;
    contact->friction.xyz = total;
    apply_at(t, arm, total - old);
    t->offset = offset;
    return magnitude(total - old) * response;
}

float load_of(const Touch* t) {
    float load = 0;
    for (int i = 0; i < t->count; ++i) load += t->contact->impulses[i];
    return load;
}

/// The load as friction sees it.
float grip_of(const World* w, const Touch* t) {
    return load_of(t) * (t->count > 1 ? w->step->patch_friction_scale : 1);
}

float solve_friction(const World* w, Touch* t, Pace pace) {
    const float grip = grip_of(w, t);
    if (t->count > 1) solve_twist(t, grip);
    if (t->manifold->rolling_friction > 0) solve_rolling(t, load_of(t));
    return solve_sliding(w, t, grip, pace);
}

void note_touch(const Touch* t) {
    if (!t->contact->has_pushed) return;
    if (t->b.mover) t->b.mover->touch = HELD;
    global Mover* mover = t->a.mover;
    if (mover->touch == HELD) return;
    if (mover->touch == UNTOUCHED) mover->slip_normal = t->normal;
    const bool only_slips = !t->b.mover && t->contact->slips && dot3(mover->slip_normal, t->normal) > 0.9999f;
    mover->touch = only_slips ? SLIPS_ON_ONE_PLANE : HELD;
}

void wrap_up_contact(const Touch* t, Pace pace) {
    global Contact* contact = t->contact;
    const float load = load_of(t);
    const float kept =
        load > contact->bearable_load && !pace.is_whole_step ? contact->bearable_load / load : 1;
    for (int i = 0; i < t->count; ++i) {
        contact->step_impulses[i] += contact->impulses[i];
        contact->impulses[i] *= kept;
    }
    contact->friction *= kept;
    if (pace.substep + 1 == pace.substeps) {
        note_touch(t);
    } else {
        pass_on_impulses(t, pace.h);
    }
}

/// How far the first body's point has moved over the second's, unless it rolls.
float3 creep_of(const Touch* t) {
    const float3 arm = t->contact->middle.xyz;
    if (t->contact->slips || !(load_of(t) > 0) || sqr_magnitude(t->a.turn - t->b.turn) > 1e-5f) return ZERO;
    const float3 own = t->a.shift + (rotated(rotation_by(t->a.turn), arm) - arm);
    const float3 carried =
        t->b.shift + (rotated(rotation_by(t->b.turn), arm + t->offset) - (arm + t->offset));
    return rotated(rotation_by(t->b.turn), t->manifold->creep) + across(own - carried, t->normal);
}

/// Impulses that overflowed would poison the next step too.
void commit_contact(const Touch* t, Pace pace, bool is_carried) {
    global Manifold* manifold = t->manifold;
    global const Contact* contact = t->contact;
    const bool is_sound =
        isfinite(load_of(t) + sqr_magnitude(contact->friction.xyz + contact->rolling) + contact->friction.w);
    for (int i = 0; i < t->count; ++i) {
        manifold->forces[i] = is_sound ? contact->impulses[i] / pace.h : 0;
        manifold->step_impulses[i] = is_sound ? contact->step_impulses[i] : 0;
    }
    manifold->friction = is_sound ? contact->friction / pace.h : (float4)(0.0f);
    manifold->rolling = is_sound ? contact->rolling / pace.h : ZERO;
    manifold->creep = is_sound && is_carried ? creep_of(t) : ZERO;
}
