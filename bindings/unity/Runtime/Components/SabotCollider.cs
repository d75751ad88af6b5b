using System;
using UnityEngine;
#if !UNITY_6000_0_OR_NEWER
using PhysicsMaterial = UnityEngine.PhysicMaterial;
#endif

namespace Sabot
{
    [ExecuteAlways]
    public abstract partial class SabotCollider
    {
        [NonSerialized] PhysicsMaterial privateMaterial;
        [NonSerialized] internal Twin Twin;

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

        /// <summary>Whether it has no inside, and so cannot be a trigger or part of a dynamic body.</summary>
        internal bool IsHollow => this is SabotMeshCollider { convex: false } or SabotTerrainCollider;

        internal override void OnChanged()
        {
            if (this == null || IsPlayed) Twin.Follow(this);
            else if (Application.isEditor) EditMode.UpdateTwinLater(this);
        }

        /// <summary>Takes the values of one of Unity's colliders.</summary>
        internal void Succeed(Collider source)
        {
            (m_IsTrigger, m_Material, m_ProvidesContacts) = (source.isTrigger, source.sharedMaterial, source.providesContacts);
            (m_IncludeLayers, m_ExcludeLayers, m_LayerOverridePriority) = (source.includeLayers, source.excludeLayers, source.layerOverridePriority);
            TakeShape(source);
        }

        /// <summary>For the classes that Unity has too.</summary>
        private protected virtual void TakeShape(Collider source) { }

        /// <summary>What a new collider fits itself to, or null.</summary>
        private protected Mesh DrawnMesh => TryGetComponent(out MeshFilter filter) && filter.sharedMesh != null ? filter.sharedMesh : null;
    }
}
