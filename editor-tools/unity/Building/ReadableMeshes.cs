using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Sabot.Editing
{
    /// <summary>
    /// Unity keeps a mesh's triangles in a player for its own colliders, but for ours only with Read/Write. Without it a
    /// server or a browser would lose the floor, so a build stops before it compiles anything.
    /// </summary>
    sealed class ReadableMeshes : BuildPlayerProcessor
    {
        const int MostListed = 20;

        // What the last build stopped for.
        static Mesh[] locked = { };

        public override void PrepareForBuild(BuildPlayerContext buildPlayerContext)
        {
            string[] scenes = buildPlayerContext.BuildPlayerOptions.scenes ?? new string[0];
            IEnumerable<string> resources = AssetDatabase.GetAllAssetPaths().Where(path => path.Contains("/Resources/") && !path.Contains("/Editor/"));
            IEnumerable<string> prefabs = AssetDatabase.GetDependencies(scenes.Concat(resources).ToArray(), true).Where(path => path.EndsWith(".prefab"));
            Require(scenes.SelectMany(LockedInScene).Concat(prefabs.SelectMany(path => Locked(AssetDatabase.LoadAssetAtPath<GameObject>(path), path))));
        }

        /// <summary>For a scene that no player names, such as one in a bundle.</summary>
        public static void Require(Scene scene) => Require(Locked(scene, scene.name));

        /// <summary>False for a mesh that comes from neither a model nor a file of its own.</summary>
        public static bool CanUnlock(Mesh mesh)
        {
            string path = AssetDatabase.GetAssetPath(mesh);
            return AssetImporter.GetAtPath(path) is ModelImporter || path.EndsWith(".asset") || path.EndsWith(".mesh");
        }

        public static void Unlock(Mesh mesh)
        {
            if (AssetImporter.GetAtPath(AssetDatabase.GetAssetPath(mesh)) is ModelImporter importer)
            {
                importer.isReadable = true;
                importer.SaveAndReimport();
                return;
            }
            using var saved = new SerializedObject(mesh);
            saved.FindProperty("m_IsReadable").boolValue = true;
            saved.ApplyModifiedProperties();
            AssetDatabase.SaveAssetIfDirty(mesh);
        }

        [MenuItem("Window/Sabot/Make Collider Meshes Readable")]
        internal static void UnlockAll()
        {
            IEnumerable<Scene> open = Enumerable.Range(0, SceneManager.sceneCount).Select(SceneManager.GetSceneAt).Where(scene => scene.isLoaded);
            foreach (Mesh mesh in open.SelectMany(scene => Locked(scene, "")).Select(each => each.Mesh).Concat(locked).ToArray())
            {
                if (mesh != null && !mesh.isReadable && CanUnlock(mesh)) Unlock(mesh);
            }
        }

        static void Require(IEnumerable<(Mesh Mesh, string User)> found)
        {
            var users = found.GroupBy(each => each.Mesh, each => each.User).ToList();
            if (users.Count == 0) return;
            locked = users.Select(group => group.Key).ToArray();
            IEnumerable<string> lines = users.Take(MostListed).Select(group => $"\n'{group.Key.name}' in {AssetDatabase.GetAssetPath(group.Key)}, for {group.First()}");
            throw new BuildFailedException($"Sabot's colliders need Read/Write on {users.Count} {(users.Count == 1 ? "mesh" : "meshes")}. " +
                $"Choose Window > Sabot > Make Collider Meshes Readable.{string.Concat(lines)}");
        }

        static IEnumerable<(Mesh, string)> LockedInScene(string path)
        {
            Scene scene = SceneManager.GetSceneByPath(path);
            if (scene.isLoaded) return Locked(scene, path);
            bool listed = scene.IsValid();
            scene = EditorSceneManager.OpenScene(path, OpenSceneMode.Additive);
            try
            {
                return Locked(scene, path);
            }
            finally
            {
                EditorSceneManager.CloseScene(scene, removeScene: !listed);
            }
        }

        static List<(Mesh Mesh, string User)> Locked(Scene scene, string place) => scene.GetRootGameObjects().SelectMany(root => Locked(root, place)).ToList();

        static IEnumerable<(Mesh Mesh, string User)> Locked(GameObject root, string place)
        {
            if (root == null) return Enumerable.Empty<(Mesh, string)>();
            var ours = root.GetComponentsInChildren<SabotMeshCollider>(true).Select(each => (Mesh: each.sharedMesh, each.name));
            var adopted = root.GetComponentsInChildren<MeshCollider>(true).Where(UnityMadeColliders.WillBeAdopted).Select(each => (Mesh: each.sharedMesh, each.name));
            return ours.Concat(adopted).Where(each => each.Mesh != null && !each.Mesh.isReadable).Select(each => (each.Mesh, $"'{each.name}' in {place}"));
        }
    }
}
