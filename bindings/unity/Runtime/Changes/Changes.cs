using System;
using System.Collections.Generic;
using UnityEngine;
#if UNITY_6000_3_OR_NEWER
using ObjectId = UnityEngine.EntityId;
#else
using ObjectId = System.Int32;
#endif
using Object = UnityEngine.Object;

namespace Sabot
{
    /// <summary>
    /// Tells each world which of its nodes Unity has changed, so that it need not read the others. Unity documents
    /// nothing of its dispatcher, so that is trusted only with the edits that it is seen to report.
    /// </summary>
    static class Changes
    {
        const string Poses = "LocalTRS", Parents = "Hierarchy";

        // By the ids of their Transforms and GameObjects. An object on its way between worlds has a chain of nodes.
        static readonly Dictionary<ObjectId, Node> nodes = new();
        static Dispatcher dispatcher;
        static Action collectLabels, collectPoses;

        /// <summary>Whether Unity reports each edit of an active Transform's local pose, scale and parent.</summary>
        public static bool TellsOfTransforms { get; private set; }

        /// <summary>Whether it also reports layers and SetActive.</summary>
        public static bool TellsOfAll { get; private set; }

        /// <summary>Makes each kind of edit to a spare object. For a moment when objects may be made and destroyed.</summary>
        public static void Probe()
        {
            Stop();
            (TellsOfTransforms, TellsOfAll) = (false, false);
            GameObject parent = new("Sabot Probe"), child = new("Sabot Probe"), late = null;
            try
            {
                var heard = new HashSet<ObjectId>();
                void Hear(ObjectId id) => heard.Add(id);

                bool Reports(Action collect, Object target, Action edit)
                {
                    collect();
                    heard.Clear();
                    edit();
                    collect();
                    return heard.Contains(ObjectIds.Of(target));
                }

                using var trial = new Dispatcher();
                Action poses = trial.TrackTransforms(Poses, Hear), parents = trial.TrackTransforms(Parents, Hear), objects = trial.TrackObjects(typeof(GameObject), Hear);

                bool Follows(Transform moved) => Reports(poses, moved, () => moved.position = Vector3.one) &&
                    Reports(poses, moved, () => moved.rotation = Quaternion.AngleAxis(90, Vector3.up)) &&
                    Reports(poses, moved, () => moved.localScale = Vector3.one * 2) &&
                    Reports(parents, moved, () => moved.SetParent(parent.transform, false));

                // A game has objects from before the tracking and from after it, and colliders on canvases.
                (late = new GameObject("Sabot Probe", typeof(RectTransform))).transform.SetParent(child.transform, false);
                TellsOfTransforms = Follows(child.transform) && Follows(late.transform);
                TellsOfAll = TellsOfTransforms && Reports(objects, child, () => child.layer = 1) &&
                    Reports(objects, child, () => child.SetActive(false)) && Reports(objects, child, () => child.SetActive(true));
            }
            catch (Exception error)
            {
                Debug.Log($"Sabot cannot follow changes in this version of Unity, and will read every object in each step: {error.Message}");
            }
            finally
            {
                if (late != null) Object.DestroyImmediate(late);
                Object.DestroyImmediate(child);
                Object.DestroyImmediate(parent);
            }
        }

        /// <summary>Only layers, switches and parents, which a query sees at once.</summary>
        public static void CollectLabels()
        {
            if (TellsOfTransforms && dispatcher == null && SabotWorld.All.Count > 0) Start();
            collectLabels?.Invoke();
        }

        public static void Collect()
        {
            CollectLabels();
            collectPoses?.Invoke();
        }

        /// <summary>Until the next call to collect. Unity would otherwise keep lists that nobody reads.</summary>
        public static void Stop()
        {
            dispatcher?.Dispose();
            (dispatcher, collectLabels, collectPoses) = (null, null, null);
        }

        /// <summary>The first in its chain, or null.</summary>
        public static Node NodeOf(ObjectId id) => nodes.TryGetValue(id, out Node node) ? node : null;

        public static void Add(Node node)
        {
            node.InAnotherWorld = NodeOf(node.TransformId);
            nodes[node.TransformId] = nodes[node.GameObjectId] = node;
        }

        public static void Remove(Node node)
        {
            Node first = NodeOf(node.TransformId);
            for (Node each = first; each != null; each = each.InAnotherWorld)
            {
                if (each.InAnotherWorld == node) each.InAnotherWorld = node.InAnotherWorld;
            }
            if (first != node) return;
            if (node.InAnotherWorld != null)
            {
                nodes[node.TransformId] = nodes[node.GameObjectId] = node.InAnotherWorld;
                return;
            }
            nodes.Remove(node.TransformId);
            nodes.Remove(node.GameObjectId);
        }

        static void Start()
        {
            dispatcher = new Dispatcher();
            collectLabels = dispatcher.TrackTransforms(Parents, NoticeLabels) + dispatcher.TrackObjects(typeof(GameObject), NoticeLabels);
            collectPoses = dispatcher.TrackTransforms(Poses, NoticePose) + dispatcher.TrackObjects(typeof(Mesh), ProBuilderShapes.NoticeMesh);
            foreach (ObjectId id in nodes.Keys) NoticeLabels(id);
        }

        static void NoticePose(ObjectId id)
        {
            for (Node node = NodeOf(id); node != null; node = node.InAnotherWorld) node.World.Watcher.Notice(node);
        }

        static void NoticeLabels(ObjectId id)
        {
            for (Node node = NodeOf(id); node != null; node = node.InAnotherWorld) node.World.Watcher.NoticeLabels(node);
        }
    }
}
