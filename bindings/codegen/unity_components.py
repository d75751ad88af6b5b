"""The serialized fields and the properties of each MonoBehaviour."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from csharp_text import block, camel, pascal, source_file
from tables import PACKAGE, Row, Tables

ABSTRACT = ("Collider", "Joint")
COLLIDERS = ("Box", "Sphere", "Capsule", "Cylinder", "Cone", "Mesh", "Terrain")
JOINTS = ("Fixed", "Hinge", "Spring", "Character", "Configurable", "Ball", "Slider")

# Each class's base and its own tables.
CLASSES = {
    "Rigidbody": ("Component", ["RIGIDBODY_PROPERTIES"]),
    "ArticulationBody": ("Component", ["ARTICULATION_BODY_PROPERTIES"]),
    "ConstantForce": ("Component", ["CONSTANT_FORCE_STORED"]),
    "SoftBody": ("Component", ["SOFT_BODY_STORED"]),
    "Collider": ("Component", ["COLLIDER_PROPERTIES"]),
    "Joint": ("Component", ["JOINT_PROPERTIES"]),
    "CharacterController": ("Collider", ["CHARACTER_CONTROLLER_STORED"]),
    "WheelCollider": ("Collider", ["WHEEL_COLLIDER_PROPERTIES"]),
    **{f"{kind}Collider": ("Collider", [f"{kind.upper()}_COLLIDER_STORED"]) for kind in COLLIDERS},
    **{f"{kind}Joint": ("Joint", [f"{kind.upper()}_JOINT_STORED"]) for kind in JOINTS},
}
STRUCTS = (
    "JointLimits",
    "JointMotor",
    "JointSpring",
    "JointDrive",
    "SoftJointLimit",
    "SoftJointLimitSpring",
    "WheelFrictionCurve",
    "ArticulationDrive",
)

# Written by hand, or left to `Native`.
SKIPPED = {
    *("enabled", "position", "rotation", "linear_velocity", "angular_velocity", "freeze_rotation", "gravity"),
    *("height_field", "heightmap_scale", "rest_rotation", "rest_world_rotation", "automatic_sprung_mass"),
    *("joint_position", "joint_velocity", "joint_force"),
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

# What automatic values read as where there is no engine to ask, if not zero.
AUTOMATIC_DEFAULTS = {"inertia_tensor": "Vector3.one", "solver_iterations": "Physics.defaultSolverIterations"}

# The type in Unity, and how to make the engine's value of one.
REFERENCES = {
    "std::optional<PhysicsMaterial>": ("PhysicsMaterial", "Assets.Copy({})"),
    "std::optional<Rigidbody>": ("SabotRigidbody", "Connect({})"),
    "std::optional<ArticulationBody>": ("SabotArticulationBody", "Connect({})"),
    "Mesh": ("Mesh", "Assets.Copy({})"),
}
CONSTANTS = {
    "std::numeric_limits<float>::infinity()": "float.PositiveInfinity",
    "std::numeric_limits<float>::max()": "float.MaxValue",
}


def literal(kind: str, text: str) -> str:
    """A C++ default in C#."""
    if kind == "float":
        return CONSTANTS.get(text, "0f" if text == "automatic" else text.rstrip("F") + "f")
    if kind in ("bool", "int"):
        return "true" if text == "automatic" else text
    if kind == "Quaternion":
        return "Quaternion.identity"
    if numbers := re.search(r"Vector3\{(.*)\}", text):
        return f"new({numbers[1].replace('F', 'f')})"
    return text.replace("::", ".") if text.startswith(f"{kind}::") else "default"


def clamped(row: Row, value: str) -> str:
    if row.type not in ("float", "int"):
        return value
    if limits := re.fullmatch(r"between\(([\de.-]+), ([\de.-]+)\)", row.range):
        return f"{value}.Within({literal(row.type, limits[1])}, {literal(row.type, limits[2])})"
    if row.range == "or_infinite(at_least(0))":
        return f"{value}.Within(0f, float.PositiveInfinity)"
    if row.range == "at_least(0)" or row.range.startswith("between(0,"):
        return f"{value}.Within(0f, float.MaxValue)"
    return value


def cast(row: Row, namespace: str = "") -> str:
    """Each of Unity's enums has a twin in the engine."""
    return "" if row.type in ("float", "bool") else f"({namespace}{row.type})"


def describe(row: Row) -> str:
    return re.sub(r"`(\w+)`|\b([a-z]+(?:_[a-z]+)+)\b", lambda m: camel(m[1] or m[2]), row.description)


def attributes(row: Row, first: list[str]) -> str:
    older = [f'FormerlySerializedAs("{name}")' for name in row.serialized[1:]]
    return "[" + ", ".join([*first, *older, f'Tooltip("{describe(row)}")']) + "]"


def struct_rows(tables: Tables, name: str) -> list[Row]:
    return tables.rows(f"SABOT_{re.sub('(?<=[a-z])(?=[A-Z])', '_', name).upper()}_FIELDS")


@dataclass
class Property:
    tables: Tables
    owner: str
    row: Row

    @property
    def saved(self) -> bool:
        """Unity saves no field for some of its properties. A soft body, which it lacks, saves all."""
        return bool(self.row.serialized) or self.owner == "SoftBody"

    @property
    def field(self) -> str:
        return self.row.serialized[0] if self.row.serialized else f"m_{pascal(self.row.name)}"

    @property
    def type(self) -> str:
        return REFERENCES.get(self.row.type, (self.row.type,))[0]

    @property
    def field_type(self) -> str:
        if self.type in STRUCTS:
            return f"Serialized{self.type}"
        return self.type if self.saved else f"{self.type}?"

    def default(self) -> str:
        if self.type not in STRUCTS:
            return AUTOMATIC_DEFAULTS.get(self.row.name) or literal(self.type, self.row.default)
        given = re.search(r"\{(.*)\}", self.row.default)
        values = [value.split("=")[-1].strip() for value in given[1].split(",")] if given else []
        fields = struct_rows(self.tables, self.type)
        values += [field.default for field in fields[len(values) :]]
        literals = (literal(field.type, value) for field, value in zip(fields, values, strict=True))
        return f"new({', '.join(literals)})"

    def to_engine(self, value: str) -> str:
        if self.row.type in REFERENCES:
            return REFERENCES[self.row.type][1].format(value)
        if self.type in ("Vector3", "Quaternion", *STRUCTS):
            return f"{value}.ToEngine()"
        if self.type in ("float", "int", "bool"):
            return clamped(self.row, value)
        return f"{value}.value" if self.type == "LayerMask" else f"(Engine.{self.type}){value}"

    def getter(self) -> str:
        if self.row.type in REFERENCES:
            return self.field
        live = f"live.{pascal(self.row.name)}"
        if self.type in STRUCTS:
            live = f"new Serialized{self.type}({live}).ToUnity()"
            return f"Live is Engine.{self.owner} live ? {live} : {self.field}.ToUnity()"
        if self.type in ("Vector3", "Quaternion"):
            live += ".ToUnity()"
        elif self.type not in ("float", "int", "bool"):
            live = f"({self.type}){live}"
        source = "Bind()" if self.row.default == "automatic" else "Live"
        kept = self.field if self.saved else f"{self.field} ?? {self.default()}"
        return f"{source} is Engine.{self.owner} live ? {live} : {kept}"

    def declaration(self) -> list[str]:
        access = "private protected " if self.owner in ABSTRACT else ""
        default = self.default() if self.saved else "default"
        lines = [attributes(self.row, ["SerializeField"])] if self.saved else []
        lines.append(
            f"{access}{self.field_type} {self.field}{'' if default == 'default' else ' = ' + default};"
        )

        value = f"new {self.field_type}(value)" if self.type in STRUCTS else "value"
        send = f"live.{pascal(self.row.name)} = {self.to_engine('v' if self.saved else 'v.Value')}"
        edit = f"Edit(ref {self.field}, {value}, (Engine.{self.owner} live, {self.field_type} v) => {send})"
        flag = AUTOMATIC_FLAGS.get(self.row.name)
        setter = f"set {{ if ({edit}) {flag} = false; }}" if flag else f"set => {edit};"
        head = f"public {self.type} {RENAMED.get(self.row.name, camel(self.row.name))}"
        return [
            *lines,
            f"/// <summary>{describe(self.row)}</summary>",
            *block(head, [f"get => {self.getter()};", setter]),
        ]

    def option(self) -> str:
        value = self.to_engine(self.field if self.saved else f"{self.field}.Value")
        assignment = f"options.{pascal(self.row.name)} = {value};"
        if flag := AUTOMATIC_FLAGS.get(self.row.name):
            return f"if (!{flag}) {assignment}"
        return assignment if self.saved else f"if ({self.field}.HasValue) {assignment}"

    def update(self) -> str:
        target, value = f"live.{pascal(self.row.name)}", self.to_engine(self.field)
        flag = AUTOMATIC_FLAGS.get(self.row.name)
        return f"if ({f'!{flag} && ' if flag else ''}!Equals({target}, {value})) {target} = {value};"


def own_properties(tables: Tables, name: str) -> list[Property]:
    rows = [row for table in CLASSES[name][1] for row in tables.rows(f"SABOT_{table}")]
    # A soft body makes its mesh in its own way.
    skipped = SKIPPED | {"mesh"} if name == "SoftBody" else SKIPPED
    return [Property(tables, name, row) for row in rows if row.name not in skipped]


def class_source(tables: Tables, name: str) -> list[str]:
    base = CLASSES[name][0]
    own = own_properties(tables, name)
    body = [
        "/// <summary>The engine's component. Null in edit mode and in a prefab asset.</summary>",
        f"public {'new ' * (base in ABSTRACT)}Engine.{name} Native => (Engine.{name})Bind();",
        "",
        *(line for each in own for line in each.declaration()),
    ]
    if name in ABSTRACT:
        return block(f"public abstract partial class Sabot{name} : Sabot{base}", body)

    every = own_properties(tables, base) + own if base in ABSTRACT else own
    switch = " { Enabled = enabled }" if base == "Collider" or name in ("ConstantForce", "SoftBody") else "()"
    body += block(
        "private protected override Engine.Component Create(Engine.GameObject owner)",
        [
            f"var options = new Engine.{name}.Options{switch};",
            *(each.option() for each in every),
            "return owner.AddComponent(options);",
        ],
    )
    body += block(
        "private protected override void SendFields()",
        [f"Engine.{name} live = Native;", *(each.update() for each in every if each.saved)],
    )
    menu = re.sub("(?<=[a-z])(?=[A-Z])", " ", name)
    head = f'[AddComponentMenu("Sabot/Sabot {menu}"), DefaultExecutionOrder(ExecutionOrder)]'
    if name == "ConstantForce":
        head += "\n[RequireComponent(typeof(SabotRigidbody))]"
    return [head, *block(f"public sealed partial class Sabot{name} : Sabot{base}", body)]


def struct_source(tables: Tables, name: str) -> list[str]:
    """Unity cannot save its own structs in a script, so each has a twin with the names of scene files."""
    rows = struct_rows(tables, name)
    fields = [row.serialized[0] for row in rows]
    body = [line for row in rows for line in (attributes(row, []), f"public {row.type} {row.serialized[0]};")]
    parameters = ", ".join(f"{row.type} {camel(row.name)}" for row in rows)
    to_unity = ", ".join(f"{camel(row.name)} = {field}" for row, field in zip(rows, fields, strict=True))
    to_engine = ", ".join(
        f"{pascal(row.name)} = {cast(row, 'Engine.')}{clamped(row, row.serialized[0])}" for row in rows
    )
    targets = ", ".join(f"this.{field}" for field in fields)
    from_unity = ", ".join(f"v.{camel(row.name)}" for row in rows)
    from_engine = ", ".join(f"{cast(row)}v.{pascal(row.name)}" for row in rows)
    body += [
        "",
        f"public Serialized{name}({parameters}) =>",
        f"    ({targets}) = ({', '.join(camel(row.name) for row in rows)});",
        f"public Serialized{name}({name} v) : this({from_unity}) {{ }}",
        f"public Serialized{name}(Engine.{name} v) : this({from_engine}) {{ }}",
        "",
        f"public {name} ToUnity() => new() {{ {to_unity} }};",
        f"public Engine.{name} ToEngine() => new() {{ {to_engine} }};",
    ]
    return ["[System.Serializable]", *block(f"struct Serialized{name}", body)]


def component_files() -> Iterator[tuple[str, str]]:
    tables = Tables()
    for name in CLASSES:
        # Unity ties a script's GUID to the file that has the name of its class.
        suffix = ".g.cs" if (PACKAGE / f"Runtime/Components/Sabot{name}.cs").exists() else ".cs"
        yield f"Sabot{name}{suffix}", source_file(class_source(tables, name))
    yield "Structs.g.cs", source_file([line for name in STRUCTS for line in struct_source(tables, name)])
