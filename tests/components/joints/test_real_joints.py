"""Joints in projects that other people made, under SABOT_TEST_DATA."""

import math
import os
import re
from pathlib import Path

import numpy as np
import pytest

import sabot


def entry_of(name):
    if not os.environ.get("SABOT_TEST_DATA"):
        pytest.skip("SABOT_TEST_DATA is not set")
    folder = Path(os.environ["SABOT_TEST_DATA"], "unity", name)
    return folder / (folder / "ENTRY.txt").read_text().strip()


@pytest.fixture(params=sabot.World.solver_names())
def open_project(request):
    backend = "simd" if request.param == "substep" else "bullet"
    return lambda name: (
        sabot.load_scene(entry_of(name), threads=1, backend=backend, solver=request.param).world
    )


def gap(joint):
    other = joint.connected_body
    there = other.transform.transform_point(joint.connected_anchor) if other else joint.connected_anchor
    return math.dist(joint.transform.transform_point(joint.anchor), there)


def turn_from_rest(joint):
    """The connected side as the joint's object sees it: the twist and the two swings, in degrees."""
    x = np.array(joint.axis) / np.linalg.norm(joint.axis)
    z = np.cross(x, joint.swing_axis)
    z /= np.linalg.norm(z)
    turn = joint.transform.rotation.inverse * joint.connected_body.rotation * joint.rest_rotation
    (qx, qy, qz), qw = np.array([x, np.cross(z, x), z]) @ turn[:3] * np.sign(turn.w), abs(turn.w)
    swing = np.array([qy * qw - qz * qx, qz * qw + qy * qx]) / math.hypot(qx, qw)
    sine = np.linalg.norm(swing)
    return math.degrees(2 * math.atan2(qx, qw)), *np.degrees(swing * 2 * math.asin(sine) / max(sine, 1e-9))


@pytest.mark.parametrize("name", ["ragdoll_primitives_2017", "vrtk_joints_u5"])
def test_automatic_anchors_are_those_that_unity_saved(open_project, name):
    pattern = r"m_ConnectedAnchor: \{x: (\S+), y: (\S+), z: (\S+)\}"
    saved = np.array(re.findall(pattern, entry_of(name).read_text()), dtype=float)
    joints = open_project(name).find_components(sabot.Joint, include_inactive=True)
    # Unity saves no anchors for a FixedJoint.
    joints = [joint for joint in joints if not isinstance(joint, sabot.FixedJoint)]
    assert len(joints) == len(saved)
    differing = [joint for joint in joints if np.abs(saved - joint.connected_anchor).max(axis=1).min() > 1e-3]
    # One drawer was saved with a world anchor that lies 15 cm along its slide.
    assert [joint.game_object.name for joint in differing] == (["Unit"] if "vrtk" in name else [])


def test_the_door_swings_about_its_hinge_within_its_limits(open_project):
    world = open_project("newtonvr_door_2017")
    (hinge,) = world.find_components(sabot.HingeJoint)
    body = hinge.game_object.get_component(sabot.Rigidbody)
    axis = hinge.transform.transform_direction(hinge.axis)
    angles = []
    for step in range(600):
        body.add_torque(axis * (200 if step < 300 else -200), sabot.ForceMode.ACCELERATION)
        world.step()
        angles.append(hinge.angle)
        assert gap(hinge) < 0.005
        assert hinge.transform.transform_direction(hinge.axis) == pytest.approx(axis, abs=0.01)
    assert (min(angles), max(angles)) == pytest.approx((hinge.limits.min, hinge.limits.max), abs=1)


def test_the_ragdoll_dropped_from_two_metres_holds_together_and_sleeps(open_project):
    world = open_project("ragdoll_primitives_2017")
    joints, bodies = world.find_components(sabot.CharacterJoint), world.find_components(sabot.Rigidbody)
    lowest = min(body.bounds.min.y for body in bodies)
    floor = world.create_object("Floor", position=(0, lowest - 2.5, 0))
    floor.add_component(sabot.BoxCollider, size=(200, 1, 200))

    def worst_excess():
        excesses = []
        for joint in joints:
            twist, first, second = turn_from_rest(joint)
            excesses += [joint.low_twist_limit.limit - twist, twist - joint.high_twist_limit.limit]
            excesses += [abs(first) - joint.swing1_limit.limit, abs(second) - joint.swing2_limit.limit]
        return max(excesses)

    widest = furthest = 0
    while world.time < 15 and not all(body.is_sleeping() for body in bodies):
        world.step()
        widest, furthest = max(widest, *map(gap, joints)), max(furthest, worst_excess())
    assert all(body.is_sleeping() for body in bodies)
    assert widest < 0.02
    assert furthest < 5
    assert worst_excess() < 1


def test_a_scene_of_twenty_joints_runs_for_a_minute(open_project):
    world = open_project("vrtk_joints_u5")
    joints, bodies = world.find_components(sabot.Joint), world.find_components(sabot.Rigidbody)
    starts = [body.position for body in bodies]
    while world.time < 60:
        world.step(5)
        assert max(math.hypot(*body.linear_velocity) for body in bodies) < 10
    assert all(joints)
    assert max(map(math.dist, starts, (body.position for body in bodies))) < 3
    for joint in joints:
        assert isinstance(joint, sabot.SpringJoint | sabot.ConfigurableJoint) or gap(joint) < 0.01
