"""Armature, damping, friction, couplings, loops, reactions and groups, against their closed forms."""

import math
import pickle

import numpy as np
import pytest
from pytest import approx

import sabot
from sabot import ArticulationBody, ArticulationDrive, ArticulationJointType, JointCoupling

G = 9.81
ABOUT_Z = sabot.Quaternion.euler(0, -90, 0)
ALONG_Y = sabot.Quaternion.euler(0, 0, 90)
SERVO = ArticulationDrive(stiffness=1e7, damping=1e5)
LOSSLESS = {"linear_damping": 0, "angular_damping": 0, "joint_friction": 0, "sleep_threshold": 0}


@pytest.fixture(params=["reduced", "direct", "bullet"])
def base(request):
    """An immovable root. On simd, an ordinary joint sends its articulation to the direct solver."""
    world = sabot.World(backend="bullet" if request.param == "bullet" else "simd", fixed_delta_time=0.005)
    root = world.create_object("Base").add_component(ArticulationBody, immovable=True, **LOSSLESS)
    if request.param == "direct":
        world.create_object("Weight").add_component(sabot.BallJoint, connected_articulation_body=root)
    return root


def add_link(parent, position=(0, 0, 0), name="Link", **properties):
    link = parent.game_object.world.create_object(name, parent=parent.transform)
    link.transform.position = position
    return link.add_component(ArticulationBody, **LOSSLESS | properties)


def add_wheel(parent, inertia, **properties):
    joint = ArticulationJointType.REVOLUTE_JOINT
    return add_link(parent, joint_type=joint, inertia_tensor=(inertia,) * 3, **properties)


def add_slider(parent, mass, **properties):
    return add_link(parent, joint_type=ArticulationJointType.PRISMATIC_JOINT, mass=mass, **properties)


def add_bar(parent, start, end, **properties):
    """A thin rod of 1 kg in the XY plane, hinged at its start."""
    half = (np.array(end) - start) / 2
    return add_link(
        parent,
        (*(start + half), 0),
        joint_type=ArticulationJointType.REVOLUTE_JOINT,
        anchor_position=(*-half, 0),
        anchor_rotation=ABOUT_Z,
        inertia_tensor=(half @ half / 3,) * 3,
        **properties,
    )


def couple(follower, leader, **properties):
    return follower.game_object.add_component(JointCoupling, connected_articulation_body=leader, **properties)


def run(link, seconds):
    world = link.game_object.world
    world.step(round(seconds / world.fixed_delta_time))


def test_an_armature_adds_to_the_inertia_but_not_to_the_weight(base):
    wheel = add_wheel(base, 0.01, armature=0.49, joint_force=(1, 0, 0))
    lift = add_slider(base, 2, armature=6, anchor_rotation=ALONG_Y)
    assert wheel.get_joint_forces_for_acceleration((2, 0, 0)).x == approx(1)
    run(base, 1)
    assert wheel.joint_velocity.x == approx(2, rel=2e-3)
    assert lift.joint_velocity.x == approx(-G * 2 / 8, rel=2e-3)


def test_an_armature_takes_its_share_of_a_blow(base):
    slider = add_slider(base, 1, armature=3)
    slider.add_force((8, 0, 0), sabot.ForceMode.IMPULSE)
    run(base, 0.1)
    assert slider.joint_velocity.x == approx(2, rel=1e-3)


def test_an_armature_slows_a_pendulum_and_takes_no_energy(base):
    bar = add_bar(base, (0, 0), (0, -1), armature=2 / 3)
    bar.joint_position = (0.1, 0, 0)
    run(base, 2 * 2 * math.pi * math.sqrt((1 / 3 + 2 / 3) / (G / 2)))
    assert bar.joint_position.x == approx(0.1, rel=5e-3)


def test_joint_damping_decays_the_speed_and_acts_beside_a_drive(base):
    coasting = add_wheel(base, 0.5, joint_damping=0.75, joint_velocity=(4, 0, 0))
    motor = ArticulationDrive(damping=1e6, force_limit=6, target_velocity=1000)
    driven = add_wheel(base, 0.01, joint_damping=2, x_drive=motor)
    run(base, 1)
    assert coasting.joint_velocity.x == approx(4 * math.exp(-1.5), rel=0.01)
    assert driven.joint_velocity.x == approx(3, rel=1e-3)
    assert driven.drive_force.x == approx(6)


def test_dry_friction_holds_up_to_its_torque_and_then_resists_with_it(base):
    held = add_wheel(base, 0.5, joint_dry_friction=2, joint_force=(1.9, 0, 0))
    slipping = add_wheel(base, 0.5, joint_dry_friction=2, joint_force=(-3, 0, 0))
    braked = add_wheel(base, 0.5, joint_dry_friction=2, joint_velocity=(2, 0, 0))
    run(base, 1)
    assert held.joint_position.x == approx(0, abs=1e-5)
    assert slipping.joint_velocity.x == approx(-2, rel=1e-3)
    assert (braked.joint_velocity.x, braked.joint_position.x) == approx((0, 0.5), abs=0.006)


@pytest.mark.parametrize("turns_the_leader", [True, False])
def test_gears_share_a_torque_either_way_and_stay_in_step_over_many_turns(base, turns_the_leader):
    leader, follower = add_wheel(base, 0.1), add_wheel(base, 0.02)
    couple(follower, leader, multiplier=-2.5)
    (leader if turns_the_leader else follower).joint_force = (2 if turns_the_leader else -0.8, 0, 0)
    run(base, 2)
    acceleration = 2 / (0.1 + 0.02 * 2.5**2)
    assert leader.joint_velocity.x == approx(2 * acceleration, rel=2e-3)
    assert leader.joint_position.x == approx(2 * acceleration, rel=5e-3)
    assert follower.joint_position.x == approx(-2.5 * leader.joint_position.x, abs=1e-3)


def test_a_pinion_holds_its_rack_with_the_weight_times_its_radius(base):
    pinion = add_wheel(base, 0.01, x_drive=SERVO)
    rack = add_slider(base, 30, anchor_rotation=ALONG_Y)
    couple(rack, pinion, multiplier=0.05, offset=0.2)
    run(base, 0.5)
    assert rack.joint_position.x == approx(0.2, abs=2e-4)
    assert pinion.drive_force.x == approx(30 * G * 0.05, rel=5e-3)


def test_a_followers_limit_stops_the_whole_train(base):
    first = add_wheel(base, 0.1, x_drive=ArticulationDrive(stiffness=1e3, damping=100, target=90))
    second = add_wheel(first, 0.1)
    limits = ArticulationDrive(lower_limit=-60, upper_limit=60)
    third = add_wheel(base, 0.1, twist_lock=sabot.ArticulationDofLock.LIMITED_MOTION, x_drive=limits)
    couple(second, first, multiplier=2)
    couple(third, second, multiplier=-1.5)
    run(base, 1)
    assert np.degrees(base.get_joint_positions()) == approx([20, 40, -60], abs=0.05)


def test_a_coupling_acts_only_between_single_freedoms_of_one_articulation(base):
    leader, follower = add_wheel(base, 1, joint_velocity=(1, 0, 0)), add_wheel(base, 1)
    with pytest.raises(sabot.InvalidValueError, match="another object's link"):
        couple(leader, leader)
    coupling = couple(follower, leader)
    assert coupling.is_acting
    leader.game_object.set_active(False)
    assert not coupling.is_acting
    leader.game_object.set_active(True)
    follower.joint_type = ArticulationJointType.SPHERICAL_JOINT
    assert not coupling.is_acting
    follower.joint_type = ArticulationJointType.REVOLUTE_JOINT
    leader.joint_velocity = (1, 0, 0)
    run(base, 0.1)
    assert follower.joint_velocity.x == approx(0.5, rel=1e-3)

    leader.game_object.destroy()
    assert coupling.connected_articulation_body is None
    follower.joint_velocity = (3, 0, 0)
    run(base, 0.1)
    assert follower.joint_velocity.x == approx(3, rel=1e-3)


def test_a_parallelogram_swings_with_the_period_of_its_closed_form(base):
    left, right = add_bar(base, (0, 0), (0, -1)), add_bar(base, (1, 0), (1, -1))
    beam = add_bar(left, (0, -1), (1, -1))
    beam.game_object.add_component(
        sabot.HingeJoint, connected_articulation_body=right, anchor=(0.5, 0, 0), axis=(0, 0, 1)
    )
    base.set_joint_positions([0.1, -0.1, 0.1])
    period = 2 * math.pi * math.sqrt((2 / 3 + 1) / (2 * G))
    run(base, 1.5 * period)
    assert base.get_joint_positions() == approx([-0.1, 0.1, -0.1], abs=2e-3)


def test_a_joint_reports_the_weight_and_the_moment_beyond_it(base):
    upper = add_bar(base, (0, 0), (1, 0), x_drive=SERVO)
    lower = add_bar(upper, (1, 0), (2, 0), x_drive=SERVO)
    sensor = add_link(lower, (2, 0, 0.5), mass=3, anchor_position=(0, 0, -0.5))
    run(base, 0.3)
    assert tuple(upper.joint_reaction_force) == approx((0, 5 * G, 0), abs=0.05)
    assert tuple(upper.joint_reaction_torque) == approx((-1.5 * G, 0, 8 * G), abs=0.1)
    assert tuple(sensor.joint_reaction_force) == approx((0, 3 * G, 0), abs=0.05)
    assert tuple(sensor.joint_reaction_torque) == approx((-1.5 * G, 0, 0), abs=0.05)
    assert tuple(base.joint_reaction_force) == (0, 0, 0)


def test_a_reaction_includes_what_rests_on_a_link_and_what_turning_takes(base):
    world = base.game_object.world
    shelf = add_link(base, (1, 0, 5), anchor_position=(-1, 0, 0))
    shelf.game_object.add_component(sabot.BoxCollider, size=(2, 0.2, 1))
    crate = world.create_object(position=(1.5, 0.3, 5))
    crate.add_component(sabot.BoxCollider, size=(0.4, 0.4, 0.4))
    crate.add_component(sabot.Rigidbody, mass=4, sleep_threshold=0)
    rotor = add_bar(base, (0, 0), (1, 0), use_gravity=False, joint_velocity=(4, 0, 0))
    run(base, 0.5)
    assert tuple(shelf.joint_reaction_force) == approx((0, 5 * G, 0), abs=0.1)
    assert tuple(shelf.joint_reaction_torque) == approx((0, 0, 7 * G), abs=0.2)
    assert tuple(rotor.joint_reaction_force) == approx(-16 * np.array(rotor.transform.position), abs=0.15)


def test_links_pass_through_each_other_without_self_collision(base):
    base.game_object.add_component(sabot.BoxCollider)
    slider = add_slider(add_link(base), 1, position=(-2, 0, 0), joint_velocity=(2, 0, 0))
    slider.game_object.add_component(sabot.SphereCollider)
    run(base, 1)
    assert slider.joint_position.x == approx(1, abs=0.005)
    base.self_collision = False
    slider.joint_velocity = (2, 0, 0)
    run(base, 1)
    assert slider.joint_position.x == approx(3, abs=0.01)


def test_a_mechanism_comes_back_from_a_scene_file_and_from_bytes(base, tmp_path):
    # The follower is first, so its coupling names a later link.
    follower = add_wheel(
        base, 0.1, name="Follower", joint_damping=0.1, joint_dry_friction=0.2, collision_group=7
    )
    leader = add_wheel(base, 0.1, name="Leader", armature=0.3, joint_force=(2, 0, 0))
    couple(follower, leader, multiplier=3)
    base.self_collision = False
    run(base, 0.2)
    world = base.game_object.world
    world.save(tmp_path / "gears.json")
    loaded, unpickled = sabot.load(tmp_path / "gears.json"), pickle.loads(pickle.dumps(world))
    switched = world.clone()
    switched.backend = "simd" if world.backend == "bullet" else "bullet"
    assert switched.find("Base/Leader").get_component(ArticulationBody).joint_reaction_force.y == approx(G)
    for each in (world, loaded, unpickled, switched):
        each.step(40)
    assert unpickled.state_hash() == world.state_hash()
    for each in (loaded, switched):
        copy = each.find("Base/Follower").get_component(ArticulationBody)
        assert copy.joint_velocity.x == approx(follower.joint_velocity.x, rel=2e-3)
        assert (copy.collision_group, copy.parent.self_collision) == (7, False)


@pytest.mark.parametrize("backend", ["simd", "bullet"])
def test_groups_meet_only_themselves_and_group_zero(backend):
    world = sabot.World(backend=backend)
    world.create_object(position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(9, 1, 9))

    def add_cube(height, group):
        cube = world.create_object(position=(0, height, 0))
        cube.add_component(sabot.BoxCollider)
        return cube.add_component(sabot.Rigidbody, collision_group=group)

    stacks = [[add_cube(height, group) for height in (0.6, 1.8)] for group in range(1, 41)]
    lid = add_cube(3, 0)
    world.step(60)
    assert [[cube.position.y for cube in stack] for stack in stacks] == approx(
        np.tile([0.5, 1.5], (40, 1)), abs=0.01
    )
    assert lid.position.y == approx(2.5, abs=0.01)
    assert len(world.raycast_all((-5, 0.5, 0), (1, 0, 0))) == 40

    lid.game_object.destroy()
    saved = world.snapshot()
    stacks[0][1].collision_group = 99
    world.step(60)
    assert stacks[0][1].position.y == approx(0.5, abs=0.01)
    world.restore(saved)
    stacks[0][1].position = (0, 4, 0)
    world.step(80)
    assert stacks[0][1].position.y == approx(1.5, abs=0.01)
