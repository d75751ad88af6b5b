"""Arrays of boxes, on their way to a broad phase and back."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sabot._errors import InvalidTypeError, InvalidValueError

if TYPE_CHECKING:
    from sabot._core import Collider

# Their time grows with the square of the boxes, in each frame or in the first.
QUADRATIC = ("brute", "simple", "axis_sweep", "axis_sweep32")
QUADRATIC_LIMIT = 10_000


class BroadPhaseView(NamedTuple):
    """What a world's broad phase holds. `boxes` (n, 6) go with `colliders`, and `pairs` (m, 2) index both."""

    colliders: "list[Collider]"
    boxes: NDArray[np.float32]
    pairs: NDArray[np.int32]


def is_practical(algorithm: str, count: int) -> bool:
    """False for more than 10,000 boxes and an algorithm whose time grows with their square."""
    return algorithm not in QUADRATIC or count <= QUADRATIC_LIMIT


def pack(values: ArrayLike, label: str, dimensions: int, integer: bool, many: bool) -> NDArray[Any]:
    """One row for each box. A box may also come as a pair of corners."""
    width = 2 * dimensions
    shape = f"(n, {width})" if many else f"({width},)"
    dtype = np.int64 if integer else np.float32
    try:
        array = np.asarray(values)
    except ValueError:
        raise InvalidValueError(f"{label} must have shape {shape}, but its rows differ in length") from None
    if many and array.shape in ((0,), (0, width)):
        return np.empty((0, width), dtype)
    if array.dtype.kind not in ("iu" if integer else "fiu"):
        expected = "64-bit integers" if integer else "numbers"
        raise InvalidTypeError(f"{label} must be an array of {expected}, not of {array.dtype}")
    if array.shape[int(many) :] not in ((width,), (2, dimensions)):
        raise InvalidValueError(f"{label} must have shape {shape}, not {array.shape}")
    if integer and array.dtype == np.uint64 and (array >= 2**63).any():
        raise InvalidValueError(f"{label} must fit signed 64-bit integers, and {array.max()} does not")
    if array.dtype != dtype:
        # What overflows becomes infinite, and still overlaps all that it did.
        with np.errstate(over="ignore"):
            array = array.astype(dtype)
    return np.require(array.reshape(-1, width), requirements=("C", "A"))
