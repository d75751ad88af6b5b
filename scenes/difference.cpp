#include <algorithm>

#include "components/reflection.h"
#include "core/hash.h"
#include "json/simulation_state.h"
#include "json/value_writer.h"
#include "sabot/snapshot.h"
#include "sabot/soft_body.h"

namespace sabot {
namespace {

using namespace reflection;

/// Values of two worlds compare by their text, in which assets appear by content and components by path.
class ValueText {
public:
    std::string operator()(bool value) const { return value ? "true" : "false"; }
    std::string operator()(int value) const { return std::to_string(value); }
    std::string operator()(float value) const { return json::number_text(value); }
    std::string operator()(Vector3 value) const { return json::vector_text(value); }
    std::string operator()(Quaternion value) const { return json::quaternion_text(value); }
    std::string operator()(const std::string& value) const { return json::string_text(value); }
    std::string operator()(LayerMask mask) const { return std::to_string(mask.bits()); }
    std::string operator()(const Component& target) const {
        return std::string(type_name(target.type())) + " of '" + target.game_object().path() + "'";
    }

    std::string operator()(const Mesh& mesh) const {
        return "a mesh of " + std::to_string(mesh.triangles().size()) + " triangles, " +
               digest(std::as_bytes(mesh.vertices()), std::as_bytes(mesh.triangles()));
    }
    std::string operator()(const HeightField& field) const {
        return "a height field of " + std::to_string(field.columns()) + " columns, " +
               digest(std::as_bytes(field.heights()), std::as_bytes(field.holes()));
    }
    std::string operator()(const PhysicsMaterial& material) const {
        std::string text;
        for (const auto& property : material_properties())
            text += member(text, property, property.get(material));
        return text + "}";
    }
    std::string operator()(const StructValue& value) const {
        std::string text;
        for (std::size_t i = 0; i < value.type->fields.size(); ++i)
            text += member(text, value.type->fields[i], get_field(value, i));
        return text + "}";
    }
    template <class T>
    std::string operator()(const std::optional<T>& value) const {
        return value ? (*this)(*value) : "none";
    }

private:
    std::string member(const std::string& so_far, const PropertyInfo& property, const Value& value) const {
        return (so_far.empty() ? "{" : ", ") + std::string(property.name) + ": " + std::visit(*this, value);
    }

    /// Many colliders may share one large asset.
    std::string digest(std::span<const std::byte> first, std::span<const std::byte> second) const {
        const auto [known, is_new] = digests_.try_emplace(first.data());
        if (is_new)
            known->second = "checksum " + std::to_string(core::hash_of(first) ^ core::hash_of(second));
        return known->second;
    }

    mutable std::map<const void*, std::string> digests_;
};

class DifferenceFinder {
public:
    std::optional<Difference> find(const World& a, const World& b) {
        const bool differ =
            compare("step_count", std::to_string(a.step_count()), std::to_string(b.step_count())) ||
            compare_properties(world_properties(), a, b) || compare_layers(a, b) ||
            compare_lists("objects", a.objects(true), b.objects(true));
        return differ ? std::optional(found_) : std::nullopt;
    }

private:
    // Each of these is true once it has found a difference.

    bool compare(const char* property, std::string value, std::string other) {
        if (value == other) return false;
        found_.property = property;
        found_.value = std::move(value);
        found_.other_value = std::move(other);
        return true;
    }

    bool compare_values(const char* property, const Value& a, const Value& b) {
        return compare(property, std::visit(text_, a), std::visit(text_, b));
    }

    template <class Owner>
    bool compare_properties(std::span<const Property<Owner>> properties, const Owner& a, const Owner& b) {
        constexpr std::array<std::string_view, 3> without_effect{"threads", "broadphase", "simd_target"};
        return std::ranges::any_of(properties, [&](const Property<Owner>& property) {
            return std::ranges::count(without_effect, property.name) == 0 &&
                   compare_values(property.name, property.get(a), property.get(b));
        });
    }

    bool compare_layers(const World& a, const World& b) {
        for (int first = 0; first < World::layer_count; ++first) {
            for (int second = first; second < World::layer_count; ++second) {
                const std::string name =
                    "ignore_layer_collision(" + std::to_string(first) + ", " + std::to_string(second) + ")";
                if (compare_values(name.c_str(), a.get_ignore_layer_collision(first, second),
                                   b.get_ignore_layer_collision(first, second)))
                    return true;
            }
        }
        return false;
    }

    template <class T>
    bool compare_lists(const char* name, const std::vector<T>& a, const std::vector<T>& b) {
        const Difference place = found_;
        for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
            if (compare_items(a[i], b[i])) return true;
        }
        found_ = place;
        return compare(name, std::to_string(a.size()), std::to_string(b.size()));
    }

    bool compare_items(const GameObject& a, const GameObject& b) {
        found_ = {};
        found_.object = a.path();
        return compare("path", found_.object, b.path()) ||
               compare_properties(game_object_properties(), a, b) ||
               compare_lists("components", a.get_components<Component>(), b.get_components<Component>());
    }

    bool compare_items(const Component& a, const Component& b) {
        found_.component = type_name(a.type());
        if (compare("type", found_.component, type_name(b.type())) ||
            compare_properties(component_properties(a.type()), a, b))
            return true;
        if (const auto soft = a.as<SoftBody>()) return compare_soft_bodies(*soft, *b.as<SoftBody>());
        const std::optional<Rigidbody> body = json::body_behind(a);
        const std::optional<Rigidbody> other = json::body_behind(b);
        return body && (compare_values("is_sleeping", body->is_sleeping(), other->is_sleeping()) ||
                        compare_values("accumulated_force", body->get_accumulated_force(),
                                       other->get_accumulated_force()) ||
                        compare_values("accumulated_torque", body->get_accumulated_torque(),
                                       other->get_accumulated_torque()));
    }

    bool compare_soft_bodies(const SoftBody& a, const SoftBody& b) {
        const auto pins_text = [&](const SoftBody& body) {
            std::string text;
            for (const auto& [vertex, holder, position] : body.pins())
                text += text_(vertex) + " at " + text_(position) + " on " +
                        text_(ComponentReference(holder)) + "; ";
            return text;
        };
        if (compare("pins", pins_text(a), pins_text(b))) return true;
        const std::vector<SoftVertex> ours = a.vertices();
        const std::vector<SoftVertex> theirs = b.vertices();
        for (std::size_t i = 0; i < ours.size(); ++i) {
            const std::string name = "vertices[" + std::to_string(i) + "]";
            if (compare_values(name.c_str(), ours[i].position, theirs[i].position)) return true;
        }
        return compare_values("linear_velocity", a.linear_velocity(), b.linear_velocity());
    }

    ValueText text_;
    Difference found_;
};

}  // namespace

std::optional<Difference> World::diff(const World& other) const {
    return DifferenceFinder().find(*this, other);
}

}  // namespace sabot
