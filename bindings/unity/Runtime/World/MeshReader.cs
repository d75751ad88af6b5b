using System.Collections.Generic;
using UnityEngine;
#if UNITY_EDITOR
using Unity.Collections;
#else
using System;
using UnityEngine.Rendering;
#endif

namespace Sabot
{
    /// <summary>Gets the triangles of a mesh, with Read/Write or without.</summary>
    static class MeshReader
    {
        public static (Vector3[] Vertices, int[] Indices) Read(Mesh mesh) => mesh.isReadable ? (mesh.vertices, mesh.triangles) : ReadLocked(mesh);

#if UNITY_EDITOR
        // The editor keeps a copy of every mesh.
        static (Vector3[], int[]) ReadLocked(Mesh mesh)
        {
            using Mesh.MeshDataArray copies = UnityEditor.MeshUtility.AcquireReadOnlyMeshData(mesh);
            Mesh.MeshData data = copies[0];
            using var vertices = new NativeArray<Vector3>(data.vertexCount, Allocator.Temp);
            data.GetVertices(vertices);
            var indices = new List<int>();
            for (int i = 0; i < data.subMeshCount; ++i)
            {
                if (data.GetSubMesh(i).topology != MeshTopology.Triangles) continue;
                using var part = new NativeArray<int>(data.GetSubMesh(i).indexCount, Allocator.Temp);
                data.GetIndices(part, i, applyBaseVertex: true);
                indices.AddRange(part.ToArray());
            }
            return (vertices.ToArray(), indices.ToArray());
        }
#else
        // A player has only the graphics card's copy, which a server and some phones and browsers cannot give back.
        static (Vector3[], int[]) ReadLocked(Mesh mesh)
        {
            VertexAttributeFormat format = mesh.GetVertexAttributeFormat(VertexAttribute.Position);
            if (!SystemInfo.supportsComputeShaders || format is not (VertexAttributeFormat.Float32 or VertexAttributeFormat.Float16))
                throw new Engine.InvalidValueException($"The mesh '{mesh.name}' cannot be read. Turn on Read/Write in its import settings.");
            return mesh.vertexCount == 0 ? (Array.Empty<Vector3>(), Array.Empty<int>()) : (ReadVertices(mesh, format == VertexAttributeFormat.Float16), ReadIndices(mesh));
        }

        static Vector3[] ReadVertices(Mesh mesh, bool halves)
        {
            int stream = mesh.GetVertexAttributeStream(VertexAttribute.Position), stride = mesh.GetVertexBufferStride(stream);
            byte[] bytes = Download(mesh.GetVertexBuffer(stream));
            float Number(int at, int axis) => halves ? Mathf.HalfToFloat(BitConverter.ToUInt16(bytes, at + 2 * axis)) : BitConverter.ToSingle(bytes, at + 4 * axis);

            var vertices = new Vector3[mesh.vertexCount];
            for (int i = 0, at = mesh.GetVertexAttributeOffset(VertexAttribute.Position); i < vertices.Length; ++i, at += stride)
                vertices[i] = new Vector3(Number(at, 0), Number(at, 1), Number(at, 2));
            return vertices;
        }

        static int[] ReadIndices(Mesh mesh)
        {
            byte[] bytes = Download(mesh.GetIndexBuffer());
            bool wide = mesh.indexFormat == IndexFormat.UInt32;
            var indices = new List<int>();
            for (int i = 0; i < mesh.subMeshCount; ++i)
            {
                SubMeshDescriptor part = mesh.GetSubMesh(i);
                if (part.topology != MeshTopology.Triangles) continue;
                for (int k = part.indexStart; k < part.indexStart + part.indexCount; ++k)
                    indices.Add(part.baseVertex + (wide ? BitConverter.ToInt32(bytes, 4 * k) : BitConverter.ToUInt16(bytes, 2 * k)));
            }
            return indices.ToArray();
        }

        static byte[] Download(GraphicsBuffer buffer)
        {
            using (buffer)
            {
                var bytes = new byte[buffer.count * buffer.stride];
                buffer.GetData(bytes);
                return bytes;
            }
        }
#endif
    }
}
