// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>A cone.</summary>
    [AddComponentMenu("Sabot/Sabot Cone Collider"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotConeCollider : SabotCollider
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.ConeCollider Native => (Engine.ConeCollider)Bind();

        [SerializeField, Tooltip("The point halfway from base to tip, in the object's scaled frame.")]
        Vector3 m_Center;
        /// <summary>The point halfway from base to tip, in the object's scaled frame.</summary>
        public Vector3 center
        {
            get => Live is Engine.ConeCollider live ? live.Center.ToUnity() : m_Center;
            set => Edit(ref m_Center, value, (Engine.ConeCollider live, Vector3 v) => live.Center = v.ToEngine());
        }

        [SerializeField, Tooltip("Radius of the base, which the larger scale across the axis multiplies.")]
        float m_Radius = 0.5f;
        /// <summary>Radius of the base, which the larger scale across the axis multiplies.</summary>
        public float radius
        {
            get => Live is Engine.ConeCollider live ? live.Radius : m_Radius;
            set => Edit(ref m_Radius, value, (Engine.ConeCollider live, float v) => live.Radius = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("From base to tip, which the scale along the axis multiplies.")]
        float m_Height = 1f;
        /// <summary>From base to tip, which the scale along the axis multiplies.</summary>
        public float height
        {
            get => Live is Engine.ConeCollider live ? live.Height : m_Height;
            set => Edit(ref m_Height, value, (Engine.ConeCollider live, float v) => live.Height = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("The axis along which the tip points: 0 for X, 1 for Y, 2 for Z.")]
        int m_Direction = 1;
        /// <summary>The axis along which the tip points: 0 for X, 1 for Y, 2 for Z.</summary>
        public int direction
        {
            get => Live is Engine.ConeCollider live ? live.Direction : m_Direction;
            set => Edit(ref m_Direction, value, (Engine.ConeCollider live, int v) => live.Direction = v.Within(0, 2));
        }

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.ConeCollider.Options { Enabled = enabled };
            options.IsTrigger = m_IsTrigger;
            if (m_ContactOffset.HasValue) options.ContactOffset = m_ContactOffset.Value.Within(1e-6f, 1000f);
            options.IncludeLayers = m_IncludeLayers.value;
            options.ExcludeLayers = m_ExcludeLayers.value;
            options.LayerOverridePriority = m_LayerOverridePriority;
            options.Material = Assets.Copy(m_Material);
            options.Center = m_Center.ToEngine();
            options.Radius = m_Radius.Within(0f, 1000000f);
            options.Height = m_Height.Within(0f, 1000000f);
            options.Direction = m_Direction.Within(0, 2);
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.ConeCollider live = Native;
            if (!Equals(live.IsTrigger, m_IsTrigger)) live.IsTrigger = m_IsTrigger;
            if (!Equals(live.IncludeLayers, m_IncludeLayers.value)) live.IncludeLayers = m_IncludeLayers.value;
            if (!Equals(live.ExcludeLayers, m_ExcludeLayers.value)) live.ExcludeLayers = m_ExcludeLayers.value;
            if (!Equals(live.LayerOverridePriority, m_LayerOverridePriority)) live.LayerOverridePriority = m_LayerOverridePriority;
            if (!Equals(live.Material, Assets.Copy(m_Material))) live.Material = Assets.Copy(m_Material);
            if (!Equals(live.Center, m_Center.ToEngine())) live.Center = m_Center.ToEngine();
            if (!Equals(live.Radius, m_Radius.Within(0f, 1000000f))) live.Radius = m_Radius.Within(0f, 1000000f);
            if (!Equals(live.Height, m_Height.Within(0f, 1000000f))) live.Height = m_Height.Within(0f, 1000000f);
            if (!Equals(live.Direction, m_Direction.Within(0, 2))) live.Direction = m_Direction.Within(0, 2);
        }

        private protected override void ReadFields()
        {
            Engine.ConeCollider live = Native;
            m_IsTrigger = live.IsTrigger;
            if (m_ContactOffset.HasValue) m_ContactOffset = live.ContactOffset;
            m_IncludeLayers = (LayerMask)live.IncludeLayers;
            m_ExcludeLayers = (LayerMask)live.ExcludeLayers;
            m_LayerOverridePriority = live.LayerOverridePriority;
            m_Center = live.Center.ToUnity();
            m_Radius = live.Radius;
            m_Height = live.Height;
            m_Direction = live.Direction;
        }
    }
}
