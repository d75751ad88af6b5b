"""Times Sabot's step against other engines', and draws a chart.

It runs sabot_bench, which a checkout builds (see docs/performance.md), with whatever engines that has.
"""

import argparse
import csv
import io
import math
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import sabot
from sabot_tools.output import print_json, print_table

HELP = "time the step on the benchmark scenes"
FRAME_SECONDS = 1 / 60
BAR_LETTERS = 40


@dataclass(frozen=True)
class Timing:
    scene: str
    threads: int
    engine: str
    bodies: int
    seconds: float
    """The mean for a step, or for a ray."""
    p99_seconds: float
    peak_bytes: float
    meets_quality: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--program", type=Path, help="sabot_bench (default: on the PATH, or in build/dev)")
    for name, example in (("scenes", "spheres,boxes"), ("engines", "sabot,physx"), ("threads", "1,2")):
        parser.add_argument(f"--{name}", metavar="A,B", help=f"such as {example}")
    parser.add_argument("--repeats", metavar="N", help="runs of each engine (default: 3)")
    parser.add_argument("--steps", metavar="N", help="timed steps (default: 400)")
    sizes = parser.add_mutually_exclusive_group()
    sizes.add_argument("--size", metavar="X", help="multiplies the number of bodies (default: 1)")
    sizes.add_argument("--capacity", action="store_true", help="find the most bodies that fit a 60 Hz frame")


def execute(options: argparse.Namespace) -> None:
    program = find_program(options.program)
    chosen = {
        name: getattr(options, name) for name in ("scenes", "engines", "threads", "repeats", "steps", "size")
    }
    if options.capacity:
        chosen["scenes"] = chosen["scenes"] or "spheres,boxes"
    timings = run(program, chosen)
    if options.capacity:
        timings = [largest_that_fits(timing, rerun(program, chosen, timing)) for timing in timings]
    if options.json:
        print_json({"timings": [asdict(timing) for timing in timings]})
    elif timings:
        print_table(list(chart(timings, options.capacity)), "<><>><")


def find_program(given: Path | None) -> Path:
    found = (
        shutil.which(given)
        if given
        else shutil.which("sabot_bench") or shutil.which("build/dev/benchmarks/sabot_bench")
    )
    if found is None:
        raise sabot.SabotError(
            f"{given or 'sabot_bench'} was not found. Build it in a checkout of Sabot with scripts/test, "
            "and run this there or name it with --program."
        )
    return Path(found).absolute()


def run(program: Path, chosen: dict[str, str | None]) -> list[Timing]:
    arguments = [word for name, value in chosen.items() if value for word in (f"--{name}", value)]
    result = subprocess.run([program, "--csv", *arguments], stdout=subprocess.PIPE, text=True)
    if result.returncode != 0:
        raise sabot.SabotError(f"{program.name} failed with status {result.returncode}")
    return [
        Timing(
            row["scene"],
            int(row["threads"]),
            row["engine"],
            int(row["bodies"]),
            float(row["seconds"]),
            float(row["p99_seconds"]),
            float(row["peak_bytes"]),
            row["meets_quality"] == "1",
        )
        for row in csv.DictReader(io.StringIO(result.stdout))
    ]


def rerun(program: Path, chosen: dict[str, str | None], like: Timing) -> Callable[[float], Timing]:
    one = {**chosen, "scenes": like.scene, "engines": like.engine, "threads": str(like.threads)}
    return lambda size: run(program, {**one, "size": f"{size:.4f}"})[0]


def largest_that_fits(at_size_one: Timing, run_at: Callable[[float], Timing], tries: int = 4) -> Timing:
    """Of the sizes tried, the largest whose mean step fits a frame, or else the fastest."""
    tried, size = [at_size_one], 1.0
    for _ in range(tries):
        print(
            f"{tried[-1].engine}: {tried[-1].bodies:,} bodies take {tried[-1].seconds * 1e3:.1f} ms",
            file=sys.stderr,
        )
        # Scenes grow a whole row at a time, so aim a little short.
        size = min(max(size * 0.98 * FRAME_SECONDS / tried[-1].seconds, 0.01), 100)
        tried.append(run_at(size))
    fitting = [timing for timing in tried if timing.seconds <= FRAME_SECONDS]
    return (
        max(fitting, key=lambda timing: timing.bodies)
        if fitting
        else min(tried, key=lambda timing: timing.seconds)
    )


def chart(timings: Sequence[Timing], by_bodies: bool) -> Iterator[list[str]]:
    def length(timing: Timing) -> float:
        return timing.bodies if by_bodies else timing.seconds

    yield ["scene", "threads", "engine", "bodies", "ms", "bodies in a frame" if by_bodies else "time"]
    for timing in timings:
        rivals = [
            other for other in timings if (other.scene, other.threads) == (timing.scene, timing.threads)
        ]
        bar = "#" * math.ceil(BAR_LETTERS * length(timing) / max(map(length, rivals)))
        note = "" if timing.meets_quality else " (misses the quality bar)"
        yield [
            timing.scene,
            str(timing.threads),
            timing.engine,
            f"{timing.bodies:,}",
            f"{timing.seconds * 1e3:.3g}",
            bar + note,
        ]
