"""Writes small FBX files, as text or binary."""

import struct
import zlib
from dataclasses import dataclass, field

import numpy as np

# Right, up and front, each as an axis and its sign.
Y_UP = ((0, 1), (1, 1), (2, 1))
Z_UP = ((0, 1), (2, 1), (1, -1))


@dataclass
class Shape:
    vertices: list
    faces: list
    normal_indices: list | None = None


@dataclass
class Part:
    name: str
    shape: Shape | None = None
    properties: dict = field(default_factory=dict)
    """Vectors by their names in FBX, such as "Lcl Translation"."""
    children: list = field(default_factory=list)
    height_in_take: float | None = None
    """The Y of its translation while the file's one take plays."""


def block(low, high):
    """Counter-clockwise from outside, as right-handed formats have it."""
    corners = [(x, y, z) for x in (low[0], high[0]) for y in (low[1], high[1]) for z in (low[2], high[2])]
    return Shape(
        corners, [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
    )


def fbx(*parts, binary=False, centimetres_per_unit=1.0, axes=Y_UP):
    objects, connections, ids = [], [], {}

    def name(kind, text):
        return f"{text}\0\1{kind}" if binary else f"{kind}::{text}"

    def add(part, parent):
        own = ids[id(part)] = 1000 + len(ids)
        vectors = [("P", [key, "Vector3D", "", "", *map(float, v)], []) for key, v in part.properties.items()]
        objects.append(("Model", [own, name("Model", part.name), "Mesh"], [("Properties70", [], vectors)]))
        connections.append(("C", ["OO", own, parent], []))
        if part.shape and id(part.shape) not in ids:
            ids[id(part.shape)] = 1000 + len(ids)
            objects.append(
                ("Geometry", [ids[id(part.shape)], name("Geometry", ""), "Mesh"], _geometry(part.shape))
            )
        if part.shape:
            connections.append(("C", ["OO", ids[id(part.shape)], own], []))
        if part.height_in_take is not None:
            keys = [
                ("KeyTime", [np.array([0], "<i8")], []),
                ("KeyValueFloat", [np.array([part.height_in_take], "<f8")], []),
                ("KeyAttrFlags", [np.array([4], "<i4")], []),
                ("KeyAttrDataFloat", [np.zeros(4, "<i4")], []),
                ("KeyAttrRefCount", [np.array([1], "<i4")], []),
            ]
            kinds = ("AnimationStack", "AnimationLayer", "AnimationCurveNode", "AnimationCurve")
            for number, kind in enumerate(kinds, 1):
                objects.append((kind, [number, name(kind, "Take"), ""], keys if number == 4 else []))
            links = (["OO", 2, 1], ["OO", 3, 2], ["OP", 3, own, "Lcl Translation"], ["OP", 4, 3, "d|Y"])
            connections.extend(("C", link, []) for link in links)
        for child in part.children:
            add(child, own)

    for part in parts:
        add(part, 0)
    settings = [("P", ["UnitScaleFactor", "double", "", "", float(centimetres_per_unit)], [])]
    for key, (axis, sign) in zip(("CoordAxis", "UpAxis", "FrontAxis"), axes, strict=True):
        settings += [("P", [key, "int", "", "", axis], []), ("P", [key + "Sign", "int", "", "", sign], [])]
    records = [
        ("FBXHeaderExtension", [], [("FBXVersion", [7400], [])]),
        ("GlobalSettings", [], [("Properties70", [], settings)]),
        ("Objects", [], objects),
        ("Connections", [], connections),
    ]
    if not binary:
        return ("; FBX 7.4.0 project file\n" + "".join(map(_text, records))).encode()
    head = b"Kaydara FBX Binary  \0\x1a\0" + struct.pack("<I", 7400)
    return head + _binary(records, len(head))


def _geometry(shape):
    corners = [index for *rest, last in shape.faces for index in (*rest, ~last)]
    records = [
        ("Vertices", [np.array(shape.vertices, "<f8").ravel()], []),
        ("PolygonVertexIndex", [np.array(corners, "<i4")], []),
    ]
    if shape.normal_indices:
        normals = [
            ("MappingInformationType", ["ByPolygonVertex"], []),
            ("ReferenceInformationType", ["IndexToDirect"], []),
            ("Normals", [np.array([0, 1, 0], "<f8")], []),
            ("NormalsIndex", [np.array(shape.normal_indices, "<i4")], []),
        ]
        records.append(("LayerElementNormal", [0], normals))
    return records


def _text(record):
    name, values, children = record
    if values and isinstance(values[0], np.ndarray):
        return f"{name}: *{len(values[0])} {{\na: {','.join(map(str, values[0]))}\n}}\n"
    line = f"{name}: " + ", ".join(f'"{each}"' if isinstance(each, str) else str(each) for each in values)
    return f"{line} {{\n{''.join(map(_text, children))}}}\n" if children or not values else line + "\n"


def _binary(records, offset):
    written = b""
    for name, values, children in records:
        packed = b"".join(map(_binary_value, values))
        start = offset + len(written) + 13 + len(name) + len(packed)
        inner = _binary(children, start) if children else b""
        written += struct.pack("<IIIB", start + len(inner), len(values), len(packed), len(name))
        written += name.encode() + packed + inner
    return written + bytes(13)


def _binary_value(value):
    if isinstance(value, np.ndarray):
        packed = zlib.compress(value.tobytes())
        return (
            (b"d" if value.dtype == "<f8" else b"i")
            + struct.pack("<III", len(value), 1, len(packed))
            + packed
        )
    if isinstance(value, str):
        return b"S" + struct.pack("<I", len(value.encode())) + value.encode()
    return b"L" + struct.pack("<q", value) if isinstance(value, int) else b"D" + struct.pack("<d", value)
