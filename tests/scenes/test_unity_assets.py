"""Binary files, terrain, ProBuilder, soft bodies, packages and old settings."""

import json

import numpy as np
import pytest
from unity_writer import (
    Document,
    Ref,
    as_binary,
    as_text,
    asset,
    game_object,
    instance,
    mesh_data,
    script,
    terrain_data,
    xyz,
)

import sabot

WRITERS = {"text": as_text} | {f"binary {n}": lambda each, n=n: as_binary(each, n) for n in (15, 17, 21, 22)}
each_format = pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)

HEIGHTS = [[0, 0.1, 0.2], [0.3, 0.4, 0.5], [0.6, 0.7, 1]]
CORNERS = [(-9, 0, -9), (0, 0.3, 9), (9, 0, -9), (1, 2, 3), (4, 5, 6)]
PROBUILDER = {
    "m_Script": Ref(11500000, "8233d90336aea43098adf6dbabd606a2"),
    "m_Faces": [{"m_Indexes": np.array([0, 1, 2], "<i4")}],
    "m_Positions": [xyz(*corner) for corner in CORNERS[:3]],
}


def land(position=(0, 0, 0), **fields):
    collider = "TerrainCollider", {"m_TerrainData": asset("Land.asset", 15600000), **fields}
    return game_object(1, "Land", collider, position=position)


def mesh_of(scene, index=0):
    return scene.world.find_components(sabot.MeshCollider)[index].mesh


@each_format
@pytest.mark.parametrize("version", [2, 3, 5])
def test_terrain_has_its_heights_the_right_way_round(project, load, write, version):
    project.add("Land.asset", write([terrain_data(HEIGHTS, version=version)]))
    world = load(land()).world
    for z, x in ((0, 1), (1, 0)):
        hit = world.raycast((2 * x + 1e-3, 50, 3 * z + 1e-3), (0, -1, 0))
        assert hit.point.y == pytest.approx(10 * HEIGHTS[z][x], abs=5e-3)


@each_format
def test_terrain_has_its_holes_and_the_colliders_of_its_trees(project, load, write):
    trunk = "CapsuleCollider", {"m_Radius": 0.25, "m_Height": 4.0, "m_Direction": 1, "m_Center": xyz(0, 2, 0)}
    crown = game_object(5, "Crown", ("BoxCollider", {"m_Size": xyz(1, 1, 1)}), position=(1, 4, 0), parent=2)
    project.add("Oak.prefab", write(game_object(1, "Oak", trunk, position=(50, 50, 50)) + crown))
    trees = [(1, (0.5, 0.4, 0.5), 2.0, 3.0), (0, (0, 0, 0), 1.0, 1.0)]
    data = terrain_data(HEIGHTS, [[0, 1], [0, 0]], trees, [asset("Palm.spm", 1), asset("Oak.prefab", 1)])
    project.add("Land.asset", write([data]))

    scene = load(land(position=(100, 0, 0)))
    assert scene.world.raycast((103.9, 50, 0.1), (0, -1, 0)) is None
    assert scene.world.raycast((100.1, 50, 5.9), (0, -1, 0)) is not None
    capsule, box = (
        scene.world.find_components(kind)[0].bounds for kind in (sabot.CapsuleCollider, sabot.BoxCollider)
    )
    assert (*capsule.min, *capsule.max) == pytest.approx((101.5, 4, 2.5, 102.5, 16, 3.5))
    assert (*box.center, *box.size) == pytest.approx((104, 16, 3, 2, 3, 2))
    assert ["kind of tree" in each.reason for each in scene.warnings] == [True]
    assert scene.summary.instances_that_may_hide_colliders == 1
    assert load(land(m_EnableTreeColliders=0)).world.counts.colliders == 1


def turned(documents, *euler):
    rotation = dict(zip("xyzw", sabot.Quaternion.euler(*euler), strict=True))
    documents[1].fields["m_LocalRotation"] = rotation
    return documents


@pytest.mark.parametrize("lean", [(0, 0, 0), (-90, 0, 0), (20, 30, 40)])
@pytest.mark.parametrize("tilt", [(0, 0, 0), (-90, 0, 0), (0, 25, 0), (50, 10, 70)])
@pytest.mark.parametrize("stretch", [(1, 1, 1), (2, 3, -0.5)])
def test_a_tree_collides_as_its_prefab_does_however_the_terrain_is_turned(project, load, lean, tilt, stretch):
    parts = (
        ("CapsuleCollider", {"m_Radius": 0.3, "m_Height": 8.0, "m_Direction": 2, "m_Center": xyz(0, 0, 4)}),
        ("BoxCollider", {"m_Size": xyz(3, 1, 2), "m_Center": xyz(1, 0, 0)}),
        ("SphereCollider", {"m_Radius": 2.0}),
    )
    trunk = turned(game_object(10, "Trunk", *parts, position=(0, 1, 0), parent=2), *lean)
    prefab = sabot.load(project.add("Oak.prefab", game_object(1, "Oak") + trunk))
    data = terrain_data(HEIGHTS, None, [(0, (0.5, 0, 0.5), 1.0, 1.0)], [asset("Oak.prefab", 1)])
    project.add("Land.asset", [data])
    ground = turned(land(), *tilt)
    ground[0].fields["m_Layer"] = 7
    ground[1].fields["m_LocalScale"] = xyz(*stretch)
    world = load(ground).world
    for kind in (sabot.CapsuleCollider, sabot.BoxCollider, sabot.SphereCollider):
        (planted,), (alone,) = world.find_components(kind), prefab.find_components(kind)
        assert planted.game_object.layer == 7
        for probe in 20 * np.vstack([np.eye(3), -np.eye(3)]) + 1:
            expected = np.add(alone.closest_point(probe), (2, 0, 3))
            np.testing.assert_allclose(planted.closest_point(np.add(probe, (2, 0, 3))), expected, atol=5e-3)


def test_an_inactive_part_of_a_tree_is_not_planted(project, load):
    stump = game_object(10, "Stump", ("BoxCollider", {}), parent=2)
    stump[0].fields["m_IsActive"] = 0
    moss = game_object(20, "Moss", ("BoxCollider", {}), parent=11)
    project.add("Oak.prefab", game_object(1, "Oak", ("CapsuleCollider", {})) + stump + moss)
    data = terrain_data(HEIGHTS, None, [(0, (0.5, 0, 0.5), 1.0, 1.0)], [asset("Oak.prefab", 1)])
    project.add("Land.asset", [data])
    colliders = load(land()).world.find_components(sabot.Collider, include_inactive=True)
    assert [type(each) for each in colliders] == [sabot.TerrainCollider, sabot.CapsuleCollider]


@each_format
@pytest.mark.parametrize("bits", [None, 10, 21])
def test_meshes_are_read_plain_and_compressed(project, load, write, bits):
    triangles = [[0, 1, 2], [4, 3, 0]]
    project.add("Rock.asset", write([mesh_data(CORNERS, triangles, bits)]))
    mesh = mesh_of(load(game_object(1, "A", ("MeshCollider", {"m_Mesh": asset("Rock.asset", 4300000)}))))
    np.testing.assert_allclose(mesh.vertices, CORNERS, atol=18 / 2 ** (bits or 24))
    assert mesh.triangles.tolist() == triangles


@each_format
def test_a_binary_scene_is_the_same_world_as_its_text(project, write):
    project.add(
        "Ball.prefab", write(game_object(1, "Ball", ("SphereCollider", {}), ("Rigidbody", {"m_Mass": 3.0})))
    )
    floor = game_object(10, "Floor", ("MonoBehaviour", PROBUILDER), ("MeshCollider", {"m_Mesh": Ref()}))
    world = sabot.load(
        project.add("Level.unity", write(floor + instance(1, "Ball.prefab", (2, "m_LocalPosition.y", 1))))
    )
    world.step(25)
    (body,) = world.find_components(sabot.Rigidbody)
    assert (body.mass, body.position.y) == pytest.approx((3, 0.65), abs=0.02)


def test_every_cut_of_a_binary_asset_gives_a_warning_that_names_it(project, load):
    whole = as_binary([terrain_data(HEIGHTS)])
    for size in range(1, len(whole), 37):
        project.add("Land.asset", whole[:size])
        scene = load(land())
        assert ["Land.asset" in each.reason for each in scene.warnings] == [True]
        assert scene.summary.lost_colliders == 1


def test_an_instance_can_reshape_a_probuilder_prefab(project, load):
    project.add("Ramp.prefab", game_object(1, "Ramp", ("MonoBehaviour", PROBUILDER), ("MeshCollider", {})))
    indices = "m_Faces.Array.data[0].m_Indexes.Array"
    changes = {
        "m_Positions.Array.size": 4,
        "m_Positions.Array.data[3].y": 7,
        "m_Positions.Array.data[0].x": -1,
    }
    changes |= {f"{indices}.size": 6, f"{indices}.data[4]": 3, f"{indices}.data[5]": 1}
    reshaped = instance(3, "Ramp.prefab", *((3, path, value) for path, value in changes.items()))
    scene = load(instance(1, "Ramp.prefab"), instance(2, "Ramp.prefab"), reshaped)
    assert mesh_of(scene, 0) == mesh_of(scene, 1)
    assert mesh_of(scene, 2).triangles.tolist() == [[0, 1, 2], [0, 3, 1]]
    assert mesh_of(scene, 2).vertices[[0, 3]].tolist() == [[-1, 0, -9], [0, 7, 0]]


@pytest.mark.parametrize(
    ("components", "cause"),
    [
        ([("MeshCollider", {"m_Mesh": Ref()})], "no mesh is set"),
        ([("TerrainCollider", {})], "none is set"),
        ([("MeshCollider", {}), ("MonoBehaviour", PROBUILDER | {"m_Faces": []})], "no triangles"),
        ([("MeshCollider", {}), ("MonoBehaviour", PROBUILDER | {"m_Positions": []})], "uses vertex 0"),
    ],
)
def test_a_collider_without_a_shape_gets_a_warning(load, components, cause):
    scene = load(game_object(1, "A", *components))
    assert [(each.object, cause in each.reason) for each in scene.warnings] == [("A", True)]
    assert scene.summary.lost_colliders == 1


def test_a_soft_body_has_its_fields_its_rope_and_its_pins(project, load):
    def pin(body, centre, extent, *vertices):
        region = {"m_Center": xyz(*centre), "m_Extent": xyz(*[extent] * 3)}
        return {"body": Ref(body), "region": region, "vertices": np.array(vertices, "<i4")}

    rope = {
        "m_Script": script("SoftBody"),
        "m_Mass": 2.5,
        "m_StretchStiffness": 900.0,
        "m_Wind": xyz(1, 2, 3),
        "m_RopePoints": [xyz(0, 0, 0), xyz(0, -2, 0)],
        "m_RopeSegments": 4,
        "m_Pins": [pin(0, (0, 0, 0), 0, 0), pin(12, (0, -2, 0), 0.1)],
    }
    weight = game_object(10, "Weight", ("Rigidbody", {}), position=(0, -2, 0), parent=2)
    project.add("Lamp.prefab", game_object(1, "Rope", ("MonoBehaviour", rope)) + weight)
    hook = game_object(20, "Hook", ("Rigidbody", {}))
    scene = load(hook, instance(1, "Lamp.prefab", (3, "m_Pins.Array.data[0].body", Ref(22))))
    (body,) = scene.world.find_components(sabot.SoftBody)
    assert (body.mass, body.stretch_stiffness, body.wind, scene.warnings) == (2.5, 900, (1, 2, 3), [])
    assert body.mesh.vertices[:, 1].tolist() == [0, -0.5, -1, -1.5, -2]
    assert [(each.vertex, each.body.game_object.name) for each in body.pins] == [(0, "Hook"), (4, "Weight")]


def test_pins_by_index_on_a_mesh_whose_order_is_unknown_get_a_warning(load):
    plane = Ref(10209, "0000000000000000e000000000000000")
    cloth = {"m_Script": script("SoftBody"), "m_Mesh": plane, "m_Pins": [{"vertices": np.array([3], "<i4")}]}
    scene = load(game_object(1, "Flag", ("MonoBehaviour", cloth)))
    assert scene.world.find_components(sabot.SoftBody)[0].vertex_count == 121
    assert ["by a region" in each.reason for each in scene.warnings] == [True]


@pytest.mark.parametrize(
    ("marks", "limit"),
    [({"m_ObjectHideFlags": 0}, 1000), ({"serializedVersion": 3}, 1000), ({"serializedVersion": 5}, 10)],
)
def test_old_force_limits_are_impulses_of_the_projects_step(project, load, marks, limit):
    project.add(
        "TimeManager.asset", [Document("TimeManager", 1, {"Fixed Timestep": 0.01})], folder="ProjectSettings"
    )
    drives = {"m_XDrive": {"forceLimit": 10}, "m_YDrive": {"forceLimit": 3.4028235e38}}
    scene = load(game_object(1, "Arm", ("ArticulationBody", marks | drives)))
    (link,) = scene.world.find_components(sabot.ArticulationBody)
    assert (link.x_drive.force_limit, link.y_drive.force_limit) == pytest.approx((limit, 3.4028235e38))


@pytest.mark.parametrize(("automatic", "mode"), [(0, "SCRIPT"), (1, "FIXED_UPDATE")])
def test_auto_simulation_gives_the_mode(project, load, automatic, mode):
    settings = Document("PhysicsManager", 1, {"m_AutoSimulation": automatic})
    project.add("DynamicsManager.asset", [settings], folder="ProjectSettings")
    assert load(game_object(1, "A")).world.simulation_mode.name == mode


def test_a_sample_finds_the_assets_of_its_package_and_a_project_those_of_a_local_one(project):
    package = "../Kit"
    project.add("package.json", b"{}", folder=package)
    project.add("Wall.prefab", game_object(1, "Wall", ("BoxCollider", {})), folder=f"{package}/Runtime")
    project.add(
        "Ball.prefab", game_object(1, "Ball", ("SphereCollider", {})), folder=f"{package}/Samples~/Common"
    )
    both = instance(1, "Wall.prefab") + instance(2, "Ball.prefab")
    assert (
        sabot.load(project.add("Demo.unity", both, folder=f"{package}/Samples~/Demo")).counts.colliders == 2
    )

    project.add(
        "manifest.json", json.dumps({"dependencies": {"kit": "file:../../Kit"}}).encode(), folder="Packages"
    )
    assert sabot.load(project.add("Level.unity", instance(1, "Wall.prefab"))).counts.colliders == 1


def test_several_scenes_share_a_world(project, tmp_path):
    floor = project.add("Floor.unity", game_object(1, "Floor", ("BoxCollider", {}), position=(0, -0.5, 0)))
    ball = game_object(1, "Ball", ("SphereCollider", {}), ("Rigidbody", {}), position=(0, 1, 0))
    world = sabot.load([floor, project.add("Ball.unity", ball)])
    world.step(100)
    assert world.find("Ball").transform.position.y == pytest.approx(0.5, abs=0.01)

    world.save(tmp_path / "saved.json")
    for paths, cause in (([], "empty"), ([floor, tmp_path / "saved.json"], "whole world")):
        with pytest.raises(sabot.InvalidValueError, match=cause):
            sabot.load(paths)
