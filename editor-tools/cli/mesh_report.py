"""Describes a model, for both `sabot inspect` and `sabot mesh`."""

from dataclasses import asdict

import sabot
from sabot import meshgen
from sabot_tools import output
from sabot_tools.output import Report

ATTRIBUTES = ("normals", "tangents", "uvs", "colors")
DEFECTS = {
    "open_edges": "open edge",
    "non_manifold_edges": "non-manifold edge",
    "flipped_edges": "flipped edge",
    "degenerate_triangles": "degenerate triangle",
}


def describe(model: meshgen.Model) -> Report:
    mesh = model.combined()
    watertightness = meshgen.watertightness(mesh)
    inertia = _inertia(mesh)
    return {
        "vertex_count": len(mesh.vertices),
        "triangle_count": len(mesh.triangles),
        "attributes": [name for name in ATTRIBUTES if len(getattr(mesh, name))],
        "bounds": {"min": mesh.bounds.min, "max": mesh.bounds.max},
        "area": meshgen.area(mesh),
        "volume": meshgen.volume(mesh) if watertightness or inertia else None,
        "inertia": inertia,
        "watertightness": asdict(watertightness),
        "groups": [
            {
                "name": group.name,
                "vertex_count": len(group.mesh.vertices),
                "triangle_count": len(group.mesh.triangles),
                "materials": list(dict.fromkeys(model.materials[i].name for _, i in group.runs if i >= 0)),
            }
            for group in model.groups
        ],
        "materials": [asdict(material) for material in model.materials],
    }


def _inertia(mesh: sabot.Mesh) -> Report | None:
    try:
        inertia = meshgen.inertia(mesh)
    except sabot.InvalidValueError:
        return None
    return {**vars(inertia), "matrix": inertia.matrix.tolist()}


def show(report: Report, as_json: bool) -> None:
    if as_json:
        output.print_json(report)
        return
    facts = {
        "File": report.get("output") or report.get("file") or report["source"],
        "Triangles": f"{report['triangle_count']:,}",
        "Vertices": ", with ".join(
            filter(None, [f"{report['vertex_count']:,}", ", ".join(report["attributes"])])
        ),
        "Bounds": f"{_spell(report['bounds']['min'])} to {_spell(report['bounds']['max'])} m",
        "Area": f"{report['area']:g} m^2",
        "Watertight": _verdict(report["watertightness"]),
    }
    if report["volume"] is not None:
        facts["Volume"] = f"{report['volume']:g} m^3"
    if report["inertia"]:
        facts["Centre of mass"] = _spell(report["inertia"]["center_of_mass"])
        facts["Inertia of 1 kg"] = f"{_spell(report['inertia']['tensor'])} kg m^2"
    if fit := report.get("fit"):
        facts["Fit"] = ", ".join(f"{name} {_spell(value)}" for name, value in fit.items())
    if deviation := report.get("deviation"):
        protrusion, shortfall = (f"{round(deviation[key], 9):.3g} m" for key in ("protrusion", "shortfall"))
        distances = f"stand out by up to {protrusion} and fall short by up to {shortfall}"
        facts["Parts"] = f"{report['part_count']}, which {distances}"
    output.print_facts(facts)
    if len(report["groups"]) > 1 or report["materials"]:
        rows = [
            [
                each["name"],
                f"{each['triangle_count']:,}",
                f"{each['vertex_count']:,}",
                ", ".join(each["materials"]),
            ]
            for each in report["groups"]
        ]
        output.print_table([["Group", "Triangles", "Vertices", "Materials"], *rows], "<>><")


def _spell(value: float | tuple[float, ...]) -> str:
    if not isinstance(value, tuple):
        return f"{value:g}"
    return "(" + ", ".join(f"{round(number, 12) + 0:g}" for number in value) + ")"


def _verdict(watertightness: Report) -> str:
    notes = [
        output.counted(watertightness[key], noun) for key, noun in DEFECTS.items() if watertightness[key]
    ]
    if watertightness["inside_out"]:
        notes.append("inside out")
    return ("yes" if watertightness["watertight"] else "no") + (f" ({', '.join(notes)})" if notes else "")
