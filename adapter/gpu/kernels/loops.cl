// A joint that closes a loop may repeat what the others say, as a door's second hinge does, and yet never
// quite agrees with them. Solved exactly, that rounding would load it without limit. So such rows are found,
// and give a little. They show as tiny pivots, but so does a light link beside a heavy one. Hence a
// rehearsal, in which all bodies weigh the same.

/// Each bond has two ends. Zero for those of a pair.
uint jointed_body(const World* w, global const uint* bonds, uint end) {
    return is_joint(w, bonds[end / 2]) ? w->joints[bonds[end / 2]].bodies[end % 2] : 0;
}

/// Follows `first_strip` to the body that stands for all that are connected so far. Zero is the ground, which
/// also holds frozen axes.
uint connected_root(const World* w, uint body) {
    if (!is_dynamic(w, body)) return 0;
    while (body != 0 && w->movers[body].first_strip != body) body = w->movers[body].first_strip;
    return body;
}

/// Marks all the locks of each joint whose bodies are already connected. False if there is none.
bool find_loops(const World* w, global const uint* bonds, uint bond_count) {
    for (uint i = 0; i < 2 * bond_count; ++i) {
        const uint body = jointed_body(w, bonds, i);
        if (is_dynamic(w, body))
            w->movers[body].first_strip =
                w->traits[body].frozen_position | w->traits[body].frozen_rotation ? 0 : body;
    }
    bool has_loops = false;
    for (uint i = 0; i < bond_count; ++i) {
        if (!is_joint(w, bonds[i])) continue;
        const uint a = connected_root(w, w->joints[bonds[i]].bodies[0]);
        const uint b = connected_root(w, w->joints[bonds[i]].bodies[1]);
        w->bonds[bonds[i]].repeating_locks = a == b ? 63 : 0;
        has_loops |= a == b;
        if (a != b) w->movers[max(a, b)].first_strip = min(a, b);
    }
    return has_loops;
}

/// With `lever` zero, the bodies get their own masses back.
void even_out_masses(const World* w, global const uint* bonds, uint bond_count, float lever) {
    for (uint i = 0; i < 2 * bond_count; ++i) {
        const uint body = jointed_body(w, bonds, i);
        if (!is_dynamic(w, body)) continue;
        global const BodyTraits* traits = w->traits + body;
        float3 inverse_mass = traits->inverse_mass, inverse_inertia = traits->inverse_inertia;
        if (lever > 0) {
            inverse_mass = inverse_mass > 0 ? (float3)(1.0f) : ZERO;
            inverse_inertia = inverse_inertia > 0 ? (float3)(1 / square(lever)) : ZERO;
        }
        w->movers[body].inverse_mass = inverse_mass;
        turn_inertia(w->movers + body, traits->inertia_rotation, inverse_inertia);
    }
}

/// Before the joints are prepared. `bonds` are in the order of the exact solver.
OUTLINED void find_repeating_locks(const World* w, System system, global const uint* bonds, uint bond_count,
                                   float h) {
    if (!find_loops(w, bonds, bond_count)) return;
    float lever = 1e-6f, heaviest = 0, joint_ends = 0, least_inertia = INFINITY;
    for (uint i = 0; i < 2 * bond_count; ++i) {
        const uint body = jointed_body(w, bonds, i);
        if (!is_dynamic(w, body)) continue;
        global const BodyTraits* traits = w->traits + body;
        lever = greater(
            lever, greater(magnitude(w->joints[bonds[i / 2]].arms[i % 2]), sqrt(smallest(traits->gyration))));
        ++joint_ends;
        heaviest = greater(heaviest, traits->mass);
        least_inertia = lesser(least_inertia, traits->mass * smallest(traits->gyration));
    }
    // Light and slender links need the help of every row.
    const float give = clamped(0.2f * least_inertia / (heaviest * square(lever)), 5e-4f, 0.03f);
    // Stiffened by its square, a taut bridge would snap straight and ask for ever more substeps.
    const float shortening = w->step->duration / (float)w->step->plain_substeps / h;

    // Around a long loop, bodies that turn easily would magnify the rounding.
    even_out_masses(w, bonds, bond_count, lever * sqrt(greater(joint_ends / 6, 1)));
    system.is_rehearsal = true;
    for (uint i = 0; i < bond_count; ++i) {
        if (!is_joint(w, bonds[i])) continue;
        const Tie t = tie_of(w, bonds[i], 0);
        begin_coupling(w, &t, bonds[i]);
        renew_rows(w, &t, (Wrench){ZERO, ZERO}, h, true);
        w->bonds[bonds[i]].give = give * shortening;
        w->bonds[bonds[i]].slack =
            (2e-5f * lever + 2e-7f * largest(fabs(w->bodies[bodies_of(w, bonds[i]).x].center))) / h;
        gather_joint(w, &system, bonds[i]);
        w->bonds[bonds[i]].repeating_locks = w->bonds[bonds[i]].taut_locks = 0;
        w->bonds[bonds[i]].give = 0;
    }
    solve_free_lines(w, &system);
    for (global const Line* line = system.lines; line < system.lines + system.line_count; ++line) {
        if (line->give == 0) continue;
        global Bond* bond = w->bonds + line->source;
        bond->repeating_locks |= 1u << line->part;
        bond->taut_locks |= line->is_taut << line->part;
        bond->give = greater(bond->give, line->give);
    }
    even_out_masses(w, bonds, bond_count, 0);
}
