// The solver for large islands. The host launches each pass once for each colour.

/// `pass_and_substep` has the pass in its low byte.
KERNEL_WITH(solve_colour, colour, pass_and_substep) {
    const uint pass = pass_and_substep & 255;
    if (!step_fits(w) || (pass <= NUDGE && !w->tally->needed.has_nudges)) return;
    const Pace pace = pace_of(w, w->step->room.crowd_effort, pass_and_substep >> 8);
    const bool is_serial = colour == SERIAL_COLOUR;
    if (is_serial && get_global_id(0) > 0) return;
    for (uint i = w->tally->colour_starts[colour] + get_global_id(0); i < w->tally->colour_starts[colour + 1];
         i += is_serial ? 1 : get_global_size(0))
        pass_over_bond(w, w->lists[i], pass, pace);
}

/// A crowd is not solved again, so a strained assembly asks for more from the next step on.
void note_strain(const World* w, global const uint* joints, uint count) {
    float strain = 0;
    for (uint i = 0; i < count; ++i) strain = greater(strain, w->couplings[joints[i]].strain);
    global Body* body = w->bodies + bodies_of(w, joints[0]).x;
    const uint effort = w->step->room.crowd_effort + (strain > 32 ? 1 : 0);
    if (strain > 8 && effort >= body->effort) {
        body->effort = effort;
        body->effort_time = EFFORT_TIME;
    }
}

/// Each pass over the crowds' bonds begins with these.
KERNEL_WITH(solve_assemblies, pass, substep) {
    Pace pace = pace_of(w, w->step->room.crowd_effort, substep);
    pace.has_exact_joints = true;
    FOR_EACH (id,
              step_fits(w) && (pass > NUDGE || w->tally->needed.has_nudges) ? w->step->assembly_count : 0) {
        const Assembly assembly = w->assemblies[id];
        global const uint* joints = w->members + assembly.first;
        if (!is_in_crowd(w, bodies_of(w, joints[0]).x)) continue;
        for (uint i = 0; i < assembly.count; ++i) pass_over_bond(w, joints[i], pass, pace);
        if (pass >= PUSH)
            solve_exactly(w, system_in(w, assembly.first_page, joints, assembly.count), joints,
                          assembly.count, pass, pace);
        for (uint i = 0; i < assembly.count && pass > PUSH; ++i) pass_over_bond(w, joints[i], WRAP_UP, pace);
        if (pass != LAST_RELAX) continue;
        for (uint i = 0; i < assembly.count; ++i) commit_bond(w, joints[i], pace);
        note_strain(w, joints, assembly.count);
    }
}

KERNEL_WITH(move_crowd, pass, substep) {
    const Pace pace = pace_of(w, w->step->room.crowd_effort, substep);
    FOR_EACH (id, step_fits(w) ? w->step->body_count : 0) {
        if (!is_in_crowd(w, id)) continue;
        pass_over_body(w, id, pass, pace);
        global Body* body = w->bodies + id;
        if (pass == FINISH && body->effort > 0 && (body->effort_time -= w->step->duration) <= 0)
            body->effort = 0;
    }
}

KERNEL(commit_crowd) {
    const Pace pace = pace_of(w, w->step->room.crowd_effort, 0);
    FOR_EACH (i, step_fits(w) ? w->tally->colour_starts[COLOURS] : 0) commit_bond(w, w->lists[i], pace);
}
