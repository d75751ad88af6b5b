using System;
using UnityEngine;

namespace Sabot
{
    /// <summary>A world at one moment.</summary>
    public sealed class SabotSnapshot : IDisposable
    {
        internal SabotSnapshot(Engine.Snapshot native, Moment moment) => (Native, Moment) = (native, moment);

        /// <summary>For its step count and state hash.</summary>
        public Engine.Snapshot Native { get; }

        /// <summary>Whether a world continues from it bit for bit. False if its bytes came from another release.</summary>
        public bool IsExact => Native.IsExact;

        internal Moment Moment { get; private set; }

        /// <summary>From ToBytes, here or on a server. The checksum catches accidents, not forgery.</summary>
        public static SabotSnapshot FromBytes(ReadOnlySpan<byte> bytes) => new(Engine.Snapshot.FromBytes(bytes), default);

        public byte[] ToBytes() => Native.ToBytes();

        /// <summary>Reads either kind of bytes. Throws InvalidValueException if they need another base or release.</summary>
        public static SabotSnapshot FromBytes(ReadOnlySpan<byte> bytes, SabotSnapshot baseSnapshot) =>
            new(Engine.Snapshot.FromBytes(bytes, baseSnapshot?.Native), default);

        /// <summary>Only what differs from the base, for a peer that has the same release and that snapshot too.</summary>
        public byte[] ToBytes(SabotSnapshot baseSnapshot) => Native.ToBytes(baseSnapshot?.Native);

        public void Dispose()
        {
            Native.Dispose();
            Moment = default;
        }
    }

    public sealed partial class SabotWorld
    {
        /// <summary>A restore has taken out an object that came after the snapshot. Pool it or destroy it.</summary>
        public event Action<GameObject> Unspawned;

        /// <summary>A restore has brought back an object that was despawned after the snapshot. Take it out of its pool.</summary>
        public event Action<GameObject> Respawned;

        /// <summary>The snapshot has an object that Unity has destroyed, or never had. Unless a handler replaces it, it is left out.</summary>
        public event Action<SabotMissingObject> Missing;

        /// <summary>A destroyed component, such as a broken joint, is back as another instance. Gives the old one, if known, and the new.</summary>
        public event Action<SabotComponent, SabotComponent> Recreated;

        /// <summary>Whether a rollback buffer is taking steps again, so that a handler can keep from repeating an effect.</summary>
        public bool IsReplaying { get; internal set; }

        /// <summary>Whether a restore is what called this OnEnable or OnDisable. Edits of physics are ignored meanwhile.</summary>
        public bool IsRestoring { get; private set; }

        internal SabotRollbackBuffer Buffer { get; set; }

        public SabotSnapshot Snapshot()
        {
            RequireIdle();
            History.IsKept = true;
            Sync();
            Platforms.TurnJumpsIntoMoves();
            return new SabotSnapshot(Simulation.Snapshot(), History.Mark());
        }

        /// <summary>
        /// Continues bit for bit from a snapshot, of this world or of a peer that has the same level. Transforms, parents,
        /// layers, switches and components go back to what they were.
        /// </summary>
        public void Restore(SabotSnapshot snapshot)
        {
            RequireIdle();
            if (snapshot == null) throw new ArgumentNullException(nameof(snapshot));
            History.IsKept = true;
            PullEdits();
            bool own = History.Reaches(snapshot.Moment);
            if (!own) Reconciler.RequireSameLevel(snapshot.Native);
            using (new Restoring(this))
            {
                Simulation.Restore(snapshot.Native);
                if (own) Reconciler.Follow(snapshot.Moment);
                else FollowAnotherWorld();
            }
            Buffer?.StartAfresh();
            Reconciler.TellTheGame();
        }

        internal void Rewind(Engine.RollbackBuffer records, int steps, in Moment moment)
        {
            PullEdits();
            using (new Restoring(this))
            {
                records.Rewind(steps);
                Reconciler.Follow(moment);
            }
            Reconciler.TellTheGame();
        }

        internal void SendUnspawned(GameObject target) => Send(Unspawned, target != null, handler => handler(target));
        internal void SendRespawned(GameObject target) => Send(Respawned, target != null, handler => handler(target));
        internal void SendMissing(SabotMissingObject missing) => Send(Missing, true, handler => handler(missing));
        internal void SendRecreated(SabotComponent old, SabotComponent made) => Send(Recreated, made != null, handler => handler(old, made));

        // As with messages, an exception is logged.
        static void Send<T>(T handlers, bool stillThere, Action<T> call) where T : Delegate
        {
            if (handlers == null || !stillThere) return;
            foreach (T handler in handlers.GetInvocationList())
            {
                try
                {
                    call(handler);
                }
                catch (Exception error)
                {
                    Debug.LogException(error, handler.Target as UnityEngine.Object);
                }
            }
        }

        void FollowAnotherWorld()
        {
            Messenger.AskForEvents();
            Reconciler.FollowAnotherWorld();
            materialEditsWhenCopied = Assets.MaterialEdits;
        }

        void FollowRestoreOfNative()
        {
            if (IsRestoring) return;
            using (new Restoring(this)) FollowAnotherWorld();
            Buffer?.StartAfresh();
            Reconciler.TellTheGame();
        }

        readonly ref struct Restoring
        {
            readonly SabotWorld world;

            public Restoring(SabotWorld world)
            {
                (this.world = world).IsRestoring = true;
                world.Platforms.Forget();
            }

            public void Dispose() => world.IsRestoring = false;
        }
    }
}
