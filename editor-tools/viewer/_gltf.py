"""Writes a recording as animated binary glTF 2.0."""

import json
import struct
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from sabot._core import Mesh
from sabot.viewer._drawn_world import DrawnWorld, Part
from sabot.viewer._poses import POSE_WIDTH, POSITION, ROTATION, STATE, Floats, State, Track
from sabot.viewer._trajectories import continuous, elapsed

# glTF is right-handed. Negating X is what Unity's importers undo.
MIRROR = np.array([-1, 1, 1], np.float32)
MIRROR_ROTATION = np.array([1, -1, -1, 1], np.float32)
FLOAT, UNSIGNED_INT = 5126, 5125
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963
STATIC_COLOR, MOVING_COLOR = [0.45, 0.48, 0.52, 1], [0.85, 0.35, 0.12, 1]


class _Document:
    def __init__(self, times: Floats) -> None:
        self.lists: dict[str, list[Any]] = {}
        self.binary = bytearray()
        self.samplers: list[Any] = []
        self.channels: list[Any] = []
        self._times = self.accessor(times[:, None])

    def add(self, kind: str, item: dict[str, Any]) -> int:
        self.lists.setdefault(kind, []).append(item)
        return len(self.lists[kind]) - 1

    def accessor(self, rows: NDArray[Any], target: int | None = None) -> int:
        is_float = rows.dtype.kind == "f"
        data = rows.astype("<f4" if is_float else "<u4").tobytes()
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)}
        self.binary += data
        accessor = {
            "bufferView": self.add("bufferViews", view | ({"target": target} if target else {})),
            "componentType": FLOAT if is_float else UNSIGNED_INT,
            "count": len(rows),
            "type": "SCALAR" if rows.shape[1] == 1 else f"VEC{rows.shape[1]}",
            "min": rows.min(axis=0).tolist(),
            "max": rows.max(axis=0).tolist(),
        }
        return self.add("accessors", accessor)

    def geometry(self, mesh: Mesh) -> dict[str, Any]:
        return {
            "attributes": {
                "POSITION": self.accessor(mesh.vertices * MIRROR, VERTEX_BUFFER),
                "NORMAL": self.accessor(mesh.normals * MIRROR, VERTEX_BUFFER),
            },
            "indices": self.accessor(mesh.triangles[:, ::-1].reshape(-1, 1), INDEX_BUFFER),
        }

    def animate(self, node: int, path: str, values: Floats, interpolation: str = "LINEAR") -> None:
        self.lists["nodes"][node][path] = values[0].tolist()
        if (values != values[0]).any():
            self.channels.append({"sampler": len(self.samplers), "target": {"node": node, "path": path}})
            output = self.accessor(values)
            self.samplers.append({"input": self._times, "output": output, "interpolation": interpolation})


def write_glb(file: BinaryIO, drawn: DrawnWorld, times: NDArray[np.float64], tracks: list[Track]) -> None:
    """Each solid collider is a node with its Transform's pose, whose child holds the mesh."""
    document = _Document(elapsed(times, drawn.world.fixed_delta_time))
    for color in (STATIC_COLOR, MOVING_COLOR):
        document.add("materials", {"pbrMetallicRoughness": {"baseColorFactor": color, "metallicFactor": 0}})
    geometries: dict[int, dict[str, Any]] = {}
    meshes: dict[tuple[int, int], int] = {}
    roots = []
    for part, track in zip(drawn.parts, tracks, strict=True):
        poses = np.zeros((len(times), POSE_WIDTH), np.float32)
        poses[track.frames] = track.poses
        states = poses[:, STATE]
        if part.is_trigger or part.deforms or drawn.meshes[part.mesh].empty or not states.any():
            continue
        if part.mesh not in geometries:
            geometries[part.mesh] = document.geometry(drawn.meshes[part.mesh])
        material = int(states.max() > State.STATIC)
        if (part.mesh, material) not in meshes:
            primitive = geometries[part.mesh] | {"material": material}
            meshes[part.mesh, material] = document.add("meshes", {"primitives": [primitive]})
        roots.append(_add_part(document, part, meshes[part.mesh, material], poses))

    if document.channels:
        document.add(
            "animations", {"name": "Run", "samplers": document.samplers, "channels": document.channels}
        )
    document.add("scenes", {"nodes": roots} if roots else {})
    document.add("buffers", {"byteLength": len(document.binary)})
    text = json.dumps(
        {"asset": {"version": "2.0", "generator": "Sabot"}, "scene": 0, **document.lists}
    ).encode()
    text += b" " * (-len(text) % 4)
    file.write(struct.pack("<4sII", b"glTF", 2, 28 + len(text) + len(document.binary)))
    file.write(struct.pack("<I4s", len(text), b"JSON") + text)
    file.write(struct.pack("<I4s", len(document.binary), b"BIN\0") + document.binary)


def _add_part(document: _Document, part: Part, mesh: int, poses: Floats) -> int:
    name = part.name.encode(errors="replace").decode()
    shape = {"name": f"{name} shape", "mesh": mesh, "translation": (MIRROR * part.offset).tolist()}
    child = document.add("nodes", shape | {"scale": part.scale})
    node = document.add("nodes", {"name": name, "children": [child]})
    # glTF cannot hide a node, so an absent one shrinks to nothing where it was last, or will be first.
    present = poses[:, STATE] != State.ABSENT
    held = poses[np.maximum.accumulate(np.where(present, np.arange(len(poses)), present.argmax()))]
    document.animate(node, "translation", held[:, POSITION] * MIRROR)
    document.animate(node, "rotation", continuous(held[:, ROTATION] * MIRROR_ROTATION))
    document.animate(node, "scale", np.repeat(present[:, None], 3, axis=1).astype(np.float32), "STEP")
    return node
