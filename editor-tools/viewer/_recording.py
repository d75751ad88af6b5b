"""Keeps what a world does, step by step."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import BinaryIO, Self

import numpy as np
from numpy.typing import NDArray

from sabot._core import ArticulationBody, Rigidbody, World
from sabot._errors import InvalidTypeError, InvalidValueError, describe
from sabot._writing import replacing
from sabot.viewer import _page
from sabot.viewer._animated_model import save_glb
from sabot.viewer._contacts import ContactReports
from sabot.viewer._drawn_world import DrawnWorld, Frame, properties_of
from sabot.viewer._poses import ComponentRows, Poses, Track, tracks
from sabot.viewer._trajectories import Trajectories, elapsed, write_anim, write_csv, write_npz

# Reading every property is slow, and adds up in the file.
MOST_INSPECTED = 500
CHANGING_PROPERTIES = (
    "position",
    "rotation",
    "linear_velocity",
    "angular_velocity",
    "joint_position",
    "joint_velocity",
)


class Recording:
    """Records a world as it is now and after each later step, until `stop` or the end of a `with` block.

    With `contacts`, it adds collision events to `world.reported_events` during each step, for a replay.
    """

    FORMATS = (".html", ".glb", ".anim", ".npz", ".csv")

    def __init__(self, world: World, *, contacts: bool = True) -> None:
        if not isinstance(world, World):
            raise InvalidTypeError(f"Recording: world must be a World, not {describe(world)}")
        self._world = world
        self._drawn = DrawnWorld(world)
        self._frames: list[Frame] = []
        self._properties: list[object] = []
        self._bodies = ComponentRows(world, Rigidbody, ArticulationBody)
        self._paths: list[str] = []
        self._has_children = False
        self._body_poses: list[Poses] = []
        self._local_poses: list[Poses] = []
        self._scans = 0
        self._contacts = ContactReports(world) if contacts else None
        self._capture()
        self._listener = world.update_helper.on_after_step(self._capture)

    def stop(self) -> None:
        """What was recorded can still be saved."""
        if self._listener.active:
            self._listener.remove()
            if self._contacts:
                self._contacts.stop()

    def save(self, path: str | PathLike[str]) -> None:
        """Writes one of FORMATS, chosen by extension. If it fails, an old file is untouched."""
        target = Path(path)
        if target.suffix.lower() == ".glb":
            times = elapsed(self._times(), self._world.fixed_delta_time)
            save_glb(target, self._drawn, times, self._part_tracks())
            return
        writers: dict[str, Callable[[BinaryIO], object]] = {
            ".html": lambda file: file.write(self._replay(target.stem).encode()),
            ".anim": lambda file: write_anim(file, self._trajectories(self._local_poses), target.stem),
            ".npz": lambda file: write_npz(file, self._trajectories(self._body_poses)),
            ".csv": lambda file: write_csv(file, self._trajectories(self._body_poses)),
        }
        write = writers.get(target.suffix.lower())
        if write is None:
            raise InvalidValueError(f"{target}: a recording's name must end in {', '.join(self.FORMATS)}")
        with replacing(target) as file:
            write(file)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def __len__(self) -> int:
        return len(self._frames)

    def __repr__(self) -> str:
        return f"<Recording frames={len(self)} rigidbodies={len(self._paths)}>"

    def _repr_html_(self) -> str:
        return _page.inline_frame("srcdoc", self._replay("Recording"))

    def _capture(self) -> None:
        self._frames.append(self._drawn.frame())
        if self._scans != self._drawn.scans:
            self._scans = self._drawn.scans
            self._note_new_components()
        poses = self._bodies.poses()
        self._body_poses.append(poses)
        self._local_poses.append(self._bodies.poses(local=True) if self._has_children else poses)

    def _note_new_components(self) -> None:
        for body in self._bodies.scan():
            self._paths.append(body.game_object.path)
            self._has_children |= body.transform.parent is not None
        for collider in self._drawn.colliders.components[len(self._properties) : MOST_INSPECTED]:
            self._properties.append(properties_of(collider, CHANGING_PROPERTIES))

    def _times(self) -> NDArray[np.float64]:
        return np.array([frame.time for frame in self._frames])

    def _part_tracks(self) -> list[Track]:
        return tracks([frame.poses for frame in self._frames], len(self._drawn.parts))

    def _trajectories(self, poses: list[Poses]) -> Trajectories:
        steps = np.array([frame.step for frame in self._frames])
        return Trajectories(self._paths, steps, self._times(), poses, self._world.fixed_delta_time)

    def _replay(self, title: str) -> str:
        """A pose that never changes is stored once."""
        moves = np.ones(len(self._drawn.parts), np.bool_)
        for row, (_, poses) in enumerate(self._part_tracks()):
            moves[row] = len(poses) < len(self) or (poses != poses[0]).any()
        first = self._frames[0].poses
        still = Poses(first.rows[~moves[first.rows]], first.values[~moves[first.rows]])
        frames, listed = [], None
        for frame in self._frames:
            if frame.poses.rows is not listed:
                listed = frame.poses.rows
                moving = moves[listed]
                rows = listed[moving]
            frames.append({**vars(frame), "poses": Poses(rows, frame.poses.values[moving])})
        replay = {"scene": self._drawn.describe(), "still": still, "frames": frames}
        return _page.page(title, {**replay, "properties": self._properties})
