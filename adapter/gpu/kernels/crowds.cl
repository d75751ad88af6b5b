// The solver for large islands. The host launches each pass once for each colour.

/// Most steps have no nudges, and most waves no blows.
bool is_called_for(const World* w, uint pass, uint wave) {
    if (pass <= NUDGE) return w->tally->needed.has_nudges;
    if (pass == AIM) return wave == 0 ? w->tally->needed.has_bounces : w->tally->has_blows[wave - 1];
    return (pass != STRIKE && pass != RUB) || w->tally->has_blows[wave];
}

/// `pass_and_round` has the pass in its low byte, and above that the substep, or the wave of blows.
KERNEL_WITH(solve_colour, colour, pass_and_round) {
    const uint pass = pass_and_round & 255;
    const uint round = pass_and_round >> 8;
    if (!step_fits(w) || !is_called_for(w, pass, round)) return;
    const Pace pace = pace_of(w, w->step->room.crowd_effort, pass < PUSH ? 0 : round);
    const bool is_serial = colour == SERIAL_COLOUR;
    if (is_serial && get_global_id(0) > 0) return;
    for (uint i = w->tally->colour_starts[colour] + get_global_id(0); i < w->tally->colour_starts[colour + 1];
         i += is_serial ? 1 : get_global_size(0)) {
        if (pass_over_bond(w, w->lists[i], pass, pace) > 0 && pass == AIM) w->tally->has_blows[round] = 1;
    }
}

/// A crowd is not solved again, so a strained joint asks for more from the next step on.
void note_strain(const World* w, uint joint) {
    const float strain = w->couplings[joint].strain;
    if (!(strain > 8)) return;
    global Body* body = w->bodies + bodies_of(w, joint).x;
    atomic_max(&body->effort, w->step->room.crowd_effort + (strain > 32 ? 1 : 0));
    body->effort_time = EFFORT_TIME;
}

void commit_in_crowd(const World* w, uint bond, Pace pace) {
    commit_bond(w, bond, pace);
    if (is_joint(w, bond)) note_strain(w, bond);
}

/// Each pass over the crowds' bonds begins with these.
KERNEL_WITH(solve_assemblies, pass, round) {
    Pace pace = pace_of(w, w->step->room.crowd_effort, pass < PUSH ? 0 : round);
    pace.has_exact_joints = true;
    FOR_EACH (id, step_fits(w) && is_called_for(w, pass, round) ? w->step->assembly_count : 0) {
        const Assembly assembly = w->assemblies[id];
        global const uint* joints = w->members + assembly.first;
        if (!is_in_crowd(w, bodies_of(w, joints[0]).x)) continue;
        const System system = system_in(w, assembly.first_page, joints, assembly.count);
        if (pass == PREPARE) find_repeating_locks(w, system, joints, assembly.count, pace.h);
        for (uint i = 0; i < assembly.count; ++i) pass_over_bond(w, joints[i], pass, pace);
        if (pass >= PUSH) solve_exactly(w, system, joints, assembly.count, pass, pace);
        for (uint i = 0; i < assembly.count && pass > PUSH; ++i) pass_over_bond(w, joints[i], WRAP_UP, pace);
        for (uint i = 0; i < assembly.count && pass == LAST_RELAX; ++i) commit_in_crowd(w, joints[i], pace);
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
    FOR_EACH (i, step_fits(w) ? w->tally->colour_starts[COLOURS] : 0) commit_in_crowd(w, w->lists[i], pace);
}
