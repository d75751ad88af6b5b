"""Keeps what a world does, step by step."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import BinaryIO, Self

import numpy as np
from numpy.typing import NDArray

from sabot import _core
from sabot._core import World
from sabot._errors import InvalidTypeError, InvalidValueError, describe
from sabot._writing import replacing
from sabot.viewer import _page
from sabot.viewer._animated_model import save_glb
from sabot.viewer._drawn_world import DrawnWorld, Frame
from sabot.viewer._playback import BODY_KINDS, keys_after, local_poses, solids, world_poses
from sabot.viewer._poses import Poses
from sabot.viewer._trajectories import Trajectories, elapsed, write_anim, write_csv, write_npz


class Recording:
    """Records a world as it is now and after each later step, until `stop` or the end of a `with` block.

    With `contacts`, the replay can show where things touch.
    """

    FORMATS = (".html", ".glb", ".anim", ".npz", ".csv")

    def __init__(self, world: World, *, contacts: bool = True) -> None:
        if not isinstance(world, World):
            raise InvalidTypeError(f"Recording: world must be a World, not {describe(world)}")
        self._world, self._contacts = world, contacts
        self._drawn: DrawnWorld | None = None
        self._frames: list[Frame] = []
        self._paths: dict[str, str] = {}
        """Of each body that has been seen, by its key."""
        self._capture()
        self._listener = _core.on_stepped(self._capture, world)

    def stop(self) -> None:
        """What was recorded can still be saved."""
        self._listener.remove()

    def save(self, path: str | PathLike[str]) -> None:
        """Writes one of FORMATS, chosen by extension. If it fails, an old file is untouched."""
        target = Path(path)
        if target.suffix.lower() == ".glb":
            times = elapsed(self._times(), self._frames[-1].step_seconds)
            save_glb(target, times, solids(self._frames))
            return
        writers: dict[str, Callable[[BinaryIO], object]] = {
            ".html": lambda file: file.write(self._replay(target.stem).encode()),
            ".anim": lambda file: write_anim(file, self._trajectories(local_poses), target.stem),
            ".npz": lambda file: write_npz(file, self._trajectories(world_poses)),
            ".csv": lambda file: write_csv(file, self._trajectories(world_poses)),
        }
        write = writers.get(target.suffix.lower())
        if write is None:
            endings = ", ".join(self.FORMATS)
            raise InvalidValueError(
                f"{target}: a recording's name must end in {endings}. For pictures, use a Video."
            )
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
        # If Ctrl-C stops this halfway some changes are lost, so the next frame describes the world afresh.
        known, self._drawn = self._drawn, None
        drawn = known or DrawnWorld(self._world, self._contacts)
        frame = drawn.frame()
        if not known:
            frame.edits[:0] = [(key, None) for key in keys_after(self._frames)]
        for kind in BODY_KINDS:
            for key, fields in frame.edits:
                if fields and fields.get("kind") == kind:
                    self._paths.setdefault(key, drawn.components[key].game_object.path)
        self._frames.append(frame)
        self._drawn = drawn

    def _times(self) -> NDArray[np.float64]:
        return np.array([frame.time for frame in self._frames])

    def _trajectories(self, poses_of: Callable[[list[Frame], list[str]], list[Poses]]) -> Trajectories:
        return Trajectories(
            paths=list(self._paths.values()),
            steps=np.array([frame.step for frame in self._frames]),
            times=self._times(),
            poses=poses_of(self._frames, list(self._paths)),
            step_seconds=self._frames[-1].step_seconds,
        )

    def _replay(self, title: str) -> str:
        return _page.page(title, [frame.for_page() for frame in self._frames])
