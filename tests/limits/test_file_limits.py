"""Past a limit, a file is refused by name, by a process whose memory and time are capped."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

CAPPED_LOAD = """
import resource, sys
import sabot

with open("/proc/self/statm") as sizes:
    cap = int(sizes.read().split()[0]) * resource.getpagesize() + (400 << 20)
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
try:
    if sys.argv[1].endswith(".obj"):
        sabot.meshgen.load_obj(sys.argv[1])
    else:
        sabot.load(sys.argv[1], threads=1)
except sabot.SabotError as error:
    print(error)
"""

JSON_START = '{"format": "sabot-scene", "version": 1, "objects": ['
OBJECT = """%YAML 1.1
--- !u!1 &1
GameObject:
  m_Name: {}
--- !u!4 &2
Transform:
  m_GameObject: {{fileID: 1}}
"""


def outcome(path):
    done = subprocess.run(
        [sys.executable, "-c", CAPPED_LOAD, path], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def nest_prefabs(folder, leaf_name, copies, levels):
    for level in range(levels + 1):
        instance = "--- !u!1001 &{}\nPrefabInstance:\n  m_SourcePrefab: {{fileID: 1, guid: {}}}\n"
        instances = "".join(instance.format((i + 1) << 12 * level, level - 1) for i in range(copies))
        path = folder / f"{level}.prefab"
        path.write_text(OBJECT.format("Group") + instances if level else OBJECT.format(leaf_name))
        (folder / f"{level}.prefab.meta").write_text(f"guid: {level}\n")
    return path


@pytest.mark.parametrize("name", ["huge.unity", "huge.json", "huge.obj"])
def test_a_file_that_is_too_large(tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate((1 << 30) + 1)
    assert "limit of 1 GiB" in outcome(tmp_path / name)


def test_too_many_objects(tmp_path):
    path = tmp_path / "crowd.json"
    path.write_text(JSON_START + '{"children": [' + "{}," * 2_499_999 + "{}]}]}")
    assert "crowd.json:1: the scene has more than the limit of 5000000 objects" in outcome(path)


def test_prefabs_that_expand_to_too_many_objects(tmp_path):
    assert "limit of 5000000 objects" in outcome(nest_prefabs(tmp_path, "Leaf", copies=200, levels=4))


def test_prefabs_that_expand_to_too_much_text(tmp_path):
    assert "limit of 2 GiB of text" in outcome(nest_prefabs(tmp_path, "x" * 1_000_000, copies=100, levels=2))


def test_submeshes_that_add_up_to_too_many_triangles(tmp_path):
    path = tmp_path / "rock.prefab"
    path.write_text(
        OBJECT.format("Rock")
        + "--- !u!64 &3\nMeshCollider:\n  m_GameObject: {fileID: 1}\n  m_Mesh: {fileID: 4}\n"
        + "--- !u!43 &4\nMesh:\n  m_VertexData: {m_VertexCount: 0}\n"
        + f"  m_IndexBuffer: {'0000' * 30_000}\n  m_SubMeshes:\n"
        + "  - {firstByte: 0, indexCount: 30000, topology: 0}\n" * 4001
    )
    assert "limit of 40000000 triangles" in outcome(path)


def test_warnings_that_grow_with_the_square_of_the_depth(tmp_path):
    link = (
        "--- !u!1 &{0}1\nGameObject:\n  m_Name: {2}\n  m_Layer: x\n"
        "--- !u!4 &{0}2\nTransform:\n  m_GameObject: {{fileID: {0}1}}\n  m_Father: {{fileID: {1}}}\n"
    )
    path = tmp_path / "deep.prefab"
    path.write_text(
        "%YAML 1.1\n" + "".join(link.format(i + 1, i and 10 * i + 2, "n" * 999) for i in range(2000))
    )
    assert "further warnings pass the limit of 64 MiB" in outcome(path)
