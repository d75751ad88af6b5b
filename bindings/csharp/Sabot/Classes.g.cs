// Written by bindings/codegen/renew.py. Do not edit.

using System;

namespace Sabot.Engine
{
    /// <summary>What a frame does about physics.</summary>
    public enum SimulationMode
    {
        FixedUpdate = 0,
        Update = 1,
        Script = 2,
    }

    /// <summary>The kinds of collision and trigger event.</summary>
    [Flags]
    public enum EventFlags
    {
        None = 0,
        CollisionEnter = 1,
        CollisionStay = 2,
        CollisionExit = 4,
        TriggerEnter = 8,
        TriggerStay = 16,
        TriggerExit = 32,
        Collision = 7,
        Trigger = 56,
        All = 63,
    }

    /// <summary>A pair uses the first of maximum, multiply, minimum and average that either side asks for.</summary>
    public enum PhysicsMaterialCombine
    {
        Average = 0,
        Multiply = 1,
        Minimum = 2,
        Maximum = 3,
    }

    /// <summary>The axes on which a body is frozen.</summary>
    [Flags]
    public enum RigidbodyConstraints
    {
        None = 0,
        FreezePositionX = 2,
        FreezePositionY = 4,
        FreezePositionZ = 8,
        FreezeRotationX = 16,
        FreezeRotationY = 32,
        FreezeRotationZ = 64,
        FreezePosition = 14,
        FreezeRotation = 112,
        FreezeAll = 126,
    }

    /// <summary>How a body is kept from passing through thin things at speed.</summary>
    public enum CollisionDetectionMode
    {
        Discrete = 0,
        Continuous = 1,
        ContinuousDynamic = 2,
        ContinuousSpeculative = 3,
    }

    /// <summary>Which pose a Transform shows between two steps.</summary>
    public enum RigidbodyInterpolation
    {
        None = 0,
        Interpolate = 1,
        Extrapolate = 2,
    }

    /// <summary>What a ConfigurableJoint does with a freedom.</summary>
    public enum ConfigurableJointMotion
    {
        Locked = 0,
        Limited = 1,
        Free = 2,
    }

    /// <summary>Which angular drives a ConfigurableJoint uses.</summary>
    public enum RotationDriveMode
    {
        XYAndZ = 0,
        Slerp = 1,
    }

    /// <summary>Kept for Unity's scenes. It has no effect.</summary>
    public enum JointProjectionMode
    {
        None = 0,
        PositionAndRotation = 1,
    }

    /// <summary>How a link moves on its parent.</summary>
    public enum ArticulationJointType
    {
        FixedJoint = 0,
        PrismaticJoint = 1,
        RevoluteJoint = 2,
        SphericalJoint = 3,
    }

    /// <summary>What a link's joint does with an axis.</summary>
    public enum ArticulationDofLock
    {
        LockedMotion = 0,
        LimitedMotion = 1,
        FreeMotion = 2,
    }

    /// <summary>Whether a force is spread over the step or sudden, and whether mass resists it.</summary>
    public enum ForceMode
    {
        Force = 0,
        Impulse = 1,
        VelocityChange = 2,
        Acceleration = 5,
    }

    /// <summary>Whether a query reports triggers. The global setting is the world's QueriesHitTriggers.</summary>
    public enum QueryTriggerInteraction
    {
        UseGlobal = 0,
        Ignore = 1,
        Collide = 2,
    }

    /// <summary>Where a CharacterController's move was blocked.</summary>
    [Flags]
    public enum CollisionFlags
    {
        None = 0,
        Sides = 1,
        Above = 2,
        Below = 4,
        CollidedSides = 1,
        CollidedAbove = 2,
        CollidedBelow = 4,
    }

    /// <summary>One of a link's three drives.</summary>
    public enum ArticulationDriveAxis
    {
        X = 0,
        Y = 1,
        Z = 2,
    }

    /// <summary>What an ArticulationDrive makes of its fields.</summary>
    public enum ArticulationDriveType
    {
        Force = 0,
        Acceleration = 1,
        Target = 2,
        Velocity = 3,
    }

    /// <summary>A damped spring and where it rests.</summary>
    public struct JointSpring
    {
        /// <summary>Torque per radian, or force per metre.</summary>
        public float Spring;
        /// <summary>Torque per rad/s, or force per m/s.</summary>
        public float Damper;
        /// <summary>Where it rests: degrees for a hinge, metres for a slider, a share of the travel for a wheel.</summary>
        public float TargetPosition;

        public static JointSpring Default => new JointSpring
        {
            Spring = 0f,
            Damper = 0f,
            TargetPosition = 0f,
        };
    }

    /// <summary>A tyre's force over its load: it rises with slip to the extremum, then eases to the asymptote.</summary>
    public struct WheelFrictionCurve
    {
        /// <summary>The slip at which the tyre grips best.</summary>
        public float ExtremumSlip;
        /// <summary>The force over the load at that slip.</summary>
        public float ExtremumValue;
        /// <summary>The slip from which the grip changes no more.</summary>
        public float AsymptoteSlip;
        /// <summary>The force over the load from that slip on.</summary>
        public float AsymptoteValue;
        /// <summary>Multiplies both values.</summary>
        public float Stiffness;

        public static WheelFrictionCurve Default => new WheelFrictionCurve
        {
            ExtremumSlip = 0.4f,
            ExtremumValue = 1f,
            AsymptoteSlip = 0.8f,
            AsymptoteValue = 0.5f,
            Stiffness = 1f,
        };
    }

    /// <summary>The range of a hinge or a slider.</summary>
    public struct JointLimits
    {
        /// <summary>The lower end, in degrees, or in metres for a slider.</summary>
        public float Min;
        /// <summary>The upper end, in degrees, or in metres for a slider.</summary>
        public float Max;
        /// <summary>Speed away from an end over speed toward it.</summary>
        public float Bounciness;
        /// <summary>The least speed that bounces, in rad/s, or in m/s for a slider.</summary>
        public float BounceMinVelocity;
        /// <summary>Has no effect: limits are always watched.</summary>
        public float ContactDistance;

        public static JointLimits Default => new JointLimits
        {
            Min = 0f,
            Max = 0f,
            Bounciness = 0f,
            BounceMinVelocity = 0.2f,
            ContactDistance = 0f,
        };
    }

    /// <summary>Drives a hinge or a slider at a speed.</summary>
    public struct JointMotor
    {
        /// <summary>In degrees per second, or in m/s for a slider.</summary>
        public float TargetVelocity;
        /// <summary>The most torque that the motor gives, in newton metres, or force for a slider.</summary>
        public float Force;
        float freeSpin;
        /// <summary>Whether the motor never brakes.</summary>
        public bool FreeSpin { get => freeSpin != 0; set => freeSpin = value ? 1 : 0; }

        public static JointMotor Default => new JointMotor
        {
            TargetVelocity = 0f,
            Force = 0f,
            FreeSpin = false,
        };
    }

    /// <summary>One end of a joint's range.</summary>
    public struct SoftJointLimit
    {
        /// <summary>In degrees, or in metres for a linear limit.</summary>
        public float Limit;
        /// <summary>Speed away from a hard limit over speed toward it.</summary>
        public float Bounciness;
        /// <summary>Has no effect: limits are always watched.</summary>
        public float ContactDistance;

        public static SoftJointLimit Default => new SoftJointLimit
        {
            Limit = 0f,
            Bounciness = 0f,
            ContactDistance = 0f,
        };
    }

    /// <summary>Makes a joint's limits soft.</summary>
    public struct SoftJointLimitSpring
    {
        /// <summary>Force per metre, or torque per radian, beyond the limit. 0 makes the limit hard.</summary>
        public float Spring;
        /// <summary>Force per m/s, or torque per rad/s, beyond a soft limit.</summary>
        public float Damper;

        public static SoftJointLimitSpring Default => new SoftJointLimitSpring
        {
            Spring = 0f,
            Damper = 0f,
        };
    }

    /// <summary>Pulls a ConfigurableJoint toward its targets.</summary>
    public struct JointDrive
    {
        /// <summary>Force per metre, or torque per radian, from the target.</summary>
        public float PositionSpring;
        /// <summary>Force per m/s, or torque per rad/s, from the target velocity.</summary>
        public float PositionDamper;
        /// <summary>Cap on the force or torque along each axis.</summary>
        public float MaximumForce;
        float useAcceleration;
        /// <summary>Whether spring and damper give an acceleration, whatever the masses.</summary>
        public bool UseAcceleration { get => useAcceleration != 0; set => useAcceleration = value ? 1 : 0; }

        public static JointDrive Default => new JointDrive
        {
            PositionSpring = 0f,
            PositionDamper = 0f,
            MaximumForce = float.MaxValue,
            UseAcceleration = false,
        };
    }

    /// <summary>The limits and the motor of one axis of a link.</summary>
    public struct ArticulationDrive
    {
        /// <summary>In degrees, or in metres for a prismatic joint. It counts only on an axis with limited motion.</summary>
        public float LowerLimit;
        /// <summary>The other end of the range.</summary>
        public float UpperLimit;
        /// <summary>Torque per radian, or force per metre, from the target.</summary>
        public float Stiffness;
        /// <summary>Torque per rad/s, or force per m/s, from the target velocity.</summary>
        public float Damping;
        /// <summary>The most torque or force that the drive gives.</summary>
        public float ForceLimit;
        /// <summary>In degrees or metres.</summary>
        public float Target;
        /// <summary>In degrees or metres per second.</summary>
        public float TargetVelocity;
        float driveType;
        /// <summary>What stiffness and damping give, or which target to follow without them.</summary>
        public ArticulationDriveType DriveType { get => (ArticulationDriveType)driveType; set => driveType = (int)value; }

        public static ArticulationDrive Default => new ArticulationDrive
        {
            LowerLimit = 0f,
            UpperLimit = 0f,
            Stiffness = 0f,
            Damping = 0f,
            ForceLimit = float.MaxValue,
            Target = 0f,
            TargetVelocity = 0f,
            DriveType = ArticulationDriveType.Force,
        };
    }

    public sealed unsafe partial class World
    {
        internal static readonly Property gravityProperty = new("World", "gravity");
        /// <summary>Acceleration of every body that uses gravity, in m/s^2.</summary>
        public Vector3 Gravity { get => Get<Vector3>(gravityProperty); set => Set(gravityProperty, value); }

        internal static readonly Property fixedDeltaTimeProperty = new("World", "fixed_delta_time");
        /// <summary>Length of a step, in seconds.</summary>
        public float FixedDeltaTime { get => Get<float>(fixedDeltaTimeProperty); set => Set(fixedDeltaTimeProperty, value); }

        internal static readonly Property maximumDeltaTimeProperty = new("World", "maximum_delta_time");
        /// <summary>The most real time that one call of advance takes into account, in seconds.</summary>
        public float MaximumDeltaTime { get => Get<float>(maximumDeltaTimeProperty); set => Set(maximumDeltaTimeProperty, value); }

        internal static readonly Property timeScaleProperty = new("World", "time_scale");
        /// <summary>Simulated seconds per real second in advance.</summary>
        public float TimeScale { get => Get<float>(timeScaleProperty); set => Set(timeScaleProperty, value); }

        internal static readonly Property bounceThresholdProperty = new("World", "bounce_threshold");
        /// <summary>Closing speed that a contact must exceed to bounce, in m/s.</summary>
        public float BounceThreshold { get => Get<float>(bounceThresholdProperty); set => Set(bounceThresholdProperty, value); }

        internal static readonly Property sleepThresholdProperty = new("World", "sleep_threshold");
        /// <summary>The SleepThreshold of new bodies, in J/kg.</summary>
        public float SleepThreshold { get => Get<float>(sleepThresholdProperty); set => Set(sleepThresholdProperty, value); }

        internal static readonly Property defaultContactOffsetProperty = new("World", "default_contact_offset");
        /// <summary>The ContactOffset of new colliders, in metres.</summary>
        public float DefaultContactOffset { get => Get<float>(defaultContactOffsetProperty); set => Set(defaultContactOffsetProperty, value); }

        internal static readonly Property defaultSolverIterationsProperty = new("World", "default_solver_iterations");
        /// <summary>Solver effort per step, on the scale of Unity's position iterations, for bodies that set none.</summary>
        public int DefaultSolverIterations { get => Get<int>(defaultSolverIterationsProperty); set => Set(defaultSolverIterationsProperty, value); }

        internal static readonly Property defaultMaxDepenetrationVelocityProperty = new("World", "default_max_depenetration_velocity");
        /// <summary>The MaxDepenetrationVelocity of new bodies, in m/s.</summary>
        public float DefaultMaxDepenetrationVelocity { get => Get<float>(defaultMaxDepenetrationVelocityProperty); set => Set(defaultMaxDepenetrationVelocityProperty, value); }

        internal static readonly Property defaultMaxAngularSpeedProperty = new("World", "default_max_angular_speed");
        /// <summary>The MaxAngularVelocity of new bodies, in rad/s.</summary>
        public float DefaultMaxAngularSpeed { get => Get<float>(defaultMaxAngularSpeedProperty); set => Set(defaultMaxAngularSpeedProperty, value); }

        internal static readonly Property improvedPatchFrictionProperty = new("World", "improved_patch_friction");
        /// <summary>Friction follows Coulomb's law. Off, faces get twice as much, as they do by default in Unity.</summary>
        public bool ImprovedPatchFriction { get => Get<int>(improvedPatchFrictionProperty) != 0; set => Set(improvedPatchFrictionProperty, Native.Flag(value)); }

        internal static readonly Property queriesHitTriggersProperty = new("World", "queries_hit_triggers");
        /// <summary>Whether queries report triggers, unless a query says otherwise.</summary>
        public bool QueriesHitTriggers { get => Get<int>(queriesHitTriggersProperty) != 0; set => Set(queriesHitTriggersProperty, Native.Flag(value)); }

        internal static readonly Property queriesHitBackfacesProperty = new("World", "queries_hit_backfaces");
        /// <summary>Whether queries hit the backs of a mesh's triangles.</summary>
        public bool QueriesHitBackfaces { get => Get<int>(queriesHitBackfacesProperty) != 0; set => Set(queriesHitBackfacesProperty, Native.Flag(value)); }

        internal static readonly Property autoSyncTransformsProperty = new("World", "auto_sync_transforms");
        /// <summary>Whether each query first brings Transform edits to physics.</summary>
        public bool AutoSyncTransforms { get => Get<int>(autoSyncTransformsProperty) != 0; set => Set(autoSyncTransformsProperty, Native.Flag(value)); }

        internal static readonly Property substepsProperty = new("World", "substeps");
        /// <summary>How many times a step finds contacts, solves and moves, each for a share of its time.</summary>
        public int Substeps { get => Get<int>(substepsProperty); set => Set(substepsProperty, value); }

        internal static readonly Property simulationModeProperty = new("World", "simulation_mode");
        /// <summary>Whether advance simulates in fixed steps, once per frame, or not at all.</summary>
        public SimulationMode SimulationMode { get => Get<SimulationMode>(simulationModeProperty); set => Set(simulationModeProperty, value); }

        internal static readonly Property sendExitOnDestroyProperty = new("World", "send_exit_on_destroy");
        /// <summary>Sends the Exit events that Unity drops when a collider is disabled, destroyed or given to another body.</summary>
        public bool SendExitOnDestroy { get => Get<int>(sendExitOnDestroyProperty) != 0; set => Set(sendExitOnDestroyProperty, Native.Flag(value)); }

        internal static readonly Property defaultMaterialProperty = new("World", "default_material");
        /// <summary>The material of colliders that have none.</summary>
        public PhysicsMaterial DefaultMaterial { get => Engine.PhysicsMaterial.OrNull(Get<ulong>(defaultMaterialProperty)); set => SetResource(defaultMaterialProperty, value); }

        internal static readonly Property threadsProperty = new("World", "threads");
        /// <summary>Threads that share a step, the caller's included. 0 chooses one per core.</summary>
        public int Threads { get => Get<int>(threadsProperty); set => Set(threadsProperty, value); }

        internal static readonly Property broadphaseProperty = new("World", "broadphase");
        /// <summary>Name of the broad phase. Empty chooses the default.</summary>
        public string Broadphase { get => GetText(broadphaseProperty); set => SetText(broadphaseProperty, value); }

        internal static readonly Property solverProperty = new("World", "solver");
        /// <summary>Name of the contact solver. Empty chooses the default. One that only another back end has selects that.</summary>
        public string Solver { get => GetText(solverProperty); set => SetText(solverProperty, value); }

        internal static readonly Property simdTargetProperty = new("World", "simd_target");
        /// <summary>Name of the solver's instruction set. Empty chooses the fastest that this machine runs.</summary>
        public string SimdTarget { get => GetText(simdTargetProperty); set => SetText(simdTargetProperty, value); }

        internal static readonly Property reportedEventsProperty = new("World", "reported_events");
        /// <summary>The kinds of event that events() lists for every collider.</summary>
        public EventFlags ReportedEvents { get => Get<EventFlags>(reportedEventsProperty); set => Set(reportedEventsProperty, value); }

        internal static readonly Property backendProperty = new("World", "backend");
        /// <summary>What simulates the world: 'simd' or 'bullet'. Empty chooses the default. It may change between steps.</summary>
        public string Backend { get => GetText(backendProperty); set => SetText(backendProperty, value); }

        static readonly Method layerNameMethod = new("World", "layer_name");
        /// <summary>Empty for a layer without a name.</summary>
        public string GetLayerName(int layer)
        {
            Argument* arguments = stackalloc Argument[] { new(&layer, sizeof(int)) };
            return CallForText(layerNameMethod, arguments, 1);
        }

        static readonly Method setLayerNameMethod = new("World", "set_layer_name");
        /// <summary>Names one of the 32 layers.</summary>
        public void SetLayerName(int layer, string name)
        {
            Span<byte> nameBytes = Native.Utf8(name, nameof(name), stackalloc byte[Native.ShortText]);
            fixed (byte* nameValue = &Native.Start<byte>(nameBytes))
            {
                Argument* arguments = stackalloc Argument[] { new(&layer, sizeof(int)), new(nameValue, nameBytes.Length) };
                Call(setLayerNameMethod, arguments, 2);
            }
        }

        static readonly Method nameToLayerMethod = new("World", "name_to_layer");
        /// <summary>The layer of that name, if there is one.</summary>
        public int? NameToLayer(string name)
        {
            Span<byte> nameBytes = Native.Utf8(name, nameof(name), stackalloc byte[Native.ShortText]);
            fixed (byte* nameValue = &Native.Start<byte>(nameBytes))
            {
                Argument* arguments = stackalloc Argument[] { new(nameValue, nameBytes.Length) };
                return TryCall(nameToLayerMethod, arguments, 1, out int found) ? found : null;
            }
        }

        static readonly Method ignoreLayerCollisionMethod = new("World", "ignore_layer_collision");
        /// <summary>Lets the colliders of two layers pass through each other, or stops them.</summary>
        public void IgnoreLayerCollision(int layerA, int layerB, bool ignore = true)
        {
            int ignoreValue = Native.Flag(ignore);
            Argument* arguments = stackalloc Argument[] { new(&layerA, sizeof(int)), new(&layerB, sizeof(int)), new(&ignoreValue, sizeof(int)) };
            Call(ignoreLayerCollisionMethod, arguments, 3);
        }

        static readonly Method getIgnoreLayerCollisionMethod = new("World", "get_ignore_layer_collision");
        /// <summary>Whether two layers pass through each other.</summary>
        public bool GetIgnoreLayerCollision(int layerA, int layerB)
        {
            Argument* arguments = stackalloc Argument[] { new(&layerA, sizeof(int)), new(&layerB, sizeof(int)) };
            return Call<int>(getIgnoreLayerCollisionMethod, arguments, 2) != 0;
        }

        static readonly Method ignoreCollisionMethod = new("World", "ignore_collision");
        /// <summary>Lets two colliders, triggers included, pass through each other without events, or stops them. It lasts until either is destroyed.</summary>
        public void IgnoreCollision(Collider a, Collider b, bool ignore = true)
        {
            ulong aValue = IdOf(a);
            ulong bValue = IdOf(b);
            int ignoreValue = Native.Flag(ignore);
            Argument* arguments = stackalloc Argument[] { new(&aValue, sizeof(ulong)), new(&bValue, sizeof(ulong)), new(&ignoreValue, sizeof(int)) };
            Call(ignoreCollisionMethod, arguments, 3);
        }

        static readonly Method getIgnoreCollisionMethod = new("World", "get_ignore_collision");
        /// <summary>Whether IgnoreCollision keeps two colliders apart.</summary>
        public bool GetIgnoreCollision(Collider a, Collider b)
        {
            ulong aValue = IdOf(a);
            ulong bValue = IdOf(b);
            Argument* arguments = stackalloc Argument[] { new(&aValue, sizeof(ulong)), new(&bValue, sizeof(ulong)) };
            return Call<int>(getIgnoreCollisionMethod, arguments, 2) != 0;
        }

        static readonly Method findMethod = new("World", "find");
        /// <summary>The first object, depth first, with a name ('Hand') or at the end of a path ('Arm/Hand'), if there is one. A leading slash ties the path to a root.</summary>
        public GameObject Find(string path, bool includeInactive = false)
        {
            Span<byte> pathBytes = Native.Utf8(path, nameof(path), stackalloc byte[Native.ShortText]);
            int includeInactiveValue = Native.Flag(includeInactive);
            fixed (byte* pathValue = &Native.Start<byte>(pathBytes))
            {
                Argument* arguments = stackalloc Argument[] { new(pathValue, pathBytes.Length), new(&includeInactiveValue, sizeof(int)) };
                return Wrap<GameObject>(Call<ulong>(findMethod, arguments, 2));
            }
        }

        static readonly Method rootsMethod = new("World", "roots");
        /// <summary>The objects without a parent, active or not.</summary>
        public GameObject[] Roots => WrapAll<GameObject>(CallForList<ulong>(rootsMethod, null, 0));

        static readonly Method objectsMethod = new("World", "objects");
        /// <summary>All the objects, depth first.</summary>
        public GameObject[] Objects(bool includeInactive = false)
        {
            int includeInactiveValue = Native.Flag(includeInactive);
            Argument* arguments = stackalloc Argument[] { new(&includeInactiveValue, sizeof(int)) };
            return WrapAll<GameObject>(CallForList<ulong>(objectsMethod, arguments, 1));
        }

        static readonly Method syncTransformsMethod = new("World", "sync_transforms");
        /// <summary>Brings Transform edits to physics now, as each step does first.</summary>
        public void SyncTransforms() => Call(syncTransformsMethod, null, 0);

        static readonly Method shiftOriginMethod = new("World", "shift_origin");
        /// <summary>Moves everything by minus origin, so that floats are precise around that point. Nothing wakes.</summary>
        public void ShiftOrigin(Vector3 origin)
        {
            Argument* arguments = stackalloc Argument[] { new(&origin, sizeof(Vector3)) };
            Call(shiftOriginMethod, arguments, 1);
        }

        static readonly Method timeMethod = new("World", "time");
        /// <summary>Simulated seconds so far.</summary>
        public double Time => Call<double>(timeMethod, null, 0);

        static readonly Method stepCountMethod = new("World", "step_count");
        /// <summary>Steps so far.</summary>
        public long StepCount => Call<long>(stepCountMethod, null, 0);

        static readonly Method stateHashMethod = new("World", "state_hash");
        /// <summary>Covers every active body's pose, velocity and sleep state. The same calls give the same hash.</summary>
        public ulong StateHash() => Call<ulong>(stateHashMethod, null, 0);

        public sealed class Options : Settings<World>
        {
            public Vector3 Gravity { set => Set(gravityProperty, value); }
            public float FixedDeltaTime { set => Set(fixedDeltaTimeProperty, value); }
            public float MaximumDeltaTime { set => Set(maximumDeltaTimeProperty, value); }
            public float TimeScale { set => Set(timeScaleProperty, value); }
            public float BounceThreshold { set => Set(bounceThresholdProperty, value); }
            public float SleepThreshold { set => Set(sleepThresholdProperty, value); }
            public float DefaultContactOffset { set => Set(defaultContactOffsetProperty, value); }
            public int DefaultSolverIterations { set => Set(defaultSolverIterationsProperty, value); }
            public float DefaultMaxDepenetrationVelocity { set => Set(defaultMaxDepenetrationVelocityProperty, value); }
            public float DefaultMaxAngularSpeed { set => Set(defaultMaxAngularSpeedProperty, value); }
            public bool ImprovedPatchFriction { set => Set(improvedPatchFrictionProperty, Native.Flag(value)); }
            public bool QueriesHitTriggers { set => Set(queriesHitTriggersProperty, Native.Flag(value)); }
            public bool QueriesHitBackfaces { set => Set(queriesHitBackfacesProperty, Native.Flag(value)); }
            public bool AutoSyncTransforms { set => Set(autoSyncTransformsProperty, Native.Flag(value)); }
            public int Substeps { set => Set(substepsProperty, value); }
            public SimulationMode SimulationMode { set => Set(simulationModeProperty, value); }
            public bool SendExitOnDestroy { set => Set(sendExitOnDestroyProperty, Native.Flag(value)); }
            public PhysicsMaterial DefaultMaterial { set => SetResource(defaultMaterialProperty, value); }
            public int Threads { set => Set(threadsProperty, value); }
            public string Broadphase { set => SetText(broadphaseProperty, value); }
            public string Solver { set => SetText(solverProperty, value); }
            public string SimdTarget { set => SetText(simdTargetProperty, value); }
            public EventFlags ReportedEvents { set => Set(reportedEventsProperty, value); }
            public string Backend { set => SetText(backendProperty, value); }
        }
    }

    public sealed unsafe partial class PhysicsMaterial
    {
        internal static readonly Property nameProperty = new("PhysicsMaterial", "name");
        /// <summary>A label for the caller's own use.</summary>
        public string Name { get => GetText(nameProperty); set => SetText(nameProperty, value); }

        internal static readonly Property dynamicFrictionProperty = new("PhysicsMaterial", "dynamic_friction");
        /// <summary>Coefficient of friction while sliding.</summary>
        public float DynamicFriction { get => Get<float>(dynamicFrictionProperty); set => Set(dynamicFrictionProperty, value); }

        internal static readonly Property staticFrictionProperty = new("PhysicsMaterial", "static_friction");
        /// <summary>Coefficient of friction at rest.</summary>
        public float StaticFriction { get => Get<float>(staticFrictionProperty); set => Set(staticFrictionProperty, value); }

        internal static readonly Property bouncinessProperty = new("PhysicsMaterial", "bounciness");
        /// <summary>Parting speed over closing speed.</summary>
        public float Bounciness { get => Get<float>(bouncinessProperty); set => Set(bouncinessProperty, value); }

        internal static readonly Property frictionCombineProperty = new("PhysicsMaterial", "friction_combine");
        /// <summary>How the frictions of two colliders become one.</summary>
        public PhysicsMaterialCombine FrictionCombine { get => Get<PhysicsMaterialCombine>(frictionCombineProperty); set => Set(frictionCombineProperty, value); }

        internal static readonly Property bounceCombineProperty = new("PhysicsMaterial", "bounce_combine");
        /// <summary>How the bounciness of two colliders becomes one.</summary>
        public PhysicsMaterialCombine BounceCombine { get => Get<PhysicsMaterialCombine>(bounceCombineProperty); set => Set(bounceCombineProperty, value); }

        internal static readonly Property rollingFrictionProperty = new("PhysicsMaterial", "rolling_friction");
        /// <summary>The torque that resists rolling, over the load, in metres. It combines as friction does.</summary>
        public float RollingFriction { get => Get<float>(rollingFrictionProperty); set => Set(rollingFrictionProperty, value); }

        public sealed class Options : Settings<PhysicsMaterial>
        {
            public string Name { set => SetText(nameProperty, value); }
            public float DynamicFriction { set => Set(dynamicFrictionProperty, value); }
            public float StaticFriction { set => Set(staticFrictionProperty, value); }
            public float Bounciness { set => Set(bouncinessProperty, value); }
            public PhysicsMaterialCombine FrictionCombine { set => Set(frictionCombineProperty, value); }
            public PhysicsMaterialCombine BounceCombine { set => Set(bounceCombineProperty, value); }
            public float RollingFriction { set => Set(rollingFrictionProperty, value); }
        }
    }

    /// <summary>A named node of the hierarchy that carries components.</summary>
    public sealed unsafe partial class GameObject : Entity
    {
        internal GameObject() { }

        internal static readonly Property nameProperty = new("GameObject", "name");
        /// <summary>What find looks for. It need not be unique.</summary>
        public string Name { get => GetText(nameProperty); set => SetText(nameProperty, value); }

        internal static readonly Property tagProperty = new("GameObject", "tag");
        /// <summary>A label for the caller's own use.</summary>
        public string Tag { get => GetText(tagProperty); set => SetText(tagProperty, value); }

        internal static readonly Property layerProperty = new("GameObject", "layer");
        /// <summary>Row of the collision matrix that this object's colliders use.</summary>
        public int Layer { get => Get<int>(layerProperty); set => Set(layerProperty, value); }

        internal static readonly Property activeProperty = new("GameObject", "active");
        /// <summary>The object's own switch, Unity's activeSelf. Off, it and its descendants leave the simulation.</summary>
        public bool Active { get => Get<int>(activeProperty) != 0; set => Set(activeProperty, Native.Flag(value)); }

        internal static readonly Property reportedEventsProperty = new("GameObject", "reported_events");
        /// <summary>The kinds of event that the world's events() lists when this object is a receiver.</summary>
        public EventFlags ReportedEvents { get => Get<EventFlags>(reportedEventsProperty); set => Set(reportedEventsProperty, value); }

        static readonly Method activeInHierarchyMethod = new("GameObject", "active_in_hierarchy");
        /// <summary>Whether this object and all its ancestors are active.</summary>
        public bool ActiveInHierarchy => Call<int>(activeInHierarchyMethod, null, 0) != 0;

        static readonly Method pathMethod = new("GameObject", "path");
        /// <summary>The names from the root down, such as 'Level/Door'.</summary>
        public string Path => CallForText(pathMethod, null, 0);
    }

    /// <summary>A part of a GameObject.</summary>
    public unsafe partial class Component : Entity
    {
        internal Component() { }

        static readonly Method gameObjectMethod = new("Component", "game_object");
        /// <summary>The object that carries this component.</summary>
        public GameObject GameObject => World.Wrap<GameObject>(Call<ulong>(gameObjectMethod, null, 0));

        static readonly Method transformMethod = new("Component", "transform");
        /// <summary>That object's Transform.</summary>
        public Transform Transform => World.Wrap<Transform>(Call<ulong>(transformMethod, null, 0));
    }

    /// <summary>What rigidbodies and colliders have in common.</summary>
    public unsafe partial class CollisionObject : Component
    {
        internal CollisionObject() { }

        static readonly Method boundsMethod = new("CollisionObject", "bounds");
        /// <summary>World bounds of a collider, or of all those of a body. With nothing enabled, the object's position.</summary>
        public Bounds Bounds => Call<Bounds>(boundsMethod, null, 0);

        static readonly Method closestPointOnBoundsMethod = new("CollisionObject", "closest_point_on_bounds");
        /// <summary>The point of Bounds that is nearest to point.</summary>
        public Vector3 ClosestPointOnBounds(Vector3 point)
        {
            Argument* arguments = stackalloc Argument[] { new(&point, sizeof(Vector3)) };
            return Call<Vector3>(closestPointOnBoundsMethod, arguments, 1);
        }
    }

    /// <summary>A shape that things collide with. It is static unless a Rigidbody is on its object or an ancestor.</summary>
    public unsafe partial class Collider : CollisionObject
    {
        internal Collider() { }

        internal static readonly Property enabledProperty = new("Collider", "enabled");
        /// <summary>Off, the collider touches nothing and adds nothing to its body's inertia.</summary>
        public bool Enabled { get => Get<int>(enabledProperty) != 0; set => Set(enabledProperty, Native.Flag(value)); }

        internal static readonly Property isTriggerProperty = new("Collider", "is_trigger");
        /// <summary>A trigger blocks nothing and adds nothing to its body's inertia.</summary>
        public bool IsTrigger { get => Get<int>(isTriggerProperty) != 0; set => Set(isTriggerProperty, Native.Flag(value)); }

        internal static readonly Property contactOffsetProperty = new("Collider", "contact_offset");
        /// <summary>Contacts begin at the sum of two colliders' offsets, in metres. Starts as the world's default.</summary>
        public float ContactOffset { get => Get<float>(contactOffsetProperty); set => Set(contactOffsetProperty, value); }

        internal static readonly Property includeLayersProperty = new("Collider", "include_layers");
        /// <summary>Layers to touch even if the collision matrix says not to.</summary>
        public int IncludeLayers { get => Get<int>(includeLayersProperty); set => Set(includeLayersProperty, value); }

        internal static readonly Property excludeLayersProperty = new("Collider", "exclude_layers");
        /// <summary>Layers never to touch. It wins over IncludeLayers.</summary>
        public int ExcludeLayers { get => Get<int>(excludeLayersProperty); set => Set(excludeLayersProperty, value); }

        internal static readonly Property layerOverridePriorityProperty = new("Collider", "layer_override_priority");
        /// <summary>When the overrides of two colliders disagree the higher priority wins, and a tie means no contact.</summary>
        public int LayerOverridePriority { get => Get<int>(layerOverridePriorityProperty); set => Set(layerOverridePriorityProperty, value); }

        internal static readonly Property materialProperty = new("Collider", "material");
        /// <summary>Friction and bounce, shared with the material's other users like Unity's sharedMaterial.</summary>
        public PhysicsMaterial Material { get => Engine.PhysicsMaterial.OrNull(Get<ulong>(materialProperty)); set => SetResource(materialProperty, value); }

        static readonly Method attachedRigidbodyMethod = new("Collider", "attached_rigidbody");
        /// <summary>The nearest body on this object or above it, if that is a Rigidbody.</summary>
        public Rigidbody AttachedRigidbody => World.Wrap<Rigidbody>(Call<ulong>(attachedRigidbodyMethod, null, 0));

        static readonly Method attachedArticulationBodyMethod = new("Collider", "attached_articulation_body");
        /// <summary>The nearest body on this object or above it, if that is a link.</summary>
        public ArticulationBody AttachedArticulationBody => World.Wrap<ArticulationBody>(Call<ulong>(attachedArticulationBodyMethod, null, 0));

        static readonly Method raycastMethod = new("Collider", "raycast");
        /// <summary>Casts a ray at this collider alone, whatever its layer.</summary>
        public bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hit, float maxDistance = float.PositiveInfinity)
        {
            Argument* arguments = stackalloc Argument[] { new(&origin, sizeof(Vector3)), new(&direction, sizeof(Vector3)), new(&maxDistance, sizeof(float)) };
            return TryCall(raycastMethod, arguments, 3, out hit);
        }

        static readonly Method closestPointMethod = new("Collider", "closest_point");
        /// <summary>The nearest point of the shape, or point itself if that is inside or the collider is disabled. It is an error for a terrain or a mesh that is not convex.</summary>
        public Vector3 ClosestPoint(Vector3 point)
        {
            Argument* arguments = stackalloc Argument[] { new(&point, sizeof(Vector3)) };
            return Call<Vector3>(closestPointMethod, arguments, 1);
        }

        static readonly Method toMeshMethod = new("Collider", "to_mesh");
        /// <summary>The shape as physics sees it, with normals, whether or not the collider is enabled. Outside world space it is scaled already, and needs only the Transform's position and rotation.</summary>
        public Mesh ToMesh(bool worldSpace = true)
        {
            int worldSpaceValue = Native.Flag(worldSpace);
            Argument* arguments = stackalloc Argument[] { new(&worldSpaceValue, sizeof(int)) };
            return new Mesh(Call<ulong>(toMeshMethod, arguments, 1));
        }
    }

    /// <summary>Ties the Rigidbody of its object, which it adds if need be, to another or to the world.</summary>
    public unsafe partial class Joint : Component
    {
        internal Joint() { }

        internal static readonly Property connectedBodyProperty = new("Joint", "connected_body");
        /// <summary>What the joint ties its object to; nothing means the world. Changing it takes the rest pose afresh.</summary>
        public Rigidbody ConnectedBody { get => GetEntity<Rigidbody>(connectedBodyProperty); set => SetEntity(connectedBodyProperty, value); }

        internal static readonly Property anchorProperty = new("Joint", "anchor");
        /// <summary>Where the joint holds its own object, in that object's scaled frame.</summary>
        public Vector3 Anchor { get => Get<Vector3>(anchorProperty); set => Set(anchorProperty, value); }

        internal static readonly Property axisProperty = new("Joint", "axis");
        /// <summary>The joint's X axis, on its own object's axes. Any length but zero.</summary>
        public Vector3 Axis { get => Get<Vector3>(axisProperty); set => Set(axisProperty, value); }

        internal static readonly Property connectedAnchorProperty = new("Joint", "connected_anchor");
        /// <summary>In the connected body's scaled frame, or the world's. Setting it turns AutoConfigureConnectedAnchor off.</summary>
        public Vector3 ConnectedAnchor { get => Get<Vector3>(connectedAnchorProperty); set => Set(connectedAnchorProperty, value); }

        internal static readonly Property autoConfigureConnectedAnchorProperty = new("Joint", "auto_configure_connected_anchor");
        /// <summary>Whether the connected anchor is put where the anchor is. On until a connected anchor is given.</summary>
        public bool AutoConfigureConnectedAnchor { get => Get<int>(autoConfigureConnectedAnchorProperty) != 0; set => Set(autoConfigureConnectedAnchorProperty, Native.Flag(value)); }

        internal static readonly Property restRotationProperty = new("Joint", "rest_rotation");
        /// <summary>The object's rotation, relative to the connected body, at which all angles are zero. At first the present one.</summary>
        public Quaternion RestRotation { get => Get<Quaternion>(restRotationProperty); set => Set(restRotationProperty, value); }

        internal static readonly Property connectedArticulationBodyProperty = new("Joint", "connected_articulation_body");
        /// <summary>A link to be tied to, in place of a ConnectedBody.</summary>
        public ArticulationBody ConnectedArticulationBody { get => GetEntity<ArticulationBody>(connectedArticulationBodyProperty); set => SetEntity(connectedArticulationBodyProperty, value); }

        internal static readonly Property breakForceProperty = new("Joint", "break_force");
        /// <summary>The joint breaks in a step that takes more force than this, in newtons.</summary>
        public float BreakForce { get => Get<float>(breakForceProperty); set => Set(breakForceProperty, value); }

        internal static readonly Property breakTorqueProperty = new("Joint", "break_torque");
        /// <summary>The joint breaks in a step that takes more torque than this, in newton metres.</summary>
        public float BreakTorque { get => Get<float>(breakTorqueProperty); set => Set(breakTorqueProperty, value); }

        internal static readonly Property enableCollisionProperty = new("Joint", "enable_collision");
        /// <summary>Whether the two bodies collide with each other.</summary>
        public bool EnableCollision { get => Get<int>(enableCollisionProperty) != 0; set => Set(enableCollisionProperty, Native.Flag(value)); }

        internal static readonly Property enablePreprocessingProperty = new("Joint", "enable_preprocessing");
        /// <summary>Has no effect.</summary>
        public bool EnablePreprocessing { get => Get<int>(enablePreprocessingProperty) != 0; set => Set(enablePreprocessingProperty, Native.Flag(value)); }

        internal static readonly Property massScaleProperty = new("Joint", "mass_scale");
        /// <summary>Multiplies the object's inverse mass and inertia, for this joint only.</summary>
        public float MassScale { get => Get<float>(massScaleProperty); set => Set(massScaleProperty, value); }

        internal static readonly Property connectedMassScaleProperty = new("Joint", "connected_mass_scale");
        /// <summary>Multiplies the connected body's inverse mass and inertia, for this joint only.</summary>
        public float ConnectedMassScale { get => Get<float>(connectedMassScaleProperty); set => Set(connectedMassScaleProperty, value); }

        static readonly Method currentForceMethod = new("Joint", "current_force");
        /// <summary>The force on the joint's own object in the last step in which it was awake, in newtons on world axes.</summary>
        public Vector3 CurrentForce => Call<Vector3>(currentForceMethod, null, 0);

        static readonly Method currentTorqueMethod = new("Joint", "current_torque");
        /// <summary>The torque on that object about the anchor, in newton metres on world axes.</summary>
        public Vector3 CurrentTorque => Call<Vector3>(currentTorqueMethod, null, 0);
    }

    /// <summary>An object's place in the hierarchy and in space. Edits reach physics at the next step, as a teleport.</summary>
    public sealed unsafe partial class Transform : Component
    {
        internal Transform() { }

        internal static readonly Property localPositionProperty = new("Transform", "local_position");
        /// <summary>Position in the parent's scaled frame.</summary>
        public Vector3 LocalPosition { get => Get<Vector3>(localPositionProperty); set => Set(localPositionProperty, value); }

        internal static readonly Property localRotationProperty = new("Transform", "local_rotation");
        /// <summary>Rotation relative to the parent.</summary>
        public Quaternion LocalRotation { get => Get<Quaternion>(localRotationProperty); set => Set(localRotationProperty, value); }

        internal static readonly Property localScaleProperty = new("Transform", "local_scale");
        /// <summary>Scale along the object's own axes. A negative component mirrors.</summary>
        public Vector3 LocalScale { get => Get<Vector3>(localScaleProperty); set => Set(localScaleProperty, value); }

        internal static readonly Property localEulerAnglesProperty = new("Transform", "local_euler_angles");
        /// <summary>The local rotation in degrees, applied about Z, then X, then Y.</summary>
        public Vector3 LocalEulerAngles { get => Get<Vector3>(localEulerAnglesProperty); set => Set(localEulerAnglesProperty, value); }

        internal static readonly Property positionProperty = new("Transform", "position");
        /// <summary>Position in the world, in metres.</summary>
        public Vector3 Position { get => Get<Vector3>(positionProperty); set => Set(positionProperty, value); }

        internal static readonly Property rotationProperty = new("Transform", "rotation");
        /// <summary>Rotation in the world.</summary>
        public Quaternion Rotation { get => Get<Quaternion>(rotationProperty); set => Set(rotationProperty, value); }

        internal static readonly Property eulerAnglesProperty = new("Transform", "euler_angles");
        /// <summary>The world rotation in degrees, applied about Z, then X, then Y.</summary>
        public Vector3 EulerAngles { get => Get<Vector3>(eulerAnglesProperty); set => Set(eulerAnglesProperty, value); }

        static readonly Method lossyScaleMethod = new("Transform", "lossy_scale");
        /// <summary>The scale in the world, leaving out the shear that a rotated child of a stretched parent has.</summary>
        public Vector3 LossyScale => Call<Vector3>(lossyScaleMethod, null, 0);

        static readonly Method rightMethod = new("Transform", "right");
        /// <summary>The object's X axis in the world.</summary>
        public Vector3 Right => Call<Vector3>(rightMethod, null, 0);

        static readonly Method upMethod = new("Transform", "up");
        /// <summary>The object's Y axis in the world.</summary>
        public Vector3 Up => Call<Vector3>(upMethod, null, 0);

        static readonly Method forwardMethod = new("Transform", "forward");
        /// <summary>The object's Z axis in the world.</summary>
        public Vector3 Forward => Call<Vector3>(forwardMethod, null, 0);

        static readonly Method transformPointMethod = new("Transform", "transform_point");
        /// <summary>From local to world space.</summary>
        public Vector3 TransformPoint(Vector3 point)
        {
            Argument* arguments = stackalloc Argument[] { new(&point, sizeof(Vector3)) };
            return Call<Vector3>(transformPointMethod, arguments, 1);
        }

        static readonly Method inverseTransformPointMethod = new("Transform", "inverse_transform_point");
        /// <summary>From world to local space.</summary>
        public Vector3 InverseTransformPoint(Vector3 point)
        {
            Argument* arguments = stackalloc Argument[] { new(&point, sizeof(Vector3)) };
            return Call<Vector3>(inverseTransformPointMethod, arguments, 1);
        }

        static readonly Method transformDirectionMethod = new("Transform", "transform_direction");
        /// <summary>Rotates from local to world axes.</summary>
        public Vector3 TransformDirection(Vector3 direction)
        {
            Argument* arguments = stackalloc Argument[] { new(&direction, sizeof(Vector3)) };
            return Call<Vector3>(transformDirectionMethod, arguments, 1);
        }

        static readonly Method inverseTransformDirectionMethod = new("Transform", "inverse_transform_direction");
        /// <summary>Rotates from world to local axes.</summary>
        public Vector3 InverseTransformDirection(Vector3 direction)
        {
            Argument* arguments = stackalloc Argument[] { new(&direction, sizeof(Vector3)) };
            return Call<Vector3>(inverseTransformDirectionMethod, arguments, 1);
        }

        static readonly Method parentMethod = new("Transform", "parent");
        /// <summary>Nothing for a root.</summary>
        public Transform Parent => World.Wrap<Transform>(Call<ulong>(parentMethod, null, 0));

        static readonly Method setParentMethod = new("Transform", "set_parent");
        /// <summary>Makes this the last child of parent, or without one the last root. Keeps the world pose and scale if worldPositionStays, else the local ones. A cycle is an error.</summary>
        public void SetParent(Transform parent, bool worldPositionStays = true)
        {
            ulong parentValue = parent == null ? 0 : World.IdOf(parent);
            int worldPositionStaysValue = Native.Flag(worldPositionStays);
            Argument* arguments = stackalloc Argument[] { new(&parentValue, sizeof(ulong)), new(&worldPositionStaysValue, sizeof(int)) };
            Call(setParentMethod, arguments, 2);
        }

        static readonly Method rootMethod = new("Transform", "root");
        /// <summary>The topmost ancestor, or this if it has no parent.</summary>
        public Transform Root => World.Wrap<Transform>(Call<ulong>(rootMethod, null, 0));

        static readonly Method childCountMethod = new("Transform", "child_count");
        /// <summary>How many children there are, active or not.</summary>
        public int ChildCount => Call<int>(childCountMethod, null, 0);

        static readonly Method childrenMethod = new("Transform", "children");
        /// <summary>A new list of the children, active or not.</summary>
        public Transform[] Children => World.WrapAll<Transform>(CallForList<ulong>(childrenMethod, null, 0));

        static readonly Method findMethod = new("Transform", "find");
        /// <summary>The descendant at a path of names such as 'Arm/Hand', active or not, if there is one.</summary>
        public Transform Find(string path)
        {
            Span<byte> pathBytes = Native.Utf8(path, nameof(path), stackalloc byte[Native.ShortText]);
            fixed (byte* pathValue = &Native.Start<byte>(pathBytes))
            {
                Argument* arguments = stackalloc Argument[] { new(pathValue, pathBytes.Length) };
                return World.Wrap<Transform>(Call<ulong>(findMethod, arguments, 1));
            }
        }
    }

    /// <summary>Puts its object, and the colliders on and under it, in the control of physics.</summary>
    public sealed unsafe partial class Rigidbody : CollisionObject
    {
        internal Rigidbody() { }

        internal static readonly Property massProperty = new("Rigidbody", "mass");
        /// <summary>Mass in kilograms. Colliders never change it.</summary>
        public float Mass { get => Get<float>(massProperty); set => Set(massProperty, value); }

        internal static readonly Property linearDampingProperty = new("Rigidbody", "linear_damping");
        /// <summary>Each step multiplies the velocity by max(0, 1 - damping * step), in 1/s.</summary>
        public float LinearDamping { get => Get<float>(linearDampingProperty); set => Set(linearDampingProperty, value); }

        internal static readonly Property angularDampingProperty = new("Rigidbody", "angular_damping");
        /// <summary>Each step multiplies the angular velocity by max(0, 1 - damping * step), in 1/s.</summary>
        public float AngularDamping { get => Get<float>(angularDampingProperty); set => Set(angularDampingProperty, value); }

        internal static readonly Property useGravityProperty = new("Rigidbody", "use_gravity");
        /// <summary>Whether the world's gravity acts on the body.</summary>
        public bool UseGravity { get => Get<int>(useGravityProperty) != 0; set => Set(useGravityProperty, Native.Flag(value)); }

        internal static readonly Property isKinematicProperty = new("Rigidbody", "is_kinematic");
        /// <summary>A kinematic body moves only as it is told to, and pushes others as an infinite mass.</summary>
        public bool IsKinematic { get => Get<int>(isKinematicProperty) != 0; set => Set(isKinematicProperty, Native.Flag(value)); }

        internal static readonly Property constraintsProperty = new("Rigidbody", "constraints");
        /// <summary>Frozen axes: the world's for position, the body's inertia axes for rotation.</summary>
        public RigidbodyConstraints Constraints { get => Get<RigidbodyConstraints>(constraintsProperty); set => Set(constraintsProperty, value); }

        internal static readonly Property detectCollisionsProperty = new("Rigidbody", "detect_collisions");
        /// <summary>Off, the body keeps moving but touches nothing.</summary>
        public bool DetectCollisions { get => Get<int>(detectCollisionsProperty) != 0; set => Set(detectCollisionsProperty, Native.Flag(value)); }

        internal static readonly Property maxLinearVelocityProperty = new("Rigidbody", "max_linear_velocity");
        /// <summary>Cap on speed before contacts are solved, in m/s.</summary>
        public float MaxLinearVelocity { get => Get<float>(maxLinearVelocityProperty); set => Set(maxLinearVelocityProperty, value); }

        internal static readonly Property maxAngularVelocityProperty = new("Rigidbody", "max_angular_velocity");
        /// <summary>Cap on angular speed before contacts are solved, in rad/s. Starts as the world's default.</summary>
        public float MaxAngularVelocity { get => Get<float>(maxAngularVelocityProperty); set => Set(maxAngularVelocityProperty, value); }

        internal static readonly Property maxDepenetrationVelocityProperty = new("Rigidbody", "max_depenetration_velocity");
        /// <summary>Fastest that an overlap is pushed apart, in m/s. Starts as the world's default.</summary>
        public float MaxDepenetrationVelocity { get => Get<float>(maxDepenetrationVelocityProperty); set => Set(maxDepenetrationVelocityProperty, value); }

        internal static readonly Property sleepThresholdProperty = new("Rigidbody", "sleep_threshold");
        /// <summary>Kinetic energy per mass under which the body may sleep, in J/kg; 0 prevents it. Starts as the world's.</summary>
        public float SleepThreshold { get => Get<float>(sleepThresholdProperty); set => Set(sleepThresholdProperty, value); }

        internal static readonly Property collisionDetectionModeProperty = new("Rigidbody", "collision_detection_mode");
        /// <summary>How the body is kept from passing through thin things at speed.</summary>
        public CollisionDetectionMode CollisionDetectionMode { get => Get<CollisionDetectionMode>(collisionDetectionModeProperty); set => Set(collisionDetectionModeProperty, value); }

        internal static readonly Property includeLayersProperty = new("Rigidbody", "include_layers");
        /// <summary>Added to the IncludeLayers of each of the body's colliders.</summary>
        public int IncludeLayers { get => Get<int>(includeLayersProperty); set => Set(includeLayersProperty, value); }

        internal static readonly Property excludeLayersProperty = new("Rigidbody", "exclude_layers");
        /// <summary>Added to the ExcludeLayers of each of the body's colliders.</summary>
        public int ExcludeLayers { get => Get<int>(excludeLayersProperty); set => Set(excludeLayersProperty, value); }

        internal static readonly Property gravityProperty = new("Rigidbody", "gravity");
        /// <summary>Replaces the world's gravity for this body, in m/s^2. UseGravity still switches it.</summary>
        public Vector3? Gravity { get => Get<OptionalVector3>(gravityProperty).ToNullable(); set => Set(gravityProperty, new OptionalVector3(value)); }

        internal static readonly Property interpolationProperty = new("Rigidbody", "interpolation");
        /// <summary>Which pose the Transform shows after advance, between two steps.</summary>
        public RigidbodyInterpolation Interpolation { get => Get<RigidbodyInterpolation>(interpolationProperty); set => Set(interpolationProperty, value); }

        internal static readonly Property collisionGroupProperty = new("Rigidbody", "collision_group");
        /// <summary>Bodies of different groups never meet, unless one group is 0. It keeps copies of a scene apart.</summary>
        public int CollisionGroup { get => Get<int>(collisionGroupProperty); set => Set(collisionGroupProperty, value); }

        internal static readonly Property centerOfMassProperty = new("Rigidbody", "center_of_mass");
        /// <summary>In metres from the Transform, unscaled. Setting it turns AutomaticCenterOfMass off.</summary>
        public Vector3 CenterOfMass { get => Get<Vector3>(centerOfMassProperty); set => Set(centerOfMassProperty, value); }

        internal static readonly Property inertiaTensorProperty = new("Rigidbody", "inertia_tensor");
        /// <summary>Principal moments in kg m^2; 0 is infinite. Setting it turns AutomaticInertiaTensor off.</summary>
        public Vector3 InertiaTensor { get => Get<Vector3>(inertiaTensorProperty); set => Set(inertiaTensorProperty, value); }

        internal static readonly Property inertiaTensorRotationProperty = new("Rigidbody", "inertia_tensor_rotation");
        /// <summary>The principal axes relative to the Transform. Setting it turns AutomaticInertiaTensor off.</summary>
        public Quaternion InertiaTensorRotation { get => Get<Quaternion>(inertiaTensorRotationProperty); set => Set(inertiaTensorRotationProperty, value); }

        internal static readonly Property automaticCenterOfMassProperty = new("Rigidbody", "automatic_center_of_mass");
        /// <summary>Whether the centre of mass follows the colliders. On until a centre is given.</summary>
        public bool AutomaticCenterOfMass { get => Get<int>(automaticCenterOfMassProperty) != 0; set => Set(automaticCenterOfMassProperty, Native.Flag(value)); }

        internal static readonly Property automaticInertiaTensorProperty = new("Rigidbody", "automatic_inertia_tensor");
        /// <summary>Whether the inertia follows the colliders and the mass. On until a tensor is given.</summary>
        public bool AutomaticInertiaTensor { get => Get<int>(automaticInertiaTensorProperty) != 0; set => Set(automaticInertiaTensorProperty, Native.Flag(value)); }

        internal static readonly Property freezeRotationProperty = new("Rigidbody", "freeze_rotation");
        /// <summary>Whether constraints freezes all three axes of rotation.</summary>
        public bool FreezeRotation { get => Get<int>(freezeRotationProperty) != 0; set => Set(freezeRotationProperty, Native.Flag(value)); }

        internal static readonly Property positionProperty = new("Rigidbody", "position");
        /// <summary>World position in metres, at first the Transform's. Setting it teleports the body.</summary>
        public Vector3 Position { get => Get<Vector3>(positionProperty); set => Set(positionProperty, value); }

        internal static readonly Property rotationProperty = new("Rigidbody", "rotation");
        /// <summary>World rotation, at first the Transform's. Setting it teleports the body.</summary>
        public Quaternion Rotation { get => Get<Quaternion>(rotationProperty); set => Set(rotationProperty, value); }

        internal static readonly Property linearVelocityProperty = new("Rigidbody", "linear_velocity");
        /// <summary>Velocity of the centre of mass, in m/s. A kinematic body ignores a new value.</summary>
        public Vector3 LinearVelocity { get => Get<Vector3>(linearVelocityProperty); set => Set(linearVelocityProperty, value); }

        internal static readonly Property angularVelocityProperty = new("Rigidbody", "angular_velocity");
        /// <summary>On world axes, in rad/s. A kinematic body ignores a new value.</summary>
        public Vector3 AngularVelocity { get => Get<Vector3>(angularVelocityProperty); set => Set(angularVelocityProperty, value); }

        internal static readonly Property solverIterationsProperty = new("Rigidbody", "solver_iterations");
        /// <summary>Solver effort for this body and all that it touches or is jointed to. Follows the world's default until set.</summary>
        public int SolverIterations { get => Get<int>(solverIterationsProperty); set => Set(solverIterationsProperty, value); }

        static readonly Method worldCenterOfMassMethod = new("Rigidbody", "world_center_of_mass");
        /// <summary>The centre of mass in world space.</summary>
        public Vector3 WorldCenterOfMass => Call<Vector3>(worldCenterOfMassMethod, null, 0);

        static readonly Method resetCenterOfMassMethod = new("Rigidbody", "reset_center_of_mass");
        /// <summary>Lets the centre of mass follow the colliders again.</summary>
        public void ResetCenterOfMass() => Call(resetCenterOfMassMethod, null, 0);

        static readonly Method resetInertiaTensorMethod = new("Rigidbody", "reset_inertia_tensor");
        /// <summary>Lets the inertia follow the colliders and the mass again.</summary>
        public void ResetInertiaTensor() => Call(resetInertiaTensorMethod, null, 0);

        static readonly Method getPointVelocityMethod = new("Rigidbody", "get_point_velocity");
        /// <summary>The velocity of a point given in world space, in m/s.</summary>
        public Vector3 GetPointVelocity(Vector3 point)
        {
            Argument* arguments = stackalloc Argument[] { new(&point, sizeof(Vector3)) };
            return Call<Vector3>(getPointVelocityMethod, arguments, 1);
        }

        static readonly Method getRelativePointVelocityMethod = new("Rigidbody", "get_relative_point_velocity");
        /// <summary>The world velocity of a point given in the Transform's scaled frame, in m/s.</summary>
        public Vector3 GetRelativePointVelocity(Vector3 point)
        {
            Argument* arguments = stackalloc Argument[] { new(&point, sizeof(Vector3)) };
            return Call<Vector3>(getRelativePointVelocityMethod, arguments, 1);
        }

        static readonly Method addForceMethod = new("Rigidbody", "add_force");
        /// <summary>Pushes the centre of mass, in newtons for the default mode. Forces of all modes wait for the next step. Kinematic and inactive bodies ignore them.</summary>
        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&force, sizeof(Vector3)), new(&mode, sizeof(ForceMode)) };
            Call(addForceMethod, arguments, 2);
        }

        static readonly Method addTorqueMethod = new("Rigidbody", "add_torque");
        /// <summary>Turns the body during the next step, in newton metres for the default mode.</summary>
        public void AddTorque(Vector3 torque, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&torque, sizeof(Vector3)), new(&mode, sizeof(ForceMode)) };
            Call(addTorqueMethod, arguments, 2);
        }

        static readonly Method addRelativeForceMethod = new("Rigidbody", "add_relative_force");
        /// <summary>Like AddForce, on the body's own axes.</summary>
        public void AddRelativeForce(Vector3 force, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&force, sizeof(Vector3)), new(&mode, sizeof(ForceMode)) };
            Call(addRelativeForceMethod, arguments, 2);
        }

        static readonly Method addRelativeTorqueMethod = new("Rigidbody", "add_relative_torque");
        /// <summary>Like AddTorque, on the body's own axes.</summary>
        public void AddRelativeTorque(Vector3 torque, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&torque, sizeof(Vector3)), new(&mode, sizeof(ForceMode)) };
            Call(addRelativeTorqueMethod, arguments, 2);
        }

        static readonly Method addForceAtPositionMethod = new("Rigidbody", "add_force_at_position");
        /// <summary>Like AddForce at a point in the world, which also turns the body.</summary>
        public void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&force, sizeof(Vector3)), new(&position, sizeof(Vector3)), new(&mode, sizeof(ForceMode)) };
            Call(addForceAtPositionMethod, arguments, 3);
        }

        static readonly Method getAccumulatedForceMethod = new("Rigidbody", "get_accumulated_force");
        /// <summary>All the force that waits for the next step, in newtons.</summary>
        public Vector3 AccumulatedForce => Call<Vector3>(getAccumulatedForceMethod, null, 0);

        static readonly Method getAccumulatedTorqueMethod = new("Rigidbody", "get_accumulated_torque");
        /// <summary>All the torque that waits for the next step, in newton metres.</summary>
        public Vector3 AccumulatedTorque => Call<Vector3>(getAccumulatedTorqueMethod, null, 0);

        static readonly Method isSleepingMethod = new("Rigidbody", "is_sleeping");
        /// <summary>Whether the body has come to rest and is not simulated.</summary>
        public bool IsSleeping => Call<int>(isSleepingMethod, null, 0) != 0;

        static readonly Method sleepMethod = new("Rigidbody", "sleep");
        /// <summary>Puts the body to sleep, and clears its velocities and waiting forces.</summary>
        public void Sleep() => Call(sleepMethod, null, 0);

        static readonly Method wakeUpMethod = new("Rigidbody", "wake_up");
        /// <summary>Makes the body take part in the next step.</summary>
        public void WakeUp() => Call(wakeUpMethod, null, 0);

        static readonly Method addExplosionForceMethod = new("Rigidbody", "add_explosion_force");
        /// <summary>Pushes the nearest point of the surface away from position, by less the farther it is, down to nothing at radius. A radius of 0 gives the full force at any range. The push seems to come from upwardsModifier metres lower.</summary>
        public void AddExplosionForce(float force, Vector3 position, float radius, float upwardsModifier = 0f, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&force, sizeof(float)), new(&position, sizeof(Vector3)), new(&radius, sizeof(float)), new(&upwardsModifier, sizeof(float)), new(&mode, sizeof(ForceMode)) };
            Call(addExplosionForceMethod, arguments, 5);
        }

        static readonly Method movePositionMethod = new("Rigidbody", "move_position");
        /// <summary>A kinematic body travels there during the next step, and pushes and carries what it touches. Any other is teleported.</summary>
        public void MovePosition(Vector3 position)
        {
            Argument* arguments = stackalloc Argument[] { new(&position, sizeof(Vector3)) };
            Call(movePositionMethod, arguments, 1);
        }

        static readonly Method moveRotationMethod = new("Rigidbody", "move_rotation");
        /// <summary>Like MovePosition, for the rotation.</summary>
        public void MoveRotation(Quaternion rotation)
        {
            Argument* arguments = stackalloc Argument[] { new(&rotation, sizeof(Quaternion)) };
            Call(moveRotationMethod, arguments, 1);
        }

        static readonly Method moveMethod = new("Rigidbody", "move");
        /// <summary>Both MovePosition and MoveRotation.</summary>
        public void Move(Vector3 position, Quaternion rotation)
        {
            Argument* arguments = stackalloc Argument[] { new(&position, sizeof(Vector3)), new(&rotation, sizeof(Quaternion)) };
            Call(moveMethod, arguments, 2);
        }

        static readonly Method sweepTestMethod = new("Rigidbody", "sweep_test");
        /// <summary>What the body's solid, convex colliders would hit first on a straight line, among what they collide with.</summary>
        public bool SweepTest(Vector3 direction, out RaycastHit hit, float maxDistance = float.PositiveInfinity, QueryTriggerInteraction hitTriggers = QueryTriggerInteraction.UseGlobal)
        {
            Argument* arguments = stackalloc Argument[] { new(&direction, sizeof(Vector3)), new(&maxDistance, sizeof(float)), new(&hitTriggers, sizeof(QueryTriggerInteraction)) };
            return TryCall(sweepTestMethod, arguments, 3, out hit);
        }

        static readonly Method sweepTestAllMethod = new("Rigidbody", "sweep_test_all");
        /// <summary>Like SweepTest, with a hit for each collider in the way, nearest first.</summary>
        public RaycastHit[] SweepTestAll(Vector3 direction, float maxDistance = float.PositiveInfinity, QueryTriggerInteraction hitTriggers = QueryTriggerInteraction.UseGlobal)
        {
            Argument* arguments = stackalloc Argument[] { new(&direction, sizeof(Vector3)), new(&maxDistance, sizeof(float)), new(&hitTriggers, sizeof(QueryTriggerInteraction)) };
            return CallForList<RaycastHit>(sweepTestAllMethod, arguments, 3);
        }

        public sealed class Options : Settings<Rigidbody>
        {
            public float Mass { set => Set(massProperty, value); }
            public float LinearDamping { set => Set(linearDampingProperty, value); }
            public float AngularDamping { set => Set(angularDampingProperty, value); }
            public bool UseGravity { set => Set(useGravityProperty, Native.Flag(value)); }
            public bool IsKinematic { set => Set(isKinematicProperty, Native.Flag(value)); }
            public RigidbodyConstraints Constraints { set => Set(constraintsProperty, value); }
            public bool DetectCollisions { set => Set(detectCollisionsProperty, Native.Flag(value)); }
            public float MaxLinearVelocity { set => Set(maxLinearVelocityProperty, value); }
            public float MaxAngularVelocity { set => Set(maxAngularVelocityProperty, value); }
            public float MaxDepenetrationVelocity { set => Set(maxDepenetrationVelocityProperty, value); }
            public float SleepThreshold { set => Set(sleepThresholdProperty, value); }
            public CollisionDetectionMode CollisionDetectionMode { set => Set(collisionDetectionModeProperty, value); }
            public int IncludeLayers { set => Set(includeLayersProperty, value); }
            public int ExcludeLayers { set => Set(excludeLayersProperty, value); }
            public Vector3? Gravity { set => Set(gravityProperty, new OptionalVector3(value)); }
            public RigidbodyInterpolation Interpolation { set => Set(interpolationProperty, value); }
            public int CollisionGroup { set => Set(collisionGroupProperty, value); }
            public Vector3 CenterOfMass { set => Set(centerOfMassProperty, value); }
            public Vector3 InertiaTensor { set => Set(inertiaTensorProperty, value); }
            public Quaternion InertiaTensorRotation { set => Set(inertiaTensorRotationProperty, value); }
            public bool AutomaticCenterOfMass { set => Set(automaticCenterOfMassProperty, Native.Flag(value)); }
            public bool AutomaticInertiaTensor { set => Set(automaticInertiaTensorProperty, Native.Flag(value)); }
            public bool FreezeRotation { set => Set(freezeRotationProperty, Native.Flag(value)); }
            public Vector3 Position { set => Set(positionProperty, value); }
            public Quaternion Rotation { set => Set(rotationProperty, value); }
            public Vector3 LinearVelocity { set => Set(linearVelocityProperty, value); }
            public Vector3 AngularVelocity { set => Set(angularVelocityProperty, value); }
            public int SolverIterations { set => Set(solverIterationsProperty, value); }
        }
    }

    /// <summary>A box.</summary>
    public sealed unsafe partial class BoxCollider : Collider
    {
        internal BoxCollider() { }

        internal static readonly Property centerProperty = new("BoxCollider", "center");
        /// <summary>Centre in the object's scaled frame.</summary>
        public Vector3 Center { get => Get<Vector3>(centerProperty); set => Set(centerProperty, value); }

        internal static readonly Property sizeProperty = new("BoxCollider", "size");
        /// <summary>Full lengths of the sides, before scale. Signs are ignored.</summary>
        public Vector3 Size { get => Get<Vector3>(sizeProperty); set => Set(sizeProperty, value); }

        public sealed class Options : Settings<BoxCollider>
        {
            public Vector3 Center { set => Set(centerProperty, value); }
            public Vector3 Size { set => Set(sizeProperty, value); }
            public bool Enabled { set => Set(enabledProperty, Native.Flag(value)); }
            public bool IsTrigger { set => Set(isTriggerProperty, Native.Flag(value)); }
            public float ContactOffset { set => Set(contactOffsetProperty, value); }
            public int IncludeLayers { set => Set(includeLayersProperty, value); }
            public int ExcludeLayers { set => Set(excludeLayersProperty, value); }
            public int LayerOverridePriority { set => Set(layerOverridePriorityProperty, value); }
            public PhysicsMaterial Material { set => SetResource(materialProperty, value); }
        }
    }

    /// <summary>A sphere.</summary>
    public sealed unsafe partial class SphereCollider : Collider
    {
        internal SphereCollider() { }

        internal static readonly Property centerProperty = new("SphereCollider", "center");
        /// <summary>Centre in the object's scaled frame.</summary>
        public Vector3 Center { get => Get<Vector3>(centerProperty); set => Set(centerProperty, value); }

        internal static readonly Property radiusProperty = new("SphereCollider", "radius");
        /// <summary>Radius, which the largest component of the scale multiplies.</summary>
        public float Radius { get => Get<float>(radiusProperty); set => Set(radiusProperty, value); }

        public sealed class Options : Settings<SphereCollider>
        {
            public Vector3 Center { set => Set(centerProperty, value); }
            public float Radius { set => Set(radiusProperty, value); }
            public bool Enabled { set => Set(enabledProperty, Native.Flag(value)); }
            public bool IsTrigger { set => Set(isTriggerProperty, Native.Flag(value)); }
            public float ContactOffset { set => Set(contactOffsetProperty, value); }
            public int IncludeLayers { set => Set(includeLayersProperty, value); }
            public int ExcludeLayers { set => Set(excludeLayersProperty, value); }
            public int LayerOverridePriority { set => Set(layerOverridePriorityProperty, value); }
            public PhysicsMaterial Material { set => SetResource(materialProperty, value); }
        }
    }

    /// <summary>A cylinder with a half sphere at each end.</summary>
    public sealed unsafe partial class CapsuleCollider : Collider
    {
        internal CapsuleCollider() { }

        internal static readonly Property centerProperty = new("CapsuleCollider", "center");
        /// <summary>Centre in the object's scaled frame.</summary>
        public Vector3 Center { get => Get<Vector3>(centerProperty); set => Set(centerProperty, value); }

        internal static readonly Property radiusProperty = new("CapsuleCollider", "radius");
        /// <summary>Radius, which the larger scale across the axis multiplies.</summary>
        public float Radius { get => Get<float>(radiusProperty); set => Set(radiusProperty, value); }

        internal static readonly Property heightProperty = new("CapsuleCollider", "height");
        /// <summary>Length with both caps, which the scale along the axis multiplies.</summary>
        public float Height { get => Get<float>(heightProperty); set => Set(heightProperty, value); }

        internal static readonly Property directionProperty = new("CapsuleCollider", "direction");
        /// <summary>The axis: 0 for X, 1 for Y, 2 for Z.</summary>
        public int Direction { get => Get<int>(directionProperty); set => Set(directionProperty, value); }

        public sealed class Options : Settings<CapsuleCollider>
        {
            public Vector3 Center { set => Set(centerProperty, value); }
            public float Radius { set => Set(radiusProperty, value); }
            public float Height { set => Set(heightProperty, value); }
            public int Direction { set => Set(directionProperty, value); }
            public bool Enabled { set => Set(enabledProperty, Native.Flag(value)); }
            public bool IsTrigger { set => Set(isTriggerProperty, Native.Flag(value)); }
            public float ContactOffset { set => Set(contactOffsetProperty, value); }
            public int IncludeLayers { set => Set(includeLayersProperty, value); }
            public int ExcludeLayers { set => Set(excludeLayersProperty, value); }
            public int LayerOverridePriority { set => Set(layerOverridePriorityProperty, value); }
            public PhysicsMaterial Material { set => SetResource(materialProperty, value); }
        }
    }

    /// <summary>A mesh: hollow and one-sided, or its convex hull.</summary>
    public sealed unsafe partial class MeshCollider : Collider
    {
        internal MeshCollider() { }

        internal static readonly Property meshProperty = new("MeshCollider", "mesh");
        /// <summary>The shape, in the object's scaled frame. An empty mesh touches nothing.</summary>
        public Mesh Mesh { get => Engine.Mesh.OrNull(Get<ulong>(meshProperty)); set => SetResource(meshProperty, value); }

        internal static readonly Property convexProperty = new("MeshCollider", "convex");
        /// <summary>Use the mesh's convex hull, as triggers and non-kinematic bodies must.</summary>
        public bool Convex { get => Get<int>(convexProperty) != 0; set => Set(convexProperty, Native.Flag(value)); }

        public sealed class Options : Settings<MeshCollider>
        {
            public Mesh Mesh { set => SetResource(meshProperty, value); }
            public bool Convex { set => Set(convexProperty, Native.Flag(value)); }
            public bool Enabled { set => Set(enabledProperty, Native.Flag(value)); }
            public bool IsTrigger { set => Set(isTriggerProperty, Native.Flag(value)); }
            public float ContactOffset { set => Set(contactOffsetProperty, value); }
            public int IncludeLayers { set => Set(includeLayersProperty, value); }
            public int ExcludeLayers { set => Set(excludeLayersProperty, value); }
            public int LayerOverridePriority { set => Set(layerOverridePriorityProperty, value); }
            public PhysicsMaterial Material { set => SetResource(materialProperty, value); }
        }
    }

    /// <summary>A cylinder with flat ends.</summary>
    public sealed unsafe partial class CylinderCollider : Collider
    {
        internal CylinderCollider() { }

        internal static readonly Property centerProperty = new("CylinderCollider", "center");
        /// <summary>Centre in the object's scaled frame.</summary>
        public Vector3 Center { get => Get<Vector3>(centerProperty); set => Set(centerProperty, value); }

        internal static readonly Property radiusProperty = new("CylinderCollider", "radius");
        /// <summary>Radius, which the larger scale across the axis multiplies.</summary>
        public float Radius { get => Get<float>(radiusProperty); set => Set(radiusProperty, value); }

        internal static readonly Property heightProperty = new("CylinderCollider", "height");
        /// <summary>Length, which the scale along the axis multiplies.</summary>
        public float Height { get => Get<float>(heightProperty); set => Set(heightProperty, value); }

        internal static readonly Property directionProperty = new("CylinderCollider", "direction");
        /// <summary>The axis: 0 for X, 1 for Y, 2 for Z.</summary>
        public int Direction { get => Get<int>(directionProperty); set => Set(directionProperty, value); }

        public sealed class Options : Settings<CylinderCollider>
        {
            public Vector3 Center { set => Set(centerProperty, value); }
            public float Radius { set => Set(radiusProperty, value); }
            public float Height { set => Set(heightProperty, value); }
            public int Direction { set => Set(directionProperty, value); }
            public bool Enabled { set => Set(enabledProperty, Native.Flag(value)); }
            public bool IsTrigger { set => Set(isTriggerProperty, Native.Flag(value)); }
            public float ContactOffset { set => Set(contactOffsetProperty, value); }
            public int IncludeLayers { set => Set(includeLayersProperty, value); }
            public int ExcludeLayers { set => Set(excludeLayersProperty, value); }
            public int LayerOverridePriority { set => Set(layerOverridePriorityProperty, value); }
            public PhysicsMaterial Material { set => SetResource(materialProperty, value); }
        }
    }

    /// <summary>A cone.</summary>
    public sealed unsafe partial class ConeCollider : Collider
    {
        internal ConeCollider() { }

        internal static readonly Property centerProperty = new("ConeCollider", "center");
        /// <summary>The point halfway from base to tip, in the object's scaled frame.</summary>
        public Vector3 Center { get => Get<Vector3>(centerProperty); set => Set(centerProperty, value); }

        internal static readonly Property radiusProperty = new("ConeCollider", "radius");
        /// <summary>Radius of the base, which the larger scale across the axis multiplies.</summary>
        public float Radius { get => Get<float>(radiusProperty); set => Set(radiusProperty, value); }

        internal static readonly Property heightProperty = new("ConeCollider", "height");
        /// <summary>From base to tip, which the scale along the axis multiplies.</summary>
        public float Height { get => Get<float>(heightProperty); set => Set(heightProperty, value); }

        internal static readonly Property directionProperty = new("ConeCollider", "direction");
        /// <summary>The axis along which the tip points: 0 for X, 1 for Y, 2 for Z.</summary>
        public int Direction { get => Get<int>(directionProperty); set => Set(directionProperty, value); }

        public sealed class Options : Settings<ConeCollider>
        {
            public Vector3 Center { set => Set(centerProperty, value); }
            public float Radius { set => Set(radiusProperty, value); }
            public float Height { set => Set(heightProperty, value); }
            public int Direction { set => Set(directionProperty, value); }
            public bool Enabled { set => Set(enabledProperty, Native.Flag(value)); }
            public bool IsTrigger { set => Set(isTriggerProperty, Native.Flag(value)); }
            public float ContactOffset { set => Set(contactOffsetProperty, value); }
            public int IncludeLayers { set => Set(includeLayersProperty, value); }
            public int ExcludeLayers { set => Set(excludeLayersProperty, value); }
            public int LayerOverridePriority { set => Set(layerOverridePriorityProperty, value); }
            public PhysicsMaterial Material { set => SetResource(materialProperty, value); }
        }
    }

    /// <summary>An upright capsule that goes only where it is told to, sliding along what blocks it.</summary>
    public sealed unsafe partial class CharacterController : Collider
    {
        internal CharacterController() { }

        internal static readonly Property centerProperty = new("CharacterController", "center");
        /// <summary>Centre in the object's scaled frame.</summary>
        public Vector3 Center { get => Get<Vector3>(centerProperty); set => Set(centerProperty, value); }

        internal static readonly Property radiusProperty = new("CharacterController", "radius");
        /// <summary>Radius, which the larger of the scales along X and Z multiplies.</summary>
        public float Radius { get => Get<float>(radiusProperty); set => Set(radiusProperty, value); }

        internal static readonly Property heightProperty = new("CharacterController", "height");
        /// <summary>Height with both caps, which the scale along Y multiplies.</summary>
        public float Height { get => Get<float>(heightProperty); set => Set(heightProperty, value); }

        internal static readonly Property slopeLimitProperty = new("CharacterController", "slope_limit");
        /// <summary>The steepest slope that it walks up, in degrees.</summary>
        public float SlopeLimit { get => Get<float>(slopeLimitProperty); set => Set(slopeLimitProperty, value); }

        internal static readonly Property stepOffsetProperty = new("CharacterController", "step_offset");
        /// <summary>The highest step that it climbs, which the scale along Y multiplies.</summary>
        public float StepOffset { get => Get<float>(stepOffsetProperty); set => Set(stepOffsetProperty, value); }

        internal static readonly Property skinWidthProperty = new("CharacterController", "skin_width");
        /// <summary>The gap that it keeps from everything, in metres.</summary>
        public float SkinWidth { get => Get<float>(skinWidthProperty); set => Set(skinWidthProperty, value); }

        internal static readonly Property minMoveDistanceProperty = new("CharacterController", "min_move_distance");
        /// <summary>The vertical or the horizontal part of a move is skipped unless it is longer, in metres.</summary>
        public float MinMoveDistance { get => Get<float>(minMoveDistanceProperty); set => Set(minMoveDistanceProperty, value); }

        internal static readonly Property detectCollisionsProperty = new("CharacterController", "detect_collisions");
        /// <summary>Off, bodies, triggers and other characters pass through it. Its own moves are blocked as before.</summary>
        public bool DetectCollisions { get => Get<int>(detectCollisionsProperty) != 0; set => Set(detectCollisionsProperty, Native.Flag(value)); }

        internal static readonly Property enableOverlapRecoveryProperty = new("CharacterController", "enable_overlap_recovery");
        /// <summary>Whether a move first takes it out of the static and kinematic colliders that it overlaps.</summary>
        public bool EnableOverlapRecovery { get => Get<int>(enableOverlapRecoveryProperty) != 0; set => Set(enableOverlapRecoveryProperty, Native.Flag(value)); }

        static readonly Method collisionFlagsMethod = new("CharacterController", "collision_flags");
        /// <summary>Where the last move was blocked.</summary>
        public CollisionFlags CollisionFlags => Call<CollisionFlags>(collisionFlagsMethod, null, 0);

        static readonly Method isGroundedMethod = new("CharacterController", "is_grounded");
        /// <summary>Whether the last move was blocked from below, so only if it had a downward part or went uphill.</summary>
        public bool IsGrounded => Call<int>(isGroundedMethod, null, 0) != 0;

        static readonly Method velocityMethod = new("CharacterController", "velocity");
        /// <summary>How far the last move really went, over its time.</summary>
        public Vector3 Velocity => Call<Vector3>(velocityMethod, null, 0);

        public sealed class Options : Settings<CharacterController>
        {
            public Vector3 Center { set => Set(centerProperty, value); }
            public float Radius { set => Set(radiusProperty, value); }
            public float Height { set => Set(heightProperty, value); }
            public float SlopeLimit { set => Set(slopeLimitProperty, value); }
            public float StepOffset { set => Set(stepOffsetProperty, value); }
            public float SkinWidth { set => Set(skinWidthProperty, value); }
            public float MinMoveDistance { set => Set(minMoveDistanceProperty, value); }
            public bool DetectCollisions { set => Set(detectCollisionsProperty, Native.Flag(value)); }
            public bool EnableOverlapRecovery { set => Set(enableOverlapRecoveryProperty, Native.Flag(value)); }
            public bool Enabled { set => Set(enabledProperty, Native.Flag(value)); }
            public bool IsTrigger { set => Set(isTriggerProperty, Native.Flag(value)); }
            public float ContactOffset { set => Set(contactOffsetProperty, value); }
            public int IncludeLayers { set => Set(includeLayersProperty, value); }
            public int ExcludeLayers { set => Set(excludeLayersProperty, value); }
            public int LayerOverridePriority { set => Set(layerOverridePriorityProperty, value); }
            public PhysicsMaterial Material { set => SetResource(materialProperty, value); }
        }
    }

    /// <summary>A sprung wheel of the nearest Rigidbody on or above its object. It finds the ground with a ray, and nothing hits it.</summary>
    public sealed unsafe partial class WheelCollider : Collider
    {
        internal WheelCollider() { }

        internal static readonly Property centerProperty = new("WheelCollider", "center");
        /// <summary>The wheel's centre at full compression, in the object's scaled frame.</summary>
        public Vector3 Center { get => Get<Vector3>(centerProperty); set => Set(centerProperty, value); }

        internal static readonly Property radiusProperty = new("WheelCollider", "radius");
        /// <summary>Radius, which the scale along Y multiplies.</summary>
        public float Radius { get => Get<float>(radiusProperty); set => Set(radiusProperty, value); }

        internal static readonly Property suspensionDistanceProperty = new("WheelCollider", "suspension_distance");
        /// <summary>How far the wheel can drop below its center, which the scale along Y multiplies.</summary>
        public float SuspensionDistance { get => Get<float>(suspensionDistanceProperty); set => Set(suspensionDistanceProperty, value); }

        internal static readonly Property suspensionSpringProperty = new("WheelCollider", "suspension_spring");
        /// <summary>In N/m and N s/m. It carries SprungMass at TargetPosition, from 0 (extended) to 1 (compressed).</summary>
        public JointSpring SuspensionSpring { get => Get<JointSpring>(suspensionSpringProperty); set => Set(suspensionSpringProperty, value); }

        internal static readonly Property suspensionExpansionLimitedProperty = new("WheelCollider", "suspension_expansion_limited");
        /// <summary>Whether the wheel drops only as fast as its spring can push it, and not at once.</summary>
        public bool SuspensionExpansionLimited { get => Get<int>(suspensionExpansionLimitedProperty) != 0; set => Set(suspensionExpansionLimitedProperty, Native.Flag(value)); }

        internal static readonly Property forceAppPointDistanceProperty = new("WheelCollider", "force_app_point_distance");
        /// <summary>How far above the bottom of the wheel at rest its forces act, in metres.</summary>
        public float ForceAppPointDistance { get => Get<float>(forceAppPointDistanceProperty); set => Set(forceAppPointDistanceProperty, value); }

        internal static readonly Property massProperty = new("WheelCollider", "mass");
        /// <summary>In kilograms. It resists spinning, as a disc, and adds nothing to the Rigidbody's mass.</summary>
        public float Mass { get => Get<float>(massProperty); set => Set(massProperty, value); }

        internal static readonly Property wheelDampingRateProperty = new("WheelCollider", "wheel_damping_rate");
        /// <summary>The torque against each rad/s of spin, in N m s.</summary>
        public float WheelDampingRate { get => Get<float>(wheelDampingRateProperty); set => Set(wheelDampingRateProperty, value); }

        internal static readonly Property forwardFrictionProperty = new("WheelCollider", "forward_friction");
        /// <summary>Grip against the share by which the tyre turns faster or slower than it rolls.</summary>
        public WheelFrictionCurve ForwardFriction { get => Get<WheelFrictionCurve>(forwardFrictionProperty); set => Set(forwardFrictionProperty, value); }

        internal static readonly Property sidewaysFrictionProperty = new("WheelCollider", "sideways_friction");
        /// <summary>Grip against the sine of the angle between where the tyre points and where it goes.</summary>
        public WheelFrictionCurve SidewaysFriction { get => Get<WheelFrictionCurve>(sidewaysFrictionProperty); set => Set(sidewaysFrictionProperty, value); }

        internal static readonly Property motorTorqueProperty = new("WheelCollider", "motor_torque");
        /// <summary>In newton metres. Negative drives backward. Any but zero keeps the vehicle awake.</summary>
        public float MotorTorque { get => Get<float>(motorTorqueProperty); set => Set(motorTorqueProperty, value); }

        internal static readonly Property brakeTorqueProperty = new("WheelCollider", "brake_torque");
        /// <summary>In newton metres.</summary>
        public float BrakeTorque { get => Get<float>(brakeTorqueProperty); set => Set(brakeTorqueProperty, value); }

        internal static readonly Property steerAngleProperty = new("WheelCollider", "steer_angle");
        /// <summary>In degrees about the Rigidbody's Y axis. Positive turns right.</summary>
        public float SteerAngle { get => Get<float>(steerAngleProperty); set => Set(steerAngleProperty, value); }

        internal static readonly Property rotationSpeedProperty = new("WheelCollider", "rotation_speed");
        /// <summary>Spin in degrees per second. Positive rolls forward.</summary>
        public float RotationSpeed { get => Get<float>(rotationSpeedProperty); set => Set(rotationSpeedProperty, value); }

        internal static readonly Property sprungMassProperty = new("WheelCollider", "sprung_mass");
        /// <summary>The kilograms that the spring is preloaded for. Setting it turns AutomaticSprungMass off.</summary>
        public float SprungMass { get => Get<float>(sprungMassProperty); set => Set(sprungMassProperty, value); }

        internal static readonly Property automaticSprungMassProperty = new("WheelCollider", "automatic_sprung_mass");
        /// <summary>Whether SprungMass is this wheel's share of the Rigidbody's mass. On until one is given.</summary>
        public bool AutomaticSprungMass { get => Get<int>(automaticSprungMassProperty) != 0; set => Set(automaticSprungMassProperty, Native.Flag(value)); }

        static readonly Method isGroundedMethod = new("WheelCollider", "is_grounded");
        /// <summary>Whether the wheel met the ground as the last step began.</summary>
        public bool IsGrounded => Call<int>(isGroundedMethod, null, 0) != 0;

        static readonly Method rpmMethod = new("WheelCollider", "rpm");
        /// <summary>Spin in turns per minute.</summary>
        public float Rpm => Call<float>(rpmMethod, null, 0);

        static readonly Method getGroundHitMethod = new("WheelCollider", "get_ground_hit");
        /// <summary>Its contact in the last step, unless it was in the air.</summary>
        public bool GetGroundHit(out WheelHit hit) => TryCall(getGroundHitMethod, null, 0, out hit);

        static readonly Method getWorldPoseMethod = new("WheelCollider", "get_world_pose");
        /// <summary>Where to draw the wheel, with its suspension, steering and spin. Its axle is X.</summary>
        public Pose GetWorldPose() => Call<Pose>(getWorldPoseMethod, null, 0);

        static readonly Method resetSprungMassesMethod = new("WheelCollider", "reset_sprung_masses");
        /// <summary>Turns AutomaticSprungMass on for every wheel of the vehicle.</summary>
        public void ResetSprungMasses() => Call(resetSprungMassesMethod, null, 0);

        static readonly Method configureVehicleSubstepsMethod = new("WheelCollider", "configure_vehicle_substeps");
        /// <summary>For ported code. It only checks its arguments, since these wheels are stable without substeps.</summary>
        public void ConfigureVehicleSubsteps(float speedThreshold, int stepsBelowThreshold, int stepsAboveThreshold)
        {
            Argument* arguments = stackalloc Argument[] { new(&speedThreshold, sizeof(float)), new(&stepsBelowThreshold, sizeof(int)), new(&stepsAboveThreshold, sizeof(int)) };
            Call(configureVehicleSubstepsMethod, arguments, 3);
        }

        public sealed class Options : Settings<WheelCollider>
        {
            public Vector3 Center { set => Set(centerProperty, value); }
            public float Radius { set => Set(radiusProperty, value); }
            public float SuspensionDistance { set => Set(suspensionDistanceProperty, value); }
            public JointSpring SuspensionSpring { set => Set(suspensionSpringProperty, value); }
            public bool SuspensionExpansionLimited { set => Set(suspensionExpansionLimitedProperty, Native.Flag(value)); }
            public float ForceAppPointDistance { set => Set(forceAppPointDistanceProperty, value); }
            public float Mass { set => Set(massProperty, value); }
            public float WheelDampingRate { set => Set(wheelDampingRateProperty, value); }
            public WheelFrictionCurve ForwardFriction { set => Set(forwardFrictionProperty, value); }
            public WheelFrictionCurve SidewaysFriction { set => Set(sidewaysFrictionProperty, value); }
            public float MotorTorque { set => Set(motorTorqueProperty, value); }
            public float BrakeTorque { set => Set(brakeTorqueProperty, value); }
            public float SteerAngle { set => Set(steerAngleProperty, value); }
            public float RotationSpeed { set => Set(rotationSpeedProperty, value); }
            public float SprungMass { set => Set(sprungMassProperty, value); }
            public bool AutomaticSprungMass { set => Set(automaticSprungMassProperty, Native.Flag(value)); }
            public bool Enabled { set => Set(enabledProperty, Native.Flag(value)); }
            public bool IsTrigger { set => Set(isTriggerProperty, Native.Flag(value)); }
            public float ContactOffset { set => Set(contactOffsetProperty, value); }
            public int IncludeLayers { set => Set(includeLayersProperty, value); }
            public int ExcludeLayers { set => Set(excludeLayersProperty, value); }
            public int LayerOverridePriority { set => Set(layerOverridePriorityProperty, value); }
            public PhysicsMaterial Material { set => SetResource(materialProperty, value); }
        }
    }

    /// <summary>Ground from a grid of heights. It ignores its Transform's scale, and its rotation unless a kinematic body carries it.</summary>
    public sealed unsafe partial class TerrainCollider : Collider
    {
        internal TerrainCollider() { }

        internal static readonly Property heightFieldProperty = new("TerrainCollider", "height_field");
        /// <summary>The heights, from the object's position along +X and +Z. An empty field touches nothing.</summary>
        public HeightField HeightField { get => Engine.HeightField.OrNull(Get<ulong>(heightFieldProperty)); set => SetResource(heightFieldProperty, value); }

        internal static readonly Property heightmapScaleProperty = new("TerrainCollider", "heightmap_scale");
        /// <summary>Metres between columns, per unit of height, and between rows.</summary>
        public Vector3 HeightmapScale { get => Get<Vector3>(heightmapScaleProperty); set => Set(heightmapScaleProperty, value); }

        public sealed class Options : Settings<TerrainCollider>
        {
            public HeightField HeightField { set => SetResource(heightFieldProperty, value); }
            public Vector3 HeightmapScale { set => Set(heightmapScaleProperty, value); }
            public bool Enabled { set => Set(enabledProperty, Native.Flag(value)); }
            public bool IsTrigger { set => Set(isTriggerProperty, Native.Flag(value)); }
            public float ContactOffset { set => Set(contactOffsetProperty, value); }
            public int IncludeLayers { set => Set(includeLayersProperty, value); }
            public int ExcludeLayers { set => Set(excludeLayersProperty, value); }
            public int LayerOverridePriority { set => Set(layerOverridePriorityProperty, value); }
            public PhysicsMaterial Material { set => SetResource(materialProperty, value); }
        }
    }

    /// <summary>Pushes and turns the Rigidbody of its own object in every step.</summary>
    public sealed unsafe partial class ConstantForce : Component
    {
        internal ConstantForce() { }

        internal static readonly Property forceProperty = new("ConstantForce", "force");
        /// <summary>On world axes, in newtons.</summary>
        public Vector3 Force { get => Get<Vector3>(forceProperty); set => Set(forceProperty, value); }

        internal static readonly Property relativeForceProperty = new("ConstantForce", "relative_force");
        /// <summary>On the body's axes, in newtons.</summary>
        public Vector3 RelativeForce { get => Get<Vector3>(relativeForceProperty); set => Set(relativeForceProperty, value); }

        internal static readonly Property torqueProperty = new("ConstantForce", "torque");
        /// <summary>On world axes, in newton metres.</summary>
        public Vector3 Torque { get => Get<Vector3>(torqueProperty); set => Set(torqueProperty, value); }

        internal static readonly Property relativeTorqueProperty = new("ConstantForce", "relative_torque");
        /// <summary>On the body's axes, in newton metres.</summary>
        public Vector3 RelativeTorque { get => Get<Vector3>(relativeTorqueProperty); set => Set(relativeTorqueProperty, value); }

        internal static readonly Property enabledProperty = new("ConstantForce", "enabled");
        /// <summary>Off, it applies nothing.</summary>
        public bool Enabled { get => Get<int>(enabledProperty) != 0; set => Set(enabledProperty, Native.Flag(value)); }

        public sealed class Options : Settings<ConstantForce>
        {
            public Vector3 Force { set => Set(forceProperty, value); }
            public Vector3 RelativeForce { set => Set(relativeForceProperty, value); }
            public Vector3 Torque { set => Set(torqueProperty, value); }
            public Vector3 RelativeTorque { set => Set(relativeTorqueProperty, value); }
            public bool Enabled { set => Set(enabledProperty, Native.Flag(value)); }
        }
    }

    /// <summary>Locks all six freedoms.</summary>
    public sealed unsafe partial class FixedJoint : Joint
    {
        internal FixedJoint() { }

        public sealed class Options : Settings<FixedJoint>
        {
            public Rigidbody ConnectedBody { set => SetEntity(connectedBodyProperty, value); }
            public Vector3 Anchor { set => Set(anchorProperty, value); }
            public Vector3 Axis { set => Set(axisProperty, value); }
            public Vector3 ConnectedAnchor { set => Set(connectedAnchorProperty, value); }
            public bool AutoConfigureConnectedAnchor { set => Set(autoConfigureConnectedAnchorProperty, Native.Flag(value)); }
            public Quaternion RestRotation { set => Set(restRotationProperty, value); }
            public ArticulationBody ConnectedArticulationBody { set => SetEntity(connectedArticulationBodyProperty, value); }
            public float BreakForce { set => Set(breakForceProperty, value); }
            public float BreakTorque { set => Set(breakTorqueProperty, value); }
            public bool EnableCollision { set => Set(enableCollisionProperty, Native.Flag(value)); }
            public bool EnablePreprocessing { set => Set(enablePreprocessingProperty, Native.Flag(value)); }
            public float MassScale { set => Set(massScaleProperty, value); }
            public float ConnectedMassScale { set => Set(connectedMassScaleProperty, value); }
        }
    }

    /// <summary>Turns about Axis.</summary>
    public sealed unsafe partial class HingeJoint : Joint
    {
        internal HingeJoint() { }

        internal static readonly Property extendedLimitsProperty = new("HingeJoint", "extended_limits");
        /// <summary>Lets the limits reach 360 degrees either way, instead of 180.</summary>
        public bool ExtendedLimits { get => Get<int>(extendedLimitsProperty) != 0; set => Set(extendedLimitsProperty, Native.Flag(value)); }

        internal static readonly Property useLimitsProperty = new("HingeJoint", "use_limits");
        /// <summary>Whether the limits hold.</summary>
        public bool UseLimits { get => Get<int>(useLimitsProperty) != 0; set => Set(useLimitsProperty, Native.Flag(value)); }

        internal static readonly Property limitsProperty = new("HingeJoint", "limits");
        /// <summary>The range, counted from the rest pose.</summary>
        public JointLimits Limits { get => Get<JointLimits>(limitsProperty); set => Set(limitsProperty, value); }

        internal static readonly Property useMotorProperty = new("HingeJoint", "use_motor");
        /// <summary>Whether the motor runs. While it does, the spring is suspended.</summary>
        public bool UseMotor { get => Get<int>(useMotorProperty) != 0; set => Set(useMotorProperty, Native.Flag(value)); }

        internal static readonly Property motorProperty = new("HingeJoint", "motor");
        /// <summary>The speed to reach, and the strength to do it with.</summary>
        public JointMotor Motor { get => Get<JointMotor>(motorProperty); set => Set(motorProperty, value); }

        internal static readonly Property useSpringProperty = new("HingeJoint", "use_spring");
        /// <summary>Whether the spring pulls.</summary>
        public bool UseSpring { get => Get<int>(useSpringProperty) != 0; set => Set(useSpringProperty, Native.Flag(value)); }

        internal static readonly Property springProperty = new("HingeJoint", "spring");
        /// <summary>The spring, and where it pulls to.</summary>
        public JointSpring Spring { get => Get<JointSpring>(springProperty); set => Set(springProperty, value); }

        internal static readonly Property useAccelerationProperty = new("HingeJoint", "use_acceleration");
        /// <summary>Whether the spring gives an acceleration, whatever the masses.</summary>
        public bool UseAcceleration { get => Get<int>(useAccelerationProperty) != 0; set => Set(useAccelerationProperty, Native.Flag(value)); }

        static readonly Method angleMethod = new("HingeJoint", "angle");
        /// <summary>Degrees from the rest pose, in the sense of a quaternion's AngleAxis. It passes 180 only where the limits do.</summary>
        public float Angle => Call<float>(angleMethod, null, 0);

        static readonly Method velocityMethod = new("HingeJoint", "velocity");
        /// <summary>In degrees per second.</summary>
        public float Velocity => Call<float>(velocityMethod, null, 0);

        public sealed class Options : Settings<HingeJoint>
        {
            public bool ExtendedLimits { set => Set(extendedLimitsProperty, Native.Flag(value)); }
            public bool UseLimits { set => Set(useLimitsProperty, Native.Flag(value)); }
            public JointLimits Limits { set => Set(limitsProperty, value); }
            public bool UseMotor { set => Set(useMotorProperty, Native.Flag(value)); }
            public JointMotor Motor { set => Set(motorProperty, value); }
            public bool UseSpring { set => Set(useSpringProperty, Native.Flag(value)); }
            public JointSpring Spring { set => Set(springProperty, value); }
            public bool UseAcceleration { set => Set(useAccelerationProperty, Native.Flag(value)); }
            public Rigidbody ConnectedBody { set => SetEntity(connectedBodyProperty, value); }
            public Vector3 Anchor { set => Set(anchorProperty, value); }
            public Vector3 Axis { set => Set(axisProperty, value); }
            public Vector3 ConnectedAnchor { set => Set(connectedAnchorProperty, value); }
            public bool AutoConfigureConnectedAnchor { set => Set(autoConfigureConnectedAnchorProperty, Native.Flag(value)); }
            public Quaternion RestRotation { set => Set(restRotationProperty, value); }
            public ArticulationBody ConnectedArticulationBody { set => SetEntity(connectedArticulationBodyProperty, value); }
            public float BreakForce { set => Set(breakForceProperty, value); }
            public float BreakTorque { set => Set(breakTorqueProperty, value); }
            public bool EnableCollision { set => Set(enableCollisionProperty, Native.Flag(value)); }
            public bool EnablePreprocessing { set => Set(enablePreprocessingProperty, Native.Flag(value)); }
            public float MassScale { set => Set(massScaleProperty, value); }
            public float ConnectedMassScale { set => Set(connectedMassScaleProperty, value); }
        }
    }

    /// <summary>Keeps the distance between the anchors within a range, softly.</summary>
    public sealed unsafe partial class SpringJoint : Joint
    {
        internal SpringJoint() { }

        internal static readonly Property springProperty = new("SpringJoint", "spring");
        /// <summary>Newtons per metre outside the slack range.</summary>
        public float Spring { get => Get<float>(springProperty); set => Set(springProperty, value); }

        internal static readonly Property damperProperty = new("SpringJoint", "damper");
        /// <summary>Newtons per m/s outside the slack range.</summary>
        public float Damper { get => Get<float>(damperProperty); set => Set(damperProperty, value); }

        internal static readonly Property minDistanceProperty = new("SpringJoint", "min_distance");
        /// <summary>Anchors nearer than this are pushed apart, in metres.</summary>
        public float MinDistance { get => Get<float>(minDistanceProperty); set => Set(minDistanceProperty, value); }

        internal static readonly Property maxDistanceProperty = new("SpringJoint", "max_distance");
        /// <summary>Anchors further apart than this are pulled together, in metres.</summary>
        public float MaxDistance { get => Get<float>(maxDistanceProperty); set => Set(maxDistanceProperty, value); }

        internal static readonly Property toleranceProperty = new("SpringJoint", "tolerance");
        /// <summary>Widens the slack range at both ends, in metres.</summary>
        public float Tolerance { get => Get<float>(toleranceProperty); set => Set(toleranceProperty, value); }

        public sealed class Options : Settings<SpringJoint>
        {
            public float Spring { set => Set(springProperty, value); }
            public float Damper { set => Set(damperProperty, value); }
            public float MinDistance { set => Set(minDistanceProperty, value); }
            public float MaxDistance { set => Set(maxDistanceProperty, value); }
            public float Tolerance { set => Set(toleranceProperty, value); }
            public Rigidbody ConnectedBody { set => SetEntity(connectedBodyProperty, value); }
            public Vector3 Anchor { set => Set(anchorProperty, value); }
            public Vector3 Axis { set => Set(axisProperty, value); }
            public Vector3 ConnectedAnchor { set => Set(connectedAnchorProperty, value); }
            public bool AutoConfigureConnectedAnchor { set => Set(autoConfigureConnectedAnchorProperty, Native.Flag(value)); }
            public Quaternion RestRotation { set => Set(restRotationProperty, value); }
            public ArticulationBody ConnectedArticulationBody { set => SetEntity(connectedArticulationBodyProperty, value); }
            public float BreakForce { set => Set(breakForceProperty, value); }
            public float BreakTorque { set => Set(breakTorqueProperty, value); }
            public bool EnableCollision { set => Set(enableCollisionProperty, Native.Flag(value)); }
            public bool EnablePreprocessing { set => Set(enablePreprocessingProperty, Native.Flag(value)); }
            public float MassScale { set => Set(massScaleProperty, value); }
            public float ConnectedMassScale { set => Set(connectedMassScaleProperty, value); }
        }
    }

    /// <summary>A ball joint with a twist range and a swing cone, for ragdolls.</summary>
    public sealed unsafe partial class CharacterJoint : Joint
    {
        internal CharacterJoint() { }

        internal static readonly Property swingAxisProperty = new("CharacterJoint", "swing_axis");
        /// <summary>The axis of swing 1, on the object's own axes. It is made perpendicular to Axis.</summary>
        public Vector3 SwingAxis { get => Get<Vector3>(swingAxisProperty); set => Set(swingAxisProperty, value); }

        internal static readonly Property lowTwistLimitProperty = new("CharacterJoint", "low_twist_limit");
        /// <summary>Twist about Axis is counted against the sense of a hinge.</summary>
        public SoftJointLimit LowTwistLimit { get => Get<SoftJointLimit>(lowTwistLimitProperty); set => Set(lowTwistLimitProperty, value); }

        internal static readonly Property highTwistLimitProperty = new("CharacterJoint", "high_twist_limit");
        /// <summary>Twist about Axis is counted against the sense of a hinge.</summary>
        public SoftJointLimit HighTwistLimit { get => Get<SoftJointLimit>(highTwistLimitProperty); set => Set(highTwistLimitProperty, value); }

        internal static readonly Property swing1LimitProperty = new("CharacterJoint", "swing1_limit");
        /// <summary>How far it swings either way about SwingAxis.</summary>
        public SoftJointLimit Swing1Limit { get => Get<SoftJointLimit>(swing1LimitProperty); set => Set(swing1LimitProperty, value); }

        internal static readonly Property swing2LimitProperty = new("CharacterJoint", "swing2_limit");
        /// <summary>How far it swings either way about the third axis.</summary>
        public SoftJointLimit Swing2Limit { get => Get<SoftJointLimit>(swing2LimitProperty); set => Set(swing2LimitProperty, value); }

        internal static readonly Property twistLimitSpringProperty = new("CharacterJoint", "twist_limit_spring");
        /// <summary>Softens the twist limits.</summary>
        public SoftJointLimitSpring TwistLimitSpring { get => Get<SoftJointLimitSpring>(twistLimitSpringProperty); set => Set(twistLimitSpringProperty, value); }

        internal static readonly Property swingLimitSpringProperty = new("CharacterJoint", "swing_limit_spring");
        /// <summary>Softens the swing limits.</summary>
        public SoftJointLimitSpring SwingLimitSpring { get => Get<SoftJointLimitSpring>(swingLimitSpringProperty); set => Set(swingLimitSpringProperty, value); }

        internal static readonly Property enableProjectionProperty = new("CharacterJoint", "enable_projection");
        /// <summary>Has no effect.</summary>
        public bool EnableProjection { get => Get<int>(enableProjectionProperty) != 0; set => Set(enableProjectionProperty, Native.Flag(value)); }

        internal static readonly Property projectionDistanceProperty = new("CharacterJoint", "projection_distance");
        /// <summary>Has no effect.</summary>
        public float ProjectionDistance { get => Get<float>(projectionDistanceProperty); set => Set(projectionDistanceProperty, value); }

        internal static readonly Property projectionAngleProperty = new("CharacterJoint", "projection_angle");
        /// <summary>Has no effect.</summary>
        public float ProjectionAngle { get => Get<float>(projectionAngleProperty); set => Set(projectionAngleProperty, value); }

        public sealed class Options : Settings<CharacterJoint>
        {
            public Vector3 SwingAxis { set => Set(swingAxisProperty, value); }
            public SoftJointLimit LowTwistLimit { set => Set(lowTwistLimitProperty, value); }
            public SoftJointLimit HighTwistLimit { set => Set(highTwistLimitProperty, value); }
            public SoftJointLimit Swing1Limit { set => Set(swing1LimitProperty, value); }
            public SoftJointLimit Swing2Limit { set => Set(swing2LimitProperty, value); }
            public SoftJointLimitSpring TwistLimitSpring { set => Set(twistLimitSpringProperty, value); }
            public SoftJointLimitSpring SwingLimitSpring { set => Set(swingLimitSpringProperty, value); }
            public bool EnableProjection { set => Set(enableProjectionProperty, Native.Flag(value)); }
            public float ProjectionDistance { set => Set(projectionDistanceProperty, value); }
            public float ProjectionAngle { set => Set(projectionAngleProperty, value); }
            public Rigidbody ConnectedBody { set => SetEntity(connectedBodyProperty, value); }
            public Vector3 Anchor { set => Set(anchorProperty, value); }
            public Vector3 Axis { set => Set(axisProperty, value); }
            public Vector3 ConnectedAnchor { set => Set(connectedAnchorProperty, value); }
            public bool AutoConfigureConnectedAnchor { set => Set(autoConfigureConnectedAnchorProperty, Native.Flag(value)); }
            public Quaternion RestRotation { set => Set(restRotationProperty, value); }
            public ArticulationBody ConnectedArticulationBody { set => SetEntity(connectedArticulationBodyProperty, value); }
            public float BreakForce { set => Set(breakForceProperty, value); }
            public float BreakTorque { set => Set(breakTorqueProperty, value); }
            public bool EnableCollision { set => Set(enableCollisionProperty, Native.Flag(value)); }
            public bool EnablePreprocessing { set => Set(enablePreprocessingProperty, Native.Flag(value)); }
            public float MassScale { set => Set(massScaleProperty, value); }
            public float ConnectedMassScale { set => Set(connectedMassScaleProperty, value); }
        }
    }

    /// <summary>Locks, limits and drives each of the six freedoms.</summary>
    public sealed unsafe partial class ConfigurableJoint : Joint
    {
        internal ConfigurableJoint() { }

        internal static readonly Property secondaryAxisProperty = new("ConfigurableJoint", "secondary_axis");
        /// <summary>The joint's Y axis, on the object's own axes. It is made perpendicular to Axis.</summary>
        public Vector3 SecondaryAxis { get => Get<Vector3>(secondaryAxisProperty); set => Set(secondaryAxisProperty, value); }

        internal static readonly Property xMotionProperty = new("ConfigurableJoint", "x_motion");
        /// <summary>Movement along the joint's X axis.</summary>
        public ConfigurableJointMotion XMotion { get => Get<ConfigurableJointMotion>(xMotionProperty); set => Set(xMotionProperty, value); }

        internal static readonly Property yMotionProperty = new("ConfigurableJoint", "y_motion");
        /// <summary>Movement along the joint's Y axis.</summary>
        public ConfigurableJointMotion YMotion { get => Get<ConfigurableJointMotion>(yMotionProperty); set => Set(yMotionProperty, value); }

        internal static readonly Property zMotionProperty = new("ConfigurableJoint", "z_motion");
        /// <summary>Movement along the joint's Z axis.</summary>
        public ConfigurableJointMotion ZMotion { get => Get<ConfigurableJointMotion>(zMotionProperty); set => Set(zMotionProperty, value); }

        internal static readonly Property angularXMotionProperty = new("ConfigurableJoint", "angular_x_motion");
        /// <summary>Twist about the joint's X axis.</summary>
        public ConfigurableJointMotion AngularXMotion { get => Get<ConfigurableJointMotion>(angularXMotionProperty); set => Set(angularXMotionProperty, value); }

        internal static readonly Property angularYMotionProperty = new("ConfigurableJoint", "angular_y_motion");
        /// <summary>Swing about the joint's Y axis.</summary>
        public ConfigurableJointMotion AngularYMotion { get => Get<ConfigurableJointMotion>(angularYMotionProperty); set => Set(angularYMotionProperty, value); }

        internal static readonly Property angularZMotionProperty = new("ConfigurableJoint", "angular_z_motion");
        /// <summary>Swing about the joint's Z axis.</summary>
        public ConfigurableJointMotion AngularZMotion { get => Get<ConfigurableJointMotion>(angularZMotionProperty); set => Set(angularZMotionProperty, value); }

        internal static readonly Property linearLimitProperty = new("ConfigurableJoint", "linear_limit");
        /// <summary>One radius, which the limited axes share.</summary>
        public SoftJointLimit LinearLimit { get => Get<SoftJointLimit>(linearLimitProperty); set => Set(linearLimitProperty, value); }

        internal static readonly Property lowAngularXLimitProperty = new("ConfigurableJoint", "low_angular_x_limit");
        /// <summary>Twist is counted against the sense of a hinge, unless SwapBodies is on.</summary>
        public SoftJointLimit LowAngularXLimit { get => Get<SoftJointLimit>(lowAngularXLimitProperty); set => Set(lowAngularXLimitProperty, value); }

        internal static readonly Property highAngularXLimitProperty = new("ConfigurableJoint", "high_angular_x_limit");
        /// <summary>Twist is counted against the sense of a hinge, unless SwapBodies is on.</summary>
        public SoftJointLimit HighAngularXLimit { get => Get<SoftJointLimit>(highAngularXLimitProperty); set => Set(highAngularXLimitProperty, value); }

        internal static readonly Property angularYLimitProperty = new("ConfigurableJoint", "angular_y_limit");
        /// <summary>How far it swings either way about Y.</summary>
        public SoftJointLimit AngularYLimit { get => Get<SoftJointLimit>(angularYLimitProperty); set => Set(angularYLimitProperty, value); }

        internal static readonly Property angularZLimitProperty = new("ConfigurableJoint", "angular_z_limit");
        /// <summary>How far it swings either way about Z.</summary>
        public SoftJointLimit AngularZLimit { get => Get<SoftJointLimit>(angularZLimitProperty); set => Set(angularZLimitProperty, value); }

        internal static readonly Property linearLimitSpringProperty = new("ConfigurableJoint", "linear_limit_spring");
        /// <summary>Softens the linear limit.</summary>
        public SoftJointLimitSpring LinearLimitSpring { get => Get<SoftJointLimitSpring>(linearLimitSpringProperty); set => Set(linearLimitSpringProperty, value); }

        internal static readonly Property angularXLimitSpringProperty = new("ConfigurableJoint", "angular_x_limit_spring");
        /// <summary>Softens the twist limits.</summary>
        public SoftJointLimitSpring AngularXLimitSpring { get => Get<SoftJointLimitSpring>(angularXLimitSpringProperty); set => Set(angularXLimitSpringProperty, value); }

        internal static readonly Property angularYZLimitSpringProperty = new("ConfigurableJoint", "angular_yz_limit_spring");
        /// <summary>Softens the swing limits.</summary>
        public SoftJointLimitSpring AngularYZLimitSpring { get => Get<SoftJointLimitSpring>(angularYZLimitSpringProperty); set => Set(angularYZLimitSpringProperty, value); }

        internal static readonly Property targetPositionProperty = new("ConfigurableJoint", "target_position");
        /// <summary>Where the drives put the connected anchor, in metres on the joint's axes. The object moves the other way.</summary>
        public Vector3 TargetPosition { get => Get<Vector3>(targetPositionProperty); set => Set(targetPositionProperty, value); }

        internal static readonly Property targetVelocityProperty = new("ConfigurableJoint", "target_velocity");
        /// <summary>The velocity that the drives give the connected anchor, in m/s on the joint's axes.</summary>
        public Vector3 TargetVelocity { get => Get<Vector3>(targetVelocityProperty); set => Set(targetVelocityProperty, value); }

        internal static readonly Property xDriveProperty = new("ConfigurableJoint", "x_drive");
        /// <summary>Along the joint's X axis.</summary>
        public JointDrive XDrive { get => Get<JointDrive>(xDriveProperty); set => Set(xDriveProperty, value); }

        internal static readonly Property yDriveProperty = new("ConfigurableJoint", "y_drive");
        /// <summary>Along the joint's Y axis.</summary>
        public JointDrive YDrive { get => Get<JointDrive>(yDriveProperty); set => Set(yDriveProperty, value); }

        internal static readonly Property zDriveProperty = new("ConfigurableJoint", "z_drive");
        /// <summary>Along the joint's Z axis.</summary>
        public JointDrive ZDrive { get => Get<JointDrive>(zDriveProperty); set => Set(zDriveProperty, value); }

        internal static readonly Property targetRotationProperty = new("ConfigurableJoint", "target_rotation");
        /// <summary>How the drives turn the connected side, on the joint's axes. The object turns by the inverse.</summary>
        public Quaternion TargetRotation { get => Get<Quaternion>(targetRotationProperty); set => Set(targetRotationProperty, value); }

        internal static readonly Property targetAngularVelocityProperty = new("ConfigurableJoint", "target_angular_velocity");
        /// <summary>The spin that the drives give the connected side, in rad/s on the joint's axes.</summary>
        public Vector3 TargetAngularVelocity { get => Get<Vector3>(targetAngularVelocityProperty); set => Set(targetAngularVelocityProperty, value); }

        internal static readonly Property rotationDriveModeProperty = new("ConfigurableJoint", "rotation_drive_mode");
        /// <summary>Which of the angular drives are used.</summary>
        public RotationDriveMode RotationDriveMode { get => Get<RotationDriveMode>(rotationDriveModeProperty); set => Set(rotationDriveModeProperty, value); }

        internal static readonly Property angularXDriveProperty = new("ConfigurableJoint", "angular_x_drive");
        /// <summary>For the twist, unless the mode is Slerp.</summary>
        public JointDrive AngularXDrive { get => Get<JointDrive>(angularXDriveProperty); set => Set(angularXDriveProperty, value); }

        internal static readonly Property angularYZDriveProperty = new("ConfigurableJoint", "angular_yz_drive");
        /// <summary>For both swings, unless the mode is Slerp.</summary>
        public JointDrive AngularYZDrive { get => Get<JointDrive>(angularYZDriveProperty); set => Set(angularYZDriveProperty, value); }

        internal static readonly Property slerpDriveProperty = new("ConfigurableJoint", "slerp_drive");
        /// <summary>For the whole rotation, if the mode is Slerp.</summary>
        public JointDrive SlerpDrive { get => Get<JointDrive>(slerpDriveProperty); set => Set(slerpDriveProperty, value); }

        internal static readonly Property projectionModeProperty = new("ConfigurableJoint", "projection_mode");
        /// <summary>Has no effect.</summary>
        public JointProjectionMode ProjectionMode { get => Get<JointProjectionMode>(projectionModeProperty); set => Set(projectionModeProperty, value); }

        internal static readonly Property projectionDistanceProperty = new("ConfigurableJoint", "projection_distance");
        /// <summary>Has no effect.</summary>
        public float ProjectionDistance { get => Get<float>(projectionDistanceProperty); set => Set(projectionDistanceProperty, value); }

        internal static readonly Property projectionAngleProperty = new("ConfigurableJoint", "projection_angle");
        /// <summary>Has no effect.</summary>
        public float ProjectionAngle { get => Get<float>(projectionAngleProperty); set => Set(projectionAngleProperty, value); }

        internal static readonly Property swapBodiesProperty = new("ConfigurableJoint", "swap_bodies");
        /// <summary>Makes targets and limits describe the object as seen from the connected body.</summary>
        public bool SwapBodies { get => Get<int>(swapBodiesProperty) != 0; set => Set(swapBodiesProperty, Native.Flag(value)); }

        internal static readonly Property configuredInWorldSpaceProperty = new("ConfigurableJoint", "configured_in_world_space");
        /// <summary>Whether Axis and SecondaryAxis are on the world's axes, as they lay in the rest pose.</summary>
        public bool ConfiguredInWorldSpace { get => Get<int>(configuredInWorldSpaceProperty) != 0; set => Set(configuredInWorldSpaceProperty, Native.Flag(value)); }

        internal static readonly Property restWorldRotationProperty = new("ConfigurableJoint", "rest_world_rotation");
        /// <summary>The object's world rotation when the rest pose was taken, for ConfiguredInWorldSpace.</summary>
        public Quaternion RestWorldRotation { get => Get<Quaternion>(restWorldRotationProperty); set => Set(restWorldRotationProperty, value); }

        public sealed class Options : Settings<ConfigurableJoint>
        {
            public Vector3 SecondaryAxis { set => Set(secondaryAxisProperty, value); }
            public ConfigurableJointMotion XMotion { set => Set(xMotionProperty, value); }
            public ConfigurableJointMotion YMotion { set => Set(yMotionProperty, value); }
            public ConfigurableJointMotion ZMotion { set => Set(zMotionProperty, value); }
            public ConfigurableJointMotion AngularXMotion { set => Set(angularXMotionProperty, value); }
            public ConfigurableJointMotion AngularYMotion { set => Set(angularYMotionProperty, value); }
            public ConfigurableJointMotion AngularZMotion { set => Set(angularZMotionProperty, value); }
            public SoftJointLimit LinearLimit { set => Set(linearLimitProperty, value); }
            public SoftJointLimit LowAngularXLimit { set => Set(lowAngularXLimitProperty, value); }
            public SoftJointLimit HighAngularXLimit { set => Set(highAngularXLimitProperty, value); }
            public SoftJointLimit AngularYLimit { set => Set(angularYLimitProperty, value); }
            public SoftJointLimit AngularZLimit { set => Set(angularZLimitProperty, value); }
            public SoftJointLimitSpring LinearLimitSpring { set => Set(linearLimitSpringProperty, value); }
            public SoftJointLimitSpring AngularXLimitSpring { set => Set(angularXLimitSpringProperty, value); }
            public SoftJointLimitSpring AngularYZLimitSpring { set => Set(angularYZLimitSpringProperty, value); }
            public Vector3 TargetPosition { set => Set(targetPositionProperty, value); }
            public Vector3 TargetVelocity { set => Set(targetVelocityProperty, value); }
            public JointDrive XDrive { set => Set(xDriveProperty, value); }
            public JointDrive YDrive { set => Set(yDriveProperty, value); }
            public JointDrive ZDrive { set => Set(zDriveProperty, value); }
            public Quaternion TargetRotation { set => Set(targetRotationProperty, value); }
            public Vector3 TargetAngularVelocity { set => Set(targetAngularVelocityProperty, value); }
            public RotationDriveMode RotationDriveMode { set => Set(rotationDriveModeProperty, value); }
            public JointDrive AngularXDrive { set => Set(angularXDriveProperty, value); }
            public JointDrive AngularYZDrive { set => Set(angularYZDriveProperty, value); }
            public JointDrive SlerpDrive { set => Set(slerpDriveProperty, value); }
            public JointProjectionMode ProjectionMode { set => Set(projectionModeProperty, value); }
            public float ProjectionDistance { set => Set(projectionDistanceProperty, value); }
            public float ProjectionAngle { set => Set(projectionAngleProperty, value); }
            public bool SwapBodies { set => Set(swapBodiesProperty, Native.Flag(value)); }
            public bool ConfiguredInWorldSpace { set => Set(configuredInWorldSpaceProperty, Native.Flag(value)); }
            public Quaternion RestWorldRotation { set => Set(restWorldRotationProperty, value); }
            public Rigidbody ConnectedBody { set => SetEntity(connectedBodyProperty, value); }
            public Vector3 Anchor { set => Set(anchorProperty, value); }
            public Vector3 Axis { set => Set(axisProperty, value); }
            public Vector3 ConnectedAnchor { set => Set(connectedAnchorProperty, value); }
            public bool AutoConfigureConnectedAnchor { set => Set(autoConfigureConnectedAnchorProperty, Native.Flag(value)); }
            public Quaternion RestRotation { set => Set(restRotationProperty, value); }
            public ArticulationBody ConnectedArticulationBody { set => SetEntity(connectedArticulationBodyProperty, value); }
            public float BreakForce { set => Set(breakForceProperty, value); }
            public float BreakTorque { set => Set(breakTorqueProperty, value); }
            public bool EnableCollision { set => Set(enableCollisionProperty, Native.Flag(value)); }
            public bool EnablePreprocessing { set => Set(enablePreprocessingProperty, Native.Flag(value)); }
            public float MassScale { set => Set(massScaleProperty, value); }
            public float ConnectedMassScale { set => Set(connectedMassScaleProperty, value); }
        }
    }

    /// <summary>Holds the anchors together and leaves rotation free.</summary>
    public sealed unsafe partial class BallJoint : Joint
    {
        internal BallJoint() { }

        public sealed class Options : Settings<BallJoint>
        {
            public Rigidbody ConnectedBody { set => SetEntity(connectedBodyProperty, value); }
            public Vector3 Anchor { set => Set(anchorProperty, value); }
            public Vector3 Axis { set => Set(axisProperty, value); }
            public Vector3 ConnectedAnchor { set => Set(connectedAnchorProperty, value); }
            public bool AutoConfigureConnectedAnchor { set => Set(autoConfigureConnectedAnchorProperty, Native.Flag(value)); }
            public Quaternion RestRotation { set => Set(restRotationProperty, value); }
            public ArticulationBody ConnectedArticulationBody { set => SetEntity(connectedArticulationBodyProperty, value); }
            public float BreakForce { set => Set(breakForceProperty, value); }
            public float BreakTorque { set => Set(breakTorqueProperty, value); }
            public bool EnableCollision { set => Set(enableCollisionProperty, Native.Flag(value)); }
            public bool EnablePreprocessing { set => Set(enablePreprocessingProperty, Native.Flag(value)); }
            public float MassScale { set => Set(massScaleProperty, value); }
            public float ConnectedMassScale { set => Set(connectedMassScaleProperty, value); }
        }
    }

    /// <summary>Slides along Axis without turning.</summary>
    public sealed unsafe partial class SliderJoint : Joint
    {
        internal SliderJoint() { }

        internal static readonly Property useLimitsProperty = new("SliderJoint", "use_limits");
        /// <summary>Whether the limits hold.</summary>
        public bool UseLimits { get => Get<int>(useLimitsProperty) != 0; set => Set(useLimitsProperty, Native.Flag(value)); }

        internal static readonly Property limitsProperty = new("SliderJoint", "limits");
        /// <summary>The range, counted from the rest pose.</summary>
        public JointLimits Limits { get => Get<JointLimits>(limitsProperty); set => Set(limitsProperty, value); }

        internal static readonly Property useMotorProperty = new("SliderJoint", "use_motor");
        /// <summary>Whether the motor runs. While it does, the spring is suspended.</summary>
        public bool UseMotor { get => Get<int>(useMotorProperty) != 0; set => Set(useMotorProperty, Native.Flag(value)); }

        internal static readonly Property motorProperty = new("SliderJoint", "motor");
        /// <summary>The speed to reach, and the strength to do it with.</summary>
        public JointMotor Motor { get => Get<JointMotor>(motorProperty); set => Set(motorProperty, value); }

        internal static readonly Property useSpringProperty = new("SliderJoint", "use_spring");
        /// <summary>Whether the spring pulls.</summary>
        public bool UseSpring { get => Get<int>(useSpringProperty) != 0; set => Set(useSpringProperty, Native.Flag(value)); }

        internal static readonly Property springProperty = new("SliderJoint", "spring");
        /// <summary>The spring, and where it pulls to.</summary>
        public JointSpring Spring { get => Get<JointSpring>(springProperty); set => Set(springProperty, value); }

        internal static readonly Property useAccelerationProperty = new("SliderJoint", "use_acceleration");
        /// <summary>Whether the spring gives an acceleration, whatever the masses.</summary>
        public bool UseAcceleration { get => Get<int>(useAccelerationProperty) != 0; set => Set(useAccelerationProperty, Native.Flag(value)); }

        static readonly Method positionMethod = new("SliderJoint", "position");
        /// <summary>Metres along the axis from the connected anchor to the object's own.</summary>
        public float Position => Call<float>(positionMethod, null, 0);

        static readonly Method velocityMethod = new("SliderJoint", "velocity");
        /// <summary>In m/s.</summary>
        public float Velocity => Call<float>(velocityMethod, null, 0);

        public sealed class Options : Settings<SliderJoint>
        {
            public bool UseLimits { set => Set(useLimitsProperty, Native.Flag(value)); }
            public JointLimits Limits { set => Set(limitsProperty, value); }
            public bool UseMotor { set => Set(useMotorProperty, Native.Flag(value)); }
            public JointMotor Motor { set => Set(motorProperty, value); }
            public bool UseSpring { set => Set(useSpringProperty, Native.Flag(value)); }
            public JointSpring Spring { set => Set(springProperty, value); }
            public bool UseAcceleration { set => Set(useAccelerationProperty, Native.Flag(value)); }
            public Rigidbody ConnectedBody { set => SetEntity(connectedBodyProperty, value); }
            public Vector3 Anchor { set => Set(anchorProperty, value); }
            public Vector3 Axis { set => Set(axisProperty, value); }
            public Vector3 ConnectedAnchor { set => Set(connectedAnchorProperty, value); }
            public bool AutoConfigureConnectedAnchor { set => Set(autoConfigureConnectedAnchorProperty, Native.Flag(value)); }
            public Quaternion RestRotation { set => Set(restRotationProperty, value); }
            public ArticulationBody ConnectedArticulationBody { set => SetEntity(connectedArticulationBodyProperty, value); }
            public float BreakForce { set => Set(breakForceProperty, value); }
            public float BreakTorque { set => Set(breakTorqueProperty, value); }
            public bool EnableCollision { set => Set(enableCollisionProperty, Native.Flag(value)); }
            public bool EnablePreprocessing { set => Set(enablePreprocessingProperty, Native.Flag(value)); }
            public float MassScale { set => Set(massScaleProperty, value); }
            public float ConnectedMassScale { set => Set(connectedMassScaleProperty, value); }
        }
    }

    /// <summary>Holds the mesh with which to draw an object. Physics ignores it.</summary>
    public sealed unsafe partial class MeshFilter : Component
    {
        internal MeshFilter() { }

        internal static readonly Property meshProperty = new("MeshFilter", "mesh");
        /// <summary>What the object looks like, in its scaled frame.</summary>
        public Mesh Mesh { get => Engine.Mesh.OrNull(Get<ulong>(meshProperty)); set => SetResource(meshProperty, value); }

        public sealed class Options : Settings<MeshFilter>
        {
            public Mesh Mesh { set => SetResource(meshProperty, value); }
        }
    }

    /// <summary>A rope, a cloth or a closed soft body, as its mesh is a line of vertices, open or closed.</summary>
    public sealed unsafe partial class SoftBody : Component
    {
        internal SoftBody() { }

        internal static readonly Property meshProperty = new("SoftBody", "mesh");
        /// <summary>The shape at rest, in the object's scaled frame. One without triangles is a rope through its vertices.</summary>
        public Mesh Mesh { get => Engine.Mesh.OrNull(Get<ulong>(meshProperty)); set => SetResource(meshProperty, value); }

        internal static readonly Property massProperty = new("SoftBody", "mass");
        /// <summary>In kilograms, spread over the surface, along the rope or through the solid.</summary>
        public float Mass { get => Get<float>(massProperty); set => Set(massProperty, value); }

        internal static readonly Property stretchStiffnessProperty = new("SoftBody", "stretch_stiffness");
        /// <summary>The spring rate of each edge, in N/m. For a rope, the force that would double its length, in newtons.</summary>
        public float StretchStiffness { get => Get<float>(stretchStiffnessProperty); set => Set(stretchStiffnessProperty, value); }

        internal static readonly Property bendStiffnessProperty = new("SoftBody", "bend_stiffness");
        /// <summary>The same for the springs that span each fold.</summary>
        public float BendStiffness { get => Get<float>(bendStiffnessProperty); set => Set(bendStiffnessProperty, value); }

        internal static readonly Property maxStretchProperty = new("SoftBody", "max_stretch");
        /// <summary>How much farther than at rest a vertex can get from a pin, as a share. Infinity leaves it to the springs.</summary>
        public float MaxStretch { get => Get<float>(maxStretchProperty); set => Set(maxStretchProperty, value); }

        internal static readonly Property shapeStiffnessProperty = new("SoftBody", "shape_stiffness");
        /// <summary>The spring that pulls a closed mesh back into its shape, in N/m for the whole body.</summary>
        public float ShapeStiffness { get => Get<float>(shapeStiffnessProperty); set => Set(shapeStiffnessProperty, value); }

        internal static readonly Property volumeStiffnessProperty = new("SoftBody", "volume_stiffness");
        /// <summary>The bulk modulus of what fills a closed mesh, in pascals.</summary>
        public float VolumeStiffness { get => Get<float>(volumeStiffnessProperty); set => Set(volumeStiffnessProperty, value); }

        internal static readonly Property pressureProperty = new("SoftBody", "pressure");
        /// <summary>Of the gas in a closed mesh at its resting volume, over that outside, in pascals.</summary>
        public float Pressure { get => Get<float>(pressureProperty); set => Set(pressureProperty, value); }

        internal static readonly Property internalDampingProperty = new("SoftBody", "internal_damping");
        /// <summary>How fast wobbling dies down, per second. It does not slow falling or rolling.</summary>
        public float InternalDamping { get => Get<float>(internalDampingProperty); set => Set(internalDampingProperty, value); }

        internal static readonly Property linearDampingProperty = new("SoftBody", "linear_damping");
        /// <summary>How fast all motion dies down, per second.</summary>
        public float LinearDamping { get => Get<float>(linearDampingProperty); set => Set(linearDampingProperty, value); }

        internal static readonly Property useGravityProperty = new("SoftBody", "use_gravity");
        /// <summary>Whether the world's gravity pulls on it.</summary>
        public bool UseGravity { get => Get<int>(useGravityProperty) != 0; set => Set(useGravityProperty, Native.Flag(value)); }

        internal static readonly Property windProperty = new("SoftBody", "wind");
        /// <summary>The velocity of the air, on world axes, in m/s.</summary>
        public Vector3 Wind { get => Get<Vector3>(windProperty); set => Set(windProperty, value); }

        internal static readonly Property turbulenceProperty = new("SoftBody", "turbulence");
        /// <summary>The speed of gusts, as a share of the wind's.</summary>
        public float Turbulence { get => Get<float>(turbulenceProperty); set => Set(turbulenceProperty, value); }

        internal static readonly Property dragCoefficientProperty = new("SoftBody", "drag_coefficient");
        /// <summary>How strongly air acts on it, still or moving. Zero is a vacuum.</summary>
        public float DragCoefficient { get => Get<float>(dragCoefficientProperty); set => Set(dragCoefficientProperty, value); }

        internal static readonly Property thicknessProperty = new("SoftBody", "thickness");
        /// <summary>How far it keeps from colliders, in metres. The radius of a rope.</summary>
        public float Thickness { get => Get<float>(thicknessProperty); set => Set(thicknessProperty, value); }

        internal static readonly Property frictionProperty = new("SoftBody", "friction");
        /// <summary>Combined with a collider's dynamic friction as that collider's material says.</summary>
        public float Friction { get => Get<float>(frictionProperty); set => Set(frictionProperty, value); }

        internal static readonly Property collidesWithAttachedProperty = new("SoftBody", "collides_with_attached");
        /// <summary>Whether it collides with the bodies that it is attached to.</summary>
        public bool CollidesWithAttached { get => Get<int>(collidesWithAttachedProperty) != 0; set => Set(collidesWithAttachedProperty, Native.Flag(value)); }

        internal static readonly Property solverFrequencyProperty = new("SoftBody", "solver_frequency");
        /// <summary>Substeps per second. More let light bodies be stiffer, and take more time.</summary>
        public float SolverFrequency { get => Get<float>(solverFrequencyProperty); set => Set(solverFrequencyProperty, value); }

        internal static readonly Property sleepThresholdProperty = new("SoftBody", "sleep_threshold");
        /// <summary>It sleeps once every vertex has had less kinetic energy than this for a while, in J/kg.</summary>
        public float SleepThreshold { get => Get<float>(sleepThresholdProperty); set => Set(sleepThresholdProperty, value); }

        internal static readonly Property selfCollisionProperty = new("SoftBody", "self_collision");
        /// <summary>Whether its vertices are kept off its own faces, which takes more time.</summary>
        public bool SelfCollision { get => Get<int>(selfCollisionProperty) != 0; set => Set(selfCollisionProperty, Native.Flag(value)); }

        internal static readonly Property enabledProperty = new("SoftBody", "enabled");
        /// <summary>Off, it has its shape at rest and touches nothing.</summary>
        public bool Enabled { get => Get<int>(enabledProperty) != 0; set => Set(enabledProperty, Native.Flag(value)); }

        internal static readonly Property youngsModulusProperty = new("SoftBody", "youngs_modulus");
        /// <summary>Above zero, a closed mesh is filled with tetrahedra of a material this stiff, in pascals, in place of its springs.</summary>
        public float YoungsModulus { get => Get<float>(youngsModulusProperty); set => Set(youngsModulusProperty, value); }

        internal static readonly Property poissonRatioProperty = new("SoftBody", "poisson_ratio");
        /// <summary>How much that material bulges when it is squeezed. At 0.5 it keeps its volume, like rubber.</summary>
        public float PoissonRatio { get => Get<float>(poissonRatioProperty); set => Set(poissonRatioProperty, value); }

        static readonly Method vertexCountMethod = new("SoftBody", "vertex_count");
        /// <summary>That of the mesh.</summary>
        public int VertexCount => Call<int>(vertexCountMethod, null, 0);

        static readonly Method tetrahedronCountMethod = new("SoftBody", "tetrahedron_count");
        /// <summary>How many fill it. None unless it has a Young's modulus.</summary>
        public int TetrahedronCount => Call<int>(tetrahedronCountMethod, null, 0);

        static readonly Method boundsMethod = new("SoftBody", "bounds");
        /// <summary>The box around the deformed vertices, in the world.</summary>
        public Bounds Bounds => Call<Bounds>(boundsMethod, null, 0);

        static readonly Method worldCenterOfMassMethod = new("SoftBody", "world_center_of_mass");
        /// <summary>The centre of mass in world space.</summary>
        public Vector3 WorldCenterOfMass => Call<Vector3>(worldCenterOfMassMethod, null, 0);

        static readonly Method linearVelocityMethod = new("SoftBody", "linear_velocity");
        /// <summary>Of the centre of mass, in m/s.</summary>
        public Vector3 LinearVelocity => Call<Vector3>(linearVelocityMethod, null, 0);

        static readonly Method isSleepingMethod = new("SoftBody", "is_sleeping");
        /// <summary>Whether it has come to rest and is not simulated.</summary>
        public bool IsSleeping => Call<int>(isSleepingMethod, null, 0) != 0;

        static readonly Method pinsMethod = new("SoftBody", "pins");
        /// <summary>The vertices that are pinned or attached.</summary>
        public PinnedVertex[] GetPins() => CallForList<PinnedVertex>(pinsMethod, null, 0);

        static readonly Method movePinMethod = new("SoftBody", "move_pin");
        /// <summary>Holds a vertex at a point in the world, which it reaches in the next step. An attached vertex stays on its body, and a free one is pinned.</summary>
        public void MovePin(int vertex, Vector3 position)
        {
            Argument* arguments = stackalloc Argument[] { new(&vertex, sizeof(int)), new(&position, sizeof(Vector3)) };
            Call(movePinMethod, arguments, 2);
        }

        static readonly Method addForceMethod = new("SoftBody", "add_force");
        /// <summary>Spread over the body by mass.</summary>
        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&force, sizeof(Vector3)), new(&mode, sizeof(ForceMode)) };
            Call(addForceMethod, arguments, 2);
        }

        static readonly Method resetMethod = new("SoftBody", "reset");
        /// <summary>Starts again from the shape at rest, wherever the Transform is by the next step. The pins stay.</summary>
        public void Reset() => Call(resetMethod, null, 0);

        public sealed class Options : Settings<SoftBody>
        {
            public Mesh Mesh { set => SetResource(meshProperty, value); }
            public float Mass { set => Set(massProperty, value); }
            public float StretchStiffness { set => Set(stretchStiffnessProperty, value); }
            public float BendStiffness { set => Set(bendStiffnessProperty, value); }
            public float MaxStretch { set => Set(maxStretchProperty, value); }
            public float ShapeStiffness { set => Set(shapeStiffnessProperty, value); }
            public float VolumeStiffness { set => Set(volumeStiffnessProperty, value); }
            public float Pressure { set => Set(pressureProperty, value); }
            public float InternalDamping { set => Set(internalDampingProperty, value); }
            public float LinearDamping { set => Set(linearDampingProperty, value); }
            public bool UseGravity { set => Set(useGravityProperty, Native.Flag(value)); }
            public Vector3 Wind { set => Set(windProperty, value); }
            public float Turbulence { set => Set(turbulenceProperty, value); }
            public float DragCoefficient { set => Set(dragCoefficientProperty, value); }
            public float Thickness { set => Set(thicknessProperty, value); }
            public float Friction { set => Set(frictionProperty, value); }
            public bool CollidesWithAttached { set => Set(collidesWithAttachedProperty, Native.Flag(value)); }
            public float SolverFrequency { set => Set(solverFrequencyProperty, value); }
            public float SleepThreshold { set => Set(sleepThresholdProperty, value); }
            public bool SelfCollision { set => Set(selfCollisionProperty, Native.Flag(value)); }
            public bool Enabled { set => Set(enabledProperty, Native.Flag(value)); }
            public float YoungsModulus { set => Set(youngsModulusProperty, value); }
            public float PoissonRatio { set => Set(poissonRatioProperty, value); }
        }
    }

    /// <summary>A link of a tree of bodies whose joints cannot stretch. Its parent is the nearest link above it.</summary>
    public sealed unsafe partial class ArticulationBody : Component
    {
        internal ArticulationBody() { }

        internal static readonly Property massProperty = new("ArticulationBody", "mass");
        /// <summary>Mass in kilograms.</summary>
        public float Mass { get => Get<float>(massProperty); set => Set(massProperty, value); }

        internal static readonly Property useGravityProperty = new("ArticulationBody", "use_gravity");
        /// <summary>Whether the world's gravity acts on this link.</summary>
        public bool UseGravity { get => Get<int>(useGravityProperty) != 0; set => Set(useGravityProperty, Native.Flag(value)); }

        internal static readonly Property linearDampingProperty = new("ArticulationBody", "linear_damping");
        /// <summary>Slows the link's motion through the world, in 1/s.</summary>
        public float LinearDamping { get => Get<float>(linearDampingProperty); set => Set(linearDampingProperty, value); }

        internal static readonly Property angularDampingProperty = new("ArticulationBody", "angular_damping");
        /// <summary>Slows its turning in the world, in 1/s.</summary>
        public float AngularDamping { get => Get<float>(angularDampingProperty); set => Set(angularDampingProperty, value); }

        internal static readonly Property includeLayersProperty = new("ArticulationBody", "include_layers");
        /// <summary>Added to the IncludeLayers of each of the link's colliders.</summary>
        public int IncludeLayers { get => Get<int>(includeLayersProperty); set => Set(includeLayersProperty, value); }

        internal static readonly Property excludeLayersProperty = new("ArticulationBody", "exclude_layers");
        /// <summary>Added to the ExcludeLayers of each of the link's colliders.</summary>
        public int ExcludeLayers { get => Get<int>(excludeLayersProperty); set => Set(excludeLayersProperty, value); }

        internal static readonly Property maxLinearVelocityProperty = new("ArticulationBody", "max_linear_velocity");
        /// <summary>Cap on a root's speed, in m/s.</summary>
        public float MaxLinearVelocity { get => Get<float>(maxLinearVelocityProperty); set => Set(maxLinearVelocityProperty, value); }

        internal static readonly Property maxAngularVelocityProperty = new("ArticulationBody", "max_angular_velocity");
        /// <summary>Cap on a root's angular speed, in rad/s. Starts as the world's default.</summary>
        public float MaxAngularVelocity { get => Get<float>(maxAngularVelocityProperty); set => Set(maxAngularVelocityProperty, value); }

        internal static readonly Property maxDepenetrationVelocityProperty = new("ArticulationBody", "max_depenetration_velocity");
        /// <summary>Fastest that an overlap is pushed apart, in m/s. Starts as the world's default.</summary>
        public float MaxDepenetrationVelocity { get => Get<float>(maxDepenetrationVelocityProperty); set => Set(maxDepenetrationVelocityProperty, value); }

        internal static readonly Property sleepThresholdProperty = new("ArticulationBody", "sleep_threshold");
        /// <summary>In J/kg. An articulation sleeps when all its links may; 0 prevents it. Starts as the world's.</summary>
        public float SleepThreshold { get => Get<float>(sleepThresholdProperty); set => Set(sleepThresholdProperty, value); }

        internal static readonly Property centerOfMassProperty = new("ArticulationBody", "center_of_mass");
        /// <summary>In metres from the Transform, unscaled. Setting it turns AutomaticCenterOfMass off.</summary>
        public Vector3 CenterOfMass { get => Get<Vector3>(centerOfMassProperty); set => Set(centerOfMassProperty, value); }

        internal static readonly Property inertiaTensorProperty = new("ArticulationBody", "inertia_tensor");
        /// <summary>Principal moments in kg m^2; 0 is very large. Setting it turns AutomaticInertiaTensor off.</summary>
        public Vector3 InertiaTensor { get => Get<Vector3>(inertiaTensorProperty); set => Set(inertiaTensorProperty, value); }

        internal static readonly Property inertiaTensorRotationProperty = new("ArticulationBody", "inertia_tensor_rotation");
        /// <summary>The principal axes relative to the Transform. Setting it turns AutomaticInertiaTensor off.</summary>
        public Quaternion InertiaTensorRotation { get => Get<Quaternion>(inertiaTensorRotationProperty); set => Set(inertiaTensorRotationProperty, value); }

        internal static readonly Property automaticCenterOfMassProperty = new("ArticulationBody", "automatic_center_of_mass");
        /// <summary>Whether the centre of mass follows the colliders. On until a centre is given.</summary>
        public bool AutomaticCenterOfMass { get => Get<int>(automaticCenterOfMassProperty) != 0; set => Set(automaticCenterOfMassProperty, Native.Flag(value)); }

        internal static readonly Property automaticInertiaTensorProperty = new("ArticulationBody", "automatic_inertia_tensor");
        /// <summary>Whether the inertia follows the colliders and the mass. On until a tensor is given.</summary>
        public bool AutomaticInertiaTensor { get => Get<int>(automaticInertiaTensorProperty) != 0; set => Set(automaticInertiaTensorProperty, Native.Flag(value)); }

        internal static readonly Property collisionGroupProperty = new("ArticulationBody", "collision_group");
        /// <summary>Bodies of different groups never meet, unless one group is 0. It keeps copies of a scene apart.</summary>
        public int CollisionGroup { get => Get<int>(collisionGroupProperty); set => Set(collisionGroupProperty, value); }

        internal static readonly Property immovableProperty = new("ArticulationBody", "immovable");
        /// <summary>Whether a root is fixed to the world. It means nothing for other links.</summary>
        public bool Immovable { get => Get<int>(immovableProperty) != 0; set => Set(immovableProperty, Native.Flag(value)); }

        internal static readonly Property collisionDetectionModeProperty = new("ArticulationBody", "collision_detection_mode");
        /// <summary>For a link, all three continuous modes are speculative.</summary>
        public CollisionDetectionMode CollisionDetectionMode { get => Get<CollisionDetectionMode>(collisionDetectionModeProperty); set => Set(collisionDetectionModeProperty, value); }

        internal static readonly Property jointTypeProperty = new("ArticulationBody", "joint_type");
        /// <summary>How the link moves on its parent.</summary>
        public ArticulationJointType JointType { get => Get<ArticulationJointType>(jointTypeProperty); set => Set(jointTypeProperty, value); }

        internal static readonly Property anchorPositionProperty = new("ArticulationBody", "anchor_position");
        /// <summary>Where the joint is, in the link's scaled frame.</summary>
        public Vector3 AnchorPosition { get => Get<Vector3>(anchorPositionProperty); set => Set(anchorPositionProperty, value); }

        internal static readonly Property anchorRotationProperty = new("ArticulationBody", "anchor_rotation");
        /// <summary>The joint's axes, relative to the link. A revolute joint turns about X.</summary>
        public Quaternion AnchorRotation { get => Get<Quaternion>(anchorRotationProperty); set => Set(anchorRotationProperty, value); }

        internal static readonly Property linearLockXProperty = new("ArticulationBody", "linear_lock_x");
        /// <summary>A prismatic joint slides along the first of its three axes that is not locked.</summary>
        public ArticulationDofLock LinearLockX { get => Get<ArticulationDofLock>(linearLockXProperty); set => Set(linearLockXProperty, value); }

        internal static readonly Property linearLockYProperty = new("ArticulationBody", "linear_lock_y");
        /// <summary>The same for Y.</summary>
        public ArticulationDofLock LinearLockY { get => Get<ArticulationDofLock>(linearLockYProperty); set => Set(linearLockYProperty, value); }

        internal static readonly Property linearLockZProperty = new("ArticulationBody", "linear_lock_z");
        /// <summary>The same for Z.</summary>
        public ArticulationDofLock LinearLockZ { get => Get<ArticulationDofLock>(linearLockZProperty); set => Set(linearLockZProperty, value); }

        internal static readonly Property twistLockProperty = new("ArticulationBody", "twist_lock");
        /// <summary>Rotation about X, of a revolute or a spherical joint.</summary>
        public ArticulationDofLock TwistLock { get => Get<ArticulationDofLock>(twistLockProperty); set => Set(twistLockProperty, value); }

        internal static readonly Property swingYLockProperty = new("ArticulationBody", "swing_y_lock");
        /// <summary>A spherical joint's rotation about Y.</summary>
        public ArticulationDofLock SwingYLock { get => Get<ArticulationDofLock>(swingYLockProperty); set => Set(swingYLockProperty, value); }

        internal static readonly Property swingZLockProperty = new("ArticulationBody", "swing_z_lock");
        /// <summary>A spherical joint's rotation about Z.</summary>
        public ArticulationDofLock SwingZLock { get => Get<ArticulationDofLock>(swingZLockProperty); set => Set(swingZLockProperty, value); }

        internal static readonly Property xDriveProperty = new("ArticulationBody", "x_drive");
        /// <summary>The limits and the drive along or about X.</summary>
        public ArticulationDrive XDrive { get => Get<ArticulationDrive>(xDriveProperty); set => Set(xDriveProperty, value); }

        internal static readonly Property yDriveProperty = new("ArticulationBody", "y_drive");
        /// <summary>The same for Y.</summary>
        public ArticulationDrive YDrive { get => Get<ArticulationDrive>(yDriveProperty); set => Set(yDriveProperty, value); }

        internal static readonly Property zDriveProperty = new("ArticulationBody", "z_drive");
        /// <summary>The same for Z.</summary>
        public ArticulationDrive ZDrive { get => Get<ArticulationDrive>(zDriveProperty); set => Set(zDriveProperty, value); }

        internal static readonly Property jointFrictionProperty = new("ArticulationBody", "joint_friction");
        /// <summary>The most force or torque that resists the joint's motion, over the force that it carries.</summary>
        public float JointFriction { get => Get<float>(jointFrictionProperty); set => Set(jointFrictionProperty, value); }

        internal static readonly Property maxJointVelocityProperty = new("ArticulationBody", "max_joint_velocity");
        /// <summary>Cap on the speed along or about each axis, in m/s or rad/s.</summary>
        public float MaxJointVelocity { get => Get<float>(maxJointVelocityProperty); set => Set(maxJointVelocityProperty, value); }

        internal static readonly Property armatureProperty = new("ArticulationBody", "armature");
        /// <summary>Inertia in kg m^2, or mass in kg, that only the joint's own motion meets, as that of a geared motor.</summary>
        public float Armature { get => Get<float>(armatureProperty); set => Set(armatureProperty, value); }

        internal static readonly Property jointDampingProperty = new("ArticulationBody", "joint_damping");
        /// <summary>Resists the joint's motion with this torque per rad/s, or force per m/s, whatever the drives do.</summary>
        public float JointDamping { get => Get<float>(jointDampingProperty); set => Set(jointDampingProperty, value); }

        internal static readonly Property jointDryFrictionProperty = new("ArticulationBody", "joint_dry_friction");
        /// <summary>The most torque or force that resists the joint's motion under any load. It adds to JointFriction.</summary>
        public float JointDryFriction { get => Get<float>(jointDryFrictionProperty); set => Set(jointDryFrictionProperty, value); }

        internal static readonly Property selfCollisionProperty = new("ArticulationBody", "self_collision");
        /// <summary>Whether the links of a root's articulation touch each other. A link never touches its parent.</summary>
        public bool SelfCollision { get => Get<int>(selfCollisionProperty) != 0; set => Set(selfCollisionProperty, Native.Flag(value)); }

        internal static readonly Property parentAnchorPositionProperty = new("ArticulationBody", "parent_anchor_position");
        /// <summary>Where the joint is, in the parent link's scaled frame. Setting it turns MatchAnchors off.</summary>
        public Vector3 ParentAnchorPosition { get => Get<Vector3>(parentAnchorPositionProperty); set => Set(parentAnchorPositionProperty, value); }

        internal static readonly Property parentAnchorRotationProperty = new("ArticulationBody", "parent_anchor_rotation");
        /// <summary>The joint's axes, relative to the parent link. Setting it turns MatchAnchors off.</summary>
        public Quaternion ParentAnchorRotation { get => Get<Quaternion>(parentAnchorRotationProperty); set => Set(parentAnchorRotationProperty, value); }

        internal static readonly Property matchAnchorsProperty = new("ArticulationBody", "match_anchors");
        /// <summary>Whether the parent anchor is put where it keeps the link in place. On until one is given.</summary>
        public bool MatchAnchors { get => Get<int>(matchAnchorsProperty) != 0; set => Set(matchAnchorsProperty, Native.Flag(value)); }

        internal static readonly Property jointPositionProperty = new("ArticulationBody", "joint_position");
        /// <summary>In radians or metres, one number for each of the DofCount freedoms. Setting it moves the link.</summary>
        public Vector3 JointPosition { get => Get<Vector3>(jointPositionProperty); set => Set(jointPositionProperty, value); }

        internal static readonly Property jointVelocityProperty = new("ArticulationBody", "joint_velocity");
        /// <summary>The rate at which JointPosition changes.</summary>
        public Vector3 JointVelocity { get => Get<Vector3>(jointVelocityProperty); set => Set(jointVelocityProperty, value); }

        internal static readonly Property jointForceProperty = new("ArticulationBody", "joint_force");
        /// <summary>A torque or force on each freedom, which acts in every step until it is changed.</summary>
        public Vector3 JointForce { get => Get<Vector3>(jointForceProperty); set => Set(jointForceProperty, value); }

        internal static readonly Property linearVelocityProperty = new("ArticulationBody", "linear_velocity");
        /// <summary>Of the centre of mass, in m/s. Only a root that can move takes a new value.</summary>
        public Vector3 LinearVelocity { get => Get<Vector3>(linearVelocityProperty); set => Set(linearVelocityProperty, value); }

        internal static readonly Property angularVelocityProperty = new("ArticulationBody", "angular_velocity");
        /// <summary>On world axes, in rad/s. Only a root that can move takes a new value.</summary>
        public Vector3 AngularVelocity { get => Get<Vector3>(angularVelocityProperty); set => Set(angularVelocityProperty, value); }

        internal static readonly Property solverIterationsProperty = new("ArticulationBody", "solver_iterations");
        /// <summary>Solver effort for this link's articulation and all that it touches. Follows the world's default until set.</summary>
        public int SolverIterations { get => Get<int>(solverIterationsProperty); set => Set(solverIterationsProperty, value); }

        static readonly Method worldCenterOfMassMethod = new("ArticulationBody", "world_center_of_mass");
        /// <summary>The centre of mass in world space.</summary>
        public Vector3 WorldCenterOfMass => Call<Vector3>(worldCenterOfMassMethod, null, 0);

        static readonly Method resetCenterOfMassMethod = new("ArticulationBody", "reset_center_of_mass");
        /// <summary>Lets the centre of mass follow the colliders again.</summary>
        public void ResetCenterOfMass() => Call(resetCenterOfMassMethod, null, 0);

        static readonly Method resetInertiaTensorMethod = new("ArticulationBody", "reset_inertia_tensor");
        /// <summary>Lets the inertia follow the colliders and the mass again.</summary>
        public void ResetInertiaTensor() => Call(resetInertiaTensorMethod, null, 0);

        static readonly Method getPointVelocityMethod = new("ArticulationBody", "get_point_velocity");
        /// <summary>The velocity of a point given in world space, in m/s.</summary>
        public Vector3 GetPointVelocity(Vector3 point)
        {
            Argument* arguments = stackalloc Argument[] { new(&point, sizeof(Vector3)) };
            return Call<Vector3>(getPointVelocityMethod, arguments, 1);
        }

        static readonly Method getRelativePointVelocityMethod = new("ArticulationBody", "get_relative_point_velocity");
        /// <summary>The world velocity of a point given in the Transform's scaled frame, in m/s.</summary>
        public Vector3 GetRelativePointVelocity(Vector3 point)
        {
            Argument* arguments = stackalloc Argument[] { new(&point, sizeof(Vector3)) };
            return Call<Vector3>(getRelativePointVelocityMethod, arguments, 1);
        }

        static readonly Method addForceMethod = new("ArticulationBody", "add_force");
        /// <summary>Pushes the centre of mass, in newtons for the default mode. Forces of all modes wait for the next step. Kinematic and inactive bodies ignore them.</summary>
        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&force, sizeof(Vector3)), new(&mode, sizeof(ForceMode)) };
            Call(addForceMethod, arguments, 2);
        }

        static readonly Method addTorqueMethod = new("ArticulationBody", "add_torque");
        /// <summary>Turns the body during the next step, in newton metres for the default mode.</summary>
        public void AddTorque(Vector3 torque, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&torque, sizeof(Vector3)), new(&mode, sizeof(ForceMode)) };
            Call(addTorqueMethod, arguments, 2);
        }

        static readonly Method addRelativeForceMethod = new("ArticulationBody", "add_relative_force");
        /// <summary>Like AddForce, on the body's own axes.</summary>
        public void AddRelativeForce(Vector3 force, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&force, sizeof(Vector3)), new(&mode, sizeof(ForceMode)) };
            Call(addRelativeForceMethod, arguments, 2);
        }

        static readonly Method addRelativeTorqueMethod = new("ArticulationBody", "add_relative_torque");
        /// <summary>Like AddTorque, on the body's own axes.</summary>
        public void AddRelativeTorque(Vector3 torque, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&torque, sizeof(Vector3)), new(&mode, sizeof(ForceMode)) };
            Call(addRelativeTorqueMethod, arguments, 2);
        }

        static readonly Method addForceAtPositionMethod = new("ArticulationBody", "add_force_at_position");
        /// <summary>Like AddForce at a point in the world, which also turns the body.</summary>
        public void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = ForceMode.Force)
        {
            Argument* arguments = stackalloc Argument[] { new(&force, sizeof(Vector3)), new(&position, sizeof(Vector3)), new(&mode, sizeof(ForceMode)) };
            Call(addForceAtPositionMethod, arguments, 3);
        }

        static readonly Method getAccumulatedForceMethod = new("ArticulationBody", "get_accumulated_force");
        /// <summary>All the force that waits for the next step, in newtons.</summary>
        public Vector3 AccumulatedForce => Call<Vector3>(getAccumulatedForceMethod, null, 0);

        static readonly Method getAccumulatedTorqueMethod = new("ArticulationBody", "get_accumulated_torque");
        /// <summary>All the torque that waits for the next step, in newton metres.</summary>
        public Vector3 AccumulatedTorque => Call<Vector3>(getAccumulatedTorqueMethod, null, 0);

        static readonly Method isSleepingMethod = new("ArticulationBody", "is_sleeping");
        /// <summary>Whether the body has come to rest and is not simulated.</summary>
        public bool IsSleeping => Call<int>(isSleepingMethod, null, 0) != 0;

        static readonly Method sleepMethod = new("ArticulationBody", "sleep");
        /// <summary>Puts the body to sleep, and clears its velocities and waiting forces.</summary>
        public void Sleep() => Call(sleepMethod, null, 0);

        static readonly Method wakeUpMethod = new("ArticulationBody", "wake_up");
        /// <summary>Makes the body take part in the next step.</summary>
        public void WakeUp() => Call(wakeUpMethod, null, 0);

        static readonly Method getDofStartIndicesMethod = new("ArticulationBody", "get_dof_start_indices");
        /// <summary>For each link, where its freedoms begin in the lists of the whole articulation.</summary>
        public int[] GetDofStartIndices() => CallForList<int>(getDofStartIndicesMethod, null, 0);

        static readonly Method getJointPositionsMethod = new("ArticulationBody", "get_joint_positions");
        /// <summary>In radians or metres, for each freedom of the whole articulation. A root that can move has the first six.</summary>
        public float[] GetJointPositions() => CallForList<float>(getJointPositionsMethod, null, 0);

        static readonly Method setJointPositionsMethod = new("ArticulationBody", "set_joint_positions");
        /// <summary>Takes what GetJointPositions gives.</summary>
        public void SetJointPositions(ReadOnlySpan<float> values)
        {
            fixed (float* valuesValue = &Native.Start(values))
            {
                Argument* arguments = stackalloc Argument[] { new(valuesValue, values.Length * sizeof(float)) };
                Call(setJointPositionsMethod, arguments, 1);
            }
        }

        static readonly Method getJointVelocitiesMethod = new("ArticulationBody", "get_joint_velocities");
        /// <summary>The rates of the joint positions.</summary>
        public float[] GetJointVelocities() => CallForList<float>(getJointVelocitiesMethod, null, 0);

        static readonly Method setJointVelocitiesMethod = new("ArticulationBody", "set_joint_velocities");
        /// <summary>Takes what GetJointVelocities gives.</summary>
        public void SetJointVelocities(ReadOnlySpan<float> values)
        {
            fixed (float* valuesValue = &Native.Start(values))
            {
                Argument* arguments = stackalloc Argument[] { new(valuesValue, values.Length * sizeof(float)) };
                Call(setJointVelocitiesMethod, arguments, 1);
            }
        }

        static readonly Method getJointAccelerationsMethod = new("ArticulationBody", "get_joint_accelerations");
        /// <summary>Those of the last step, for every freedom.</summary>
        public float[] GetJointAccelerations() => CallForList<float>(getJointAccelerationsMethod, null, 0);

        static readonly Method getJointForcesMethod = new("ArticulationBody", "get_joint_forces");
        /// <summary>The JointForce of every freedom.</summary>
        public float[] GetJointForces() => CallForList<float>(getJointForcesMethod, null, 0);

        static readonly Method setJointForcesMethod = new("ArticulationBody", "set_joint_forces");
        /// <summary>Takes what GetJointForces gives.</summary>
        public void SetJointForces(ReadOnlySpan<float> values)
        {
            fixed (float* valuesValue = &Native.Start(values))
            {
                Argument* arguments = stackalloc Argument[] { new(valuesValue, values.Length * sizeof(float)) };
                Call(setJointForcesMethod, arguments, 1);
            }
        }

        static readonly Method getDriveTargetsMethod = new("ArticulationBody", "get_drive_targets");
        /// <summary>For every freedom, in radians or metres.</summary>
        public float[] GetDriveTargets() => CallForList<float>(getDriveTargetsMethod, null, 0);

        static readonly Method setDriveTargetsMethod = new("ArticulationBody", "set_drive_targets");
        /// <summary>In radians or metres, although SetDriveTarget takes degrees.</summary>
        public void SetDriveTargets(ReadOnlySpan<float> values)
        {
            fixed (float* valuesValue = &Native.Start(values))
            {
                Argument* arguments = stackalloc Argument[] { new(valuesValue, values.Length * sizeof(float)) };
                Call(setDriveTargetsMethod, arguments, 1);
            }
        }

        static readonly Method getDriveTargetVelocitiesMethod = new("ArticulationBody", "get_drive_target_velocities");
        /// <summary>For every freedom, in radians or metres per second.</summary>
        public float[] GetDriveTargetVelocities() => CallForList<float>(getDriveTargetVelocitiesMethod, null, 0);

        static readonly Method setDriveTargetVelocitiesMethod = new("ArticulationBody", "set_drive_target_velocities");
        /// <summary>In radians or metres per second, although SetDriveTargetVelocity takes degrees.</summary>
        public void SetDriveTargetVelocities(ReadOnlySpan<float> values)
        {
            fixed (float* valuesValue = &Native.Start(values))
            {
                Argument* arguments = stackalloc Argument[] { new(valuesValue, values.Length * sizeof(float)) };
                Call(setDriveTargetVelocitiesMethod, arguments, 1);
            }
        }

        static readonly Method getDriveForcesMethod = new("ArticulationBody", "get_drive_forces");
        /// <summary>What the drives gave in the last step, for every freedom.</summary>
        public float[] GetDriveForces() => CallForList<float>(getDriveForcesMethod, null, 0);

        static readonly Method getJointGravityForcesMethod = new("ArticulationBody", "get_joint_gravity_forces");
        /// <summary>The joint forces that would cancel gravity.</summary>
        public float[] GetJointGravityForces() => CallForList<float>(getJointGravityForcesMethod, null, 0);

        static readonly Method getJointCoriolisCentrifugalForcesMethod = new("ArticulationBody", "get_joint_coriolis_centrifugal_forces");
        /// <summary>The joint forces that would cancel the effects of the present velocities.</summary>
        public float[] GetJointCoriolisCentrifugalForces() => CallForList<float>(getJointCoriolisCentrifugalForcesMethod, null, 0);

        static readonly Method getJointExternalForcesMethod = new("ArticulationBody", "get_joint_external_forces");
        /// <summary>The joint forces that would cancel the forces that wait for the next step.</summary>
        public float[] GetJointExternalForces() => CallForList<float>(getJointExternalForcesMethod, null, 0);

        static readonly Method isRootMethod = new("ArticulationBody", "is_root");
        /// <summary>Whether it has no parent link.</summary>
        public bool IsRoot => Call<int>(isRootMethod, null, 0) != 0;

        static readonly Method parentMethod = new("ArticulationBody", "parent");
        /// <summary>Nothing for a root.</summary>
        public ArticulationBody Parent => World.Wrap<ArticulationBody>(Call<ulong>(parentMethod, null, 0));

        static readonly Method linksMethod = new("ArticulationBody", "links");
        /// <summary>A new list of all those of the articulation, in the order of the hierarchy, so the root is first.</summary>
        public ArticulationBody[] Links => World.WrapAll<ArticulationBody>(CallForList<ulong>(linksMethod, null, 0));

        static readonly Method indexMethod = new("ArticulationBody", "index");
        /// <summary>Its place among Links.</summary>
        public int Index => Call<int>(indexMethod, null, 0);

        static readonly Method dofCountMethod = new("ArticulationBody", "dof_count");
        /// <summary>How many freedoms its joint has. A root has none.</summary>
        public int DofCount => Call<int>(dofCountMethod, null, 0);

        static readonly Method jointAccelerationMethod = new("ArticulationBody", "joint_acceleration");
        /// <summary>In the last step, for each freedom.</summary>
        public Vector3 JointAcceleration => Call<Vector3>(jointAccelerationMethod, null, 0);

        static readonly Method driveForceMethod = new("ArticulationBody", "drive_force");
        /// <summary>In the last step, for each freedom.</summary>
        public Vector3 DriveForce => Call<Vector3>(driveForceMethod, null, 0);

        static readonly Method jointReactionForceMethod = new("ArticulationBody", "joint_reaction_force");
        /// <summary>All that its parent gave it through the joint in the last step, drives included. On world axes.</summary>
        public Vector3 JointReactionForce => Call<Vector3>(jointReactionForceMethod, null, 0);

        static readonly Method jointReactionTorqueMethod = new("ArticulationBody", "joint_reaction_torque");
        /// <summary>The same for the torque, which is about the link's anchor.</summary>
        public Vector3 JointReactionTorque => Call<Vector3>(jointReactionTorqueMethod, null, 0);

        static readonly Method setDriveTargetMethod = new("ArticulationBody", "set_drive_target");
        /// <summary>Changes that field of one drive, in degrees or metres, although SetDriveTargets takes radians.</summary>
        public void SetDriveTarget(ArticulationDriveAxis axis, float value)
        {
            Argument* arguments = stackalloc Argument[] { new(&axis, sizeof(ArticulationDriveAxis)), new(&value, sizeof(float)) };
            Call(setDriveTargetMethod, arguments, 2);
        }

        static readonly Method setDriveTargetVelocityMethod = new("ArticulationBody", "set_drive_target_velocity");
        /// <summary>The same in degrees or metres per second, although SetDriveTargetVelocities takes radians.</summary>
        public void SetDriveTargetVelocity(ArticulationDriveAxis axis, float value)
        {
            Argument* arguments = stackalloc Argument[] { new(&axis, sizeof(ArticulationDriveAxis)), new(&value, sizeof(float)) };
            Call(setDriveTargetVelocityMethod, arguments, 2);
        }

        static readonly Method setDriveLimitsMethod = new("ArticulationBody", "set_drive_limits");
        /// <summary>Changes both limits of one drive, in degrees or metres.</summary>
        public void SetDriveLimits(ArticulationDriveAxis axis, float lower, float upper)
        {
            Argument* arguments = stackalloc Argument[] { new(&axis, sizeof(ArticulationDriveAxis)), new(&lower, sizeof(float)), new(&upper, sizeof(float)) };
            Call(setDriveLimitsMethod, arguments, 3);
        }

        static readonly Method setDriveStiffnessMethod = new("ArticulationBody", "set_drive_stiffness");
        /// <summary>Changes that field of one drive, per radian or metre.</summary>
        public void SetDriveStiffness(ArticulationDriveAxis axis, float value)
        {
            Argument* arguments = stackalloc Argument[] { new(&axis, sizeof(ArticulationDriveAxis)), new(&value, sizeof(float)) };
            Call(setDriveStiffnessMethod, arguments, 2);
        }

        static readonly Method setDriveDampingMethod = new("ArticulationBody", "set_drive_damping");
        /// <summary>Changes that field of one drive, per rad/s or m/s.</summary>
        public void SetDriveDamping(ArticulationDriveAxis axis, float value)
        {
            Argument* arguments = stackalloc Argument[] { new(&axis, sizeof(ArticulationDriveAxis)), new(&value, sizeof(float)) };
            Call(setDriveDampingMethod, arguments, 2);
        }

        static readonly Method setDriveForceLimitMethod = new("ArticulationBody", "set_drive_force_limit");
        /// <summary>Changes that field of one drive, in newton metres or newtons.</summary>
        public void SetDriveForceLimit(ArticulationDriveAxis axis, float value)
        {
            Argument* arguments = stackalloc Argument[] { new(&axis, sizeof(ArticulationDriveAxis)), new(&value, sizeof(float)) };
            Call(setDriveForceLimitMethod, arguments, 2);
        }

        static readonly Method getJointForcesForAccelerationMethod = new("ArticulationBody", "get_joint_forces_for_acceleration");
        /// <summary>The forces on this joint that give it the acceleration while all else is held still.</summary>
        public Vector3 GetJointForcesForAcceleration(Vector3 acceleration)
        {
            Argument* arguments = stackalloc Argument[] { new(&acceleration, sizeof(Vector3)) };
            return Call<Vector3>(getJointForcesForAccelerationMethod, arguments, 1);
        }

        static readonly Method teleportRootMethod = new("ArticulationBody", "teleport_root");
        /// <summary>Moves the whole articulation. It is an error unless this is its root.</summary>
        public void TeleportRoot(Vector3 position, Quaternion rotation)
        {
            Argument* arguments = stackalloc Argument[] { new(&position, sizeof(Vector3)), new(&rotation, sizeof(Quaternion)) };
            Call(teleportRootMethod, arguments, 2);
        }

        static readonly Method getClosestPointMethod = new("ArticulationBody", "get_closest_point");
        /// <summary>On or in the link's solid colliders. Its position, if it has none.</summary>
        public Vector3 GetClosestPoint(Vector3 point)
        {
            Argument* arguments = stackalloc Argument[] { new(&point, sizeof(Vector3)) };
            return Call<Vector3>(getClosestPointMethod, arguments, 1);
        }

        public sealed class Options : Settings<ArticulationBody>
        {
            public float Mass { set => Set(massProperty, value); }
            public bool UseGravity { set => Set(useGravityProperty, Native.Flag(value)); }
            public float LinearDamping { set => Set(linearDampingProperty, value); }
            public float AngularDamping { set => Set(angularDampingProperty, value); }
            public int IncludeLayers { set => Set(includeLayersProperty, value); }
            public int ExcludeLayers { set => Set(excludeLayersProperty, value); }
            public float MaxLinearVelocity { set => Set(maxLinearVelocityProperty, value); }
            public float MaxAngularVelocity { set => Set(maxAngularVelocityProperty, value); }
            public float MaxDepenetrationVelocity { set => Set(maxDepenetrationVelocityProperty, value); }
            public float SleepThreshold { set => Set(sleepThresholdProperty, value); }
            public Vector3 CenterOfMass { set => Set(centerOfMassProperty, value); }
            public Vector3 InertiaTensor { set => Set(inertiaTensorProperty, value); }
            public Quaternion InertiaTensorRotation { set => Set(inertiaTensorRotationProperty, value); }
            public bool AutomaticCenterOfMass { set => Set(automaticCenterOfMassProperty, Native.Flag(value)); }
            public bool AutomaticInertiaTensor { set => Set(automaticInertiaTensorProperty, Native.Flag(value)); }
            public int CollisionGroup { set => Set(collisionGroupProperty, value); }
            public bool Immovable { set => Set(immovableProperty, Native.Flag(value)); }
            public CollisionDetectionMode CollisionDetectionMode { set => Set(collisionDetectionModeProperty, value); }
            public ArticulationJointType JointType { set => Set(jointTypeProperty, value); }
            public Vector3 AnchorPosition { set => Set(anchorPositionProperty, value); }
            public Quaternion AnchorRotation { set => Set(anchorRotationProperty, value); }
            public ArticulationDofLock LinearLockX { set => Set(linearLockXProperty, value); }
            public ArticulationDofLock LinearLockY { set => Set(linearLockYProperty, value); }
            public ArticulationDofLock LinearLockZ { set => Set(linearLockZProperty, value); }
            public ArticulationDofLock TwistLock { set => Set(twistLockProperty, value); }
            public ArticulationDofLock SwingYLock { set => Set(swingYLockProperty, value); }
            public ArticulationDofLock SwingZLock { set => Set(swingZLockProperty, value); }
            public ArticulationDrive XDrive { set => Set(xDriveProperty, value); }
            public ArticulationDrive YDrive { set => Set(yDriveProperty, value); }
            public ArticulationDrive ZDrive { set => Set(zDriveProperty, value); }
            public float JointFriction { set => Set(jointFrictionProperty, value); }
            public float MaxJointVelocity { set => Set(maxJointVelocityProperty, value); }
            public float Armature { set => Set(armatureProperty, value); }
            public float JointDamping { set => Set(jointDampingProperty, value); }
            public float JointDryFriction { set => Set(jointDryFrictionProperty, value); }
            public bool SelfCollision { set => Set(selfCollisionProperty, Native.Flag(value)); }
            public Vector3 ParentAnchorPosition { set => Set(parentAnchorPositionProperty, value); }
            public Quaternion ParentAnchorRotation { set => Set(parentAnchorRotationProperty, value); }
            public bool MatchAnchors { set => Set(matchAnchorsProperty, Native.Flag(value)); }
            public Vector3 JointPosition { set => Set(jointPositionProperty, value); }
            public Vector3 JointVelocity { set => Set(jointVelocityProperty, value); }
            public Vector3 JointForce { set => Set(jointForceProperty, value); }
            public Vector3 LinearVelocity { set => Set(linearVelocityProperty, value); }
            public Vector3 AngularVelocity { set => Set(angularVelocityProperty, value); }
            public int SolverIterations { set => Set(solverIterationsProperty, value); }
        }
    }

    /// <summary>Keeps the joint position of its object's link at a multiple of another link's, as gears do.</summary>
    public sealed unsafe partial class JointCoupling : Component
    {
        internal JointCoupling() { }

        internal static readonly Property connectedArticulationBodyProperty = new("JointCoupling", "connected_articulation_body");
        /// <summary>The leader: another link of the same articulation.</summary>
        public ArticulationBody ConnectedArticulationBody { get => GetEntity<ArticulationBody>(connectedArticulationBodyProperty); set => SetEntity(connectedArticulationBodyProperty, value); }

        internal static readonly Property multiplierProperty = new("JointCoupling", "multiplier");
        /// <summary>How far this joint moves for each radian or metre of the leader's. Meshed gears have a negative one.</summary>
        public float Multiplier { get => Get<float>(multiplierProperty); set => Set(multiplierProperty, value); }

        internal static readonly Property offsetProperty = new("JointCoupling", "offset");
        /// <summary>This joint's position while the leader's is zero, in radians or metres.</summary>
        public float Offset { get => Get<float>(offsetProperty); set => Set(offsetProperty, value); }

        static readonly Method isActingMethod = new("JointCoupling", "is_acting");
        /// <summary>Whether its object and the leader are active links of one articulation, each with one freedom.</summary>
        public bool IsActing => Call<int>(isActingMethod, null, 0) != 0;

        public sealed class Options : Settings<JointCoupling>
        {
            public ArticulationBody ConnectedArticulationBody { set => SetEntity(connectedArticulationBodyProperty, value); }
            public float Multiplier { set => Set(multiplierProperty, value); }
            public float Offset { set => Set(offsetProperty, value); }
        }
    }

    static class Classes
    {
        public static Entity Create(string name) => name switch
        {
            "GameObject" => new GameObject(),
            "Component" => new Component(),
            "CollisionObject" => new CollisionObject(),
            "Collider" => new Collider(),
            "Joint" => new Joint(),
            "Transform" => new Transform(),
            "Rigidbody" => new Rigidbody(),
            "BoxCollider" => new BoxCollider(),
            "SphereCollider" => new SphereCollider(),
            "CapsuleCollider" => new CapsuleCollider(),
            "MeshCollider" => new MeshCollider(),
            "CylinderCollider" => new CylinderCollider(),
            "ConeCollider" => new ConeCollider(),
            "CharacterController" => new CharacterController(),
            "WheelCollider" => new WheelCollider(),
            "TerrainCollider" => new TerrainCollider(),
            "ConstantForce" => new ConstantForce(),
            "FixedJoint" => new FixedJoint(),
            "HingeJoint" => new HingeJoint(),
            "SpringJoint" => new SpringJoint(),
            "CharacterJoint" => new CharacterJoint(),
            "ConfigurableJoint" => new ConfigurableJoint(),
            "BallJoint" => new BallJoint(),
            "SliderJoint" => new SliderJoint(),
            "MeshFilter" => new MeshFilter(),
            "SoftBody" => new SoftBody(),
            "ArticulationBody" => new ArticulationBody(),
            "JointCoupling" => new JointCoupling(),
            _ => new Component(),
        };
    }
}
