#pragma once

#include "adapter/definitions.h"

namespace sabot::adapter {

/// What may be changed about one point of contact, as the first of its two shapes sees it.
struct ContactTerms {
    Vector3 point;
    /// From the second shape toward the first.
    Vector3 normal;
    float separation = 0;
    /// What the contact drives the first shape's velocity to, relative to the second's.
    Vector3 target_velocity{};
    /// Along the normal, in the whole step. At zero there is no contact.
    float max_impulse = core::infinity;
    float static_friction = 0;
    float dynamic_friction = 0;
    float bounciness = 0;

    friend bool operator==(const ContactTerms&, const ContactTerms&) = default;
};

/// A point at which two shapes touch, or may come to in the next step.
struct ForeseenContact {
    /// The first is on a dynamic body.
    std::array<Owner, 2> owners{};
    ContactTerms terms;
    float closing_speed = 0;
    /// Of the first body.
    float mass = 0;
};

struct ContactEdit {
    /// Those of the owners.
    std::array<ShapeId, 2> shapes{};
    ForeseenContact found;
    ContactTerms wanted;
};

}  // namespace sabot::adapter
