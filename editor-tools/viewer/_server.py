"""Serves a live world. The page sets the pace: each of its requests asks for steps and gets their frames."""

import time
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from sabot._core import ArticulationBody, Rigidbody, SoftBody, World
from sabot._errors import InvalidOperationError, InvalidTypeError, describe
from sabot._math import Vector3
from sabot.viewer import _page
from sabot.viewer._dragging import VertexGrip, pull
from sabot.viewer._drawn_world import DrawnWorld, Frame
from sabot.viewer._freedoms import move_freedom
from sabot.viewer._hosting import Host, present

# One answer takes no more steps than this, and starts none after so many seconds.
MOST_STEPS, LONGEST_ANSWER = 200, 0.1
# A page that is closed does not say so. One that was forgotten gets the whole world again.
MOST_PAGES = 4


class _Drag(NamedTuple):
    body: str
    grip: Vector3
    """On the body's own axes."""
    target: Vector3


@dataclass(frozen=True)
class _Request:
    page: str
    """A name that the page has made up for itself."""
    steps: int
    drag: _Drag | None
    sliders: list[tuple[str, int, float]]
    """A link, one of its freedoms and where to put that."""
    is_playing: bool

    @classmethod
    def parse(cls, given: Any) -> Self:
        drag = None
        if given.get("drag"):
            body, grip, target = given["drag"]
            drag = _Drag(str(body), Vector3(*map(_number, grip)), Vector3(*map(_number, target)))
        sliders = [
            (str(link), int(freedom), _number(value)) for link, freedom, value in given.get("sliders", ())
        ]
        steps = max(0, min(int(given["steps"]), MOST_STEPS))
        return cls(str(given["page"]), steps, drag, sliders, bool(given.get("isPlaying")))


def _number(given: Any) -> float:
    if not abs(number := float(given)) < 1e8:
        raise ValueError
    return number


class Viewer(Host):
    """A world on show at `url`, until `close` or the end of a `with` block. `World.show` makes one.

    The world is stepped on the viewer's threads, and only while a page is open and playing.
    """

    def __init__(self, world: World, host: str = "127.0.0.1", port: int = 0) -> None:
        if not isinstance(world, World):
            raise InvalidTypeError(f"Viewer: world must be a World, not {describe(world)}")
        self._world = world
        self._pages: dict[str, DrawnWorld] = {}
        """The one that asked last is last."""
        self._grip: VertexGrip | None = None
        super().__init__(host, port)

    def close(self) -> None:
        """Stops serving, and leaves the world where it has got to."""
        super().close()
        with self.lock:
            self._pages.clear()
            self._let_go()

    def _html(self) -> str:
        return _page.page("Live")

    def _parse(self, given: Any) -> _Request:
        return _Request.parse(dict(given))

    def _advance(self, request: _Request) -> dict[str, Any]:
        try:
            self._world.counts  # noqa: B018
        except InvalidOperationError:
            # Another thread is stepping the world. The page asks again.
            return {"frames": []}
        is_fresh = request.page not in self._pages
        # If this fails halfway the page is forgotten, since it has missed some changes.
        drawn = self._pages.pop(request.page, None) or DrawnWorld(self._world)
        for key, freedom, value in request.sliders:
            if isinstance(link := drawn.components.get(key), ArticulationBody) and link:
                move_freedom(link, freedom, value, at_once=not request.is_playing)
        frames, failure = self._take_steps(request, drawn)
        frames = frames or [drawn.frame()]
        self._pages[request.page] = drawn
        if len(self._pages) > MOST_PAGES:
            del self._pages[next(iter(self._pages))]
        return {"frames": [frame.for_page() for frame in frames], "isFresh": is_fresh, "failure": failure}

    def _take_steps(self, request: _Request, drawn: DrawnWorld) -> tuple[list[Frame], str | None]:
        """Their frames, and the traceback of a hook or a handler that ended them."""
        dragged = request.drag and drawn.components.get(request.drag.body)
        if self._grip and dragged != self._grip.body:
            self._let_go()
        frames: list[Frame] = []
        failure, deadline = None, time.monotonic() + LONGEST_ANSWER
        while len(frames) < request.steps and not failure and (not frames or time.monotonic() < deadline):
            if dragged and request.drag:
                self._pull(dragged, request.drag)
            try:
                self._world.step()
            except BaseException as error:
                failure = self._report(error)
            frames.append(drawn.frame())
        return frames, failure

    def _pull(self, body: object, drag: _Drag) -> None:
        if isinstance(body, Rigidbody | ArticulationBody):
            pull(body, drag.grip, drag.target)
        elif isinstance(body, SoftBody):
            self._grip = self._grip or VertexGrip(body, body.bounds.center + drag.grip)
            self._grip.pull(drag.target)

    def _let_go(self) -> None:
        if self._grip:
            self._grip.release()
        self._grip = None


def show(
    world: World, host: str = "127.0.0.1", port: int = 0, block: bool | None = None, open_browser: bool = True
) -> Viewer:
    """Runs the world in the viewer. It blocks until Ctrl-C, except in a notebook."""
    viewer = Viewer(world, host, port)
    present(viewer, "the world", block, open_browser)
    return viewer
