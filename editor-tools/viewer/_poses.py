"""The layout of motions, and the poses that exports are made of."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Rows = NDArray[np.intp]

# A pose is a position, a rotation and a State.
POSITION, ROTATION, STATE = slice(0, 3), slice(3, 7), 7
POSE_WIDTH = 8
# A motion goes on with a linear and an angular velocity, which is all that the page gets, and then a local
# position and rotation.
SHOWN_WIDTH, MOTION_WIDTH = 14, 21
WORLD_POSE = list(range(POSE_WIDTH))
LOCAL_POSE = [*range(SHOWN_WIDTH, MOTION_WIDTH), STATE]


class State(IntEnum):
    ABSENT = 0
    """Destroyed, inactive or not made yet."""
    STATIC = 1
    AWAKE = 2
    ASLEEP = 3
    KINEMATIC = 4


class Motions(NamedTuple):
    """Those that changed in one frame, in as few bytes as keep them exact."""

    rows: NDArray[np.uint32]
    """Frames share this array for as long as it holds."""
    shown: Floats
    nested_rows: NDArray[np.uint32]
    """Those whose local pose is not their pose in the world."""
    local_poses: Floats

    @classmethod
    def packed(cls, rows: NDArray[np.uint32], motions: Floats) -> Self:
        is_nested = np.zeros(len(rows), bool)
        # By columns, since NumPy is slow along short rows.
        for column in range(STATE):
            is_nested |= motions[:, column] != motions[:, SHOWN_WIDTH + column]
        return cls(rows, motions[:, :SHOWN_WIDTH].copy(), rows[is_nested], motions[is_nested, SHOWN_WIDTH:])

    def write_into(self, table: Floats) -> None:
        table[self.rows] = np.hstack([self.shown, self.shown[:, :STATE]])
        table[self.nested_rows, SHOWN_WIDTH:] = self.local_poses


class Poses(NamedTuple):
    """One moment. Other rows are absent."""

    rows: Rows
    """In rising order. Moments share this array for as long as it holds."""
    values: Floats


class Track(NamedTuple):
    """One row's poses, from the first frame that lists it to the last."""

    frames: slice
    poses: Floats


def tracks(frames: Sequence[Poses], row_count: int) -> list[Track]:
    """By row."""
    firsts, ends = np.zeros(row_count, np.intp), np.zeros(row_count, np.intp)
    for number, (rows, _) in enumerate(frames):
        firsts[rows[ends[rows] == 0]] = number
        ends[rows] = number + 1
    lengths = ends - firsts
    offsets = np.cumsum(lengths) - lengths
    packed = np.zeros((lengths.sum(), POSE_WIDTH), np.float32)
    for number, (rows, values) in enumerate(frames):
        packed[offsets[rows] + (number - firsts[rows])] = values
    return [
        Track(slice(first, end), packed[offset : offset + end - first])
        for first, end, offset in zip(firsts.tolist(), ends.tolist(), offsets.tolist(), strict=True)
    ]
