#pragma once

#include "sabot/collider.h"
#include "sabot/joint_values.h"

// clang-format off
#define SABOT_WHEEL_FRICTION_CURVE_FIELDS(X) \
    X(float, extremum_slip, 0.4F, between(0, 1e6), "m_ExtremumSlip|extremumSlip", \
      "The slip at which the tyre grips best.") \
    X(float, extremum_value, 1, between(0, 1e6), "m_ExtremumValue|extremumValue", \
      "The force over the load at that slip.") \
    X(float, asymptote_slip, 0.8F, between(0, 1e6), "m_AsymptoteSlip|asymptoteSlip", \
      "The slip from which the grip changes no more.") \
    X(float, asymptote_value, 0.5F, between(0, 1e6), "m_AsymptoteValue|asymptoteValue", \
      "The force over the load from that slip on.") \
    X(float, stiffness, 1, between(0, 1e6), "m_Stiffness|stiffnessFactor", \
      "Multiplies both values.")

#define SABOT_WHEEL_COLLIDER_SHAPE(X) \
    X(Vector3, center, Vector3(), within(max_length), "m_Center", \
      "The wheel's centre at full compression, in the object's scaled frame.") \
    X(float, radius, 0.5F, between(0, max_length), "m_Radius", \
      "Radius, which the scale along Y multiplies.")

#define SABOT_WHEEL_COLLIDER_STORED(X) \
    X(float, suspension_distance, 0.3F, between(0, max_length), "m_SuspensionDistance", \
      "How far the wheel can drop below its center, which the scale along Y multiplies.") \
    X(JointSpring, suspension_spring, (JointSpring{35000, 4500, 0.5F}), any, "m_SuspensionSpring", \
      "In N/m and N s/m. It carries sprung_mass at target_position, from 0 (extended) to 1 (compressed).") \
    X(bool, suspension_expansion_limited, false, any, "", \
      "Whether the wheel drops only as fast as its spring can push it, and not at once.") \
    X(float, force_app_point_distance, 0, within(max_length), "m_ForceAppPointDistance", \
      "How far above the bottom of the wheel at rest its forces act, in metres.") \
    X(float, mass, 20, between(1e-7, 1e9), "m_Mass", \
      "In kilograms. It resists spinning, as a disc, and adds nothing to the Rigidbody's mass.") \
    X(float, wheel_damping_rate, 0.25F, between(0, 1e9), "m_WheelDampingRate", \
      "The torque against each rad/s of spin, in N m s.") \
    X(WheelFrictionCurve, forward_friction, WheelFrictionCurve(), any, "m_ForwardFriction", \
      "Grip against the share by which the tyre turns faster or slower than it rolls.") \
    X(WheelFrictionCurve, sideways_friction, (WheelFrictionCurve{0.2F, 1, 0.5F, 0.75F, 1}), any, "m_SidewaysFriction", \
      "Grip against the sine of the angle between where the tyre points and where it goes.") \
    X(float, motor_torque, 0, within(1e12), "", \
      "In newton metres. Negative drives backward. Any but zero keeps the vehicle awake.") \
    X(float, brake_torque, 0, at_least(0), "", \
      "In newton metres.") \
    X(float, steer_angle, 0, within(1e6), "", \
      "In degrees about the Rigidbody's Y axis. Positive turns right.")

#define SABOT_WHEEL_COLLIDER_STATE(X) \
    X(float, rotation_speed, 0, within(max_speed), "", \
      "Spin in degrees per second. Positive rolls forward.") \
    X(float, sprung_mass, automatic, between(0, 1e9), "", \
      "The kilograms that the spring is preloaded for. Setting it turns automatic_sprung_mass off.") \
    X(bool, automatic_sprung_mass, automatic, any, "", \
      "Whether sprung_mass is this wheel's share of the Rigidbody's mass. On until one is given.")

#define SABOT_WHEEL_COLLIDER_PROPERTIES(X) \
    SABOT_WHEEL_COLLIDER_SHAPE(X) SABOT_WHEEL_COLLIDER_STORED(X) SABOT_WHEEL_COLLIDER_STATE(X)

#define SABOT_WHEEL_COLLIDER_MEMBERS(READING, METHOD) \
    READING(bool, is_grounded, \
      "Whether the wheel met the ground as the last step began.") \
    READING(float, rpm, \
      "Spin in turns per minute.") \
    METHOD(std::optional<WheelHit>, get_ground_hit, () const, \
      "Its contact in the last step, unless it was in the air.") \
    METHOD(WheelPose, get_world_pose, () const, \
      "Where to draw the wheel, with its suspension, steering and spin. Its axle is X.") \
    METHOD(void, reset_sprung_masses, () const, \
      "Turns automatic_sprung_mass on for every wheel of the vehicle.") \
    METHOD(void, configure_vehicle_substeps, \
      (float speed_threshold, int steps_below_threshold, int steps_above_threshold) const, \
      "For ported code. It only checks its arguments, since these wheels are stable without substeps.")
// clang-format on

namespace sabot {

SABOT_DECLARE_STRUCT(WheelFrictionCurve, SABOT_WHEEL_FRICTION_CURVE_FIELDS);

/// Where a wheel met the ground as the last step began, and what it did there.
struct WheelHit {
    Collider collider;
    Vector3 point;
    Vector3 normal;
    /// Along the ground.
    Vector3 forward_dir;
    Vector3 sideways_dir;
    /// The load, in newtons.
    float force = 0;
    /// Positive when the tyre turns faster forward than it rolls: 1 when spinning on the spot, -1 when
    /// skidding.
    float forward_slip = 0;
    /// Positive when it slides toward `sideways_dir`.
    float sideways_slip = 0;
};

struct WheelPose {
    Vector3 position;
    Quaternion rotation;
};

struct WheelColliderProperties {
    SABOT_WHEEL_COLLIDER_PROPERTIES(SABOT_DECLARE_FIELD)
    SABOT_COLLIDER_PROPERTIES(SABOT_DECLARE_FIELD)
};

/// A sprung wheel of the nearest Rigidbody on or above its object, along that body's axes. It finds the
/// ground with a ray and has no shape: nothing hits it, and it ignores materials. Without a body it does
/// nothing.
class WheelCollider : public Collider {
public:
    using Properties = WheelColliderProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::WheelCollider; }

    SABOT_WHEEL_COLLIDER_PROPERTIES(SABOT_DECLARE_ACCESSORS)
    SABOT_DECLARE_MEMBERS(WheelCollider, SABOT_WHEEL_COLLIDER_MEMBERS)

private:
    friend class GameObject;
    static WheelCollider add_to(const GameObject& object, const Properties& given);
};

}  // namespace sabot
