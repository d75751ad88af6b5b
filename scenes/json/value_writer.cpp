#include "json/value_writer.h"

#include <algorithm>
#include <bit>

namespace sabot::json {
namespace {

std::string enum_text(const reflection::EnumInfo& info, int value) {
    const auto whole = std::ranges::find(info.enumerators, value, &reflection::Enumerator::value);
    if (whole != info.enumerators.end()) return string_text(whole->name);

    // Enumerators that stand for several flags come last, and say the most.
    Parts flags;
    for (std::size_t i = info.enumerators.size(); i-- > 0;) {
        const auto [name, bits] = info.enumerators[i];
        if (bits == 0 || (value & bits) != bits) continue;
        flags.insert(flags.begin(), string_text(name));
        value &= ~bits;
    }
    return array_text(flags);
}

template <class Row>
void add_attribute(Parts& members, std::string_view key, const std::vector<Row>& values) {
    Parts rows;
    for (const Row& value : values) {
        Parts numbers;
        for (const float number : std::bit_cast<std::array<float, sizeof(Row) / sizeof(float)>>(value))
            numbers.push_back(number_text(number));
        rows.push_back(row_text(numbers));
    }
    if (!rows.empty()) members.push_back(member_text(key, array_text(rows)));
}

std::string mesh_text(const Mesh& mesh) {
    Parts vertices;
    for (const Vector3 vertex : mesh.vertices()) vertices.push_back(vector_text(vertex));
    Parts triangles;
    for (const auto [a, b, c] : mesh.triangles()) {
        triangles.push_back(row_text({std::to_string(a), std::to_string(b), std::to_string(c)}));
    }
    Parts members{member_text("vertices", array_text(vertices)),
                  member_text("triangles", array_text(triangles))};
    add_attribute(members, "normals", mesh.attributes().normals);
    add_attribute(members, "tangents", mesh.attributes().tangents);
    add_attribute(members, "uvs", mesh.attributes().uvs);
    add_attribute(members, "colors", mesh.attributes().colors);
    return object_text(members);
}

std::string height_field_text(const HeightField& field) {
    const auto columns = static_cast<std::size_t>(field.columns());
    Parts rows;
    for (std::size_t start = 0; start < field.heights().size(); start += columns) {
        Parts row;
        for (const float height : field.heights().subspan(start, columns)) row.push_back(number_text(height));
        rows.push_back(row_text(row));
    }
    Parts holes;
    for (std::size_t cell = 0; cell < field.holes().size(); ++cell) {
        if (field.holes()[cell] == 0) continue;
        holes.push_back(
            row_text({std::to_string(cell / (columns - 1)), std::to_string(cell % (columns - 1))}));
    }
    Parts members{member_text("heights", array_text(rows))};
    if (!holes.empty()) members.push_back(member_text("holes", array_text(holes)));
    return object_text(members);
}

}  // namespace

std::string vector_text(Vector3 vector) {
    return row_text({number_text(vector.x), number_text(vector.y), number_text(vector.z)});
}

std::string quaternion_text(Quaternion rotation) {
    const auto [x, y, z, w] = rotation;
    return row_text({number_text(x), number_text(y), number_text(z), number_text(w)});
}

std::string UniqueNames::add(const std::string& wish) {
    int& count = wishes_[wish];
    std::string name;
    do {
        name = ++count == 1 ? wish : wish + " " + std::to_string(count);
    } while (!taken_.insert(name).second);
    return name;
}

Vector3 within_range(Vector3 value, reflection::Range range) {
    for (int axis = 0; axis < 3; ++axis) value[axis] = std::clamp(value[axis], range.min, range.max);
    return value;
}

void ValueWriter::add(Parts& members, const reflection::PropertyInfo& property,
                      const reflection::Value& value, const std::optional<reflection::Value>& usual) {
    const auto text_of_value = [&](const reflection::Value& any) {
        if (property.enumeration != nullptr) return enum_text(*property.enumeration, std::get<int>(any));
        if (const auto* vector = std::get_if<Vector3>(&any))
            return text(within_range(*vector, property.range));
        if (const auto* number = std::get_if<float>(&any))
            return text(std::clamp(*number, property.range.min, property.range.max));
        return std::visit([&](const auto& alternative) { return text(alternative); }, any);
    };
    // Comparing the texts tells 0 from -0.
    const std::string written = text_of_value(value);
    if (!usual || written != text_of_value(*usual)) members.push_back(member_text(property.name, written));
}

std::string ValueWriter::layer_text(int layer) const {
    const std::string name = world_.layer_name(layer);
    return world_.name_to_layer(name) == layer ? string_text(name) : std::to_string(layer);
}

std::string ValueWriter::reference_text(const Component& target) {
    const auto [entry, is_new] = ids_.try_emplace(target.id());
    if (is_new) {
        std::string wish = target.game_object().name();
        if (target.type() != ComponentType::Transform)
            wish.append(".").append(reflection::type_name(target.type()));
        entry->second = string_text(unique_ids_.add(wish));
    }
    return entry->second;
}

void ValueWriter::add_id(Parts& members, const Handle& owner) const {
    if (const auto id = ids_.find(owner.id()); id != ids_.end())
        members.push_back(member_text("id", id->second));
}

void ValueWriter::add_assets(Parts& members) const {
    const auto add_section = [&](const char* key, const Parts& definitions) {
        if (!definitions.empty()) members.push_back(member_text(key, object_text(definitions)));
    };
    add_section("materials", materials_.definitions);
    add_section("meshes", meshes_.definitions);
    add_section("height_fields", height_fields_.definitions);
}

template <class Asset>
template <class Define>
std::string ValueWriter::Section<Asset>::name_of(const Asset& asset, const std::string& wish, Define define) {
    const auto [entry, is_new] = names.try_emplace(asset);
    if (is_new) {
        entry->second = unique.add(wish);
        definitions.push_back(member_text(entry->second, define(entry->second)));
    }
    return string_text(entry->second);
}

std::string ValueWriter::text(const std::optional<PhysicsMaterial>& material) {
    if (!material) return "null";
    const std::string wish = material->name().empty() ? "Material" : material->name();
    return materials_.name_of(*material, wish, [&](const std::string& key) {
        Parts members;
        for (const auto& property : reflection::material_properties()) {
            const bool is_name = property.name == std::string_view("name");
            add(members, property, property.get(*material),
                is_name ? reflection::Value(key) : property.default_value());
        }
        return object_text(members);
    });
}

std::string ValueWriter::text(const reflection::StructValue& value) {
    Parts members;
    for (std::size_t i = 0; i < value.type->fields.size(); ++i) {
        const reflection::PropertyInfo& field = value.type->fields[i];
        add(members, field, get_field(value, i), field.default_value());
    }
    return object_text(members);
}

std::string ValueWriter::text(const reflection::ComponentReference& target) {
    if (!target) return "null";
    // An object has one Rigidbody at most, so its own id will do.
    return reference_text(target->type() == ComponentType::Rigidbody ? target->transform() : *target);
}

std::string ValueWriter::text(LayerMask mask) {
    const bool has_most = std::popcount(mask.bits()) > LayerMask::layer_count / 2;
    Parts layers;
    for (int layer = 0; layer < LayerMask::layer_count; ++layer) {
        if (mask.contains(layer) != has_most) layers.push_back(layer_text(layer));
    }
    return has_most ? object_text({member_text("all_except", array_text(layers))}) : array_text(layers);
}

std::string ValueWriter::text(const Mesh& mesh) {
    if (mesh.empty()) return "null";
    return meshes_.name_of(mesh, "Mesh", [&](const std::string&) { return mesh_text(mesh); });
}

std::string ValueWriter::text(const HeightField& field) {
    if (field.empty()) return "null";
    return height_fields_.name_of(field, "Heights",
                                  [&](const std::string&) { return height_field_text(field); });
}

}  // namespace sabot::json
