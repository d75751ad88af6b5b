"""FBX, glTF, STL and PLY. trimesh is the independent reader and writer of the last three."""

import base64
import json
import struct
from types import SimpleNamespace

import numpy as np
import pytest
import trimesh
from fbx_writer import Z_UP, Part, block, fbx

import sabot
from sabot import meshgen

SHAPE = trimesh.creation.annulus(1, 2, 3, sections=7).apply_translation((5, 1, -2))
SQUARE = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)]
BINARY_CUBE = fbx(Part("Cube", block((0, 0, 0), (1, 1, 1))), binary=True)
PLY_HEADER = "ply\nformat {} 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
PLY_FACES = "element face 1\nproperty list uchar int vertex_indices\nend_header\n"
PLY_TEXT = PLY_HEADER.format("ascii") + PLY_FACES + "0 0 0\n1.5 0 0\n0 1 0\n1.5 1 0\n4 0 1 3 2\n"


def exported(kind):
    data = {
        "text.stl": lambda: SHAPE.export(file_type="stl_ascii").encode(),
        "binary.stl": lambda: SHAPE.export(file_type="stl"),
        "text.ply": lambda: SHAPE.export(file_type="ply", encoding="ascii"),
        "binary.ply": lambda: SHAPE.export(file_type="ply"),
        "binary.glb": lambda: SHAPE.export(file_type="glb"),
        "text.gltf": lambda: trimesh.exchange.gltf.export_gltf(SHAPE, embed_buffers=True)["model.gltf"],
    }
    if kind in data:
        return data[kind]()
    part = Part("Ring", SimpleNamespace(vertices=SHAPE.vertices, faces=SHAPE.faces, normal_indices=None))
    return fbx(part, binary=kind == "binary.fbx", centimetres_per_unit=100)


TEXT = ["text.stl", "text.ply", "text.gltf", "text.fbx"]
KINDS = [*TEXT, "binary.stl", "binary.ply", "binary.glb", "binary.fbx"]


@pytest.fixture
def write(tmp_path):
    def written(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return written


def assert_is_mirror_of(mesh, other):
    np.testing.assert_allclose(
        mesh.vertices[mesh.triangles], other.triangles[:, (0, 2, 1)] * (-1, 1, 1), atol=1e-5
    )


def bounds(mesh):
    return pytest.approx([*mesh.bounds.min, *mesh.bounds.max], abs=1e-6)


def gltf(primitive=None, accessor=None, **more):
    data = np.array(SQUARE, "<f4").tobytes() + struct.pack("<4H", 0, 1, 2, 9)
    positions = {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"} | (accessor or {})
    indices = {"bufferView": 0, "byteOffset": 50, "componentType": 5123, "count": 3, "type": "SCALAR"}
    document = {
        "asset": {"version": "2.0"},
        "buffers": [{"byteLength": len(data), "uri": "data:;base64," + base64.b64encode(data).decode()}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "accessors": [positions, indices, positions | {"count": 40}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5} | (primitive or {})]}],
        "nodes": [{"mesh": 0}],
    }
    return json.dumps(document | more)


def instanced(**attributes):
    return [{"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": attributes}}}]


@pytest.mark.parametrize("kind", KINDS)
def test_every_format_gives_the_same_triangles_facing_outward(write, kind):
    mesh = meshgen.load(write(kind.upper(), exported(kind)))
    assert_is_mirror_of(mesh, SHAPE)
    assert len(mesh.vertices) == len(SHAPE.vertices)
    assert meshgen.volume(mesh) == pytest.approx(SHAPE.volume)


@pytest.mark.parametrize("kind", TEXT)
@pytest.mark.parametrize(("line_end", "encoding"), [("\r\n", "utf-8-sig"), ("\r", "utf-8"), ("\n", "utf-16")])
def test_line_ends_and_encodings_make_no_difference(write, kind, line_end, encoding):
    text = exported(kind).decode().replace("\n", line_end)
    assert_is_mirror_of(meshgen.load(write(kind, text.encode(encoding))), SHAPE)


@pytest.mark.parametrize("kind", KINDS)
def test_a_truncated_file_is_named_as_such(write, kind):
    whole = exported(kind)
    for share in (0.3, 0.6, 0.9):
        with pytest.raises(sabot.FileError, match=f"{kind}.*truncated"):
            meshgen.load(write(kind, whole[: int(share * len(whole))]))


@pytest.mark.parametrize("suffix", [".fbx", ".gltf", ".glb", ".stl", ".ply", ".blend"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "empty"), ("version https://git-lfs.github.com/spec/v1\n", "Git LFS"), ("<html>\n", "is not a")],
)
def test_other_content_is_named(write, suffix, content, cause):
    with pytest.raises(sabot.FileError, match=f"model{suffix}.*{cause}"):
        meshgen.load(write("model" + suffix, content))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.stl", bytes(80) + struct.pack("<I", 4_000_000_000), "states 4000000000 triangles"),
        ("a.stl", bytes(80) + struct.pack("<I12fH", 1, *[np.nan] * 12, 0), "not a finite number"),
        ("a.ply", PLY_TEXT.replace("vertex 4", "vertex 2000000000"), "no room for the 2000000000"),
        ("a.ply", PLY_TEXT.replace("3 2\n", "3 4\n"), "uses vertex 4"),
        ("a.ply", PLY_TEXT.replace("face 1", "f" * 5000 + " 1"), "line 7 is too long"),
        ("a.ply", PLY_TEXT.replace("face 1", "face 0"), "points but no faces"),
        ("a.stl", bytes(80) + struct.pack("<I", 1) + struct.pack("<12fH", *[0.5] * 12, 0) * 2, "data for 2"),
        ("a.stl", "solid\nendsolid\nvertex 0 0 0\n", "outside any facet"),
        ("a.ply", PLY_TEXT + "3 0 1 2\n", "more data than its header"),
        ("a.ply", exported("binary.ply").replace(b"face 56", b"face 55"), "more data than its header"),
        ("a.ply", PLY_TEXT.replace("1.5 1 0", "1.5 x 0"), "not a finite number"),
        ("a.ply", PLY_TEXT.replace("uchar", "float"), "not of an integer type"),
        ("a.ply", PLY_TEXT.replace("uchar", "char").replace("4 0 1 3 2", "-3"), "-3 corners"),
        ("a.ply", PLY_TEXT.removesuffix(" 2\n"), "truncated"),
        ("a.gltf", gltf({"mode": 4}), "4 corners, which is no multiple of 3"),
        ("a.gltf", gltf({"attributes": {"POSITION": 9}}), "lacks the accessor"),
        ("a.gltf", gltf({"indices": 1}).replace("5123", "5122"), "not unsigned integers"),
        ("a.gltf", gltf(nodes=instanced(TRANSLATION=0, SCALE=2)).replace(": 40", ": 2"), "differ in length"),
        ("a.gltf", gltf({"indices": 1}), "uses vertex 9"),
        ("a.gltf", gltf(accessor={"count": 2**62}), "limit of 40000000"),
        ("a.gltf", gltf(accessor={"byteOffset": 12}), "past the end"),
        ("a.gltf", gltf(buffers=[{"byteLength": 56, "uri": "gone%20away.bin"}]), "gone away.bin: no such"),
        ("a.gltf", gltf(extensionsRequired=["KHR_draco_mesh_compression"]), "without compression"),
        ("a.gltf", gltf(nodes=[{"mesh": 0, "children": [1]}, {"children": [0]}]), "no faces"),
        ("a.fbx", fbx(Part("Bone")), "no faces"),
        ("a.fbx", BINARY_CUBE.replace(b"d\x18\0\0\0", b"d\0\0\0\x18"), "limit of 2 GiB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_damage_is_refused_with_its_cause(write, name, content, cause):
    with pytest.raises(sabot.FileError, match=cause):
        meshgen.load(write(name, content))


def test_instances_are_counted_before_they_are_made(write):
    document = json.loads(
        trimesh.exchange.gltf.export_gltf(trimesh.creation.icosphere(5), embed_buffers=True)["model.gltf"]
    )
    document |= {"nodes": [{"mesh": 0}] * 3000, "scenes": [{"nodes": list(range(3000))}]}
    with pytest.raises(sabot.FileError, match="limit of 40000000"):
        meshgen.load(write("forest.gltf", json.dumps(document)))


def test_a_long_name_is_not_copied_without_end(write):
    document = json.loads(gltf(nodes=instanced(TRANSLATION=2)))
    document["nodes"][0]["name"] = "x" * 100_000
    zeros = {"count": 1, "indices": {"bufferView": 0, "componentType": 5121}, "values": {"bufferView": 0}}
    document["accessors"][2] = {"componentType": 5126, "count": 3000, "type": "VEC3", "sparse": zeros}
    with pytest.raises(sabot.FileError, match="limit of 256 MiB"):
        meshgen.load(write("a.gltf", json.dumps(document)))


@pytest.mark.parametrize("kind", ["text.stl", "binary.stl", "text.ply", "binary.ply"])
@pytest.mark.parametrize("tail", [bytes(512), b"\r\n" * 60, b"\x1a", b"\n# Exported by version 3.1\n" * 3])
def test_padding_and_remarks_may_follow_the_data(write, kind, tail):
    assert_is_mirror_of(meshgen.load(write(kind, exported(kind) + tail)), SHAPE)


@pytest.mark.parametrize("start", ["solid second\n", ""])
def test_no_facet_after_the_first_solid_is_lost(write, start):
    facet = "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 1 0\nendloop\nendfacet\n"
    text = exported("text.stl").decode() + "\n" + start + facet + "endsolid\n"
    assert meshgen.area(meshgen.load(write("a.stl", text))) == pytest.approx(SHAPE.area + 1)


@pytest.mark.parametrize("name", ["float nx", "double s", "uchar red"])
@pytest.mark.parametrize("word", ["inf", "-1.#IND00", "1e39"])
def test_a_ply_may_have_any_word_in_a_normal_uv_or_colour(write, name, word):
    vertices = "".join(f"{x} {y} {z} {word} 256\n" for x, y, z in SQUARE)
    header = PLY_HEADER.format("ascii") + f"property {name}\nproperty uchar blue\n" + PLY_FACES
    with pytest.warns(sabot.LoadWarning, match="left out"):
        mesh = meshgen.load(write("a.ply", header + vertices + "4 0 1 3 2"))
    assert (meshgen.area(mesh), mesh.colors.max()) == (1, 1)


@pytest.mark.parametrize("name", ["NORMAL", "TEXCOORD_0", "COLOR_0"])
@pytest.mark.parametrize("accessor", [1, 99, -1])
def test_a_gltf_may_lack_the_data_of_a_normal_uv_or_colour(write, name, accessor):
    document = json.loads(gltf({"attributes": {"POSITION": 0, name: accessor}, "material": 5}))
    document["accessors"][1] = document["accessors"][0] | {"bufferView": 7}
    with pytest.warns(sabot.LoadWarning, match="left out"):
        assert meshgen.area(meshgen.load(write("a.gltf", json.dumps(document)))) == 1


def test_a_bad_normal_or_uv_leaves_the_shape_whole(write):
    cube = block((0, 0, 0), (100, 100, 100))
    cube.normal_indices = [0, 77, -5, 0] * 6
    assert meshgen.volume(meshgen.load(write("a.fbx", fbx(Part("Cube", cube))))) == pytest.approx(1)
    for name, text in {
        "a.gltf": gltf({"attributes": {"POSITION": 0, "NORMAL": 2}}),
        "a.obj": "v 0 0 0\nv 2 0 0\nv 0 1 0\nvn nan nan nan\nf 1/7/1 2/-3/9 3/4294967295/1\n",
    }.items():
        with pytest.warns(sabot.LoadWarning, match="left out"):
            assert meshgen.area(meshgen.load(write(name, text))) == 1


def test_sabot_reads_its_own_glb_with_names_and_materials(tmp_path):
    ring = meshgen.torus()
    materials = [meshgen.Material('Rot "é"', (1, 0, 0, 0.5))]
    meshgen.save_glb(meshgen.Model([meshgen.Group("Ring", ring, [(0, 0)])], materials), tmp_path / "a.glb")
    model = meshgen.load_model(tmp_path / "a.glb")
    assert (model.groups[0].name, model.groups[0].runs, model.materials) == ("Ring", [(0, 0)], materials)
    for name in ("vertices", "normals", "uvs"):
        read, saved = (getattr(mesh, name)[mesh.triangles] for mesh in (model.combined(), ring))
        np.testing.assert_allclose(read, saved, atol=1e-6)


def test_gltf_nodes_place_shear_and_mirror_their_meshes(tmp_path):
    scene = trimesh.Scene()
    stretch = trimesh.transformations.compose_matrix(scale=(1, -2, 3), translate=(4, 5, 6))
    scene.graph.update("Outer", matrix=stretch)
    turn = trimesh.transformations.euler_matrix(0.3, 0.5, 0.7)
    scene.add_geometry(SHAPE, node_name="Inner", parent_node_name="Outer", transform=turn)
    for name, content in trimesh.exchange.gltf.export_gltf(scene).items():
        (tmp_path / name).write_bytes(content)
    mesh = meshgen.load(tmp_path / "model.gltf")
    expected = SHAPE.copy().apply_transform(stretch @ turn)
    np.testing.assert_allclose(mesh.vertices, expected.vertices * (-1, 1, 1), atol=1e-5)
    assert meshgen.volume(mesh) == pytest.approx(6 * SHAPE.volume)


def test_strips_keep_one_winding(write):
    strips = "element tristrips 1\nproperty list int int vertex_indices\nend_header\n"
    ply = (PLY_HEADER.format("binary_big_endian") + "comment\n" + strips).encode()
    ply += np.array(SQUARE, ">f4").tobytes() + struct.pack(">6i", 5, 0, 1, 2, 3, -1)
    for mesh in (meshgen.load(write("a.ply", ply)), meshgen.load(write("a.gltf", gltf()))):
        a, b, c = mesh.vertices[mesh.triangles].transpose(1, 0, 2)
        assert np.cross(b - a, c - a).tolist() == [[0, 0, 1]] * 2


def test_ply_keeps_colours_and_reads_decimal_commas(write):
    coloured = SHAPE.copy()
    coloured.visual.vertex_colors = (255, 51, 0, 255)
    mesh = meshgen.load(write("a.ply", coloured.export(file_type="ply")))
    np.testing.assert_allclose(mesh.colors, [(1, 0.2, 0, 1)] * len(SHAPE.vertices))
    assert meshgen.area(meshgen.load(write("b.ply", PLY_TEXT.replace("1.5", "1,5")))) == 1.5


def test_a_binary_stl_may_start_with_solid_and_a_glb_may_have_the_wrong_extension(write):
    assert_is_mirror_of(meshgen.load(write("a.stl", b"solid" + exported("binary.stl")[5:] + b"\n")), SHAPE)
    assert_is_mirror_of(meshgen.load(write("a.fbx", exported("binary.glb"))), SHAPE)


@pytest.mark.parametrize("binary", [False, True])
def test_fbx_is_brought_to_metres_with_y_up(write, binary):
    # A quarter turn about Z at x = 10 takes the block to x from 8 to 10 and y from -10 to -9.
    turned = {"Lcl Rotation": (0, 0, 90), "RotationPivot": (10, 0, 0)}
    parent = Part(
        "Parent", None, {"Lcl Translation": (0, 0, 5)}, [Part("Block", block((0, 0, 0), (1, 2, 3)), turned)]
    )
    path = write("a.fbx", fbx(parent, binary=binary, centimetres_per_unit=10, axes=Z_UP))
    assert bounds(meshgen.load(path)) == [-1, 0.5, 0.9, -0.8, 0.8, 1]
    assert bounds(meshgen.load(path, scale=2, axes="unity")) == [1.6, 1, 1.8, 2, 1.6, 2]


def test_any_object_with_vertices_and_faces_loads_as_its_file_would():
    assert_is_mirror_of(meshgen.load(SHAPE), SHAPE)
    dart = SimpleNamespace(
        vertices=[(0, 0, 0), (2, 1, 0), (0, 2, 0), (1, 1, 0)], faces=[[0, 1, 2, 3], [0, 3, 2]]
    )
    assert meshgen.area(meshgen.load(dart, scale=2)) == 8
    for faces in ([[0, 1, 4]], [[0, 1]], [[0, 1, -1]], [[0, 1, 2.5]], [], 7):
        with pytest.raises(sabot.InvalidValueError, match="faces"):
            meshgen.load(SimpleNamespace(vertices=SQUARE, faces=faces))
    with pytest.raises(TypeError, match="vertices and faces"):
        meshgen.load(7)
