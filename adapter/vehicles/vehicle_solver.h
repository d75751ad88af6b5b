#pragma once

#include "vehicles/loaded_body.h"

namespace sabot::adapter {

/// Works out the forces of all wheels. It keeps only scratch, and knows a back end only by its interface.
/// Call it under a ScopedFloatMode.
class VehicleSolver {
public:
    VehicleSolver();
    ~VehicleSolver();

    /// Before the bodies move: queues the wheels' forces, one vehicle at a time.
    void drive(Backend& backend, Wheels& wheels, float delta_time);
    /// Straight after they have moved: tells the tyres how far they have strayed.
    void finish_step(const Backend& backend);

private:
    struct DrivenWheel;
    struct Corner;
    struct Foothold;
    class Vehicle;

    /// Wakes a sleeping vehicle whose ground has gone or changed. False if it has to look for the ground.
    bool stays_parked(Backend& backend, BodyId chassis);
    void share_mass(const MassProperties& chassis);

    // Of the vehicle in hand.
    std::vector<DrivenWheel> wheels_;
    std::vector<Vector3> mounts_;
    std::vector<LoadedBody> bodies_;
    std::vector<Corner> corners_;
    /// Of all vehicles.
    std::vector<Foothold> footholds_;
};

}  // namespace sabot::adapter
