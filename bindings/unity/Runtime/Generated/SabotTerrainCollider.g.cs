// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>Ground from a grid of heights. It ignores its Transform's scale, and its rotation unless a kinematic body carries it.</summary>
    [AddComponentMenu("Sabot/Sabot Terrain Collider"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotTerrainCollider : SabotCollider
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.TerrainCollider Native => (Engine.TerrainCollider)Bind();

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.TerrainCollider.Options { Enabled = enabled };
            options.IsTrigger = m_IsTrigger;
            if (m_ContactOffset.HasValue) options.ContactOffset = m_ContactOffset.Value.Within(1e-6f, 1000f);
            options.IncludeLayers = m_IncludeLayers.value;
            options.ExcludeLayers = m_ExcludeLayers.value;
            options.LayerOverridePriority = m_LayerOverridePriority;
            options.Material = Assets.Copy(m_Material);
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.TerrainCollider live = Native;
            if (!Equals(live.IsTrigger, m_IsTrigger)) live.IsTrigger = m_IsTrigger;
            if (!Equals(live.IncludeLayers, m_IncludeLayers.value)) live.IncludeLayers = m_IncludeLayers.value;
            if (!Equals(live.ExcludeLayers, m_ExcludeLayers.value)) live.ExcludeLayers = m_ExcludeLayers.value;
            if (!Equals(live.LayerOverridePriority, m_LayerOverridePriority)) live.LayerOverridePriority = m_LayerOverridePriority;
            if (!Equals(live.Material, Assets.Copy(m_Material))) live.Material = Assets.Copy(m_Material);
        }

        private protected override void ReadFields()
        {
            Engine.TerrainCollider live = Native;
            m_IsTrigger = live.IsTrigger;
            if (m_ContactOffset.HasValue) m_ContactOffset = live.ContactOffset;
            m_IncludeLayers = (LayerMask)live.IncludeLayers;
            m_ExcludeLayers = (LayerMask)live.ExcludeLayers;
            m_LayerOverridePriority = live.LayerOverridePriority;
        }
    }
}
