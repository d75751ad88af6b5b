using System;
using UnityEngine;

namespace Sabot
{
    /// <summary>
    /// Stands for one component of the engine. In edit mode and in a prefab asset it only holds its fields.
    /// As in Unity, a bad value is logged and ignored.
    /// </summary>
    public abstract class SabotComponent : MonoBehaviour
    {
        /// <summary>Ahead of game scripts, so that their Awake finds the scene's colliders.</summary>
        internal const int ExecutionOrder = -30000;
        const int SerializedVersion = 1;

        // 0 tells a component that was just added from one that was loaded or cloned.
        [SerializeField, HideInInspector] int m_SabotVersion;

        [NonSerialized] Engine.Component live;
        [NonSerialized] bool refused, retired;

        private protected SabotComponent() { }

        /// <summary>Null in edit mode and in a prefab asset.</summary>
        public SabotWorld World => Bind() == null ? null : Node.World;

        internal Node Node { get; private set; }

        /// <summary>Null until something has needed it.</summary>
        private protected Engine.Component Live => live;

        /// <summary>Makes the engine's component if need be. Null if that is impossible.</summary>
        internal Engine.Component Bind()
        {
            if (live != null) return live;
            if (refused || retired || this == null || IsAbsent || !Application.isPlaying || !gameObject.scene.IsValid()) return null;
            Initialize();
            Node = SabotWorld.Of(gameObject.scene).Nodes.Attach(this);
            try
            {
                BeforeEdit();
                live = Create(Node.Native);
                Node.World.Register(live.Id, this);
                OnBound();
            }
            catch (Engine.SabotException error)
            {
                Unbind();
                refused = true;
                Report(error);
            }
            return live;
        }

        internal void Unbind()
        {
            if (live != null)
            {
                OnUnbinding();
                Node.World.Unregister(live.Id);
                if (live.Alive) live.Destroy();
            }
            Node?.World.Nodes.Detach(this);
            (live, Node) = (null, null);
        }

        internal void SendSwitch()
        {
            SendEnabled();
            OnSwitched();
        }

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
        private protected virtual void OnBound() { }
        private protected virtual void OnUnbinding() { }
        private protected virtual void OnSwitched() { }
        private protected virtual void OnEdited() { }
        private protected virtual void OnFieldsSent() { }

        /// <summary>False if the engine refuses the value, which is then not stored.</summary>
        private protected bool Edit<TNative, T>(ref T field, T value, Action<TNative, T> send) where TNative : Engine.Component
        {
            Initialize();
            if (live != null && !Try(value, send)) return false;
            field = value;
            AfterEdit();
            return true;
        }

        private protected bool Try<TNative, T>(T value, Action<TNative, T> send) where TNative : Engine.Component
        {
            if (Bind() is not TNative target) return false;
            try
            {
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

        // Unity also calls this after a script reload, which Awake does not follow.
        private protected void OnEnable()
        {
            refused = false;
            Switch(Bind());
        }

        private protected void OnDisable() => Switch(live);
        private protected void OnDestroy() => Retire();
        private protected void Reset() => Initialize();
        private protected void OnValidate() => FieldsChanged();
        private protected void OnDidApplyAnimationProperties() => FieldsChanged();

        void Switch(Engine.Component target)
        {
            if (target == null) return;
            Node.PullWithAncestors();
            SendSwitch();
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
            m_SabotVersion = SerializedVersion;
            FitToObject();
        }

        void Report(Exception error) => Debug.LogError($"{GetType().Name} on '{name}': {error.Message}", this);
    }
}
