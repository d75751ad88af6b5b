using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Sabot.Editing
{
    /// <summary>
    /// Marks the colliders that Unity made itself, for Sabot to adopt: those of Generate Colliders, primitives, ProBuilder
    /// shapes and terrains. It happens as assets are imported and scenes are played or built, so no file changes.
    /// </summary>
    static class UnityMadeColliders
    {
        const string BuiltInMeshes = "Library/unity default resources";

        public static bool WillBeAdopted(Collider collider) =>
            ColliderAdoption.IsOrphan(collider) && (collider.TryGetComponent(out SabotColliderAdopter _) || IsUnityMade(collider));

        public static void Mark(GameObject root, bool generated)
        {
            foreach (Collider collider in root.GetComponentsInChildren<Collider>(true))
            {
                if ((generated || IsUnityMade(collider)) && ColliderAdoption.IsOrphan(collider) && !collider.TryGetComponent(out SabotColliderAdopter _))
                    collider.gameObject.AddComponent<SabotColliderAdopter>();
            }
        }

        // An object with a Sabot collider has the one that its user wants.
        static bool IsUnityMade(Collider collider) => !collider.TryGetComponent(out SabotCollider _) &&
            (collider is TerrainCollider || ProBuilderShapes.IsOne(collider) ||
                (collider.TryGetComponent(out MeshFilter filter) && AssetDatabase.GetAssetPath(filter.sharedMesh) == BuiltInMeshes));
    }

    sealed class ColliderImporter : AssetPostprocessor
    {
        void OnPreprocessModel()
        {
            if (assetImporter is ModelImporter { addCollider: true } importer) importer.isReadable = true;
        }

        void OnPostprocessModel(GameObject root) => UnityMadeColliders.Mark(root, generated: true);
        void OnPostprocessPrefab(GameObject root) => UnityMadeColliders.Mark(root, generated: false);
    }

    sealed class ScenePreparer : IProcessSceneWithReport
    {
        // Before static batching replaces the meshes, and before ProBuilder strips its scripts.
        public int callbackOrder => -1000;

        public void OnProcessScene(Scene scene, BuildReport report)
        {
            foreach (GameObject root in scene.GetRootGameObjects())
            {
                UnityMadeColliders.Mark(root, generated: false);
                foreach (SabotMeshCollider collider in root.GetComponentsInChildren<SabotMeshCollider>(true))
                {
                    if (ProBuilderShapes.IsOne(collider) && ProBuilderShapes.MeshOf(collider) is { } mesh) collider.sharedMesh = mesh;
                }
            }
            // There is no report when the scene is about to be played in the editor.
            if (report != null) ReadableMeshes.Require(scene);
        }
    }
}
