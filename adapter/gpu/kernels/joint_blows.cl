// A joint's part in a bounce. Its locks pass a blow on, and so do its motors and the dull stops that it rests
// on.

void ready_for_blow(const Tie* t) {
    for (global Row* row = t->rows; row < t->rows + t->coupling->row_count; ++row) {
        const bool rests =
            row->kind == STOP && row->bounciness == 0 && strain_of_gap(t->joint, row, row->error) < 1;
        const bool is_motor = row->kind == SPRING && row->softness == 0;
        row->aim = row->mass == 0               ? INFINITY
                   : row->kind == LOCK || rests ? 0
                   : is_motor                   ? speed_of(t, row)
                                                : INFINITY;
        row->blow = 0;
    }
}

/// Returns the change of speed.
float strike_rows(Tie* t, Pace pace) {
    const float substeps = (float)pace.substeps;
    float stir = 0;
    for (global Row* row = t->rows; row < t->rows + t->coupling->row_count; ++row) {
        if (row->aim == INFINITY) continue;
        const float total = clamped(row->blow + row->mass * (row->aim - speed_of(t, row)),
                                    row->min_impulse * substeps, row->max_impulse * substeps);
        const float impulse = total - row->blow;
        row->blow = total;
        apply_to_row(t, row, impulse);
        t->coupling->step_impulse.linear += row->linear * impulse;
        t->coupling->step_impulse.angular +=
            (row->angular[1] - cross3(t->coupling->arms[1], row->linear)) * impulse;
        stir += fabs(impulse) / row->mass;
    }
    return stir;
}

/// Returns the change of speed that `STRIKE` makes.
OUTLINED float pass_blow_over_joint(const World* w, uint id, uint pass, Pace pace) {
    Tie t = tie_of(w, id, 0);
    if (pass == AIM) ready_for_blow(&t);
    const float time = time_struck(&t.a, &t.b);
    if (pass != STRIKE || time == INFINITY) return 0;
    const Side before[] = {t.a, t.b};
    const float stir = strike_rows(&t, pace);
    take_blow(w, &t.a, before, time);
    take_blow(w, &t.b, before + 1, time);
    return stir;
}
