"""Draws soft bodies."""

import numpy as np
from numpy.typing import NDArray

from sabot._core import SoftBody
from sabot.viewer._poses import State
from sabot.viewer._shapes import Fields

ROPE_SIDES = 8


class DrawnSoftBody:
    """One soft body, for as long as it keeps its mesh. A rope is drawn as a tube."""

    def __init__(self, body: SoftBody) -> None:
        self._body = body
        self._is_rope = len(body.mesh.triangles) == 0 and len(body.mesh.vertices) > 1
        self._shown: tuple[object, NDArray[np.float32]] | None = None

    def mesh_fields(self) -> Fields:
        rest, triangles = self._body.mesh.vertices, self._body.mesh.triangles
        if self._is_rope:
            return {"vertices": np.repeat(rest, ROPE_SIDES, axis=0), "triangles": _tube_triangles(len(rest))}
        return {"vertices": rest, "triangles": triangles}

    def news(self) -> Fields | None:
        """If it has changed: rows of a position, from the middle of its bounds, and a normal."""
        body = self._body
        bounds, state = body.bounds, State.ASLEEP if body.is_sleeping() else State.AWAKE
        vertices = body.vertices()
        vertices[:, :3] -= np.asarray(bounds.center, np.float32)
        if self._is_rope:
            vertices = _tube(vertices, body.thickness)
        if self._shown and self._shown[0] == (bounds, state) and np.array_equal(self._shown[1], vertices):
            return None
        self._shown = (bounds, state), vertices
        return {"pose": (*bounds.center, 0, 0, 0, 1, state), "half": bounds.size / 2, "vertices": vertices}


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
