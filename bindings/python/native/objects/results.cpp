#include "objects/results.h"

#include <cstring>

#include "binder/binder.h"

namespace sabot::python {
namespace {

py::object from_hits(const char* name) { return py::module_::import("sabot._hits").attr(name); }
py::object from_joint_space(const char* name) { return py::module_::import("sabot._joint_space").attr(name); }

}  // namespace

py::object convert_result(const RaycastHit& hit, const Owner& owner) {
    static const py::handle type =
        py::object(py::module_::import("sabot._queries").attr("RaycastHit")).release();
    const Vector2 uv = hit.texture_coord();
    return type(wrap(hit.collider, owner), to_python(hit.point), to_python(hit.normal),
                to_python(hit.distance), hit.triangle_index, to_python(hit.barycentric_coordinate),
                py::make_tuple(to_python(uv.x), to_python(uv.y)));
}

py::object convert_result(const ControllerColliderHit& hit, const Owner& owner) {
    return from_hits("ControllerColliderHit")(
        wrap(hit.controller, owner), wrap(hit.collider, owner), convert_result(hit.rigidbody, owner),
        wrap(hit.game_object, owner), to_python(hit.point), to_python(hit.normal),
        to_python(hit.move_direction), to_python(hit.move_length));
}

py::object convert_result(const WheelHit& hit, const Owner& owner) {
    return from_hits("WheelHit")(wrap(hit.collider, owner), to_python(hit.point), to_python(hit.normal),
                                 to_python(hit.forward_dir), to_python(hit.sideways_dir),
                                 to_python(hit.force), to_python(hit.forward_slip),
                                 to_python(hit.sideways_slip));
}

py::object convert_result(const WheelPose& pose, const Owner&) {
    return from_hits("WheelPose")(to_python(pose.position), to_python(pose.rotation));
}

py::object convert_result(const SoftPin& pin, const Owner& owner) {
    return py::module_::import("sabot._soft")
        .attr("SoftPin")(pin.vertex, convert_result(pin.body, owner), to_python(pin.position));
}

py::object convert_result(const std::vector<float>& numbers, const Owner&) {
    return from_joint_space("unpack")(
        py::bytes(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float)));
}

std::vector<float> from_python(As<std::vector<float>>, py::handle value, const std::string& label) {
    const auto bytes = from_joint_space("pack")(value, label).cast<std::string>();
    std::vector<float> numbers(bytes.size() / sizeof(float));
    if (!numbers.empty()) std::memcpy(numbers.data(), bytes.data(), bytes.size());
    return numbers;
}

}  // namespace sabot::python
