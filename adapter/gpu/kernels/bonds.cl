// The solver's passes over one bond of either kind.

Touch touch_of(const World* w, global const Pair* pair, Pace pace, float time) {
    Touch t = {side_of(w, pair->bodies[0], time), side_of(w, pair->bodies[1], time)};
    t.is_at_hub = t.b.mover && t.b.mover->is_hub;
    t.is_at_kinematic = !t.b.mover && pair->bodies[1] != 0;
    t.is_caged = t.is_at_kinematic &&
                 island_of(w, pair->bodies[0])->lowest_fixed == island_of(w, pair->bodies[0])->highest_fixed;
    t.is_whole_step = pace.is_whole_step;
    return t;
}

void select_manifold(const World* w, Touch* t, uint id) {
    t->manifold = w->manifolds + id;
    t->contact = w->contacts + id;
    t->normal = t->manifold->normal;
    t->offset = t->manifold->offset;
    t->count = t->manifold->point_count;
}

float pass_over_pair(const World* w, global const Pair* pair, uint pass, Pace pace, float time) {
    float stir = 0;
    for (uint i = 0; i < pair->manifold_count; ++i) {
        Touch t = touch_of(w, pair, pace, time);
        select_manifold(w, &t, pair->first_manifold + i);
        if (pass <= NUDGE) {
            nudge_contact(w, &t, pair, pass, pace);
            continue;
        }
        if (pass == PREPARE) {
            prepare_contact(w, &t, pair, pace);
            continue;
        }
        if (pass < PUSH) {
            stir += pass_blow_over_contact(w, &t, pair, pass);
            continue;
        }
        if (pass != WRAP_UP) {
            stir += solve_points(w, &t, pass, pace);
            // Solved in both passes, friction would keep tall piles from ever coming to rest.
            if (pass != PUSH || pace.has_exact_contacts) stir += solve_friction(w, &t, pace);
        }
        if (wraps_up(pass, pace.has_exact_contacts)) wrap_up_contact(&t, pace);
        store_velocity(&t.a);
        store_velocity(&t.b);
    }
    return stir;
}

/// Returns how much it changed the speeds of a contact or a blow, or how many manifolds are due to bounce.
OUTLINED float pass_over_bond(const World* w, uint bond, uint pass, Pace pace) {
    const float time = time_of(pass, pace);
    if (!is_joint(w, bond)) return pass_over_pair(w, pair_of(w, bond), pass, pace, time);
    if (pass > PREPARE && pass < PUSH) return pass_blow_over_joint(w, bond, pass, pace);
    pass_over_joint(w, bond, pass, pace, time);
    return 0;
}

/// An effort is kept for longer than it takes to fall asleep, since a change would stir the bodies.
#define EFFORT_TIME 0.5f

/// Keeps what the next step starts from.
OUTLINED void commit_bond(const World* w, uint bond, Pace pace) {
    if (is_joint(w, bond)) {
        commit_joint(w, bond, pace.h);
        return;
    }
    global Pair* pair = pair_of(w, bond);
    global const Node* island = island_of(w, pair->bodies[0]);
    const bool is_carried =
        island->rides || (pace.has_exact_contacts && w->nodes[pair->bodies[1]].is_jointed &&
                          !w->nodes[pair->bodies[0]].is_jointed);
    pair->colour = w->bonds[bond].colour;
    Touch t = touch_of(w, pair, pace, w->step->duration);
    for (uint i = 0; i < pair->manifold_count; ++i) {
        select_manifold(w, &t, pair->first_manifold + i);
        commit_contact(&t, pace, is_carried);
    }
}
