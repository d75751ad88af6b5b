#pragma once

#include <optional>
#include <span>
#include <vector>

#include "adapter/joints.h"
#include "adapter/layers.h"

// Wheels that are rays under a body, whose Y is up and Z forward. Angles are in radians.

namespace sabot::adapter {

class Simulation;

/// A tyre's force over its load, against slip. It rises to the peak, then eases to the tail and stays there.
struct Grip {
    float peak_slip = 0;
    float peak = 0;
    float tail_slip = 0;
    float tail = 0;
};

struct WheelDefinition {
    /// Where its centre is at full compression, in the body's frame.
    Vector3 mount;
    float radius = 0;
    float mass = 0;
    float damping = 0;

    float travel = 0;
    /// How far below the mount the spring carries exactly the sprung mass.
    float rest_extension = 0;
    float sprung_mass = 0;
    float spring = 0;
    float damper = 0;
    bool extends_gradually = false;
    /// Forces act this far above the bottom of the wheel at rest.
    float force_height = 0;

    Grip forward_grip;
    Grip sideways_grip;
    float motor_torque = 0;
    float brake_torque = 0;
    float steer = 0;
    Identity identity;
};

struct WheelContact {
    ShapeId shape = 0;
    Owner owner = 0;
    Vector3 point;
    Vector3 normal;
    Vector3 forward;
    Vector3 sideways;
    float forward_slip = 0;
    float sideways_slip = 0;
};

/// Learns what contacts and joints do to a body, which the wheels are solved without.
struct Disturbance {
    /// The velocity that the last step would have ended with, but for them.
    Velocity expected;
    Velocity acceleration;
    std::optional<BodyId> body;
};

struct WheelState {
    float spin = 0;
    float angle = 0;
    /// Nothing until the wheel has looked for the ground.
    std::optional<float> extension;
    float extension_speed = 0;
    std::optional<WheelContact> contact;
    /// Of the last step: along the contact's normal, forward and sideways.
    float load = 0;
    float drive_force = 0;
    float side_force = 0;

    Disturbance on_chassis;
    Disturbance on_ground;
    /// A joint that holds nothing, but makes the chassis sleep and wake with the body under the wheel.
    std::optional<JointId> tie;

    /// How far the tyre has strayed from the spot that it holds. Nothing in a direction where it rolls or
    /// slides.
    std::optional<float> forward_drift;
    std::optional<float> sideways_drift;
};

struct Wheel {
    WheelDefinition definition;
    WheelState* state = nullptr;
};

/// Works out the forces of one vehicle at a time, and queues them for the coming step. It keeps only scratch.
class VehicleSolver {
public:
    VehicleSolver();
    ~VehicleSolver();

    /// Whether nothing has happened to the ground under a sleeping wheel.
    static bool rests(const Simulation& simulation, const WheelState& wheel);
    /// Takes the wheel off the ground, for when it is about to leave its chassis.
    static void lift(Simulation& simulation, WheelState& wheel);

    /// Call before driving the first vehicle of a step.
    void start_step();
    /// A sleeping vehicle only looks for the ground.
    void drive(Simulation& simulation, BodyId chassis, std::span<const Wheel> wheels, float delta_time);
    /// Tells the wheels that were driven how far they strayed. Call it straight after the step, so that
    /// teleports do not count.
    void finish_step(const Simulation& simulation);

    struct Party;
    struct Corner;
    struct Foothold;

private:
    std::vector<Party> parties_;
    std::vector<Corner> corners_;
    std::vector<Foothold> footholds_;
};

}  // namespace sabot::adapter
