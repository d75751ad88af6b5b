#include "binder/values.h"

#include <pybind11/stl/filesystem.h>

#include <array>
#include <charconv>
#include <cmath>
#include <initializer_list>
#include <limits>

namespace sabot::python {
namespace {

using namespace py::literals;

// Looked up once and never released, like the module itself.
py::handle vector_class;
py::handle quaternion_class;
py::handle numpy_bool_class;

py::object steal(PyObject* result) {
    if (!result) throw py::error_already_set();
    return py::reinterpret_steal<py::object>(result);
}

py::object from_package(const char* name) { return py::module_::import("sabot").attr(name); }

/// Restates the error of a failed conversion as ours. Others, such as KeyboardInterrupt, pass through.
[[noreturn]] void throw_unconverted(const std::string& label, const char* expected, py::handle value) {
    py::error_already_set error;
    if (error.matches(PyExc_OverflowError)) throw InvalidValueError(label + " is out of range");
    if (error.matches(PyExc_TypeError) || error.matches(PyExc_ValueError)) {
        throw_wrong_type(label, expected, value);
    }
    throw std::move(error);
}

template <std::size_t Count>
std::array<float, Count> coordinates(py::handle value, const std::string& label, const char* expected) {
    const bool is_text = PyUnicode_Check(value.ptr()) || PyBytes_Check(value.ptr());
    if (is_text || !PySequence_Check(value.ptr())) throw_wrong_type(label, expected, value);
    const Py_ssize_t size = PySequence_Size(value.ptr());
    if (size < 0) throw_unconverted(label, expected, value);
    if (size != Count) {
        throw InvalidValueError(label + " must be " + expected + ", but has " + std::to_string(size));
    }
    std::array<float, Count> numbers{};
    for (std::size_t i = 0; i < Count; ++i) {
        const py::object item = steal(PySequence_GetItem(value.ptr(), static_cast<Py_ssize_t>(i)));
        try {
            numbers[i] = from_python(As<float>{}, item, label);
        } catch (const InvalidTypeError&) {
            throw_wrong_type(label + "[" + std::to_string(i) + "]", "a number", item);
        }
    }
    return numbers;
}

py::object make_coordinates(py::handle type, std::initializer_list<float> numbers) {
    const py::tuple items(numbers.size());
    std::size_t next = 0;
    for (const float number : numbers) items[next++] = to_python(number);
    // Goes round the class's __new__, which is Python code that checks what is known here.
    auto* subclass = reinterpret_cast<PyTypeObject*>(type.ptr());
    return steal(PyTuple_Type.tp_new(subclass, py::make_tuple(items).ptr(), nullptr));
}

/// "FreezePositionX" becomes "FREEZE_POSITION_X", and "XYAndZ" "XY_AND_Z".
std::string constant_name(std::string_view name) {
    const auto is_lower = [&](std::size_t i) { return i < name.size() && name[i] >= 'a' && name[i] <= 'z'; };
    std::string constant;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (i > 0 && !is_lower(i) && (is_lower(i - 1) || is_lower(i + 1))) constant += '_';
        constant += static_cast<char>(is_lower(i) ? name[i] - 'a' + 'A' : name[i]);
    }
    return constant;
}

}  // namespace

bool from_python(As<bool>, py::handle value, const std::string& label) {
    if (py::isinstance(value, numpy_bool_class)) return PyObject_IsTrue(value.ptr()) == 1;
    if (PyLong_Check(value.ptr())) {
        if (value.equal(py::int_(0))) return false;
        if (value.equal(py::int_(1))) return true;
    }
    throw_wrong_type(label, "True or False", value);
}

int from_python(As<int>, py::handle value, const std::string& label) {
    const long long number = PyLong_AsLongLong(value.ptr());
    if (number == -1 && PyErr_Occurred()) throw_unconverted(label, "a whole number", value);
    if (number < std::numeric_limits<int>::min() || number > std::numeric_limits<int>::max()) {
        throw InvalidValueError(label + " is out of range: " + std::to_string(number));
    }
    return static_cast<int>(number);
}

double from_python(As<double>, py::handle value, const std::string& label) {
    const double number = PyFloat_AsDouble(value.ptr());
    if (number == -1 && PyErr_Occurred()) throw_unconverted(label, "a number", value);
    return number;
}

float from_python(As<float>, py::handle value, const std::string& label) {
    static_assert(std::numeric_limits<float>::is_iec559, "an overflow must give infinity");
    const double number = from_python(As<double>{}, value, label);
    const auto rounded = static_cast<float>(number);
    if (std::isinf(rounded) && !std::isinf(number)) {
        throw InvalidValueError(label + " is out of range: " + std::string(py::str(py::float_(number))));
    }
    return rounded;
}

std::string from_python(As<std::string>, py::handle value, const std::string& label) {
    Py_ssize_t size = 0;
    const char* text = PyUnicode_AsUTF8AndSize(value.ptr(), &size);
    if (!text) throw_unconverted(label, "a string of valid Unicode", value);
    return {text, static_cast<std::size_t>(size)};
}

std::filesystem::path from_python(As<std::filesystem::path>, py::handle value, const std::string& label) {
    try {
        return value.cast<std::filesystem::path>();
    } catch (const py::cast_error&) {
        throw_wrong_type(label, "a path", value);
    }
}

Vector3 from_python(As<Vector3>, py::handle value, const std::string& label) {
    const auto [x, y, z] = coordinates<3>(value, label, "3 numbers (x, y, z)");
    return {x, y, z};
}

Quaternion from_python(As<Quaternion>, py::handle value, const std::string& label) {
    const auto [x, y, z, w] =
        coordinates<4>(value, label, "4 numbers (x, y, z, w), as from sabot.Quaternion.euler");
    return {x, y, z, w};
}

Mesh from_python(As<Mesh>, py::handle value, const std::string& label) {
    if (const Mesh* mesh = held_by<Mesh>(value)) return *mesh;
    throw_wrong_type(label, "a sabot.Mesh", value);
}

HeightField from_python(As<HeightField>, py::handle value, const std::string& label) {
    if (const HeightField* field = held_by<HeightField>(value)) return *field;
    throw_wrong_type(label, "a sabot.HeightField", value);
}

LayerMask from_python(As<LayerMask>, py::handle value, const std::string& label) {
    const long long bits = PyLong_AsLongLong(value.ptr());
    if (bits == -1 && PyErr_Occurred()) throw_unconverted(label, "a sabot.LayerMask or an int", value);
    if (bits < INT32_MIN || bits > UINT32_MAX)
        throw InvalidValueError(label + " must fit 32 bits, but is " + std::to_string(bits));
    return LayerMask::from_bits(static_cast<std::uint32_t>(bits));
}

std::vector<std::string> from_python(As<std::vector<std::string>>, py::handle value,
                                     const std::string& label) {
    if (!PyList_Check(value.ptr()) && !PyTuple_Check(value.ptr()))
        throw_wrong_type(label, "a list of strings", value);
    std::vector<std::string> strings;
    for (const py::handle item : value) strings.push_back(from_python(As<std::string>{}, item, label));
    return strings;
}

PhysicsMaterial from_python(As<PhysicsMaterial>, py::handle value, const std::string& label) {
    if (const PhysicsMaterial* material = held_by<PhysicsMaterial>(value)) return *material;
    throw_wrong_type(label, "a sabot.PhysicsMaterial", value);
}

int enum_from_python(const reflection::EnumInfo& info, py::handle value, const std::string& label) {
    // Unity's numbers are welcome, but a member of another enum is a mistake.
    if (!PyLong_CheckExact(value.ptr()) && !py::isinstance(value, enum_class(info))) {
        throw_wrong_type(label, std::string("a sabot.") + info.name, value);
    }
    const int number = from_python(As<int>{}, value, label);
    int known_bits = 0;
    for (const reflection::Enumerator& enumerator : info.enumerators) {
        if (enumerator.value == number) return number;
        known_bits |= enumerator.value;
    }
    if (info.flags && (number & ~known_bits) == 0) return number;
    throw InvalidValueError(label + " must be a sabot." + info.name + ", not " + std::to_string(number));
}

py::object to_python(float value) {
    std::array<char, 32> digits{};
    std::to_chars(digits.data(), digits.data() + digits.size() - 1, value);
    const double shortest = PyOS_string_to_double(digits.data(), nullptr, nullptr);
    // Rounding twice can land on a neighbour.
    return py::float_(static_cast<float>(shortest) == value ? shortest : static_cast<double>(value));
}

py::object to_python(const std::string& text) {
    return steal(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

py::object to_python(const std::filesystem::path& path) { return py::cast(path); }

py::object to_python(Vector3 vector) {
    return make_coordinates(vector_class, {vector.x, vector.y, vector.z});
}

py::object to_python(Quaternion rotation) {
    return make_coordinates(quaternion_class, {rotation.x, rotation.y, rotation.z, rotation.w});
}

py::object to_python(LayerMask mask) { return from_package("LayerMask")(mask.bits()); }

py::object to_python(const Bounds& bounds) {
    return from_package("Bounds")(to_python(bounds.min), to_python(bounds.max));
}

py::object to_python(const ObjectCounts& counts) {
    return from_package("ObjectCounts")("objects"_a = counts.objects, "rigidbodies"_a = counts.rigidbodies,
                                        "colliders"_a = counts.colliders);
}

py::object to_python(const StepProfile& profile) {
    return from_package("StepProfile")(
        "sync"_a = profile.sync, "broad_phase"_a = profile.broad_phase,
        "narrow_phase"_a = profile.narrow_phase, "islands"_a = profile.islands, "solver"_a = profile.solver,
        "integration"_a = profile.integration, "write_back"_a = profile.write_back, "total"_a = profile.total,
        "awake_bodies"_a = profile.awake_bodies, "pairs"_a = profile.pairs, "contacts"_a = profile.contacts);
}

py::object enum_to_python(const reflection::EnumInfo& info, int value) { return enum_class(info)(value); }

py::object enum_class(const reflection::EnumInfo& info) {
    const py::module_ module = py::module_::import("sabot._core");
    if (py::object known = py::getattr(module, info.name, py::none()); !known.is_none()) return known;
    const py::dict members;
    for (const reflection::Enumerator& enumerator : info.enumerators) {
        members[py::str(constant_name(enumerator.name))] = enumerator.value;
    }
    const py::object base = py::module_::import("enum").attr(info.flags ? "IntFlag" : "IntEnum");
    py::object type = base(info.name, members, "module"_a = "sabot");
    type.attr("__doc__") = info.description;
    module.attr(info.name) = type;
    return type;
}

void import_value_classes() {
    const py::module_ math = py::module_::import("sabot._math");
    vector_class = py::object(math.attr("Vector3")).release();
    quaternion_class = py::object(math.attr("Quaternion")).release();
    numpy_bool_class = py::object(py::module_::import("numpy").attr("bool_")).release();
}

}  // namespace sabot::python
