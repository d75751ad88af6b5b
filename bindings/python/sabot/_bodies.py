"""Reads and writes many bodies at once."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sabot import _core
from sabot._core import ArticulationBody, ForceMode, Rigidbody, World
from sabot._errors import InvalidTypeError, InvalidValueError, attribute_error, describe

Floats = NDArray[np.float32]

# The engine's bound on positions and speeds. Checking it here first keeps a write from failing half done.
LARGEST = 1e9
LARGEST_LOAD = 1e24


class _Column:
    """One Rigidbody property for every body."""

    def __init__(self, field: str, width: int, doc: str) -> None:
        self._field = field
        self._width = width
        self.__doc__ = doc

    def __get__(self, bodies: "RigidbodyArray", _: object = None) -> Floats:
        if bodies is None:
            return self
        return bodies._read(self._field)

    def __set__(self, bodies: "RigidbodyArray", values: ArrayLike) -> None:
        bodies._write(
            self._field, checked_rows(values, len(bodies), self._width, f"RigidbodyArray: {self._field}")
        )


class RigidbodyArray:
    """A fixed list of one world's bodies, whose state is read and written as arrays with a row for each.

    What is read is a copy, so assign it back after changing it. In what is written, one row serves for all.
    Links may be among the bodies. They are read and take forces, but only their joints and roots move them.
    """

    positions = _Column("position", 3, "In metres, (n, 3). Setting them teleports the bodies.")
    rotations = _Column("rotation", 4, "Quaternions as (x, y, z, w), (n, 4).")
    linear_velocities = _Column("linear_velocity", 3, "In m/s, (n, 3).")
    angular_velocities = _Column("angular_velocity", 3, "On world axes, in rad/s, (n, 3).")

    def __init__(self, world: World, bodies: Iterable[Rigidbody | ArticulationBody] | None = None) -> None:
        """By default, all of the world's active Rigidbodies."""
        if not isinstance(world, World):
            raise InvalidTypeError(f"RigidbodyArray: world must be a World, not {describe(world)}")
        listed = world.find_components(Rigidbody) if bodies is None else list(bodies)
        for body in listed:
            if not isinstance(body, Rigidbody | ArticulationBody):
                raise InvalidTypeError(
                    f"RigidbodyArray: bodies must be Rigidbodies or links, not {describe(body)}"
                )
        self._hold(world, _core.gather_bodies(world, listed), len(listed))

    @property
    def is_sleeping(self) -> NDArray[np.bool_]:
        """A flag for each body."""
        return self._read("is_sleeping")[:, 0].astype(np.bool_)

    @property
    def accumulated_forces(self) -> Floats:
        """What waits for the next step, in newtons, (n, 3)."""
        return self._read("force")

    @property
    def accumulated_torques(self) -> Floats:
        """What waits for the next step, in newton metres, (n, 3)."""
        return self._read("torque")

    def add_forces(self, forces: ArrayLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Rigidbody.add_force for each body; by default in newtons."""
        self._write("force", checked_rows(forces, len(self), 3, "RigidbodyArray: forces", LARGEST_LOAD), mode)

    def add_torques(self, torques: ArrayLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Rigidbody.add_torque for each body; by default in newton metres."""
        self._write(
            "torque", checked_rows(torques, len(self), 3, "RigidbodyArray: torques", LARGEST_LOAD), mode
        )

    def move_positions(self, positions: ArrayLike) -> None:
        """Kinematic bodies travel there during the next step, and others are teleported."""
        self._write("move_position", checked_rows(positions, len(self), 3, "RigidbodyArray: positions"))

    def move_rotations(self, rotations: ArrayLike) -> None:
        """Like move_positions."""
        self._write("move_rotation", checked_rows(rotations, len(self), 4, "RigidbodyArray: rotations"))

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Any:
        """The Rigidbody or the ArticulationBody."""
        return self._bodies[index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._bodies)

    def __repr__(self) -> str:
        return f"<RigidbodyArray of {len(self)}>"

    def __setattr__(self, name: str, value: object) -> None:
        """`bodies.position = ...` must not quietly move nothing."""
        if not name.startswith("_") and not isinstance(getattr(type(self), name, None), _Column):
            raise attribute_error(type(self), name)
        super().__setattr__(name, value)

    @cached_property
    def _bodies(self) -> list[Any]:
        return _core.list_bodies(self._world, self._handles)

    def _hold(self, world: World, handles: object, count: int) -> None:
        self._world = world
        self._handles = handles
        self._count = count

    def _read(self, field: str) -> Floats:
        return _core.read_bodies(self._world, self._handles, field)

    def _write(self, field: str, rows: Floats, mode: ForceMode = ForceMode.FORCE) -> None:
        _core.write_bodies(self._world, self._handles, field, rows, mode)


# World.create_bodies calls these three.


def starting_poses(positions: ArrayLike, rotations: ArrayLike) -> tuple[Floats, Floats]:
    points = checked_rows(positions, None, 3, "World.create_bodies: positions")
    return points, checked_rows(rotations, len(points), 4, "World.create_bodies: rotations")


def column(given: Any, is_vector: bool, count: int, label: str) -> list[Any]:
    """A property's one value, or its value for each of `count` bodies."""
    values = given.tolist() if isinstance(given, np.ndarray) else given
    is_list = isinstance(values, list | tuple)
    if not is_list or (is_vector and values and np.isscalar(values[0])):
        return [values]
    if len(values) != count:
        raise InvalidValueError(f"{label} must be one value or {count}, not {len(values)}")
    return list(values)


def adopt(world: World, handles: object, count: int) -> RigidbodyArray:
    bodies = RigidbodyArray.__new__(RigidbodyArray)
    bodies._hold(world, handles, count)
    return bodies


def checked_rows(
    values: ArrayLike, count: int | None, width: int, label: str, limit: float = LARGEST
) -> Floats:
    """Vectors, or quaternions if `width` is 4. Given a `count`, one row serves for all."""
    shape = f"({'n' if count is None else count}, {width})"
    try:
        array = np.asarray(values)
    except ValueError:
        raise InvalidValueError(f"{label} must have shape {shape}, but its rows differ in length") from None
    if array.dtype.kind not in "fiu":
        raise InvalidTypeError(f"{label} must be an array of numbers, not of {array.dtype}")
    if array.shape == (0,):
        array = array.reshape(0, width)
    elif array.shape == (width,) and count is not None:
        array = np.broadcast_to(array, (count, width))
    if array.shape[1:] != (width,) or count not in (None, len(array)):
        raise InvalidValueError(f"{label} must have shape {shape}, not {array.shape}")
    with np.errstate(over="ignore"):
        rows = np.ascontiguousarray(array, np.float32)
    within = np.abs(rows) <= limit
    if not within.all():
        row = np.argmin(within.all(axis=1))
        raise InvalidValueError(f"{label}[{row}] must be finite and within {limit:g}, not {array[row]}")
    if width == 4 and not rows.any(axis=1).all():
        raise InvalidValueError(f"{label}[{np.argmin(rows.any(axis=1))}] must not be zero")
    return rows
