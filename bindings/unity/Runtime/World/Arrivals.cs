using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Sabot
{
    /// <summary>
    /// Brings components into a world in an order that comes from the objects themselves. Results depend on that order,
    /// and Unity promises none for its calls to OnEnable or for a scene's roots. It is the order of Engine.World.LoadLevel.
    /// </summary>
    sealed class Arrivals
    {
        readonly SabotWorld world;
        readonly List<SabotComponent> waiting = new();
        readonly Dictionary<Transform, Placement> placements = new();
        readonly HashSet<Scene> scenes = new();
        bool admitting;

        public Arrivals(SabotWorld world) => this.world = world;

        public void Wait(SabotComponent component)
        {
            waiting.Add(component);
            foreach (Transform each in Lineage(component.transform))
            {
                if (world.Nodes.Find(each) is { } node) node.Pull();
                else placements[each] = new Placement(each, each.gameObject);
            }
        }

        public void Clear()
        {
            waiting.Clear();
            placements.Clear();
        }

        /// <summary>One that has waited joins where it was enabled, since queries see a later move only after a sync.</summary>
        public Placement PlacementOf(Transform transform)
        {
            var now = new Placement(transform, transform.gameObject);
            if (placements.TryGetValue(transform, out Placement then) && ReferenceEquals(then.Parent, now.Parent))
                (now.Position, now.Rotation, now.Scale) = (then.Position, then.Rotation, then.Scale);
            return now;
        }

        /// <summary>Inactive objects too, as a server has them. Does nothing the second time.</summary>
        public void AdmitScene(Scene scene)
        {
            if (admitting || !scenes.Add(scene)) return;
            foreach (GameObject root in scene.GetRootGameObjects()) waiting.AddRange(root.GetComponentsInChildren<SabotComponent>(true));
            AdmitWaiting();
            world.Simulation.SyncTransforms();
        }

        public void Admit(IEnumerable<SabotComponent> components)
        {
            waiting.AddRange(components);
            AdmitWaiting();
        }

        public void AdmitWaiting()
        {
            if (waiting.Count == 0 || admitting || world.IsRestoring) return;
            admitting = true;
            try
            {
                SabotComponent[] batch = waiting.Where(component => component != null && component.Node == null).ToArray();
                waiting.Clear();
                BindInOrder(batch);
            }
            finally
            {
                admitting = false;
                placements.Clear();
            }
        }

        /// <summary>Those that tie keep their order.</summary>
        public static IEnumerable<Transform> InOrder(IEnumerable<Transform> siblings) => siblings
            .OrderBy(each => each.localPosition.x).ThenBy(each => each.localPosition.y).ThenBy(each => each.localPosition.z)
            .ThenBy(each => each.name, System.StringComparer.Ordinal);

        // Depth first, each object with its body and then its other components. What ties objects together comes last.
        static void BindInOrder(SabotComponent[] batch)
        {
            ILookup<Transform, SabotComponent> own = batch.ToLookup(component => component.transform);
            ILookup<Transform, Transform> children = own.SelectMany(group => Lineage(group.Key)).Distinct().ToLookup(each => each.parent);
            var ties = new List<SabotComponent>();

            void Visit(Transform parent)
            {
                foreach (Transform each in InOrder(children[parent]))
                {
                    foreach (SabotComponent component in own[each].OrderBy(component => !component.IsBody))
                    {
                        if (component is SabotJoint or SabotSoftBody) ties.Add(component);
                        else component.BindUnasked();
                    }
                    Visit(each);
                }
            }

            Visit(null);
            foreach (SabotComponent component in ties.OrderBy(component => component is SabotSoftBody)) component.BindUnasked();
        }

        static IEnumerable<Transform> Lineage(Transform transform)
        {
            for (; transform != null; transform = transform.parent) yield return transform;
        }
    }
}
