#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "components/reflection.h"
#include "state/world_state.h"

namespace sabot::python::watching {

/// As in editor-tools/viewer/_poses.py, as is the layout of Motion.
enum class MotionState : std::uint8_t { Absent, Static, Awake, Asleep, Kinematic };

/// Where an object is. The state is that of the nearest body, and only a body's own object has velocities.
struct Motion {
    Vector3 position{};
    Quaternion rotation{};
    float state = 0;
    Vector3 linear_velocity{};
    Vector3 angular_velocity{};
    Vector3 local_position{};
    Quaternion local_rotation{};

    friend bool operator==(const Motion&, const Motion&) = default;
};

/// The rest of an object, which seldom changes.
struct Description {
    GameObject object;
    /// Dead for a root.
    GameObject parent;
    std::string name;
    std::string tag;
    int layer = 0;
    bool active = false;
    /// Scale and shear in the world, applied before the rotation.
    core::Matrix3 stretch;
};

struct Setting {
    const reflection::PropertyInfo* property;
    reflection::Value value;
};

template <class Subject>
struct Edit {
    Subject subject;
    std::vector<Setting> settings;
};

struct Changes {
    std::vector<GameObject> lost_objects;
    std::vector<Component> lost_components;
    std::vector<PhysicsMaterial> lost_materials;
    /// Those that are new or changed, parents first.
    std::vector<Description> objects;
    /// The first of a class lists all its properties. A later new one lists those in which it differs from
    /// how that one began, and a known one those that changed. A Rigidbody's motion is left out.
    std::vector<Edit<Component>> components;
    /// With all their properties.
    std::vector<Edit<PhysicsMaterial>> materials;
    /// The index of the object of each of `motions`, which is the low half of its id.
    std::vector<std::uint32_t> moved;
    std::vector<Motion> motions;
};

/// Finds what has changed in a world by comparing it with what it last saw, so no edit has to announce
/// itself. It remembers only what is alive.
class Watcher {
public:
    Changes look(detail::WorldState& state);

private:
    struct SeenObject {
        /// 0 for a free place.
        detail::Id id = 0;
        std::uint64_t round = 0;
        Description description;
        Motion motion;
    };
    struct SeenComponent {
        Component handle;
        detail::Id object = 0;
        std::uint64_t round = 0;
        /// While these bytes of its record stay, so do its properties. Empty if it has to be asked each time.
        std::vector<std::byte> record;
        /// A collider's record holds only a place in the table of materials, which another one may take.
        const void* material = nullptr;
        /// By property, where it differs from the first of its class.
        std::map<std::size_t, reflection::Value> values;
    };
    struct SeenMaterial {
        PhysicsMaterial handle;
        std::uint64_t round = 0;
        std::vector<reflection::Value> values;
    };

    void look_at_object(detail::WorldState& state, detail::Index index);
    void look_at_components(detail::WorldState& state, detail::Index index);
    void look_at_component(const Component& component, detail::Id object, std::span<const std::byte> record,
                           const void* material = nullptr);
    std::vector<Setting> read_changes(SeenComponent& seen);
    void look_at_material(const PhysicsMaterial& material);
    void forget_the_unseen();

    std::uint64_t round_ = 0;
    /// By index.
    std::vector<SeenObject> objects_;
    std::unordered_map<detail::Id, SeenComponent> components_;
    /// By address.
    std::unordered_map<const void*, SeenMaterial> materials_;
    std::map<ComponentType, std::vector<reflection::Value>> first_of_class_;
    Changes changes_;
};

}  // namespace sabot::python::watching
