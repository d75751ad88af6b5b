"""What queries take and give."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sabot._math import Vector3

if TYPE_CHECKING:
    from sabot._core import ArticulationBody, Collider, Rigidbody, Transform


@dataclass(frozen=True, slots=True)
class RaycastHit:
    """Where a ray or a moving shape met a collider."""

    collider: Collider
    point: Vector3
    normal: Vector3
    distance: float
    """How far the ray or the shape travelled."""
    triangle_index: int
    """Into the triangles of a mesh that is not convex, or of a terrain. Otherwise -1."""
    barycentric_coordinate: Vector3
    """The weights of that triangle's three vertices."""
    texture_coord: tuple[float, float]
    """From that mesh's UVs, or from 0 to 1 across that terrain. Otherwise zero."""

    @property
    def rigidbody(self) -> Rigidbody | None:
        return self.collider.attached_rigidbody

    @property
    def articulation_body(self) -> ArticulationBody | None:
        return self.collider.attached_articulation_body

    @property
    def transform(self) -> Transform:
        """The body's if there is one, else the collider's."""
        return (self.rigidbody or self.articulation_body or self.collider).transform


@dataclass(frozen=True, eq=False)
class RaycastHits:
    """A row for each ray of a batch. A miss has infinite distance, triangle -1, and zeros."""

    distance: NDArray[np.float32]
    point: NDArray[np.float32]
    normal: NDArray[np.float32]
    triangle_index: NDArray[np.int32]
    collider_id: NDArray[np.uint64]
    """The `id` of the collider that was hit."""

    @property
    def hit(self) -> NDArray[np.bool_]:
        return np.isfinite(self.distance)


@dataclass(frozen=True, slots=True)
class HitVolumeHit:
    """A hit on a part of a hit volume, or, with no `bound` and `bone`, on a collider that was in the way."""

    hit: RaycastHit
    bound: Collider | None
    bone: Transform | None


class Penetration(NamedTuple):
    """The move that takes one collider clear of another."""

    direction: Vector3
    distance: float


class CullingPlane(NamedTuple):
    """The points p with `dot(normal, p) + distance == 0`. Its inside is where the normal points."""

    normal: Vector3
    distance: float
