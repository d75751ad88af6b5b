using System;

namespace Sabot.Engine
{
    /// <summary>The points p with Dot(Normal, p) + Distance == 0. Its inside is where the normal points.</summary>
    public unsafe struct CullingPlane
    {
        public Vector3 Normal;
        public float Distance;

        public CullingPlane(Vector3 normal, float distance) => (Normal, Distance) = (normal, distance);

        /// <summary>Left, right, bottom, top, near and far, for a camera that looks along its Z axis. The field of view is vertical.</summary>
        public static CullingPlane[] FrustumPlanes(Pose camera, float fieldOfView, float aspect, float nearClip, float farClip)
        {
            var planes = new CullingPlane[6];
            fixed (CullingPlane* start = planes) Native.Check(Native.sabot_frustum_planes(&camera, fieldOfView, aspect, nearClip, farClip, start));
            return planes;
        }
    }

    public sealed unsafe partial class World
    {
        /// <summary>The colliders whose bounds are not wholly outside any of the planes.</summary>
        public Collider[] Cull(ReadOnlySpan<CullingPlane> planes, int layerMask = Query.AllLayers,
            QueryTriggerInteraction hitTriggers = QueryTriggerInteraction.UseGlobal)
        {
            overlapIds ??= new ulong[64];
            int count;
            do
            {
                fixed (CullingPlane* given = &Native.Start(planes))
                fixed (ulong* ids = overlapIds)
                    Check(Native.sabot_cull(Handle, given, planes.Length, layerMask, (int)hitTriggers, ids, overlapIds.Length, &count));
            } while (Native.Grow(ref overlapIds, count));
            return WrapAll<Collider>(overlapIds.AsSpan(0, count).ToArray());
        }
    }
}
