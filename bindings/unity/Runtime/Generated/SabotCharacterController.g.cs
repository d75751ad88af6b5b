// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>An upright capsule that goes only where it is told to, sliding along what blocks it.</summary>
    [AddComponentMenu("Sabot/Sabot Character Controller"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotCharacterController : SabotCollider
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.CharacterController Native => (Engine.CharacterController)Bind();

        [SerializeField, Tooltip("Centre in the object's scaled frame.")]
        Vector3 m_Center;
        /// <summary>Centre in the object's scaled frame.</summary>
        public Vector3 center
        {
            get => Live is Engine.CharacterController live ? live.Center.ToUnity() : m_Center;
            set => Edit(ref m_Center, value, (Engine.CharacterController live, Vector3 v) => live.Center = v.ToEngine());
        }

        [SerializeField, Tooltip("Radius, which the larger of the scales along X and Z multiplies.")]
        float m_Radius = 0.5f;
        /// <summary>Radius, which the larger of the scales along X and Z multiplies.</summary>
        public float radius
        {
            get => Live is Engine.CharacterController live ? live.Radius : m_Radius;
            set => Edit(ref m_Radius, value, (Engine.CharacterController live, float v) => live.Radius = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("Height with both caps, which the scale along Y multiplies.")]
        float m_Height = 2f;
        /// <summary>Height with both caps, which the scale along Y multiplies.</summary>
        public float height
        {
            get => Live is Engine.CharacterController live ? live.Height : m_Height;
            set => Edit(ref m_Height, value, (Engine.CharacterController live, float v) => live.Height = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("The steepest slope that it walks up, in degrees.")]
        float m_SlopeLimit = 45f;
        /// <summary>The steepest slope that it walks up, in degrees.</summary>
        public float slopeLimit
        {
            get => Live is Engine.CharacterController live ? live.SlopeLimit : m_SlopeLimit;
            set => Edit(ref m_SlopeLimit, value, (Engine.CharacterController live, float v) => live.SlopeLimit = v.Within(0f, 180f));
        }

        [SerializeField, Tooltip("The highest step that it climbs, which the scale along Y multiplies.")]
        float m_StepOffset = 0.3f;
        /// <summary>The highest step that it climbs, which the scale along Y multiplies.</summary>
        public float stepOffset
        {
            get => Live is Engine.CharacterController live ? live.StepOffset : m_StepOffset;
            set => Edit(ref m_StepOffset, value, (Engine.CharacterController live, float v) => live.StepOffset = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("The gap that it keeps from everything, in metres.")]
        float m_SkinWidth = 0.08f;
        /// <summary>The gap that it keeps from everything, in metres.</summary>
        public float skinWidth
        {
            get => Live is Engine.CharacterController live ? live.SkinWidth : m_SkinWidth;
            set => Edit(ref m_SkinWidth, value, (Engine.CharacterController live, float v) => live.SkinWidth = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("The vertical or the horizontal part of a move is skipped unless it is longer, in metres.")]
        float m_MinMoveDistance = 0.001f;
        /// <summary>The vertical or the horizontal part of a move is skipped unless it is longer, in metres.</summary>
        public float minMoveDistance
        {
            get => Live is Engine.CharacterController live ? live.MinMoveDistance : m_MinMoveDistance;
            set => Edit(ref m_MinMoveDistance, value, (Engine.CharacterController live, float v) => live.MinMoveDistance = v.Within(0f, 1000000f));
        }

        bool? m_DetectCollisions;
        /// <summary>Off, bodies, triggers and other characters pass through it. Its own moves are blocked as before.</summary>
        public bool detectCollisions
        {
            get => Live is Engine.CharacterController live ? live.DetectCollisions : m_DetectCollisions ?? true;
            set => Edit(ref m_DetectCollisions, value, (Engine.CharacterController live, bool? v) => live.DetectCollisions = v.Value);
        }

        bool? m_EnableOverlapRecovery;
        /// <summary>Whether a move first takes it out of the static and kinematic colliders that it overlaps.</summary>
        public bool enableOverlapRecovery
        {
            get => Live is Engine.CharacterController live ? live.EnableOverlapRecovery : m_EnableOverlapRecovery ?? true;
            set => Edit(ref m_EnableOverlapRecovery, value, (Engine.CharacterController live, bool? v) => live.EnableOverlapRecovery = v.Value);
        }

        /// <summary>Where the last move was blocked.</summary>
        public CollisionFlags collisionFlags =>
            Native is { } live ? (CollisionFlags)live.CollisionFlags : default;

        /// <summary>Whether the last move was blocked from below, so only if it had a downward part or went uphill.</summary>
        public bool isGrounded =>
            Native is { } live ? live.IsGrounded : default;

        /// <summary>How far the last move really went, over its time.</summary>
        public Vector3 velocity =>
            Native is { } live ? live.Velocity.ToUnity() : default;

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.CharacterController.Options { Enabled = enabled };
            options.IsTrigger = m_IsTrigger;
            if (m_ContactOffset.HasValue) options.ContactOffset = m_ContactOffset.Value.Within(1e-6f, 1000f);
            options.IncludeLayers = m_IncludeLayers.value;
            options.ExcludeLayers = m_ExcludeLayers.value;
            options.LayerOverridePriority = m_LayerOverridePriority;
            options.Material = Assets.Copy(m_Material);
            options.Center = m_Center.ToEngine();
            options.Radius = m_Radius.Within(0f, 1000000f);
            options.Height = m_Height.Within(0f, 1000000f);
            options.SlopeLimit = m_SlopeLimit.Within(0f, 180f);
            options.StepOffset = m_StepOffset.Within(0f, 1000000f);
            options.SkinWidth = m_SkinWidth.Within(0f, 1000000f);
            options.MinMoveDistance = m_MinMoveDistance.Within(0f, 1000000f);
            if (m_DetectCollisions.HasValue) options.DetectCollisions = m_DetectCollisions.Value;
            if (m_EnableOverlapRecovery.HasValue) options.EnableOverlapRecovery = m_EnableOverlapRecovery.Value;
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.CharacterController live = Native;
            if (!Equals(live.IsTrigger, m_IsTrigger)) live.IsTrigger = m_IsTrigger;
            if (!Equals(live.IncludeLayers, m_IncludeLayers.value)) live.IncludeLayers = m_IncludeLayers.value;
            if (!Equals(live.ExcludeLayers, m_ExcludeLayers.value)) live.ExcludeLayers = m_ExcludeLayers.value;
            if (!Equals(live.LayerOverridePriority, m_LayerOverridePriority)) live.LayerOverridePriority = m_LayerOverridePriority;
            if (!Equals(live.Material, Assets.Copy(m_Material))) live.Material = Assets.Copy(m_Material);
            if (!Equals(live.Center, m_Center.ToEngine())) live.Center = m_Center.ToEngine();
            if (!Equals(live.Radius, m_Radius.Within(0f, 1000000f))) live.Radius = m_Radius.Within(0f, 1000000f);
            if (!Equals(live.Height, m_Height.Within(0f, 1000000f))) live.Height = m_Height.Within(0f, 1000000f);
            if (!Equals(live.SlopeLimit, m_SlopeLimit.Within(0f, 180f))) live.SlopeLimit = m_SlopeLimit.Within(0f, 180f);
            if (!Equals(live.StepOffset, m_StepOffset.Within(0f, 1000000f))) live.StepOffset = m_StepOffset.Within(0f, 1000000f);
            if (!Equals(live.SkinWidth, m_SkinWidth.Within(0f, 1000000f))) live.SkinWidth = m_SkinWidth.Within(0f, 1000000f);
            if (!Equals(live.MinMoveDistance, m_MinMoveDistance.Within(0f, 1000000f))) live.MinMoveDistance = m_MinMoveDistance.Within(0f, 1000000f);
        }

        private protected override void ReadFields()
        {
            Engine.CharacterController live = Native;
            m_IsTrigger = live.IsTrigger;
            if (m_ContactOffset.HasValue) m_ContactOffset = live.ContactOffset;
            m_IncludeLayers = (LayerMask)live.IncludeLayers;
            m_ExcludeLayers = (LayerMask)live.ExcludeLayers;
            m_LayerOverridePriority = live.LayerOverridePriority;
            m_Center = live.Center.ToUnity();
            m_Radius = live.Radius;
            m_Height = live.Height;
            m_SlopeLimit = live.SlopeLimit;
            m_StepOffset = live.StepOffset;
            m_SkinWidth = live.SkinWidth;
            m_MinMoveDistance = live.MinMoveDistance;
            if (m_DetectCollisions.HasValue) m_DetectCollisions = live.DetectCollisions;
            if (m_EnableOverlapRecovery.HasValue) m_EnableOverlapRecovery = live.EnableOverlapRecovery;
        }
    }
}
