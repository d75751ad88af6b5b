// What Unity calls.

namespace Sabot
{
    public abstract partial class SabotComponent
    {
        // Unity's own have no switch, and exist whatever the file says.
        bool IgnoresSwitch => this is SabotRigidbody or SabotJoint;

        private protected void Awake()
        {
            if (!IsPlayed) return;
            if (!IgnoresSwitch) NoteIfOff();
            else if (!enabled && live == null && !Postpone()) Bind();
        }

        // Unity also calls this after a script reload, which Awake does not follow.
        private protected void OnEnable()
        {
            (refused, running) = (false, true);
            if (live == null && !IsPlayed)
            {
                // Undo can bring back one that was destroyed.
                retired = false;
                EditMode.Wait(this);
            }
            else if (live != null || !Postpone())
            {
                Switch(Bind());
            }
            OnEnabled();
            OnChanged();
        }

        private protected void OnDisable()
        {
            Switch(live);
            if (IsPlayed) NoteIfOff();
            (waiting, running) = (false, false);
            EditMode.Forget(this);
            if (Node != null) Node.World.Watcher.NoticeDormant(Node);
            OnChanged();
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
            bool waits = !world.HasBegun && gameObject.scene.isLoaded && this is (SabotCollider or SabotRigidbody);
            if (!waits && !ColliderAdoption.IsBusy) return false;
            world.Arrivals.Wait(this);
            return waiting = true;
        }

        void FieldsChanged()
        {
            // Unity may be calling from its loading thread.
            if (live == null && !running && !refused) return;
            if (IsMereCopy) Unbind();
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
    }
}
