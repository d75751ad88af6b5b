import json
import math
import pickle
import re
import runpy

import pytest

import sabot
from sabot_tools.main import main


@pytest.fixture
def world():
    return sabot.World(threads=1)


def test_structs_are_checked_values_that_never_change():
    limits = sabot.JointLimits(-10, max=90.1)
    assert (limits.min, limits.max, limits.bounce_min_velocity) == (-10, 90.1, 0.2)
    assert limits.replace(max=5) == sabot.JointLimits(-10, 5) != limits
    assert pickle.loads(pickle.dumps(limits)) == limits
    assert repr(sabot.JointMotor(force=2)) == "JointMotor(target_velocity=0.0, force=2.0, free_spin=False)"
    with pytest.raises(sabot.InvalidAttributeError, match=r"replace\(max="):
        limits.max = 3
    with pytest.raises(sabot.InvalidValueError, match=r"JointLimits\.bounciness"):
        limits.replace(bounciness=2)
    with pytest.raises(sabot.InvalidTypeError, match="did you mean 'target_velocity'"):
        sabot.JointMotor(targetVelocity=1)


def test_a_motor_turns_a_hinge_to_its_limit(world):
    frame = world.create_object("Frame").add_component(sabot.Rigidbody, is_kinematic=True)
    hinge = world.create_object("Door").add_component(
        sabot.HingeJoint,
        connected_body=frame,
        axis=(0, 1, 0),
        use_motor=True,
        motor=sabot.JointMotor(30, 100),
    )
    assert (hinge.connected_body, hinge.break_force) == (frame, math.inf)
    assert world.find_components(sabot.Joint) == [hinge]
    world.step(50)
    assert (hinge.angle, hinge.velocity) == pytest.approx((30, 30), abs=0.5)
    hinge.limits = hinge.limits.replace(max=45)
    hinge.use_limits = True
    world.step(50)
    assert hinge.angle == pytest.approx(45, abs=0.5)
    assert "connected_body=<Rigidbody on 'Frame'" in repr(hinge)
    frame.game_object.destroy()
    assert hinge.connected_body is None


def test_bad_joints_are_refused_by_name(world):
    door = world.create_object("Door")
    joint = door.add_component(sabot.ConfigurableJoint, x_motion=sabot.ConfigurableJointMotion.LOCKED)
    assert joint.rotation_drive_mode is sabot.RotationDriveMode.XY_AND_Z
    with pytest.raises(sabot.InvalidTypeError, match="connected_body must be a Rigidbody or None"):
        joint.connected_body = door
    with pytest.raises(sabot.InvalidTypeError, match=r"x_drive must be a sabot\.JointDrive"):
        joint.x_drive = sabot.JointSpring()
    with pytest.raises(sabot.InvalidValueError, match="own object"):
        joint.connected_body = door.get_component(sabot.Rigidbody)
    with pytest.raises(sabot.InvalidValueError, match="own World"):
        joint.connected_body = sabot.World().create_object().add_component(sabot.Rigidbody)


def test_a_break_is_sent_and_listed(world):
    weight = world.create_object()
    joint = weight.add_component(sabot.FixedJoint, break_force=5)
    forces = []
    weight.on_joint_break(forces.append)
    world.step()
    assert forces == pytest.approx([9.81], abs=0.3)
    assert not joint
    assert world.events().joint_breaks["joint"].tolist() == [joint.id]


def test_inspect_describes_a_joint_in_plain_json(world, tmp_path, capsys):
    frame = world.create_object("Frame").add_component(sabot.Rigidbody)
    world.create_object().add_component(
        sabot.HingeJoint, connected_body=frame, limits=sabot.JointLimits(0, 90)
    )
    world.save(tmp_path / "door.json")
    main(["inspect", str(tmp_path / "door.json"), "--json"])
    hinge = json.loads(capsys.readouterr().out)["objects"][1]["components"][1]
    assert (hinge["connected_body"], hinge["limits"]["max"], hinge["break_force"]) == (
        "Frame",
        90,
        "Infinity",
    )


def test_the_door_example_opens_shuts_and_breaks(project_root, capsys):
    runpy.run_path(project_root / "examples/door.py")
    output = capsys.readouterr().out
    angles = [float(angle) for angle in re.findall(r"([-\d.]+) degrees", output)]
    assert 80 < max(angles) < 101
    assert min(angles) > -1
    assert angles[-1] < 2
    assert "broke" in output
    assert "loose" in output


def test_the_ragdoll_example_comes_to_rest_downstairs(project_root):
    hips = runpy.run_path(project_root / "examples/ragdoll_on_stairs.py")["hips"]
    assert hips.is_sleeping()
    assert 0 < hips.position.y < 0.6
