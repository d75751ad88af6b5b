using System;
using System.Runtime.ExceptionServices;

namespace Sabot.Engine
{
    /// <summary>Reads each step's events and calls handlers by the same rules as C++. Any handler may change the world.</summary>
    sealed unsafe class EventDispatcher
    {
        readonly World world;
        readonly Collision collision;
        PairEvent[] pairs = Array.Empty<PairEvent>();
        ContactPoint[] contacts = Array.Empty<ContactPoint>();
        JointBreak[] breaks = Array.Empty<JointBreak>();
        int pairCount, contactCount, breakCount;
        Exception failure;

        public EventDispatcher(World world) => (this.world, collision) = (world, new Collision(world));

        public Span<PairEvent> Pairs => pairs.AsSpan(0, pairCount);
        public Span<ContactPoint> Contacts => contacts.AsSpan(0, contactCount);
        public Span<JointBreak> JointBreaks => breaks.AsSpan(0, breakCount);
        public bool HasFailed => failure != null;

        public void Clear() => pairCount = contactCount = breakCount = 0;

        public void ThrowFirstFailure()
        {
            Exception first = failure;
            failure = null;
            if (first != null) ExceptionDispatchInfo.Capture(first).Throw();
        }

        public void CallHooks(HandlerList<float> hooks, float value)
        {
            foreach (var entry in hooks.Entries)
            {
                if (world.Alive) Call(entry.Handler, value);
            }
        }

        public void Dispatch()
        {
            Read();
            foreach (ref readonly PairEvent pair in Pairs)
            {
                Send(pair, pair.First, pair.Second, false);
                Send(pair, pair.Second, pair.First, true);
            }
            foreach (JointBreak broken in JointBreaks)
            {
                if (world.Entities.Peek(broken.ObjectId) is GameObject { Handlers: { } handlers, Alive: true })
                    CallHooks(handlers.JointBreak, broken.Force);
            }
        }

        void Read()
        {
            int count;
            do
            {
                fixed (PairEvent* start = pairs) Native.Check(Native.sabot_events(world.Handle, start, pairs.Length, &count));
            } while (Native.Grow(ref pairs, pairCount = count));
            do
            {
                fixed (ContactPoint* start = contacts) Native.Check(Native.sabot_contacts(world.Handle, start, contacts.Length, &count));
            } while (Native.Grow(ref contacts, contactCount = count));
            do
            {
                fixed (JointBreak* start = breaks) Native.Check(Native.sabot_joint_breaks(world.Handle, start, breaks.Length, &count));
            } while (Native.Grow(ref breaks, breakCount = count));
        }

        void Send(in PairEvent pair, in Party self, in Party other, bool flipped)
        {
            if ((pair.Kind & EventFlags.Trigger) != 0)
            {
                if (self.ObjectId != self.ReceiverId) SendTrigger(pair, self.ObjectId, other.ColliderId);
                SendTrigger(pair, self.ReceiverId, other.ColliderId);
            }
            else if (world.Entities.Peek(self.ReceiverId) is GameObject { Handlers: { } handlers } receiver)
            {
                collision.Describe(pair, flipped);
                foreach (var entry in handlers.Collisions(pair.Kind).Entries)
                {
                    if (CanReceive(receiver, pair)) Call(entry.Handler, collision);
                }
            }
        }

        void SendTrigger(in PairEvent pair, ulong receiverId, ulong otherId)
        {
            if (world.Entities.Peek(receiverId) is not GameObject { Handlers: { } handlers } receiver) return;
            foreach (var entry in handlers.Triggers(pair.Kind).Entries)
            {
                if (CanReceive(receiver, pair)) Call(entry.Handler, world.Wrap<Collider>(otherId));
            }
        }

        bool CanReceive(GameObject receiver, in PairEvent pair)
        {
            if (!receiver.Alive || !receiver.ActiveInHierarchy) return false;
            if (Lives(pair.First.ColliderId) && Lives(pair.Second.ColliderId)) return true;
            return (pair.Kind & (EventFlags.CollisionExit | EventFlags.TriggerExit)) != 0 && world.SendExitOnDestroy;
        }

        bool Lives(ulong id) => Native.sabot_alive(world.Handle, id) != 0;

        public void Call<T>(Action<T> handler, T argument)
        {
            try
            {
                handler?.Invoke(argument);
            }
            catch (Exception error)
            {
                failure ??= error;
            }
        }
    }

    /// <summary>The handlers of one object.</summary>
    sealed class ObjectHandlers
    {
        public HandlerList<float> JointBreak;
        public HandlerList<ControllerColliderHit> ControllerHit;

        readonly HandlerList<Collision>[] collisions = new HandlerList<Collision>[3];
        readonly HandlerList<Collider>[] triggers = new HandlerList<Collider>[3];

        // Enter, Stay and Exit are the bits 1, 2 and 4, and for triggers 8, 16 and 32.
        public ref HandlerList<Collision> Collisions(EventFlags kind) => ref collisions[(int)kind >> 1];
        public ref HandlerList<Collider> Triggers(EventFlags kind) => ref triggers[(int)kind >> 4];

        public EventFlags Kinds()
        {
            int kinds = 0;
            for (int i = 0; i < 3; ++i)
            {
                if (collisions[i].Entries.Length > 0) kinds |= (int)EventFlags.CollisionEnter << i;
                if (triggers[i].Entries.Length > 0) kinds |= (int)EventFlags.TriggerEnter << i;
            }
            return (EventFlags)kinds;
        }
    }
}
