// The solver's bodies. It follows Catto's soft step (Box2D): each substep adds its share of the forces and
// the last one's impulses, pushes, advances and relaxes.

RECORD(Pace) {
    uint substeps;
    uint substep;
    float h;
    /// One long substep, in which friction acts before the move.
    bool is_whole_step;
    /// Whether the exact solver follows each pass over those bonds. Then they are not soft, and are wrapped
    /// up after it.
    bool has_exact_joints;
    bool has_exact_contacts;
    /// Whether locks are held to `most_impulse`, as a kinematic body's contacts are (see jams.cl).
    bool joints_give_way;
    float most_impulse;
    /// The lever that turns it into an angular impulse.
    float reach;
};

Pace pace_of(const World* w, uint effort, uint substep) {
    const uint substeps = w->step->plain_substeps << effort;
    const Pace pace = {substeps, substep, w->step->duration / (float)substeps, .most_impulse = INFINITY};
    return pace;
}

float time_of(uint pass, Pace pace) { return pace.h * (float)(pace.substep + (pass > PUSH ? 1 : 0)); }
bool wraps_up(uint pass, bool is_exact) {
    return is_exact ? pass == WRAP_UP : pass == RELAX || pass == LAST_RELAX;
}

/// What the bonds did to a body.
enum { UNTOUCHED, SLIPS_ON_ONE_PLANE, HELD };

/// One end of a bond, out of its record for the length of a pass.
RECORD(Side) {
    float3 linear, angular, shift, turn, inverse_mass, moments, products;
    /// Null unless it is dynamic.
    global Mover* mover;
};

/// Kinematic bodies are shared between islands, so where they are at `time` is worked out and never stored.
Side side_of(const World* w, uint body, float time) {
    if (is_dynamic(w, body)) {
        global Mover* m = w->movers + body;
        const Side side = {m->linear,       m->angular, m->shift,    m->turn,
                           m->inverse_mass, m->moments, m->products, m};
        return side;
    }
    const float3 linear = w->flights[body].linear[1];
    const float3 angular = w->flights[body].angular[1];
    const Side side = {linear, angular, linear * time, angular * time, ZERO, ZERO, ZERO, 0};
    return side;
}

void store_velocity(const Side* side) {
    if (!side->mover) return;
    side->mover->linear = side->linear;
    side->mover->angular = side->angular;
}

/// The spin that an angular impulse gives.
float3 spin_from(const Side* side, float3 impulse) {
    return side->moments * impulse + side->products.zxy * impulse.yzx + side->products.yzx * impulse.zxy;
}

void apply(Side* side, float3 linear, float3 angular) {
    side->linear += side->inverse_mass * linear;
    side->angular += spin_from(side, angular);
}

void add_load(const Side* side, float3 linear, float3 angular) {
    if (!side->mover) return;
    side->mover->linear_load += side->inverse_mass * linear;
    side->mover->angular_load += spin_from(side, angular);
}

void hold_still(Side* side) { side->inverse_mass = side->moments = side->products = ZERO; }

/// A nudge moves a body without giving it a velocity. Here `linear` and `angular` stand for the move.
void begin_nudge(Side* side) { side->linear = side->angular = ZERO; }
void end_nudge(const Side* side) {
    if (!side->mover) return;
    side->mover->shift += side->linear;
    side->mover->turn += side->angular;
    side->mover->rotation = turned(side->mover->rotation, side->angular);
}

void turn_inertia(global Mover* mover, float4 inertia_rotation, float3 inverse_inertia) {
    const Axes axes = axes_of(compose(mover->rotation, inertia_rotation));
    const Axes scaled = {axes.x * inverse_inertia.x, axes.y * inverse_inertia.y, axes.z * inverse_inertia.z};
    mover->moments = scaled.x * axes.x + scaled.y * axes.y + scaled.z * axes.z;
    mover->products = scaled.x.yzx * axes.x.zxy + scaled.y.yzx * axes.y.zxy + scaled.z.yzx * axes.z.zxy;
}

void begin_mover(const World* w, uint id) {
    global Mover* mover = w->movers + id;
    const Mover fresh = {.linear = w->flights[id].linear[0],
                         .angular = w->flights[id].angular[0],
                         .inverse_mass = w->traits[id].inverse_mass,
                         .rotation = w->bodies[id].rotation,
                         .touch = w->nodes[id].is_jointed ? HELD : UNTOUCHED,
                         .is_hub = w->nodes[id].bond_count > FIRST_FIXED_COLOUR,
                         .time_struck = INFINITY};
    *mover = fresh;
    turn_inertia(mover, w->traits[id].inertia_rotation, w->traits[id].inverse_inertia);
}

void kick_mover(const World* w, uint id, Pace pace) {
    global Mover* mover = w->movers + id;
    global const Flight* flight = w->flights + id;
    if (pace.substep == 0) {
        const HeadStart start = {mover->linear - flight->linear[0], mover->angular - flight->angular[0],
                                 mover->shift, mover->turn};
        w->head_starts[id] = start;
    }
    const float share = 1 / (float)pace.substeps;
    mover->linear += (flight->linear[1] - flight->linear[0]) * share + mover->linear_load;
    mover->angular += (flight->angular[1] - flight->angular[0]) * share + mover->angular_load;
    mover->linear_load = mover->angular_load = ZERO;
}

void advance_mover(const World* w, uint id, Pace pace) {
    global Mover* mover = w->movers + id;
    mover->shift += mover->linear * pace.h;
    mover->turn += mover->angular * pace.h;
    if (!w->nodes[id].is_jointed) return;
    mover->rotation = turned(mover->rotation, mover->angular * pace.h);
    // A link would otherwise shake itself loose, about its own length or once the substeps have run out
    // (after Andrews, Teichmann and Kry, "Geometric stiffness for real-time constrained multibody dynamics",
    // 2017).
    const float3 steady = (float3)(1 / greater(mover->steady_inertia, 1e-30f));
    turn_inertia(mover, w->traits[id].inertia_rotation, lesser3(w->traits[id].inverse_inertia, steady));
    mover->steady_inertia = 0;
}

void fly_freely(const World* w, uint id, HeadStart start) {
    global Mover* mover = w->movers + id;
    mover->linear = w->flights[id].linear[1] + start.linear;
    mover->angular = w->flights[id].angular[1] + start.angular;
    mover->shift = mover->linear * w->step->duration + start.shift;
    mover->turn = mover->angular * w->step->duration + start.turn;
}

/// Substeps must not show where Unity's whole step is what users have tuned to: in free flight, and along the
/// ground while sliding.
void finish_mover(const World* w, uint id) {
    global Mover* mover = w->movers + id;
    if (mover->touch == UNTOUCHED) {
        fly_freely(w, id, w->head_starts[id]);
    } else if (mover->touch == SLIPS_ON_ONE_PLANE) {
        const float3 whole = mover->linear * w->step->duration + w->head_starts[id].shift;
        const float3 lift = mover->slip_normal * dot3(mover->shift - whole, mover->slip_normal);
        mover->shift = whole + without_axes(lift, w->traits[id].frozen_position);
    } else if (w->nodes[id].is_jointed && any(mover->rotation != w->bodies[id].rotation)) {
        mover->turn = rotation_vector(compose(mover->rotation, inverse(w->bodies[id].rotation)));
    }
}

OUTLINED void pass_over_body(const World* w, uint id, uint pass, Pace pace) {
    if (pass == BEGIN) begin_mover(w, id);
    if (pass == KICK) kick_mover(w, id, pace);
    if (pass == ADVANCE) advance_mover(w, id, pace);
    if (pass == FINISH) finish_mover(w, id);
}

/// A spring whose frequency follows the substep. The impulse that it adds is
/// `-mass * (speed + recovery * error / h) - leak * impulse`.
RECORD(Softness) { float recovery, leak; };
