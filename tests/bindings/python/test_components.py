import copy
import gc
import pickle
import weakref

import numpy as np
import pytest
from pytest import approx

import sabot

TETRAHEDRON = [(0, 0, 0), (1, 0, 0), (0, 2, 0), (0, 0, 3)], [(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)]


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        (sabot.Rigidbody, {"mass": 0.3, "use_gravity": False, "linear_velocity": (1, 2, 3)}),
        (sabot.Rigidbody, {"constraints": sabot.RigidbodyConstraints.FREEZE_ROTATION, "sleep_threshold": 0}),
        (sabot.BoxCollider, {"size": (1, 2, 3), "center": (0, 0.1, 0), "is_trigger": np.True_}),
        (sabot.SphereCollider, {"radius": np.float32(2), "material": sabot.PhysicsMaterial(bounciness=1)}),
        (sabot.CapsuleCollider, {"direction": np.int64(2), "height": 4, "enabled": False}),
        (sabot.MeshCollider, {"mesh": sabot.Mesh(*TETRAHEDRON), "convex": True}),
    ],
)
def test_properties_are_both_keywords_and_attributes(world, kind, values):
    by_keyword = world.create_object().add_component(kind, **values)
    by_attribute = world.create_object().add_component(kind)
    assert type(by_keyword) is kind
    for name, value in values.items():
        assert getattr(by_attribute, name) != value
        setattr(by_attribute, name, value)
        assert getattr(by_keyword, name) == getattr(by_attribute, name) == value


@pytest.mark.parametrize("kind", [sabot.Rigidbody, sabot.ArticulationBody])
def test_solver_iterations_follow_the_worlds_until_set_even_through_a_pickle(world, kind):
    world.create_object("Plain").add_component(kind)
    world.create_object("Keyword").add_component(kind, solver_iterations=6)
    body = world.create_object("Attribute").add_component(kind)
    body.solver_iterations = 20
    for count in (0, 256):
        with pytest.raises(sabot.InvalidValueError, match="solver_iterations"):
            body.solver_iterations = count

    for each in (pickle.loads(pickle.dumps(world)), world):
        each.default_solver_iterations = 9
        bodies = [each.find(name).get_component(kind) for name in ("Plain", "Keyword", "Attribute")]
        assert [body.solver_iterations for body in bodies] == [9, 6, 20]


def test_a_pickled_world_keeps_its_thread_count():
    assert pickle.loads(pickle.dumps(sabot.World(threads=7))).threads == 7


def test_world_keywords():
    world = sabot.World(gravity=(0, -1.62, 0), fixed_delta_time=0.01, threads=2)
    assert (world.gravity, world.fixed_delta_time, world.threads) == ((0, -1.62, 0), 0.01, 2)


def test_enums_have_unitys_numbers_and_flags_combine(body):
    constraints = sabot.RigidbodyConstraints
    assert (sabot.ForceMode.VELOCITY_CHANGE, sabot.ForceMode.ACCELERATION) == (2, 5)
    body.constraints = constraints.FREEZE_POSITION_Y | constraints.FREEZE_ROTATION
    body.constraints &= ~constraints.FREEZE_ROTATION_X
    assert body.constraints == 4 + 32 + 64
    assert constraints.FREEZE_POSITION_Y in body.constraints


def test_components_are_found_by_base_class_and_come_back_as_their_own(world, ball, body):
    child = world.create_object("Child", parent=ball, active=False)
    box = child.add_component(sabot.BoxCollider)
    sphere = ball.get_component(sabot.Collider)
    assert type(sphere) is sabot.SphereCollider
    assert sphere.attached_rigidbody == body
    assert ball.get_component(sabot.BoxCollider) is None
    assert ball.get_components(sabot.Component) == [ball.transform, body, sphere]
    assert ball.get_components_in_children(sabot.Collider) == [sphere]
    assert world.find_components(sabot.Collider, include_inactive=True) == [sphere, box]
    assert world.find("Child") is None
    assert world.find("Ball/Child", include_inactive=True) == child
    assert (world.roots(), world.objects(include_inactive=True)) == ([ball], [ball, child])
    assert world.counts == sabot.ObjectCounts(objects=2, rigidbodies=1, colliders=2)


def test_hierarchy(world):
    parent = world.create_object(
        position=(1, 0, 0), rotation=sabot.Quaternion.euler(0, 90, 0), scale=(2, 2, 2)
    )
    child = world.create_object("Child", position=(0, 0, 1), parent=parent.transform).transform
    assert child.position == approx((3, 0, 0), abs=1e-5)
    assert parent.transform.children == [child]
    child.parent = None
    assert child.local_position == approx((3, 0, 0), abs=1e-5)
    child.set_parent(parent, world_position_stays=False)
    assert child.position == approx((1, 0, -6), abs=1e-5)


def test_handles_compare_and_hash_by_what_they_refer_to(world, ball, body):
    twin = sabot.World().create_object("Ball")
    names = {ball: "object", ball.transform: "transform", body: "body", twin: "twin"}
    assert names[world.find("Ball")] == "object"
    assert names[body.transform] == "transform"
    assert names[ball.get_component(sabot.CollisionObject)] == "body"
    assert ball != twin
    ball.destroy()
    assert world.create_object("Ball") != ball
    assert names[ball] == "object"


def test_a_handle_keeps_its_world_alive():
    body = sabot.World(gravity=(0, -10, 0)).create_object().add_component(sabot.Rigidbody)
    gc.collect()
    body.world.step(5)
    assert body.linear_velocity == approx((0, -1, 0))


def test_a_world_is_one_object_and_is_not_leaked():
    world = sabot.World()
    ball = world.create_object()
    assert ball.transform.world is world
    reference = weakref.ref(world)
    del world, ball
    assert reference() is None


def test_reprs(world, ball, body):
    assert repr(world) == "<World objects=1 rigidbodies=1 step_count=0>"
    assert repr(ball) == "<GameObject 'Ball'>"
    assert repr(body) == "<Rigidbody on 'Ball' mass=2.0>"
    assert repr(sabot.PhysicsMaterial(bounciness=0.8)) == "<PhysicsMaterial bounciness=0.8>"
    assert repr(sabot.Mesh(*TETRAHEDRON)) == "<Mesh vertices=4 triangles=4>"
    ball.destroy()
    assert (repr(ball), repr(body)) == ("<GameObject (destroyed)>", "<Rigidbody (destroyed)>")


def test_materials_are_shared_until_cloned(ball):
    rubber = sabot.PhysicsMaterial(bounce_combine=sabot.PhysicsMaterialCombine.MAXIMUM)
    collider = ball.add_component(sabot.BoxCollider, material=rubber)
    clone = rubber.clone()
    collider.material.bounciness = 0.9
    assert (rubber.bounciness, clone.bounciness) == (0.9, 0)
    assert clone.bounce_combine is sabot.PhysicsMaterialCombine.MAXIMUM
    assert {rubber, collider.material, clone} == {rubber, clone}
    collider.material = None
    assert collider.material is None


def test_a_mesh_copies_its_arrays_in_and_lends_them_out():
    vertices = np.asfortranarray(TETRAHEDRON[0], dtype=float)
    mesh = sabot.Mesh(vertices, TETRAHEDRON[1])
    vertices[:] = 0
    assert (mesh.bounds.max, mesh.bounds.center) == ((1, 2, 3), (0.5, 1, 1.5))
    assert np.array_equal(pickle.loads(pickle.dumps(mesh)).triangles, TETRAHEDRON[1])
    lent = mesh.vertices
    del mesh
    assert np.array_equal(lent, TETRAHEDRON[0])
    with pytest.raises(ValueError, match="read-only"):
        lent[0] = 1
    assert sabot.Mesh().vertices.shape == (0, 3)


def test_what_cannot_be_copied_says_so(world, body):
    for thing in (world.update_helper, body):
        with pytest.raises(sabot.InvalidTypeError, match="cannot be pickled or copied"):
            copy.deepcopy(thing)
        with pytest.raises(sabot.InvalidTypeError):
            pickle.dumps(thing, protocol=0)
