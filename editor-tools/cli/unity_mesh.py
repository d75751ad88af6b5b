"""Spells a mesh as Unity 2019 and later serialize it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

import sabot
from sabot_tools.unity_text import document, sequence, string, vector

# The first of UnityEngine.Rendering.VertexAttribute.
ATTRIBUTES = ("vertices", "normals", "tangents", "colors", "uvs")
CHANNEL_COUNT = 14
MOST_VERTICES_FOR_SHORT_INDICES = 65535
PACKED_FLOATS = (
    "\n      m_NumItems: 0\n      m_Range: 0\n      m_Start: 0\n      m_Data: \n      m_BitSize: 0"
)
PACKED_INTEGERS = "\n      m_NumItems: 0\n      m_Data: \n      m_BitSize: 0"

Triangles = NDArray[np.integer]


def mesh_document(file_id: int, name: str, mesh: sabot.Mesh, submeshes: Sequence[Triangles]) -> str:
    """A submesh is the triangles of one material. There must be one, and none may be empty."""
    arrays = [getattr(mesh, attribute) for attribute in ATTRIBUTES]
    vertex_data = np.hstack([array for array in arrays if len(array)]).astype("<f4").tobytes()
    is_wide = len(mesh.vertices) > MOST_VERTICES_FOR_SHORT_INDICES
    indices = np.concatenate(submeshes).astype("<u4" if is_wide else "<u2")
    starts = np.cumsum([0, *(triangles.size * indices.itemsize for triangles in submeshes[:-1])])
    ranges = (_submesh(mesh, triangles, start) for triangles, start in zip(submeshes, starts, strict=True))
    fields = f"""\
  m_Name: {string(name)}
  serializedVersion: 10
  m_SubMeshes:{sequence(ranges)}
  m_Shapes:
    vertices: []
    shapes: []
    channels: []
    fullWeights: []
  m_BindPose: []
  m_BoneNameHashes:{" "}
  m_RootBoneNameHash: 0
  m_BonesAABB: []
  m_VariableBoneCountWeights:
    m_Data:{" "}
  m_MeshCompression: 0
  m_IsReadable: 1
  m_KeepVertices: 1
  m_KeepIndices: 1
  m_IndexFormat: {is_wide:d}
  m_IndexBuffer: {indices.tobytes().hex()}
  m_VertexData:
    serializedVersion: 3
    m_VertexCount: {len(mesh.vertices)}
    m_Channels:{_channels([array.shape[1] if len(array) else 0 for array in arrays])}
    m_DataSize: {len(vertex_data)}
    _typelessdata: {vertex_data.hex()}
  m_CompressedMesh:
    m_Vertices:{PACKED_FLOATS}
    m_UV:{PACKED_FLOATS}
    m_Normals:{PACKED_FLOATS}
    m_Tangents:{PACKED_FLOATS}
    m_Weights:{PACKED_INTEGERS}
    m_NormalSigns:{PACKED_INTEGERS}
    m_TangentSigns:{PACKED_INTEGERS}
    m_FloatColors:{PACKED_FLOATS}
    m_BoneIndices:{PACKED_INTEGERS}
    m_Triangles:{PACKED_INTEGERS}
    m_UVInfo: 0
  m_LocalAABB:{_bounds(mesh.vertices, "    ")}
  m_MeshUsageFlags: 0
  m_BakedConvexCollisionMesh:{" "}
  m_BakedTriangleCollisionMesh:{" "}
  m_MeshMetrics[0]: 1
  m_MeshMetrics[1]: 1
  m_MeshOptimizationFlags: 1
  m_StreamData:
    serializedVersion: 2
    offset: 0
    size: 0
    path:{" "}
"""
    return document(43, file_id, "Mesh", fields)


def _submesh(mesh: sabot.Mesh, triangles: Triangles, first_byte: int) -> str:
    return f"""serializedVersion: 2
    firstByte: {first_byte}
    indexCount: {triangles.size}
    topology: 0
    baseVertex: 0
    firstVertex: {triangles.min()}
    vertexCount: {triangles.max() - triangles.min() + 1}
    localAABB:{_bounds(mesh.vertices[triangles.ravel()], "      ")}"""


def _channels(dimensions: list[int]) -> str:
    """All are floats, interleaved in one stream."""
    text, offset = "", 0
    for dimension in dimensions + [0] * (CHANNEL_COUNT - len(dimensions)):
        text += f"""
    - stream: 0
      offset: {offset if dimension else 0}
      format: 0
      dimension: {dimension}"""
        offset += 4 * dimension
    return text


def _bounds(points: NDArray[np.float32], indent: str) -> str:
    low, high = points.min(axis=0), points.max(axis=0)
    return f"\n{indent}m_Center: {vector((low + high) / 2)}\n{indent}m_Extent: {vector((high - low) / 2)}"
