// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;
using UnityEngine.Serialization;

namespace Sabot
{
    /// <summary>Puts its object, and the colliders on and under it, in the control of physics.</summary>
    [AddComponentMenu("Sabot/Sabot Rigidbody"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotRigidbody : SabotComponent
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public Engine.Rigidbody Native => (Engine.Rigidbody)Bind();

        [SerializeField, Tooltip("Mass in kilograms. Colliders never change it.")]
        float m_Mass = 1f;
        /// <summary>Mass in kilograms. Colliders never change it.</summary>
        public float mass
        {
            get => Live is Engine.Rigidbody live ? live.Mass : m_Mass;
            set => Edit(ref m_Mass, value, (Engine.Rigidbody live, float v) => live.Mass = v.Within(1e-7f, 1e9f));
        }

        [SerializeField, FormerlySerializedAs("m_Drag"), Tooltip("Each step multiplies the velocity by max(0, 1 - damping * step), in 1/s.")]
        float m_LinearDamping = 0f;
        /// <summary>Each step multiplies the velocity by max(0, 1 - damping * step), in 1/s.</summary>
        public float linearDamping
        {
            get => Live is Engine.Rigidbody live ? live.LinearDamping : m_LinearDamping;
            set => Edit(ref m_LinearDamping, value, (Engine.Rigidbody live, float v) => live.LinearDamping = v.Within(0f, float.MaxValue));
        }

        [SerializeField, FormerlySerializedAs("m_AngularDrag"), Tooltip("Each step multiplies the angular velocity by max(0, 1 - damping * step), in 1/s.")]
        float m_AngularDamping = 0.05f;
        /// <summary>Each step multiplies the angular velocity by max(0, 1 - damping * step), in 1/s.</summary>
        public float angularDamping
        {
            get => Live is Engine.Rigidbody live ? live.AngularDamping : m_AngularDamping;
            set => Edit(ref m_AngularDamping, value, (Engine.Rigidbody live, float v) => live.AngularDamping = v.Within(0f, float.MaxValue));
        }

        [SerializeField, Tooltip("Whether the world's gravity acts on the body.")]
        bool m_UseGravity = true;
        /// <summary>Whether the world's gravity acts on the body.</summary>
        public bool useGravity
        {
            get => Live is Engine.Rigidbody live ? live.UseGravity : m_UseGravity;
            set => Edit(ref m_UseGravity, value, (Engine.Rigidbody live, bool v) => live.UseGravity = v);
        }

        [SerializeField, Tooltip("A kinematic body moves only as it is told to, and pushes others as an infinite mass.")]
        bool m_IsKinematic = false;
        /// <summary>A kinematic body moves only as it is told to, and pushes others as an infinite mass.</summary>
        public bool isKinematic
        {
            get => Live is Engine.Rigidbody live ? live.IsKinematic : m_IsKinematic;
            set => Edit(ref m_IsKinematic, value, (Engine.Rigidbody live, bool v) => live.IsKinematic = v);
        }

        [SerializeField, Tooltip("Frozen axes: the world's for position, the body's inertia axes for rotation.")]
        RigidbodyConstraints m_Constraints = RigidbodyConstraints.None;
        /// <summary>Frozen axes: the world's for position, the body's inertia axes for rotation.</summary>
        public RigidbodyConstraints constraints
        {
            get => Live is Engine.Rigidbody live ? (RigidbodyConstraints)live.Constraints : m_Constraints;
            set => Edit(ref m_Constraints, value, (Engine.Rigidbody live, RigidbodyConstraints v) => live.Constraints = (Engine.RigidbodyConstraints)v);
        }

        bool? m_DetectCollisions;
        /// <summary>Off, the body keeps moving but touches nothing.</summary>
        public bool detectCollisions
        {
            get => Live is Engine.Rigidbody live ? live.DetectCollisions : m_DetectCollisions ?? true;
            set => Edit(ref m_DetectCollisions, value, (Engine.Rigidbody live, bool? v) => live.DetectCollisions = v.Value);
        }

        float? m_MaxLinearVelocity;
        /// <summary>Cap on speed before contacts are solved, in m/s.</summary>
        public float maxLinearVelocity
        {
            get => Live is Engine.Rigidbody live ? live.MaxLinearVelocity : m_MaxLinearVelocity ?? 1e16f;
            set => Edit(ref m_MaxLinearVelocity, value, (Engine.Rigidbody live, float? v) => live.MaxLinearVelocity = v.Value.Within(0f, float.MaxValue));
        }

        float? m_MaxAngularVelocity;
        /// <summary>Cap on angular speed before contacts are solved, in rad/s. Starts as the world's default.</summary>
        public float maxAngularVelocity
        {
            get => Bind() is Engine.Rigidbody live ? live.MaxAngularVelocity : m_MaxAngularVelocity ?? 0f;
            set => Edit(ref m_MaxAngularVelocity, value, (Engine.Rigidbody live, float? v) => live.MaxAngularVelocity = v.Value.Within(0f, float.MaxValue));
        }

        float? m_MaxDepenetrationVelocity;
        /// <summary>Fastest that an overlap is pushed apart, in m/s. Starts as the world's default.</summary>
        public float maxDepenetrationVelocity
        {
            get => Bind() is Engine.Rigidbody live ? live.MaxDepenetrationVelocity : m_MaxDepenetrationVelocity ?? 0f;
            set => Edit(ref m_MaxDepenetrationVelocity, value, (Engine.Rigidbody live, float? v) => live.MaxDepenetrationVelocity = v.Value.Within(0f, float.MaxValue));
        }

        float? m_SleepThreshold;
        /// <summary>Kinetic energy per mass under which the body may sleep, in J/kg; 0 prevents it. Starts as the world's.</summary>
        public float sleepThreshold
        {
            get => Bind() is Engine.Rigidbody live ? live.SleepThreshold : m_SleepThreshold ?? 0f;
            set => Edit(ref m_SleepThreshold, value, (Engine.Rigidbody live, float? v) => live.SleepThreshold = v.Value.Within(0f, 1e9f));
        }

        [SerializeField, Tooltip("How the body is kept from passing through thin things at speed.")]
        CollisionDetectionMode m_CollisionDetection = CollisionDetectionMode.Discrete;
        /// <summary>How the body is kept from passing through thin things at speed.</summary>
        public CollisionDetectionMode collisionDetectionMode
        {
            get => Live is Engine.Rigidbody live ? (CollisionDetectionMode)live.CollisionDetectionMode : m_CollisionDetection;
            set => Edit(ref m_CollisionDetection, value, (Engine.Rigidbody live, CollisionDetectionMode v) => live.CollisionDetectionMode = (Engine.CollisionDetectionMode)v);
        }

        [SerializeField, Tooltip("Added to the includeLayers of each of the body's colliders.")]
        LayerMask m_IncludeLayers;
        /// <summary>Added to the includeLayers of each of the body's colliders.</summary>
        public LayerMask includeLayers
        {
            get => Live is Engine.Rigidbody live ? (LayerMask)live.IncludeLayers : m_IncludeLayers;
            set => Edit(ref m_IncludeLayers, value, (Engine.Rigidbody live, LayerMask v) => live.IncludeLayers = v.value);
        }

        [SerializeField, Tooltip("Added to the excludeLayers of each of the body's colliders.")]
        LayerMask m_ExcludeLayers;
        /// <summary>Added to the excludeLayers of each of the body's colliders.</summary>
        public LayerMask excludeLayers
        {
            get => Live is Engine.Rigidbody live ? (LayerMask)live.ExcludeLayers : m_ExcludeLayers;
            set => Edit(ref m_ExcludeLayers, value, (Engine.Rigidbody live, LayerMask v) => live.ExcludeLayers = v.value);
        }

        [SerializeField, Tooltip("Which pose the Transform shows after advance, between two steps.")]
        RigidbodyInterpolation m_Interpolate = RigidbodyInterpolation.None;
        /// <summary>Which pose the Transform shows after advance, between two steps.</summary>
        public RigidbodyInterpolation interpolation
        {
            get => Live is Engine.Rigidbody live ? (RigidbodyInterpolation)live.Interpolation : m_Interpolate;
            set => Edit(ref m_Interpolate, value, (Engine.Rigidbody live, RigidbodyInterpolation v) => live.Interpolation = (Engine.RigidbodyInterpolation)v);
        }

        [SerializeField, Tooltip("Bodies of different groups never meet, unless one group is 0. It keeps copies of a scene apart.")]
        int m_CollisionGroup = 0;
        /// <summary>Bodies of different groups never meet, unless one group is 0. It keeps copies of a scene apart.</summary>
        public int collisionGroup
        {
            get => Live is Engine.Rigidbody live ? live.CollisionGroup : m_CollisionGroup;
            set => Edit(ref m_CollisionGroup, value, (Engine.Rigidbody live, int v) => live.CollisionGroup = v.Within(0, 1000000000));
        }

        [SerializeField, Tooltip("In metres from the Transform, unscaled. Setting it turns automaticCenterOfMass off.")]
        Vector3 m_CenterOfMass;
        /// <summary>In metres from the Transform, unscaled. Setting it turns automaticCenterOfMass off.</summary>
        public Vector3 centerOfMass
        {
            get => Bind() is Engine.Rigidbody live ? live.CenterOfMass.ToUnity() : m_CenterOfMass;
            set { if (Edit(ref m_CenterOfMass, value, (Engine.Rigidbody live, Vector3 v) => live.CenterOfMass = v.ToEngine())) m_ImplicitCom = false; }
        }

        [SerializeField, Tooltip("Principal moments in kg m^2; 0 is infinite. Setting it turns automaticInertiaTensor off.")]
        Vector3 m_InertiaTensor = Vector3.one;
        /// <summary>Principal moments in kg m^2; 0 is infinite. Setting it turns automaticInertiaTensor off.</summary>
        public Vector3 inertiaTensor
        {
            get => Bind() is Engine.Rigidbody live ? live.InertiaTensor.ToUnity() : m_InertiaTensor;
            set { if (Edit(ref m_InertiaTensor, value, (Engine.Rigidbody live, Vector3 v) => live.InertiaTensor = v.ToEngine())) m_ImplicitTensor = false; }
        }

        [SerializeField, Tooltip("The principal axes relative to the Transform. Setting it turns automaticInertiaTensor off.")]
        Quaternion m_InertiaRotation = Quaternion.identity;
        /// <summary>The principal axes relative to the Transform. Setting it turns automaticInertiaTensor off.</summary>
        public Quaternion inertiaTensorRotation
        {
            get => Bind() is Engine.Rigidbody live ? live.InertiaTensorRotation.ToUnity() : m_InertiaRotation;
            set { if (Edit(ref m_InertiaRotation, value, (Engine.Rigidbody live, Quaternion v) => live.InertiaTensorRotation = v.ToEngine())) m_ImplicitTensor = false; }
        }

        [SerializeField, Tooltip("Whether the centre of mass follows the colliders. On until a centre is given.")]
        bool m_ImplicitCom = true;
        /// <summary>Whether the centre of mass follows the colliders. On until a centre is given.</summary>
        public bool automaticCenterOfMass
        {
            get => Bind() is Engine.Rigidbody live ? live.AutomaticCenterOfMass : m_ImplicitCom;
            set => Edit(ref m_ImplicitCom, value, (Engine.Rigidbody live, bool v) => live.AutomaticCenterOfMass = v);
        }

        [SerializeField, Tooltip("Whether the inertia follows the colliders and the mass. On until a tensor is given.")]
        bool m_ImplicitTensor = true;
        /// <summary>Whether the inertia follows the colliders and the mass. On until a tensor is given.</summary>
        public bool automaticInertiaTensor
        {
            get => Bind() is Engine.Rigidbody live ? live.AutomaticInertiaTensor : m_ImplicitTensor;
            set => Edit(ref m_ImplicitTensor, value, (Engine.Rigidbody live, bool v) => live.AutomaticInertiaTensor = v);
        }

        int? m_SolverIterations;
        /// <summary>Solver effort for this body and all that it touches or is jointed to. Follows the world's default until set.</summary>
        public int solverIterations
        {
            get => Bind() is Engine.Rigidbody live ? live.SolverIterations : m_SolverIterations ?? Physics.defaultSolverIterations;
            set => Edit(ref m_SolverIterations, value, (Engine.Rigidbody live, int? v) => live.SolverIterations = v.Value.Within(1, 255));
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
            Try((force, mode), static (Engine.Rigidbody live, (Vector3 force, ForceMode mode) a) => live.AddForce(a.force.ToEngine(), (Engine.ForceMode)a.mode));

        /// <summary>Turns the body during the next step, in newton metres for the default mode.</summary>
        public void AddTorque(Vector3 torque, ForceMode mode = ForceMode.Force) =>
            Try((torque, mode), static (Engine.Rigidbody live, (Vector3 torque, ForceMode mode) a) => live.AddTorque(a.torque.ToEngine(), (Engine.ForceMode)a.mode));

        /// <summary>Like AddForce, on the body's own axes.</summary>
        public void AddRelativeForce(Vector3 force, ForceMode mode = ForceMode.Force) =>
            Try((force, mode), static (Engine.Rigidbody live, (Vector3 force, ForceMode mode) a) => live.AddRelativeForce(a.force.ToEngine(), (Engine.ForceMode)a.mode));

        /// <summary>Like AddTorque, on the body's own axes.</summary>
        public void AddRelativeTorque(Vector3 torque, ForceMode mode = ForceMode.Force) =>
            Try((torque, mode), static (Engine.Rigidbody live, (Vector3 torque, ForceMode mode) a) => live.AddRelativeTorque(a.torque.ToEngine(), (Engine.ForceMode)a.mode));

        /// <summary>Like AddForce at a point in the world, which also turns the body.</summary>
        public void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = ForceMode.Force) =>
            Try((force, position, mode), static (Engine.Rigidbody live, (Vector3 force, Vector3 position, ForceMode mode) a) => live.AddForceAtPosition(a.force.ToEngine(), a.position.ToEngine(), (Engine.ForceMode)a.mode));

        /// <summary>All the force that waits for the next step, in newtons.</summary>
        public Vector3 GetAccumulatedForce() =>
            Native is { } live ? live.AccumulatedForce.ToUnity() : default;

        /// <summary>All the torque that waits for the next step, in newton metres.</summary>
        public Vector3 GetAccumulatedTorque() =>
            Native is { } live ? live.AccumulatedTorque.ToUnity() : default;

        /// <summary>Whether the body has come to rest and is not simulated.</summary>
        public bool IsSleeping() =>
            Native is { } live ? live.IsSleeping : default;

        /// <summary>Puts the body to sleep, and clears its velocities and waiting forces.</summary>
        public void Sleep() =>
            Try(0, static (Engine.Rigidbody live, int _) => live.Sleep());

        /// <summary>Makes the body take part in the next step.</summary>
        public void WakeUp() =>
            Try(0, static (Engine.Rigidbody live, int _) => live.WakeUp());

        /// <summary>Pushes the nearest point of the surface away from explosionPosition, by less the farther it is, down to nothing at explosionRadius. A radius of 0 gives the full force at any range. The push seems to come from upwardsModifier metres lower.</summary>
        public void AddExplosionForce(float explosionForce, Vector3 explosionPosition, float explosionRadius, float upwardsModifier = 0f, ForceMode mode = ForceMode.Force) =>
            Try((explosionForce, explosionPosition, explosionRadius, upwardsModifier, mode), static (Engine.Rigidbody live, (float explosionForce, Vector3 explosionPosition, float explosionRadius, float upwardsModifier, ForceMode mode) a) => live.AddExplosionForce(a.explosionForce, a.explosionPosition.ToEngine(), a.explosionRadius, a.upwardsModifier, (Engine.ForceMode)a.mode));

        /// <summary>A kinematic body travels there during the next step, and pushes and carries what it touches. Any other is teleported.</summary>
        public void MovePosition(Vector3 position) =>
            Try(position, static (Engine.Rigidbody live, Vector3 position) => live.MovePosition(position.ToEngine()));

        /// <summary>Like MovePosition, for the rotation.</summary>
        public void MoveRotation(Quaternion rotation) =>
            Try(rotation, static (Engine.Rigidbody live, Quaternion rotation) => live.MoveRotation(rotation.ToEngine()));

        /// <summary>Both MovePosition and MoveRotation.</summary>
        public void Move(Vector3 position, Quaternion rotation) =>
            Try((position, rotation), static (Engine.Rigidbody live, (Vector3 position, Quaternion rotation) a) => live.Move(a.position.ToEngine(), a.rotation.ToEngine()));

        /// <summary>What the body's solid, convex colliders would hit first on a straight line, among what they collide with.</summary>
        public bool SweepTest(Vector3 direction, out SabotRaycastHit hitInfo, float maxDistance = float.PositiveInfinity, QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal)
        {
            hitInfo = default;
            if (Sweeper is not { } live || !live.SweepTest(direction.ToEngine(), out var found, maxDistance, (Engine.QueryTriggerInteraction)queryTriggerInteraction)) return false;
            hitInfo = new SabotRaycastHit(World, found);
            return true;
        }

        /// <summary>Like SweepTest, with a hit for each collider in the way, nearest first.</summary>
        public SabotRaycastHit[] SweepTestAll(Vector3 direction, float maxDistance = float.PositiveInfinity, QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal) =>
            Sweeper is { } live ? System.Array.ConvertAll(live.SweepTestAll(direction.ToEngine(), maxDistance, (Engine.QueryTriggerInteraction)queryTriggerInteraction), each => new SabotRaycastHit(World, each)) : System.Array.Empty<SabotRaycastHit>();

        /// <summary>World bounds of a collider, or of all those of a body. With nothing enabled, the object's position.</summary>
        public Bounds bounds =>
            Native is { } live ? live.Bounds.ToUnity() : new Bounds(transform.position, Vector3.zero);

        /// <summary>The point of bounds that is nearest to position.</summary>
        public Vector3 ClosestPointOnBounds(Vector3 position) =>
            Native is { } live ? live.ClosestPointOnBounds(position.ToEngine()).ToUnity() : position;

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.Rigidbody.Options();
            options.Mass = m_Mass.Within(1e-7f, 1e9f);
            options.LinearDamping = m_LinearDamping.Within(0f, float.MaxValue);
            options.AngularDamping = m_AngularDamping.Within(0f, float.MaxValue);
            options.UseGravity = m_UseGravity;
            options.IsKinematic = m_IsKinematic;
            options.Constraints = (Engine.RigidbodyConstraints)m_Constraints;
            if (m_DetectCollisions.HasValue) options.DetectCollisions = m_DetectCollisions.Value;
            if (m_MaxLinearVelocity.HasValue) options.MaxLinearVelocity = m_MaxLinearVelocity.Value.Within(0f, float.MaxValue);
            if (m_MaxAngularVelocity.HasValue) options.MaxAngularVelocity = m_MaxAngularVelocity.Value.Within(0f, float.MaxValue);
            if (m_MaxDepenetrationVelocity.HasValue) options.MaxDepenetrationVelocity = m_MaxDepenetrationVelocity.Value.Within(0f, float.MaxValue);
            if (m_SleepThreshold.HasValue) options.SleepThreshold = m_SleepThreshold.Value.Within(0f, 1e9f);
            options.CollisionDetectionMode = (Engine.CollisionDetectionMode)m_CollisionDetection;
            options.IncludeLayers = m_IncludeLayers.value;
            options.ExcludeLayers = m_ExcludeLayers.value;
            options.Interpolation = (Engine.RigidbodyInterpolation)m_Interpolate;
            options.CollisionGroup = m_CollisionGroup.Within(0, 1000000000);
            if (!m_ImplicitCom) options.CenterOfMass = m_CenterOfMass.ToEngine();
            if (!m_ImplicitTensor) options.InertiaTensor = m_InertiaTensor.ToEngine();
            if (!m_ImplicitTensor) options.InertiaTensorRotation = m_InertiaRotation.ToEngine();
            options.AutomaticCenterOfMass = m_ImplicitCom;
            options.AutomaticInertiaTensor = m_ImplicitTensor;
            if (m_SolverIterations.HasValue) options.SolverIterations = m_SolverIterations.Value.Within(1, 255);
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.Rigidbody live = Native;
            if (!Equals(live.Mass, m_Mass.Within(1e-7f, 1e9f))) live.Mass = m_Mass.Within(1e-7f, 1e9f);
            if (!Equals(live.LinearDamping, m_LinearDamping.Within(0f, float.MaxValue))) live.LinearDamping = m_LinearDamping.Within(0f, float.MaxValue);
            if (!Equals(live.AngularDamping, m_AngularDamping.Within(0f, float.MaxValue))) live.AngularDamping = m_AngularDamping.Within(0f, float.MaxValue);
            if (!Equals(live.UseGravity, m_UseGravity)) live.UseGravity = m_UseGravity;
            if (!Equals(live.IsKinematic, m_IsKinematic)) live.IsKinematic = m_IsKinematic;
            if (!Equals(live.Constraints, (Engine.RigidbodyConstraints)m_Constraints)) live.Constraints = (Engine.RigidbodyConstraints)m_Constraints;
            if (!Equals(live.CollisionDetectionMode, (Engine.CollisionDetectionMode)m_CollisionDetection)) live.CollisionDetectionMode = (Engine.CollisionDetectionMode)m_CollisionDetection;
            if (!Equals(live.IncludeLayers, m_IncludeLayers.value)) live.IncludeLayers = m_IncludeLayers.value;
            if (!Equals(live.ExcludeLayers, m_ExcludeLayers.value)) live.ExcludeLayers = m_ExcludeLayers.value;
            if (!Equals(live.Interpolation, (Engine.RigidbodyInterpolation)m_Interpolate)) live.Interpolation = (Engine.RigidbodyInterpolation)m_Interpolate;
            if (!Equals(live.CollisionGroup, m_CollisionGroup.Within(0, 1000000000))) live.CollisionGroup = m_CollisionGroup.Within(0, 1000000000);
            if (!m_ImplicitCom && !Equals(live.CenterOfMass, m_CenterOfMass.ToEngine())) live.CenterOfMass = m_CenterOfMass.ToEngine();
            if (!m_ImplicitTensor && !Equals(live.InertiaTensor, m_InertiaTensor.ToEngine())) live.InertiaTensor = m_InertiaTensor.ToEngine();
            if (!m_ImplicitTensor && !Equals(live.InertiaTensorRotation, m_InertiaRotation.ToEngine())) live.InertiaTensorRotation = m_InertiaRotation.ToEngine();
            if (!Equals(live.AutomaticCenterOfMass, m_ImplicitCom)) live.AutomaticCenterOfMass = m_ImplicitCom;
            if (!Equals(live.AutomaticInertiaTensor, m_ImplicitTensor)) live.AutomaticInertiaTensor = m_ImplicitTensor;
        }

        private protected override void ReadFields()
        {
            Engine.Rigidbody live = Native;
            m_Mass = live.Mass;
            m_LinearDamping = live.LinearDamping;
            m_AngularDamping = live.AngularDamping;
            m_UseGravity = live.UseGravity;
            m_IsKinematic = live.IsKinematic;
            m_Constraints = (RigidbodyConstraints)live.Constraints;
            if (m_DetectCollisions.HasValue) m_DetectCollisions = live.DetectCollisions;
            if (m_MaxLinearVelocity.HasValue) m_MaxLinearVelocity = live.MaxLinearVelocity;
            if (m_MaxAngularVelocity.HasValue) m_MaxAngularVelocity = live.MaxAngularVelocity;
            if (m_MaxDepenetrationVelocity.HasValue) m_MaxDepenetrationVelocity = live.MaxDepenetrationVelocity;
            if (m_SleepThreshold.HasValue) m_SleepThreshold = live.SleepThreshold;
            m_CollisionDetection = (CollisionDetectionMode)live.CollisionDetectionMode;
            m_IncludeLayers = (LayerMask)live.IncludeLayers;
            m_ExcludeLayers = (LayerMask)live.ExcludeLayers;
            m_Interpolate = (RigidbodyInterpolation)live.Interpolation;
            m_CollisionGroup = live.CollisionGroup;
            m_ImplicitCom = live.AutomaticCenterOfMass;
            m_ImplicitTensor = live.AutomaticInertiaTensor;
            if (m_SolverIterations.HasValue) m_SolverIterations = live.SolverIterations;
            if (!m_ImplicitCom) m_CenterOfMass = live.CenterOfMass.ToUnity();
            if (!m_ImplicitTensor) m_InertiaTensor = live.InertiaTensor.ToUnity();
            if (!m_ImplicitTensor) m_InertiaRotation = live.InertiaTensorRotation.ToUnity();
        }
    }
}
