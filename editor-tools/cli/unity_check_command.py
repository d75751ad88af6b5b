"""Checks the Unity package in your Unity editor. Makes a new project, installs the package, and runs its
tests in batch mode: in edit mode, in play mode and in a stripped player."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import sabot
from sabot_tools import output
from sabot_tools.migrate.names import PACKAGE
from sabot_tools.migrate.source import file_error
from sabot_tools.output import Report, printable
from sabot_tools.unity_package.install import plan_install

HELP = "run the Unity package's tests in your Unity editor"
PLAYERS = {"win32": "StandaloneWindows64", "darwin": "StandaloneOSX"}
# The release that Unity 2022.3 comes with. Later editors take their own instead.
TEST_FRAMEWORK = ("com.unity.test-framework", "1.1.33")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("editor", metavar="UNITY", help="the editor's program, such as Editor/Unity.exe")
    parser.add_argument("--folder", help="a new folder for the project and logs (default: a temporary one)")
    parser.add_argument("--il2cpp", action="store_true", help="build the player with IL2CPP, not Mono")


def execute(options: argparse.Namespace) -> None:
    editor = shutil.which(options.editor)
    if editor is None:
        raise sabot.FileError(f"{options.editor}: there is no such program")
    try:
        folder = _new_folder(options.folder)
        _make_project(editor, folder)
        settings = folder / "settings.json"
        settings.write_text(json.dumps({"scriptingBackend": "IL2CPP" if options.il2cpp else "Mono2x"}))
        platforms = ("EditMode", "PlayMode", PLAYERS.get(sys.platform, "StandaloneLinux64"))
        runs = []
        for platform in platforms:
            runs.append(_run_tests(editor, folder, platform, settings))
            if not options.json:
                _print_run(runs[-1])
    except OSError as error:
        raise file_error(Path(error.filename or editor), None, error.strerror or str(error)) from None
    if options.json:
        output.print_json({"folder": str(folder), "runs": runs})
    if any(run["failures"] or not run["passed"] for run in runs):
        raise sabot.SabotError(f"the check failed; the project and the logs are in {folder}")
    if not options.json:
        print(printable(f"All is well. The project and the logs are in {folder}."))


def _new_folder(name: str | None) -> Path:
    if name is None:
        return Path(tempfile.mkdtemp(prefix="sabot-check-"))
    Path(name).mkdir(parents=True)
    return Path(name).resolve()


def _run_editor(editor: str, log: Path, *arguments: str | Path) -> int:
    command = [editor, "-batchmode", "-logFile", log, *arguments]
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL).returncode


def _make_project(editor: str, folder: Path) -> None:
    project, log = folder / "Project", folder / "Create.log"
    manifest = project / "Packages/manifest.json"
    if _run_editor(editor, log, "-quit", "-createProject", project) != 0 or not manifest.is_file():
        raise sabot.SabotError(f"Unity made no project, perhaps for want of a licence; see {log}")
    listed = json.loads(manifest.read_bytes())
    listed["dependencies"].setdefault(*TEST_FRAMEWORK)
    manifest.write_text(json.dumps(listed | {"testables": [PACKAGE]}, indent=2))
    installation = plan_install(project)
    installation.write()
    shutil.copytree(installation.folder / "Tests/Project~", project / "Assets", dirs_exist_ok=True)


def _run_tests(editor: str, folder: Path, platform: str, settings: Path) -> Report:
    results, log = folder / f"{platform}.xml", folder / f"{platform}.log"
    choices = ("-testPlatform", platform, "-testResults", results, "-testSettingsFile", settings)
    _run_editor(editor, log, "-projectPath", folder / "Project", "-runTests", *choices)
    try:
        cases = list(ElementTree.parse(results).iter("test-case"))
    except (FileNotFoundError, ElementTree.ParseError):
        cases = []
    outcomes = [case.get("result") for case in cases]
    return {
        "platform": platform,
        "log": str(log),
        "passed": outcomes.count("Passed"),
        "skipped": outcomes.count("Skipped"),
        "failures": [
            {"test": case.get("fullname"), "message": case.findtext("failure/message", "").strip()}
            for case in cases
            if case.get("result") not in ("Passed", "Skipped")
        ],
    }


def _print_run(run: Report) -> None:
    counts = f"{run['passed']} passed, {len(run['failures'])} failed, {run['skipped']} skipped"
    summary = counts if run["passed"] or run["failures"] else f"no test ran; see {run['log']}"
    print(printable(f"{run['platform']}: {summary}"), flush=True)
    for failure in run["failures"]:
        print(printable(f"  {failure['test']}: {' '.join(failure['message'].split())}"))
