#include <algorithm>
#include <unordered_set>

#include "files/limits.h"
#include "files/text_file.h"
#include "json/format.h"
#include "json/simulation_state.h"
#include "json/soft_body_state.h"
#include "json/value_reader.h"
#include "reflection/validation.h"

namespace sabot::json {
namespace {

/// Comes before all else, because a newer file may be unreadable in any number of ways.
void check_version(const Node& scene) {
    const std::optional<Node> format = scene.is_object() ? scene.find("format") : std::nullopt;
    if (!format || !format->is_string() || format->string() != format_name) {
        format.value_or(scene).fail("this is not a Sabot scene, which starts {\"format\": " +
                                    cited(format_name) + ", \"version\": " + std::to_string(format_version));
    }
    const Node version = scene.require("version");
    if (version.integer() < 1) version.fail_to_be("1 or more");
    if (version.integer() > format_version) {
        version.fail("the scene is in version " + std::to_string(version.integer()) +
                     " of the format, and this Sabot reads up to version " + std::to_string(format_version) +
                     "; upgrade Sabot to open it");
    }
}

std::vector<Node> items_of(const Node& owner, std::string_view key) {
    const std::optional<Node> array = owner.find(key);
    return array ? array->items() : std::vector<Node>();
}

/// Adds up the objects in a list and all that they hold, so that too many are refused before any is built.
void count_items(const Node& objects, int depth, std::size_t& count) {
    const auto add = [&](const Node& list, std::size_t items_each) {
        count += list.size() * items_each;
        if (count > scene::max_items)
            list.fail("the scene has more than " + scene::item_limit_text() + "; split it");
    };
    add(objects, 2);
    for (const Node& object : objects.items()) {
        if (const std::optional<Node> components = object.find("components")) add(*components, 1);
        const std::optional<Node> children = object.find("children");
        if (children && depth < max_nesting) count_items(*children, depth + 1, count);
    }
}

template <class Read>
void if_given(const Node& owner, std::string_view key, Read read) {
    if (const std::optional<Node> member = owner.find(key)) member->blame([&] { read(*member); });
}

/// The names of the settings that the caller has chosen.
Names chosen_settings(const WorldOptions& options) {
    const WorldOptions usual;
    Names names;
#define SABOT_NOTE_IF_CHOSEN(Type, name, ...) \
    if (options.name != usual.name) names.push_back(#name);
    SABOT_WORLD_PROPERTIES(SABOT_NOTE_IF_CHOSEN)
    return names;
}

ComponentType read_component_type(const Node& component) {
    const Node name = component.require("type");
    if (name.string() == reflection::type_name(ComponentType::Transform)) {
        name.fail("a Transform is not listed; write \"position\", \"rotation\" and \"scale\" in its object");
    }
    Names names;
    for (int type = 1; type < reflection::component_type_count(); ++type) {
        names.push_back(reflection::type_name(static_cast<ComponentType>(type)));
    }
    return static_cast<ComponentType>(1 + read_choice(name, names, "component type"));
}

void read_pose(const Node& object, const Transform& transform) {
    if_given(object, "position", [&](const Node& node) { transform.set_local_position(read_vector(node)); });
    if_given(object, "scale", [&](const Node& node) { transform.set_local_scale(read_vector(node)); });
    if_given(object, "rotation",
             [&](const Node& node) { transform.set_local_rotation(read_quaternion(node)); });
    if_given(object, "euler_angles", [&](const Node& node) {
        if (object.find("rotation")) node.fail("an object takes \"rotation\" or \"euler_angles\", not both");
        transform.set_local_euler_angles(read_vector(node));
    });
}

void read_activity(const Node& component, const Rigidbody& body) {
    if_given(component, "sleeping", [&](const Node& node) {
        if (node.boolean()) body.sleep();
    });
    const std::optional<Node> next = component.find("next_step");
    if (!next) return;
    next->allow_only(Names{"acceleration", "angular_acceleration", "velocity_change",
                           "angular_velocity_change", "move_position", "move_rotation", "leads_transform"},
                     "\"next_step\"");
    for (const ForceMode mode : {ForceMode::Acceleration, ForceMode::VelocityChange}) {
        const std::string key = mode == ForceMode::Acceleration ? "acceleration" : "velocity_change";
        if_given(*next, key, [&](const Node& node) { body.add_force(read_vector(node), mode); });
        if_given(*next, "angular_" + key,
                 [&](const Node& node) { body.add_torque(read_vector(node), mode); });
    }
    if_given(*next, "move_position", [&](const Node& node) { body.move_position(read_vector(node)); });
    if_given(*next, "move_rotation", [&](const Node& node) { body.move_rotation(read_quaternion(node)); });
    if_given(*next, "leads_transform",
             [&](const Node& node) { set_leads_its_transform(body, node.boolean()); });
}

void read_root_pose(const Node& link, const Rigidbody& body) {
    constexpr detail::Rule places{"ArticulationBody", "position", detail::within(detail::max_position)};
    constexpr detail::Rule turns{"ArticulationBody", "rotation"};
    Vector3 position = body.position();
    Quaternion rotation = body.rotation();
    if_given(link, "position", [&](const Node& node) { position = checked(places, read_vector(node)); });
    if_given(link, "rotation", [&](const Node& node) { rotation = checked(turns, read_quaternion(node)); });
    if (body.game_object().active_in_hierarchy()) place_body(body, position, rotation);
}

void read_last_move(const Node& move, detail::LastMove& last) {
    constexpr detail::Rule speed{"CharacterController", "last_move", detail::any};
    constexpr detail::Rule flags{"CharacterController", "collision_flags", detail::between(0, 7)};
    move.allow_only(Names{"velocity", "fall_speed", "collision_flags"}, "\"last_move\"");
    if_given(move, "velocity", [&](const Node& node) { last.velocity = checked(speed, read_vector(node)); });
    if_given(move, "fall_speed", [&](const Node& node) { last.fall_speed = checked(speed, node.number()); });
    if_given(move, "collision_flags", [&](const Node& node) {
        last.flags = static_cast<CollisionFlags>(checked(flags, node.integer()));
    });
}

class SceneReader {
public:
    SceneReader(const Node& root, const WorldOptions& options)
        : root_(root),
          scene_{World(options), {}, {}},
          values_(root, scene_.world),
          options_(options),
          chosen_(chosen_settings(options)) {}

    LoadedScene run() {
        read_layers();
        if_given(root_, "settings", [&](const Node& node) { read_settings(node); });
        for (const Node& object : items_of(root_, "objects")) read_object(object, std::nullopt, 0);
        // The poses were edits, and would otherwise arrive after the bodies, as teleports.
        scene_.world.sync_transforms();

        expect_characters();
        for (const Stage stage : stages) add_stage(stage);
        read_ignored_colliders();
        scene_.world.sync_transforms();
        keep_local_poses();
        for (const Entry& entry : entries(Stage::Bodies))
            read_activity(entry.node, *body_behind(entry.added));
        settle_sleepers();
        return std::move(scene_);
    }

private:
    /// A component that the file lists.
    struct Entry {
        Node node;
        GameObject object;
        ComponentType type;
        std::int64_t order;
        Component added{};
        /// Those of the object, as the file has them.
        Vector3 local_position = object.transform().local_position();
        Quaternion local_rotation = object.transform().local_rotation();
    };

    std::vector<Entry>& entries(Stage stage) { return entries_[static_cast<std::size_t>(stage)]; }

    void read_layers() {
        if_given(root_, "layers", [&](const Node& layers) {
            for (const Node& name : layers.members()) {
                int layer = 0;
                while (layer < World::layer_count && name.key() != std::to_string(layer)) ++layer;
                if (layer == World::layer_count) {
                    name.fail("a key of \"layers\" must be a number from \"0\" to \"31\", not " +
                              cited(name.key()));
                }
                scene_.world.set_layer_name(layer, std::string(name.string()));
            }
        });
        for (const Node& pair : items_of(root_, "ignored_layer_pairs")) {
            const std::vector<Node> layers = pair.items(2, "two layers");
            const int first = values_.read_layer(layers[0]);
            scene_.world.ignore_layer_collision(first, values_.read_layer(layers[1]));
        }
    }

    void read_ignored_colliders() {
        const auto collider = [&](const Node& id) {
            return *values_.read_reference(id, Collider::includes, "a collider").as<Collider>();
        };
        for (const Node& pair : items_of(root_, "ignored_collider_pairs")) {
            const std::vector<Node> ids = pair.items(2, "two ids");
            pair.blame([&] { scene_.world.ignore_collision(collider(ids[0]), collider(ids[1])); });
        }
    }

    /// The back end and the solver depend on each other. The caller's choice of either beats the file's.
    void read_engine(const Node& settings) {
        WorldOptions engine{.threads = 1};
        std::optional<World> given;
        if_given(settings, "backend", [&](const Node& name) {
            engine.backend = name.string();
            given.emplace(engine);
        });
        if_given(settings, "solver", [&](const Node& name) {
            engine.solver = name.string();
            given.emplace(engine);
        });
        if (!given) return;
        if (!options_.backend.empty()) given->set_backend(options_.backend);
        if (!options_.solver.empty()) given->set_solver(options_.solver);
        scene_.world.set_backend(given->backend());
        scene_.world.set_solver(given->solver());
        scene_.world.set_broadphase(options_.broadphase);
    }

    void read_settings(const Node& settings) {
        const auto properties = reflection::world_properties();
        const auto values = values_.read_properties(settings, "\"settings\"", properties);
        read_engine(settings);
        for (const reflection::NamedValue& given : values) {
            const std::string_view name = given.name;
            if (name == "backend" || name == "solver") continue;
            const Node node = settings.require(name);
            if (is_machine_setting(name))
                node.fail(cited(name) + " depends on the computer; choose it when loading");
            if (std::ranges::find(chosen_, name) != chosen_.end()) continue;
            node.blame([&] { reflection::find_property(properties, name)->set(scene_.world, given.value); });
        }
    }

    void read_object(const Node& node, std::optional<Transform> parent, int depth) {
        if (depth > max_nesting) {
            node.fail("\"children\" nest more than " + std::to_string(max_nesting) +
                      " deep; list the deeper ones in \"objects\", with the id of their \"parent\"");
        }
        const auto properties = reflection::game_object_properties();
        const std::vector<reflection::NamedValue> values =
            values_.read_properties(node, "an object", properties,
                                    {"id", "parent", "position", "rotation", "euler_angles", "scale",
                                     "destroy_after_step", "components", "children"});
        if_given(node, "parent", [&](const Node& id) {
            if (parent) id.fail("an object among \"children\" has a parent already");
            parent = values_.read_reference(id, Transform::includes, "an object").transform();
        });

        GameObject object = scene_.world.create_object("GameObject", {.parent = parent});
        for (const auto& [name, value] : values)
            reflection::find_property(properties, name)->set(object, value);
        values_.note_id(node, object.transform());
        read_pose(node, object.transform());
        if_given(node, "destroy_after_step", [&](const Node& doomed) {
            if (doomed.boolean()) object.destroy_after_step();
        });
        for (const Node& component : items_of(node, "components")) list_component(component, object);
        for (const Node& child : items_of(node, "children"))
            read_object(child, object.transform(), depth + 1);
    }

    void list_component(const Node& node, const GameObject& object) {
        const ComponentType type = read_component_type(node);
        std::vector<Entry>& listed = entries(stage_of(type));
        const std::optional<Node> order = node.find("order");
        listed.push_back({node, object, type,
                          order            ? order->integer()
                          : listed.empty() ? 0
                                           : listed.back().order + 1});
        ++scene_.summary.components[reflection::type_name(type)];
    }

    void settle_sleepers() {
        std::vector<Rigidbody> sleepers;
        for (const Entry& entry : entries(Stage::Bodies)) {
            const Rigidbody body = *body_behind(entry.added);
            if (entry.object.active_in_hierarchy() && body.is_sleeping()) sleepers.push_back(body);
        }
        if (sleepers.empty()) return;
        find_neighbours(scene_.world);
        // One that is jointed to an awake body is to wake only in the first step.
        for (const Rigidbody& body : sleepers) body.sleep();
    }

    /// A link that came before its parent has matched its anchor to another body meanwhile.
    static void keep_parent_anchor(const Entry& entry) {
        const std::optional<ArticulationBody> link = entry.added.as<ArticulationBody>();
        if (!link || !link->match_anchors()) return;
        if_given(entry.node, "parent_anchor_position",
                 [&](const Node& node) { link->set_parent_anchor_position(read_vector(node)); });
        if_given(entry.node, "parent_anchor_rotation",
                 [&](const Node& node) { link->set_parent_anchor_rotation(read_quaternion(node)); });
        link->set_match_anchors(true);
    }

    /// Assembling links rewrites the Transforms of the bodies below them. Only a real move is to show, and
    /// none where a body has a pose apart from its Transform's.
    void keep_local_poses() {
        std::unordered_set<std::uint64_t> apart;
        for (const Entry& entry : entries(Stage::Bodies)) {
            if (!has_own_pose(entry) || apart.contains(entry.object.id())) continue;
            for (const Transform& below : entry.object.get_components_in_children<Transform>())
                apart.insert(below.id());
        }
        for (const Entry& entry : entries(Stage::Bodies)) {
            if (apart.contains(entry.object.id()) || has_moved_only_by_rounding(entry))
                show_local_pose(entry.object.transform(), entry.local_position, entry.local_rotation);
        }
        // Kinematic bodies have ridden along.
        for (const Entry& entry : entries(Stage::Bodies)) {
            const std::optional<Rigidbody> body = entry.added.as<Rigidbody>();
            if (body && body->is_kinematic() && entry.object.active_in_hierarchy() && !has_own_pose(entry))
                place_body(*body, body->transform().position(), body->transform().rotation());
        }
    }

    static bool has_own_pose(const Entry& entry) {
        return entry.node.find("position") || entry.node.find("rotation");
    }

    static bool has_moved_only_by_rounding(const Entry& entry) {
        constexpr float rounding = 1e-5F;
        const Transform transform = entry.object.transform();
        const Quaternion turn = inverse(entry.local_rotation) * transform.local_rotation();
        const float shift = distance(entry.local_position, transform.local_position());
        return shift <= rounding * (1 + magnitude(transform.position())) &&
               magnitude({turn.x, turn.y, turn.z}) <= rounding;
    }

    void expect_characters() {
        std::vector<const Entry*> ordered;
        for (const Entry& entry : entries(Stage::Colliders)) {
            if (entry.type == ComponentType::CharacterController && entry.node.find("body_order"))
                ordered.push_back(&entry);
        }
        std::ranges::stable_sort(ordered, {}, &Entry::order);
        for (const Entry* entry : ordered)
            character_places_.expect(entry->node.require("body_order").integer());
    }

    void add_stage(Stage stage) {
        std::vector<Entry>& listed = entries(stage);
        // An object's colliders stay in the order of the file, whatever their order in the simulation.
        if (stage != Stage::Colliders) std::ranges::stable_sort(listed, {}, &Entry::order);
        for (Entry& entry : listed) {
            if (stage == Stage::Bodies && entry.object.active_in_hierarchy())
                character_places_.make_way_for_body();
            add(entry);
        }
        if (stage == Stage::Bodies) std::ranges::for_each(listed, keep_parent_anchor);
        if (stage != Stage::Colliders) return;

        std::ranges::stable_sort(listed, {}, &Entry::order);
        std::vector<Component> colliders;
        for (const Entry& entry : listed) colliders.push_back(entry.added);
        character_places_.give_up();
        simulate_in_order(scene_.world, colliders);
    }

    void add(Entry& entry) {
        Names other_keys{"type", "id", "order"};
        if (stage_of(entry.type) == Stage::Bodies)
            other_keys.insert(other_keys.end(), {"sleeping", "next_step"});
        if (entry.type == ComponentType::CharacterController)
            other_keys.insert(other_keys.end(), {"last_move", "body_order"});
        if (entry.type == ComponentType::ArticulationBody)
            other_keys.insert(other_keys.end(), {"position", "rotation"});
        if (entry.type == ComponentType::SoftBody) other_keys.insert(other_keys.end(), {"pins", "state"});
        const std::vector<reflection::NamedValue> values =
            values_.read_properties(entry.node, reflection::type_name(entry.type),
                                    reflection::component_properties(entry.type), other_keys);
        entry.added =
            entry.node.blame([&] { return reflection::add_component(entry.object, entry.type, values); });
        values_.note_id(entry.node, entry.added);
        if (const auto soft = entry.added.as<SoftBody>()) read_soft_body_state(entry.node, *soft, values_);
        if (entry.type == ComponentType::ArticulationBody)
            read_root_pose(entry.node, *body_behind(entry.added));
        if_given(entry.node, "last_move", [&](const Node& move) {
            read_last_move(move, last_move_of(*entry.added.as<CharacterController>()));
        });
    }

    Node root_;
    LoadedScene scene_;
    ValueReader values_;
    CharacterPlaces character_places_{scene_.world};
    const WorldOptions& options_;
    Names chosen_;
    std::array<std::vector<Entry>, std::size(stages)> entries_;
};

}  // namespace

LoadedScene read_scene(const std::filesystem::path& path, const WorldOptions& options) {
    const Document document(path, scene::read_text_file(path));
    const Node root = document.root();
    check_version(root);
    root.allow_only(Names{"format", "version", "settings", "layers", "ignored_layer_pairs", "objects",
                          "ignored_collider_pairs", "materials", "meshes", "height_fields"},
                    "a scene");
    std::size_t item_count = 0;
    if (const std::optional<Node> objects = root.find("objects")) count_items(*objects, 0, item_count);
    return SceneReader(root, options).run();
}

}  // namespace sabot::json
