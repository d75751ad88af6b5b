"""Targets come from, and solutions go through, a forward kinematics written here with rotation matrices."""

import re
from functools import partial

import numpy as np
import pytest
from pytest import approx

import sabot
from sabot import ConfigurableJointMotion, IkApply, IkBone, IkChain, JointDrive, Quaternion, Vector3

X, Y, Z = np.eye(3)
# Each joint's offset from the one before, its axis and its limits: an industrial arm with an offset wrist.
ARM = [
    ((0, 0.2, 0), Y, -170, 170),
    ((0.05, 0.2, 0), Z, -100, 110),
    ((0, 0.5, 0), Z, -150, 60),
    ((0.04, 0.2, 0), Y, -175, 175),
    ((0, 0.25, 0.03), Z, -120, 120),
    ((0, 0.08, 0), Y, -160, 160),
]
TOOL = (0.03, 0.1, 0)
LOW, HIGH = np.array([limits for _, _, *limits in ARM]).T
KINDS = ["bones", "joints", "articulation"]


@pytest.fixture(autouse=True, params=["simd", "bullet"])
def on_each_back_end(request, monkeypatch):
    monkeypatch.setattr(sabot, "World", partial(sabot.World, backend=request.param))


def turned(axis, degrees):
    """By Rodrigues' formula."""
    x, y, z = axis
    cross, angle = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]]), np.radians(degrees)
    return np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross


def matrix_of(quaternion):
    return np.array([quaternion * Vector3(*axis) for axis in np.eye(3)]).T


def degrees_between(a, b):
    return np.degrees(2 * np.arcsin(min(1, np.linalg.norm(a - b) / 8**0.5)))


def forward(angles):
    position, rotation = np.zeros(3), np.eye(3)
    for (offset, axis, *_), angle in zip(ARM, angles, strict=True):
        position, rotation = position + rotation @ offset, rotation @ turned(axis, angle)
    return position + rotation @ TOOL, rotation


def target_for(angles):
    position, rotation = forward(angles)
    return position, Quaternion.look_rotation(rotation @ Z, rotation @ Y)


def make_arm(kind, gravity=(0, 0, 0)):
    world = sabot.World(gravity=gravity)
    link, body, bones = world.create_object("Base"), None, []
    if kind == "articulation":
        link.add_component(sabot.ArticulationBody, immovable=True)
    for offset, axis, low, high in ARM:
        link = world.create_object("Link", position=offset, parent=link)
        bones.append(IkBone(link, axis, low, high, swing=0))
        if kind == "articulation":
            link.add_component(
                sabot.ArticulationBody,
                joint_type=sabot.ArticulationJointType.REVOLUTE_JOINT,
                anchor_rotation=Quaternion.from_to_rotation(X, axis),
                twist_lock=sabot.ArticulationDofLock.LIMITED_MOTION,
                x_drive=sabot.ArticulationDrive(
                    lower_limit=low, upper_limit=high, stiffness=2e4, damping=2e3
                ),
            )
        if kind == "joints":
            body = link.add_component(
                sabot.HingeJoint,
                connected_body=body,
                axis=axis,
                use_limits=True,
                limits=sabot.JointLimits(min=low, max=high),
                use_spring=True,
                spring=sabot.JointSpring(spring=2e4, damper=2e3),
            ).game_object.get_component(sabot.Rigidbody)
    tip = world.create_object("Tool", position=TOOL, parent=link).transform
    return IkChain(tip, bones=bones if kind == "bones" else None), tip


def make_limb(lengths, **placement):
    """Straight along X. The last Transform is the tip."""
    world = sabot.World()
    line = [world.create_object("Bone", parent=world.create_object("Top", **placement)).transform]
    for length in lengths:
        line.append(world.create_object("Bone", position=(length, 0, 0), parent=line[-1]).transform)
    return line


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("with_rotation", [False, True])
def test_a_six_joint_arm_reaches_99_percent_of_1000_targets_inside_its_limits(kind, with_rotation):
    chain, _ = make_arm(kind)
    reached = 0
    for angles in np.random.default_rng(11).uniform(LOW, HIGH, (1000, 6)):
        position, rotation = target_for(angles)
        result = chain.solve(position, rotation if with_rotation else None, apply=IkApply.NOTHING)
        assert np.clip(result.joint_positions, LOW, HIGH) == approx(result.joint_positions, abs=1e-4)
        found, turn = forward(result.joint_positions)
        assert result.distance == approx(np.linalg.norm(found - position), abs=1e-5)
        is_turned = not with_rotation or degrees_between(turn, forward(angles)[1]) <= 0.1
        reached += bool(result) and np.linalg.norm(found - position) <= 0.001 and is_turned
    assert reached >= 990


@pytest.mark.parametrize("kind", KINDS)
def test_a_pose_puts_the_tip_there_and_physics_leaves_it(kind):
    chain, tip = make_arm(kind)
    for angles in np.random.default_rng(1).uniform(LOW, HIGH, (10, 6)):
        position, rotation = target_for(angles)
        assert chain.solve(
            position, rotation, apply=IkApply.POSE if kind == "bones" else IkApply.POSE_AND_DRIVES
        )
        for steps in (0, 10):
            tip.world.step(steps)
            assert tip.position == approx(position, abs=0.001)
            assert degrees_between(matrix_of(tip.rotation), forward(angles)[1]) < 0.1


@pytest.mark.parametrize("kind", KINDS[1:])
def test_drives_take_the_arm_there_by_force_and_a_rollback_repeats_it(kind):
    chain, tip = make_arm(kind, gravity=(0, -9.81, 0))
    position, rotation = target_for([40, 30, -70, 20, -40, 10])
    start, saved, hashes = tip.position, tip.world.snapshot(), []
    for _ in range(2):
        tip.world.restore(saved)
        assert chain.solve(position, rotation, apply=IkApply.DRIVES)
        assert tip.position == start
        for _ in range(150):
            chain.solve(position, rotation, apply=IkApply.DRIVES)
            tip.world.step()
        assert tip.position == approx(position, abs=0.01)
        hashes.append(tip.world.state_hash())
    assert hashes[0] == hashes[1]


def test_a_moving_target_is_followed_without_jumps():
    chain, _ = make_arm("bones")
    path = np.linspace([-60, 10, -100, -30, -50, 0], [80, 70, -40, 60, -90, 90], 200)
    chain.solve(*target_for(path[0]))
    found = [chain.solve(*target_for(angles)) for angles in path]
    assert all(found)
    assert np.abs(np.diff([result.joint_positions for result in found], axis=0)).max() < 5


@pytest.mark.parametrize("distance", [7.01, 10, 1e6])
def test_a_limb_stretches_toward_what_is_out_of_reach_and_then_keeps_still(distance):
    *bones, tip = make_limb([3, 2, 2])
    chain, direction = IkChain(tip, bones=bones), np.array([-2, 3, 6]) / 7
    result = chain.solve(distance * direction)
    assert not result
    assert result.distance == approx(distance - 7, abs=1e-3, rel=1e-6)
    assert tip.position == approx(7 * direction, abs=0.02)
    for _ in range(50):
        again = chain.solve(distance * direction)
    assert again.joint_positions == approx(result.joint_positions, abs=0.5)


def test_no_sampled_pose_is_nearer_to_an_unreachable_target():
    chain, _ = make_arm("bones")
    random = np.random.default_rng(2)
    samples = np.array([forward(angles)[0] for angles in random.uniform(LOW, HIGH, (1500, 6))])
    for target in random.normal(0, 2, (60, 3)):
        result = chain.solve(target, apply=IkApply.NOTHING)
        assert result.distance <= np.linalg.norm(samples - target, axis=1).min() + 0.005


def test_a_straight_limb_folds_for_a_target_on_its_own_line():
    *bones, tip = make_limb([3, 4])
    chain = IkChain(tip, bones=bones)
    assert not chain.solve((5, 0, 0), restarts=0)
    assert chain.solve((5, 0, 0))
    assert bones[1].position.x == approx(1.8, abs=1e-3)
    assert chain.solve((0.2, 0, 0)).distance == approx(0.8, abs=1e-3)


def test_the_position_comes_first_when_the_rotation_cannot_be_had_too():
    *bones, tip = make_limb([3, 4])
    chain = IkChain(tip, bones=[IkBone(bone, Z, swing=0) for bone in bones])
    # The forearm of the 3, 4, 5 triangle points 36.87 degrees up or down.
    for sign in (1, -1):
        result = chain.solve((5, 0, 0), Quaternion.euler(0, 0, sign * 80))
        assert (result.reached, result.angle) == (False, approx(80 - 36.87, abs=0.02))
        assert tip.position == approx((5, 0, 0), abs=1e-3)


@pytest.mark.parametrize("scale", [(1, 1, 1), (0.01, 0.01, 0.01), (-20, 20, 20)])
def test_the_elbow_faces_the_pole_at_any_size_and_in_a_mirror(scale):
    shoulder, elbow, tip = make_limb(
        [3, 4], position=(5, 6, 7), rotation=Quaternion.euler(10, 20, 30), scale=scale
    )
    chain = IkChain(tip, bones=[shoulder, IkBone(elbow, Z, 0, 160, swing=0)])
    size, random = scale[1], np.random.default_rng(3)
    for _ in range(50):
        line, side = np.linalg.qr(random.normal(size=(3, 2)))[0].T * random.choice([-1, 1], (2, 1))
        at = np.array(shoulder.position)
        assert chain.solve(at + 5 * size * line, pole=at + size * (side - 2 * line), tolerance=1e-3 * size)
        assert elbow.position == approx(at + size * (1.8 * line + 2.4 * side), abs=0.06 * size)
        assert matrix_of(elbow.local_rotation) == approx(turned(Z, 90), abs=1e-3)


def test_the_pole_picks_the_elbow_of_a_flat_arm_and_never_costs_the_target():
    *bones, tip = make_limb([3, 4])
    chain = IkChain(tip, bones=[IkBone(bone, Z, swing=0) for bone in bones])
    for pole in ((0, 1, 0), (0, -1, 0), (0, 1, 1)):
        assert chain.solve((5, 0, 0), pole=pole)
        assert bones[1].position == approx((1.8, 2.4 * pole[1], 0), abs=2e-3)


def test_a_bone_stops_at_its_cone_and_at_its_twist():
    bone, tip = make_limb([1])
    chain = IkChain(tip, bones=[IkBone(bone, min=-10, max=25, swing=30)])
    assert not chain.solve((0, 3, 4))
    assert tip.position == approx((0.75**0.5, 0.3, 0.4), abs=2e-3)
    assert chain.solve((1, 0, 0), Quaternion.euler(90, 0, 0)).angle == approx(65, abs=0.02)


def configurable(swap_bodies):
    limited, limit = ConfigurableJointMotion.LIMITED, sabot.SoftJointLimit
    drive = JointDrive(position_spring=1000, position_damper=100)
    return sabot.ConfigurableJoint, {
        **{f"{axis}_motion": limited for axis in ("x", "y", "angular_x", "angular_y", "angular_z")},
        **{f"{axis}_drive": drive for axis in ("x", "y", "angular_x", "angular_yz")},
        "z_motion": ConfigurableJointMotion.LOCKED,
        "linear_limit": limit(limit=0.3),
        "low_angular_x_limit": limit(limit=-10),
        "high_angular_x_limit": limit(limit=60),
        "angular_y_limit": limit(limit=30),
        "angular_z_limit": limit(limit=70),
        "swap_bodies": swap_bodies,
    }


SLIDER = {"use_limits": True, "limits": sabot.JointLimits(min=-0.2, max=0.7)}
JOINTS = [
    (sabot.BallJoint, {}),
    (sabot.CharacterJoint, {"swing2_limit": sabot.SoftJointLimit(limit=80)}),
    (sabot.SliderJoint, {**SLIDER, "use_spring": True, "spring": sabot.JointSpring(spring=1000, damper=100)}),
    configurable(False),
    configurable(True),
]


@pytest.mark.parametrize(("joint_class", "settings"), JOINTS)
def test_each_joint_has_the_freedoms_and_the_limits_that_physics_gives_it(joint_class, settings):
    world = sabot.World(gravity=(0, 0, 0), sleep_threshold=0)
    link = world.create_object(position=(1, 2, 3), rotation=Quaternion.euler(20, 30, 40), scale=(2, 2, 2))
    link.add_component(joint_class, anchor=(0.1, -0.5, 0), axis=(1, 2, 0.5), **settings)
    chain, pose = IkChain(link), link.transform
    random = np.random.default_rng(4)
    is_driven = joint_class not in (sabot.BallJoint, sabot.CharacterJoint)
    for _ in range(10):
        # Wild targets press it against its limits. Physics would move a pose that broke them.
        target = random.normal((1, 2, 3), 1), Quaternion.euler(*random.uniform(0, 360, 3))
        result = chain.solve(*target, apply=IkApply.POSE_AND_DRIVES if is_driven else IkApply.POSE)
        posed = pose.position, pose.rotation
        assert np.linalg.norm(pose.position - target[0]) == approx(result.distance, abs=1e-4)
        world.step(10)
        assert pose.position == approx(posed[0], abs=2e-3)

        # And wherever a shove leaves it must be a pose that the chain can have.
        body = link.get_component(sabot.Rigidbody)
        for _ in range(5):
            body.add_force(random.normal(0, 20, 3))
            body.add_torque(random.normal(0, 20, 3))
            world.step()
        assert chain.solve(
            pose.position, pose.rotation, apply=IkApply.NOTHING, tolerance=0.02, angle_tolerance=1
        )


def test_links_of_every_type_are_posed_and_driven_with_what_hangs_from_them():
    kind, lock = sabot.ArticulationJointType, sabot.ArticulationDofLock
    world = sabot.World(gravity=(0, 0, 0), sleep_threshold=0)
    drive = sabot.ArticulationDrive(stiffness=1e4, damping=1e3)
    ball = {f"{axis}_drive": drive.replace(lower_limit=-30, upper_limit=70) for axis in "xyz"}
    ball |= dict.fromkeys(("twist_lock", "swing_y_lock", "swing_z_lock"), lock.LIMITED_MOTION)
    links = []
    for settings in (
        {"immovable": True},
        {"joint_type": kind.REVOLUTE_JOINT, "x_drive": drive},
        {"joint_type": kind.PRISMATIC_JOINT, "linear_lock_x": lock.LOCKED_MOTION, "y_drive": drive},
        {"joint_type": kind.FIXED_JOINT},
        {"joint_type": kind.SPHERICAL_JOINT, "anchor_position": (0, 0, -0.5), **ball},
        {"joint_type": kind.REVOLUTE_JOINT},
    ):
        parent = links[-1].transform if links else None
        link = world.create_object(position=(0, 0, 1), rotation=Quaternion.euler(0, 20, 10), parent=parent)
        links.append(link.add_component(sabot.ArticulationBody, **settings))
    hand = links[4].transform
    load = world.create_object(position=hand.transform_point((1, 0, 0)))
    load.add_component(sabot.FixedJoint, connected_articulation_body=links[4])
    chain, random = IkChain(hand), np.random.default_rng(5)
    assert set(chain.transforms()) == {load.transform, *(link.transform for link in links[1:])}
    assert len(IkChain(hand, root=links[1].transform).solve(X, apply=IkApply.NOTHING).joint_positions) == 4

    for apply, steps in [(IkApply.POSE_AND_DRIVES, 0), (IkApply.DRIVES, 100)] * 3:
        # The articulation's own kinematics gives the target.
        saved = world.snapshot()
        links[0].set_joint_positions([*random.uniform(-0.5, 1.2, 5), 0])
        position, rotation = hand.position, hand.rotation
        world.restore(saved)
        assert chain.solve(position, rotation, apply=apply)
        world.step(steps)
        assert hand.position == approx(position, abs=0.005)
        assert load.transform.position == approx(hand.transform_point((1, 0, 0)), abs=0.005)

    with pytest.raises(sabot.InvalidOperationError, match="cannot be driven"):
        IkChain(links[5].transform).solve(X, apply=IkApply.DRIVES)
    links[3].game_object.active = False
    with pytest.raises(sabot.InvalidOperationError, match="not active"):
        chain.solve(X)


@pytest.mark.parametrize("kind", KINDS[1:])
def test_a_driven_arm_sleeps_while_its_target_stands_still(kind):
    chain, tip = make_arm(kind)
    for _ in range(200):
        chain.solve((0.5, 0.6, 0.2), pole=(0, 9, 0), apply=IkApply.DRIVES)
        tip.world.step()
    assert tip.world.last_step.awake_bodies == 0


def test_a_root_stays_put_and_a_pose_carries_what_is_jointed_to_the_chain():
    world = sabot.World()
    bodies = []
    for x in range(4):
        link = world.create_object(position=(x, 0, 0))
        link.add_component(sabot.BallJoint, connected_body=bodies[-1] if bodies else None)
        bodies.append(link.get_component(sabot.Rigidbody))
    base, upper, hand, finger = (body.transform for body in bodies)
    world.create_object().add_component(sabot.SpringJoint, connected_body=bodies[2])
    chain = IkChain(hand, root=base)
    assert chain.transforms() == [upper, hand, finger]
    assert chain.solve((1, 1, 0), Quaternion.euler(0, -90, 0))
    assert (base.position, finger.position) == ((0, 0, 0), approx((1, 1, 1), abs=2e-3))

    base.game_object.get_component(sabot.BallJoint).connected_body = bodies[2]
    with pytest.raises(sabot.InvalidOperationError, match="loop"):
        IkChain(hand)
    before = hand.position
    with pytest.raises(sabot.InvalidOperationError, match="cannot be driven"):
        chain.solve((1, 0, 1), apply=IkApply.POSE_AND_DRIVES)
    assert hand.position == before


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("IkChain(tip)", "no joint moves 'Top/Bone/Bone/Bone'"),
        ("IkChain(tip, root=a)", "no joints lead from"),
        ("IkChain(tip, root=stranger)", "same World"),
        ("IkChain(tip, a, [b])", "not both"),
        ("IkChain(tip, bones=[])", "at least one bone"),
        ("IkChain(tip, bones=a)", "list of IkBones"),
        ("IkChain(tip, bones=[a, 1])", "bones[1]"),
        ("IkChain(tip, bones=[b, a])", "must be below"),
        ("IkChain(tip, bones=[stranger])", "must be below"),
        ("IkChain(tip, bones=[IkBone(a, (0, 0, 0))])", "bones[0].axis"),
        ("IkChain(tip, bones=[a, IkBone(b, min=9, max=8)])", "bones[1].max"),
        ("chain.solve((0, np.nan, 0))", "position"),
        ("chain.solve((0, 1, 0), pole=(np.inf, 0, 0))", "pole"),
        ("chain.solve((0, 1, 0), restarts=-1)", "restarts"),
        ("chain.solve((0, 1, 0), apply=IkApply.DRIVES)", "no drives"),
        ("a.local_scale = (1, 2, 1); chain.solve((0, 1, 0))", "scaled the same"),
        ("b.set_parent(None); chain.solve((0, 1, 0))", "must be below"),
        ("b.game_object.destroy(); chain.solve((0, 1, 0))", "destroyed"),
    ],
)
def test_mistakes_are_named_and_move_nothing(code, message):
    a, b, tip = make_limb([1, 1])
    names = {"a": a, "b": b, "tip": tip, "chain": IkChain(tip, bones=[a, b]), "stranger": make_limb([])[0]}
    with pytest.raises(sabot.SabotError, match=re.escape(message)):
        exec(code, globals() | names)
    assert a.local_rotation == (0, 0, 0, 1)
