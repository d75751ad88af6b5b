#pragma once

#include <span>
#include <string>
#include <vector>

#include "binder/binder.h"

// Attributes, keywords, docstrings and reprs from the property tables. A new row needs no code here.

namespace sabot::python {

/// A table without its accessors, which differ by class.
using Rows = std::vector<const reflection::PropertyInfo*>;

template <class T>
Rows rows_of(std::span<const reflection::Property<T>> table) {
    Rows rows;
    for (const reflection::PropertyInfo& row : table) rows.push_back(&row);
    return rows;
}

py::object value_to_python(const reflection::PropertyInfo& row, const reflection::Value& value,
                           const Owner& owner = nullptr);
reflection::Value value_from_python(const reflection::PropertyInfo& row, py::handle value,
                                    const std::string& label);

/// Makes the class of each struct that a component's table uses.
void bind_structs(py::module_& module);
py::object struct_to_python(const reflection::StructValue& value);
reflection::StructValue struct_from_python(const reflection::StructInfo& info, py::handle value,
                                           const std::string& label);

void define_row(py::handle type, const reflection::PropertyInfo& row, Getter getter, Setter setter);

/// "*, mass: float = 1.0, ...", for Signature::keywords.
std::string declare_keywords(const Rows& rows);
std::vector<reflection::NamedValue> read_keywords(const Call& call, const std::string& owner,
                                                  const Rows& rows);

/// " mass=2.0" for each property that Unity saves and that differs from its default.
std::string describe_changes(py::handle self, const Rows& rows);

template <class T>
void define_table(py::handle type, std::span<const reflection::Property<T>> table) {
    for (const reflection::Property<T>& row : table) {
        const std::string label = type.attr("__name__").cast<std::string>() + "." + row.name;
        define_row(
            type, row,
            [&row](py::handle self) {
                return value_to_python(row, row.get(unwrap<T>(self)), owner_of<T>(self));
            },
            [&row, label](py::handle self, py::handle value) {
                const reflection::Value converted = value_from_python(row, value, label);
                auto&& object = unwrap<T>(self);
                row.set(object, converted);
            });
    }
}

}  // namespace sabot::python
