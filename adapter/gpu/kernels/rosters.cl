// The bodies and bonds of one small island, in an order that does not depend on how they were found.

RECORD(Roster) {
    global uint* bodies;
    global uint* bonds;
    uint body_count;
    uint bond_count;
    uint close_bond_count;
    bool needs_nudging;
    bool has_joints;
    bool has_exact_joints;
    bool has_exact_contacts;
    bool has_mass_scales;
    bool has_bounces;
    /// Whether a joint, and whether a contact, is with something that is not dynamic.
    bool is_anchored;
    bool is_grounded;
    /// Whether a kinematic body that is awake touches it.
    bool is_pushed;
    System system;
};

/// By their last dynamic body, which keeps the exact solver's matrix narrow. `bodies` are in order.
void order_bonds(const World* w, const Roster* roster) {
    global uint* keys = roster->bonds + roster->bond_count;
    for (uint i = 0; i < roster->body_count; ++i) w->nodes[roster->bodies[i]].next_body = i;
    for (uint i = 0; i < roster->bond_count; ++i) {
        const uint2 ends = bodies_of(w, roster->bonds[i]);
        keys[i] = w->nodes[is_dynamic(w, ends.y) ? max(ends.x, ends.y) : ends.x].next_body << 16 | i;
    }
    sort_ids(keys, roster->bond_count);
    for (uint i = 0; i < roster->bond_count; ++i) keys[i] = roster->bonds[keys[i] & 0xFFFF];
    for (uint i = 0; i < roster->bond_count; ++i) roster->bonds[i] = keys[i];
}

/// Whether the exact solver's matrix would be narrow enough for one work item. `order_bonds` has been called.
bool is_affordable(const World* w, const Roster* roster, bool with_contacts) {
    /// The sum of the squares of how far back each bond's bodies have their first, counted in bonds.
    const uint budget = 4000;

    for (uint i = 0; i < roster->body_count; ++i) w->movers[roster->bodies[i]].first_strip = NONE;
    uint cost = 0;
    for (uint i = 0, place = 0; i < roster->bond_count; ++i) {
        const uint bond = roster->bonds[i];
        if (!is_joint(w, bond) && !with_contacts) continue;
        const uint2 ends = bodies_of(w, bond);
        global uint* a = &w->movers[ends.x].first_strip;
        global uint* b = is_dynamic(w, ends.y) ? &w->movers[ends.y].first_strip : a;
        const uint width = place - min(min(*a, *b), place);
        *a = min(*a, place);
        *b = min(*b, place);
        cost += width * width;
        place += is_joint(w, bond) ? 1 : pair_of(w, bond)->manifold_count;
    }
    return cost <= budget;
}

void plan_exact_solve(const World* w, Roster* roster) {
    const uint first_page = atomic_add(&w->tally->pages_taken, pages_for(roster->bond_count));
    // They would make the matrix lopsided.
    if (roster->has_mass_scales) return;
    order_bonds(w, roster);
    roster->system = system_in(w, first_page, roster->bonds, roster->bond_count);
    if (roster->system.entry_room == 0) return;
    roster->has_exact_contacts = is_affordable(w, roster, true);
    roster->has_exact_joints =
        roster->has_joints && (roster->has_exact_contacts || is_affordable(w, roster, false));
}

/// In a pile of small bodies, most pairs are within the contact margin and yet far from touching.
bool is_close(const World* w, uint bond) {
    if (is_joint(w, bond)) return true;
    global const Manifold* manifold = w->manifolds + pair_of(w, bond)->first_manifold;
    return is_within(manifold, manifold->thickness / 2);
}

void enter_bond(const World* w, Roster* roster, uint bond) {
    roster->bonds[roster->bond_count++] = bond;
    roster->close_bond_count += is_close(w, bond) ? 1 : 0;
    roster->needs_nudging |= needs_nudging(w, bond);
    const bool is_fixed = !is_dynamic(w, bodies_of(w, bond).y);
    if (is_joint(w, bond)) {
        roster->is_anchored |= is_fixed;
        roster->has_mass_scales |= w->joints[bond].mass_scales[0] != 1 || w->joints[bond].mass_scales[1] != 1;
    } else {
        const uint other = pair_of(w, bond)->bodies[1];
        roster->is_grounded |= is_fixed;
        roster->is_pushed |= is_fixed && !w->bodies[other].is_asleep && other != 0;
        roster->has_bounces |= w->manifolds[pair_of(w, bond)->first_manifold].bounciness > 0;
    }
}

/// The rosters follow the crowds' bonds in `lists`. Each has room to sort its bonds.
Roster roster_of(const World* w, global const Node* island) {
    uint length = 0;
    for (uint id = island->first_body; id != NONE; id = w->nodes[id].next_body) ++length;
    for (uint bond = island->first_bond; bond != NONE; bond = w->bonds[bond].next) length += 2;
    Roster roster = {.bodies = w->lists + bond_count(w) + atomic_add(&w->tally->roster_length, length),
                     .has_joints = island->has_joints};
    for (uint id = island->first_body; id != NONE; id = w->nodes[id].next_body)
        roster.bodies[roster.body_count++] = id;
    roster.bonds = roster.bodies + roster.body_count;
    for (uint bond = island->first_bond; bond != NONE; bond = w->bonds[bond].next)
        enter_bond(w, &roster, bond);
    sort_ids(roster.bodies, roster.body_count);
    sort_ids(roster.bonds, roster.bond_count);
    if (is_for_exact_solver(island)) plan_exact_solve(w, &roster);
    return roster;
}
