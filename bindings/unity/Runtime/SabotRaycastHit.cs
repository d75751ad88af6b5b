using UnityEngine;

namespace Sabot
{
    public struct SabotRaycastHit
    {
        internal SabotRaycastHit(SabotWorld world, in Engine.RaycastHit hit)
        {
            collider = world.Find<SabotCollider>(hit.ColliderId);
            point = hit.Point.ToUnity();
            normal = hit.Normal.ToUnity();
            distance = hit.Distance;
            triangleIndex = hit.TriangleIndex;
            barycentricCoordinate = hit.BarycentricCoordinate.ToUnity();
            textureCoord = new Vector2(hit.TextureCoord.X, hit.TextureCoord.Y);
        }

        public SabotCollider collider { get; }
        public Vector3 point { get; set; }
        public Vector3 normal { get; set; }
        public float distance { get; set; }
        public int triangleIndex { get; }
        public Vector3 barycentricCoordinate { get; set; }
        public Vector2 textureCoord { get; }

        public SabotRigidbody rigidbody => collider == null ? null : collider.attachedRigidbody;
        public SabotArticulationBody articulationBody => collider == null ? null : collider.attachedArticulationBody;
        /// <summary>The body's, or else the collider's.</summary>
        public Transform transform => collider == null ? null : (rigidbody ?? articulationBody ?? (Component)collider).transform;
    }
}
