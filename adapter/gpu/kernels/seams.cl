// Smooth seams between separate shapes that lie flush. A tile has sharp edges for a sliding body to trip on,
// and knows no neighbours. So the body's own contacts stand in: one that it has with another tile gives a
// plane, and covers a contact whose points all lie in that plane. The covered one is dropped.

float3 on_ground(global const Manifold* manifold, uint point) {
    return manifold->points[point].xyz + manifold->normal * (manifold->points[point].w / 2);
}

/// How far the support stands out in front of the contact. Of two at a seam, the true one does so by more.
float rise_over(global const Manifold* contact, global const Manifold* support, float flush) {
    float rise = 0;
    for (uint i = 0; i < support->point_count; ++i)
        rise = greater(rise, dot3(on_ground(contact, 0) - on_ground(support, i), contact->normal));
    return rise - (dot3(contact->normal, support->normal) < 0.7f ? flush : 0);
}

bool covers(global const Manifold* support, global const Manifold* contact, float flush) {
    const float alignment = dot3(contact->normal, support->normal);
    if (sqr_magnitude(contact->normal - support->normal) < 1e-6f || alignment < -0.5f ||
        rise_over(contact, support, flush) <= greater(rise_over(support, contact, flush), 0))
        return false;
    float level = -INFINITY;
    float sunk = 0;
    for (uint i = 0; i < support->point_count; ++i) {
        level = greater(level, -dot3(on_ground(support, i), support->normal));
        sunk = lesser(sunk, support->points[i].w);
    }
    float highest = -INFINITY;
    for (uint i = 0; i < contact->point_count; ++i)
        highest = greater(highest, -dot3(on_ground(contact, i), support->normal));
    // Over small tiles, a ball's support may be an edge too, whose plane rises off the ground. What is deeper
    // still is no seam, but the ground under an overhang.
    const float slant = alignment < 0.7f ? 0 : magnitude(contact->points[0].xyz - support->points[0].xyz);
    return highest <= level + flush && highest >= level - flush + sunk - slant;
}

/// All that is not dynamic counts as one ground. Balls and capsules have no faces to lie flush.
bool share_a_ground(const World* w, global const Pair* a, global const Pair* b) {
    return w->shapes[a->shapes[1]].type > CAPSULE && w->shapes[b->shapes[1]].type > CAPSULE &&
           (a->bodies[1] == b->bodies[1] || !(is_dynamic(w, a->bodies[1]) || is_dynamic(w, b->bodies[1])));
}

bool is_covered(const World* w, uint first, uint end, uint own, global const Manifold* contact, float flush) {
    /// Under a large body, the tiles with the nearest ids are tried, so that the cost stays in proportion.
    const uint reach = 32;

    for (uint other = max(first + reach, own) - reach; other < min(end, own + reach); ++other) {
        global const Pair* pair = w->pairs + other;
        if (other == own || pair->manifold_count == 0 || !share_a_ground(w, w->pairs + own, pair)) continue;
        for (uint i = 0; i < pair->manifold_count; ++i) {
            if (covers(w->manifolds + pair->first_manifold + i, contact, flush)) return true;
        }
    }
    return false;
}

KERNEL(smooth_seams) {
    FOR_EACH (shape, pair_count(w) > 0 ? w->step->shape_count : 0) {
        const uint first = w->sums[shape];
        const uint end = w->sums[shape + 1];
        if (end - first < 2) continue;
        const float flush = flush_for(w, shape);
        for (uint own = first; own < end; ++own) {
            global Pair* pair = w->pairs + own;
            global Manifold* manifolds = w->manifolds + pair->first_manifold;
            for (uint i = pair->manifold_count; i-- > 0;) {
                if (is_covered(w, first, end, own, manifolds + i, flush))
                    manifolds[i] = manifolds[--pair->manifold_count];
            }
        }
    }
}
