// Keeps the solver from feeding energy to a small island with joints or exact contacts. Near a loop's dead
// point, closing a small gap takes a large velocity, and no number of substeps keeps that from feeding on
// itself. So after each substep the island is slowed to the energy that forces, drives and springs have given
// it.

RECORD(EnergyWatch) {
    float ceiling;
    float energy;
    float most_kinetic;
    /// Less than this is left alone, or rounding in a limb at rest would drag on one that rolls.
    float least_kinetic;
};

/// Mass scales, and the contacts of kinematic bodies, give energy that is not counted.
bool is_watched(const Roster* roster) {
    return (roster->has_joints || roster->has_exact_contacts) && !roster->has_mass_scales &&
           !roster->is_pushed;
}

float3 principal(const World* w, uint id, float3 v) {
    return unrotated(compose(w->movers[id].rotation, w->traits[id].inertia_rotation), v);
}

/// The motion of a whole island as one rigid body.
RECORD(Drift) { float3 center, linear, angular; };
#define NO_DRIFT ((Drift){ZERO, ZERO, ZERO})

float3 place_of(const World* w, uint id, float3 origin) {
    return (w->bodies[id].center - origin) + w->movers[id].shift;
}
float3 drift_at(const World* w, uint id, Drift drift) {
    return drift.linear + cross3(drift.angular, place_of(w, id, drift.center));
}

/// Of the motion that is not the drift.
OUTLINED float kinetic_energy(const World* w, const Roster* roster, Drift drift) {
    float twice = 0;
    for (uint i = 0; i < roster->body_count; ++i) {
        const uint id = roster->bodies[i];
        const float3 spin = principal(w, id, w->movers[id].angular - drift.angular);
        twice += w->traits[id].mass * (sqr_magnitude(w->movers[id].linear - drift_at(w, id, drift)) +
                                       dot3(spin * spin, w->traits[id].gyration));
    }
    return twice / 2;
}

/// Since the step began.
float work_done(const World* w, const Roster* roster) {
    float work = 0;
    for (uint i = 0; i < roster->body_count; ++i) {
        const uint id = roster->bodies[i];
        global const Flight* flight = w->flights + id;
        const float3 spin_gain = principal(w, id, flight->angular[1] - flight->angular[0]);
        work += w->traits[id].mass / w->step->duration *
                (dot3(flight->linear[1] - flight->linear[0], w->movers[id].shift) +
                 dot3(spin_gain * w->traits[id].gyration, principal(w, id, w->movers[id].turn)));
    }
    for (uint i = 0; i < roster->bond_count; ++i) {
        if (is_joint(w, roster->bonds[i])) work += w->couplings[roster->bonds[i]].work;
    }
    return work;
}

/// A body's angular momentum about a point, over its mass.
float3 moment_of(const World* w, uint id, float3 place, float3 linear, float3 angular) {
    const float4 axes = compose(w->movers[id].rotation, w->traits[id].inertia_rotation);
    return cross3(place, linear) + rotated(axes, unrotated(axes, angular) * w->traits[id].gyration);
}

/// It has all the momentum of both kinds, which must be kept. None if anything fixed holds the island.
OUTLINED Drift drift_of(const World* w, const Roster* roster) {
    for (uint i = 0; i < roster->bond_count; ++i) {
        if (!is_dynamic(w, bodies_of(w, roster->bonds[i]).y)) return NO_DRIFT;
    }
    const float3 origin = w->bodies[roster->bodies[0]].center;
    Drift drift = NO_DRIFT;
    float mass = 0;
    for (uint i = 0; i < roster->body_count; ++i) {
        const uint id = roster->bodies[i];
        if (w->traits[id].frozen_position != 0 || w->traits[id].frozen_rotation != 0) return NO_DRIFT;
        drift.center += place_of(w, id, origin) * w->traits[id].mass;
        drift.linear += w->movers[id].linear * w->traits[id].mass;
        mass += w->traits[id].mass;
    }
    drift.center = origin + drift.center / mass;
    drift.linear /= mass;

    float3 moment = ZERO;
    float3 inertia[] = {ZERO, ZERO, ZERO};
    for (uint i = 0; i < roster->body_count; ++i) {
        const uint id = roster->bodies[i];
        const float share = w->traits[id].mass / mass;
        const float3 place = place_of(w, id, drift.center);
        moment += moment_of(w, id, place, w->movers[id].linear - drift.linear, w->movers[id].angular) * share;
        for (int axis = 0; axis < 3; ++axis)
            inertia[axis] += moment_of(w, id, place, cross3(unit_axis(axis), place), unit_axis(axis)) * share;
    }
    const Axes cofactors = {cross3(inertia[1], inertia[2]), cross3(inertia[2], inertia[0]),
                            cross3(inertia[0], inertia[1])};
    const float determinant = dot3(inertia[0], cofactors.x);
    if (determinant > 0) drift.angular = to_local(cofactors, moment) / determinant;
    return drift;
}

/// After nudges and bounces, which have rules of their own.
EnergyWatch begin_watch(const World* w, const Roster* roster) {
    /// In m/s.
    const float unseen_speed = 0.004f;

    const float energy = kinetic_energy(w, roster, NO_DRIFT) - work_done(w, roster);
    EnergyWatch watch = {energy, energy, 0, 0};
    for (uint i = 0; i < roster->body_count; ++i) {
        watch.ceiling += w->bodies[roster->bodies[i]].energy_room;
        watch.most_kinetic += w->bodies[roster->bodies[i]].most_kinetic;
        watch.least_kinetic += w->traits[roster->bodies[i]].mass * square(unseen_speed) / 2;
    }
    return watch;
}

void slow_down(const World* w, const Roster* roster, float kinetic, float kept) {
    const Drift drift = drift_of(w, roster);
    const float inner = kinetic_energy(w, roster, drift);
    const float share = sqrt(clamped((kept - (kinetic - inner)) / greater(inner, 1e-36f), 0, 1));
    for (uint i = 0; i < roster->body_count; ++i) {
        global Mover* mover = w->movers + roster->bodies[i];
        const float3 carried = drift_at(w, roster->bodies[i], drift);
        mover->linear = carried + (mover->linear - carried) * share;
        mover->angular = drift.angular + (mover->angular - drift.angular) * share;
    }
}

OUTLINED void cap_energy(const World* w, const Roster* roster, EnergyWatch* watch) {
    /// As a share of the most kinetic energy that the island has had.
    const float unseen_gain = 0.003f;

    const float kinetic = kinetic_energy(w, roster, NO_DRIFT);
    const float work = work_done(w, roster);
    const float earned = watch->ceiling + work;
    watch->most_kinetic = greater(watch->most_kinetic, lesser(kinetic, earned));
    const float allowed = earned + unseen_gain * watch->most_kinetic;
    const float kept = greater(allowed, watch->least_kinetic);
    if (kinetic > kept) slow_down(w, roster, kinetic, kept);

    // What it cannot pay now, it does not owe later.
    const float left = kinetic > kept ? kinetic_energy(w, roster, NO_DRIFT) : kinetic;
    watch->energy = left - work;
    watch->ceiling += greater(left - allowed, 0);
}

/// Substeps lend a swing some energy and take it back, so the room that a loss has left is kept, within
/// reason.
void end_watch(const World* w, const Roster* roster, EnergyWatch watch) {
    /// As a share of the most kinetic energy, and the seconds in which that is forgotten.
    const float most_room = 0.1f;
    const float memory = 1.5f;

    if (!isfinite(watch.ceiling + watch.energy + watch.most_kinetic)) watch = (EnergyWatch){0, 0, 0, 0};
    const float room = lesser(watch.ceiling - watch.energy, most_room * watch.most_kinetic);
    const float most_kinetic = watch.most_kinetic * memory / (memory + w->step->duration);
    for (uint i = 0; i < roster->body_count; ++i) {
        w->bodies[roster->bodies[i]].energy_room = room / (float)roster->body_count;
        w->bodies[roster->bodies[i]].most_kinetic = most_kinetic / (float)roster->body_count;
    }
}
