import numpy as np
import pytest
from pytest import approx

import sabot
from sabot import meshgen


def soft(world, mesh, **properties):
    return world.create_object("Soft", position=(0, 3, 0)).add_component(
        sabot.SoftBody, mesh=mesh, **properties
    )


def test_vertices_and_normals_come_as_one_array():
    mesh = meshgen.plane(1, 1, 2, 2)
    world = sabot.World()
    cloth = soft(world, mesh, drag_coefficient=0)
    world.step(25)
    rows = cloth.vertices()
    assert (rows.shape, rows.dtype) == ((9, 6), np.float32)
    assert rows[:, :3] == approx(np.add(mesh.vertices, (0, 3 - 9.81 / 8, 0)), abs=0.005)
    assert rows[:, 3:] == approx(mesh.normals, abs=1e-3)
    assert cloth.local_vertices()[:, 1] == approx(rows[:, 1] - 3, abs=1e-5)
    assert soft(world, sabot.Mesh()).vertices().shape == (0, 6)


def test_pins_take_an_index_a_list_or_a_mask():
    world = sabot.World()
    rope = soft(world, sabot.Mesh(np.linspace((0, 0, 0), (4, 0, 0), 5)))
    body = world.create_object().add_component(sabot.Rigidbody)
    rope.pin(0)
    rope.pin(rope.mesh.vertices[:, 0] > 2.5)
    rope.attach(np.array([1, 2]), body)
    rope.unpin([2, 3])
    assert [(pin.vertex, pin.body) for pin in rope.pins] == [(0, None), (1, body), (4, None)]
    assert rope.pins[2].position == (4, 3, 0)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda cloth: cloth.pin([0, 4]), sabot.InvalidValueError, "vertex 4 is out of range"),
        (lambda cloth: cloth.pin(2**40), sabot.InvalidValueError, "pin: vertices"),
        (lambda cloth: cloth.pin([True]), sabot.InvalidValueError, "the mesh has 4 vertices"),
        (lambda cloth: cloth.pin([0.5]), sabot.InvalidTypeError, "indices or a mask"),
        (lambda cloth: cloth.attach(0, cloth), sabot.InvalidTypeError, "a Rigidbody"),
        (lambda cloth: setattr(cloth, "pressure", 5), sabot.InvalidOperationError, "needs a closed mesh"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(call, error, words):
    cloth = soft(sabot.World(), meshgen.quad())
    with pytest.raises(error, match=words):
        call(cloth)
    assert (cloth.pins, cloth.pressure) == ([], 0)


def test_a_model_from_an_obj_file_keeps_its_volume(tmp_path):
    meshgen.save_obj(meshgen.torus(), tmp_path / "ring.obj")
    mesh = meshgen.load_obj(tmp_path / "ring.obj")
    world = sabot.World()
    world.create_object(position=(0, 1, 0)).add_component(sabot.BoxCollider, size=(9, 1, 9))
    ring = soft(world, mesh, shape_stiffness=300, volume_stiffness=1e5)
    world.step(100)
    assert ring.bounds.min.y == approx(1.5 + ring.thickness, abs=0.005)
    deformed = sabot.Mesh(ring.vertices()[:, :3], mesh.triangles)
    assert meshgen.volume(deformed) == approx(meshgen.volume(mesh), rel=0.01)


def hammock_with_loads(backend):
    world = sabot.World(backend=backend)
    sheet = meshgen.plane(2, 2, 7, 7)
    soft(world, sheet).pin(np.abs(sheet.vertices[:, 0]) > 0.999)
    crate = world.create_object("Crate", position=(0, 3.3, 0.5))
    crate.add_component(sabot.BoxCollider, size=(0.4, 0.4, 0.4))
    crate.add_component(sabot.Rigidbody, mass=2)
    world.create_object("Solid", position=(0, 3.3, -0.5), scale=(0.4, 0.4, 0.4)).add_component(
        sabot.SoftBody, mesh=meshgen.box(segments=2), mass=2, youngs_modulus=5e3, internal_damping=10
    )
    return world


@pytest.mark.parametrize(("first", "second"), [("simd", "bullet"), ("bullet", "simd")])
def test_soft_bodies_carry_on_in_the_other_back_end(first, second):
    world = hammock_with_loads(first)
    world.step(20)
    twin = world.clone()
    world.backend = second
    assert world.state_hash() == twin.state_hash()
    world.step(20)
    twin.step(20)
    for ours, theirs in zip(*(each.find_components(sabot.SoftBody) for each in (world, twin)), strict=True):
        assert ours.world_center_of_mass == approx(theirs.world_center_of_mass, abs=0.01)
    assert world.find("Crate").transform.position == approx(twin.find("Crate").transform.position, abs=0.01)


@pytest.mark.parametrize("solver", sabot.World.solver_names("bullet"))
def test_each_of_bullets_solvers_leaves_the_loads_in_the_hammock(solver):
    world = hammock_with_loads("bullet")
    world.solver = solver
    world.step(60)
    solid = world.find("Solid").get_component(sabot.SoftBody)
    assert solid.tetrahedron_count > 0
    assert solid.world_center_of_mass.y == approx(3, abs=0.2)
    assert world.find("Crate").transform.position.y == approx(3, abs=0.2)
