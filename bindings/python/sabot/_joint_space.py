"""An articulation's lists by freedom, between NumPy and the native module."""

from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sabot._errors import InvalidTypeError, describe


def pack(values: ArrayLike, label: str) -> bytes:
    # What overflows becomes infinite, which the articulation refuses.
    with suppress(ValueError), np.errstate(over="ignore"):
        array = np.asarray(values)
        if array.ndim == 1 and array.dtype.kind in "fiu":
            return array.astype(np.float32).tobytes()
    raise InvalidTypeError(f"{label} must be a flat list of numbers, not {describe(values)}")


def unpack(numbers: bytes) -> NDArray[np.float32]:
    return np.frombuffer(numbers, np.float32).copy()
