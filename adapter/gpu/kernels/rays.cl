// Rays at single shapes. One that starts inside a convex shape misses it.

/// The stretch of a line that is inside a convex shape, and the normal where it enters.
RECORD(Span) {
    float enter;
    float leave;
    float3 normal;
};

void enter_at(Span* span, float distance, float3 normal) {
    if (distance <= span->enter) return;
    span->enter = distance;
    span->normal = normal;
}

void keep_behind_plane(Span* span, float3 origin, float3 direction, float3 normal, float offset) {
    const float height = dot3(origin, normal) - offset;
    const float closing = -dot3(direction, normal);
    if (closing > 0) enter_at(span, height / closing, normal);
    if (closing < 0) span->leave = lesser(span->leave, height / closing);
    if (closing == 0 && height > 0) span->leave = -INFINITY;
}

/// Where the squares of the coordinates, each times its weight, sum to at most `bound`. A negative weight
/// makes a cone, of which the half below the origin is kept.
void keep_within_quadric(Span* span, float3 origin, float3 direction, float3 weights, float bound) {
    const float a = dot3(direction * weights, direction);
    const float b = dot3(origin * weights, direction);
    const float c = dot3(origin * weights, origin) - bound;
    const float discriminant = b * b - a * c;
    if (a == 0 && b == 0) {
        if (c > 0) span->leave = -INFINITY;
        return;
    }
    if (discriminant < 0 && a > 0) {
        span->leave = -INFINITY;
        return;
    }
    const float q = -(b + sign_of(b) * sqrt(greater(discriminant, 0)));
    const float one = q != 0 ? c / q : 0;
    const float other = a != 0 ? q / a : -sign_of(b) * INFINITY;
    // Steeper than the cone's side, a line is inside one half at each end.
    const float enter = a >= 0 ? lesser(one, other) : direction.y < 0 ? greater(one, other) : -INFINITY;
    const float leave = a >= 0 ? greater(one, other) : direction.y < 0 ? INFINITY : lesser(one, other);
    enter_at(span, enter, direction_of((origin + direction * enter) * weights, unit_axis(1)));
    span->leave = lesser(span->leave, leave);
}

Span whole_line(void) {
    const Span span = {-INFINITY, INFINITY, ZERO};
    return span;
}

/// In the shape's own frame.
Span span_in_convex(const World* w, global const Shape* shape, float3 origin, float3 direction) {
    const float3 extents = shape->extents;
    const float3 top = unit_axis(1) * extents.y;
    Span span = whole_line();
    if (shape->type == HULL) {
        for (uint i = 0; i < shape->node_count; ++i) {
            const float4 plane = w->faces[shape->first_node + i].plane;
            keep_behind_plane(&span, origin, direction, plane.xyz, plane.w);
        }
        return span;
    }
    for (int side = 0; side < 6; ++side) {
        if (shape->type == BOX || side / 2 == 1)
            keep_behind_plane(&span, origin, direction, unit_axis(side / 2) * (side % 2 ? -1.0f : 1.0f),
                              part(extents, side / 2));
    }
    if (shape->type == CONE) {
        keep_within_quadric(&span, origin - top, direction,
                            (float3)(1.0f, -square(extents.x / (2 * extents.y)), 1.0f), 0);
    } else if (shape->type != BOX) {
        keep_within_quadric(&span, origin, direction, (float3)(1.0f, 0.0f, 1.0f),
                            square(extents.x + shape->radius));
    }
    if (shape->type > CAPSULE) return span;

    // A capsule is a cylinder and two balls.
    if (span.enter > span.leave || shape->type == SPHERE) span = (Span){INFINITY, -INFINITY, ZERO};
    for (int end = 0; end <= shape->type; ++end) {
        Span ball = whole_line();
        keep_within_quadric(&ball, end == 0 ? origin - top : origin + top, direction, (float3)(1.0f),
                            square(shape->radius));
        if (ball.leave == -INFINITY) continue;
        if (ball.enter <= span.enter) span = (Span){ball.enter, span.leave, ball.normal};
        span.leave = greater(span.leave, ball.leave);
    }
    return span;
}

/// `slack` widens the box.
bool ray_meets_box(Box box, float3 origin, float3 inverse_direction, float limit, float slack) {
    const float3 a = (box.low - slack - origin) * inverse_direction;
    const float3 b = (box.high + slack - origin) * inverse_direction;
    return box.low.x <= box.high.x &&
           greater(largest(lesser3(a, b)), 0) <= lesser(smallest(greater3(a, b)), limit);
}

/// As `next_leaf`, for a ray.
uint next_leaf_along(global const Box* tree, uint first_leaf, float3 origin, float3 direction, float limit,
                     uint* node) {
    const float3 inverse_direction = signs_of(direction) / greater3(fabs(direction), (float3)(1e-20f));
    while (*node != NONE) {
        const uint at = *node;
        const Box box = tree[at];
        const float slack = 1e-6f * largest(greater3(box.high - origin, origin - box.low));
        const bool meets = ray_meets_box(box, origin, inverse_direction, limit, slack);
        *node = meets && at < first_leaf ? BRANCHES * at + 1 : node_after(at);
        if (meets && at >= first_leaf) return at - first_leaf;
    }
    return NONE;
}

/// In the mesh's unscaled frame. Corners are projected along the ray first, so two triangles agree exactly
/// about their edge (Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection", 2013).
void cast_at_mesh(const World* w, global const Shape* mesh, float3 origin, float3 direction,
                  bool hits_backfaces, Hit* hit) {
    float3 right = fabs(direction.x) > fabs(direction.z) ? (float3)(-direction.y, direction.x, 0.0f)
                                                         : (float3)(0.0f, -direction.z, direction.y);
    float3 up = cross3(direction, right);
    right /= largest(fabs(right));
    up /= largest(fabs(up));
    for (uint node = 0, id; (id = next_leaf_along(w->mesh_trees + mesh->first_node, mesh->node_count, origin,
                                                  direction, hit->distance, &node)) != NONE;) {
        global const Triangle* triangle = w->triangles + mesh->first_item + id;
        const Axes corners = {vload3(0, triangle->corners), vload3(1, triangle->corners),
                              vload3(2, triangle->corners)};
        const Axes seen = {corners.x - origin, corners.y - origin, corners.z - origin};
        const float3 weights = cross3(to_local(seen, up), to_local(seen, right));
        const bool from_front = smallest(weights) >= 0;
        if (!from_front && !(hits_backfaces && largest(weights) <= 0)) continue;
        const float total = weights.x + weights.y + weights.z;
        const float3 normal =
            cross3(corners.y - corners.x, corners.z - corners.x) * (from_front ? 1.0f : -1.0f);
        const float closing = dot3(direction, normal);
        const float distance = dot3(seen.x, normal) / closing + 0.0f;
        if (total == 0 || !(closing < 0 && distance >= 0 && distance <= hit->distance)) continue;
        if (distance == hit->distance && triangle->index > (uint)hit->triangle) continue;
        *hit = (Hit){normal, distance, weights.y / total, weights.z / total, triangle->index, 0};
    }
}

/// `origin` is from the shape's position. The hit's shape is `NONE` if there is none within the limit.
OUTLINED Hit cast_at_shape(const World* w, uint id, float3 origin, float3 direction, float limit,
                           bool hits_backfaces) {
    global const Shape* shape = w->shapes + id;
    const Axes axes = axes_of(w->placed[id].rotation);
    origin = to_local(axes, origin);
    direction = to_local(axes, direction);
    Hit hit = {ZERO, limit, 0, 0, -1, NONE};
    if (shape->type == MESH) {
        cast_at_mesh(w, shape, origin / shape->extents, direction / shape->extents, hits_backfaces, &hit);
        if (hit.shape == NONE) return hit;
        hit.normal = no_longer_than(hit.normal, 1) / shape->extents;
        hit.normal = normalized(hit.normal / largest(fabs(hit.normal)));
    } else {
        // From nearby, the squares lose no digits.
        const float head_start = greater(-dot3(origin, direction) - 1.5f * shape->bounding_radius, 0);
        const Span span = span_in_convex(w, shape, origin + direction * head_start, direction);
        if (!(span.enter <= span.leave && span.enter + head_start > 0 && span.enter + head_start <= limit))
            return hit;
        hit.normal = span.normal;
        hit.distance = span.enter + head_start;
    }
    hit.normal = to_world(axes, hit.normal);
    hit.shape = id;
    return hit;
}
