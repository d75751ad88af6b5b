using System;

namespace Sabot.Engine
{
    /// <summary>The ids on one side of an event. If the collider is gone, only it and the receiver are known.</summary>
    public readonly struct Party
    {
        public readonly ulong ColliderId;
        /// <summary>The collider's own object.</summary>
        public readonly ulong ObjectId;
        /// <summary>A Rigidbody or an ArticulationBody; 0 for a static collider.</summary>
        public readonly ulong BodyId;
        /// <summary>The Rigidbody's object, or else the collider's.</summary>
        public readonly ulong ReceiverId;
    }

    /// <summary>A collision or trigger event, as its first party sees it.</summary>
    public readonly struct PairEvent
    {
        public readonly Party First, Second;
        public readonly Vector3 Impulse, RelativeVelocity;
        /// <summary>A range of World.Contacts.</summary>
        public readonly int FirstContact, ContactCount;
        /// <summary>One flag.</summary>
        public readonly EventFlags Kind;
#pragma warning disable CS0169 // It pads the struct to the size that C has.
        readonly int reserved;
#pragma warning restore CS0169
    }

    public struct ContactPoint
    {
        public Vector3 Point;
        /// <summary>From the other collider toward this one.</summary>
        public Vector3 Normal;
        public Vector3 Impulse;
        /// <summary>Negative for an overlap.</summary>
        public float Separation;
    }

    /// <summary>A joint that broke and is gone, and what it was loaded with.</summary>
    public readonly struct JointBreak
    {
        public readonly ulong JointId, ObjectId;
        public readonly float Force, Torque;
    }

    /// <summary>
    /// What a collision handler is told. Members without "This" are of the other side. The world reuses one instance,
    /// so copy out what you want to keep.
    /// </summary>
    public sealed class Collision
    {
        readonly World world;
        PairEvent pair;
        bool flipped;

        internal Collision(World world) => this.world = world;

        public Collider Collider => world.Wrap<Collider>(Other.ColliderId);
        public Rigidbody Rigidbody => world.Wrap<Rigidbody>(Other.BodyId);
        public ArticulationBody ArticulationBody => world.Wrap<Component>(Other.BodyId) as ArticulationBody;
        /// <summary>The Rigidbody's object, or else the collider's.</summary>
        public GameObject GameObject => world.Wrap<GameObject>(Other.ReceiverId);
        public Collider ThisCollider => world.Wrap<Collider>(Self.ColliderId);
        public Rigidbody ThisRigidbody => world.Wrap<Rigidbody>(Self.BodyId);
        public ArticulationBody ThisArticulationBody => world.Wrap<Component>(Self.BodyId) as ArticulationBody;
        public GameObject ThisGameObject => world.Wrap<GameObject>(Self.ReceiverId);

        /// <summary>What the step applied along the normals, in N s. As in Unity both sides get the same vector.</summary>
        public Vector3 Impulse => pair.Impulse;
        /// <summary>The other side's linear velocity minus this side's, before the step.</summary>
        public Vector3 RelativeVelocity => flipped ? -pair.RelativeVelocity : pair.RelativeVelocity;
        public int ContactCount => pair.ContactCount;

        Party Self => flipped ? pair.Second : pair.First;
        Party Other => flipped ? pair.First : pair.Second;

        public ContactPoint GetContact(int index)
        {
            if (index < 0 || index >= ContactCount)
                throw new InvalidValueException($"Collision.GetContact: index must be one of its {ContactCount} contacts, not {index}.");
            ContactPoint contact = world.Contacts[pair.FirstContact + index];
            if (flipped) contact.Normal = -contact.Normal;
            return contact;
        }

        internal void Describe(in PairEvent pair, bool flipped) => (this.pair, this.flipped) = (pair, flipped);
    }

    /// <summary>Unlike a multicast delegate, it can go on after a handler throws, and skips one that was just removed.</summary>
    struct HandlerList<T>
    {
        public sealed class Entry
        {
            /// <summary>Null once removed.</summary>
            public Action<T> Handler;
        }

        // Replaced on each change, so that handlers may edit the list that is calling them.
        Entry[] entries;

        public Entry[] Entries => entries ?? Array.Empty<Entry>();

        public void Add(Action<T> handler)
        {
            if (handler == null) return;
            Array.Resize(ref entries, Entries.Length + 1);
            entries[entries.Length - 1] = new Entry { Handler = handler };
        }

        public void Remove(Action<T> handler)
        {
            Entry found = Array.FindLast(Entries, entry => entry.Handler == handler);
            if (found == null) return;
            found.Handler = null;
            entries = Array.FindAll(entries, entry => entry != found);
        }
    }
}
