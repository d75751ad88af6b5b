"""Draws soft bodies, and lets the pointer pull them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sabot._core import Mesh, SoftBody
from sabot._math import Vector3

ROPE_SIDES = 8


class Shape(NamedTuple):
    """A soft body in one frame."""

    row: int
    half_size: list[float]
    vertices: NDArray[np.float32]
    """Rows of a position, from the middle of its bounds, and a normal."""


class DrawnSoftBody:
    """One soft body, for as long as it keeps its mesh. A rope is drawn as a tube."""

    def __init__(self, body: SoftBody, row: int) -> None:
        self.body = body
        self._source = body.mesh
        self._shape = Shape(row, [], np.empty((0, 6), np.float32))
        rest = self._source.vertices
        self._is_rope = len(self._source.triangles) == 0 and len(rest) > 1
        if self._is_rope:
            self.mesh = Mesh(np.repeat(rest, ROPE_SIDES, axis=0), _tube_triangles(len(rest)))
        else:
            self.mesh = self._source

    @property
    def is_outdated(self) -> bool:
        return self.body.mesh != self._source

    def middle_and_shape(self) -> tuple[Vector3, Shape]:
        """Its middle and its shape. A shape that has not changed is the same object, which is stored once."""
        bounds = self.body.bounds
        vertices = self.body.vertices()
        vertices[:, :3] -= np.asarray(bounds.center, np.float32)
        if self._is_rope:
            vertices = _tube(vertices, self.body.thickness)
        if not np.array_equal(vertices, self._shape.vertices):
            self._shape = Shape(self._shape.row, [side / 2 for side in bounds.size], vertices)
        return bounds.center, self._shape


class VertexGrip:
    """Pins the free vertex that is nearest to a point, until `release`."""

    def __init__(self, body: SoftBody, point: Vector3) -> None:
        self.body = body
        self._mesh = body.mesh
        distances = np.linalg.norm(body.vertices()[:, :3] - np.asarray(point), axis=1)
        for pin in body.pins:
            distances[(self._mesh.vertices == self._mesh.vertices[pin.vertex]).all(axis=1)] = np.inf
        self._vertex = int(distances.argmin()) if np.isfinite(distances).any() else None

    def pull(self, target: Vector3, share: float) -> None:
        if self._vertex is not None and self._holds():
            position = Vector3(*self.body.vertices()[self._vertex, :3].tolist())
            self.body.move_pin(self._vertex, position + (target - position) * share)

    def release(self) -> None:
        if self._vertex is not None and self._holds():
            self.body.unpin(self._vertex)

    def _holds(self) -> bool:
        return bool(self.body) and self.body.mesh == self._mesh


def _tube_triangles(point_count: int) -> NDArray[np.int64]:
    ring, side = np.divmod(np.arange((point_count - 1) * ROPE_SIDES), ROPE_SIDES)
    here, beside = ring * ROPE_SIDES + side, ring * ROPE_SIDES + (side + 1) % ROPE_SIDES
    corners = [here, beside, here + ROPE_SIDES, beside, beside + ROPE_SIDES, here + ROPE_SIDES]
    return np.stack(corners, axis=1).reshape(-1, 3)


def _tube(line: NDArray[np.float32], radius: float) -> NDArray[np.float32]:
    points, normals = line[:, np.newaxis, :3], line[:, np.newaxis, 3:]
    across = np.cross(np.gradient(points, axis=0), normals)
    across /= np.maximum(np.linalg.norm(across, axis=2, keepdims=True), 1e-20)
    angles = np.linspace(0, 2 * np.pi, ROPE_SIDES, endpoint=False)[:, np.newaxis]
    outward = normals * np.cos(angles) + across * np.sin(angles)
    return np.concatenate([points + outward * radius, outward], axis=2).reshape(-1, 6).astype(np.float32)
