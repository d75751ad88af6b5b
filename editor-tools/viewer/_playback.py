"""Plays a recording's frames, which hold only changes, to get whole poses for the exports."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from sabot._core import Mesh
from sabot._math import Quaternion, Vector3
from sabot.viewer._changes import Stretch
from sabot.viewer._drawn_world import Frame
from sabot.viewer._poses import (
    LOCAL_POSE,
    MOTION_WIDTH,
    POSITION,
    ROTATION,
    STATE,
    WORLD_POSE,
    Floats,
    Poses,
    Rows,
    Track,
    tracks,
)
from sabot.viewer._shapes import UNSTRETCHED, Fields, Shape

BODY_KINDS = ("Rigidbody", "ArticulationBody")


class Solid(NamedTuple):
    """A collider, for as long as it keeps one shape."""

    name: str
    shape: Shape
    mesh: Mesh
    track: Track


class _Player:
    """The world as the page would know it, after each frame that iterating gives."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        self.things: dict[str, Fields] = {}
        self._frames = frames
        rows = max(int(frame.motions.rows.max(initial=0)) for frame in frames) + 1
        self.motions: Floats = np.zeros((rows, MOTION_WIDTH), np.float32)

    def __iter__(self) -> Iterator[Frame]:
        for frame in self._frames:
            for key, fields in frame.edits:
                if fields is not None:
                    self.things.setdefault(key, {}).update(fields)
                elif "row" in (lost := self.things.pop(key)):
                    lost["last_motion"] = self.motions[lost["row"]].copy()
            frame.motions.write_into(self.motions)
            yield frame

    def motion_of(self, game_object: Fields) -> Floats:
        """One that has been destroyed stays where it was."""
        motion: Floats = game_object.get("last_motion", self.motions[game_object["row"]])
        return motion

    def object_of(self, component: str) -> Fields:
        return self.things[self.things[component]["object"]]


class _Cast:
    """The components whose poses are wanted now. Each has a number in the export, and its object's row."""

    def __init__(self) -> None:
        self.members: dict[str, tuple[int, int]] = {}
        self._table: Rows | None = None

    def add(self, key: str, number: int, row: int) -> None:
        self.members[key] = number, row
        self._table = None

    def remove(self, key: str) -> None:
        if self.members.pop(key, None):
            self._table = None

    def poses(self, motions: Floats, columns: list[int]) -> Poses:
        if self._table is None:
            self._table = np.array(sorted(self.members.values()), np.intp).reshape(-1, 2).T
        numbers, rows = self._table
        return Poses(numbers, motions[np.ix_(rows, columns)])


class _Home(NamedTuple):
    """The parent under which a body was first seen. Its path in a clip stays there, wherever it goes."""

    key: str
    parent: Fields | None
    stretch: Stretch
    """As it was then, since a clip scales nothing."""

    @classmethod
    def of(cls, game_object: Fields, player: _Player) -> Self:
        parent = player.things.get(key := game_object["parent"])
        return cls(key, parent, parent["stretch"] if parent else UNSTRETCHED)

    def local_pose(self, motion: Floats, player: _Player) -> Floats:
        if self.parent is None:
            return motion[:STATE]
        origin = player.motion_of(player.things.get(self.key, self.parent))
        back, stretch = Quaternion(*origin[ROTATION]).inverse, np.reshape(self.stretch, (3, 3)).T
        offset = back * Vector3(*(motion[POSITION] - origin[POSITION]))
        # A mirrored parent mirrors the axis that its children turn about.
        signs = np.copysign(1, stretch.diagonal())
        rotation = np.asarray(back * Quaternion(*motion[ROTATION])) * np.append(signs * signs.prod(), 1)
        return np.array([*np.linalg.pinv(stretch) @ np.asarray(offset), *rotation], np.float32)


def keys_after(frames: Sequence[Frame]) -> list[str]:
    last_edits = {key: fields for frame in frames for key, fields in frame.edits}
    return [key for key, fields in last_edits.items() if fields is not None]


def world_poses(frames: Sequence[Frame], keys: list[str]) -> list[Poses]:
    """By frame. A body's row is its place in `keys`."""
    player = _Player(frames)
    return [cast.poses(player.motions, WORLD_POSE) for _, cast in _follow_bodies(player, keys)]


def local_poses(frames: Sequence[Frame], keys: list[str]) -> list[Poses]:
    """Likewise, but each under the parent that it had first."""
    player, poses = _Player(frames), []
    homes: dict[str, _Home] = {}
    strays: list[tuple[int, int, _Home]] = []
    for frame, cast in _follow_bodies(player, keys):
        if any(fields is None or "kind" in fields for _, fields in frame.edits):
            strays.clear()
            for key, (number, row) in cast.members.items():
                game_object = player.object_of(key)
                if key not in homes:
                    homes[key] = _Home.of(game_object, player)
                if game_object["parent"] != homes[key].key:
                    strays.append((number, row, homes[key]))
        numbers, values = cast.poses(player.motions, LOCAL_POSE)
        for number, row, home in strays:
            values[numbers.searchsorted(number), :STATE] = home.local_pose(player.motions[row], player)
        poses.append(Poses(numbers, values))
    return poses


def _follow_bodies(player: _Player, keys: list[str]) -> Iterator[tuple[Frame, _Cast]]:
    numbers, cast = {key: number for number, key in enumerate(keys)}, _Cast()
    for frame in player:
        for key, fields in frame.edits:
            if fields is None:
                cast.remove(key)
            elif fields.get("kind") in BODY_KINDS:
                cast.add(key, numbers[key], player.object_of(key)["row"])
        yield frame, cast


def solids(frames: Sequence[Frame]) -> list[Solid]:
    player, cast, poses = _Player(frames), _Cast(), []
    found: list[tuple[str, Shape, Mesh]] = []
    with_own_pose: dict[str, int] = {}
    for frame in player:
        for key in dict.fromkeys(key for key, fields in frame.edits if fields is None or "shape" in fields):
            cast.remove(key)
            with_own_pose.pop(key, None)
            shape = player.things.get(key, {}).get("shape")
            if shape is None or shape.role != "solid":
                continue
            stored = player.things[shape.mesh]
            if "mesh" not in stored:
                stored["mesh"] = Mesh(stored["vertices"], stored["triangles"], stored["normals"])
            if "pose" in player.things[key]:
                with_own_pose[key] = len(found)
            cast.add(key, len(found), player.object_of(key)["row"])
            found.append((player.object_of(key)["name"], shape, stored["mesh"]))
        numbers, values = cast.poses(player.motions, WORLD_POSE)
        for key, number in with_own_pose.items():
            values[numbers.searchsorted(number), :STATE] = player.things[key]["pose"]
        poses.append(Poses(numbers, values))
    return [Solid(*each, track) for each, track in zip(found, tracks(poses, len(found)), strict=True)]
