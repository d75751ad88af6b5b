namespace UnityEngine
{
    public enum ForceMode { Force = 0, Impulse = 1, VelocityChange = 2, Acceleration = 5 }
    public enum CollisionDetectionMode { Discrete, Continuous, ContinuousDynamic, ContinuousSpeculative }
    public enum RigidbodyInterpolation { None, Interpolate, Extrapolate }
    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }
    public enum SimulationMode { FixedUpdate, Update, Script }
    public enum ConfigurableJointMotion { Locked, Limited, Free }
    public enum RotationDriveMode { XYAndZ, Slerp }
    public enum JointProjectionMode { None, PositionAndRotation }
    public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4 }
    public enum MeshColliderCookingOptions { None }

    public enum RigidbodyConstraints
    {
        None = 0,
        FreezePositionX = 2, FreezePositionY = 4, FreezePositionZ = 8, FreezePosition = 14,
        FreezeRotationX = 16, FreezeRotationY = 32, FreezeRotationZ = 64, FreezeRotation = 112,
        FreezeAll = 126,
    }

    public struct QueryParameters
    {
        public int layerMask;
        public bool hitMultipleFaces, hitBackfaces;
        public QueryTriggerInteraction hitTriggers;

        public QueryParameters(int layerMask = -5, bool hitMultipleFaces = false, QueryTriggerInteraction hitTriggers = default, bool hitBackfaces = false) =>
            (this.layerMask, this.hitMultipleFaces, this.hitTriggers, this.hitBackfaces) = (layerMask, hitMultipleFaces, hitTriggers, hitBackfaces);

        public static QueryParameters Default => new(-5);
    }

    public struct JointLimits
    {
        public float min { get; set; }
        public float max { get; set; }
        public float bounciness { get; set; }
        public float bounceMinVelocity { get; set; }
        public float contactDistance { get; set; }
    }

    public struct JointMotor
    {
        public float targetVelocity { get; set; }
        public float force { get; set; }
        public bool freeSpin { get; set; }
    }

    public struct JointSpring
    {
        public float spring;
        public float damper;
        public float targetPosition;
    }

    public struct JointDrive
    {
        public float positionSpring { get; set; }
        public float positionDamper { get; set; }
        public float maximumForce { get; set; }
        public bool useAcceleration { get; set; }
    }

    public struct SoftJointLimit
    {
        public float limit { get; set; }
        public float bounciness { get; set; }
        public float contactDistance { get; set; }
    }

    public struct SoftJointLimitSpring
    {
        public float spring { get; set; }
        public float damper { get; set; }
    }

    public struct ModifiableMassProperties
    {
        public float inverseMassScale, inverseInertiaScale, otherInverseMassScale, otherInverseInertiaScale;
    }

    public struct WheelFrictionCurve
    {
        public float extremumSlip { get; set; }
        public float extremumValue { get; set; }
        public float asymptoteSlip { get; set; }
        public float asymptoteValue { get; set; }
        public float stiffness { get; set; }
    }

#if UNITY_6000_0_OR_NEWER
    public enum PhysicsMaterialCombine { Average, Multiply, Minimum, Maximum }

    public class PhysicsMaterial : Object
#else
    public enum PhysicMaterialCombine { Average, Multiply, Minimum, Maximum }

    public class PhysicMaterial : Object
#endif
    {
        public float dynamicFriction { get; set; } = 0.6f;
        public float staticFriction { get; set; } = 0.6f;
        public float bounciness { get; set; }
#if UNITY_6000_0_OR_NEWER
        public PhysicsMaterialCombine frictionCombine { get; set; }
        public PhysicsMaterialCombine bounceCombine { get; set; }
#else
        public PhysicMaterialCombine frictionCombine { get; set; }
        public PhysicMaterialCombine bounceCombine { get; set; }
#endif
    }

    /// <summary>Only the settings, with the values of a new project.</summary>
    public class Physics
    {
        static bool[,] ignored;

        static Physics() => ResetSettings();

        public static Vector3 gravity { get; set; }
        public static float defaultContactOffset { get; set; }
        public static float sleepThreshold { get; set; }
        public static float bounceThreshold { get; set; }
        public static float defaultMaxDepenetrationVelocity { get; set; }
        public static float defaultMaxAngularSpeed { get; set; }
        public static int defaultSolverIterations { get; set; }
        public static int defaultSolverVelocityIterations { get; set; }
        public static bool queriesHitTriggers { get; set; }
        public static bool queriesHitBackfaces { get; set; }
        public static bool improvedPatchFriction { get; set; }
        public static bool reuseCollisionCallbacks { get; set; }
        public static bool invokeCollisionCallbacks { get; set; }
        public static bool autoSyncTransforms { get; set; }
        public static Vector3 clothGravity { get; set; }
        public static float interCollisionDistance { get; set; }
        public static float interCollisionStiffness { get; set; }
        public static bool interCollisionSettingsToggle { get; set; }
        public static SimulationMode simulationMode { get; set; }

        public static PhysicsScene defaultPhysicsScene => default;

        public static void SyncTransforms() => ++StandIn.Player.PhysXSyncs;
        public static bool GetIgnoreLayerCollision(int layer1, int layer2) => ignored[layer1, layer2];
        public static void IgnoreLayerCollision(int layer1, int layer2, bool ignore) => ignored[layer1, layer2] = ignored[layer2, layer1] = ignore;

        internal static void ResetSettings()
        {
            (gravity, simulationMode, ignored) = (new Vector3(0, -9.81f, 0), SimulationMode.FixedUpdate, new bool[32, 32]);
            (defaultContactOffset, sleepThreshold, bounceThreshold, defaultMaxDepenetrationVelocity, defaultMaxAngularSpeed) = (0.01f, 0.005f, 2, 10, 50);
            (defaultSolverIterations, defaultSolverVelocityIterations) = (6, 1);
            queriesHitTriggers = reuseCollisionCallbacks = invokeCollisionCallbacks = true;
            queriesHitBackfaces = improvedPatchFriction = autoSyncTransforms = false;
        }
    }

    // Empty, so that a migrated script meets the same clashes of names as in Unity, and fails if it still uses one.
    public class ArticulationBody : Behaviour { }
    public class WheelCollider : Collider { }
    public class CharacterController : Collider { }
    public class Joint : Component { }
    public class FixedJoint : Joint { }
    public class HingeJoint : Joint { }
    public class SpringJoint : Joint { }
    public class CharacterJoint : Joint { }
    public class ConfigurableJoint : Joint { }
    public class ConstantForce : Behaviour { }
    public class Collision { }
    public class ControllerColliderHit { }
    public struct ContactPoint { }
    public struct RaycastHit { }
    public struct WheelHit { }
}
