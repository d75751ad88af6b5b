using System;

namespace Sabot.Engine
{
    /// <summary>A vertex of a deformed mesh, laid out as a vertex buffer of positions and normals is.</summary>
    public struct SoftVertex
    {
        public Vector3 Position, Normal;
    }

    /// <summary>A vertex that is pinned or attached, and where in the world it is held.</summary>
    public readonly struct PinnedVertex
    {
#pragma warning disable CS0649 // The library fills these.
        /// <summary>0 for a vertex that follows the soft body's own Transform.</summary>
        public readonly ulong BodyId;
        public readonly int Vertex;
        public readonly Vector3 Position;
#pragma warning restore CS0649
    }

    public sealed unsafe partial class SoftBody
    {
        /// <summary>Fills as many as there is room for, and returns how many there are.</summary>
        public int GetVertices(Span<SoftVertex> vertices, bool worldSpace = true)
        {
            int count;
            fixed (SoftVertex* start = &Native.Start<SoftVertex>(vertices))
                Check(Native.sabot_soft_vertices(Handle, Id, Native.Flag(worldSpace), start, vertices.Length, &count));
            return count;
        }

        public SoftVertex[] GetVertices(bool worldSpace = true)
        {
            var vertices = new SoftVertex[VertexCount];
            GetVertices(vertices, worldSpace);
            return vertices;
        }

        /// <summary>Holds vertices where they are now, relative to the Transform.</summary>
        public void Pin(ReadOnlySpan<int> vertices) => Hold(vertices, 0);

        /// <summary>Ties vertices to a body where they are now. Each then pulls on the other.</summary>
        public void Attach(ReadOnlySpan<int> vertices, Rigidbody body) => Hold(vertices, World.IdOf(Native.NotNull(body, nameof(body))));

        /// <summary>The same for a link of an articulation.</summary>
        public void Attach(ReadOnlySpan<int> vertices, ArticulationBody body) => Hold(vertices, World.IdOf(Native.NotNull(body, nameof(body))));

        /// <summary>Frees vertices that are pinned or attached.</summary>
        public void Unpin(ReadOnlySpan<int> vertices)
        {
            fixed (int* start = &Native.Start(vertices)) Check(Native.sabot_soft_unpin(Handle, Id, start, vertices.Length));
        }

        void Hold(ReadOnlySpan<int> vertices, ulong body)
        {
            fixed (int* start = &Native.Start(vertices)) Check(Native.sabot_soft_pin(Handle, Id, start, vertices.Length, body));
        }
    }
}
