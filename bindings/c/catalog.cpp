#include "catalog.h"

#include "sabot/error.h"
#include "sabot/sabot.h"

namespace sabot::c {
namespace {

using ReadResult = decltype(Reading::read(std::declval<Component>()));

template <class T>
ReadResult read_result(const T& value) {
    if constexpr (std::is_same_v<T, Bounds>) {
        return value;
    } else if constexpr (std::is_base_of_v<Handle, T>) {
        return sabot_id{value.id()};
    } else if constexpr (requires { value->id(); }) {
        return sabot_id{value ? value->id() : 0};
    } else if constexpr (std::is_enum_v<T>) {
        return reflection::Value(static_cast<int>(value));
    } else {
        return reflection::Value(value);
    }
}

template <class Class>
Class handle_as(const Component& component) {
    if constexpr (std::is_same_v<Class, GameObject>) {
        return component.game_object();
    } else {
        return *component.as<Class>();
    }
}

#define SABOT_READING(Class, name, type, description)                                                  \
    Reading {                                                                                          \
        #Class, #name, #type, description,                                                             \
            [](const Component& component) { return read_result(handle_as<Class>(component).name()); } \
    }

// clang-format off
constexpr std::array readings{
    SABOT_READING(GameObject, active_in_hierarchy, bool, "Whether this object and all its ancestors are active."),
    SABOT_READING(GameObject, path, string, "The names from the root down, such as Level/Door."),
    SABOT_READING(Component, game_object, GameObject, "The object that carries this component."),
    SABOT_READING(Transform, parent, Transform, "Null for a root."),
    SABOT_READING(Transform, root, Transform, "The topmost ancestor, or this itself."),
    SABOT_READING(Transform, child_count, int, "Active or not."),
    SABOT_READING(Transform, lossy_scale, Vector3, "The scale in the world, leaving out shear."),
    SABOT_READING(CollisionObject, bounds, Bounds, "World bounds of a collider, or of all those of a body."),
    SABOT_READING(Rigidbody, world_center_of_mass, Vector3, "The centre of mass in world space."),
    SABOT_READING(Rigidbody, get_accumulated_force, Vector3, "All that waits for the next step, in newtons."),
    SABOT_READING(Rigidbody, get_accumulated_torque, Vector3, "All that waits for the next step, in newton metres."),
    SABOT_READING(Rigidbody, is_sleeping, bool, "Whether the body has come to rest and is not simulated."),
    SABOT_READING(Collider, attached_rigidbody, Rigidbody, "The nearest Rigidbody on this object or above it, or null."),
    SABOT_READING(Collider, attached_articulation_body, ArticulationBody, "The nearest body on this object or above it if that is a link, or null."),
    SABOT_READING(ArticulationBody, is_root, bool, "Whether it has no parent link."),
    SABOT_READING(ArticulationBody, parent, ArticulationBody, "Null for a root."),
    SABOT_READING(ArticulationBody, index, int, "Its place among the articulation's links."),
    SABOT_READING(ArticulationBody, dof_count, int, "How many freedoms its joint has."),
    SABOT_READING(ArticulationBody, joint_acceleration, Vector3, "In the last step, for each freedom."),
    SABOT_READING(ArticulationBody, drive_force, Vector3, "In the last step, for each freedom."),
    SABOT_READING(ArticulationBody, world_center_of_mass, Vector3, "The centre of mass in world space."),
    SABOT_READING(ArticulationBody, get_accumulated_force, Vector3, "All that waits for the next step, in newtons."),
    SABOT_READING(ArticulationBody, get_accumulated_torque, Vector3, "All that waits for the next step, in newton metres."),
    SABOT_READING(ArticulationBody, is_sleeping, bool, "Whether the articulation has come to rest and is not simulated."),
    SABOT_READING(CharacterController, collision_flags, CollisionFlags, "Where the last move was blocked."),
    SABOT_READING(CharacterController, is_grounded, bool, "Whether the last move was blocked from below."),
    SABOT_READING(CharacterController, velocity, Vector3, "How far the last move really went, over its time."),
    SABOT_READING(WheelCollider, is_grounded, bool, "Whether the wheel met the ground as the last step began."),
    SABOT_READING(WheelCollider, rpm, float, "Turns per minute."),
    SABOT_READING(SoftBody, vertex_count, int, "That of the mesh."),
    SABOT_READING(SoftBody, bounds, Bounds, "The box around the deformed vertices, in the world."),
    SABOT_READING(SoftBody, world_center_of_mass, Vector3, "The centre of mass in world space."),
    SABOT_READING(SoftBody, linear_velocity, Vector3, "Of the centre of mass, in m/s."),
    SABOT_READING(SoftBody, is_sleeping, bool, "Whether it has come to rest and is not simulated."),
    SABOT_READING(Joint, current_force, Vector3, "What the joint did to its own object in the last step, on world axes."),
    SABOT_READING(Joint, current_torque, Vector3, "The same for torque, about the anchor."),
    SABOT_READING(HingeJoint, angle, float, "Degrees from the rest pose."),
    SABOT_READING(HingeJoint, velocity, float, "In degrees per second."),
    SABOT_READING(SliderJoint, position, float, "Metres along the axis from the connected anchor to the object's own."),
    SABOT_READING(SliderJoint, velocity, float, "In m/s."),
};
// clang-format on

std::vector<ClassEntry> list_classes() {
    std::vector<ClassEntry> all{
        {"World", OwnerKind::World},
        {"PhysicsMaterial", OwnerKind::Material},
        {"GameObject", OwnerKind::Object},
        {"Component", OwnerKind::Component, nullptr, Component::includes},
        {"CollisionObject", OwnerKind::Component, "Component", CollisionObject::includes},
        {"Collider", OwnerKind::Component, "CollisionObject", Collider::includes},
        {"Joint", OwnerKind::Component, "Component", Joint::includes}};
    const std::size_t base_count = all.size();
    for (int number = 0; number < reflection::component_type_count(); ++number) {
        const auto type = static_cast<ComponentType>(number);
        std::size_t nearest = base_count - 1;
        while (!all[nearest].includes(type)) --nearest;
        all.push_back({reflection::type_name(type), OwnerKind::Component, all[nearest].name, nullptr, type});
    }
    return all;
}

std::optional<sabot_property> search(const std::vector<PropertyEntry>& entries, const ClassEntry& owner,
                                     std::string_view name) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].name() == name && is_a(owner, *entries[i].owner))
            return static_cast<sabot_property>(i);
    }
    return std::nullopt;
}

std::vector<PropertyEntry> list_properties() {
    std::vector<PropertyEntry> all;
    const auto add = [&](const ClassEntry& owner, const auto& rows) {
        for (const reflection::PropertyInfo& row : rows) {
            if (!search(all, owner, row.name)) all.push_back({&owner, &row, nullptr});
        }
    };
    add(class_named("World"), reflection::world_properties());
    add(class_named("PhysicsMaterial"), reflection::material_properties());
    add(class_named("GameObject"), reflection::game_object_properties());
    add(class_named("Collider"), reflection::collider_properties());
    add(class_named("Joint"), reflection::joint_properties());
    for (const ClassEntry& owner : classes()) {
        if (owner.type) add(owner, reflection::component_properties(*owner.type));
    }
    for (const Reading& reading : readings)
        all.push_back({&class_named(reading.class_name), nullptr, &reading});
    return all;
}

}  // namespace

const std::vector<ClassEntry>& classes() {
    static const std::vector<ClassEntry> all = list_classes();
    return all;
}

const std::vector<PropertyEntry>& properties() {
    static const std::vector<PropertyEntry> all = list_properties();
    return all;
}

const ClassEntry& class_named(std::string_view name) {
    for (const ClassEntry& entry : classes()) {
        if (entry.name == name) return entry;
    }
    throw InvalidValueError("There is no class '" + std::string(name) + "'.");
}

const PropertyEntry& property_at(sabot_property property) {
    const std::vector<PropertyEntry>& all = properties();
    if (property < 0 || static_cast<std::size_t>(property) >= all.size())
        throw InvalidValueError("There is no property number " + std::to_string(property) + ".");
    return all[property];
}

sabot_property property_named(const ClassEntry& owner, std::string_view name) {
    if (const std::optional found = search(properties(), owner, name)) return *found;
    throw InvalidValueError(std::string(owner.name) + " has no property '" + std::string(name) + "'.");
}

bool is_a(const ClassEntry& derived, const ClassEntry& base) {
    const ClassEntry* at = &derived;
    while (at != &base && at->base != nullptr) at = &class_named(at->base);
    return at == &base;
}

}  // namespace sabot::c
