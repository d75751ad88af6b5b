using System;
using System.Collections.Generic;
using Unity.Collections;
using UnityEngine;

namespace Sabot
{
    /// <summary>Lays out a step's collisions for SabotPhysics.ContactEvent: a header for each two bodies, with their pairs of colliders.</summary>
    sealed class ContactReporter : IDisposable
    {
        readonly struct Entry : IComparable<Entry>
        {
            public readonly ulong First, Second;
            public readonly int Event;
            public readonly bool Flipped;

            // A static collider counts as a body of its own, and comes second.
            public Entry(in Engine.PairEvent pair, int index)
            {
                Flipped = pair.First.BodyId == 0 || (pair.Second.BodyId != 0 && pair.Second.BodyId < pair.First.BodyId);
                var (first, second) = Flipped ? (pair.Second, pair.First) : (pair.First, pair.Second);
                (First, Second, Event) = (first.BodyId, second.BodyId != 0 ? second.BodyId : second.ColliderId, index);
            }

            public bool SharesBodies(in Entry other) => First == other.First && Second == other.Second;
            public int CompareTo(Entry other) => (First, Second, Event).CompareTo((other.First, other.Second, other.Event));
        }

        readonly SabotWorld world;
        readonly List<Entry> entries = new();
        readonly NativeBuffer<SabotContactPairHeader> headers = new();
        readonly NativeBuffer<SabotContactPair> pairs = new();
        readonly NativeBuffer<SabotContactPairPoint> points = new();

        public ContactReporter(SabotWorld world) => this.world = world;

        public void Report(SabotPhysics.ContactEventDelegate handlers)
        {
            entries.Clear();
            Span<Engine.PairEvent> events = world.Simulation.Events;
            for (int i = 0; i < events.Length; ++i)
            {
                // Both sides are asked, since each may have to ask the engine for Stay.
                if ((events[i].Kind & Engine.EventFlags.Trigger) == 0 && Wants(events[i].First) | Wants(events[i].Second)) entries.Add(new Entry(events[i], i));
            }
            if (entries.Count == 0) return;
            entries.Sort();
            try
            {
                handlers(world.PhysicsScene, LayOut(events).AsReadOnly());
            }
            catch (Exception error)
            {
                Debug.LogException(error, null);
            }
        }

        public void Dispose()
        {
            headers.Dispose();
            pairs.Dispose();
            points.Dispose();
        }

        // As in Unity, a script with a collision handler has the effect of providesContacts.
        bool Wants(in Engine.Party side)
        {
            if (world.Nodes.Find(side.ReceiverId)?.Receiver is not { } receiver) return false;
            if (world.Find<SabotCollider>(side.ColliderId) is not { providesContacts: true }) return receiver.HandlesCollisions;
            receiver.ProvideContacts();
            return true;
        }

        unsafe NativeArray<SabotContactPairHeader> LayOut(Span<Engine.PairEvent> events)
        {
            Span<Engine.ContactPoint> contacts = world.Simulation.Contacts;
            NativeArray<SabotContactPairHeader> laidOut = headers.Take(entries.Count);
            pairs.Take(entries.Count);
            points.Take(contacts.Length);
            SabotContactPair* firstPair = pairs.Start;
            SabotContactPairPoint* firstPoint = points.Start;
            int headerCount = 0;
            for (int i = 0, start = 0; i < entries.Count; ++i)
            {
                ref readonly Engine.PairEvent pair = ref events[entries[i].Event];
                var (first, second, sign) = entries[i].Flipped ? (pair.Second, pair.First, -1f) : (pair.First, pair.Second, 1f);
                for (int k = pair.FirstContact; k < pair.FirstContact + pair.ContactCount; ++k) firstPoint[k] = new SabotContactPairPoint(contacts[k], sign);
                firstPair[i] = new SabotContactPair(world.Find<SabotCollider>(first.ColliderId), world.Find<SabotCollider>(second.ColliderId), pair.Kind,
                    pair.Impulse.ToUnity() * sign, firstPoint + pair.FirstContact, pair.ContactCount);
                if (i + 1 < entries.Count && entries[i + 1].SharesBodies(entries[i])) continue;
                laidOut[headerCount++] = new SabotContactPairHeader(world.Find<SabotComponent>(first.BodyId), world.Find<SabotComponent>(second.BodyId),
                    firstPair + start, i + 1 - start);
                start = i + 1;
            }
            return laidOut.GetSubArray(0, headerCount);
        }
    }
}
