"""Serves the broad-phase lab: a scenario, an algorithm that finds its pairs, and what that costs."""

import time
from collections import deque
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from sabot import meshgen
from sabot._boxes import QUADRATIC_LIMIT, is_practical
from sabot._core import BroadPhase, BroadPhaseScenario
from sabot._errors import InvalidValueError, SabotError
from sabot.viewer import _page
from sabot.viewer._hosting import Host

COUNTS = (200, 400, 800, 1600, 4000, 8000, 16_000, 32_000, 64_000, 128_000)
MOST_BOXES = 1_000_000
MOST_STEPS = 4
CHARTED_FRAMES = 150


@dataclass(frozen=True)
class Setup:
    scenario: str
    count: int
    assorted: bool
    algorithm: str
    threads: int

    @property
    def workload(self) -> object:
        """Algorithms can be compared for as long as this stays the same."""
        return self.scenario, self.count, self.assorted, self.threads


@dataclass
class Timing:
    """Of one algorithm, in seconds. The first frame only fills it, so the others leave that one out."""

    first: float
    frames: int = 0
    total: float = 0
    worst: float = 0
    recent: deque[float] = field(default_factory=lambda: deque(maxlen=CHARTED_FRAMES))

    def add(self, seconds: float) -> None:
        self.frames += 1
        self.total += seconds
        self.worst = max(self.worst, seconds)
        self.recent.append(seconds)


class Experiment:
    def __init__(self, setup: Setup) -> None:
        self.runs = 0
        self.change(setup, restart=True)

    def change(self, setup: Setup, restart: bool) -> None:
        """Another algorithm takes over the boxes where they are. After an error, all is as it was."""
        restart = restart or setup.workload != self.setup.workload
        phase = BroadPhase(setup.algorithm, setup.threads)
        scenario = (
            BroadPhaseScenario(setup.scenario, setup.count, setup.assorted) if restart else self.scenario
        )
        if setup.count > MOST_BOXES:
            raise InvalidValueError(f"the viewer draws at most {MOST_BOXES:,} boxes, not {setup.count:,}")
        if not is_practical(setup.algorithm, setup.count):
            raise InvalidValueError(
                f"{setup.algorithm} is too slow to watch with more than {QUADRATIC_LIMIT:,} boxes"
            )
        first = self._search(phase, scenario)
        # The page cannot be sent NumPy's numbers.
        self.setup: Setup = replace(
            setup, count=int(setup.count), assorted=bool(setup.assorted), threads=int(setup.threads)
        )
        self.scenario: BroadPhaseScenario = scenario
        self.phase = phase
        if restart:
            self.runs += 1
            self.frame = 0
            self.timings: dict[str, Timing] = {}
        self.timings[setup.algorithm] = Timing(first)

    def step(self) -> None:
        self.scenario.step()
        self.frame += 1
        self.timings[self.setup.algorithm].add(self._search(self.phase, self.scenario))

    def describe(self) -> dict[str, Any]:
        overlapping = np.zeros(len(self.boxes), np.uint32)
        overlapping[self.pairs] = 1
        timing = self.timings[self.setup.algorithm]
        return {
            "setup": asdict(self.setup),
            "run": self.runs,
            "frame": self.frame,
            "side": self.scenario.room.max.x,
            "boxes": self.boxes,
            "overlapping": overlapping,
            "pairs": len(self.pairs),
            "memory": self.phase.memory_bytes,
            "first": timing.first,
            "recent": list(timing.recent),
            "timings": [
                {"algorithm": name, "mean": each.total / each.frames, "worst": each.worst}
                for name, each in self.timings.items()
                if each.frames
            ],
        }

    def _search(self, phase: BroadPhase, scenario: BroadPhaseScenario) -> float:
        boxes = scenario.boxes
        start = time.perf_counter()
        self.pairs = phase.find_pairs(boxes)
        self.boxes = boxes
        return time.perf_counter() - start


@dataclass(frozen=True)
class _Request:
    steps: int
    setup: Setup | None
    """What the user has just chosen."""
    restart: bool


class LabViewer(Host):
    """The lab on show at `url`, until `close` or the end of a `with` block. `broadphase.show` makes one."""

    def __init__(self, setup: Setup, host: str, port: int) -> None:
        self._experiment = Experiment(setup)
        setup, cube = self._experiment.setup, meshgen.box()
        self._constants = {
            "choices": {
                "scenario": BroadPhaseScenario.names(),
                "algorithm": [*BroadPhase.names(), "opencl"],
                "count": sorted({*COUNTS, setup.count}),
                "threads": sorted({0, 1, 2, 4, 8, setup.threads}),
            },
            "cube": {"vertices": cube.vertices, "normals": cube.normals, "triangles": cube.triangles},
        }
        super().__init__(host, port)

    def _html(self) -> str:
        return _page.assemble("Broad-phase lab", "lab.html", "lab.js")

    def _parse(self, given: Any) -> _Request:
        setup = None if given["setup"] is None else Setup(**given["setup"])
        return _Request(max(0, min(int(given["steps"]), MOST_STEPS)), setup, bool(given["restart"]))

    def _advance(self, request: _Request) -> dict[str, Any]:
        experiment = self._experiment
        problem = None
        try:
            if request.setup or request.restart:
                experiment.change(request.setup or experiment.setup, request.restart)
            for _ in range(request.steps):
                experiment.step()
        except SabotError as error:
            problem = str(error)
        return {**self._constants, **experiment.describe(), "problem": problem}
