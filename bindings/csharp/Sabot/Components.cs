// What components do. Their properties are in Properties.g.cs.

namespace Sabot.Engine
{
    public unsafe partial class Component
    {
        public Transform Transform => GameObject.Transform;

        private protected void Push(int kind, Vector3 vector, ForceMode mode, Vector3 position = default)
        {
            var force = new Force { Body = Id, Kind = kind, Mode = mode, Vector = vector, Position = position };
            Check(Native.sabot_add_forces(Handle, &force, 1));
        }
    }

    /// <summary>Edits reach physics at the next step or World.SyncTransforms, as a teleport.</summary>
    public sealed partial class Transform
    {
        public Vector3 Right => Rotation * Vector3.Right;
        public Vector3 Up => Rotation * Vector3.Up;
        public Vector3 Forward => Rotation * Vector3.Forward;
        public Transform[] Children => World.Children<Transform>(Id);

        public Vector3 TransformPoint(Vector3 point) => AtPoint(Native.TransformPoint, point);
        public Vector3 InverseTransformPoint(Vector3 point) => AtPoint(Native.InverseTransformPoint, point);
        public Vector3 TransformDirection(Vector3 direction) => Rotation * direction;
        public Vector3 InverseTransformDirection(Vector3 direction) => Rotation.Inverse * direction;

        /// <summary>Null makes it a root.</summary>
        public void SetParent(Transform parent, bool worldPositionStays = true) =>
            Check(Native.sabot_set_parent(Handle, Id, parent == null ? 0 : World.IdOf(parent), Native.Flag(worldPositionStays)));

        /// <summary>The descendant at a path of names such as "Arm/Hand", active or not, or null.</summary>
        public Transform Find(string path) => World.FindBelow<Transform>(Id, path, true);

        public override void Destroy() =>
            throw new InvalidStateException("A Transform cannot be destroyed by itself. Destroy its GameObject.");
    }

    public partial class CollisionObject
    {
        public Vector3 ClosestPointOnBounds(Vector3 point) => AtPoint(Native.ClosestPointOnBounds, point);
    }

    /// <summary>A shape that things collide with. It is static unless a Rigidbody is on its object or an ancestor.</summary>
    public unsafe partial class Collider
    {
        /// <summary>The point itself if it is inside. Not for a terrain or a mesh that is not convex.</summary>
        public Vector3 ClosestPoint(Vector3 point) => AtPoint(Native.ClosestPoint, point);

        /// <summary>As if the Transform had this pose.</summary>
        public Vector3 ClosestPoint(Vector3 point, Pose pose)
        {
            Vector3 result;
            Check(Native.sabot_closest_point(Handle, Id, &pose, &point, &result));
            return result;
        }

        /// <summary>Against this collider alone, whatever its layer.</summary>
        public bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hit, float maxDistance = float.PositiveInfinity)
        {
            fixed (RaycastHit* result = &hit) Check(Native.sabot_collider_raycast(Handle, Id, &origin, &direction, maxDistance, result));
            return hit.ColliderId != 0;
        }

        /// <summary>The shape as physics sees it. Outside world space it needs only the Transform's position and rotation.</summary>
        public Mesh ToMesh(bool worldSpace = true)
        {
            ulong mesh;
            Check(Native.sabot_collider_mesh(Handle, Id, Native.Flag(worldSpace), &mesh));
            return new Mesh(mesh);
        }

        /// <summary>The lines with which an editor would show that shape, two points for each.</summary>
        public Vector3[] Wireframe(bool worldSpace = true) => Native.ReadList<Vector3>(
            (points, room, count) => Native.sabot_collider_wireframe(Handle, Id, Native.Flag(worldSpace), points, room, count), 512);
    }

    /// <summary>Puts its object under the control of physics. Forces of all modes wait for the next step.</summary>
    public sealed unsafe partial class Rigidbody
    {
        public Vector3 GetPointVelocity(Vector3 point) => AtPoint(Native.PointVelocity, point);
        public Vector3 GetRelativePointVelocity(Vector3 point) => AtPoint(Native.RelativePointVelocity, point);

        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force) => Push(Native.Force, force, mode);
        public void AddTorque(Vector3 torque, ForceMode mode = ForceMode.Force) => Push(Native.Torque, torque, mode);
        public void AddRelativeForce(Vector3 force, ForceMode mode = ForceMode.Force) => Push(Native.RelativeForce, force, mode);
        public void AddRelativeTorque(Vector3 torque, ForceMode mode = ForceMode.Force) => Push(Native.RelativeTorque, torque, mode);

        public void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = ForceMode.Force) =>
            Push(Native.ForceAtPosition, force, mode, position);

        public void AddExplosionForce(float force, Vector3 position, float radius, float upwardsModifier = 0, ForceMode mode = ForceMode.Force) =>
            Check(Native.sabot_add_explosion_force(Handle, Id, force, &position, radius, upwardsModifier, (int)mode));

        /// <summary>A kinematic body travels there during the next step. Any other is teleported.</summary>
        public void Move(Vector3 position, Quaternion rotation) => Check(Native.sabot_body_move(Handle, Id, &position, &rotation));
        public void MovePosition(Vector3 position) => Check(Native.sabot_body_move(Handle, Id, &position, null));
        public void MoveRotation(Quaternion rotation) => Check(Native.sabot_body_move(Handle, Id, null, &rotation));

        public void Sleep() => Check(Native.sabot_body_do(Handle, Id, Native.Sleep));
        public void WakeUp() => Check(Native.sabot_body_do(Handle, Id, Native.WakeUp));
        public void ResetCenterOfMass() => Check(Native.sabot_body_do(Handle, Id, Native.ResetCenterOfMass));
        public void ResetInertiaTensor() => Check(Native.sabot_body_do(Handle, Id, Native.ResetInertiaTensor));

        /// <summary>What the body's solid, convex colliders would hit on a straight line.</summary>
        public bool SweepTest(Vector3 direction, out RaycastHit hit, float maxDistance = float.PositiveInfinity,
            QueryTriggerInteraction hitTriggers = default)
        {
            hit = default;
            int count;
            fixed (RaycastHit* result = &hit) Check(Sweep(direction, maxDistance, hitTriggers, false, result, 1, &count));
            return count > 0;
        }

        public RaycastHit[] SweepTestAll(Vector3 direction, float maxDistance = float.PositiveInfinity, QueryTriggerInteraction hitTriggers = default) =>
            Native.ReadList<RaycastHit>((hits, room, count) => Sweep(direction, maxDistance, hitTriggers, true, hits, room, count), 8);

        int Sweep(Vector3 direction, float distance, QueryTriggerInteraction triggers, bool all, RaycastHit* hits, int room, int* count) =>
            Native.sabot_body_sweep(Handle, Id, &direction, distance, (int)triggers, Native.Flag(all), hits, room, count);
    }
}
