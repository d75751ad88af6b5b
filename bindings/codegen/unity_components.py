"""The serialized fields and the properties of each MonoBehaviour."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from catalog import Class, Row, Struct
from csharp_text import LARGEST_FLOAT, block, camel, pascal, respelled, summary, unity_file
from paths import PACKAGE
from unity_methods import methods_source
from unity_types import ASSETS, NoUnityTypeError, UnityTypes

# Written in Runtime/Components, or left to `Native`.
BY_HAND = {
    "Rigidbody": {
        "position",
        "rotation",
        "linear_velocity",
        "angular_velocity",
        "freeze_rotation",
        "gravity",
    },
    "ArticulationBody": {
        "linear_velocity",
        "angular_velocity",
        "joint_position",
        "joint_velocity",
        "joint_force",
    },
    "TerrainCollider": {"height_field", "heightmap_scale"},
    "WheelCollider": {"automatic_sprung_mass"},
    "Joint": {"rest_rotation"},
    "ConfigurableJoint": {"rest_world_rotation"},
    "SoftBody": {"mesh"},
}
RENAMED = {"material": "sharedMaterial", "mesh": "sharedMesh"}

# Values that count only while a flag is off, and that turn it off.
AUTOMATIC_FLAGS = {
    "center_of_mass": "m_ImplicitCom",
    "inertia_tensor": "m_ImplicitTensor",
    "inertia_tensor_rotation": "m_ImplicitTensor",
    "connected_anchor": "m_AutoConfigureConnectedAnchor",
    "parent_anchor_position": "m_MatchAnchors",
    "parent_anchor_rotation": "m_MatchAnchors",
}

# What automatic values read as where there is no engine to ask, if not zero, true or no rotation.
AUTOMATIC_DEFAULTS = {"inertia_tensor": "Vector3.one", "solver_iterations": "Physics.defaultSolverIterations"}


def literal(types: UnityTypes, row: Row) -> str:
    """The row's default."""
    if row.automatic:
        zeros = {"float": "0f", "bool": "true", "Quaternion": "Quaternion.identity"}
        return AUTOMATIC_DEFAULTS.get(row.name) or zeros.get(row.type, "default")
    if row.type == "string":
        return f'"{row.default}"'
    if row.default in (None, [0, 0, 0]) or (row.type, row.default) == ("LayerMask", 0):
        return "default"
    if row.default == [0, 0, 0, 1] and row.type == "Quaternion":
        return "Quaternion.identity"
    if not isinstance(row.default, list):
        return types.constant(row.type, row.default)
    struct = types.catalog.structs.get(row.type)
    kinds = [field.type for field in struct.fields] if struct else ["float"] * len(row.default)
    return f"new({', '.join(map(types.constant, kinds, row.default))})"


def to_engine(types: UnityTypes, row: Row, value: str) -> str:
    """As in Unity, a number that cannot be negative is clamped to its range."""
    if row.type not in ("float", "int") or row.range[0] < 0:
        return types.to_engine(row.type, value)
    low, high = (types.constant(row.type, limit) for limit in row.range)
    if row.type == "int" and row.range[1] >= LARGEST_FLOAT:
        high = "int.MaxValue"
    return f"{value}.Within({low}, {high})"


def attributes(types: UnityTypes, row: Row, first: list[str]) -> str:
    older = [f'FormerlySerializedAs("{name}")' for name in row.serialized[1:]]
    return "[" + ", ".join([*first, *older, f'Tooltip("{respelled(row.description, types.spell)}")']) + "]"


@dataclass
class Property:
    types: UnityTypes
    owner: Class
    row: Row

    @property
    def saved(self) -> bool:
        """Unity saves no field for some of its properties. A class without any such names saves all."""
        return bool(self.row.serialized) or not any(row.serialized for row in self.owner.properties)

    @property
    def field(self) -> str:
        return self.row.serialized[0] if self.row.serialized else f"m_{pascal(self.row.name)}"

    @property
    def flag(self) -> str | None:
        return AUTOMATIC_FLAGS.get(self.row.name) if self.row.automatic else None

    @property
    def is_struct(self) -> bool:
        return self.row.type in self.types.catalog.structs

    @property
    def field_type(self) -> str:
        if self.is_struct:
            return f"Serialized{self.row.type}"
        return self.types.name(self.row.type) + "?" * (not self.saved)

    def to_engine(self, value: str) -> str:
        return to_engine(self.types, self.row, value)

    def getter(self) -> str:
        if self.row.type in ASSETS or self.types.is_script(self.row.type):
            return self.field
        live = self.types.to_unity(self.row.type, f"live.{pascal(self.row.name)}")
        if self.is_struct:
            return f"Live is Engine.{self.owner.name} live ? {live} : {self.field}.ToUnity()"
        kept = self.field if self.saved else f"{self.field} ?? {literal(self.types, self.row)}"
        return (
            f"{'Bind()' if self.row.automatic else 'Live'} is Engine.{self.owner.name} live ? {live} : {kept}"
        )

    def declaration(self) -> list[str]:
        access = "private protected " if self.owner.is_base else ""
        default = literal(self.types, self.row) if self.saved else "default"
        lines = [attributes(self.types, self.row, ["SerializeField"])] if self.saved else []
        lines.append(
            f"{access}{self.field_type} {self.field}{'' if default == 'default' else ' = ' + default};"
        )

        value = f"new {self.field_type}(value)" if self.is_struct else "value"
        send = f"live.{pascal(self.row.name)} = {self.to_engine('v' if self.saved else 'v.Value')}"
        edit = (
            f"Edit(ref {self.field}, {value}, (Engine.{self.owner.name} live, {self.field_type} v) => {send})"
        )
        setter = f"set {{ if ({edit}) {self.flag} = false; }}" if self.flag else f"set => {edit};"
        head = f"public {self.types.name(self.row.type)} {RENAMED.get(self.row.name, camel(self.row.name))}"
        doc = summary(self.row.description, self.types.spell)
        return [*lines, doc, *block(head, [f"get => {self.getter()};", setter])]

    def option(self) -> str:
        value = self.to_engine(self.field if self.saved else f"{self.field}.Value")
        assignment = f"options.{pascal(self.row.name)} = {value};"
        if self.flag:
            return f"if (!{self.flag}) {assignment}"
        return assignment if self.saved else f"if ({self.field}.HasValue) {assignment}"

    def update(self) -> str:
        target, value = f"live.{pascal(self.row.name)}", self.to_engine(self.field)
        return (
            f"if ({f'!{self.flag} && ' if self.flag else ''}!Equals({target}, {value})) {target} = {value};"
        )

    def reading(self) -> str:
        live = f"live.{pascal(self.row.name)}"
        value = f"new({live})" if self.is_struct else self.types.to_unity(self.row.type, live)
        condition = (
            f"if (!{self.flag}) " if self.flag else "" if self.saved else f"if ({self.field}.HasValue) "
        )
        return f"{condition}{self.field} = {value};"


def own_properties(types: UnityTypes, owner: Class) -> list[Property]:
    # A MonoBehaviour has its own switch.
    skipped = BY_HAND.get(owner.name, set()) | {"enabled"}
    return [Property(types, owner, row) for row in owner.settable if row.name not in skipped]


def has_switch(owner: Class) -> bool:
    return any(row.name == "enabled" for row in owner.settable)


def life_cycle_source(types: UnityTypes, owner: Class) -> list[str]:
    lineage = types.catalog.lineage(owner)[::-1]
    every = [each for ancestor in lineage for each in own_properties(types, ancestor)]
    switch = " { Enabled = enabled }" if any(map(has_switch, lineage)) else "()"
    create = [
        f"var options = new Engine.{owner.name}.Options{switch};",
        *(each.option() for each in every),
        "return owner.AddComponent(options);",
    ]
    send = [f"Engine.{owner.name} live = Native;", *(each.update() for each in every if each.saved)]
    # A flag is read before the values that depend on it.
    readable = sorted(
        (each for each in every if each.row.type not in ASSETS), key=lambda each: bool(each.flag)
    )
    read = [f"Engine.{owner.name} live = Native;", *(each.reading() for each in readable)]
    return [
        *block("private protected override Engine.Component Create(Engine.GameObject owner)", create),
        *block("private protected override void SendFields()", send),
        *block("private protected override void ReadFields()", read),
    ]


def class_source(types: UnityTypes, owner: Class) -> list[str]:
    name = owner.name
    base = owner.base if owner.base and types.is_script(owner.base) else "Component"
    body = [
        "/// <summary>The engine's component. Null wherever World is.</summary>",
        f"public {'new ' * (base != 'Component')}Engine.{name} Native => (Engine.{name})Bind();",
        "",
        *(line for each in own_properties(types, owner) for line in each.declaration()),
        *methods_source(types, owner),
    ]
    if has_switch(owner):
        send = "if (Native.Enabled != enabled) Native.Enabled = enabled;"
        body += block("private protected override void SendEnabled()", [send])
        body += ["private protected override void ShowEnabled() => enabled = Native.Enabled;"]
    head = [summary(owner.description, types.spell)]
    if owner.is_base:
        return head + block(f"public abstract partial class Sabot{name} : Sabot{base}", body)

    menu = re.sub("(?<=[a-z])(?=[A-Z])", " ", name)
    head.append(f'[AddComponentMenu("Sabot/Sabot {menu}"), DefaultExecutionOrder(ExecutionOrder)]')
    if name == "ConstantForce":
        head.append("[RequireComponent(typeof(SabotRigidbody))]")
    body += life_cycle_source(types, owner)
    return head + block(f"public sealed partial class Sabot{name} : Sabot{base}", body)


def struct_source(types: UnityTypes, struct: Struct) -> list[str]:
    """Unity cannot save its own structs in a script, so each has a twin with the names of scene files."""
    name, rows = struct.name, struct.fields
    body = [
        line
        for row in rows
        for line in (attributes(types, row, []), f"public {row.type} {row.serialized[0]};")
    ]
    parameters = ", ".join(f"{row.type} {camel(row.name)}" for row in rows)
    for_unity = ", ".join(f"{camel(row.name)} = {row.serialized[0]}" for row in rows)
    for_engine = ", ".join(f"{pascal(row.name)} = {to_engine(types, row, row.serialized[0])}" for row in rows)
    targets = ", ".join(f"this.{row.serialized[0]}" for row in rows)
    from_unity = ", ".join(f"v.{camel(row.name)}" for row in rows)
    from_engine = ", ".join(types.to_unity(row.type, f"v.{pascal(row.name)}") for row in rows)
    body += [
        "",
        f"public Serialized{name}({parameters}) =>",
        f"    ({targets}) = ({', '.join(camel(row.name) for row in rows)});",
        f"public Serialized{name}({name} v) : this({from_unity}) {{ }}",
        f"public Serialized{name}(Engine.{name} v) : this({from_engine}) {{ }}",
        "",
        f"public {name} ToUnity() => new() {{ {for_unity} }};",
        f"public Engine.{name} ToEngine() => new() {{ {for_engine} }};",
    ]
    return ["[System.Serializable]", *block(f"struct Serialized{name}", body)]


def component_files(types: UnityTypes) -> Iterator[tuple[str, str]]:
    for owner in types.scripts:
        # Unity ties a script's GUID to the file that has the name of its class.
        suffix = ".g.cs" if (PACKAGE / f"Runtime/Components/Sabot{owner.name}.cs").exists() else ".cs"
        try:
            yield f"Sabot{owner.name}{suffix}", unity_file(class_source(types, owner))
        except NoUnityTypeError as kind:
            raise SystemExit(
                f"Unity has no type for {kind}. Add that property of {owner.name} to BY_HAND in {__file__}"
            ) from None
    structs = types.catalog.structs.values()
    yield "Structs.g.cs", unity_file([line for struct in structs for line in struct_source(types, struct)])
