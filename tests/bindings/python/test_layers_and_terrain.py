import pickle

import numpy as np
import pytest
from pytest import approx

import sabot
from sabot import LayerMask


def test_a_layer_mask_is_a_set_and_an_int(world, body):
    mask = world.layer_mask(["Water", "UI"])
    assert mask == LayerMask.of(4, 5) == 48
    assert (4 in mask, 4 in ~mask, list((mask | 1).layers())) == (True, False, [0, 4, 5])
    body.exclude_layers = -5
    assert body.exclude_layers == LayerMask.DEFAULT_RAYCAST_LAYERS
    assert repr(body.exclude_layers) == "~LayerMask.of(2)"
    with pytest.raises(sabot.InvalidValueError, match="exclude_layers"):
        body.exclude_layers = 1 << 32
    with pytest.raises(sabot.InvalidValueError, match="32"):
        LayerMask.of(32)


def test_a_ball_rests_on_a_terrain_until_the_pair_is_ignored(world, ball, body):
    land = world.create_object(position=(-1, 0, -2)).add_component(
        sabot.TerrainCollider, height_field=sabot.HeightField(np.ones((5, 3))), heightmap_scale=(1, 2, 1)
    )
    assert land.bounds.max == approx((1, 2, 2))
    world.step(100)
    assert body.position.y == approx(2.5, abs=0.01)
    world.ignore_collision(land, ball.get_component(sabot.Collider))
    world.step(50)
    assert body.position.y < 0


def test_a_height_field_keeps_its_grids_through_pickling():
    field = pickle.loads(pickle.dumps(sabot.HeightField([[0, 1, 2], [3, 4, 5]], holes=[[False, True]])))
    assert (field.heights.tolist(), field.holes.tolist()) == ([[0, 1, 2], [3, 4, 5]], [[False, True]])
    assert pickle.loads(pickle.dumps(sabot.HeightField())).empty


@pytest.mark.parametrize(
    "grids", [([1, 2],), ([[1, 2]],), ([[0, 0], [0, np.nan]],), (np.ones((3, 2)), [[0, 0]])]
)
def test_a_bad_height_field_is_refused(grids):
    with pytest.raises(sabot.InvalidValueError):
        sabot.HeightField(*grids)


def test_a_constant_force_and_a_bodys_own_gravity(world, ball, body):
    assert body.gravity is None
    body.gravity = (1, 0, 0)
    ball.add_component(sabot.ConstantForce, force=(0, 0, 4))
    world.step(50)
    assert body.linear_velocity == approx((1, 0, 2), abs=1e-4)


def test_an_explosion_fades_with_distance(world, body):
    body.use_gravity = False
    body.add_explosion_force(8, (-1.5, 5, 0), radius=2, mode=sabot.ForceMode.IMPULSE)
    world.step()
    assert body.linear_velocity == approx((2, 0, 0), abs=1e-4)
