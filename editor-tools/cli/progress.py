"""A progress bar that stays out of the way."""

import shutil
import time
from collections.abc import Callable
from typing import Self, TextIO

QUIET_SECONDS = 0.5
REDRAW_SECONDS = 0.1
BAR_WIDTH = 24


class ProgressBar:
    """Draws only on a terminal, only once a run has proved long, and erases itself afterwards."""

    def __init__(
        self, steps: int, stream: TextIO, clock: Callable[[], float] = time.monotonic, unit: str = "step"
    ) -> None:
        self._unit = unit
        self._steps = steps
        self._stream = stream
        self._clock = clock
        self._started = clock()
        self._next_draw = self._started + QUIET_SECONDS if stream.isatty() else float("inf")
        self._drawn_width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._drawn_width:
            self._draw("")

    def update(self, done: int) -> None:
        now = self._clock()
        if now < self._next_draw or done == 0:
            return
        self._next_draw = now + REDRAW_SECONDS
        bar = "#" * (BAR_WIDTH * done // self._steps)
        left = (now - self._started) * (self._steps - done) / done
        self._draw(f"[{bar:-<{BAR_WIDTH}}] {self._unit} {done:,} of {self._steps:,}, {left:,.0f} s left")

    def _draw(self, line: str) -> None:
        # A line that wraps could not be overwritten.
        line = line[: shutil.get_terminal_size().columns - 1]
        self._stream.write(line.ljust(self._drawn_width) + "\r")
        self._stream.flush()
        self._drawn_width = len(line)
