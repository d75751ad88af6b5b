using System;
using Sabot.Engine;
using UnityEditor;
using GameObject = UnityEngine.GameObject;
using MeshFilter = UnityEngine.MeshFilter;

namespace Sabot.Editing
{
    enum ColliderKind { Box, Sphere, Capsule, ConvexHull, ConvexParts }

    static class ColliderBuilder
    {
        /// <summary>Gives the model a child with colliders that cover its mesh. Hulls are saved as assets.</summary>
        public static GameObject Build(MeshFilter model, ColliderKind kind, int maxParts = 16)
        {
            if (model.sharedMesh == null) throw new InvalidValueException($"'{model.name}' has no mesh.");
            using var mesh = new Engine.Mesh(Array.ConvertAll(model.sharedMesh.vertices, Conversions.ToEngine), model.sharedMesh.triangles);
            // All that can fail comes before the scene is touched.
            Engine.Mesh[] hulls = kind switch
            {
                ColliderKind.ConvexHull => new[] { mesh.ConvexHull() },
                ColliderKind.ConvexParts => mesh.Decompose(maxParts),
                _ => null,
            };
            FittedShape fit = hulls != null ? default : kind == ColliderKind.Box ? mesh.FitBox() : kind == ColliderKind.Sphere ? mesh.FitSphere() : mesh.FitCapsule();

            var holder = new GameObject("Colliders");
            GameObjectUtility.SetParentAndAlign(holder, model.gameObject);
            if (hulls == null) AddFitted(holder, kind, fit);
            else Array.ForEach(hulls, hull => AddHull(holder, hull));
            Undo.RegisterCreatedObjectUndo(holder, "Build Colliders");
            return holder;
        }

        static void AddHull(GameObject holder, Engine.Mesh hull)
        {
            var collider = holder.AddComponent<SabotMeshCollider>();
            collider.convex = true;
            using (hull) collider.sharedMesh = AssetFolder.Add("Colliders/Hull", MeshRecipe.ToUnity(hull, "Hull"));
        }

        static void AddFitted(GameObject holder, ColliderKind kind, FittedShape fit)
        {
            (holder.transform.localPosition, holder.transform.localRotation) = (fit.Center.ToUnity(), fit.Rotation.ToUnity());
            if (kind == ColliderKind.Box)
            {
                holder.AddComponent<SabotBoxCollider>().size = fit.Size.ToUnity();
            }
            else if (kind == ColliderKind.Sphere)
            {
                holder.AddComponent<SabotSphereCollider>().radius = fit.Radius;
            }
            else
            {
                var capsule = holder.AddComponent<SabotCapsuleCollider>();
                (capsule.radius, capsule.height) = (fit.Radius, fit.Height);
            }
        }
    }
}
