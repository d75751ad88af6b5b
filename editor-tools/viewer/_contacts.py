"""Has a world list its contacts, for drawing."""

from sabot._core import EventFlags, World

CONTACT_EVENTS = EventFlags.COLLISION_ENTER | EventFlags.COLLISION_STAY


class ContactReports:
    """Adds to `reported_events` only while a step runs, so that between steps they are the user's own."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._added = EventFlags.NONE
        loop = world.update_helper
        self._hooks = [loop.on_before_step(self._add), loop.on_after_step(self._take_back)]

    def stop(self) -> None:
        for hook in self._hooks:
            hook.remove()
        # A handler may have raised in the middle of a step.
        self._take_back()

    def _add(self) -> None:
        self._added |= CONTACT_EVENTS & ~self._world.reported_events
        self._world.reported_events |= CONTACT_EVENTS

    def _take_back(self) -> None:
        if self._added:
            self._world.reported_events &= ~self._added
            self._added = EventFlags.NONE
