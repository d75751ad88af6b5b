import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from pytest import approx

import sabot


def test_run_reports_what_the_library_computes(command, tower):
    code, out, err = command("run", tower, "--seconds", "1.5", "--json")
    assert (code, err) == (0, "")
    report = json.loads(out)
    world = sabot.load(tower)
    world.step(75)
    assert (report["format_version"], report["steps"], report["seconds"]) == (1, 75, 1.5)
    assert int(report["state_hash"], 16) == world.state_hash()
    assert len(report["bodies"]) == 11
    for body in report["bodies"]:
        assert body["position"] == approx(world.find(body["path"]).transform.position, abs=1e-5)
    total = report["stage_seconds"].pop("total")
    assert 0 < sum(report["stage_seconds"].values()) <= total * 1.001


def test_a_json_scene_runs_with_its_own_solver_unless_told_otherwise(command, tower, tmp_path):
    path = tmp_path / "Tower.json"
    world = sabot.load(tower, solver="sequential_impulse")
    world.save(path)
    world.step(20)
    report = json.loads(command("run", path, "--steps", 20, "--json")[1])
    assert int(report["state_hash"], 16) == world.state_hash()
    assert "solver substep" in command("run", path, "--steps", 1, "--solver", "substep")[1]


def test_inspect_shows_a_json_scene(command, project_root):
    path = project_root / "tests/scenes/fixtures/version_1.json"
    code, out, err = command("inspect", path)
    assert (code, err) == (0, "")
    assert "Rigidbody (2 kg), SphereCollider (Rubber), ConstantForce" in out
    assert "Unity" not in out
    objects = {each["name"]: each for each in json.loads(command("inspect", path, "--json")[1])["objects"]}
    assert objects["Hills"]["components"][0]["height_field"] == {"columns": 3, "rows": 2}


def test_threads_and_broad_phases_reach_the_world_and_leave_the_result_alone(command, tower):
    hashes = set()
    for threads, name in enumerate(sabot.World.broadphase_names(), start=1):
        _, out, _ = command(
            "run", tower, "--steps", 150, "--threads", threads, "--broadphase", name, "--json"
        )
        report = json.loads(out)
        assert (report["threads"], report["broadphase"]) == (threads, name)
        hashes.add(report["state_hash"])
    assert len(hashes) == 1


def test_run_prints_poses_and_stages(command, tower):
    rows = [line.split() for line in command("run", tower, "--steps", 0)[1].splitlines()]
    assert ["Ball", "-11.500", "4.800", "0.000", "0.0", "0.0", "0.0", "0.00", "m/s"] in rows
    out = command("run", tower)[1]
    assert "5 s in 250 steps" in out
    assert "narrow phase" in out


def test_inspect(command, tower):
    code, out, err = command("inspect", tower)
    assert (code, err) == (0, "")
    assert "15 objects, 11 rigidbodies, 14 colliders" in out
    assert "Rigidbody (12 kg), SphereCollider (Steel)" in out
    assert "\n  Crate 10 " in out

    report = json.loads(command("inspect", tower, "--json")[1])
    objects = {each["name"]: each for each in report["objects"]}
    assert report["objects"][objects["Crate 1"]["parent"]]["name"] == "Tower"
    assert objects["Ball"]["components"][1]["material"]["bounciness"] == 0.3
    assert report["settings"]["gravity"] == [0, -9.81, 0]


@pytest.mark.parametrize("name", ["run", "inspect"])
def test_warnings_go_to_standard_error_and_into_the_json(command, tower_without_material, name):
    code, out, err = command(name, tower_without_material, "--json")
    assert code == 0
    assert err.startswith("sabot: warning: ")
    assert [warning["object"] for warning in json.loads(out)["warnings"]] == ["Ball"]


@pytest.mark.parametrize("name", ["run", "inspect"])
@pytest.mark.parametrize(
    "content", [None, b"", b"\0\0\0\x16\xff" * 20, b"%YAML 1.1\n--- !u!1 &1\nGameObject: {a"]
)
def test_bad_input_is_one_line_and_exit_code_1(command, tmp_path, name, content):
    scene = tmp_path / "Bad.unity"
    if content is not None:
        scene.write_bytes(content)
    code, out, err = command(name, scene)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert err.startswith(f"sabot: error: {scene}")


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "fly",
        "run",
        "run a.unity --steps -1",
        "run a.unity --seconds nan",
        "run a.unity --seconds 1e400",
        "run a.unity --seconds 1 --steps 1",
        "run a.unity --threads two",
        "run a.unity --threads 100000",
        "run a.unity --broadphase octopus",
    ],
)
def test_bad_usage_is_exit_code_2(command, arguments):
    code, out, err = command(*arguments.split())
    assert (code, out) == (2, "")
    assert "usage: sabot" in err


def test_names_cannot_send_commands_to_the_terminal(command, tower):
    tower.write_text(tower.read_text().replace("m_Name: Ball", r'm_Name: "Ball\e[2J"'))
    for name in ("run", "inspect"):
        assert r"Ball\x1b[2J" in command(name, tower)[1]


def test_ctrl_c_is_not_a_traceback(command, tower, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("tqdm.tqdm.update", interrupt)
    assert command("run", tower) == (130, "", "sabot: interrupted\n")


def test_the_installed_command_copes_with_an_ascii_terminal(tower):
    program = Path(sysconfig.get_path("scripts"), "sabot")
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    result = subprocess.run([program, "inspect", tower], capture_output=True, text=True, env=environment)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Crate 10" in result.stdout


def test_a_reader_that_stops_early_is_no_error(tower):
    arguments = [sys.executable, "-m", "sabot_tools", "inspect", tower, "--json"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0
