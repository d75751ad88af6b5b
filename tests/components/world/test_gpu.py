"""The gpu back end from Python and from the command."""

import json
import math
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import sabot
from sabot_tools.main import main

WITHOUT_A_DRIVER = """
import sabot
world = sabot.World(backend="gpu")
body = world.create_object("Ball").add_component(sabot.Rigidbody)
body.game_object.add_component(sabot.ConstantForce, force=(5, 0, 0))
for attempt in world.step, lambda: world.advance(0.1):
    try:
        attempt()
    except sabot.InvalidOperationError as error:
        message = error
print(message)
world.backend = "simd"
world.advance(0.02)
print(world.step_count, round(body.linear_velocity.x, 4), round(body.linear_velocity.y, 4))
"""


@pytest.fixture
def device():
    if "opencl" not in sabot.broadphase.names(look_for_devices=True):
        assert not os.environ.get("SABOT_REQUIRE_OPENCL")
        pytest.skip("OpenCL has no device")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's loader can be told to find no driver")
def test_without_a_driver_the_step_names_the_cause_and_the_world_goes_on_with_simd(tmp_path):
    environment = {**os.environ, "OCL_ICD_VENDORS": str(tmp_path)}
    command = [sys.executable, "-c", WITHOUT_A_DRIVER]
    message, after = subprocess.check_output(command, env=environment, text=True).splitlines()
    assert "OpenCL" in message
    assert "simd" in message
    assert after == "1 0.1 -0.1962"


@pytest.mark.usefixtures("device")
def test_a_ball_lands_and_a_pickle_and_a_scene_file_keep_the_back_end(tmp_path):
    world = sabot.World(backend="gpu")
    world.create_object("Ground", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(9, 1, 9))
    ball = world.create_object("Ball", position=(0, 2, 0))
    ball.add_component(sabot.SphereCollider)
    ball.add_component(sabot.Rigidbody)
    hits = []
    ball.on_collision_enter(lambda hit: hits.append(hit.game_object.name))
    world.step(10)
    world.save(tmp_path / "scene.json")
    copy = pickle.loads(pickle.dumps(world))
    world.step(50)
    copy.step(50)
    assert ball.transform.position.y == pytest.approx(0.5, abs=1e-3)
    assert hits == ["Ground"]
    assert copy.state_hash() == world.state_hash()
    assert sabot.load(tmp_path / "scene.json").backend == "gpu"


@pytest.mark.usefixtures("device")
def test_every_real_project_runs_or_is_refused_by_name(capsys):
    if not os.environ.get("SABOT_TEST_DATA"):
        pytest.skip("SABOT_TEST_DATA is not set")
    compared = 0
    for entry in sorted(Path(os.environ["SABOT_TEST_DATA"], "unity").glob("*/ENTRY.txt")):
        scene = entry.parent / entry.read_text().strip()
        # After a second, nothing in them has yet taken a chaotic turn.
        arguments = ["run", str(scene), "--json", "--seconds", "1", "--backend"]
        assert main([*arguments, "simd"]) == 0
        own = json.loads(capsys.readouterr().out)
        world = sabot.load_scene(scene).world
        if world.find_components(sabot.ArticulationBody) or world.find_components(sabot.WheelCollider):
            assert main([*arguments, "gpu"]) != 0
            assert "The back end 'gpu' has no" in capsys.readouterr().err
            continue
        assert main([*arguments, "gpu"]) == 0
        gpu = json.loads(capsys.readouterr().out)
        assert (gpu["counts"], gpu["warnings"]) == (own["counts"], own["warnings"])
        for first, second in zip(own["bodies"], gpu["bodies"], strict=True):
            assert math.dist(first["position"], second["position"]) < 0.15, (scene, first)
        compared += 1
    assert compared
