using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Sabot
{
    /// <summary>
    /// A simulation, in the place of Unity's PhysicsScene. Every scene is in the default world, which steps by itself,
    /// unless it has local physics or is given one of its own. For the main thread only.
    /// </summary>
    public sealed partial class SabotWorld : IDisposable
    {
        static readonly List<SabotWorld> all = new();
        static int lastHandle;

        readonly Scene scene;
        readonly int handle;
        readonly ProjectSettings settings;
        readonly PoseWriter poseWriter;
        readonly ContactReporter contactReporter;
        readonly Dictionary<ulong, SabotComponent> components = new(Engine.IdComparer.Instance);
        bool stepping, stepped, disposed;
        // Another world's snapshot brings copies of the materials, which serve until the game edits one.
        int? materialEditsWhenCopied;

        SabotWorld(Scene scene, Engine.World.Options options)
        {
            (this.scene, handle) = (scene, scene.IsValid() ? ++lastHandle : 0);
            Simulation = new Engine.World(options ?? SabotSettings.LoadOptions());
            Simulation.Restored += FollowRestoreOfNative;
            settings = new ProjectSettings(Simulation);
            Nodes = new NodeTable(this);
            Watcher = new Watcher(this);
            poseWriter = new PoseWriter(Nodes);
            Arrivals = new Arrivals(this);
            Platforms = new Platforms(this);
            Spawner = new Spawner(this);
            Reconciler = new Reconciler(this);
            Messenger = new Messenger(this);
            contactReporter = new ContactReporter(this);
            ContactModifier = new ContactModifier(this);
            UpdateHelper.Install();
            all.Add(this);
        }

        public static SabotWorld Default => ExistingDefault ??= new SabotWorld(default, null);

        /// <summary>For what Unity has no name for, such as substeps, threads, batches of queries and the state hash.</summary>
        public Engine.World Native
        {
            get
            {
                AdmitWaiting();
                return Simulation;
            }
        }

        public SabotPhysicsScene PhysicsScene => new(handle);

        internal static SabotWorld ExistingDefault { get; private set; }
        internal static List<SabotWorld> All => all;
        /// <summary>Native, without the components that still wait to join it.</summary>
        internal Engine.World Simulation { get; }
        internal NodeTable Nodes { get; }
        internal Watcher Watcher { get; }
        internal Arrivals Arrivals { get; }
        internal HollowColliders HollowColliders { get; } = new();
        internal Platforms Platforms { get; }
        internal ContactModifier ContactModifier { get; }
        internal Spawner Spawner { get; }
        internal History History { get; } = new();
        internal Reconciler Reconciler { get; }
        internal Messenger Messenger { get; }
        internal Interpolator Interpolator { get; } = new();

        /// <summary>Whether it has been stepped or recorded, and so is no longer being built.</summary>
        internal bool HasBegun => stepped || History.Now > 0;

        public bool IsValid() => !disposed;

        public bool IsEmpty()
        {
            AdmitWaiting();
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
                PrepareStep();
                ContactModifier.AskTheGame(step);
                if (disposed) return;
                Simulation.Simulate(step);
                ReadOnlySpan<Engine.ObjectPose> moves = Simulation.GetMovedPoses();
                Interpolator.NoteMoves(Nodes, moves);
                poseWriter.Write(moves);
                if (!watchesSleepers && !Changes.TellsOfAll) Nodes.StopWatchingSleepers();
                if (!IsReplaying) Twins.ShowMoves();
                if (SabotPhysics.ContactHandlers is { } handlers) contactReporter.Report(handlers);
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
                if (disposed) DisposeOfBuffers();
            }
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
            for (int i = 0; i < Nodes.Count; ++i) Changes.Remove(Nodes[i]);
            DisposeOfBuffers();
            disposed = true;
            all.Remove(this);
            if (all.Count == 0) Changes.Stop();
            if (ExistingDefault == this) ExistingDefault = null;
            Simulation.Dispose();
        }

        internal static void DisposeAll()
        {
            while (all.Count > 0) all[all.Count - 1].Dispose();
        }

        /// <summary>Before a script reload, which would leak what Unity has allocated for us.</summary>
        internal static void ReleaseUnityResources()
        {
            foreach (SabotWorld world in all) world.DisposeOfBuffers();
            Changes.Stop();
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

        internal void PullSettings() => settings.Pull();

        internal void Register(ulong id, SabotComponent component) => components[id] = component;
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

        void PrepareStep()
        {
            if (!Application.isPlaying) EditMode.AdmitAllOf(this);
            FollowLoadedScenes();
            settings.Pull();
            PullMaterials();
            PullEdits();
            ProBuilderShapes.StopWaiting();
            HollowColliders.Report();
            if (Spawner.HasWork) CommitSpawns();
            Simulation.SyncTransforms();
            Platforms.BeginStep();
            Interpolator.NotePosesBeforeStep();
            Messenger.LookForNewHandlers();
        }

        // A handler that disposes of the world may still be reading them, so then they go when the step ends.
        void DisposeOfBuffers()
        {
            if (stepping) return;
            poseWriter.Dispose();
            contactReporter.Dispose();
            ContactModifier.Dispose();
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
    }
}
