// How two convex shapes face each other. GJK finds that if they are apart. If not, one is pulled out of the
// other along a guess, and the direction between their nearest points is a better guess.

RECORD(Approach) {
    /// From the first toward the second.
    float3 normal;
    /// Where they are closest, or deepest in each other: midway between the surfaces, with the separation as
    /// `w`.
    float4 witness;
};

/// Of the points of the second core less those of the first.
RECORD(Simplex) {
    float3 points[4];
    float3 on_first[4];
    float weights[4];
    int count;
};

/// The weights of the segment's ends at its point that is nearest to the origin.
float2 nearest_on_segment(float3 a, float3 b) {
    const float share = clamped(-dot3(a, b - a) / greater(sqr_magnitude(b - a), 1e-36f), 0, 1);
    return (float2)(1 - share, share);
}

/// The same for a triangle. `nearest` is worked out from its plane or edge, so it is square to those however
/// short it is.
float3 nearest_on_triangle(float3 a, float3 b, float3 c, float3* nearest) {
    const float3 area = cross3(b - a, c - a);
    const float3 weights =
        (float3)(dot3(cross3(b, c - b), area), dot3(cross3(c, a - c), area), dot3(cross3(a, b - a), area));
    if (smallest(weights) > 0) {
        const float3 normal = normalized(area);
        *nearest = normal * dot3(a, normal);
        return weights / (weights.x + weights.y + weights.z);
    }
    const float2 ab = nearest_on_segment(a, b);
    const float2 bc = nearest_on_segment(b, c);
    const float2 ca = nearest_on_segment(c, a);
    const Axes points = {a * ab.x + b * ab.y, b * bc.x + c * bc.y, c * ca.x + a * ca.y};
    const int edge =
        largest_axis(-(float3)(sqr_magnitude(points.x), sqr_magnitude(points.y), sqr_magnitude(points.z)));
    *nearest = axis_of(points, edge);
    return edge == 0 ? (float3)(ab, 0.0f) : edge == 1 ? (float3)(0.0f, bc) : (float3)(ca.y, 0.0f, ca.x);
}

/// Keeps the corners that span its point nearest to the origin, and returns that. Zero if it holds the
/// origin.
float3 shrink(Simplex* s) {
    float3 nearest = s->points[0];
    s->weights[0] = 1;
    if (s->count == 2) {
        vstore2(nearest_on_segment(s->points[0], s->points[1]), 0, s->weights);
        nearest = s->points[0] * s->weights[0] + s->points[1] * s->weights[1];
    } else if (s->count == 3) {
        vstore3(nearest_on_triangle(s->points[0], s->points[1], s->points[2], &nearest), 0, s->weights);
    } else if (s->count == 4) {
        // The newest corner is nearer than the rest, so only the faces that have it matter.
        float least = INFINITY;
        bool is_inside = true;
        for (int left_out = 0; left_out < 3; ++left_out) {
            const int i = (left_out + 1) % 3;
            const int j = (left_out + 2) % 3;
            const float3 area = cross3(s->points[i] - s->points[3], s->points[j] - s->points[3]);
            is_inside &= dot3(s->points[3], area) * dot3(s->points[3] - s->points[left_out], area) > 0;
            float3 point;
            const float3 weights = nearest_on_triangle(s->points[i], s->points[j], s->points[3], &point);
            if (!(sqr_magnitude(point) < least) && left_out > 0) continue;
            least = sqr_magnitude(point);
            nearest = point;
            s->weights[left_out] = 0;
            s->weights[i] = weights.x;
            s->weights[j] = weights.y;
            s->weights[3] = weights.z;
        }
        if (is_inside) nearest = ZERO;
    }
    int kept = 0;
    for (int i = 0; i < s->count; ++i) {
        if (!(s->weights[i] > 0)) continue;
        s->points[kept] = s->points[i];
        s->on_first[kept] = s->on_first[i];
        s->weights[kept++] = s->weights[i];
    }
    s->count = min(kept, 3);
    return s->count == 2 ? across(nearest, normalized(s->points[1] - s->points[0])) : nearest;
}

/// The widest gap that GJK finds between the cores, with the second moved by `pull`. It stops once that is
/// over `enough`. The witness is on the first core, and its `w` is the gap without the pull.
OUTLINED Approach search(const World* w, const Convex* a, const Convex* b, float3 pull, float3 direction,
                         float enough) {
    const float tolerance = 1e-5f * lesser(a->size, b->size) + 3e-7f * greater(a->size, b->size);
    Simplex s;
    s.count = 0;
    Approach best = {direction, (float4)(a->center, -INFINITY)};
    float distance = INFINITY;
    for (int round = 0; round < 32; ++round) {
        const float3 on_first = support(w, a, direction);
        const float3 point = support(w, b, -direction) + pull - on_first;
        const float gap = dot3(point, direction);
        // The last direction is square to the nearest features, so it wins a near tie.
        const bool is_done = distance - gap <= tolerance || gap > enough;
        if (gap > best.witness.w || is_done) {
            best.normal = direction;
            best.witness.w = gap;
        }
        if (is_done) break;
        s.points[s.count] = point;
        s.on_first[s.count++] = on_first;
        const float3 nearest = shrink(&s);
        const float shorter = magnitude(nearest);
        if (!(shorter < distance + tolerance)) break;
        distance = shorter;
        best.witness.xyz = ZERO;
        for (int i = 0; i < s.count; ++i) best.witness.xyz += s.on_first[i] * s.weights[i];
        if (distance <= tolerance) break;
        direction = nearest / distance;
    }
    best.witness.w -= dot3(pull, best.normal);
    return best;
}

/// Finds a way out that no small turn of the normal would shorten.
OUTLINED Approach walk(const World* w, const Convex* a, const Convex* b, float3 normal, float gap,
                       float clearance) {
    Approach best = {normal, (float4)(a->center, gap)};
    for (int round = 0; round < 8; ++round) {
        const Approach next =
            search(w, a, b, best.normal * (clearance - best.witness.w), best.normal, INFINITY);
        const float gain = next.witness.w - best.witness.w;
        best.witness.xyz = next.witness.xyz;
        if (gain > 0) best = next;
        if (!(gain > 1e-3f * clearance)) break;
    }
    return best;
}

float tolerance_between(const Convex* a, const Convex* b) { return 1e-3f * lesser(a->size, b->size); }

/// For cores that touch or overlap. `rough` is what GJK made of them.
Approach find_way_out(const World* w, const Convex* a, const Convex* b, Approach rough, float3 guess,
                      float clearance) {
    const float3 starts[] = {guess, has_faces(b) ? -side_toward(w, b, a->center) : guess,
                             has_faces(a) ? side_toward(w, a, b->center) : guess};
    for (int i = 0; i < 3; ++i) {
        const float gap = gap_along(w, a, b, starts[i]);
        if (gap <= rough.witness.w) continue;
        rough.normal = starts[i];
        rough.witness.w = gap;
    }
    Approach best = walk(w, a, b, rough.normal, rough.witness.w, clearance);
    if (best.witness.w > -4 * tolerance_between(a, b)) return best;

    // A body that slides onto a tile has gone far into its side, and is hardly under its top. So each shape's
    // side that is nearest to the deepest point of the other is tried too.
    for (int attempt = 0; attempt < 4; ++attempt) {
        const Convex* owner = attempt < 2 ? a : b;
        if (!has_faces(owner) || (owner->type == MESH && attempt == 3)) continue;
        float3 point = best.witness.xyz + best.normal * (attempt < 2 ? best.witness.w : 0);
        // At a corner several sides tie, and a little way in the broadest wins.
        if (attempt % 2 == 1) point += (owner->center - point) / 16;
        const float3 normal = side_toward(w, owner, point) * (attempt < 2 ? 1.0f : -1.0f);
        const float gap = gap_along(w, a, b, normal);
        if (gap > 0.9f * best.witness.w) best = walk(w, a, b, normal, gap, clearance);
    }
    return best;
}

/// A face's own normal is exact and steady, so it replaces the approach's unless it is clearly worse.
void snap_to_face(const World* w, const Convex* a, const Convex* b, Approach* approach) {
    const Approach rough = *approach;
    const float tolerance = tolerance_between(a, b);
    const float radii = a->radius + b->radius;
    // A normal that misses the axis of a curved side would set it rolling.
    const bool is_curved = is_curved_toward(a, rough.normal) || is_curved_toward(b, -rough.normal);
    float to_beat = rough.witness.w - tolerance * (is_curved ? 0.01f : 1);
    for (float side = -1; side < 2; side += 2) {
        const Convex* owner = side < 0 ? b : a;
        if (!has_faces(owner)) continue;
        const float3 normal = face_normal(w, owner, rough.normal * side) * side;
        // Across a gap, closest points that are askew of the face are not both on it.
        if (greater(rough.witness.w, 0) * magnitude(normal - rough.normal) > lesser(tolerance, 5e-4f))
            continue;
        const float separation = gap_along(w, a, b, normal) - radii;
        if (separation <= to_beat) continue;
        const float3 on_other = rough.witness.xyz + rough.normal * (side * rough.witness.w / 2);
        approach->normal = normal;
        approach->witness = (float4)(on_other - normal * (side * separation / 2), separation);
        to_beat = separation + tolerance / 2;
    }
}

/// From a witness on the first core, with the cores' gap.
Approach between_surfaces(const Convex* a, const Convex* b, float3 normal, float3 on_first, float gap) {
    const float separation = gap - a->radius - b->radius;
    const Approach approach = {normal,
                               (float4)(on_first + normal * (a->radius + separation / 2), separation)};
    return approach;
}

/// The shares of the way along two segments at which they are nearest.
float2 nearest_between_segments(float3 offset, float3 first, float3 second) {
    const float aa = sqr_magnitude(first), ab = dot3(first, second), bb = sqr_magnitude(second);
    const float skew = aa * bb - ab * ab;
    const float guess = skew > 1e-6f * aa * bb
                            ? clamped((dot3(offset, first) * bb - dot3(offset, second) * ab) / skew, 0, 1)
                            : 0.5f;
    const float t = bb > 0 ? clamped((ab * guess - dot3(offset, second)) / bb, 0, 1) : 0;
    return (float2)(aa > 0 ? clamped((ab * t + dot3(offset, first)) / aa, 0, 1) : 0, t);
}

Approach approach_of_round_shapes(const Convex* a, const Convex* b) {
    const float3 half_a = a->axes.y * a->extents.y;
    const float3 half_b = b->axes.y * b->extents.y;
    const float2 shares =
        nearest_between_segments((b->position - half_b) - (a->position - half_a), 2 * half_a, 2 * half_b);
    const float3 on_first = a->position + half_a * (2 * shares.x - 1);
    const float3 gap = b->position + half_b * (2 * shares.y - 1) - on_first;
    const float3 aside = direction_of(cross3(half_a, half_b), a->type == CAPSULE   ? a->axes.x
                                                              : b->type == CAPSULE ? b->axes.x
                                                                                   : unit_axis(1));
    const float distance = magnitude(gap);
    return between_surfaces(a, b, distance > 1e-5f * a->size ? gap / distance : aside, on_first, distance);
}

Approach approach_of_ball_and_box(const World* w, const Convex* ball, const Convex* box) {
    const float3 at = to_local(box->axes, ball->position - box->position);
    const float3 gap = clamped3(at, -box->extents, box->extents) - at;
    const float distance = magnitude(gap);
    if (distance > 1e-18f)
        return between_surfaces(ball, box, to_world(box->axes, gap / distance), ball->position, distance);
    return between_surfaces(ball, box, -side_toward(w, box, ball->position), ball->position,
                            largest(fabs(at) - box->extents));
}

float box_gap_along(const Convex* a, const Convex* b, float3 axis) {
    return fabs(dot3(b->position - a->position, axis)) - dot3(fabs(to_local(a->axes, axis)), a->extents) -
           dot3(fabs(to_local(b->axes, axis)), b->extents);
}

/// By separating axes. Faces win near ties, the larger box's first.
Approach approach_of_boxes(const World* w, const Convex* a, const Convex* b, float margin) {
    const float tolerance = tolerance_between(a, b);
    float3 normal = ZERO;
    float gap = -INFINITY;
    int best = 0;
    for (int i = 0; i < 15 && gap <= margin; ++i) {
        float3 axis = i < 3   ? axis_of(b->axes, i)
                      : i < 6 ? axis_of(a->axes, i - 3)
                              : cross3(axis_of(a->axes, i / 3 - 2), axis_of(b->axes, i % 3));
        if (i >= 6) axis = sqr_magnitude(axis) > 1e-4f ? normalized(axis) : normal;
        const float own = box_gap_along(a, b, axis);
        const float lead = i >= 6 && best < 6 ? tolerance : i >= 3 && best < 3 ? tolerance / 2 : 0;
        if (own <= gap + lead) continue;
        normal = axis;
        gap = own;
        best = i;
    }
    normal *= sign_of(dot3(b->position - a->position, normal));
    if (best < 6) {
        // The incident corner may be beside the face, so it is brought over it.
        const Convex* owner = best < 3 ? b : a;
        const float3 corner = best < 3 ? support(w, a, normal) : support(w, b, -normal);
        const float3 near = to_world(owner->axes, clamped3(to_local(owner->axes, corner - owner->position),
                                                           -owner->extents, owner->extents));
        return between_surfaces(
            a, b, normal,
            corner + across(owner->position + near - corner, normal) - normal * (best < 3 ? 0 : gap), gap);
    }
    const float3 edge_a = axis_of(a->axes, best / 3 - 2) * (2 * part(a->extents, best / 3 - 2));
    const float3 edge_b = axis_of(b->axes, best % 3) * (2 * part(b->extents, best % 3));
    const float3 start_a = support(w, a, normal - axis_of(a->axes, best / 3 - 2));
    const float3 start_b = support(w, b, -normal - axis_of(b->axes, best % 3));
    return between_surfaces(
        a, b, normal, start_a + edge_a * nearest_between_segments(start_b - start_a, edge_a, edge_b).x, gap);
}

/// `guess` is a likely normal. Beyond `margin`, the separation may be only a lower bound.
OUTLINED Approach find_approach(const World* w, const Convex* a, const Convex* b, float3 guess,
                                float margin) {
    if (!has_faces(a) && !has_faces(b)) return approach_of_round_shapes(a, b);
    if (a->type == SPHERE && b->type == BOX) return approach_of_ball_and_box(w, a, b);
    if (a->type == BOX && b->type == SPHERE) {
        const Approach reversed = approach_of_ball_and_box(w, b, a);
        const Approach approach = {-reversed.normal, reversed.witness};
        return approach;
    }
    if (a->type == BOX && b->type == BOX) return approach_of_boxes(w, a, b, margin);

    const float radii = a->radius + b->radius;
    const float clearance = 0.02f * lesser(a->size, b->size) + 1e-5f * greater(a->size, b->size);
    Approach cores = search(w, a, b, ZERO, guess, margin + radii);
    if (cores.witness.w < lesser(clearance / 2, margin + radii))
        cores = find_way_out(w, a, b, cores, guess, clearance);
    Approach approach = between_surfaces(a, b, cores.normal, cores.witness.xyz, cores.witness.w);
    if (approach.witness.w <= margin) snap_to_face(w, a, b, &approach);
    return approach;
}
