// Finds the islands anew in every step. Each body first follows its lowest neighbour downhill, which needs no
// locking and leaves few basins to unite. Whatever the order, an island ends up named by its lowest id.

bool is_lopsided(const World* w, uint a, uint b, float ratio) {
    return is_dynamic(w, b) &&
           (w->traits[a].mass > ratio * w->traits[b].mass || w->traits[b].mass > ratio * w->traits[a].mass);
}

/// A heavy body on a light one, or a thin one that bears on several patches.
bool is_delicate(const World* w, global const Pair* pair) {
    const uint own = pair->shapes[0];
    const bool has_company = pair->manifold_count > 1 || w->sums[own + 1] - w->sums[own] > 1;
    return is_lopsided(w, pair->bodies[0], pair->bodies[1], 16) ||
           (has_company && w->shapes[own].type > CAPSULE && w->shapes[own].width < 0.02f);
}

/// Braces pass from body to body, one in each step.
void pass_on_braces(const World* w, global const Pair* pair) {
    const uint a = pair->bodies[0], b = pair->bodies[1];
    for (uint id = pair->first_manifold; id < pair->first_manifold + pair->manifold_count; ++id) {
        global const Manifold* manifold = w->manifolds + id;
        if (!is_within(manifold, 0.02f * manifold->thickness)) continue;
        const uint forward = brace_toward(manifold->normal), back = brace_toward(-manifold->normal);
        if (!is_dynamic(w, b) || w->bodies[b].braces & forward) atomic_or(&w->nodes[a].braces, forward);
        if (is_dynamic(w, b) && w->bodies[a].braces & back) atomic_or(&w->nodes[b].braces, back);
    }
}

KERNEL(tie_bonds) {
    FOR_EACH (bond, bond_count(w)) {
        if (!is_joint(w, bond)) {
            global const Pair* pair = pair_of(w, bond);
            if (is_reported(w, pair, ENTER))
                atomic_add(&w->tally->needed.events, max(pair->manifold_count, 1u));
        }
        const uint2 ends = bodies_of(w, bond);
        if (!is_dynamic(w, ends.x)) continue;
        atomic_inc(&w->nodes[ends.x].bond_count);
        if (is_joint(w, bond)) w->nodes[ends.x].is_jointed = 1;
        if (!is_joint(w, bond)) pass_on_braces(w, pair_of(w, bond));
        if (!is_joint(w, bond) && is_delicate(w, pair_of(w, bond))) w->nodes[ends.x].is_delicate = 1;
        if (is_dynamic(w, ends.y)) {
            atomic_inc(&w->nodes[ends.y].bond_count);
            if (is_joint(w, bond)) w->nodes[ends.y].is_jointed = 1;
            atomic_min(&w->nodes[max(ends.x, ends.y)].lower, min(ends.x, ends.y));
        } else if (!w->bodies[ends.y].is_asleep) {
            w->nodes[ends.x].is_rider = 1;
            if (is_displaced(w, ends.y)) w->nodes[ends.x].is_roused = 1;
        }
    }
}

KERNEL(find_basins) {
    FOR_EACH (id, w->step->body_count) {
        uint basin = id;
        while (w->nodes[basin].lower != basin) basin = w->nodes[basin].lower;
        w->nodes[id].basin = basin;
    }
}

/// Halves the path on the way. A parent only ever falls.
uint find_root(const World* w, uint id) {
    for (uint child = NONE;;) {
        const uint parent = atomic_or(&w->nodes[id].parent, 0);
        if (parent == id) return id;
        if (child != NONE) atomic_min(&w->nodes[child].parent, parent);
        child = id;
        id = parent;
    }
}

KERNEL(unite_basins) {
    FOR_EACH (bond, bond_count(w)) {
        const uint2 ends = bodies_of(w, bond);
        if (!is_dynamic(w, ends.y)) continue;
        for (uint a = w->nodes[ends.x].basin, b = w->nodes[ends.y].basin; a != b;) {
            a = find_root(w, a);
            b = find_root(w, b);
            if (a != b && atomic_cmpxchg(&w->nodes[max(a, b)].parent, max(a, b), min(a, b)) == max(a, b))
                break;
        }
    }
}

/// A work item takes a run of bodies, so that a crowd's weight is not a million additions to one place.
KERNEL(name_islands) {
    const uint run = ISLAND_RUN;
    const uint count = w->step->body_count;
    FOR_EACH (chunk, chunks_of(count, run)) {
        uint last_island = 0;
        uint weight = 0;
        for (uint id = chunk * run; id < min((chunk + 1) * run, count); ++id) {
            if (!is_dynamic(w, id)) continue;
            uint island = w->nodes[id].basin;
            while (w->nodes[island].parent != island) island = w->nodes[island].parent;
            w->nodes[id].island = island;
            if (!w->bodies[id].is_asleep || w->nodes[id].is_roused) w->nodes[island].is_awake = 1;
            if (w->nodes[id].is_jointed) w->nodes[island].has_joints = 1;
            if (w->nodes[id].is_delicate) w->nodes[island].has_delicate_body = 1;
            if (w->nodes[id].is_rider) w->nodes[island].rides = 1;
            if (island != last_island && weight > 0) atomic_add(&w->nodes[last_island].weight, weight);
            weight = (island == last_island ? weight : 0) + weight_of(w->nodes + id);
            last_island = island;
        }
        if (weight > 0) atomic_add(&w->nodes[last_island].weight, weight);
    }
}

void note_needs_of_crowd(const World* w, uint bond, uint2 ends) {
    /// Four substeps cannot pass so heavy a load through a light body.
    const float crushing_ratio = 30;

    w->tally->needed.has_crowd = 1;
    uint effort = is_lopsided(w, ends.x, ends.y, crushing_ratio) ? 2 : is_joint(w, bond) ? 1 : 0;
    if (!is_joint(w, bond)) {
        global const Manifold* manifold = w->manifolds + pair_of(w, bond)->first_manifold;
        if (manifold->bounciness > 0) w->tally->needed.has_bounces = 1;
        // Somewhere in a deep pile there is always a great load. It needs more only if a modest one would
        // crush it.
        const float sag =
            10 * magnitude(w->step->gravity) * square(w->step->duration / (float)w->step->plain_substeps);
        while (effort + 1 < CROWD_EFFORTS && sag > 0.04f * manifold->thickness * (float)(1 << 2 * effort))
            ++effort;
    }
    if (effort > 0) w->tally->wants_effort[effort] = 1;
    if (needs_nudging(w, bond)) w->tally->needed.has_nudges = 1;
}

/// A pair keeps the colour that it had in the last step, if that is of the right kind.
void enrol_in_crowd(const World* w, uint bond, uint2 ends) {
    note_needs_of_crowd(w, bond, ends);
    if (is_in_assembly(w, bond)) return;
    const uint colour = is_joint(w, bond) ? NONE : pair_of(w, bond)->colour;
    if (colour < SERIAL_COLOUR && (colour < FIRST_FIXED_COLOUR) == is_dynamic(w, ends.y)) {
        w->bonds[bond].colour = colour;
        atomic_or(&w->nodes[ends.x].colours, 1u << colour);
        if (is_dynamic(w, ends.y)) atomic_or(&w->nodes[ends.y].colours, 1u << colour);
    } else {
        w->bonds[bond].colour = COLOURS;
        w->lists[atomic_inc(&w->tally->uncoloured_count)] = bond;
    }
}

/// Puts each awake bond and body on its small island's lists, or readies it for colouring.
KERNEL(enrol) {
    FOR_EACH (bond, bond_count(w)) {
        const uint2 ends = bodies_of(w, bond);
        w->bonds[bond].colour = NONE;
        if (!is_joint(w, bond) && is_dynamic(w, ends.x) && !is_dynamic(w, ends.y)) {
            atomic_min(&island_of(w, ends.x)->lowest_fixed, ends.y);
            atomic_max(&island_of(w, ends.x)->highest_fixed, ends.y);
        }
        if (is_in_crowd(w, ends.x)) {
            enrol_in_crowd(w, bond, ends);
        } else if (is_in_awake_island(w, ends.x)) {
            global Node* island = island_of(w, ends.x);
            w->bonds[bond].next = atomic_xchg(&island->first_bond, bond);
            if (is_for_exact_solver(island))
                atomic_add(&w->tally->needed.pages, w->bonds[bond].next == NONE ? pages_for(1) : 1);
        }
    }
    FOR_EACH (id, w->step->body_count) {
        if (is_in_crowd(w, id)) {
            const uint effort =
                min(max(asked_effort(w, id), w->nodes[id].is_jointed ? w->bodies[id].effort : 0),
                    CROWD_EFFORTS - 1u);
            if (effort > 0) w->tally->wants_effort[effort] = 1;
        } else if (is_in_awake_island(w, id)) {
            w->nodes[id].next_body = atomic_xchg(&island_of(w, id)->first_body, id);
        }
    }
}
