"""Unity's query overloads, on SabotWorld, SabotPhysics and SabotPhysicsScene, and Unity's settings."""

from collections.abc import Iterator

from csharp_text import block, unity_file

SETTINGS = {
    "Vector3": ["gravity"],
    "float": [
        *("defaultContactOffset", "sleepThreshold", "bounceThreshold"),
        *("defaultMaxDepenetrationVelocity", "defaultMaxAngularSpeed"),
    ],
    "int": ["defaultSolverIterations", "defaultSolverVelocityIterations"],
    "bool": ["queriesHitTriggers", "queriesHitBackfaces", "improvedPatchFriction", "reuseCollisionCallbacks"],
    "SimulationMode": ["simulationMode"],
}

# Every other parameter is a Vector3.
PARAMETERS = {
    "ray": "Ray ray",
    "radius": "float radius",
    "hitInfo": "out SabotRaycastHit hitInfo",
    "orientation": "Quaternion orientation = default",
    "maxDistance": "float maxDistance = Mathf.Infinity",
    "queryTriggerInteraction": "QueryTriggerInteraction queryTriggerInteraction = default",
}

# The name, the parameters that come before the results and those after, and the query.
CASTS = [
    ("Raycast", "origin direction", "", "Ray({origin}, {direction}, maxDistance)"),
    ("Raycast", "ray", "", "Ray(ray.origin.ToEngine(), ray.direction.ToEngine(), maxDistance)"),
    ("SphereCast", "origin radius direction", "", "Sphere({origin}, radius).Along({direction}, maxDistance)"),
    (
        "SphereCast",
        "ray radius",
        "",
        "Sphere(ray.origin.ToEngine(), radius).Along(ray.direction.ToEngine(), maxDistance)",
    ),
    (
        "CapsuleCast",
        "point1 point2 radius direction",
        "",
        "Capsule({point1}, {point2}, radius).Along({direction}, maxDistance)",
    ),
    (
        "BoxCast",
        "center halfExtents direction",
        "orientation",
        "Box({center}, {halfExtents}, {orientation}).Along({direction}, maxDistance)",
    ),
]
OVERLAPS = [
    ("Sphere", "position radius", "", "Sphere({position}, radius)"),
    ("Capsule", "point0 point1 radius", "", "Capsule({point0}, {point1}, radius)"),
    ("Box", "center halfExtents", "orientation", "Box({center}, {halfExtents}, {orientation})"),
]

# Unity has another name for the mask in the longer overloads of these.
MASK_NAMES = {"CheckBox": "layermask", "OverlapBoxNonAlloc": "mask"}

# What it returns, its name, its parameters, its body around the query, and the query.
Overload = tuple[str, str, str, str, str]


def overloads() -> Iterator[Overload]:
    for name, before, after, shape in CASTS:
        rest = f"{after} maxDistance"
        yield "bool", name, f"{before} {rest}", "Cast({}, out _)", shape
        yield "bool", name, f"{before} hitInfo {rest}", "Cast({}, out hitInfo)", shape
        yield "SabotRaycastHit[]", f"{name}All", f"{before} {rest}", "CastAll({})", shape
        yield "int", f"{name}NonAlloc", f"{before} results {rest}", "CastAll({}, results)", shape
    yield "bool", "Linecast", "start end", "Cast({}, out _)", "Line({start}, {end})"
    yield "bool", "Linecast", "start end hitInfo", "Cast({}, out hitInfo)", "Line({start}, {end})"
    for name, before, after, shape in OVERLAPS:
        yield "SabotCollider[]", f"Overlap{name}", f"{before} {after}", "Overlap({})", shape
        yield "int", f"Overlap{name}NonAlloc", f"{before} results {after}", "Overlap({}, results)", shape
        ends = [text.replace("point0", "start").replace("point1", "end") for text in (before, shape)]
        yield "bool", f"Check{name}", f"{ends[0]} {after}", "Native.Check({})", ends[1]


def _passed_on(name: str, names: list[str]) -> str:
    return f"{name}({', '.join(names).replace('hitInfo', 'out hitInfo')})"


def _with_other_mask(result: str, name: str, names: list[str], declared: list[str]) -> list[str]:
    """Overloads may differ by `in` alone. A call that does not name the mask takes the other one."""
    mask = MASK_NAMES[name]
    required = [each.partition(" =")[0] for each in declared[:-2]]
    return [
        "",
        f"public static {result} {name}({', '.join([*required, f'in int {mask}', declared[-1]])}) =>",
        f"    SabotWorld.Default.{_passed_on(name, [*names[:-2], mask, names[-1]])};",
    ]


def _on_scene(result: str, name: str, names: list[str], declared: list[str]) -> list[str]:
    """PhysicsScene has those that allocate nothing and take no Ray, without the suffix."""
    if "ray" in names or result.endswith("[]") or name.startswith(("Check", "Line")):
        return []
    text = f"({', '.join(declared)}) =>\n    World.{_passed_on(name, names)};"
    if name == "RaycastNonAlloc":
        text = text.replace("results", "raycastHits")
    if name == "OverlapBoxNonAlloc":
        text = text.replace("AllLayers", "DefaultRaycastLayers")
    return ["", f"public {result} {name.removesuffix('NonAlloc')}{text}"]


def physics_file() -> str:
    on_world, on_physics, on_scene = [], [], []
    for kind, settings in SETTINGS.items():
        for setting in settings:
            accessors = f"get => Physics.{setting}; set {{ Physics.{setting} = value; SettingChanged(); }}"
            on_physics.append(f"public static {kind} {setting} {{ {accessors} }}")

    for result, name, listed, body, shape in overloads():
        overlap = name.startswith("Overlap")
        known = PARAMETERS | {
            "results": "SabotCollider[] results" if overlap else "SabotRaycastHit[] results",
            "layerMask": f"int layerMask = SabotPhysics.{'AllLayers' if overlap else 'DefaultRaycastLayers'}",
        }
        names = [*listed.split(), "layerMask", "queryTriggerInteraction"]
        declared = [known.get(each, f"Vector3 {each}") for each in names]
        head = f"{result} {name}({', '.join(declared)}) =>"
        query = shape.format_map({each: f"{each}.ToEngine()" for each in names})
        prepared = f"Prepare(Engine.Query.{query}, layerMask, queryTriggerInteraction)"
        on_world += ["", f"public {head}", f"    {body.format(prepared)};"]
        on_physics += ["", f"public static {head}", f"    SabotWorld.Default.{_passed_on(name, names)};"]
        on_physics += _with_other_mask(result, name, names, declared) if name in MASK_NAMES else []
        on_scene += _on_scene(result, name, names, declared)
    return unity_file(
        block("public sealed partial class SabotWorld", on_world)
        + block("public static partial class SabotPhysics", on_physics)
        + block("public readonly partial struct SabotPhysicsScene", on_scene)
    )
