"""Models as Unity imports them."""

import math

import pytest
from fbx_writer import Z_UP, Part, block, fbx
from unity_writer import Document, Ref, asset, game_object, instance, stripped, xyz

import sabot

CRATE = block((0, 0, 0), (100, 200, 300))
HALF = math.sqrt(0.5)

# The ids that real scenes use for a model's root, since Unity 2019.3 and in the versions just before.
ROOT, ROOT_TRANSFORM = 919132149155446097, -8679921383154817045
EARLY_ROOT, EARLY_ROOT_TRANSFORM = -927199367670048503, -4216859302048453862
# Likewise for a mesh called Cube.
CUBE_MESH = -5495902117074765545


def near(*numbers):
    return pytest.approx(numbers, abs=1e-5)


def corners(bounds):
    return (*bounds.min, *bounds.max)


def paths(scene):
    return [each.game_object.path for each in scene.world.find_components(sabot.Transform)]


def collider_of(scene, path):
    return scene.world.find(path).get_component(sabot.MeshCollider)


@pytest.mark.parametrize(
    ("options", "size"),
    [({}, 1), ({"globalScale": 3}, 3), ({"useFileScale": 0, "globalScale": 0.02}, 2)],
)
def test_a_mesh_is_mirrored_and_scaled_but_not_moved(project, load, options, size):
    project.add_model("Crate.fbx", fbx(Part("Cube", CRATE, {"Lcl Translation": (9, 9, 9)})), **options)
    scene = load(game_object(1, "A", ("MeshCollider", {"m_Mesh": asset("Crate.fbx", CUBE_MESH)})))
    mesh = collider_of(scene, "A").mesh
    assert corners(mesh.bounds) == near(-size, 0, 0, 0, 2 * size, 3 * size)
    assert sabot.meshgen.volume(mesh) == pytest.approx(6 * size**3)


def test_a_lone_top_node_becomes_the_root_and_stands_a_z_up_model_upright(project, load):
    model = fbx(Part("Cube", CRATE, {"Lcl Translation": (100, 200, 300)}), axes=Z_UP)
    project.add_model("Crate.fbx", model, addColliders=1)
    collider = collider_of(load(instance(1, "Crate.fbx")), "Crate")
    assert collider.transform.position == near(-1, 3, -2)
    assert collider.transform.rotation == near(-HALF, 0, 0, HALF)
    assert corners(collider.mesh.bounds) == near(-1, 0, 0, 0, 2, 3)

    project.add_model("Crate.fbx", model, preserveHierarchy=1)
    assert paths(load(instance(1, "Crate.fbx"))) == ["Crate", "Crate/Cube"]


def test_baked_axes_turn_the_mesh_instead_and_mirror_z(project, load):
    properties = {"Lcl Translation": (100, 200, 300), "Lcl Scaling": (1, 2, 4)}
    project.add_model(
        "Crate.fbx", fbx(Part("Cube", CRATE, properties), axes=Z_UP), addColliders=1, bakeAxisConversion=1
    )
    collider = collider_of(load(instance(1, "Crate.fbx")), "Crate")
    assert (*collider.transform.position, *collider.transform.local_scale) == near(1, 3, 2, 1, 4, 2)
    assert collider.transform.rotation == near(0, 0, 0, 1)
    assert corners(collider.mesh.bounds) == near(0, 0, 0, 1, 3, 2)
    assert sabot.meshgen.volume(collider.mesh) == pytest.approx(6)


def test_nodes_sit_at_their_pivots_and_the_model_keeps_its_shape(project, load):
    knob = Part("Knob", CRATE, {"Lcl Translation": (0, 50, 0), "GeometricScaling": (0.1, 0.1, 0.1)})
    door = Part("Door", CRATE, {"RotationPivot": (100, 0, 0), "Lcl Rotation": (0, 90, 0)}, [knob])
    path = project.add_model("House.fbx", fbx(Part("Wall", CRATE), door), addColliders=1)
    scene = load(instance(1, "House.fbx"))
    assert paths(scene) == ["House", "House/Door", "House/Door/Knob", "House/Wall"]
    assert scene.world.find("House/Door").transform.position == near(-1, 0, 0)
    shapes = {group.name: group.mesh for group in sabot.meshgen.load_model(path).groups}
    for collider in scene.world.find_components(sabot.MeshCollider):
        assert corners(collider.to_mesh().bounds) == near(*corners(shapes[collider.game_object.name].bounds))
        assert collider.game_object.get_component(sabot.MeshFilter).mesh == collider.mesh


@pytest.mark.parametrize(
    ("importer", "generation", "root", "root_transform"),
    [
        ({}, 2, ROOT, ROOT_TRANSFORM),
        ({}, 1, EARLY_ROOT, EARLY_ROOT_TRANSFORM),
        ({"fileIDToRecycleName": {100002: "//RootNode", 400002: "//RootNode"}}, 1, 100002, 400002),
        (
            {"internalIDToNameTable": [{"first": {c: c * 100000}, "second": "//RootNode"} for c in (1, 4)]},
            2,
            100000,
            400000,
        ),
    ],
)
def test_overrides_find_their_targets_in_each_scheme(
    project, load, importer, generation, root, root_transform
):
    project.add_model("Crate.fbx", fbx(Part("Cube", CRATE)), importer, fileIdsGeneration=generation)
    scene = load(instance(1, "Crate.fbx", (root, "m_Name", "Box"), (root_transform, "m_LocalPosition.y", 7)))
    assert scene.world.find("Box").transform.position == (0, 7, 0)
    assert not scene.warnings


def test_a_ragdoll_hangs_on_a_models_bones(project, load):
    shin = Part("Shin", None, {"Lcl Translation": (0, -40, 0)})
    thigh = Part("Thigh", None, {"Lcl Translation": (10, 90, 0), "Lcl Rotation": (0, 0, 90)}, [shin])
    names = {100000: "Shin", 100002: "Thigh"}
    project.add_model("Doll.fbx", fbx(thigh, Part("Head")), {"fileIDToRecycleName": names})
    added = [
        Document(kind, 20 + i, {"m_GameObject": Ref(owner), **fields})
        for i, (kind, owner, fields) in enumerate(
            [
                ("Rigidbody", 2, {}),
                ("Rigidbody", 3, {}),
                ("SphereCollider", 2, {}),
                ("HingeJoint", 2, {"m_ConnectedBody": Ref(21), "m_Axis": xyz(0, 0, 1)}),
            ]
        )
    ]
    bones = stripped("GameObject", 2, 100000, 1) + stripped("GameObject", 3, 100002, 1)
    scene = load(instance(1, "Doll.fbx"), bones, added)
    limb = scene.world.find("Doll/Thigh/Shin")
    assert limb.get_component(sabot.Rigidbody).position == near(-0.5, 0.9, 0)
    assert limb.get_component(sabot.HingeJoint).connected_body.game_object.name == "Thigh"
    assert (scene.warnings, scene.summary.lost_colliders) == ([], 0)


@pytest.mark.parametrize(("imports_animation", "height"), [(1, 7), (0, 1)])
def test_an_animated_model_stands_as_its_take_starts(project, load, imports_animation, height):
    hips = Part("Hips", None, {"Lcl Translation": (0, 100, 0)}, height_in_take=700)
    project.add_model("Doll.fbx", fbx(hips), {"importAnimation": imports_animation})
    assert load(instance(1, "Doll.fbx")).world.find("Doll").transform.position == near(0, height, 0)


def test_siblings_go_by_name_and_an_old_meta_file_need_not_list_them(project, load):
    model = fbx(*map(Part, ["Camera Switcher", "b10", "B9", "a", "a"]))
    project.add_model("Set.fbx", model, {"fileIDToRecycleName": {4300000: "Gone"}}, fileIdsGeneration=1)
    scene = load(instance(1, "Set.fbx", (100004, "m_Name", "Third")))
    assert paths(scene) == ["Set", "Set/a", "Set/a 1", "Set/Third", "Set/b10"]


def test_an_obj_has_a_child_for_each_group(project, load):
    project.add_model("Two.obj", b"v 0 0 0\nv 1 0 0\nv 0 1 0\ng B\nf 1 2 3\ng A\nf 3 2 1\n", addColliders=1)
    scene = load(instance(1, "Two.obj"))
    assert paths(scene) == ["Two", "Two/A", "Two/B"]
    assert scene.world.counts.colliders == 2


def test_only_what_is_drawn_gets_a_mesh_filter_and_a_level_gets_none(project, load):
    project.add_model("Crate.fbx", fbx(Part("Cube", CRATE)))

    def drawn(file_id, name, mesh, enabled=1):
        parts = (
            ("MeshFilter", {"m_Mesh": mesh}),
            ("MeshRenderer", {"m_Enabled": enabled}),
            ("BoxCollider", {}),
        )
        return game_object(file_id, name, *parts)

    cube = asset("Crate.fbx", CUBE_MESH)
    scene = load(
        drawn(10, "Rock_LOD0", cube),
        drawn(20, "Rock_LOD1", cube),
        drawn(30, "Hidden", cube, enabled=0),
        drawn(40, "Absent", asset("Gone.fbx")),
    )
    assert [each.game_object.name for each in scene.world.find_components(sabot.MeshFilter)] == ["Rock_LOD0"]
    assert not scene.warnings
    assert not sabot.load_level(project.root / "Assets/Level.unity").find_components(sabot.MeshFilter)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("Crate.fbx", fbx(Part("Cube", CRATE), binary=True)[:-200], "truncated"),
        ("Crate.fbx", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ("Crate.blend", b"BLENDER", "export it as FBX"),
    ],
    ids=["cut", "lfs", "blend"],
)
def test_an_unreadable_model_is_named_and_counted(project, load, name, content, cause):
    project.add_model(name, content, addColliders=1)
    scene = load(instance(9, name), game_object(1, "A", ("MeshCollider", {"m_Mesh": asset(name, CUBE_MESH)})))
    assert [name in each.reason and cause in each.reason for each in scene.warnings] == [True, True]
    assert (scene.summary.lost_colliders, scene.summary.instances_that_may_hide_colliders) == (1, 1)


@pytest.mark.parametrize("convex", [0, 1])
@pytest.mark.parametrize("face", ["f 1 1 1", "f 1 2 3"])
def test_a_mesh_without_area_is_a_lost_collider(project, load, face, convex):
    project.add_model("Thin.obj", f"v 0 0 0\nv 1 0 0\nv 2 0 0\n{face}\n".encode())
    scene = load(game_object(1, "A", ("MeshCollider", {"m_Mesh": asset("Thin.obj", 1), "m_Convex": convex})))
    assert ["a point or a line" in each.reason for each in scene.warnings] == [True]
    assert scene.summary.lost_colliders == 1


@pytest.mark.parametrize(
    ("meta", "cause"),
    [
        ("", "absent or incomplete"),
        ("ModelImporter:\n", "absent or incomplete"),
        ("ModelImporter:\n  serializedVersion: 23\n  meshes:\n    globalScale: 1\n", "absent or incomplete"),
        ("ModelImporter:\n  meshes:\n    globalScale: 0\n", "globalScale must be"),
        ("ModelImporter:\n  meshes:\n    globalScale: abc\n", "globalScale must be"),
        ("ModelImporter:\n  meshes:\n    addColliders: abc\n", "addColliders is neither"),
    ],
)
def test_a_damaged_meta_file_is_named_and_counted(project, load, meta, cause):
    project.add("Crate.fbx", fbx(Part("Cube", CRATE)), meta)
    user = game_object(1, "A", ("MeshCollider", {"m_Mesh": asset("Crate.fbx", CUBE_MESH)}))
    scene = load(instance(9, "Crate.fbx"), user)
    assert ["Crate.fbx.meta" in each.reason and cause in each.reason for each in scene.warnings] == [True] * 2
    assert (scene.summary.lost_colliders, scene.summary.instances_that_may_hide_colliders) == (1, 1)
