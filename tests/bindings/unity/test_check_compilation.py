"""The parts of scripts/unity/check_compilation.py that need none of Unity's assemblies."""

import importlib
import json

import pytest


@pytest.fixture
def check(project_root, monkeypatch):
    monkeypatch.syspath_prepend(project_root / "scripts/unity")
    return importlib.import_module("check_compilation")


def test_scripts_fall_into_the_assemblies_that_the_editor_makes(check, tmp_path):
    def defines(name, expression):
        return {"name": name, "expression": expression, "define": f"{name} {expression}"}

    versions = [
        defines("lib", "1.2"),
        defines("lib", "[1,1.5)"),
        defines("Unity", "2023.1"),
        defines("absent", ""),
    ]
    files = {
        "Game.cs": "",
        "Editor/Tool.cs": "",
        "Plugins/Early.cs": "",
        "Samples~/Hidden.cs": "",
        "Core/Core.asmdef": json.dumps({"name": "Core", "versionDefines": versions}),
        "Core/Editor/Inside.cs": "",
        "Phone/Phone.asmdef": '{"name": "Phone", "includePlatforms": ["Android"]}',
        "Phone/Touch.cs": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    found = check.find_assemblies(
        check.imported_files(tmp_path), tmp_path, {"Unity": (2022, 3), "lib": (1, 5, 0)}
    )
    assert [(each.name, script.name) for each in found for script in each.scripts] == [
        ("Core", "Inside.cs"),
        ("Assembly-CSharp-firstpass", "Early.cs"),
        ("Assembly-CSharp", "Game.cs"),
        ("Assembly-CSharp-Editor", "Tool.cs"),
    ]
    assert {symbol for symbol in found[0].symbols if " " in symbol} == {"lib 1.2"}
    assert {"UNITY_2021_3_OR_NEWER", "UNITY_2022_3_OR_NEWER"} <= found[0].symbols
    assert "UNITY_2023_1_OR_NEWER" not in found[0].symbols


def test_an_error_that_migration_only_moves_is_not_new(check):
    old = check.Error(
        "Library/PackageCache/a@1/A.cs", 3, "CS0246", "", "Foo f = UnityEngine.Physics.gravity;"
    )
    moved = check.Error("Packages/a/A.cs", 5, "CS0246", "", "Foo f = Sabot.SabotPhysics.gravity;")
    other = check.Error("Packages/a/A.cs", 5, "CS0029", "", moved.text)
    assert check.gained([old], [moved, other, moved]) == [other, moved]
