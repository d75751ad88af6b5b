#include "unity/terrain_trees.h"

#include <algorithm>
#include <cmath>

#include "sabot/error.h"
#include "sabot/matrix.h"
#include "unity/nested_field.h"

namespace sabot::unity {
namespace {

struct TreeShape {
    ComponentType type;
    Vector3 center;
    /// Of the box around it.
    Vector3 size;
    int direction;
    std::optional<PhysicsMaterial> material;
};

template <class Type>
Type value_or(const Values& values, std::string_view name, Type absent) {
    const auto match = std::ranges::find(values, name, &reflection::NamedValue::name);
    return match != values.end() ? std::get<Type>(match->value) : absent;
}

std::optional<TreeShape> read_shape(const Item& collider, PropertyReader& reader, const Warn& warn) {
    const auto type = reflection::find_component_type(collider.type->name);
    if (type == ComponentType::MeshCollider)
        warn(collider.fields.written, "a tree's MeshCollider is left out, as it is in Unity");
    const bool is_box = type == ComponentType::BoxCollider;
    const bool is_capsule = type == ComponentType::CapsuleCollider;
    if (!is_box && !is_capsule && type != ComponentType::SphereCollider) return std::nullopt;
    const Values values = reader.read_component(collider.fields, *type, warn);
    if (!value_or(values, "enabled", true) || value_or(values, "is_trigger", false)) return std::nullopt;

    const Vector3 ones{1, 1, 1};
    TreeShape shape{*type, value_or(values, "center", Vector3{}),
                    is_box ? value_or(values, "size", ones) : ones * (2 * value_or(values, "radius", 0.5F)),
                    is_capsule ? value_or(values, "direction", 1) : 0,
                    value_or(values, "material", std::optional<PhysicsMaterial>())};
    if (is_capsule) shape.size[shape.direction] = value_or(values, "height", 2.F);
    return shape;
}

/// In the frame of the prefab's root, but with its scale.
std::vector<TreeShape> read_tree(const Expansion& prefab, PropertyReader& reader, const Warn& warn) {
    std::vector<TreeShape> shapes;
    std::vector<Matrix4x4> frames;
    for (const SceneObject& object : arrange(prefab, Order::AsShown)) {
        const Gap* gap = object.game_object->gap;
        if (gap != nullptr && gap->hides_physics) throw Error(gap->reason);
        const Values pose = reader.read_component(object.transform->fields, ComponentType::Transform, warn);
        const Vector3 stretch = value_or(pose, "local_scale", Vector3{1, 1, 1});
        const Matrix4x4 local = Matrix4x4::trs(value_or(pose, "local_position", Vector3{}),
                                               value_or(pose, "local_rotation", Quaternion{}), stretch);
        frames.push_back(object.parent == Item::none ? Matrix4x4::trs({}, {}, stretch)
                                                     : frames[object.parent] * local);
        for (const Item* component : object.components) {
            if (std::optional<TreeShape> shape = read_shape(*component, reader, warn)) {
                shape->center = frames.back().multiply_point(shape->center);
                shape->size = scale(shape->size, frames.back().lossy_scale());
                shapes.push_back(*shape);
            }
        }
    }
    return shapes;
}

/// A tree's colliders take its size but not its turn, and a terrain heeds only its own position.
void plant(const TreeShape& shape, Node tree, Vector3 terrain_size, const Collider& ground) {
    const float width = tree["widthScale"].number().value_or(1);
    const Vector3 growth{width, tree["heightScale"].number().value_or(1), width};
    const Vector3 stretch = ground.transform().lossy_scale();
    const Vector3 shrink{1 / stretch.x, 1 / stretch.y, 1 / stretch.z};
    const Vector3 offset =
        scale(NestedField({tree}, "position").vector(), terrain_size) + scale(shape.center, growth);
    Vector3 size = scale(scale(shape.size, growth), shrink);
    size = {std::abs(size.x), std::abs(size.y), std::abs(size.z)};

    const float along = size[shape.direction];
    const float across = std::max(size[(shape.direction + 1) % 3], size[(shape.direction + 2) % 3]);
    Values values{{"center", scale(inverse(ground.transform().rotation()) * offset, shrink)},
                  {"material", shape.material},
                  {"enabled", ground.enabled()}};
    if (shape.type == ComponentType::BoxCollider) {
        values.push_back({"size", size});
    } else if (shape.type == ComponentType::SphereCollider) {
        values.push_back({"radius", std::max(across, along) / 2});
    } else {
        values.insert(values.end(),
                      {{"radius", across / 2}, {"height", along}, {"direction", shape.direction}});
    }
    reflection::add_component(ground.game_object(), shape.type, values);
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
