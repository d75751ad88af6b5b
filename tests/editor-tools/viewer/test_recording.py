import csv
import json
import struct
import tracemalloc

import numpy as np
import pytest
import trimesh
import yaml
from pytest import approx

import sabot

# Semi-implicit Euler: after n steps a body has fallen g dt^2 n (n + 1) / 2.
HEIGHTS = 2.5 - 9.81 * 0.02**2 * np.cumsum(np.arange(21))


def saved(world, path, steps=20):
    with sabot.Recording(world) as recording:
        world.step(steps)
    world.step()
    recording.save(path)
    return path


def test_npz_and_csv_hold_free_fall(scene, awkward_name, tmp_path):
    with sabot.Recording(scene) as recording:
        scene.step(20)
    recording.save(tmp_path / "run.npz")
    recording.save(tmp_path / "run.CSV")
    with np.load(tmp_path / "run.npz") as arrays:
        assert list(arrays["paths"]) == ["Crate", awkward_name]
        assert arrays["times"] == approx(0.02 * np.arange(21))
        heights = arrays["positions"][:, 1, 1]
    assert heights == approx(HEIGHTS, abs=1e-4)
    with (tmp_path / "run.CSV").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["body"] == "1"]
    assert np.array_equal(np.float32([row["y"] for row in rows]), heights)
    assert rows[0]["path"] == "'" + awkward_name


def test_recording_changes_nothing(tower, tmp_path):
    plain, recorded = sabot.load(tower), sabot.load(tower)
    plain.step(101)
    saved(recorded, tmp_path / "run.html", 100)
    assert (recorded.state_hash(), recorded.reported_events) == (plain.state_hash(), plain.reported_events)


def test_bodies_that_come_and_go_are_missing_from_other_frames(scene, tmp_path):
    recording = sabot.Recording(scene)
    scene.step()
    scene.find("Crate").destroy()
    scene.create_bodies(sabot.BoxCollider, [(9, 9, 9)])
    scene.step()
    for extension in sabot.Recording.FORMATS:
        recording.save(tmp_path / f"run{extension}")
    with np.load(tmp_path / "run.npz") as arrays:
        assert np.isfinite(arrays["positions"][..., 0]).T.tolist() == [[1, 1, 0], [1, 1, 1], [0, 0, 1]]


def test_a_body_that_a_snapshot_brings_back_keeps_its_place(scene, tmp_path):
    recording, start = sabot.Recording(scene), scene.snapshot()
    scene.find("Crate").destroy()
    scene.step()
    scene.restore(start)
    scene.step()
    for extension in sabot.Recording.FORMATS:
        recording.save(tmp_path / f"run{extension}")
    with np.load(tmp_path / "run.npz") as arrays:
        assert np.isfinite(arrays["positions"][..., 0]).T.tolist() == [[1, 0, 1], [1, 1, 1]]


def recording_of_churn(steps):
    """Five bodies are made in each step, and live for two."""
    world, live = sabot.World(threads=1), []
    with sabot.Recording(world, contacts=False) as recording:
        for step in range(steps):
            for number in range(5):
                live.append(world.create_object(f"{step} {number}", position=(2 * number, 2 * step, 0)))
                live[-1].add_component(sabot.BoxCollider)
                live[-1].add_component(sabot.Rigidbody)
            while len(live) > 10:
                live.pop(0).destroy()
            world.step()
    return recording


def test_what_has_been_destroyed_costs_a_recording_nothing_more(tmp_path):
    def peak_bytes(steps):
        tracemalloc.start()
        try:
            recording, peaks = recording_of_churn(steps), {}
            for extension in (".html", ".csv", ".anim", ".glb"):
                recording.save(tmp_path / f"run{extension}")
                peaks[extension] = tracemalloc.get_traced_memory()[1]
                tracemalloc.reset_peak()
            return peaks
        finally:
            tracemalloc.stop()

    short, long = peak_bytes(50), peak_bytes(200)
    assert [extension for extension in short if long[extension] >= 4.4 * short[extension]] == []


def test_a_moving_body_costs_a_recording_under_sixty_bytes_a_step():
    world = sabot.World(threads=1)
    world.create_bodies(sabot.BoxCollider, 2 * np.indices((50, 1, 40)).reshape(3, -1).T)
    with sabot.Recording(world):
        tracemalloc.start()
        world.step(10)
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert held < 60 * 2000 * 10


def test_short_lives_keep_their_own_poses_and_times(tmp_path):
    recording = recording_of_churn(6)
    recording.save(tmp_path / "run.anim")
    clip = yaml.safe_load((tmp_path / "run.anim").read_text().partition("&7400000")[2])["AnimationClip"]
    keys = next(curve["curve"]["m_Curve"] for curve in clip["m_PositionCurves"] if curve["path"] == "3 1")
    assert [key["time"] for key in keys] == approx([0.08, 0.1])
    assert [key["value"]["y"] for key in keys] == approx(HEIGHTS[1:3] + 3.5)


@pytest.mark.parametrize("flags", ["NONE", "COLLISION_ENTER", "COLLISION_STAY", "TRIGGER_EXIT"])
def test_event_flags_that_are_set_while_recording_are_kept(scene, flags):
    with sabot.Recording(scene):
        scene.step()
        assert scene.reported_events == sabot.EventFlags.NONE
        scene.reported_events |= sabot.EventFlags[flags]
        scene.step()
    assert scene.reported_events == sabot.EventFlags[flags]


def test_a_hook_sees_and_keeps_its_own_event_flags_and_events(scene):
    seen = []

    def listen():
        seen.append(scene.reported_events)
        scene.reported_events = sabot.EventFlags.COLLISION_STAY

    with sabot.Recording(scene):
        scene.step(2)
        assert len(scene.events().contacts) == 0
        scene.update_helper.on_before_step(listen)
        scene.step()
    assert (seen, scene.reported_events) == ([sabot.EventFlags.NONE], sabot.EventFlags.COLLISION_STAY)


def test_every_step_that_is_taken_gives_one_frame(scene, tmp_path):
    with sabot.Recording(scene) as recording:
        scene.simulate(0.05)
        scene.step()
        scene.simulation_mode = sabot.SimulationMode.UPDATE
        scene.advance(0.07)
        scene.simulation_mode = sabot.SimulationMode.SCRIPT
        scene.advance(0.1)
    scene.simulate(0.05)
    recording.save(tmp_path / "run.npz")
    with np.load(tmp_path / "run.npz") as arrays:
        assert arrays["times"] == approx([0, 0.05, 0.07, 0.14])
        assert arrays["positions"][1, 1, 1] == approx(2.5 - 9.81 * 0.05**2)


@pytest.mark.parametrize("backend", ["simd", "bullet"])
def test_reading_every_property_changes_no_result(robot, backend):
    def run(records):
        world = robot(backend)
        recording = sabot.Recording(world) if records else None
        for step in range(30):
            elbow = world.find("Elbow").get_component(sabot.ArticulationBody)
            elbow.set_drive_target(sabot.ArticulationDriveAxis.X, step)
            world.find("Elbow").get_component(sabot.BoxCollider).size = (0.2, 1 + step / 100, 0.2)
            world.step()
        assert recording is None or len(recording) == 31
        return world.state_hash()

    assert run(records=True) == run(records=False)


def test_a_recording_that_ctrl_c_interrupts_loses_only_that_frame(scene, tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    recording = sabot.Recording(scene)
    scene.find("Crate").destroy()
    scene.create_bodies(sabot.BoxCollider, [(9, 9, 9)])
    with monkeypatch.context() as patch:
        patch.setattr("sabot._core.contact_points", interrupt)
        with pytest.raises(KeyboardInterrupt):
            scene.step()
    scene.step()
    for extension in sabot.Recording.FORMATS:
        recording.save(tmp_path / f"run{extension}")
    with np.load(tmp_path / "run.npz") as arrays:
        assert arrays["steps"].tolist() == [0, 2]
        assert np.isfinite(arrays["positions"][..., 0]).T.tolist() == [[1, 0], [1, 1], [0, 1]]


def test_a_glb_follows_a_collider_that_grows(scene, tmp_path):
    with sabot.Recording(scene) as recording:
        scene.step()
        scene.find("Crate").get_component(sabot.BoxCollider).size = (3, 1, 1)
        scene.step()
    recording.save(tmp_path / "run.glb")
    data = (tmp_path / "run.glb").read_bytes()
    nodes = json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])["nodes"]
    sizes = [node.get("scale", [1, 1, 1]) for node in nodes if node["name"] == "Crate shape"]
    assert sizes == [[1, 1, 1], [3, 1, 1]]


def test_recording_changes_no_handlers_events(tower):
    def events(world):
        seen, ball = [], world.find("Ball")
        ball.on_collision_enter(lambda hit: seen.append((world.step_count, "enter", hit.game_object.name)))
        ball.on_collision_exit(lambda hit: seen.append((world.step_count, "exit", hit.game_object.name)))
        world.step(200)
        return seen

    with sabot.Recording(recorded := sabot.load(tower)):
        assert events(recorded) == events(sabot.load(tower)) != []


@pytest.mark.parametrize("extension", sabot.Recording.FORMATS)
def test_saving_follows_a_link_keeps_permissions_and_spares_a_read_only_file(scene, tmp_path, extension):
    recording, real, link = sabot.Recording(scene), tmp_path / "real", tmp_path / f"link{extension}"
    real.write_bytes(b"old")
    link.symlink_to(real)
    real.chmod(0o400)
    with pytest.raises(sabot.FileError, match="read-only"):
        recording.save(link)
    assert real.read_bytes() == b"old"

    real.chmod(0o600)
    recording.save(link)
    assert real.read_bytes() != b"old"
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert sorted(tmp_path.iterdir()) == [link, real]


def test_an_independent_reader_finds_the_colliders_and_their_motion_in_a_glb(scene, awkward_name, tmp_path):
    tilt = sabot.Quaternion.euler(20, 30, 40)
    spinners = []
    for kind in (sabot.BoxCollider, sabot.CapsuleCollider):
        spinner = scene.create_object(
            kind.__name__, position=(5, 9, 9 * len(spinners)), rotation=tilt, scale=(1, -2, 3)
        )
        spinners.append(spinner.add_component(kind, center=(0.1, 0.2, 0.3)))
        spinner.add_component(sabot.Rigidbody, angular_velocity=(1, 2, 3))
    with sabot.Recording(scene) as recording:
        scene.step(20)
    recording.save(tmp_path / "run.glb")

    # trimesh reads no animation, so play it to its end as the glTF specification says, and let it read that.
    data = (tmp_path / "run.glb").read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    document, binary = json.loads(data[20 : 20 + length]), data[20 + length :]
    (animation,) = document.pop("animations")
    for channel in animation["channels"]:
        accessor = document["accessors"][animation["samplers"][channel["sampler"]]["output"]]
        view = document["bufferViews"][accessor["bufferView"]]
        keys = np.frombuffer(binary, "<f4", view["byteLength"] // 4, 8 + view["byteOffset"]).reshape(21, -1)
        document["nodes"][channel["target"]["node"]][channel["target"]["path"]] = keys[-1].tolist()
    text = json.dumps(document, separators=(",", ":")).encode().ljust(length)
    (tmp_path / "end.glb").write_bytes(data[:20] + text + binary)

    start, end = (trimesh.load(tmp_path / name) for name in ("run.glb", "end.glb"))
    assert start.graph[awkward_name][0][:3, 3] == approx((-2, 2.5, 1))
    assert end.graph[awkward_name][0][:3, 3] == approx((-2, HEIGHTS[-1], 1), abs=1e-4)
    for collider in spinners:
        matrix, name = end.graph[f"{collider.game_object.name} shape"]
        mesh = end.geometry[name].copy().apply_transform(matrix)
        expected = collider.to_mesh().vertices * (-1, 1, 1)
        assert mesh.bounds == approx(np.array([expected.min(axis=0), expected.max(axis=0)]), abs=1e-3)
        assert mesh.volume > 0


def test_in_a_glb_a_short_life_has_few_keys_and_no_size_outside_it(tmp_path):
    recording_of_churn(6).save(tmp_path / "run.glb")
    data = (tmp_path / "run.glb").read_bytes()
    size, length = struct.unpack_from("<II", data, 8)
    document = json.loads(data[20 : 20 + length])
    assert size == len(data)

    def floats(accessor):
        view = document["bufferViews"][document["accessors"][accessor]["bufferView"]]
        return np.frombuffer(data, "<f4", view["byteLength"] // 4, 28 + length + view["byteOffset"])

    (animation,) = document["animations"]
    samplers = {
        channel["target"]["path"]: animation["samplers"][channel["sampler"]]
        for channel in animation["channels"]
        if document["nodes"][channel["target"]["node"]]["name"] == "3 1"
    }
    assert {path: each["interpolation"] for path, each in samplers.items()} == {
        "translation": "LINEAR",
        "scale": "STEP",
    }
    assert floats(samplers["scale"]["input"]) == approx([0.06, 0.08, 0.1, 0.12])
    assert floats(samplers["scale"]["output"])[::3].tolist() == [0, 1, 1, 0]
    assert floats(samplers["translation"]["output"])[1::3] == approx(HEIGHTS[[1, 1, 2, 2]] + 3.5)


def test_a_clip_holds_local_poses_by_path(scene, awkward_name, tmp_path):
    group = scene.create_object("Group", position=(0, 10, 0))
    scene.roots()[2].transform.set_parent(group)
    scene.create_object("Crate").add_component(sabot.Rigidbody)
    with pytest.warns(UserWarning, match="leaves out 1 of 3"):
        text = saved(scene, tmp_path / "Fall.anim").read_text("utf-8")
    header, _, body = text.partition("--- !u!74 &7400000\n")
    clip = yaml.safe_load(body)["AnimationClip"]
    assert header.startswith("%YAML 1.1\n")
    assert (clip["m_Name"], clip["m_AnimationClipSettings"]["m_StopTime"]) == ("Fall", approx(0.4))
    curves = {curve["path"]: curve["curve"]["m_Curve"] for curve in clip["m_PositionCurves"]}
    keys = curves[f"Group/{awkward_name}"]
    assert [key["value"]["y"] for key in keys] == approx(HEIGHTS - 10, abs=1e-4)
    assert keys[10]["inSlope"]["y"] == approx(-9.81 * 0.2, rel=0.01)


@pytest.mark.parametrize("scale", [None, (1, 2, 3), (-1, 2, 3), (-1, -2, 3)])
def test_a_clip_keeps_a_body_that_changes_parents_where_it_was_in_the_world(tmp_path, scale):
    def make():
        world, tilt = sabot.World(), sabot.Quaternion.euler(20, 30, 40)
        shelf = scale and world.create_object("Shelf", position=(1, 2, 3), rotation=tilt, scale=scale)
        return world, shelf, world.create_object("Crate", position=(5, 0, 0), parent=shelf)

    world, shelf, crate = make()
    crate.add_component(sabot.Rigidbody, angular_velocity=(1, 2, 3))
    with sabot.Recording(world) as recording:
        world.step(2)
        crate.transform.set_parent(world.create_object("Hand", position=(4, 1, 0)))
        if shelf:
            shelf.destroy()
            world.create_object("Late", position=(9, 9, 9))
        world.step(10)
    recording.save(tmp_path / "run.anim")
    clip = yaml.safe_load((tmp_path / "run.anim").read_text().partition("&7400000")[2])["AnimationClip"]

    _stage, _, played = make()
    played.transform.local_position, played.transform.local_rotation = (
        list(clip[curves][0]["curve"]["m_Curve"][-1]["value"].values())
        for curves in ("m_PositionCurves", "m_RotationCurves")
    )
    assert played.transform.position == approx(crate.transform.position, abs=1e-4)
    assert abs(np.dot(played.transform.rotation, crate.transform.rotation)) == approx(1, abs=1e-6)


def test_an_empty_world_saves_and_bad_paths_are_named(tmp_path):
    recording = sabot.Recording(sabot.World())
    for extension in sabot.Recording.FORMATS:
        recording.save(tmp_path / f"empty{extension}")
    with pytest.raises(sabot.InvalidValueError, match=r"\.html, \.glb"):
        recording.save(tmp_path / "run.mp4")
    with pytest.raises(sabot.FileError, match="missing"):
        recording.save(tmp_path / "missing/run.csv")
    assert len(list(tmp_path.iterdir())) == len(sabot.Recording.FORMATS)


def test_a_wheel_is_drawn_on_the_ground_under_its_car(scene, tmp_path):
    car = scene.create_object("Car", position=(10, 1, 0))
    car.add_component(sabot.Rigidbody, mass=400, freeze_rotation=True)
    scene.create_object("Wheel", parent=car).add_component(sabot.WheelCollider, radius=0.4)
    scene.step(100)
    model = trimesh.load(saved(scene, tmp_path / "car.glb", 0))
    assert model.graph["Wheel"][0][:3, 3] == approx((-10, 0.4, 0), abs=0.02)
