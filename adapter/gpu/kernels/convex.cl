// A convex shape in a working frame near it: a core, and a radius around that.

RECORD(Convex) {
    /// A triangle has the type `MESH`, its corners as `axes`, and its normal as `extents`.
    uint type;
    float radius;
    /// From its centre to its farthest point.
    float size;
    float3 position;
    float3 center;
    float3 extents;
    Axes axes;
    global const Shape* shape;
};

Convex convex_at(global const Shape* shape, float3 position, float4 rotation) {
    Convex convex = {shape->type,    shape->radius,     0,    position, position,
                     shape->extents, axes_of(rotation), shape};
    convex.center += to_world(convex.axes, shape->inner_center);
    // A hull's extents reach from its centre to the corners of its bounds.
    convex.size = shape->type == HULL ? magnitude(shape->extents) : shape->bounding_radius;
    return convex;
}

Convex convex_of_triangle(Axes corners, float3 normal) {
    const float3 center = (corners.x + corners.y + corners.z) / 3;
    const float size =
        sqrt(greater(greater(sqr_magnitude(corners.x - center), sqr_magnitude(corners.y - center)),
                     sqr_magnitude(corners.z - center)));
    const Convex convex = {MESH, 0, size, ZERO, center, normal, corners, 0};
    return convex;
}

bool has_faces(const Convex* convex) { return convex->type > CAPSULE; }

/// Keeps only the part of a huge box that is near a point, so that floats can tell its surface apart.
void crop(Convex* box, float3 point, float range) {
    if (box->type != BOX || largest(box->extents) <= range) return;
    const float3 near = clamped3(to_local(box->axes, point - box->position), -box->extents, box->extents);
    const float3 low = greater3(near - range, -box->extents);
    const float3 high = lesser3(near + range, box->extents);
    box->position += to_world(box->axes, (low + high) / 2);
    box->center = box->position;
    box->extents = (high - low) / 2;
    box->size = magnitude(box->extents);
}

/// The unit vector away from the Y axis that is nearest to `direction`, or X if that leans less than
/// `dead_zone`.
float3 radial(float3 direction, float dead_zone) {
    const float3 flat = (float3)(direction.x, 0.0f, direction.z);
    const float lean = magnitude(flat);
    return lean > dead_zone + 1e-18f ? flat / lean : unit_axis(0);
}

float3 leading_vertex(const World* w, global const Shape* hull, float3 direction) {
    float3 best = w->corners[hull->first_item];
    float reach = dot3(best, direction);
    for (uint i = 1; i < hull->item_count; ++i) {
        const float3 vertex = w->corners[hull->first_item + i];
        if (dot3(vertex, direction) <= reach) continue;
        best = vertex;
        reach = dot3(vertex, direction);
    }
    return best;
}

/// The core's farthest point along a direction.
OUTLINED float3 support(const World* w, const Convex* convex, float3 direction) {
    const float3 along = to_local(convex->axes, direction);
    if (convex->type == MESH) return axis_of(convex->axes, largest_axis(along));
    // The cores of spheres and capsules are boxes with no width.
    float3 point = convex->extents * signs_of(along);
    if (convex->type == HULL) {
        point = leading_vertex(w, convex->shape, along);
    } else if (convex->type > BOX) {
        const float3 rim = radial(along, 0) * convex->extents.x;
        const float3 tip = unit_axis(1) * convex->extents.y;
        point = convex->type == CYLINDER         ? rim + tip * sign_of(along.y)
                : dot3(2 * tip - rim, along) > 0 ? tip
                                                 : rim - tip;
    }
    return convex->position + to_world(convex->axes, point);
}

/// Of the cores, along a unit vector from the first toward the second.
float gap_along(const World* w, const Convex* a, const Convex* b, float3 normal) {
    return dot3(support(w, b, -normal) - support(w, a, normal), normal);
}

/// The hull's face whose plane is highest at a point, or with `weight` zero, that looks most along a vector.
global const Face* highest_face(const World* w, global const Shape* hull, float3 vector, float weight) {
    global const Face* best = w->faces + hull->first_node;
    float height = -INFINITY;
    for (uint i = 0; i < hull->node_count; ++i) {
        global const Face* face = w->faces + hull->first_node + i;
        const float own = dot3(face->plane.xyz, vector) - weight * face->plane.w;
        if (own <= height) continue;
        best = face;
        height = own;
    }
    return best;
}

/// Of the hull's faces at its leading vertex, the one that looks most nearly along a direction.
global const Face* facing_face(const World* w, global const Shape* hull, float3 direction) {
    const float3 tip = leading_vertex(w, hull, direction);
    const float tolerance = 2e-3f * magnitude(hull->extents);
    global const Face* best = w->faces + hull->first_node;
    float score = -INFINITY;
    for (uint i = 0; i < hull->node_count; ++i) {
        global const Face* face = w->faces + hull->first_node + i;
        const float own = dot3(face->plane.xyz, direction) -
                          (face->plane.w - dot3(face->plane.xyz, tip) > tolerance ? 2 : 0);
        if (own <= score) continue;
        best = face;
        score = own;
    }
    return best;
}

/// A disc's normal, or that of the straight line along the side.
float3 round_normal(const Convex* convex, float3 along) {
    const float3 outward = radial(along, 0);
    const bool is_cone = convex->type == CONE;
    const float3 side =
        is_cone ? normalized(outward * (2 * convex->extents.y) + unit_axis(1) * convex->extents.x) : outward;
    return (is_cone ? -along.y : fabs(along.y)) > dot3(along, side) ? unit_axis(1) * sign_of(along.y) : side;
}

bool is_curved_toward(const Convex* convex, float3 direction) {
    if (convex->type != CYLINDER && convex->type != CONE) return !has_faces(convex);
    return fabs(round_normal(convex, to_local(convex->axes, direction)).y) < 1;
}

/// Of the face that looks most nearly along a direction.
OUTLINED float3 face_normal(const World* w, const Convex* convex, float3 direction) {
    if (convex->type == MESH) return convex->extents;
    const float3 along = to_local(convex->axes, direction);
    if (convex->type == HULL) return to_world(convex->axes, facing_face(w, convex->shape, along)->plane.xyz);
    if (convex->type != BOX) return to_world(convex->axes, round_normal(convex, along));
    const int axis = largest_axis(fabs(along));
    return axis_of(convex->axes, axis) * sign_of(part(along, axis));
}

/// The normal of the side that a point is farthest in front of.
OUTLINED float3 side_toward(const World* w, const Convex* convex, float3 point) {
    if (convex->type == MESH) return convex->extents;
    const float3 at = to_local(convex->axes, point - convex->position);
    if (convex->type == HULL) return to_world(convex->axes, highest_face(w, convex->shape, at, 1)->plane.xyz);
    if (convex->type == BOX) {
        const int axis = largest_axis(fabs(at) - convex->extents);
        return axis_of(convex->axes, axis) * sign_of(part(at, axis));
    }
    const float3 outward = radial(at, 0);
    const float3 side = round_normal(convex, outward);
    const float3 foot = outward * convex->extents.x - unit_axis(1) * convex->extents.y;
    const float over_disc = (convex->type == CONE ? -at.y : fabs(at.y)) - convex->extents.y;
    return to_world(convex->axes, over_disc > dot3(at - foot, side) ? unit_axis(1) * sign_of(at.y) : side);
}

// A mesh's triangles, on world axes and from an origin nearby.

RECORD(MeshView) {
    global const Shape* shape;
    Axes axes;
    /// On the mesh's axes, after its scale.
    float3 origin;
};

MeshView view_of_mesh(global const Shape* mesh, Placed placed, float3 origin) {
    const Axes axes = axes_of(placed.rotation);
    const MeshView view = {mesh, axes, to_local(axes, origin - placed.position)};
    return view;
}

float3 start_of(const World* w, const MeshView* view, uint edge) {
    const float3 corner = vload3(edge % 3, w->triangles[view->shape->first_item + edge / 3].corners);
    return to_world(view->axes, corner * view->shape->extents - view->origin);
}
uint twin_of(const World* w, const MeshView* view, uint edge) {
    return w->triangles[view->shape->first_item + edge / 3].twins[edge % 3];
}
uint next_edge(uint edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
uint previous_edge(uint edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }

/// Its normal is zero if it has no area.
Convex triangle_of(const World* w, const MeshView* view, uint triangle) {
    const Axes corners = {start_of(w, view, 3 * triangle), start_of(w, view, 3 * triangle + 1),
                          start_of(w, view, 3 * triangle + 2)};
    // From the stored corners, so that it does not tremble as the origin moves.
    global const float* stored = w->triangles[view->shape->first_item + triangle].corners;
    const float3 scale = view->shape->extents;
    const float3 area = cross3((vload3(1, stored) - vload3(0, stored)) * scale,
                               (vload3(2, stored) - vload3(0, stored)) * scale);
    const float mirror = sign_of(scale.x) * sign_of(scale.y) * sign_of(scale.z);
    return convex_of_triangle(corners, to_world(view->axes, normalized(area * mirror)));
}

/// From a region on the mesh's axes, around the view's origin, to one of the mesh's tree.
Box in_mesh_tree(const MeshView* view, Box region) {
    const float rounding = 2e-7f * largest(fabs(view->origin));
    const float3 a = (view->origin + (region.low - rounding)) / view->shape->extents;
    const float3 b = (view->origin + (region.high + rounding)) / view->shape->extents;
    return box_between(lesser3(a, b), greater3(a, b));
}

Box bounds_on_mesh_axes(const World* w, const MeshView* view, const Convex* convex, float margin) {
    float low[3], high[3];
    for (int i = 0; i < 3; ++i) {
        const float3 axis = axis_of(view->axes, i);
        low[i] = dot3(support(w, convex, -axis), axis);
        high[i] = dot3(support(w, convex, axis), axis);
    }
    return box_between(vload3(0, low) - (convex->radius + margin),
                       vload3(0, high) + (convex->radius + margin));
}

uint next_triangle(const World* w, const MeshView* view, Box region, uint* node) {
    return next_leaf(w->mesh_trees + view->shape->first_node, view->shape->node_count, region, node);
}
