// What every kernel is given, and the questions that several stages ask of it.
//
// Atomics only count, take a minimum or a maximum, or hand out room whose order is never used. Where several
// work items write a flag without one, they all write the same value.

#define AS_FIELD(Type, name) global Type* name;
#define AS_PARAMETER(Type, name) global Type *name,
#define AS_ARGUMENT(Type, name) name,

RECORD(World){SABOT_GPU_ARRAYS(AS_FIELD)};

/// Its body sees the world as `w`, and two numbers from the host. The hint keeps Intel's driver for CPUs from
/// packing work items into vectors, with which it misses meshes.
#define KERNEL_WITH(name, first, second)                                                               \
    void run_##name(const World* w, uint first, uint second);                                          \
    kernel __attribute__((vec_type_hint(float4))) void name(SABOT_GPU_ARRAYS(AS_PARAMETER) uint first, \
                                                            uint second) {                             \
        const World w = {SABOT_GPU_ARRAYS(AS_ARGUMENT)};                                               \
        run_##name(&w, first, second);                                                                 \
    }                                                                                                  \
    void run_##name(const World* w, uint first, uint second)
#define KERNEL(name) KERNEL_WITH(name, unused, unused_too)

/// Any number of work items covers them all.
#define FOR_EACH(item, count) \
    for (uint item = get_global_id(0), end_ = (count); item < end_; item += get_global_size(0))

uint chunks_of(uint count, uint size) { return (count + size - 1) / size; }

/// None, if they did not fit.
uint pair_count(const World* w) {
    const uint count = w->sums[w->step->shape_count];
    return count <= w->step->room.pairs ? count : 0;
}
uint bond_count(const World* w) { return w->step->joint_count + pair_count(w); }

/// Whether the step may change the state. The host asks the same of the tally.
bool step_fits(const World* w) {
    global const Room* room = &w->step->room;
    global const Room* needed = &w->tally->needed;
    const bool crowd_fits =
        room->has_crowd && !w->tally->is_uncoloured && needed->has_nudges <= room->has_nudges &&
        needed->has_bounces <= room->has_bounces && (needed->colours & ~room->colours) == 0 &&
        needed->crowd_effort == room->crowd_effort;
    return needed->pairs <= room->pairs && needed->manifolds <= room->manifolds &&
           needed->events <= room->events && needed->pages <= room->pages &&
           (!needed->has_crowd || crowd_fits);
}

bool is_dynamic(const World* w, uint body) { return w->traits[body].kind == DYNAMIC; }
bool was_teleported(const World* w, uint body) {
    return w->requests[body].teleported_in_step == w->step->index;
}
bool is_driven(const World* w, uint body) { return w->requests[body].driven_in_step == w->step->first_index; }

float3 gravity_on(const World* w, uint body) {
    return w->traits[body].has_own_gravity ? w->traits[body].own_gravity : w->step->gravity;
}

uint weight_of(global const Node* body) { return (body->is_jointed ? 16 : 10) + body->bond_count; }
/// An island that weighs more is a crowd. That takes 100 to 200 bodies. All crowds are solved together,
/// colour by colour.
#define HEAVIEST_SMALL_ISLAND 2400

global Node* island_of(const World* w, uint body) { return w->nodes + w->nodes[body].island; }
bool is_in_awake_island(const World* w, uint body) {
    return is_dynamic(w, body) && island_of(w, body)->is_awake;
}
bool is_in_crowd(const World* w, uint body) {
    return is_in_awake_island(w, body) && island_of(w, body)->weight > HEAVIEST_SMALL_ISLAND;
}

/// Where the bits are of the share of its move that a body may make. Joints would open if one stopped alone.
global uint* safe_share_of(const World* w, uint body) {
    return w->nodes[body].is_jointed && !is_in_crowd(w, body) ? &island_of(w, body)->jointed_share
                                                              : &w->nodes[body].safe_share;
}

/// Small islands with joints are solved exactly, and so are a dozen bodies that ride or are delicate.
bool is_for_exact_solver(global const Node* island) {
    return island->has_joints || ((island->rides || island->has_delicate_body) && island->weight <= 160);
}
uint pages_for(uint bond_count) { return bond_count + 1; }

bool is_joint(const World* w, uint bond) { return bond < w->step->joint_count; }
bool is_in_assembly(const World* w, uint bond) { return is_joint(w, bond) && w->members[bond]; }
global Pair* pair_of(const World* w, uint bond) { return w->pairs + (bond - w->step->joint_count); }

/// The first is dynamic, unless the bond does not act.
uint2 bodies_of(const World* w, uint bond) {
    if (is_joint(w, bond)) {
        const uint2 ends = (uint2)(w->joints[bond].bodies[0], w->joints[bond].bodies[1]);
        return is_dynamic(w, ends.x) ? ends : ends.yx;
    }
    global const Pair* pair = pair_of(w, bond);
    return pair->manifold_count > 0 ? (uint2)(pair->bodies[0], pair->bodies[1]) : (uint2)(0);
}

/// How far a radian of its body's rotation can move its surface.
float lever_of(const World* w, global const Shape* shape) {
    return magnitude(shape->position - w->traits[shape->body].mass_center) +
           (shape->type == SPHERE ? 0 : shape->bounding_radius);
}

/// A step that is no higher than this is a seam to the shape.
float flush_for(const World* w, uint shape) {
    return lesser(w->shapes[shape].inner_radius / 4, 1e-3f) +
           4e-7f * largest(fabs(w->placed[shape].position));
}

bool is_within(global const Manifold* manifold, float distance) {
    bool is_near = false;
    for (uint i = 0; i < manifold->point_count; ++i) is_near |= manifold->points[i].w < distance;
    return is_near;
}

/// A bit for each of 26 directions.
uint brace_toward(float3 unit) {
    const int3 cell = convert_int3_rte(clamped3(unit * 1.3f, (float3)(-1.0f), (float3)(1.0f))) + 1;
    return 1u << (cell.x + 3 * cell.y + 9 * cell.z);
}
bool is_braced(const World* w, uint body, float3 toward) {
    return !is_dynamic(w, body) || (w->nodes[body].braces & brace_toward(toward)) != 0;
}

/// The fastest that a contact's spring parts two shapes. A deeper overlap is nudged apart.
float spring_speed(float thickness) { return 0.5f * sqrt(lesser(thickness, 1)); }

/// A nudge would only take a jammed joint's body into the obstacle.
bool is_held_open(const World* w, uint joint) {
    global const uint* bodies = w->joints[joint].bodies;
    return w->joint_states[joint].is_jammed && !was_teleported(w, bodies[0]) && !was_teleported(w, bodies[1]);
}

/// Whether it is so far out that velocities must not put it right, since they would launch its bodies.
bool needs_nudging(const World* w, uint bond) {
    if (is_joint(w, bond)) {
        if (is_held_open(w, bond)) return false;
        global const Joint* joint = w->joints + bond;
        global const Body* a = w->bodies + joint->bodies[0];
        global const Body* b = w->bodies + joint->bodies[1];
        float3 gap = (b->center - a->center) +
                     (rotated(b->rotation, joint->arms[1]) - rotated(a->rotation, joint->arms[0]));
        gap = unrotated(compose(a->rotation, joint->rotations[0]), gap);
        for (int axis = 0; axis < 3; ++axis) {
            if (joint->linear[axis] == LOCKED && fabs(part(gap, axis)) > 0.1f * joint->length) return true;
        }
        return was_teleported(w, joint->bodies[0]) || was_teleported(w, joint->bodies[1]);
    }
    global const Pair* pair = pair_of(w, bond);
    for (uint i = 0; i < pair->manifold_count; ++i) {
        global const Manifold* manifold = w->manifolds + pair->first_manifold + i;
        for (uint point = 0; point < manifold->point_count; ++point) {
            if (0.8f * manifold->points[point].w < -spring_speed(manifold->thickness) * w->step->duration)
                return true;
        }
    }
    return false;
}

/// The effort that a body's own `solver_iterations` ask for.
uint asked_effort(const World* w, uint body) {
    uint effort = 0;
    while (effort < MAX_EFFORT && w->traits[body].solver_iterations > w->step->solver_iterations << effort)
        ++effort;
    return effort;
}

/// A heapsort, for one work item.
void sort_ids(global uint* ids, uint count) {
    for (uint top = count / 2; count > 1;) {
        uint moved;
        if (top > 0) {
            moved = ids[--top];
        } else {
            moved = ids[--count];
            ids[count] = ids[0];
        }
        uint at = top;
        for (uint child = 2 * at + 1; child < count; child = 2 * at + 1) {
            if (child + 1 < count && ids[child + 1] > ids[child]) ++child;
            if (ids[child] <= moved) break;
            ids[at] = ids[child];
            at = child;
        }
        ids[at] = moved;
    }
}

// Trees are walked without a stack, since a node's number tells its parent and its siblings.

Box box_between(float3 low, float3 high) {
    const Box box = {low, high};
    return box;
}
Box empty_box() { return box_between((float3)(FLT_MAX), (float3)(-FLT_MAX)); }
Box box_around(float3 center, float3 extents) { return box_between(center - extents, center + extents); }
Box swept(Box box, float3 shift) {
    return box_between(box.low + lesser3(shift, ZERO), box.high + greater3(shift, ZERO));
}
bool overlap(Box a, Box b) { return all((a.low <= b.high) & (b.low <= a.high)); }

/// The next node that is not below this one, or `NONE`.
uint node_after(uint node) {
    for (; node % BRANCHES == 0; node = (node - 1) / BRANCHES) {
        if (node == 0) return NONE;
    }
    return node + 1;
}

/// The next leaf that overlaps the region, or `NONE`. `node` starts at zero.
uint next_leaf(global const Box* tree, uint first_leaf, Box region, uint* node) {
    while (*node != NONE) {
        const uint at = *node;
        const Box box = tree[at];
        const bool meets = box.low.x <= box.high.x && overlap(box, region);
        *node = meets && at < first_leaf ? BRANCHES * at + 1 : node_after(at);
        if (meets && at >= first_leaf) return at - first_leaf;
    }
    return NONE;
}

uint shape_at(const World* w, uint leaf) {
    return leaf < w->step->sorted_count ? w->order[leaf].shape : leaf;
}
uint next_shape(const World* w, Box region, uint* node) {
    const uint leaf = next_leaf(w->tree, w->step->first_leaf, region, node);
    return leaf == NONE ? NONE : shape_at(w, leaf);
}
