using Unity.Collections;
using Unity.Jobs;
using UnityEngine;
#if UNITY_6000_3_OR_NEWER
using ObjectId = UnityEngine.EntityId;
#else
using ObjectId = System.Int32;
#endif

namespace Sabot
{
    /// <summary>Asks for the nearest point of a collider, as if its Transform had this position, rotation and scale.</summary>
    public struct SabotClosestPointCommand
    {
        ObjectId colliderId;

        public SabotClosestPointCommand(Vector3 point, SabotCollider collider, Vector3 position, Quaternion rotation, Vector3 scale) =>
            (this.point, colliderId, this.position, this.rotation, this.scale) = (point, ObjectIds.Of(collider), position, rotation, scale);

#if UNITY_6000_3_OR_NEWER
        public SabotClosestPointCommand(Vector3 point, EntityId colliderEntityId, Vector3 position, Quaternion rotation, Vector3 scale)
            : this(point, (SabotCollider)null, position, rotation, scale) => colliderId = colliderEntityId;

        public EntityId colliderEntityId { get => colliderId; set => colliderId = value; }
#endif
#if !UNITY_6000_5_OR_NEWER
#pragma warning disable CS0618 // Unity 6.4 deprecates the conversion.
        public SabotClosestPointCommand(Vector3 point, int colliderInstanceID, Vector3 position, Quaternion rotation, Vector3 scale)
            : this(point, (SabotCollider)null, position, rotation, scale) => colliderId = colliderInstanceID;

        public int colliderInstanceID { get => colliderId; set => colliderId = value; }
#pragma warning restore CS0618
#endif

        public Vector3 point { get; set; }
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; }
        public Vector3 scale { get; set; }

        public static JobHandle ScheduleBatch(NativeArray<SabotClosestPointCommand> commands, NativeArray<Vector3> results,
            int minCommandsPerJob, JobHandle dependsOn = default)
        {
            if (!QueryBatch.Begin(commands.Length, results.Length, 1, dependsOn)) return default;
            Engine.World scratch = null;
            try
            {
                for (int i = 0; i < commands.Length; ++i) results[i] = commands[i].Answer(ref scratch);
            }
            finally
            {
                scratch?.Dispose();
            }
            return default;
        }

        Vector3 Answer(ref Engine.World scratch)
        {
            if (ObjectIds.Find<SabotCollider>(colliderId) is not { Native: { } native } collider) return point;
            var pose = new Engine.Pose(position.ToEngine(), rotation.ToEngine());
            if (native.Transform.LossyScale.ToUnity() == scale) return native.ClosestPoint(point.ToEngine(), pose).ToUnity();

            // A shape has its scale built in, so another scale takes a copy.
            scratch ??= new Engine.World(new Engine.World.Options { Threads = 1 });
            Engine.GameObject owner = scratch.CreateObject();
            owner.Transform.LocalScale = scale.ToEngine();
            Vector3 nearest = ((Engine.Collider)collider.Preview(owner)).ClosestPoint(point.ToEngine(), pose).ToUnity();
            owner.Destroy();
            return nearest;
        }
    }
}
