"""Plays a recording's frames, which hold only changes, to get whole poses for the exports."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from sabot._core import Mesh
from sabot.viewer._drawn_world import Frame
from sabot.viewer._poses import MOTION_WIDTH, STATE, WORLD_POSE, Floats, Poses, Rows, Track, tracks
from sabot.viewer._shapes import Fields, Shape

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
            frame.motions.write_into(self.motions)
            for key, fields in frame.edits:
                if fields is None:
                    del self.things[key]
                else:
                    self.things.setdefault(key, {}).update(fields)
            yield frame

    def object_of(self, component: str) -> Fields:
        return self.things[self.things[component]["object"]]


class _Cast:
    """The components whose poses are wanted now. Each has a number in the export, and its object's row."""

    def __init__(self) -> None:
        self._members: dict[str, tuple[int, int]] = {}
        self._table: Rows | None = None

    def add(self, key: str, number: int, row: int) -> None:
        self._members[key] = number, row
        self._table = None

    def remove(self, key: str) -> None:
        if self._members.pop(key, None):
            self._table = None

    def poses(self, motions: Floats, columns: list[int]) -> Poses:
        if self._table is None:
            self._table = np.array(sorted(self._members.values()), np.intp).reshape(-1, 2).T
        numbers, rows = self._table
        return Poses(numbers, motions[np.ix_(rows, columns)])


def keys_after(frames: Sequence[Frame]) -> list[str]:
    last_edits = {key: fields for frame in frames for key, fields in frame.edits}
    return [key for key, fields in last_edits.items() if fields is not None]


def body_poses(frames: Sequence[Frame], keys: list[str], columns: list[int]) -> list[Poses]:
    """By frame. A body's row is its place in `keys`."""
    numbers = {key: number for number, key in enumerate(keys)}
    player, cast, poses = _Player(frames), _Cast(), []
    for frame in player:
        for key, fields in frame.edits:
            if fields is None:
                cast.remove(key)
            elif fields.get("kind") in BODY_KINDS:
                cast.add(key, numbers[key], player.object_of(key)["row"])
        poses.append(cast.poses(player.motions, columns))
    return poses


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
