#include "unity/importer.h"

#include <algorithm>
#include <unordered_map>

#include "files/text_file.h"
#include "joints/joints.h"
#include "sabot/error.h"
#include "unity/hierarchy.h"
#include "unity/link.h"
#include "unity/settings.h"
#include "unity/terrain.h"

namespace sabot::unity {
namespace {

/// A RectTransform's rectangle in its own frame. Z is unused.
struct Rect {
    Vector3 corner;
    Vector3 size;
};

Vector3 read_pair(const Fields& fields, std::string_view name) {
    const auto member = [&](std::string_view axis) { return fields.find(name, axis).number().value_or(0); };
    return {member("x"), member("y"), 0};
}

/// Unity derives a RectTransform's local X and Y from its anchors, and often saves them as zero.
Rect place_rect(const Fields& fields, const Rect& parent, const Transform& transform) {
    const Vector3 anchor = read_pair(fields, "m_AnchorMin");
    const Vector3 stretch = scale(read_pair(fields, "m_AnchorMax") - anchor, parent.size);
    const Vector3 pivot = read_pair(fields, "m_Pivot");
    const Vector3 place = parent.corner + scale(anchor, parent.size) + scale(stretch, pivot) +
                          read_pair(fields, "m_AnchoredPosition");
    transform.set_local_position({place.x, place.y, transform.local_position().z});
    const Vector3 size = stretch + read_pair(fields, "m_SizeDelta");
    return {-scale(pivot, size), size};
}

std::string explain(const Gap& gap, const SceneObject& object) {
    std::string text = gap.reason;
    if (!object.game_object->adrift) {
        text += "; an object at the instance's pose stands in for it, without colliders of its own";
    }
    if (object.components_adrift > 0) {
        text += "; physics components added to its parts (" + std::to_string(object.components_adrift) +
                ") are kept on inactive objects, because their poses are unknown";
    }
    return text;
}

class Importer {
public:
    Importer(const std::filesystem::path& path, const WorldOptions& options)
        : project_(path), file_(project_.open(path)), scene_{World(options), {}, {}} {}

    LoadedScene run(Order order) {
        Expander expander(project_);
        const Expansion& expansion = expander.expand(file_);
        check_completeness(expansion);
        scene_.summary = {project_.editor_version(), {}, expansion.instances, expansion.unresolved_instances};
        apply_settings(project_, reader_, scene_.world, warn_);
        for (const SceneObject& object : arrange(expansion, order)) {
            order == Order::ByContent&& object.physics_components == 0 ? leave_out(object)
                                                                       : add_object(object);
        }
        for (const WaitingJoint& joint : joints_) add_joint(joint, expansion);
        scene_.world.sync_transforms();
        return std::move(scene_);
    }

private:
    struct Built {
        Transform transform;
        Rect rect;
    };

    /// Joints come last, when all bodies are in their places.
    struct WaitingJoint {
        const Item* item;
        ComponentType type;
        GameObject object;
    };

    /// Looks for the signs of a cut that has left no dangling reference.
    void check_completeness(const Expansion& expansion) {
        const std::string extension = scene::lower_extension(file_.path());
        if (expansion.items.empty() && extension != ".unity") {
            throw FileError(file_.path(), 0,
                            "the file holds no GameObject; name a .unity or .prefab file that does");
        }
        const auto has = [&](auto test) { return std::ranges::any_of(file_.objects(), test); };
        const auto is_root_list = [](const Object& object) { return object.is(Role::SceneRoots); };
        const auto needs_root_list = [](const Object& object) {
            return object.is(Role::Transform) && object.fields["m_ConstrainProportionsScale"] &&
                   !object.fields["m_RootOrder"];
        };
        if (extension != ".unity" || has(is_root_list)) return;
        if (expansion.items.empty()) {
            scene_.warnings.push_back(
                {"", "the scene holds no object; the file may be truncated", file_.path()});
        } else if (has(needs_root_list)) {
            scene_.warnings.push_back(
                {"", "the list of roots that ends a scene is absent; the file may be truncated",
                 file_.path()});
        }
    }

    /// Its descendants are left out too.
    void leave_out(const SceneObject& object) {
        built_.emplace_back();
        current_.reset();
        const Gap* gap = object.game_object->gap;
        if (gap != nullptr && gap->hides_physics) warn_(gap->where, gap->reason);
    }

    void add_object(const SceneObject& object) {
        const Item& item = *object.game_object;
        const Fields& pose = object.transform->fields;
        const bool is_root = object.parent == Item::none;
        const char* const name = item.fields.written ? "" : item.adrift ? "Missing Part" : "Missing Prefab";
        ObjectOptions options;
        if (!is_root) options.parent = built_[object.parent].transform;
        GameObject& created = current_.emplace(scene_.world.create_object(name, options));
        reader_.apply(item.fields, reflection::game_object_properties(), created, warn_);
        if (item.adrift) created.set_active(false);

        Transform transform = created.transform();
        Rect rect;
        try {
            reader_.apply<Component>(pose, reflection::component_properties(ComponentType::Transform),
                                     transform, warn_);
            if (object.transform->type->name == "RectTransform") {
                rect = place_rect(pose, is_root ? Rect{} : built_[object.parent].rect, transform);
            }
        } catch (const InvalidValueError& error) {
            warn_(pose.written, std::string(error.what()) + "; the Transform is only partly set");
        }
        built_.push_back({transform, rect});

        if (item.gap != nullptr && (item.gap->hides_physics || object.physics_components > 0)) {
            warn_(item.gap->where, explain(*item.gap, object));
        }
        // The body comes first, so that a collider that cannot be part of it is the one refused.
        for (const bool bodies : {true, false}) {
            for (const Item* component : object.components) {
                const std::string_view type = component->type->name;
                if ((type == "Rigidbody" || type == "ArticulationBody") == bodies) add_component(*component);
            }
        }
    }

    void add_component(const Item& item) {
        const std::string name(item.type->name);
        ++scene_.summary.components[name];
        const Warn warn = [&](Node where, const std::string& reason) { warn_(where, name + ": " + reason); };
        const std::optional<ComponentType> type = reflection::find_component_type(name);
        if (!type) return warn_(item.fields.written, name + " is not simulated and was left out");
        if (Joint::includes(*type)) return joints_.push_back({&item, *type, *current_});

        const auto properties = reflection::component_properties(*type);
        std::vector<reflection::NamedValue> values = reader_.read_all(item.fields, properties, warn);
        if (type == ComponentType::TerrainCollider) {
            // One asset gives two properties.
            const auto terrain = terrains_.read(item.fields.find("m_TerrainData"), warn);
            values.insert(values.end(), terrain.begin(), terrain.end());
        }
        if (type == ComponentType::ArticulationBody && !prepare_link(item.fields, values, warn)) return;
        try {
            const Component added = reflection::add_component(*current_, *type, values);
            if (Rigidbody::includes(*type) || ArticulationBody::includes(*type))
                bodies_.emplace(&item, added);
        } catch (const Error& error) {
            const bool can_be_disabled = reflection::find_property(properties, "enabled") != nullptr;
            const bool kept = can_be_disabled && add_disabled(*type, values);
            warn(item.fields.written,
                 error.what() + std::string(kept ? "; it is disabled" : "; it was left out"));
        }
    }

    void add_joint(const WaitingJoint& joint, const Expansion& expansion) {
        const Item& item = *joint.item;
        current_ = joint.object;
        const Warn warn = [&](Node where, const std::string& reason) {
            warn_(where, reflection::type_name(joint.type) + (": " + reason));
        };
        std::vector<reflection::NamedValue> values =
            reader_.read_all(item.fields, reflection::component_properties(joint.type), warn);

        // A body that an instance has removed leaves its joints tied to the world, as in Unity.
        const int connected = item.connected != Item::none ? item.connected : item.connected_link;
        const auto body = connected >= 0 ? bodies_.find(&expansion.items[connected]) : bodies_.end();
        if (body != bodies_.end()) {
            const bool is_link = ArticulationBody::includes(body->second.type());
            values.push_back({is_link ? "connected_articulation_body" : "connected_body",
                              reflection::ComponentReference(body->second)});
        }
        if (connected == Item::lost)
            warn(item.fields.written,
                 "its connected body is not a Rigidbody that could be read; it is tied to the world");
        try {
            for (const std::string& repair : reflection::add_repaired_joint(joint.object, joint.type, values))
                warn(item.fields.written, repair);
        } catch (const Error& error) {
            warn(item.fields.written, error.what() + std::string("; it was left out"));
        }
    }

    /// Each holds a whole path, so those of a deep hierarchy grow with the square of its size.
    void add_warning(Node where, std::string reason) {
        constexpr std::size_t max_warning_bytes = std::size_t{64} << 20;
        if (warning_bytes_ > max_warning_bytes) return;
        const LoadWarning& added =
            scene_.warnings.emplace_back(LoadWarning{current_ ? current_->path() : "", std::move(reason),
                                                     where ? where.file() : file_.path(), where.line()});
        warning_bytes_ +=
            sizeof added + added.object.size() + added.reason.size() + added.file.native().size();
        if (warning_bytes_ > max_warning_bytes)
            scene_.warnings.push_back(
                {"", "further warnings pass the limit of 64 MiB and are left out", file_.path()});
    }

    bool add_disabled(ComponentType type, std::vector<reflection::NamedValue>& values) {
        std::erase_if(values, [](const reflection::NamedValue& value) { return value.name == "enabled"; });
        values.push_back({"enabled", false});
        try {
            reflection::add_component(*current_, type, values);
            return true;
        } catch (const Error&) {
            return false;
        }
    }

    Project project_;
    const AssetFile& file_;
    PropertyReader reader_{project_};
    Terrains terrains_{project_};
    LoadedScene scene_;
    /// In the order of the hierarchy.
    std::vector<Built> built_;
    std::unordered_map<const Item*, Component> bodies_;
    std::vector<WaitingJoint> joints_;
    /// The object that warnings are about.
    std::optional<GameObject> current_;
    std::size_t warning_bytes_ = 0;
    const Warn warn_ = [this](Node where, std::string reason) { add_warning(where, std::move(reason)); };
};

}  // namespace

LoadedScene import_scene(const std::filesystem::path& path, const WorldOptions& options) {
    return Importer(path, options).run(Order::AsShown);
}

LoadedScene import_level(const std::filesystem::path& path, const WorldOptions& options) {
    return Importer(path, options).run(Order::ByContent);
}

}  // namespace sabot::unity
