// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;
using UnityEngine.Serialization;

namespace Sabot
{
    /// <summary>A link of a tree of bodies whose joints cannot stretch. Its parent is the nearest link above it.</summary>
    [AddComponentMenu("Sabot/Sabot Articulation Body"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotArticulationBody : SabotComponent
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public Engine.ArticulationBody Native => (Engine.ArticulationBody)Bind();

        [SerializeField, Tooltip("Mass in kilograms.")]
        float m_Mass = 1f;
        /// <summary>Mass in kilograms.</summary>
        public float mass
        {
            get => Live is Engine.ArticulationBody live ? live.Mass : m_Mass;
            set => Edit(ref m_Mass, value, (Engine.ArticulationBody live, float v) => live.Mass = v.Within(1e-7f, 1e9f));
        }

        [SerializeField, Tooltip("Whether the world's gravity acts on this link.")]
        bool m_UseGravity = true;
        /// <summary>Whether the world's gravity acts on this link.</summary>
        public bool useGravity
        {
            get => Live is Engine.ArticulationBody live ? live.UseGravity : m_UseGravity;
            set => Edit(ref m_UseGravity, value, (Engine.ArticulationBody live, bool v) => live.UseGravity = v);
        }

        [SerializeField, Tooltip("Slows the link's motion through the world, in 1/s.")]
        float m_LinearDamping = 0.05f;
        /// <summary>Slows the link's motion through the world, in 1/s.</summary>
        public float linearDamping
        {
            get => Live is Engine.ArticulationBody live ? live.LinearDamping : m_LinearDamping;
            set => Edit(ref m_LinearDamping, value, (Engine.ArticulationBody live, float v) => live.LinearDamping = v.Within(0f, float.MaxValue));
        }

        [SerializeField, Tooltip("Slows its turning in the world, in 1/s.")]
        float m_AngularDamping = 0.05f;
        /// <summary>Slows its turning in the world, in 1/s.</summary>
        public float angularDamping
        {
            get => Live is Engine.ArticulationBody live ? live.AngularDamping : m_AngularDamping;
            set => Edit(ref m_AngularDamping, value, (Engine.ArticulationBody live, float v) => live.AngularDamping = v.Within(0f, float.MaxValue));
        }

        [SerializeField, Tooltip("Added to the includeLayers of each of the link's colliders.")]
        LayerMask m_IncludeLayers;
        /// <summary>Added to the includeLayers of each of the link's colliders.</summary>
        public LayerMask includeLayers
        {
            get => Live is Engine.ArticulationBody live ? (LayerMask)live.IncludeLayers : m_IncludeLayers;
            set => Edit(ref m_IncludeLayers, value, (Engine.ArticulationBody live, LayerMask v) => live.IncludeLayers = v.value);
        }

        [SerializeField, Tooltip("Added to the excludeLayers of each of the link's colliders.")]
        LayerMask m_ExcludeLayers;
        /// <summary>Added to the excludeLayers of each of the link's colliders.</summary>
        public LayerMask excludeLayers
        {
            get => Live is Engine.ArticulationBody live ? (LayerMask)live.ExcludeLayers : m_ExcludeLayers;
            set => Edit(ref m_ExcludeLayers, value, (Engine.ArticulationBody live, LayerMask v) => live.ExcludeLayers = v.value);
        }

        float? m_MaxLinearVelocity;
        /// <summary>Cap on a root's speed, in m/s.</summary>
        public float maxLinearVelocity
        {
            get => Live is Engine.ArticulationBody live ? live.MaxLinearVelocity : m_MaxLinearVelocity ?? 1e16f;
            set => Edit(ref m_MaxLinearVelocity, value, (Engine.ArticulationBody live, float? v) => live.MaxLinearVelocity = v.Value.Within(0f, float.MaxValue));
        }

        float? m_MaxAngularVelocity;
        /// <summary>Cap on a root's angular speed, in rad/s. Starts as the world's default.</summary>
        public float maxAngularVelocity
        {
            get => Bind() is Engine.ArticulationBody live ? live.MaxAngularVelocity : m_MaxAngularVelocity ?? 0f;
            set => Edit(ref m_MaxAngularVelocity, value, (Engine.ArticulationBody live, float? v) => live.MaxAngularVelocity = v.Value.Within(0f, float.MaxValue));
        }

        float? m_MaxDepenetrationVelocity;
        /// <summary>Fastest that an overlap is pushed apart, in m/s. Starts as the world's default.</summary>
        public float maxDepenetrationVelocity
        {
            get => Bind() is Engine.ArticulationBody live ? live.MaxDepenetrationVelocity : m_MaxDepenetrationVelocity ?? 0f;
            set => Edit(ref m_MaxDepenetrationVelocity, value, (Engine.ArticulationBody live, float? v) => live.MaxDepenetrationVelocity = v.Value.Within(0f, float.MaxValue));
        }

        float? m_SleepThreshold;
        /// <summary>In J/kg. An articulation sleeps when all its links may; 0 prevents it. Starts as the world's.</summary>
        public float sleepThreshold
        {
            get => Bind() is Engine.ArticulationBody live ? live.SleepThreshold : m_SleepThreshold ?? 0f;
            set => Edit(ref m_SleepThreshold, value, (Engine.ArticulationBody live, float? v) => live.SleepThreshold = v.Value.Within(0f, 1e9f));
        }

        [SerializeField, Tooltip("In metres from the Transform, unscaled. Setting it turns automaticCenterOfMass off.")]
        Vector3 m_CenterOfMass;
        /// <summary>In metres from the Transform, unscaled. Setting it turns automaticCenterOfMass off.</summary>
        public Vector3 centerOfMass
        {
            get => Bind() is Engine.ArticulationBody live ? live.CenterOfMass.ToUnity() : m_CenterOfMass;
            set { if (Edit(ref m_CenterOfMass, value, (Engine.ArticulationBody live, Vector3 v) => live.CenterOfMass = v.ToEngine())) m_ImplicitCom = false; }
        }

        [SerializeField, Tooltip("Principal moments in kg m^2; 0 is very large. Setting it turns automaticInertiaTensor off.")]
        Vector3 m_InertiaTensor = Vector3.one;
        /// <summary>Principal moments in kg m^2; 0 is very large. Setting it turns automaticInertiaTensor off.</summary>
        public Vector3 inertiaTensor
        {
            get => Bind() is Engine.ArticulationBody live ? live.InertiaTensor.ToUnity() : m_InertiaTensor;
            set { if (Edit(ref m_InertiaTensor, value, (Engine.ArticulationBody live, Vector3 v) => live.InertiaTensor = v.ToEngine())) m_ImplicitTensor = false; }
        }

        [SerializeField, Tooltip("The principal axes relative to the Transform. Setting it turns automaticInertiaTensor off.")]
        Quaternion m_InertiaRotation = Quaternion.identity;
        /// <summary>The principal axes relative to the Transform. Setting it turns automaticInertiaTensor off.</summary>
        public Quaternion inertiaTensorRotation
        {
            get => Bind() is Engine.ArticulationBody live ? live.InertiaTensorRotation.ToUnity() : m_InertiaRotation;
            set { if (Edit(ref m_InertiaRotation, value, (Engine.ArticulationBody live, Quaternion v) => live.InertiaTensorRotation = v.ToEngine())) m_ImplicitTensor = false; }
        }

        [SerializeField, Tooltip("Whether the centre of mass follows the colliders. On until a centre is given.")]
        bool m_ImplicitCom = true;
        /// <summary>Whether the centre of mass follows the colliders. On until a centre is given.</summary>
        public bool automaticCenterOfMass
        {
            get => Bind() is Engine.ArticulationBody live ? live.AutomaticCenterOfMass : m_ImplicitCom;
            set => Edit(ref m_ImplicitCom, value, (Engine.ArticulationBody live, bool v) => live.AutomaticCenterOfMass = v);
        }

        [SerializeField, Tooltip("Whether the inertia follows the colliders and the mass. On until a tensor is given.")]
        bool m_ImplicitTensor = true;
        /// <summary>Whether the inertia follows the colliders and the mass. On until a tensor is given.</summary>
        public bool automaticInertiaTensor
        {
            get => Bind() is Engine.ArticulationBody live ? live.AutomaticInertiaTensor : m_ImplicitTensor;
            set => Edit(ref m_ImplicitTensor, value, (Engine.ArticulationBody live, bool v) => live.AutomaticInertiaTensor = v);
        }

        [SerializeField, Tooltip("Bodies of different groups never meet, unless one group is 0. It keeps copies of a scene apart.")]
        int m_CollisionGroup = 0;
        /// <summary>Bodies of different groups never meet, unless one group is 0. It keeps copies of a scene apart.</summary>
        public int collisionGroup
        {
            get => Live is Engine.ArticulationBody live ? live.CollisionGroup : m_CollisionGroup;
            set => Edit(ref m_CollisionGroup, value, (Engine.ArticulationBody live, int v) => live.CollisionGroup = v.Within(0, 1000000000));
        }

        [SerializeField, Tooltip("Whether a root is fixed to the world. It means nothing for other links.")]
        bool m_Immovable = false;
        /// <summary>Whether a root is fixed to the world. It means nothing for other links.</summary>
        public bool immovable
        {
            get => Live is Engine.ArticulationBody live ? live.Immovable : m_Immovable;
            set => Edit(ref m_Immovable, value, (Engine.ArticulationBody live, bool v) => live.Immovable = v);
        }

        [SerializeField, Tooltip("For a link, all three continuous modes are speculative.")]
        CollisionDetectionMode m_CollisionDetectionMode = CollisionDetectionMode.Discrete;
        /// <summary>For a link, all three continuous modes are speculative.</summary>
        public CollisionDetectionMode collisionDetectionMode
        {
            get => Live is Engine.ArticulationBody live ? (CollisionDetectionMode)live.CollisionDetectionMode : m_CollisionDetectionMode;
            set => Edit(ref m_CollisionDetectionMode, value, (Engine.ArticulationBody live, CollisionDetectionMode v) => live.CollisionDetectionMode = (Engine.CollisionDetectionMode)v);
        }

        [SerializeField, Tooltip("How the link moves on its parent.")]
        ArticulationJointType m_ArticulationJointType = ArticulationJointType.FixedJoint;
        /// <summary>How the link moves on its parent.</summary>
        public ArticulationJointType jointType
        {
            get => Live is Engine.ArticulationBody live ? (ArticulationJointType)live.JointType : m_ArticulationJointType;
            set => Edit(ref m_ArticulationJointType, value, (Engine.ArticulationBody live, ArticulationJointType v) => live.JointType = (Engine.ArticulationJointType)v);
        }

        [SerializeField, Tooltip("Where the joint is, in the link's scaled frame.")]
        Vector3 m_AnchorPosition;
        /// <summary>Where the joint is, in the link's scaled frame.</summary>
        public Vector3 anchorPosition
        {
            get => Live is Engine.ArticulationBody live ? live.AnchorPosition.ToUnity() : m_AnchorPosition;
            set => Edit(ref m_AnchorPosition, value, (Engine.ArticulationBody live, Vector3 v) => live.AnchorPosition = v.ToEngine());
        }

        [SerializeField, Tooltip("The joint's axes, relative to the link. A revolute joint turns about X.")]
        Quaternion m_AnchorRotation = Quaternion.identity;
        /// <summary>The joint's axes, relative to the link. A revolute joint turns about X.</summary>
        public Quaternion anchorRotation
        {
            get => Live is Engine.ArticulationBody live ? live.AnchorRotation.ToUnity() : m_AnchorRotation;
            set => Edit(ref m_AnchorRotation, value, (Engine.ArticulationBody live, Quaternion v) => live.AnchorRotation = v.ToEngine());
        }

        [SerializeField, Tooltip("A prismatic joint slides along the first of its three axes that is not locked.")]
        ArticulationDofLock m_LinearX = ArticulationDofLock.FreeMotion;
        /// <summary>A prismatic joint slides along the first of its three axes that is not locked.</summary>
        public ArticulationDofLock linearLockX
        {
            get => Live is Engine.ArticulationBody live ? (ArticulationDofLock)live.LinearLockX : m_LinearX;
            set => Edit(ref m_LinearX, value, (Engine.ArticulationBody live, ArticulationDofLock v) => live.LinearLockX = (Engine.ArticulationDofLock)v);
        }

        [SerializeField, Tooltip("The same for Y.")]
        ArticulationDofLock m_LinearY = ArticulationDofLock.FreeMotion;
        /// <summary>The same for Y.</summary>
        public ArticulationDofLock linearLockY
        {
            get => Live is Engine.ArticulationBody live ? (ArticulationDofLock)live.LinearLockY : m_LinearY;
            set => Edit(ref m_LinearY, value, (Engine.ArticulationBody live, ArticulationDofLock v) => live.LinearLockY = (Engine.ArticulationDofLock)v);
        }

        [SerializeField, Tooltip("The same for Z.")]
        ArticulationDofLock m_LinearZ = ArticulationDofLock.FreeMotion;
        /// <summary>The same for Z.</summary>
        public ArticulationDofLock linearLockZ
        {
            get => Live is Engine.ArticulationBody live ? (ArticulationDofLock)live.LinearLockZ : m_LinearZ;
            set => Edit(ref m_LinearZ, value, (Engine.ArticulationBody live, ArticulationDofLock v) => live.LinearLockZ = (Engine.ArticulationDofLock)v);
        }

        [SerializeField, Tooltip("Rotation about X, of a revolute or a spherical joint.")]
        ArticulationDofLock m_Twist = ArticulationDofLock.FreeMotion;
        /// <summary>Rotation about X, of a revolute or a spherical joint.</summary>
        public ArticulationDofLock twistLock
        {
            get => Live is Engine.ArticulationBody live ? (ArticulationDofLock)live.TwistLock : m_Twist;
            set => Edit(ref m_Twist, value, (Engine.ArticulationBody live, ArticulationDofLock v) => live.TwistLock = (Engine.ArticulationDofLock)v);
        }

        [SerializeField, Tooltip("A spherical joint's rotation about Y.")]
        ArticulationDofLock m_SwingY = ArticulationDofLock.FreeMotion;
        /// <summary>A spherical joint's rotation about Y.</summary>
        public ArticulationDofLock swingYLock
        {
            get => Live is Engine.ArticulationBody live ? (ArticulationDofLock)live.SwingYLock : m_SwingY;
            set => Edit(ref m_SwingY, value, (Engine.ArticulationBody live, ArticulationDofLock v) => live.SwingYLock = (Engine.ArticulationDofLock)v);
        }

        [SerializeField, Tooltip("A spherical joint's rotation about Z.")]
        ArticulationDofLock m_SwingZ = ArticulationDofLock.FreeMotion;
        /// <summary>A spherical joint's rotation about Z.</summary>
        public ArticulationDofLock swingZLock
        {
            get => Live is Engine.ArticulationBody live ? (ArticulationDofLock)live.SwingZLock : m_SwingZ;
            set => Edit(ref m_SwingZ, value, (Engine.ArticulationBody live, ArticulationDofLock v) => live.SwingZLock = (Engine.ArticulationDofLock)v);
        }

        [SerializeField, Tooltip("The limits and the drive along or about X.")]
        SerializedArticulationDrive m_XDrive = new(0f, 0f, 0f, 0f, float.MaxValue, 0f, 0f, ArticulationDriveType.Force);
        /// <summary>The limits and the drive along or about X.</summary>
        public ArticulationDrive xDrive
        {
            get => Live is Engine.ArticulationBody live ? new SerializedArticulationDrive(live.XDrive).ToUnity() : m_XDrive.ToUnity();
            set => Edit(ref m_XDrive, new SerializedArticulationDrive(value), (Engine.ArticulationBody live, SerializedArticulationDrive v) => live.XDrive = v.ToEngine());
        }

        [SerializeField, Tooltip("The same for Y.")]
        SerializedArticulationDrive m_YDrive = new(0f, 0f, 0f, 0f, float.MaxValue, 0f, 0f, ArticulationDriveType.Force);
        /// <summary>The same for Y.</summary>
        public ArticulationDrive yDrive
        {
            get => Live is Engine.ArticulationBody live ? new SerializedArticulationDrive(live.YDrive).ToUnity() : m_YDrive.ToUnity();
            set => Edit(ref m_YDrive, new SerializedArticulationDrive(value), (Engine.ArticulationBody live, SerializedArticulationDrive v) => live.YDrive = v.ToEngine());
        }

        [SerializeField, Tooltip("The same for Z.")]
        SerializedArticulationDrive m_ZDrive = new(0f, 0f, 0f, 0f, float.MaxValue, 0f, 0f, ArticulationDriveType.Force);
        /// <summary>The same for Z.</summary>
        public ArticulationDrive zDrive
        {
            get => Live is Engine.ArticulationBody live ? new SerializedArticulationDrive(live.ZDrive).ToUnity() : m_ZDrive.ToUnity();
            set => Edit(ref m_ZDrive, new SerializedArticulationDrive(value), (Engine.ArticulationBody live, SerializedArticulationDrive v) => live.ZDrive = v.ToEngine());
        }

        [SerializeField, Tooltip("The most force or torque that resists the joint's motion, over the force that it carries.")]
        float m_JointFriction = 0.05f;
        /// <summary>The most force or torque that resists the joint's motion, over the force that it carries.</summary>
        public float jointFriction
        {
            get => Live is Engine.ArticulationBody live ? live.JointFriction : m_JointFriction;
            set => Edit(ref m_JointFriction, value, (Engine.ArticulationBody live, float v) => live.JointFriction = v.Within(0f, 1000000f));
        }

        float? m_MaxJointVelocity;
        /// <summary>Cap on the speed along or about each axis, in m/s or rad/s.</summary>
        public float maxJointVelocity
        {
            get => Live is Engine.ArticulationBody live ? live.MaxJointVelocity : m_MaxJointVelocity ?? 100f;
            set => Edit(ref m_MaxJointVelocity, value, (Engine.ArticulationBody live, float? v) => live.MaxJointVelocity = v.Value.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("Inertia in kg m^2, or mass in kg, that only the joint's own motion meets, as that of a geared motor.")]
        float m_Armature = 0f;
        /// <summary>Inertia in kg m^2, or mass in kg, that only the joint's own motion meets, as that of a geared motor.</summary>
        public float armature
        {
            get => Live is Engine.ArticulationBody live ? live.Armature : m_Armature;
            set => Edit(ref m_Armature, value, (Engine.ArticulationBody live, float v) => live.Armature = v.Within(0f, 1e9f));
        }

        [SerializeField, Tooltip("Resists the joint's motion with this torque per rad/s, or force per m/s, whatever the drives do.")]
        float m_JointDamping = 0f;
        /// <summary>Resists the joint's motion with this torque per rad/s, or force per m/s, whatever the drives do.</summary>
        public float jointDamping
        {
            get => Live is Engine.ArticulationBody live ? live.JointDamping : m_JointDamping;
            set => Edit(ref m_JointDamping, value, (Engine.ArticulationBody live, float v) => live.JointDamping = v.Within(0f, 1e12f));
        }

        [SerializeField, Tooltip("The most torque or force that resists the joint's motion under any load. It adds to jointFriction.")]
        float m_JointDryFriction = 0f;
        /// <summary>The most torque or force that resists the joint's motion under any load. It adds to jointFriction.</summary>
        public float jointDryFriction
        {
            get => Live is Engine.ArticulationBody live ? live.JointDryFriction : m_JointDryFriction;
            set => Edit(ref m_JointDryFriction, value, (Engine.ArticulationBody live, float v) => live.JointDryFriction = v.Within(0f, 1e12f));
        }

        [SerializeField, Tooltip("Whether the links of a root's articulation touch each other. A link never touches its parent.")]
        bool m_SelfCollision = true;
        /// <summary>Whether the links of a root's articulation touch each other. A link never touches its parent.</summary>
        public bool selfCollision
        {
            get => Live is Engine.ArticulationBody live ? live.SelfCollision : m_SelfCollision;
            set => Edit(ref m_SelfCollision, value, (Engine.ArticulationBody live, bool v) => live.SelfCollision = v);
        }

        [SerializeField, Tooltip("Where the joint is, in the parent link's scaled frame. Setting it turns matchAnchors off.")]
        Vector3 m_ParentAnchorPosition;
        /// <summary>Where the joint is, in the parent link's scaled frame. Setting it turns matchAnchors off.</summary>
        public Vector3 parentAnchorPosition
        {
            get => Bind() is Engine.ArticulationBody live ? live.ParentAnchorPosition.ToUnity() : m_ParentAnchorPosition;
            set { if (Edit(ref m_ParentAnchorPosition, value, (Engine.ArticulationBody live, Vector3 v) => live.ParentAnchorPosition = v.ToEngine())) m_MatchAnchors = false; }
        }

        [SerializeField, Tooltip("The joint's axes, relative to the parent link. Setting it turns matchAnchors off.")]
        Quaternion m_ParentAnchorRotation = Quaternion.identity;
        /// <summary>The joint's axes, relative to the parent link. Setting it turns matchAnchors off.</summary>
        public Quaternion parentAnchorRotation
        {
            get => Bind() is Engine.ArticulationBody live ? live.ParentAnchorRotation.ToUnity() : m_ParentAnchorRotation;
            set { if (Edit(ref m_ParentAnchorRotation, value, (Engine.ArticulationBody live, Quaternion v) => live.ParentAnchorRotation = v.ToEngine())) m_MatchAnchors = false; }
        }

        [SerializeField, FormerlySerializedAs("m_ComputeParentAnchor"), Tooltip("Whether the parent anchor is put where it keeps the link in place. On until one is given.")]
        bool m_MatchAnchors = true;
        /// <summary>Whether the parent anchor is put where it keeps the link in place. On until one is given.</summary>
        public bool matchAnchors
        {
            get => Bind() is Engine.ArticulationBody live ? live.MatchAnchors : m_MatchAnchors;
            set => Edit(ref m_MatchAnchors, value, (Engine.ArticulationBody live, bool v) => live.MatchAnchors = v);
        }

        int? m_SolverIterations;
        /// <summary>Solver effort for this link's articulation and all that it touches. Follows the world's default until set.</summary>
        public int solverIterations
        {
            get => Bind() is Engine.ArticulationBody live ? live.SolverIterations : m_SolverIterations ?? Physics.defaultSolverIterations;
            set => Edit(ref m_SolverIterations, value, (Engine.ArticulationBody live, int? v) => live.SolverIterations = v.Value.Within(1, 255));
        }

        /// <summary>The centre of mass in world space.</summary>
        public Vector3 worldCenterOfMass =>
            Native is { } live ? live.WorldCenterOfMass.ToUnity() : transform.position;

        /// <summary>The velocity of a point given in world space, in m/s.</summary>
        public Vector3 GetPointVelocity(Vector3 worldPoint) =>
            Native is { } live ? live.GetPointVelocity(worldPoint.ToEngine()).ToUnity() : default;

        /// <summary>The world velocity of a point given in the Transform's scaled frame, in m/s.</summary>
        public Vector3 GetRelativePointVelocity(Vector3 relativePoint) =>
            Native is { } live ? live.GetRelativePointVelocity(relativePoint.ToEngine()).ToUnity() : default;

        /// <summary>Pushes the centre of mass, in newtons for the default mode. Forces of all modes wait for the next step. Kinematic and inactive bodies ignore them.</summary>
        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force) =>
            Try((force, mode), static (Engine.ArticulationBody live, (Vector3 force, ForceMode mode) a) => live.AddForce(a.force.ToEngine(), (Engine.ForceMode)a.mode));

        /// <summary>Turns the body during the next step, in newton metres for the default mode.</summary>
        public void AddTorque(Vector3 torque, ForceMode mode = ForceMode.Force) =>
            Try((torque, mode), static (Engine.ArticulationBody live, (Vector3 torque, ForceMode mode) a) => live.AddTorque(a.torque.ToEngine(), (Engine.ForceMode)a.mode));

        /// <summary>Like AddForce, on the body's own axes.</summary>
        public void AddRelativeForce(Vector3 force, ForceMode mode = ForceMode.Force) =>
            Try((force, mode), static (Engine.ArticulationBody live, (Vector3 force, ForceMode mode) a) => live.AddRelativeForce(a.force.ToEngine(), (Engine.ForceMode)a.mode));

        /// <summary>Like AddTorque, on the body's own axes.</summary>
        public void AddRelativeTorque(Vector3 torque, ForceMode mode = ForceMode.Force) =>
            Try((torque, mode), static (Engine.ArticulationBody live, (Vector3 torque, ForceMode mode) a) => live.AddRelativeTorque(a.torque.ToEngine(), (Engine.ForceMode)a.mode));

        /// <summary>Like AddForce at a point in the world, which also turns the body.</summary>
        public void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = ForceMode.Force) =>
            Try((force, position, mode), static (Engine.ArticulationBody live, (Vector3 force, Vector3 position, ForceMode mode) a) => live.AddForceAtPosition(a.force.ToEngine(), a.position.ToEngine(), (Engine.ForceMode)a.mode));

        /// <summary>All the force that waits for the next step, in newtons.</summary>
        public Vector3 GetAccumulatedForce() =>
            Native is { } live ? live.AccumulatedForce.ToUnity() : default;

        /// <summary>All the torque that waits for the next step, in newton metres.</summary>
        public Vector3 GetAccumulatedTorque() =>
            Native is { } live ? live.AccumulatedTorque.ToUnity() : default;

        /// <summary>Whether the body has come to rest and is not simulated.</summary>
        public bool IsSleeping() =>
            Native is { } live ? live.IsSleeping : default;

        /// <summary>Makes the body take part in the next step.</summary>
        public void WakeUp() =>
            Try(0, static (Engine.ArticulationBody live, int _) => live.WakeUp());

        /// <summary>Whether it has no parent link.</summary>
        public bool isRoot =>
            Native is { } live ? live.IsRoot : ParentLink == null;

        /// <summary>Nothing for a root.</summary>
        public SabotArticulationBody parent =>
            Native is { } live ? World.Find<SabotArticulationBody>(live.Parent?.Id ?? 0) : default;

        /// <summary>A new list of all those of the articulation, in the order of the hierarchy, so the root is first.</summary>
        public SabotArticulationBody[] links =>
            Native is { } live ? System.Array.ConvertAll(live.Links, each => World.Find<SabotArticulationBody>(each?.Id ?? 0)) : System.Array.Empty<SabotArticulationBody>();

        /// <summary>Its place among links.</summary>
        public int index =>
            Native is { } live ? live.Index : default;

        /// <summary>How many freedoms its joint has. A root has none.</summary>
        public int dofCount =>
            Native is { } live ? live.DofCount : default;

        /// <summary>All that its parent gave it through the joint in the last step, drives included. On world axes.</summary>
        public Vector3 jointReactionForce =>
            Native is { } live ? live.JointReactionForce.ToUnity() : default;

        /// <summary>The same for the torque, which is about the link's anchor.</summary>
        public Vector3 jointReactionTorque =>
            Native is { } live ? live.JointReactionTorque.ToUnity() : default;

        /// <summary>On or in the link's solid colliders. Its position, if it has none.</summary>
        public Vector3 GetClosestPoint(Vector3 point) =>
            Native is { } live ? live.GetClosestPoint(point.ToEngine()).ToUnity() : transform.position;

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.ArticulationBody.Options();
            options.Mass = m_Mass.Within(1e-7f, 1e9f);
            options.UseGravity = m_UseGravity;
            options.LinearDamping = m_LinearDamping.Within(0f, float.MaxValue);
            options.AngularDamping = m_AngularDamping.Within(0f, float.MaxValue);
            options.IncludeLayers = m_IncludeLayers.value;
            options.ExcludeLayers = m_ExcludeLayers.value;
            if (m_MaxLinearVelocity.HasValue) options.MaxLinearVelocity = m_MaxLinearVelocity.Value.Within(0f, float.MaxValue);
            if (m_MaxAngularVelocity.HasValue) options.MaxAngularVelocity = m_MaxAngularVelocity.Value.Within(0f, float.MaxValue);
            if (m_MaxDepenetrationVelocity.HasValue) options.MaxDepenetrationVelocity = m_MaxDepenetrationVelocity.Value.Within(0f, float.MaxValue);
            if (m_SleepThreshold.HasValue) options.SleepThreshold = m_SleepThreshold.Value.Within(0f, 1e9f);
            if (!m_ImplicitCom) options.CenterOfMass = m_CenterOfMass.ToEngine();
            if (!m_ImplicitTensor) options.InertiaTensor = m_InertiaTensor.ToEngine();
            if (!m_ImplicitTensor) options.InertiaTensorRotation = m_InertiaRotation.ToEngine();
            options.AutomaticCenterOfMass = m_ImplicitCom;
            options.AutomaticInertiaTensor = m_ImplicitTensor;
            options.CollisionGroup = m_CollisionGroup.Within(0, 1000000000);
            options.Immovable = m_Immovable;
            options.CollisionDetectionMode = (Engine.CollisionDetectionMode)m_CollisionDetectionMode;
            options.JointType = (Engine.ArticulationJointType)m_ArticulationJointType;
            options.AnchorPosition = m_AnchorPosition.ToEngine();
            options.AnchorRotation = m_AnchorRotation.ToEngine();
            options.LinearLockX = (Engine.ArticulationDofLock)m_LinearX;
            options.LinearLockY = (Engine.ArticulationDofLock)m_LinearY;
            options.LinearLockZ = (Engine.ArticulationDofLock)m_LinearZ;
            options.TwistLock = (Engine.ArticulationDofLock)m_Twist;
            options.SwingYLock = (Engine.ArticulationDofLock)m_SwingY;
            options.SwingZLock = (Engine.ArticulationDofLock)m_SwingZ;
            options.XDrive = m_XDrive.ToEngine();
            options.YDrive = m_YDrive.ToEngine();
            options.ZDrive = m_ZDrive.ToEngine();
            options.JointFriction = m_JointFriction.Within(0f, 1000000f);
            if (m_MaxJointVelocity.HasValue) options.MaxJointVelocity = m_MaxJointVelocity.Value.Within(0f, 1000000f);
            options.Armature = m_Armature.Within(0f, 1e9f);
            options.JointDamping = m_JointDamping.Within(0f, 1e12f);
            options.JointDryFriction = m_JointDryFriction.Within(0f, 1e12f);
            options.SelfCollision = m_SelfCollision;
            if (!m_MatchAnchors) options.ParentAnchorPosition = m_ParentAnchorPosition.ToEngine();
            if (!m_MatchAnchors) options.ParentAnchorRotation = m_ParentAnchorRotation.ToEngine();
            options.MatchAnchors = m_MatchAnchors;
            if (m_SolverIterations.HasValue) options.SolverIterations = m_SolverIterations.Value.Within(1, 255);
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.ArticulationBody live = Native;
            if (!Equals(live.Mass, m_Mass.Within(1e-7f, 1e9f))) live.Mass = m_Mass.Within(1e-7f, 1e9f);
            if (!Equals(live.UseGravity, m_UseGravity)) live.UseGravity = m_UseGravity;
            if (!Equals(live.LinearDamping, m_LinearDamping.Within(0f, float.MaxValue))) live.LinearDamping = m_LinearDamping.Within(0f, float.MaxValue);
            if (!Equals(live.AngularDamping, m_AngularDamping.Within(0f, float.MaxValue))) live.AngularDamping = m_AngularDamping.Within(0f, float.MaxValue);
            if (!Equals(live.IncludeLayers, m_IncludeLayers.value)) live.IncludeLayers = m_IncludeLayers.value;
            if (!Equals(live.ExcludeLayers, m_ExcludeLayers.value)) live.ExcludeLayers = m_ExcludeLayers.value;
            if (!m_ImplicitCom && !Equals(live.CenterOfMass, m_CenterOfMass.ToEngine())) live.CenterOfMass = m_CenterOfMass.ToEngine();
            if (!m_ImplicitTensor && !Equals(live.InertiaTensor, m_InertiaTensor.ToEngine())) live.InertiaTensor = m_InertiaTensor.ToEngine();
            if (!m_ImplicitTensor && !Equals(live.InertiaTensorRotation, m_InertiaRotation.ToEngine())) live.InertiaTensorRotation = m_InertiaRotation.ToEngine();
            if (!Equals(live.AutomaticCenterOfMass, m_ImplicitCom)) live.AutomaticCenterOfMass = m_ImplicitCom;
            if (!Equals(live.AutomaticInertiaTensor, m_ImplicitTensor)) live.AutomaticInertiaTensor = m_ImplicitTensor;
            if (!Equals(live.CollisionGroup, m_CollisionGroup.Within(0, 1000000000))) live.CollisionGroup = m_CollisionGroup.Within(0, 1000000000);
            if (!Equals(live.Immovable, m_Immovable)) live.Immovable = m_Immovable;
            if (!Equals(live.CollisionDetectionMode, (Engine.CollisionDetectionMode)m_CollisionDetectionMode)) live.CollisionDetectionMode = (Engine.CollisionDetectionMode)m_CollisionDetectionMode;
            if (!Equals(live.JointType, (Engine.ArticulationJointType)m_ArticulationJointType)) live.JointType = (Engine.ArticulationJointType)m_ArticulationJointType;
            if (!Equals(live.AnchorPosition, m_AnchorPosition.ToEngine())) live.AnchorPosition = m_AnchorPosition.ToEngine();
            if (!Equals(live.AnchorRotation, m_AnchorRotation.ToEngine())) live.AnchorRotation = m_AnchorRotation.ToEngine();
            if (!Equals(live.LinearLockX, (Engine.ArticulationDofLock)m_LinearX)) live.LinearLockX = (Engine.ArticulationDofLock)m_LinearX;
            if (!Equals(live.LinearLockY, (Engine.ArticulationDofLock)m_LinearY)) live.LinearLockY = (Engine.ArticulationDofLock)m_LinearY;
            if (!Equals(live.LinearLockZ, (Engine.ArticulationDofLock)m_LinearZ)) live.LinearLockZ = (Engine.ArticulationDofLock)m_LinearZ;
            if (!Equals(live.TwistLock, (Engine.ArticulationDofLock)m_Twist)) live.TwistLock = (Engine.ArticulationDofLock)m_Twist;
            if (!Equals(live.SwingYLock, (Engine.ArticulationDofLock)m_SwingY)) live.SwingYLock = (Engine.ArticulationDofLock)m_SwingY;
            if (!Equals(live.SwingZLock, (Engine.ArticulationDofLock)m_SwingZ)) live.SwingZLock = (Engine.ArticulationDofLock)m_SwingZ;
            if (!Equals(live.XDrive, m_XDrive.ToEngine())) live.XDrive = m_XDrive.ToEngine();
            if (!Equals(live.YDrive, m_YDrive.ToEngine())) live.YDrive = m_YDrive.ToEngine();
            if (!Equals(live.ZDrive, m_ZDrive.ToEngine())) live.ZDrive = m_ZDrive.ToEngine();
            if (!Equals(live.JointFriction, m_JointFriction.Within(0f, 1000000f))) live.JointFriction = m_JointFriction.Within(0f, 1000000f);
            if (!Equals(live.Armature, m_Armature.Within(0f, 1e9f))) live.Armature = m_Armature.Within(0f, 1e9f);
            if (!Equals(live.JointDamping, m_JointDamping.Within(0f, 1e12f))) live.JointDamping = m_JointDamping.Within(0f, 1e12f);
            if (!Equals(live.JointDryFriction, m_JointDryFriction.Within(0f, 1e12f))) live.JointDryFriction = m_JointDryFriction.Within(0f, 1e12f);
            if (!Equals(live.SelfCollision, m_SelfCollision)) live.SelfCollision = m_SelfCollision;
            if (!m_MatchAnchors && !Equals(live.ParentAnchorPosition, m_ParentAnchorPosition.ToEngine())) live.ParentAnchorPosition = m_ParentAnchorPosition.ToEngine();
            if (!m_MatchAnchors && !Equals(live.ParentAnchorRotation, m_ParentAnchorRotation.ToEngine())) live.ParentAnchorRotation = m_ParentAnchorRotation.ToEngine();
            if (!Equals(live.MatchAnchors, m_MatchAnchors)) live.MatchAnchors = m_MatchAnchors;
        }

        private protected override void ReadFields()
        {
            Engine.ArticulationBody live = Native;
            m_Mass = live.Mass;
            m_UseGravity = live.UseGravity;
            m_LinearDamping = live.LinearDamping;
            m_AngularDamping = live.AngularDamping;
            m_IncludeLayers = (LayerMask)live.IncludeLayers;
            m_ExcludeLayers = (LayerMask)live.ExcludeLayers;
            if (m_MaxLinearVelocity.HasValue) m_MaxLinearVelocity = live.MaxLinearVelocity;
            if (m_MaxAngularVelocity.HasValue) m_MaxAngularVelocity = live.MaxAngularVelocity;
            if (m_MaxDepenetrationVelocity.HasValue) m_MaxDepenetrationVelocity = live.MaxDepenetrationVelocity;
            if (m_SleepThreshold.HasValue) m_SleepThreshold = live.SleepThreshold;
            m_ImplicitCom = live.AutomaticCenterOfMass;
            m_ImplicitTensor = live.AutomaticInertiaTensor;
            m_CollisionGroup = live.CollisionGroup;
            m_Immovable = live.Immovable;
            m_CollisionDetectionMode = (CollisionDetectionMode)live.CollisionDetectionMode;
            m_ArticulationJointType = (ArticulationJointType)live.JointType;
            m_AnchorPosition = live.AnchorPosition.ToUnity();
            m_AnchorRotation = live.AnchorRotation.ToUnity();
            m_LinearX = (ArticulationDofLock)live.LinearLockX;
            m_LinearY = (ArticulationDofLock)live.LinearLockY;
            m_LinearZ = (ArticulationDofLock)live.LinearLockZ;
            m_Twist = (ArticulationDofLock)live.TwistLock;
            m_SwingY = (ArticulationDofLock)live.SwingYLock;
            m_SwingZ = (ArticulationDofLock)live.SwingZLock;
            m_XDrive = new(live.XDrive);
            m_YDrive = new(live.YDrive);
            m_ZDrive = new(live.ZDrive);
            m_JointFriction = live.JointFriction;
            if (m_MaxJointVelocity.HasValue) m_MaxJointVelocity = live.MaxJointVelocity;
            m_Armature = live.Armature;
            m_JointDamping = live.JointDamping;
            m_JointDryFriction = live.JointDryFriction;
            m_SelfCollision = live.SelfCollision;
            m_MatchAnchors = live.MatchAnchors;
            if (m_SolverIterations.HasValue) m_SolverIterations = live.SolverIterations;
            if (!m_ImplicitCom) m_CenterOfMass = live.CenterOfMass.ToUnity();
            if (!m_ImplicitTensor) m_InertiaTensor = live.InertiaTensor.ToUnity();
            if (!m_ImplicitTensor) m_InertiaRotation = live.InertiaTensorRotation.ToUnity();
            if (!m_MatchAnchors) m_ParentAnchorPosition = live.ParentAnchorPosition.ToUnity();
            if (!m_MatchAnchors) m_ParentAnchorRotation = live.ParentAnchorRotation.ToUnity();
        }
    }
}
