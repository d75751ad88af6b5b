using UnityEditor;
using UnityEditor.SceneManagement;

namespace Sabot.Editing
{
    /// <summary>Does for edit mode what the player loop does for play.</summary>
    static class EditModeLoop
    {
        [InitializeOnLoadMethod]
        internal static void Install()
        {
            // Objects cannot be made while scripts load.
            EditorApplication.delayCall += Changes.Probe;
            EditorApplication.update += EditMode.Update;
            // A script may bake a NavMesh in the call that opens the scene.
            EditorSceneManager.sceneOpened += (_, _) => EditMode.Update();
            AssemblyReloadEvents.beforeAssemblyReload += SabotWorld.ReleaseUnityResources;
        }
    }
}
