import subprocess
import sys

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

import sabot

CAMERA = sabot.Camera((0, -1, -5), (0, -1, 0), width=63, height=47)


@pytest.fixture
def falling():
    world = sabot.World(fixed_delta_time=0.01)
    world.create_bodies(sabot.BoxCollider, [(0, 0, 0)])
    return world


def frames_in(path):
    if path.suffix == ".mp4":
        with av.open(path) as container:
            return [frame.to_ndarray(format="rgb24") for frame in container.decode()]
    with Image.open(path) as image:
        return [np.array(frame.convert("RGB")) for frame in ImageSequence.Iterator(image)]


@pytest.mark.parametrize(("name", "count"), [("a.png", 1), ("a.gif", 4), ("a.mp4", 4)])
def test_a_video_has_a_frame_for_each_tick_and_ends_on_the_last_picture(falling, tmp_path, name, count):
    with sabot.Video(falling, tmp_path / name, CAMERA, frames_per_second=5):
        falling.step(60)
    last = falling.render(CAMERA).color.astype(int)
    falling.step(40)
    frames = frames_in(tmp_path / name)
    assert len(frames) == count
    assert np.abs(frames[-1][:47, :63] - last).mean() < 3
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_video_that_is_never_closed_is_completed_at_exit(tmp_path):
    program = """
import sys, numpy, sabot
world = sabot.World()
sabot.Video(world, sys.argv[1], sabot.Camera(width=8, height=8), numpy.int64(5))
world.step(30)
"""
    subprocess.run([sys.executable, "-c", program, tmp_path / "a.mp4"], check=True)
    assert len(frames_in(tmp_path / "a.mp4")) == 4


def test_without_a_camera_a_falling_body_stays_in_view(falling, tmp_path):
    with sabot.Video(falling, tmp_path / "a.mp4", frames_per_second=1):
        falling.step(300)
    for frame in frames_in(tmp_path / "a.mp4"):
        assert 0.02 < (frame[..., 0] > frame[..., 2]).mean() < 0.5


def test_a_robot_is_run_and_filmed_and_inspected(command, project_root, tmp_path):
    arm = project_root / "examples/robots/arm.urdf"
    code, printed, errors = command("run", arm, "--steps", 4, "--record", tmp_path / "arm.gif")
    assert (code, errors) == (0, "")
    assert "base/turret" in printed
    assert frames_in(tmp_path / "arm.gif")[0].shape == (480, 640, 3)
    assert "prismatic from 0 to 0.045 m), JointCoupling (follows left_finger)" in command("inspect", arm)[1]


@pytest.mark.parametrize(("name", "module"), [("a.png", "PIL.Image"), ("a.mp4", "av")])
def test_without_the_extra_the_run_does_not_start_and_an_old_file_stays(
    command, tower, tmp_path, monkeypatch, name, module
):
    monkeypatch.setitem(sys.modules, module, None)
    (tmp_path / name).write_text("old")
    code, printed, errors = command("run", tower, "--seconds", 1e9, "--record", tmp_path / name)
    assert (code, printed, (tmp_path / name).read_text()) == (1, "", "old")
    assert "sabot-physics[video]" in errors
