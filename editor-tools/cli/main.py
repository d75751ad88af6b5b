"""Reads the command line and turns every expected failure into a message and an exit code."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from types import ModuleType

import sabot
from sabot_tools import (
    bench_broadphase_command,
    bench_step_command,
    inspect_command,
    mesh_command,
    migrate_command,
    run_command,
    unity_check_command,
    unity_install_command,
)
from sabot_tools.output import printable

COMMANDS = {"run": run_command, "inspect": inspect_command, "mesh": mesh_command, "migrate": migrate_command}
# Commands that have commands of their own, each with its help.
GROUPS = {
    "unity": ("manage the Unity package", {"install": unity_install_command, "check": unity_check_command}),
    "bench": (
        "time parts of the engine",
        {"step": bench_step_command, "broadphase": bench_broadphase_command},
    ),
}
BAD_INPUT = 1
INTERRUPTED = 130


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sabot",
        description="Simulates and inspects scenes, Unity's included, makes meshes and migrates projects.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"sabot {sabot.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        _define(commands.add_parser(name, help=module.HELP, allow_abbrev=False), module)
    for group_name, (summary, modules) in GROUPS.items():
        group = commands.add_parser(group_name, help=summary, allow_abbrev=False)
        members = group.add_subparsers(title="commands", metavar="COMMAND", required=True)
        for name, module in modules.items():
            _define(members.add_parser(name, help=module.HELP, allow_abbrev=False), module)
    return parser


def _define(command: argparse.ArgumentParser, module: ModuleType) -> None:
    command.description = module.__doc__
    module.add_arguments(command)
    command.add_argument("--json", action="store_true", help="print everything, as one JSON object")
    command.set_defaults(execute=module.execute)


def main(arguments: Sequence[str] | None = None) -> int:
    # An object's name may hold letters that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    options = make_parser().parse_args(arguments)
    try:
        options.execute(options)
        sys.stdout.flush()
    except (sabot.SabotError, MemoryError) as error:
        message = "out of memory" if isinstance(error, MemoryError) else printable(str(error))
        print(f"sabot: error: {message}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("sabot: interrupted", file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more at exit, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A reader such as `head` has simply seen enough.
        if not isinstance(error, BrokenPipeError):
            print(f"sabot: error: cannot write the output: {error.strerror}", file=sys.stderr)
            return BAD_INPUT
    return 0
