using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Sabot
{
    /// <summary>
    /// A simulation, in the place of Unity's PhysicsScene. Every scene is in the default world, which steps by itself,
    /// until it is given one of its own. For the main thread only.
    /// </summary>
    public sealed partial class SabotWorld : IDisposable
    {
        static readonly List<SabotWorld> all = new();
        static readonly List<SabotComponent> strays = new();
        static int lastHandle;

        readonly Scene scene;
        readonly int handle;
        readonly ProjectSettings settings;
        readonly Dictionary<ulong, SabotComponent> components = new();
        bool stepping, stepped, disposed, watchesSleepers = true;
        // Another world's snapshot brings copies of the materials, which serve until the game edits one.
        int? materialEditsWhenCopied;

        SabotWorld(Scene scene, Engine.World.Options options)
        {
            (this.scene, handle) = (scene, scene.IsValid() ? ++lastHandle : 0);
            Simulation = new Engine.World(options ?? SabotSettings.LoadOptions());
            Simulation.Restored += FollowRestoreOfNative;
            settings = new ProjectSettings(Simulation);
            Nodes = new NodeTable(this);
            Arrivals = new Arrivals(this);
            Spawner = new Spawner(this);
            Reconciler = new Reconciler(this);
            Messenger = new Messenger(this);
            all.Add(this);
        }

        public static SabotWorld Default
        {
            get
            {
                if (ExistingDefault != null) return ExistingDefault;
                UpdateHelper.Install();
                return ExistingDefault = new SabotWorld(default, null);
            }
        }

        /// <summary>For what Unity has no name for, such as substeps, threads, batches of queries and the state hash.</summary>
        public Engine.World Native
        {
            get
            {
                Arrivals.AdmitWaiting();
                return Simulation;
            }
        }

        /// <summary>
        /// Whether each step, snapshot and restore reads the Transforms of objects with no body on, above or below them.
        /// If not, they cost nothing, and SyncTransforms must follow the first edit of each.
        /// </summary>
        public bool WatchesStatics { get; set; } = true;

        /// <summary>
        /// Whether they read the Transforms on and below a sleeping body that is not kinematic. If neither these nor the
        /// statics are watched, sleepers cost nothing, and SyncTransforms must follow an edit of one.
        /// </summary>
        public bool WatchesSleepers
        {
            get => watchesSleepers;
            set
            {
                if (value && !watchesSleepers) Nodes.WatchSleepers();
                watchesSleepers = value;
            }
        }

        public SabotPhysicsScene PhysicsScene => new(handle);

        internal static SabotWorld ExistingDefault { get; private set; }
        internal static List<SabotWorld> All => all;
        /// <summary>Native, without the components that still wait to join it.</summary>
        internal Engine.World Simulation { get; }
        internal NodeTable Nodes { get; }
        internal Arrivals Arrivals { get; }
        internal Spawner Spawner { get; }
        internal History History { get; } = new();
        internal Reconciler Reconciler { get; }
        internal Messenger Messenger { get; }
        internal Interpolator Interpolator { get; } = new();

        /// <summary>Whether it has been stepped or recorded, and so is no longer being built.</summary>
        internal bool HasBegun => stepped || History.Now > 0;

        /// <summary>Gives a scene a world of its own, which moves only when Simulate is called. Dispose of it when done.</summary>
        public static SabotWorld Create(Scene scene, Engine.World.Options options = null)
        {
            if (!scene.IsValid()) throw new ArgumentException("The scene is not valid.", nameof(scene));
            if (Of(scene) != Default) throw new InvalidOperationException($"The scene '{scene.name}' has a world of its own already.");
            Default.Arrivals.AdmitWaiting();
            var world = new SabotWorld(scene, options);
            Default.Nodes.ListStrays(strays, statics: true);
            Unbind(strays);
            strays.Clear();
            world.Arrivals.AdmitScene(scene);
            return world;
        }

        public static SabotWorld Of(Scene scene)
        {
            foreach (SabotWorld world in all)
            {
                if (world.scene == scene) return world;
            }
            return Default;
        }

        public bool IsValid() => !disposed;

        public bool IsEmpty()
        {
            Arrivals.AdmitWaiting();
            return components.Count == 0;
        }

        /// <summary>Takes one step, moves the Transforms of the bodies that moved, and sends the messages.</summary>
        public void Simulate(float step)
        {
            RequireIdle();
            if (step == 0) return;
            stepping = stepped = true;
            try
            {
                settings.Pull();
                PullMaterials();
                PullEdits();
                if (Spawner.HasWork) CommitSpawns();
                Simulation.SyncTransforms();
                Interpolator.NotePosesBeforeStep();
                Messenger.LookForNewHandlers();
                Simulation.Simulate(step);
                foreach (ref readonly Engine.ObjectPose moved in Simulation.GetMovedPoses()) Nodes.Find(moved.ObjectId)?.ShowMove(moved);
                if (!watchesSleepers) Nodes.StopWatchingSleepers();
                Messenger.SendStepEvents();
                if (disposed || (Buffer == null && !Spawner.HasWork)) return;
                // What the handlers did belongs to this step, since a replay from its record does not call them.
                PullEdits();
                if (Spawner.HasWork) CommitSpawns();
                Buffer?.RecordAsItIs();
            }
            finally
            {
                stepping = false;
            }
        }

        /// <summary>Brings edits of Transforms, layers and parents to physics now, as each step does first.</summary>
        public void SyncTransforms()
        {
            if (IsRestoring) return;
            PullEdits(statics: true);
            Simulation.SyncTransforms();
        }

        /// <summary>Shows interpolated bodies between their last two steps. The default world does so by itself.</summary>
        public void InterpolateBodies() =>
            Interpolator.Show(Mathf.Clamp01((float)((Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime)));

        /// <summary>Puts their Transforms back where physics has them.</summary>
        public void ResetInterpolationPoses() => Interpolator.ShowTruePoses();

        /// <summary>Components that are left take no part in physics until they are next used or enabled.</summary>
        public void Dispose()
        {
            if (disposed) return;
            Buffer?.Dispose();
            Arrivals.Clear();
            Unbind(Nodes.ListComponents());
            disposed = true;
            all.Remove(this);
            if (ExistingDefault == this) ExistingDefault = null;
            Simulation.Dispose();
        }

        internal static void DisposeAll()
        {
            while (all.Count > 0) all[all.Count - 1].Dispose();
        }

        /// <summary>Null if it has been disposed of.</summary>
        internal static SabotWorld WithHandle(int handle)
        {
            if (handle == 0) return Default;
            foreach (SabotWorld world in all)
            {
                if (world.handle == handle) return world;
            }
            return null;
        }

        internal void SyncForQuery()
        {
            if (SabotPhysics.autoSyncTransforms) Sync();
        }

        internal void PullSettings() => settings.Pull();

        internal void PullEdits(bool statics = false)
        {
            if (all.Count > 1) MoveStrays(statics);
            Arrivals.AdmitWaiting();
            Nodes.Pull(statics || WatchesStatics);
        }

        internal void Register(ulong id, SabotComponent component) => components.Add(id, component);
        internal void Unregister(ulong id) => components.Remove(id);

        internal T Find<T>(ulong id) where T : SabotComponent => components.TryGetValue(id, out SabotComponent found) ? found as T : null;

        internal void RequireIdle()
        {
            if (disposed) throw new ObjectDisposedException(nameof(SabotWorld));
            if (stepping || IsRestoring) throw new InvalidOperationException("A handler cannot step or rewind its own world.");
        }

        // Joints go first, while their bodies still exist.
        internal static void Unbind(List<SabotComponent> leaving)
        {
            foreach (SabotComponent component in leaving) (component as SabotJoint)?.Unbind();
            foreach (SabotComponent component in leaving) component.Unbind();
        }

        void Sync()
        {
            if (IsRestoring) return;
            PullEdits();
            Simulation.SyncTransforms();
        }

        void CommitSpawns()
        {
            Spawner.Commit();
            PullEdits();
        }

        void PullMaterials()
        {
            Assets.RefreshMaterials();
            if (materialEditsWhenCopied == null || materialEditsWhenCopied == Assets.MaterialEdits) return;
            materialEditsWhenCopied = null;
            foreach (SabotComponent component in Nodes.ListComponents())
            {
                if (component is SabotCollider collider && collider.sharedMaterial != null) collider.sharedMaterial = collider.sharedMaterial;
            }
        }

        // A world that does not watch its statics does not pay for those of the others either.
        void MoveStrays(bool statics)
        {
            for (int i = 0; i < all.Count; ++i)
            {
                all[i].Arrivals.AdmitWaiting();
                if (!all[i].IsRestoring) all[i].Nodes.ListStrays(strays, statics || WatchesStatics);
            }
            Unbind(strays);
            foreach (SabotComponent stray in strays) stray.Bind();
            strays.Clear();
        }
    }
}
