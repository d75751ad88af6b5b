#include "sabot/inverse_kinematics.h"

#include "module.h"

namespace sabot::python {
namespace {

using HeldChain = Held<IkChain>;

py::object from_ik(const char* name) { return py::module_::import("sabot._ik").attr(name); }

IkBone bone_from_python(py::handle value, const std::string& label) {
    if (!py::isinstance(value, from_ik("IkBone"))) return {convert<Transform>(value, label)};
    const auto field = [&]<class T>(As<T>, const char* name) {
        return convert<T>(value.attr(name), label + "." + name);
    };
    return {field(As<Transform>{}, "transform"), field(As<std::optional<Vector3>>{}, "axis"),
            field(As<float>{}, "min"), field(As<float>{}, "max"), field(As<float>{}, "swing")};
}

HeldChain make_chain(const Call& call) {
    const py::handle given_bones = call.arguments[2];
    const std::string& label = call.parameters[2].label;
    std::vector<IkBone> bones;
    if (!given_bones.is_none()) {
        const bool is_list = py::isinstance<py::list>(given_bones) || PyTuple_CheckExact(given_bones.ptr());
        if (!is_list) throw_wrong_type(label, "a list of IkBones or Transforms", given_bones);
        if (!call.arguments[1].is_none()) throw InvalidValueError("IkChain takes a root or bones, not both");
        for (const py::handle bone : py::tuple(py::reinterpret_borrow<py::object>(given_bones)))
            bones.push_back(bone_from_python(bone, label + "[" + std::to_string(bones.size()) + "]"));
    }
    const auto root = call.get<std::optional<Transform>>(1);
    const auto tip = call.get<Transform>(0);
    Owner owner(py::object(call.arguments[0].attr("world")));
    return {std::move(owner), given_bones.is_none() ? IkChain(tip, root) : IkChain(tip, bones)};
}

const IkChain& chain_of(py::handle self) {
    const HeldChain& held = storage<HeldChain>(self);
    held.owner->get();
    return held.handle;
}

py::object solve_chain(py::handle self, const Call& call) {
    const IkTarget target{call.get<Vector3>(0),
                          call.get<std::optional<Quaternion>>(1),
                          call.get<std::optional<Vector3>>(2),
                          call.get<float>(4),
                          call.get<float>(5),
                          call.get<int>(6)};
    const auto apply = call.get<IkApply>(3);
    const IkResult result = chain_of(self).solve(target, apply);
    return from_ik("IkResult")(result.reached, to_python(result.distance), to_python(result.angle),
                               convert_result(result.joint_positions, nullptr));
}

}  // namespace

void bind_inverse_kinematics(py::module_& module) {
    auto type = make_class<HeldChain>(
        module, "IkChain", "Finds how to move a chain so that its tip is at a target.", py::is_final());
    define_constructor(
        type,
        {{{"tip", {}, "Transform | GameObject"},
          {"root", py::none(), "Transform | GameObject | None"},
          {"bones", py::none(), "Sequence[IkBone | Transform | GameObject] | None"}},
         "None"},
        "The joints or the articulation's links between `tip` and `root`, which stays where it is; "
        "without a root, all of them. Or plain `bones`, each below the one before.",
        make_chain);
    const IkTarget defaults;
    define(type, "solve",
           {{{"position", {}, "VectorLike"},
             {"rotation", py::none(), "VectorLike | None"},
             {"pole", py::none(), "VectorLike | None"},
             {"apply", convert_result(IkApply::Pose, nullptr), "IkApply"},
             {"tolerance", to_python(defaults.tolerance), "float"},
             {"angle_tolerance", to_python(defaults.angle_tolerance), "float"},
             {"restarts", py::int_(defaults.restarts), "int"}},
            "IkResult"},
           "For a target in world space, with the elbow bent toward `pole`. Tolerances are in metres and "
           "degrees.",
           solve_chain);
    define(type, "transforms", {{}, "list[Transform]"}, "Those that a pose moves, parents first.",
           [](py::handle self, const Call&) {
               return convert_result(chain_of(self).transforms(), storage<HeldChain>(self).owner);
           });
}

}  // namespace sabot::python
