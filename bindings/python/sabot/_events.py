"""What events carry, and how handlers are called."""

import inspect
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from sabot._errors import InvalidTypeError, describe
from sabot._math import Vector3

if TYPE_CHECKING:
    from sabot._core import Collider

_VECTOR = (np.float32, 3)
_PAIR = np.dtype(
    [
        ("colliders", (np.uint64, 2)),
        ("game_objects", (np.uint64, 2)),
        ("impulse", _VECTOR),
        ("relative_velocity", _VECTOR),
        ("first_contact", np.uint32),
        ("contact_count", np.uint32),
        ("kind", np.uint8),
    ],
    align=True,
)
_CONTACT = np.dtype(
    [("point", _VECTOR), ("normal", _VECTOR), ("impulse", _VECTOR), ("separation", np.float32)]
)
_JOINT_BREAK = np.dtype(
    [("joint", np.uint64), ("game_object", np.uint64), ("force", np.float32), ("torque", np.float32)]
)
_MODIFIABLE_CONTACT = np.dtype(
    [
        ("colliders", (np.uint64, 2)),
        ("point", _VECTOR),
        ("normal", _VECTOR),
        ("separation", np.float32),
        ("target_velocity", _VECTOR),
        ("max_impulse", np.float32),
        ("static_friction", np.float32),
        ("dynamic_friction", np.float32),
        ("bounciness", np.float32),
    ]
)


@dataclass(frozen=True, slots=True)
class ContactPoint:
    """One point of a Collision."""

    point: Vector3
    normal: Vector3
    """From the other collider toward this one."""
    impulse: Vector3
    separation: float
    """Negative for an overlap."""
    this_collider: "Collider"
    other_collider: "Collider"


@dataclass(frozen=True, slots=True, eq=False)
class StepEvents:
    """One step's events as structured arrays, each event as its first collider sees it."""

    pairs: NDArray[np.void]
    """kind, colliders and game_objects (ids), impulse, relative_velocity, first_contact, contact_count."""
    contacts: NDArray[np.void]
    """point, normal, impulse, separation."""
    joint_breaks: NDArray[np.void]
    """joint and game_object (ids), force, torque. Listed whatever `reported_events` says."""


def read_events(pairs: bytes, contacts: bytes, joint_breaks: bytes) -> StepEvents:
    return StepEvents(
        np.frombuffer(pairs, _PAIR),
        np.frombuffer(contacts, _CONTACT),
        np.frombuffer(joint_breaks, _JOINT_BREAK),
    )


def read_modifiable_contacts(contacts: bytes) -> NDArray[np.void]:
    return np.frombuffer(bytearray(contacts), _MODIFIABLE_CONTACT)


def pack_modifiable_contacts(contacts: object) -> bytes:
    if not isinstance(contacts, np.ndarray) or contacts.dtype != _MODIFIABLE_CONTACT:
        raise InvalidTypeError(
            f"World.modify_contacts takes the array of modifiable_contacts, not {describe(contacts)}"
        )
    return contacts.tobytes()


def takes_argument(handler: Any, label: str) -> bool:
    """As in Unity, a handler may leave out its parameter."""
    if not callable(handler):
        raise InvalidTypeError(f"{label} must be a function, not {describe(handler)}")
    if inspect.iscoroutinefunction(handler) or inspect.isgeneratorfunction(handler):
        raise InvalidTypeError(f"{label} must be a plain function, since nothing would resume it")
    try:
        signature = inspect.signature(handler)
    except ValueError:
        # Native functions may not say, but Sabot's own, such as `ball.destroy`, do in their docstrings.
        return not re.match(r"\w+\(self\)", handler.__doc__ or "")
    for arguments in ((None,), ()):
        try:
            signature.bind(*arguments)
        except TypeError:
            continue
        return bool(arguments)
    raise InvalidTypeError(f"{label} must take one argument or none, not {signature}")
