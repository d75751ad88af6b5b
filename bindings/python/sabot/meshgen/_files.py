"""Models, and the files that hold them."""

import warnings
from dataclasses import dataclass, field
from os import PathLike
from typing import Any, Literal

from sabot import _core
from sabot._core import Mesh
from sabot._errors import InvalidTypeError, LoadWarning
from sabot._scene import _warning
from sabot.meshgen._polygons import HasFaces, polygons_of

Axes = Literal["y-up", "z-up", "unity"]
"""How a file's coordinates are meant: right-handed with Y or Z up, or as Unity's own."""


@dataclass(frozen=True)
class Material:
    name: str
    color: tuple[float, float, float, float] = (1, 1, 1, 1)
    """The diffuse colour and the opacity."""
    texture: str = ""
    """The diffuse texture's path, as the file spells it."""


@dataclass(frozen=True)
class Group:
    name: str
    mesh: Mesh
    runs: list[tuple[int, int]] = field(default_factory=list)
    """Each triangle at which the material changes, with the new index into Model.materials or -1."""


@dataclass(frozen=True)
class Model:
    groups: list[Group]
    materials: list[Material] = field(default_factory=list)
    warnings: list[LoadWarning] = field(default_factory=list)

    def combined(self) -> Mesh:
        """All groups as one mesh."""
        return _core.combine([group.mesh for group in self.groups])


def load(
    source: str | PathLike[str] | HasFaces,
    *,
    axes: Axes = "y-up",
    scale: float = 1.0,
    geometry_only: bool = False,
) -> Mesh:
    """Reads an OBJ, FBX, glTF, GLB, COLLADA, STL or PLY file, or any object with `vertices` and `faces`.

    FBX, glTF and COLLADA are first brought to metres with Y up. By default X is then negated, as Unity's
    importer does. `geometry_only` leaves out normals, UVs, colours and materials. Issues a LoadWarning for
    each thing that cannot be honoured, and raises FileError for a damaged file.
    """
    if isinstance(source, HasFaces):
        return _core.from_polygons(*polygons_of(source), axes, scale, geometry_only)
    if not isinstance(source, str | bytes | PathLike):
        raise InvalidTypeError(
            f"load takes a path or an object with vertices and faces, not {type(source).__name__}"
        )
    return _combined_with_warnings(load_model(source, axes=axes, scale=scale, geometry_only=geometry_only))


def load_model(
    path: str | PathLike[str], *, axes: Axes = "y-up", scale: float = 1.0, geometry_only: bool = False
) -> Model:
    """Like `load`, but keeps the parts and materials, and returns the warnings."""
    return _model(*_core.load_model(path, axes, scale, geometry_only))


def load_obj(
    path: str | PathLike[str], *, axes: Axes = "y-up", scale: float = 1.0, geometry_only: bool = False
) -> Mesh:
    """Like `load`, but takes the file for Wavefront OBJ whatever its name."""
    return _combined_with_warnings(load_obj_model(path, axes=axes, scale=scale, geometry_only=geometry_only))


def load_obj_model(
    path: str | PathLike[str], *, axes: Axes = "y-up", scale: float = 1.0, geometry_only: bool = False
) -> Model:
    """Like `load_obj`, but keeps the groups and materials, and returns the warnings."""
    return _model(*_core.load_obj(path, axes, scale, geometry_only))


def _combined_with_warnings(model: Model) -> Mesh:
    for warning in model.warnings:
        warnings.warn(warning, stacklevel=3)
    return model.combined()


def _model(groups: list[Any], materials: list[Any], problems: list[Any]) -> Model:
    return Model(
        [Group(*group) for group in groups],
        [Material(*material) for material in materials],
        [
            _warning(f"{file}:{line}: {reason}" if line else f"{file}: {reason}", "", reason, file, line)
            for reason, file, line in problems
        ],
    )


def save_obj(
    model: Mesh | Model,
    path: str | PathLike[str],
    *,
    axes: Axes = "y-up",
    scale: float = 1.0,
    geometry_only: bool = False,
) -> None:
    """The inverse of loading with the same options. Materials go in a .mtl file beside it."""
    _core.save_obj(model, path, axes, scale, geometry_only)


def save_glb(model: Mesh | Model, path: str | PathLike[str]) -> None:
    """Writes binary glTF 2.0, without textures."""
    _core.save_glb(model, path)
