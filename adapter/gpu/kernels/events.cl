// Enter, Stay and Exit for the pairs that there are. They tell of where the bodies met, so they come before
// the move.

bool is_in_contact(const World* w, global const Pair* pair) {
    if (pair->flags & IS_TRIGGER) return pair->flags & OVERLAPS;
    if (!(pair->flags & LOOKS_AHEAD)) return pair->manifold_count > 0;
    const float margin =
        w->shapes[pair->shapes[0]].contact_offset + w->shapes[pair->shapes[1]].contact_offset;
    for (uint id = pair->first_manifold; id < pair->first_manifold + pair->manifold_count; ++id) {
        for (uint i = 0; i < w->manifolds[id].point_count; ++i) {
            if (w->manifolds[id].step_impulses[i] > 0 || w->manifolds[id].points[i].w <= margin) return true;
        }
    }
    return false;
}

void record(const World* w, global const Pair* pair, uint phase) {
    if (phase == EXIT || pair->flags & IS_TRIGGER) {
        add_event(w, pair, phase);
        return;
    }
    for (uint patch = 0; patch < pair->manifold_count; ++patch) {
        global const Manifold* manifold = w->manifolds + pair->first_manifold + patch;
        global Event* event = add_event(w, pair, phase);
        event->patch = patch;
        event->normal = manifold->normal;
        event->point_count = manifold->point_count;
        for (uint i = 0; i < manifold->point_count; ++i) {
            event->points[i] =
                manifold->points[i] + (float4)(w->bodies[pair->bodies[1]].center + manifold->offset, 0.0f);
            event->impulses[i] = manifold->step_impulses[i];
        }
    }
}

KERNEL(record_events) {
    FOR_EACH (i, step_fits(w) ? pair_count(w) : 0) {
        global Pair* pair = w->pairs + i;
        const bool is_awake =
            is_in_awake_island(w, pair->bodies[0]) || is_in_awake_island(w, pair->bodies[1]);
        if (is_awake) atomic_inc(&w->tally->awake_pairs);
        if (is_awake && pair->manifold_count > 0) atomic_add(&w->tally->contacts, pair->manifold_count);
        if (!is_awake && !(pair->flags & IS_TRIGGER)) continue;

        const bool touches = is_in_contact(w, pair);
        if (!touches && !(pair->flags & HAS_ENTERED)) continue;
        const uint phase = !touches ? EXIT : pair->flags & HAS_ENTERED ? STAY : ENTER;
        if (is_reported(w, pair, phase == STAY && pair->flags & HAS_JUST_ENTERED ? ENTER : phase))
            record(w, pair, phase);
        if (phase == ENTER) pair->flags |= HAS_ENTERED | HAS_JUST_ENTERED;
        if (phase == EXIT) pair->flags &= ~(HAS_ENTERED | HAS_JUST_ENTERED);
    }
}
