#include "unity/terrain_trees.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/geometry.h"
#include "sabot/error.h"
#include "sabot/matrix.h"
#include "unity/nested_field.h"

namespace sabot::unity {
namespace {

struct TreeShape {
    ComponentType type;
    Vector3 center;
    /// Of the box around it. The last is a capsule's axis, or a box's longest.
    std::array<Vector3, 3> edges;
    std::optional<PhysicsMaterial> material;
};

template <class Type>
Type value_or(const Values& values, std::string_view name, Type absent) {
    const auto match = std::ranges::find(values, name, &reflection::NamedValue::name);
    return match != values.end() ? std::get<Type>(match->value) : absent;
}

std::optional<TreeShape> read_shape(const Item& collider, const Matrix4x4& frame, PropertyReader& reader,
                                    const Warn& warn) {
    const auto type = reflection::find_component_type(collider.type->name);
    if (type == ComponentType::MeshCollider)
        warn(collider.fields.written, "a tree's MeshCollider is left out, as it is in Unity");
    const bool is_box = type == ComponentType::BoxCollider;
    const bool is_capsule = type == ComponentType::CapsuleCollider;
    if (!is_box && !is_capsule && type != ComponentType::SphereCollider) return std::nullopt;
    const Values values = reader.read_component(collider.fields, *type, warn);
    if (!value_or(values, "enabled", true) || value_or(values, "is_trigger", false)) return std::nullopt;

    const Vector3 ones{1, 1, 1};
    Vector3 size = is_box ? value_or(values, "size", ones) : ones * (2 * value_or(values, "radius", 0.5F));
    const int direction = is_capsule ? value_or(values, "direction", 1) : 2;
    if (is_capsule) size[direction] = value_or(values, "height", 2.F);
    const auto edge = [&](int axis) { return frame.multiply_vector(scale(core::unit_axis(axis % 3), size)); };
    TreeShape shape{*type,
                    frame.multiply_point(value_or(values, "center", Vector3{})),
                    {edge(direction + 1), edge(direction + 2), edge(direction)},
                    value_or(values, "material", std::optional<PhysicsMaterial>())};
    if (is_box) std::ranges::stable_sort(shape.edges, {}, [](Vector3 each) { return sqr_magnitude(each); });
    return shape;
}

/// In the frame of the prefab's root, but with its scale.
std::vector<TreeShape> read_tree(const Expansion& prefab, PropertyReader& reader, const Warn& warn) {
    std::vector<TreeShape> shapes;
    // Nothing for an object that is inactive.
    std::vector<std::optional<Matrix4x4>> frames;
    for (const SceneObject& object : arrange(prefab, Order::AsShown)) {
        const bool is_root = object.parent == Item::none;
        std::optional<Matrix4x4>& frame = frames.emplace_back();
        if (!is_root &&
            (!frames[object.parent] || object.game_object->fields.find("m_IsActive").integer() == 0))
            continue;
        const Gap* gap = object.game_object->gap;
        if (gap != nullptr && (gap->hides_physics || object.components_adrift > 0)) throw Error(gap->reason);
        const Values pose = reader.read_component(object.transform->fields, ComponentType::Transform, warn);
        const Vector3 stretch = value_or(pose, "local_scale", Vector3{1, 1, 1});
        const Matrix4x4 local = Matrix4x4::trs(value_or(pose, "local_position", Vector3{}),
                                               value_or(pose, "local_rotation", Quaternion{}), stretch);
        frame = is_root ? Matrix4x4::trs({}, {}, stretch) : frames[object.parent].value() * local;
        for (const Item* component : object.components) {
            if (const std::optional<TreeShape> shape = read_shape(*component, *frame, reader, warn))
                shapes.push_back(*shape);
        }
    }
    return shapes;
}

/// Whether a collider on an object that is turned so can have this shape.
bool suits(const TreeShape& shape, Quaternion turn) {
    const auto is_on_an_axis = [&](Vector3 edge) {
        const Vector3 v = core::absolute(inverse(turn) * edge);
        return v.x + v.y + v.z <= 1.0001F * core::largest(v);
    };
    if (shape.type == ComponentType::BoxCollider) return std::ranges::all_of(shape.edges, is_on_an_axis);
    return shape.type == ComponentType::SphereCollider || is_on_an_axis(shape.edges[2]);
}

/// The properties that give the shape its size in the world, whatever the scale of the Transform it suits.
Values dimensions_of(const TreeShape& shape, const Transform& owner) {
    const Vector3 stretch = core::absolute(owner.lossy_scale());
    const auto local = [&](int edge) {
        return core::absolute(inverse(owner.rotation()) * shape.edges[edge]);
    };
    if (shape.type == ComponentType::BoxCollider)
        return {{"size", core::divide(local(0) + local(1) + local(2), stretch)}};
    const float along = magnitude(shape.edges[2]);
    const float across = std::max(magnitude(shape.edges[0]), magnitude(shape.edges[1]));
    if (shape.type == ComponentType::SphereCollider)
        return {{"radius", std::max(across, along) / 2 / core::largest(stretch)}};
    const int direction = core::largest_axis(local(2));
    return {{"radius", across / 2 / std::max(stretch[(direction + 1) % 3], stretch[(direction + 2) % 3])},
            {"height", along / stretch[direction]},
            {"direction", direction}};
}

/// A tree's colliders take its size but not its turn, and a terrain heeds only its own position.
void plant(TreeShape shape, Node tree, Vector3 terrain_size, const Collider& ground) {
    const float width = tree["widthScale"].number().value_or(1);
    const Vector3 growth{width, tree["heightScale"].number().value_or(1), width};
    for (Vector3& edge : shape.edges) edge = scale(edge, growth);
    const Vector3 offset =
        scale(NestedField({tree}, "position").vector(), terrain_size) + scale(shape.center, growth);
    const Transform terrain = ground.transform();
    Vector3 center = core::divide(inverse(terrain.rotation()) * offset, terrain.lossy_scale());

    GameObject owner = ground.game_object();
    if (!suits(shape, terrain.rotation())) {
        owner = owner.world().create_object(
            "Terrain Tree",
            {.position = std::exchange(center, {}), .parent = terrain, .layer = owner.layer()});
        owner.set_tag(ground.game_object().tag());
        owner.transform().set_rotation(Quaternion::look_rotation(shape.edges[2], shape.edges[1]));
    }
    Values values = dimensions_of(shape, owner.transform());
    values.insert(values.end(),
                  {{"center", center}, {"material", shape.material}, {"enabled", ground.enabled()}});
    reflection::add_component(owner, shape.type, values);
}

}  // namespace

void add_trees(const Terrain& terrain, const Collider& ground, Expander& expander, PropertyReader& reader,
               SceneSummary& summary, const Warn& warn) {
    const Node database = terrain.fields["m_DetailDatabase"];
    std::vector<Node> prefabs;
    for (const Node prototype : database["m_TreePrototypes"]) prefabs.push_back(prototype["prefab"]);
    const Vector3 size = scale(terrain.scale, {static_cast<float>(terrain.heights.columns() - 1), 1,
                                               static_cast<float>(terrain.heights.rows() - 1)});
    std::map<std::int64_t, std::vector<TreeShape>> kinds;
    for (const Node tree : database["m_TreeInstances"]) {
        const std::int64_t index = tree["index"].integer().value_or(-1);
        if (index < 0 || index >= std::ssize(prefabs)) continue;
        const auto [kind, is_new] = kinds.try_emplace(index);
        std::vector<TreeShape>& shapes = kind->second;
        expander.count_made_items(shapes.size(), tree);
        try {
            if (is_new && read_reference(prefabs[index]).id != 0)
                shapes = read_tree(expander.expand(prefabs[index]), reader, warn);
            for (const TreeShape& shape : shapes) plant(shape, tree, size, ground);
        } catch (const Error& error) {
            warn(prefabs[index], "one kind of tree lacks its colliders: " + std::string(error.what()));
            ++summary.instances_that_may_hide_colliders;
            shapes.clear();
        }
    }
}

}  // namespace sabot::unity
