namespace Sabot.Engine
{
    /// <summary>Without either flag about back faces, World.QueriesHitBackfaces decides.</summary>
    [System.Flags]
    public enum QueryFlags { None = 0, HitBackfaces = 1, SkipBackfaces = 2, HitMultipleFaces = 4 }

    /// <summary>A shape to overlap, or to cast once it has a direction: <c>Query.Sphere(center, 1).Along(down)</c>.</summary>
    public struct Query
    {
        public const int AllLayers = -1;
        /// <summary>All but "Ignore Raycast".</summary>
        public const int DefaultRaycastLayers = ~(1 << 2);

#pragma warning disable CS0414 // Only the library reads these.
        int shape;
        Vector3 origin, extent;
        float radius;
        Quaternion orientation;
        Vector3 direction;
        float distance;
#pragma warning restore CS0414
        public int LayerMask;
        public QueryTriggerInteraction HitTriggers;
        public QueryFlags Flags;

        public static Query Ray(Vector3 origin, Vector3 direction, float maxDistance = float.PositiveInfinity, int layerMask = DefaultRaycastLayers) =>
            new Query { shape = Native.Ray, origin = origin, direction = direction, distance = maxDistance, LayerMask = layerMask };

        public static Query Line(Vector3 start, Vector3 end, int layerMask = DefaultRaycastLayers) =>
            Ray(start, end - start, (end - start).Magnitude, layerMask);

        public static Query Sphere(Vector3 center, float radius, int layerMask = DefaultRaycastLayers) =>
            new Query { shape = Native.Sphere, origin = center, radius = radius, LayerMask = layerMask };

        /// <summary>The points are the centres of its two spheres.</summary>
        public static Query Capsule(Vector3 point1, Vector3 point2, float radius, int layerMask = DefaultRaycastLayers) =>
            new Query { shape = Native.Capsule, origin = point1, extent = point2, radius = radius, LayerMask = layerMask };

        public static Query Box(Vector3 center, Vector3 halfExtents, Quaternion? orientation = null, int layerMask = DefaultRaycastLayers) =>
            new Query { shape = Native.Box, origin = center, extent = halfExtents, orientation = orientation ?? Quaternion.Identity, LayerMask = layerMask };

        public readonly Query Along(Vector3 direction, float maxDistance = float.PositiveInfinity)
        {
            Query cast = this;
            (cast.direction, cast.distance) = (direction, maxDistance);
            return cast;
        }
    }

    /// <summary>All zero for a miss.</summary>
    public readonly struct RaycastHit
    {
#pragma warning disable CS0169, CS0649 // The library fills these.
        readonly ulong world;
        public readonly ulong ColliderId;
        /// <summary>On the collider, with its outward normal.</summary>
        public readonly Vector3 Point, Normal;
        public readonly float Distance;
        /// <summary>Of a terrain or a mesh that is not convex. Otherwise -1.</summary>
        public readonly int TriangleIndex;
        public readonly Vector3 BarycentricCoordinate;
        public readonly Vector2 TextureCoord;
        readonly int reserved;
#pragma warning restore CS0169, CS0649

        public Collider Collider => World.ColliderIn(world, ColliderId);
        public Rigidbody Rigidbody => Collider?.AttachedRigidbody;
        public ArticulationBody ArticulationBody => Collider?.AttachedArticulationBody;
    }
}
