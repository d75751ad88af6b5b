#pragma once

#include "threads/thread_pool.h"
#include "vehicles/loaded_body.h"

namespace sabot::adapter {

/// Works out the forces of all wheels. It keeps only scratch, and knows a back end only by its interface.
/// Call it under a ScopedFloatMode.
class VehicleSolver {
public:
    VehicleSolver();
    ~VehicleSolver();

    /// Before the bodies move: queues the wheels' forces.
    void drive(Backend& backend, ThreadPool& threads, Wheels& wheels, float delta_time);
    /// Straight after they have moved: tells the tyres how far they have strayed.
    void finish_step(const Backend& backend);

private:
    struct DrivenWheel;
    struct Chassis;
    struct Corner;
    struct Foothold;
    struct Scratch;
    class Vehicle;

    void list_vehicles(Backend& backend, Wheels& wheels);
    std::span<DrivenWheel> wheels_of(const Chassis& chassis);
    /// Wakes a sleeping vehicle whose ground has gone or changed. False if it has to look for the ground.
    bool stays_parked(Backend& backend, const Chassis& chassis);
    static void share_mass(const MassProperties& chassis, std::span<DrivenWheel> wheels, Scratch& scratch);

    std::vector<Chassis> vehicles_;
    std::vector<DrivenWheel> wheels_;
    /// By worker.
    std::vector<Scratch> scratches_;
};

}  // namespace sabot::adapter
