// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>Holds the anchors together and leaves rotation free.</summary>
    [AddComponentMenu("Sabot/Sabot Ball Joint"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotBallJoint : SabotJoint
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.BallJoint Native => (Engine.BallJoint)Bind();

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.BallJoint.Options();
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
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.BallJoint live = Native;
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
        }

        private protected override void ReadFields()
        {
            Engine.BallJoint live = Native;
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
            if (!m_AutoConfigureConnectedAnchor) m_ConnectedAnchor = live.ConnectedAnchor.ToUnity();
        }
    }
}
