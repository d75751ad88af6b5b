"""Shows the settings, objects and physics components that Sabot reads from a scene, or describes a model."""

import argparse
import enum
import math
from collections import Counter
from dataclasses import asdict

import sabot
from sabot._structs import Struct
from sabot_tools import losses, mesh_report, output
from sabot_tools.mesh_sources import MODEL_SUFFIXES
from sabot_tools.output import Report

HELP = "show what a scene or a model holds"
ENGINE_CHOICES = ("backend", "threads", "broadphase", "solver", "simd_target")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help=f"a scene (.json, .urdf, .unity, .prefab) or a model ({', '.join(MODEL_SUFFIXES)})",
    )
    losses.add_arguments(parser)


def execute(options: argparse.Namespace) -> None:
    if options.file.lower().endswith(MODEL_SUFFIXES):
        _inspect_model(options)
    else:
        _inspect_scene(options)


def _inspect_model(options: argparse.Namespace) -> None:
    if options.more_scenes:
        raise sabot.InvalidValueError(
            f"{options.file} is a model, so it cannot be loaded together with scenes"
        )
    model = sabot.meshgen.load_model(options.file)
    warnings = output.report_warnings(model.warnings)
    mesh_report.show(
        {"file": options.file, "warnings": warnings, **mesh_report.describe(model)}, options.json
    )


def _inspect_scene(options: argparse.Namespace) -> None:
    scene = sabot.load_scene([options.file, *options.more_scenes])
    warnings = output.report_warnings(scene.warnings)
    losses.check(scene.summary, options)
    world = scene.world
    layers = range(32)
    report: Report = {
        "file": options.file,
        "more_files": options.more_scenes,
        **asdict(scene.summary),
        "counts": asdict(world.counts),
        "settings": _properties(world, leaving_out=ENGINE_CHOICES),
        "layer_names": [world.layer_name(layer) for layer in layers],
        "ignored_layer_pairs": [
            [a, b] for a in layers for b in layers[a:] if world.get_ignore_layer_collision(a, b)
        ],
        "objects": _describe_objects(world),
        "warnings": warnings,
    }
    if options.json:
        output.print_json(report)
    else:
        _print_overview(report)
        _print_component_counts(report)
        _print_hierarchy(report["objects"])


def _properties(owner: object, leaving_out: tuple[str, ...] = ()) -> Report:
    """Everything that can be set, which is everything that a scene file can decide."""
    return {
        name: _plain(getattr(owner, name))
        for base in type(owner).__mro__
        for name, member in vars(base).items()
        if isinstance(member, property) and member.fset and name not in leaving_out
    }


def _plain(value: object) -> object:
    if isinstance(value, sabot.PhysicsMaterial):
        return _properties(value)
    if isinstance(value, sabot.Mesh):
        return {"vertex_count": len(value.vertices), "triangle_count": len(value.triangles)}
    if isinstance(value, sabot.HeightField):
        rows, columns = value.heights.shape
        return {"columns": columns, "rows": rows}
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, Struct):
        return {name: _plain(getattr(value, name)) for name in value._fields}
    if isinstance(value, sabot.Component):
        return value.game_object.path
    # As in scene files, since JSON has no such number.
    return "Infinity" if value == math.inf else value


def _describe_objects(world: sabot.World) -> list[Report]:
    """Depth first. The list is flat because hierarchies can be deeper than JSON readers can nest."""
    indices: dict[sabot.Transform, int] = {}
    objects = []
    for index, transform in enumerate(world.find_components(sabot.Transform, include_inactive=True)):
        indices[transform] = index
        game_object = transform.game_object
        components = [each for each in game_object.get_components(sabot.Component) if each != transform]
        objects.append(
            {
                **_properties(game_object),
                "path": game_object.path,
                "parent": indices[transform.parent] if transform.parent else None,
                "position": transform.position,
                "rotation": transform.rotation,
                "lossy_scale": transform.lossy_scale,
                "components": [{"type": type(each).__name__, **_properties(each)} for each in components],
            }
        )
    return objects


def _print_overview(report: Report) -> None:
    settings = report["settings"]
    prefabs = output.counted(report["prefab_instances"], "instance")
    if report["unresolved_prefab_instances"]:
        prefabs += f", {report['unresolved_prefab_instances']:,} unresolved"
    from_unity = not report["file"].lower().endswith((".json", ".urdf"))
    output.print_facts(
        {
            **losses.facts(report),
            "File": ", ".join([report["file"], *report["more_files"]]),
            **({"Unity": report["unity_version"] or "unknown"} if from_unity else {}),
            "Contents": output.describe_counts(report["counts"]),
            **({"Prefabs": prefabs} if from_unity else {}),
            "Gravity": "({:g}, {:g}, {:g}) m/s^2".format(*settings["gravity"]),
            "Fixed step": f"{settings['fixed_delta_time']:g} s",
            "Warnings": f"{len(report['warnings']):,}",
        }
    )


def _print_component_counts(report: Report) -> None:
    loaded = Counter(component["type"] for each in report["objects"] for component in each["components"])
    rows = [[name, f"{count:,}", f"{loaded[name]:,}"] for name, count in report["components"].items()]
    if rows:
        output.print_table([["Component", "In the file", "Loaded"], *rows], "<>>")


def _print_hierarchy(objects: list[Report]) -> None:
    """Leaves out the branches that have no physics."""
    physics = [[one for one in each["components"] if one["type"] != "MeshFilter"] for each in objects]
    has_physics = list(map(bool, physics))
    for index, each in reversed(list(enumerate(objects))):
        if has_physics[index] and each["parent"] is not None:
            has_physics[each["parent"]] = True

    depths: list[int] = []
    rows = [["Object", "Components"]]
    for each, components, shown in zip(objects, physics, has_physics, strict=True):
        depths.append(0 if each["parent"] is None else depths[each["parent"]] + 1)
        if shown:
            name = "  " * depths[-1] + each["name"] + ("" if each["active"] else " (inactive)")
            rows.append([name, ", ".join(map(_summarise, components))])
    if any(has_physics):
        output.print_table(rows, "<<")
    if hidden := has_physics.count(False):
        print(f"\n{output.counted(hidden, 'object')} without physics not shown; --json lists everything")


def _summarise(component: Report) -> str:
    notes = [f"{component['mass']:g} kg"] if "mass" in component else []
    notes += [
        flag.removeprefix("is_") for flag in ("is_kinematic", "is_trigger", "convex") if component.get(flag)
    ]
    if component.get("immovable"):
        notes.append("immovable")
    if component.get("joint_type", "FIXED_JOINT") != "FIXED_JOINT":
        notes.append(_describe_joint(component))
    if component["type"] == "JointCoupling":
        notes.append(f"follows {str(component['connected_articulation_body']).rpartition('/')[2]}")
    if component.get("enabled") is False:
        notes.append("disabled")
    if "connected_body" in component:
        notes.append(f"to {component['connected_body'] or 'the world'}")
    if component.get("material"):
        notes.append(component["material"]["name"] or "unnamed material")
    return f"{component['type']} ({', '.join(notes)})" if notes else str(component["type"])


def _describe_joint(link: Report) -> str:
    kind = str(link["joint_type"]).removesuffix("_JOINT").lower()
    lock, unit = ("linear_lock_x", "m") if kind == "prismatic" else ("twist_lock", "degrees")
    if link[lock] != "LIMITED_MOTION":
        return kind
    return f"{kind} from {link['x_drive']['lower_limit']:.4g} to {link['x_drive']['upper_limit']:.4g} {unit}"
