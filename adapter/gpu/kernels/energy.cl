// The last guard of a small island with joints. Near a loop's dead point, closing a small gap takes a large
// velocity, and no number of substeps keeps that from feeding on itself.

float kinetic_energy(const World* w, uint id, float4 rotation, float3 linear, float3 angular) {
    const float3 spin = unrotated(compose(rotation, w->traits[id].inertia_rotation), angular);
    return w->traits[id].mass * (sqr_magnitude(linear) + dot3(spin * spin, w->traits[id].gyration)) / 2;
}

/// Slows bodies that have far more energy than they began the step with, and than forces, drives and springs
/// could have given them. `work` is that of the last two.
void cap_energy(const World* w, global const uint* bodies, uint count, float work) {
    /// In m/s: what pushing out of an overlap may leave.
    const float unseen_speed = 0.5f;

    float energy = 0;
    float allowed = work;
    float unseen = 0;
    for (uint i = 0; i < count; ++i) {
        const uint id = bodies[i];
        global const Flight* flight = w->flights + id;
        global const Mover* mover = w->movers + id;
        const float4 rotation = w->bodies[id].rotation;
        const float start = kinetic_energy(w, id, rotation, flight->linear[0], flight->angular[0]);
        const float end = kinetic_energy(w, id, mover->rotation, mover->linear, mover->angular);
        const float forced = kinetic_energy(w, id, rotation, flight->linear[1] - flight->linear[0],
                                            flight->angular[1] - flight->angular[0]);
        energy += end;
        allowed += start + 2 * sqrt(forced) * sqrt(greater(start, end));
        unseen += w->traits[id].mass * square(unseen_speed) / 2;
    }
    if (!(energy > 1.25f * allowed + unseen)) return;
    const float share = sqrt(allowed / energy);
    for (uint i = 0; i < count; ++i) {
        w->movers[bodies[i]].linear *= share;
        w->movers[bodies[i]].angular *= share;
    }
}
