using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Sabot
{
    /// <summary>
    /// Colliders and bodies that are not being played: in edit mode, and in Prefab Mode. Their fields are the truth, and
    /// the engine gets a copy only when something asks, so opening a scene or importing a prefab costs nothing.
    /// </summary>
    static class EditMode
    {
        static readonly HashSet<SabotComponent> waiting = new();
        static readonly HashSet<SabotCollider> needingTwins = new();
        static readonly HashSet<SabotWorld> simulated = new();

        public static void Wait(SabotComponent component) => waiting.Add(component);

        public static void Forget(SabotComponent component) => waiting.Remove(component);

        /// <summary>Unity allows no new components during OnValidate or an import.</summary>
        public static void UpdateTwinLater(SabotCollider collider) => needingTwins.Add(collider);

        public static void AdmitWaiting()
        {
            if (waiting.Count == 0) return;
            SabotComponent[] batch = waiting.Where(component => component != null && component.gameObject.scene.IsValid()).ToArray();
            waiting.Clear();
            foreach (var group in batch.GroupBy(component => SabotWorld.Of(component.gameObject.scene))) group.Key.Arrivals.Admit(group);
        }

        /// <summary>A tool that simulates needs the joints and the rest too, which Unity does not tell of in edit mode.</summary>
        public static void AdmitAllOf(SabotWorld world)
        {
            if (!simulated.Add(world)) return;
            IEnumerable<Scene> scenes = Enumerable.Range(0, SceneManager.sceneCount).Select(SceneManager.GetSceneAt);
            world.Arrivals.Admit(scenes.Where(scene => scene.isLoaded && SabotWorld.Of(scene) == world).SelectMany(scene => scene.GetRootGameObjects())
                .SelectMany(root => root.GetComponentsInChildren<SabotComponent>(false)).Where(component => component is not SabotSoftBody));
        }

        /// <summary>The editor calls it many times a second.</summary>
        public static void Update()
        {
            simulated.Clear();
            SabotWorld.DisposeOfUnloaded();
            if (needingTwins.Count > 0)
            {
                SabotCollider[] batch = needingTwins.ToArray();
                needingTwins.Clear();
                foreach (SabotCollider collider in batch) collider.Twin.Follow(collider);
            }
            if (Application.isPlaying) return;
            // Only colliders that are in a world are told of a new layer.
            if (Twins.Layers != 0) AdmitWaiting();
            Changes.Collect();
            SabotWorld.PullLabels();
        }
    }
}
