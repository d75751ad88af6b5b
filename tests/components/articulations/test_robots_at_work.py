"""Whole robots doing a job, and links among crowds."""

from pathlib import Path

import numpy as np
import pytest
from pytest import approx

import sabot
from sabot import ArticulationBody, ArticulationDrive, ArticulationJointType

G = 9.81
ABOUT_Z = sabot.Quaternion.euler(0, -90, 0)
ALONG_Y = sabot.Quaternion.euler(0, 0, 90)
LOSSLESS = {"linear_damping": 0, "angular_damping": 0, "joint_friction": 0}
ARM = Path(__file__).parents[3] / "examples/robots/arm.urdf"


def world_with_floor(backend="simd", rate=240):
    world = sabot.World(backend=backend, fixed_delta_time=1 / rate)
    world.sleep_threshold = 0
    world.create_object(position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(40, 1, 40))
    return world


@pytest.fixture(params=["simd", "bullet"])
def world(request):
    return world_with_floor(request.param)


def add_link(world, parent, position, **properties):
    link = world.create_object(parent=parent and parent.transform)
    link.transform.position = position
    return link.add_component(ArticulationBody, **LOSSLESS | properties)


def add_limb(parent, start, end, mass=0.1, **properties):
    """A rod with its origin at its end, hinged about Z at its start."""
    reach = np.subtract(end, start)
    return add_link(
        parent.game_object.world,
        parent,
        end,
        mass=mass,
        center_of_mass=-reach / 2,
        inertia_tensor=(mass * (reach @ reach) / 12,) * 3,
        joint_type=ArticulationJointType.REVOLUTE_JOINT,
        anchor_position=-reach,
        anchor_rotation=ABOUT_Z,
        **properties,
    )


def add_walker(world, closes_its_legs):
    """A trunk of 6 kg on four legs. Each is a rhombus with two motors at the hip, and knees that are limp."""
    trunk = add_link(world, None, (0, 0.22, 0), mass=6)
    trunk.game_object.add_component(sabot.BoxCollider, size=(0.5, 0.06, 0.3))
    servo = ArticulationDrive(stiffness=300, damping=3, force_limit=5)
    motors = []
    for x, z in [(-0.25, -0.2), (-0.25, 0.2), (0.25, -0.2), (0.25, 0.2)]:
        shins = []
        for knee in [(x - 0.1, 0.12, z), (x + 0.1, 0.12, z)]:
            motors.append(add_limb(trunk, (x, 0.22, z), knee, mass=1e-2, x_drive=servo))
            shins.append(add_limb(motors[-1], knee, (x, 0.02, z), mass=1e-2))
        shins[0].game_object.add_component(sabot.SphereCollider, radius=0.02)
        if closes_its_legs:
            shins[0].game_object.add_component(
                sabot.HingeJoint, connected_articulation_body=shins[1], axis=(0, 0, 1)
            )
    return trunk, motors


def test_a_walker_stands_on_closed_legs_with_the_torques_of_virtual_work(world):
    trunk, motors = add_walker(world, closes_its_legs=True)
    world.step(240)
    settled = trunk.transform.position
    world.step(120)
    assert tuple(settled) == approx((0, 0.22, 0), abs=2e-3)
    assert tuple(trunk.transform.position) == approx(tuple(settled), abs=1e-4)
    # The trunk sinks by 0.2 m for each radian that all eight motors give way.
    assert np.mean([abs(motor.drive_force.x) for motor in motors]) == approx(6.08 * G * 0.2 / 8, rel=0.03)


def test_the_same_walker_falls_with_open_legs(world):
    trunk, _ = add_walker(world, closes_its_legs=False)
    trunk.linear_velocity = (0.1, 0, 0)
    world.step(360)
    assert trunk.transform.position.y < 0.15


def test_a_quadruped_stands_and_its_hips_carry_its_trunk(world):
    trunk = add_link(world, None, (0, 0.32, 0), mass=8)
    trunk.game_object.add_component(sabot.BoxCollider, size=(0.5, 0.1, 0.2))
    servo = ArticulationDrive(stiffness=500, damping=10, force_limit=30)
    thighs = []
    for x, z in [(-0.2, -0.15), (-0.2, 0.15), (0.2, -0.15), (0.2, 0.15)]:
        knee = (x / 2, 0.17, z)
        thighs.append(add_limb(trunk, (x, 0.32, z), knee, mass=1, x_drive=servo, armature=0.01))
        calf = add_limb(thighs[-1], knee, (x, 0.02, z), mass=0.2, x_drive=servo, joint_dry_friction=0.2)
        calf.game_object.add_component(sabot.SphereCollider, radius=0.02)
    world.step(240)
    assert tuple(trunk.transform.position) == approx((0, 0.32, 0), abs=2e-3)
    assert trunk.linear_velocity.magnitude < 1e-3
    assert sum(thigh.joint_reaction_force.y for thigh in thighs) == approx(-8 * G, rel=0.01)


def test_a_gripper_with_one_motor_lifts_a_kilogram_and_sets_it_down_gently(world):
    cube = world.create_object(position=(0, 0.025, 0))
    cube.add_component(sabot.BoxCollider, size=(0.05, 0.05, 0.05))
    load = cube.add_component(sabot.Rigidbody, mass=1)
    slides = {"joint_type": ArticulationJointType.PRISMATIC_JOINT}
    base = add_link(world, None, (0, 0.1, 0), immovable=True)
    lift = ArticulationDrive(stiffness=2e4, damping=500, force_limit=100)
    hand = add_link(world, base, (0, 0.1, 0), anchor_rotation=ALONG_Y, x_drive=lift, **slides)
    left, right = (add_link(world, hand, (x, 0.03, 0), mass=0.05, **slides) for x in (-0.045, 0.045))
    for finger in (left, right):
        finger.game_object.add_component(sabot.BoxCollider, size=(0.01, 0.03, 0.03))
    right.game_object.add_component(sabot.JointCoupling, connected_articulation_body=left, multiplier=-1)
    # The two fingers share the motor's 40 N, and each needs 8.2.
    left.x_drive = ArticulationDrive(damping=1e3, force_limit=40, target_velocity=0.1)
    world.step(60)
    heights = []
    for phase in np.linspace(0, np.pi, 360):
        hand.set_drive_target(sabot.ArticulationDriveAxis.X, 0.2 * np.sin(phase) ** 2)
        world.step()
        heights.append(load.position.y)
    assert max(heights) == approx(0.225, abs=3e-3)
    world.step(30)
    left.set_drive_target_velocity(sabot.ArticulationDriveAxis.X, -0.02)
    for _ in range(120):
        world.step()
        assert load.linear_velocity.magnitude < 0.05
    assert tuple(load.position) == approx((0, 0.025, 0), abs=1e-3)


def test_an_arm_moves_alike_in_joint_coordinates_and_in_the_direct_solver():
    def swing(is_direct):
        world = sabot.World(fixed_delta_time=1 / 240)
        arm = world.load_urdf(ARM, immovable=True)
        if is_direct:
            world.create_object().add_component(sabot.BallJoint, connected_articulation_body=arm)
        robot = sabot.ArticulationArray(world, [arm])
        robot.set_drives(stiffness=200, damping=10)
        robot.drive_targets = [0.5, 0.3, 1.2, 1.0, 0.4, 0.02, 0.02]
        world.step(80)
        return robot.joint_positions, np.array([link.joint_reaction_torque for link in arm.links])

    (positions, torques), (direct_positions, direct_torques) = swing(False), swing(True)
    assert positions == approx(direct_positions, abs=3e-3)
    assert torques == approx(direct_torques, abs=0.02 * np.abs(direct_torques).max())


@pytest.mark.parametrize("length", [0.05, 0.1, 0.5])
def test_a_pendulum_that_needs_substeps_keeps_its_energy_for_a_minute(length):
    world = sabot.World()
    world.sleep_threshold = 0
    rod = add_limb(add_link(world, None, (0, 0, 0), immovable=True), (0, 0, 0), (length, 0, 0), mass=1)
    world.step(3000)
    energy = length**2 / 6 * rod.joint_velocity.x**2 + G * rod.world_center_of_mass.y
    assert -0.02 < energy / (G * length / 2) < 0.005


@pytest.mark.parametrize(("force", "deepest"), [(50, 0.006), (1000, 0.06)])
def test_a_press_comes_to_a_stop_on_a_pile(force, deepest):
    world = world_with_floor(rate=50)
    for x, y, z in np.ndindex(6, 4, 6):
        box = world.create_object(position=(0.303 * x, 0.3 * y + 0.15, 0.303 * z))
        box.add_component(sabot.BoxCollider, size=(0.3, 0.3, 0.3))
        box.add_component(sabot.Rigidbody)
    plate = add_link(
        world,
        add_link(world, None, (0.75, 1.35, 0.75), immovable=True),
        (0.75, 1.35, 0.75),
        mass=5,
        joint_type=ArticulationJointType.PRISMATIC_JOINT,
        anchor_rotation=ALONG_Y,
        x_drive=ArticulationDrive(damping=1e5, force_limit=force, target_velocity=-0.3),
    )
    plate.game_object.add_component(sabot.BoxCollider, size=(0.4, 0.2, 0.4))
    world.step(75)
    assert -0.05 - deepest < plate.joint_position.x < -0.049
    assert plate.drive_force.x == approx(-force)
