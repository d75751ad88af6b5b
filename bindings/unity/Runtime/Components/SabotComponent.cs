using System;
using UnityEngine;

namespace Sabot
{
    /// <summary>
    /// Stands for one component of the engine. In a prefab asset it only holds its fields.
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
        // Whether it joined its world in edit mode or Prefab Mode.
        [NonSerialized] bool unplayed;

        private protected SabotComponent() { }

        /// <summary>Null in a prefab asset. In edit mode only colliders and rigidbodies have one.</summary>
        public SabotWorld World => Bind() == null ? null : Node.World;

        [field: NonSerialized] internal Node Node { get; private set; }

        /// <summary>Null until something has needed it.</summary>
        internal Engine.Component Live => live;

        internal bool IsBody => this is SabotRigidbody or SabotArticulationBody;

        /// <summary>Between OnEnable and OnDisable.</summary>
        internal bool IsRunning => running;

        internal bool IsRetired => retired;

        /// <summary>Unity sends no OnDestroy if the object was never active, and tells of no change to <c>enabled</c> while it is inactive.</summary>
        internal bool HasUntoldChange => !running && (this == null || enabled != sentEnabled);

        bool CanBind => !refused && !retired && this != null && !IsAbsent && gameObject.scene.IsValid() && (IsPlayed || CanBindUnplayed);

        private protected bool IsPlayed => Application.IsPlaying(this);

        // For queries, or for a tool that simulates. Never in a world that is being played.
        bool CanBindUnplayed => Application.isPlaying
            ? IsQueried && SabotWorld.Of(gameObject.scene) != SabotWorld.Default
            : IsQueried || (this is not SabotSoftBody && SabotWorld.Of(gameObject.scene).HasBegun);

        bool IsQueried => this is SabotRigidbody or (SabotCollider and not SabotWheelCollider);

        // Then an edit is stored whatever the engine would say, and the engine gets a new copy.
        bool IsMereCopy => live != null && unplayed && !Node.World.HasBegun;

        /// <summary>Makes the engine's component if need be, after those that wait. Null if that is impossible.</summary>
        internal Engine.Component Bind()
        {
            if (live == null && !CanBind) return null;
            SabotWorld world = live != null ? Node.World : SabotWorld.Of(gameObject.scene);
            if (world.IsRestoring) return live;
            if (live == null ? !IsPlayed : unplayed) return BindUnplayed(world);
            if (live == null && !gameObject.scene.isLoaded) world.Arrivals.AdmitScene(gameObject.scene);
            world.Arrivals.AdmitWaiting();
            if (live == null && !refused) Join(world, quietly: false);
            if (live != null && SabotPhysics.autoSyncTransforms) SyncPose();
            return live;
        }

        /// <summary>Before an edit, which would be lost with the world that the object has just left.</summary>
        internal void FollowScene()
        {
            if (live == null || unplayed || Node.World.IsRestoring || !Node.HasJustStrayed()) return;
            for (Node node = Node; node != null; node = node.Parent) node.World.Watcher.NoticeLabels(node);
            SabotWorld.PullLabels();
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
            if (unplayed && running && !retired) EditMode.Wait(this);
        }

        /// <summary>Until it is edited or enabled, or TryAgain is called.</summary>
        internal void LeaveOut()
        {
            Unbind();
            refused = true;
        }

        internal void TryAgain()
        {
            refused = false;
            Bind();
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
            OnChanged();
        }

        /// <summary>A copy in a world of the editor's own.</summary>
        internal Engine.Component Preview(Engine.GameObject owner) => Create(owner);

        /// <summary>After an edit of a field, its switch or its layer, whether it is in a world or not.</summary>
        internal virtual void OnChanged() { }

        /// <summary>Gives a component that was just added its first values.</summary>
        internal void Initialize()
        {
            if (m_SabotVersion != 0) return;
            m_SabotVersion = SerializedVersion;
            if (this is SabotCollider collider && ColliderAdoption.TakeSource() is { } source)
            {
                collider.Succeed(source);
                return;
            }
            added = true;
            FitToObject();
        }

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

        private protected virtual void OnEnabled() { }
        private protected virtual void OnSwitched() { }
        private protected virtual void OnEdited() { }
        private protected virtual void OnFieldsSent() { }

        /// <summary>False if the engine refuses the value, which is then not stored.</summary>
        private protected bool Edit<TNative, T>(ref T field, T value, Action<TNative, T> send) where TNative : Engine.Component
        {
            Initialize();
            FollowScene();
            // What waits to join may be a body that leaves this collider out.
            if (waiting || (live != null && !unplayed)) Bind();
            if (IsMereCopy) Unbind();
            if (live != null && !Try(value, send)) return false;
            field = value;
            AfterEdit();
            return true;
        }

        private protected bool Try<TNative, T>(T value, Action<TNative, T> send) where TNative : Engine.Component
        {
            FollowScene();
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
                if (MakesRoom(error)) return Try(value, send);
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

        // The editor moves Transforms at any time, and tells nobody.
        Engine.Component BindUnplayed(SabotWorld world)
        {
            EditMode.AdmitWaiting();
            if (live == null && !refused) Join(world, quietly: false);
            if (live != null) SyncPose();
            return live;
        }

        void SyncPose()
        {
            Node.PullWithAncestors();
            Node.World.Simulation.SyncTransforms();
        }

        void Join(SabotWorld world, bool quietly)
        {
            Initialize();
            unplayed = !IsPlayed;
            if (world.History.Now > 0) RememberFields();
            world.Nodes.Attach(this, Node = world.Nodes.Get(transform));
            if (!waiting) Node.PullWithAncestors();
            waiting = false;
            try
            {
                BeforeEdit();
                Hold(CreateInWorld());
                OnBound();
                if (!unplayed && this is (SabotRigidbody or SabotCharacterController)) SabotRootMotion.AttachIfNeeded(gameObject);
            }
            catch (Engine.SabotException error)
            {
                Unbind();
                refused = !quietly;
                if (!refused) return;
                if (error is Engine.InvalidStateException && this is SabotCollider { IsHollow: true } hollow) world.HollowColliders.Add(hollow);
                // In edit mode the inspector says what is wrong.
                else if (!unplayed) Report(error);
            }
        }

        Engine.Component CreateInWorld()
        {
            try
            {
                return Create(Node.Native);
            }
            catch (Engine.SabotException error)
            {
                if (!MakesRoom(error)) throw;
                return Create(Node.Native);
            }
        }

        bool MakesRoom(Engine.SabotException error) => IsBody && error is Engine.InvalidStateException && Node.World.HollowColliders.MakeRoomFor(this);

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

        // The edit may have removed what the engine objected to, as making a mesh convex does.
        void AfterEdit()
        {
            if (live != null) OnEdited();
            if (refused && IsPlayed) TryAgain();
            else if (refused) OfferAgain();
            OnChanged();
        }

        void OfferAgain()
        {
            refused = false;
            if (running) EditMode.Wait(this);
        }

        void Report(Exception error) => Debug.LogError($"{GetType().Name} on '{name}': {error.Message}", this);
    }
}
