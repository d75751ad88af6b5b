#pragma once

#include "bullet/state/simulation.h"

namespace sabot::adapter::bullet {

/// Gives a simulation a saved state, and renews Bullet's objects for the records that differ.
class Restorer {
public:
    void restore(Simulation& simulation, const State& then);

private:
    void list_differences(Simulation& simulation, const State& then);
    void drop_objects(Simulation& simulation, const State& then);
    void build_objects(Simulation& simulation);

    IdSet bodies_;
    IdSet shapes_;
    IdSet pairs_;
    IdSet joints_;
    IdSet articulations_;
};

}  // namespace sabot::adapter::bullet
