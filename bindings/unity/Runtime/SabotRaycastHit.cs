using UnityEngine;
#if UNITY_6000_3_OR_NEWER
using ObjectId = UnityEngine.EntityId;
#else
using ObjectId = System.Int32;
#endif

namespace Sabot
{
    /// <summary>It names its collider by id, so that a NativeArray can hold it.</summary>
    public partial struct SabotRaycastHit
    {
        readonly ObjectId colliderId;

        internal SabotRaycastHit(SabotWorld world, in Engine.RaycastHit hit)
        {
            colliderId = ObjectIds.Of(world.Find<SabotCollider>(hit.ColliderId));
            point = hit.Point.ToUnity();
            normal = hit.Normal.ToUnity();
            distance = hit.Distance;
            triangleIndex = hit.TriangleIndex;
            barycentricCoordinate = hit.BarycentricCoordinate.ToUnity();
            textureCoord = new Vector2(hit.TextureCoord.X, hit.TextureCoord.Y);
        }

        public Vector3 point { get; set; }
        public Vector3 normal { get; set; }
        public float distance { get; set; }
        public int triangleIndex { get; }
        public Vector3 barycentricCoordinate { get; set; }
        public Vector2 textureCoord { get; }

#if UNITY_6000_3_OR_NEWER
        public EntityId colliderEntityId => colliderId;
#endif
#if !UNITY_6000_5_OR_NEWER
#pragma warning disable CS0618 // Unity 6.4 deprecates the conversion.
        public int colliderInstanceID => colliderId;
#pragma warning restore CS0618
#endif

        public SabotCollider collider => ObjectIds.Find<SabotCollider>(colliderId);
        public SabotRigidbody rigidbody => collider is { } hit ? hit.attachedRigidbody : null;
        public SabotArticulationBody articulationBody => collider is { } hit ? hit.attachedArticulationBody : null;

        /// <summary>The body's, or else the collider's.</summary>
        public Transform transform => collider is { } hit ? (hit.attachedRigidbody ?? hit.attachedArticulationBody ?? (Component)hit).transform : null;

        /// <summary>In the mesh's second set of coordinates, or in the first if it has no other.</summary>
        public Vector2 textureCoord2 =>
            collider is SabotMeshCollider mesh && mesh.SecondUv(triangleIndex, barycentricCoordinate) is { } uv ? uv : textureCoord;

        public Vector2 lightmapCoord
        {
            get
            {
                Vector2 uv = textureCoord2;
                if (collider is not { } hit || !hit.TryGetComponent(out Renderer renderer)) return uv;
                Vector4 tile = renderer.lightmapScaleOffset;
                return new Vector2(uv.x * tile.x + tile.z, uv.y * tile.y + tile.w);
            }
        }
    }
}
