"""The methods and read-only values of each MonoBehaviour."""

from dataclasses import dataclass

from catalog import Class, Method, Parameter
from csharp_methods import engine_spelling, gives_a_hit
from csharp_text import block, camel, pascal, summary
from unity_types import SHARED, NoUnityTypeError, UnityTypes

# Written in Runtime/Components, or left to `Native`.
BY_HAND = {
    "Rigidbody": {"reset_center_of_mass", "reset_inertia_tensor"},
    "ArticulationBody": {
        # These also change saved fields, or Unity's Transforms.
        *("reset_center_of_mass", "reset_inertia_tensor", "set_drive_target", "set_drive_target_velocity"),
        *("set_drive_limits", "set_drive_stiffness", "set_drive_damping", "set_drive_force_limit"),
        *("sleep", "teleport_root"),
        # Unity has a List or an ArticulationReducedSpace in these.
        *("get_dof_start_indices", "get_joint_positions", "set_joint_positions", "get_joint_velocities"),
        *("set_joint_velocities", "get_joint_accelerations", "get_joint_forces", "set_joint_forces"),
        *("get_drive_targets", "set_drive_targets", "get_drive_target_velocities", "get_drive_forces"),
        *("set_drive_target_velocities", "get_joint_gravity_forces", "get_joint_coriolis_centrifugal_forces"),
        *(
            "get_joint_external_forces",
            "get_joint_forces_for_acceleration",
            "joint_acceleration",
            "drive_force",
        ),
    },
    "Collider": {"raycast", "to_mesh"},
    "CharacterController": {"move", "simple_move"},
    "WheelCollider": {"get_world_pose", "configure_vehicle_substeps"},
    "SoftBody": {"pins"},
}
# A MonoBehaviour's Reset is Unity's to call.
SPELLINGS = {"SoftBody.reset": "ResetShape"}
# Unity's, for scripts that name their arguments.
PARAMETER_NAMES = {
    "get_point_velocity": {"point": "worldPoint"},
    "get_relative_point_velocity": {"point": "relativePoint"},
    "closest_point": {"point": "position"},
    "closest_point_on_bounds": {"point": "position"},
    "add_explosion_force": {
        "force": "explosionForce",
        "position": "explosionPosition",
        "radius": "explosionRadius",
    },
    "sweep_test": {"hit": "hitInfo"},
}
# The results where there is no engine to ask, if not zero.
EDIT_MODE_RESULTS = {
    "world_center_of_mass": "transform.position",
    "get_closest_point": "transform.position",
    "closest_point": "position",
    "closest_point_on_bounds": "position",
    "bounds": "new Bounds(transform.position, Vector3.zero)",
    "is_root": "ParentLink == null",
}


@dataclass
class MethodWriter:
    types: UnityTypes
    script: Class
    owner: Class
    method: Method

    def name_of(self, parameter: str) -> str:
        return PARAMETER_NAMES.get(self.method.name, {}).get(parameter, camel(parameter))

    def typed(self, parameter: Parameter) -> str:
        kind = parameter.type
        is_nullable = kind.optional and not self.types.is_script(kind.name)
        if (kind.list or is_nullable) and kind.name not in SHARED:
            raise NoUnityTypeError(f"such a {kind.name}")
        suffix = "[]" * kind.list + "?" * is_nullable
        return f"{self.types.name(kind.name)}{suffix} {self.name_of(parameter.name)}"

    def declared(self, parameter: Parameter) -> str:
        if parameter.required:
            return self.typed(parameter)
        number = parameter.default
        default = "null" if number is None else self.types.constant(parameter.type.name, number)
        return f"{self.typed(parameter)} = {default}"

    def with_hit(self, items: list[str], hit: str) -> str:
        required = sum(parameter.required for parameter in self.method.parameters)
        return ", ".join(items[:required] + [hit] * gives_a_hit(self.method) + items[required:])

    def head(self) -> str:
        result = self.types.name(self.method.result.name) + "[]" * self.method.result.list
        if self.method.reading:
            return f"public {result} {camel(self.method.name)}"
        name = SPELLINGS.get(f"{self.owner.name}.{self.method.name}", pascal(self.method.name))
        hit = f"out {result} {self.name_of('hit')}"
        declared = self.with_hit(list(map(self.declared, self.method.parameters)), hit)
        return f"public {'bool' if gives_a_hit(self.method) else result} {name}({declared})"

    def call(self, prefix: str = "") -> str:
        arguments = [
            self.types.to_engine(each.type.name, prefix + self.name_of(each.name))
            for each in self.method.parameters
        ]
        listed = self.with_hit(arguments, "out var found")
        return "live." + engine_spelling(self.owner, self.method).replace("()", f"({listed})")

    def action(self) -> str:
        """The arguments travel beside the lambda, since one that captured them would allocate."""
        names = ", ".join(self.name_of(each.name) for each in self.method.parameters)
        typed = ", ".join(map(self.typed, self.method.parameters))
        if len(self.method.parameters) > 1:
            return (
                f"Try(({names}), static (Engine.{self.script.name} live, ({typed}) a) => {self.call('a.')})"
            )
        return (
            f"Try({names or 0}, static (Engine.{self.script.name} live, {typed or 'int _'}) => {self.call()})"
        )

    def value(self) -> str:
        kind = self.method.result
        if kind.list:
            each = self.types.to_unity(kind.name, "each")
            value = f"System.Array.ConvertAll({self.call()}, each => {each})"
            otherwise = f"System.Array.Empty<{self.types.name(kind.name)}>()"
        elif kind.optional and not self.types.is_script(kind.name):
            raise NoUnityTypeError(f"an optional {kind.name}")
        else:
            value = self.types.to_unity(kind.name, self.call())
            otherwise = EDIT_MODE_RESULTS.get(self.method.name, "default")
        return f"{self.target()} is {{ }} live ? {value} : {otherwise}"

    def target(self) -> str:
        return "Sweeper" if self.method.name.startswith("sweep_") else "Native"

    def spell(self, name: str) -> str:
        is_parameter = any(each.name == name for each in self.method.parameters)
        return self.name_of(name) if is_parameter else self.types.spell(name)

    def source(self) -> list[str]:
        doc = summary(self.method.description, self.spell)
        if not gives_a_hit(self.method):
            body = self.action() if self.method.result.name == "void" else self.value()
            return [doc, f"{self.head()} =>", f"    {body};", ""]
        hit = self.name_of("hit")
        lines = [
            f"{hit} = default;",
            f"if ({self.target()} is not {{ }} live || !{self.call()}) return false;",
            f"{hit} = {self.types.to_unity(self.method.result.name, 'found')};",
            "return true;",
        ]
        return [doc, *block(self.head(), lines)]


def methods_source(types: UnityTypes, script: Class) -> list[str]:
    # The package has no CollisionObject, so what derives from it takes its members.
    owners = (
        [script, types.catalog.classes["CollisionObject"]] if script.base == "CollisionObject" else [script]
    )
    lines = []
    for owner in owners:
        for method in owner.methods:
            if method.name in BY_HAND.get(owner.name, ()):
                continue
            try:
                lines += MethodWriter(types, script, owner, method).source()
            except NoUnityTypeError as kind:
                raise SystemExit(
                    f"Unity has no type for {kind}. Add {method.name} to BY_HAND in {__file__}"
                ) from None
    return lines
