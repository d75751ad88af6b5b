// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>Turns about axis.</summary>
    [AddComponentMenu("Sabot/Sabot Hinge Joint"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotHingeJoint : SabotJoint
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.HingeJoint Native => (Engine.HingeJoint)Bind();

        [SerializeField, Tooltip("Lets the limits reach 360 degrees either way, instead of 180.")]
        bool m_ExtendedLimits = false;
        /// <summary>Lets the limits reach 360 degrees either way, instead of 180.</summary>
        public bool extendedLimits
        {
            get => Live is Engine.HingeJoint live ? live.ExtendedLimits : m_ExtendedLimits;
            set => Edit(ref m_ExtendedLimits, value, (Engine.HingeJoint live, bool v) => live.ExtendedLimits = v);
        }

        [SerializeField, Tooltip("Whether the limits hold.")]
        bool m_UseLimits = false;
        /// <summary>Whether the limits hold.</summary>
        public bool useLimits
        {
            get => Live is Engine.HingeJoint live ? live.UseLimits : m_UseLimits;
            set => Edit(ref m_UseLimits, value, (Engine.HingeJoint live, bool v) => live.UseLimits = v);
        }

        [SerializeField, Tooltip("The range, counted from the rest pose.")]
        SerializedJointLimits m_Limits = new(0f, 0f, 0f, 0.2f, 0f);
        /// <summary>The range, counted from the rest pose.</summary>
        public JointLimits limits
        {
            get => Live is Engine.HingeJoint live ? new SerializedJointLimits(live.Limits).ToUnity() : m_Limits.ToUnity();
            set => Edit(ref m_Limits, new SerializedJointLimits(value), (Engine.HingeJoint live, SerializedJointLimits v) => live.Limits = v.ToEngine());
        }

        [SerializeField, Tooltip("Whether the motor runs. While it does, the spring is suspended.")]
        bool m_UseMotor = false;
        /// <summary>Whether the motor runs. While it does, the spring is suspended.</summary>
        public bool useMotor
        {
            get => Live is Engine.HingeJoint live ? live.UseMotor : m_UseMotor;
            set => Edit(ref m_UseMotor, value, (Engine.HingeJoint live, bool v) => live.UseMotor = v);
        }

        [SerializeField, Tooltip("The speed to reach, and the strength to do it with.")]
        SerializedJointMotor m_Motor;
        /// <summary>The speed to reach, and the strength to do it with.</summary>
        public JointMotor motor
        {
            get => Live is Engine.HingeJoint live ? new SerializedJointMotor(live.Motor).ToUnity() : m_Motor.ToUnity();
            set => Edit(ref m_Motor, new SerializedJointMotor(value), (Engine.HingeJoint live, SerializedJointMotor v) => live.Motor = v.ToEngine());
        }

        [SerializeField, Tooltip("Whether the spring pulls.")]
        bool m_UseSpring = false;
        /// <summary>Whether the spring pulls.</summary>
        public bool useSpring
        {
            get => Live is Engine.HingeJoint live ? live.UseSpring : m_UseSpring;
            set => Edit(ref m_UseSpring, value, (Engine.HingeJoint live, bool v) => live.UseSpring = v);
        }

        [SerializeField, Tooltip("The spring, and where it pulls to.")]
        SerializedJointSpring m_Spring;
        /// <summary>The spring, and where it pulls to.</summary>
        public JointSpring spring
        {
            get => Live is Engine.HingeJoint live ? new SerializedJointSpring(live.Spring).ToUnity() : m_Spring.ToUnity();
            set => Edit(ref m_Spring, new SerializedJointSpring(value), (Engine.HingeJoint live, SerializedJointSpring v) => live.Spring = v.ToEngine());
        }

        [SerializeField, Tooltip("Whether the spring gives an acceleration, whatever the masses.")]
        bool m_UseAcceleration = false;
        /// <summary>Whether the spring gives an acceleration, whatever the masses.</summary>
        public bool useAcceleration
        {
            get => Live is Engine.HingeJoint live ? live.UseAcceleration : m_UseAcceleration;
            set => Edit(ref m_UseAcceleration, value, (Engine.HingeJoint live, bool v) => live.UseAcceleration = v);
        }

        /// <summary>Degrees from the rest pose, in the sense of a quaternion's angleAxis. It passes 180 only where the limits do.</summary>
        public float angle =>
            Native is { } live ? live.Angle : default;

        /// <summary>In degrees per second.</summary>
        public float velocity =>
            Native is { } live ? live.Velocity : default;

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.HingeJoint.Options();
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
            options.ExtendedLimits = m_ExtendedLimits;
            options.UseLimits = m_UseLimits;
            options.Limits = m_Limits.ToEngine();
            options.UseMotor = m_UseMotor;
            options.Motor = m_Motor.ToEngine();
            options.UseSpring = m_UseSpring;
            options.Spring = m_Spring.ToEngine();
            options.UseAcceleration = m_UseAcceleration;
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.HingeJoint live = Native;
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
            if (!Equals(live.ExtendedLimits, m_ExtendedLimits)) live.ExtendedLimits = m_ExtendedLimits;
            if (!Equals(live.UseLimits, m_UseLimits)) live.UseLimits = m_UseLimits;
            if (!Equals(live.Limits, m_Limits.ToEngine())) live.Limits = m_Limits.ToEngine();
            if (!Equals(live.UseMotor, m_UseMotor)) live.UseMotor = m_UseMotor;
            if (!Equals(live.Motor, m_Motor.ToEngine())) live.Motor = m_Motor.ToEngine();
            if (!Equals(live.UseSpring, m_UseSpring)) live.UseSpring = m_UseSpring;
            if (!Equals(live.Spring, m_Spring.ToEngine())) live.Spring = m_Spring.ToEngine();
            if (!Equals(live.UseAcceleration, m_UseAcceleration)) live.UseAcceleration = m_UseAcceleration;
        }

        private protected override void ReadFields()
        {
            Engine.HingeJoint live = Native;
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
            m_ExtendedLimits = live.ExtendedLimits;
            m_UseLimits = live.UseLimits;
            m_Limits = new(live.Limits);
            m_UseMotor = live.UseMotor;
            m_Motor = new(live.Motor);
            m_UseSpring = live.UseSpring;
            m_Spring = new(live.Spring);
            m_UseAcceleration = live.UseAcceleration;
            if (!m_AutoConfigureConnectedAnchor) m_ConnectedAnchor = live.ConnectedAnchor.ToUnity();
        }
    }
}
