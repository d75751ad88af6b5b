import copy
import runpy
import sys

import numpy as np
import pytest
from pytest import approx

import sabot


@pytest.fixture
def world():
    return sabot.World(fixed_delta_time=0.005)


@pytest.fixture
def carts(world, project_root):
    return world.load_urdf_copies(project_root / "examples/robots/cartpole.urdf", np.zeros((3, 3)))


def test_each_row_is_one_robot_and_copies_on_one_spot_never_touch(world, carts):
    assert (len(carts), carts.dof_count, carts.joint_names) == (3, 2, ["slider", "hinge"])
    assert carts.joint_limits.tolist() == [[-3, -np.inf], [3, np.inf]]
    carts.joint_forces = [(1, 0), (0, 0), (-2, 0)]
    world.step()
    # The mass matrix of an upright pole on a cart.
    response = np.linalg.solve([[1.1, 0.05], [0.05, 0.025 + 0.00834]], (1, 0))
    assert carts.joint_velocities == approx(np.outer([1, 0, -2], response) * 0.005, rel=1e-3, abs=1e-6)
    assert carts.joint_positions.tolist() == [root.get_joint_positions().tolist() for root in carts]


def test_drives_take_radians_and_metres(world, carts):
    carts.set_drives(stiffness=(1e4, 1e3), damping=(200, 20))
    carts.drive_targets = [(0.1, 0.2), (0.3, -0.4), (0, 0)]
    world.step(200)
    assert carts.joint_positions == approx(carts.drive_targets, abs=2e-3)
    assert carts.links("pole")[0].x_drive.target == approx(np.degrees(0.2))


@pytest.mark.parametrize("which", [[0, 2], [True, False, True], np.array([-3, -1])])
def test_a_reset_reaches_only_the_chosen(carts, which):
    carts.joint_positions = carts.joint_velocities = carts.joint_forces = carts.drive_targets = 0.5
    carts.reset(which, joint_positions=[(1, 0), (2, 0)])
    carts.reset([])
    assert carts.joint_positions.tolist() == [[1, 0], [0.5, 0.5], [2, 0]]
    for values in carts.joint_velocities, carts.joint_forces, carts.drive_targets:
        assert values[:, 0] == approx([0, 0.5, 0])


def test_a_bad_write_changes_no_robot(carts):
    for values in [(1, 1), (1, 1), (1, np.nan)], np.ones(3), np.ones((2, 3)):
        with pytest.raises(sabot.InvalidValueError, match="joint_positions"):
            carts.joint_positions = values
    for which in [3], [True], [0.5]:
        with pytest.raises(sabot.InvalidValueError, match="3 flags"):
            carts.reset(which)
    with pytest.raises(sabot.InvalidValueError, match="damping"):
        carts.set_drives(stiffness=1, damping=[(1, 1), (1, 1), (1, -1)])
    with pytest.raises(sabot.InvalidAttributeError, match="read-only"):
        carts.drive_forces = 0
    carts.links("pole")[2].game_object.destroy()
    with pytest.raises(sabot.InvalidValueError, match="has 1 freedoms"):
        carts.joint_positions = 1
    carts[2].game_object.destroy()
    with pytest.raises(sabot.DeadHandleError):
        carts.joint_positions = 1
    assert (carts[0].get_joint_positions().tolist(), carts[0].links[1].x_drive.stiffness) == ([0, 0], 0)


def test_robots_must_be_alike_and_of_the_world(world, carts, project_root):
    arm = world.load_urdf(project_root / "examples/robots/arm.urdf")
    with pytest.raises(sabot.InvalidValueError, match="'base' has 13 freedoms"):
        sabot.ArticulationArray(world, [*carts, arm])
    with pytest.raises(sabot.InvalidValueError, match="another world"):
        sabot.ArticulationArray(sabot.World(), carts)


def test_a_rigidbody_array_reads_and_pushes_links_and_moves_roots(world, carts):
    ball = world.create_bodies(sabot.SphereCollider, [(0, 9, 0)])[0]
    bodies = sabot.RigidbodyArray(world, [*carts.links("cart"), ball])
    carts.joint_positions = [(1, 0), (2, 0), (-1, 0)]
    sabot.RigidbodyArray(world, carts).positions = (0, 0, 4)
    assert bodies.positions == approx(np.array([(1, 0, 4), (2, 0, 4), (-1, 0, 4), (0, 9, 0)]), abs=1e-6)
    bodies.add_forces((3, 0, 0))
    assert carts.joint_external_forces[:, 0] == approx([-3] * 3)
    with pytest.raises(sabot.InvalidOperationError, match="only by its joint"):
        sabot.RigidbodyArray(world, [ball, bodies[0]]).positions = (0, 0, 0)
    assert ball.position == (0, 9, 0)


@pytest.mark.parametrize(
    ("code", "proposal"),
    [
        ("world.stepSimulation()", "step"),
        ("sabot.stepSimulation()", "World.step"),
        ("sabot.World(timestep=0.01)", "fixed_delta_time"),
        ("world.timestep = 0.01", "fixed_delta_time"),
        ("world.loadURDF", "load_urdf"),
        ("world.load_urdf('a.urdf', useFixedBase=True)", "immovable"),
        ("carts.qpos", "joint_positions"),
        ("carts.ctrl = 0", "drive_targets"),
        ("carts[0].qpos", "get_joint_positions"),
        ("sabot.Camera().fov = 40", "field_of_view"),
    ],
)
def test_the_names_of_pybullet_and_mujoco_lead_to_ours(world, carts, code, proposal):
    with pytest.raises(sabot.SabotError, match=f"did you mean '{proposal}'"):
        exec(code, {"sabot": sabot, "world": world, "carts": carts})


def test_a_concave_dynamic_body_is_told_of_decompose(world):
    ring = world.create_object()
    ring.add_component(sabot.MeshCollider, mesh=sabot.meshgen.torus())
    with pytest.raises(sabot.InvalidOperationError, match=r"meshgen\.decompose"):
        ring.add_component(sabot.Rigidbody)


@pytest.fixture
def example(project_root, monkeypatch):
    def run(name, *arguments):
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        return runpy.run_path(project_root / "examples" / name)

    return run


def test_the_arm_sets_the_cube_on_the_shelf(example):
    found = example("pick_and_place.py")
    assert (found["cube"].position - found["GOAL"]).magnitude < 0.005
    assert found["cube"].linear_velocity.magnitude < 0.01


def test_the_cartpole_passes_the_checker_and_is_learned(example):
    found = example("gymnasium_cartpole.py")
    assert found["before"] < 60 < 190 < found["after"]


def test_the_labels_of_the_bin_lie_on_their_models(example, tmp_path):
    found = example("labelled_bin.py", tmp_path)
    points = found["camera"].points(found["image"].depth)
    assert len(found["labels"]) > 20
    for model in found["kinds"]:
        # The picture shows the mesh, which can stand out of a collider that has fewer corners.
        mesh = model.get_component(sabot.MeshFilter).mesh
        corners = np.array([model.transform.transform_point(vertex) for vertex in mesh.vertices])
        seen = points[found["image"].ids == model.id]
        assert (seen > corners.min(axis=0) - 1e-3).all()
        assert (seen < corners.max(axis=0) + 1e-3).all()
    assert len(list(tmp_path.iterdir())) == 9


def test_a_robot_that_lost_a_link_is_not_given_other_columns(carts):
    carts.links("pole")[0].game_object.destroy()
    for use in (
        lambda: carts.set_drives(damping=(1, 2)),
        lambda: carts.joint_names,
        lambda: carts.joint_limits,
    ):
        with pytest.raises(sabot.InvalidValueError, match="has 1 freedoms, but the array's rows have 2"):
            use()
    assert [link.x_drive.damping for link in carts.links("cart")] == [0, 0, 0]


def test_an_array_says_how_to_copy_it(carts):
    with pytest.raises(sabot.InvalidTypeError, match="copy its world"):
        copy.deepcopy(carts)
