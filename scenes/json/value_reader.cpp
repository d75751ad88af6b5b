#include "json/value_reader.h"

#include <algorithm>
#include <bit>

#include "meshgen/checks.h"

namespace sabot::json {
namespace {

using reflection::PropertyInfo;
using reflection::ValueType;

[[noreturn]] void fail_to_find(const Node& node, const Names& names, std::string_view what) {
    node.fail("there is no " + std::string(what) + " " + cited(node.string()) +
              suggestion(node.string(), names));
}

template <class Thing>
Thing look_up(const Node& node, const std::map<std::string_view, Thing>& things, std::string_view what) {
    if (const auto found = things.find(node.string()); found != things.end()) return found->second;
    Names names;
    for (const auto& [name, thing] : things) names.push_back(name);
    fail_to_find(node, names, what);
}

int read_index(const Node& node, std::size_t count) {
    const int index = node.integer();
    if (index < 0 || static_cast<std::size_t>(index) >= count)
        node.fail_to_be("at least 0 and under " + std::to_string(count));
    return index;
}

int read_enum(const Node& node, const reflection::EnumInfo& info) {
    Names names;
    for (const reflection::Enumerator& enumerator : info.enumerators) names.push_back(enumerator.name);
    int value = 0;
    for (const Node& name : info.flags&& node.is_array() ? node.items() : std::vector{node}) {
        value |= info.enumerators[read_choice(name, names, info.name)].value;
    }
    return value;
}

/// An optional array with a row of numbers for each vertex.
template <class Row>
std::vector<Row> read_attribute(const Node& mesh, std::string_view key, std::string_view shape) {
    std::vector<Row> rows;
    const std::optional<Node> array = mesh.find(key);
    for (const Node& row : array ? array->items() : std::vector<Node>{}) {
        std::array<float, sizeof(Row) / sizeof(float)> numbers{};
        std::ranges::transform(row.items(numbers.size(), shape), numbers.begin(), &Node::number);
        rows.push_back(std::bit_cast<Row>(numbers));
    }
    return rows;
}

Mesh read_mesh(const Node& node) {
    node.allow_only(Names{"vertices", "triangles", "normals", "tangents", "uvs", "colors"}, "a mesh");
    for (const char* key : {"vertices", "triangles"}) {
        const Node list = node.require(key);
        list.blame([&] { meshgen::check_mesh_size(list.size(), key); });
    }
    std::vector<Vector3> vertices;
    for (const Node& vertex : node.require("vertices").items()) vertices.push_back(read_vector(vertex));
    std::vector<Triangle> triangles;
    for (const Node& triangle : node.require("triangles").items()) {
        const std::vector<Node> corners = triangle.items(3, "three vertex indices");
        Triangle& indices = triangles.emplace_back();
        for (std::size_t i = 0; i < 3; ++i) indices[i] = read_index(corners[i], vertices.size());
    }
    VertexAttributes attributes{read_attribute<Vector3>(node, "normals", "[x, y, z]"),
                                read_attribute<Tangent>(node, "tangents", "[x, y, z, w]"),
                                read_attribute<Vector2>(node, "uvs", "[u, v]"),
                                read_attribute<Color>(node, "colors", "[r, g, b, a]")};
    return node.blame([&] { return Mesh(std::move(vertices), std::move(triangles), std::move(attributes)); });
}

HeightField read_height_field(const Node& node) {
    node.allow_only(Names{"heights", "holes"}, "a height field");
    const Node grid = node.require("heights");
    const std::vector<Node> rows = grid.items();
    const std::size_t columns = rows.empty() ? 0 : rows.front().items().size();
    if (rows.size() < 2 || columns < 2) grid.fail_to_be("two or more rows of two or more heights");

    const std::string shape = "an array of " + std::to_string(columns) + ", like the first";
    std::vector<float> heights;
    for (const Node& row : rows) {
        for (const Node& height : row.items(columns, shape)) heights.push_back(height.number());
    }
    std::vector<std::uint8_t> holes;
    if (const std::optional<Node> cells = node.find("holes")) {
        holes.resize((rows.size() - 1) * (columns - 1));
        for (const Node& cell : cells->items()) {
            const std::vector<Node> place = cell.items(2, "[row, column]");
            const std::size_t row = read_index(place[0], rows.size() - 1);
            holes[row * (columns - 1) + read_index(place[1], columns - 1)] = 1;
        }
    }
    return node.blame([&] {
        return HeightField(static_cast<int>(columns), static_cast<int>(rows.size()), std::move(heights),
                           std::move(holes));
    });
}

std::vector<Node> members_of(const Node& scene, std::string_view key) {
    const std::optional<Node> section = scene.find(key);
    return section ? section->members() : std::vector<Node>();
}

/// Whether Unity calls the property `key`, or once did: "drag" is too far from "linear_damping" to be
/// guessed.
bool is_unity_name(const PropertyInfo& property, std::string_view key) {
    const std::string names = "|" + letters_of(property.unity_names) + "|";
    const std::string letters = letters_of(key);
    return !letters.empty() && (names.find("|m" + letters + "|") != std::string::npos ||
                                names.find("|" + letters + "|") != std::string::npos);
}

}  // namespace

Vector3 read_vector(const Node& node) {
    const std::vector<Node> items = node.items(3, "[x, y, z]");
    return {items[0].number(), items[1].number(), items[2].number()};
}

Quaternion read_quaternion(const Node& node) {
    const std::vector<Node> items = node.items(4, "a quaternion [x, y, z, w]");
    return {items[0].number(), items[1].number(), items[2].number(), items[3].number()};
}

std::size_t read_choice(const Node& node, const Names& names, std::string_view what) {
    if (!node.is_string()) node.fail_to_be("a name such as " + cited(names.front()));
    const auto found = std::ranges::find(names, node.string());
    if (found == names.end()) fail_to_find(node, names, what);
    return static_cast<std::size_t>(found - names.begin());
}

ValueReader::ValueReader(const Node& scene, const World& world) : world_(world) {
    for (const Node& node : members_of(scene, "materials"))
        materials_.emplace(node.key(), read_material(node, node.key()));
    for (const Node& node : members_of(scene, "meshes")) meshes_.emplace(node.key(), read_mesh(node));
    for (const Node& node : members_of(scene, "height_fields"))
        height_fields_.emplace(node.key(), read_height_field(node));
}

int ValueReader::read_layer(const Node& node) const {
    if (!node.is_string()) return read_index(node, World::layer_count);
    if (const std::optional<int> layer = world_.name_to_layer(node.string())) return *layer;
    std::vector<std::string> names;
    for (int layer = 0; layer < World::layer_count; ++layer) names.push_back(world_.layer_name(layer));
    std::erase(names, "");
    fail_to_find(node, Names(names.begin(), names.end()), "layer named");
}

void ValueReader::note_id(const Node& node, const Component& component) {
    const std::optional<Node> id = node.find("id");
    if (id && !ids_.emplace(id->string(), component).second) {
        id->fail("the id " + cited(id->string()) + " is used twice; change one of them");
    }
}

Component ValueReader::read_reference(const Node& node, detail::TypeFilter filter,
                                      std::string_view what) const {
    Component target = look_up(node, ids_, "earlier id");
    if (filter(target.type())) return target;
    if (target.type() != ComponentType::Transform) node.fail_to_be("the id of " + std::string(what));

    std::vector<Component> candidates = target.game_object().get_components<Component>();
    std::erase_if(candidates, [&](const Component& component) { return !filter(component.type()); });
    if (candidates.size() == 1) return candidates.front();
    node.fail(cited(node.string()) + " must lead to " + std::string(what) + ", but that object has " +
              (candidates.empty() ? "none" : "several; give one of them an id"));
}

std::vector<reflection::NamedValue> ValueReader::read_rows(const Node& object, std::string_view owner,
                                                           std::span<const PropertyInfo* const> rows,
                                                           Names keys) const {
    std::vector<reflection::NamedValue> values;
    for (const Node& member : object.members()) {
        if (std::ranges::find(keys, member.key()) != keys.end()) continue;
        const auto row = std::ranges::find(rows, member.key(), &PropertyInfo::name);
        if (row != rows.end()) {
            values.push_back({member.key(), read_value(member, **row)});
            member.blame([&] { (*row)->validate(values.back().value); });
            continue;
        }

        std::string_view meant = member.key();
        for (const PropertyInfo* property : rows) {
            keys.push_back(property->name);
            if (is_unity_name(*property, member.key())) meant = property->name;
        }
        member.fail(std::string(owner) + " has no key " + cited(member.key()) + suggestion(meant, keys));
    }
    return values;
}

reflection::Value ValueReader::read_value(const Node& node, const PropertyInfo& property) const {
    if (property.enumeration != nullptr) return read_enum(node, *property.enumeration);
    // An asset is named, written in place, or null.
    switch (property.type) {
        case ValueType::Bool:
            return node.boolean();
        case ValueType::Int:
            return property.name == std::string_view("layer") ? read_layer(node) : node.integer();
        case ValueType::Float:
            return node.number();
        case ValueType::Vector3:
            return read_vector(node);
        case ValueType::Quaternion:
            return read_quaternion(node);
        case ValueType::String:
            return std::string(node.string());
        case ValueType::Mesh:
            return node.is_null()     ? Mesh()
                   : node.is_object() ? read_mesh(node)
                                      : look_up(node, meshes_, "mesh");
        case ValueType::Material:
            if (node.is_null()) return std::optional<PhysicsMaterial>();
            return std::optional(node.is_object() ? read_material(node, "")
                                                  : look_up(node, materials_, "material"));
        case ValueType::LayerMask:
            return read_layer_mask(node);
        case ValueType::HeightField:
            if (node.is_null()) return HeightField();
            return node.is_object() ? read_height_field(node) : look_up(node, height_fields_, "height field");
        case ValueType::OptionalVector3:
            return node.is_null() ? std::nullopt : std::optional(read_vector(node));
        case ValueType::Struct:
            return read_struct(node, *property.structure);
        case ValueType::Reference:
            if (node.is_null()) return reflection::ComponentReference();
            return reflection::ComponentReference(
                read_reference(node, property.target->includes, std::string("a ") + property.target->name));
    }
    node.fail("scene files cannot hold this type of value");
}

reflection::StructValue ValueReader::read_struct(const Node& node, const reflection::StructInfo& type) const {
    std::vector<const PropertyInfo*> rows;
    for (const PropertyInfo& field : type.fields) rows.push_back(&field);
    reflection::StructValue value = reflection::default_struct(type);
    for (const auto& [name, given] : read_rows(node, type.name, rows, {}))
        set_field(value, std::ranges::find(rows, name, &PropertyInfo::name) - rows.begin(), given);
    return value;
}

LayerMask ValueReader::read_layer_mask(const Node& node) const {
    const bool inverted = node.is_object();
    if (inverted) node.allow_only(Names{"all_except"}, "a set of layers");
    LayerMask mask;
    for (const Node& layer : (inverted ? node.require("all_except") : node).items()) {
        mask |= LayerMask::of({read_layer(layer)});
    }
    return inverted ? ~mask : mask;
}

PhysicsMaterial ValueReader::read_material(const Node& node, std::string_view name) const {
    std::vector<reflection::NamedValue> values =
        read_properties(node, "a material", reflection::material_properties());
    if (!node.find("name")) values.push_back({"name", std::string(name)});
    return reflection::make_material(values);
}

}  // namespace sabot::json
