using System;
using UnityEngine;

namespace Sabot
{
    /// <summary>Records a world after each of its steps, whoever takes them, and can go back to any of the last few.</summary>
    public sealed class SabotRollbackBuffer : IDisposable
    {
        readonly SabotWorld world;
        readonly bool watchedStatics;
        readonly Moment[] moments;
        Engine.RollbackBuffer records;

        /// <summary>Will be able to go back that many steps. Records the world as it is now, and turns WatchesStatics off.</summary>
        public SabotRollbackBuffer(SabotWorld world, int capacity)
        {
            this.world = world ?? throw new ArgumentNullException(nameof(world));
            world.RequireIdle();
            if (world.Buffer != null) throw new InvalidOperationException("The world has a rollback buffer already. Dispose of that first.");
            world.History.IsKept = true;
            world.SyncTransforms();
            world.Platforms.TurnJumpsIntoMoves();
            records = new Engine.RollbackBuffer(world.Simulation, capacity);
            moments = new Moment[capacity + 1];
            MomentAt(StepCount) = world.History.Mark();
            (watchedStatics, world.WatchesStatics, world.Buffer) = (world.WatchesStatics, false, this);
        }

        /// <summary>How many steps back the oldest record is.</summary>
        public int Depth => Records.Depth;

        /// <summary>How many steps the world has taken.</summary>
        public long StepCount => world.Simulation.StepCount;

        Engine.RollbackBuffer Records => world.Buffer == this ? records : throw new ObjectDisposedException(nameof(SabotRollbackBuffer));

        /// <summary>Takes one fixed step.</summary>
        public void Step() => world.Simulate(Time.fixedDeltaTime);

        /// <summary>Records the present step again, so that edits since then become part of it.</summary>
        public void Record()
        {
            world.RequireIdle();
            world.PullEdits();
            RecordAsItIs();
        }

        /// <summary>Restores the record from that many steps ago, as SabotWorld.Restore would.</summary>
        public void Rewind(int steps)
        {
            world.RequireIdle();
            if (steps < 0 || steps > Depth) throw new ArgumentOutOfRangeException(nameof(steps), steps, $"The records go back {Depth} steps.");
            world.Rewind(records, steps, MomentAt(StepCount - steps));
        }

        /// <summary>Rewinds and takes those steps again. Before each, applyInputs gets the world's step count.</summary>
        public void Replay(int steps, Action<long> applyInputs = null)
        {
            long now = StepCount;
            using var replaying = new Replaying(this);
            Rewind(steps);
            StepTo(now, applyInputs);
        }

        /// <summary>Restores a snapshot, such as a server's, and steps on to the present step count. Earlier records are lost.</summary>
        public void Replay(SabotSnapshot from, Action<long> applyInputs = null)
        {
            long now = StepCount;
            using var replaying = new Replaying(this);
            world.Restore(from);
            StepTo(now, applyInputs);
        }

        /// <summary>The record of the moment when the world had this step count.</summary>
        public SabotSnapshot At(long stepCount) => new(Records.At(stepCount), MomentAt(stepCount));

        /// <summary>That record's hash, to compare with a peer's. It does not allocate.</summary>
        public ulong StateHashAt(long stepCount) => Records.StateHashAt(stepCount);

        public void Dispose()
        {
            if (world.Buffer != this) return;
            (world.Buffer, world.WatchesStatics) = (null, watchedStatics);
            Array.Clear(moments, 0, moments.Length);
            records.Dispose();
        }

        internal void RecordAsItIs()
        {
            world.Platforms.TurnJumpsIntoMoves();
            Records.Record();
            MomentAt(StepCount) = world.History.Mark();
        }

        /// <summary>The records did not lead to a restored snapshot, so that becomes the only one.</summary>
        internal void StartAfresh()
        {
            records.Dispose();
            records = new Engine.RollbackBuffer(world.Simulation, moments.Length - 1);
            MomentAt(StepCount) = world.History.Mark();
        }

        ref Moment MomentAt(long stepCount) => ref moments[stepCount % moments.Length];

        void StepTo(long end, Action<long> applyInputs)
        {
            for (long step = StepCount; step < end; ++step)
            {
                applyInputs?.Invoke(step);
                Step();
            }
        }

        readonly ref struct Replaying
        {
            readonly SabotWorld world;

            public Replaying(SabotRollbackBuffer buffer)
            {
                world = buffer.world;
                _ = buffer.Records;
                if (world.IsReplaying) throw new InvalidOperationException("A replay cannot begin inside another.");
                world.IsReplaying = true;
            }

            public void Dispose() => world.IsReplaying = false;
        }
    }
}
