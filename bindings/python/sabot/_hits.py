"""What characters and wheels report."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from sabot._math import Quaternion, Vector3

if TYPE_CHECKING:
    from sabot._core import CharacterController, Collider, GameObject, Rigidbody, Transform


@dataclass(frozen=True, slots=True)
class ControllerColliderHit:
    """Something that blocked a CharacterController's move."""

    controller: "CharacterController"
    collider: "Collider"
    rigidbody: "Rigidbody | None"
    game_object: "GameObject"
    """The collider's own object."""
    point: Vector3
    normal: Vector3
    move_direction: Vector3
    """The unit direction of the part of the move that hit."""
    move_length: float
    """How far that part got."""

    @property
    def transform(self) -> "Transform":
        return self.game_object.transform


@dataclass(frozen=True, slots=True)
class WheelHit:
    """Where a wheel met the ground as the last step began, and what it did there."""

    collider: "Collider"
    point: Vector3
    normal: Vector3
    forward_dir: Vector3
    sideways_dir: Vector3
    force: float
    """The load, in newtons."""
    forward_slip: float
    """1 when spinning forward on the spot, -1 when skidding forward."""
    sideways_slip: float
    """Positive when the tyre slides toward `sideways_dir`."""


class WheelPose(NamedTuple):
    """Where to draw a wheel. Its axle is X."""

    position: Vector3
    rotation: Quaternion
