// The rows of joints and contacts in the one form that the exact solver takes, and the way back.

/// One row of either kind of bond. It wants `speed + softness * impulse = aim`.
RECORD(Line) {
    float3 linear;
    float3 angular[2];
    uint bodies[2];
    /// Its joint or manifold, and which row or which part of that.
    uint source;
    uint part;
    float aim;
    float softness;
    float low;
    float high;
    float impulse;
    float first_impulse;
    /// Gives the matrix a diagonal of ones.
    float scale;
    /// Is added to that diagonal, and covers the rounding in its row. A slender body has much.
    float least_pivot;
    float change;
    uint is_free;
    /// Zero unless it repeats other rows.
    float give;
    float slack;
    uint is_taut;
};

/// A joint's parts are its rows, and a manifold's start with its points.
enum { FIRST_POINT = 32, SLIDING = FIRST_POINT + MAX_POINTS, TWISTING };

/// A row of the matrix, from its first entry that is not zero to the diagonal.
RECORD(Strip) {
    uint line;
    uint first_column;
    /// Where column zero would be in `entries`.
    int origin;
    float unknown;
};

RECORD(System) {
    global Line* lines;
    global Strip* strips;
    global float* entries;
    uint line_count;
    uint entry_room;
    /// Rows give only before the move. After it, that would leave bodies at rest with a speed.
    bool gives;
    bool has_repeats;
    bool is_rehearsal;
};

/// As a share of a row's own response. Floats cannot tell apart rows that are more alike than this, so those
/// are solved over several substeps.
#define LEAST_PIVOT 6e-6f

float speed_along(const World* w, global const Line* line) {
    const Side a = side_of(w, line->bodies[0], 0), b = side_of(w, line->bodies[1], 0);
    return dot3(line->linear, b.linear - a.linear) +
           (dot3(line->angular[1], b.angular) - dot3(line->angular[0], a.angular));
}
float shortfall_of(const World* w, global const Line* line) {
    return line->aim - speed_along(w, line) - line->softness * line->impulse;
}

/// The velocity that a unit impulse on the line gives one of its bodies, negated for the first.
Wrench response_of_end(const World* w, global const Line* line, int end) {
    const Side side = side_of(w, line->bodies[end], 0);
    return (Wrench){side.inverse_mass * line->linear, spin_from(&side, line->angular[end])};
}

OUTLINED void add_line(const World* w, System* system, Line line) {
    global Line* added = system->lines + system->line_count;
    line.first_impulse = line.impulse;
    line.is_free = line.low < line.impulse && line.impulse < line.high;
    *added = line;
    float response = 0, greatest = 0;
    for (int end = 0; end < 2; ++end) {
        greatest += sqr_magnitude(line.angular[end]) * largest(side_of(w, line.bodies[end], 0).moments);
        const Wrench own = response_of_end(w, added, end);
        response += dot3(own.linear, line.linear) + dot3(own.angular, line.angular[end]);
    }
    if (!(response > 0 && line.low < line.high && isfinite(line.aim))) return;
    added->least_pivot = LEAST_PIVOT + 3e-7f * greatest / (response + added->softness);
    // What is solved that slowly would swing ever wider, unless it leaked a third of its impulse.
    if (system->gives) added->softness += added->least_pivot / 2 * response;
    added->scale = 1 / sqrt(response + added->softness);
    ++system->line_count;
}

void gather_joint(const World* w, System* system, uint id) {
    global const uint* bodies = w->joints[id].bodies;
    global const Bond* bond = w->bonds + id;
    const uint count = system->is_rehearsal ? w->couplings[id].lock_count : w->couplings[id].row_count;
    for (uint i = 0; i < count; ++i) {
        global const Row* row = w->rows + id * w->step->rows_per_joint + i;
        if (row->mass == 0) continue;
        Line line = {row->linear,
                     {row->angular[0], row->angular[1]},
                     {bodies[0], bodies[1]},
                     id,
                     i,
                     row->aim,
                     row->softness,
                     row->min_impulse,
                     row->max_impulse,
                     row->impulse};
        if (bond->repeating_locks >> i & 1) {
            line.is_taut = bond->taut_locks >> i & 1;
            system->has_repeats |= !line.is_taut;
            line.give = bond->give;
            line.slack = bond->slack * force_share_of(row, w->joints[id].length / 2);
        }
        add_line(w, system, line);
    }
}

/// Friction that slips is left as the pass had it.
void gather_manifold(const World* w, System* system, global const Pair* pair, uint id, uint pass, Pace pace) {
    Touch t = touch_of(w, pair, pace, time_of(pass, pace));
    select_manifold(w, &t, id);
    global const Contact* contact = t.contact;
    const uint a = pair->bodies[0], b = pair->bodies[1];
    for (int i = 0; i < t.count; ++i) {
        const float3 arm = t.manifold->points[i].xyz;
        const float mass = mass_at(&t, arm);
        if (mass == 0) continue;
        add_line(w, system,
                 (Line){t.normal,
                        {cross3(arm, t.normal), cross3(arm + t.offset, t.normal)},
                        {a, b},
                        id,
                        FIRST_POINT + i,
                        contact->aims[i],
                        leak_in_jam(&t, pass, pace) / mass,
                        0,
                        most_impulse_at(w, &t, pace),
                        contact->impulses[i]});
    }
    const float grip = t.manifold->static_friction * grip_of(w, &t);
    if (contact->slips || !(grip > 0)) return;
    const float3 arm = contact->middle.xyz;
    float3 tangent = direction_of(across(contact->friction.xyz, t.normal), perpendicular(t.normal));
    for (int i = 0; i < 2; ++i, tangent = cross3(t.normal, tangent)) {
        const float impulse = dot3(contact->friction.xyz, tangent);
        const float bound = greater(grip, fabs(impulse));
        if (mass_from(&t, response_at(&t, arm, tangent, tangent)) == 0) continue;
        add_line(w, system,
                 (Line){tangent,
                        {cross3(arm, tangent), cross3(arm + friction_offset(&t), tangent)},
                        {a, b},
                        id,
                        SLIDING,
                        dot3(contact->slide_aim, tangent),
                        0,
                        -bound,
                        bound,
                        impulse});
    }
    const float bound = greater(grip * contact->middle.w, fabs(contact->friction.w));
    if (t.count > 1)
        add_line(
            w, system,
            (Line){
                ZERO, {t.normal, t.normal}, {a, b}, id, TWISTING, 0, 0, -bound, bound, contact->friction.w});
}

void scatter(const World* w, global const Line* line) {
    if (line->part < FIRST_POINT) {
        w->rows[line->source * w->step->rows_per_joint + line->part].impulse = line->impulse;
        return;
    }
    global Contact* contact = w->contacts + line->source;
    if (line->part == TWISTING) {
        contact->friction.w = line->impulse;
    } else if (line->part == SLIDING) {
        contact->friction.xyz += line->linear * (line->impulse - line->first_impulse);
    } else {
        contact->impulses[line->part - FIRST_POINT] = line->impulse;
        contact->has_pushed |= line->impulse > 0;
    }
}

/// In the pages for those bonds. Its entries are none if not even the lines fit.
System system_in(const World* w, uint first_page, global const uint* bonds, uint bond_count) {
    uint most_lines = 0;
    for (uint i = 0; i < bond_count; ++i)
        most_lines += is_joint(w, bonds[i]) ? w->joints[bonds[i]].row_count
                                            : (MAX_POINTS + 3) * pair_of(w, bonds[i])->manifold_count;
    global Line* lines = (global Line*)(w->workspace + first_page);
    global Strip* strips = (global Strip*)(lines + most_lines);
    const uint bytes = sub_sat(pages_for(bond_count) * (uint)sizeof(Page),
                               most_lines * (uint)(sizeof(Line) + sizeof(Strip)));
    const System system = {lines, strips, (global float*)(strips + most_lines), 0, bytes / sizeof(float)};
    return system;
}
