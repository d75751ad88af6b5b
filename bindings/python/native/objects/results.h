#pragma once

#include <vector>

#include "binder/annotations.h"

// The structs and arrays that the methods of components take and give. The Binder finds these conversions by
// the namespace of their arguments.

namespace sabot::python {

// clang-format off
template <> inline constexpr const char* python_name<RaycastHit> = "RaycastHit";
template <> inline constexpr const char* python_name<ControllerColliderHit> = "ControllerColliderHit";
template <> inline constexpr const char* python_name<WheelHit> = "WheelHit";
template <> inline constexpr const char* python_name<WheelPose> = "WheelPose";
template <> inline constexpr const char* python_name<SoftPin> = "SoftPin";
template <> inline constexpr const char* python_name<std::vector<float>> = "NDArray[np.float32]";
template <> inline constexpr const char* argument_name<std::vector<float>> = "ArrayLike";
// clang-format on

py::object convert_result(const RaycastHit& hit, const Owner& owner);
py::object convert_result(const ControllerColliderHit& hit, const Owner& owner);
py::object convert_result(const WheelHit& hit, const Owner& owner);
py::object convert_result(const WheelPose& pose, const Owner& owner);
py::object convert_result(const SoftPin& pin, const Owner& owner);
py::object convert_result(const std::vector<float>& numbers, const Owner& owner);

std::vector<float> from_python(As<std::vector<float>>, py::handle value, const std::string& label);

}  // namespace sabot::python
