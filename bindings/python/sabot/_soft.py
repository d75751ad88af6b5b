"""What soft bodies take and report."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from sabot._errors import InvalidTypeError, InvalidValueError
from sabot._math import Vector3

if TYPE_CHECKING:
    from sabot._core import ArticulationBody, Rigidbody


@dataclass(frozen=True, slots=True)
class SoftPin:
    """A vertex of a soft body that is pinned or attached."""

    vertex: int
    body: "Rigidbody | ArticulationBody | None"
    """None for a vertex that follows the soft body's own Transform."""
    position: Vector3
    """Where it is held, in the world."""


def chosen_vertices(choice: ArrayLike, count: int, label: str) -> list[int]:
    """The indices that an index, an array of them or a mask stands for."""
    expected = f"{label} must be an index, a list of indices or a mask"
    try:
        array = np.asarray(choice)
    except ValueError:
        raise InvalidTypeError(expected) from None
    if array.dtype.kind == "b":
        if array.shape != (count,):
            raise InvalidValueError(
                f"{label} is a mask of shape {array.shape}, but the mesh has {count} vertices"
            )
        array = np.flatnonzero(array)
    if array.size > 0 and array.dtype.kind not in "iu":
        raise InvalidTypeError(f"{expected}, not of {array.dtype}")
    return [int(index) for index in array.ravel()]
