// For sabot._math and sabot.conversions, so that a rotation has the same bits in every language.

#include <pybind11/numpy.h>

#include <cstring>

#include "core/geometry.h"
#include "module.h"
#include "sabot/conversions.h"

namespace sabot::python {
namespace {

template <class T>
T finite(const Call& call, std::size_t index) {
    const T value = call.get<T>(index);
    bool is_finite = false;
    if constexpr (std::is_same_v<T, float>) {
        is_finite = std::isfinite(value);
    } else {
        is_finite = core::is_finite(value);
    }
    if (!is_finite) throw InvalidValueError(call.parameters[index].label + " must be finite");
    return value;
}

template <class Result, class... Arguments, std::size_t... index>
py::object call_with(Result (*function)(Arguments...), const Call& call, std::index_sequence<index...>) {
    return to_python(function(finite<Arguments>(call, index)...));
}

template <class Result, class... Arguments>
void define_function(py::module_& module, const char* name, Result (*function)(Arguments...),
                     std::vector<Parameter> parameters) {
    std::size_t next = 0;
    ((parameters.at(next++).annotation = argument_annotation<Arguments>()), ...);
    define(module, name, {std::move(parameters), result_annotation<Result>()}, "",
           [function](py::handle, const Call& call) {
               return call_with(function, call, std::index_sequence_for<Arguments...>{});
           });
}

/// Maps each row of an array of floats, which the Python side has checked.
template <class Result, class Row>
void define_batch(py::module_& module, const char* name, Result (*function)(Row)) {
    using Floats = py::array_t<float, py::array::c_style | py::array::forcecast>;
    const char* const type = "NDArray[np.float32]";
    define(module, name, {{{"rows", {}, type}}, type}, "", [function](py::handle, const Call& call) {
        const auto rows = call.arguments[0].cast<Floats>();
        const std::size_t count = static_cast<std::size_t>(rows.nbytes()) / sizeof(Row);
        Floats results({count, sizeof(Result) / sizeof(float)});
        for (std::size_t i = 0; i < count; ++i) {
            Row row;
            std::memcpy(static_cast<void*>(&row), rows.data() + i * sizeof(Row) / sizeof(float), sizeof(Row));
            const Result result = function(row);
            std::memcpy(results.mutable_data(i), &result, sizeof(Result));
        }
        return results;
    });
}

struct Placement {
    Vector3 position;
    Quaternion rotation;
    Vector3 scale;
};

void bind_vectors(py::module_& module) {
    define_function<float, Vector3, Vector3>(module, "vector_angle", angle, {"a", "b"});
    define_function<Vector3, Vector3, Vector3, float>(module, "vector_lerp", lerp, {"a", "b", "t"});
    define_function<Vector3, Vector3, Vector3, float>(module, "vector_slerp", slerp, {"a", "b", "t"});
    define_function(module, "signed_angle", signed_angle, {"a", "b", "axis"});
    define_function(module, "project", project, {"vector", "normal"});
    define_function(module, "project_on_plane", project_on_plane, {"vector", "normal"});
    define_function(module, "reflect", reflect, {"vector", "unit_normal"});
    define_function(module, "clamp_magnitude", clamp_magnitude, {"vector", "max_length"});
    define_function(module, "move_towards", move_towards, {"current", "target", "max_distance"});
}

void bind_rotations(py::module_& module) {
    define_function(module, "angle_axis", Quaternion::angle_axis, {"degrees", "axis"});
    define_function(module, "euler", Quaternion::euler, {"degrees"});
    define_function(module, "from_to_rotation", Quaternion::from_to_rotation, {"start", "end"});
    define_function(module, "look_rotation", Quaternion::look_rotation, {"forward", "upwards"});
    define_function(module, "euler_angles", +[](Quaternion q) { return q.euler_angles(); }, {"rotation"});
    define_function(module, "degrees_of", +[](Quaternion q) { return q.to_angle_axis().degrees; },
                    {"rotation"});
    define_function(module, "axis_of", +[](Quaternion q) { return q.to_angle_axis().axis; }, {"rotation"});
    define_function(module, "combine_rotations", +[](Quaternion a, Quaternion b) { return a * b; },
                    {"rotation", "first"});
    define_function(module, "rotate", +[](Quaternion q, Vector3 v) { return q * v; }, {"rotation", "vector"});
    define_function<float, Quaternion, Quaternion>(module, "angle", angle, {"a", "b"});
    define_function<Quaternion, Quaternion, Quaternion, float>(module, "lerp", lerp, {"a", "b", "t"});
    define_function<Quaternion, Quaternion, Quaternion, float>(module, "slerp", slerp, {"a", "b", "t"});
    define_function(module, "slerp_unclamped", slerp_unclamped, {"a", "b", "t"});
    define_function(module, "rotate_towards", rotate_towards, {"current", "target", "max_degrees"});
}

void bind_batches(py::module_& module) {
    define_batch(module, "from_euler", Quaternion::euler);
    define_batch(module, "to_euler", +[](Quaternion q) { return q.euler_angles(); });
    define_batch(module, "from_roll_pitch_yaw", from_roll_pitch_yaw);
    define_batch(module, "to_roll_pitch_yaw", to_roll_pitch_yaw);
    // NumPy stores a matrix row by row.
    define_batch(
        module, "trs",
        +[](Placement p) { return transposed(Matrix4x4::trs(p.position, p.rotation, p.scale)); });
    define_batch(
        module, "decompose_matrices", +[](Matrix4x4 rows) {
            const Matrix4x4 m = transposed(rows);
            return Placement{m.position(), m.rotation(), m.lossy_scale()};
        });
}

}  // namespace

void bind_math(py::module_& module) {
    bind_vectors(module);
    bind_rotations(module);
    bind_batches(module);
}

}  // namespace sabot::python
