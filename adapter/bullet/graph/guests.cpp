#include "bullet/graph/edits.h"

namespace sabot::adapter::bullet {

void part_from_guests(Simulation& simulation, ShapeId id) {
    auto& pairs = simulation.guests.pairs;
    for (auto pair = pairs.lower_bound({id, 0}); pair != pairs.end() && pair->first.first == id;) {
        if (pair->second.touching) pair->second.guest->activate();
        pair = pairs.erase(pair);
    }
}

void drop_guest_constraints(Simulation& simulation, const btCollisionObject& object) {
    for (int i = simulation.world->getNumConstraints(); i-- > 0;) {
        btTypedConstraint& constraint = *simulation.world->getConstraint(i);
        if (&constraint.getRigidBodyA() == &object || &constraint.getRigidBodyB() == &object)
            simulation.world->removeConstraint(&constraint);
    }
}

void wake_object(Simulation& simulation, const btCollisionObject& object) {
    if (object.isStaticOrKinematicObject()) return;
    is_guest(object) ? object.activate() : wake(simulation, body_of(object));
}

}  // namespace sabot::adapter::bullet
