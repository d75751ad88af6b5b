"""Compares a listing in api/ with the product. Each line is "name: what it is"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# Marks a line whose words must keep their order, though others may come between them.
IN_ORDER = "in order"

_INNERMOST_GROUP = re.compile(r"""\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|"[^"]*"|'[^']*'""")


def name_of(line: str) -> str:
    return line.partition(": ")[0]


def _all_have_defaults(parameters: str) -> bool:
    while (flat := _INNERMOST_GROUP.sub("", parameters)) != parameters:
        parameters = flat
    return all("=" in parameter for parameter in parameters.split(","))


def extends(new: str, old: str) -> bool:
    """Whether `new` is `old` with further parameters at the end, each with a default, or further fields."""
    if old.startswith(f"{name_of(old)}: {IN_ORDER} "):
        remaining = iter(new.split())
        return all(word in remaining for word in old.split())
    for closing in re.finditer(r"\)", old):
        head, tail = old[: closing.start()], old[closing.start() :]
        if not head.endswith("("):
            head += ", "
        if new.startswith(head) and new.endswith(tail) and _all_have_defaults(new[len(head) : -len(tail)]):
            return True
    return False


@dataclass(frozen=True)
class Comparison:
    broken: list[str]  # Listed, but no longer true.
    unlisted: list[str]

    def describe_breaks(self) -> list[str]:
        messages = []
        for line in self.broken:
            now = [other for other in self.unlisted if name_of(other) == name_of(line)]
            messages.append(f"changed: {line}" if now else f"removed: {line}")
            messages += [f"     to: {other}" for other in now]
        return messages


def compare(listed: Iterable[str], actual: Iterable[str]) -> Comparison:
    before, now = set(listed), set(actual)
    unlisted = sorted(now - before)
    broken = [old for old in sorted(before - now) if not any(extends(new, old) for new in unlisted)]
    return Comparison(broken, unlisted)
