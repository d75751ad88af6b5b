"""Generates a mesh or reads an OBJ file, edits it, describes it, and saves it as OBJ, glTF or a prefab."""

import argparse
from collections.abc import Callable
from dataclasses import asdict, replace
from itertools import accumulate, pairwise
from pathlib import Path

import sabot
from sabot import meshgen
from sabot._writing import require_replaceable
from sabot_tools import mesh_report, mesh_sources, output
from sabot_tools.output import Report
from sabot_tools.progress import progress_bar
from sabot_tools.unity_prefab import Colliders, Fit, save_prefab

HELP = "generate, convert or simplify a mesh"
DECOMPOSITION_OPTIONS = ("max_parts", "resolution", "tolerance")
FITS: dict[str, Callable[[sabot.Mesh], Fit]] = {
    "box": meshgen.fit_box,
    "sphere": meshgen.fit_sphere,
    "capsule": meshgen.fit_capsule,
}
PERCENT = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    mesh_sources.add_arguments(parser)
    edits = parser.add_argument_group(
        "edits",
        "They are made in this order. A prefab keeps the model, and gets what would replace it as colliders.",
    )
    edits.add_argument(
        "--weld",
        type=float,
        nargs="?",
        const=0.0,
        metavar="DISTANCE",
        help="merge vertices that coincide, or nearly",
    )
    stand_ins = edits.add_mutually_exclusive_group()
    stand_ins.add_argument("--hull", action="store_true", help="replace the model with its convex hull")
    stand_ins.add_argument(
        "--fit",
        choices=FITS,
        help="replace the model with the shape that fits it best",
    )
    stand_ins.add_argument(
        "--decompose", action="store_true", help="replace the model with convex parts, one group each"
    )
    edits.add_argument(
        "--max-vertices", type=int, metavar="N", help="of the hull (128; 0 is no limit) or of each part (64)"
    )
    edits.add_argument("--max-parts", type=int, metavar="N", help="for --decompose (32)")
    edits.add_argument(
        "--resolution", type=int, metavar="N", help="for --decompose: samples along each side (64)"
    )
    edits.add_argument(
        "--tolerance",
        type=float,
        metavar="SHARE",
        help="for --decompose: empty space that a part may take in (0.002)",
    )
    edits.add_argument(
        "--normals",
        type=float,
        nargs="?",
        const=60.0,
        metavar="DEGREES",
        help="recompute normals, smoothing edges up to this angle (60)",
    )
    edits.add_argument("--double-sided", action="store_true", help="add a back to every triangle")
    saving = parser.add_argument_group("output")
    saving.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        help="a .obj, .glb or .prefab file; without it, the mesh is only described",
    )
    saving.add_argument("--output-axes", choices=mesh_sources.AXES, help="of a .obj file (default: y-up)")
    parser.set_defaults(usage_error=parser.error)


def execute(options: argparse.Namespace) -> None:
    if problem := mesh_sources.misplaced_option(options) or _misplaced_option(options):
        options.usage_error(problem)
    output.refuse_to_overwrite(options.heights or options.source, options.output)
    if options.output:
        require_replaceable(Path(options.output))
    model = mesh_sources.read(options)
    report: Report = {
        "source": options.source,
        "output": options.output,
        "warnings": output.report_warnings(model.warnings),
    }
    if options.weld is not None:
        model = _each_group(model, lambda group: _welded(group, options.weld))
    colliders: Colliders = None
    if options.hull:
        colliders = [
            meshgen.Group("hull", meshgen.convex_hull(model.combined(), **_given(options, "max_vertices")))
        ]
    elif options.fit:
        colliders = FITS[options.fit](model.combined())
        report["fit"] = vars(colliders)
    elif options.decompose:
        whole = model.combined()
        parts = _decompose(whole, options)
        colliders = [meshgen.Group(f"part_{number}", part) for number, part in enumerate(parts, 1)]
        report |= {"part_count": len(parts), "deviation": asdict(meshgen.deviation(whole, parts))}
    if colliders is not None and _output_suffix(options) != ".prefab":
        model = meshgen.Model(
            colliders if isinstance(colliders, list) else [meshgen.Group(options.fit, _mesh_of(colliders))]
        )
    if options.normals is not None:
        model = _each_group(
            model, lambda group: replace(group, mesh=meshgen.recompute_normals(group.mesh, options.normals))
        )
    if options.double_sided:
        model = _each_group(model, _double_sided)

    if _output_suffix(options) == ".obj":
        meshgen.save_obj(model, options.output, axes=options.output_axes or "y-up")
    elif _output_suffix(options) == ".prefab":
        save_prefab(model, colliders, Path(options.output))
    elif options.output:
        meshgen.save_glb(model, options.output)
    mesh_report.show(report | mesh_report.describe(model), options.json)


def _output_suffix(options: argparse.Namespace) -> str | None:
    return None if options.output is None else Path(options.output).suffix.lower()


def _misplaced_option(options: argparse.Namespace) -> str | None:
    if _output_suffix(options) not in (None, ".obj", ".glb", ".prefab"):
        return f"the output must end in .prefab, .obj or .glb, unlike {options.output!r}"
    if options.output_axes and _output_suffix(options) != ".obj":
        return "--output-axes needs an output that ends in .obj"
    if options.max_vertices is not None and not (options.hull or options.decompose):
        return "--max-vertices needs --hull or --decompose"
    if not options.decompose and (given := _given(options, *DECOMPOSITION_OPTIONS)):
        return f"{mesh_sources.flag(next(iter(given)))} needs --decompose"
    return None


def _given(options: argparse.Namespace, *names: str) -> Report:
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def _each_group(model: meshgen.Model, edit: Callable[[meshgen.Group], meshgen.Group]) -> meshgen.Model:
    return replace(model, groups=[edit(group) for group in model.groups])


def _welded(group: meshgen.Group, tolerance: float) -> meshgen.Group:
    """Welding drops collapsed triangles, which moves the places where the material changes."""
    mesh = group.mesh
    welded = meshgen.weld(mesh, tolerance)
    if len(welded.triangles) == len(mesh.triangles):
        return replace(group, mesh=welded)
    firsts = [first for first, _ in group.runs]
    counts = [
        len(meshgen.weld(sabot.Mesh(mesh.vertices, mesh.triangles[start:end]), tolerance).triangles)
        for start, end in pairwise([0, *firsts])
    ]
    runs = [(first, material) for first, (_, material) in zip(accumulate(counts), group.runs, strict=True)]
    return meshgen.Group(group.name, welded, runs)


def _double_sided(group: meshgen.Group) -> meshgen.Group:
    """The backs follow the fronts, in the same order."""
    count = len(group.mesh.triangles)
    back_runs = [(count + first, material) for first, material in [(0, -1), *group.runs]]
    return meshgen.Group(group.name, meshgen.double_sided(group.mesh), group.runs + back_runs)


def _mesh_of(fit: Fit) -> sabot.Mesh:
    if isinstance(fit, meshgen.FittedBox):
        return meshgen.transformed(meshgen.box(), fit.center, fit.rotation, fit.size)
    if isinstance(fit, meshgen.FittedSphere):
        return meshgen.transformed(meshgen.sphere(fit.radius), fit.center)
    return meshgen.transformed(meshgen.capsule(fit.radius, fit.height), fit.center, fit.rotation)


def _decompose(mesh: sabot.Mesh, options: argparse.Namespace) -> list[sabot.Mesh]:
    given = _given(options, "max_vertices", *DECOMPOSITION_OPTIONS)
    with progress_bar(PERCENT, "%") as bar:
        return meshgen.decompose(mesh, **given, progress=lambda done: bar.update(int(done * PERCENT) - bar.n))
