using System;

namespace Sabot.Engine
{
    public sealed unsafe partial class GameObject : Entity
    {
        Transform transform;

        /// <summary>Collision events go to the Rigidbody's object, or to the collider's if it has no body.</summary>
        public event Action<Collision> CollisionEnter { add => Listen(EventFlags.CollisionEnter, value, true); remove => Listen(EventFlags.CollisionEnter, value, false); }
        public event Action<Collision> CollisionStay { add => Listen(EventFlags.CollisionStay, value, true); remove => Listen(EventFlags.CollisionStay, value, false); }
        public event Action<Collision> CollisionExit { add => Listen(EventFlags.CollisionExit, value, true); remove => Listen(EventFlags.CollisionExit, value, false); }

        /// <summary>Trigger events go to both of those objects, on the side of the trigger and on the other.</summary>
        public event Action<Collider> TriggerEnter { add => Listen(EventFlags.TriggerEnter, value, true); remove => Listen(EventFlags.TriggerEnter, value, false); }
        public event Action<Collider> TriggerStay { add => Listen(EventFlags.TriggerStay, value, true); remove => Listen(EventFlags.TriggerStay, value, false); }
        public event Action<Collider> TriggerExit { add => Listen(EventFlags.TriggerExit, value, true); remove => Listen(EventFlags.TriggerExit, value, false); }

        /// <summary>For this object's own joints, with the force in newtons. The joint is gone already.</summary>
        public event Action<float> JointBreak { add => MakeHandlers().JointBreak.Add(value); remove => Handlers?.JointBreak.Remove(value); }

        /// <summary>Called from each move of this object's CharacterController, once for each surface that it hit.</summary>
        public event Action<ControllerColliderHit> ControllerColliderHit { add => MakeHandlers().ControllerHit.Add(value); remove => Handlers?.ControllerHit.Remove(value); }

        public Transform Transform
        {
            get
            {
                if (transform != null) return transform;
                var made = new Transform();
                made.Bind(World, Id);
                return System.Threading.Interlocked.CompareExchange(ref transform, made, null) ?? made;
            }
        }

        /// <summary>Null until one is added.</summary>
        internal ObjectHandlers Handlers { get; set; }

        /// <summary>For example <c>AddComponent(new Rigidbody.Options { Mass = 2 })</c>.</summary>
        public T AddComponent<T>(Settings<T> options = null) where T : Component => World.Wrap<T>(Settings<T>.Create(options, World,
            (settings, count, id) => Native.sabot_component_add(Handle, Id, ClassName<T>.Utf8, settings, count, id)));

        /// <summary>The first one, or null. T may be a base class.</summary>
        public T GetComponent<T>() where T : Component
        {
            ulong id = 0;
            int count;
            Check(Native.sabot_components(Handle, Id, ClassName<T>.Utf8, Native.OnObject, &id, 1, &count));
            return World.Wrap<T>(id);
        }

        public T[] GetComponents<T>() where T : Component => World.Components<T>(Id, Native.OnObject);

        /// <summary>Those of this object and its descendants, depth first.</summary>
        public T[] GetComponentsInChildren<T>(bool includeInactive = false) where T : Component =>
            World.Components<T>(Id, includeInactive ? Native.OnAndBelowAll : Native.OnAndBelowActive);

        /// <summary>Destroys it once this step's events have been sent, or the next one's. The other side still hears.</summary>
        public void DestroyAfterStep()
        {
            if (!Alive) throw new DeadHandleException("This GameObject has been destroyed.");
            World.DestroyAfterStep(this);
        }

        /// <summary>A snapshot has the ReportedEvents of its own time, which later handlers are missing from.</summary>
        internal void ReportHandledEvents()
        {
            if (Handlers != null && (Handlers.Kinds() & ~ReportedEvents) != 0) ReportedEvents |= Handlers.Kinds();
        }

        ObjectHandlers MakeHandlers()
        {
            if (Handlers == null) World.Entities.AddListener(this);
            return Handlers ??= new ObjectHandlers();
        }

        void Listen(EventFlags kind, Action<Collision> handler, bool add) => Listen(ref MakeHandlers().Collisions(kind), kind, handler, add);
        void Listen(EventFlags kind, Action<Collider> handler, bool add) => Listen(ref MakeHandlers().Triggers(kind), kind, handler, add);

        // The library lists only the events that an object reports.
        void Listen<T>(ref HandlerList<T> list, EventFlags kind, Action<T> handler, bool add)
        {
            if (add)
            {
                ReportedEvents |= kind;
                list.Add(handler);
            }
            else if (list.Entries.Length > 0)
            {
                list.Remove(handler);
                if (list.Entries.Length == 0 && Alive) ReportedEvents &= ~kind;
            }
        }
    }
}
