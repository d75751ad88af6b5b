// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>A sphere.</summary>
    [AddComponentMenu("Sabot/Sabot Sphere Collider"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotSphereCollider : SabotCollider
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.SphereCollider Native => (Engine.SphereCollider)Bind();

        [SerializeField, Tooltip("Centre in the object's scaled frame.")]
        Vector3 m_Center;
        /// <summary>Centre in the object's scaled frame.</summary>
        public Vector3 center
        {
            get => Live is Engine.SphereCollider live ? live.Center.ToUnity() : m_Center;
            set => Edit(ref m_Center, value, (Engine.SphereCollider live, Vector3 v) => live.Center = v.ToEngine());
        }

        [SerializeField, Tooltip("Radius, which the largest component of the scale multiplies.")]
        float m_Radius = 0.5f;
        /// <summary>Radius, which the largest component of the scale multiplies.</summary>
        public float radius
        {
            get => Live is Engine.SphereCollider live ? live.Radius : m_Radius;
            set => Edit(ref m_Radius, value, (Engine.SphereCollider live, float v) => live.Radius = v.Within(0f, 1000000f));
        }

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.SphereCollider.Options { Enabled = enabled };
            options.IsTrigger = m_IsTrigger;
            if (m_ContactOffset.HasValue) options.ContactOffset = m_ContactOffset.Value.Within(1e-6f, 1000f);
            options.IncludeLayers = m_IncludeLayers.value;
            options.ExcludeLayers = m_ExcludeLayers.value;
            options.LayerOverridePriority = m_LayerOverridePriority;
            options.Material = Assets.Copy(m_Material);
            options.Center = m_Center.ToEngine();
            options.Radius = m_Radius.Within(0f, 1000000f);
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.SphereCollider live = Native;
            if (!Equals(live.IsTrigger, m_IsTrigger)) live.IsTrigger = m_IsTrigger;
            if (!Equals(live.IncludeLayers, m_IncludeLayers.value)) live.IncludeLayers = m_IncludeLayers.value;
            if (!Equals(live.ExcludeLayers, m_ExcludeLayers.value)) live.ExcludeLayers = m_ExcludeLayers.value;
            if (!Equals(live.LayerOverridePriority, m_LayerOverridePriority)) live.LayerOverridePriority = m_LayerOverridePriority;
            if (!Equals(live.Material, Assets.Copy(m_Material))) live.Material = Assets.Copy(m_Material);
            if (!Equals(live.Center, m_Center.ToEngine())) live.Center = m_Center.ToEngine();
            if (!Equals(live.Radius, m_Radius.Within(0f, 1000000f))) live.Radius = m_Radius.Within(0f, 1000000f);
        }

        private protected override void ReadFields()
        {
            Engine.SphereCollider live = Native;
            m_IsTrigger = live.IsTrigger;
            if (m_ContactOffset.HasValue) m_ContactOffset = live.ContactOffset;
            m_IncludeLayers = (LayerMask)live.IncludeLayers;
            m_ExcludeLayers = (LayerMask)live.ExcludeLayers;
            m_LayerOverridePriority = live.LayerOverridePriority;
            m_Center = live.Center.ToUnity();
            m_Radius = live.Radius;
        }
    }
}
