#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "binder/errors.h"
#include "reflection/enums.h"

// Values that belong to no world, to and from Python. pybind11's own conversions cannot say which argument
// was wrong, so each of these takes a label such as "Rigidbody.mass".

namespace sabot::python {

template <class T>
struct As {};

bool from_python(As<bool>, py::handle value, const std::string& label);
int from_python(As<int>, py::handle value, const std::string& label);
double from_python(As<double>, py::handle value, const std::string& label);
float from_python(As<float>, py::handle value, const std::string& label);
std::string from_python(As<std::string>, py::handle value, const std::string& label);
std::filesystem::path from_python(As<std::filesystem::path>, py::handle value, const std::string& label);
Vector3 from_python(As<Vector3>, py::handle value, const std::string& label);
Quaternion from_python(As<Quaternion>, py::handle value, const std::string& label);
Mesh from_python(As<Mesh>, py::handle value, const std::string& label);
HeightField from_python(As<HeightField>, py::handle value, const std::string& label);
/// Any int that fits 32 bits, signed as in Unity or not.
LayerMask from_python(As<LayerMask>, py::handle value, const std::string& label);
std::vector<std::string> from_python(As<std::vector<std::string>>, py::handle value,
                                     const std::string& label);
PhysicsMaterial from_python(As<PhysicsMaterial>, py::handle value, const std::string& label);
int enum_from_python(const reflection::EnumInfo& info, py::handle value, const std::string& label);

/// The double that prints as the float does, so that 0.1 comes back as 0.1. Nothing is lost.
py::object to_python(float value);
/// Scene files and their names need not be valid UTF-8.
py::object to_python(const std::string& text);
py::object to_python(const std::filesystem::path& path);
py::object to_python(Vector3 vector);
py::object to_python(Quaternion rotation);
py::object to_python(LayerMask mask);
py::object to_python(const Bounds& bounds);
py::object to_python(const ObjectCounts& counts);
py::object to_python(const StepProfile& profile);
py::object enum_to_python(const reflection::EnumInfo& info, int value);

/// Made on first use, which for every enum is while the module is imported.
py::object enum_class(const reflection::EnumInfo& info);
void import_value_classes();

template <class Enum>
    requires std::is_enum_v<Enum>
Enum from_python(As<Enum>, py::handle value, const std::string& label) {
    constexpr const reflection::EnumInfo& info = *reflection::enum_of<Enum>;
    static const py::handle type = enum_class(info).release();
    if (!info.flags && py::type::handle_of(value).is(type)) return static_cast<Enum>(value.cast<int>());
    return static_cast<Enum>(enum_from_python(info, value, label));
}

template <class Enum>
    requires std::is_enum_v<Enum>
py::object to_python(Enum value) {
    return enum_to_python(*reflection::enum_of<Enum>, static_cast<int>(value));
}

/// The C++ object inside `value`, or null if it holds no `T`.
template <class T>
T* held_by(py::handle value) {
    static const py::handle type = py::type::handle_of<T>();
    if (!PyObject_TypeCheck(value.ptr(), reinterpret_cast<PyTypeObject*>(type.ptr()))) return nullptr;
    // pybind11 would hand out raw memory for an instance that was made by __new__ alone.
    auto* instance = reinterpret_cast<py::detail::instance*>(value.ptr());
    if (!instance->simple_layout || !instance->simple_holder_constructed) return nullptr;
    return &value.cast<T&>();
}

}  // namespace sabot::python
