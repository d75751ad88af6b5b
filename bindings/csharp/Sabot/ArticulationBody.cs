using System;

namespace Sabot.Engine
{
    /// <summary>
    /// The lists that have a number for each freedom of an articulation, in radians and metres. A root that can move has the
    /// first six. The first five lists can be set.
    /// </summary>
    public enum JointQuantity
    {
        Positions = Native.JointPositions,
        Velocities = Native.JointVelocities,
        Forces = Native.JointForces,
        DriveTargets = Native.DriveTargets,
        DriveTargetVelocities = Native.DriveTargetVelocities,
        Accelerations = Native.JointAccelerations,
        DriveForces = Native.DriveForces,
        GravityForces = Native.GravityForces,
        CoriolisCentrifugalForces = Native.CoriolisCentrifugalForces,
        ExternalForces = Native.ExternalForces,
        /// <summary>Six such lists for each link: the velocity of its centre of mass, then its angular velocity.</summary>
        DenseJacobian = Native.DenseJacobian,
    }

    /// <summary>A link of a tree of bodies whose joints cannot stretch. Its parent is the nearest link above it.</summary>
    public sealed unsafe partial class ArticulationBody
    {
        /// <summary>All those of the articulation, the root first.</summary>
        public ArticulationBody[] Links => World.WrapAll<ArticulationBody>(
            Native.ReadList<ulong>((ids, room, count) => Native.sabot_articulation_links(Handle, Id, ids, room, count)));

        /// <summary>For each link, where its freedoms begin among the joint values.</summary>
        public int[] GetDofStartIndices() =>
            Native.ReadList<int>((starts, room, count) => Native.sabot_articulation_dof_starts(Handle, Id, starts, room, count));

        public float[] GetJointValues(JointQuantity quantity) =>
            Native.ReadList<float>((values, room, count) => Native.sabot_articulation_get(Handle, Id, (int)quantity, values, room, count));

        /// <summary>Fills in as much as fits, and returns the length of the whole list.</summary>
        public int GetJointValues(JointQuantity quantity, Span<float> values)
        {
            int count;
            fixed (float* start = values) Check(Native.sabot_articulation_get(Handle, Id, (int)quantity, start, values.Length, &count));
            return count;
        }

        public void SetJointValues(JointQuantity quantity, ReadOnlySpan<float> values)
        {
            fixed (float* start = &Native.Start(values)) Check(Native.sabot_articulation_set(Handle, Id, (int)quantity, start, values.Length));
        }

        /// <summary>The forces on this joint that give it the acceleration while all else is held still.</summary>
        public Vector3 GetJointForcesForAcceleration(Vector3 acceleration)
        {
            Vector3 forces;
            Check(Native.sabot_articulation_forces_for(Handle, Id, &acceleration, &forces));
            return forces;
        }

        /// <summary>Moves the whole articulation. Only for its root.</summary>
        public void TeleportRoot(Vector3 position, Quaternion rotation)
        {
            var pose = new Pose(position, rotation);
            Check(Native.sabot_articulation_teleport(Handle, Id, &pose));
        }

        public Vector3 GetClosestPoint(Vector3 point) => AtPoint(Native.ClosestPoint, point);
        public Vector3 GetPointVelocity(Vector3 point) => AtPoint(Native.PointVelocity, point);
        public Vector3 GetRelativePointVelocity(Vector3 point) => AtPoint(Native.RelativePointVelocity, point);

        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force) => Push(Native.Force, force, mode);
        public void AddTorque(Vector3 torque, ForceMode mode = ForceMode.Force) => Push(Native.Torque, torque, mode);
        public void AddRelativeForce(Vector3 force, ForceMode mode = ForceMode.Force) => Push(Native.RelativeForce, force, mode);
        public void AddRelativeTorque(Vector3 torque, ForceMode mode = ForceMode.Force) => Push(Native.RelativeTorque, torque, mode);

        public void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = ForceMode.Force) =>
            Push(Native.ForceAtPosition, force, mode, position);

        public void Sleep() => Check(Native.sabot_body_do(Handle, Id, Native.Sleep));
        public void WakeUp() => Check(Native.sabot_body_do(Handle, Id, Native.WakeUp));
        public void ResetCenterOfMass() => AutomaticCenterOfMass = true;
        public void ResetInertiaTensor() => AutomaticInertiaTensor = true;
    }
}
