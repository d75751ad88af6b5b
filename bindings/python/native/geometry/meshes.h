#pragma once

#include "module.h"

// The native half of sabot.meshgen. Results that are records go out as tuples, which that module names.

namespace sabot::python {

void bind_generators(py::module_& module);
void bind_mesh_files(py::module_& module);

/// Lets other threads run during `work`, which must not touch Python.
template <class Work>
auto computed(const Work& work) {
    decltype(work()) result{};
    without_gil([&] { result = work(); });
    return result;
}

/// An (n, 2, 3) array.
py::object lines_to_python(std::span<const std::array<Vector3, 2>> lines);

}  // namespace sabot::python
