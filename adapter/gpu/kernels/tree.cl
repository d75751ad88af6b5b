// One tree over all shapes. Its leaves are in the order of a Hilbert curve, which is renewed now and then,
// and its boxes are refitted in every step. Its shape affects only speed.

float3 extents_in_world(const World* w, global const Shape* shape, Axes axes) {
    if (shape->type != CYLINDER && shape->type != CONE)
        return turned_extents(axes, shape->extents) + shape->radius;
    return fabs(axes.y) * shape->extents.y + sqrt(axes.x * axes.x + axes.z * axes.z) * shape->extents.x;
}

Box bounds_of(const World* w, global const Shape* shape, Placed placed) {
    const Axes axes = axes_of(placed.rotation);
    if (shape->type == MESH) {
        const Box root = w->mesh_trees[shape->first_node];
        return box_around(placed.position + to_world(axes, (root.low + root.high) / 2 * shape->extents),
                          turned_extents(axes, fabs((root.high - root.low) / 2 * shape->extents)));
    }
    if (shape->type != HULL) return box_around(placed.position, extents_in_world(w, shape, axes));
    Box box = empty_box();
    for (uint i = 0; i < shape->item_count; ++i) {
        const float3 corner = to_world(axes, w->corners[shape->first_item + i]);
        box = box_between(lesser3(box.low, corner), greater3(box.high, corner));
    }
    return box_between(box.low + placed.position, box.high + placed.position);
}

Box place_shape(const World* w, uint id, bool looks_ahead) {
    global const Shape* shape = w->shapes + id;
    if (shape->body == NONE) return empty_box();
    global const Body* body = w->bodies + shape->body;
    const Placed placed = {compose(body->rotation, shape->rotation),
                           body->position + rotated(body->rotation, shape->position)};
    w->placed[id] = placed;

    Box box = bounds_of(w, shape, placed);
    float room = shape->contact_offset + 2e-7f * largest(greater3(-box.low, box.high));
    if (looks_ahead && w->traits[shape->body].detection != DISCRETE) {
        global const Flight* flight = w->flights + shape->body;
        box = swept(box, flight->linear[1] * w->step->duration);
        if (w->traits[shape->body].detection == SPECULATIVE)
            room += lesser(magnitude(flight->angular[1]) * w->step->duration, 2) * lever_of(w, shape);
    }
    return box_between(box.low - room, box.high + room);
}

/// Also empties the leaves that fill up the last node.
KERNEL_WITH(place_shapes, looks_ahead, unused) {
    const uint count = w->step->shape_count;
    FOR_EACH (leaf, count + BRANCHES)
        w->tree[w->step->first_leaf + leaf] =
            leaf < count ? place_shape(w, shape_at(w, leaf), looks_ahead) : empty_box();
}

/// Refits the levels above the `count` nodes in use from node `first` on.
KERNEL_WITH(refit, first, count) {
    FOR_EACH (chunk, chunks_of(count, CHUNK)) {
        uint level_start = first;
        uint used = count;
        uint width = CHUNK;
        for (int level = 0; level < REFIT_LEVELS && level_start > 0; ++level) {
            const uint children = level_start;
            level_start /= BRANCHES;
            used = chunks_of(used, BRANCHES);
            width /= BRANCHES;
            const uint filled = level_start == 0 ? 1 : chunks_of(used, BRANCHES) * BRANCHES;
            const bool is_last = (chunk + 1) * width >= used;
            for (uint i = chunk * width; i < (is_last ? filled : (chunk + 1) * width); ++i) {
                Box box = empty_box();
                for (uint child = 0; child < BRANCHES && i < used; ++child) {
                    const Box part = w->tree[children + BRANCHES * i + child];
                    box = box_between(lesser3(box.low, part.low), greater3(box.high, part.high));
                }
                w->tree[level_start + i] = box;
            }
        }
    }
}

/// Twenty bits of each coordinate (Skilling, "Programming the Hilbert curve", 2004).
ulong hilbert_index(uint3 cell) {
    uint x[3] = {cell.x, cell.y, cell.z};
    for (uint bit = 1 << 19; bit > 1; bit >>= 1) {
        for (int i = 0; i < 3; ++i) {
            const uint swapped = x[i] & bit ? 0 : (x[0] ^ x[i]) & (bit - 1);
            x[0] ^= x[i] & bit ? bit - 1 : swapped;
            x[i] ^= swapped;
        }
    }
    ulong index = 0;
    uint gray = 0;
    for (int bit = 19; bit >= 0; --bit) {
        for (int i = 0; i < 3; ++i) {
            gray ^= x[i] >> bit & 1;
            index = index << 1 | gray;
        }
    }
    return index;
}

/// Into the second half of `order`. Huge shapes go apart, where they swell no node of small ones.
KERNEL(write_keys) {
    const Box root = w->tree[0];
    const float side = greater(largest(root.high - root.low), 1e-6f);
    FOR_EACH (leaf, w->step->shape_count) {
        const Box box = w->tree[w->step->first_leaf + leaf];
        const float3 place = clamped3(((box.low + box.high) / 2 - root.low) / side, ZERO, (float3)(1.0f));
        const ulong rank = box.low.x > box.high.x ? 2 : largest(box.high - box.low) > side / 8 ? 1 : 0;
        const SortKey key = {rank << 60 | hilbert_index(convert_uint3_sat(place * 1048575.0f)),
                             shape_at(w, leaf)};
        w->order[w->step->shape_count + leaf] = key;
    }
}

/// Merges sorted runs from one half of `order` into the other. Each key finds its own place.
KERNEL_WITH(merge_keys, run, from_second_half) {
    const uint count = w->step->shape_count;
    global const SortKey* from = w->order + (from_second_half ? count : 0);
    global SortKey* to = w->order + (from_second_half ? 0 : count);
    FOR_EACH (i, count) {
        const SortKey own = from[i];
        const uint other_run = min((i / run ^ 1) * run, count);
        uint low = other_run;
        for (uint high = min(other_run + run, count); low < high;) {
            const uint middle = (low + high) / 2;
            if (from[middle].key < own.key || (from[middle].key == own.key && middle < i)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        to[i / (2 * run) * (2 * run) + i % run + (low - other_run)] = own;
    }
}
