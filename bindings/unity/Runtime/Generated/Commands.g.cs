// Written by bindings/codegen/renew.py. Do not edit.

using Unity.Collections;
using Unity.Jobs;
using UnityEngine;

namespace Sabot
{
    public struct SabotRaycastCommand : IQueryCommand
    {
        public QueryParameters queryParameters;

        public SabotRaycastCommand(SabotPhysicsScene physicsScene, Vector3 from, Vector3 direction, QueryParameters queryParameters, float distance = float.MaxValue) =>
            (this.physicsScene, this.from, this.direction, this.queryParameters, this.distance) = (physicsScene, from, direction, queryParameters, distance);

        public SabotRaycastCommand(Vector3 from, Vector3 direction, QueryParameters queryParameters, float distance = float.MaxValue)
            : this(default(SabotPhysicsScene), from, direction, queryParameters, distance) { }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public SabotRaycastCommand(SabotPhysicsScene physicsScene, Vector3 from, Vector3 direction, float distance = float.MaxValue, int layerMask = SabotPhysics.DefaultRaycastLayers, int maxHits = 1)
            : this(physicsScene, from, direction, new QueryParameters(layerMask), distance) { }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public SabotRaycastCommand(Vector3 from, Vector3 direction, float distance = float.MaxValue, int layerMask = SabotPhysics.DefaultRaycastLayers, int maxHits = 1)
            : this(from, direction, new QueryParameters(layerMask), distance) { }

        public SabotPhysicsScene physicsScene { get; set; }
        public Vector3 from { get; set; }
        public Vector3 direction { get; set; }
        public float distance { get; set; }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public int layerMask { get => queryParameters.layerMask; set => queryParameters.layerMask = value; }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public int maxHits { get => 1; set { } }

        QueryParameters IQueryCommand.Parameters => queryParameters;
        Engine.Query IQueryCommand.Shape => Engine.Query.Ray(from.ToEngine(), direction.ToEngine(), distance);

        public static JobHandle ScheduleBatch(NativeArray<SabotRaycastCommand> commands, NativeArray<SabotRaycastHit> results, int minCommandsPerJob, int maxHits, JobHandle dependsOn = default) =>
            QueryBatch.Cast(commands, results, maxHits, dependsOn);

        public static JobHandle ScheduleBatch(NativeArray<SabotRaycastCommand> commands, NativeArray<SabotRaycastHit> results, int minCommandsPerJob, JobHandle dependsOn = default) =>
            QueryBatch.Cast(commands, results, 1, dependsOn);
    }

    public struct SabotSpherecastCommand : IQueryCommand
    {
        public QueryParameters queryParameters;

        public SabotSpherecastCommand(SabotPhysicsScene physicsScene, Vector3 origin, float radius, Vector3 direction, QueryParameters queryParameters, float distance = float.MaxValue) =>
            (this.physicsScene, this.origin, this.radius, this.direction, this.queryParameters, this.distance) = (physicsScene, origin, radius, direction, queryParameters, distance);

        public SabotSpherecastCommand(Vector3 origin, float radius, Vector3 direction, QueryParameters queryParameters, float distance = float.MaxValue)
            : this(default(SabotPhysicsScene), origin, radius, direction, queryParameters, distance) { }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public SabotSpherecastCommand(SabotPhysicsScene physicsScene, Vector3 origin, float radius, Vector3 direction, float distance = float.MaxValue, int layerMask = SabotPhysics.DefaultRaycastLayers)
            : this(physicsScene, origin, radius, direction, new QueryParameters(layerMask), distance) { }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public SabotSpherecastCommand(Vector3 origin, float radius, Vector3 direction, float distance = float.MaxValue, int layerMask = SabotPhysics.DefaultRaycastLayers)
            : this(origin, radius, direction, new QueryParameters(layerMask), distance) { }

        public SabotPhysicsScene physicsScene { get; set; }
        public Vector3 origin { get; set; }
        public float radius { get; set; }
        public Vector3 direction { get; set; }
        public float distance { get; set; }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public int layerMask { get => queryParameters.layerMask; set => queryParameters.layerMask = value; }

        QueryParameters IQueryCommand.Parameters => queryParameters;
        Engine.Query IQueryCommand.Shape => Engine.Query.Sphere(origin.ToEngine(), radius).Along(direction.ToEngine(), distance);

        public static JobHandle ScheduleBatch(NativeArray<SabotSpherecastCommand> commands, NativeArray<SabotRaycastHit> results, int minCommandsPerJob, int maxHits, JobHandle dependsOn = default) =>
            QueryBatch.Cast(commands, results, maxHits, dependsOn);

        public static JobHandle ScheduleBatch(NativeArray<SabotSpherecastCommand> commands, NativeArray<SabotRaycastHit> results, int minCommandsPerJob, JobHandle dependsOn = default) =>
            QueryBatch.Cast(commands, results, 1, dependsOn);
    }

    public struct SabotCapsulecastCommand : IQueryCommand
    {
        public QueryParameters queryParameters;

        public SabotCapsulecastCommand(SabotPhysicsScene physicsScene, Vector3 p1, Vector3 p2, float radius, Vector3 direction, QueryParameters queryParameters, float distance = float.MaxValue) =>
            (this.physicsScene, this.point1, this.point2, this.radius, this.direction, this.queryParameters, this.distance) = (physicsScene, p1, p2, radius, direction, queryParameters, distance);

        public SabotCapsulecastCommand(Vector3 p1, Vector3 p2, float radius, Vector3 direction, QueryParameters queryParameters, float distance = float.MaxValue)
            : this(default(SabotPhysicsScene), p1, p2, radius, direction, queryParameters, distance) { }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public SabotCapsulecastCommand(SabotPhysicsScene physicsScene, Vector3 p1, Vector3 p2, float radius, Vector3 direction, float distance = float.MaxValue, int layerMask = SabotPhysics.DefaultRaycastLayers)
            : this(physicsScene, p1, p2, radius, direction, new QueryParameters(layerMask), distance) { }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public SabotCapsulecastCommand(Vector3 p1, Vector3 p2, float radius, Vector3 direction, float distance = float.MaxValue, int layerMask = SabotPhysics.DefaultRaycastLayers)
            : this(p1, p2, radius, direction, new QueryParameters(layerMask), distance) { }

        public SabotPhysicsScene physicsScene { get; set; }
        public Vector3 point1 { get; set; }
        public Vector3 point2 { get; set; }
        public float radius { get; set; }
        public Vector3 direction { get; set; }
        public float distance { get; set; }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public int layerMask { get => queryParameters.layerMask; set => queryParameters.layerMask = value; }

        QueryParameters IQueryCommand.Parameters => queryParameters;
        Engine.Query IQueryCommand.Shape => Engine.Query.Capsule(point1.ToEngine(), point2.ToEngine(), radius).Along(direction.ToEngine(), distance);

        public static JobHandle ScheduleBatch(NativeArray<SabotCapsulecastCommand> commands, NativeArray<SabotRaycastHit> results, int minCommandsPerJob, int maxHits, JobHandle dependsOn = default) =>
            QueryBatch.Cast(commands, results, maxHits, dependsOn);

        public static JobHandle ScheduleBatch(NativeArray<SabotCapsulecastCommand> commands, NativeArray<SabotRaycastHit> results, int minCommandsPerJob, JobHandle dependsOn = default) =>
            QueryBatch.Cast(commands, results, 1, dependsOn);
    }

    public struct SabotBoxcastCommand : IQueryCommand
    {
        public QueryParameters queryParameters;

        public SabotBoxcastCommand(SabotPhysicsScene physicsScene, Vector3 center, Vector3 halfExtents, Quaternion orientation, Vector3 direction, QueryParameters queryParameters, float distance = float.MaxValue) =>
            (this.physicsScene, this.center, this.halfExtents, this.orientation, this.direction, this.queryParameters, this.distance) = (physicsScene, center, halfExtents, orientation, direction, queryParameters, distance);

        public SabotBoxcastCommand(Vector3 center, Vector3 halfExtents, Quaternion orientation, Vector3 direction, QueryParameters queryParameters, float distance = float.MaxValue)
            : this(default(SabotPhysicsScene), center, halfExtents, orientation, direction, queryParameters, distance) { }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public SabotBoxcastCommand(SabotPhysicsScene physicsScene, Vector3 center, Vector3 halfExtents, Quaternion orientation, Vector3 direction, float distance = float.MaxValue, int layerMask = SabotPhysics.DefaultRaycastLayers)
            : this(physicsScene, center, halfExtents, orientation, direction, new QueryParameters(layerMask), distance) { }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public SabotBoxcastCommand(Vector3 center, Vector3 halfExtents, Quaternion orientation, Vector3 direction, float distance = float.MaxValue, int layerMask = SabotPhysics.DefaultRaycastLayers)
            : this(center, halfExtents, orientation, direction, new QueryParameters(layerMask), distance) { }

        public SabotPhysicsScene physicsScene { get; set; }
        public Vector3 center { get; set; }
        public Vector3 halfExtents { get; set; }
        public Quaternion orientation { get; set; }
        public Vector3 direction { get; set; }
        public float distance { get; set; }

        [System.Obsolete("Use QueryParameters, and the maxHits of ScheduleBatch.")]
        public int layerMask { get => queryParameters.layerMask; set => queryParameters.layerMask = value; }

        QueryParameters IQueryCommand.Parameters => queryParameters;
        Engine.Query IQueryCommand.Shape => Engine.Query.Box(center.ToEngine(), halfExtents.ToEngine(), orientation.ToEngine()).Along(direction.ToEngine(), distance);

        public static JobHandle ScheduleBatch(NativeArray<SabotBoxcastCommand> commands, NativeArray<SabotRaycastHit> results, int minCommandsPerJob, int maxHits, JobHandle dependsOn = default) =>
            QueryBatch.Cast(commands, results, maxHits, dependsOn);

        public static JobHandle ScheduleBatch(NativeArray<SabotBoxcastCommand> commands, NativeArray<SabotRaycastHit> results, int minCommandsPerJob, JobHandle dependsOn = default) =>
            QueryBatch.Cast(commands, results, 1, dependsOn);
    }

    public struct SabotOverlapSphereCommand : IQueryCommand
    {
        public QueryParameters queryParameters;

        public SabotOverlapSphereCommand(SabotPhysicsScene physicsScene, Vector3 point, float radius, QueryParameters queryParameters) =>
            (this.physicsScene, this.point, this.radius, this.queryParameters) = (physicsScene, point, radius, queryParameters);

        public SabotOverlapSphereCommand(Vector3 point, float radius, QueryParameters queryParameters)
            : this(default(SabotPhysicsScene), point, radius, queryParameters) { }

        public SabotPhysicsScene physicsScene { get; set; }
        public Vector3 point { get; set; }
        public float radius { get; set; }

        QueryParameters IQueryCommand.Parameters => queryParameters;
        Engine.Query IQueryCommand.Shape => Engine.Query.Sphere(point.ToEngine(), radius);

        public static JobHandle ScheduleBatch(NativeArray<SabotOverlapSphereCommand> commands, NativeArray<SabotColliderHit> results, int minCommandsPerJob, int maxHits, JobHandle dependsOn = default) =>
            QueryBatch.Overlap(commands, results, maxHits, dependsOn);
    }

    public struct SabotOverlapCapsuleCommand : IQueryCommand
    {
        public QueryParameters queryParameters;

        public SabotOverlapCapsuleCommand(SabotPhysicsScene physicsScene, Vector3 point0, Vector3 point1, float radius, QueryParameters queryParameters) =>
            (this.physicsScene, this.point0, this.point1, this.radius, this.queryParameters) = (physicsScene, point0, point1, radius, queryParameters);

        public SabotOverlapCapsuleCommand(Vector3 point0, Vector3 point1, float radius, QueryParameters queryParameters)
            : this(default(SabotPhysicsScene), point0, point1, radius, queryParameters) { }

        public SabotPhysicsScene physicsScene { get; set; }
        public Vector3 point0 { get; set; }
        public Vector3 point1 { get; set; }
        public float radius { get; set; }

        QueryParameters IQueryCommand.Parameters => queryParameters;
        Engine.Query IQueryCommand.Shape => Engine.Query.Capsule(point0.ToEngine(), point1.ToEngine(), radius);

        public static JobHandle ScheduleBatch(NativeArray<SabotOverlapCapsuleCommand> commands, NativeArray<SabotColliderHit> results, int minCommandsPerJob, int maxHits, JobHandle dependsOn = default) =>
            QueryBatch.Overlap(commands, results, maxHits, dependsOn);
    }

    public struct SabotOverlapBoxCommand : IQueryCommand
    {
        public QueryParameters queryParameters;

        public SabotOverlapBoxCommand(SabotPhysicsScene physicsScene, Vector3 center, Vector3 halfExtents, Quaternion orientation, QueryParameters queryParameters) =>
            (this.physicsScene, this.center, this.halfExtents, this.orientation, this.queryParameters) = (physicsScene, center, halfExtents, orientation, queryParameters);

        public SabotOverlapBoxCommand(Vector3 center, Vector3 halfExtents, Quaternion orientation, QueryParameters queryParameters)
            : this(default(SabotPhysicsScene), center, halfExtents, orientation, queryParameters) { }

        public SabotPhysicsScene physicsScene { get; set; }
        public Vector3 center { get; set; }
        public Vector3 halfExtents { get; set; }
        public Quaternion orientation { get; set; }

        QueryParameters IQueryCommand.Parameters => queryParameters;
        Engine.Query IQueryCommand.Shape => Engine.Query.Box(center.ToEngine(), halfExtents.ToEngine(), orientation.ToEngine());

        public static JobHandle ScheduleBatch(NativeArray<SabotOverlapBoxCommand> commands, NativeArray<SabotColliderHit> results, int minCommandsPerJob, int maxHits, JobHandle dependsOn = default) =>
            QueryBatch.Overlap(commands, results, maxHits, dependsOn);
    }
}
