#include "binder/properties.h"

#include <algorithm>
#include <variant>

namespace sabot::python {
namespace {

using reflection::PropertyInfo;
using reflection::Value;

/// The alternatives of Value from Struct on need their row to say which class they are.
constexpr auto plain_type_count = static_cast<std::size_t>(reflection::ValueType::Struct);

/// Calls `visit` with the As<T> of the row's type, which is plain.
template <std::size_t Index = 0, class Visit>
auto with_type(const PropertyInfo& row, const Visit& visit) {
    if constexpr (Index + 1 < plain_type_count) {
        if (static_cast<std::size_t>(row.type) != Index) return with_type<Index + 1>(row, visit);
        return visit(As<std::variant_alternative_t<Index, Value>>{});
    } else {
        return visit(As<std::variant_alternative_t<Index, Value>>{});
    }
}

/// Nothing for a plain type.
std::optional<std::string> class_annotation(const PropertyInfo& row) {
    if (row.enumeration) return enum_annotation(*row.enumeration);
    if (row.structure) return row.structure->name;
    if (row.target) return row.target->name + std::string(" | None");
    return std::nullopt;
}

reflection::ComponentReference reference_from_python(const reflection::ReferenceInfo& target,
                                                     py::handle value, const std::string& label) {
    if (value.is_none()) return std::nullopt;
    const auto* held = held_by<Held<Component>>(value);
    if (held && target.includes(held->handle.type())) return unwrap<Component>(value);
    throw_wrong_type(label, std::string("a ") + target.name + " or None", value);
}

std::string row_result_annotation(const PropertyInfo& row) {
    if (const auto name = class_annotation(row)) return *name;
    return with_type(row, []<class T>(As<T>) { return result_annotation<T>(); });
}

std::string row_argument_annotation(const PropertyInfo& row) {
    if (const auto name = class_annotation(row)) return *name;
    return with_type(row, []<class T>(As<T>) { return argument_annotation<T>(); });
}

/// Empty if the default is automatic or has no short spelling.
std::string default_text(const PropertyInfo& row) {
    const std::optional<Value> initial = row.default_value();
    if (!initial || row.type == reflection::ValueType::Mesh || row.type == reflection::ValueType::HeightField)
        return "";
    if (row.structure) return "";
    if (const auto* mask = std::get_if<LayerMask>(&*initial)) return std::to_string(mask->bits());
    const py::object value = value_to_python(row, *initial);
    if (row.enumeration) return row.enumeration->name + ("." + value.attr("name").cast<std::string>());
    return py::repr(py::isinstance<py::tuple>(value) ? py::object(py::tuple(py::list(value))) : value);
}

}  // namespace

py::object value_to_python(const PropertyInfo& row, const Value& value, const Owner& owner) {
    if (row.enumeration) return enum_to_python(*row.enumeration, std::get<int>(value));
    if (row.structure) return struct_to_python(std::get<reflection::StructValue>(value));
    if (row.target) return convert_result(std::get<reflection::ComponentReference>(value), owner);
    return with_type(row, [&]<class T>(As<T>) { return convert_result(std::get<T>(value), owner); });
}

Value value_from_python(const PropertyInfo& row, py::handle value, const std::string& label) {
    if (row.enumeration) return enum_from_python(*row.enumeration, value, label);
    if (row.structure) return struct_from_python(*row.structure, value, label);
    if (row.target) return reference_from_python(*row.target, value, label);
    return with_type(row,
                     [&]<class T>(As<T>) { return Value(std::in_place_type<T>, convert<T>(value, label)); });
}

void define_row(py::handle type, const PropertyInfo& row, Getter getter, Setter setter) {
    const std::string initial = default_text(row);
    const std::string doc = row.description + (initial.empty() ? "" : " Default: " + initial + ".");
    define_property(type, row.name, doc, row_result_annotation(row), std::move(getter),
                    row_argument_annotation(row), std::move(setter));
}

std::string declare_keywords(const Rows& rows) {
    std::string text = "*";
    for (const PropertyInfo* row : rows) {
        const std::string initial = default_text(*row);
        text += std::string(", ") + row->name + ": " + row_argument_annotation(*row) + " = " +
                (initial.empty() ? "..." : initial);
    }
    return text;
}

std::vector<reflection::NamedValue> read_keywords(const Call& call, const std::string& owner,
                                                  const Rows& rows) {
    std::vector<reflection::NamedValue> values;
    for (const auto& [keyword, value] : call.keywords) {
        const auto match = std::find_if(rows.begin(), rows.end(), [name = keyword](const PropertyInfo* row) {
            return PyUnicode_CompareWithASCIIString(name.ptr(), row->name) == 0;
        });
        if (match == rows.end()) {
            std::vector<const char*> names;
            for (const PropertyInfo* row : rows) names.push_back(row->name);
            throw InvalidTypeError(owner + " has no property " + std::string(py::repr(keyword)) +
                                   suggestion(keyword, names));
        }
        const PropertyInfo& row = **match;
        values.push_back({row.name, value_from_python(row, value, owner + "." + row.name)});
    }
    return values;
}

std::string describe_changes(py::handle self, const Rows& rows) {
    std::string text;
    for (const PropertyInfo* row : rows) {
        const std::optional<Value> initial = row->default_value();
        if (!initial || *row->unity_names == '\0') continue;
        const py::object value = self.attr(row->name);
        if (value.equal(value_to_python(*row, *initial))) continue;
        text += std::string(" ") + row->name + "=" + std::string(py::repr(value));
    }
    return text;
}

}  // namespace sabot::python
