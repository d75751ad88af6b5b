using System;
using System.Collections.Generic;
using Unity.Collections;
using UnityEngine;
using Handler = System.Action<Sabot.SabotPhysicsScene, Unity.Collections.NativeArray<Sabot.SabotModifiableContactPair>>;

namespace Sabot
{
    /// <summary>Lets the game's handlers edit the contacts of the coming step.</summary>
    sealed class ContactModifier : IDisposable
    {
        readonly SabotWorld world;
        readonly SortedSet<ulong> colliders = new();
        readonly NativeBuffer<SabotModifiableContactPair> pairs = new();
        // The same colliders, or null after a change.
        ulong[] listed;
        // The handlers that only the continuous event has, and the two lists that this was worked out from.
        (Handler Discrete, Handler Continuous, Handler OnlyContinuous) known;

        public ContactModifier(SabotWorld world) => this.world = world;

        public void Set(ulong collider, bool modifiable)
        {
            if (modifiable ? colliders.Add(collider) : colliders.Remove(collider)) listed = null;
        }

        public unsafe void AskTheGame(float seconds)
        {
            if (colliders.Count == 0) return;
            RenewHandlers();
            if (known.Discrete == null && known.OnlyContinuous == null) return;
            if (listed == null) colliders.CopyTo(listed = new ulong[colliders.Count]);
            Span<Engine.ModifiableContact> contacts = world.Simulation.GetModifiableContacts(listed, seconds);
            if (contacts.IsEmpty) return;
            fixed (Engine.ModifiableContact* start = contacts)
            {
                Call(known.Discrete, start, contacts.Length, onlyContinuous: false);
                Call(known.OnlyContinuous, start, contacts.Length, onlyContinuous: true);
            }
            try
            {
                if (world.IsValid()) world.Simulation.ModifyContacts(contacts);
            }
            catch (Engine.SabotException error)
            {
                Debug.LogError($"Sabot ignores this step's changes to contacts: {error.Message}");
            }
        }

        public void Dispose() => pairs.Dispose();

        static bool IsContinuous(SabotCollider collider) =>
            collider.Node.Body is SabotRigidbody { collisionDetectionMode: CollisionDetectionMode.Continuous or CollisionDetectionMode.ContinuousDynamic };

        // Games give one method to both events. Here an impact is among the step's contacts, and must be edited only once.
        void RenewHandlers()
        {
            var (discrete, continuous) = (SabotPhysics.ModifyHandlers, SabotPhysics.ContinuousModifyHandlers);
            if (ReferenceEquals(discrete, known.Discrete) && ReferenceEquals(continuous, known.Continuous)) return;
            known = (discrete, continuous, continuous);
            foreach (Delegate each in discrete?.GetInvocationList() ?? Array.Empty<Delegate>()) known.OnlyContinuous -= (Handler)each;
        }

        unsafe void Call(Handler handlers, Engine.ModifiableContact* contacts, int count, bool onlyContinuous)
        {
            if (handlers == null || !world.IsValid()) return;
            NativeArray<SabotModifiableContactPair> described = pairs.Take(count);
            int pairCount = 0;
            for (int start = 0, end = 0; start < count; start = end)
            {
                var (id, otherId) = (contacts[start].ColliderId, contacts[start].OtherColliderId);
                while (end < count && contacts[end].ColliderId == id && contacts[end].OtherColliderId == otherId) ++end;
                if (world.Find<SabotCollider>(id) is not { } first || world.Find<SabotCollider>(otherId) is not { } other) continue;
                if (!onlyContinuous || IsContinuous(first) || IsContinuous(other))
                    described[pairCount++] = new SabotModifiableContactPair(first, other, contacts + start, end - start);
            }
            try
            {
                if (pairCount > 0) handlers(world.PhysicsScene, described.GetSubArray(0, pairCount));
            }
            catch (Exception error)
            {
                Debug.LogException(error, null);
            }
        }
    }
}
