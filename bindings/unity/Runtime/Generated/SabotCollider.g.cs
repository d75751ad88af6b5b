// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;
#if !UNITY_6000_0_OR_NEWER
using PhysicsMaterial = UnityEngine.PhysicMaterial;
#endif

namespace Sabot
{
    /// <summary>A shape that things collide with. It is static unless a Rigidbody is on its object or an ancestor.</summary>
    public abstract partial class SabotCollider : SabotComponent
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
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
            set => Edit(ref m_ContactOffset, value, (Engine.Collider live, float? v) => live.ContactOffset = v.Value.Within(1e-6f, 1000f));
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

        /// <summary>The nearest body on this object or above it, if that is a Rigidbody.</summary>
        public SabotRigidbody attachedRigidbody =>
            Native is { } live ? World.Find<SabotRigidbody>(live.AttachedRigidbody?.Id ?? 0) : default;

        /// <summary>The nearest body on this object or above it, if that is a link.</summary>
        public SabotArticulationBody attachedArticulationBody =>
            Native is { } live ? World.Find<SabotArticulationBody>(live.AttachedArticulationBody?.Id ?? 0) : default;

        /// <summary>The nearest point of the shape, or position itself if that is inside or the collider is disabled. It is an error for a terrain or a mesh that is not convex.</summary>
        public Vector3 ClosestPoint(Vector3 position) =>
            Native is { } live ? live.ClosestPoint(position.ToEngine()).ToUnity() : position;

        /// <summary>World bounds of a collider, or of all those of a body. With nothing enabled, the object's position.</summary>
        public Bounds bounds =>
            Native is { } live ? live.Bounds.ToUnity() : new Bounds(transform.position, Vector3.zero);

        /// <summary>The point of bounds that is nearest to position.</summary>
        public Vector3 ClosestPointOnBounds(Vector3 position) =>
            Native is { } live ? live.ClosestPointOnBounds(position.ToEngine()).ToUnity() : position;

        private protected override void SendEnabled()
        {
            if (Native.Enabled != enabled) Native.Enabled = enabled;
        }

        private protected override void ShowEnabled() => enabled = Native.Enabled;
    }
}
