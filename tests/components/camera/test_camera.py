"""Rays, which share no code with the camera, say what each pixel should hold."""

import numpy as np
import pytest
from pytest import approx

import sabot
from sabot import meshgen

FRONT = sabot.Camera(position=(0, 0, -4), width=41, height=31)


def painted(mesh, color):
    return sabot.Mesh(mesh.vertices, mesh.triangles, colors=np.tile(color, (len(mesh.vertices), 1)))


def clutter(backend="simd"):
    """Flat faces only, which are drawn exactly. The floor runs on behind the camera."""
    random, world = np.random.default_rng(1), sabot.World(backend=backend)
    world.create_object("Floor", position=(0, -3, 0)).add_component(sabot.BoxCollider, size=(300, 1, 300))
    hills = world.create_object("Hills", position=(-4, -2.4, -1))
    hills.add_component(sabot.TerrainCollider, height_field=sabot.HeightField(random.random((9, 9))))
    for index in range(40):
        stretch = random.uniform(0.3, 1.5, 3) * random.choice([-1, 1], 3)
        thing = world.create_object(
            position=random.uniform(-2.5, 2.5, 3), rotation=random.normal(size=4), scale=stretch
        )
        if index % 3 == 0:
            thing.add_component(sabot.BoxCollider, center=(0.2, 0, 0))
        else:
            thing.add_component(
                sabot.MeshCollider, mesh=meshgen.torus(segments=7, rings=5), convex=index % 3 == 1
            )
        if index % 2:
            thing.add_component(sabot.Rigidbody, is_kinematic=index % 3 == 2)
    world.step(3)
    return world


@pytest.mark.parametrize("backend", ["simd", "bullet"])
@pytest.mark.parametrize("orthographic_size", [None, 2.2])
def test_depths_and_ids_are_those_of_rays(backend, orthographic_size):
    world = clutter(backend)
    camera = sabot.Camera((1, 2, -7), (0, 0, 0), (0.2, 1, 0), 160, 120, orthographic_size=orthographic_size)
    image = world.render(camera)
    near, far = (camera.points(np.full((120, 160), depth, np.float32)).reshape(-1, 3) for depth in (0, 1))
    hits = world.raycast_batch(near, far - near)
    depths = (hits.distance / np.linalg.norm(far - near, axis=1)).reshape(120, 160)
    owners = {each.id: each.game_object.id for each in world.find_components(sabot.Collider)} | {0: 0}
    ids = np.reshape([owners[each] for each in hits.collider_id], (120, 160))
    assert len(np.unique(image.ids)) > 25
    # A pixel's centre may lie on an outline.
    assert (ids != image.ids).sum() <= 3
    assert (~np.isclose(depths, image.depth, rtol=2e-4)).sum() <= 3


def test_the_pixels_are_the_same_on_any_number_of_threads_and_the_world_is_left_alone():
    world = clutter()
    untouched, images = world.clone(), []
    for world.threads in 1, 2, 5:
        image = world.render(sabot.Camera())
        images.append(image.color.tobytes() + image.depth.tobytes() + image.ids.tobytes())
    assert len(set(images)) == 1
    world.step(5)
    untouched.step(5)
    assert world.state_hash() == untouched.state_hash()


@pytest.mark.parametrize("rotation", [(0, 0, 0, 1), (0.1, 0.3, 0.2, 1)])
def test_no_pixel_falls_between_triangles(rotation):
    world = sabot.World()
    room = meshgen.box((4, 4, 4), segments=16)
    inside = sabot.Mesh(room.vertices, room.triangles[:, ::-1])
    world.create_object(rotation=rotation).add_component(sabot.MeshFilter, mesh=inside)
    assert world.render(
        sabot.Camera((0, 0, 0), (0, 0, 1), width=257, height=129, field_of_view=120)
    ).ids.all()


def test_the_picture_is_upright_and_unmirrored_and_lit_from_above():
    world = sabot.World()
    red = painted(meshgen.icosphere(0.5, 3), (1, 0, 0))
    world.create_object(position=(1.5, 1, 0)).add_component(sabot.MeshFilter, mesh=red)
    image = world.render(sabot.Camera((0, 0, -4), width=200, height=100, background=(0, 0, 1)))
    rows, columns = np.nonzero(image.ids)
    assert (columns.mean(), rows.mean()) == approx((99.5 + 86.6 * 1.5 / 4, 49.5 - 86.6 / 4), abs=1)
    assert image.color[0, 0].tolist() == [0, 0, 255]
    reds = image.color[rows, columns].astype(int)
    assert not reds[:, 1:].any()
    assert reds[:20, 0].mean() > reds[-20:, 0].mean() + 60


def test_a_mesh_filter_stands_for_the_colliders_of_its_body():
    world = sabot.World()
    body = world.create_object()
    body.add_component(sabot.BoxCollider, size=(2, 2, 2))
    body.add_component(sabot.Rigidbody)
    look = world.create_object(parent=body)
    look.add_component(sabot.MeshFilter, mesh=meshgen.box())
    world.create_object(position=(0, 0, -2)).add_component(sabot.BoxCollider, is_trigger=True)

    def centre(**fields):
        image = world.render(sabot.Camera((0, 0, -4), width=3, height=3, **fields))
        return approx(image.depth[1, 1]), image.ids[1, 1]

    assert centre() == (3.5, body.id)
    assert centre(colliders_only=True) == (3, body.id)
    assert centre(culling_mask=2) == centre(far_clip_plane=3.4) == centre(near_clip_plane=3.6) == (np.inf, 0)
    look.active = False
    assert centre() == (3, body.id)


@pytest.mark.parametrize(
    "kind",
    [
        sabot.SphereCollider,
        sabot.CapsuleCollider,
        sabot.CylinderCollider,
        sabot.ConeCollider,
        sabot.CharacterController,
    ],
)
def test_a_round_collider_is_where_a_ray_finds_it(kind):
    world = sabot.World()
    world.create_object(position=(0, 0.1, 1), scale=(2, 3, 2)).add_component(kind)
    assert world.render(FRONT).depth[15, 20] == approx(
        world.raycast((0, 0, -4), (0, 0, 1)).distance, abs=0.02
    )


def test_a_cloth_is_seen_from_both_sides_where_it_has_fallen_to():
    world = sabot.World()
    cloth = world.create_object()
    cloth.add_component(sabot.MeshFilter, mesh=meshgen.plane(2, 2, 4, 4))
    body = cloth.add_component(sabot.SoftBody, mesh=meshgen.plane(2, 2, 4, 4))
    world.step(25)
    for height in 3, -3:
        image = world.render(sabot.Camera((0, height, 0), width=9, height=9))
        assert image.depth[4, 4] == approx(abs(height - body.bounds.center.y), abs=0.02)
        assert image.ids[4, 4] == cloth.id


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("width", 0),
        ("height", 10**5),
        ("width", 1.5),
        ("field_of_view", 180),
        ("look_at", (0, 2, -5)),
        ("position", (0, np.nan, 0)),
        ("up", (0, 0, 0)),
        ("far_clip_plane", 0.001),
        ("orthographic_size", 0),
        ("background", (255, 255, 255)),
    ],
)
def test_a_bad_field_is_named(field, value):
    with pytest.raises(sabot.SabotError, match=f"Camera.{field}"):
        sabot.World().render(sabot.Camera(**{field: value}))
