"""Reads and writes the joints of many robots at once."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sabot import _core
from sabot._bodies import Floats, checked_rows
from sabot._core import (
    ArticulationBody,
    ArticulationDofLock,
    ArticulationDriveType,
    ArticulationJointType,
    World,
)
from sabot._errors import InvalidTypeError, InvalidValueError, attribute_error, describe

ROOT_FREEDOMS = ("x", "y", "z", "rotation_x", "rotation_y", "rotation_z")


class _Reading:
    """One of the articulations' lists. The number is that of the C++ JointQuantity."""

    def __init__(self, quantity: int, doc: str) -> None:
        self._quantity = quantity
        self.__doc__ = doc

    def __set_name__(self, _: type, name: str) -> None:
        self._name = name

    def __get__(self, robots: "ArticulationArray", _: object = None) -> Floats:
        if robots is None:
            return self
        return _core.read_robots(robots._world, robots._native, self._quantity)


class _Setting(_Reading):
    def __set__(self, robots: "ArticulationArray", values: ArrayLike) -> None:
        rows = _table(values, (len(robots), robots.dof_count), self._name)
        _core.write_robots(robots._world, robots._native, self._quantity, rows)


class _Freedom(NamedTuple):
    link: ArticulationBody
    axis: str
    lock: ArticulationDofLock


class ArticulationArray:
    """A fixed list of one world's articulations, whose joints are read and written as (n, dof) arrays.

    All is in radians and metres, although an ArticulationDrive's own targets and limits are in degrees. A
    root that can move has the first six columns: its position, then its rotation vector. What is read is a
    copy, so assign it back after changing it. In what is written, one row or one number serves for all.
    """

    joint_positions = _Setting(0, "Setting them moves the links.")
    joint_velocities = _Setting(1, "The rates of the joint positions.")
    joint_forces = _Setting(2, "Torques and forces, which act in every step until they are changed.")
    drive_targets = _Setting(3, "In radians or metres, although set_drive_target takes degrees.")
    drive_target_velocities = _Setting(4, "In radians or metres per second.")
    joint_accelerations = _Reading(5, "Those of the last step.")
    drive_forces = _Reading(6, "What the drives gave in the last step.")
    joint_gravity_forces = _Reading(7, "The joint forces that would cancel gravity.")
    joint_coriolis_centrifugal_forces = _Reading(8, "Those that would cancel the effects of the velocities.")
    joint_external_forces = _Reading(9, "Those that would cancel the forces that wait for the next step.")

    def __init__(self, world: World, roots: Iterable[ArticulationBody] | None = None) -> None:
        """By default, all of the world's active articulations that have a freedom."""
        if not isinstance(world, World):
            raise InvalidTypeError(f"ArticulationArray: world must be a World, not {describe(world)}")
        if roots is None:
            links = world.find_components(ArticulationBody)
            roots = [link for link in links if link.is_root and link.get_joint_positions().size]
        if not isinstance(roots, Iterable):
            raise InvalidTypeError(f"ArticulationArray: roots must be a list, not {describe(roots)}")
        self._world = world
        self._native, self._roots, self._dof_count = _core.gather_robots(world, list(roots))

    @property
    def dof_count(self) -> int:
        """The number of columns."""
        return self._dof_count

    @property
    def joint_names(self) -> list[str]:
        """For each column: the tag of the first robot's link, which load_urdf sets, or else its name."""
        names = []
        for link, axis, _ in self._first_freedoms():
            owner = link.game_object
            name = owner.name if owner.tag == "Untagged" else owner.tag
            names.append(name if link.dof_count == 1 else f"{name}_rotation_{axis}")
        return [f"root_{name}" for name in ROOT_FREEDOMS[: self.dof_count - len(names)]] + names

    @property
    def joint_limits(self) -> Floats:
        """The first robot's lower and upper limits, as (2, dof). They are infinite for a free joint."""
        freedoms = self._first_freedoms()
        limits = np.repeat(np.array([[-np.inf], [np.inf]], np.float32), self.dof_count, axis=1)
        for column, (link, axis, lock) in enumerate(freedoms, self.dof_count - len(freedoms)):
            if lock == ArticulationDofLock.LIMITED_MOTION:
                drive = getattr(link, f"{axis}_drive")
                ends = [drive.lower_limit, drive.upper_limit]
                slides = link.joint_type == ArticulationJointType.PRISMATIC_JOINT
                limits[:, column] = ends if slides else np.radians(ends)
        return limits

    def links(self, name: str) -> list[ArticulationBody]:
        """Each robot's link of that name, as a RigidbodyArray takes them."""
        found = []
        for root in self:
            by_name = {link.game_object.name: link for link in reversed(root.links)}
            if name not in by_name:
                raise InvalidValueError(
                    f"{root.game_object.path!r} has no link {name!r}; it has {', '.join(reversed(by_name))}"
                )
            found.append(by_name[name])
        return found

    def set_drives(
        self,
        *,
        stiffness: ArrayLike | None = None,
        damping: ArrayLike | None = None,
        force_limit: ArrayLike | None = None,
        drive_type: ArticulationDriveType | None = None,
    ) -> None:
        """Changes those fields of every drive, one by one. A root's six columns are ignored."""
        shape = (len(self), self.dof_count)
        given = {"stiffness": stiffness, "damping": damping, "force_limit": force_limit}
        tables = {name: _table(values, shape, name) for name, values in given.items() if values is not None}
        changes = []
        for row, root in enumerate(self):
            freedoms = self._checked_freedoms(root)
            for column, (link, axis, _) in enumerate(freedoms, self.dof_count - len(freedoms)):
                old = getattr(link, f"{axis}_drive")
                fields: dict[str, Any] = {name: getattr(old, name) for name in old._fields}
                fields |= {name: float(table[row, column]) for name, table in tables.items()}
                fields["drive_type"] = old.drive_type if drive_type is None else drive_type
                changes.append((link, f"{axis}_drive", type(old)(**fields)))
        for name, table in tables.items():
            if not np.all((table >= 0) & (np.isfinite(table) | (name == "force_limit"))):
                raise InvalidValueError(f"ArticulationArray.{name} must be finite and not negative")
        for change in changes:
            setattr(*change)

    def reset(
        self,
        which: ArrayLike | None = None,
        joint_positions: ArrayLike | None = None,
        joint_velocities: ArrayLike | None = None,
    ) -> None:
        """Gives robots the joint positions, velocities, forces and drive targets that they had at first.

        `which` is a flag for each robot, or some indices, and by default all. Positions or velocities, with a
        row for each that is chosen, take the place of the first ones.
        """
        chosen = self._indices(which)

        def rows(values: ArrayLike | None, name: str) -> Floats:
            return (
                np.empty(0, np.float32)
                if values is None
                else _table(values, (len(chosen), self.dof_count), name)
            )

        positions, velocities = (
            rows(joint_positions, "joint_positions"),
            rows(joint_velocities, "joint_velocities"),
        )
        _core.reset_robots(self._world, self._native, chosen, positions, velocities)

    def __len__(self) -> int:
        return len(self._roots)

    def __getitem__(self, index: int) -> ArticulationBody:
        return self._roots[index]

    def __iter__(self) -> Iterator[ArticulationBody]:
        return iter(self._roots)

    def __repr__(self) -> str:
        return f"<ArticulationArray of {len(self)} with {self.dof_count} freedoms each>"

    def __reduce__(self) -> NoReturn:
        raise InvalidTypeError(
            "an ArticulationArray cannot be pickled or copied; copy its world, and make a new one from that"
        )

    def __setattr__(self, name: str, value: object) -> None:
        """`robots.joint_position = ...` must not quietly move nothing."""
        if not name.startswith("_") and not isinstance(getattr(type(self), name, None), _Setting):
            raise attribute_error(type(self), name)
        super().__setattr__(name, value)

    # A type checker that saw this would accept any name.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            raise attribute_error(type(self), name)

    def _first_freedoms(self) -> list[_Freedom]:
        return self._checked_freedoms(self._roots[0]) if self._roots else []

    def _checked_freedoms(self, root: ArticulationBody) -> list[_Freedom]:
        """The columns mean nothing for a robot that has gained or lost links."""
        if (count := root.get_joint_forces().size) != self.dof_count:
            raise InvalidValueError(
                f"ArticulationArray: {root.game_object.path!r} has {count} freedoms, "
                f"but the array's rows have {self.dof_count}"
            )
        return _freedoms_of(root)

    def _indices(self, which: ArrayLike | None) -> NDArray[np.intp]:
        everyone = np.arange(len(self))
        if which is None:
            return everyone
        try:
            given = np.asarray(which)
            if given.ndim <= 1 and (
                given.size == 0 or given.dtype.kind in "iu" or given.shape == (len(self),)
            ):
                return np.atleast_1d(everyone[given]) if given.size else everyone[:0]
        except (IndexError, ValueError):
            pass
        wanted = f"{len(self)} flags, or indices under that"
        raise InvalidValueError(f"ArticulationArray.reset: which must be {wanted}, not {describe(which)}")


def starting_places(positions: ArrayLike) -> Floats:
    """World.load_urdf_copies calls this."""
    return checked_rows(positions, None, 3, "World.load_urdf_copies: positions")


def _freedoms_of(root: ArticulationBody) -> list[_Freedom]:
    """Without the root's own."""
    freedoms = []
    for link in root.links[1:]:
        slides = link.joint_type == ArticulationJointType.PRISMATIC_JOINT
        locks = (
            (link.linear_lock_x, link.linear_lock_y, link.linear_lock_z)
            if slides
            else (link.twist_lock, link.swing_y_lock, link.swing_z_lock)
        )
        axes = [_Freedom(link, *pair) for pair in zip("xyz", locks, strict=True)]
        freedoms += [each for each in axes if each.lock != ArticulationDofLock.LOCKED_MOTION][
            : link.dof_count
        ]
    return freedoms


def _table(values: ArrayLike, shape: tuple[int, int], name: str) -> Floats:
    try:
        array = np.asarray(values)
    except ValueError:
        raise InvalidValueError(
            f"ArticulationArray.{name} must have shape {shape}, but its rows differ in length"
        ) from None
    if array.dtype.kind not in "fiu":
        raise InvalidTypeError(f"ArticulationArray.{name} must be an array of numbers, not of {array.dtype}")
    if array.shape != shape:
        if array.shape not in ((), shape[1:], (1, shape[1])):
            raise InvalidValueError(f"ArticulationArray.{name} must have shape {shape}, not {array.shape}")
        array = np.broadcast_to(array, shape)
    if array.dtype == np.float32:
        return np.ascontiguousarray(array)
    # What overflows becomes infinite, which the articulation refuses.
    with np.errstate(over="ignore"):
        return np.ascontiguousarray(array, np.float32)
