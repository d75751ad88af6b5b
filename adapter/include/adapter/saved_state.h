#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "adapter/articulations.h"
#include "sabot/height_field.h"
#include "sabot/mesh.h"

namespace sabot::core {
class Archive;
}

namespace sabot {

void transfer(core::Archive& archive, Mesh& mesh);
void transfer(core::Archive& archive, HeightField& field);

}  // namespace sabot

namespace sabot::adapter {

struct State;

/// What a state holds, by id, so that its caller can check that against records of its own.
struct Inventory {
    struct Body {
        std::uint32_t owner;
        bool kinematic;
    };
    struct Shape {
        Owner owner;
        BodyId body;
    };
    struct Joint {
        Owner owner;
        std::array<BodyId, 2> bodies;
    };

    std::vector<std::optional<Body>> bodies;
    std::vector<std::optional<Shape>> shapes;
    std::vector<std::optional<Joint>> joints;
    /// One that is not in use has no links.
    std::vector<Articulation> articulations;
    /// Those that ignore a collision with another.
    std::vector<Owner> ignoring_owners;
};

/// A copy of all that decides a Simulation's future, but for its choice of solver. It shares the meshes.
class SavedState {
public:
    SavedState();
    ~SavedState();

    /// Reading throws InvalidValueError for a state that contradicts itself.
    void transfer(core::Archive& archive);
    Inventory inventory() const;

private:
    friend class Simulation;
    std::unique_ptr<State> state_;
};

}  // namespace sabot::adapter
