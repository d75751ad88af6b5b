// Finishes what a pass over an island's bonds has begun. Passes alone cannot hold a strong drive or a heavy
// load on a light link, and their warm starts then feed it energy. So the rows that are not at a bound are
// solved at once, by Cholesky's method within the matrix's envelope, and rows join and leave that set until
// none wants to.

/// Between bodies of even mass, the pivots of rows that repeat others, and of those that nearly do.
#define REPEATING_PIVOT 3e-4f
#define TAUT_PIVOT 0.02f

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

void substitute_back(const System* system, uint count) {
    for (uint i = count; i-- > 0;) {
        const Strip strip = system->strips[i];
        const float unknown = strip.unknown * system->entries[strip.origin + (int)i];
        for (uint j = strip.first_column; j < i; ++j)
            system->strips[j].unknown -= system->entries[strip.origin + (int)j] * unknown;
        system->strips[i].unknown = unknown;
    }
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
        // Around a long loop these add up, and would hide a row that repeats.
        float pivot = system->is_rehearsal ? 1 : 1 + line->least_pivot;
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
        // Rounding can take a slender body's pivot below zero. One that is too small would spoil the rows
        // after it.
        pivot = fabs(pivot);
        if (system->is_rehearsal) {
            line->is_taut = pivot > REPEATING_PIVOT;
            line->give *= greater(1 - pivot / TAUT_PIVOT, 0);
        }
        pivot += line->give;
        if (system->gives && line->give > 0)
            unknown -= clamped(unknown, -line->slack * line->scale, line->slack * line->scale);
        if (system->gives && line->is_taut) unknown -= line->give * line->impulse / line->scale;
        // The diagonal holds its inverse.
        const float inverse_root = 1 / sqrt(greater(pivot, line->least_pivot));
        entries[strip.origin + (int)i] = inverse_root;
        strips[i].unknown = unknown * inverse_root;
    }
    substitute_back(system, count);
    for (uint i = 0; i < count; ++i) {
        global Line* line = system->lines + strips[i].line;
        line->change = strips[i].unknown * line->scale;
    }
    return count;
}

/// Rows that repeat each other can trade load without moving anything. This trades toward the least sum of
/// squares, as equal springs would share it, and so also lets go of loads that only oppose each other.
OUTLINED void share_loads(const System* system, uint count) {
    global Strip* strips = system->strips;
    for (uint i = 0; i < count; ++i) {
        const Strip strip = strips[i];
        global const Line* line = system->lines + strip.line;
        float excess = (line->impulse + line->change) / line->scale;
        for (uint j = strip.first_column; j < i; ++j)
            excess -= system->entries[strip.origin + (int)j] * strips[j].unknown;
        strips[i].unknown = excess * system->entries[strip.origin + (int)i];
    }
    for (uint i = 0; i < count; ++i) {
        global const Line* line = system->lines + strips[i].line;
        strips[i].unknown *= line->is_taut ? 0 : line->give;
    }
    substitute_back(system, count);

    float along = 0, length = 0;
    for (uint i = 0; i < count; ++i) {
        global const Line* line = system->lines + strips[i].line;
        along += strips[i].unknown * (line->impulse + line->change) / line->scale;
        length += square(strips[i].unknown);
    }
    for (uint i = 0; i < count && length > 0; ++i) {
        global Line* line = system->lines + strips[i].line;
        line->change -= strips[i].unknown * (along / length) * line->scale;
    }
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
        set_impulse(w, line,
                    line->is_free      ? clamped(line->impulse + line->change * share, line->low, line->high)
                    : line->change < 0 ? line->low
                                       : line->high);
    }
    return share == 1;
}

/// Frees the lines that want to leave their bounds. False if there are none.
bool free_lines(const World* w, const System* system) {
    /// In m/s or rad/s.
    const float unseen_speed = 1e-4f;

    bool has_freed = false;
    for (uint i = 0; i < system->line_count; ++i) {
        global Line* line = system->lines + i;
        if (line->is_free || line->low == line->high ||
            !(shortfall_of(w, line) * (line->impulse <= line->low ? 1 : -1) > unseen_speed))
            continue;
        line->is_free = has_freed = true;
    }
    return has_freed;
}

/// False if it runs out of rounds.
OUTLINED bool settle(const World* w, const System* system) {
    const int most_rounds = 24;
    const int trades = 3;

    for (int round = 0; round < most_rounds; ++round) {
        const uint count = solve_free_lines(w, system);
        for (int trade = 0; trade < trades && system->gives && system->has_repeats; ++trade)
            share_loads(system, count);
        if (advance_lines(w, system, count) && !free_lines(w, system)) return true;
    }
    return false;
}

/// `bonds` should have those of each body close together.
OUTLINED void solve_exactly(const World* w, System system, global const uint* bonds, uint bond_count,
                            uint pass, Pace pace) {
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
    if (!settle(w, &system) && pace.has_exact_joints && pace.has_exact_contacts) {
        // Too many contacts have changed. They stay as they are, so that at least the joints hold.
        for (global Line* line = system.lines; line < system.lines + system.line_count; ++line) {
            if (line->part < FIRST_POINT) continue;
            line->low = line->high = line->impulse;
            line->is_free = 0;
        }
        settle(w, &system);
    }
    for (uint i = 0; i < system.line_count; ++i) scatter(w, system.lines + i);
}
