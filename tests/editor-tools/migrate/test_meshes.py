from pathlib import Path

import pytest

from .unity_text import START, component, document, instance, thing


def model(project, name, *, generates=0):
    meta = Path(f"{project.add(name, b'model')}.meta")
    settings = f"ModelImporter:\r\n  meshes:\r\n    addColliders: {generates}\r\n  isReadable: 0\r\n"
    meta.write_bytes(meta.read_bytes() + settings.encode())
    return meta


def reference(project, name, file_id=4300000):
    return f"{{fileID: {file_id}, guid: {project.guid(name)}, type: 3}}"


def collider(mesh):
    return component("MeshCollider", 5, f"m_Mesh: {mesh}")


def test_only_the_models_of_colliders_become_readable(project):
    floor, _, _ = (
        model(project, "Floor.fbx"),
        model(project, "Rock.OBJ", generates=1),
        model(project, "Sky.fbx"),
    )
    drawn = document(33, "MeshFilter", 6, f"m_Mesh: {reference(project, 'Sky.fbx')}")
    project.add("A.unity", thing(collider(reference(project, "Floor.fbx")), drawn))
    before = floor.read_bytes()
    assert project.migrate()["files"] == ["Assets/A.unity", "Assets/Floor.fbx.meta", "Assets/Rock.OBJ.meta"]
    assert floor.read_bytes() == before.replace(b"isReadable: 0", b"isReadable: 1")
    assert project.leftovers == []


def test_an_override_counts_if_its_target_is_a_collider(project):
    def swap(file_id, target, name):
        text = instance(file_id, project.guid("A.prefab"), (target, "m_Mesh", ""))
        return text.replace("objectReference: {fileID: 0}", f"objectReference: {reference(project, name)}")

    solid, drawn = model(project, "Solid.fbx"), model(project, "Drawn.fbx")
    project.add(
        "A.prefab", thing(collider("{fileID: 0}"), document(33, "MeshFilter", 6, "m_Mesh: {fileID: 0}"))
    )
    project.add("A.unity", START + swap(8, 5, "Solid.fbx") + swap(9, 6, "Drawn.fbx"))
    project.migrate()
    assert "isReadable: 1" in solid.read_text()
    assert "isReadable: 0" in drawn.read_text()


@pytest.mark.parametrize("name", ["Ramp.asset", "Ramp.mesh", "A.unity"])
def test_a_saved_mesh_becomes_readable(project, name):
    def meshes(readable):
        return document(43, "Mesh", 70, f"m_IsReadable: {readable}") + document(
            43, "Mesh", 71, "m_IsReadable: 0"
        )

    if name == "A.unity":
        project.add(name, thing(collider("{fileID: 70}"), meshes(0)))
    else:
        project.add(name, START + meshes(0))
        project.add("A.unity", thing(collider(reference(project, name, 70))))
    project.migrate()
    assert project.read(name).endswith(meshes(1))


def test_a_mesh_that_cannot_be_changed_is_listed(project):
    model(project, "Theirs/Floor.fbx")
    project.add("Binary.asset", b"\0\1")
    project.add("A.prefab", thing(collider(reference(project, "Theirs/Floor.fbx"))))
    project.add("B.prefab", thing(collider(reference(project, "Binary.asset"))))
    report = project.migrate("--exclude", "Assets/Theirs")
    assert [each["file"] for each in report["leftovers"]] == [
        "Assets/Binary.asset",
        "Assets/Theirs/Floor.fbx",
    ]
    assert all("Read/Write" in each for each in project.leftovers)
