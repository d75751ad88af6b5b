#pragma once

#include "sabot/collider.h"
#include "sabot/game_object.h"

// clang-format off
#define SABOT_CHARACTER_CONTROLLER_STORED(X) \
    X(Vector3, center, Vector3(), within(max_length), "m_Center", \
      "Centre in the object's scaled frame.") \
    X(float, radius, 0.5F, between(0, max_length), "m_Radius", \
      "Radius, which the larger of the scales along X and Z multiplies.") \
    X(float, height, 2, between(0, max_length), "m_Height", \
      "Height with both caps, which the scale along Y multiplies.") \
    X(float, slope_limit, 45, between(0, 180), "m_SlopeLimit", \
      "The steepest slope that it walks up, in degrees.") \
    X(float, step_offset, 0.3F, between(0, max_length), "m_StepOffset", \
      "The highest step that it climbs, which the scale along Y multiplies.") \
    X(float, skin_width, 0.08F, between(0, max_length), "m_SkinWidth", \
      "The gap that it keeps from everything, in metres.") \
    X(float, min_move_distance, 0.001F, between(0, max_length), "m_MinMoveDistance", \
      "The vertical or the horizontal part of a move is skipped unless it is longer, in metres.") \
    X(bool, detect_collisions, true, any, "", \
      "Off, bodies, triggers and other characters pass through it. Its own moves are blocked as before.") \
    X(bool, enable_overlap_recovery, true, any, "", \
      "Whether a move first takes it out of the static and kinematic colliders that it overlaps.")

#define SABOT_CHARACTER_CONTROLLER_MEMBERS(READING, METHOD) \
    METHOD(CollisionFlags, move, (Vector3 motion, std::optional<float> delta_time = {}) const, \
      "Moves at once, from where physics last saw it, in metres on world axes. No gravity is added. The " \
      "time is by default the last frame's if the world is driven by `advance` and this is called outside " \
      "it, and otherwise the fixed step. It is an error if the controller is disabled or inactive.") \
    METHOD(bool, simple_move, (Vector3 speed, std::optional<float> delta_time = {}) const, \
      "Like `move`, at a speed in m/s whose Y is ignored: the controller falls instead. Returns " \
      "is_grounded.") \
    READING(CollisionFlags, collision_flags, \
      "Where the last move was blocked.") \
    READING(bool, is_grounded, \
      "Whether the last move was blocked from below, so only if it had a downward part or went uphill.") \
    READING(Vector3, velocity, \
      "How far the last move really went, over its time.")
// clang-format on

namespace sabot {

/// Where a move was blocked. The numbers are Unity's.
enum class CollisionFlags : std::uint8_t {
    None = 0,
    Sides = 1,
    Above = 2,
    Below = 4,
    CollidedSides = 1,
    CollidedAbove = 2,
    CollidedBelow = 4,
};

template <>
inline constexpr CollisionFlags all_flags<CollisionFlags> = CollisionFlags{7};

struct CharacterControllerProperties {
    SABOT_CHARACTER_CONTROLLER_STORED(SABOT_DECLARE_FIELD)
    SABOT_COLLIDER_PROPERTIES(SABOT_DECLARE_FIELD)
};

/// An upright capsule that goes only where it is told to, sliding along what blocks it. It belongs to no
/// Rigidbody, ignores is_trigger, and is never blocked by the colliders on its own object or below it.
class CharacterController : public Collider {
public:
    using Properties = CharacterControllerProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::CharacterController; }

    SABOT_CHARACTER_CONTROLLER_STORED(SABOT_DECLARE_ACCESSORS)
    SABOT_DECLARE_MEMBERS(CharacterController, SABOT_CHARACTER_CONTROLLER_MEMBERS)

private:
    friend class GameObject;
    static CharacterController add_to(const GameObject& object, const Properties& given);
};

/// What GameObject::on_controller_collider_hit is told.
struct ControllerColliderHit {
    CharacterController controller;
    /// What was hit, its body and its own object.
    Collider collider;
    std::optional<Rigidbody> rigidbody;
    GameObject game_object;
    /// On that collider, with its outward normal.
    Vector3 point;
    Vector3 normal;
    /// The unit direction of the part of the move that hit, and how far that part got.
    Vector3 move_direction;
    float move_length = 0;

    Transform transform() const { return game_object.transform(); }
};

}  // namespace sabot
