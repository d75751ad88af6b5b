using System.Collections.Generic;
using UnityEngine;
#if UNITY_6000_3_OR_NEWER
using ObjectId = UnityEngine.EntityId;
#else
using ObjectId = System.Int32;
#endif

namespace Sabot
{
    /// <summary>
    /// ProBuilder makes an object's mesh in its Awake, which follows ours, and hands it only to Unity's MeshCollider.
    /// Ours takes it from the MeshFilter, and again when Unity tells of an edit to it.
    /// </summary>
    static class ProBuilderShapes
    {
        static readonly List<SabotMeshCollider> waiting = new();
        static readonly Dictionary<ObjectId, List<SabotMeshCollider>> byMesh = new();

        public static bool IsOne(Component component) => component.GetComponent("ProBuilderMesh") != null;

        /// <summary>Null if there is none yet. Static batching leaves a filter with the mesh of a whole batch.</summary>
        public static Mesh MeshOf(Component component) =>
            component.TryGetComponent(out MeshFilter filter) && filter.sharedMesh != null &&
            !(component.TryGetComponent(out MeshRenderer renderer) && renderer.isPartOfStaticBatch) ? filter.sharedMesh : null;

        public static void FollowIfOne(SabotMeshCollider collider)
        {
            if (IsOne(collider)) waiting.Add(collider);
        }

        public static void NoticeMesh(ObjectId mesh)
        {
            if (byMesh.Remove(mesh, out List<SabotMeshCollider> users)) waiting.AddRange(users);
        }

        public static void TakeMeshes()
        {
            if (waiting.Count == 0) return;
            SabotMeshCollider[] batch = waiting.ToArray();
            waiting.Clear();
            foreach (SabotMeshCollider collider in batch)
            {
                if (collider == null || !collider.IsRunning) continue;
                if (MeshOf(collider) is { } mesh) Take(collider, mesh);
                else waiting.Add(collider);
            }
        }

        /// <summary>By the time of a step, every Awake has run.</summary>
        public static void StopWaiting() => waiting.Clear();

        public static void Forget(SabotMeshCollider collider)
        {
            ObjectId mesh = ObjectIds.Of(collider.sharedMesh);
            if (byMesh.TryGetValue(mesh, out List<SabotMeshCollider> users) && users.Remove(collider) && users.Count == 0) byMesh.Remove(mesh);
        }

        static void Take(SabotMeshCollider collider, Mesh mesh)
        {
            Forget(collider);
            collider.sharedMesh = mesh;
            if (!byMesh.TryGetValue(ObjectIds.Of(mesh), out List<SabotMeshCollider> users)) byMesh.Add(ObjectIds.Of(mesh), users = new());
            users.Add(collider);
        }
    }
}
