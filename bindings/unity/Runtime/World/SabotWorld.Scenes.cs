using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

// Which world each scene has, and the objects that move between them.

namespace Sabot
{
    public sealed partial class SabotWorld
    {
        static readonly List<SabotComponent> strays = new();
        static readonly List<GameObject> roots = new();

        // Whether it was made for a scene with local physics, and so ends with that scene.
        bool isLocal;
        int rootCount = -1;

        /// <summary>Gives a scene a world of its own, which moves only when Simulate is called. Dispose of it when done.</summary>
        public static SabotWorld Create(Scene scene, Engine.World.Options options = null)
        {
            if (!scene.IsValid()) throw new ArgumentException("The scene is not valid.", nameof(scene));
            SabotWorld own = OwnOf(scene);
            if (own is { isLocal: false }) throw new InvalidOperationException($"The scene '{scene.name}' has a world of its own already.");
            Default.AdmitWaiting();
            var world = new SabotWorld(scene, options);
            own?.Dispose();
            foreach (Node node in Default.Nodes.Watched(statics: true))
            {
                if (node.HasStrayed) strays.AddRange(node.Components);
            }
            Unbind(strays);
            strays.Clear();
            world.Arrivals.AdmitScene(scene);
            return world;
        }

        /// <summary>A scene with local physics, as that of Prefab Mode is, gets a world of its own for as long as it is loaded.</summary>
        public static SabotWorld Of(Scene scene) => OwnOf(scene) ?? (HasLocalPhysics(scene) ? new SabotWorld(scene, null) { isLocal = true } : Default);

        internal static void DisposeOfUnloaded()
        {
            for (int i = all.Count - 1; i >= 0; --i)
            {
                if (all[i].isLocal && !all[i].scene.IsValid()) all[i].Dispose();
            }
        }

        /// <summary>For all worlds, since what leaves one enters another.</summary>
        internal static void PullLabels()
        {
            for (int i = 0; all.Count > 1 && i < all.Count; ++i) all[i].NoticeCrossings();
            for (int i = 0; i < all.Count; ++i)
            {
                if (!all[i].IsRestoring) all[i].Watcher.PullLabels(all.Count > 1 ? strays : null);
            }
            if (strays.Count == 0) return;
            var moving = new List<SabotComponent>(strays);
            strays.Clear();
            Unbind(moving);
            foreach (SabotComponent stray in moving) stray.Bind();
        }

        /// <summary>Another may take its place, and leave the number of roots as it was.</summary>
        internal void NoteLostRoot() => rootCount = -1;

        static SabotWorld OwnOf(Scene scene)
        {
            foreach (SabotWorld world in all)
            {
                if (world.scene == scene) return world;
            }
            return null;
        }

        // Unity throws for any scene if the project has switched PhysX off.
        static bool HasLocalPhysics(Scene scene) =>
            scene.IsValid() && Physics.defaultPhysicsScene.IsValid() && scene.GetPhysicsScene() != Physics.defaultPhysicsScene;

        // A world that does not watch its statics does not pay for those of the others either.
        static void NoticeStrays(bool statics)
        {
            for (int i = 0; i < all.Count; ++i)
            {
                all[i].Arrivals.AdmitWaiting();
                foreach (Node node in all[i].Nodes.Watched(statics))
                {
                    if (node.HasStrayed) node.World.Watcher.NoticeLabels(node);
                }
            }
        }

        // Objects may have been moved into a new scene that nobody has asked about.
        void FollowLoadedScenes()
        {
            for (int i = 0; i < SceneManager.sceneCount; ++i) Of(SceneManager.GetSceneAt(i));
            if (all.Count > 1) Watcher.NoticeSomeScenes();
        }

        // Unity does not tell of MoveGameObjectToScene, but it shows in the number of a scene's roots.
        void NoticeCrossings()
        {
            Arrivals.AdmitWaiting();
            if (handle == 0 || !scene.IsValid() || !scene.isLoaded || scene.rootCount == rootCount) return;
            rootCount = scene.rootCount;
            scene.GetRootGameObjects(roots);
            foreach (GameObject root in roots)
            {
                for (Node node = Changes.NodeOf(ObjectIds.Of(root)); node != null; node = node.InAnotherWorld)
                {
                    if (node.World != this) node.World.Watcher.NoticeLabels(node);
                }
            }
            roots.Clear();
            foreach (Node node in Nodes.Watched(statics: true))
            {
                if (node.Parent == null && node.HasStrayed) Watcher.NoticeLabels(node);
            }
        }
    }
}
