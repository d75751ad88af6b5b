import ctypes
import json
import shutil
import sys

import pytest
import yaml

import sabot
from sabot_tools.unity_package import copies, install
from sabot_tools.unity_package.platforms import PLATFORMS

LINUX, WINDOWS = "Plugins/linux-x64/libsabot_native.so", "Plugins/windows-x64/sabot_native.dll"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


def everything_in(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def project(tmp_path):
    (tmp_path / "Игра/Assets").mkdir(parents=True)
    return tmp_path / "Игра"


@pytest.fixture
def package(project):
    return project / "Packages/com.sabot.physics"


@pytest.fixture
def run(command, project):
    def run_install(root=project):
        code, out, err = command("unity", "install", root, "--json")
        assert (code, err) == (0, "")
        return json.loads(out)

    return run_install


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Makes Sabot carry a small package with these files."""
    folder = tmp_path / "bundled"
    monkeypatch.setattr(copies, "BUNDLED", folder)

    def carry(version, files):
        shutil.rmtree(folder, ignore_errors=True)
        write(folder, files | {"package.json": json.dumps({"name": "com.sabot.physics", "version": version})})

    return carry


def test_the_real_package_is_whole(run, package, project_root):
    report = run()
    assert (report["outcome"], report["version"]) == ("installed", sabot.__version__)
    for source, place in {
        "bindings/unity": "",
        "bindings/csharp/Sabot": "Engine",
        "editor-tools/unity": "Editor",
    }.items():
        for name, content in copies.files_in(project_root / source).items():
            assert (package / place / name).read_bytes() == content, name

    assets = [
        path for path in package.rglob("[!.]*") if path.suffix != ".meta" and not path.name.endswith("~")
    ]
    metas = [path.with_name(f"{path.name}.meta").read_text(encoding="utf-8") for path in assets]
    assert len({meta.splitlines()[1] for meta in metas}) == len(assets)

    suffix = {"linux": "so", "darwin": "dylib", "win32": "dll"}[sys.platform]
    (library,) = package.glob(f"Plugins/{report['platforms'][0]}/*.{suffix}")
    assert ctypes.CDLL(str(library)).sabot_abi_version() >> 16 == 1


def test_each_library_is_for_one_player_and_at_most_one_editor(release, run, package):
    release("1.0.0", {each.library: each.name for each in PLATFORMS})
    assert len(run()["platforms"]) == 7
    enabled = {}
    for meta in package.glob("Plugins/*/*.meta"):
        entries = yaml.safe_load(meta.read_text(encoding="utf-8"))["PluginImporter"]["platformData"]
        enabled[meta.parent.name] = {
            each["second"]["settings"].get("OS") or next(iter(each["first"].values()))
            for each in entries
            if each["second"]["enabled"]
        }
    assert enabled == {
        "linux-x64": {"Linux", "Linux64"},
        "linux-arm64": {"EmbeddedLinux"},
        "windows-x64": {"Windows", "Win64"},
        "macos": {"OSX", "OSXUniversal"},
        "webgl": {"WebGL"},
        "android": {"Android"},
        "ios": {"iOS"},
    }


def test_it_names_the_platforms_with_and_without_a_library(release, command, project):
    release("1.0.0", {LINUX: "1", WINDOWS: "1"})
    _, out, _ = command("unity", "install", project)
    assert "Libraries for: linux-x64, windows-x64.\nNone for: linux-arm64, macos, webgl, android, ios." in out


def test_a_repeat_changes_nothing_even_after_git_and_unity_have_been_there(release, run, project, package):
    release("1.0.0", {"A.cs": "a\nb\n", LINUX: "1"})
    run()
    write(
        package, {"A.cs": "a\r\nb\r\n", "A.cs.meta": (package / "A.cs.meta").read_text() + "MonoImporter:\n"}
    )
    write(project, {"Temp/UnityLockfile": ""})
    before = everything_in(project)
    report = run()
    assert (report["outcome"], report["edited"]) == ("unchanged", [])
    assert everything_in(project) == before


def test_an_upgrade_equals_a_first_install(release, run, project, tmp_path):
    release("1.0.0", {"A.cs": "1", "Old/Deep/B.cs": "1", LINUX: "1"})
    run()
    release("1.1.0", {"A.cs": "2", "New/C.cs": "2", LINUX: "2"})
    assert run()["outcome"] == "updated"
    (tmp_path / "fresh/Assets").mkdir(parents=True)
    run(tmp_path / "fresh")
    assert everything_in(project) == everything_in(tmp_path / "fresh")


def test_an_upgrade_loses_nothing_of_the_users(release, run, project, package):
    release("1.0.0", {"Same.cs": "1", "Changed.cs": "1", "Old/Gone.cs": "1"})
    run()
    mine = {"Same.cs": "a", "Changed.cs": "b", "Old/Gone.cs": "c", "Old/Mine.cs": "d", "Clash.cs": "e"}
    write(package, mine)
    release("1.1.0", {"Same.cs": "1", "Changed.cs": "2", "Clash.cs": "2"})
    report = run()
    assert report["edited"] == ["Same.cs"]
    assert copies.files_in(project / report["backup"]) == {
        "Changed.cs": b"b",
        "Clash.cs": b"e",
        "Old/Gone.cs": b"c",
    }
    scripts = {name: text for name, text in copies.files_in(package).items() if name.endswith(".cs")}
    assert scripts == {"Same.cs": b"a", "Changed.cs": b"2", "Clash.cs": b"2", "Old/Mine.cs": b"d"}
    assert (package / "Old.meta").exists()


@pytest.mark.parametrize("place", ["Packages/Physics", "Assets/Plugins/Sabot"])
def test_a_copy_made_by_hand_is_upgraded_where_it_is(release, run, project, package, place):
    release("1.0.0", {"Gone.cs": "1"})
    run()
    (package / copies.RECORD).unlink()
    write(package, {"Mine.cs": "a", "Mine.cs.meta": "guid: 0"})
    shutil.move(package, project / place)
    release("1.1.0", {"A.cs": "2"})
    assert run()["saved"] == ["Gone.cs", "Gone.cs.meta", "package.json"]
    assert {path.name for path in (project / place).glob("*.cs")} == {"A.cs", "Mine.cs"}
    assert not package.exists()


def test_a_colleagues_library_stays_until_the_scripts_change(release, run, package):
    release("1.0.0", {"A.cs": "1", WINDOWS: "1"})
    run()
    release("1.0.0", {"A.cs": "1", LINUX: "1"})
    assert run()["platforms"] == ["linux-x64", "windows-x64"]
    release("1.1.0", {"A.cs": "2", LINUX: "2"})
    report = run()
    assert (report["platforms"], report["saved"]) == (["linux-x64"], [WINDOWS])
    assert {path.name for path in (package / "Plugins").iterdir()} == {"linux-x64", "linux-x64.meta"}


@pytest.mark.parametrize("case", ["newer", "link", "manifest.json"])
def test_a_copy_that_is_not_ours_to_change_is_left_alone(release, run, project, package, tmp_path, case):
    release("1.10.0" if case == "newer" else "1.0.0", {"A.cs": "1"})
    if case == "manifest.json":
        write(
            project, {"Packages/manifest.json": '\ufeff{"dependencies": {"com.sabot.physics": "file:a.tgz"}}'}
        )
    else:
        run()
    if case == "link":
        package.symlink_to(package.rename(tmp_path / "shared"))
    release("1.9.0", {"A.cs": "2"})
    before = everything_in(tmp_path)
    assert case in run()["reason"]
    assert everything_in(tmp_path) == before


@pytest.mark.parametrize("cause", ["read-only", "open in Unity", "not a Unity project"])
def test_a_refusal_changes_nothing(release, run, command, project, package, cause):
    release("1.0.0", {"A.cs": "1", "Z.cs": "1"})
    run()
    release("1.1.0", {"A.cs": "2", "Z.cs": "2"})
    if cause == "read-only":
        (package / "Z.cs").chmod(0o444)
    elif cause == "open in Unity":
        write(project, {"Temp/UnityLockfile": ""})
    else:
        (project / "Assets").rmdir()
    before = everything_in(project)
    code, _, err = command("unity", "install", project)
    assert code == 1
    assert cause in err
    assert everything_in(project) == before


@pytest.mark.parametrize("files_done", range(4))
def test_the_next_run_finishes_an_interrupted_one(release, run, project, package, files_done):
    release("1.0.0", {"A.cs": "1", "Gone.cs": "1", LINUX: "1"})
    run()
    release("1.1.0", {"A.cs": "2", LINUX: "2"})
    plan = install.plan_install(project)
    plan.written = dict(list(plan.written.items())[:files_done])
    plan.write()
    write(package, {"Plugins/.sabot-0123.tmp": "half"})
    assert run()["saved"] == []
    assert not list(package.rglob("*.tmp"))
    assert copies.files_in(package) == copies.bundled_files()
