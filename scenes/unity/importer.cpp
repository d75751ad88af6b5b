#include "unity/importer.h"

#include <algorithm>
#include <unordered_map>

#include "files/text_file.h"
#include "joints/joints.h"
#include "meshgen/normals.h"
#include "sabot/error.h"
#include "sabot/mesh_filter.h"
#include "unity/hierarchy.h"
#include "unity/link.h"
#include "unity/mesh_assets.h"
#include "unity/settings.h"
#include "unity/soft_body.h"
#include "unity/terrain_trees.h"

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

/// Unity's convention for the coarser copies of a model, which are drawn in its place from afar.
bool is_distant_copy(std::string_view name) {
    const std::size_t mark = name.rfind("_LOD");
    return mark != std::string_view::npos && parse_integer(name.substr(mark + 4)) > 0;
}

void refuse_model(const std::filesystem::path& path) {
    constexpr std::string_view readable[] = {".fbx", ".glb", ".gltf", ".obj", ".ply", ".stl"};
    constexpr std::string_view others[] = {".3ds",  ".3mf", ".blend", ".c4d", ".dae", ".dxf",
                                           ".ma",   ".max", ".mb",    ".off", ".skp", ".spm",
                                           ".step", ".stp", ".usd",   ".usdz"};
    const std::string extension = scene::lower_extension(path);
    if (std::ranges::count(readable, extension) > 0)
        throw FileError(path, 0, "this is a model, not a scene; read it with `sabot mesh` or meshgen's load");
    if (std::ranges::count(others, extension) > 0) {
        throw FileError(
            path, 0,
            "this is not a scene, nor a model format that Sabot reads; export it as FBX, glTF, GLB, "
            "OBJ, STL or PLY");
    }
}

bool has_area(const Mesh& mesh) {
    const std::span at = mesh.vertices();
    return std::ranges::any_of(mesh.triangles(), [&](const Triangle& corners) {
        return magnitude(meshgen::twice_area(at[corners[0]], at[corners[1]], at[corners[2]])) > 0;
    });
}

class Importer {
public:
    Importer(const std::vector<std::filesystem::path>& paths, const WorldOptions& options, Order order)
        : order_(order), project_(paths), scene_{World(options), {}, {}} {
        for (const std::filesystem::path& path : paths) {
            refuse_model(path);
            const AssetFile& file = project_.open(path);
            files_.emplace_back(&file, &expander_.expand(file));
        }
    }

    LoadedScene run() {
        scene_.summary.unity_version = project_.editor_version();
        file_ = files_.front().first;
        apply_settings(project_, reader_, scene_.world, warn_);
        for (const auto& [file, expansion] : files_) add_file(*file, *expansion);
        // These come last, so that they change no other component's id.
        for (const auto& [object, mesh] : looks_) object.add_component<MeshFilter>({.mesh = mesh});
        scene_.world.sync_transforms();
        return std::move(scene_);
    }

private:
    struct Built {
        Transform transform;
        Rect rect;
    };

    void add_file(const AssetFile& file, const Expansion& expansion) {
        file_ = &file;
        expansion_ = &expansion;
        check_completeness(expansion);
        scene_.summary.prefab_instances += expansion.instances;
        scene_.summary.unresolved_prefab_instances += expansion.unresolved_instances;
        for (const SceneObject& object : arrange(expansion, order_)) {
            const Gap* gap = object.game_object->gap;
            if (gap != nullptr && gap->hides_physics) ++scene_.summary.instances_that_may_hide_colliders;
            const bool is_needed = order_ == Order::AsShown || object.physics_components > 0;
            is_needed ? add_object(object) : leave_out(object);
        }
        for (const auto& [object, finish] : waiting_) {
            current_ = object;
            finish();
        }
        built_.clear();
        bodies_.clear();
        waiting_.clear();
        current_.reset();
    }

    /// Looks for the signs of a cut that has left no dangling reference.
    void check_completeness(const Expansion& expansion) {
        const std::string extension = scene::lower_extension(file_->path());
        if (expansion.items.empty() && extension != ".unity") {
            throw FileError(file_->path(), 0,
                            "the file holds no GameObject; name a .unity or .prefab file that does");
        }
        const auto has = [&](auto test) { return std::ranges::any_of(file_->objects(), test); };
        const auto is_root_list = [](const Object& object) { return object.is(Role::SceneRoots); };
        const auto needs_root_list = [](const Object& object) {
            return object.is(Role::Transform) && object.fields["m_ConstrainProportionsScale"] &&
                   !object.fields["m_RootOrder"];
        };
        if (extension != ".unity" || has(is_root_list)) return;
        if (expansion.items.empty()) {
            scene_.warnings.push_back(
                {"", "the scene holds no object; the file may be truncated", file_->path()});
        } else if (has(needs_root_list)) {
            scene_.warnings.push_back(
                {"", "the list of roots that ends a scene is absent; the file may be truncated",
                 file_->path()});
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
                if ((type == "Rigidbody" || type == "ArticulationBody") == bodies)
                    add_component(*component, object);
            }
        }
        if (order_ == Order::AsShown) note_look(object);
    }

    /// Physics loses nothing if the mesh is not to be had, so that gives no warning.
    void note_look(const SceneObject& object) {
        const Item* filter = object.find_appearance("MeshFilter");
        const Item* renderer = object.find_appearance("MeshRenderer");
        if (filter == nullptr || renderer == nullptr || renderer->fields.find("m_Enabled").integer() == 0)
            return;
        if (is_distant_copy(object.game_object->fields.find("m_Name").text())) return;
        Values values;
        if (add_mesh(meshes_.find(*filter, object), ComponentType::MeshFilter, values).empty())
            looks_.emplace_back(*current_, std::get<Mesh>(values.front().value));
    }

    /// Returns why it cannot, or nothing.
    static std::string add_mesh(const MeshAssets::Result& found, ComponentType type, Values& values) {
        if (!found.problem.empty()) return found.problem;
        if (type == ComponentType::MeshCollider && !has_area(found.mesh))
            return "every triangle of the mesh is a point or a line";
        try {
            reflection::find_property(reflection::component_properties(type), "mesh")->validate(found.mesh);
        } catch (const InvalidValueError& error) {
            return error.what();
        }
        values.push_back({"mesh", found.mesh});
        return {};
    }

    Warn warn_about(const Item& component) {
        return [this, &component](Node where, const std::string& reason) {
            warn_(where ? where : component.fields.written,
                  std::string(component.type->name) + ": " + reason);
        };
    }

    void add_component(const Item& item, const SceneObject& object) {
        const std::string name(item.type->name);
        ++scene_.summary.components[name];
        const std::optional<ComponentType> type = reflection::find_component_type(name);
        if (!type) return warn_(item.fields.written, name + " is not simulated and was left out");
        if (Joint::includes(*type)) {
            waiting_.emplace_back(*current_, [this, &item, type] { add_joint(item, *type); });
            return;
        }

        // Unity adds a SabotRigidbody with any joint, also to a link.
        if (type == ComponentType::Rigidbody && current_->get_component<ArticulationBody>()) return;
        if (type == ComponentType::JointCoupling) {
            waiting_.emplace_back(*current_, [this, &item] { add_coupling(item); });
            return;
        }

        const Warn warn = warn_about(item);
        Values values = reader_.read_component(item.fields, *type, warn);
        if (type == ComponentType::SoftBody) return add_soft_body(item, object, values);
        if (Collider::includes(*type)) return add_collider(item, *type, object, values);
        if (type == ComponentType::ArticulationBody &&
            !prepare_link(item.fields, scene_.world.fixed_delta_time(), values, warn)) {
            return;
        }
        const std::optional<Component> added = add_or_disable(item, *type, values);
        if (added && (Rigidbody::includes(*type) || ArticulationBody::includes(*type)))
            bodies_.emplace(&item, *added);
    }

    void add_collider(const Item& item, ComponentType type, const SceneObject& object, Values& values) {
        const Warn warn = warn_about(item);
        bool has_shape = true;
        const Terrain* terrain = nullptr;
        if (type == ComponentType::MeshCollider) {
            const std::string problem = add_mesh(meshes_.find(item, object), type, values);
            has_shape = problem.empty();
            if (!has_shape) warn(item.fields.find("m_Mesh"), problem + "; the collider touches nothing");
        } else if (type == ComponentType::TerrainCollider) {
            terrain = terrains_.read(item.fields.find("m_TerrainData"), warn);
            has_shape = terrain != nullptr;
            if (has_shape)
                values.insert(values.end(),
                              {{"height_field", terrain->heights}, {"heightmap_scale", terrain->scale}});
        }
        const std::optional<Component> added = add_or_disable(item, type, values);
        if (!has_shape || !added || object.is_adrift) ++scene_.summary.lost_colliders;
        if (added && terrain != nullptr && item.fields.find("m_EnableTreeColliders").integer() != 0)
            add_trees(*terrain, added->as<Collider>().value(), expander_, reader_, scene_.summary, warn);
    }

    std::optional<Component> add_or_disable(const Item& item, ComponentType type, Values& values) {
        try {
            return reflection::add_component(*current_, type, values);
        } catch (const Error& error) {
            const std::optional<Component> kept = add_disabled(type, values);
            warn_about(item)({}, error.what() + std::string(kept ? "; it is disabled" : "; it was left out"));
            return kept;
        }
    }

    void add_soft_body(const Item& item, const SceneObject& object, Values& values) {
        const Warn warn = warn_about(item);
        try {
            const bool is_rope = read_reference(item.fields.find("m_Mesh")).id == 0;
            const auto shape =
                is_rope ? MeshAssets::Result{read_rope(item.fields), "", true} : meshes_.find(item, object);
            const std::string problem = add_mesh(shape, ComponentType::SoftBody, values);
            if (!problem.empty()) throw Error(problem);
            const Component added = reflection::add_component(*current_, ComponentType::SoftBody, values);
            waiting_.emplace_back(*current_, [this, &item, added, is_exact = shape.is_exact] {
                pin(added.as<SoftBody>().value(), item, is_exact);
            });
        } catch (const Error& error) {
            warn({}, error.what() + std::string("; it was left out"));
        }
    }

    void pin(const SoftBody& body, const Item& item, bool knows_indices) {
        const Warn warn = warn_about(item);
        std::map<std::string_view, int> holders;
        for (const Holder& holder : item.holders) holders[holder.path] = holder.item;
        const auto find_holder = [&](std::size_t index, std::string_view field) -> std::optional<Component> {
            const auto entry = holders.find(path_of_pin(index, field));
            if (entry == holders.end() || entry->second == Item::none) return std::nullopt;
            const std::optional<Component> holder = body_of(entry->second);
            if (holder && Rigidbody::includes(holder->type()) == (field == "body")) return holder;
            warn({}, "a pin's body cannot be read; its vertices follow the Transform");
            return std::nullopt;
        };
        try {
            add_pins(body, item.fields, knows_indices, find_holder, warn);
        } catch (const Error& error) {
            warn({}, error.what() + std::string("; that pin and the later ones are left out"));
        }
    }

    std::optional<Component> body_of(int item) const {
        const auto entry = item >= 0 ? bodies_.find(&expansion_->items[item]) : bodies_.end();
        return entry != bodies_.end() ? std::optional(entry->second) : std::nullopt;
    }

    void add_joint(const Item& item, ComponentType type) {
        const Warn warn = warn_about(item);
        Values values = reader_.read_component(item.fields, type, warn);

        // A body that an instance has removed leaves its joints tied to the world, as in Unity.
        const int connected = item.connected != Item::none ? item.connected : item.connected_link;
        if (const std::optional<Component> body = body_of(connected)) {
            const bool is_link = ArticulationBody::includes(body->type());
            values.push_back({is_link ? "connected_articulation_body" : "connected_body", body});
        }
        if (connected == Item::lost)
            warn(item.fields.written,
                 "its connected body is not a Rigidbody that could be read; it is tied to the world");
        try {
            for (const std::string& repair : reflection::add_repaired_joint(*current_, type, values))
                warn(item.fields.written, repair);
        } catch (const Error& error) {
            warn(item.fields.written, error.what() + std::string("; it was left out"));
        }
    }

    void add_coupling(const Item& item) {
        const Warn warn = warn_about(item);
        Values values = reader_.read_component(item.fields, ComponentType::JointCoupling, warn);
        if (const std::optional<Component> leader = body_of(item.connected_link))
            values.push_back({"connected_articulation_body", leader});
        if (item.connected_link == Item::lost)
            warn(item.fields.written, "its leader is not a link that could be read");
        add_or_disable(item, ComponentType::JointCoupling, values);
    }

    /// Each holds a whole path, so those of a deep hierarchy grow with the square of its size.
    void add_warning(Node where, std::string reason) {
        constexpr std::size_t max_warning_bytes = std::size_t{64} << 20;
        if (warning_bytes_ > max_warning_bytes) return;
        const LoadWarning& added =
            scene_.warnings.emplace_back(LoadWarning{current_ ? current_->path() : "", std::move(reason),
                                                     where ? where.file() : file_->path(), where.line()});
        warning_bytes_ +=
            sizeof added + added.object.size() + added.reason.size() + added.file.native().size();
        if (warning_bytes_ > max_warning_bytes)
            scene_.warnings.push_back(
                {"", "further warnings pass the limit of 64 MiB and are left out", file_->path()});
    }

    std::optional<Component> add_disabled(ComponentType type, Values& values) {
        std::erase_if(values, [](const reflection::NamedValue& value) { return value.name == "enabled"; });
        values.push_back({"enabled", false});
        try {
            return reflection::add_component(*current_, type, values);
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    Order order_;
    Project project_;
    Expander expander_{project_};
    PropertyReader reader_{project_};
    MeshAssets meshes_{project_};
    Terrains terrains_{project_};
    std::vector<std::pair<const AssetFile*, const Expansion*>> files_;
    LoadedScene scene_;
    std::vector<std::pair<GameObject, Mesh>> looks_;

    // Of the file that is being added.
    const AssetFile* file_ = nullptr;
    const Expansion* expansion_ = nullptr;
    /// In the order of the hierarchy.
    std::vector<Built> built_;
    std::unordered_map<const Item*, Component> bodies_;
    /// Joints and pins, which come when all bodies are in their places.
    std::vector<std::pair<GameObject, std::function<void()>>> waiting_;

    /// The object that warnings are about.
    std::optional<GameObject> current_;
    std::size_t warning_bytes_ = 0;
    const Warn warn_ = [this](Node where, std::string reason) { add_warning(where, std::move(reason)); };
};

}  // namespace

LoadedScene import_scenes(const std::vector<std::filesystem::path>& paths, const WorldOptions& options) {
    return Importer(paths, options, Order::AsShown).run();
}

LoadedScene import_level(const std::filesystem::path& path, const WorldOptions& options) {
    return Importer({path}, options, Order::ByContent).run();
}

}  // namespace sabot::unity
