import json

import pytest
from fbx_writer import Part, block, fbx
from unity_writer import Project, asset, game_object, instance


@pytest.fixture
def scenes(tmp_path):
    project = Project(tmp_path)
    track = game_object(1, "Track", ("MeshCollider", {"m_Mesh": asset("Gone.fbx")}))
    return {
        "whole": project.add("Whole.unity", game_object(1, "Floor", ("BoxCollider", {}))),
        "lost": project.add("Lost.unity", track),
        "unknown": project.add("Unknown.unity", instance(1, "Gone.prefab")),
    }


@pytest.mark.parametrize("name", ["run", "inspect"])
def test_a_report_leads_with_what_was_lost(command, scenes, name):
    code, text, _ = command(name, *scenes.values())
    assert code == 0
    assert " ".join(text.split()).startswith("Lost 1 collider, and any others in 1 instance that")
    report = json.loads(command(name, *scenes.values(), "--json")[1])
    assert (report["lost_colliders"], report["counts"]["colliders"]) == (1, 2)
    assert "Lost" not in command(name, scenes["whole"])[1]


@pytest.mark.parametrize("name", ["run", "inspect"])
def test_strict_makes_a_loss_an_error(command, scenes, name):
    assert command(name, scenes["whole"], "--strict")[0] == 0
    for scene, phrase in (("lost", "lost 1 collider"), ("unknown", "any colliders in 1 instance")):
        code, text, errors = command(name, scenes[scene], "--strict")
        assert (code, text) == (1, "")
        assert phrase in errors


def test_commands_read_a_model_in_its_own_unit(command, tmp_path):
    path = tmp_path / "Crate.FBX"
    path.write_bytes(fbx(Part("Crate", block((0, 0, 0), (100, 200, 300))), binary=True))
    assert command("mesh", path, "-o", tmp_path / "crate.glb")[0] == 0
    for file in (path, tmp_path / "crate.glb"):
        assert json.loads(command("inspect", file, "--json")[1])["volume"] == pytest.approx(6)
    code, _, errors = command("mesh", path, "--units", "cm")
    assert (code, "states its own unit" in errors) == (2, True)


@pytest.mark.parametrize(
    ("name", "file", "cause"),
    [
        ("inspect", "Crate.blend", "export it as FBX"),
        ("run", "Crate.STL", "a model, not a scene"),
        ("run", "Crate.png", "not one of Unity's scenes"),
    ],
)
def test_a_file_that_is_no_scene_is_named_as_such(command, tmp_path, name, file, cause):
    (tmp_path / file).write_bytes(b"Not a scene at all" + bytes(100))
    code, _, errors = command(name, tmp_path / file)
    assert (code, file in errors, cause in errors, "Force Text" in errors) == (1, True, True, False)
