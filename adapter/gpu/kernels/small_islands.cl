// The solver for small islands. One work item takes a whole one through all its substeps, inspects the
// result, and solves it again with more if it is strained. Twice the substeps leave a quarter of the strain.

void pass_over_bodies(const World* w, const Roster* roster, uint pass, Pace pace) {
    for (uint i = 0; i < roster->body_count; ++i) pass_over_body(w, roster->bodies[i], pass, pace);
}

/// Those with static and kinematic bodies go last, since what is solved last holds best.
OUTLINED float pass_over_bonds(const World* w, const Roster* roster, uint pass, Pace pace) {
    float stir = 0;
    for (int turn = 0; turn < 2; ++turn) {
        for (uint i = 0; i < roster->bond_count; ++i) {
            const uint bond = roster->bonds[i];
            const bool goes_last = !is_joint(w, bond) && !is_dynamic(w, pair_of(w, bond)->bodies[1]);
            if (goes_last == (turn == 1)) stir = greater(stir, pass_over_bond(w, bond, pass, pace));
        }
    }
    return stir;
}

bool is_exact(Pace pace) { return pace.has_exact_joints || pace.has_exact_contacts; }

/// Friction's bounds come from the loads before an exact solve, so that is repeated while a pass still finds
/// work.
OUTLINED void solve_bonds(const World* w, const Roster* roster, uint pass, Pace pace) {
    /// In m/s.
    const float settled_stir = 1e-4f;

    for (int round = 0; round < (pace.is_whole_step ? 8 : 1); ++round) {
        const float stir = pass_over_bonds(w, roster, pass, pace);
        if (!is_exact(pace) || (round > 0 && stir < settled_stir)) return;
        solve_exactly(w, roster->system, roster->bonds, roster->bond_count, pass, pace);
    }
}

void bounce(const World* w, const Roster* roster, Pace pace) {
    const int most_waves = 64;
    const int most_sweeps = 128;

    for (int wave = 0; wave < most_waves && pass_over_bonds(w, roster, AIM, pace) > 0; ++wave) {
        const float settled_stir = 1e-4f * pass_over_bonds(w, roster, STRIKE, pace);
        for (int sweep = 1; sweep < most_sweeps && pass_over_bonds(w, roster, STRIKE, pace) > settled_stir;)
            ++sweep;
        pass_over_bonds(w, roster, RUB, pace);
    }
}

OUTLINED EnergyWatch solve_island(const World* w, const Roster* roster, Pace pace) {
    const Demand demand = demand_of(w, roster);
    pace.reach = demand.reach;
    pace.joints_give_way = roster->is_anchored && roster->is_grounded;

    pass_over_bodies(w, roster, BEGIN, pace);
    for (int round = 0; round < (roster->has_joints ? 16 : 4) && roster->needs_nudging; ++round)
        pass_over_bonds(w, roster, round == 0 ? FIRST_NUDGE : NUDGE, pace);
    if (pace.has_exact_joints)
        find_repeating_locks(w, roster->system, roster->bonds, roster->bond_count, pace.h);
    pass_over_bonds(w, roster, PREPARE, pace);
    if (roster->has_bounces) bounce(w, roster, pace);

    EnergyWatch watch = {0, 0, 0, 0};
    if (is_watched(roster)) watch = begin_watch(w, roster);
    for (; pace.substep < pace.substeps; ++pace.substep) {
        pace.most_impulse = most_impulse_of(w, roster, demand, pace.h);
        pass_over_bodies(w, roster, KICK, pace);
        solve_bonds(w, roster, PUSH, pace);
        pass_over_bodies(w, roster, ADVANCE, pace);
        solve_bonds(w, roster, pace.substep + 1 < pace.substeps ? RELAX : LAST_RELAX, pace);
        if (is_exact(pace)) pass_over_bonds(w, roster, WRAP_UP, pace);
        if (is_watched(roster)) cap_energy(w, roster, &watch);
    }
    return watch;
}

float strain_of_pair(const World* w, global const Pair* pair, Pace pace) {
    /// As a share of the thinner shape.
    const float unseen_sag = 0.005f;
    /// A column buckles when its height in bodies, squared, times its lowest contact's sag is about 2.5.
    const float safe_slenderness = 0.3f;

    if (pace.has_exact_contacts || !is_dynamic(w, pair->bodies[1])) return 0;
    const bool first_is_light = w->traits[pair->bodies[0]].mass < w->traits[pair->bodies[1]].mass;
    const uint light = pair->bodies[first_is_light ? 0 : 1];
    const float light_mass = w->traits[light].mass;
    const float mass_ratio = w->traits[pair->bodies[first_is_light ? 1 : 0]].mass / light_mass;
    const float gravity = greater(magnitude(w->step->gravity), 1);
    float strain = 0;
    for (uint id = pair->first_manifold; id < pair->first_manifold + pair->manifold_count; ++id) {
        global const Manifold* manifold = w->manifolds + id;
        float load = 0, push = 0;
        for (uint i = 0; i < manifold->point_count; ++i) {
            load += w->contacts[id].impulses[i] / (pace.h * light_mass);
            push += w->contacts[id].step_impulses[i] / (w->step->duration * light_mass);
        }
        const float sag = load * square(pace.h) / manifold->thickness;
        strain = greater(
            strain, greater(sag / unseen_sag,
                            manifold->point_count > 1 ? square(load / gravity) * sag / safe_slenderness : 0));
        // It takes about as many substeps as the ratio of the masses to pass a blow on through a lighter
        // body.
        if (w->nodes[light].bond_count > 1 && push > 2 * gravity)
            strain = greater(strain, square(2 * mass_ratio / (float)pace.substeps));
    }
    return strain;
}

float strain_of(const World* w, const Roster* roster, Pace pace) {
    float strain = 0;
    for (uint i = 0; i < roster->bond_count; ++i) {
        const uint bond = roster->bonds[i];
        // No number of substeps closes a jammed joint.
        if (is_joint(w, bond) && w->couplings[bond].is_jammed) continue;
        strain = greater(strain, is_joint(w, bond) ? w->couplings[bond].strain
                                                   : strain_of_pair(w, pair_of(w, bond), pace));
    }
    for (uint i = 0; i < roster->body_count; ++i) {
        global const Mover* mover = w->movers + roster->bodies[i];
        if (!isfinite(sqr_magnitude(mover->linear + mover->angular))) return INFINITY;
    }
    return strain;
}

void remember_effort(const World* w, const Roster* roster, uint effort, bool is_needed) {
    float time_left = is_needed ? EFFORT_TIME : 0;
    for (uint i = 0; i < roster->body_count; ++i) {
        global const Body* body = w->bodies + roster->bodies[i];
        time_left = greater(time_left, body->effort == effort ? body->effort_time - w->step->duration : 0);
    }
    for (uint i = 0; i < roster->body_count; ++i) {
        global Body* body = w->bodies + roster->bodies[i];
        body->effort = time_left > 0 || effort == 0 ? effort : effort - 1;
        body->effort_time = time_left > 0 ? time_left : EFFORT_TIME;
    }
}

Pace solve_in_substeps(const World* w, const Roster* roster) {
    /// Close bonds times substeps. The slowest island sets the time of the whole step.
    const uint budget = roster->has_exact_joints || roster->has_exact_contacts ? 2048 : 12288;

    uint most = 0;
    while (most < MAX_EFFORT && roster->close_bond_count * w->step->plain_substeps << (most + 1) <= budget)
        ++most;
    uint effort = 0;
    for (uint i = 0; i < roster->body_count; ++i) {
        global const Body* body = w->bodies + roster->bodies[i];
        // A stack that was built in place shows its loads only once it has sagged.
        const uint guess =
            body->awake_in_step == 0 && !roster->has_exact_contacts ? 31 - clz(roster->body_count) : 0;
        effort = max(effort, max(min(max(body->effort, guess), most), asked_effort(w, roster->bodies[i])));
    }
    for (bool has_risen = false;; has_risen = true) {
        Pace pace = pace_of(w, effort, 0);
        pace.has_exact_joints = roster->has_exact_joints;
        pace.has_exact_contacts = roster->has_exact_contacts;
        const EnergyWatch watch = solve_island(w, roster, pace);
        float strain = strain_of(w, roster, pace);
        if (!(strain > 1) || effort >= most) {
            if (is_watched(roster)) end_watch(w, roster, watch);
            remember_effort(w, roster, effort,
                            has_risen || strain > 0.2f || w->bodies[roster->bodies[0]].awake_in_step == 0);
            return pace;
        }
        // A solve that has blown up says little of how much more it takes.
        for (strain = lesser(strain, 64); strain > 1 && effort < most; strain /= 4) ++effort;
    }
}

KERNEL(solve_small_islands) {
    FOR_EACH (id, step_fits(w) ? w->step->body_count : 0) {
        global const Node* island = w->nodes + id;
        if (island->first_body == NONE) continue;
        if (island->first_bond == NONE) {
            fly_freely(w, id, (HeadStart){ZERO, ZERO, ZERO, ZERO});
            w->bodies[id].effort = 0;
            continue;
        }
        const Roster roster = roster_of(w, island);
        // A kinematic body changes its speed by one leap in each step, which friction in substeps cannot
        // follow.
        Pace pace = {1, 0, w->step->duration, true, false, true};
        if (island->rides && roster.has_exact_contacts && !roster.has_joints) {
            solve_island(w, &roster, pace);
        } else {
            pace = solve_in_substeps(w, &roster);
        }
        for (uint i = 0; i < roster.bond_count; ++i) commit_bond(w, roster.bonds[i], pace);
        pass_over_bodies(w, &roster, FINISH, pace);
    }
}
