using UnityEngine;

namespace Sabot
{
    /// <summary>Unity's Physics class, on the default world. The settings are Unity's own, and reach every world.</summary>
    public static partial class SabotPhysics
    {
        public const int IgnoreRaycastLayer = 1 << 2;
        public const int DefaultRaycastLayers = ~IgnoreRaycastLayer;
        public const int AllLayers = -1;

        public static SabotPhysicsScene defaultPhysicsScene => default;

        /// <summary>Whether a rollback buffer is taking steps again, in any world.</summary>
        public static bool isReplaying => SabotWorld.All.Exists(world => world.IsReplaying);

        // Unity 6.3 deprecates the setting but still honours it.
#pragma warning disable CS0618
        public static bool autoSyncTransforms { get => Physics.autoSyncTransforms; set => Physics.autoSyncTransforms = value; }
#pragma warning restore CS0618

        public static bool autoSimulation
        {
            get => simulationMode != SimulationMode.Script;
            set => simulationMode = value ? SimulationMode.FixedUpdate : SimulationMode.Script;
        }

        // Cloth stays on PhysX.
        public static Vector3 clothGravity { get => Physics.clothGravity; set => Physics.clothGravity = value; }
        public static float interCollisionDistance { get => Physics.interCollisionDistance; set => Physics.interCollisionDistance = value; }
        public static float interCollisionStiffness { get => Physics.interCollisionStiffness; set => Physics.interCollisionStiffness = value; }
        public static bool interCollisionSettingsToggle { get => Physics.interCollisionSettingsToggle; set => Physics.interCollisionSettingsToggle = value; }

        /// <summary>Has no effect, on any thread: a mesh is prepared when a collider first uses it.</summary>
        public static void BakeMesh(int meshID, bool convex, MeshColliderCookingOptions cookingOptions = default) { }
#if UNITY_6000_3_OR_NEWER
        public static void BakeMesh(EntityId meshEntityId, bool convex, MeshColliderCookingOptions cookingOptions = default) { }
#endif

        /// <summary>Has no effect: no broad phase of Sabot's needs bounds.</summary>
        public static void RebuildBroadphaseRegions(Bounds worldBounds, int subdivisions) { }

        public static void Simulate(float step) => SabotWorld.Default.Simulate(step);

        public static void SyncTransforms()
        {
            for (int i = 0; i < SabotWorld.All.Count; ++i) SabotWorld.All[i].SyncTransforms();
        }

        public static bool GetIgnoreLayerCollision(int layer1, int layer2) => Physics.GetIgnoreLayerCollision(layer1, layer2);

        public static void IgnoreLayerCollision(int layer1, int layer2, bool ignore = true)
        {
            foreach (SabotWorld world in SabotWorld.All) world.Native.IgnoreLayerCollision(layer1, layer2, ignore);
            Physics.IgnoreLayerCollision(layer1, layer2, ignore);
        }

        public static bool GetIgnoreCollision(SabotCollider collider1, SabotCollider collider2) =>
            ShareAWorld(collider1, collider2) && collider1.World.Native.GetIgnoreCollision(collider1.Native, collider2.Native);

        public static void IgnoreCollision(SabotCollider collider1, SabotCollider collider2, bool ignore = true)
        {
            // Loops over all pairs of a ragdoll's colliders often pair one with itself.
            if (ShareAWorld(collider1, collider2) && collider1 != collider2)
                collider1.World.Native.IgnoreCollision(collider1.Native, collider2.Native, ignore);
        }

        public static Vector3 ClosestPoint(Vector3 point, SabotCollider collider, Vector3 position, Quaternion rotation) =>
            collider.Native?.ClosestPoint(point.ToEngine(), Pose(position, rotation)).ToUnity() ?? point;

        public static bool ComputePenetration(SabotCollider colliderA, Vector3 positionA, Quaternion rotationA,
            SabotCollider colliderB, Vector3 positionB, Quaternion rotationB, out Vector3 direction, out float distance)
        {
            (direction, distance) = (default, 0);
            if (!ShareAWorld(colliderA, colliderB)) return false;
            bool overlap = colliderA.World.Native.ComputePenetration(colliderA.Native, Pose(positionA, rotationA),
                colliderB.Native, Pose(positionB, rotationB), out Engine.Vector3 way, out distance);
            direction = way.ToUnity();
            return overlap;
        }

        static Engine.Pose Pose(Vector3 position, Quaternion rotation) => new(position.ToEngine(), rotation.ToEngine());

        static bool ShareAWorld(SabotCollider a, SabotCollider b)
        {
            if (a == null || b == null) throw new System.ArgumentNullException("collider", "A collider is null or has been destroyed.");
            a.FollowScene();
            b.FollowScene();
            return a.World != null && a.World == b.World;
        }

        static void SettingChanged()
        {
            foreach (SabotWorld world in SabotWorld.All) world.PullSettings();
        }
    }
}
