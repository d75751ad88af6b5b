// The records that the host and the kernels share. It is both C++ and OpenCL C: each side defines `RECORD`,
// `NONE` and the vector types first. A `float3` takes the room of four floats.

enum { SPHERE, CAPSULE, BOX, CYLINDER, CONE, HULL, MESH };
enum { DISCRETE, CONTINUOUS, CONTINUOUS_DYNAMIC, SPECULATIVE };
enum { LOCKED, LIMITED, FREE };
enum { ENTER, STAY, EXIT, REMOVED };
enum { REPORT_COLLISIONS = 1, REPORT_COLLISION_STAY = 2, REPORT_TRIGGERS = 4, REPORT_TRIGGER_STAY = 8 };

enum {
    MAX_POINTS = 4,
    MAX_PATCHES = 6,
    /// A joint's, without the three of a ball joint.
    MAX_OWN_ROWS = 16,
    /// Each level of effort doubles the substeps.
    CROWD_EFFORTS = 4,
    MAX_EFFORT = 6,
    /// Of bounces.
    CROWD_WAVES = 3,
    /// Of a tree's node.
    BRANCHES = 4,
    /// One work item refits so many levels of a tree.
    REFIT_LEVELS = 3,
    /// One work item sums or sorts so many entries.
    CHUNK = 64,
    /// One work item names the islands of so many bodies.
    ISLAND_RUN = 16,
    /// Of a shape's neighbours, so many are remembered between counting and listing them.
    REMEMBERED_NEIGHBOURS = 8,
    /// Bonds with static and kinematic bodies take the last colours: what is solved last holds best.
    FIRST_FIXED_COLOUR = 24,
    /// For the bonds of a body that has used up the others. One work item solves them all.
    SERIAL_COLOUR = 31,
    COLOURS = 32,
};

/// The solver's passes over bonds, in their order, and those over bodies.
enum { FIRST_NUDGE, NUDGE, PREPARE, AIM, STRIKE, RUB, PUSH, RELAX, LAST_RELAX, WRAP_UP };
enum { BEGIN, KICK, ADVANCE, FINISH };

// What the host writes and the kernels only read. A field named `..._in_step` holds a step's index, so
// nobody has to clear it.

enum { ABSENT, DYNAMIC, KINEMATIC };

RECORD(BodyTraits) {
    float4 inertia_rotation;
    float3 mass_center;
    /// Principal moments over the mass, with one for those that are infinite.
    float3 gyration;
    /// Zero along what is frozen.
    float3 inverse_inertia;
    float3 inverse_mass;
    float3 own_gravity;
    float mass;
    float linear_damping;
    float angular_damping;
    float max_linear_velocity;
    float max_angular_velocity;
    float max_depenetration_velocity;
    float sleep_threshold;
    uint kind;
    uint has_own_gravity;
    uint frozen_position;
    uint frozen_rotation;
    uint detection;
    uint detects_collisions;
    uint solver_iterations;
};

/// What the user wants of a body in one step.
RECORD(Request) {
    float3 linear_acceleration;
    float3 angular_acceleration;
    float3 linear_kick;
    float3 angular_kick;
    float3 target_position;
    float4 target_rotation;
    uint queued_in_step;
    uint driven_in_step;
    uint teleported_in_step;
};

/// Static shapes are on body zero, and one that is absent is on `NONE`.
RECORD(Shape) {
    /// In its body's frame.
    float4 rotation;
    float3 position;
    float3 extents;
    /// Of the ball of `inner_radius`, in its own frame.
    float3 inner_center;
    ulong owner;
    uint body;
    uint type;
    float radius;
    float contact_offset;
    float bounding_radius;
    float inner_radius;
    /// Infinite for a static shape: a floor of foil holds as well as one of rock.
    float width;
    uint layer;
    uint included_layers;
    uint excluded_layers;
    int priority;
    uint group;
    uint is_trigger;
    uint reports;
    /// When it came to its body.
    uint attached_in_step;
    uint edited_in_step;
    float static_friction;
    float dynamic_friction;
    float bounciness;
    float rolling_friction;
    uint friction_combine;
    uint bounce_combine;
    /// A hull's vertices and faces. A mesh's first triangle, and its tree's first node and first leaf.
    uint first_item;
    uint item_count;
    uint first_node;
    uint node_count;
};

RECORD(Face) {
    /// The normal, and the distance along it.
    float4 plane;
    uint first_corner;
    uint corner_count;
};

/// Edge `3 * t + i` of a mesh runs from corner `i` of its triangle `t` to the next corner.
RECORD(Triangle) {
    float corners[9];
    /// The same edges as the neighbours have them, or `NONE`.
    uint twins[3];
    /// The user's number for it.
    uint index;
};

/// A node of a tree. The children of node `i` are the `BRANCHES` after `BRANCHES * i`.
RECORD(Box) {
    float3 low;
    float3 high;
};

RECORD(Spring) {
    float stiffness;
    float damping;
    uint per_mass;
};

RECORD(Limit) {
    Spring spring;
    uint is_soft;
    float low;
    float high;
    float bounciness;
    float bounce_threshold;
};

RECORD(Drive) {
    Spring spring;
    /// Zero unless it acts.
    float max_force;
    uint is_motor;
    uint spins_freely;
};

/// As `JointDefinition`. One that does not act has body zero at both ends.
RECORD(Joint) {
    float4 rotations[2];
    /// From each body's centre of mass, on its axes.
    float3 arms[2];
    float4 target_rotation;
    float3 target_position;
    float3 target_velocity;
    float3 target_angular_velocity;
    uint bodies[2];
    float mass_scales[2];
    float break_force;
    float break_torque;
    /// Of the shorter body. Gaps are judged by it.
    float length;
    uint linear[3];
    uint angular[3];
    Limit linear_limit;
    Limit angular_limits[3];
    Drive linear_drives[3];
    Drive angular_drives[3];
    uint row_count;
    uint has_target_twist;
    float target_twist;
};

/// Joints that are solved together in a crowd. They are listed in `members`.
RECORD(Assembly) {
    uint first;
    uint count;
    uint first_page;
};

RECORD(KeyPair) {
    ulong first;
    ulong second;
};

enum { HITS_TRIGGERS = 1, HITS_BACKFACES = 2 };

RECORD(Ray) {
    float3 origin;
    float3 direction;
    float distance;
    uint layers;
    uint flags;
};

// What a step leaves for the next. With the host's own records, these are the whole state.

RECORD(Body) {
    float4 rotation;
    float3 position;
    /// Of mass, in the world.
    float3 center;
    float3 linear;
    float3 angular;
    /// Its velocities, summed over the second half of the countdown.
    float3 linear_drift;
    float3 angular_drift;
    float sleep_countdown;
    uint is_asleep;
    uint awake_in_step;
    /// What its island has lately needed, and for how much longer that is remembered.
    uint effort;
    float effort_time;
    /// Its node's, in the last step in which it was awake.
    uint braces;
    /// Its shares of the energy that its island may gain, and of the most kinetic energy that this has had.
    float energy_room;
    float most_kinetic;
};

/// A force, and a torque about a joint's second anchor.
RECORD(Wrench) {
    float3 linear;
    float3 angular;
};

RECORD(JointState) {
    /// Of the last substep: the whole, and the forces of the rows that are no locks.
    Wrench pull;
    float row_forces[MAX_OWN_ROWS];
    /// Over the last step in which it was awake.
    Wrench load;
    float twist;
    uint is_broken;
    uint is_jammed;
};

enum {
    IS_TRIGGER = 1,
    /// Of a trigger.
    OVERLAPS = 2,
    /// Its last event was an Enter or a Stay, reported or not.
    HAS_ENTERED = 4,
    /// That Enter was earlier in the world's step, so it takes in the Stays.
    HAS_JUST_ENTERED = 8,
    /// It was handed over, with no manifolds.
    IS_UNTESTED = 16,
    /// Its manifolds may be far from touching.
    LOOKS_AHEAD = 32,
};

/// Two shapes whose bounds meet. They are sorted by `shapes`, of which the first is the one that `owns` it.
RECORD(Pair) {
    uint shapes[2];
    uint bodies[2];
    uint first_manifold;
    uint manifold_count;
    uint flags;
    uint colour;
};

/// A patch of contact, with the forces that start the next step's solver. They act on the second body.
RECORD(Manifold) {
    /// From the first shape toward the second.
    float3 normal;
    /// From the second body's centre of mass to the first's, where they meet.
    float3 offset;
    /// From the first body's centre of mass, with the separation as `w`.
    float4 points[MAX_POINTS];
    float forces[MAX_POINTS];
    /// With the torque about the normal as `w`.
    float4 friction;
    float3 rolling;
    /// How far the first body has slipped while friction should have held it.
    float3 creep;
    /// Along the normal, in the last step.
    float step_impulses[MAX_POINTS];
    uint point_count;
    float static_friction;
    float dynamic_friction;
    float bounciness;
    float rolling_friction;
    /// Of the thinner shape. Tolerances follow it.
    float thickness;
    float max_push_speed;
};

// What the host reads after a step or a batch of rays.

/// An Enter or a Stay has one of these for each manifold.
RECORD(Event) {
    float3 relative_velocity;
    float3 normal;
    float4 points[MAX_POINTS];
    float impulses[MAX_POINTS];
    uint shapes[2];
    uint phase;
    uint is_trigger;
    uint patch;
    uint point_count;
};

RECORD(Hit) {
    float3 normal;
    float distance;
    float u;
    float v;
    int triangle;
    uint shape;
};

/// What the host has allocated and will launch, or what a step turned out to need. It never changes a
/// result: a step that does not fit changes nothing, and is taken again.
RECORD(Room) {
    uint pairs;
    uint manifolds;
    uint events;
    uint pages;
    uint has_crowd;
    uint has_nudges;
    uint has_bounces;
    uint colouring_rounds;
    /// A bit for each.
    uint colours;
    uint crowd_effort;
};

RECORD(Step) {
    float3 gravity;
    float duration;
    float bounce_threshold;
    float patch_friction_scale;
    /// Each of the world's substeps is a step here. `first_index` is that of the first.
    uint index;
    uint first_index;
    uint steps_left;
    uint plain_substeps;
    uint solver_iterations;
    uint body_count;
    uint shape_count;
    uint joint_count;
    uint old_pair_count;
    uint ignored_count;
    uint jointed_count;
    uint rows_per_joint;
    uint assembly_count;
    uint assembly_pages;
    uint first_leaf;
    /// The shapes from here on have their own id as their leaf.
    uint sorted_count;
    /// Where the counts by colour and chunk of bonds are in `sums`, and how many chunks there are.
    uint colour_table;
    uint bond_chunks;
    Room room;
    uint ignored_layers[32];
};

/// Zero at the start of each step.
RECORD(Tally) {
    Room needed;
    uint wants_effort[CROWD_EFFORTS];
    /// For each of the crowds' waves.
    uint has_blows[CROWD_WAVES];
    uint is_uncoloured;
    uint uncoloured_count;
    uint roster_length;
    uint pages_taken;
    uint event_count;
    uint broken_joints;
    uint awake_bodies;
    uint awake_pairs;
    uint contacts;
    uint colour_starts[COLOURS + 1];
};

// The kernels' own, within a step.

/// A shape in the world.
RECORD(Placed) {
    float4 rotation;
    float3 position;
};

RECORD(SortKey) {
    ulong key;
    uint shape;
};

/// A body in the graph. A bond is a joint or a pair with manifolds, and the joints are numbered first.
RECORD(Node) {
    /// A bonded body with a lower id, the lowest that following those leads to, and the same among those.
    uint lower;
    uint basin;
    uint parent;
    /// The lowest id in its island. That body's node speaks for the island.
    uint island;
    uint bond_count;
    uint is_jointed;
    /// Whether it is bonded to a kinematic body that is awake.
    uint is_rider;
    /// Whether a contact of its own is too much for passes alone.
    uint is_delicate;
    uint is_roused;
    uint is_sunk;
    /// The `brace_toward` each direction in which something fixed backs it, directly or through other bodies.
    uint braces;
    uint next_body;
    /// A bit for each colour of its bonds, and the highest bid for the next one in even and odd rounds.
    uint colours;
    uint bids[2];
    /// The bits of the share of its move that it may make.
    uint safe_share;

    /// Of the island.
    /// The sum of `weight_of` its bodies.
    uint weight;
    uint is_awake;
    uint is_restless;
    uint rides;
    uint has_joints;
    uint has_delicate_body;
    /// Of the static and kinematic bodies that it touches.
    uint lowest_fixed;
    uint highest_fixed;
    /// As `safe_share`, for all the jointed bodies of a small island.
    uint jointed_share;
    uint first_body;
    uint first_bond;
};

RECORD(Bond) {
    uint next;
    uint colour;
    /// Of a joint: a bit for each lock that only repeats what the joints before it say (see loops.cl).
    uint repeating_locks;
    /// Of those, the ones that do so only nearly, as in a bridge that is almost straight.
    uint taut_locks;
    /// Of those, as a share of their response, and the speed by which rounding may set them at odds.
    float give;
    float slack;
};

/// A body's velocity if nothing touches it: after kicks and damping, and after a step of forces too.
RECORD(Flight) {
    float3 linear[2];
    float3 angular[2];
};

/// What nudges and bounces did to a body before the substeps.
RECORD(HeadStart) {
    float3 linear;
    float3 angular;
    float3 shift;
    float3 turn;
};

/// A body in the solver.
RECORD(Mover) {
    float3 linear;
    float3 angular;
    /// Since the step began.
    float3 shift;
    float3 turn;
    float3 inverse_mass;
    /// The inverse inertia on world axes: xx, yy and zz, then yz, zx and xy.
    float3 moments;
    float3 products;
    /// What the bonds' impulses of this substep would add to its velocity. The next starts with that.
    float3 linear_load;
    float3 angular_load;
    /// Kept up only for a body with joints.
    float4 rotation;
    /// Of the one plane that it slips on.
    float3 slip_normal;
    uint touch;
    uint is_hub;
    /// When a blow last reached it. Infinite if none has.
    float time_struck;
    /// The least inertia with which a substep could follow the pull of its joints in the last.
    float steady_inertia;
    /// Of the exact solver's matrix.
    uint first_strip;
};

/// A manifold in the solver. Impulses are those of the substep.
RECORD(Contact) {
    float impulses[MAX_POINTS];
    float step_impulses[MAX_POINTS];
    float4 friction;
    float3 rolling;
    /// Where friction acts, with the mean distance from there to the points as `w`.
    float4 middle;
    /// Of the nudges, and then of a wave of blows.
    float early_impulses[MAX_POINTS];
    /// The normal of a blow, with the time at which it falls as `w`. That is infinite if none does.
    float4 blow;
    /// The overlap that the springs are to leave in this step.
    float allowances[MAX_POINTS];
    /// For blows and the exact solver: the speeds that the last pass aimed at. Infinite for a point that it
    /// left alone.
    float aims[MAX_POINTS];
    float3 slide_aim;
    /// More than this is a blow, which the next substep must not repeat.
    float bearable_load;
    /// Whether neither body has anywhere to go.
    uint is_jammed;
    uint has_bounced;
    uint has_pushed;
    uint slips;
};

/// One relative speed of a joint's bodies, as `JointRow`.
RECORD(Row) {
    float3 linear;
    float3 angular[2];
    uint kind;
    uint per_mass;
    float error;
    /// At the start of the substep.
    float start_error;
    float rate;
    float softness;
    float target_speed;
    float min_impulse;
    float max_impulse;
    float bounciness;
    float bounce_threshold;
    float mass;
    float impulse;
    /// As a contact's `aims`.
    float aim;
    /// Its impulse in a wave of blows.
    float blow;
};

/// Memory for the exact solver.
RECORD(Page) { float4 words[256]; };

/// A joint in the solver.
RECORD(Coupling) {
    Wrench step_impulse;
    /// From each body's centre of mass to the second anchor.
    float3 arms[2];
    float twist;
    uint lock_count;
    uint row_count;
    /// Its worst error so far, over what may go unseen.
    float strain;
    /// Of its drives, springs and kinematic ends, erring high.
    float work;
    /// Whether a lock has given way.
    uint is_jammed;
};

/// Every kernel is given all of these.
// clang-format off
#define SABOT_GPU_ARRAYS(X) \
    X(Step, step) X(Tally, tally) X(BodyTraits, traits) X(Request, requests) X(Shape, shapes) \
    X(Joint, joints) X(Assembly, assemblies) X(uint, members) X(KeyPair, ignored) X(KeyPair, jointed) \
    X(float3, corners) X(Face, faces) X(Triangle, triangles) X(Box, mesh_trees) X(Body, bodies) \
    X(JointState, joint_states) X(Pair, old_pairs) X(Manifold, old_manifolds) X(Pair, pairs) \
    X(Manifold, manifolds) X(Event, events) X(Ray, rays) X(Hit, hits) X(Placed, placed) X(Box, tree) \
    X(SortKey, order) X(uint, sums) X(uint, lists) X(Node, nodes) X(Bond, bonds) X(Flight, flights) \
    X(HeadStart, head_starts) X(Mover, movers) X(Contact, contacts) X(Row, rows) X(Coupling, couplings) \
    X(Page, workspace)
// clang-format on
