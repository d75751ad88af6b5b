import numpy as np
import pytest
from pytest import approx

import sabot

ROW = np.outer(np.arange(4), (3, 0, 0))


@pytest.fixture
def bodies(world):
    return world.create_bodies(sabot.SphereCollider, ROW, mass=[1, 2, 4, 8], radius=0.25, use_gravity=False)


def test_a_batch_simulates_like_bodies_made_one_by_one():
    random = np.random.default_rng(1)
    positions, rotations, sizes = (
        random.uniform(0, 4, (30, 3)),
        random.normal(size=(30, 4)),
        random.random((30, 3)),
    )
    batch, single = sabot.World(), sabot.World()
    bodies = batch.create_bodies(
        sabot.BoxCollider, positions, rotations, size=sizes, linear_velocity=(1, 0, 0)
    )
    for position, rotation, size in zip(positions, rotations, sizes, strict=True):
        box = single.create_object(position=position, rotation=rotation)
        box.add_component(sabot.BoxCollider, size=size)
        box.add_component(sabot.Rigidbody, linear_velocity=(1, 0, 0))
    batch.step(20)
    single.step(20)
    assert batch.state_hash() == single.state_hash()
    for plural, name in [
        ("positions", "position"),
        ("rotations", "rotation"),
        ("angular_velocities", "angular_velocity"),
    ]:
        expected = [getattr(body, name) for body in single.find_components(sabot.Rigidbody)]
        assert np.array_equal(getattr(bodies, plural), np.float32(expected))


def test_an_array_is_a_sequence_of_its_bodies(world, bodies):
    assert list(bodies) == list(sabot.RigidbodyArray(world)) == world.find_components(sabot.Rigidbody)
    assert (len(bodies), bodies[-1].game_object.name, bodies[-1].mass) == (4, "Body 3", 8)
    assert world.create_bodies(sabot.BoxCollider, []).positions.shape == (0, 3)


def test_forces_obey_newton_and_one_row_serves_for_all(world, bodies):
    bodies.add_forces((0, 8, 0))
    bodies.add_torques(np.tile((0, 0, 1), (4, 1)), sabot.ForceMode.VELOCITY_CHANGE)
    assert bodies.accumulated_forces[:, 1] == approx(8)
    world.step()
    assert bodies.linear_velocities[:, 1] == approx(np.array([8, 4, 2, 1]) * 0.02)
    assert bodies.angular_velocities[:, 2] == approx(1, rel=0.01)


def test_written_state_moves_and_wakes_bodies(world, bodies):
    world.step(100)
    assert bodies.is_sleeping.all()
    bodies.positions += (0, 1, 0)
    bodies.rotations = (0, 2, 0, 0)
    bodies.linear_velocities = ROW[::-1]
    world.step()
    assert bodies.positions == approx(ROW + ROW[::-1] * 0.02 + (0, 1, 0))
    assert bodies[0].transform.forward == approx((0, 0, -1))
    assert not bodies.is_sleeping[:3].any()


def test_kinematic_bodies_travel_during_the_step(world):
    lifts = world.create_bodies(sabot.BoxCollider, ROW, is_kinematic=True)
    lifts.move_positions(ROW + np.array([0, 0.1, 0]))
    assert lifts.positions == approx(ROW)
    world.step()
    assert lifts.positions[:, 1] == approx(0.1)


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("positions", np.ones((3, 3)), r"shape \(4, 3\), not \(3, 3\)"),
        ("positions", [[1, 1, 1]] * 3 + [[0, np.nan, 0]], r"position\[3\] must be finite"),
        ("linear_velocities", [[1, 1, 1]] * 3 + [[0, 1e10, 0]], r"\[3\] must be finite and within"),
        ("rotations", [[1, 0, 0, 0]] * 3 + [[0] * 4], r"\[3\] must not be zero"),
        ("positions", "up", "array of numbers"),
        ("position", ROW, "'positions'"),
    ],
)
def test_a_bad_write_changes_nothing(world, bodies, name, value, message):
    before = world.state_hash()
    with pytest.raises(sabot.SabotError, match=message):
        setattr(bodies, name, value)
    assert world.state_hash() == before


@pytest.mark.parametrize(
    ("properties", "message"),
    [({"mass": [1, 1, 1, np.nan]}, "mass"), ({"mass": [1, 2]}, "one value or 4"), ({"radus": 1}, "'radius'")],
)
def test_a_bad_batch_leaves_no_objects(world, properties, message):
    with pytest.raises(sabot.SabotError, match=message):
        world.create_bodies(sabot.SphereCollider, ROW, **properties)
    assert world.counts.objects == 0


def test_dead_and_foreign_bodies_are_refused(bodies):
    with pytest.raises(sabot.InvalidValueError, match="another world"):
        sabot.RigidbodyArray(sabot.World(), bodies)
    bodies[3].destroy()
    with pytest.raises(sabot.DeadHandleError):
        bodies.positions = (1, 1, 1)
    assert bodies[0].position == (0, 0, 0)
