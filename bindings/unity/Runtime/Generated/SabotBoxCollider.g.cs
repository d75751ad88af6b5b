// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>A box.</summary>
    [AddComponentMenu("Sabot/Sabot Box Collider"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotBoxCollider : SabotCollider
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.BoxCollider Native => (Engine.BoxCollider)Bind();

        [SerializeField, Tooltip("Centre in the object's scaled frame.")]
        Vector3 m_Center;
        /// <summary>Centre in the object's scaled frame.</summary>
        public Vector3 center
        {
            get => Live is Engine.BoxCollider live ? live.Center.ToUnity() : m_Center;
            set => Edit(ref m_Center, value, (Engine.BoxCollider live, Vector3 v) => live.Center = v.ToEngine());
        }

        [SerializeField, Tooltip("Full lengths of the sides, before scale. Signs are ignored.")]
        Vector3 m_Size = new(1f, 1f, 1f);
        /// <summary>Full lengths of the sides, before scale. Signs are ignored.</summary>
        public Vector3 size
        {
            get => Live is Engine.BoxCollider live ? live.Size.ToUnity() : m_Size;
            set => Edit(ref m_Size, value, (Engine.BoxCollider live, Vector3 v) => live.Size = v.ToEngine());
        }

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.BoxCollider.Options { Enabled = enabled };
            options.IsTrigger = m_IsTrigger;
            if (m_ContactOffset.HasValue) options.ContactOffset = m_ContactOffset.Value.Within(1e-6f, 1000f);
            options.IncludeLayers = m_IncludeLayers.value;
            options.ExcludeLayers = m_ExcludeLayers.value;
            options.LayerOverridePriority = m_LayerOverridePriority;
            options.Material = Assets.Copy(m_Material);
            options.Center = m_Center.ToEngine();
            options.Size = m_Size.ToEngine();
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.BoxCollider live = Native;
            if (!Equals(live.IsTrigger, m_IsTrigger)) live.IsTrigger = m_IsTrigger;
            if (!Equals(live.IncludeLayers, m_IncludeLayers.value)) live.IncludeLayers = m_IncludeLayers.value;
            if (!Equals(live.ExcludeLayers, m_ExcludeLayers.value)) live.ExcludeLayers = m_ExcludeLayers.value;
            if (!Equals(live.LayerOverridePriority, m_LayerOverridePriority)) live.LayerOverridePriority = m_LayerOverridePriority;
            if (!Equals(live.Material, Assets.Copy(m_Material))) live.Material = Assets.Copy(m_Material);
            if (!Equals(live.Center, m_Center.ToEngine())) live.Center = m_Center.ToEngine();
            if (!Equals(live.Size, m_Size.ToEngine())) live.Size = m_Size.ToEngine();
        }

        private protected override void ReadFields()
        {
            Engine.BoxCollider live = Native;
            m_IsTrigger = live.IsTrigger;
            if (m_ContactOffset.HasValue) m_ContactOffset = live.ContactOffset;
            m_IncludeLayers = (LayerMask)live.IncludeLayers;
            m_ExcludeLayers = (LayerMask)live.ExcludeLayers;
            m_LayerOverridePriority = live.LayerOverridePriority;
            m_Center = live.Center.ToUnity();
            m_Size = live.Size.ToUnity();
        }
    }
}
