"""Makes, reads, edits, measures and writes meshes. Every function leaves its input as it was."""

from numpy.typing import ArrayLike

from sabot import _core
from sabot._core import (
    area,
    box,
    capsule,
    combine,
    cone,
    convex_hull,
    cylinder,
    decompose,
    double_sided,
    edges,
    icosphere,
    plane,
    pyramid,
    quad,
    recompute_normals,
    sphere,
    torus,
    transformed,
    tube,
    volume,
    weld,
)
from sabot._math import VectorLike
from sabot.meshgen._files import (
    Axes,
    Group,
    Material,
    Model,
    load,
    load_model,
    load_obj,
    load_obj_model,
    save_glb,
    save_obj,
)
from sabot.meshgen._measures import (
    Deviation,
    FittedBox,
    FittedCapsule,
    FittedSphere,
    Inertia,
    Watertightness,
    deviation,
    fit_box,
    fit_capsule,
    fit_sphere,
    inertia,
    watertightness,
)

__all__ = [
    "Axes",
    "Deviation",
    "FittedBox",
    "FittedCapsule",
    "FittedSphere",
    "Group",
    "Inertia",
    "Material",
    "Model",
    "Watertightness",
    "area",
    "box",
    "capsule",
    "combine",
    "cone",
    "convex_hull",
    "cylinder",
    "decompose",
    "deviation",
    "double_sided",
    "edges",
    "fit_box",
    "fit_capsule",
    "fit_sphere",
    "height_field",
    "icosphere",
    "inertia",
    "load",
    "load_model",
    "load_obj",
    "load_obj_model",
    "plane",
    "pyramid",
    "quad",
    "recompute_normals",
    "save_glb",
    "save_obj",
    "sphere",
    "torus",
    "transformed",
    "tube",
    "volume",
    "watertightness",
    "weld",
]


def height_field(heights: _core.HeightField | ArrayLike, size: VectorLike = (1, 1, 1)) -> _core.Mesh:
    """Ground from heights[z, x]. It spans 0 to `size` in X and Z, and a height of 1 is `size[1]`."""
    field = heights if isinstance(heights, _core.HeightField) else _core.HeightField(heights)
    return _core.height_field(field, size)
