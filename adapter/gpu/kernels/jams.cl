// Some demands cannot all be met: a press on a crate, or a hand that holds a sword into a wall. Unbounded,
// the forces would grow until their rounding flung the bodies. So they stop at many times what moving the
// whole island takes, and the weaker gives way: an obstacle beats a kinematic body, and a joint.

/// What a small island could need, in N, and how far it reaches, in metres.
RECORD(Demand) { float force, reach; };

float speed_at(global const Flight* flight, float distance) {
    return magnitude(flight->linear[1]) + magnitude(flight->angular[1]) * distance;
}

Demand demand_of(const World* w, const Roster* roster) {
    const float3 origin = w->bodies[roster->bodies[0]].center;
    float mass = 0, reach = 0, speed = 0;
    for (uint i = 0; i < roster->body_count; ++i) {
        const uint id = roster->bodies[i];
        const float radius = 2 * sqrt(largest(w->traits[id].gyration));
        mass += w->traits[id].mass;
        reach = greater(reach, magnitude(w->bodies[id].center - origin) + radius);
        speed = greater(speed, speed_at(w->flights + id, radius));
    }
    for (uint i = 0; i < roster->bond_count; ++i) {
        const uint bond = roster->bonds[i];
        const uint2 ends = bodies_of(w, bond);
        speed = greater(speed, speed_at(w->flights + ends.y,
                                        magnitude(w->bodies[ends.x].center - w->bodies[ends.y].center)));
        if (is_joint(w, bond))
            reach =
                greater(reach, magnitude(w->joints[bond].arms[w->joints[bond].bodies[0] == ends.x ? 0 : 1]));
    }
    const float least_acceleration = greater(magnitude(w->step->gravity), 10);
    return (Demand){mass * (speed / w->step->duration + least_acceleration), reach};
}

/// Drives add theirs to the demand.
float most_impulse_of(const World* w, const Roster* roster, Demand demand, float h) {
    const float greatest_overload = 15;

    float impulse = demand.force * h;
    for (uint i = 0; i < roster->bond_count && roster->has_joints; ++i) {
        const uint bond = roster->bonds[i];
        for (uint row = 0; is_joint(w, bond) && row < w->couplings[bond].row_count; ++row) {
            global const Row* drive = w->rows + bond * w->step->rows_per_joint + row;
            if (drive->kind >= SPRING)
                impulse += fabs(drive->impulse) * force_share_of(drive, w->joints[bond].length);
        }
    }
    return greatest_overload * impulse;
}
