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

    public sealed unsafe partial class ArticulationBody
    {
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
    }
}
