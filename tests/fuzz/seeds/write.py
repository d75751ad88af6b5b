"""Writes the seeds that are not written by hand. Run it from the project's root."""

import sys
from pathlib import Path

import numpy as np
import trimesh

sys.path.append("tests/writers")
from fbx_writer import Z_UP, Part, block, fbx
from unity_writer import Ref, as_binary, game_object, mesh_data, script, terrain_data, xyz

crate = block((0, 0, 0), (100, 200, 300))
crate.normal_indices = [0] * 24
lid = Part("Lid", crate, {"Lcl Rotation": (10, 20, 30), "RotationPivot": (1, 2, 3)})
parts = Part("Crate", crate, {"Lcl Scaling": (1, -2, 1)}, [lid]), Part("Bone")
box = trimesh.creation.box()
box.visual.vertex_colors = (255, 0, 0, 255)
box.vertex_normals = box.vertices

faces = [{"m_Indexes": np.array([0, 1, 2], "<i4")}]
corners = [(0, 0, 0), (0, 1, 2), (2, 0, 0)]
probuilder = Ref(1, "8233d90336aea43098adf6dbabd606a2")
ramp = {"m_Script": probuilder, "m_Faces": faces, "m_Positions": [xyz(*each) for each in corners]}
rope = {"m_Script": script("SoftBody"), "m_Pins": [{"body": Ref(33), "vertices": np.array([0], "<i4")}]}
scene = [
    terrain_data([[0, 0.1], [0.2, 0.3]], [[0]], [(0, (0, 0, 0), 1.0, 1.0)], [Ref(1, "1" * 32)]),
    mesh_data(corners, [[0, 1, 2]], bits=11),
    *game_object(1, "Land", ("TerrainCollider", {"m_TerrainData": Ref(15600000)})),
    *game_object(10, "Rock", ("MeshCollider", {"m_Mesh": Ref(4300000)})),
    *game_object(20, "Ramp", ("MonoBehaviour", ramp), ("MeshCollider", {"m_Mesh": Ref()})),
    *game_object(30, "Rope", ("MonoBehaviour", rope), ("Rigidbody", {})),
]

seeds = {
    "model/crate.fbx": fbx(*parts, binary=True, axes=Z_UP),
    "model/box.glb": box.export(file_type="glb"),
    "model/box.ply": box.export(file_type="ply"),
    "model/box.stl": box.export(file_type="stl"),
    "model_text/crate.fbx": fbx(*parts),
    "model_text/box.gltf": trimesh.exchange.gltf.export_gltf(box, embed_buffers=True)["model.gltf"],
    "model_text/box.ply": box.export(file_type="ply", encoding="ascii"),
    "model_text/box.stl": box.export(file_type="stl_ascii").encode(),
    "unity_binary/15": as_binary(scene, 15),
    "unity_binary/22": as_binary(scene, 22),
}
for name, content in seeds.items():
    (Path(__file__).parent / name).write_bytes(content)
