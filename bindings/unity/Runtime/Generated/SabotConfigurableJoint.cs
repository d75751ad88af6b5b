// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>Locks, limits and drives each of the six freedoms.</summary>
    [AddComponentMenu("Sabot/Sabot Configurable Joint"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotConfigurableJoint : SabotJoint
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.ConfigurableJoint Native => (Engine.ConfigurableJoint)Bind();

        [SerializeField, Tooltip("The joint's Y axis, on the object's own axes. It is made perpendicular to axis.")]
        Vector3 m_SecondaryAxis = new(0f, 1f, 0f);
        /// <summary>The joint's Y axis, on the object's own axes. It is made perpendicular to axis.</summary>
        public Vector3 secondaryAxis
        {
            get => Live is Engine.ConfigurableJoint live ? live.SecondaryAxis.ToUnity() : m_SecondaryAxis;
            set => Edit(ref m_SecondaryAxis, value, (Engine.ConfigurableJoint live, Vector3 v) => live.SecondaryAxis = v.ToEngine());
        }

        [SerializeField, Tooltip("Movement along the joint's X axis.")]
        ConfigurableJointMotion m_XMotion = ConfigurableJointMotion.Free;
        /// <summary>Movement along the joint's X axis.</summary>
        public ConfigurableJointMotion xMotion
        {
            get => Live is Engine.ConfigurableJoint live ? (ConfigurableJointMotion)live.XMotion : m_XMotion;
            set => Edit(ref m_XMotion, value, (Engine.ConfigurableJoint live, ConfigurableJointMotion v) => live.XMotion = (Engine.ConfigurableJointMotion)v);
        }

        [SerializeField, Tooltip("Movement along the joint's Y axis.")]
        ConfigurableJointMotion m_YMotion = ConfigurableJointMotion.Free;
        /// <summary>Movement along the joint's Y axis.</summary>
        public ConfigurableJointMotion yMotion
        {
            get => Live is Engine.ConfigurableJoint live ? (ConfigurableJointMotion)live.YMotion : m_YMotion;
            set => Edit(ref m_YMotion, value, (Engine.ConfigurableJoint live, ConfigurableJointMotion v) => live.YMotion = (Engine.ConfigurableJointMotion)v);
        }

        [SerializeField, Tooltip("Movement along the joint's Z axis.")]
        ConfigurableJointMotion m_ZMotion = ConfigurableJointMotion.Free;
        /// <summary>Movement along the joint's Z axis.</summary>
        public ConfigurableJointMotion zMotion
        {
            get => Live is Engine.ConfigurableJoint live ? (ConfigurableJointMotion)live.ZMotion : m_ZMotion;
            set => Edit(ref m_ZMotion, value, (Engine.ConfigurableJoint live, ConfigurableJointMotion v) => live.ZMotion = (Engine.ConfigurableJointMotion)v);
        }

        [SerializeField, Tooltip("Twist about the joint's X axis.")]
        ConfigurableJointMotion m_AngularXMotion = ConfigurableJointMotion.Free;
        /// <summary>Twist about the joint's X axis.</summary>
        public ConfigurableJointMotion angularXMotion
        {
            get => Live is Engine.ConfigurableJoint live ? (ConfigurableJointMotion)live.AngularXMotion : m_AngularXMotion;
            set => Edit(ref m_AngularXMotion, value, (Engine.ConfigurableJoint live, ConfigurableJointMotion v) => live.AngularXMotion = (Engine.ConfigurableJointMotion)v);
        }

        [SerializeField, Tooltip("Swing about the joint's Y axis.")]
        ConfigurableJointMotion m_AngularYMotion = ConfigurableJointMotion.Free;
        /// <summary>Swing about the joint's Y axis.</summary>
        public ConfigurableJointMotion angularYMotion
        {
            get => Live is Engine.ConfigurableJoint live ? (ConfigurableJointMotion)live.AngularYMotion : m_AngularYMotion;
            set => Edit(ref m_AngularYMotion, value, (Engine.ConfigurableJoint live, ConfigurableJointMotion v) => live.AngularYMotion = (Engine.ConfigurableJointMotion)v);
        }

        [SerializeField, Tooltip("Swing about the joint's Z axis.")]
        ConfigurableJointMotion m_AngularZMotion = ConfigurableJointMotion.Free;
        /// <summary>Swing about the joint's Z axis.</summary>
        public ConfigurableJointMotion angularZMotion
        {
            get => Live is Engine.ConfigurableJoint live ? (ConfigurableJointMotion)live.AngularZMotion : m_AngularZMotion;
            set => Edit(ref m_AngularZMotion, value, (Engine.ConfigurableJoint live, ConfigurableJointMotion v) => live.AngularZMotion = (Engine.ConfigurableJointMotion)v);
        }

        [SerializeField, Tooltip("One radius, which the limited axes share.")]
        SerializedSoftJointLimit m_LinearLimit;
        /// <summary>One radius, which the limited axes share.</summary>
        public SoftJointLimit linearLimit
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedSoftJointLimit(live.LinearLimit).ToUnity() : m_LinearLimit.ToUnity();
            set => Edit(ref m_LinearLimit, new SerializedSoftJointLimit(value), (Engine.ConfigurableJoint live, SerializedSoftJointLimit v) => live.LinearLimit = v.ToEngine());
        }

        [SerializeField, Tooltip("Twist is counted against the sense of a hinge, unless swapBodies is on.")]
        SerializedSoftJointLimit m_LowAngularXLimit;
        /// <summary>Twist is counted against the sense of a hinge, unless swapBodies is on.</summary>
        public SoftJointLimit lowAngularXLimit
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedSoftJointLimit(live.LowAngularXLimit).ToUnity() : m_LowAngularXLimit.ToUnity();
            set => Edit(ref m_LowAngularXLimit, new SerializedSoftJointLimit(value), (Engine.ConfigurableJoint live, SerializedSoftJointLimit v) => live.LowAngularXLimit = v.ToEngine());
        }

        [SerializeField, Tooltip("Twist is counted against the sense of a hinge, unless swapBodies is on.")]
        SerializedSoftJointLimit m_HighAngularXLimit;
        /// <summary>Twist is counted against the sense of a hinge, unless swapBodies is on.</summary>
        public SoftJointLimit highAngularXLimit
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedSoftJointLimit(live.HighAngularXLimit).ToUnity() : m_HighAngularXLimit.ToUnity();
            set => Edit(ref m_HighAngularXLimit, new SerializedSoftJointLimit(value), (Engine.ConfigurableJoint live, SerializedSoftJointLimit v) => live.HighAngularXLimit = v.ToEngine());
        }

        [SerializeField, Tooltip("How far it swings either way about Y.")]
        SerializedSoftJointLimit m_AngularYLimit;
        /// <summary>How far it swings either way about Y.</summary>
        public SoftJointLimit angularYLimit
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedSoftJointLimit(live.AngularYLimit).ToUnity() : m_AngularYLimit.ToUnity();
            set => Edit(ref m_AngularYLimit, new SerializedSoftJointLimit(value), (Engine.ConfigurableJoint live, SerializedSoftJointLimit v) => live.AngularYLimit = v.ToEngine());
        }

        [SerializeField, Tooltip("How far it swings either way about Z.")]
        SerializedSoftJointLimit m_AngularZLimit;
        /// <summary>How far it swings either way about Z.</summary>
        public SoftJointLimit angularZLimit
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedSoftJointLimit(live.AngularZLimit).ToUnity() : m_AngularZLimit.ToUnity();
            set => Edit(ref m_AngularZLimit, new SerializedSoftJointLimit(value), (Engine.ConfigurableJoint live, SerializedSoftJointLimit v) => live.AngularZLimit = v.ToEngine());
        }

        [SerializeField, Tooltip("Softens the linear limit.")]
        SerializedSoftJointLimitSpring m_LinearLimitSpring = new(0f, 0f);
        /// <summary>Softens the linear limit.</summary>
        public SoftJointLimitSpring linearLimitSpring
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedSoftJointLimitSpring(live.LinearLimitSpring).ToUnity() : m_LinearLimitSpring.ToUnity();
            set => Edit(ref m_LinearLimitSpring, new SerializedSoftJointLimitSpring(value), (Engine.ConfigurableJoint live, SerializedSoftJointLimitSpring v) => live.LinearLimitSpring = v.ToEngine());
        }

        [SerializeField, Tooltip("Softens the twist limits.")]
        SerializedSoftJointLimitSpring m_AngularXLimitSpring = new(0f, 0f);
        /// <summary>Softens the twist limits.</summary>
        public SoftJointLimitSpring angularXLimitSpring
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedSoftJointLimitSpring(live.AngularXLimitSpring).ToUnity() : m_AngularXLimitSpring.ToUnity();
            set => Edit(ref m_AngularXLimitSpring, new SerializedSoftJointLimitSpring(value), (Engine.ConfigurableJoint live, SerializedSoftJointLimitSpring v) => live.AngularXLimitSpring = v.ToEngine());
        }

        [SerializeField, Tooltip("Softens the swing limits.")]
        SerializedSoftJointLimitSpring m_AngularYZLimitSpring = new(0f, 0f);
        /// <summary>Softens the swing limits.</summary>
        public SoftJointLimitSpring angularYZLimitSpring
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedSoftJointLimitSpring(live.AngularYZLimitSpring).ToUnity() : m_AngularYZLimitSpring.ToUnity();
            set => Edit(ref m_AngularYZLimitSpring, new SerializedSoftJointLimitSpring(value), (Engine.ConfigurableJoint live, SerializedSoftJointLimitSpring v) => live.AngularYZLimitSpring = v.ToEngine());
        }

        [SerializeField, Tooltip("Where the drives put the connected anchor, in metres on the joint's axes. The object moves the other way.")]
        Vector3 m_TargetPosition;
        /// <summary>Where the drives put the connected anchor, in metres on the joint's axes. The object moves the other way.</summary>
        public Vector3 targetPosition
        {
            get => Live is Engine.ConfigurableJoint live ? live.TargetPosition.ToUnity() : m_TargetPosition;
            set => Edit(ref m_TargetPosition, value, (Engine.ConfigurableJoint live, Vector3 v) => live.TargetPosition = v.ToEngine());
        }

        [SerializeField, Tooltip("The velocity that the drives give the connected anchor, in m/s on the joint's axes.")]
        Vector3 m_TargetVelocity;
        /// <summary>The velocity that the drives give the connected anchor, in m/s on the joint's axes.</summary>
        public Vector3 targetVelocity
        {
            get => Live is Engine.ConfigurableJoint live ? live.TargetVelocity.ToUnity() : m_TargetVelocity;
            set => Edit(ref m_TargetVelocity, value, (Engine.ConfigurableJoint live, Vector3 v) => live.TargetVelocity = v.ToEngine());
        }

        [SerializeField, Tooltip("Along the joint's X axis.")]
        SerializedJointDrive m_XDrive = new(0f, 0f, float.MaxValue, false);
        /// <summary>Along the joint's X axis.</summary>
        public JointDrive xDrive
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedJointDrive(live.XDrive).ToUnity() : m_XDrive.ToUnity();
            set => Edit(ref m_XDrive, new SerializedJointDrive(value), (Engine.ConfigurableJoint live, SerializedJointDrive v) => live.XDrive = v.ToEngine());
        }

        [SerializeField, Tooltip("Along the joint's Y axis.")]
        SerializedJointDrive m_YDrive = new(0f, 0f, float.MaxValue, false);
        /// <summary>Along the joint's Y axis.</summary>
        public JointDrive yDrive
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedJointDrive(live.YDrive).ToUnity() : m_YDrive.ToUnity();
            set => Edit(ref m_YDrive, new SerializedJointDrive(value), (Engine.ConfigurableJoint live, SerializedJointDrive v) => live.YDrive = v.ToEngine());
        }

        [SerializeField, Tooltip("Along the joint's Z axis.")]
        SerializedJointDrive m_ZDrive = new(0f, 0f, float.MaxValue, false);
        /// <summary>Along the joint's Z axis.</summary>
        public JointDrive zDrive
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedJointDrive(live.ZDrive).ToUnity() : m_ZDrive.ToUnity();
            set => Edit(ref m_ZDrive, new SerializedJointDrive(value), (Engine.ConfigurableJoint live, SerializedJointDrive v) => live.ZDrive = v.ToEngine());
        }

        [SerializeField, Tooltip("How the drives turn the connected side, on the joint's axes. The object turns by the inverse.")]
        Quaternion m_TargetRotation = Quaternion.identity;
        /// <summary>How the drives turn the connected side, on the joint's axes. The object turns by the inverse.</summary>
        public Quaternion targetRotation
        {
            get => Live is Engine.ConfigurableJoint live ? live.TargetRotation.ToUnity() : m_TargetRotation;
            set => Edit(ref m_TargetRotation, value, (Engine.ConfigurableJoint live, Quaternion v) => live.TargetRotation = v.ToEngine());
        }

        [SerializeField, Tooltip("The spin that the drives give the connected side, in rad/s on the joint's axes.")]
        Vector3 m_TargetAngularVelocity;
        /// <summary>The spin that the drives give the connected side, in rad/s on the joint's axes.</summary>
        public Vector3 targetAngularVelocity
        {
            get => Live is Engine.ConfigurableJoint live ? live.TargetAngularVelocity.ToUnity() : m_TargetAngularVelocity;
            set => Edit(ref m_TargetAngularVelocity, value, (Engine.ConfigurableJoint live, Vector3 v) => live.TargetAngularVelocity = v.ToEngine());
        }

        [SerializeField, Tooltip("Which of the angular drives are used.")]
        RotationDriveMode m_RotationDriveMode = RotationDriveMode.XYAndZ;
        /// <summary>Which of the angular drives are used.</summary>
        public RotationDriveMode rotationDriveMode
        {
            get => Live is Engine.ConfigurableJoint live ? (RotationDriveMode)live.RotationDriveMode : m_RotationDriveMode;
            set => Edit(ref m_RotationDriveMode, value, (Engine.ConfigurableJoint live, RotationDriveMode v) => live.RotationDriveMode = (Engine.RotationDriveMode)v);
        }

        [SerializeField, Tooltip("For the twist, unless the mode is Slerp.")]
        SerializedJointDrive m_AngularXDrive = new(0f, 0f, float.MaxValue, false);
        /// <summary>For the twist, unless the mode is Slerp.</summary>
        public JointDrive angularXDrive
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedJointDrive(live.AngularXDrive).ToUnity() : m_AngularXDrive.ToUnity();
            set => Edit(ref m_AngularXDrive, new SerializedJointDrive(value), (Engine.ConfigurableJoint live, SerializedJointDrive v) => live.AngularXDrive = v.ToEngine());
        }

        [SerializeField, Tooltip("For both swings, unless the mode is Slerp.")]
        SerializedJointDrive m_AngularYZDrive = new(0f, 0f, float.MaxValue, false);
        /// <summary>For both swings, unless the mode is Slerp.</summary>
        public JointDrive angularYZDrive
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedJointDrive(live.AngularYZDrive).ToUnity() : m_AngularYZDrive.ToUnity();
            set => Edit(ref m_AngularYZDrive, new SerializedJointDrive(value), (Engine.ConfigurableJoint live, SerializedJointDrive v) => live.AngularYZDrive = v.ToEngine());
        }

        [SerializeField, Tooltip("For the whole rotation, if the mode is Slerp.")]
        SerializedJointDrive m_SlerpDrive = new(0f, 0f, float.MaxValue, false);
        /// <summary>For the whole rotation, if the mode is Slerp.</summary>
        public JointDrive slerpDrive
        {
            get => Live is Engine.ConfigurableJoint live ? new SerializedJointDrive(live.SlerpDrive).ToUnity() : m_SlerpDrive.ToUnity();
            set => Edit(ref m_SlerpDrive, new SerializedJointDrive(value), (Engine.ConfigurableJoint live, SerializedJointDrive v) => live.SlerpDrive = v.ToEngine());
        }

        [SerializeField, Tooltip("Has no effect.")]
        JointProjectionMode m_ProjectionMode = JointProjectionMode.None;
        /// <summary>Has no effect.</summary>
        public JointProjectionMode projectionMode
        {
            get => Live is Engine.ConfigurableJoint live ? (JointProjectionMode)live.ProjectionMode : m_ProjectionMode;
            set => Edit(ref m_ProjectionMode, value, (Engine.ConfigurableJoint live, JointProjectionMode v) => live.ProjectionMode = (Engine.JointProjectionMode)v);
        }

        [SerializeField, Tooltip("Has no effect.")]
        float m_ProjectionDistance = 0.1f;
        /// <summary>Has no effect.</summary>
        public float projectionDistance
        {
            get => Live is Engine.ConfigurableJoint live ? live.ProjectionDistance : m_ProjectionDistance;
            set => Edit(ref m_ProjectionDistance, value, (Engine.ConfigurableJoint live, float v) => live.ProjectionDistance = v.Within(0f, float.PositiveInfinity));
        }

        [SerializeField, Tooltip("Has no effect.")]
        float m_ProjectionAngle = 180f;
        /// <summary>Has no effect.</summary>
        public float projectionAngle
        {
            get => Live is Engine.ConfigurableJoint live ? live.ProjectionAngle : m_ProjectionAngle;
            set => Edit(ref m_ProjectionAngle, value, (Engine.ConfigurableJoint live, float v) => live.ProjectionAngle = v.Within(0f, float.PositiveInfinity));
        }

        [SerializeField, Tooltip("Makes targets and limits describe the object as seen from the connected body.")]
        bool m_SwapBodies = false;
        /// <summary>Makes targets and limits describe the object as seen from the connected body.</summary>
        public bool swapBodies
        {
            get => Live is Engine.ConfigurableJoint live ? live.SwapBodies : m_SwapBodies;
            set => Edit(ref m_SwapBodies, value, (Engine.ConfigurableJoint live, bool v) => live.SwapBodies = v);
        }

        [SerializeField, Tooltip("Whether axis and secondaryAxis are on the world's axes, as they lay in the rest pose.")]
        bool m_ConfiguredInWorldSpace = false;
        /// <summary>Whether axis and secondaryAxis are on the world's axes, as they lay in the rest pose.</summary>
        public bool configuredInWorldSpace
        {
            get => Live is Engine.ConfigurableJoint live ? live.ConfiguredInWorldSpace : m_ConfiguredInWorldSpace;
            set => Edit(ref m_ConfiguredInWorldSpace, value, (Engine.ConfigurableJoint live, bool v) => live.ConfiguredInWorldSpace = v);
        }

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.ConfigurableJoint.Options();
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
            options.SecondaryAxis = m_SecondaryAxis.ToEngine();
            options.XMotion = (Engine.ConfigurableJointMotion)m_XMotion;
            options.YMotion = (Engine.ConfigurableJointMotion)m_YMotion;
            options.ZMotion = (Engine.ConfigurableJointMotion)m_ZMotion;
            options.AngularXMotion = (Engine.ConfigurableJointMotion)m_AngularXMotion;
            options.AngularYMotion = (Engine.ConfigurableJointMotion)m_AngularYMotion;
            options.AngularZMotion = (Engine.ConfigurableJointMotion)m_AngularZMotion;
            options.LinearLimit = m_LinearLimit.ToEngine();
            options.LowAngularXLimit = m_LowAngularXLimit.ToEngine();
            options.HighAngularXLimit = m_HighAngularXLimit.ToEngine();
            options.AngularYLimit = m_AngularYLimit.ToEngine();
            options.AngularZLimit = m_AngularZLimit.ToEngine();
            options.LinearLimitSpring = m_LinearLimitSpring.ToEngine();
            options.AngularXLimitSpring = m_AngularXLimitSpring.ToEngine();
            options.AngularYZLimitSpring = m_AngularYZLimitSpring.ToEngine();
            options.TargetPosition = m_TargetPosition.ToEngine();
            options.TargetVelocity = m_TargetVelocity.ToEngine();
            options.XDrive = m_XDrive.ToEngine();
            options.YDrive = m_YDrive.ToEngine();
            options.ZDrive = m_ZDrive.ToEngine();
            options.TargetRotation = m_TargetRotation.ToEngine();
            options.TargetAngularVelocity = m_TargetAngularVelocity.ToEngine();
            options.RotationDriveMode = (Engine.RotationDriveMode)m_RotationDriveMode;
            options.AngularXDrive = m_AngularXDrive.ToEngine();
            options.AngularYZDrive = m_AngularYZDrive.ToEngine();
            options.SlerpDrive = m_SlerpDrive.ToEngine();
            options.ProjectionMode = (Engine.JointProjectionMode)m_ProjectionMode;
            options.ProjectionDistance = m_ProjectionDistance.Within(0f, float.PositiveInfinity);
            options.ProjectionAngle = m_ProjectionAngle.Within(0f, float.PositiveInfinity);
            options.SwapBodies = m_SwapBodies;
            options.ConfiguredInWorldSpace = m_ConfiguredInWorldSpace;
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.ConfigurableJoint live = Native;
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
            if (!Equals(live.SecondaryAxis, m_SecondaryAxis.ToEngine())) live.SecondaryAxis = m_SecondaryAxis.ToEngine();
            if (!Equals(live.XMotion, (Engine.ConfigurableJointMotion)m_XMotion)) live.XMotion = (Engine.ConfigurableJointMotion)m_XMotion;
            if (!Equals(live.YMotion, (Engine.ConfigurableJointMotion)m_YMotion)) live.YMotion = (Engine.ConfigurableJointMotion)m_YMotion;
            if (!Equals(live.ZMotion, (Engine.ConfigurableJointMotion)m_ZMotion)) live.ZMotion = (Engine.ConfigurableJointMotion)m_ZMotion;
            if (!Equals(live.AngularXMotion, (Engine.ConfigurableJointMotion)m_AngularXMotion)) live.AngularXMotion = (Engine.ConfigurableJointMotion)m_AngularXMotion;
            if (!Equals(live.AngularYMotion, (Engine.ConfigurableJointMotion)m_AngularYMotion)) live.AngularYMotion = (Engine.ConfigurableJointMotion)m_AngularYMotion;
            if (!Equals(live.AngularZMotion, (Engine.ConfigurableJointMotion)m_AngularZMotion)) live.AngularZMotion = (Engine.ConfigurableJointMotion)m_AngularZMotion;
            if (!Equals(live.LinearLimit, m_LinearLimit.ToEngine())) live.LinearLimit = m_LinearLimit.ToEngine();
            if (!Equals(live.LowAngularXLimit, m_LowAngularXLimit.ToEngine())) live.LowAngularXLimit = m_LowAngularXLimit.ToEngine();
            if (!Equals(live.HighAngularXLimit, m_HighAngularXLimit.ToEngine())) live.HighAngularXLimit = m_HighAngularXLimit.ToEngine();
            if (!Equals(live.AngularYLimit, m_AngularYLimit.ToEngine())) live.AngularYLimit = m_AngularYLimit.ToEngine();
            if (!Equals(live.AngularZLimit, m_AngularZLimit.ToEngine())) live.AngularZLimit = m_AngularZLimit.ToEngine();
            if (!Equals(live.LinearLimitSpring, m_LinearLimitSpring.ToEngine())) live.LinearLimitSpring = m_LinearLimitSpring.ToEngine();
            if (!Equals(live.AngularXLimitSpring, m_AngularXLimitSpring.ToEngine())) live.AngularXLimitSpring = m_AngularXLimitSpring.ToEngine();
            if (!Equals(live.AngularYZLimitSpring, m_AngularYZLimitSpring.ToEngine())) live.AngularYZLimitSpring = m_AngularYZLimitSpring.ToEngine();
            if (!Equals(live.TargetPosition, m_TargetPosition.ToEngine())) live.TargetPosition = m_TargetPosition.ToEngine();
            if (!Equals(live.TargetVelocity, m_TargetVelocity.ToEngine())) live.TargetVelocity = m_TargetVelocity.ToEngine();
            if (!Equals(live.XDrive, m_XDrive.ToEngine())) live.XDrive = m_XDrive.ToEngine();
            if (!Equals(live.YDrive, m_YDrive.ToEngine())) live.YDrive = m_YDrive.ToEngine();
            if (!Equals(live.ZDrive, m_ZDrive.ToEngine())) live.ZDrive = m_ZDrive.ToEngine();
            if (!Equals(live.TargetRotation, m_TargetRotation.ToEngine())) live.TargetRotation = m_TargetRotation.ToEngine();
            if (!Equals(live.TargetAngularVelocity, m_TargetAngularVelocity.ToEngine())) live.TargetAngularVelocity = m_TargetAngularVelocity.ToEngine();
            if (!Equals(live.RotationDriveMode, (Engine.RotationDriveMode)m_RotationDriveMode)) live.RotationDriveMode = (Engine.RotationDriveMode)m_RotationDriveMode;
            if (!Equals(live.AngularXDrive, m_AngularXDrive.ToEngine())) live.AngularXDrive = m_AngularXDrive.ToEngine();
            if (!Equals(live.AngularYZDrive, m_AngularYZDrive.ToEngine())) live.AngularYZDrive = m_AngularYZDrive.ToEngine();
            if (!Equals(live.SlerpDrive, m_SlerpDrive.ToEngine())) live.SlerpDrive = m_SlerpDrive.ToEngine();
            if (!Equals(live.ProjectionMode, (Engine.JointProjectionMode)m_ProjectionMode)) live.ProjectionMode = (Engine.JointProjectionMode)m_ProjectionMode;
            if (!Equals(live.ProjectionDistance, m_ProjectionDistance.Within(0f, float.PositiveInfinity))) live.ProjectionDistance = m_ProjectionDistance.Within(0f, float.PositiveInfinity);
            if (!Equals(live.ProjectionAngle, m_ProjectionAngle.Within(0f, float.PositiveInfinity))) live.ProjectionAngle = m_ProjectionAngle.Within(0f, float.PositiveInfinity);
            if (!Equals(live.SwapBodies, m_SwapBodies)) live.SwapBodies = m_SwapBodies;
            if (!Equals(live.ConfiguredInWorldSpace, m_ConfiguredInWorldSpace)) live.ConfiguredInWorldSpace = m_ConfiguredInWorldSpace;
        }

        private protected override void ReadFields()
        {
            Engine.ConfigurableJoint live = Native;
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
            m_SecondaryAxis = live.SecondaryAxis.ToUnity();
            m_XMotion = (ConfigurableJointMotion)live.XMotion;
            m_YMotion = (ConfigurableJointMotion)live.YMotion;
            m_ZMotion = (ConfigurableJointMotion)live.ZMotion;
            m_AngularXMotion = (ConfigurableJointMotion)live.AngularXMotion;
            m_AngularYMotion = (ConfigurableJointMotion)live.AngularYMotion;
            m_AngularZMotion = (ConfigurableJointMotion)live.AngularZMotion;
            m_LinearLimit = new(live.LinearLimit);
            m_LowAngularXLimit = new(live.LowAngularXLimit);
            m_HighAngularXLimit = new(live.HighAngularXLimit);
            m_AngularYLimit = new(live.AngularYLimit);
            m_AngularZLimit = new(live.AngularZLimit);
            m_LinearLimitSpring = new(live.LinearLimitSpring);
            m_AngularXLimitSpring = new(live.AngularXLimitSpring);
            m_AngularYZLimitSpring = new(live.AngularYZLimitSpring);
            m_TargetPosition = live.TargetPosition.ToUnity();
            m_TargetVelocity = live.TargetVelocity.ToUnity();
            m_XDrive = new(live.XDrive);
            m_YDrive = new(live.YDrive);
            m_ZDrive = new(live.ZDrive);
            m_TargetRotation = live.TargetRotation.ToUnity();
            m_TargetAngularVelocity = live.TargetAngularVelocity.ToUnity();
            m_RotationDriveMode = (RotationDriveMode)live.RotationDriveMode;
            m_AngularXDrive = new(live.AngularXDrive);
            m_AngularYZDrive = new(live.AngularYZDrive);
            m_SlerpDrive = new(live.SlerpDrive);
            m_ProjectionMode = (JointProjectionMode)live.ProjectionMode;
            m_ProjectionDistance = live.ProjectionDistance;
            m_ProjectionAngle = live.ProjectionAngle;
            m_SwapBodies = live.SwapBodies;
            m_ConfiguredInWorldSpace = live.ConfiguredInWorldSpace;
            if (!m_AutoConfigureConnectedAnchor) m_ConnectedAnchor = live.ConnectedAnchor.ToUnity();
        }
    }
}
