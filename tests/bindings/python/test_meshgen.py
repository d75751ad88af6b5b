import csv
import json
import os
import pickle
import re
import struct
from pathlib import Path

import numpy as np
import pytest
import trimesh
from pytest import approx

import sabot
from sabot import meshgen

MIRROR = np.array([-1, 1, 1])
SAMPLES = Path(os.environ.get("SABOT_TEST_DATA", "absent")) / "obj"


def sample_facts():
    if not SAMPLES.is_dir():
        return []
    return list(csv.DictReader((SAMPLES / "FACTS.tsv").read_text().splitlines(), delimiter="\t"))


@pytest.mark.parametrize("facts", sample_facts(), ids=lambda facts: facts["file"])
def test_files_from_real_programs_have_their_known_size(facts):
    model = meshgen.load_obj_model(SAMPLES / facts["file"], axes="unity")
    mesh = model.combined()
    assert len(mesh.triangles) == int(facts["triangles"])
    for end in ("min", "max"):
        assert getattr(mesh.bounds, end) == approx([float(facts[f"{end}_{axis}"]) for axis in "xyz"])
    assert (
        float(facts["area_min"]) * (1 - 1e-6) <= meshgen.area(mesh) <= float(facts["area_max"]) * (1 + 1e-6)
    )
    assert len(model.groups) == int(facts["groups"])
    assert bool(len(mesh.colors)) == ("colours" in facts["features"])
    assert any("missing" in each.reason for each in model.warnings) == ("mtl_missing" in facts["features"])


def test_attributes_go_in_and_out_as_arrays():
    quad = meshgen.quad(2, height=4)
    mesh = sabot.Mesh(quad.vertices, quad.triangles, uvs=quad.uvs, colors=np.full((4, 3), 0.5))
    copy = pickle.loads(pickle.dumps(mesh))
    assert copy.uvs == approx(copy.vertices[:, :2] / (2, 4) + 0.5)
    assert copy.colors.tolist() == [[0.5, 0.5, 0.5, 1]] * 4
    assert (copy.normals.shape, quad.tangents.shape) == ((0, 3), (4, 4))
    assert not quad.normals.flags.writeable
    assert meshgen.edges(quad, min_angle=1).shape == (4, 2, 3)
    assert meshgen.height_field([[0, 1, 0], [0, 1, 0]], size=(4, 3, 2)).bounds.max == (4, 3, 2)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: meshgen.sphere(raduis=1), "did you mean 'radius'"),
        (lambda: meshgen.sphere(segments=2.5), "segments must be a whole number"),
        (lambda: meshgen.cylinder(segments=10**9), "from 3 to 4096"),
        (lambda: meshgen.volume("rock.obj"), "must be a sabot.Mesh"),
        (lambda: meshgen.combine(meshgen.box()), "a list of meshes"),
        (lambda: meshgen.convex_hull(meshgen.plane()), "flat"),
        (lambda: meshgen.load_obj("rock.obj", axes="x-up"), "'y-up', 'z-up' or 'unity'"),
        (lambda: meshgen.save_glb("rock.glb", "rock.glb"), "sabot.Mesh or a sabot.meshgen.Model"),
        (lambda: sabot.Mesh([[0, 0, 0]], uvs=[[0, 0, 0]]), r"Mesh.uvs must have shape \(n, 2\)"),
        (lambda: sabot.Mesh([[0, 0, 0]], colors=[[255, 0, 0]]), "divide bytes by 255"),
    ],
)
def test_mistakes_are_named(call, message):
    with pytest.raises(sabot.SabotError, match=message):
        call()


def test_a_missing_material_file_warns_and_damage_raises(tmp_path):
    file = tmp_path / "Стул.obj"
    file.write_text("mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    with pytest.warns(sabot.LoadWarning, match='Стул.obj:1: the material file "gone.mtl" is missing'):
        assert meshgen.area(meshgen.load_obj(file, scale=2)) == 2
    file.write_text("v 0 0 0\nf 1 2 3\n")
    with pytest.raises(sabot.FileError) as raised:
        meshgen.load_obj(file)
    assert (raised.value.file, raised.value.line) == (file, 2)


def test_measures_agree_with_trimesh():
    mesh = meshgen.transformed(meshgen.cone(), (1, 2, 3), sabot.Quaternion.euler((10, 20, 30)), (1, 2, 3))
    theirs = trimesh.Trimesh(mesh.vertices, mesh.triangles)
    ours = meshgen.inertia(mesh, mass=theirs.volume)
    assert (meshgen.volume(mesh), meshgen.area(mesh)) == approx((theirs.volume, theirs.area))
    assert ours.center_of_mass == approx(theirs.center_mass)
    assert ours.matrix == approx(theirs.moment_inertia, abs=1e-6)
    assert sorted(ours.tensor) == approx(sorted(theirs.principal_inertia_components), rel=1e-5)
    assert meshgen.watertightness(mesh)
    assert not meshgen.watertightness(meshgen.plane())


def test_a_primitive_has_a_mesh_that_matches_its_collider():
    cube = sabot.World().create_primitive(
        sabot.PrimitiveType.CUBE, "Crate", position=(0, 5, 0), scale=(1, 2, 3)
    )
    collider = cube.get_component(sabot.BoxCollider)
    assert (cube.name, len(cube.get_component(sabot.MeshFilter).mesh.vertices)) == ("Crate", 24)
    assert collider.to_mesh().bounds.max == (0.5, 6, 1.5)
    lines = collider.wireframe(world_space=False)
    assert sorted(np.linalg.norm(lines[:, 0] - lines[:, 1], axis=1)) == [1] * 4 + [2] * 4 + [3] * 4


def test_a_scene_file_keeps_what_drawing_needs(tmp_path):
    quad = meshgen.quad()
    mesh = sabot.Mesh(quad.vertices, quad.triangles, quad.normals, quad.tangents, quad.uvs, np.eye(4) / 3)
    world = sabot.World()
    world.create_object().add_component(sabot.MeshFilter, mesh=mesh)
    world.save(tmp_path / "scene.json")
    (loaded,) = sabot.load(tmp_path / "scene.json").find_components(sabot.MeshFilter)
    for name in ("normals", "tangents", "uvs", "colors"):
        assert np.array_equal(getattr(loaded.mesh, name), getattr(mesh, name))


def test_fits_come_as_records():
    pill = meshgen.transformed(meshgen.capsule(0.5, 3), position=(1, 2, 3))
    assert meshgen.fit_box(pill).center == approx((1, 2, 3))
    assert meshgen.fit_sphere(pill).radius == approx(1.5)
    assert (meshgen.fit_capsule(pill).radius, meshgen.fit_capsule(pill).height) == approx((0.5, 3), rel=1e-3)


def test_a_ball_with_a_hole_decomposes_into_the_whole_ball():
    ball = meshgen.icosphere()
    holed = sabot.Mesh(ball.vertices, ball.triangles[ball.vertices[ball.triangles].mean(axis=1)[:, 1] < 0.48])
    parts = meshgen.decompose(holed, max_vertices=200)
    assert 0.99 < sum(map(meshgen.volume, parts)) / meshgen.volume(ball) < 1.001
    deviation = meshgen.deviation(holed, parts)
    assert max(deviation.protrusion, deviation.shortfall) < 0.001


def test_an_exception_from_the_progress_function_ends_a_decomposition():
    with pytest.raises(ZeroDivisionError):
        meshgen.decompose(meshgen.torus(), progress=lambda done: 1 / 0)


@pytest.mark.parametrize("suffix", ["obj", "glb"])
@pytest.mark.parametrize("shape", ["box", "capsule", "pyramid", "torus"])
def test_trimesh_agrees_with_an_export(tmp_path, shape, suffix):
    made = meshgen.transformed(getattr(meshgen, shape)(), position=(1, 2, 3))
    colors = np.abs(made.normals)
    mesh = sabot.Mesh(made.vertices, made.triangles, made.normals, made.tangents, colors=colors)
    file = tmp_path / f"{shape}.{suffix}"
    getattr(meshgen, f"save_{suffix}")(mesh, file)

    (theirs,) = trimesh.load_scene(file, process=False, maintain_order=True).geometry.values()
    assert theirs.triangles == approx((mesh.vertices * MIRROR)[mesh.triangles[:, [0, 2, 1]]])
    assert theirs.vertex_normals == approx(mesh.normals * MIRROR, abs=1e-6)
    assert theirs.visual.vertex_colors[:, :3] / 255 == approx(colors, abs=1 / 255)
    solid = trimesh.Trimesh(theirs.vertices, theirs.faces)
    assert solid.is_watertight
    assert solid.volume == approx(meshgen.volume(mesh))


def test_a_gltf_model_keeps_its_names_materials_and_uvs(tmp_path):
    groups = [meshgen.Group('Tür "1"', meshgen.box(), [(2, 0)]), meshgen.Group("Floor", meshgen.plane())]
    meshgen.save_glb(meshgen.Model(groups, [meshgen.Material("Red", (1, 0, 0, 0.5))]), tmp_path / "a.glb")
    data = (tmp_path / "a.glb").read_bytes()
    magic, version, size, json_size = struct.unpack("<4s3I", data[:16])
    assert (magic, version, size, json_size % 4) == (b"glTF", 2, len(data), 0)
    assert [node["name"] for node in json.loads(data[20 : 20 + json_size])["nodes"]] == ['Tür "1"', "Floor"]

    parts = {
        len(part.faces): part
        for part in trimesh.load_scene(tmp_path / "a.glb", process=False).geometry.values()
    }
    assert sorted(parts) == [2, 10, 200]
    assert parts[10].visual.material.baseColorFactor == approx([255, 0, 0, 128], abs=1)
    assert parts[10].visual.uv == approx(meshgen.box().uvs)


def test_the_manuals_example_runs(project_root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.*?)```", (project_root / "docs/meshes.md").read_text(), re.DOTALL)
    names = {}
    exec(example, names)
    covered = sum(meshgen.volume(each.to_mesh()) for each in names["ring"].get_components(sabot.Collider))
    assert 1 < covered / meshgen.volume(names["mesh"]) < 1.05
