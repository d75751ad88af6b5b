using System;
using UnityEngine;

namespace Sabot
{
    /// <summary>
    /// Stands for one component of the engine. In edit mode and in a prefab asset it only holds its fields.
    /// As in Unity, a bad value is logged and ignored.
    /// </summary>
    public abstract partial class SabotComponent : MonoBehaviour
    {
        /// <summary>Ahead of game scripts, so that their Awake finds the scene's colliders.</summary>
        internal const int ExecutionOrder = -30000;
        const int SerializedVersion = 1;

        // 0 tells a component that was just added from one that was loaded or cloned.
        [SerializeField, HideInInspector] int m_SabotVersion;

        [NonSerialized] Engine.Component live;
        [NonSerialized] bool refused, retired, waiting, running, sentEnabled;

        private protected SabotComponent() { }

        /// <summary>Null in edit mode and in a prefab asset.</summary>
        public SabotWorld World => Bind() == null ? null : Node.World;

        [field: NonSerialized] internal Node Node { get; private set; }

        /// <summary>Null until something has needed it.</summary>
        internal Engine.Component Live => live;

        internal bool IsBody => this is SabotRigidbody or SabotArticulationBody;

        /// <summary>Unity sends no OnDestroy if the object was never active, and tells of no change to <c>enabled</c> while it is inactive.</summary>
        internal bool HasUntoldChange => !running && (this == null || enabled != sentEnabled);

        bool CanBind => !refused && !retired && this != null && !IsAbsent && Application.isPlaying && gameObject.scene.IsValid();

        /// <summary>Makes the engine's component if need be, after those that wait. Null if that is impossible.</summary>
        internal Engine.Component Bind()
        {
            if (live == null && !CanBind) return null;
            SabotWorld world = live != null ? Node.World : SabotWorld.Of(gameObject.scene);
            if (world.IsRestoring) return live;
            if (live == null && !gameObject.scene.isLoaded) world.Arrivals.AdmitScene(gameObject.scene);
            world.Arrivals.AdmitWaiting();
            if (live == null && !refused) Join(world, quietly: false);
            return live;
        }

        /// <summary>One that the game has not enabled or used keeps any error until it does.</summary>
        internal void BindUnasked()
        {
            if (live != null || !CanBind) return;
            bool quietly = !enabled || !gameObject.activeInHierarchy;
            Join(SabotWorld.Of(gameObject.scene), quietly);
        }

        internal void Unbind()
        {
            if (Node is not { } node) return;
            Engine.Component native = live;
            if (native != null) OnUnbinding();
            Release();
            if (native is { Alive: true }) native.Destroy();
            node.World.Nodes.Prune(node);
        }

        /// <summary>Lets go of the engine's component, and changes nothing in the engine.</summary>
        internal void Release()
        {
            if (live != null)
            {
                OnReleased();
                Node.World.Unregister(live.Id);
                Node.World.History.NoteDeparture(this, live);
            }
            Node.World.Nodes.Detach(this);
            (live, Node) = (null, null);
        }

        internal void SendSwitch() => Switch(live);

        /// <summary>For good.</summary>
        internal void Retire()
        {
            retired = true;
            Unbind();
        }

        /// <summary>A copy in a world of the editor's own.</summary>
        internal Engine.Component Preview(Engine.GameObject owner) => Create(owner);

        private protected abstract Engine.Component Create(Engine.GameObject owner);

        /// <summary>Sends the serialized fields that differ from the engine's values.</summary>
        private protected abstract void SendFields();

        /// <summary>For a class whose engine component can be disabled.</summary>
        private protected virtual void SendEnabled() { }

        private protected virtual bool IsAbsent => false;

        private protected virtual void FitToObject() { }
        private protected virtual void BeforeEdit() { }

        // The first two are for making and destroying the engine's component, and may use it. The others also follow a restore.
        private protected virtual void OnBound() { }
        private protected virtual void OnUnbinding() { }
        private protected virtual void OnHeld() { }
        private protected virtual void OnReleased() { }

        private protected virtual void OnSwitched() { }
        private protected virtual void OnEdited() { }
        private protected virtual void OnFieldsSent() { }

        /// <summary>False if the engine refuses the value, which is then not stored.</summary>
        private protected bool Edit<TNative, T>(ref T field, T value, Action<TNative, T> send) where TNative : Engine.Component
        {
            Initialize();
            if (waiting) Bind();
            if (live != null && !Try(value, send)) return false;
            field = value;
            AfterEdit();
            return true;
        }

        private protected bool Try<TNative, T>(T value, Action<TNative, T> send) where TNative : Engine.Component
        {
            if (Bind() is not TNative target || Node.World.IsRestoring) return false;
            try
            {
                NoteEdit();
                BeforeEdit();
                send(target, value);
                return true;
            }
            catch (Engine.SabotException error)
            {
                Report(error);
                return false;
            }
        }

        /// <summary>Another component's counterpart in the engine, where its Transform is at this moment. It may be null.</summary>
        private protected static T Connect<T>(SabotComponent other) where T : Engine.Component
        {
            if (other == null || other.Bind() is not T native) return null;
            other.Node.PullWithAncestors();
            return native;
        }

        private protected void Awake() => NoteIfOff();

        // Unity also calls this after a script reload, which Awake does not follow.
        private protected void OnEnable()
        {
            (refused, running) = (false, true);
            if (live != null || !Postpone()) Switch(Bind());
        }

        private protected void OnDisable()
        {
            Switch(live);
            NoteIfOff();
            (waiting, running) = (false, false);
        }

        private protected void OnDestroy() => Retire();
        private protected void Reset() => Initialize();
        private protected void OnValidate() => FieldsChanged();
        private protected void OnDidApplyAnimationProperties() => FieldsChanged();

        // A level that a script builds gets the order that it would have if it were loaded, as far as nothing uses it
        // meanwhile. Other classes cannot wait, as they take their rest poses from this moment.
        bool Postpone()
        {
            if (!CanBind) return false;
            Initialize();
            SabotWorld world = SabotWorld.Of(gameObject.scene);
            if (world.IsRestoring)
            {
                world.Reconciler.NoteEnabled(this);
                return true;
            }
            if (world.HasBegun || !gameObject.scene.isLoaded || this is not (SabotCollider or SabotRigidbody)) return false;
            world.Arrivals.Wait(this);
            return waiting = true;
        }

        void Join(SabotWorld world, bool quietly)
        {
            Initialize();
            if (world.History.Now > 0) RememberFields();
            world.Nodes.Attach(this, Node = world.Nodes.Get(transform));
            if (!waiting) Node.PullWithAncestors();
            waiting = false;
            try
            {
                BeforeEdit();
                Hold(Create(Node.Native));
                OnBound();
            }
            catch (Engine.SabotException error)
            {
                Unbind();
                refused = !quietly;
                if (refused) Report(error);
            }
        }

        void Hold(Engine.Component native)
        {
            Node.World.Register((live = native).Id, this);
            NoteEdit();
            sentEnabled = enabled;
            OnHeld();
        }

        void Switch(Engine.Component target)
        {
            if (target == null || Node.World.IsRestoring) return;
            NoteEdit();
            Node.PullWithAncestors();
            sentEnabled = enabled;
            SendEnabled();
            OnSwitched();
        }

        void FieldsChanged()
        {
            if (live != null)
            {
                Try(this, (Engine.Component _, SabotComponent self) =>
                {
                    self.SendFields();
                    self.OnFieldsSent();
                });
            }
            AfterEdit();
        }

        // The edit may have removed what the engine objected to, as making a mesh convex does.
        void AfterEdit()
        {
            if (live != null) OnEdited();
            if (!refused) return;
            refused = false;
            Bind();
        }

        void Initialize()
        {
            if (m_SabotVersion != 0) return;
            (m_SabotVersion, added) = (SerializedVersion, true);
            FitToObject();
        }

        void Report(Exception error) => Debug.LogError($"{GetType().Name} on '{name}': {error.Message}", this);
    }
}
