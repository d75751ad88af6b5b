// Batches of rays. Of shapes that tie, the lowest owner wins.

KERNEL_WITH(cast_rays, count, unused) {
    FOR_EACH (i, count) {
        const Ray ray = w->rays[i];
        Hit first = {ZERO, ray.distance, 0, 0, -1, NONE};
        for (uint node = ray.layers != 0 ? 0 : NONE, leaf;
             (leaf = next_leaf_along(w->tree, w->step->first_leaf, ray.origin, ray.direction, first.distance,
                                     &node)) != NONE;) {
            const uint id = shape_at(w, leaf);
            global const Shape* shape = w->shapes + id;
            if (!(ray.layers >> shape->layer & 1) || (shape->is_trigger && !(ray.flags & HITS_TRIGGERS)) ||
                !w->traits[shape->body].detects_collisions)
                continue;
            const Hit hit = cast_at_shape(w, id, ray.origin - w->placed[id].position, ray.direction,
                                          first.distance, ray.flags & HITS_BACKFACES);
            if (hit.shape != NONE && (first.shape == NONE || hit.distance < first.distance ||
                                      shape->owner < w->shapes[first.shape].owner))
                first = hit;
        }
        w->hits[i] = first;
    }
}
