#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "sabot/component.h"
#include "sabot/flags.h"
#include "sabot/layer_mask.h"
#include "sabot/properties.h"

// clang-format off
/// What a Rigidbody and an ArticulationBody have in common.
#define SABOT_BODY_MEMBERS(READING, METHOD) \
    READING(Vector3, world_center_of_mass, \
      "The centre of mass in world space.") \
    METHOD(void, reset_center_of_mass, () const, \
      "Lets the centre of mass follow the colliders again.") \
    METHOD(void, reset_inertia_tensor, () const, \
      "Lets the inertia follow the colliders and the mass again.") \
    METHOD(Vector3, get_point_velocity, (Vector3 point) const, \
      "The velocity of a point given in world space, in m/s.") \
    METHOD(Vector3, get_relative_point_velocity, (Vector3 point) const, \
      "The world velocity of a point given in the Transform's scaled frame, in m/s.") \
    METHOD(void, add_force, (Vector3 force, ForceMode mode = ForceMode::Force) const, \
      "Pushes the centre of mass, in newtons for the default mode. Forces of all modes wait for the next " \
      "step. Kinematic and inactive bodies ignore them.") \
    METHOD(void, add_torque, (Vector3 torque, ForceMode mode = ForceMode::Force) const, \
      "Turns the body during the next step, in newton metres for the default mode.") \
    METHOD(void, add_relative_force, (Vector3 force, ForceMode mode = ForceMode::Force) const, \
      "Like add_force, on the body's own axes.") \
    METHOD(void, add_relative_torque, (Vector3 torque, ForceMode mode = ForceMode::Force) const, \
      "Like add_torque, on the body's own axes.") \
    METHOD(void, add_force_at_position, \
      (Vector3 force, Vector3 position, ForceMode mode = ForceMode::Force) const, \
      "Like add_force at a point in the world, which also turns the body.") \
    METHOD(Vector3, get_accumulated_force, () const, \
      "All the force that waits for the next step, in newtons.") \
    METHOD(Vector3, get_accumulated_torque, () const, \
      "All the torque that waits for the next step, in newton metres.") \
    METHOD(bool, is_sleeping, () const, \
      "Whether the body has come to rest and is not simulated.") \
    METHOD(void, sleep, () const, \
      "Puts the body to sleep, and clears its velocities and waiting forces.") \
    METHOD(void, wake_up, () const, \
      "Makes the body take part in the next step.")

#define SABOT_RIGIDBODY_MEMBERS(READING, METHOD) \
    SABOT_BODY_MEMBERS(READING, METHOD) \
    METHOD(void, add_explosion_force, \
      (float force, Vector3 position, float radius, float upwards_modifier = 0, \
       ForceMode mode = ForceMode::Force) const, \
      "Pushes the nearest point of the surface away from `position`, by less the farther it is, down to " \
      "nothing at `radius`. A radius of 0 gives the full force at any range. The push seems to come from " \
      "`upwards_modifier` metres lower.") \
    METHOD(void, move_position, (Vector3 position) const, \
      "A kinematic body travels there during the next step, and pushes and carries what it touches. Any " \
      "other is teleported.") \
    METHOD(void, move_rotation, (Quaternion rotation) const, \
      "Like move_position, for the rotation.") \
    METHOD(void, move, (Vector3 position, Quaternion rotation) const, \
      "Both move_position and move_rotation.") \
    METHOD(std::optional<RaycastHit>, sweep_test, \
      (Vector3 direction, float max_distance = unlimited_distance, \
       QueryTriggerInteraction query_trigger_interaction = {}) const, \
      "What the body's solid, convex colliders would hit first on a straight line, among what they " \
      "collide with.") \
    METHOD(std::vector<RaycastHit>, sweep_test_all, \
      (Vector3 direction, float max_distance = unlimited_distance, \
       QueryTriggerInteraction query_trigger_interaction = {}) const, \
      "Like sweep_test, with a hit for each collider in the way, nearest first.")
// clang-format on

namespace sabot {

/// What a value F adds to the velocity in a step of length dt. The numbers are Unity's.
enum class ForceMode : std::uint8_t {
    Force = 0,           ///< F dt / mass
    Impulse = 1,         ///< F / mass
    VelocityChange = 2,  ///< F
    Acceleration = 5,    ///< F dt
};

/// Flags, with Unity's numbers.
enum class RigidbodyConstraints : std::uint8_t {
    None = 0,
    FreezePositionX = 2,
    FreezePositionY = 4,
    FreezePositionZ = 8,
    FreezeRotationX = 16,
    FreezeRotationY = 32,
    FreezeRotationZ = 64,
    FreezePosition = 14,
    FreezeRotation = 112,
    FreezeAll = 126,
};

template <>
inline constexpr RigidbodyConstraints all_flags<RigidbodyConstraints> = RigidbodyConstraints::FreezeAll;

/// The numbers are Unity's.
enum class CollisionDetectionMode : std::uint8_t {
    /// Looks only at the poses between steps, so a fast body can pass through a thin one.
    Discrete = 0,
    /// Sweeps the body against static colliders.
    Continuous = 1,
    /// Also against bodies that are Continuous or ContinuousDynamic.
    ContinuousDynamic = 2,
    /// Looks for contacts as far as the body may move and turn in the step. Works on kinematic bodies too.
    ContinuousSpeculative = 3,
};

/// The numbers are Unity's.
enum class RigidbodyInterpolation : std::uint8_t {
    /// The pose of the last step.
    None = 0,
    /// A blend of the last two, so one step late.
    Interpolate = 1,
    /// The last pose, carried forward by its velocity.
    Extrapolate = 2,
};

// See sabot/queries.h.
struct RaycastHit;
enum class QueryTriggerInteraction : std::uint8_t;
constexpr float unlimited_distance = std::numeric_limits<float>::infinity();

struct RigidbodyProperties {
    SABOT_RIGIDBODY_PROPERTIES(SABOT_DECLARE_FIELD)
};

/// Puts its object under the control of physics. It owns the colliders on that object and on its
/// descendants, down to the next Rigidbody.
class Rigidbody : public CollisionObject {
public:
    using Properties = RigidbodyProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::Rigidbody; }

    SABOT_RIGIDBODY_PROPERTIES(SABOT_DECLARE_ACCESSORS)
    SABOT_DECLARE_MEMBERS(Rigidbody, SABOT_RIGIDBODY_MEMBERS)

private:
    friend class GameObject;
    static Rigidbody add_to(const GameObject& object, const Properties& given);
};

}  // namespace sabot
