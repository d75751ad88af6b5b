// When a move would take a shape into one that stands still. It advances to where it crosses the plane that
// parts the two, and looks again from there (after Catto, "Continuous Collision", 2013).

/// One convex shape's part in its body's move, from the body's centre of mass at the start.
RECORD(Passage) {
    global const Shape* shape;
    float3 arm;
    float4 rotation;
    float3 shift;
    float3 turn;
    /// A move that goes no deeper than this is left to the contacts.
    float allowance;
};

OUTLINED Convex convex_after(const Passage* passage, float share) {
    const float4 turn = rotation_by(passage->turn * share);
    return convex_at(passage->shape, rotated(turn, passage->arm) + passage->shift * share,
                     compose(turn, passage->rotation));
}

/// How far the shape is short of a plane, whose normal points away from it.
OUTLINED float room_before(const World* w, const Passage* passage, float share, float4 plane) {
    const Convex convex = convex_after(passage, share);
    return plane.w - dot3(support(w, &convex, plane.xyz), plane.xyz) - convex.radius;
}

/// Where the room falls to `least`, between a share at which there is more and one at which there is less.
OUTLINED float share_at_room(const World* w, const Passage* passage, float4 plane, float least, float early,
                             float late) {
    for (int round = 0; round < 48; ++round) {
        const float middle = (early + late) / 2;
        const float excess = room_before(w, passage, middle, plane) - least;
        if (fabs(excess) < passage->allowance / 32) return middle;
        *(excess > 0 ? &early : &late) = middle;
    }
    return early;
}

/// The first share after `from` at which the room falls to `least`, or infinity.
OUTLINED float next_crossing(const World* w, const Passage* passage, float4 plane, float least, float from) {
    const int looks = 1 + (int)lesser(magnitude(passage->turn) * (1 - from) * 4, 15);
    float early = from;
    for (int look = 1; look <= looks; ++look) {
        const float late = from + (1 - from) * ((float)look / (float)looks);
        if (room_before(w, passage, late, plane) < least)
            return share_at_room(w, passage, plane, least, early, late);
        early = late;
    }
    return INFINITY;
}

/// The share of the move that brings it to the obstacle's surface, or one if the whole move is safe.
OUTLINED float share_before_convex(const World* w, const Passage* passage, const Convex* obstacle) {
    float share = 0;
    float surface = 0;
    for (int round = 0; round < 12; ++round) {
        const Convex moved = convex_after(passage, share);
        Convex near = *obstacle;
        crop(&near, moved.center, 4 * (moved.size + magnitude(passage->shift)));
        const float3 guess =
            near.type == MESH ? -near.extents : direction_of(near.center - moved.center, unit_axis(1));
        const Approach approach = find_approach(w, &moved, &near, guess, INFINITY);
        const float4 plane =
            (float4)(approach.normal,
                     dot3(support(w, &near, -approach.normal), approach.normal) - near.radius);
        if (round == 0) surface = lesser(approach.witness.w, 0);
        if (approach.witness.w < surface - 0.75f * passage->allowance) {
            const float just_in = surface - passage->allowance / 16;
            return room_before(w, passage, 0, plane) > just_in
                       ? share_at_room(w, passage, plane, just_in, 0, share)
                       : share;
        }
        share = next_crossing(w, passage, plane, surface - passage->allowance, share);
        if (share >= 1) return 1;
    }
    return share;
}

/// On the given axes.
Box bounds_of_passage(const Passage* passage, Axes axes) {
    const float radius = passage->shape->bounding_radius;
    const float swing = lesser(magnitude(passage->turn), 2) * magnitude(passage->arm);
    return swept(box_around(to_local(axes, passage->arm), (float3)(radius + swing)),
                 to_local(axes, passage->shift));
}

float share_before_mesh(const World* w, const Passage* passage, const MeshView* view) {
    const Convex start = convex_after(passage, 0);
    const Box region = in_mesh_tree(view, bounds_of_passage(passage, view->axes));
    float share = 1;
    for (uint node = 0, id; (id = next_triangle(w, view, region, &node)) != NONE;) {
        const Convex triangle = triangle_of(w, view, id);
        const float3 up = triangle.extents;
        if (is_zero(up) || dot3(start.center - triangle.center, up) < 0) continue;
        // Most triangles are under a shape that slides or rolls over them.
        const float4 plane = (float4)(-up, -dot3(triangle.center, up));
        const float room = room_before(w, passage, 0, plane);
        if (room > -passage->allowance &&
            next_crossing(w, passage, plane, lesser(room, 0) - passage->allowance, 0) >= share)
            continue;
        share = lesser(share, share_before_convex(w, passage, &triangle));
    }
    return share;
}

/// `pivot` is the passage's origin in the world.
OUTLINED float share_before(const World* w, const Passage* passage, float3 pivot, uint obstacle) {
    global const Shape* shape = w->shapes + obstacle;
    const Placed placed = w->placed[obstacle];
    if (shape->type == MESH) {
        const MeshView view = view_of_mesh(shape, placed, pivot);
        return share_before_mesh(w, passage, &view);
    }
    const Convex convex = convex_at(shape, placed.position - pivot, placed.rotation);
    return share_before_convex(w, passage, &convex);
}
