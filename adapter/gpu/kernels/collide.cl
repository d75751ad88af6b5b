// The narrow phase: each pair's manifolds, with the forces that it had in the last step.

float combine(uint mode, float a, float b) {
    return mode == 1 ? lesser(a, b) : mode == 2 ? a * b : mode == 3 ? greater(a, b) : (a + b) / 2;
}

/// As `combined` on the host.
void combine_surfaces(const World* w, global const Shape* a, global const Shape* b, Manifold* manifold) {
    const uint friction = max(a->friction_combine, b->friction_combine);
    manifold->dynamic_friction = combine(friction, a->dynamic_friction, b->dynamic_friction);
    manifold->static_friction =
        greater(combine(friction, a->static_friction, b->static_friction), manifold->dynamic_friction);
    manifold->rolling_friction = combine(friction, a->rolling_friction, b->rolling_friction);
    manifold->bounciness = combine(max(a->bounce_combine, b->bounce_combine), a->bounciness, b->bounciness);
    manifold->thickness = lesser(a->width, b->width);
    manifold->max_push_speed =
        lesser(w->traits[a->body].max_depenetration_velocity,
               is_dynamic(w, b->body) ? w->traits[b->body].max_depenetration_velocity : INFINITY);
}

/// Both from the first shape's position, as it would be after `shift`.
void place_convex_pair(const World* w, uint a, uint b, float3 shift, float margin, Convex* first,
                       Convex* second) {
    *first = convex_at(w->shapes + a, ZERO, w->placed[a].rotation);
    *second = convex_at(w->shapes + b, (w->placed[b].position - w->placed[a].position) - shift,
                        w->placed[b].rotation);
    crop(first, second->center, 4 * (second->size + margin));
    crop(second, first->center, 4 * (first->size + margin));
}

bool overlaps(const World* w, uint a, uint b) {
    if (w->shapes[a].type == MESH || w->shapes[b].type == MESH) {
        const uint mesh = w->shapes[a].type == MESH ? a : b;
        const uint other = a + b - mesh;
        const Convex convex = convex_at(w->shapes + other, ZERO, w->placed[other].rotation);
        const MeshView view = view_of_mesh(w->shapes + mesh, w->placed[mesh], w->placed[other].position);
        return overlaps_mesh(w, &convex, &view);
    }
    Convex first, second;
    place_convex_pair(w, a, b, ZERO, 0, &first, &second);
    return find_approach(w, &first, &second, direction_of(second.center - first.center, unit_axis(1)), 0)
               .witness.w <= 0;
}

/// Where they would touch if the first were shifted. Points are from its position. `guess` may be zero.
OUTLINED void collide_shapes(const World* w, uint a, uint b, float3 shift, float3 guess, float margin,
                             Collision* collision) {
    collision->count = 0;
    collision->lead = shift;
    if (w->shapes[b].type == MESH) {
        const Convex convex = convex_at(w->shapes + a, ZERO, w->placed[a].rotation);
        const MeshView view = view_of_mesh(w->shapes + b, w->placed[b], w->placed[a].position + shift);
        collide_with_mesh(w, &convex, &view, margin, flush_for(w, a), collision);
    } else {
        Convex first, second;
        place_convex_pair(w, a, b, shift, margin, &first, &second);
        if (is_zero(guess)) guess = direction_of(second.center - first.center, unit_axis(1));
        const Approach approach = find_approach(w, &first, &second, guess, margin);
        if (!(approach.witness.w <= margin)) return;
        begin_patch(collision->patches, approach.normal,
                    lesser(0.025f * lesser(w->shapes[a].width, w->shapes[b].width), 1e-3f), INFINITY);
        find_points(w, &first, &second, approach, margin, collision->patches);
        collision->count = 1;
    }
    for (int i = 0; i < collision->count; ++i) reduce(collision->patches + i);
}

/// The contact that a straight path leads to, with the way there as part of its gaps.
void collide_ahead(const World* w, uint a, uint b, float3 shift, float margin, Collision* collision) {
    const Passage passage = {w->shapes + a, ZERO, w->placed[a].rotation,
                             shift,         ZERO, w->shapes[a].inner_radius / 8};
    const float share = share_before(w, &passage, w->placed[a].position, b);
    if (share >= 1) return;
    collide_shapes(w, a, b, shift * share, ZERO, margin, collision);
    for (int i = 0; i < collision->count; ++i) {
        Patch* patch = collision->patches + i;
        for (int point = 0; point < patch->count; ++point)
            patch->points[point].w += dot3(shift, patch->normal) * share;
    }
}

void find_collision(const World* w, global Pair* pair, float3 guess, Collision* collision) {
    global const Shape* a = w->shapes + pair->shapes[0];
    global const Shape* b = w->shapes + pair->shapes[1];
    float margin = a->contact_offset + b->contact_offset;
    const bool is_speculative =
        w->traits[a->body].detection == SPECULATIVE || w->traits[b->body].detection == SPECULATIVE;
    const bool is_swept = is_swept_against(w, a->body, b->body) || is_swept_against(w, b->body, a->body);
    float3 shift = ZERO;
    if (is_speculative || is_swept) {
        pair->flags |= LOOKS_AHEAD;
        // A body that slides on the ground will not fall, so a sweep leaves out what forces would add.
        const int when = is_speculative ? 1 : 0;
        shift = (w->flights[a->body].linear[when] - w->flights[b->body].linear[when]) * w->step->duration;
    }
    if (is_speculative) {
        margin += magnitude(shift) +
                  lesser(magnitude(w->flights[a->body].angular[1]) * w->step->duration, 2) * lever_of(w, a);
        if (b->body != 0)
            margin +=
                lesser(magnitude(w->flights[b->body].angular[1]) * w->step->duration, 2) * lever_of(w, b);
    }
    collide_shapes(w, pair->shapes[0], pair->shapes[1], ZERO, guess, margin, collision);
    if (is_swept && collision->count == 0 && magnitude(shift) > margin)
        collide_ahead(w, pair->shapes[0], pair->shapes[1], shift, margin, collision);
}

/// Each old force goes to the nearest new point.
void inherit_forces(Manifold* manifold, global const Manifold* old) {
    for (uint from = 0; from < old->point_count; ++from) {
        uint nearest = 0;
        for (uint i = 1; i < manifold->point_count; ++i) {
            if (sqr_magnitude(manifold->points[i].xyz - old->points[from].xyz) <
                sqr_magnitude(manifold->points[nearest].xyz - old->points[from].xyz))
                nearest = i;
        }
        manifold->forces[nearest] += old->forces[from];
    }
    manifold->friction = (float4)(across(old->friction.xyz, manifold->normal), old->friction.w);
    manifold->rolling = old->rolling;
    manifold->creep = across(old->creep, manifold->normal);
}

/// False if there is no room, and the step will be taken again.
bool claim_manifolds(const World* w, global Pair* pair, uint count) {
    if (count == 0) return false;
    const uint first = atomic_add(&w->tally->needed.manifolds, count);
    if (first + count > w->step->room.manifolds) return false;
    pair->first_manifold = first;
    pair->manifold_count = count;
    return true;
}

void store_manifolds(const World* w, global Pair* pair, const Collision* collision,
                     global const Manifold* olds, uint old_count) {
    if (!claim_manifolds(w, pair, collision->count)) return;
    global const Shape* a = w->shapes + pair->shapes[0];
    const float3 offset = rotated(w->bodies[a->body].rotation, a->position - w->traits[a->body].mass_center);
    const float3 between = w->bodies[a->body].center - w->bodies[pair->bodies[1]].center + collision->lead;
    uint unclaimed = (1u << old_count) - 1;
    for (int i = 0; i < collision->count; ++i) {
        const Patch* patch = collision->patches + i;
        Manifold manifold = {.normal = patch->normal, .offset = between, .point_count = patch->count};
        for (int point = 0; point < patch->count; ++point)
            manifold.points[point] = patch->points[point] + (float4)(offset, 0.0f);
        combine_surfaces(w, a, w->shapes + pair->shapes[1], &manifold);

        uint heir = NONE;
        float alignment = 0.5f;
        for (uint old = 0; old < old_count; ++old) {
            if (!(unclaimed >> old & 1) || dot3(olds[old].normal, patch->normal) <= alignment) continue;
            heir = old;
            alignment = dot3(olds[old].normal, patch->normal);
        }
        if (heir != NONE) {
            inherit_forces(&manifold, olds + heir);
            unclaimed &= ~(1u << heir);
        }
        w->manifolds[pair->first_manifold + i] = manifold;
        if (pair->bodies[1] == 0 && deepest_separation(patch) < -a->inner_radius / 4)
            w->nodes[a->body].is_sunk = 1;
    }
}

/// Whether it is as it was when the last step tested its pairs.
bool has_lain_still(const World* w, uint shape) {
    const uint body = w->shapes[shape].body;
    return !is_edited(w, shape) &&
           (body == 0 || (w->bodies[body].is_asleep && w->bodies[body].awake_in_step + 1 < w->step->index &&
                          !was_teleported(w, body)));
}

void collide_pair(const World* w, global Pair* pair) {
    const uint a = pair->shapes[0];
    const uint b = pair->shapes[1];
    const uint found = is_replaced(w, a) || is_replaced(w, b)
                           ? NONE
                           : find_pair_either_way(w->old_pairs, w->step->old_pair_count, a, b);
    Pair old = {{NONE, NONE}, {NONE, NONE}, 0, 0, IS_UNTESTED, NONE};
    if (found != NONE && ((w->old_pairs[found].flags ^ pair->flags) & IS_TRIGGER) == 0)
        old = w->old_pairs[found];
    pair->flags |=
        old.flags & (w->step->index == w->step->first_index ? HAS_ENTERED : HAS_ENTERED | HAS_JUST_ENTERED);
    if (old.shapes[0] != a) old.manifold_count = 0;
    if (old.manifold_count > 0) pair->colour = old.colour;
    global const Manifold* olds = w->old_manifolds + old.first_manifold;

    if (old.shapes[0] == a && !(old.flags & IS_UNTESTED) && has_lain_still(w, a) && has_lain_still(w, b)) {
        pair->flags |= old.flags & (OVERLAPS | LOOKS_AHEAD);
        if (!claim_manifolds(w, pair, old.manifold_count)) return;
        for (uint i = 0; i < old.manifold_count; ++i) w->manifolds[pair->first_manifold + i] = olds[i];
    } else if (pair->flags & IS_TRIGGER) {
        if (overlaps(w, a, b)) pair->flags |= OVERLAPS;
    } else {
        // A static shape that was moved into a sleeper has no body of its own to wake their pair.
        if (pair->bodies[1] == 0 && is_edited(w, b)) w->nodes[pair->bodies[0]].is_roused = 1;
        Collision collision;
        find_collision(w, pair, old.manifold_count > 0 ? olds->normal : ZERO, &collision);
        store_manifolds(w, pair, &collision, olds, old.manifold_count);
    }
}

KERNEL(collide) {
    FOR_EACH (i, pair_count(w)) collide_pair(w, w->pairs + i);
}
