import pytest

import sabot


@pytest.fixture
def world():
    return sabot.World()


@pytest.fixture
def ball(world):
    """A ball of 2 kg and radius 0.5, at a height of 5."""
    ball = world.create_object("Ball", position=(0, 5, 0))
    ball.add_component(sabot.SphereCollider, radius=0.5)
    ball.add_component(sabot.Rigidbody, mass=2)
    return ball


@pytest.fixture
def body(ball):
    return ball.get_component(sabot.Rigidbody)
