#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "adapter/articulations.h"
#include "adapter/soft_topology.h"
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
    struct Wheel {
        Owner owner;
        BodyId chassis;
    };

    std::vector<std::optional<Body>> bodies;
    std::vector<std::optional<Shape>> shapes;
    /// Without those that the wheels have made for themselves.
    std::vector<std::optional<Joint>> joints;
    std::vector<std::optional<Wheel>> wheels;
    std::vector<std::optional<std::shared_ptr<const SoftTopology>>> soft_bodies;
    /// One that is not in use has no links.
    std::vector<Articulation> articulations;
    /// Those that ignore a collision with another.
    std::vector<Owner> ignoring_owners;
};

/// A copy of all that decides a back end's future, but for its choice of solver. It shares the meshes.
class SavedState {
public:
    /// Each back end has its own kind.
    class Records {
    public:
        virtual ~Records() = default;

        virtual std::string_view backend_name() const = 0;
        virtual void transfer(core::Archive& archive) = 0;
        virtual std::uint64_t state_hash() const = 0;
        /// Only of records that were read from bytes.
        virtual Inventory inventory() const = 0;
        /// Those are restored whole. Restoring this copy of them costs only what differs.
        virtual std::unique_ptr<Records> frozen() const = 0;
    };

    /// Reading throws InvalidValueError for a state that contradicts itself, or is of an unknown back end.
    void transfer(core::Archive& archive);
    Inventory inventory() const { return records->inventory(); }

    /// Null until a back end has saved into it, or it has been read.
    std::unique_ptr<Records> records;
};

}  // namespace sabot::adapter
