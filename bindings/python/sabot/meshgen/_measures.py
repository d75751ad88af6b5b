"""The measures that come as records."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sabot import _core
from sabot._core import Mesh
from sabot._math import Quaternion, Vector3


@dataclass(frozen=True, eq=False)
class Inertia:
    center_of_mass: Vector3
    matrix: NDArray[np.float64]
    """3 by 3: about the centre of mass, along the mesh's axes."""
    tensor: Vector3
    """The principal moments, as Rigidbody.inertia_tensor takes them."""
    tensor_rotation: Quaternion


@dataclass(frozen=True)
class Watertightness:
    watertight: bool
    """Every edge joins exactly two triangles, which face the same way."""
    inside_out: bool
    open_edges: int
    non_manifold_edges: int
    """With more than two triangles."""
    flipped_edges: int
    """Between two triangles that face opposite ways."""
    degenerate_triangles: int
    shells: int
    """Sets of triangles that are joined by edges."""

    def __bool__(self) -> bool:
        return self.watertight


@dataclass(frozen=True)
class FittedBox:
    center: Vector3
    rotation: Quaternion
    size: Vector3


@dataclass(frozen=True)
class FittedSphere:
    center: Vector3
    radius: float


@dataclass(frozen=True)
class FittedCapsule:
    """Along Y before its rotation. The height includes the caps."""

    center: Vector3
    rotation: Quaternion
    radius: float
    height: float


@dataclass(frozen=True)
class Deviation:
    """In metres. Each may be too low by 0.5% of the longest side."""

    protrusion: float
    """The farthest that the surface of a part stands out from the mesh."""
    shortfall: float
    """The farthest that the surface of the mesh lies outside every part."""


def inertia(mesh: Mesh, mass: float = 1.0) -> Inertia:
    """Of the solid inside the mesh. Raises InvalidValueError if the mesh is open, flat or inside out."""
    center, matrix, tensor, rotation = _core.inertia(mesh, mass)
    return Inertia(center, np.array(matrix), tensor, rotation)


def watertightness(mesh: Mesh) -> Watertightness:
    """Whether the mesh encloses a solid, and if not, why not."""
    return Watertightness(*_core.watertightness(mesh))


def deviation(mesh: Mesh, parts: list[Mesh] | tuple[Mesh, ...]) -> Deviation:
    """How far closed parts, such as those of `decompose`, are from the mesh that they stand in for."""
    return Deviation(*_core.deviation(mesh, parts))


def fit_box(mesh: Mesh) -> FittedBox:
    """A box of nearly the least volume around every vertex, turned as little as it can be."""
    return FittedBox(*_core.fit_box(mesh))


def fit_sphere(mesh: Mesh) -> FittedSphere:
    """The smallest sphere around every vertex."""
    return FittedSphere(*_core.fit_sphere(mesh))


def fit_capsule(mesh: Mesh) -> FittedCapsule:
    """A capsule of nearly the least volume around every vertex."""
    return FittedCapsule(*_core.fit_capsule(mesh))
