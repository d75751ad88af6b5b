"""What the commands' reports have in common."""

import contextlib
import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import sabot

Report = dict[str, Any]

# Keys may be added within a version, but none changes its meaning or goes away.
FORMAT_VERSION = 1


def printable(text: str) -> str:
    """Names come from other people's files, and must not be able to send commands to the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def counted(count: int, singular: str, plural: str | None = None) -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def describe_counts(counts: Report) -> str:
    return (
        f"{counted(counts['objects'], 'object')}, "
        f"{counted(counts['rigidbodies'], 'rigidbody', 'rigidbodies')}, "
        f"{counted(counts['colliders'], 'collider')}"
    )


def report_warnings(warnings: Iterable[sabot.LoadWarning]) -> list[Report]:
    """Prints them to standard error, and returns them for the JSON report."""
    reports = []
    for warning in warnings:
        print(f"sabot: warning: {printable(str(warning))}", file=sys.stderr)
        reports.append(
            {
                "object": warning.object,
                "reason": warning.reason,
                "file": str(warning.file),
                "line": warning.line,
            }
        )
    return reports


def refuse_to_overwrite(source: str | None, target: str | Path | None) -> None:
    """By any name: a link, or another spelling of the path."""
    with contextlib.suppress(OSError):
        if source and target and Path(source).samefile(target):
            raise sabot.InvalidValueError(f"{target} is the input, which would be lost; name another output")


def print_json(report: Report) -> None:
    print(json.dumps({"format_version": FORMAT_VERSION, **report}, indent=2))


def print_facts(facts: dict[str, str]) -> None:
    width = max(map(len, facts))
    for name, fact in facts.items():
        print(f"{name:<{width}}  {printable(fact)}")


def print_table(rows: Sequence[Sequence[str]], alignment: str) -> None:
    """`alignment` has a < or a > for each column."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    print()
    for row in cells:
        padded = (f"{cell:{side}{width}}" for cell, side, width in zip(row, alignment, widths, strict=True))
        print("  ".join(padded).rstrip())
