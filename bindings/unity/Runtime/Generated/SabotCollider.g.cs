// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;
#if !UNITY_6000_0_OR_NEWER
using PhysicsMaterial = UnityEngine.PhysicMaterial;
#endif

namespace Sabot
{
    public abstract partial class SabotCollider : SabotComponent
    {
        /// <summary>The engine's component. Null in edit mode and in a prefab asset.</summary>
        public Engine.Collider Native => (Engine.Collider)Bind();

        [SerializeField, Tooltip("A trigger blocks nothing and adds nothing to its body's inertia.")]
        private protected bool m_IsTrigger = false;
        /// <summary>A trigger blocks nothing and adds nothing to its body's inertia.</summary>
        public bool isTrigger
        {
            get => Live is Engine.Collider live ? live.IsTrigger : m_IsTrigger;
            set => Edit(ref m_IsTrigger, value, (Engine.Collider live, bool v) => live.IsTrigger = v);
        }

        private protected float? m_ContactOffset;
        /// <summary>Contacts begin at the sum of two colliders' offsets, in metres. Starts as the world's default.</summary>
        public float contactOffset
        {
            get => Bind() is Engine.Collider live ? live.ContactOffset : m_ContactOffset ?? 0f;
            set => Edit(ref m_ContactOffset, value, (Engine.Collider live, float? v) => live.ContactOffset = v.Value.Within(1e-6f, 1e3f));
        }

        [SerializeField, Tooltip("Layers to touch even if the collision matrix says not to.")]
        private protected LayerMask m_IncludeLayers;
        /// <summary>Layers to touch even if the collision matrix says not to.</summary>
        public LayerMask includeLayers
        {
            get => Live is Engine.Collider live ? (LayerMask)live.IncludeLayers : m_IncludeLayers;
            set => Edit(ref m_IncludeLayers, value, (Engine.Collider live, LayerMask v) => live.IncludeLayers = v.value);
        }

        [SerializeField, Tooltip("Layers never to touch. It wins over includeLayers.")]
        private protected LayerMask m_ExcludeLayers;
        /// <summary>Layers never to touch. It wins over includeLayers.</summary>
        public LayerMask excludeLayers
        {
            get => Live is Engine.Collider live ? (LayerMask)live.ExcludeLayers : m_ExcludeLayers;
            set => Edit(ref m_ExcludeLayers, value, (Engine.Collider live, LayerMask v) => live.ExcludeLayers = v.value);
        }

        [SerializeField, Tooltip("When the overrides of two colliders disagree the higher priority wins, and a tie means no contact.")]
        private protected int m_LayerOverridePriority = 0;
        /// <summary>When the overrides of two colliders disagree the higher priority wins, and a tie means no contact.</summary>
        public int layerOverridePriority
        {
            get => Live is Engine.Collider live ? live.LayerOverridePriority : m_LayerOverridePriority;
            set => Edit(ref m_LayerOverridePriority, value, (Engine.Collider live, int v) => live.LayerOverridePriority = v);
        }

        [SerializeField, Tooltip("Friction and bounce, shared with the material's other users like Unity's sharedMaterial.")]
        private protected PhysicsMaterial m_Material;
        /// <summary>Friction and bounce, shared with the material's other users like Unity's sharedMaterial.</summary>
        public PhysicsMaterial sharedMaterial
        {
            get => m_Material;
            set => Edit(ref m_Material, value, (Engine.Collider live, PhysicsMaterial v) => live.Material = Assets.Copy(v));
        }
    }
}
