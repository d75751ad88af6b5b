#pragma once

#include <vector>

#include "adapter/articulations.h"

// What a back end needs in order to carry on from where another stopped, beyond what its setters take.

namespace sabot::adapter {

struct Touch {
    std::array<Owner, 2> owners{};
    bool trigger = false;
};

/// A touch that has ended since the last step.
struct PendingExit {
    Touch touch;
    /// Whether its event has the phase Removed, and not Exit.
    bool removed = false;
};

struct Touches {
    /// Those whose last event was an Enter or a Stay, reported or not.
    std::vector<Touch> entered;
    std::vector<PendingExit> ended;
};

struct Handover {
    struct Body {
        BodyId id;
        /// That of a kinematic body or of a link too.
        Velocity velocity;
        bool asleep;
        /// For how much longer it must be calm before it may sleep. Nothing for the whole time.
        std::optional<float> sleep_countdown{};
        /// A sleeper wakes when this changes, or when the soft bodies that give it are gone.
        std::optional<Velocity> soft_load{};
    };
    struct Joint {
        JointId id;
        JointLoad load;
        float twist;
    };
    struct Root {
        ArticulationId id;
        Velocity acceleration;
    };

    std::vector<Body> bodies;
    std::vector<Joint> joints;
    std::vector<Root> roots;
    /// The owners may be of shapes that are gone, or that no longer touch. Those get their Exit.
    Touches touches;
    /// Static shapes that count as edited since the last step.
    std::vector<ShapeId> displaced_shapes;
};

}  // namespace sabot::adapter
