// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>Keeps the joint position of its object's link at a multiple of another link's, as gears do.</summary>
    [AddComponentMenu("Sabot/Sabot Joint Coupling"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotJointCoupling : SabotComponent
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public Engine.JointCoupling Native => (Engine.JointCoupling)Bind();

        [SerializeField, Tooltip("The leader: another link of the same articulation.")]
        SabotArticulationBody m_ConnectedArticulationBody;
        /// <summary>The leader: another link of the same articulation.</summary>
        public SabotArticulationBody connectedArticulationBody
        {
            get => m_ConnectedArticulationBody;
            set => Edit(ref m_ConnectedArticulationBody, value, (Engine.JointCoupling live, SabotArticulationBody v) => live.ConnectedArticulationBody = Connect<Engine.ArticulationBody>(v));
        }

        [SerializeField, Tooltip("How far this joint moves for each radian or metre of the leader's. Meshed gears have a negative one.")]
        float m_Multiplier = 1f;
        /// <summary>How far this joint moves for each radian or metre of the leader's. Meshed gears have a negative one.</summary>
        public float multiplier
        {
            get => Live is Engine.JointCoupling live ? live.Multiplier : m_Multiplier;
            set => Edit(ref m_Multiplier, value, (Engine.JointCoupling live, float v) => live.Multiplier = v);
        }

        [SerializeField, Tooltip("This joint's position while the leader's is zero, in radians or metres.")]
        float m_Offset = 0f;
        /// <summary>This joint's position while the leader's is zero, in radians or metres.</summary>
        public float offset
        {
            get => Live is Engine.JointCoupling live ? live.Offset : m_Offset;
            set => Edit(ref m_Offset, value, (Engine.JointCoupling live, float v) => live.Offset = v);
        }

        /// <summary>Whether its object and the leader are active links of one articulation, each with one freedom.</summary>
        public bool isActing =>
            Native is { } live ? live.IsActing : default;

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.JointCoupling.Options();
            options.ConnectedArticulationBody = Connect<Engine.ArticulationBody>(m_ConnectedArticulationBody);
            options.Multiplier = m_Multiplier;
            options.Offset = m_Offset;
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.JointCoupling live = Native;
            if (!Equals(live.ConnectedArticulationBody, Connect<Engine.ArticulationBody>(m_ConnectedArticulationBody))) live.ConnectedArticulationBody = Connect<Engine.ArticulationBody>(m_ConnectedArticulationBody);
            if (!Equals(live.Multiplier, m_Multiplier)) live.Multiplier = m_Multiplier;
            if (!Equals(live.Offset, m_Offset)) live.Offset = m_Offset;
        }

        private protected override void ReadFields()
        {
            Engine.JointCoupling live = Native;
            m_ConnectedArticulationBody = World.Find<SabotArticulationBody>(live.ConnectedArticulationBody?.Id ?? 0);
            m_Multiplier = live.Multiplier;
            m_Offset = live.Offset;
        }
    }
}
