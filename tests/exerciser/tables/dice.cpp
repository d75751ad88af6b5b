#include "tables/dice.h"

#include <algorithm>
#include <cmath>

#include "core/hash.h"

namespace sabot::exerciser {

namespace {

using reflection::PropertyInfo;
using reflection::Range;
using reflection::Value;

/// Lots are drawn for each candidate, and the highest wins.
std::uint64_t lot_of(const std::string& name, int number, int salt) {
    const std::uint64_t seed = core::hash_of(std::as_bytes(std::span(name))) + 64ULL * salt + number;
    return 1 + Random(seed).integer(0, 1 << 30);
}

/// The time that a step takes grows with these, so they keep to a narrow range.
Range affordable(const PropertyInfo& property) {
    static const std::pair<std::string_view, Range> ranges[] = {{"fixed_delta_time", {0.01F, 0.04F}},
                                                                {"time_scale", {0, 2}},
                                                                {"solver_frequency", {50, 300}},
                                                                {"substeps", {1, 3}},
                                                                {"threads", {1, 3}},
                                                                {"layer", {0, 2}},
                                                                {"default_solver_iterations", {1, 12}},
                                                                {"solver_iterations", {1, 12}}};
    for (const auto& [name, range] : ranges) {
        if (name == property.name) return range;
    }
    return property.range;
}

template <class T>
T usual_value(const PropertyInfo& property) {
    const std::optional<Value> value = property.default_value();
    return value && std::holds_alternative<T>(*value) ? std::get<T>(*value) : T{};
}

/// A world that came through bytes has meshes of its own, so setting one must not depend on which it is.
Mesh copy_of(const Mesh& mesh) {
    if (mesh.empty()) return mesh;
    return {{mesh.vertices().begin(), mesh.vertices().end()},
            {mesh.triangles().begin(), mesh.triangles().end()}};
}

const World& foreign_world() {
    static const World world = [] {
        World made({.threads = 1});
        made.create_primitive(PrimitiveType::Cube).add_component<Rigidbody>();
        made.create_object().add_component<ArticulationBody>();
        return made;
    }();
    return world;
}

}  // namespace

GameObject Dice::object(std::string_view prefix) {
    const int salt = integer(0, 1 << 30);
    std::pair<std::uint64_t, GameObject> best;
    for (const GameObject& each : world_.objects(true)) {
        const std::string name = each.name();
        const std::uint64_t lot = lot_of(name, 0, salt);
        if (name.starts_with(prefix) && lot > best.first) best = {lot, each};
    }
    return best.second;
}

Component Dice::component(detail::TypeFilter includes, std::string_view prefix) {
    const int salt = integer(0, 1 << 30);
    std::pair<std::uint64_t, Component> best;
    for (const Component& each : world_.find_components<Component>(true)) {
        if (!includes(each.type())) continue;
        const std::string name = each.game_object().name();
        const std::uint64_t lot = lot_of(name, static_cast<int>(each.type()), salt);
        if (name.starts_with(prefix) && lot > best.first) best = {lot, each};
    }
    return best.second;
}

Component Dice::reference(detail::TypeFilter includes) {
    if (!is_bad()) return component(includes);
    for (const Component& foreign : foreign_world().find_components<Component>()) {
        if (includes(foreign.type()) && chance(0.7)) return foreign;
    }
    return {};
}

float Dice::spoiled(float ordinary, Range range) {
    if (is_bad()) return pick({NAN, -INFINITY, 2 * range.min - 1, 2 * range.max + 1});
    if (chance(0.02)) return pick({range.min, range.max});
    return std::clamp(chance(0.05) ? 0 : ordinary, range.min, range.max);
}

Vector3 Dice::spoiled(Vector3 ordinary, Range range) {
    for (int axis = 0; axis < 3; ++axis) ordinary[axis] = std::clamp(ordinary[axis], range.min, range.max);
    float& one = ordinary[integer(0, 2)];
    one = spoiled(one, range);
    return ordinary;
}

float Dice::number(const PropertyInfo& property, float usual) {
    const Range range = affordable(property);
    if (usual != 0 && std::abs(usual) < 1e6F) return spoiled(usual * log_uniform(0.3F, 3), range);
    const float size = log_uniform(0.01F, 100);
    return spoiled(range.min < 0 ? either_sign(size) : size, range);
}

Vector3 Dice::vector(const PropertyInfo& property) {
    const auto usual = usual_value<Vector3>(property);
    const float size = uniform(0, 1);
    if (usual != Vector3{}) return spoiled(usual + direction() * (size * magnitude(usual)), property.range);
    return spoiled(place() * size, property.range);
}

int Dice::enumerator(const reflection::EnumInfo& type) {
    if (is_bad()) return 255;
    const int value = one_of(type.enumerators).value;
    return type.flags ? value | one_of(type.enumerators).value : value;
}

std::string Dice::text(std::string_view property) {
    if (is_bad()) return "no such thing";
    if (property == "backend") return pick({"simd", "bullet"});
    if (property == "solver") return one_of(World::solver_names(chance(0.8) ? world_.backend() : ""));
    if (property == "broadphase") return one_of(World::broadphase_names());
    if (property == "simd_target") return one_of(World::simd_target_names());
    return pick({"", "Water", "1", "a/b", "\"\\\xC3\xA9"});
}

reflection::StructValue Dice::structure(const PropertyInfo& property) {
    auto value = std::get<reflection::StructValue>(*property.default_value());
    for (std::size_t index = 0; index < value.type->fields.size(); ++index) {
        if (chance(0.5)) continue;
        const PropertyInfo& field = value.type->fields[index];
        float& held = value.numbers[index];
        held = field.type == reflection::ValueType::Float
                   ? number(field, held)
                   : static_cast<float>(field.enumeration ? enumerator(*field.enumeration) : integer(0, 1));
    }
    return value;
}

std::optional<PhysicsMaterial> Dice::material() {
    if (chance(0.6)) return PhysicsMaterial({.dynamic_friction = uniform(0, 1), .bounciness = uniform(0, 1)});
    const std::optional<Collider> other = component(Collider::includes).as<Collider>();
    return other ? other->material() : std::nullopt;
}

Mesh Dice::mesh() {
    static const Mesh meshes[] = {meshgen::pyramid(), meshgen::box(), meshgen::plane({1, 1, 2, 2}),
                                  Mesh({{0, 0, 0}, {0.3F, 0, 0}, {0.6F, 0, 0}, {0.9F, 0, 0}}, {})};
    return chance(0.05) ? Mesh() : one_of(meshes);
}

HeightField Dice::height_field() {
    std::vector<float> heights(9);
    for (float& height : heights) height = uniform(-0.2F, 0);
    return chance(0.05) ? HeightField() : HeightField(3, 3, heights);
}

void Dice::draw(Quaternion& value) { value = is_bad() ? Quaternion{0, 0, 0, pick({0.F, NAN})} : rotation(); }

void Dice::draw(std::string& value) {
    const GameObject named = object();
    value = named.alive() && chance(0.5) ? named.name() : text({});
}

void Dice::draw(std::vector<float>& values) {
    values.resize(list_length + is_bad());
    for (float& value : values) value = uniform(-1, 1);
    if (!values.empty()) values.back() = spoiled(values.back(), any_number);
}

Value Dice::value(const PropertyInfo& property) {
    using Type = reflection::ValueType;
    switch (property.type) {
        case Type::Bool:
            return chance(0.7) != usual_value<bool>(property);
        case Type::Int: {
            if (property.enumeration != nullptr) return enumerator(*property.enumeration);
            const auto [low, high] = affordable(property);
            return is_bad() ? INT32_MIN : integer(static_cast<int>(low), static_cast<int>(high));
        }
        case Type::Float:
            return number(property, usual_value<float>(property));
        case Type::Vector3:
            return vector(property);
        case Type::OptionalVector3:
            return chance(0.3) ? std::nullopt : std::optional(vector(property));
        case Type::Quaternion:
            return argument<Quaternion>();
        case Type::String:
            return text(property.name);
        case Type::Mesh:
            return copy_of(mesh());
        case Type::HeightField:
            return height_field();
        case Type::Material:
            return material();
        case Type::LayerMask:
            return LayerMask::from_bits(integer(0, 7));
        case Type::Struct:
            return structure(property);
        case Type::Reference:
            break;
    }
    return chance(0.2) ? std::nullopt : reflection::ComponentReference(reference(property.target->includes));
}

}  // namespace sabot::exerciser
