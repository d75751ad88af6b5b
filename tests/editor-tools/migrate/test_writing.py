import errno
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from .unity_text import START, component, instance, thing

SETTINGS = Path("Assets/Sabot/Resources/SabotSettings.asset")


@pytest.fixture
def game(project, project_root):
    shutil.copytree(project_root / "examples/unity", project.root, dirs_exist_ok=True)
    project.add("Lib/Lib.asmdef", '{"name": "Lib"}')
    project.add(
        "Lib/Base.cs", "\ufeffusing UnityEngine;\r\nclass A { virtual void OnTriggerEnter(Collider c) {} }"
    )
    project.add(
        "My Trap.cs", b"// \xe9\nclass B : A { override void OnTriggerEnter(UnityEngine.Collider c) {} }\n"
    )
    project.add("Button.cs", "class C { void OnMouseDown() {} }")
    return project


def test_without_write_nothing_changes_and_the_diff_is_the_change(game, tmp_path):
    shutil.rmtree(game.package)
    original = game.contents()
    code, diff, _ = game.command("migrate", game.root)
    assert code == 0
    assert b"Would change 6 files" in diff
    assert b"--write also installs the package" in diff
    assert game.contents() == original
    assert not (game.root / "SabotBackup").exists()
    assert not game.package.exists()

    if not shutil.which("git"):
        pytest.skip("needs git")
    copy = shutil.copytree(game.root, tmp_path / "copy")
    subprocess.run(["git", "init", "-q"], cwd=copy, check=True)
    subprocess.run(["git", "-c", "core.autocrlf=false", "apply"], input=diff, cwd=copy, check=True)
    game.migrate()
    migrated = game.contents()
    assert {name: (copy / name).read_bytes() for name in migrated} == migrated


def test_write_installs_the_package(game):
    shutil.rmtree(game.package)
    assert game.migrate()["package"]["outcome"] == "installed"
    assert (game.package / "Runtime/SabotPhysics.cs").is_file()
    assert game.report("migrate", game.root)["package_installed"]


def test_the_backup_restores_the_project_and_is_never_overwritten(game):
    original = game.contents()
    first = game.migrate()["backup"]
    assert game.contents().keys() == original.keys() | {SETTINGS}
    (game.root / SETTINGS).unlink()
    shutil.copytree(first, game.root, dirs_exist_ok=True)
    assert game.contents() == original
    assert game.migrate()["backup"] != first


def test_a_second_run_finishes_one_that_was_cut_off_anywhere(game):
    original = game.contents()
    changed = game.migrate()["files"]
    migrated = game.contents()
    for cut in range(len(changed)):
        for name in changed[cut:]:
            (game.root / name).unlink()
            if Path(name) in original:
                (game.root / name).write_bytes(original[Path(name)])
        game.migrate()
        assert game.contents() == migrated


@pytest.mark.parametrize(
    ("failure", "code"), [(OSError(errno.EIO, "Disk fault"), 1), (KeyboardInterrupt(), 130)]
)
@pytest.mark.parametrize(
    ("method", "failing_name"),
    [("replace", "Crate.prefab"), ("replace", "Tower.unity"), ("open", "Tower.unity")],
)
def test_a_failed_write_changes_nothing(game, monkeypatch, method, failing_name, failure, code):
    original = game.contents()
    real = getattr(Path, method)

    def flaky(path, *arguments, **keywords):
        if path.name == failing_name and "new" in path.parts:
            raise failure
        return real(path, *arguments, **keywords)

    monkeypatch.setattr(Path, method, flaky)
    assert game.command("migrate", game.root, "--write")[0] == code
    assert game.contents() == original
    assert not (game.root / "SabotBackup").exists()
    assert not (game.root / "Assets/Sabot").exists()


KILLED = """
import os, pathlib, sys
from sabot_tools.main import main
root, method, name, signal = sys.argv[1:]
real = getattr(pathlib.Path, method)
def fatal(path, *arguments, **keywords):
    if path.name == name and "new" in path.parts:
        os.kill(os.getpid(), int(signal))
    return real(path, *arguments, **keywords)
setattr(pathlib.Path, method, fatal)
main(["migrate", root, "--write"])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize(
    ("method", "name"), [("open", "SIGKILL"), ("replace", "SIGKILL"), ("replace", "SIGTERM")]
)
def test_a_kill_leaves_nothing_among_the_assets_and_the_next_run_finishes(game, method, name):
    # The scene is written after the prefab, whose version alone tells that this override is an impulse.
    game.add("Arm.prefab", thing(component("ArticulationBody", 5, "serializedVersion: 4")))
    game.add("Zoo.unity", START + instance(8, game.guid("Arm.prefab"), (5, "m_XDrive.forceLimit", 1)))
    original = game.contents()
    command = [sys.executable, "-c", KILLED, game.root, method, "Zoo.unity", str(signal.Signals[name].value)]
    subprocess.run(command, check=False)
    assert game.contents().keys() <= original.keys() | {SETTINGS}
    assert (game.contents() == original) == ((method, name) != ("replace", "SIGKILL"))
    assert (game.root / "SabotBackup").exists() == (name == "SIGKILL")
    game.migrate()
    assert "value: 50\n" in game.read("Zoo.unity")
    assert [path.name for path in (game.root / "SabotBackup").iterdir()] == ["1"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("A.unity", b"\0\0\1\2", "Force Text"),
        ("A.unity", b"", "there is no object"),
        ("A.unity", START.encode(), "there is no object"),
        ("A.prefab", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (
            "A.prefab",
            b"%YAML 1.1\n--- !u!54 &1\nRigidbody:\n  m_GameObject: {fil",
            "A.prefab:2: this component",
        ),
        ("A.prefab", b"%YAML 1.1\n--- !u!54 &", "A.prefab:2: expected an object header"),
        ("A.cs", "class A {}".encode("utf-16")[:-1], "half a UTF-16 character"),
        ("A.cs", "class A {}".encode("utf-16") + b"\xe9", "half a UTF-16 character"),
        ("A.cs", b"class A {\n<<<<<<< HEAD\n", "A.cs:2: the file holds a merge-conflict"),
    ],
)
def test_one_bad_file_stops_everything_unless_it_is_excluded(game, name, content, message):
    game.add(f"Zoo/{name}", content)
    original = game.contents()
    code, _, error = game.command("migrate", game.root, "--write")
    assert code == 1
    assert message in error
    assert game.contents() == original
    assert len(game.migrate("--exclude", "Assets/Zoo")["files"]) == 6


def test_what_forbids_writing_is_named(game):
    def refusal(*arguments):
        code, _, error = game.command("migrate", *arguments, "--write")
        assert code == 1
        assert game.contents() == original
        return error

    original = game.contents()
    assert "did you mean" in refusal(game.root / "Assets")
    assert "no such folder" in refusal(game.root / "Absent")
    assert "nothing matches Asets" in refusal(game.root, "--exclude", "Asets")
    (game.root / "Assets/Scenes/Tower.unity").chmod(0o444)
    assert "Tower.unity: the file is read-only" in refusal(game.root)
    (game.root / "Temp").mkdir()
    (game.root / "Temp/UnityLockfile").touch()
    assert "open in Unity" in refusal(game.root)


def test_only_what_unity_imports_from_the_project_is_changed(project, tmp_path):
    shutil.rmtree(project.package)
    script = "class A { UnityEngine.Joint j; }"
    for name in ("Samples~/A.cs", ".hidden/A.cs", "Sabot/A.cs", "../Packages/mine/A.cs", "../../Shared/A.cs"):
        project.add(name, script)
    project.add("Sabot/package.json", '{"name": "com.sabot.physics", "version": "999.0.0"}')
    project.add("Terrain.asset", b"\0binary")
    (project.root / "Assets/Shared").symlink_to(tmp_path / "Shared")
    (project.root / "Assets/Loop").symlink_to(project.root / "Assets")
    report = project.migrate()
    assert report["files"] == ["Packages/mine/A.cs"]
    assert report["package_installed"]
    assert [each["file"] for each in report["leftovers"]] == ["Assets/Shared"]


@pytest.mark.parametrize("second_target", ["Shared/Code/A.cs", "Shared/Code", "Shared"])
def test_a_file_that_two_links_lead_to_is_migrated_once(project, second_target):
    script = project.add("../Shared/Code/A.cs", "class A { UnityEngine.Joint j; }")
    (project.root / "Assets/First").symlink_to("../Shared/Code")
    (project.root / "Assets/Second.cs").symlink_to(f"../{second_target}")
    assert project.migrate()["files"] == ["Assets/First/A.cs"]
    assert script.read_text() == "class A { Sabot.SabotJoint j; }"
    assert (project.root / "Assets/Second.cs").is_symlink()
