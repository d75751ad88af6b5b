// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>A mesh: hollow and one-sided, or its convex hull.</summary>
    [AddComponentMenu("Sabot/Sabot Mesh Collider"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotMeshCollider : SabotCollider
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.MeshCollider Native => (Engine.MeshCollider)Bind();

        [SerializeField, Tooltip("The shape, in the object's scaled frame. An empty mesh touches nothing.")]
        Mesh m_Mesh;
        /// <summary>The shape, in the object's scaled frame. An empty mesh touches nothing.</summary>
        public Mesh sharedMesh
        {
            get => m_Mesh;
            set => Edit(ref m_Mesh, value, (Engine.MeshCollider live, Mesh v) => live.Mesh = Assets.Copy(v));
        }

        [SerializeField, Tooltip("Use the mesh's convex hull, as triggers and non-kinematic bodies must.")]
        bool m_Convex = false;
        /// <summary>Use the mesh's convex hull, as triggers and non-kinematic bodies must.</summary>
        public bool convex
        {
            get => Live is Engine.MeshCollider live ? live.Convex : m_Convex;
            set => Edit(ref m_Convex, value, (Engine.MeshCollider live, bool v) => live.Convex = v);
        }

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.MeshCollider.Options { Enabled = enabled };
            options.IsTrigger = m_IsTrigger;
            if (m_ContactOffset.HasValue) options.ContactOffset = m_ContactOffset.Value.Within(1e-6f, 1000f);
            options.IncludeLayers = m_IncludeLayers.value;
            options.ExcludeLayers = m_ExcludeLayers.value;
            options.LayerOverridePriority = m_LayerOverridePriority;
            options.Material = Assets.Copy(m_Material);
            options.Mesh = Assets.Copy(m_Mesh);
            options.Convex = m_Convex;
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.MeshCollider live = Native;
            if (!Equals(live.IsTrigger, m_IsTrigger)) live.IsTrigger = m_IsTrigger;
            if (!Equals(live.IncludeLayers, m_IncludeLayers.value)) live.IncludeLayers = m_IncludeLayers.value;
            if (!Equals(live.ExcludeLayers, m_ExcludeLayers.value)) live.ExcludeLayers = m_ExcludeLayers.value;
            if (!Equals(live.LayerOverridePriority, m_LayerOverridePriority)) live.LayerOverridePriority = m_LayerOverridePriority;
            if (!Equals(live.Material, Assets.Copy(m_Material))) live.Material = Assets.Copy(m_Material);
            if (!Equals(live.Mesh, Assets.Copy(m_Mesh))) live.Mesh = Assets.Copy(m_Mesh);
            if (!Equals(live.Convex, m_Convex)) live.Convex = m_Convex;
        }

        private protected override void ReadFields()
        {
            Engine.MeshCollider live = Native;
            m_IsTrigger = live.IsTrigger;
            if (m_ContactOffset.HasValue) m_ContactOffset = live.ContactOffset;
            m_IncludeLayers = (LayerMask)live.IncludeLayers;
            m_ExcludeLayers = (LayerMask)live.ExcludeLayers;
            m_LayerOverridePriority = live.LayerOverridePriority;
            m_Convex = live.Convex;
        }
    }
}
