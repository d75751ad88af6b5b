"""Where `sabot mesh` gets its model: a generator or a file."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

import sabot
from sabot import meshgen
from sabot_tools.heights import read_heights

SHAPE_NAMES = "box sphere icosphere capsule cylinder cone pyramid tube torus plane quad"
GENERATORS: dict[str, Callable[..., sabot.Mesh]] = {
    name: getattr(meshgen, name) for name in SHAPE_NAMES.split()
}
HEIGHT_FIELD = "height-field"
METRES_PER_UNIT = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254, "ft": 0.3048}
MODEL_SUFFIXES = (".obj", ".fbx", ".gltf", ".glb", ".dae", ".stl", ".ply")
SUFFIXES_WITH_UNITS = (".fbx", ".gltf", ".glb", ".dae")
AXES = ("y-up", "z-up", "unity")


def _parameters(shape: str) -> dict[str, str]:
    """The type of each. A native function has its signature in the first line of its docstring."""
    if shape == HEIGHT_FIELD:
        return {"heights": "str", "size": "VectorLike"}
    return dict(re.findall(r"(\w+): (\w+) =", (GENERATORS[shape].__doc__ or "").partition("\n")[0]))


SHAPES = {shape: _parameters(shape) for shape in (*GENERATORS, HEIGHT_FIELD)}
PARAMETER_TYPES = {name: kind for parameters in SHAPES.values() for name, kind in parameters.items()}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="SHAPE|FILE",
        help=f"a model ({', '.join(MODEL_SUFFIXES)}), or one of: {', '.join(SHAPES)}",
    )
    group = parser.add_argument_group(
        "shapes", "Sizes are in metres, and default to those of Unity's primitives."
    )
    for name, kind in PARAMETER_TYPES.items():
        users = ", ".join(shape for shape, parameters in SHAPES.items() if name in parameters)
        if kind == "VectorLike":
            group.add_argument(flag(name), type=float, nargs=3, metavar=("X", "Y", "Z"), help=users)
        elif kind == "str":
            group.add_argument(
                flag(name), metavar="FILE", help=f"{users}: a .npy file, or rows of numbers as text"
            )
        else:
            group.add_argument(flag(name), type=int if kind == "int" else float, metavar="N", help=users)

    group = parser.add_argument_group(
        "model input",
        "FBX, glTF and COLLADA files state their unit and axes. --axes and --scale apply on top of those.",
    )
    group.add_argument(
        "--axes", choices=AXES, help="how the file's coordinates are meant (default: y-up, as Unity assumes)"
    )
    units = group.add_mutually_exclusive_group()
    units.add_argument("--units", choices=METRES_PER_UNIT, help="the file's unit (default: m)")
    units.add_argument("--scale", type=float, metavar="N", help="metres per unit of the file")


def misplaced_option(options: argparse.Namespace) -> str | None:
    """The usage error, if an option does not apply to the source."""
    allowed = list(SHAPES.get(options.source, ("axes", "units", "scale")))
    for name in (*PARAMETER_TYPES, "axes", "units", "scale"):
        if getattr(options, name) is not None and name not in allowed:
            flags = ", ".join(map(flag, allowed))
            return f"{flag(name)} does not apply to {options.source}, which takes {flags}"
    if options.units and options.source.lower().endswith(SUFFIXES_WITH_UNITS):
        return f"{options.source} states its own unit; if that is wrong, correct it with --scale"
    if options.source == HEIGHT_FIELD and options.heights is None:
        return f"{HEIGHT_FIELD} needs --heights"
    if (
        options.source not in SHAPES
        and options.source.replace("_", "").replace("-", "").isalpha()
        and not Path(options.source).exists()
    ):
        return f"{options.source!r} is neither a file nor a shape; the shapes are {', '.join(SHAPES)}"
    return None


def read(options: argparse.Namespace) -> meshgen.Model:
    if options.source not in SHAPES:
        scale = METRES_PER_UNIT[options.units or "m"] if options.scale is None else options.scale
        return meshgen.load_model(options.source, axes=options.axes or "y-up", scale=scale)
    given = {name: value for name in SHAPES[options.source] if (value := getattr(options, name)) is not None}
    if options.source == HEIGHT_FIELD:
        mesh = meshgen.height_field(read_heights(Path(given.pop("heights"))), **given)
    else:
        mesh = GENERATORS[options.source](**given)
    return meshgen.Model([meshgen.Group(options.source, mesh)])
