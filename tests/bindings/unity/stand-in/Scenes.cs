using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;

namespace StandIn
{
    sealed class SceneState
    {
        public string Name;
        public bool HasLocalPhysics, IsPreview, IsUnloaded;
        public int Roots;
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        internal SceneState State;

        public string name => State?.Name;
        public bool isLoaded => IsValid() && this != Player.Loading;
        public int rootCount => State.Roots;

        public bool IsValid() => State is { IsUnloaded: false };

        public GameObject[] GetRootGameObjects()
        {
            SceneState own = State;
            return Player.Objects.Where(each => each.CountedIn == own).ToArray();
        }

        public void GetRootGameObjects(List<GameObject> rootGameObjects)
        {
            rootGameObjects.Clear();
            rootGameObjects.AddRange(GetRootGameObjects());
        }

        public static bool operator ==(Scene lhs, Scene rhs) => lhs.State == rhs.State;
        public static bool operator !=(Scene lhs, Scene rhs) => !(lhs == rhs);
        public override bool Equals(object other) => other is Scene scene && scene == this;
        public override int GetHashCode() => State?.GetHashCode() ?? 0;
    }

    [Flags]
    public enum LocalPhysicsMode { None = 0, Physics2D = 1, Physics3D = 2 }

    public struct CreateSceneParameters
    {
        public CreateSceneParameters(LocalPhysicsMode physicsMode) => localPhysicsMode = physicsMode;

        public LocalPhysicsMode localPhysicsMode { get; set; }
    }

    public class SceneManager
    {
        internal static readonly List<Scene> Loaded = new() { new Scene { State = new SceneState { Name = "Main" } } };

        public static int sceneCount => Loaded.Count;

        public static Scene GetActiveScene() => Loaded[0];
        public static Scene GetSceneAt(int index) => Loaded[index];
        public static Scene GetSceneByPath(string scenePath) => Loaded.Find(scene => scene.name == scenePath);
        public static Scene CreateScene(string sceneName) => CreateScene(sceneName, default);
        public static void MoveGameObjectToScene(GameObject go, Scene scene) => go.RootScene = scene;

        public static Scene CreateScene(string sceneName, CreateSceneParameters parameters)
        {
            Loaded.Add(new Scene { State = new SceneState { Name = sceneName, HasLocalPhysics = parameters.localPhysicsMode.HasFlag(LocalPhysicsMode.Physics3D) } });
            return Loaded.Last();
        }

        public static AsyncOperation UnloadSceneAsync(Scene scene)
        {
            Player.Unloading.Enqueue(scene);
            return new AsyncOperation();
        }

        internal static void Unload(Scene scene)
        {
            foreach (GameObject root in scene.GetRootGameObjects()) LifeCycle.Destroy(root);
            scene.State.IsUnloaded = true;
            Loaded.Remove(scene);
        }
    }
}

namespace UnityEngine
{
    public struct PhysicsScene
    {
        internal SceneState Owner;

        public bool IsValid() => true;

        public static bool operator ==(PhysicsScene lhs, PhysicsScene rhs) => lhs.Owner == rhs.Owner;
        public static bool operator !=(PhysicsScene lhs, PhysicsScene rhs) => !(lhs == rhs);
        public override bool Equals(object other) => other is PhysicsScene scene && scene == this;
        public override int GetHashCode() => Owner?.GetHashCode() ?? 0;
    }

    public static class PhysicsSceneExtensions
    {
        public static PhysicsScene GetPhysicsScene(this SceneManagement.Scene scene) =>
            scene.IsValid() ? new() { Owner = scene.State.HasLocalPhysics ? scene.State : null } : throw new ArgumentException("The scene is invalid.");
    }
}

namespace UnityEditor.SceneManagement
{
    using UnityEngine.SceneManagement;

    public enum OpenSceneMode { Single, Additive }

    public sealed class EditorSceneManager : SceneManager
    {
        public delegate void SceneOpenedCallback(Scene scene, OpenSceneMode mode);

        public static event SceneOpenedCallback sceneOpened;

        /// <summary>As Prefab Mode has: with physics of its own, never played, and not among the loaded scenes.</summary>
        public static Scene NewPreviewScene() => new() { State = new SceneState { Name = "Preview", HasLocalPhysics = true, IsPreview = true } };

        public static bool ClosePreviewScene(Scene scene) => CloseScene(scene, true);

        public static Scene OpenScene(string scenePath, OpenSceneMode mode)
        {
            Scene scene = Player.LoadScene(scenePath, 0, Player.SceneFiles[scenePath]);
            sceneOpened?.Invoke(scene, mode);
            return scene;
        }

        public static bool CloseScene(Scene scene, bool removeScene)
        {
            Unload(scene);
            return true;
        }
    }
}
