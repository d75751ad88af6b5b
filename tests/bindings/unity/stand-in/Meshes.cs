using System;
using System.Linq;
using StandIn;
using Unity.Collections;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public enum MeshTopology { Triangles = 0, Lines = 3 }

    /// <summary>It has one submesh. On the graphics card each position has four other bytes before it and after it.</summary>
    public sealed class Mesh : Object
    {
        const int Offset = 4, Stride = 20;

        internal bool IsBuiltIn, m_IsReadable = true;
        Vector3[] positions = Array.Empty<Vector3>();
        int[] indices = Array.Empty<int>();

        public Vector3[] vertices { get => IfReadable(positions); set => positions = Edited(value); }
        public int[] triangles { get => IfReadable(indices); set => indices = Edited(value); }
        public Vector2[] uv { get; set; } = Array.Empty<Vector2>();
        public Vector2[] uv2 { get; set; } = Array.Empty<Vector2>();
        public Vector3[] normals { get; set; }
        public Vector4[] tangents { get; set; }
        public IndexFormat indexFormat { get; set; }
        public bool isReadable => m_IsReadable;
        public int vertexCount => positions.Length;
        public int subMeshCount => 1;

        public Bounds bounds
        {
            get
            {
                if (positions.Length == 0) return default;
                var min = new Vector3(positions.Min(v => v.x), positions.Min(v => v.y), positions.Min(v => v.z));
                var max = new Vector3(positions.Max(v => v.x), positions.Max(v => v.y), positions.Max(v => v.z));
                return new Bounds((min + max) / 2, max - min);
            }
        }

        public void MarkDynamic() { }
        public void RecalculateBounds() { }
        public void RecalculateTangents() { }
        public void UploadMeshData(bool markNoLongerReadable) => m_IsReadable &= !markNoLongerReadable;

        public SubMeshDescriptor GetSubMesh(int index) => new() { indexCount = indices.Length };
        public VertexAttributeFormat GetVertexAttributeFormat(VertexAttribute attr) => VertexAttributeFormat.Float32;
        public int GetVertexAttributeStream(VertexAttribute attr) => 0;
        public int GetVertexAttributeOffset(VertexAttribute attr) => Offset;
        public int GetVertexBufferStride(int stream) => Stride;
        public GraphicsBuffer GetVertexBuffer(int index) => new(positions.SelectMany(v => new[] { 7, v.x, v.y, v.z, 7 }).ToArray(), positions.Length);
        public GraphicsBuffer GetIndexBuffer() => new(indexFormat == IndexFormat.UInt32 ? indices : Array.ConvertAll(indices, index => (ushort)index), indices.Length);

        T[] IfReadable<T>(T[] items)
        {
            if (isReadable || !Application.isPlaying) return items;
            Debug.LogError($"Not allowed to access the mesh '{name}' (isReadable is false)");
            return Array.Empty<T>();
        }

        T Edited<T>(T value)
        {
            ObjectDispatcher.Note(this);
            return value;
        }

        public struct MeshData
        {
            internal Mesh Source;

            public int vertexCount => Source.vertexCount;
            public int subMeshCount => Source.subMeshCount;

            public SubMeshDescriptor GetSubMesh(int index) => Source.GetSubMesh(index);

            public void GetVertices(NativeArray<Vector3> outVertices)
            {
                for (int i = 0; i < vertexCount; ++i) outVertices[i] = Source.positions[i];
            }

            public void GetIndices(NativeArray<int> outIndices, int submesh, bool applyBaseVertex = true)
            {
                for (int i = 0; i < Source.indices.Length; ++i) outIndices[i] = Source.indices[i];
            }
        }

        public struct MeshDataArray : IDisposable
        {
            internal Mesh Source;

            public MeshData this[int index] => new() { Source = Source };

            public void Dispose() { }
        }
    }

    public sealed class GraphicsBuffer : IDisposable
    {
        readonly Array contents;

        internal GraphicsBuffer(Array contents, int count) => (this.contents, this.count) = (contents, count);

        public int count { get; }
        public int stride => Buffer.ByteLength(contents) / count;

        public void GetData(Array data) => Buffer.BlockCopy(contents, 0, data, 0, Buffer.ByteLength(data));
        public void Dispose() { }
    }

    public sealed class SystemInfo
    {
        public static bool supportsComputeShaders => !Player.IsHeadless;
    }
}

namespace UnityEngine.Rendering
{
    public enum VertexAttribute { Position }
    public enum VertexAttributeFormat { Float32, Float16 }

    public struct SubMeshDescriptor
    {
        public MeshTopology topology { get; set; }
        public int indexStart { get; set; }
        public int indexCount { get; set; }
        public int baseVertex { get; set; }
    }
}

namespace UnityEditor
{
    public sealed class MeshUtility
    {
        public static UnityEngine.Mesh.MeshDataArray AcquireReadOnlyMeshData(UnityEngine.Mesh mesh) => new() { Source = mesh };
    }
}
