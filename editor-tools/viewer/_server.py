"""Serves a live world. The page sets the pace: each of its requests asks for steps and gets their frames."""

from dataclasses import dataclass
from typing import Any, Self

from sabot._core import ArticulationBody, Collider, ForceMode, SoftBody, World
from sabot._errors import InvalidOperationError, InvalidTypeError, describe
from sabot._math import Vector3
from sabot.viewer import _page
from sabot.viewer._contacts import ContactReports
from sabot.viewer._drawn_world import DrawnWorld, body_of, properties_of
from sabot.viewer._hosting import Host, present
from sabot.viewer._soft_bodies import VertexGrip

MOST_STEPS = 8
# A dragged point closes this share of its distance to the pointer per second, at no more than this in m/s.
DRAG_RATE, DRAG_SPEED = 12.0, 40.0


@dataclass(frozen=True)
class _Request:
    steps: int
    known_parts: int
    """How many parts the page can draw; negative from a new page."""
    contacts: bool
    selected: int
    drag: tuple[Vector3, Vector3] | None
    """A point on the selected collider's own axes, and where in the world to pull it."""

    @classmethod
    def parse(cls, given: Any) -> Self:
        drag = given["drag"] and tuple(Vector3(*map(float, point)) for point in given["drag"])
        if drag is not None and (len(drag) != 2 or not all(abs(x) < 1e8 for point in drag for x in point)):
            raise ValueError
        steps = max(0, min(int(given["steps"]), MOST_STEPS))
        return cls(steps, int(given["knownParts"]), bool(given["contacts"]), int(given["selected"]), drag)


class Viewer(Host):
    """A world on show at `url`, until `close` or the end of a `with` block. `World.show` makes one.

    The world is stepped on the viewer's threads, and only while a page is open and playing.
    """

    def __init__(self, world: World, host: str = "127.0.0.1", port: int = 0) -> None:
        if not isinstance(world, World):
            raise InvalidTypeError(f"Viewer: world must be a World, not {describe(world)}")
        self._world = world
        self._drawn = DrawnWorld(world)
        self._contacts: ContactReports | None = None
        self._grip: VertexGrip | None = None
        super().__init__(host, port)

    def close(self) -> None:
        """Stops serving, and leaves the world where it has got to."""
        super().close()
        with self.lock:
            self._report_contacts(False)
            self._let_go()

    def _html(self) -> str:
        return _page.page("Live")

    def _parse(self, given: Any) -> _Request:
        return _Request.parse(given)

    def _advance(self, request: _Request) -> dict[str, Any]:
        try:
            self._world.counts  # noqa: B018
        except InvalidOperationError:
            # Another thread is stepping the world. The page asks again.
            return {"frames": []}
        drawn = self._drawn
        if request.known_parts < 0:
            drawn.reshape()
        self._report_contacts(request.contacts)
        colliders = drawn.colliders.components
        selected = colliders[request.selected] if 0 <= request.selected < len(colliders) else None
        if self._grip and not (request.drag and selected == self._grip.body):
            self._let_go()
        frames = []
        for _ in range(request.steps):
            if selected and request.drag and isinstance(selected, SoftBody):
                self._pull_vertex(selected, *request.drag)
            elif selected and request.drag:
                _pull(selected, *request.drag)
            self._world.step()
            frames.append(drawn.frame())
        frames = frames or [drawn.frame()]
        return {
            "frames": [vars(frame) for frame in frames],
            "scene": drawn.describe() if request.known_parts != len(drawn.parts) else None,
            "properties": properties_of(selected) if selected else [],
        }

    def _pull_vertex(self, body: SoftBody, grip: Vector3, target: Vector3) -> None:
        self._grip = self._grip or VertexGrip(body, body.bounds.center + grip)
        self._grip.pull(target, min(DRAG_RATE * self._world.fixed_delta_time, 1))

    def _let_go(self) -> None:
        if self._grip:
            self._grip.release()
        self._grip = None

    def _report_contacts(self, wanted: bool) -> None:
        if wanted:
            self._contacts = self._contacts or ContactReports(self._world)
        elif self._contacts:
            self._contacts.stop()
            self._contacts = None


def _pull(collider: Collider, grip: Vector3, target: Vector3) -> None:
    """By impulses, so that the body still collides and keeps to its joints."""
    body = body_of(collider)
    if body is None:
        return
    point = collider.transform.position + collider.transform.rotation * grip
    wanted = (target - point) * DRAG_RATE
    wanted *= DRAG_SPEED / max(wanted.magnitude, DRAG_SPEED)
    if isinstance(body, ArticulationBody):
        body.add_force(wanted - body.linear_velocity, ForceMode.VELOCITY_CHANGE)
    elif body.is_kinematic:
        body.move_position(body.position + wanted * min(body.world.fixed_delta_time, 1 / DRAG_RATE))
    else:
        body.add_force(wanted - body.linear_velocity, ForceMode.VELOCITY_CHANGE)
        body.angular_velocity *= 0.9


def show(
    world: World, host: str = "127.0.0.1", port: int = 0, block: bool | None = None, open_browser: bool = True
) -> Viewer:
    """Runs the world in the viewer. It blocks until Ctrl-C, except in a notebook."""
    viewer = Viewer(world, host, port)
    present(viewer, "the world", block, open_browser)
    return viewer
