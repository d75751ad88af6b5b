using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Sabot.Editing
{
    /// <summary>
    /// Saves the collision world of the open scenes as one of Sabot's scene files. It takes the colliders as Unity has them
    /// now, so it gets those that the project's files do not show: of .blend models, and of meshes that scripts make.
    /// </summary>
    public static class SceneExport
    {
        /// <summary>Returns a warning for each thing that is left out. Throws SabotException if the file cannot be written.</summary>
        public static List<string> Save(string path)
        {
            var warnings = new List<string>();
            GameObject[] roots = Enumerable.Range(0, SceneManager.sceneCount).Select(SceneManager.GetSceneAt)
                .Where(scene => scene.isLoaded && SabotWorld.Of(scene) == SabotWorld.Default)
                .SelectMany(scene => scene.GetRootGameObjects()).ToArray();
            foreach (SabotComponent component in roots.SelectMany(root => root.GetComponentsInChildren<SabotComponent>(true)))
            {
                if (component.Bind() != null || !component.enabled || !component.gameObject.activeInHierarchy) continue;
                warnings.Add(Describe(component, Application.isPlaying ? "is not in the simulation" : "is exported only in play mode"));
            }
            SabotPhysics.SyncTransforms();
            SabotWorld.Default.PullSettings();

            // Unity's own components go into a copy, so that the game's world stays as it is.
            using var world = new Engine.World();
            using (Engine.Snapshot snapshot = SabotWorld.Default.Native.Snapshot()) world.Restore(snapshot);
            for (int layer = 0; layer < Engine.World.LayerCount; ++layer) world.SetLayerName(layer, LayerMask.LayerToName(layer));
            var copier = new PhysXCopier(world, warnings);
            foreach (GameObject root in roots) copier.CopyAllUnder(root);
            world.Save(path);
            return warnings;
        }

        internal static string Describe(Component component, string problem)
        {
            string path = component.name;
            for (Transform above = component.transform.parent; above != null; above = above.parent) path = $"{above.name}/{path}";
            return $"{path}: {component.GetType().Name} {problem}";
        }

        /// <summary>False, with the error in the console, if no file was written.</summary>
        internal static bool SaveAndLog(string path)
        {
            try
            {
                foreach (string warning in Save(path)) Debug.LogWarning(warning);
                Debug.Log($"Sabot exported the scene to {path}");
                return true;
            }
            catch (Engine.SabotException error)
            {
                Debug.LogError($"Sabot could not export the scene: {error.Message}");
                return false;
            }
        }

        [MenuItem("File/Export Sabot Scene...")]
        internal static void AskAndSave()
        {
            string path = EditorUtility.SaveFilePanel("Export Sabot Scene", "", SceneManager.GetActiveScene().name, "json");
            if (!string.IsNullOrEmpty(path)) SaveAndLog(path);
        }
    }
}
