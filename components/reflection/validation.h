#pragma once

#include <concepts>
#include <limits>
#include <string>
#include <string_view>

#include "components/reflection.h"
#include "reflection/enums.h"

// Nothing enters a world without passing one of these checks.

namespace sabot::detail {

using reflection::Range;

// Chosen so that the products a step forms stay finite in a float. The largest, an inertia of
// mass * position^2, is about 1e27.
constexpr float max_position = 1e9F;
constexpr float max_scale = 1e6F;
constexpr float max_length = 1e6F;
constexpr float max_speed = 1e9F;
/// For what waits for the next step, as an acceleration or as a change of velocity.
constexpr float max_queued_motion = 1e12F;

constexpr Range between(double min, double max) { return {static_cast<float>(min), static_cast<float>(max)}; }
constexpr Range within(double limit) { return between(-limit, limit); }
constexpr Range at_least(double min) { return between(min, std::numeric_limits<float>::max()); }
constexpr Range any = within(std::numeric_limits<float>::max());
constexpr Range or_infinite(Range range) { return {range.min, std::numeric_limits<float>::infinity()}; }

struct Rule {
    const char* owner;
    const char* name;
    Range range = any;
};

/// The shortest that reads back the same.
std::string text_of(float number);

/// Throws InvalidValueError: "Owner.name must be <requirement>, but got <given>".
[[noreturn]] void reject(const Rule& rule, std::string_view requirement, std::string_view given);

// Each returns the value to store, or throws InvalidValueError.
int checked(const Rule& rule, int value);
float checked(const Rule& rule, float value);
double checked(const Rule& rule, double value);
Vector3 checked(const Rule& rule, Vector3 value);
/// Normalises.
Quaternion checked(const Rule& rule, Quaternion value);
Mesh checked(const Rule& rule, const Mesh& value);
HeightField checked(const Rule& rule, const HeightField& value);
int checked(const Rule& rule, int value, const reflection::EnumInfo& enumeration);
reflection::StructValue checked(const Rule& rule, const reflection::StructValue& value);
/// Throws DeadHandleError.
Component checked(const Rule& rule, const Component& value);
inline bool checked(const Rule&, bool value) { return value; }
inline LayerMask checked(const Rule&, LayerMask value) { return value; }
inline std::string checked(const Rule&, const std::string& value) { return value; }
inline PhysicsMaterial checked(const Rule&, const PhysicsMaterial& value) { return value; }

template <class Enum>
    requires std::is_enum_v<Enum>
Enum checked(const Rule& rule, Enum value) {
    return static_cast<Enum>(checked(rule, static_cast<int>(value), *reflection::enum_of<Enum>));
}

template <std::derived_from<Component> T>
T checked(const Rule& rule, const T& value) {
    checked(rule, static_cast<const Component&>(value));
    return value;
}

/// SABOT_STRUCT specialises this.
template <class T>
struct StructTable {};
template <class T>
concept Struct = requires { StructTable<T>::info; };

template <Struct T>
T checked(const Rule& rule, const T& value) {
    checked(rule, StructTable<T>::flattened(value));
    return value;
}

template <class T>
std::optional<T> checked(const Rule& rule, const std::optional<T>& value) {
    if (!value) return std::nullopt;
    return checked(rule, *value);
}

/// One Rule per property of `Owner`, under the property's name.
template <class Owner>
struct Rules;

#define SABOT_RULE(Type, name, initial, range, ...) static constexpr Rule name{owner, #name, range};
#define SABOT_RULES(Owner, rows)                     \
    template <>                                      \
    struct Rules<Owner> {                            \
        static constexpr const char* owner = #Owner; \
        rows                                         \
    }
#define SABOT_SHAPE_RULES(Owner, TABLE) \
    SABOT_RULES(Owner, TABLE(SABOT_RULE) SABOT_COLLIDER_PROPERTIES(SABOT_RULE))

SABOT_RULES(World, SABOT_WORLD_PROPERTIES(SABOT_RULE));
SABOT_RULES(GameObject, SABOT_GAME_OBJECT_PROPERTIES(SABOT_RULE));
SABOT_RULES(Transform, SABOT_TRANSFORM_PROPERTIES(SABOT_RULE));
SABOT_RULES(Rigidbody, SABOT_RIGIDBODY_PROPERTIES(SABOT_RULE));
SABOT_RULES(Collider, SABOT_COLLIDER_PROPERTIES(SABOT_RULE));
SABOT_SHAPE_RULES(BoxCollider, SABOT_BOX_COLLIDER_STORED);
SABOT_SHAPE_RULES(SphereCollider, SABOT_SPHERE_COLLIDER_STORED);
SABOT_SHAPE_RULES(CapsuleCollider, SABOT_CAPSULE_COLLIDER_STORED);
SABOT_SHAPE_RULES(MeshCollider, SABOT_MESH_COLLIDER_STORED);
SABOT_SHAPE_RULES(CylinderCollider, SABOT_CYLINDER_COLLIDER_STORED);
SABOT_SHAPE_RULES(ConeCollider, SABOT_CONE_COLLIDER_STORED);
SABOT_SHAPE_RULES(TerrainCollider, SABOT_TERRAIN_COLLIDER_STORED);
SABOT_RULES(PhysicsMaterial, SABOT_PHYSICS_MATERIAL_STORED(SABOT_RULE));

template <class T>
void store(T& field, const T& value) {
    field = value;
}

template <class T>
void store(T& field, const std::optional<T>& value) {
    if (value) field = *value;
}

// Row macros for a field of the aggregate `given`, whose Rules are named `Checks`. The second copies it to
// `stored`, unless it is left automatic.
#define SABOT_CHECK_FIELD(Type, name, ...) checked(Checks::name, given.name);
#define SABOT_STORE_FIELD(Type, name, ...) store(stored.name, checked(Checks::name, given.name));

}  // namespace sabot::detail
