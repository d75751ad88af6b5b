using System;
using static Sabot.Engine.MeshGen;

namespace Sabot.Engine
{
    public readonly struct MeshMeasures
    {
        /// <summary>The volume means something only if the mesh is watertight.</summary>
        public readonly double Area, Volume;
        public readonly Bounds Bounds;
#pragma warning disable CS0649 // The library fills these.
        readonly int watertight, insideOut;
#pragma warning restore CS0649

        public bool Watertight => watertight != 0;
        public bool InsideOut => insideOut != 0;
    }

    /// <summary>A box, a sphere, or a capsule that lies along Y before its rotation.</summary>
    public readonly struct FittedShape
    {
        public readonly Vector3 Center;
        public readonly Quaternion Rotation;
        public readonly Vector3 Size;

        public float Radius => Size.X / 2;
        public float Height => Size.Y;
    }

    /// <summary>How far some parts are from a mesh, in metres.</summary>
    public readonly struct Deviation
    {
        /// <summary>The farthest that the surface of a part stands out from the mesh.</summary>
        public readonly float Protrusion;
        /// <summary>The farthest that the surface of the mesh lies outside every part.</summary>
        public readonly float Shortfall;
    }

    /// <summary>Lets one thread watch and stop a decomposition that runs on another.</summary>
    public sealed class DecompositionProgress
    {
        internal Progress Shared;

        /// <summary>Rises from 0 to 1.</summary>
        public float Done => Shared.Done;

        /// <summary>Makes Decompose throw InvalidStateException.</summary>
        public void Cancel() => Shared.Cancel = 1;
    }

    /// <summary>Edits, which return a new mesh; measures; and simple shapes that stand in for a mesh.</summary>
    public static unsafe class MeshTools
    {
        delegate int Edit(ulong mesh, ulong* result);

        public static Mesh Weld(this Mesh mesh, float tolerance = 0) =>
            Edited(mesh, (given, result) => Native.sabot_mesh_weld(given, tolerance, result));

        /// <summary>Smooths over edges that bend by up to that many degrees.</summary>
        public static Mesh RecomputeNormals(this Mesh mesh, float smoothingAngle = 60) =>
            Edited(mesh, (given, result) => Native.sabot_mesh_recompute_normals(given, smoothingAngle, result));

        public static Mesh DoubleSided(this Mesh mesh) => Edited(mesh, Native.sabot_mesh_double_sided);

        /// <summary>The default number of vertices is the most that a convex collider keeps. 0 is no limit.</summary>
        public static Mesh ConvexHull(this Mesh mesh, int maxVertices = 128) =>
            Edited(mesh, (given, result) => Native.sabot_mesh_convex_hull(given, maxVertices, result));

        /// <summary>Scales, then rotates, then moves.</summary>
        public static Mesh Transformed(this Mesh mesh, Vector3 position, Quaternion? rotation = null, Vector3? scale = null) =>
            Edited(mesh, (given, result) =>
            {
                var pose = new Pose(position, rotation);
                Vector3 factors = scale ?? Vector3.One;
                return Native.sabot_mesh_transformed(given, &pose, &factors, result);
            });

        public static Mesh Combine(params Mesh[] meshes)
        {
            ulong result;
            fixed (ulong* handles = Array.ConvertAll(Native.NotNull(meshes, nameof(meshes)), HandleOf))
                Native.Check(Native.sabot_mesh_combine(handles, meshes.Length, &result), meshes);
            return new Mesh(result);
        }

        public static MeshMeasures Measure(this Mesh mesh)
        {
            MeshMeasures measures;
            Native.Check(Native.sabot_mesh_measure(HandleOf(mesh), &measures), mesh);
            return measures;
        }

        /// <summary>Two points for each edge, leaving out those that bend by less than that many degrees.</summary>
        public static Vector3[] Edges(this Mesh mesh, float minAngle = 0) =>
            Native.ReadList<Vector3>((points, room, count) => Native.sabot_mesh_edges(HandleOf(mesh), minAngle, points, room, count));

        public static FittedShape FitBox(this Mesh mesh) => Fit(mesh, Native.Box);
        public static FittedShape FitSphere(this Mesh mesh) => Fit(mesh, Native.Sphere);
        public static FittedShape FitCapsule(this Mesh mesh) => Fit(mesh, Native.Capsule);

        /// <summary>Convex parts that together cover the mesh, so that a concave model can be a dynamic body. Takes about a second.</summary>
        public static Mesh[] Decompose(this Mesh mesh, int maxParts = 32, int maxVertices = 64, int resolution = 64,
            float tolerance = 0.002f, DecompositionProgress progress = null)
        {
            const int MostParts = 1 << 16;
            if (maxParts < 1 || maxParts > MostParts) throw new InvalidValueException($"maxParts cannot be {maxParts}.");
            var options = new Decomposition { MaxParts = maxParts, MaxVertices = maxVertices, Resolution = resolution, Tolerance = tolerance };
            var parts = new ulong[maxParts];
            int count;
            fixed (Progress* shared = &(progress ?? new DecompositionProgress()).Shared)
            fixed (ulong* handles = parts)
                Native.Check(Native.sabot_mesh_decompose(HandleOf(mesh), &options, shared, handles, &count), mesh);
            Array.Resize(ref parts, count);
            return Array.ConvertAll(parts, Mesh.OrNull);
        }

        /// <summary>How far closed parts, such as those of Decompose, are from the mesh.</summary>
        public static Deviation Deviation(this Mesh mesh, params Mesh[] parts)
        {
            Deviation deviation;
            fixed (ulong* handles = Array.ConvertAll(Native.NotNull(parts, nameof(parts)), HandleOf))
                Native.Check(Native.sabot_mesh_deviation(HandleOf(mesh), handles, parts.Length, &deviation), mesh);
            GC.KeepAlive(parts);
            return deviation;
        }

        static Mesh Edited(Mesh mesh, Edit edit)
        {
            ulong result;
            Native.Check(edit(HandleOf(mesh), &result), mesh);
            return new Mesh(result);
        }

        static FittedShape Fit(Mesh mesh, int shape)
        {
            FittedShape fit;
            Native.Check(Native.sabot_mesh_fit(HandleOf(mesh), shape, &fit), mesh);
            return fit;
        }
    }
}
