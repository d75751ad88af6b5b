"""The twins of Unity's RaycastCommand and its kin. Runtime/Queries/QueryBatch.cs runs them."""

from dataclasses import dataclass

from csharp_text import block, unity_file

# Every other property is a Vector3.
KINDS = {"radius": "float", "distance": "float", "orientation": "Quaternion"}
# The constructors' names for properties, where they differ.
CAST_PARAMETERS = {"point1": "p1", "point2": "p2"}
OBSOLETE = '[System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]'


@dataclass(frozen=True)
class Command:
    name: str
    # Of the shape, as the constructors take them.
    properties: tuple[str, ...]
    query: str

    @property
    def is_cast(self) -> bool:
        return "direction" in self.properties

    @property
    def struct(self) -> str:
        return f"Sabot{self.name}Command"

    def parameter(self, name: str) -> str:
        return CAST_PARAMETERS.get(name, name) if self.is_cast else name

    def constructor(self, parameters: list[str], arguments: list[str]) -> list[str]:
        """One that passes its work on."""
        return [
            f"public {self.struct}({', '.join(parameters)})",
            f"    : this({', '.join(arguments)}) {{ }}",
            "",
        ]

    def constructors(self) -> list[str]:
        names = list(map(self.parameter, self.properties))
        shape = [f"{KINDS.get(name, 'Vector3')} {name}" for name in names]
        scene, settings = "SabotPhysicsScene physicsScene", "QueryParameters queryParameters"
        distance = ["float distance = float.MaxValue"] * self.is_cast
        stored = ["physicsScene", *self.properties, "queryParameters", *["distance"] * self.is_cast]
        given = list(map(self.parameter, stored))
        lines = [
            f"public {self.struct}({', '.join([scene, *shape, settings, *distance])}) =>",
            f"    ({', '.join(f'this.{name}' for name in stored)}) = ({', '.join(given)});",
            "",
            *self.constructor([*shape, settings, *distance], ["default(SabotPhysicsScene)", *given[1:]]),
        ]
        if self.is_cast:
            old = [*shape, *distance, "int layerMask = SabotPhysics.DefaultRaycastLayers"]
            old += ["int maxHits = 1"] * (self.name == "Raycast")
            arguments = [*names, "new QueryParameters(layerMask)", "distance"]
            lines += [OBSOLETE, *self.constructor([scene, *old], ["physicsScene", *arguments])]
            lines += [OBSOLETE, *self.constructor(old, arguments)]
        return lines

    def members(self) -> list[str]:
        properties = [*self.properties, *["distance"] * self.is_cast]
        query = self.query.format_map({name: f"{name}.ToEngine()" for name in properties})
        lines = [
            "public SabotPhysicsScene physicsScene { get; set; }",
            *(f"public {KINDS.get(name, 'Vector3')} {name} {{ get; set; }}" for name in properties),
            "",
        ]
        if self.is_cast:
            accessors = "get => queryParameters.layerMask; set => queryParameters.layerMask = value;"
            lines += [OBSOLETE, f"public int layerMask {{ {accessors} }}", ""]
        if self.name == "Raycast":
            lines += [OBSOLETE, "public int maxHits { get => 1; set { } }", ""]
        return [
            *lines,
            "QueryParameters IQueryCommand.Parameters => queryParameters;",
            f"Engine.Query IQueryCommand.Shape => Engine.Query.{query};",
            "",
        ]

    def schedulers(self) -> list[str]:
        hit, run = ("SabotRaycastHit", "Cast") if self.is_cast else ("SabotColliderHit", "Overlap")
        arrays = f"NativeArray<{self.struct}> commands, NativeArray<{hit}> results"
        lines = []
        for parameter, most in [("int maxHits, ", "maxHits"), *[("", "1")] * self.is_cast]:
            rest = f"int minCommandsPerJob, {parameter}JobHandle dependsOn = default"
            lines += [
                f"public static JobHandle ScheduleBatch({arrays}, {rest}) =>",
                f"    QueryBatch.{run}(commands, results, {most}, dependsOn);",
                "",
            ]
        return lines

    def source(self) -> list[str]:
        body = ["public QueryParameters queryParameters;", "", *self.constructors(), *self.members()]
        return block(f"public struct {self.struct} : IQueryCommand", body + self.schedulers())


ALONG = ".Along({direction}, distance)"
COMMANDS = (
    Command("Raycast", ("from", "direction"), "Ray({from}, {direction}, distance)"),
    Command("Spherecast", ("origin", "radius", "direction"), "Sphere({origin}, radius)" + ALONG),
    Command(
        "Capsulecast",
        ("point1", "point2", "radius", "direction"),
        "Capsule({point1}, {point2}, radius)" + ALONG,
    ),
    Command(
        "Boxcast",
        ("center", "halfExtents", "orientation", "direction"),
        "Box({center}, {halfExtents}, {orientation})" + ALONG,
    ),
    Command("OverlapSphere", ("point", "radius"), "Sphere({point}, radius)"),
    Command("OverlapCapsule", ("point0", "point1", "radius"), "Capsule({point0}, {point1}, radius)"),
    Command(
        "OverlapBox", ("center", "halfExtents", "orientation"), "Box({center}, {halfExtents}, {orientation})"
    ),
)


def commands_file() -> str:
    return unity_file([line for command in COMMANDS for line in command.source()])
