"""Asks the engine what has changed in a world. native/watching/watcher.h says what each list holds."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sabot import _core
from sabot._core import Component, GameObject, PhysicsMaterial, World
from sabot.viewer._poses import Floats

Subject = GameObject | Component | PhysicsMaterial
Stretch = tuple[float, ...]
"""Scale and shear in the world, applied before the rotation: three columns of three."""


class ObjectChange(NamedTuple):
    game_object: GameObject
    parent: int
    """Its id, or 0."""
    name: str
    tag: str
    layer: int
    active: bool
    stretch: Stretch


class Changes(NamedTuple):
    lost: list[Subject]
    objects: list[ObjectChange]
    components: list[tuple[Component, dict[str, Any]]]
    materials: list[tuple[PhysicsMaterial, dict[str, Any]]]
    moved: NDArray[np.uint32]
    motions: Floats


class Watcher:
    def __init__(self, world: World) -> None:
        self._world = world
        self._memory = _core.make_watcher()

    def look(self) -> Changes:
        """Since the last look. At the first, everything is new."""
        lost, objects, *rest = _core.look(self._world, self._memory)
        return Changes(lost, list(map(ObjectChange._make, objects)), *rest)


def key_of(subject: Subject | int) -> str:
    """What the page knows it by. An id has too many bits for JavaScript's numbers."""
    if isinstance(subject, PhysicsMaterial):
        return f"material {hash(subject):x}"
    return f"{subject if isinstance(subject, int) else subject.id:x}"


def row_of(game_object: GameObject) -> int:
    """Where its motion is listed. Another object gets the row after it."""
    return game_object.id & 0xFFFFFFFF
