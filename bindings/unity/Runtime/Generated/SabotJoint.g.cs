// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>Ties the Rigidbody of its object, which it adds if need be, to another or to the world.</summary>
    public abstract partial class SabotJoint : SabotComponent
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public Engine.Joint Native => (Engine.Joint)Bind();

        [SerializeField, Tooltip("What the joint ties its object to; nothing means the world. Changing it takes the rest pose afresh.")]
        private protected SabotRigidbody m_ConnectedBody;
        /// <summary>What the joint ties its object to; nothing means the world. Changing it takes the rest pose afresh.</summary>
        public SabotRigidbody connectedBody
        {
            get => m_ConnectedBody;
            set => Edit(ref m_ConnectedBody, value, (Engine.Joint live, SabotRigidbody v) => live.ConnectedBody = Connect<Engine.Rigidbody>(v));
        }

        [SerializeField, Tooltip("Where the joint holds its own object, in that object's scaled frame.")]
        private protected Vector3 m_Anchor;
        /// <summary>Where the joint holds its own object, in that object's scaled frame.</summary>
        public Vector3 anchor
        {
            get => Live is Engine.Joint live ? live.Anchor.ToUnity() : m_Anchor;
            set => Edit(ref m_Anchor, value, (Engine.Joint live, Vector3 v) => live.Anchor = v.ToEngine());
        }

        [SerializeField, Tooltip("The joint's X axis, on its own object's axes. Any length but zero.")]
        private protected Vector3 m_Axis = new(1f, 0f, 0f);
        /// <summary>The joint's X axis, on its own object's axes. Any length but zero.</summary>
        public Vector3 axis
        {
            get => Live is Engine.Joint live ? live.Axis.ToUnity() : m_Axis;
            set => Edit(ref m_Axis, value, (Engine.Joint live, Vector3 v) => live.Axis = v.ToEngine());
        }

        [SerializeField, Tooltip("In the connected body's scaled frame, or the world's. Setting it turns autoConfigureConnectedAnchor off.")]
        private protected Vector3 m_ConnectedAnchor;
        /// <summary>In the connected body's scaled frame, or the world's. Setting it turns autoConfigureConnectedAnchor off.</summary>
        public Vector3 connectedAnchor
        {
            get => Bind() is Engine.Joint live ? live.ConnectedAnchor.ToUnity() : m_ConnectedAnchor;
            set { if (Edit(ref m_ConnectedAnchor, value, (Engine.Joint live, Vector3 v) => live.ConnectedAnchor = v.ToEngine())) m_AutoConfigureConnectedAnchor = false; }
        }

        [SerializeField, Tooltip("Whether the connected anchor is put where the anchor is. On until a connected anchor is given.")]
        private protected bool m_AutoConfigureConnectedAnchor = true;
        /// <summary>Whether the connected anchor is put where the anchor is. On until a connected anchor is given.</summary>
        public bool autoConfigureConnectedAnchor
        {
            get => Bind() is Engine.Joint live ? live.AutoConfigureConnectedAnchor : m_AutoConfigureConnectedAnchor;
            set => Edit(ref m_AutoConfigureConnectedAnchor, value, (Engine.Joint live, bool v) => live.AutoConfigureConnectedAnchor = v);
        }

        [SerializeField, Tooltip("A link to be tied to, in place of a connectedBody.")]
        private protected SabotArticulationBody m_ConnectedArticulationBody;
        /// <summary>A link to be tied to, in place of a connectedBody.</summary>
        public SabotArticulationBody connectedArticulationBody
        {
            get => m_ConnectedArticulationBody;
            set => Edit(ref m_ConnectedArticulationBody, value, (Engine.Joint live, SabotArticulationBody v) => live.ConnectedArticulationBody = Connect<Engine.ArticulationBody>(v));
        }

        [SerializeField, Tooltip("The joint breaks in a step that takes more force than this, in newtons.")]
        private protected float m_BreakForce = float.PositiveInfinity;
        /// <summary>The joint breaks in a step that takes more force than this, in newtons.</summary>
        public float breakForce
        {
            get => Live is Engine.Joint live ? live.BreakForce : m_BreakForce;
            set => Edit(ref m_BreakForce, value, (Engine.Joint live, float v) => live.BreakForce = v.Within(0f, float.PositiveInfinity));
        }

        [SerializeField, Tooltip("The joint breaks in a step that takes more torque than this, in newton metres.")]
        private protected float m_BreakTorque = float.PositiveInfinity;
        /// <summary>The joint breaks in a step that takes more torque than this, in newton metres.</summary>
        public float breakTorque
        {
            get => Live is Engine.Joint live ? live.BreakTorque : m_BreakTorque;
            set => Edit(ref m_BreakTorque, value, (Engine.Joint live, float v) => live.BreakTorque = v.Within(0f, float.PositiveInfinity));
        }

        [SerializeField, Tooltip("Whether the two bodies collide with each other.")]
        private protected bool m_EnableCollision = false;
        /// <summary>Whether the two bodies collide with each other.</summary>
        public bool enableCollision
        {
            get => Live is Engine.Joint live ? live.EnableCollision : m_EnableCollision;
            set => Edit(ref m_EnableCollision, value, (Engine.Joint live, bool v) => live.EnableCollision = v);
        }

        [SerializeField, Tooltip("Has no effect.")]
        private protected bool m_EnablePreprocessing = true;
        /// <summary>Has no effect.</summary>
        public bool enablePreprocessing
        {
            get => Live is Engine.Joint live ? live.EnablePreprocessing : m_EnablePreprocessing;
            set => Edit(ref m_EnablePreprocessing, value, (Engine.Joint live, bool v) => live.EnablePreprocessing = v);
        }

        [SerializeField, Tooltip("Multiplies the object's inverse mass and inertia, for this joint only.")]
        private protected float m_MassScale = 1f;
        /// <summary>Multiplies the object's inverse mass and inertia, for this joint only.</summary>
        public float massScale
        {
            get => Live is Engine.Joint live ? live.MassScale : m_MassScale;
            set => Edit(ref m_MassScale, value, (Engine.Joint live, float v) => live.MassScale = v.Within(1e-5f, 100000f));
        }

        [SerializeField, Tooltip("Multiplies the connected body's inverse mass and inertia, for this joint only.")]
        private protected float m_ConnectedMassScale = 1f;
        /// <summary>Multiplies the connected body's inverse mass and inertia, for this joint only.</summary>
        public float connectedMassScale
        {
            get => Live is Engine.Joint live ? live.ConnectedMassScale : m_ConnectedMassScale;
            set => Edit(ref m_ConnectedMassScale, value, (Engine.Joint live, float v) => live.ConnectedMassScale = v.Within(1e-5f, 100000f));
        }

        /// <summary>The force on the joint's own object in the last step in which it was awake, in newtons on world axes.</summary>
        public Vector3 currentForce =>
            Native is { } live ? live.CurrentForce.ToUnity() : default;

        /// <summary>The torque on that object about the anchor, in newton metres on world axes.</summary>
        public Vector3 currentTorque =>
            Native is { } live ? live.CurrentTorque.ToUnity() : default;
    }
}
