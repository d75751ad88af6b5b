using System;
using System.Collections.Generic;

namespace Sabot.Engine
{
    /// <summary>Where an object's Transform is, in world space.</summary>
    public struct ObjectPose
    {
        public ulong ObjectId;
        public Vector3 Position;
        public Quaternion Rotation;
#pragma warning disable CS0414 // It pads the struct to the size that C has.
        readonly int reserved;
#pragma warning restore CS0414

        public ObjectPose(ulong objectId, Vector3 position, Quaternion rotation) =>
            (ObjectId, Position, Rotation, reserved) = (objectId, position, rotation, 0);
    }

    /// <summary>What the last step did, with times in seconds, and what the world holds now.</summary>
    public readonly struct StepProfile
    {
        public readonly double Sync, BroadPhase, NarrowPhase, Islands, Solver, Integration, WriteBack, Total;
        public readonly int AwakeBodies, Pairs, Contacts, Objects, Rigidbodies, Colliders;
    }

    public sealed unsafe partial class World
    {
        readonly EventDispatcher events;
        readonly List<GameObject> doomed = new();
        HandlerList<float> beforeStep, afterStep;
        ObjectPose[] movedPoses = Array.Empty<ObjectPose>();
        bool stepping;

        /// <summary>Unity's FixedUpdate. It gets the length of the step.</summary>
        public event Action<float> BeforeStep { add => beforeStep.Add(value); remove => beforeStep.Remove(value); }

        /// <summary>After each fixed step and its events.</summary>
        public event Action<float> AfterStep { add => afterStep.Add(value); remove => afterStep.Remove(value); }

        /// <summary>The clamped and scaled length of the last frame.</summary>
        public double DeltaTime => ReadClock().DeltaTime;

        /// <summary>How far the last frame got into the next fixed step, from 0 to 1.</summary>
        public float StepFraction => (float)ReadClock().StepFraction;

        /// <summary>The events of the last step that ReportedEvents or a handler asks for. Valid until the next step.</summary>
        public Span<PairEvent> Events => events.Pairs;
        public Span<ContactPoint> Contacts => events.Contacts;
        public Span<JointBreak> JointBreaks => events.JointBreaks;

        public StepProfile LastStep
        {
            get
            {
                StepProfile profile;
                Check(Native.sabot_world_profile(Handle, &profile));
                return profile;
            }
        }

        /// <summary>
        /// Takes whole steps, with their hooks and events. If a handler throws, that step is completed and then the
        /// first exception is thrown again.
        /// </summary>
        public void Step(int count = 1)
        {
            if (count < 0) throw new InvalidValueException($"World.Step: count must be at least 0, not {count}.");
            using var scope = new SteppingScope(this);
            for (int i = 0; i < count && !events.HasFailed && Alive; ++i) FixedUpdate(true);
            events.ThrowFirstFailure();
        }

        /// <summary>Takes one step of any length, with its events but without hooks.</summary>
        public void Simulate(float seconds)
        {
            using var scope = new SteppingScope(this);
            TakeStep(seconds);
            events.ThrowFirstFailure();
        }

        /// <summary>One frame of Unity's loop: takes the fixed steps that fit and shows interpolated poses. Returns their number.</summary>
        public int Advance(double seconds)
        {
            using var scope = new SteppingScope(this);
            bool simulates = SimulationMode == SimulationMode.FixedUpdate;
            Check(Native.sabot_frame_begin(Handle, seconds));
            int steps = 0;
            for (; Alive && StepIsDue(); ++steps) FixedUpdate(simulates);

            int tookStep = 0;
            if (Alive && SimulationMode == SimulationMode.Update) CommitSpawns();
            if (Alive) Check(Native.sabot_frame_end(Handle, &tookStep));
            if (tookStep != 0) FinishStep();
            events.ThrowFirstFailure();
            return steps;
        }

        /// <summary>
        /// The objects whose bodies the last step moved, where they are now. One below another body comes after it.
        /// Valid until the next call.
        /// </summary>
        public Span<ObjectPose> GetMovedPoses()
        {
            int count;
            do
            {
                fixed (ObjectPose* poses = movedPoses) Check(Native.sabot_moved_poses(Handle, poses, movedPoses.Length, &count));
            } while (Native.Grow(ref movedPoses, count));
            return movedPoses.AsSpan(0, count);
        }

        /// <summary>Fills in the pose of each ObjectId.</summary>
        public void GetPoses(Span<ObjectPose> poses)
        {
            fixed (ObjectPose* start = poses) Check(Native.sabot_get_poses(Handle, start, poses.Length));
        }

        /// <summary>Edits Transforms in order, and stops at the first bad item.</summary>
        public void SetPoses(ReadOnlySpan<ObjectPose> poses)
        {
            fixed (ObjectPose* start = &Native.Start(poses)) Check(Native.sabot_set_poses(Handle, start, poses.Length));
        }

        internal bool Stepping => stepping;

        internal void DestroyAfterStep(GameObject target) => doomed.Add(target);

        void RequireNotStepping()
        {
            if (stepping) throw new InvalidStateException("A handler or a hook cannot step or rewind its own World.");
        }

        Clock ReadClock()
        {
            Clock clock;
            Check(Native.sabot_world_clock(Handle, &clock));
            return clock;
        }

        bool StepIsDue()
        {
            int due;
            Check(Native.sabot_frame_next(Handle, &due));
            return due != 0;
        }

        // Any hook or handler may dispose of the world.
        void FixedUpdate(bool simulates)
        {
            float length = FixedDeltaTime;
            events.CallHooks(beforeStep, length);
            if (simulates) TakeStep(length);
            events.CallHooks(afterStep, length);
        }

        void TakeStep(float seconds)
        {
            CommitSpawns();
            if (!Alive) return;
            Check(Native.sabot_world_simulate(Handle, seconds));
            FinishStep();
        }

        void FinishStep()
        {
            events.Dispatch();
            foreach (GameObject target in doomed)
            {
                if (target.Alive) target.Destroy();
            }
            doomed.Clear();
            CommitSpawns();
        }

        readonly ref struct SteppingScope
        {
            readonly World world;

            public SteppingScope(World world)
            {
                if (!world.Alive) throw new DeadHandleException("This World has been destroyed.");
                world.RequireNotStepping();
                this.world = world;
                world.stepping = true;
            }

            public void Dispose() => world.stepping = false;
        }
    }
}
