"""The freedoms of a link's joint, which the page shows as sliders. They are in degrees or metres."""

import math
from typing import Any

from sabot._core import (
    ArticulationBody,
    ArticulationDofLock,
    ArticulationDrive,
    ArticulationDriveAxis,
    ArticulationDriveType,
    ArticulationJointType,
)

LINEAR_LOCKS = ("linear_lock_x", "linear_lock_y", "linear_lock_z")
ANGULAR_LOCKS = ("twist_lock", "swing_y_lock", "swing_z_lock")
DRIVES = ("x_drive", "y_drive", "z_drive")
FREEDOM_PROPERTIES = frozenset(("joint_type", *LINEAR_LOCKS, *ANGULAR_LOCKS, *DRIVES))
# How far the slider of an axis without limits goes each way.
FREE_DEGREES, FREE_METRES = 180, 1


def freedoms_of(link: ArticulationBody) -> list[dict[str, Any]]:
    """In the order of `joint_position`."""
    slides = _slides(link)
    reach = FREE_METRES if slides else FREE_DEGREES
    freedoms = []
    for axis, lock in _moving_axes(link):
        drive = getattr(link, DRIVES[axis])
        is_limited = lock == ArticulationDofLock.LIMITED_MOTION
        low, high = (drive.lower_limit, drive.upper_limit) if is_limited else (-reach, reach)
        freedoms.append({"axis": axis.name, "slides": slides, "low": low, "high": high})
    return freedoms


def move_freedom(link: ArticulationBody, freedom: int, value: float, at_once: bool) -> None:
    """A drive that holds a position gets it as its target, and is left to get there unless `at_once`."""
    if link.is_root or not 0 <= freedom < len(axes := _moving_axes(link)):
        return
    axis, _ = axes[freedom]
    is_held = _holds_a_position(getattr(link, DRIVES[axis]))
    if is_held:
        link.set_drive_target(axis, value)
    if at_once or not is_held:
        position, velocity = list(link.joint_position), list(link.joint_velocity)
        position[freedom], velocity[freedom] = value if _slides(link) else math.radians(value), 0
        link.joint_position, link.joint_velocity = position, velocity


def _slides(link: ArticulationBody) -> bool:
    return link.joint_type == ArticulationJointType.PRISMATIC_JOINT


def _moving_axes(link: ArticulationBody) -> list[tuple[ArticulationDriveAxis, ArticulationDofLock]]:
    names = {
        ArticulationJointType.PRISMATIC_JOINT: LINEAR_LOCKS,
        ArticulationJointType.REVOLUTE_JOINT: ANGULAR_LOCKS[:1],
        ArticulationJointType.SPHERICAL_JOINT: ANGULAR_LOCKS,
    }.get(link.joint_type, ())
    locks = [(axis, getattr(link, name)) for axis, name in zip(ArticulationDriveAxis, names, strict=False)]
    moving = [(axis, lock) for axis, lock in locks if lock != ArticulationDofLock.LOCKED_MOTION]
    return moving[:1] if _slides(link) else moving


def _holds_a_position(drive: ArticulationDrive) -> bool:
    if drive.drive_type in (ArticulationDriveType.TARGET, ArticulationDriveType.VELOCITY):
        return drive.drive_type == ArticulationDriveType.TARGET
    return drive.stiffness > 0
