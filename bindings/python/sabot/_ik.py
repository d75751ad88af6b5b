"""What inverse kinematics takes and gives."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from sabot._math import VectorLike

if TYPE_CHECKING:
    from sabot._core import GameObject, Transform


@dataclass(frozen=True, slots=True)
class IkBone:
    """A Transform that an IkChain may turn, by degrees from its local rotation when the chain is made."""

    transform: "Transform | GameObject"
    axis: VectorLike | None = None
    """On the bone's own axes. Without one, it points at the next bone or at the tip."""
    min: float = -180
    """The twist about `axis`. A range of a whole turn is no limit."""
    max: float = 180
    swing: float = 180
    """How far `axis` may lean. 0 makes a hinge, and 180 is no limit."""


@dataclass(frozen=True, slots=True)
class IkResult:
    """True if the target was reached. If not, it describes the nearest pose that was found."""

    reached: bool
    distance: float
    """From the tip to the target, in metres."""
    angle: float
    """The same in degrees, or 0 if no rotation was asked for."""
    joint_positions: list[float]
    """In metres and degrees, joint by joint from the root: its slides and then its turns, unless locked."""

    def __bool__(self) -> bool:
        return self.reached
