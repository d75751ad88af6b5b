import json
import pickle
import subprocess
import sys

import numpy as np
import pytest
from pytest import approx

import sabot
from sabot.viewer._dragging import pull

SERVO = sabot.ArticulationDrive(stiffness=1e6, damping=1e4)


@pytest.fixture(params=["simd", "bullet"])
def arm(request):
    """Two bars of 1 m and 1 kg along X, which turn about Z."""
    base = sabot.World(backend=request.param).create_object("Base")
    links = [base.add_component(sabot.ArticulationBody, immovable=True)]
    for name in ("Upper", "Lower"):
        bar = base.world.create_object(name, parent=links[-1].transform)
        bar.transform.position = (len(links) - 0.5, 0, 0)
        bar.add_component(sabot.BoxCollider, size=(1, 0.1, 0.1))
        links.append(
            bar.add_component(
                sabot.ArticulationBody,
                joint_type=sabot.ArticulationJointType.REVOLUTE_JOINT,
                anchor_position=(-0.5, 0, 0),
                anchor_rotation=sabot.Quaternion.euler(0, -90, 0),
                x_drive=SERVO,
            )
        )
    return links


def test_joint_space_comes_and_goes_as_arrays(arm):
    base, _, lower = arm
    assert (lower.links, lower.index, lower.dof_count, base.parent) == (arm, 2, 1, None)
    assert base.get_joint_gravity_forces() == approx([2 * 9.81, 0.5 * 9.81])
    base.set_joint_positions(np.radians([0, 90]))
    assert lower.transform.position == approx((1, 0.5, 0), abs=1e-5)
    jacobian = base.get_dense_jacobian()
    assert jacobian.shape == (18, 2)
    assert jacobian[12:14] == approx(np.array([[-0.5, -0.5], [1, 0]]), abs=1e-5)


def test_drives_reach_their_targets(arm):
    base, upper, lower = arm
    base.set_drive_targets([0.5, 0])
    lower.set_drive_target(sabot.ArticulationDriveAxis.X, -45)
    base.world.step(50)
    assert base.get_joint_positions() == approx([0.5, -np.pi / 4], abs=1e-3)
    upper.x_drive = pickle.loads(pickle.dumps(SERVO.replace(drive_type=sabot.ArticulationDriveType.TARGET)))
    assert upper.x_drive.drive_type is sabot.ArticulationDriveType.TARGET


@pytest.mark.parametrize(
    ("values", "error", "text"),
    [
        ([1], sabot.InvalidValueError, "2 numbers, one for each freedom"),
        ([0, 1e300], sabot.InvalidValueError, "set_joint_positions"),
        ([[0, 1]], sabot.InvalidTypeError, "flat list of numbers"),
        ([0, [1]], sabot.InvalidTypeError, "flat list of numbers"),
        ("ab", sabot.InvalidTypeError, "flat list of numbers"),
    ],
)
def test_a_bad_list_is_named(arm, values, error, text):
    with pytest.raises(error, match=text):
        arm[0].set_joint_positions(values)


def test_hits_and_collisions_name_the_link(arm):
    world, heard = arm[0].world, []
    ball = world.create_object("Ball", position=(1.5, 0.6, 0))
    ball.add_component(sabot.SphereCollider)
    ball.add_component(sabot.Rigidbody)
    ball.on_collision_enter(heard.append)
    world.step(10)
    assert (heard[0].articulation_body, heard[0].rigidbody) == (arm[2], None)
    assert world.raycast((0.5, -1, 0), (0, 1, 0)).articulation_body == arm[1]


def test_the_viewer_records_and_drags_links(arm, tmp_path):
    world = arm[0].world
    arm[1].x_drive = arm[2].x_drive = sabot.ArticulationDrive()
    with sabot.Recording(world) as recording:
        for _ in range(100):
            pull(arm[2], sabot.Vector3(0, 0, 0), sabot.Vector3(1, 0.5, 0))
            world.step()
    recording.save(tmp_path / "arm.npz")
    with np.load(tmp_path / "arm.npz") as arrays:
        assert arrays["positions"][-1, 2] == approx([1, 0.5, 0], abs=0.1)


def test_the_command_runs_a_saved_arm(arm, tmp_path):
    arm[1].x_drive = SERVO.replace(target=90)
    arm[0].world.save(tmp_path / "arm.json")
    command = [sys.executable, "-m", "sabot_tools", "run", tmp_path / "arm.json", "--seconds", "1", "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert report["bodies"][2]["position"] == approx([0, 1.5, 0], abs=1e-3)


def test_anchors_survive_a_file_under_a_parent_that_is_far_away(arm, tmp_path):
    world = arm[0].game_object.world
    far = world.create_object("Far", position=(0, 0, 2e6), rotation=sabot.Quaternion.euler(10, 20, 30))
    world.step()
    arm[0].transform.set_parent(far.transform)
    world.sync_transforms()
    world.save(tmp_path / "arm.json")
    loaded = sabot.load(tmp_path / "arm.json").find_components(sabot.ArticulationBody)
    assert [link.parent_anchor_position for link in loaded] == [link.parent_anchor_position for link in arm]
