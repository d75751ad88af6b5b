// A convex shape against a one-sided mesh. Alone, each triangle has three sharp edges for a sliding body to
// trip on. So a contact with an edge or a corner counts only if the neighbours leave it exposed.

RECORD(Collision) {
    Patch patches[MAX_PATCHES];
    int count;
    /// How far the first shape has yet to go to be there.
    float3 lead;
};

float rise_to(const World* w, const MeshView* view, uint edge, float3 tip, float3 direction) {
    return dot3(normalized(start_of(w, view, edge) - tip), direction);
}

/// Whether the triangle's edge or corner that leads along a direction leads the whole mesh there.
bool is_exposed(const World* w, const MeshView* view, uint id, const Convex* triangle, float3 direction) {
    const float level = 2e-3f;
    const int longest_fan = 32;

    if (dot3(direction, triangle->extents) < -0.01f) return false;
    const uint leaving = 3 * id + largest_axis(to_local(triangle->axes, direction));
    const uint arriving = previous_edge(leaving);
    const float3 tip = axis_of(triangle->axes, leaving % 3);
    const float ahead = rise_to(w, view, next_edge(leaving), tip, direction);
    const float behind = rise_to(w, view, arriving, tip, direction);
    if (greater(ahead, behind) > -level) {
        const uint twin = twin_of(w, view, ahead > behind ? leaving : arriving);
        return twin == NONE || rise_to(w, view, previous_edge(twin), tip, direction) <= level;
    }
    // A corner is hidden by any triangle around it. At the rim, the fan has to be walked both ways.
    for (int way = 0; way < 2; ++way) {
        uint edge = twin_of(w, view, way == 0 ? leaving : arriving);
        for (int i = 0; edge != NONE && i < longest_fan; ++i) {
            if (edge == arriving) return true;
            if (rise_to(w, view, previous_edge(edge), tip, direction) > level) return false;
            edge = twin_of(w, view, way == 0 ? next_edge(edge) : previous_edge(edge));
        }
    }
    return true;
}

/// Whether no neighbour falls away from it.
bool is_level_or_hollow(const World* w, const MeshView* view, uint id, const Convex* triangle) {
    for (int i = 0; i < 3; ++i) {
        const uint twin = twin_of(w, view, 3 * id + i);
        if (twin == NONE ||
            rise_to(w, view, previous_edge(twin), axis_of(triangle->axes, i), triangle->extents) < -2e-3f)
            return false;
    }
    return true;
}

/// How far a point is beside the triangle. Negative if it is straight above or below it.
float distance_beside(const Convex* triangle, float3 point) {
    float outside = -INFINITY;
    for (int i = 0; i < 3; ++i) {
        const float3 from = axis_of(triangle->axes, i);
        const float3 wall =
            normalized(cross3(axis_of(triangle->axes, (i + 1) % 3) - from, triangle->extents));
        outside = greater(outside, dot3(point - from, wall) * sign_of(dot3(from - triangle->center, wall)));
    }
    return outside;
}

/// Triangles that face nearly the same way share a patch. With too many, the shallowest gives way.
void merge_patch(Collision* collision, const Patch* found) {
    if (found->count == 0) return;
    const float depth = deepest_separation(found);
    int shallowest = 0;
    for (int i = 0; i < collision->count; ++i) {
        Patch* patch = collision->patches + i;
        if (dot3(patch->normal, found->normal) > COS_FIVE_DEGREES) {
            patch->is_even &= sqr_magnitude(patch->normal - found->normal) < 1e-8f;
            if (depth < deepest_separation(patch)) patch->normal = found->normal;
            for (int point = 0; point < found->count; ++point) add_point(patch, found->points[point]);
            return;
        }
        if (deepest_separation(patch) > deepest_separation(collision->patches + shallowest)) shallowest = i;
    }
    if (collision->count < MAX_PATCHES) {
        collision->patches[collision->count++] = *found;
    } else if (depth < deepest_separation(collision->patches + shallowest)) {
        collision->patches[shallowest] = *found;
    }
}

/// What of the shape is over the triangle rests on it.
OUTLINED void rest_on_triangle(const World* w, const Convex* convex, const Convex* triangle, float margin,
                               Patch* patch) {
    if (convex->type == SPHERE) return;
    Feature face, underside;
    find_feature(w, triangle, triangle->extents, &face);
    find_feature(w, convex, -triangle->extents, &underside);
    clip_to_face(&face, &underside, triangle->extents, margin, patch);
}

void touch_triangle(const World* w, const MeshView* view, uint id, const Convex* convex,
                    const Convex* triangle, float margin, Patch* patch) {
    const float3 up = triangle->extents;
    if (is_zero(up) || dot3(convex->center - triangle->center, up) < 0) return;
    const float3 lowest = support(w, convex, -up);
    const float gap = dot3(lowest - triangle->center, up) - convex->radius;
    if (gap > margin) return;

    // A plank on a trestle is just under the top of its side, and far behind that side.
    const float outside = distance_beside(triangle, lowest);
    const bool is_sheltered = has_faces(convex) && is_level_or_hollow(w, view, id, triangle);
    const bool may_leave_by_rim = has_faces(convex) && !is_sheltered && gap < outside - 2e-3f * convex->size;
    if (outside <= 0 && !may_leave_by_rim) {
        rest_on_triangle(w, convex, triangle, margin, patch);
        include_witness(patch, (float4)(lowest - up * (convex->radius + gap / 2), gap), 2e-3f * convex->size);
        return;
    }
    if (is_sheltered && gap > -0.1f * convex->size) {
        rest_on_triangle(w, convex, triangle, margin, patch);
        return;
    }

    const Approach approach = find_approach(w, convex, triangle, -up, margin);
    if (approach.witness.w > margin) return;
    const bool is_head_on = all(approach.normal == -up);
    if (is_head_on || is_exposed(w, view, id, triangle, -approach.normal)) {
        patch->normal = approach.normal;
        find_points(w, convex, triangle, approach, margin, patch);
        return;
    }
    rest_on_triangle(w, convex, triangle, margin, patch);
    // What is deeper than the shapes overlap is under the mesh rather than in it.
    for (int i = patch->count - 1; i >= 0; --i) {
        if (patch->points[i].w < approach.witness.w - margin)
            patch->points[i] = patch->points[--patch->count];
    }
}

/// The plane of the shape's face that lies flat on the mesh, raised by `flush`, with the normal toward the
/// shape. Zero if there is none, or if the mesh is one plane there.
float4 bearing_plane(const World* w, const Convex* convex, const Collision* collision, float flush) {
    if (!has_faces(convex) || (collision->count == 1 && collision->patches->is_even)) return (float4)(0.0f);
    for (int i = 0; i < collision->count; ++i) {
        const float3 down = face_normal(w, convex, collision->patches[i].normal);
        float level = -INFINITY;
        int bearing = 0;
        for (int j = 0; j < collision->count; ++j) {
            const Patch* patch = collision->patches + j;
            for (int k = 0; k < patch->count && dot3(patch->normal, down) > COS_FIVE_DEGREES; ++k) {
                if (patch->points[k].w > flush) continue;
                level = greater(level, -dot3(patch->points[k].xyz, down) - patch->points[k].w / 2);
                ++bearing;
            }
        }
        if (bearing >= 3) return (float4)(-down, level + flush);
    }
    return (float4)(0.0f);
}

/// What is under a bearing plane can only hold that face up. So a flat face crosses holes and grooves.
OUTLINED void gather_patches(const World* w, const Convex* convex, const MeshView* view, Box region,
                             float margin, float4 bearing, Collision* collision) {
    collision->count = 0;
    for (uint node = 0, id; (id = next_triangle(w, view, region, &node)) != NONE;) {
        const Convex triangle = triangle_of(w, view, id);
        Patch patch;
        begin_patch(&patch, -triangle.extents, 0.02f * convex->size, 2e-3f * convex->size);
        if (is_zero(bearing.xyz) || largest(to_local(triangle.axes, bearing.xyz)) > bearing.w) {
            touch_triangle(w, view, id, convex, &triangle, margin, &patch);
        } else if (dot3(triangle.extents, bearing.xyz) > 0) {
            Feature face, ground;
            patch.normal = -bearing.xyz;
            find_feature(w, convex, patch.normal, &face);
            find_feature(w, &triangle, bearing.xyz, &ground);
            if (face.count > 2) clip_to_face(&face, &ground, patch.normal, margin, &patch);
            if (face.count <= 2) touch_triangle(w, view, id, convex, &triangle, margin, &patch);
        }
        merge_patch(collision, &patch);
    }
}

void collide_with_mesh(const World* w, const Convex* convex, const MeshView* view, float margin, float flush,
                       Collision* collision) {
    const Box region = in_mesh_tree(view, bounds_on_mesh_axes(w, view, convex, margin));
    gather_patches(w, convex, view, region, margin, (float4)(0.0f), collision);
    const float4 bearing = bearing_plane(w, convex, collision, flush);
    if (!is_zero(bearing.xyz)) gather_patches(w, convex, view, region, margin, bearing, collision);
    for (int i = 0, count = collision->count; i < count; ++i) {
        Patch* patch = collision->patches + i;
        const bool is_level = patch->is_even && is_zero(bearing.xyz);
        if (is_level) patch->evenness = INFINITY;
        if (!is_level && patch->count > MAX_POINTS && collision->count < MAX_PATCHES)
            split(patch, collision->patches + collision->count++);
    }
}

bool overlaps_mesh(const World* w, const Convex* convex, const MeshView* view) {
    const Box region = in_mesh_tree(view, bounds_on_mesh_axes(w, view, convex, 0));
    for (uint node = 0, id; (id = next_triangle(w, view, region, &node)) != NONE;) {
        const Convex triangle = triangle_of(w, view, id);
        if (!is_zero(triangle.extents) &&
            find_approach(w, convex, &triangle, -triangle.extents, 0).witness.w <= 0)
            return true;
    }
    return false;
}
