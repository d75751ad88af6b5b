"""The meshes of other libraries, such as trimesh."""

from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from sabot._errors import InvalidValueError


@runtime_checkable
class HasFaces(Protocol):
    @property
    def vertices(self) -> Any:
        """An (n, 3) array."""

    @property
    def faces(self) -> Any:
        """Each is three or more vertex indices."""


def polygons_of(source: HasFaces) -> tuple[NDArray[np.float64], NDArray[np.uint32], NDArray[np.uint32]]:
    """The vertices, the indices of all faces in one row, and the number of corners of each face."""
    try:
        vertices = np.asarray(source.vertices, dtype=np.float64)
        faces = source.faces
        if isinstance(faces, np.ndarray) and faces.ndim == 2:
            indices, sizes = np.asarray(faces).ravel(), np.full(len(faces), faces.shape[1])
        else:
            indices = np.array([index for face in faces for index in face])
            sizes = np.array([len(face) for face in faces])
    except (TypeError, ValueError) as error:
        raise InvalidValueError(f"vertices and faces must be rows of numbers ({error})") from None
    if vertices.ndim != 2 or vertices.shape[1] != 3:
        raise InvalidValueError(f"vertices must have the shape (n, 3), not {vertices.shape}")
    if indices.size == 0:
        raise InvalidValueError("there are no faces")
    if indices.ndim != 1 or indices.dtype.kind not in "iu":
        raise InvalidValueError("faces must be rows of whole numbers")
    if indices.min() < 0 or indices.max() >= len(vertices):
        raise InvalidValueError(f"faces must hold indices from 0 to {len(vertices) - 1}")
    return vertices, indices.astype(np.uint32), sizes.astype(np.uint32)
