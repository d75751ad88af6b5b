// A Python class for each struct that a property has as its type. sabot._structs holds what they share.

#include "module.h"

namespace sabot::python {
namespace {

using reflection::StructInfo;
using reflection::StructValue;

py::object struct_class(const StructInfo& info) { return py::module_::import("sabot._core").attr(info.name); }

void fill_struct(py::handle self, const StructValue& value) {
    const auto fields = value.type->fields;
    const py::tuple values(fields.size());
    for (std::size_t i = 0; i < fields.size(); ++i)
        values[i] = value_to_python(fields[i], get_field(value, i));
    if (PyObject_GenericSetAttr(self.ptr(), py::str("_values").ptr(), values.ptr()) != 0)
        throw py::error_already_set();
}

void bind_struct(py::module_& module, const StructInfo& info) {
    using namespace py::literals;

    Signature signature{{}, "None"};
    py::list names;
    for (const reflection::PropertyInfo& field : info.fields) {
        signature.parameters.emplace_back(field.name, value_to_python(field, *field.default_value()),
                                          field.enumeration ? field.enumeration->name
                                          : field.type == reflection::ValueType::Bool ? "bool"
                                                                                      : "float");
        names.append(field.name);
    }
    const py::object base = py::module_::import("sabot._structs").attr("Struct");
    const py::object type =
        py::type::handle_of(base)(info.name, py::make_tuple(base),
                                  py::dict("__slots__"_a = py::tuple(), "__module__"_a = "sabot",
                                           "__doc__"_a = info.description, "_fields"_a = py::tuple(names)));
    module.attr(info.name) = type;

    const std::string doc =
        document(info.name, true, signature, "Fields that are left out take their defaults.");
    type.attr("__init__") = py::cpp_function(
        [&info, signature](py::handle self, const py::args& args, const py::kwargs& kwargs) {
            const Call call(info.name, signature, args, kwargs);
            StructValue value{&info};
            for (std::size_t i = 0; i < info.fields.size(); ++i)
                set_field(value, i,
                          value_from_python(info.fields[i], call.arguments[i], call.parameters[i].label));
            fill_struct(self, value);
        },
        py::name("initialise"), py::is_method(type), doc.c_str());
    for (std::size_t i = 0; i < info.fields.size(); ++i) {
        define_property(type, info.fields[i].name, info.fields[i].description,
                        signature.parameters[i].annotation,
                        [i](py::handle self) -> py::object { return py::tuple(self.attr("_values"))[i]; });
    }
}

}  // namespace

py::object struct_to_python(const StructValue& value) {
    const py::object type = struct_class(*value.type);
    py::object self = type.attr("__new__")(type);
    fill_struct(self, value);
    return self;
}

StructValue struct_from_python(const StructInfo& info, py::handle value, const std::string& label) {
    if (!py::isinstance(value, struct_class(info)))
        throw_wrong_type(label, std::string("a sabot.") + info.name, value);
    StructValue result{&info};
    for (std::size_t i = 0; i < info.fields.size(); ++i)
        set_field(result, i, value_from_python(info.fields[i], value.attr(info.fields[i].name), label));
    return result;
}

void bind_structs(py::module_& module) {
    for (int type = 0; type < reflection::component_type_count(); ++type) {
        for (const auto& row : reflection::component_properties(static_cast<ComponentType>(type))) {
            if (row.structure && !py::hasattr(module, row.structure->name))
                bind_struct(module, *row.structure);
        }
    }
}

}  // namespace sabot::python
