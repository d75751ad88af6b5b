using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public enum ArticulationJointType { FixedJoint, PrismaticJoint, RevoluteJoint, SphericalJoint }
    public enum ArticulationDofLock { LockedMotion, LimitedMotion, FreeMotion }
    public enum ArticulationDriveType { Force, Acceleration, Target, Velocity }
    public enum ArticulationDriveAxis { X, Y, Z }

    public struct ArticulationDrive
    {
        public float lowerLimit, upperLimit, stiffness, damping, forceLimit, target, targetVelocity;
        public ArticulationDriveType driveType;
    }

    public struct ArticulationReducedSpace
    {
        readonly Vector3 values;
        public int dofCount;

        public ArticulationReducedSpace(float a) => (values, dofCount) = (new Vector3(a, 0, 0), 1);
        public ArticulationReducedSpace(float a, float b, float c) => (values, dofCount) = (new Vector3(a, b, c), 3);

        public float this[int i] => i < 0 || i >= dofCount ? throw new IndexOutOfRangeException() : i == 0 ? values.x : i == 1 ? values.y : values.z;
    }

    public struct ArticulationJacobian
    {
        public int rows { get; set; }
        public int columns { get; set; }
        public List<float> elements { get; set; }

        public float this[int row, int col] => elements[row * columns + col];
    }
}
