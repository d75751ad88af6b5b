"""The manual's examples and links. The `run` scripts in tests/bindings take those in C#."""

import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

import sabot
from sabot_tools.main import main, make_parser

manual = runpy.run_path(Path(__file__).with_name("manual.py"))
ROOT, PAGES, examples, as_program = (manual[name] for name in ("ROOT", "PAGES", "examples", "as_program"))
BUILD = ROOT / os.environ.get("SABOT_BUILD_FOLDER", "build/dev")

COMMANDS = [
    shlex.split(line, comments=True)[1:]
    for text in examples("sh").values()
    for line in text.splitlines()
    if line.startswith("sabot ")
]


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """A checkout's examples, and the files that the manual takes a reader to have."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shutil.copytree(ROOT / "examples/unity", tmp_path / "MyGame")
    for name in ("com.unity.xr.interaction.toolkit", "com.unity.netcode.gameobjects"):
        package = tmp_path / f"MyGame/Library/PackageCache/{name}@1.0.0"
        package.mkdir(parents=True)
        (package / "package.json").write_text(json.dumps({"name": name, "version": "1.0.0"}))
    (tmp_path / "hills.csv").write_text("0,0.5,0\n0.5,1,0.5\n0,0.5,0\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", examples("python"))
def test_the_python_runs(workspace, monkeypatch, capsys, page):
    show = sabot.World.show
    monkeypatch.setattr(
        sabot.World, "show", lambda world: show(world, block=False, open_browser=False).close()
    )
    program = examples("python")[page]
    exec(compile(program, ROOT / page, "exec"), {})
    assert capsys.readouterr().out or "print(" not in program


@pytest.mark.parametrize("arguments", COMMANDS, ids=" ".join)
def test_the_command_is_accepted_and_runs_unless_it_is_long(workspace, capsys, arguments):
    make_parser().parse_args(arguments)
    if not {"bench", "check", "--view"} & set(arguments):
        assert main(arguments) == 0
        assert capsys.readouterr().out


def build_and_run(language, compiler, *options):
    Path(f"manual.{language}").write_text(as_program(language), encoding="utf-8")
    subprocess.run([compiler, f"manual.{language}", "-o", "manual", *options], check=True)
    subprocess.run(["./manual"], check=True, timeout=60)


def test_the_cpp_builds_and_runs(workspace):
    includes = [f"-I{folder.parent}" for folder in ROOT.glob("*/include/sabot")]
    libraries = [BUILD / "libsabot.a", "-pthread", "-ldl"]
    build_and_run(
        "cpp", os.environ.get("CXX", "c++"), "-std=c++20", "-ffp-contract=off", *includes, *libraries
    )


def test_the_c_builds_and_runs_without_an_error(workspace, capfd):
    folder = BUILD / "bindings/c"
    linking = [f"-L{folder}", "-lsabot_native", f"-Wl,-rpath,{folder}"]
    build_and_run("c", os.environ.get("CC", "cc"), "-std=c99", f"-I{ROOT}/bindings/c/include", *linking)
    assert capfd.readouterr() == ("", "")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        yield (page.parent / file).resolve() if file else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    assert set(PAGES) - {target for target, _ in links(ROOT / "README.md")} == {ROOT / "README.md"}


def keys_in(report):
    if isinstance(report, dict):
        for key, value in report.items():
            yield key
            # The keys below these are the names of classes and properties.
            if key not in ("components", "settings"):
                yield from keys_in(value)
    elif isinstance(report, list):
        for item in report:
            yield from keys_in(item)


@pytest.mark.parametrize(
    "command",
    [
        "run MyGame/Assets/Scenes/Tower.unity --steps 1",
        "inspect MyGame/Assets/Scenes/Tower.unity",
        "inspect examples/stool.obj",
        "mesh box --fit box",
        "mesh box --decompose",
        "migrate MyGame",
        "unity install MyGame",
        "bench broadphase --counts 2 --frames 1 --algorithms grid",
    ],
)
def test_the_manual_names_every_key_of_the_json(workspace, capsys, command):
    page = (
        ROOT
        / "docs"
        / {"migrate": "migration.md", "unity": "installing.md"}.get(command.split()[0], "command.md")
    )
    named = set(re.findall(r"`(\w+)`", page.read_text(encoding="utf-8"))) | {"format_version"}
    assert main([*command.split(), "--json"]) == 0
    assert set(keys_in(json.loads(capsys.readouterr().out))) - named == set()
