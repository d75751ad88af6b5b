// The broad phase. Each shape counts the pairs that it owns, and then lists them in order at its place.

/// The dynamic one, or else that of the smaller body, so that no ground has to list all that lies on it.
bool owns(const World* w, uint own_id, uint other_id) {
    global const Shape* own = w->shapes + own_id;
    global const Shape* other = w->shapes + other_id;
    if (other->body == 0) return true;
    if (is_dynamic(w, own->body) != is_dynamic(w, other->body)) return is_dynamic(w, own->body);
    const float lead = largest(w->traits[other->body].gyration) - largest(w->traits[own->body].gyration);
    if (lead != 0) return lead > 0;
    return own->bounding_radius != other->bounding_radius ? own->bounding_radius < other->bounding_radius
                                                          : own_id < other_id;
}

/// Most of the boxes that overlap in a pile of balls are of balls that are well apart.
bool are_balls_apart(const World* w, uint a_id, uint b_id) {
    global const Shape* a = w->shapes + a_id;
    global const Shape* b = w->shapes + b_id;
    if (a->type != SPHERE || b->type != SPHERE) return false;
    const float reach = a->radius + b->radius + 2 * (a->contact_offset + b->contact_offset);
    return sqr_magnitude(w->placed[a_id].position - w->placed[b_id].position) > square(reach) &&
           w->traits[a->body].detection == DISCRETE && w->traits[b->body].detection == DISCRETE;
}

/// Counts them all, and lists as many as there is room for.
uint find_neighbours(const World* w, uint leaf, global uint* found, uint room) {
    const uint own = shape_at(w, leaf);
    if (w->shapes[own].body == NONE || w->shapes[own].body == 0) return 0;
    const Box region = w->tree[w->step->first_leaf + leaf];
    uint count = 0;
    for (uint node = 0, other; (other = next_shape(w, region, &node)) != NONE;) {
        if (!owns(w, own, other) || are_balls_apart(w, own, other) ||
            !may_meet(w, w->shapes + own, w->shapes + other))
            continue;
        if (count < room) found[count] = other;
        ++count;
    }
    return count;
}

KERNEL(count_pairs) {
    if (get_global_id(0) == 0) w->sums[w->step->shape_count] = 0;
    FOR_EACH (leaf, w->step->shape_count)
        w->sums[shape_at(w, leaf)] =
            find_neighbours(w, leaf, w->lists + leaf * REMEMBERED_NEIGHBOURS, REMEMBERED_NEIGHBOURS);
}

KERNEL(list_pairs) {
    if (get_global_id(0) == 0) w->tally->needed.pairs = w->sums[w->step->shape_count];
    FOR_EACH (leaf, pair_count(w) > 0 ? w->step->shape_count : 0) {
        const uint own = shape_at(w, leaf);
        const uint first = w->sums[own];
        const uint count = w->sums[own + 1] - first;
        global uint* others = w->lists + leaf * REMEMBERED_NEIGHBOURS;
        if (count > REMEMBERED_NEIGHBOURS) {
            others = w->lists + w->step->shape_count * REMEMBERED_NEIGHBOURS + first;
            find_neighbours(w, leaf, others, count);
        }
        sort_ids(others, count);
        for (uint i = 0; i < count; ++i) {
            global const Shape* other = w->shapes + others[i];
            const Pair pair = {{own, others[i]},
                               {w->shapes[own].body, other->body},
                               0,
                               0,
                               w->shapes[own].is_trigger || other->is_trigger ? IS_TRIGGER : 0,
                               NONE};
            w->pairs[first + i] = pair;
        }
    }
}

/// Whether it has jumped, or is kinematic and on its way.
bool is_displaced(const World* w, uint body) {
    global const Flight* flight = w->flights + body;
    return was_teleported(w, body) ||
           (!is_dynamic(w, body) && !(is_zero(flight->linear[1]) && is_zero(flight->angular[1])));
}

/// A jump wakes a body at once, so one that sleeps after it has been told to.
void rouse_both(const World* w, global const uint* bodies) {
    for (int end = 0; end < 2; ++end) {
        if (!was_teleported(w, bodies[end])) w->nodes[bodies[end]].is_roused = 1;
    }
}

void review_old_pair(const World* w, global const Pair* old) {
    if (old->manifold_count == 0 && !(old->flags & HAS_ENTERED)) return;
    const uint a = old->shapes[0];
    const uint b = old->shapes[1];
    const bool is_removed = is_replaced(w, a) || is_replaced(w, b);
    const uint now = is_removed ? NONE : find_pair_either_way(w->pairs, pair_count(w), a, b);
    const bool goes_on = now != NONE && ((w->pairs[now].flags ^ old->flags) & IS_TRIGGER) == 0;

    if (!(old->flags & IS_TRIGGER) &&
        (is_removed || is_edited(w, a) || is_edited(w, b) || is_displaced(w, old->bodies[0]) ||
         is_displaced(w, old->bodies[1]) || (!goes_on && !may_meet(w, w->shapes + a, w->shapes + b))))
        rouse_both(w, old->bodies);

    // Only the host remembers what a removed shape reported.
    if (goes_on || !(old->flags & HAS_ENTERED) || !(is_removed || is_reported(w, old, EXIT))) return;
    atomic_inc(&w->tally->needed.events);
    add_event(w, old, is_removed ? REMOVED : EXIT);
}

/// Ends the pairs that are gone, and wakes whatever an edit has disturbed.
KERNEL(review_old_bonds) {
    FOR_EACH (i, w->step->old_pair_count) review_old_pair(w, w->old_pairs + i);
    FOR_EACH (i, w->step->joint_count) {
        global const uint* bodies = w->joints[i].bodies;
        if (is_displaced(w, bodies[0]) || is_displaced(w, bodies[1])) rouse_both(w, bodies);
    }
}
