using System;
using UnityEngine;
#if !UNITY_6000_0_OR_NEWER
using PhysicsMaterial = UnityEngine.PhysicMaterial;
#endif

namespace Sabot
{
    public abstract partial class SabotCollider
    {
        [NonSerialized] PhysicsMaterial privateMaterial;

        /// <summary>As in Unity, reading it gives the collider a copy of its own.</summary>
        public PhysicsMaterial material
        {
            get
            {
                if (m_Material == null || m_Material != privateMaterial)
                    sharedMaterial = privateMaterial = m_Material == null ? new PhysicsMaterial() : Instantiate(m_Material);
                return m_Material;
            }
            set => sharedMaterial = privateMaterial = value;
        }

        public bool Raycast(Ray ray, out SabotRaycastHit hitInfo, float maxDistance)
        {
            hitInfo = default;
            if (Native == null || !Native.Raycast(ray.origin.ToEngine(), ray.direction.ToEngine(), out var hit, maxDistance)) return false;
            hitInfo = new SabotRaycastHit(World, hit);
            return true;
        }

        /// <summary>What a new collider fits itself to, or null.</summary>
        private protected Mesh DrawnMesh => TryGetComponent(out MeshFilter filter) && filter.sharedMesh != null ? filter.sharedMesh : null;
    }
}
