"""Simulates a scene, then reports where its bodies ended up and where the time went."""

import argparse
import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from pathlib import Path
from warnings import catch_warnings

import sabot
from sabot_tools import losses, output
from sabot_tools.output import Report
from sabot_tools.progress import progress_bar

HELP = "simulate a scene"
STAGES = ("sync", "broad_phase", "narrow_phase", "islands", "solver", "integration", "write_back", "total")
DEFAULT_SECONDS = 5.0
LONGEST_SECONDS = 1e12
BODIES_LISTED = 20
RECORDING_FORMATS = sabot.Recording.FORMATS + sabot.Video.FORMATS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scene", metavar="SCENE", help="a .json, .urdf, .unity or .prefab file")
    losses.add_arguments(parser)
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--seconds",
        type=_duration,
        default=DEFAULT_SECONDS,
        metavar="S",
        help="time to simulate, rounded to whole steps (default: %(default)g)",
    )
    length.add_argument("--steps", type=_count, metavar="N", help="fixed steps to take")
    length.add_argument("--view", action="store_true", help="run it in the browser, until Ctrl-C")
    parser.add_argument("--host", default="127.0.0.1", help="where --view listens (default: %(default)s)")
    parser.add_argument("--port", type=_count, default=0, help="the port for --view (default: a free one)")
    parser.add_argument(
        "--record",
        type=_recording_path,
        metavar="FILE",
        help=f"save the run as {', '.join(RECORDING_FORMATS)}",
    )
    parser.add_argument(
        "--threads", type=_thread_count, default=0, metavar="N", help="threads to use (default: one per core)"
    )
    backends = sabot.World.backend_names()
    for option, names, default in (
        ("--backend", backends, backends[0]),
        ("--broadphase", [*sabot.World.broadphase_names(), "opencl"], "the back end's"),
        ("--solver", sabot.World.solver_names(), "the back end's"),
    ):
        description = f"{', '.join(names)} (default: the scene's, or else {default})"
        parser.add_argument(option, choices=names, default="", metavar="NAME", help=description)


def execute(options: argparse.Namespace) -> None:
    scene = sabot.load_scene(
        [options.scene, *options.more_scenes],
        backend=options.backend,
        threads=options.threads,
        broadphase=options.broadphase,
        solver=options.solver,
    )
    warnings = output.report_warnings(scene.warnings)
    losses.check(scene.summary, options)
    world = scene.world
    steps = round(options.seconds / world.fixed_delta_time) if options.steps is None else options.steps
    with _recorded(world, options.record):
        steps, stage_seconds = _view(world, options) if options.view else (steps, _simulate(world, steps))
    report: Report = {
        "file": options.scene,
        "more_files": options.more_scenes,
        "lost_colliders": scene.summary.lost_colliders,
        "instances_that_may_hide_colliders": scene.summary.instances_that_may_hide_colliders,
        "counts": asdict(world.counts),
        "steps": steps,
        "fixed_delta_time": world.fixed_delta_time,
        "seconds": steps * world.fixed_delta_time,
        "backend": world.backend,
        "threads": world.threads,
        "broadphase": world.broadphase,
        "solver": world.solver,
        "simd_target": world.simd_target,
        "state_hash": f"{world.state_hash():016x}",
        "stage_seconds": stage_seconds,
        "bodies": [
            *map(_describe_body, world.find_components(sabot.Rigidbody)),
            *map(_describe_body, world.find_components(sabot.ArticulationBody)),
        ],
        "warnings": warnings,
    }
    if options.json:
        output.print_json(report)
    else:
        _print_overview(report)
        _print_bodies(report["bodies"])
        _print_stages(stage_seconds, steps)


def _simulate(world: sabot.World, steps: int) -> dict[str, float]:
    stage_seconds = dict.fromkeys(STAGES, 0.0)
    # Colliders enter the simulation now, so that loading does not count as part of the first step.
    world.sync_transforms()
    with progress_bar(steps, "step") as progress:
        for _ in range(steps):
            world.step()
            _add_last_step(world, stage_seconds)
            progress.update()
    return stage_seconds


def _view(world: sabot.World, options: argparse.Namespace) -> tuple[int, dict[str, float]]:
    stage_seconds = dict.fromkeys(STAGES, 0.0)
    steps_before = world.step_count
    world.update_helper.on_after_step(lambda: _add_last_step(world, stage_seconds))
    world.show(options.host, options.port, block=True)
    return world.step_count - steps_before, stage_seconds


def _add_last_step(world: sabot.World, stage_seconds: dict[str, float]) -> None:
    profile = world.last_step
    for stage in STAGES:
        stage_seconds[stage] += getattr(profile, stage)


@contextmanager
def _recorded(world: sabot.World, path: Path | None) -> Iterator[None]:
    if path is None or path.suffix.lower() in sabot.Video.FORMATS:
        with sabot.Video(world, path) if path else nullcontext():
            yield
        return
    recording = sabot.Recording(world, contacts=path.suffix.lower() == ".html")
    yield
    with catch_warnings(record=True, action="always") as problems:
        recording.save(path)
    for problem in problems or ():
        print(f"sabot: warning: {problem.message}", file=sys.stderr)


def _describe_body(body: sabot.Rigidbody | sabot.ArticulationBody) -> Report:
    placed = body if isinstance(body, sabot.Rigidbody) else body.transform
    return {
        "name": body.game_object.name,
        "path": body.game_object.path,
        "position": placed.position,
        "rotation": placed.rotation,
        "linear_velocity": body.linear_velocity,
        "angular_velocity": body.angular_velocity,
        "is_kinematic": isinstance(body, sabot.Rigidbody) and body.is_kinematic,
        "is_sleeping": body.is_sleeping(),
    }


def _print_overview(report: Report) -> None:
    threads = output.counted(report["threads"], "thread") if report["threads"] else "one thread per core"
    output.print_facts(
        {
            **losses.facts(report),
            "Scene": ", ".join([report["file"], *report["more_files"]]),
            "Contents": output.describe_counts(report["counts"]),
            "Simulated": f"{report['seconds']:g} s in {output.counted(report['steps'], 'step')}",
            "Engine": f"back end {report['backend']}, broad phase {report['broadphase']}, "
            f"solver {report['solver']}, {report['simd_target']}, {threads}",
            "State hash": report["state_hash"],
        }
    )


def _print_bodies(bodies: list[Report]) -> None:
    if not bodies:
        print("\nNothing moved: the scene has no active Rigidbody.")
        return
    rows = [["Body", "x", "y", "z", "Euler x", "y", "z", "State"]]
    for body in bodies[:BODIES_LISTED]:
        position = [f"{metres:z.3f}" for metres in body["position"]]
        angles = [f"{round(degrees, 1) % 360:.1f}" for degrees in body["rotation"].euler_angles]
        state = "asleep" if body["is_sleeping"] else f"{body['linear_velocity'].magnitude:.2f} m/s"
        rows.append([body["path"], *position, *angles, "kinematic" if body["is_kinematic"] else state])
    output.print_table(rows, "<>>>>>><")
    if len(bodies) > BODIES_LISTED:
        asleep = sum(body["is_sleeping"] for body in bodies)
        print(f"... of {len(bodies):,} bodies, {asleep:,} of them asleep; --json lists them all")


def _print_stages(stage_seconds: dict[str, float], steps: int) -> None:
    total = stage_seconds["total"]
    if total == 0:
        return
    rows = [["Stage", "ms per step", "Share"]]
    for stage, seconds in stage_seconds.items():
        rows.append([stage.replace("_", " "), f"{1000 * seconds / steps:.4f}", f"{seconds / total:.0%}"])
    output.print_table(rows, "<>>")


def _recording_path(text: str) -> Path:
    """Checked before the run, which may be long."""
    path = Path(text)
    if path.suffix.lower() not in RECORDING_FORMATS:
        raise argparse.ArgumentTypeError(f"{text!r} must end in {', '.join(RECORDING_FORMATS)}")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {str(path.parent)!r}")
    return path


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def _thread_count(text: str) -> int:
    """The library knows the limit."""
    try:
        return sabot.World(threads=_count(text)).threads
    except sabot.InvalidValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _duration(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= LONGEST_SECONDS:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to {LONGEST_SECONDS:g}")
    return seconds
