#include "unity/property_reader.h"

#include <algorithm>
#include <limits>

#include "files/text_file.h"
#include "sabot/error.h"

namespace sabot::unity {
namespace {

using reflection::PropertyInfo;
using reflection::Value;
using reflection::ValueType;

std::vector<std::string_view> split_names(std::string_view names) {
    std::vector<std::string_view> parts;
    while (!names.empty()) {
        parts.push_back(names.substr(0, names.find('|')));
        names.remove_prefix(std::min(parts.back().size() + 1, names.size()));
    }
    return parts;
}

/// The package's script for a class that Unity lacks saves `wind_speed` as m_WindSpeed.
std::string script_field(std::string_view property) {
    std::string field = "m_";
    for (std::size_t i = 0; i < property.size(); ++i) {
        const bool starts_word = i == 0 || property[i - 1] == '_';
        if (property[i] != '_') field += static_cast<char>(property[i] - (starts_word ? 'a' - 'A' : 0));
    }
    return field;
}

/// Unity 6 stores the fixed step as a count of ticks at a rate.
std::optional<float> read_ticks(Node time) {
    const auto count = time["m_Count"].integer();
    const auto ticks = time["m_Rate"]["m_Numerator"].integer();
    const auto seconds = time["m_Rate"]["m_Denominator"].integer();
    if (!count || !ticks || !seconds || *ticks == 0) return std::nullopt;
    return static_cast<float>(static_cast<double>(*count) * static_cast<double>(*seconds) /
                              static_cast<double>(*ticks));
}

/// Reads the numbers of one property. A number out of range moves to the nearest valid one.
class NumberReader {
public:
    NumberReader(const PropertyInfo& property, const Warn& warn) : property_(property), warn_(warn) {}

    std::optional<float> real(Node node) {
        const std::optional<float> value = node.has_children() ? read_ticks(node) : node.number();
        if (!value || std::isnan(*value)) return reject(node, "a number");
        // Infinity, which Unity allows for damping, does what the largest float does.
        const float largest = std::max(std::numeric_limits<float>::max(), property_.range.max);
        const float finite = std::clamp(*value, -largest, largest);
        const float valid = std::clamp(finite, property_.range.min, property_.range.max);
        if (valid != finite)
            complain(node, to_text(*value) + ", which is out of range; using " + to_text(valid));
        return valid;
    }

    std::optional<int> whole(Node node) {
        const std::optional<std::int64_t> value = node.integer();
        if (!value) return reject(node, "a whole number");
        // A mask is written unsigned, and an enum has no nearest value.
        if (property_.enumeration != nullptr) return static_cast<int>(*value);
        const double low = std::max<double>(property_.range.min, std::numeric_limits<int>::min());
        const double high = std::min<double>(property_.range.max, std::numeric_limits<int>::max());
        const auto valid = static_cast<int>(std::clamp(static_cast<double>(*value), low, high));
        if (valid != *value) {
            complain(node,
                     std::to_string(*value) + ", which is out of range; using " + std::to_string(valid));
        }
        return valid;
    }

    std::optional<LayerMask> mask(Node node) {
        const std::optional<std::int64_t> value = node.integer();
        if (!value) return reject(node, "a whole number");
        return LayerMask::from_bits(static_cast<std::uint32_t>(*value));
    }

    std::optional<bool> flag(Node node) {
        if (node.text() == "true" || node.text() == "false") return node.text() == "true";
        const std::optional<std::int64_t> value = node.integer();
        if (!value) return reject(node, "0 or 1");
        return *value != 0;
    }

    std::nullopt_t reject(Node node, const std::string& expected) {
        complain(node, '"' + std::string(node.text()) + "\", not " + expected + "; using the default");
        return std::nullopt;
    }

private:
    /// A vector gets one warning, however many of its components are wrong.
    void complain(Node node, const std::string& what) {
        if (!has_complained_) warn_(node, std::string(property_.name) + " is " + what);
        has_complained_ = true;
    }

    const PropertyInfo& property_;
    const Warn& warn_;
    bool has_complained_ = false;
};

/// Reads a vector or quaternion member by member, because each may be overridden by itself.
template <class Type>
std::optional<Value> read_members(const Fields& fields, std::span<const std::string_view> names,
                                  const PropertyInfo& property, NumberReader& numbers, Node& where) {
    const std::optional<Value> initial = property.default_value();
    Type value = initial ? std::get<Type>(*initial) : Type{};
    const auto read = [&](std::string_view member, float& target) {
        if (const Node node = fields.find(names, member)) {
            target = numbers.real(node).value_or(target);
            where = node;
        } else if (const Node whole = fields.find(names)) {
            numbers.reject(whole, "a value with a member " + std::string(member));
        }
    };
    read("x", value.x);
    read("y", value.y);
    read("z", value.z);
    if constexpr (std::is_same_v<Type, Quaternion>) read("w", value.w);
    return where ? std::optional<Value>(value) : std::nullopt;
}

/// The same for a struct.
std::optional<Value> read_struct(const Fields& fields, std::span<const std::string_view> names,
                                 const PropertyInfo& property, const Warn& warn) {
    const std::optional<Value> initial = property.default_value();
    auto value = initial ? std::get<reflection::StructValue>(*initial) : default_struct(*property.structure);
    const Warn warn_of_field = [&](Node where, const std::string& reason) {
        warn(where, property.name + ("." + reason));
    };
    bool found = false;
    for (std::size_t i = 0; i < value.type->fields.size(); ++i) {
        const PropertyInfo& field = value.type->fields[i];
        Node node;
        for (const std::string_view member : split_names(field.unity_names)) {
            if (!node) node = fields.find(names, member);
        }
        if (!node) continue;
        found = true;
        NumberReader numbers(field, warn_of_field);
        const auto given = field.type == ValueType::Bool  ? std::optional<Value>(numbers.flag(node))
                           : field.type == ValueType::Int ? std::optional<Value>(numbers.whole(node))
                                                          : std::optional<Value>(numbers.real(node));
        try {
            if (given) set_field(value, i, *given);
        } catch (const InvalidValueError&) {
            numbers.reject(node, "one of its choices");
        }
    }
    return found ? std::optional<Value>(value) : std::nullopt;
}

}  // namespace

std::optional<Value> PropertyReader::read(const Fields& fields, const PropertyInfo& property,
                                          const Warn& warn) {
    const std::vector<std::string_view> names = split_names(property.unity_names);
    if (names.empty()) return std::nullopt;
    Node node = fields.find(names);
    NumberReader numbers(property, warn);
    std::optional<Value> value;
    if (property.type == ValueType::Vector3) {
        value = read_members<Vector3>(fields, names, property, numbers, node);
    } else if (property.type == ValueType::Quaternion) {
        value = read_members<Quaternion>(fields, names, property, numbers, node);
    } else if (property.type == ValueType::Struct) {
        value = read_struct(fields, names, property, warn);
    } else if (property.type == ValueType::LayerMask) {
        if (const Node bits = fields.find(names, "m_Bits")) value = numbers.mask(bits);
    } else if (node) {
        switch (property.type) {
            case ValueType::Bool:
                value = numbers.flag(node);
                break;
            case ValueType::Int:
                value = numbers.whole(node);
                break;
            case ValueType::Float:
                value = numbers.real(node);
                break;
            case ValueType::String:
                value = std::string(node.text());
                break;
            case ValueType::Material:
                value = read_material(node, warn);
                break;
            case ValueType::Mesh:
            case ValueType::HeightField:
            case ValueType::LayerMask:
            case ValueType::OptionalVector3:
            case ValueType::Struct:
            case ValueType::Reference:
            case ValueType::Vector3:
            case ValueType::Quaternion:
                break;
        }
    }
    try {
        if (value) property.validate(*value);
    } catch (const InvalidValueError& error) {
        warn(node, std::string(error.what()) + "; using the default");
        return std::nullopt;
    }
    return value;
}

Values PropertyReader::read_component(const Fields& fields, ComponentType type, const Warn& warn) {
    const auto properties = reflection::component_properties(type);
    const auto is_named = [](const PropertyInfo& property) { return *property.unity_names != '\0'; };
    if (std::ranges::any_of(properties, is_named)) return read_all(fields, properties, warn);

    Values values;
    for (PropertyInfo property : properties) {
        const std::string name = script_field(property.name);
        property.unity_names = name.c_str();
        if (auto value = read(fields, property, warn)) values.push_back({property.name, std::move(*value)});
    }
    return values;
}

std::optional<Value> PropertyReader::read_material(Node reference, const Warn& warn) {
    const auto [id, guid] = read_reference(reference);
    if (id == 0) return std::nullopt;
    const std::pair key(guid.empty() ? scene::to_utf8(reference.file()) : std::string(guid), id);
    auto entry = materials_.find(key);
    if (entry == materials_.end()) {
        const std::filesystem::path own_file = reference.file();
        const std::filesystem::path* path = guid.empty() ? &own_file : project_.find(guid);
        const Object* object = path != nullptr ? project_.open(*path).find(id) : nullptr;
        if (object == nullptr || !object->is(Role::Material)) {
            const std::string which = guid.empty() ? std::to_string(id) : "with GUID " + std::string(guid);
            warn(reference, "the physics material " + which + " is not in the project; using the default");
            return std::nullopt;
        }
        // Files hold the combine modes by the numbers of the C# enum, which are Sabot's too. The tooltips of
        // Unity's inspector give other numbers, but nothing is stored by those.
        const auto values = read_all({object->fields}, reflection::material_properties(), warn);
        entry = materials_.emplace(key, reflection::make_material(values)).first;
    }
    return Value(std::optional(entry->second));
}

}  // namespace sabot::unity
