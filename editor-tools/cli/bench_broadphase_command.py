"""Replays the same frames through each broad phase, reports what they cost, and recommends one."""

import argparse
import csv
import io
import itertools
from collections.abc import Callable, Sequence
from dataclasses import asdict, astuple, fields
from pathlib import Path

import sabot
from sabot._boxes import is_practical
from sabot._writing import replacing, require_replaceable
from sabot_tools import broadphase_lab as lab
from sabot_tools import output
from sabot_tools.progress import progress_bar

HELP = "compare the broad phases"
SIZES = ("uniform", "assorted")
DEFAULT_COUNTS = (200, 400, 800, 1600)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for option, choices in (
        ("--scenarios", sabot.BroadPhaseScenario.names()),
        ("--sizes", SIZES),
        ("--algorithms", [*sabot.broadphase.names(), "opencl"]),
    ):
        but = " but opencl" if "opencl" in choices else ""
        description = f"any of {', '.join(choices)} (default: all{but})"
        parser.add_argument(option, type=_list_of(choices), metavar="A,B", help=description)
    parser.add_argument(
        "--counts",
        type=lambda text: [_between(1, 10_000_000)(part) for part in text.split(",")],
        metavar="N,M",
        help=f"numbers of boxes (default: {','.join(map(str, DEFAULT_COUNTS))})",
    )
    parser.add_argument("--scene", metavar="FILE", help="record this scene, instead of the scenarios")
    parser.add_argument(
        "--frames",
        type=_between(1, 1_000_000),
        default=100,
        metavar="N",
        help="frames to time (default: 100)",
    )
    parser.add_argument(
        "--threads", type=_between(0, 64), default=1, metavar="N", help="0 is one per core (default: 1)"
    )
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write the results as CSV")
    parser.add_argument(
        "--plot", type=_svg_path, metavar="FILE.svg", help="draw the results, with matplotlib"
    )
    parser.add_argument(
        "--view",
        action="store_true",
        help="watch in the browser instead, starting from the first of each list",
    )
    parser.add_argument(
        "--port", type=_between(0, 65535), default=0, help="the port for --view (default: a free one)"
    )
    parser.set_defaults(refuse=parser.error)


def execute(options: argparse.Namespace) -> None:
    if options.view:
        _view(options)
        return
    if options.scene and (options.scenarios or options.sizes or options.counts):
        options.refuse("--scene takes the place of --scenarios, --sizes and --counts")
    # Better to fail now than after minutes of timing.
    for path in filter(None, (options.csv, options.plot)):
        require_replaceable(path)
        output.refuse_to_overwrite(options.scene, path)
    for name in options.algorithms or ():
        sabot.broadphase.create(name)
    plot = options.plot and _import_plot()

    results = _replay_all(_recordings(options), options.algorithms, options.threads)
    best = lab.recommend(results)
    if options.json:
        rows = [asdict(result) for result in results]
        output.print_json(
            {"frames": options.frames, "threads": options.threads, "results": rows, "recommended": best}
        )
    else:
        _print(results)
        print(f"\nRecommended: {best}")
    if options.csv:
        _write(options.csv, _as_csv(results))
    if plot:
        _write(options.plot, plot(results))


def _import_plot() -> Callable[[list[lab.Result]], bytes]:
    try:
        from sabot_tools.broadphase_plot import plot
    except ImportError as error:
        raise sabot.SabotError(
            f"--plot needs matplotlib ({error}). Install it, or the extra that has it: sabot-physics[plots]"
        ) from None
    return plot


def _view(options: argparse.Namespace) -> None:
    if options.scene or options.csv or options.plot or options.json:
        options.refuse(
            "--view shows the scenarios live, so it goes without --scene, --csv, --plot and --json"
        )
    lists = {"scenario": options.scenarios, "algorithm": options.algorithms, "count": options.counts}
    sabot.broadphase.show(
        **{name: values[0] for name, values in lists.items() if values},
        assorted=(options.sizes or SIZES)[0] == "assorted",
        threads=options.threads,
        port=options.port,
        block=True,
    )


def _recordings(options: argparse.Namespace) -> list[lab.Recording]:
    if options.scene:
        scene = sabot.load_scene(options.scene)
        output.report_warnings(scene.warnings)
        return [lab.record_world(Path(options.scene).name, scene.world, options.frames)]
    cases = itertools.product(
        options.scenarios or sabot.BroadPhaseScenario.names(),
        options.sizes or SIZES,
        sorted(set(options.counts or DEFAULT_COUNTS)),
    )
    return [lab.record_scenario(name, sizes, count, options.frames) for name, sizes, count in cases]


def _replay_all(recordings: list[lab.Recording], chosen: list[str] | None, threads: int) -> list[lab.Result]:
    runs = [
        (recording, name)
        for recording in recordings
        for name in chosen or sabot.broadphase.names()
        if chosen or is_practical(name, recording.count)
    ]
    results = []
    firsts: dict[lab.Recording, lab.Result] = {}
    with progress_bar(len(runs), "run") as progress:
        for recording, name in runs:
            result = lab.replay(recording, name, threads)
            first = firsts.setdefault(recording, result)
            if result.pairs_checksum != first.pairs_checksum:
                raise sabot.SabotError(
                    f"{first.algorithm} and {name} found different pairs in {recording.scenario}"
                )
            results.append(result)
            progress.update()
    return results


def _print(results: list[lab.Result]) -> None:
    rows: list[Sequence[str]] = [
        ("Scenario", "Sizes", "Boxes", "Algorithm", "Mean ms", "Worst ms", "First ms", "Pairs", "Memory kB")
    ]
    for _, group in itertools.groupby(results, lambda result: (result.scenario, result.sizes, result.boxes)):
        rows += [
            (
                result.scenario,
                result.sizes,
                f"{result.boxes:,}",
                result.algorithm,
                *(f"{time:,.3f}" for time in (result.mean_ms, result.worst_ms, result.first_ms)),
                f"{result.mean_pairs:,.0f}",
                f"{result.memory_bytes / 1000:,.0f}",
            )
            for result in sorted(group, key=lambda result: result.mean_ms)
        ]
    output.print_table(rows, "<<><>>>>>")


def _as_csv(results: list[lab.Result]) -> bytes:
    text = io.StringIO()
    header = [field.name for field in fields(lab.Result)]
    csv.writer(text, lineterminator="\n").writerows([header, *map(astuple, results)])
    return text.getvalue().encode(errors="backslashreplace")


def _write(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


def _list_of(choices: Sequence[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        names = list(dict.fromkeys(text.split(",")))
        for name in names:
            if name not in choices:
                raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(choices)}")
        return names

    return parse


def _between(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return parse


def _svg_path(text: str) -> Path:
    if not text.lower().endswith(".svg"):
        raise argparse.ArgumentTypeError(f"a plot is SVG, so {text!r} must end in .svg")
    return Path(text)
