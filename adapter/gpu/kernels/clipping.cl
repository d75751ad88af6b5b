// The points at which two features touch, and the choice of four among them.

/// A corner, an edge or a face of a core.
RECORD(Feature) {
    float3 normal;
    float3 corners[24];
    int count;
    float radius;
};

#define GATHERED_POINTS 16

/// Contact points that share a normal. Each is midway between the surfaces, with the separation as `w`.
RECORD(Patch) {
    float3 normal;
    float4 points[GATHERED_POINTS];
    int count;
    /// Points that are nearer than this count once.
    float weld_distance;
    /// A point that is this much higher than the deepest counts half in the choice.
    float evenness;
    /// Whether all its points came with this normal.
    bool is_even;
};

/// The one that leads along a direction.
OUTLINED void find_feature(const World* w, const Convex* convex, float3 direction, Feature* feature) {
    feature->radius = convex->radius;
    feature->normal = convex->extents;
    feature->count = 0;
    float3* corners = feature->corners;
    if (convex->type == MESH) {
        while (feature->count < 3)
            corners[feature->count] = axis_of(convex->axes, feature->count), ++feature->count;
        return;
    }
    const float3 along = to_local(convex->axes, direction);
    const float3 extents = convex->extents;
    float3 normal = along;
    int count = 0;
    if (convex->type <= CAPSULE) {
        corners[count++] = -extents;
        if (convex->type == CAPSULE) corners[count++] = extents;
    } else if (convex->type == BOX) {
        const int axis = largest_axis(fabs(along));
        normal = unit_axis(axis) * sign_of(part(along, axis));
        for (; count < 4; ++count)
            corners[count] = (normal + unit_axis((axis + 1) % 3) * (count % 3 == 0 ? 1.0f : -1.0f) +
                              unit_axis((axis + 2) % 3) * (count < 2 ? 1.0f : -1.0f)) *
                             extents;
    } else if (convex->type == HULL) {
        global const Face* face = facing_face(w, convex->shape, along);
        normal = face->plane.xyz;
        for (; count < face->corner_count; ++count) corners[count] = w->corners[face->first_corner + count];
    } else {
        normal = round_normal(convex, along);
        const float3 top = unit_axis(1) * extents.y;
        if (normal.x == 0 && normal.z == 0) {
            // A disc that lies flat keeps its corners in place, so that they do not circle as it trembles.
            for (float3 spoke = radial(along, 0.005f) * extents.x; count < 12;
                 spoke = spoke * 0.8660254f + cross3(normal, spoke) * 0.5f)
                corners[count++] = top * normal.y + spoke;
        } else {
            const float3 rim = radial(along, 0) * extents.x;
            corners[count++] = rim - top;
            corners[count++] = convex->type == CONE ? top : rim + top;
        }
    }
    for (int i = 0; i < count; ++i) corners[i] = convex->position + to_world(convex->axes, corners[i]);
    feature->normal = to_world(convex->axes, normal);
    feature->count = count;
}

float deepest_separation(const Patch* patch) {
    float deepest = INFINITY;
    for (int i = 0; i < patch->count; ++i) deepest = lesser(deepest, patch->points[i].w);
    return deepest;
}

/// The point that is farthest from `origin`, or if `side` is not zero, along that. Later points must win
/// clearly, or rounding would choose anew in every step among equally good ones.
float4 outermost(const Patch* patch, float3 origin, float3 side, float deepest) {
    int best = 0;
    float to_beat = -INFINITY;
    for (int i = 0; i < patch->count; ++i) {
        const float3 offset = patch->points[i].xyz - origin;
        const float score = (is_zero(side) ? magnitude(offset) : dot3(offset, side)) /
                            (1 + (patch->points[i].w - deepest) / patch->evenness);
        if (score <= to_beat) continue;
        best = i;
        to_beat = score + fabs(score) * 0.01f;
    }
    return patch->points[best];
}

/// Keeps at most four points that span a wide area, the deepest among them.
OUTLINED void reduce(Patch* patch) {
    if (patch->count <= MAX_POINTS) return;
    float3 middle = ZERO;
    float4 deepest = patch->points[0];
    for (int i = 0; i < patch->count; ++i) {
        middle += patch->points[i].xyz / (float)patch->count;
        if (patch->points[i].w < deepest.w) deepest = patch->points[i];
    }
    float4 chosen[MAX_POINTS];
    chosen[0] = outermost(patch, middle, ZERO, deepest.w);
    chosen[1] = outermost(patch, chosen[0].xyz, ZERO, deepest.w);
    const float3 diagonal = chosen[1].xyz - chosen[0].xyz;
    int count = 2;
    for (float sign = -1; sign < 2; sign += 2) {
        const float3 side = cross3(patch->normal, diagonal) * sign;
        const float4 wing = outermost(patch, chosen[0].xyz, side, deepest.w);
        if (dot3(wing.xyz - chosen[0].xyz, side) > 1e-3f * sqr_magnitude(diagonal)) chosen[count++] = wing;
    }

    int nearest = 0;
    for (patch->count = 0; patch->count < count; ++patch->count) {
        patch->points[patch->count] = chosen[patch->count];
        if (sqr_magnitude(chosen[patch->count].xyz - deepest.xyz) <
            sqr_magnitude(chosen[nearest].xyz - deepest.xyz))
            nearest = patch->count;
    }
    if (square(deepest_separation(patch) - deepest.w) > 1e-6f * sqr_magnitude(diagonal))
        patch->points[count < MAX_POINTS ? patch->count++ : nearest] = deepest;
}

/// On uneven ground no four points are enough: the deepest bear a body now, and it would rock for ever on the
/// widest if those were left out. So the patch keeps the first, and `rest` gets the second.
OUTLINED void split(Patch* patch, Patch* rest) {
    *rest = *patch;
    reduce(patch);
    rest->evenness = INFINITY;
    for (int i = rest->count - 1; i >= 0; --i) {
        bool is_kept = false;
        for (int j = 0; j < patch->count; ++j) is_kept |= all(patch->points[j] == rest->points[i]);
        if (is_kept) rest->points[i] = rest->points[--rest->count];
    }
    reduce(rest);
}

OUTLINED void add_point(Patch* patch, float4 point) {
    for (int i = 0; i < patch->count; ++i) {
        if (sqr_magnitude(across(patch->points[i].xyz - point.xyz, patch->normal)) >
            square(patch->weld_distance))
            continue;
        if (point.w < patch->points[i].w) patch->points[i] = point;
        return;
    }
    if (patch->count == GATHERED_POINTS) {
        Patch rest;
        split(patch, &rest);
        for (int i = 0; i < rest.count; ++i) patch->points[patch->count++] = rest.points[i];
    }
    patch->points[patch->count++] = point;
}

void include_witness(Patch* patch, float4 witness, float tolerance) {
    if (deepest_separation(patch) > witness.w + tolerance) add_point(patch, witness);
}

/// Narrows the shares of the way along a segment to those that are straight above or below a face.
OUTLINED float2 within_prism(const Feature* face, float3 up, float3 start, float3 end) {
    float3 from = face->corners[face->count - 1];
    const float3 middle =
        (face->corners[0] + face->corners[face->count / 3] + face->corners[2 * face->count / 3]) / 3;
    float2 shares = (float2)(0.0f, 1.0f);
    for (int i = 0; i < face->count && shares.x <= shares.y; from = face->corners[i++]) {
        float3 outward = cross3(face->corners[i] - from, up);
        outward *= sign_of(dot3(from - middle, outward));
        // A little slack keeps an edge that lies along this one from flickering in and out.
        const float slack = 1e-4f * lesser(sqr_magnitude(outward), 1);
        const float before = dot3(start - from, outward) - slack;
        const float after = dot3(end - from, outward) - slack;
        if (before > 0 && after > 0) return (float2)(1.0f, 0.0f);
        if (before > 0) shares.x = greater(shares.x, before / (before - after));
        if (after > 0) shares.y = lesser(shares.y, before / (before - after));
    }
    return shares;
}

/// `point` is on the incident core, and `height` over the reference one along `up`.
void add_if_near(Patch* patch, float3 point, float height, float3 up, float incident_radius, float radii,
                 float margin) {
    const float separation = height - radii;
    if (separation <= margin)
        add_point(patch, (float4)(point - up * (incident_radius + separation / 2), separation));
}

/// `up` leads from the reference face toward the incident feature.
OUTLINED void clip_to_face(const Feature* reference, const Feature* incident, float3 up, float margin,
                           Patch* patch) {
    const float radii = reference->radius + incident->radius;
    const float3 slope = reference->normal / dot3(reference->normal, up);
    const bool is_face = incident->count > 2;
    for (int i = 0; i < (is_face ? incident->count : 1); ++i) {
        const float3 start = incident->corners[i];
        const float3 end = incident->corners[(i + 1) % incident->count];
        const float2 shares = within_prism(reference, up, start, end);
        if (shares.x > shares.y) continue;
        for (int which = 0; which < (shares.y < 1 || !is_face ? 2 : 1); ++which) {
            const float3 point = start + (end - start) * (which == 0 ? shares.x : shares.y);
            add_if_near(patch, point, dot3(point - reference->corners[0], slope), up, incident->radius, radii,
                        margin);
        }
    }
    const float facing = dot3(incident->normal, up);
    for (int i = 0; i < reference->count && is_face && fabs(facing) > 0.05f; ++i) {
        const float3 corner = reference->corners[i];
        const float height = dot3(incident->corners[0] - corner, incident->normal) / facing;
        if (height - radii <= margin && within_prism(incident, up, corner, corner).y > 0)
            add_if_near(patch, corner + up * height, height, up, incident->radius, radii, margin);
    }
}

/// Segments that lie side by side touch at both ends of the stretch that they share.
void clip_segments(const Feature* a, const Feature* b, float3 normal, float margin, Patch* patch) {
    const float3 along = a->corners[1] - a->corners[0];
    const float3 other = b->corners[1] - b->corners[0];
    if (!(square(dot3(along, other)) > 0.99f * sqr_magnitude(along) * sqr_magnitude(other))) return;
    const float first = dot3(b->corners[0] - a->corners[0], along) / sqr_magnitude(along);
    const float second = dot3(b->corners[1] - a->corners[0], along) / sqr_magnitude(along);
    if (greater(first, second) < 0 || lesser(first, second) > 1) return;
    for (int end = 0; end < 2; ++end) {
        const float share = clamped(end == 0 ? first : second, 0, 1);
        const float3 on_b = b->corners[0] + other * ((share - first) / (second - first));
        add_if_near(patch, on_b, dot3(on_b - (a->corners[0] + along * share), normal), normal, b->radius,
                    a->radius + b->radius, margin);
    }
}

void begin_patch(Patch* patch, float3 normal, float weld_distance, float evenness) {
    patch->normal = normal;
    patch->count = 0;
    patch->weld_distance = weld_distance;
    patch->evenness = evenness;
    patch->is_even = true;
}

/// Pushed out by one narrow face, a flat shape that is sunk would turn and dip its far edge, and so rock for
/// ever. `up` leads from the ground toward it.
OUTLINED void add_outskirts(const World* w, const Convex* convex, const Feature* ground, float3 up,
                            float margin, Patch* patch) {
    if ((convex->type != HULL && convex->type != CONE) || ground->count < 3 ||
        deepest_separation(patch) > -convex->shape->inner_radius / 4)
        return;
    float3 side = perpendicular(up);
    for (int i = 0; i < 4; ++i, side = cross3(up, side)) {
        Feature tip;
        tip.normal = -up;
        tip.corners[0] = support(w, convex, side - up / 2);
        tip.count = 1;
        tip.radius = 0;
        clip_to_face(ground, &tip, up, margin + convex->size / 2, patch);
    }
}

/// Adds the points of two shapes that face each other so.
OUTLINED void find_points(const World* w, const Convex* a, const Convex* b, Approach approach, float margin,
                          Patch* patch) {
    if (a->type != SPHERE && b->type != SPHERE) {
        const float3 normal = approach.normal;
        Feature first, second;
        find_feature(w, a, normal, &first);
        find_feature(w, b, -normal, &second);
        const float first_facing = first.count > 2 ? dot3(first.normal, normal) : 0;
        const float second_facing = second.count > 2 ? -dot3(second.normal, normal) : 0;
        if (first.count == 2 && second.count == 2) {
            clip_segments(&first, &second, normal, margin, patch);
        } else if (first_facing > greater(second_facing, 0.2f)) {
            clip_to_face(&first, &second, normal, margin, patch);
        } else if (second_facing > 0.2f) {
            clip_to_face(&second, &first, -normal, margin, patch);
        }
        if (second_facing > COS_FIVE_DEGREES) add_outskirts(w, a, &second, -normal, margin, patch);
        if (first_facing > COS_FIVE_DEGREES) add_outskirts(w, b, &first, normal, margin, patch);
        // Boxes' faces are clipped exactly, and their witness is only a stand-in.
        if (a->type == BOX && b->type == BOX && patch->count > 0 &&
            greater(first_facing, second_facing) > 0.999999f)
            return;
    }
    include_witness(patch, approach.witness, 2 * tolerance_between(a, b));
}
