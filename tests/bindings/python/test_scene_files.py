import json
import re

import pytest

import sabot


def test_a_saved_unity_scene_simulates_to_the_same_bits(tower, tmp_path):
    world = sabot.load(tower)
    world.save(tmp_path / "Tower.json")
    copy = sabot.load(tmp_path / "Tower.json", threads=1)
    for each in (world, copy):
        each.step(150)
    assert copy.state_hash() == world.state_hash() != sabot.load(tower).state_hash()


def test_other_programs_can_read_edit_and_write_a_scene(ball, tmp_path):
    path = tmp_path / "Kugel ü.JSON"
    ball.name = "Kugel \N{BILLIARDS}"
    ball.world.save(str(path))
    scene = json.loads(path.read_text("utf-8"), parse_constant=pytest.fail)
    scene["objects"][-1]["position"] = [1 / 3, 1e-300, 2]
    path.write_text(json.dumps(scene, sort_keys=True))
    assert sabot.load(path).find(ball.name).transform.position == pytest.approx((1 / 3, 0, 2))


def test_the_manuals_scene_loads_and_its_error_is_real(project_root, tmp_path):
    manual = (project_root / "docs/scene-files.md").read_text()
    scene, error = re.findall(r"```(?:json|text)\n(.*?)\n```", manual, re.DOTALL)
    path = tmp_path / "level.json"
    path.write_text(scene)
    assert sabot.load(path).find("Cart/Wheel").get_component(sabot.Collider).material.bounciness == 0.8
    path.write_text(scene.replace('"mass"', '"drag"'))
    with pytest.raises(sabot.FileError, match=re.escape(error)):
        sabot.load(path)


def test_a_save_that_cannot_be_done_says_why(tmp_path):
    with pytest.raises(sabot.FileError, match="folder does not exist"):
        sabot.World().save(tmp_path / "absent" / "level.json")
    with pytest.raises(sabot.FileError, match=r"ends in \.json"):
        sabot.World().save(tmp_path / "Level.unity")
    assert not list(tmp_path.iterdir())
