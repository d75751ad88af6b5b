using System;

namespace Sabot.Engine
{
    /// <summary>A world at one moment, for World.Restore. It is immutable.</summary>
    public sealed unsafe class Snapshot : Resource
    {
        internal Snapshot(ulong handle) : base(handle) { }

        public double Time => Read().Time;
        public long StepCount => Read().StepCount;
        public ulong StateHash => Read().StateHash;

        /// <summary>
        /// Whether a world continues from it bit for bit. False if its bytes came from another release, so that only their
        /// durable part could be read.
        /// </summary>
        public bool IsExact
        {
            get
            {
                int exact;
                Check(Native.sabot_snapshot_is_exact(Handle, &exact));
                return exact != 0;
            }
        }

        /// <summary>The checksum catches accidents, not forgery: take bytes only from a source that you trust.</summary>
        public static Snapshot FromBytes(ReadOnlySpan<byte> bytes)
        {
            ulong snapshot;
            fixed (byte* start = &Native.Start(bytes)) Native.Check(Native.sabot_snapshot_from_bytes(start, bytes.Length, &snapshot));
            return new Snapshot(snapshot);
        }

        /// <summary>Versioned and checksummed, for another process or machine.</summary>
        public byte[] ToBytes() => Native.ReadList<byte>((bytes, room, count) => Native.sabot_snapshot_to_bytes(Handle, bytes, room, count));

        /// <summary>Reads either kind of bytes. Throws InvalidValueException if they need another base or release.</summary>
        public static Snapshot FromBytes(ReadOnlySpan<byte> bytes, Snapshot baseSnapshot)
        {
            ulong snapshot, known = Native.NotNull(baseSnapshot, nameof(baseSnapshot)).Handle;
            fixed (byte* start = &Native.Start(bytes))
                Native.Check(Native.sabot_snapshot_from_relative_bytes(start, bytes.Length, known, &snapshot), baseSnapshot);
            return new Snapshot(snapshot);
        }

        /// <summary>Only what differs from the base, for a peer that has the same release and that snapshot too.</summary>
        public byte[] ToBytes(Snapshot baseSnapshot)
        {
            Native.NotNull(baseSnapshot, nameof(baseSnapshot));
            // If they do not fit in the guess, they are made twice.
            return Native.ReadList<byte>(
                (bytes, room, count) => Native.sabot_snapshot_to_relative_bytes(Handle, baseSnapshot.Handle, bytes, room, count), guess: 65536);
        }

        SnapshotInfo Read()
        {
            SnapshotInfo info;
            Check(Native.sabot_snapshot_read(Handle, &info));
            return info;
        }
    }

    /// <summary>Keeps a world as it was after each of its last few steps, for netcode. Once full, it reuses its memory.</summary>
    public sealed unsafe class RollbackBuffer : Resource
    {
        readonly World world;

        /// <summary>Will be able to go back that many steps. Records the world as it is now.</summary>
        public RollbackBuffer(World world, int capacity) : base(0)
        {
            this.world = Native.NotNull(world, nameof(world));
            fixed (ulong* handle = &Handle) Check(Native.sabot_rollback_create(world.Handle, capacity, handle));
        }

        /// <summary>How many steps back the oldest record is.</summary>
        public int Depth
        {
            get
            {
                int depth;
                Check(Native.sabot_rollback_depth(Handle, &depth));
                return depth;
            }
        }

        /// <summary>Call after each step, before the next one's inputs.</summary>
        public void Record() => Check(Native.sabot_rollback_record(Handle));

        /// <summary>Steps the world once and records it.</summary>
        public void Step()
        {
            world.Step();
            Record();
        }

        public void Rewind(int steps)
        {
            world.BeforeRestore();
            Check(Native.sabot_rollback_rewind(Handle, steps));
            world.AfterRestore();
        }

        /// <summary>Rewinds, then takes and records those steps again. Before each, applyInputs gets the world's step count.</summary>
        public void Replay(int steps, Action<long> applyInputs = null)
        {
            Rewind(steps);
            world.IsReplaying = true;
            try
            {
                for (int i = 0; i < steps; ++i)
                {
                    applyInputs?.Invoke(world.StepCount);
                    Step();
                }
            }
            finally
            {
                world.IsReplaying = false;
            }
        }

        /// <summary>The record of the moment when the world had this step count.</summary>
        public Snapshot At(long stepCount)
        {
            ulong snapshot;
            Check(Native.sabot_rollback_at(Handle, stepCount, &snapshot));
            return new Snapshot(snapshot);
        }

        /// <summary>That record's hash, without allocating.</summary>
        public ulong StateHashAt(long stepCount)
        {
            ulong snapshot;
            SnapshotInfo info;
            Check(Native.sabot_rollback_at(Handle, stepCount, &snapshot));
            Check(Native.sabot_snapshot_read(snapshot, &info));
            Check(Native.sabot_release(snapshot));
            return info.StateHash;
        }
    }

    public sealed unsafe partial class World
    {
        /// <summary>After each restore or rewind.</summary>
        public event Action Restored;

        /// <summary>Whether RollbackBuffer.Replay is taking steps again, so that a handler can keep from repeating an effect.</summary>
        public bool IsReplaying { get; internal set; }

        /// <summary>All that decides the world's future. Meshes are shared, not copied.</summary>
        public Snapshot Snapshot()
        {
            ulong snapshot;
            Check(Native.sabot_snapshot_take(Handle, &snapshot));
            return new Snapshot(snapshot);
        }

        /// <summary>
        /// Continues bit for bit from a snapshot. What was alive then is alive again, though without the handlers that
        /// it lost by being destroyed, and what was made since is dead. Not for handlers or hooks.
        /// </summary>
        public void Restore(Snapshot snapshot)
        {
            BeforeRestore();
            Native.Check(Native.sabot_snapshot_restore(Native.NotNull(snapshot, nameof(snapshot)).Handle, Handle), snapshot);
            AfterRestore();
        }

        /// <summary>An independent world with the same future and the same ids, and without the handlers.</summary>
        public World Clone()
        {
            ulong copy;
            Check(Native.sabot_world_clone(Handle, &copy));
            return new World(copy);
        }

        internal void BeforeRestore()
        {
            RequireNotStepping();
            Entities.BeforeRestore();
        }

        internal void AfterRestore()
        {
            doomed.Clear();
            events.Clear();
            ForgetSpawns();
            Entities.AfterRestore();
            Restored?.Invoke();
        }
    }
}
