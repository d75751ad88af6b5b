#include "module.h"

namespace sabot::python {
namespace {

/// The package takes every class from here with `import *`.
void export_classes(py::module_& module) {
    py::list names;
    for (const auto& [name, member] : py::dict(module.attr("__dict__"))) {
        if (PyType_Check(member.ptr())) names.append(name);
    }
    names.attr("sort")();
    module.attr("__all__") = names;
}

}  // namespace
}  // namespace sabot::python

PYBIND11_MODULE(_core, module) {
    using namespace sabot::python;

    py::options options;
    options.disable_function_signatures();
    module.doc() = "The native part of the sabot package.";
    module.attr("__version__") = SABOT_VERSION;

    translate_errors();
    import_value_classes();
    bind_math(module);
    bind_assets(module);
    bind_height_field(module);
    bind_meshgen(module);
    bind_components(module);
    bind_game_object(module);
    bind_world(module);
    bind_queries(module);
    bind_events(module);
    bind_articulations(module);
    bind_soft_bodies(module);
    bind_frame_loop(module);
    bind_broad_phase(module);
    bind_inverse_kinematics(module);
    bind_primitives(module);
    bind_arrays(module);
    bind_robots(module);
    bind_camera(module);
    bind_snapshots(module);
    bind_watching(module);
    export_classes(module);
}
