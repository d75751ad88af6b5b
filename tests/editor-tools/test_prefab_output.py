import re

import numpy as np
import pytest
import yaml
from pytest import approx

import sabot
from sabot import meshgen

pytestmark = pytest.mark.filterwarnings("error")


def documents(path):
    """By file id, as (class, fields), through a YAML reader that is not Sabot's."""
    _, *pieces = re.split(r"^--- !u!\d+ &(\d+)\n", path.read_text(), flags=re.MULTILINE)
    pairs = zip(pieces[::2], pieces[1::2], strict=True)
    return {file_id: yaml.load(text, yaml.BaseLoader).popitem() for file_id, text in pairs}


@pytest.fixture
def prefab(command, tmp_path):
    def write(*arguments, name="Thing"):
        code, _, err = command("mesh", *arguments, "-o", tmp_path / f"{name}.prefab")
        assert (code, err) == (0, "")
        return tmp_path / f"{name}.prefab"

    return write


@pytest.fixture
def tilted_plank(tmp_path):
    plank = meshgen.transformed(meshgen.box((1, 4, 0.5)), (3, 2, 1), sabot.Quaternion.euler((20, 40, 60)))
    meshgen.save_obj(plank, tmp_path / "plank.obj")
    return tmp_path / "plank.obj", plank


def test_convex_parts_make_a_ring_that_can_be_a_body(prefab):
    world = sabot.load(prefab("torus", "--decompose", "--max-parts", 8))
    ring = world.find("Thing")
    assert [collider.convex for collider in ring.get_components(sabot.MeshCollider)] == [True] * 8
    assert not world.raycast((0, 5, 0), (0, -1, 0))
    assert world.raycast((0.375, 5, 0), (0, -1, 0)).point[1] == approx(0.125, abs=0.01)
    ring.add_component(sabot.Rigidbody)
    world.step(10)
    assert ring.transform.position[1] < -0.1


@pytest.mark.parametrize("shape", ["box", "sphere", "capsule"])
def test_a_fitted_collider_holds_the_model_tightly(prefab, tilted_plank, shape):
    file, plank = tilted_plank
    world = sabot.load(prefab(file, "--fit", shape))
    collider = world.find("Collider").get_component(getattr(sabot, f"{shape.title()}Collider"))
    for vertex in plank.vertices:
        assert collider.closest_point(vertex) == approx(tuple(vertex), abs=1e-3)
    # The plank's own, that of the ball through its corners, and at most that of a capsule as long as it.
    volume = {"box": 2, "sphere": 37.5, "capsule": 4.66}[shape]
    assert meshgen.volume(collider.to_mesh()) < volume * 1.01


@pytest.mark.parametrize(("segments", "index_format"), [(3, "0"), (256, "1")])
def test_without_a_stand_in_the_triangles_collide(prefab, segments, index_format):
    path = prefab("plane", "--width-segments", segments, "--length-segments", segments)
    collider = sabot.load(path).find("Thing").get_component(sabot.MeshCollider)
    plane = meshgen.plane(width_segments=segments, length_segments=segments)
    assert not collider.convex
    assert np.array_equal(collider.mesh.vertices, plane.vertices)
    assert np.array_equal(collider.mesh.triangles, plane.triangles)
    assert f"m_IndexFormat: {index_format}" in path.with_name("Thing_mesh.asset").read_text()


def test_groups_are_drawn_with_a_submesh_for_each_material(prefab, tmp_path):
    names = ['Höhe: "1" #\\ \U0001f600', "- {x}"]
    cube = meshgen.box()
    groups = [
        meshgen.Group(names[0], cube, [(0, 0), (2, 1), (6, 0)]),
        meshgen.Group(names[1], meshgen.weld(cube)),
    ]
    meshgen.save_obj(
        meshgen.Model(groups, [meshgen.Material("A"), meshgen.Material("B")]), tmp_path / "in.obj"
    )
    names = [group.name for group in meshgen.load_obj_model(tmp_path / "in.obj").groups]
    path = prefab(tmp_path / "in.obj", "--hull", name="Кубы 2")
    objects, meshes = documents(path).values(), documents(tmp_path / "Кубы 2_mesh.asset")
    assert [fields["m_Name"] for kind, fields in objects if kind == "GameObject"] == ["Кубы 2", *names]
    assert sabot.load(path).find(names[0])

    drawn = [meshes[fields["m_Mesh"]["fileID"]][1] for kind, fields in objects if kind == "MeshFilter"]
    slots = [len(fields["m_Materials"]) for kind, fields in objects if kind == "MeshRenderer"]
    assert slots == [len(mesh["m_SubMeshes"]) for mesh in drawn] == [2, 1]
    assert [(each["firstByte"], each["indexCount"]) for each in drawn[0]["m_SubMeshes"]] == [
        ("0", "24"),
        ("48", "12"),
    ]
    for mesh in drawn:
        data = mesh["m_VertexData"]
        rows = np.frombuffer(bytes.fromhex(data["_typelessdata"]), "<f4").reshape(
            int(data["m_VertexCount"]), -1
        )
        assert rows.shape[1] == sum(int(channel["dimension"]) for channel in data["m_Channels"])
        normal_at = int(data["m_Channels"][1]["offset"]) // 4
        # On a unit cube, each face is half a metre along its normal.
        assert (rows[:, :3] * rows[:, normal_at : normal_at + 3]).sum(axis=1) == approx(0.5)


def test_saving_again_keeps_the_guids_and_the_ids(prefab, tmp_path):
    ids = documents(prefab("box", "--hull")).keys()
    metas = {path: path.read_text() for path in tmp_path.glob("*.meta")}
    assert len({yaml.safe_load(text)["guid"] for text in metas.values()}) == 2
    assert documents(prefab("cone", "--hull")).keys() == ids
    assert {path: path.read_text() for path in metas} == metas
    assert sabot.load(tmp_path / "Thing.prefab").find("Thing").get_component(sabot.MeshCollider)


@pytest.mark.parametrize(
    ("name", "spoil", "message"),
    [
        ("Thing_mesh.asset", lambda path: path.chmod(0o444), "it is read-only"),
        ("Thing_mesh.asset.meta", lambda path: path.write_text(""), "it holds no GUID"),
    ],
)
def test_one_bad_file_leaves_all_as_they_were(command, prefab, tmp_path, name, spoil, message):
    path = prefab("box")
    spoil(tmp_path / name)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    code, _, err = command("mesh", "cone", "--hull", "-o", path)
    assert code == 1
    assert message in err
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
