using System;

namespace Sabot.Engine
{
    /// <summary>What IkChain.Solve does with its solution.</summary>
    public enum IkApply { Nothing, Pose, Drives, PoseAndDrives }

    /// <summary>A plain Transform that an IkChain may turn, by degrees from its local rotation when the chain is made.</summary>
    public sealed class IkBone
    {
        public IkBone(Transform transform) => Transform = transform;

        public Transform Transform { get; }
        /// <summary>On the bone's own axes. Without one, it points at the next bone or at the tip.</summary>
        public Vector3? Axis { get; set; }
        /// <summary>The twist about Axis. A range of a whole turn is no limit.</summary>
        public float Min { get; set; } = -180;
        public float Max { get; set; } = 180;
        /// <summary>How far Axis may lean. 0 makes a hinge, and 180 is no limit.</summary>
        public float Swing { get; set; } = 180;
    }

    public readonly struct IkResult
    {
#pragma warning disable CS0649 // The library fills these.
        readonly int reached;
        /// <summary>From the tip to the target, in metres and in degrees.</summary>
        public readonly float Distance, Angle;
#pragma warning restore CS0649

        /// <summary>If not, the chain has the nearest pose that was found.</summary>
        public bool Reached => reached != 0;
    }

    struct IkBoneData
    {
        public ulong Object;
        public OptionalVector3 Axis;
        public float Min, Max, Swing;
        public int Reserved;
    }

    struct IkTarget
    {
        public Vector3 Position;
        public Quaternion Rotation;
        public int HasRotation;
        public OptionalVector3 Pole;
        public float Tolerance, AngleTolerance;
        public int Restarts;
    }

    /// <summary>
    /// Finds how to move a chain so that its tip is at a target. A returned span is valid until the next call of the
    /// same method, and nothing allocates managed memory once warm.
    /// </summary>
    public sealed unsafe class IkChain : Resource
    {
        readonly World world;
        float[] positions = Array.Empty<float>();
        ulong[] objects = Array.Empty<ulong>();

        /// <summary>The joints or the articulation's links between the tip and the root, which stays where it is. Without a root, all of them.</summary>
        public IkChain(Transform tip, Transform root = null) : base(0)
        {
            world = Native.NotNull(tip, nameof(tip)).World;
            fixed (ulong* handle = &Handle) Check(Native.sabot_ik_create(world.Handle, tip.Id, root == null ? 0 : world.IdOf(root), handle));
        }

        /// <summary>Plain Transforms. Each is below the one before, and the tip is the last or is below it.</summary>
        public IkChain(Transform tip, params IkBone[] bones) : base(0)
        {
            world = Native.NotNull(tip, nameof(tip)).World;
            IkBoneData[] data = Array.ConvertAll(Native.NotNull(bones, nameof(bones)), bone => new IkBoneData
            {
                Object = world.IdOf(Native.NotNull(bone, "A bone").Transform),
                Axis = new OptionalVector3(bone.Axis),
                Min = bone.Min,
                Max = bone.Max,
                Swing = bone.Swing,
                Reserved = 0,
            });
            fixed (IkBoneData* start = data)
            fixed (ulong* handle = &Handle) Check(Native.sabot_ik_create_from_bones(world.Handle, tip.Id, start, data.Length, handle));
        }

        /// <summary>For a target in world space, with the elbow bent toward the pole. Tolerances are in metres and degrees.</summary>
        public IkResult Solve(Vector3 position, Quaternion? rotation = null, Vector3? pole = null, IkApply apply = IkApply.Pose,
            float tolerance = 0.001f, float angleTolerance = 0.1f, int restarts = 64)
        {
            var target = new IkTarget
            {
                Position = position,
                Rotation = rotation ?? default,
                HasRotation = Native.Flag(rotation.HasValue),
                Pole = new OptionalVector3(pole),
                Tolerance = tolerance,
                AngleTolerance = angleTolerance,
                Restarts = restarts,
            };
            IkResult result;
            Check(Native.sabot_ik_solve(Handle, &target, (int)apply, &result));
            return result;
        }

        /// <summary>Of the last solution, in metres and degrees, joint by joint from the root: its slides and then its turns, unless locked.</summary>
        public Span<float> GetJointPositions()
        {
            int count;
            do
            {
                fixed (float* start = positions) Check(Native.sabot_ik_joint_positions(Handle, start, positions.Length, &count));
            } while (Native.Grow(ref positions, count));
            return positions.AsSpan(0, count);
        }

        /// <summary>The ids of the objects that a pose moves, parents first.</summary>
        public Span<ulong> GetObjectIds()
        {
            int count;
            do
            {
                fixed (ulong* start = objects) Check(Native.sabot_ik_objects(Handle, start, objects.Length, &count));
            } while (Native.Grow(ref objects, count));
            return objects.AsSpan(0, count);
        }
    }
}
