import pickle
from pathlib import Path

import pytest

import sabot


def test_load_gives_a_world_with_the_scene_in_it(tower):
    world = sabot.load(tower, threads=1, broadphase=sabot.World.broadphase_names()[-1])
    ball = world.find("Ball")
    assert ball.get_component(sabot.Rigidbody).mass == 12
    assert ball.get_component(sabot.SphereCollider).material.name == "Steel"
    assert world.find("Tower/Crate 10").transform.position == pytest.approx((1.55, 4.5, 0))
    assert (world.threads, world.broadphase) == (1, sabot.World.broadphase_names()[-1])


def test_load_scene_summarises_the_file(tower):
    assert sabot.load_scene(str(tower)).summary == sabot.SceneSummary(
        unity_version="2022.3.0f1",
        components={"BoxCollider": 13, "Rigidbody": 11, "SphereCollider": 1},
        prefab_instances=10,
        unresolved_prefab_instances=0,
    )


def test_problems_are_warnings_at_the_callers_line(tower_without_material):
    with pytest.warns(sabot.LoadWarning, match="Ball.*material") as caught:
        world = sabot.load(tower_without_material)
    (warning,) = caught
    assert warning.filename == __file__
    assert (warning.message.object, warning.message.file) == ("Ball", tower_without_material)
    assert world.find("Ball").get_component(sabot.Collider).material is None
    assert [str(each) for each in sabot.load_scene(tower_without_material).warnings] == [str(warning.message)]


def test_a_missing_file_is_an_os_error_too(tmp_path):
    with pytest.raises(OSError, match=r"Missing\.unity") as raised:
        sabot.load(tmp_path / "Missing.unity")
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, sabot.FileError)
    assert (error.file, error.line) == (tmp_path / "Missing.unity", None)


def test_a_truncated_file_gives_the_line(tower):
    kept = tower.read_text().partition("y: -0.5")[0]
    tower.write_text(kept)
    with pytest.raises(sabot.FileError) as raised:
        sabot.load(tower)
    assert raised.value.line == kept.count("\n") + 1


def test_a_projects_settings_cannot_be_passed_only_to_be_overwritten(tower):
    with pytest.raises(sabot.InvalidTypeError, match="gravity comes from the scene's project"):
        sabot.load(tower, gravity=(0, 0, 0))


def test_a_level_has_only_physics_and_goes_by_position():
    arena = Path(__file__).parents[3] / "examples/netcode/Assets/Arena.unity"
    scene, level = sabot.load(arena), sabot.load_level(arena, threads=1, backend="bullet")
    assert (level.threads, level.backend) == (1, "bullet")
    assert scene.find("Camera") is not None
    assert level.find("Camera", include_inactive=True) is None

    def children(world):
        return [
            (tuple(each.local_position), each.game_object.name)
            for each in world.find("Arena").transform.children
        ]

    assert children(level) == sorted(children(scene)) != children(scene)


def test_a_level_warns_as_a_scene_does(tower_without_material):
    with pytest.warns(sabot.LoadWarning, match="Ball.*material") as caught:
        sabot.load_level(tower_without_material)
    assert [warning.filename for warning in caught] == [__file__]
