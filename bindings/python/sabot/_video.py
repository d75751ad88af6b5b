"""Films a world while it runs."""

import atexit
import math
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import Self

import numpy as np

from sabot import _core
from sabot._camera import Camera
from sabot._core import ArticulationBody, Collider, SoftBody, World
from sabot._encoders import ENCODERS
from sabot._errors import InvalidTypeError, InvalidValueError, describe
from sabot._writing import replacing


class Video:
    """Renders a world now and as it steps, until `close`, the end of a `with` block, or Python's exit.

    The extension chooses one of FORMATS, and a .png file gets the last frame. Without a `camera`, one keeps
    all that can move in view. It needs the extra sabot-physics[video].
    """

    FORMATS = tuple(ENCODERS)

    def __init__(
        self,
        world: World,
        path: str | PathLike[str],
        camera: Camera | None = None,
        frames_per_second: int = 25,
    ) -> None:
        if not isinstance(world, World):
            raise InvalidTypeError(f"Video: world must be a World, not {describe(world)}")
        target = Path(path)
        if target.suffix.lower() not in ENCODERS:
            raise InvalidValueError(f"{target}: a video's name must end in {', '.join(self.FORMATS)}")
        kind = ENCODERS[target.suffix.lower()]
        if not isinstance(frames_per_second, int | np.integer) or not 1 <= frames_per_second <= kind.FASTEST:
            problem = f"must be a whole number from 1 to {kind.FASTEST}, not {describe(frames_per_second)}"
            raise InvalidValueError(f"Video: frames_per_second {problem}")
        self.camera = camera
        """It may be moved or replaced between steps, but must keep its size."""
        self._world, self._rate, self._framing = world, int(frames_per_second), _Framing()
        self._last_time, self._seconds, self._frames = world.time, 0.0, 0
        self._size = self._view().width, self._view().height
        with ExitStack() as stack:
            self._encoder = kind(stack.enter_context(replacing(target)), self._rate)
            stack.callback(self._encoder.release)
            self._add_frames(1)
            stack.callback(_core.on_stepped(self._follow_step, world).remove)
            atexit.register(self.close)
            stack.callback(atexit.unregister, self.close)
            self._open: ExitStack | None = stack.pop_all()

    def close(self) -> None:
        """Completes the file. Until then, or if this fails, an old file is untouched."""
        if self._open is None:
            return
        stack, self._open = self._open, None
        with stack:
            if self._encoder.IS_STILL:
                self._add_frames(1)
            self._encoder.finish()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # What was filmed before an error is what shows its cause.
        self.close()

    def _follow_step(self) -> None:
        # A restore turns the clock back, and the film goes on.
        now = self._world.time
        self._seconds += now - self._last_time if now > self._last_time else self._world.fixed_delta_time
        self._last_time = now
        due = math.floor(self._seconds * self._rate + 1e-3) + 1
        if due > self._frames and not self._encoder.IS_STILL:
            self._add_frames(due - self._frames)

    def _view(self) -> Camera:
        if self.camera is not None and not isinstance(self.camera, Camera):
            raise InvalidTypeError(f"Video: camera must be a Camera, not {describe(self.camera)}")
        return self.camera or self._framing.camera_for(self._world)

    def _add_frames(self, count: int) -> None:
        camera = self._view()
        if (camera.width, camera.height) != self._size:
            raise InvalidValueError(f"Video: the camera must keep its size of {self._size}")
        color = self._world.render(camera).color
        for _ in range(count):
            self._encoder.add(color)
        self._frames += count


class _Framing:
    """A ball in view, which holds all that can move, and itself moves as little as it can."""

    def __init__(self) -> None:
        self._center, self._radius = np.zeros(3), 0.0

    def camera_for(self, world: World) -> Camera:
        points = np.array(_corners_of_what_moves(world) or [(-1, -1, -1), (1, 1, 1)], float)
        low, high = points.min(axis=0), points.max(axis=0)
        center, radius = (low + high) / 2, max(float(np.linalg.norm(high - low)) / 2, 0.01)
        if not self._radius:
            self._center, self._radius = center, 1.2 * radius
        self._radius = max(self._radius, radius)
        gap, slack = float(np.linalg.norm(center - self._center)), self._radius - radius
        if gap > slack:
            self._center = center + (self._center - center) * (slack / gap)
        away = np.array([0.55, 0.45, -0.7]) * 2.4 * self._radius
        return Camera(
            position=self._center + away,
            look_at=self._center,
            field_of_view=50,
            near_clip_plane=self._radius / 100,
            far_clip_plane=math.inf,
        )


def _corners_of_what_moves(world: World) -> list[tuple[float, ...]]:
    colliders = world.find_components(Collider)
    movers = [
        collider
        for collider in colliders
        if collider.attached_articulation_body
        or ((body := collider.attached_rigidbody) and not body.is_kinematic)
    ]
    boxes = [each.bounds for each in movers] + [each.bounds for each in world.find_components(SoftBody)]
    corners = [
        corner for box in boxes or [each.bounds for each in colliders] for corner in (box.min, box.max)
    ]
    return [*corners, *(link.transform.position for link in world.find_components(ArticulationBody))]
