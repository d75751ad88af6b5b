import math

import numpy as np
import pytest
from pytest import approx

import sabot

DOWN = (0, -1, 0)
IDENTITY = (0, 0, 0, 1)


@pytest.fixture
def world():
    """A floor whose top is y = 0, and a ball of radius 1 at y = 3."""
    world = sabot.World(threads=2)
    world.create_object("Floor", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(20, 1, 20))
    ball = world.create_object("Ball", position=(0, 3, 0), layer=4)
    ball.add_component(sabot.SphereCollider, radius=1)
    ball.add_component(sabot.Rigidbody)
    return world


def test_a_ray_gives_a_hit_or_none(world):
    hit = world.raycast((0, 10, 0), (0, -5, 0))
    assert (hit.distance, tuple(hit.point), tuple(hit.normal)) == (6, (0, 4, 0), (0, 1, 0))
    assert isinstance(hit.collider, sabot.SphereCollider)
    assert hit.transform == hit.rigidbody.transform == world.find("Ball").transform
    assert world.raycast((0, 10, 0), DOWN, 5) is None
    assert world.raycast((0, 10, 0), DOWN, layer_mask=~(1 << 4)).rigidbody is None
    assert world.linecast((0, 10, 0), (0, 3, 0)) == hit == hit.collider.raycast((0, 10, 0), DOWN)
    hit.collider.is_trigger = True
    ignore = sabot.QueryTriggerInteraction.IGNORE
    assert world.raycast((0, 10, 0), DOWN, query_trigger_interaction=ignore).distance == 10


@pytest.mark.parametrize(
    ("kind", "shape"),
    [("sphere", [(0, 10, 0), 1]), ("capsule", [(0, 10, 0), (0, 12, 0), 1]), ("box", [(0, 10, 0), (1, 1, 1)])],
)
def test_each_shape_casts_and_overlaps(world, kind, shape):
    assert getattr(world, f"{kind}_cast")(*shape, DOWN).distance == approx(5)
    assert [hit.distance for hit in getattr(world, f"{kind}_cast_all")(*shape, DOWN)] == approx([5, 9])
    assert not getattr(world, f"check_{kind}")(*shape)
    lamp = world.create_object(position=(0, 9, 0)).add_component(sabot.SphereCollider)
    assert getattr(world, f"check_{kind}")(*shape)
    assert getattr(world, f"overlap_{kind}")(*shape) == [lamp]


def test_questions_about_given_colliders(world):
    floor, ball = world.find_components(sabot.Collider)
    assert tuple(ball.closest_point((5, 3, 0))) == approx((1, 3, 0))
    assert tuple(world.closest_point((5, 0, 0), ball, (9, 0, 0), IDENTITY)) == approx((8, 0, 0))
    direction, distance = world.compute_penetration(
        ball, (0, 0.75, 0), IDENTITY, floor, (0, -0.5, 0), IDENTITY
    )
    assert (*direction, distance) == approx((0, 1, 0, 0.25))
    assert ball.attached_rigidbody.sweep_test(DOWN).distance == approx(2)
    assert [hit.collider for hit in ball.attached_rigidbody.sweep_test_all(DOWN)] == [floor]


@pytest.mark.parametrize("radius", [0, 0.25])
def test_a_batch_matches_single_casts(world, radius):
    origins = np.random.default_rng(1).uniform((-12, 6, -1), (12, 7, 1), (400, 3))
    hits = world.raycast_batch(origins, DOWN, radius=radius)
    assert 0 < hits.hit.sum() < 400
    for i, origin in enumerate(origins):
        hit = world.sphere_cast(origin, radius, DOWN) if radius else world.raycast(origin, DOWN)
        assert hits.distance[i] == np.float32(hit.distance if hit else math.inf)
        assert hits.collider_id[i] == (hit.collider.id if hit else 0)
        assert hits.normal[i] == approx(tuple(hit.normal) if hit else (0, 0, 0))
    assert world.raycast_batch([], DOWN).point.shape == (0, 3)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda w: w.raycast((math.nan, 0, 0), DOWN), "origin"),
        (lambda w: w.sphere_cast((0, 0, 0), -1, DOWN), "radius"),
        (lambda w: w.raycast((0, 0, 0), DOWN, query_trigger_interaction=True), "QueryTriggerInteraction"),
        (lambda w: w.raycast((0, 0, 0), DOWN, query_trigger_interaction=256), "QueryTriggerInteraction"),
        (lambda w: w.raycast_batch(np.zeros((2, 3)), np.ones((3, 3))), "2 origins but 3 directions"),
        (lambda w: w.raycast_batch([[0, 0, 0], [0]], DOWN), "differ in length"),
        (lambda w: w.raycast_batch(np.full((999, 3), np.nan), DOWN), "origin"),
        (lambda w: w.cull([1, 2]), "planes"),
        (lambda w: w.clamp_to_ground([3]), "transforms"),
        (lambda w: w.closest_point((0, 0, 0), w.find("Ball"), (0, 0, 0), IDENTITY), "collider"),
    ],
)
def test_bad_input_is_named(world, ask, message):
    with pytest.raises(sabot.SabotError, match=message):
        ask(world)
