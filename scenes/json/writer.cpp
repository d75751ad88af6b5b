#include <algorithm>
#include <bit>
#include <cmath>

#include "json/format.h"
#include "json/simulation_state.h"
#include "json/soft_body_state.h"
#include "json/value_writer.h"
#include "reflection/validation.h"

namespace sabot::json {
namespace {

using reflection::Value;

void add_unless_usual(Parts& members, const char* key, const std::string& text, const std::string& usual) {
    if (text != usual) members.push_back(member_text(key, text));
}

void add_unless_usual(Parts& members, const char* key, Vector3 value, Vector3 usual = {}) {
    add_unless_usual(members, key, vector_text(value), vector_text(usual));
}

/// The round angles that a rotation was made from, if it was.
std::optional<Vector3> round_euler_angles(Quaternion rotation) {
    using Bits = std::array<std::uint32_t, 4>;

    const Vector3 rough = rotation.euler_angles();
    for (int negatives = 0; negatives < 8; ++negatives) {
        Vector3 degrees;
        for (int axis = 0; axis < 3; ++axis) {
            const float hundredths = std::fmod(std::round(rough[axis] * 100), 36000.F);
            const bool negative = hundredths > 0 && (negatives >> axis & 1) != 0;
            degrees[axis] = (negative ? hundredths - 36000 : hundredths) / 100;
        }
        if (std::bit_cast<Bits>(Quaternion::euler(degrees)) == std::bit_cast<Bits>(rotation)) return degrees;
    }
    return std::nullopt;
}

constexpr reflection::Range places = detail::within(detail::max_position);

void add_pose(Parts& members, const Transform& transform) {
    add_unless_usual(members, "position", within_range(transform.local_position(), places));
    if (const std::string rotation = quaternion_text(transform.local_rotation());
        rotation != quaternion_text({})) {
        const std::optional<Vector3> degrees = round_euler_angles(transform.local_rotation());
        members.push_back(degrees ? member_text("euler_angles", vector_text(*degrees))
                                  : member_text("rotation", rotation));
    }
    add_unless_usual(members, "scale", transform.local_scale(), {1, 1, 1});
}

/// What the property will be if the file leaves it out. An automatic one that is unknown here is always
/// written.
std::optional<Value> starting_value(const Component& component, const reflection::PropertyInfo& property) {
    if (std::optional<Value> fixed = property.default_value()) return fixed;
    const std::string_view name = property.name;
    const World& world = component.world();
    if (name == "contact_offset") return world.default_contact_offset();
    if (stage_of(component.type()) != Stage::Bodies) return std::nullopt;
    if (name == "max_angular_velocity") return world.default_max_angular_speed();
    if (name == "max_depenetration_velocity") return world.default_max_depenetration_velocity();
    if (name == "sleep_threshold") return world.sleep_threshold();
    if (name == "match_anchors") return false;
    if (name == "position") return component.transform().position();
    if (name == "rotation") return component.transform().rotation();
    return std::nullopt;
}

/// A Transform that has a parent gives a root link's pose only to within rounding.
void add_root_pose(Parts& members, const Rigidbody& body) {
    const Transform transform = body.transform();
    add_unless_usual(members, "position", within_range(body.position(), places),
                     within_range(transform.position(), places));
    add_unless_usual(members, "rotation", quaternion_text(body.rotation()),
                     quaternion_text(transform.rotation()));
}

void add_activity(Parts& members, const Rigidbody& body) {
    if (!body.game_object().active_in_hierarchy()) return;
    if (body.is_sleeping()) members.push_back(member_text("sleeping", "true"));

    const NextStep next = next_step_of(body);
    Parts requests;
    add_unless_usual(requests, "acceleration", next.acceleration);
    add_unless_usual(requests, "angular_acceleration", next.angular_acceleration);
    add_unless_usual(requests, "velocity_change", next.velocity_change);
    add_unless_usual(requests, "angular_velocity_change", next.angular_velocity_change);
    add_unless_usual(requests, "move_position", within_range(next.target_position, places),
                     within_range(body.position(), places));
    add_unless_usual(requests, "move_rotation", quaternion_text(next.target_rotation),
                     quaternion_text(body.rotation()));
    // Reading a pose or a move sets this.
    const bool is_implied =
        body.position() != body.transform().position() || body.rotation() != body.transform().rotation() ||
        next.target_position != body.position() || next.target_rotation != body.rotation();
    if (body.is_kinematic() && leads_its_transform(body) != is_implied)
        requests.push_back(member_text("leads_transform", is_implied ? "false" : "true"));
    add_unless_usual(members, "next_step", object_text(requests), "{}");
}

void add_last_move(Parts& members, const detail::LastMove& move) {
    Parts parts;
    add_unless_usual(parts, "velocity", move.velocity);
    add_unless_usual(parts, "fall_speed", number_text(move.fall_speed), number_text(0));
    add_unless_usual(parts, "collision_flags", std::to_string(static_cast<int>(move.flags)), "0");
    add_unless_usual(members, "last_move", object_text(parts), "{}");
}

/// The first is the Transform, which a file folds into its object.
std::vector<Component> added_components(const GameObject& object) {
    std::vector<Component> components = object.get_components<Component>();
    components.erase(components.begin());
    return components;
}

class SceneWriter {
public:
    explicit SceneWriter(const World& world) : world_(world), values_(world), tops_(world.roots()) {
        std::vector<Component> components;
        // The list grows on the way, so each is copied out of it.
        for (std::size_t next = 0; next < tops_.size();) survey(GameObject(tops_[next++]), 0, components);
        for (const Stage stage : stages) note_order(stage, components);
        body_orders_ = body_orders_of_characters(components);
        for (const auto& [a, b] : ignored_pairs_among(components)) {
            ignored_pairs_.push_back(row_text({values_.reference_text(a), values_.reference_text(b)}));
        }
    }

    std::string run() {
        Parts members{member_text("format", string_text(format_name)),
                      member_text("version", std::to_string(format_version))};
        add_unless_usual(members, "settings", settings_text(), "{}");
        add_layers(members);
        // A reference may give an id to something that is written already.
        std::string objects;
        for (std::size_t ids = SIZE_MAX; ids != values_.id_count();) {
            ids = values_.id_count();
            Parts tops;
            for (const GameObject& top : tops_) tops.push_back(game_object_text(top, 0));
            objects = array_text(tops);
        }
        members.push_back(member_text("objects", objects));
        add_unless_usual(members, "ignored_collider_pairs", array_text(ignored_pairs_), "[]");
        values_.add_assets(members);
        return object_text(members) + "\n";
    }

private:
    static bool nests_children(int depth) { return depth < max_nesting / 2; }

    /// Lists the components in the order of the file. Children that are too deep go to the top level.
    void survey(const GameObject& object, int depth, std::vector<Component>& components) {
        for (const Component& component : added_components(object)) components.push_back(component);
        for (const Transform& child : object.transform().children()) {
            if (nests_children(depth)) {
                survey(child.game_object(), depth + 1, components);
            } else {
                tops_.push_back(child.game_object());
            }
        }
    }

    /// Numbers the components of a stage as the simulation takes them, and keeps the numbers that do not
    /// simply count on from the one before.
    void note_order(Stage stage, const std::vector<Component>& components) {
        std::vector<std::uint64_t> handles;
        std::vector<int> numbers;
        std::vector<int> simulated;
        std::vector<std::pair<std::uint64_t, int>> by_place;
        for (const Component& component : components) {
            if (stage_of(component.type()) != stage) continue;
            const int index = static_cast<int>(handles.size());
            handles.push_back(component.id());
            numbers.push_back(index);
            if (const std::optional<std::uint64_t> place = place_in_simulation(component)) {
                simulated.push_back(index);
                by_place.emplace_back(*place, index);
            }
        }
        std::ranges::sort(by_place);
        for (std::size_t i = 0; i < by_place.size(); ++i) numbers[by_place[i].second] = simulated[i];
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            if (numbers[i] != (i == 0 ? 0 : numbers[i - 1] + 1)) orders_[handles[i]] = numbers[i];
        }
    }

    std::string settings_text() {
        Parts members;
        // The default solver and broad phase depend on the back end.
        const World on_same_backend({.threads = 1, .backend = world_.backend()});
        for (const auto& property : reflection::world_properties()) {
            if (is_machine_setting(property.name)) continue;
            const World& usual = property.name == std::string_view("backend") ? new_world_ : on_same_backend;
            values_.add(members, property, property.get(world_), property.get(usual));
        }
        return object_text(members);
    }

    void add_layers(Parts& members) const {
        Parts names;
        Parts ignored;
        for (int a = 0; a < World::layer_count; ++a) {
            add_unless_usual(names, std::to_string(a).c_str(), string_text(world_.layer_name(a)),
                             string_text(new_world_.layer_name(a)));
            for (int b = a; b < World::layer_count; ++b) {
                if (!world_.get_ignore_layer_collision(a, b)) continue;
                ignored.push_back(row_text({values_.layer_text(a), values_.layer_text(b)}));
            }
        }
        add_unless_usual(members, "layers", object_text(names), "{}");
        add_unless_usual(members, "ignored_layer_pairs", array_text(ignored), "[]");
    }

    std::string game_object_text(const GameObject& object, int depth) {
        const Transform transform = object.transform();
        Parts members;
        for (const auto& property : reflection::game_object_properties()) {
            if (property.name == std::string_view("layer")) {
                add_unless_usual(members, "layer", values_.layer_text(object.layer()), values_.layer_text(0));
            } else {
                values_.add(members, property, property.get(object), property.default_value());
            }
        }
        values_.add_id(members, object);
        if (depth == 0 && transform.parent()) {
            members.push_back(member_text("parent", values_.reference_text(*transform.parent())));
        }
        add_pose(members, transform);
        if (doomed_.contains(object.id())) members.push_back(member_text("destroy_after_step", "true"));

        Parts components;
        for (const Component& component : added_components(object))
            components.push_back(component_text(component));
        if (!components.empty()) members.push_back(member_text("components", array_text(components)));

        Parts children;
        for (const Transform& child : transform.children()) {
            if (nests_children(depth)) children.push_back(game_object_text(child.game_object(), depth + 1));
        }
        if (!children.empty()) members.push_back(member_text("children", array_text(children)));
        return object_text(members);
    }

    std::string component_text(const Component& component) {
        Parts members{member_text("type", string_text(reflection::type_name(component.type())))};
        values_.add_id(members, component);
        const std::optional<Rigidbody> body = body_behind(component);
        for (const auto& property : reflection::component_properties(component.type())) {
            if (detail::is_derived(component, property.name)) continue;
            values_.add(members, property, property.get(component), starting_value(component, property));
        }
        if (const auto link = component.as<ArticulationBody>(); link && link->is_root())
            add_root_pose(members, *body);
        if (body) add_activity(members, *body);
        if (const auto controller = component.as<CharacterController>())
            add_last_move(members, last_move_of(*controller));
        if (const auto order = body_orders_.find(component.id()); order != body_orders_.end())
            members.push_back(member_text("body_order", std::to_string(order->second)));
        if (const auto soft = component.as<SoftBody>()) add_soft_body_state(members, *soft, values_);
        if (const auto order = orders_.find(component.id()); order != orders_.end()) {
            members.push_back(member_text("order", std::to_string(order->second)));
        }
        return object_text(members);
    }

    const World& world_;
    const World new_world_{{.threads = 1}};
    const std::set<std::uint64_t> doomed_ = doomed_objects(world_);
    ValueWriter values_;
    /// The objects that are written at the top level.
    std::vector<GameObject> tops_;
    /// By the id of a handle.
    std::map<std::uint64_t, int> orders_;
    std::map<std::uint64_t, int> body_orders_;
    Parts ignored_pairs_;
};

}  // namespace

std::string write_scene(const World& world) { return SceneWriter(world).run(); }

}  // namespace sabot::json
