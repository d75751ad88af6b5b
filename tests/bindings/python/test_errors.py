import math

import pytest

import sabot


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("mass", math.nan, ValueError),
        ("mass", -1, ValueError),
        ("mass", 1e300, ValueError),
        ("mass", 10**400, ValueError),
        ("mass", "2", TypeError),
        ("mass", None, TypeError),
        ("use_gravity", "no", TypeError),
        ("linear_velocity", (0, math.inf, 0), ValueError),
        ("linear_velocity", (1, 2), ValueError),
        ("linear_velocity", (1, "2", 3), TypeError),
        ("linear_velocity", "abc", TypeError),
        ("linear_velocity", {1, 2, 3}, TypeError),
        ("linear_velocity", 3, TypeError),
        ("rotation", (0, 90, 0), ValueError),
        ("rotation", (0, 0, 0, 0), ValueError),
        ("constraints", 258, ValueError),
        ("constraints", sabot.ForceMode.VELOCITY_CHANGE, TypeError),
    ],
)
def test_a_bad_value_names_its_property_and_changes_nothing(world, body, name, value, error):
    before = getattr(body, name)
    with pytest.raises(error, match=name) as raised:
        setattr(body, name, value)
    assert isinstance(raised.value, sabot.SabotError)
    assert getattr(body, name) == before

    empty = world.create_object()
    with pytest.raises(error, match=name):
        empty.add_component(sabot.Rigidbody, **{name: value})
    assert empty.get_component(sabot.Rigidbody) is None


@pytest.mark.parametrize(
    ("statement", "error", "message"),
    [
        ("body.mas", AttributeError, "Rigidbody has no attribute 'mas'; did you mean 'mass'"),
        ("body.isKinematic = True", AttributeError, "did you mean 'is_kinematic'"),
        ("body.drag = 1", AttributeError, "did you mean 'linear_damping'"),
        ("body.velocity", AttributeError, "did you mean 'linear_velocity'"),
        ("body.zzz", AttributeError, "'zzz'$"),
        ("world.gravty = 0, 0, 0", AttributeError, "did you mean 'gravity'"),
        ("world.time = 0", AttributeError, "World.time is read-only"),
        ("ball.add_component(sabot.SphereCollider, raduis=1)", TypeError, "did you mean 'radius'"),
        ("world.create_object(postion=(0, 0, 0))", TypeError, "did you mean 'position'"),
        ("sabot.World(thread=2)", TypeError, "did you mean 'threads'"),
        ("sabot.PhysicsMaterial(bouncyness=1)", TypeError, "did you mean 'bounciness'"),
        ("sabot.World(broadphase='octopus')", ValueError, "octopus"),
        ("body.add_force()", TypeError, "Rigidbody.add_force: force is missing"),
        ("body.add_force(0, 1, 0)", TypeError, "at most 2"),
        ("body.add_force((0, 1, 0), force=(0, 1, 0))", TypeError, "force is given twice"),
        ("body.add_force((0, 1, 0), 'impulse')", TypeError, "mode must be a sabot.ForceMode"),
        ("body.add_force((0, 1, 0), 257)", ValueError, "mode must be a sabot.ForceMode"),
        ("ball.add_component(sabot.Collider)", TypeError, "a specific class"),
        ("ball.get_component('Rigidbody')", TypeError, "a class of component"),
        ("ball.add_component(sabot.Rigidbody)", RuntimeError, "Rigidbody"),
        ("ball.layer = 2**32", ValueError, "layer"),
        ("ball.layer = 1.5", TypeError, "layer must be a whole number"),
        ("ball.name = chr(0xD800)", TypeError, "name"),
        ("ball.transform.parent = body", TypeError, "a Transform or a GameObject"),
        ("world.step(-1)", ValueError, "-1"),
        ("world.step(0.02)", TypeError, "count must be a whole number"),
        ("world.advance(float('nan'))", ValueError, "seconds"),
        ("sabot.Rigidbody()", TypeError, "add_component"),
        ("sabot.GameObject('Ball')", TypeError, "create_object"),
        ("sabot.World.__new__(sabot.World).step()", TypeError, "initialised"),
        ("sabot.Rigidbody.__new__(sabot.Rigidbody).mass", TypeError, "initialised"),
        ("sabot.Rigidbody.wake_up(ball.transform)", TypeError, "self"),
        ("sabot.Mesh([(0, 0)], [])", ValueError, r"vertices must have shape \(n, 3\)"),
        ("sabot.Mesh([(0, 0, 0), (1, 1)], [])", ValueError, "rows differ"),
        ("sabot.Mesh([(0, 0, 1e300)], [])", ValueError, "not finite"),
        ("sabot.Mesh([(0, 0, 0)], [(0, 0, 0.5)])", TypeError, "whole numbers"),
        ("sabot.Mesh([(0, 0, 0)], [(0, 0, 1)])", ValueError, "uses vertex 1"),
        ("sabot.Mesh([(0, 0, 0)], [(0, 0, 2**32)])", ValueError, "uses vertex 4294967296"),
        ("sabot.Mesh([(0, 0, 0)], [(0, 0, -1)])", ValueError, "uses vertex -1"),
        ("sabot.load(3)", TypeError, "path"),
    ],
)
def test_mistakes_are_explained(world, ball, body, statement, error, message):
    before = world.counts, world.state_hash()
    with pytest.raises(error, match=message) as raised:
        exec(statement, {"sabot": sabot, "world": world, "ball": ball, "body": body})
    assert isinstance(raised.value, sabot.SabotError)
    assert (world.counts, world.state_hash()) == before


def test_every_property_of_a_dead_handle_raises(world, ball):
    handles = [ball, *ball.get_components(sabot.Component)]
    ball.destroy()
    world.create_object("Heir").add_component(sabot.Rigidbody)
    for handle in handles:
        assert not handle
        assert not handle.alive
        names = {name for name in dir(handle) if isinstance(getattr(type(handle), name), property)}
        assert "transform" in names
        for name in names - {"alive", "id", "world"}:
            with pytest.raises(sabot.DeadHandleError):
                getattr(handle, name)


def test_an_argument_that_destroys_the_object_while_it_is_read(ball, body):
    class Destructive:
        def __float__(self):
            ball.destroy()
            return 1.0

    with pytest.raises(sabot.DeadHandleError):
        body.add_force((Destructive(), 0, 0))


def test_a_parent_from_another_world_is_refused(ball):
    with pytest.raises(sabot.SabotError, match="same World"):
        sabot.World().create_object(parent=ball)
