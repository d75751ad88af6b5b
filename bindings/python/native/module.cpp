#include "module.h"

namespace sabot::python {
namespace {

void bind_enums(py::module_& module) {
    bind_enum(module, reflection::force_mode_enum,
              "Whether a force is spread over the step or sudden, and whether mass resists it.");
    bind_enum(module, reflection::rigidbody_constraints_enum, "The axes on which a body is frozen.");
    bind_enum(module, reflection::physics_material_combine_enum,
              "A pair uses the first of MAXIMUM, MULTIPLY, MINIMUM and AVERAGE that either side asks for.");
    bind_enum(module, reflection::collision_detection_mode_enum,
              "How a body is kept from passing through thin things at speed.");
    bind_enum(module, reflection::rigidbody_interpolation_enum,
              "Which pose a Transform shows between two steps.");
    bind_enum(module, reflection::simulation_mode_enum, "What a frame does about physics.");
    bind_enum(module, reflection::event_flags_enum, "The kinds of collision and trigger event.");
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
    bind_enums(module);
    bind_articulation_enums(module);
    bind_math(module);
    bind_assets(module);
    bind_height_field(module);
    bind_meshgen(module);
    bind_components(module);
    bind_game_object(module);
    bind_world(module);
    bind_queries(module);
    bind_events(module);
    bind_characters_and_wheels(module);
    bind_joints(module);
    bind_articulations(module);
    bind_soft_bodies(module);
    bind_frame_loop(module);
    bind_broad_phase(module);
    bind_inverse_kinematics(module);
    bind_primitives(module);
    bind_arrays(module);
    bind_snapshots(module);
}
