"""Puts Sabot's Unity package into a project, or upgrades the project's copy and keeps what you changed."""

import argparse
from pathlib import Path

from sabot_tools import output
from sabot_tools.migrate.names import PACKAGE
from sabot_tools.output import Report, counted, printable
from sabot_tools.unity_package.install import Installation, plan_install
from sabot_tools.unity_package.platforms import PLATFORMS

HELP = "put the Unity package into a project"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "project", metavar="PROJECT", nargs="?", default=".", help="the folder that holds Assets (default: .)"
    )


def execute(options: argparse.Namespace) -> None:
    installation = plan_install(Path(options.project))
    installation.write()
    report = report_of(installation)
    if options.json:
        output.print_json(report)
    else:
        print_report(report)


def report_of(installation: Installation) -> Report:
    if installation.left_alone:
        return {"outcome": "left alone", "reason": installation.left_alone}
    changed = installation.written or installation.removed
    return {
        "outcome": "installed" if installation.is_new else "updated" if changed else "unchanged",
        "version": installation.version,
        "folder": str(installation.folder),
        "platforms": installation.platforms,
        "edited": installation.edited,
        "saved": installation.saved,
        "backup": str(installation.backup) if installation.backup else None,
    }


def print_report(report: Report) -> None:
    if report["outcome"] == "left alone":
        print(printable(f"Left {PACKAGE} alone: {report['reason']}."))
        return
    start = {"installed": "Installed", "updated": "Updated to", "unchanged": "Already has"}[report["outcome"]]
    lines = [f"{start} {PACKAGE} {report['version']} in {report['folder']}."]
    if report["saved"]:
        count = counted(len(report["saved"]), "file")
        lines.append(f"Saved {count} that it replaced or removed in {report['backup']}.")
    lines += [
        f"Kept your edit of {name}; delete the file and run again to undo it." for name in report["edited"]
    ]
    lines.append(f"Libraries for: {', '.join(report['platforms']) or 'no platform'}.")
    if missing := [each.name for each in PLATFORMS if each.name not in report["platforms"]]:
        lines.append(
            f"None for: {', '.join(missing)}. Sabot does not run there, in a player or in the editor."
        )
    for line in lines:
        print(printable(line))
