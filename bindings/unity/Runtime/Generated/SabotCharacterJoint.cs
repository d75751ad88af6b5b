// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>A ball joint with a twist range and a swing cone, for ragdolls.</summary>
    [AddComponentMenu("Sabot/Sabot Character Joint"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotCharacterJoint : SabotJoint
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.CharacterJoint Native => (Engine.CharacterJoint)Bind();

        [SerializeField, Tooltip("The axis of swing 1, on the object's own axes. It is made perpendicular to axis.")]
        Vector3 m_SwingAxis = new(0f, 1f, 0f);
        /// <summary>The axis of swing 1, on the object's own axes. It is made perpendicular to axis.</summary>
        public Vector3 swingAxis
        {
            get => Live is Engine.CharacterJoint live ? live.SwingAxis.ToUnity() : m_SwingAxis;
            set => Edit(ref m_SwingAxis, value, (Engine.CharacterJoint live, Vector3 v) => live.SwingAxis = v.ToEngine());
        }

        [SerializeField, Tooltip("Twist about axis is counted against the sense of a hinge.")]
        SerializedSoftJointLimit m_LowTwistLimit = new(-20f, 0f, 0f);
        /// <summary>Twist about axis is counted against the sense of a hinge.</summary>
        public SoftJointLimit lowTwistLimit
        {
            get => Live is Engine.CharacterJoint live ? new SerializedSoftJointLimit(live.LowTwistLimit).ToUnity() : m_LowTwistLimit.ToUnity();
            set => Edit(ref m_LowTwistLimit, new SerializedSoftJointLimit(value), (Engine.CharacterJoint live, SerializedSoftJointLimit v) => live.LowTwistLimit = v.ToEngine());
        }

        [SerializeField, Tooltip("Twist about axis is counted against the sense of a hinge.")]
        SerializedSoftJointLimit m_HighTwistLimit = new(70f, 0f, 0f);
        /// <summary>Twist about axis is counted against the sense of a hinge.</summary>
        public SoftJointLimit highTwistLimit
        {
            get => Live is Engine.CharacterJoint live ? new SerializedSoftJointLimit(live.HighTwistLimit).ToUnity() : m_HighTwistLimit.ToUnity();
            set => Edit(ref m_HighTwistLimit, new SerializedSoftJointLimit(value), (Engine.CharacterJoint live, SerializedSoftJointLimit v) => live.HighTwistLimit = v.ToEngine());
        }

        [SerializeField, Tooltip("How far it swings either way about swingAxis.")]
        SerializedSoftJointLimit m_Swing1Limit = new(40f, 0f, 0f);
        /// <summary>How far it swings either way about swingAxis.</summary>
        public SoftJointLimit swing1Limit
        {
            get => Live is Engine.CharacterJoint live ? new SerializedSoftJointLimit(live.Swing1Limit).ToUnity() : m_Swing1Limit.ToUnity();
            set => Edit(ref m_Swing1Limit, new SerializedSoftJointLimit(value), (Engine.CharacterJoint live, SerializedSoftJointLimit v) => live.Swing1Limit = v.ToEngine());
        }

        [SerializeField, Tooltip("How far it swings either way about the third axis.")]
        SerializedSoftJointLimit m_Swing2Limit = new(40f, 0f, 0f);
        /// <summary>How far it swings either way about the third axis.</summary>
        public SoftJointLimit swing2Limit
        {
            get => Live is Engine.CharacterJoint live ? new SerializedSoftJointLimit(live.Swing2Limit).ToUnity() : m_Swing2Limit.ToUnity();
            set => Edit(ref m_Swing2Limit, new SerializedSoftJointLimit(value), (Engine.CharacterJoint live, SerializedSoftJointLimit v) => live.Swing2Limit = v.ToEngine());
        }

        [SerializeField, Tooltip("Softens the twist limits.")]
        SerializedSoftJointLimitSpring m_TwistLimitSpring = new(0f, 0f);
        /// <summary>Softens the twist limits.</summary>
        public SoftJointLimitSpring twistLimitSpring
        {
            get => Live is Engine.CharacterJoint live ? new SerializedSoftJointLimitSpring(live.TwistLimitSpring).ToUnity() : m_TwistLimitSpring.ToUnity();
            set => Edit(ref m_TwistLimitSpring, new SerializedSoftJointLimitSpring(value), (Engine.CharacterJoint live, SerializedSoftJointLimitSpring v) => live.TwistLimitSpring = v.ToEngine());
        }

        [SerializeField, Tooltip("Softens the swing limits.")]
        SerializedSoftJointLimitSpring m_SwingLimitSpring = new(0f, 0f);
        /// <summary>Softens the swing limits.</summary>
        public SoftJointLimitSpring swingLimitSpring
        {
            get => Live is Engine.CharacterJoint live ? new SerializedSoftJointLimitSpring(live.SwingLimitSpring).ToUnity() : m_SwingLimitSpring.ToUnity();
            set => Edit(ref m_SwingLimitSpring, new SerializedSoftJointLimitSpring(value), (Engine.CharacterJoint live, SerializedSoftJointLimitSpring v) => live.SwingLimitSpring = v.ToEngine());
        }

        [SerializeField, Tooltip("Has no effect.")]
        bool m_EnableProjection = false;
        /// <summary>Has no effect.</summary>
        public bool enableProjection
        {
            get => Live is Engine.CharacterJoint live ? live.EnableProjection : m_EnableProjection;
            set => Edit(ref m_EnableProjection, value, (Engine.CharacterJoint live, bool v) => live.EnableProjection = v);
        }

        [SerializeField, Tooltip("Has no effect.")]
        float m_ProjectionDistance = 0.1f;
        /// <summary>Has no effect.</summary>
        public float projectionDistance
        {
            get => Live is Engine.CharacterJoint live ? live.ProjectionDistance : m_ProjectionDistance;
            set => Edit(ref m_ProjectionDistance, value, (Engine.CharacterJoint live, float v) => live.ProjectionDistance = v.Within(0f, float.PositiveInfinity));
        }

        [SerializeField, Tooltip("Has no effect.")]
        float m_ProjectionAngle = 180f;
        /// <summary>Has no effect.</summary>
        public float projectionAngle
        {
            get => Live is Engine.CharacterJoint live ? live.ProjectionAngle : m_ProjectionAngle;
            set => Edit(ref m_ProjectionAngle, value, (Engine.CharacterJoint live, float v) => live.ProjectionAngle = v.Within(0f, float.PositiveInfinity));
        }

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.CharacterJoint.Options();
            options.ConnectedBody = Connect<Engine.Rigidbody>(m_ConnectedBody);
            options.Anchor = m_Anchor.ToEngine();
            options.Axis = m_Axis.ToEngine();
            if (!m_AutoConfigureConnectedAnchor) options.ConnectedAnchor = m_ConnectedAnchor.ToEngine();
            options.AutoConfigureConnectedAnchor = m_AutoConfigureConnectedAnchor;
            options.ConnectedArticulationBody = Connect<Engine.ArticulationBody>(m_ConnectedArticulationBody);
            options.BreakForce = m_BreakForce.Within(0f, float.PositiveInfinity);
            options.BreakTorque = m_BreakTorque.Within(0f, float.PositiveInfinity);
            options.EnableCollision = m_EnableCollision;
            options.EnablePreprocessing = m_EnablePreprocessing;
            options.MassScale = m_MassScale.Within(1e-5f, 100000f);
            options.ConnectedMassScale = m_ConnectedMassScale.Within(1e-5f, 100000f);
            options.SwingAxis = m_SwingAxis.ToEngine();
            options.LowTwistLimit = m_LowTwistLimit.ToEngine();
            options.HighTwistLimit = m_HighTwistLimit.ToEngine();
            options.Swing1Limit = m_Swing1Limit.ToEngine();
            options.Swing2Limit = m_Swing2Limit.ToEngine();
            options.TwistLimitSpring = m_TwistLimitSpring.ToEngine();
            options.SwingLimitSpring = m_SwingLimitSpring.ToEngine();
            options.EnableProjection = m_EnableProjection;
            options.ProjectionDistance = m_ProjectionDistance.Within(0f, float.PositiveInfinity);
            options.ProjectionAngle = m_ProjectionAngle.Within(0f, float.PositiveInfinity);
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.CharacterJoint live = Native;
            if (!Equals(live.ConnectedBody, Connect<Engine.Rigidbody>(m_ConnectedBody))) live.ConnectedBody = Connect<Engine.Rigidbody>(m_ConnectedBody);
            if (!Equals(live.Anchor, m_Anchor.ToEngine())) live.Anchor = m_Anchor.ToEngine();
            if (!Equals(live.Axis, m_Axis.ToEngine())) live.Axis = m_Axis.ToEngine();
            if (!m_AutoConfigureConnectedAnchor && !Equals(live.ConnectedAnchor, m_ConnectedAnchor.ToEngine())) live.ConnectedAnchor = m_ConnectedAnchor.ToEngine();
            if (!Equals(live.AutoConfigureConnectedAnchor, m_AutoConfigureConnectedAnchor)) live.AutoConfigureConnectedAnchor = m_AutoConfigureConnectedAnchor;
            if (!Equals(live.ConnectedArticulationBody, Connect<Engine.ArticulationBody>(m_ConnectedArticulationBody))) live.ConnectedArticulationBody = Connect<Engine.ArticulationBody>(m_ConnectedArticulationBody);
            if (!Equals(live.BreakForce, m_BreakForce.Within(0f, float.PositiveInfinity))) live.BreakForce = m_BreakForce.Within(0f, float.PositiveInfinity);
            if (!Equals(live.BreakTorque, m_BreakTorque.Within(0f, float.PositiveInfinity))) live.BreakTorque = m_BreakTorque.Within(0f, float.PositiveInfinity);
            if (!Equals(live.EnableCollision, m_EnableCollision)) live.EnableCollision = m_EnableCollision;
            if (!Equals(live.EnablePreprocessing, m_EnablePreprocessing)) live.EnablePreprocessing = m_EnablePreprocessing;
            if (!Equals(live.MassScale, m_MassScale.Within(1e-5f, 100000f))) live.MassScale = m_MassScale.Within(1e-5f, 100000f);
            if (!Equals(live.ConnectedMassScale, m_ConnectedMassScale.Within(1e-5f, 100000f))) live.ConnectedMassScale = m_ConnectedMassScale.Within(1e-5f, 100000f);
            if (!Equals(live.SwingAxis, m_SwingAxis.ToEngine())) live.SwingAxis = m_SwingAxis.ToEngine();
            if (!Equals(live.LowTwistLimit, m_LowTwistLimit.ToEngine())) live.LowTwistLimit = m_LowTwistLimit.ToEngine();
            if (!Equals(live.HighTwistLimit, m_HighTwistLimit.ToEngine())) live.HighTwistLimit = m_HighTwistLimit.ToEngine();
            if (!Equals(live.Swing1Limit, m_Swing1Limit.ToEngine())) live.Swing1Limit = m_Swing1Limit.ToEngine();
            if (!Equals(live.Swing2Limit, m_Swing2Limit.ToEngine())) live.Swing2Limit = m_Swing2Limit.ToEngine();
            if (!Equals(live.TwistLimitSpring, m_TwistLimitSpring.ToEngine())) live.TwistLimitSpring = m_TwistLimitSpring.ToEngine();
            if (!Equals(live.SwingLimitSpring, m_SwingLimitSpring.ToEngine())) live.SwingLimitSpring = m_SwingLimitSpring.ToEngine();
            if (!Equals(live.EnableProjection, m_EnableProjection)) live.EnableProjection = m_EnableProjection;
            if (!Equals(live.ProjectionDistance, m_ProjectionDistance.Within(0f, float.PositiveInfinity))) live.ProjectionDistance = m_ProjectionDistance.Within(0f, float.PositiveInfinity);
            if (!Equals(live.ProjectionAngle, m_ProjectionAngle.Within(0f, float.PositiveInfinity))) live.ProjectionAngle = m_ProjectionAngle.Within(0f, float.PositiveInfinity);
        }

        private protected override void ReadFields()
        {
            Engine.CharacterJoint live = Native;
            m_ConnectedBody = World.Find<SabotRigidbody>(live.ConnectedBody?.Id ?? 0);
            m_Anchor = live.Anchor.ToUnity();
            m_Axis = live.Axis.ToUnity();
            m_AutoConfigureConnectedAnchor = live.AutoConfigureConnectedAnchor;
            m_ConnectedArticulationBody = World.Find<SabotArticulationBody>(live.ConnectedArticulationBody?.Id ?? 0);
            m_BreakForce = live.BreakForce;
            m_BreakTorque = live.BreakTorque;
            m_EnableCollision = live.EnableCollision;
            m_EnablePreprocessing = live.EnablePreprocessing;
            m_MassScale = live.MassScale;
            m_ConnectedMassScale = live.ConnectedMassScale;
            m_SwingAxis = live.SwingAxis.ToUnity();
            m_LowTwistLimit = new(live.LowTwistLimit);
            m_HighTwistLimit = new(live.HighTwistLimit);
            m_Swing1Limit = new(live.Swing1Limit);
            m_Swing2Limit = new(live.Swing2Limit);
            m_TwistLimitSpring = new(live.TwistLimitSpring);
            m_SwingLimitSpring = new(live.SwingLimitSpring);
            m_EnableProjection = live.EnableProjection;
            m_ProjectionDistance = live.ProjectionDistance;
            m_ProjectionAngle = live.ProjectionAngle;
            if (!m_AutoConfigureConnectedAnchor) m_ConnectedAnchor = live.ConnectedAnchor.ToUnity();
        }
    }
}
