// Finishes what a pass over an island's bonds has begun. Passes alone cannot hold a strong drive or a heavy
// load on a light link, and their warm starts then feed it energy. So the rows that are not at a bound are
// solved at once, by Cholesky's method within the matrix's envelope, and rows join and leave that set until
// none wants to.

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
    /// Before the last round.
    float last_impulse;
    /// Gives the matrix a diagonal of ones.
    float scale;
    /// Is added to that diagonal, and covers the rounding in its row. A slender body has much.
    float least_pivot;
    float change;
    uint is_free;
    /// Zero unless it repeats other rows.
    float give;
    float slack;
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
    bool is_rehearsal;
};

/// As a share of a row's own response. Floats cannot tell apart rows that are more alike than this, so those are
/// solved over several substeps.
#define LEAST_PIVOT 6e-6f
/// Between bodies of even mass, only such a row has so small a pivot.
#define REPEATING_PIVOT 1e-3f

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
    for (uint i = 0; i < (system->is_rehearsal ? w->couplings[id].lock_count : w->couplings[id].row_count); ++i) {
        global const Row* row = w->rows + id * w->step->rows_per_joint + i;
        if (row->mass == 0) continue;
        add_line(w, system,
                 (Line){row->linear,
                        {row->angular[0], row->angular[1]},
                        {bodies[0], bodies[1]},
                        id,
                        i,
                        row->aim,
                        row->softness,
                        row->min_impulse,
                        row->max_impulse,
                        row->impulse, .give = w->bonds[id].repeating_locks >> i & 1 ? w->bonds[id].give : 0, .slack = w->bonds[id].slack * force_share_of(row, w->joints[id].length / 2)});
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
        if (mass_at(&t, arm) == 0) continue;
        add_line(w, system,
                 (Line){t.normal,
                        {cross3(arm, t.normal), cross3(arm + t.offset, t.normal)},
                        {a, b},
                        id,
                        FIRST_POINT + i,
                        contact->aims[i],
                        0,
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

/// Lays out the strips of the free lines, and returns how many. Those without room stay as the pass left
/// them.
uint lay_out(const World* w, const System* system) {
    for (uint i = 0; i < system->line_count; ++i) {
        for (int end = 0; end < 2; ++end) {
            if (is_dynamic(w, system->lines[i].bodies[end]))
                w->movers[system->lines[i].bodies[end]].first_strip = NONE;
        }
    }
    uint count = 0;
    for (uint i = 0, used = 0; i < system->line_count; ++i) {
        global const Line* line = system->lines + i;
        if (!line->is_free) continue;
        uint first = count;
        for (int end = 0; end < 2; ++end) {
            if (!is_dynamic(w, line->bodies[end])) continue;
            global uint* own = &w->movers[line->bodies[end]].first_strip;
            *own = min(*own, count);
            first = min(first, *own);
        }
        if (used + count - first + 1 > system->entry_room) break;
        system->strips[count] = (Strip){i, first, (int)used - (int)first, 0};
        used += ++count - first;
    }
    return count;
}

/// Leaves each free line's `change`: what would give them all their aims.
OUTLINED uint solve_free_lines(const World* w, const System* system) {
    const uint count = lay_out(w, system);
    global Strip* strips = system->strips;
    global float* entries = system->entries;
    for (uint i = 0; i < count; ++i) {
        const Strip strip = strips[i];
        global Line* line = system->lines + strip.line;
        const Wrench responses[] = {response_of_end(w, line, 0), response_of_end(w, line, 1)};
        float pivot = 1 + line->least_pivot;
        float unknown = shortfall_of(w, line) * line->scale;
        for (uint j = strip.first_column; j < i; ++j) {
            const Strip above = strips[j];
            global const Line* other = system->lines + above.line;
            float entry = 0;
            for (int ends = 0; ends < 4; ++ends) {
                const int own = ends / 2, others = ends % 2;
                if (line->bodies[own] != other->bodies[others]) continue;
                entry += (dot3(responses[own].linear, other->linear) +
                          dot3(responses[own].angular, other->angular[others])) *
                         (own == others ? 1.0f : -1.0f);
            }
            entry *= line->scale * other->scale;
            for (uint k = max(strip.first_column, above.first_column); k < j; ++k)
                entry -= entries[strip.origin + (int)k] * entries[above.origin + (int)k];
            entry *= entries[above.origin + (int)j];
            entries[strip.origin + (int)j] = entry;
            pivot -= square(entry);
            unknown -= entry * above.unknown;
        }
        // Rounding can take a slender body's pivot below zero. One that is too small would spoil the rows after it.
        pivot = fabs(pivot);
        if (system->is_rehearsal && !(pivot < REPEATING_PIVOT)) line->give = 0;
        pivot += line->give;
        if (system->gives && line->give > 0) {
            const float slack = line->slack * line->scale;
            unknown -= clamped(unknown, -slack, slack) + line->give * line->impulse / line->scale;
        }
        // The diagonal holds its inverse.
        const float inverse_root = 1 / sqrt(greater(pivot, line->least_pivot));
        entries[strip.origin + (int)i] = inverse_root;
        strips[i].unknown = unknown * inverse_root;
    }
    for (uint i = count; i-- > 0;) {
        const Strip strip = strips[i];
        const float unknown = strip.unknown * entries[strip.origin + (int)i];
        for (uint j = strip.first_column; j < i; ++j)
            strips[j].unknown -= entries[strip.origin + (int)j] * unknown;
        system->lines[strip.line].change = unknown * system->lines[strip.line].scale;
    }
    return count;
}

float share_to_bound(global const Line* line) {
    const float room = (line->change < 0 ? line->low : line->high) - line->impulse;
    return fabs(room) < fabs(line->change) ? room / line->change : INFINITY;
}

void set_impulse(const World* w, global Line* line, float total) {
    for (int end = 0; end < 2; ++end) {
        Side side = side_of(w, line->bodies[end], 0);
        const float impulse = end == 0 ? line->impulse - total : total - line->impulse;
        apply(&side, line->linear * impulse, line->angular[end] * impulse);
        store_velocity(&side);
    }
    line->impulse = total;
}

/// Goes as far toward the solution as the bounds allow. True if that is all the way.
bool advance_lines(const World* w, const System* system, uint count) {
    float share = 1;
    for (uint i = 0; i < count; ++i)
        share = lesser(share, share_to_bound(system->lines + system->strips[i].line));
    for (uint i = 0; i < count; ++i) {
        global Line* line = system->lines + system->strips[i].line;
        line->is_free = !(share_to_bound(line) <= share);
        line->last_impulse = line->impulse;
        set_impulse(w, line,
                    line->is_free      ? clamped(line->impulse + line->change * share, line->low, line->high)
                    : line->change < 0 ? line->low
                                       : line->high);
    }
    return share == 1;
}

/// How far the lines that were solved are from their aims. Those that give are allowed what they give.
float misfit_of(const World* w, const System* system, uint count, bool adds_give) {
    float sum = 0;
    for (uint i = 0; i < count; ++i) {
        global const Line* line = system->lines + system->strips[i].line;
        sum += square(shortfall_of(w, line) * line->scale);
        if (adds_give) sum += square(line->give * line->impulse / line->scale);
    }
    return sum;
}

void retreat(const World* w, const System* system, uint count) {
    for (uint i = 0; i < count; ++i) {
        global Line* line = system->lines + system->strips[i].line;
        set_impulse(w, line, line->last_impulse);
    }
}

/// Frees the lines that want to leave their bounds. False if there are none.
bool free_lines(const World* w, const System* system) {
    /// In m/s or rad/s.
    const float unseen_speed = 1e-4f;

    bool has_freed = false;
    for (uint i = 0; i < system->line_count; ++i) {
        global Line* line = system->lines + i;
        if (line->is_free || !(shortfall_of(w, line) * (line->impulse <= line->low ? 1 : -1) > unseen_speed))
            continue;
        line->is_free = has_freed = true;
    }
    return has_freed;
}

/// `bonds` should have those of each body close together.
OUTLINED void solve_exactly(const World* w, System system, global const uint* bonds, uint bond_count,
                            uint pass, Pace pace) {
    const int most_rounds = 24;

    system.gives = pass == PUSH;
    for (uint i = 0; i < bond_count; ++i) {
        if (is_joint(w, bonds[i])) {
            gather_joint(w, &system, bonds[i]);
            continue;
        }
        global const Pair* pair = pair_of(w, bonds[i]);
        for (uint patch = 0; patch < pair->manifold_count && pace.has_exact_contacts; ++patch)
            gather_manifold(w, &system, pair, pair->first_manifold + patch, pass, pace);
    }
    for (int round = 0; round < most_rounds; ++round) {
        const uint count = solve_free_lines(w, &system);
        const float misfit = misfit_of(w, &system, count, true);
        const bool has_arrived = advance_lines(w, &system, count);
        // Floats cannot factor every matrix.
        const bool has_failed = !(misfit_of(w, &system, count, false) <= 100 * misfit);
        if (has_failed) retreat(w, &system, count);
        if (has_failed || (has_arrived && !free_lines(w, &system))) break;
    }
    for (uint i = 0; i < system.line_count; ++i) scatter(w, system.lines + i);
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
