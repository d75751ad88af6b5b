"""Moves a Unity project's scenes, prefabs and scripts from PhysX to Sabot. By default it shows a diff."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

import sabot
from sabot_tools import output
from sabot_tools.migrate import names
from sabot_tools.migrate.diff import unified_diff
from sabot_tools.migrate.project import Project
from sabot_tools.migrate.writing import write_all
from sabot_tools.output import Report, counted, printable

HELP = "move a Unity project from PhysX to Sabot"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", metavar="PROJECT", help="the folder that holds Assets")
    parser.add_argument("--write", action="store_true", help="make the changes, and keep a backup")
    parser.add_argument(
        "--exclude",
        metavar="PATH",
        action="append",
        default=[],
        help="leave alone a file, folder or pattern, such as Assets/Old; may be repeated",
    )


def execute(options: argparse.Namespace) -> None:
    # The other commands should not wait for the C# parser to load.
    from sabot_tools.migrate.plan import make_plan

    project = Project(Path(options.project), options.exclude)
    plan = make_plan(project)
    if plan.errors:
        for error in plan.errors.values():
            print(f"sabot: error: {printable(str(error))}", file=sys.stderr)
        count = counted(len(plan.errors), "file")
        raise sabot.SabotError(f"nothing was changed; repair the {count} above, or use --exclude")

    backup = write_all(project.root, plan.changed) if options.write and plan.changed else None
    report: Report = {
        "project": options.project,
        "backup": str(backup) if backup else None,
        "files": [project.name_of(source.path) for source in plan.changed],
        "components": dict(sorted(plan.components.items())),
        "package_installed": project.has_sabot(),
        "leftovers": [
            {
                "file": project.name_of(each.path),
                "line": each.line_once_written if backup else each.line,
                "reason": each.reason,
            }
            for each in sorted(plan.leftovers, key=lambda each: (each.path, each.line or 0, each.reason))
        ],
    }
    if options.json:
        output.print_json(report)
        return
    if not options.write:
        _print_diff(
            part for source in plan.changed for part in unified_diff(source, project.name_of(source.path))
        )
    _print_summary(report)


def _print_diff(parts: Iterable[str]) -> None:
    """A pipe gets the files' own bytes, so that the diff applies."""
    if sys.stdout.isatty():
        for part in parts:
            for line in part.splitlines():
                print(printable(line.expandtabs(4)))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.writelines(part.encode(errors="surrogateescape") for part in parts)


def _print_summary(report: Report) -> None:
    if report["leftovers"]:
        print("\nWhat still depends on PhysX, or needs a look:")
    for each in report["leftovers"]:
        place = f"{each['file']}:{each['line']}" if each["line"] else each["file"]
        print(printable(f"{place}: {each['reason']}"))
    if not report["files"]:
        print("\nNothing to change.")
        return
    components = counted(sum(report["components"].values()), "component")
    extent = f"{counted(len(report['files']), 'file')} and {components}"
    if report["backup"]:
        print(f"\nChanged {extent}. The originals are in {printable(report['backup'])}.")
    else:
        print(f"\nWould change {extent}. Add --write to do so.")
    if not report["package_installed"]:
        print(f"Add the package {names.PACKAGE} to the project before you open it in Unity.")
