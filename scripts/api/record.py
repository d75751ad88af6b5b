"""Adds what has become public to the listings in api/, and refuses what would break their users.

Run scripts/test first, which builds and installs what is listed. C# and Unity need Mono and the .NET SDK.
"""

import argparse
import itertools
import sys
from collections.abc import Callable, Iterable

from assemblies import csharp_lines, unity_lines
from catalog import catalog_lines
from command import command_lines
from declarations import c_lines, cpp_lines
from listing import ROOT, compare
from python_package import python_lines

SURFACES: dict[str, Callable[[], Iterable[str]]] = {
    "cpp": cpp_lines,
    "c": lambda: itertools.chain(c_lines(), catalog_lines()),
    "csharp": csharp_lines,
    "unity": unity_lines,
    "python": python_lines,
    "command": command_lines,
}


def record(surface: str, options: argparse.Namespace) -> bool:
    """Returns whether the listing is true afterwards."""
    path = ROOT / f"api/{surface}.txt"
    actual = sorted(set(SURFACES[surface]()), key=lambda line: line.partition(": "))
    found = compare(path.read_text(encoding="utf-8").splitlines(), actual)
    for message in found.describe_breaks():
        print(f"api/{path.name}: {message}")
    if found.broken and not options.accept_breaks:
        print("What was released must keep working. If this never was, record it with --accept-breaks.")
        return False
    if options.check:
        for line in found.unlisted:
            print(f"api/{path.name}: not listed: {line}")
        if found.unlisted:
            print(f"Make these private, or promise them for good: scripts/api/record.py {surface}")
        return not found.unlisted
    path.write_text("".join(f"{line}\n" for line in actual), encoding="utf-8", newline="\n")
    print(f"api/{path.name}: {len(found.unlisted)} new")
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "surfaces", nargs="*", metavar="SURFACE", help=f"{', '.join(SURFACES)}; by default all"
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="fail if a listing is stale, and write nothing")
    mode.add_argument("--accept-breaks", action="store_true", help="also record removals and changes")
    options = parser.parse_args()
    if unknown := set(options.surfaces) - set(SURFACES):
        parser.error(f"there is no surface {unknown.pop()!r}")
    results = [record(surface, options) for surface in options.surfaces or SURFACES]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
