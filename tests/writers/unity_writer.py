"""Writes small Unity projects. One description of an object gives both its text and its binary form."""

import hashlib
import struct
from dataclasses import dataclass

import numpy as np

CLASS_IDS = {
    "GameObject": 1,
    "Transform": 4,
    "MeshRenderer": 23,
    "MeshFilter": 33,
    "Mesh": 43,
    "Rigidbody": 54,
    "PhysicsManager": 55,
    "TimeManager": 5,
    "HingeJoint": 59,
    "MeshCollider": 64,
    "BoxCollider": 65,
    "MonoBehaviour": 114,
    "SphereCollider": 135,
    "CapsuleCollider": 136,
    "TerrainCollider": 154,
    "TerrainData": 156,
    "PrefabInstance": 1001,
    "ArticulationBody": 171741748,
}


@dataclass(frozen=True)
class Ref:
    id: int = 0
    guid: str = ""


@dataclass
class Document:
    kind: str
    id: int
    fields: dict
    stripped: bool = False


def guid_of(name):
    return hashlib.md5(name.encode()).hexdigest()


def asset(name, file_id=100100000):
    return Ref(file_id, guid_of(name))


def script(name):
    return Ref(11500000, guid_of(f"Sabot.Sabot{name}"))


def xyz(*numbers):
    return dict(zip("xyzw", map(float, numbers), strict=False))


def game_object(file_id, name, *components, position=(0, 0, 0), scale=(1, 1, 1), parent=0):
    """Each component is a class and its fields. The Transform and they take the next ids."""
    pose = {"m_LocalPosition": xyz(*position), "m_LocalScale": xyz(*scale), "m_Father": Ref(parent)}
    return [Document("GameObject", file_id, {"m_Name": name})] + [
        Document(kind, file_id + 1 + i, {"m_GameObject": Ref(file_id), **fields})
        for i, (kind, fields) in enumerate([("Transform", pose), *components])
    ]


def instance(file_id, source, *changes):
    """Each change is a target's id, a property's path, and a value or a reference."""
    modifications = [
        {"target": asset(source, target), "propertyPath": path}
        | ({"value": "", "objectReference": value} if isinstance(value, Ref) else {"value": str(value)})
        for target, path, value in changes
    ]
    fields = {"m_Modification": {"m_Modifications": modifications}, "m_SourcePrefab": asset(source)}
    return [Document("PrefabInstance", file_id, fields)]


def stripped(kind, file_id, original, instance_id):
    fields = {"m_CorrespondingSourceObject": Ref(original, "0" * 32), "m_PrefabInstance": Ref(instance_id)}
    return [Document(kind, file_id, fields, stripped=True)]


class Project:
    def __init__(self, root):
        self.root = root
        (root / "ProjectSettings").mkdir(parents=True)

    def add(self, name, content, meta="", folder="Assets"):
        """From bytes, or from documents to write as text."""
        path = self.root / folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else as_text(content))
        path.with_name(path.name + ".meta").write_text(f"guid: {guid_of(name)}\n{meta}")
        return path

    def add_model(self, name, content, importer=None, **meshes):
        options = {"meshes": {"globalScale": 1, "useFileScale": 1, "fileIdsGeneration": 2, **meshes}}
        return self.add(name, content, "ModelImporter:" + _block(options | (importer or {})))


def as_text(documents):
    text = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
    for each in documents:
        text += f"--- !u!{CLASS_IDS[each.kind]} &{each.id}{' stripped' * each.stripped}\n"
        text += f"{each.kind}:{_block(each.fields)}"
    return text.encode()


def _block(fields):
    return "".join(f"\n  {key}: {_flow(value)}" for key, value in fields.items()) + "\n"


def _flow(value):
    if isinstance(value, Ref):
        return _flow({"fileID": value.id} | ({"guid": value.guid} if value.guid else {}))
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, np.ndarray):
        return f'"{value.tobytes().hex()}"'
    return f'"{value}"' if isinstance(value, str) else str(value)


def as_binary(documents, file_format=22):
    """Format 15 is Unity 5's, 17 that of 2017, 21 of 2019 and 22 of 2020 on."""
    guids, scripts, types, places, bodies = [], [], b"", [], b""
    for index, each in enumerate(documents):
        class_id, script_index = CLASS_IDS[each.kind], -1
        if is_script := each.kind == "MonoBehaviour":
            script_index = len(scripts)
            scripts.append(_file_number(each.fields["m_Script"].guid, guids))
            class_id = class_id if file_format >= 16 else -1 - index
        types += struct.pack("<i", class_id)
        types += struct.pack("<?h", each.stripped, script_index) if file_format >= 17 else b""
        types += (
            bytes(32 if is_script else 16) + _type_tree(each, file_format) + bytes(4 * (file_format >= 21))
        )
        body = _pack(each.fields, guids)
        place = struct.pack("<qqI" if file_format >= 22 else "<qII", each.id, len(bodies), len(body))
        old_type = struct.pack("<iHh?", class_id, 0, script_index, each.stripped)
        places.append(place + (struct.pack("<i", index) if file_format >= 17 else old_type))
        bodies += _padded(body, 8)

    header_size = 48 if file_format >= 22 else 20
    table = (
        b"2020.3.0f1\0"
        + struct.pack("<i?i", 0, True, len(documents))
        + types
        + struct.pack("<i", len(places))
    )
    for place in places:
        table = _padded(table) + place
    table += struct.pack("<i", len(scripts))
    for file in scripts:
        table = _padded(table + struct.pack("<i", file)) + struct.pack("<q", 11500000)
    table += struct.pack("<i", len(guids))
    for guid in guids:
        table += b"\0" + bytes.fromhex(guid[::-1])[::-1] + bytes(5)
    table = _padded(table + bytes(5), 16)
    start = header_size + len(table)
    if file_format >= 22:
        header = struct.pack(">8xI8xIqq8x", file_format, len(table), start + len(bodies), start)
    else:
        header = struct.pack(">IIII4x", len(table), start + len(bodies), file_format, start)
    return header + table + bodies


def _padded(data, multiple=4):
    return data + bytes(-len(data) % multiple)


def _file_number(guid, guids):
    if guid and guid not in guids:
        guids.append(guid)
    return guids.index(guid) + 1 if guid else 0


def _pack(value, guids):
    if isinstance(value, Ref):
        return struct.pack("<iq", _file_number(value.guid, guids), value.id)
    if isinstance(value, dict):
        return b"".join(_pack(each, guids) for key, each in value.items() if key != "serializedVersion")
    if isinstance(value, list):
        return struct.pack("<i", len(value)) + b"".join(_pack(each, guids) for each in value)
    if isinstance(value, str):
        value = np.frombuffer(value.encode(), np.uint8)
    if isinstance(value, np.ndarray):
        return _padded(struct.pack("<i", value.size) + value.tobytes())
    return struct.pack("<f" if isinstance(value, float) else "<i", value)


def _describe(name, value, depth):
    """Rows of depth, type, name, size and version."""
    if isinstance(value, Ref):
        ids = [(depth + 1, "int", "m_FileID", 4, 1), (depth + 1, "SInt64", "m_PathID", 8, 1)]
        return [(depth, "PPtr<Object>", name, 12, 1), *ids]
    if isinstance(value, dict):
        members = [
            _describe(key, each, depth + 1) for key, each in value.items() if key != "serializedVersion"
        ]
        own = (depth, "Fields", name, -1, value.get("serializedVersion", 1))
        return [own, *(row for rows in members for row in rows)]
    if isinstance(value, float | int):
        return [(depth, type(value).__name__, name, 4, 1)]
    if isinstance(value, list):
        element = _describe("data", value[0] if value else 0.0, depth + 2)
    else:
        size = 1 if isinstance(value, str) else value.itemsize
        element = [(depth + 2, "char" if isinstance(value, str) else f"UInt{8 * size}", "data", size, 1)]
    array = [(depth + 1, "Array", "Array", -1, 1), (depth + 2, "int", "size", 4, 1), *element]
    return [(depth, "string" if isinstance(value, str) else "vector", name, -1, 1), *array]


def _type_tree(document, file_format):
    # A file may refer to these by their place in a list that every editor has.
    common = {"Array": 49, "data": 106, "float": 161, "int": 222, "m_Name": 427, "string": 840, "vector": 981}
    names, table = b"", b""
    rows = _describe("Base", document.fields, 0)
    for index, (depth, kind, name, size, version) in enumerate(rows):
        offsets = []
        for text in (kind, name):
            offsets.append(common[text] | 1 << 31 if text in common else len(names))
            names += b"" if text in common else text.encode() + b"\0"
        is_array = kind == "Array"
        table += struct.pack("<HB?IIiii", version, depth, is_array, *offsets, size, index, 0x4000 * is_array)
        table += bytes(8 * (file_format >= 19))
    return struct.pack("<ii", len(rows), len(names)) + table + names


def terrain_data(heights, holes=None, trees=(), prototypes=(), version=5):
    """`heights` is by Z and then X, from 0 to 1. Each tree is its prototype, place, width and height."""
    samples = np.round(np.asarray(heights) * 32766).astype("<i2")
    heightmap = {"serializedVersion": version, "m_Heights": samples if version >= 3 else samples.T}
    if holes is not None:
        heightmap["m_Holes"] = np.where(holes, 0, 255).astype(np.uint8)
    heightmap["m_Resolution" if version >= 5 else "m_Width"] = len(samples)
    database = {
        "m_TreeInstances": [
            {"position": xyz(*at), "widthScale": wide, "heightScale": tall, "rotation": 1.0, "index": kind}
            for kind, at, wide, tall in trees
        ],
        "m_TreePrototypes": [{"prefab": prefab} for prefab in prototypes],
    }
    fields = {"m_DetailDatabase": database, "m_Heightmap": heightmap | {"m_Scale": xyz(2, 10, 3)}}
    return Document("TerrainData", 15600000, fields)


def mesh_data(vertices, triangles, bits=None):
    """With `bits`, compressed to that many for each coordinate."""
    vertices, indices = np.asarray(vertices, "<f4"), np.asarray(triangles, "<u2").ravel()
    fields = {"m_SubMeshes": [{"firstByte": 0, "indexCount": len(indices), "topology": 0}]}
    if bits is None:
        channel = {"stream": 0, "offset": 0, "format": 0, "dimension": 3}
        data = {
            "m_VertexCount": len(vertices),
            "m_Channels": [channel],
            "_typelessdata": vertices.view(np.uint8),
        }
        return Document(
            "Mesh", 4300000, fields | {"m_IndexBuffer": indices.view(np.uint8), "m_VertexData": data}
        )
    start, span = float(vertices.min()), float(np.ptp(vertices))
    steps = np.round((vertices.ravel() - start) / span * (2**bits - 1))
    compressed = {
        "m_Vertices": {"m_Range": span, "m_Start": start, **_bit_packed(steps, bits)},
        "m_Triangles": _bit_packed(indices, int(indices.max()).bit_length()),
    }
    return Document("Mesh", 4300000, fields | {"m_CompressedMesh": compressed})


def _bit_packed(numbers, bits):
    digits = [int(number) >> bit & 1 for number in numbers for bit in range(bits)]
    return {"m_NumItems": len(numbers), "m_Data": np.packbits(digits, bitorder="little"), "m_BitSize": bits}
