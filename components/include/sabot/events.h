#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sabot/collider.h"
#include "sabot/game_object.h"

namespace sabot {

struct ContactPoint {
    Vector3 point;
    /// From the other collider toward this one.
    Vector3 normal;
    /// This point's part of Collision::impulse.
    Vector3 impulse;
    /// Negative for an overlap.
    float separation = 0;
    Collider this_collider;
    Collider other_collider;
};

/// What a collision handler is told. Members without `this_` are of the other side. Copy it to keep it.
struct Collision {
    Collider collider;
    std::optional<Rigidbody> rigidbody;
    /// The Rigidbody's object, or else the collider's.
    GameObject game_object;
    Collider this_collider;
    std::optional<Rigidbody> this_rigidbody;
    GameObject this_game_object;
    /// What the step applied along the normals, in N s. As in Unity both sides get the same vector, so its
    /// sign means little.
    Vector3 impulse;
    /// The other side's linear velocity minus this side's, before the step.
    Vector3 relative_velocity;
    /// Empty for an Exit.
    std::vector<ContactPoint> contacts;
    /// A link takes the Rigidbody's place.
    std::optional<ArticulationBody> articulation_body;
    std::optional<ArticulationBody> this_articulation_body;

    Transform transform() const { return game_object.transform(); }
    Transform this_transform() const { return this_game_object.transform(); }
    /// Throws InvalidValueError for an index out of range.
    const ContactPoint& get_contact(int index) const;
};

/// A ContactPoint as plain data.
struct EventContact {
    Vector3 point;
    Vector3 normal;
    Vector3 impulse;
    float separation = 0;
};

/// An event as plain data, as the first of its two colliders sees it.
struct PairEvent {
    /// The ids of their handles. World::find_collider takes one.
    std::array<std::uint64_t, 2> colliders{};
    /// The ids of the Rigidbodies' objects, or else of the colliders' own.
    std::array<std::uint64_t, 2> game_objects{};
    Vector3 impulse{};
    Vector3 relative_velocity{};
    /// A range of StepEvents::contacts.
    std::uint32_t first_contact = 0;
    std::uint32_t contact_count = 0;
    /// One flag.
    EventFlags kind = EventFlags::None;
};

/// A joint that broke, and is gone.
struct JointBreak {
    /// The ids of its handle and of its object's.
    std::uint64_t joint = 0;
    std::uint64_t game_object = 0;
    /// What it was loaded with, in newtons and newton metres.
    float force = 0;
    float torque = 0;
};

/// A point of contact in the next step, as the first of its two colliders sees it.
struct ModifiableContact {
    /// The ids of their handles. The first is on a dynamic body.
    std::array<std::uint64_t, 2> colliders{};
    Vector3 point;
    /// From the second collider toward the first.
    Vector3 normal;
    /// Negative for an overlap.
    float separation = 0;
    /// What the contact drives the first collider's velocity to, relative to the second's.
    Vector3 target_velocity;
    /// The most that the point may push in the step, in N s. It starts infinite, and zero leaves it out.
    float max_impulse = 0;
    float static_friction = 0;
    float dynamic_friction = 0;
    float bounciness = 0;
};

struct StepEvents {
    /// In the order in which handlers get them.
    std::span<const PairEvent> pairs;
    std::span<const EventContact> contacts;
    /// These are listed whatever `reported_events` says.
    std::span<const JointBreak> joint_breaks;
};

}  // namespace sabot
