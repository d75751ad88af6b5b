// The solver's passes over one joint. Each row is made independent of the locks before it, so that one pass
// solves the locks exactly.

RECORD(Tie) {
    Side a, b;
    global const Joint* joint;
    global Coupling* coupling;
    global Row* rows;
};

Side scaled_side(const World* w, global const Joint* joint, int end, float time) {
    Side side = side_of(w, joint->bodies[end], time);
    side.inverse_mass *= joint->mass_scales[end];
    side.moments *= joint->mass_scales[end];
    side.products *= joint->mass_scales[end];
    return side;
}

Tie tie_of(const World* w, uint id, float time) {
    global const Joint* joint = w->joints + id;
    const Tie tie = {scaled_side(w, joint, 0, time), scaled_side(w, joint, 1, time), joint, w->couplings + id,
                     w->rows + id * w->step->rows_per_joint};
    return tie;
}

float speed_of(const Tie* t, global const Row* row) {
    return dot3(row->linear, t->b.linear - t->a.linear) +
           (dot3(row->angular[1], t->b.angular) - dot3(row->angular[0], t->a.angular));
}

void apply_to_row(Tie* t, global const Row* row, float impulse) {
    apply(&t->a, row->linear * -impulse, row->angular[0] * -impulse);
    apply(&t->b, row->linear * impulse, row->angular[1] * impulse);
}

/// The change in a row's speed that these impulses make.
float response_of(const Tie* t, global const Row* row, float3 linear, float3 on_first, float3 on_second) {
    return dot3(row->linear * linear, t->a.inverse_mass + t->b.inverse_mass) +
           dot3(row->angular[0], spin_from(&t->a, on_first)) +
           dot3(row->angular[1], spin_from(&t->b, on_second));
}
float response_between(const Tie* t, global const Row* row, global const Row* to) {
    return response_of(t, row, to->linear, to->angular[0], to->angular[1]);
}

Wrench wrench_of(const Tie* t) {
    Wrench sum = {ZERO, ZERO};
    for (uint i = 0; i < t->coupling->row_count; ++i) {
        sum.linear += t->rows[i].linear * t->rows[i].impulse;
        sum.angular += t->rows[i].angular[1] * t->rows[i].impulse;
    }
    sum.angular -= cross3(t->coupling->arms[1], sum.linear);
    return sum;
}

/// The gap over what may go unseen.
float strain_of_gap(global const Joint* joint, global const Row* row, float gap) {
    return gap / (is_zero(row->linear) ? 2e-3f : lesser(2e-3f * joint->length, 1e-3f));
}
float strain_of_row(global const Joint* joint, global const Row* row) {
    return strain_of_gap(joint, row,
                         row->kind == LOCK   ? fabs(row->error)
                         : row->kind == STOP ? -row->error
                                             : 0);
}

/// What the row's response would be in the bodies' most yielding directions.
float greatest_response(const Tie* t, global const Row* row) {
    return sqr_magnitude(row->linear) * largest(t->a.inverse_mass + t->b.inverse_mass) +
           sqr_magnitude(row->angular[0]) * largest(t->a.moments) +
           sqr_magnitude(row->angular[1]) * largest(t->b.moments);
}

void make_independent(const Tie* t, uint index) {
    global Row* row = t->rows + index;
    const float alone = response_between(t, row, row);
    // Along frozen axes, only rounding responds.
    const bool can_move = alone > 1e-8f * greatest_response(t, row);
    for (uint i = 0; i < min(index, t->coupling->lock_count); ++i) {
        global const Row* lock = t->rows + i;
        const float share = response_between(t, row, lock) * lock->mass;
        row->linear -= lock->linear * share;
        row->angular[0] -= lock->angular[0] * share;
        row->angular[1] -= lock->angular[1] * share;
        if (row->kind == LOCK) row->error -= lock->error * share;
    }
    const float response = response_between(t, row, row);
    if (row->per_mass) row->softness *= response;
    row->mass = can_move && response > alone * 1e-8f + 1e-20f ? 1 / (response + row->softness) : 0;
    if (row->mass == 0) row->impulse = 0;
}

float4 rotation_of(const World* w, const Side* side, uint body) {
    return side->mover ? side->mover->rotation : turned(w->bodies[body].rotation, side->turn);
}

/// For where the bodies are now. The locks take their shares of `pull`. Returns the worst strain.
OUTLINED float renew_rows(const World* w, const Tie* t, Wrench pull, float h, bool is_fresh) {
    global const Joint* joint = t->joint;
    global Coupling* coupling = t->coupling;
    const float4 first = rotation_of(w, &t->a, joint->bodies[0]);
    const float4 second = rotation_of(w, &t->b, joint->bodies[1]);
    const float3 arm_a = rotated(first, joint->arms[0]);
    const float3 arm_b = rotated(second, joint->arms[1]);
    const float3 gap =
        ((w->bodies[joint->bodies[1]].center - w->bodies[joint->bodies[0]].center) + (arm_b - arm_a)) +
        (t->b.shift - t->a.shift);
    const float4 frame = compose(first, joint->rotations[0]);
    RowBuilder builder = {joint,
                          t->rows,
                          0,
                          joint->row_count,
                          0,
                          is_fresh,
                          h,
                          w->step->duration / (float)w->step->plain_substeps,
                          {arm_a + gap, arm_b},
                          gap,
                          axes_of(frame),
                          compose(inverse(frame), compose(second, joint->rotations[1]))};
    coupling->twist = build_rows(&builder, coupling->twist);
    coupling->arms[0] = builder.arms[0];
    coupling->arms[1] = arm_b;
    coupling->lock_count = builder.lock_count;
    coupling->row_count = builder.count;

    const float3 on_first = pull.angular + cross3(builder.arms[0], pull.linear);
    const float3 on_second = pull.angular + cross3(arm_b, pull.linear);
    float strain = 0;
    for (uint i = 0; i < builder.count; ++i) {
        global Row* row = t->rows + i;
        strain = greater(strain, strain_of_row(joint, row));
        make_independent(t, i);
        if (i < builder.lock_count)
            row->impulse = row->mass * response_of(t, row, pull.linear, on_first, on_second);
    }
    return strain;
}

void pass_on_pull(const Tie* t) {
    float3 linear = ZERO, on_first = ZERO, on_second = ZERO;
    for (uint i = 0; i < t->coupling->row_count; ++i) {
        global const Row* row = t->rows + i;
        linear += row->linear * row->impulse;
        on_first += row->angular[0] * row->impulse;
        on_second += row->angular[1] * row->impulse;
    }
    add_load(&t->a, -linear, -on_first);
    add_load(&t->b, linear, on_second);
}

void begin_coupling(const World* w, const Tie* t, uint id) {
    const Coupling fresh = {.twist = w->joint_states[id].twist};
    *t->coupling = fresh;
}

void prepare_joint(const World* w, const Tie* t, uint id, float h) {
    global const JointState* state = w->joint_states + id;
    begin_coupling(w, t, id);
    renew_rows(w, t, (Wrench){state->pull.linear * h, state->pull.angular * h}, h, true);
    for (uint i = t->coupling->lock_count; i < t->coupling->row_count; ++i) {
        global Row* row = t->rows + i;
        if (row->mass > 0)
            row->impulse = clamped(state->row_forces[i - t->coupling->lock_count] * h, row->min_impulse,
                                   row->max_impulse);
    }
    pass_on_pull(t);
}

void nudge_joint(const World* w, Tie* t, uint id, float h) {
    /// In radians. The rows do not hold much further.
    const float widest_turn = 0.5f;

    begin_coupling(w, t, id);
    renew_rows(w, t, (Wrench){ZERO, ZERO}, h, true);
    begin_nudge(&t->a);
    begin_nudge(&t->b);
    for (uint i = 0; i < t->coupling->row_count; ++i) {
        global const Row* row = t->rows + i;
        const float error = row->error + speed_of(t, row);
        if (row->kind == LOCK || (row->kind == STOP && error < 0)) apply_to_row(t, row, -row->mass * error);
    }
    t->a.angular = no_longer_than(t->a.angular, widest_turn);
    t->b.angular = no_longer_than(t->b.angular, widest_turn);
    end_nudge(&t->a);
    end_nudge(&t->b);
}

/// The force that a unit impulse on the row amounts to, if its torque acts on this lever.
float force_share_of(global const Row* row, float lever) {
    return greater(magnitude(row->linear),
                   lesser(magnitude(row->angular[0]), magnitude(row->angular[1])) / lever);
}

/// The share of its correction that a pass makes. In full, one after the other, a hub's many joints would
/// drive it round and round.
float boldness_of(const World* w, const Tie* t, Pace pace) {
    const uint bonds =
        max(w->nodes[t->joint->bodies[0]].bond_count, w->nodes[t->joint->bodies[1]].bond_count);
    return pace.has_exact_joints || bonds <= 8 ? 1 : 4 / (float)(bonds - 4);
}

void solve_rows(const World* w, Tie* t, uint pass, Pace pace) {
    const Softness softness = {0.5f, pace.has_exact_joints ? 0 : 0.3f};
    const float boldness = boldness_of(w, t, pace);
    const float h = pace.h;
    for (uint i = 0; i < t->coupling->row_count; ++i) {
        global Row* row = t->rows + i;
        const float speed = speed_of(t, row);
        const float old = row->impulse;
        if (row->kind == LOCK && pace.joints_give_way) {
            row->max_impulse = pace.most_impulse / force_share_of(row, pace.reach);
            row->min_impulse = -row->max_impulse;
        }
        float aim = 0;
        float leak = row->mass * row->softness;
        if (row->kind >= SPRING) {
            // A spring has foreseen the move. A soft stop that is still ahead acts only on what would pass
            // it.
            const float error = pass == PUSH ? row->error : row->start_error;
            aim = row->target_speed - error * (row->kind == SOFT_STOP && error > 0 ? 1 / h : row->rate);
        } else if (row->bounciness > 0 && -speed > row->bounce_threshold && old == 0) {
            if (pass == PUSH && -speed * h > row->error)
                apply_to_row(t, row, row->mass * -speed * (1 + row->bounciness));
            row->aim = pass == PUSH ? -greater(row->error, 0) / h : INFINITY;
            continue;
        } else if (row->kind == STOP && row->error > 0) {
            aim = -row->error / h;
        } else if (pass == PUSH) {
            // A wider gap is for the nudges.
            const float widest = 0.1f * t->joint->length * force_share_of(row, t->joint->length / 2);
            aim = -clamped(row->error, -widest, widest) * softness.recovery / h;
            leak = softness.leak;
        }
        row->aim = aim;
        const float mass = row->kind == LOCK ? row->mass * boldness : row->mass;
        row->impulse = clamped(old + mass * (aim - speed) - leak * old, row->min_impulse, row->max_impulse);
        apply_to_row(t, row, row->impulse - old);
    }
}

/// The square of the angle by which a pull would swing a body about its anchor in a substep, for each radian
/// that it is out of line.
float sway_of(const Side* side, float3 arm, float impulse, float h) {
    const float3 along = normalized(arm);
    return impulse * h * magnitude(arm) *
           (side->moments.x + side->moments.y + side->moments.z - dot3(along, spin_from(side, along))) / 2;
}

/// What a kinematic end does to the other with this pull on that, erring high. A pull that no motion of the
/// island could need counts only in part.
float work_of_carrier(const Side* side, float3 arm, Wrench pull, Pace pace) {
    const float3 velocity = side->linear + cross3(side->angular, arm);
    const float spin = magnitude(side->angular);
    const float at_most = lesser(magnitude(pull.linear), pace.most_impulse) * magnitude(velocity) +
                          lesser(magnitude(pull.angular), pace.most_impulse * pace.reach) * spin;
    return lesser(dot3(pull.linear, velocity) + dot3(pull.angular, side->angular), at_most) +
           (1e-3f + 2 * spin * pace.h) * at_most;
}

void wrap_up_joint(const Tie* t, Pace pace) {
    /// In radians. A substep in which a body turns further gains or loses energy.
    const float widest_turn = 0.06f;
    const float safe_sway = 0.5f;

    global Coupling* coupling = t->coupling;
    const Wrench pull = wrench_of(t);
    coupling->step_impulse.linear += pull.linear;
    coupling->step_impulse.angular += pull.angular;
    if (pace.substep + 1 < pace.substeps) pass_on_pull(t);
    if (!t->a.mover) coupling->work += work_of_carrier(&t->a, coupling->arms[0], pull, pace);
    if (!t->b.mover)
        coupling->work +=
            work_of_carrier(&t->b, coupling->arms[1], (Wrench){-pull.linear, -pull.angular}, pace);
    for (global const Row* row = t->rows; row < t->rows + coupling->row_count; ++row) {
        const float work = row->kind >= SPRING ? row->impulse * speed_of(t, row) : 0;
        coupling->work += work + 0.01f * fabs(work);
    }

    const float spin =
        greater(sqr_magnitude(t->a.angular), sqr_magnitude(t->b.angular)) * square(pace.h / widest_turn);
    const float impulse = magnitude(pull.linear);
    const float sway = greater(sway_of(&t->a, coupling->arms[0], impulse, pace.h),
                               sway_of(&t->b, coupling->arms[1], impulse, pace.h));
    if (t->a.mover) t->a.mover->steady_inertia += impulse * pace.h * magnitude(coupling->arms[0]) / 2;
    if (t->b.mover) t->b.mover->steady_inertia += impulse * pace.h * magnitude(coupling->arms[1]) / 2;
    coupling->strain = greater(coupling->strain, greater(spin, sway / safe_sway));
}

bool has_given_way(const Tie* t) {
    bool is_at_bound = false;
    for (uint i = 0; i < t->coupling->lock_count; ++i)
        is_at_bound |= fabs(t->rows[i].impulse) >= t->rows[i].max_impulse;
    return is_at_bound;
}

OUTLINED void pass_over_joint(const World* w, uint id, uint pass, Pace pace, float time) {
    Tie t = tie_of(w, id, time);
    if (pass <= NUDGE) {
        if (!is_held_open(w, id)) nudge_joint(w, &t, id, pace.h);
    } else if (pass == PREPARE) {
        prepare_joint(w, &t, id, pace.h);
    } else if (pass != WRAP_UP) {
        if (pass != PUSH) {
            t.coupling->is_jammed |= has_given_way(&t);
            t.coupling->strain = greater(t.coupling->strain, renew_rows(w, &t, wrench_of(&t), pace.h, false));
        }
        solve_rows(w, &t, pass, pace);
        store_velocity(&t.a);
        store_velocity(&t.b);
    }
    if (wraps_up(pass, pace.has_exact_joints)) wrap_up_joint(&t, pace);
}

void commit_joint(const World* w, uint id, float h) {
    const Tie t = tie_of(w, id, 0);
    global const Coupling* coupling = t.coupling;
    const Wrench pull = wrench_of(&t);
    JointState state = {.pull = {pull.linear / h, pull.angular / h},
                        .load = {coupling->step_impulse.linear / w->step->duration,
                                 coupling->step_impulse.angular / w->step->duration},
                        .twist = coupling->twist,
                        .is_jammed = coupling->is_jammed};
    for (uint i = coupling->lock_count; i < coupling->row_count; ++i)
        state.row_forces[i - coupling->lock_count] = t.rows[i].impulse / h;
    const float force = sqr_magnitude(state.load.linear);
    const float torque = sqr_magnitude(state.load.angular);
    // Impulses that overflowed would poison the next step too.
    if (!isfinite(force + torque + state.twist)) state = (JointState){.twist = w->joint_states[id].twist};
    state.is_broken = force > square(t.joint->break_force) || torque > square(t.joint->break_torque);
    if (state.is_broken) atomic_inc(&w->tally->broken_joints);
    w->joint_states[id] = state;
}
