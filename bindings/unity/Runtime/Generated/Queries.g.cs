// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    public sealed partial class SabotWorld
    {
        public bool Raycast(Vector3 origin, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Ray(origin.ToEngine(), direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out _);

        public bool Raycast(Vector3 origin, Vector3 direction, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Ray(origin.ToEngine(), direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out hitInfo);

        public SabotRaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Ray(origin.ToEngine(), direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction));

        public int RaycastNonAlloc(Vector3 origin, Vector3 direction, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Ray(origin.ToEngine(), direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), results);

        public bool Raycast(Ray ray, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Ray(ray.origin.ToEngine(), ray.direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out _);

        public bool Raycast(Ray ray, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Ray(ray.origin.ToEngine(), ray.direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out hitInfo);

        public SabotRaycastHit[] RaycastAll(Ray ray, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Ray(ray.origin.ToEngine(), ray.direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction));

        public int RaycastNonAlloc(Ray ray, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Ray(ray.origin.ToEngine(), ray.direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), results);

        public bool SphereCast(Vector3 origin, float radius, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Sphere(origin.ToEngine(), radius).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out _);

        public bool SphereCast(Vector3 origin, float radius, Vector3 direction, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Sphere(origin.ToEngine(), radius).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out hitInfo);

        public SabotRaycastHit[] SphereCastAll(Vector3 origin, float radius, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Sphere(origin.ToEngine(), radius).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction));

        public int SphereCastNonAlloc(Vector3 origin, float radius, Vector3 direction, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Sphere(origin.ToEngine(), radius).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), results);

        public bool SphereCast(Ray ray, float radius, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Sphere(ray.origin.ToEngine(), radius).Along(ray.direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out _);

        public bool SphereCast(Ray ray, float radius, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Sphere(ray.origin.ToEngine(), radius).Along(ray.direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out hitInfo);

        public SabotRaycastHit[] SphereCastAll(Ray ray, float radius, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Sphere(ray.origin.ToEngine(), radius).Along(ray.direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction));

        public int SphereCastNonAlloc(Ray ray, float radius, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Sphere(ray.origin.ToEngine(), radius).Along(ray.direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), results);

        public bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Capsule(point1.ToEngine(), point2.ToEngine(), radius).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out _);

        public bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Capsule(point1.ToEngine(), point2.ToEngine(), radius).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out hitInfo);

        public SabotRaycastHit[] CapsuleCastAll(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Capsule(point1.ToEngine(), point2.ToEngine(), radius).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction));

        public int CapsuleCastNonAlloc(Vector3 point1, Vector3 point2, float radius, Vector3 direction, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Capsule(point1.ToEngine(), point2.ToEngine(), radius).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), results);

        public bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Box(center.ToEngine(), halfExtents.ToEngine(), orientation.ToEngine()).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out _);

        public bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, out SabotRaycastHit hitInfo, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Box(center.ToEngine(), halfExtents.ToEngine(), orientation.ToEngine()).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), out hitInfo);

        public SabotRaycastHit[] BoxCastAll(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Box(center.ToEngine(), halfExtents.ToEngine(), orientation.ToEngine()).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction));

        public int BoxCastNonAlloc(Vector3 center, Vector3 halfExtents, Vector3 direction, SabotRaycastHit[] results, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            CastAll(Prepare(Engine.Query.Box(center.ToEngine(), halfExtents.ToEngine(), orientation.ToEngine()).Along(direction.ToEngine(), maxDistance), layerMask, queryTriggerInteraction), results);

        public bool Linecast(Vector3 start, Vector3 end, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Line(start.ToEngine(), end.ToEngine()), layerMask, queryTriggerInteraction), out _);

        public bool Linecast(Vector3 start, Vector3 end, out SabotRaycastHit hitInfo, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Cast(Prepare(Engine.Query.Line(start.ToEngine(), end.ToEngine()), layerMask, queryTriggerInteraction), out hitInfo);

        public SabotCollider[] OverlapSphere(Vector3 position, float radius, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Overlap(Prepare(Engine.Query.Sphere(position.ToEngine(), radius), layerMask, queryTriggerInteraction));

        public int OverlapSphereNonAlloc(Vector3 position, float radius, SabotCollider[] results, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Overlap(Prepare(Engine.Query.Sphere(position.ToEngine(), radius), layerMask, queryTriggerInteraction), results);

        public bool CheckSphere(Vector3 position, float radius, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Native.Check(Prepare(Engine.Query.Sphere(position.ToEngine(), radius), layerMask, queryTriggerInteraction));

        public SabotCollider[] OverlapCapsule(Vector3 point0, Vector3 point1, float radius, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Overlap(Prepare(Engine.Query.Capsule(point0.ToEngine(), point1.ToEngine(), radius), layerMask, queryTriggerInteraction));

        public int OverlapCapsuleNonAlloc(Vector3 point0, Vector3 point1, float radius, SabotCollider[] results, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Overlap(Prepare(Engine.Query.Capsule(point0.ToEngine(), point1.ToEngine(), radius), layerMask, queryTriggerInteraction), results);

        public bool CheckCapsule(Vector3 start, Vector3 end, float radius, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Native.Check(Prepare(Engine.Query.Capsule(start.ToEngine(), end.ToEngine(), radius), layerMask, queryTriggerInteraction));

        public SabotCollider[] OverlapBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Overlap(Prepare(Engine.Query.Box(center.ToEngine(), halfExtents.ToEngine(), orientation.ToEngine()), layerMask, queryTriggerInteraction));

        public int OverlapBoxNonAlloc(Vector3 center, Vector3 halfExtents, SabotCollider[] results, Quaternion orientation = default, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Overlap(Prepare(Engine.Query.Box(center.ToEngine(), halfExtents.ToEngine(), orientation.ToEngine()), layerMask, queryTriggerInteraction), results);

        public bool CheckBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            Native.Check(Prepare(Engine.Query.Box(center.ToEngine(), halfExtents.ToEngine(), orientation.ToEngine()), layerMask, queryTriggerInteraction));
    }

    public static partial class SabotPhysics
    {
        public static Vector3 gravity { get => Physics.gravity; set { Physics.gravity = value; SettingChanged(); } }
        public static float defaultContactOffset { get => Physics.defaultContactOffset; set { Physics.defaultContactOffset = value; SettingChanged(); } }
        public static float sleepThreshold { get => Physics.sleepThreshold; set { Physics.sleepThreshold = value; SettingChanged(); } }
        public static float bounceThreshold { get => Physics.bounceThreshold; set { Physics.bounceThreshold = value; SettingChanged(); } }
        public static float defaultMaxDepenetrationVelocity { get => Physics.defaultMaxDepenetrationVelocity; set { Physics.defaultMaxDepenetrationVelocity = value; SettingChanged(); } }
        public static float defaultMaxAngularSpeed { get => Physics.defaultMaxAngularSpeed; set { Physics.defaultMaxAngularSpeed = value; SettingChanged(); } }
        public static int defaultSolverIterations { get => Physics.defaultSolverIterations; set { Physics.defaultSolverIterations = value; SettingChanged(); } }
        public static int defaultSolverVelocityIterations { get => Physics.defaultSolverVelocityIterations; set { Physics.defaultSolverVelocityIterations = value; SettingChanged(); } }
        public static bool queriesHitTriggers { get => Physics.queriesHitTriggers; set { Physics.queriesHitTriggers = value; SettingChanged(); } }
        public static bool queriesHitBackfaces { get => Physics.queriesHitBackfaces; set { Physics.queriesHitBackfaces = value; SettingChanged(); } }
        public static bool improvedPatchFriction { get => Physics.improvedPatchFriction; set { Physics.improvedPatchFriction = value; SettingChanged(); } }
        public static bool reuseCollisionCallbacks { get => Physics.reuseCollisionCallbacks; set { Physics.reuseCollisionCallbacks = value; SettingChanged(); } }
        public static SimulationMode simulationMode { get => Physics.simulationMode; set { Physics.simulationMode = value; SettingChanged(); } }

        public static bool Raycast(Vector3 origin, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.Raycast(origin, direction, maxDistance, layerMask, queryTriggerInteraction);

        public static bool Raycast(Vector3 origin, Vector3 direction, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.Raycast(origin, direction, out hitInfo, maxDistance, layerMask, queryTriggerInteraction);

        public static SabotRaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.RaycastAll(origin, direction, maxDistance, layerMask, queryTriggerInteraction);

        public static int RaycastNonAlloc(Vector3 origin, Vector3 direction, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.RaycastNonAlloc(origin, direction, results, maxDistance, layerMask, queryTriggerInteraction);

        public static bool Raycast(Ray ray, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.Raycast(ray, maxDistance, layerMask, queryTriggerInteraction);

        public static bool Raycast(Ray ray, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.Raycast(ray, out hitInfo, maxDistance, layerMask, queryTriggerInteraction);

        public static SabotRaycastHit[] RaycastAll(Ray ray, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.RaycastAll(ray, maxDistance, layerMask, queryTriggerInteraction);

        public static int RaycastNonAlloc(Ray ray, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.RaycastNonAlloc(ray, results, maxDistance, layerMask, queryTriggerInteraction);

        public static bool SphereCast(Vector3 origin, float radius, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.SphereCast(origin, radius, direction, maxDistance, layerMask, queryTriggerInteraction);

        public static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.SphereCast(origin, radius, direction, out hitInfo, maxDistance, layerMask, queryTriggerInteraction);

        public static SabotRaycastHit[] SphereCastAll(Vector3 origin, float radius, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.SphereCastAll(origin, radius, direction, maxDistance, layerMask, queryTriggerInteraction);

        public static int SphereCastNonAlloc(Vector3 origin, float radius, Vector3 direction, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.SphereCastNonAlloc(origin, radius, direction, results, maxDistance, layerMask, queryTriggerInteraction);

        public static bool SphereCast(Ray ray, float radius, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.SphereCast(ray, radius, maxDistance, layerMask, queryTriggerInteraction);

        public static bool SphereCast(Ray ray, float radius, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.SphereCast(ray, radius, out hitInfo, maxDistance, layerMask, queryTriggerInteraction);

        public static SabotRaycastHit[] SphereCastAll(Ray ray, float radius, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.SphereCastAll(ray, radius, maxDistance, layerMask, queryTriggerInteraction);

        public static int SphereCastNonAlloc(Ray ray, float radius, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.SphereCastNonAlloc(ray, radius, results, maxDistance, layerMask, queryTriggerInteraction);

        public static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.CapsuleCast(point1, point2, radius, direction, maxDistance, layerMask, queryTriggerInteraction);

        public static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.CapsuleCast(point1, point2, radius, direction, out hitInfo, maxDistance, layerMask, queryTriggerInteraction);

        public static SabotRaycastHit[] CapsuleCastAll(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.CapsuleCastAll(point1, point2, radius, direction, maxDistance, layerMask, queryTriggerInteraction);

        public static int CapsuleCastNonAlloc(Vector3 point1, Vector3 point2, float radius, Vector3 direction, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.CapsuleCastNonAlloc(point1, point2, radius, direction, results, maxDistance, layerMask, queryTriggerInteraction);

        public static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.BoxCast(center, halfExtents, direction, orientation, maxDistance, layerMask, queryTriggerInteraction);

        public static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, out SabotRaycastHit hitInfo, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.BoxCast(center, halfExtents, direction, out hitInfo, orientation, maxDistance, layerMask, queryTriggerInteraction);

        public static SabotRaycastHit[] BoxCastAll(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.BoxCastAll(center, halfExtents, direction, orientation, maxDistance, layerMask, queryTriggerInteraction);

        public static int BoxCastNonAlloc(Vector3 center, Vector3 halfExtents, Vector3 direction, SabotRaycastHit[] results, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.BoxCastNonAlloc(center, halfExtents, direction, results, orientation, maxDistance, layerMask, queryTriggerInteraction);

        public static bool Linecast(Vector3 start, Vector3 end, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.Linecast(start, end, layerMask, queryTriggerInteraction);

        public static bool Linecast(Vector3 start, Vector3 end, out SabotRaycastHit hitInfo, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.Linecast(start, end, out hitInfo, layerMask, queryTriggerInteraction);

        public static SabotCollider[] OverlapSphere(Vector3 position, float radius, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.OverlapSphere(position, radius, layerMask, queryTriggerInteraction);

        public static int OverlapSphereNonAlloc(Vector3 position, float radius, SabotCollider[] results, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.OverlapSphereNonAlloc(position, radius, results, layerMask, queryTriggerInteraction);

        public static bool CheckSphere(Vector3 position, float radius, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.CheckSphere(position, radius, layerMask, queryTriggerInteraction);

        public static SabotCollider[] OverlapCapsule(Vector3 point0, Vector3 point1, float radius, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.OverlapCapsule(point0, point1, radius, layerMask, queryTriggerInteraction);

        public static int OverlapCapsuleNonAlloc(Vector3 point0, Vector3 point1, float radius, SabotCollider[] results, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.OverlapCapsuleNonAlloc(point0, point1, radius, results, layerMask, queryTriggerInteraction);

        public static bool CheckCapsule(Vector3 start, Vector3 end, float radius, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.CheckCapsule(start, end, radius, layerMask, queryTriggerInteraction);

        public static SabotCollider[] OverlapBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.OverlapBox(center, halfExtents, orientation, layerMask, queryTriggerInteraction);

        public static int OverlapBoxNonAlloc(Vector3 center, Vector3 halfExtents, SabotCollider[] results, Quaternion orientation = default, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.OverlapBoxNonAlloc(center, halfExtents, results, orientation, layerMask, queryTriggerInteraction);

        public static int OverlapBoxNonAlloc(Vector3 center, Vector3 halfExtents, SabotCollider[] results, Quaternion orientation, in int mask, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.OverlapBoxNonAlloc(center, halfExtents, results, orientation, mask, queryTriggerInteraction);

        public static bool CheckBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.CheckBox(center, halfExtents, orientation, layerMask, queryTriggerInteraction);

        public static bool CheckBox(Vector3 center, Vector3 halfExtents, Quaternion orientation, in int layermask, QueryTriggerInteraction queryTriggerInteraction = default) =>
            SabotWorld.Default.CheckBox(center, halfExtents, orientation, layermask, queryTriggerInteraction);
    }

    public readonly partial struct SabotPhysicsScene
    {
        public bool Raycast(Vector3 origin, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.Raycast(origin, direction, maxDistance, layerMask, queryTriggerInteraction);

        public bool Raycast(Vector3 origin, Vector3 direction, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.Raycast(origin, direction, out hitInfo, maxDistance, layerMask, queryTriggerInteraction);

        public int Raycast(Vector3 origin, Vector3 direction, SabotRaycastHit[] raycastHits, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.RaycastNonAlloc(origin, direction, raycastHits, maxDistance, layerMask, queryTriggerInteraction);

        public bool SphereCast(Vector3 origin, float radius, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.SphereCast(origin, radius, direction, maxDistance, layerMask, queryTriggerInteraction);

        public bool SphereCast(Vector3 origin, float radius, Vector3 direction, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.SphereCast(origin, radius, direction, out hitInfo, maxDistance, layerMask, queryTriggerInteraction);

        public int SphereCast(Vector3 origin, float radius, Vector3 direction, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.SphereCastNonAlloc(origin, radius, direction, results, maxDistance, layerMask, queryTriggerInteraction);

        public bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.CapsuleCast(point1, point2, radius, direction, maxDistance, layerMask, queryTriggerInteraction);

        public bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.CapsuleCast(point1, point2, radius, direction, out hitInfo, maxDistance, layerMask, queryTriggerInteraction);

        public int CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, SabotRaycastHit[] results, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.CapsuleCastNonAlloc(point1, point2, radius, direction, results, maxDistance, layerMask, queryTriggerInteraction);

        public bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.BoxCast(center, halfExtents, direction, orientation, maxDistance, layerMask, queryTriggerInteraction);

        public bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, out SabotRaycastHit hitInfo, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.BoxCast(center, halfExtents, direction, out hitInfo, orientation, maxDistance, layerMask, queryTriggerInteraction);

        public int BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, SabotRaycastHit[] results, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.BoxCastNonAlloc(center, halfExtents, direction, results, orientation, maxDistance, layerMask, queryTriggerInteraction);

        public int OverlapSphere(Vector3 position, float radius, SabotCollider[] results, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.OverlapSphereNonAlloc(position, radius, results, layerMask, queryTriggerInteraction);

        public int OverlapCapsule(Vector3 point0, Vector3 point1, float radius, SabotCollider[] results, int layerMask = SabotPhysics.AllLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.OverlapCapsuleNonAlloc(point0, point1, radius, results, layerMask, queryTriggerInteraction);

        public int OverlapBox(Vector3 center, Vector3 halfExtents, SabotCollider[] results, Quaternion orientation = default, int layerMask = SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default) =>
            World.OverlapBoxNonAlloc(center, halfExtents, results, orientation, layerMask, queryTriggerInteraction);
    }
}
