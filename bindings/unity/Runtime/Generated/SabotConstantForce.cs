// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>Pushes and turns the Rigidbody of its own object in every step.</summary>
    [AddComponentMenu("Sabot/Sabot Constant Force"), DefaultExecutionOrder(ExecutionOrder)]
    [RequireComponent(typeof(SabotRigidbody))]
    public sealed partial class SabotConstantForce : SabotComponent
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public Engine.ConstantForce Native => (Engine.ConstantForce)Bind();

        [SerializeField, Tooltip("On world axes, in newtons.")]
        Vector3 m_Force;
        /// <summary>On world axes, in newtons.</summary>
        public Vector3 force
        {
            get => Live is Engine.ConstantForce live ? live.Force.ToUnity() : m_Force;
            set => Edit(ref m_Force, value, (Engine.ConstantForce live, Vector3 v) => live.Force = v.ToEngine());
        }

        [SerializeField, Tooltip("On the body's axes, in newtons.")]
        Vector3 m_RelativeForce;
        /// <summary>On the body's axes, in newtons.</summary>
        public Vector3 relativeForce
        {
            get => Live is Engine.ConstantForce live ? live.RelativeForce.ToUnity() : m_RelativeForce;
            set => Edit(ref m_RelativeForce, value, (Engine.ConstantForce live, Vector3 v) => live.RelativeForce = v.ToEngine());
        }

        [SerializeField, Tooltip("On world axes, in newton metres.")]
        Vector3 m_Torque;
        /// <summary>On world axes, in newton metres.</summary>
        public Vector3 torque
        {
            get => Live is Engine.ConstantForce live ? live.Torque.ToUnity() : m_Torque;
            set => Edit(ref m_Torque, value, (Engine.ConstantForce live, Vector3 v) => live.Torque = v.ToEngine());
        }

        [SerializeField, Tooltip("On the body's axes, in newton metres.")]
        Vector3 m_RelativeTorque;
        /// <summary>On the body's axes, in newton metres.</summary>
        public Vector3 relativeTorque
        {
            get => Live is Engine.ConstantForce live ? live.RelativeTorque.ToUnity() : m_RelativeTorque;
            set => Edit(ref m_RelativeTorque, value, (Engine.ConstantForce live, Vector3 v) => live.RelativeTorque = v.ToEngine());
        }

        private protected override void SendEnabled()
        {
            if (Native.Enabled != enabled) Native.Enabled = enabled;
        }

        private protected override void ShowEnabled() => enabled = Native.Enabled;
        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.ConstantForce.Options { Enabled = enabled };
            options.Force = m_Force.ToEngine();
            options.RelativeForce = m_RelativeForce.ToEngine();
            options.Torque = m_Torque.ToEngine();
            options.RelativeTorque = m_RelativeTorque.ToEngine();
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.ConstantForce live = Native;
            if (!Equals(live.Force, m_Force.ToEngine())) live.Force = m_Force.ToEngine();
            if (!Equals(live.RelativeForce, m_RelativeForce.ToEngine())) live.RelativeForce = m_RelativeForce.ToEngine();
            if (!Equals(live.Torque, m_Torque.ToEngine())) live.Torque = m_Torque.ToEngine();
            if (!Equals(live.RelativeTorque, m_RelativeTorque.ToEngine())) live.RelativeTorque = m_RelativeTorque.ToEngine();
        }

        private protected override void ReadFields()
        {
            Engine.ConstantForce live = Native;
            m_Force = live.Force.ToUnity();
            m_RelativeForce = live.RelativeForce.ToUnity();
            m_Torque = live.Torque.ToUnity();
            m_RelativeTorque = live.RelativeTorque.ToUnity();
        }
    }
}
