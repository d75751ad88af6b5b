#pragma once

#include <cstdint>
#include <string_view>

namespace sabot::unity {

/// What the importer does with objects of a class.
enum class Role : std::uint8_t {
    GameObject,
    Transform,
    /// A physics component, whether or not Sabot simulates it.
    Component,
    /// A component that only tells what mesh its object has or shows.
    Appearance,
    PrefabInstance,
    SceneRoots,
    Material,
    TerrainData,
    Mesh,
    Settings,
};

struct Class {
    /// The number in "--- !u!54".
    std::int64_t id;
    std::string_view name;
    Role role;
    /// A field that every version of Unity writes at or near the object's end. If the last object of a file
    /// lacks it, the file was cut short.
    std::string_view closing_field = {};
    std::string_view older_closing_field = {};
};

/// Every class that is read. Objects of any other class are skipped without being parsed.
inline constexpr Class classes[] = {
    {1, "GameObject", Role::GameObject, "m_IsActive"},
    {4, "Transform", Role::Transform, "m_Father"},
    {224, "RectTransform", Role::Transform, "m_Pivot"},
    {1001, "PrefabInstance", Role::PrefabInstance, "m_SourcePrefab", "m_ParentPrefab"},
    {1660057539, "SceneRoots", Role::SceneRoots},
    {134, "PhysicsMaterial", Role::Material, "m_BounceCombine", "bounceCombine"},
    {43, "Mesh", Role::Mesh},
    {156, "TerrainData", Role::TerrainData},
    {55, "PhysicsManager", Role::Settings, "m_LayerCollisionMatrix"},
    {5, "TimeManager", Role::Settings, "m_TimeScale"},
    {78, "TagManager", Role::Settings},

    {33, "MeshFilter", Role::Appearance},
    {23, "MeshRenderer", Role::Appearance},

    {54, "Rigidbody", Role::Component, "m_CollisionDetection"},
    {65, "BoxCollider", Role::Component, "m_Center"},
    {135, "SphereCollider", Role::Component, "m_Center"},
    {136, "CapsuleCollider", Role::Component, "m_Center"},
    {64, "MeshCollider", Role::Component, "m_Mesh"},
    {154, "TerrainCollider", Role::Component},
    {146, "WheelCollider", Role::Component},
    {143, "CharacterController", Role::Component},
    {75, "ConstantForce", Role::Component},
    {138, "FixedJoint", Role::Component},
    {59, "HingeJoint", Role::Component},
    {145, "SpringJoint", Role::Component},
    {144, "CharacterJoint", Role::Component},
    {153, "ConfigurableJoint", Role::Component},
    {171741748, "ArticulationBody", Role::Component},
    {183, "Cloth", Role::Component},

    {50, "Rigidbody2D", Role::Component},
    {61, "BoxCollider2D", Role::Component},
    {58, "CircleCollider2D", Role::Component},
    {70, "CapsuleCollider2D", Role::Component},
    {60, "PolygonCollider2D", Role::Component},
    {68, "EdgeCollider2D", Role::Component},
    {66, "CompositeCollider2D", Role::Component},
    {19719996, "TilemapCollider2D", Role::Component},
};

/// Null for a class that is not read.
constexpr const Class* find_class(std::int64_t id) {
    for (const Class& type : classes) {
        if (type.id == id) return &type;
    }
    return nullptr;
}

constexpr const Class* find_class(std::string_view name) {
    for (const Class& type : classes) {
        if (type.name == name) return &type;
    }
    return nullptr;
}

}  // namespace sabot::unity
