"""Choosing a back end and a solver, and moving a world from one back end to the other."""

import json
import math
import os
import pickle
from pathlib import Path

import pytest

import sabot
from sabot_tools.main import main

BULLET_SOLVERS = ["sequential_impulse", "nncg", "dantzig"]
EACH_WAY = pytest.mark.parametrize(("first", "second"), [("simd", "bullet"), ("bullet", "simd")])


def engine_of(world):
    return world.backend, world.solver, world.broadphase


def add_ground(world, **properties):
    ground = world.create_object("Ground", position=(0, -0.5, 0))
    return ground.add_component(sabot.BoxCollider, size=(100, 1, 100), **properties)


def add_cube(world, position, **properties):
    cube = world.create_object("Cube", position=position)
    cube.add_component(sabot.BoxCollider)
    return cube.add_component(sabot.Rigidbody, **properties)


def busy_world(**options):
    """Cubes that tumble, and a chain with a joint of each kind."""
    world = sabot.World(threads=1, **options)
    add_ground(world)
    for i in range(6):
        add_cube(world, (0.3 * i, 1 + 1.2 * i, 0.1 * i))
    above = None
    kinds = sabot.BallJoint, sabot.HingeJoint, sabot.CharacterJoint, sabot.FixedJoint, sabot.SpringJoint
    for i, kind in enumerate([*kinds, sabot.SliderJoint]):
        body = add_cube(world, (5 + 1.2 * i, 4, 0))
        body.game_object.add_component(kind, connected_body=above, anchor=(-0.6, 0, 0))
        above = body
    return world


def hashes(world, steps):
    return [(world.step(), world.state_hash())[1] for _ in range(steps)]


def test_each_back_end_has_its_own_solvers_and_defaults():
    assert sabot.World.backend_names() == ["simd", "bullet", "gpu"]
    assert sabot.World.solver_names() == ["substep", *BULLET_SOLVERS]
    assert sabot.World.solver_names("simd") == ["substep"]
    assert sabot.World.solver_names("bullet") == BULLET_SOLVERS
    assert engine_of(sabot.World()) == ("simd", "substep", "bvh")
    assert engine_of(sabot.World(backend="bullet")) == ("bullet", "sequential_impulse", "dbvt")
    assert engine_of(sabot.World(solver="sequential_impulse")) == ("bullet", "sequential_impulse", "dbvt")


def test_a_solver_of_the_other_back_end_selects_it():
    assert engine_of(sabot.World(solver="dantzig")) == ("bullet", "dantzig", "dbvt")
    world = sabot.World(broadphase="grid")
    world.solver = "nncg"
    assert engine_of(world) == ("bullet", "nncg", "grid")
    world.solver = "sequential_impulse"
    assert world.backend == "bullet"
    world.solver = "substep"
    assert engine_of(world) == ("simd", "substep", "grid")


def test_names_that_fit_nothing_are_refused_with_the_choices():
    with pytest.raises(sabot.InvalidValueError, match=r"World\.solver.*'substep'.*'nncg'"):
        sabot.World(backend="simd", solver="nncg")
    world = sabot.World(backend="bullet")
    with pytest.raises(sabot.InvalidValueError, match=r"World\.backend.*'simd', 'bullet'.*'havok'"):
        world.backend = "havok"
    with pytest.raises(sabot.InvalidValueError, match=r"World\.solver.*'dantzig'.*'lemke'"):
        world.solver = "lemke"
    assert engine_of(world) == ("bullet", "sequential_impulse", "dbvt")


@EACH_WAY
def test_a_switch_keeps_everything_visible(first, second):
    world = busy_world(backend=first)
    world.step(60)
    before = world.clone()
    bodies, joints = world.find_components(sabot.Rigidbody), world.find_components(sabot.Joint)

    def seen():
        motions = [
            (body.position, body.rotation, body.linear_velocity, body.angular_velocity) for body in bodies
        ]
        return motions, [joint.current_force for joint in joints], world.step_count, world.time

    expected = seen()
    world.backend = second
    assert world.backend == second
    assert seen() == expected
    world.backend = first
    assert world.diff(before) is None


@EACH_WAY
def test_a_switch_keeps_handlers_touches_sleep_and_materials(first, second):
    world = sabot.World(backend=first, threads=1)
    ice = sabot.PhysicsMaterial()
    ground = add_ground(world, material=ice)
    cube = add_cube(world, (0, 0.5, 0))
    calls = []
    cube.game_object.on_collision_enter(lambda hit: calls.append("enter"))
    cube.game_object.on_collision_exit(lambda hit: calls.append("exit"))
    world.step(100)
    world.backend = second
    world.step(5)
    assert cube.is_sleeping()
    assert ground.material == ice

    ice.static_friction = ice.dynamic_friction = 0
    ice.friction_combine = sabot.PhysicsMaterialCombine.MINIMUM
    cube.linear_velocity = (2, 0, 0)
    world.step(20)
    assert cube.linear_velocity.x == pytest.approx(2, abs=0.01)
    cube.linear_velocity = (0, 5, 0)
    world.step(10)
    assert calls == ["enter", "exit"]


@EACH_WAY
def test_a_pendulum_keeps_its_period_across_a_switch(first, second):
    world = sabot.World(backend=first, threads=1, fixed_delta_time=0.005)
    start = (math.sin(0.1), -math.cos(0.1), 0)
    bob = world.create_object("Bob", position=start)
    body = bob.add_component(sabot.Rigidbody, inertia_tensor=(0.1,) * 3, angular_damping=0, sleep_threshold=0)
    bob.add_component(sabot.HingeJoint, anchor=(-start[0], -start[1], 0), axis=(0, 0, 1))
    quarter = round(math.pi / 2 * math.sqrt(1.1 / 9.81) / 0.005)
    world.step(quarter)
    world.backend = second
    world.step(quarter)
    assert body.position == pytest.approx((-start[0], start[1], 0), abs=2e-3)


def test_a_handler_cannot_switch():
    world = sabot.World(threads=1)
    add_ground(world)
    add_cube(world, (0, 0.5, 0)).game_object.on_collision_enter(
        lambda hit: setattr(world, "backend", "bullet")
    )
    with pytest.raises(sabot.InvalidOperationError, match=r"World\.backend cannot be changed from a handler"):
        world.step(5)
    assert world.backend == "simd"


@pytest.mark.parametrize("solver", BULLET_SOLVERS)
def test_a_snapshot_brings_its_back_end_and_continues_bit_for_bit(solver):
    world = busy_world(backend="bullet", solver=solver)
    world.step(50)
    saved, other = world.snapshot(), busy_world()
    other.restore(saved)
    copies = [other, world.clone(), pickle.loads(pickle.dumps(world))]
    future = hashes(world, 80)
    world.backend = "simd"
    world.step(3)
    world.restore(saved)
    for copy in [world, *copies]:
        assert engine_of(copy) == ("bullet", solver, "dbvt")
        assert hashes(copy, 80) == future


@pytest.mark.parametrize("solver", BULLET_SOLVERS)
@pytest.mark.parametrize("mass", [0.001, 1, 1e7])
def test_each_solver_holds_a_stack_and_a_joint_of_any_mass(solver, mass):
    world = sabot.World(backend="bullet", solver=solver, threads=1)
    add_ground(world)
    stack = [add_cube(world, (0, 0.5 + i, 0), mass=mass) for i in range(4)]
    joint = add_cube(world, (5, 5, 0), mass=mass).game_object.add_component(
        sabot.FixedJoint, anchor=(1, 0, 0)
    )
    world.step(200)
    assert stack[-1].position == pytest.approx((0, 3.5, 0), abs=0.02)
    assert joint.current_force.y == pytest.approx(9.81 * mass, rel=0.01)
    assert joint.current_torque.z == pytest.approx(-9.81 * mass, rel=0.01)


def test_the_direct_solver_holds_a_thousand_times_a_cube_on_it():
    world = sabot.World(solver="dantzig", threads=1)
    add_ground(world)
    add_cube(world, (0, 0.5, 0))
    load = add_cube(world, (0, 1.5, 0), mass=1000)
    world.step(200)
    assert load.position == pytest.approx((0, 1.5, 0), abs=0.01)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ("bullet", "nncg", "dbvt")),
        ({"backend": "bullet"}, ("bullet", "nncg", "dbvt")),
        ({"backend": "simd"}, ("simd", "substep", "bvh")),
        ({"solver": "substep"}, ("simd", "substep", "bvh")),
        ({"solver": "sequential_impulse", "broadphase": "bvh"}, ("bullet", "sequential_impulse", "bvh")),
    ],
)
def test_a_scene_file_keeps_the_choice_and_the_callers_beats_it(tmp_path, options, expected):
    path = tmp_path / "scene.json"
    busy_world(solver="nncg").save(path)
    assert json.loads(path.read_text())["settings"] == {"backend": "bullet", "solver": "nncg"}
    assert engine_of(sabot.load(path, **options)) == expected


def test_a_scene_file_that_contradicts_itself_is_refused(tmp_path):
    path = tmp_path / "scene.json"
    busy_world(solver="nncg").save(path)
    path.write_text(path.read_text().replace('"bullet"', '"simd"'))
    with pytest.raises(sabot.FileError, match=r"scene\.json.*World\.solver.*'nncg'"):
        sabot.load(path)


def run(capsys, *arguments):
    assert main(["run", *map(str, arguments), "--json", "--threads", "1"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_command_takes_a_back_end(tmp_path, capsys):
    world = busy_world(backend="bullet")
    busy_world().save(tmp_path / "scene.json")
    report = run(capsys, tmp_path / "scene.json", "--backend", "bullet", "--steps", 40)
    assert (report["backend"], report["solver"], report["broadphase"]) == engine_of(world)
    assert run(capsys, tmp_path / "scene.json", "--steps", 40)["state_hash"] != report["state_hash"]


@pytest.mark.parametrize("solver", BULLET_SOLVERS)
def test_a_pendulum_comes_back_to_its_height(solver):
    world = sabot.World(backend="bullet", solver=solver, threads=1)
    bob = world.create_object("Bob", position=(1, 0, 0))
    bob.add_component(sabot.SphereCollider, radius=0.1)
    body = bob.add_component(sabot.Rigidbody, angular_damping=0, sleep_threshold=0)
    bob.add_component(sabot.BallJoint, anchor=(-1, 0, 0))
    world.step(400)
    assert max((world.step(), body.position.y)[1] for _ in range(150)) == pytest.approx(0, abs=0.05)


@pytest.mark.parametrize("solver", BULLET_SOLVERS)
def test_a_chain_swings_fifty_times_a_link_without_flying_apart(solver):
    world = sabot.World(backend="bullet", solver=solver, threads=1)
    body = None
    for i in range(20):
        link = world.create_object("Link", position=(0.25 + 0.5 * i, 0, 0))
        link.add_component(sabot.CapsuleCollider, radius=0.075, height=0.5, direction=0)
        above, body = body, link.add_component(sabot.Rigidbody, mass=50 if i == 19 else 1)
        link.add_component(sabot.BallJoint, connected_body=above, anchor=(-0.25, 0, 0))
    for _ in range(500):
        world.step()
        assert math.hypot(*body.position) < 9.75 * 1.1
        assert math.hypot(*body.linear_velocity) < 1.1 * math.sqrt(2 * 9.81 * 10)


def test_every_real_project_runs_on_bullet(capsys):
    if not os.environ.get("SABOT_TEST_DATA"):
        pytest.skip("SABOT_TEST_DATA is not set")
    entries = sorted(Path(os.environ["SABOT_TEST_DATA"], "unity").glob("*/ENTRY.txt"))
    assert entries
    for entry in entries:
        scene = entry.parent / entry.read_text().strip()
        # After a second, nothing in them has yet taken a chaotic turn.
        own, bullet = (run(capsys, scene, "--backend", name, "--seconds", 1) for name in ("simd", "bullet"))
        assert (bullet["counts"], bullet["warnings"]) == (own["counts"], own["warnings"])
        for first, second in zip(own["bodies"], bullet["bodies"], strict=True):
            assert math.dist(first["position"], second["position"]) < 0.15, (scene, first)
