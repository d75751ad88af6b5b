// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>Keeps the distance between the anchors within a range, softly.</summary>
    [AddComponentMenu("Sabot/Sabot Spring Joint"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotSpringJoint : SabotJoint
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.SpringJoint Native => (Engine.SpringJoint)Bind();

        [SerializeField, Tooltip("Newtons per metre outside the slack range.")]
        float m_Spring = 10f;
        /// <summary>Newtons per metre outside the slack range.</summary>
        public float spring
        {
            get => Live is Engine.SpringJoint live ? live.Spring : m_Spring;
            set => Edit(ref m_Spring, value, (Engine.SpringJoint live, float v) => live.Spring = v.Within(0f, float.MaxValue));
        }

        [SerializeField, Tooltip("Newtons per m/s outside the slack range.")]
        float m_Damper = 0.2f;
        /// <summary>Newtons per m/s outside the slack range.</summary>
        public float damper
        {
            get => Live is Engine.SpringJoint live ? live.Damper : m_Damper;
            set => Edit(ref m_Damper, value, (Engine.SpringJoint live, float v) => live.Damper = v.Within(0f, float.MaxValue));
        }

        [SerializeField, Tooltip("Anchors nearer than this are pushed apart, in metres.")]
        float m_MinDistance = 0f;
        /// <summary>Anchors nearer than this are pushed apart, in metres.</summary>
        public float minDistance
        {
            get => Live is Engine.SpringJoint live ? live.MinDistance : m_MinDistance;
            set => Edit(ref m_MinDistance, value, (Engine.SpringJoint live, float v) => live.MinDistance = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("Anchors further apart than this are pulled together, in metres.")]
        float m_MaxDistance = 0f;
        /// <summary>Anchors further apart than this are pulled together, in metres.</summary>
        public float maxDistance
        {
            get => Live is Engine.SpringJoint live ? live.MaxDistance : m_MaxDistance;
            set => Edit(ref m_MaxDistance, value, (Engine.SpringJoint live, float v) => live.MaxDistance = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("Widens the slack range at both ends, in metres.")]
        float m_Tolerance = 0.025f;
        /// <summary>Widens the slack range at both ends, in metres.</summary>
        public float tolerance
        {
            get => Live is Engine.SpringJoint live ? live.Tolerance : m_Tolerance;
            set => Edit(ref m_Tolerance, value, (Engine.SpringJoint live, float v) => live.Tolerance = v.Within(0f, 1000000f));
        }

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.SpringJoint.Options();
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
            options.Spring = m_Spring.Within(0f, float.MaxValue);
            options.Damper = m_Damper.Within(0f, float.MaxValue);
            options.MinDistance = m_MinDistance.Within(0f, 1000000f);
            options.MaxDistance = m_MaxDistance.Within(0f, 1000000f);
            options.Tolerance = m_Tolerance.Within(0f, 1000000f);
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.SpringJoint live = Native;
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
            if (!Equals(live.Spring, m_Spring.Within(0f, float.MaxValue))) live.Spring = m_Spring.Within(0f, float.MaxValue);
            if (!Equals(live.Damper, m_Damper.Within(0f, float.MaxValue))) live.Damper = m_Damper.Within(0f, float.MaxValue);
            if (!Equals(live.MinDistance, m_MinDistance.Within(0f, 1000000f))) live.MinDistance = m_MinDistance.Within(0f, 1000000f);
            if (!Equals(live.MaxDistance, m_MaxDistance.Within(0f, 1000000f))) live.MaxDistance = m_MaxDistance.Within(0f, 1000000f);
            if (!Equals(live.Tolerance, m_Tolerance.Within(0f, 1000000f))) live.Tolerance = m_Tolerance.Within(0f, 1000000f);
        }

        private protected override void ReadFields()
        {
            Engine.SpringJoint live = Native;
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
            m_Spring = live.Spring;
            m_Damper = live.Damper;
            m_MinDistance = live.MinDistance;
            m_MaxDistance = live.MaxDistance;
            m_Tolerance = live.Tolerance;
            if (!m_AutoConfigureConnectedAnchor) m_ConnectedAnchor = live.ConnectedAnchor.ToUnity();
        }
    }
}
