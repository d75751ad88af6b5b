"""Moves a Unity project's scenes, prefabs and scripts from PhysX to Sabot. By default it shows a diff."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

import sabot
from sabot_tools import output, unity_install_command
from sabot_tools.migrate import names
from sabot_tools.migrate.diff import unified_diff
from sabot_tools.migrate.project import Project
from sabot_tools.migrate.twins import LAYER_COUNT
from sabot_tools.migrate.writing import finish_interrupted, write_all
from sabot_tools.output import Report, counted, printable
from sabot_tools.unity_package.install import plan_install

HELP = "move a Unity project from PhysX to Sabot"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", metavar="PROJECT", help="the folder that holds Assets")
    parser.add_argument(
        "--write", action="store_true", help="make the changes, keep a backup and install Sabot's package"
    )
    parser.add_argument(
        "--exclude",
        metavar="PATH",
        action="append",
        default=[],
        help="leave alone a file, folder or pattern, such as Assets/Old; may be repeated",
    )
    parser.add_argument(
        "--embed",
        metavar="PACKAGE",
        action="append",
        default=[],
        help="copy a downloaded package into Packages, and migrate it too; may be repeated",
    )


def execute(options: argparse.Namespace) -> None:
    # The other commands should not wait for the C# parser to load.
    from sabot_tools.migrate.plan import make_plan

    if options.write:
        finish_interrupted(Path(options.project))
    project = Project(Path(options.project), options.exclude, options.embed)
    plan = make_plan(project)
    if plan.errors:
        for error in plan.errors.values():
            print(f"sabot: error: {printable(str(error))}", file=sys.stderr)
        count = counted(len(plan.errors), "file")
        raise sabot.SabotError(f"nothing was changed; repair the {count} above, or use --exclude")

    installation = plan_install(project.root) if options.write else None
    backup = write_all(project, plan.changed) if installation and (plan.changed or project.to_embed) else None
    if installation:
        installation.write()
    layers = plan.twins.layers()
    report: Report = {
        "project": options.project,
        "backup": str(backup) if backup else None,
        "files": [project.name_of(source.path) for source in plan.changed],
        "components": dict(sorted(plan.components.items())),
        "package_installed": options.write or project.has_sabot(),
        "package": unity_install_command.report_of(installation) if installation else None,
        "embedded": list(project.to_embed),
        "unchecked_packages": project.packages.missing,
        "twin_layers": [layer for layer in range(LAYER_COUNT) if layers >> layer & 1],
        "twin_users": [
            {"file": project.name_of(file), "name": name} for name, file in plan.twins.users().items()
        ],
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
    _print_twins(report)
    _print_leftovers(report)
    _print_outcome(report)


def _print_diff(parts: Iterable[str]) -> None:
    """A pipe gets the files' own bytes, so that the diff applies."""
    if sys.stdout.isatty():
        for part in parts:
            for line in part.splitlines():
                print(printable(line.expandtabs(4)))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.writelines(part.encode(errors="surrogateescape") for part in parts)


def _print_twins(report: Report) -> None:
    if not (layers := report["twin_layers"]):
        return
    others = [layer for layer in range(LAYER_COUNT) if layer not in layers]
    if len(layers) <= len(others):
        which = f"layer{'s' * (len(layers) > 1)} {', '.join(map(str, layers))}"
    else:
        which = "all layers" + (f" but {', '.join(map(str, others))}" if others else "")
    print(f"\nColliders on {which} get query-only PhysX twins, for:")
    for each in report["twin_users"]:
        print(printable(f"{each['file']}: {each['name']}"))


def _print_leftovers(report: Report) -> None:
    if report["leftovers"]:
        print("\nWhat still depends on PhysX, or needs a look:")
    for each in report["leftovers"]:
        place = f"{each['file']}:{each['line']}" if each["line"] else each["file"]
        print(printable(f"{place}: {each['reason']}"))


def _print_outcome(report: Report) -> None:
    print()
    for name in report["embedded"]:
        print(printable(f"{'Copied' if report['backup'] else 'Would copy'} {name} into Packages."))
    components = counted(sum(report["components"].values()), "component")
    extent = f"{counted(len(report['files']), 'file')} and {components}"
    if not report["files"]:
        print("No file to change." if report["embedded"] else "Nothing to change.")
    elif report["backup"]:
        print(f"Changed {extent}. The originals are in {printable(report['backup'])}.")
    else:
        print(f"Would change {extent}. Add --write to do so.")
    if report["package"]:
        unity_install_command.print_report(report["package"])
    elif not report["package_installed"]:
        print(f"--write also installs the package {names.PACKAGE}.")
    else:
        print(f"--write also updates the project's own copy of {names.PACKAGE}.")
