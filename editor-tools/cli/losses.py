"""The colliders that loading lost, for both `sabot run` and `sabot inspect`."""

import argparse
from dataclasses import asdict

import sabot
from sabot_tools import output
from sabot_tools.output import Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "more_scenes",
        nargs="*",
        metavar="MORE",
        help="further Unity scenes or robots to load into the same world",
    )
    parser.add_argument("--strict", action="store_true", help="fail if a collider is lost, or may be")


def check(summary: sabot.SceneSummary, options: argparse.Namespace) -> None:
    if options.strict and (lost := _describe(asdict(summary))):
        raise sabot.InvalidValueError(f"the scene lost {lost}; the warnings name each")


def facts(report: Report) -> dict[str, str]:
    """The first line of a report, or nothing."""
    lost = _describe(report)
    return {"Lost": f"{lost}; see the warnings"} if lost else {}


def _describe(report: Report) -> str:
    colliders, instances = report["lost_colliders"], report["instances_that_may_hide_colliders"]
    parts = [output.counted(colliders, "collider")] if colliders else []
    if instances:
        unread = output.counted(instances, "instance")
        parts.append(f"any {'others' if colliders else 'colliders'} in {unread} that could not be read")
    return ", and ".join(parts)
