// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>A rope, a cloth or a closed soft body, as its mesh is a line of vertices, open or closed.</summary>
    [AddComponentMenu("Sabot/Sabot Soft Body"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotSoftBody : SabotComponent
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public Engine.SoftBody Native => (Engine.SoftBody)Bind();

        [SerializeField, Tooltip("In kilograms, spread over the surface, along the rope or through the solid.")]
        float m_Mass = 1f;
        /// <summary>In kilograms, spread over the surface, along the rope or through the solid.</summary>
        public float mass
        {
            get => Live is Engine.SoftBody live ? live.Mass : m_Mass;
            set => Edit(ref m_Mass, value, (Engine.SoftBody live, float v) => live.Mass = v.Within(1e-7f, 1e9f));
        }

        [SerializeField, Tooltip("The spring rate of each edge, in N/m. For a rope, the force that would double its length, in newtons.")]
        float m_StretchStiffness = 100000f;
        /// <summary>The spring rate of each edge, in N/m. For a rope, the force that would double its length, in newtons.</summary>
        public float stretchStiffness
        {
            get => Live is Engine.SoftBody live ? live.StretchStiffness : m_StretchStiffness;
            set => Edit(ref m_StretchStiffness, value, (Engine.SoftBody live, float v) => live.StretchStiffness = v.Within(0f, 1e12f));
        }

        [SerializeField, Tooltip("The same for the springs that span each fold.")]
        float m_BendStiffness = 1f;
        /// <summary>The same for the springs that span each fold.</summary>
        public float bendStiffness
        {
            get => Live is Engine.SoftBody live ? live.BendStiffness : m_BendStiffness;
            set => Edit(ref m_BendStiffness, value, (Engine.SoftBody live, float v) => live.BendStiffness = v.Within(0f, 1e12f));
        }

        [SerializeField, Tooltip("How much farther than at rest a vertex can get from a pin, as a share. Infinity leaves it to the springs.")]
        float m_MaxStretch = 0.02f;
        /// <summary>How much farther than at rest a vertex can get from a pin, as a share. Infinity leaves it to the springs.</summary>
        public float maxStretch
        {
            get => Live is Engine.SoftBody live ? live.MaxStretch : m_MaxStretch;
            set => Edit(ref m_MaxStretch, value, (Engine.SoftBody live, float v) => live.MaxStretch = v.Within(0f, float.PositiveInfinity));
        }

        [SerializeField, Tooltip("The spring that pulls a closed mesh back into its shape, in N/m for the whole body.")]
        float m_ShapeStiffness = 0f;
        /// <summary>The spring that pulls a closed mesh back into its shape, in N/m for the whole body.</summary>
        public float shapeStiffness
        {
            get => Live is Engine.SoftBody live ? live.ShapeStiffness : m_ShapeStiffness;
            set => Edit(ref m_ShapeStiffness, value, (Engine.SoftBody live, float v) => live.ShapeStiffness = v.Within(0f, 1e12f));
        }

        [SerializeField, Tooltip("The bulk modulus of what fills a closed mesh, in pascals.")]
        float m_VolumeStiffness = 0f;
        /// <summary>The bulk modulus of what fills a closed mesh, in pascals.</summary>
        public float volumeStiffness
        {
            get => Live is Engine.SoftBody live ? live.VolumeStiffness : m_VolumeStiffness;
            set => Edit(ref m_VolumeStiffness, value, (Engine.SoftBody live, float v) => live.VolumeStiffness = v.Within(0f, 1e12f));
        }

        [SerializeField, Tooltip("Of the gas in a closed mesh at its resting volume, over that outside, in pascals.")]
        float m_Pressure = 0f;
        /// <summary>Of the gas in a closed mesh at its resting volume, over that outside, in pascals.</summary>
        public float pressure
        {
            get => Live is Engine.SoftBody live ? live.Pressure : m_Pressure;
            set => Edit(ref m_Pressure, value, (Engine.SoftBody live, float v) => live.Pressure = v.Within(0f, 1e9f));
        }

        [SerializeField, Tooltip("How fast wobbling dies down, per second. It does not slow falling or rolling.")]
        float m_InternalDamping = 2f;
        /// <summary>How fast wobbling dies down, per second. It does not slow falling or rolling.</summary>
        public float internalDamping
        {
            get => Live is Engine.SoftBody live ? live.InternalDamping : m_InternalDamping;
            set => Edit(ref m_InternalDamping, value, (Engine.SoftBody live, float v) => live.InternalDamping = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("How fast all motion dies down, per second.")]
        float m_LinearDamping = 0f;
        /// <summary>How fast all motion dies down, per second.</summary>
        public float linearDamping
        {
            get => Live is Engine.SoftBody live ? live.LinearDamping : m_LinearDamping;
            set => Edit(ref m_LinearDamping, value, (Engine.SoftBody live, float v) => live.LinearDamping = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("Whether the world's gravity pulls on it.")]
        bool m_UseGravity = true;
        /// <summary>Whether the world's gravity pulls on it.</summary>
        public bool useGravity
        {
            get => Live is Engine.SoftBody live ? live.UseGravity : m_UseGravity;
            set => Edit(ref m_UseGravity, value, (Engine.SoftBody live, bool v) => live.UseGravity = v);
        }

        [SerializeField, Tooltip("The velocity of the air, on world axes, in m/s.")]
        Vector3 m_Wind;
        /// <summary>The velocity of the air, on world axes, in m/s.</summary>
        public Vector3 wind
        {
            get => Live is Engine.SoftBody live ? live.Wind.ToUnity() : m_Wind;
            set => Edit(ref m_Wind, value, (Engine.SoftBody live, Vector3 v) => live.Wind = v.ToEngine());
        }

        [SerializeField, Tooltip("The speed of gusts, as a share of the wind's.")]
        float m_Turbulence = 0.3f;
        /// <summary>The speed of gusts, as a share of the wind's.</summary>
        public float turbulence
        {
            get => Live is Engine.SoftBody live ? live.Turbulence : m_Turbulence;
            set => Edit(ref m_Turbulence, value, (Engine.SoftBody live, float v) => live.Turbulence = v.Within(0f, 10f));
        }

        [SerializeField, Tooltip("How strongly air acts on it, still or moving. Zero is a vacuum.")]
        float m_DragCoefficient = 1f;
        /// <summary>How strongly air acts on it, still or moving. Zero is a vacuum.</summary>
        public float dragCoefficient
        {
            get => Live is Engine.SoftBody live ? live.DragCoefficient : m_DragCoefficient;
            set => Edit(ref m_DragCoefficient, value, (Engine.SoftBody live, float v) => live.DragCoefficient = v.Within(0f, 1000f));
        }

        [SerializeField, Tooltip("How far it keeps from colliders, in metres. The radius of a rope.")]
        float m_Thickness = 0.01f;
        /// <summary>How far it keeps from colliders, in metres. The radius of a rope.</summary>
        public float thickness
        {
            get => Live is Engine.SoftBody live ? live.Thickness : m_Thickness;
            set => Edit(ref m_Thickness, value, (Engine.SoftBody live, float v) => live.Thickness = v.Within(0.0001f, 1000f));
        }

        [SerializeField, Tooltip("Combined with a collider's dynamic friction as that collider's material says.")]
        float m_Friction = 0.6f;
        /// <summary>Combined with a collider's dynamic friction as that collider's material says.</summary>
        public float friction
        {
            get => Live is Engine.SoftBody live ? live.Friction : m_Friction;
            set => Edit(ref m_Friction, value, (Engine.SoftBody live, float v) => live.Friction = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("Whether it collides with the bodies that it is attached to.")]
        bool m_CollidesWithAttached = false;
        /// <summary>Whether it collides with the bodies that it is attached to.</summary>
        public bool collidesWithAttached
        {
            get => Live is Engine.SoftBody live ? live.CollidesWithAttached : m_CollidesWithAttached;
            set => Edit(ref m_CollidesWithAttached, value, (Engine.SoftBody live, bool v) => live.CollidesWithAttached = v);
        }

        [SerializeField, Tooltip("Substeps per second. More let light bodies be stiffer, and take more time.")]
        float m_SolverFrequency = 1000f;
        /// <summary>Substeps per second. More let light bodies be stiffer, and take more time.</summary>
        public float solverFrequency
        {
            get => Live is Engine.SoftBody live ? live.SolverFrequency : m_SolverFrequency;
            set => Edit(ref m_SolverFrequency, value, (Engine.SoftBody live, float v) => live.SolverFrequency = v.Within(1f, 100000f));
        }

        [SerializeField, Tooltip("It sleeps once every vertex has had less kinetic energy than this for a while, in J/kg.")]
        float m_SleepThreshold = 0.0002f;
        /// <summary>It sleeps once every vertex has had less kinetic energy than this for a while, in J/kg.</summary>
        public float sleepThreshold
        {
            get => Live is Engine.SoftBody live ? live.SleepThreshold : m_SleepThreshold;
            set => Edit(ref m_SleepThreshold, value, (Engine.SoftBody live, float v) => live.SleepThreshold = v.Within(0f, 1e9f));
        }

        [SerializeField, Tooltip("Whether its vertices are kept off its own faces, which takes more time.")]
        bool m_SelfCollision = false;
        /// <summary>Whether its vertices are kept off its own faces, which takes more time.</summary>
        public bool selfCollision
        {
            get => Live is Engine.SoftBody live ? live.SelfCollision : m_SelfCollision;
            set => Edit(ref m_SelfCollision, value, (Engine.SoftBody live, bool v) => live.SelfCollision = v);
        }

        [SerializeField, Tooltip("Above zero, a closed mesh is filled with tetrahedra of a material this stiff, in pascals, in place of its springs.")]
        float m_YoungsModulus = 0f;
        /// <summary>Above zero, a closed mesh is filled with tetrahedra of a material this stiff, in pascals, in place of its springs.</summary>
        public float youngsModulus
        {
            get => Live is Engine.SoftBody live ? live.YoungsModulus : m_YoungsModulus;
            set => Edit(ref m_YoungsModulus, value, (Engine.SoftBody live, float v) => live.YoungsModulus = v.Within(0f, 1e12f));
        }

        [SerializeField, Tooltip("How much that material bulges when it is squeezed. At 0.5 it keeps its volume, like rubber.")]
        float m_PoissonRatio = 0.45f;
        /// <summary>How much that material bulges when it is squeezed. At 0.5 it keeps its volume, like rubber.</summary>
        public float poissonRatio
        {
            get => Live is Engine.SoftBody live ? live.PoissonRatio : m_PoissonRatio;
            set => Edit(ref m_PoissonRatio, value, (Engine.SoftBody live, float v) => live.PoissonRatio = v.Within(0f, 0.5f));
        }

        /// <summary>That of the mesh.</summary>
        public int vertexCount =>
            Native is { } live ? live.VertexCount : default;

        /// <summary>How many fill it. None unless it has a Young's modulus.</summary>
        public int tetrahedronCount =>
            Native is { } live ? live.TetrahedronCount : default;

        /// <summary>The box around the deformed vertices, in the world.</summary>
        public Bounds bounds =>
            Native is { } live ? live.Bounds.ToUnity() : new Bounds(transform.position, Vector3.zero);

        /// <summary>The centre of mass in world space.</summary>
        public Vector3 worldCenterOfMass =>
            Native is { } live ? live.WorldCenterOfMass.ToUnity() : transform.position;

        /// <summary>Of the centre of mass, in m/s.</summary>
        public Vector3 linearVelocity =>
            Native is { } live ? live.LinearVelocity.ToUnity() : default;

        /// <summary>Whether it has come to rest and is not simulated.</summary>
        public bool IsSleeping() =>
            Native is { } live ? live.IsSleeping : default;

        /// <summary>Holds a vertex at a point in the world, which it reaches in the next step. An attached vertex stays on its body, and a free one is pinned.</summary>
        public void MovePin(int vertex, Vector3 position) =>
            Try((vertex, position), static (Engine.SoftBody live, (int vertex, Vector3 position) a) => live.MovePin(a.vertex, a.position.ToEngine()));

        /// <summary>Spread over the body by mass.</summary>
        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force) =>
            Try((force, mode), static (Engine.SoftBody live, (Vector3 force, ForceMode mode) a) => live.AddForce(a.force.ToEngine(), (Engine.ForceMode)a.mode));

        /// <summary>Starts again from the shape at rest, wherever the Transform is by the next step. The pins stay.</summary>
        public void ResetShape() =>
            Try(0, static (Engine.SoftBody live, int _) => live.Reset());

        private protected override void SendEnabled()
        {
            if (Native.Enabled != enabled) Native.Enabled = enabled;
        }

        private protected override void ShowEnabled() => enabled = Native.Enabled;
        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.SoftBody.Options { Enabled = enabled };
            options.Mass = m_Mass.Within(1e-7f, 1e9f);
            options.StretchStiffness = m_StretchStiffness.Within(0f, 1e12f);
            options.BendStiffness = m_BendStiffness.Within(0f, 1e12f);
            options.MaxStretch = m_MaxStretch.Within(0f, float.PositiveInfinity);
            options.ShapeStiffness = m_ShapeStiffness.Within(0f, 1e12f);
            options.VolumeStiffness = m_VolumeStiffness.Within(0f, 1e12f);
            options.Pressure = m_Pressure.Within(0f, 1e9f);
            options.InternalDamping = m_InternalDamping.Within(0f, 1000000f);
            options.LinearDamping = m_LinearDamping.Within(0f, 1000000f);
            options.UseGravity = m_UseGravity;
            options.Wind = m_Wind.ToEngine();
            options.Turbulence = m_Turbulence.Within(0f, 10f);
            options.DragCoefficient = m_DragCoefficient.Within(0f, 1000f);
            options.Thickness = m_Thickness.Within(0.0001f, 1000f);
            options.Friction = m_Friction.Within(0f, 1000000f);
            options.CollidesWithAttached = m_CollidesWithAttached;
            options.SolverFrequency = m_SolverFrequency.Within(1f, 100000f);
            options.SleepThreshold = m_SleepThreshold.Within(0f, 1e9f);
            options.SelfCollision = m_SelfCollision;
            options.YoungsModulus = m_YoungsModulus.Within(0f, 1e12f);
            options.PoissonRatio = m_PoissonRatio.Within(0f, 0.5f);
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.SoftBody live = Native;
            if (!Equals(live.Mass, m_Mass.Within(1e-7f, 1e9f))) live.Mass = m_Mass.Within(1e-7f, 1e9f);
            if (!Equals(live.StretchStiffness, m_StretchStiffness.Within(0f, 1e12f))) live.StretchStiffness = m_StretchStiffness.Within(0f, 1e12f);
            if (!Equals(live.BendStiffness, m_BendStiffness.Within(0f, 1e12f))) live.BendStiffness = m_BendStiffness.Within(0f, 1e12f);
            if (!Equals(live.MaxStretch, m_MaxStretch.Within(0f, float.PositiveInfinity))) live.MaxStretch = m_MaxStretch.Within(0f, float.PositiveInfinity);
            if (!Equals(live.ShapeStiffness, m_ShapeStiffness.Within(0f, 1e12f))) live.ShapeStiffness = m_ShapeStiffness.Within(0f, 1e12f);
            if (!Equals(live.VolumeStiffness, m_VolumeStiffness.Within(0f, 1e12f))) live.VolumeStiffness = m_VolumeStiffness.Within(0f, 1e12f);
            if (!Equals(live.Pressure, m_Pressure.Within(0f, 1e9f))) live.Pressure = m_Pressure.Within(0f, 1e9f);
            if (!Equals(live.InternalDamping, m_InternalDamping.Within(0f, 1000000f))) live.InternalDamping = m_InternalDamping.Within(0f, 1000000f);
            if (!Equals(live.LinearDamping, m_LinearDamping.Within(0f, 1000000f))) live.LinearDamping = m_LinearDamping.Within(0f, 1000000f);
            if (!Equals(live.UseGravity, m_UseGravity)) live.UseGravity = m_UseGravity;
            if (!Equals(live.Wind, m_Wind.ToEngine())) live.Wind = m_Wind.ToEngine();
            if (!Equals(live.Turbulence, m_Turbulence.Within(0f, 10f))) live.Turbulence = m_Turbulence.Within(0f, 10f);
            if (!Equals(live.DragCoefficient, m_DragCoefficient.Within(0f, 1000f))) live.DragCoefficient = m_DragCoefficient.Within(0f, 1000f);
            if (!Equals(live.Thickness, m_Thickness.Within(0.0001f, 1000f))) live.Thickness = m_Thickness.Within(0.0001f, 1000f);
            if (!Equals(live.Friction, m_Friction.Within(0f, 1000000f))) live.Friction = m_Friction.Within(0f, 1000000f);
            if (!Equals(live.CollidesWithAttached, m_CollidesWithAttached)) live.CollidesWithAttached = m_CollidesWithAttached;
            if (!Equals(live.SolverFrequency, m_SolverFrequency.Within(1f, 100000f))) live.SolverFrequency = m_SolverFrequency.Within(1f, 100000f);
            if (!Equals(live.SleepThreshold, m_SleepThreshold.Within(0f, 1e9f))) live.SleepThreshold = m_SleepThreshold.Within(0f, 1e9f);
            if (!Equals(live.SelfCollision, m_SelfCollision)) live.SelfCollision = m_SelfCollision;
            if (!Equals(live.YoungsModulus, m_YoungsModulus.Within(0f, 1e12f))) live.YoungsModulus = m_YoungsModulus.Within(0f, 1e12f);
            if (!Equals(live.PoissonRatio, m_PoissonRatio.Within(0f, 0.5f))) live.PoissonRatio = m_PoissonRatio.Within(0f, 0.5f);
        }

        private protected override void ReadFields()
        {
            Engine.SoftBody live = Native;
            m_Mass = live.Mass;
            m_StretchStiffness = live.StretchStiffness;
            m_BendStiffness = live.BendStiffness;
            m_MaxStretch = live.MaxStretch;
            m_ShapeStiffness = live.ShapeStiffness;
            m_VolumeStiffness = live.VolumeStiffness;
            m_Pressure = live.Pressure;
            m_InternalDamping = live.InternalDamping;
            m_LinearDamping = live.LinearDamping;
            m_UseGravity = live.UseGravity;
            m_Wind = live.Wind.ToUnity();
            m_Turbulence = live.Turbulence;
            m_DragCoefficient = live.DragCoefficient;
            m_Thickness = live.Thickness;
            m_Friction = live.Friction;
            m_CollidesWithAttached = live.CollidesWithAttached;
            m_SolverFrequency = live.SolverFrequency;
            m_SleepThreshold = live.SleepThreshold;
            m_SelfCollision = live.SelfCollision;
            m_YoungsModulus = live.YoungsModulus;
            m_PoissonRatio = live.PoissonRatio;
        }
    }
}
