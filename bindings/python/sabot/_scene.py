"""Opens scene files."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict, Unpack

from sabot import _core
from sabot._core import World
from sabot._errors import LoadWarning

Scenes = str | PathLike[str] | Sequence[str | PathLike[str]]


class LoadOptions(TypedDict, total=False):
    """The properties of a World that do not come from the scene's project."""

    backend: str
    threads: int
    broadphase: str
    solver: str
    simd_target: str


@dataclass(frozen=True, kw_only=True)
class SceneSummary:
    """What a scene file holds once its prefab instances are expanded, inactive objects included."""

    unity_version: str | None
    """The editor that last saved the project, such as "6000.3.8f1"."""
    components: dict[str, int]
    """Physics components by class name, including those that are not simulated."""
    prefab_instances: int
    unresolved_prefab_instances: int
    """Instances whose prefab or model could not be read."""
    lost_colliders: int = 0
    """Colliders that have no shape or no known place, or were left out. Each has a warning."""
    instances_that_may_hide_colliders: int = 0
    """The unresolved instances, and the unreadable kinds of tree, that may hold colliders besides those."""


@dataclass(frozen=True, kw_only=True)
class LoadedScene:
    world: World
    warnings: list[LoadWarning]
    summary: SceneSummary


def load(path: Scenes, **options: Unpack[LoadOptions]) -> World:
    """Builds a world from a .json scene, a .urdf robot, or a Unity .unity or .prefab file and its project.

    A list of Unity's files and robots goes into one world, with the settings of the first one's project.
    Issues a LoadWarning for each thing that cannot be honoured. Raises FileError if the file, or one that
    it needs, is damaged.
    """
    return _world_with_warnings(load_scene(path, **options))


def load_level(path: str | PathLike[str], **options: Unpack[LoadOptions]) -> World:
    """Like `load`, but with the ids and the order that the Unity package gives a level in a networked game.

    Objects with no physics component on or below them are left out, and siblings go by local position and
    then by name.
    """
    return _world_with_warnings(_loaded_scene(_core.load_level(path, **options)))


def load_scene(path: Scenes, **options: Unpack[LoadOptions]) -> LoadedScene:
    """Like `load`, but returns the warnings instead of issuing them, along with a summary of the file."""
    return _loaded_scene(_core.load(path, **options))


def issue_warning(message: str, object_path: str, reason: str, file: Path, line: int) -> None:
    """World.load_urdf calls this."""
    warnings.warn(_warning(message, object_path, reason, file, line), stacklevel=2)


def _world_with_warnings(scene: LoadedScene) -> World:
    for warning in scene.warnings:
        warnings.warn(warning, stacklevel=3)
    return scene.world


def _loaded_scene(result: tuple[Any, ...]) -> LoadedScene:
    world, problems, (unity_version, components, instances, unresolved, lost, hiding) = result
    summary = SceneSummary(
        unity_version=unity_version or None,
        components=components,
        prefab_instances=instances,
        unresolved_prefab_instances=unresolved,
        lost_colliders=lost,
        instances_that_may_hide_colliders=hiding,
    )
    return LoadedScene(world=world, warnings=[_warning(*problem) for problem in problems], summary=summary)


def _warning(message: str, object_path: str, reason: str, file: Path, line: int) -> LoadWarning:
    warning = LoadWarning(message)
    warning.object = object_path or None
    warning.reason = reason
    warning.file = file
    warning.line = line or None
    return warning
