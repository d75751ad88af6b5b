// Keeps bodies from passing through static shapes, whatever their detection. A move that would is cut short
// at the surface, and the next step's contacts make the impact. Only two kinds of body need a look: those
// that move far for their thickness, and those that are sunk.

/// Whatever else happens, a centre never crosses a surface.
float share_before_center_crosses(const World* w, const Passage* passage, float3 pivot, uint obstacle) {
    const float3 start = convex_after(passage, 0).center;
    const float3 way = convex_after(passage, 1).center - start;
    const float distance = magnitude(way);
    if (!(distance > 0)) return 1;
    const float standoff = passage->allowance / 2 + 4e-7f * largest(fabs(pivot));
    const Hit hit = cast_at_shape(w, obstacle, (pivot - w->placed[obstacle].position) + start, way / distance,
                                  distance + standoff, false);
    if (hit.shape == NONE) return 1;
    return clamped((hit.distance + standoff / dot3(hit.normal, way / distance)) / distance, 0, 1);
}

float share_before_stop(const World* w, uint id) {
    /// A body that moves farther than this in a step has left any world.
    const float longest_move = 1e9f;

    global const Shape* shape = w->shapes + id;
    global const Mover* mover = w->movers + shape->body;
    global const Node* node = w->nodes + shape->body;
    const float travel = magnitude(mover->shift) + magnitude(mover->turn) * lever_of(w, shape);
    const bool is_hasty = travel > shape->inner_radius / 2;
    if (!(is_hasty || node->is_sunk) || !(travel < longest_move)) return 1;

    const float3 pivot = w->bodies[shape->body].center;
    const Passage passage = {
        shape,       w->placed[id].position - pivot, w->placed[id].rotation, mover->shift,
        mover->turn, shape->inner_radius / 2};
    const Box path = bounds_of_passage(&passage, axes_of(NO_TURN));
    float share = 1;
    for (uint at = 0, other;
         (other = next_shape(w, box_between(path.low + pivot, path.high + pivot), &at)) != NONE;) {
        global const Shape* obstacle = w->shapes + other;
        if (obstacle->body != 0 || obstacle->is_trigger || !may_meet(w, shape, obstacle)) continue;
        // A body on joints had better sink in than hold back its fellows.
        if (is_hasty && !node->is_jointed) share = lesser(share, share_before(w, &passage, pivot, other));
        share = lesser(share, share_before_center_crosses(w, &passage, pivot, other));
    }
    return share;
}

KERNEL(guard) {
    FOR_EACH (id, step_fits(w) ? w->step->shape_count : 0) {
        global const Shape* shape = w->shapes + id;
        if (shape->body == NONE || shape->is_trigger || !is_in_awake_island(w, shape->body)) continue;
        // Floats above zero have the order of their bits.
        const float share = share_before_stop(w, id);
        if (share < 1) atomic_min(safe_share_of(w, shape->body), as_uint(fabs(share)));
    }
}
