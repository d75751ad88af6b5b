"""Lists the installed command: its arguments, and the keys of what it prints as JSON."""

import argparse
import contextlib
import io
import json
from collections.abc import Iterator

from listing import ROOT

from sabot_tools.main import main, make_parser

SCENE = str(ROOT / "examples/unity/Assets/Scenes/Tower.unity")
SAMPLES = {
    "run": ["run", SCENE, "--steps", "1"],
    "inspect": ["inspect", SCENE],
    "inspect MODEL": ["inspect", str(ROOT / "examples/stool.obj")],
    "mesh": ["mesh", "box", "--fit", "box"],
    "migrate": ["migrate", str(ROOT / "examples/unity")],
    "bench broadphase": ["bench", "broadphase", "--counts", "2", "--frames", "1", "--algorithms", "grid"],
}


def argument_lines(parser: argparse.ArgumentParser) -> Iterator[str]:
    yield f"{parser.prog}: command"
    position = 0
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from argument_lines(command)
            continue
        takes = {None: "one value", 0: "no value", "?": "one value or none", "+": "values"}
        shape = takes.get(action.nargs, f"{action.nargs} values") + ", required" * action.required
        if action.default not in (None, "", [], argparse.SUPPRESS) and action.nargs != 0:
            shape += f", by default {action.default}"
        position += not action.option_strings
        for name in action.option_strings or [f"ARGUMENT {position}"]:
            yield f"{parser.prog} {name}: {shape}"
            yield from (f"{parser.prog} {name} {choice}: choice" for choice in action.choices or ())


def key_paths(value: object, path: str) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from key_paths(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from key_paths(item, f"{path}.{key}")


def command_lines() -> Iterator[str]:
    yield from argument_lines(make_parser())
    for name, arguments in SAMPLES.items():
        with contextlib.redirect_stdout(io.StringIO()) as output:
            main([*arguments, "--json"])
        yield from (
            f"sabot {name} --json {path}: key" for path in key_paths(json.loads(output.getvalue()), "")
        )
