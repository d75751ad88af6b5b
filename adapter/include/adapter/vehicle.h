#pragma once

#include <optional>
#include <span>

#include "adapter/layers.h"

// Wheels that are rays under a body, whose Y is up and Z forward. Angles are in radians.

namespace sabot::adapter {

using WheelId = std::uint32_t;

/// A tyre's force over its load, against slip. It rises to the peak, then eases to the tail and stays there.
struct Grip {
    float peak_slip = 0;
    float peak = 0;
    float tail_slip = 0;
    float tail = 0;
};

struct WheelDefinition {
    /// On the static body, the wheel does nothing.
    BodyId chassis = static_body;
    /// Where its centre is at full compression, in the body's frame.
    Vector3 mount{};
    float radius = 0;
    float mass = 0;
    float damping = 0;

    float travel = 0;
    /// How far below the mount the spring carries exactly the sprung mass.
    float rest_extension = 0;
    /// Nothing for its part by `MassSharing`.
    std::optional<float> sprung_mass{};
    float spring = 0;
    float damper = 0;
    bool extends_gradually = false;
    /// Forces act this far above the bottom of the wheel at rest.
    float force_height = 0;

    Grip forward_grip{};
    Grip sideways_grip{};
    float motor_torque = 0;
    float brake_torque = 0;
    float steer = 0;
    Identity identity{};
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

    /// How far the tyre has strayed from the spot that it holds. Nothing in a direction where it rolls or
    /// slides.
    std::optional<float> forward_drift;
    std::optional<float> sideways_drift;
};

/// Shares a body's mass among its wheels. Of all the ways to balance the body on them this is the most even,
/// in which the shares vary linearly over the floor plan.
class MassSharing {
public:
    /// Sorts the mounts, so that their order cannot matter.
    MassSharing(const MassProperties& body, std::span<Vector3> mounts);

    float sprung_mass_at(Vector3 mount) const;

private:
    float mass_;
    Vector3 middle_;
    /// The share at the middle, and how it grows with distance.
    double even_share_;
    double along_x_ = 0;
    double along_z_ = 0;
};

}  // namespace sabot::adapter
