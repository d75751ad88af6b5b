"""Poses of components that come and go. Each component has a row, and costs nothing once it has gone."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sabot import _core
from sabot._core import Component, World

Floats = NDArray[np.float32]
Rows = NDArray[np.intp]

# A pose is a position, a rotation and a State.
POSITION, ROTATION, STATE = slice(0, 3), slice(3, 7), 7
POSE_WIDTH = 8


class State(IntEnum):
    ABSENT = 0
    """Destroyed, inactive, disabled or not made yet."""
    STATIC = 1
    AWAKE = 2
    ASLEEP = 3
    KINEMATIC = 4


class Poses(NamedTuple):
    """One moment. Other rows are absent."""

    rows: Rows
    """In rising order. Moments share this array for as long as it holds."""
    values: Floats

    def of(self, row: int) -> Floats:
        """A view of the pose of a row that is listed."""
        pose: Floats = self.values[self.rows.searchsorted(row)]
        return pose


class Track(NamedTuple):
    """One row's poses, from the first frame that lists it to the last."""

    frames: slice
    poses: Floats


class ComponentRows:
    """Numbers the components of some classes as they appear in a world. No row is given out twice."""

    def __init__(self, world: World, *types: type[Component]) -> None:
        self.components: list[Any] = []
        """By row."""
        self._world = world
        self._types = types
        self._row_of_id: dict[int, int] = {}
        self._live_rows: Rows = np.empty(0, np.intp)
        self._handles = _core.gather_components(world, [])

    def scan(self) -> list[Any]:
        """Returns what is new. What has been destroyed is dropped, until a snapshot brings it back."""
        known, rows = len(self.components), []
        for kind in self._types:
            for component in self._world.find_components(kind, include_inactive=True):
                rows.append(self._row_of_id.setdefault(component.id, len(self.components)))
                if rows[-1] == len(self.components):
                    self.components.append(component)
        rows.sort()
        if rows != self._live_rows.tolist():
            self._live_rows = np.array(rows, np.intp)
            self._handles = _core.gather_components(self._world, [self.components[row] for row in rows])
        return self.components[known:]

    def row_of(self, component: Component) -> int:
        return self._row_of_id[component.id]

    def forget(self, component: Component) -> None:
        """The next scan gives it another row."""
        self._row_of_id.pop(component.id, None)

    def poses(self, local: bool = False) -> Poses:
        return Poses(self._live_rows, _core.drawn_poses(self._world, self._handles, local))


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
