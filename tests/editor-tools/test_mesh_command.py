import json
import math
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from sabot import meshgen


@pytest.fixture
def report(command):
    def run(*arguments):
        code, out, err = command(*arguments, "--json")
        assert (code, err) == (0, "")
        return json.loads(out)

    return run


@pytest.fixture
def dumbbell(tmp_path):
    """Two unit cubes, 3 m apart, in two colours and in centimetres."""
    cubes = meshgen.combine([meshgen.transformed(meshgen.box(), (x, 0, 0)) for x in (0, 4)])
    materials = [meshgen.Material("Red", (1, 0, 0, 1)), meshgen.Material("Blue", (0, 0, 1, 1))]
    model = meshgen.Model([meshgen.Group("Weights", cubes, [(0, 0), (12, 1)])], materials)
    meshgen.save_obj(model, tmp_path / "Гантель.obj", scale=0.01)
    return tmp_path / "Гантель.obj"


def test_a_generated_mesh_is_saved_and_inspected(command, report, tmp_path):
    file = tmp_path / "tube.obj"
    report("mesh", "tube", "--radius", 2, "--inner-radius", 1, "--height", 3, "--segments", 400, "-o", file)
    facts = report("inspect", file)
    assert facts["volume"] == approx(math.pi * 3 * 3, rel=1e-3)
    assert facts["bounds"] == {"min": [-2, -1.5, -2], "max": [2, 1.5, 2]}
    assert "Watertight       yes" in command("inspect", file)[1]
    assert "no (40 open edges)" in command("mesh", "plane")[1]


@pytest.mark.parametrize(
    ("options", "volume", "groups"),
    [([], 2, 1), (["--hull"], 5, 1), (["--fit", "box"], 5, 1), (["--decompose", "--max-parts", 2], 2, 2)],
)
def test_stand_ins_for_a_model(report, dumbbell, options, volume, groups):
    facts = report("mesh", dumbbell, "--units", "cm", *options, "-o", dumbbell.with_suffix(".glb"))
    assert (facts["volume"], len(facts["groups"])) == (approx(volume, rel=0.1), groups)
    assert dumbbell.with_suffix(".glb").read_bytes().startswith(b"glTF")


def test_a_decomposition_says_how_far_it_is_from_the_model(command, report, dumbbell):
    arguments = ["mesh", dumbbell, "--units", "cm", "--decompose"]
    assert report(*arguments)["deviation"] == approx({"protrusion": 0, "shortfall": 0}, abs=1e-6)
    assert report(*arguments, "--max-parts", 1)["deviation"]["protrusion"] == approx(1.5, abs=0.025)
    assert "2, which stand out by up to " in command(*arguments)[1]


def test_a_read_only_material_library_keeps_its_model_too(command, dumbbell):
    copy = dumbbell.with_stem("copy")
    command("mesh", dumbbell, "-o", copy)
    copy.with_suffix(".mtl").chmod(0o444)
    original = copy.read_bytes()
    code, _, err = command("mesh", dumbbell, "--double-sided", "-o", copy)
    assert (code, copy.read_bytes()) == (1, original)
    assert "copy.mtl: cannot be written (it is read-only)" in err


def test_edits_keep_each_triangles_material(report, dumbbell):
    edited = dumbbell.with_stem("edited")
    report("mesh", dumbbell, "--weld", "--normals", 180, "--double-sided", "-o", edited)
    (group,) = meshgen.load_obj_model(edited).groups
    assert (len(group.mesh.vertices), group.runs) == (32, [(0, 0), (12, 1), (24, 0), (36, 1)])


@pytest.mark.parametrize("link", [None, Path.symlink_to, Path.hardlink_to])
def test_the_input_is_never_overwritten(command, dumbbell, link):
    original, output = dumbbell.read_bytes(), dumbbell.with_stem("link") if link else dumbbell
    if link:
        link(output, dumbbell)
    code, _, err = command("mesh", dumbbell, "--hull", "-o", output)
    assert (code, dumbbell.read_bytes()) == (1, original)
    assert "is the input" in err


@pytest.mark.parametrize(
    "content",
    [
        b"0 0.5\n1 0\n",
        b"  0   0.5 \n 1 0\r",
        b"\xef\xbb\xbf0, 0.5\r\n\r\n1, 0",
        b"0;0.5\n1;0\n",
        b"0;0,5\n1;0\n",
        b"0,\t0.5\n1,\t0\n",
        b',,\n"0","0.5",\n"1","0",\n,,\n',
        b"# H\xf6he; in m\n0,0.5 # north\n1,0\n",
        "0\t0.5\r\n1\t0\r\n".encode("utf-16"),
        None,
    ],
)
def test_heights_come_from_text_or_numpy(report, tmp_path, content):
    file, saved = tmp_path / ("heights.csv" if content else "heights.npy"), tmp_path / "hills.obj"
    file.write_bytes(content) if content else np.save(file, [[0, 0.5], [1, 0]])
    report("mesh", "height-field", "--heights", file, "--size", 4, 3, 2, "-o", saved)
    corners = sorted(meshgen.load_obj(saved).vertices.tolist())
    assert corners == [[0, 0, 0], [0, 3, 2], [4, 0, 2], [4, 1.5, 0]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2,3\n#N/A,5,6\n7,8,9\n", "row 2, column 1 holds '#N/A'"),
        ("1\t\t3\n4\t5\t\n\t8\t9\n", "row 1, column 2 is empty"),
        ("1\t2\n\t4\n", "row 2, column 1 is empty"),
        ("1,2,\n\n4,5,6\n", "row 1, column 3 is empty"),
        ("1,2\n,\n3,4\n", "row 2, column 1 is empty"),
        ("1\t2\n\t\n3\t4\n", "row 2, column 1 is empty"),
        ("1 2\n3 nan\n", "row 2, column 2 holds 'nan'"),
        ("1;2\n3;1,234\n", "row 2, column 2 holds '1,234'"),
        ("0,5 1,5\n0,5 1,5\n", "row 1, column 2 holds '5 1'"),
        ("1,125;1,250\n1,500;2,000\n", "'1,125', whose comma is ambiguous; write 1.125 or 1125"),
        ("1,2\n3,1_0\n", "row 2, column 2 holds '1_0'"),
        ("1,2\n1e39,4\n", "row 2, column 1 holds 1e+39"),
        ("\n", "no numbers"),
    ],
)
def test_a_cell_without_a_height_is_named(command, tmp_path, text, message):
    (tmp_path / "heights.csv").write_text(text)
    code, out, err = command("mesh", "height-field", "--heights", tmp_path / "heights.csv")
    assert (code, out) == (1, "")
    assert message in err


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda file: np.save(file, [[0, np.nan], [1, 1]]), "row 1, column 2 holds nan"),
        (lambda file: np.save(file, np.ones((2, 2, 2))), "shape (2, 2, 2)"),
        (lambda file: np.save(file, np.ones((1, 5))), "each side takes 2"),
        (lambda file: np.save(file, np.ones((2, 2), complex)), "not real numbers"),
        (lambda file: np.save(file, np.full((2, 2), None)), "Python objects"),
        (lambda file: np.savez(file, np.ones((2, 2))), "not in the .npy format"),
        (lambda file: file.write(b"1,2\n3,4\n"), "not in the .npy format"),
        (lambda file: file.write(b"\x93NUMPY\x01\x00\x04\x00{'a'"), "damaged"),
        (
            lambda file: np.lib.format.write_array_header_1_0(
                file, {"descr": "<f8", "fortran_order": False, "shape": (10**6, 10**6)}
            ),
            "truncated",
        ),
    ],
)
def test_a_numpy_file_without_heights_is_named_with_the_cause(command, tmp_path, write, cause):
    with (tmp_path / "hills.npy").open("wb") as file:
        write(file)
    code, out, err = command("mesh", "height-field", "--heights", tmp_path / "hills.npy")
    assert (code, out) == (1, "")
    assert "hills.npy" in err
    assert cause in err


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["sphere", "--height", 2], 2, "--height does not apply to sphere, which takes --radius"),
        (["cube"], 2, "the shapes are box"),
        (["box", "--max-parts", 2], 2, "--max-parts needs --decompose"),
        (["box", "-o", "box.fbx"], 2, ".obj or .glb"),
        (["sphere", "--segments", 10**8], 1, "segments must be from 3 to 4096"),
        (["quad", "--hull"], 1, "flat"),
        (["absent.obj"], 1, "no such file"),
        (["height-field", "--heights", "absent.csv"], 1, "absent.csv"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(command, tmp_path, arguments, code, message):
    (tmp_path / "old.obj").write_text("old")
    result = command("mesh", "-o", tmp_path / "old.obj", *arguments)
    assert result[:2] == (code, "")
    assert message in result[2]
    assert (tmp_path / "old.obj").read_text() == "old"
