"""Replays the same frames of boxes through several broad phases, and times them."""

import statistics
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

import sabot

Frame = NDArray[np.float32]


@dataclass(frozen=True)
class Recording:
    scenario: str
    sizes: str
    count: int
    # The first frame only fills the broad phase.
    frames: Callable[[], Iterator[Frame]]


@dataclass(frozen=True)
class Result:
    scenario: str
    sizes: str
    boxes: int
    algorithm: str
    mean_ms: float
    median_ms: float
    worst_ms: float
    first_ms: float
    mean_pairs: float
    memory_bytes: int
    pairs_checksum: int


def record_scenario(name: str, sizes: str, count: int, frames: int) -> Recording:
    # Made again for each replay: a hundred large frames would take hundreds of megabytes.
    def play() -> Iterator[Frame]:
        scenario = sabot.BroadPhaseScenario(name, count, assorted=sizes == "assorted")
        for _ in range(frames + 1):
            yield scenario.boxes
            scenario.step()

    return Recording(name, sizes, count, play)


def record_world(name: str, world: sabot.World, frames: int) -> Recording:
    recorded = [world.inspect_broadphase().boxes]
    for _ in range(frames):
        world.step()
        recorded.append(world.inspect_broadphase().boxes)
    return Recording(name, "recorded", max(map(len, recorded)), lambda: iter(recorded))


def replay(recording: Recording, algorithm: str, threads: int) -> Result:
    phase = sabot.broadphase.create(algorithm, threads)
    times, counts = [], []
    memory = checksum = 0
    for boxes in recording.frames():
        start = time.perf_counter()
        pairs = phase.find_pairs(boxes)
        times.append(1000 * (time.perf_counter() - start))
        counts.append(len(pairs))
        memory = max(memory, phase.memory_bytes)
        checksum = zlib.crc32(pairs.tobytes(), checksum)
    return Result(
        scenario=recording.scenario,
        sizes=recording.sizes,
        boxes=recording.count,
        algorithm=algorithm,
        mean_ms=statistics.fmean(times[1:]),
        median_ms=statistics.median(times[1:]),
        worst_ms=max(times[1:]),
        first_ms=times[0],
        mean_pairs=statistics.fmean(counts[1:]),
        memory_bytes=memory,
        pairs_checksum=checksum,
    )


def recommend(results: list[Result]) -> str:
    """Of those that ran every recording, the one with the least geometric mean of its mean times."""
    times: dict[str, list[float]] = {}
    for result in results:
        times.setdefault(result.algorithm, []).append(max(result.mean_ms, 1e-9))
    return min(times, key=lambda name: (-len(times[name]), statistics.geometric_mean(times[name])))
