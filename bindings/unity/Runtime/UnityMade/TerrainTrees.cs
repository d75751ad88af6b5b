using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>The colliders of a terrain's trees. As in Unity they take a tree's size but not its turn, and meshes are left out.</summary>
    static class TerrainTrees
    {
        public enum Kind { Box, Sphere, Capsule }

        public struct Shape
        {
            public Kind Kind;
            public Vector3 Center;
            /// <summary>Of the box around it.</summary>
            public Vector3 Size;
            public int Direction;
            public Engine.PhysicsMaterial Material;

            public Engine.Collider AddTo(Engine.GameObject owner, bool enabled)
            {
                Engine.Vector3 center = Center.ToEngine();
                float across = Mathf.Max(Size[(Direction + 1) % 3], Size[(Direction + 2) % 3]);
                return Kind switch
                {
                    Kind.Box => owner.AddComponent(new Engine.BoxCollider.Options { Enabled = enabled, Material = Material, Center = center, Size = Size.ToEngine() }),
                    Kind.Sphere => owner.AddComponent(new Engine.SphereCollider.Options
                    {
                        Enabled = enabled, Material = Material, Center = center, Radius = Mathf.Max(across, Size[Direction]) / 2,
                    }),
                    _ => owner.AddComponent(new Engine.CapsuleCollider.Options
                    {
                        Enabled = enabled, Material = Material, Center = center, Radius = across / 2, Height = Size[Direction], Direction = Direction,
                    }),
                };
            }
        }

        /// <summary>In the frame of that Transform, whose rotation and scale a terrain ignores.</summary>
        public static List<Shape> Shapes(TerrainData data, Transform terrain)
        {
            List<Shape>[] prototypes = Array.ConvertAll(data.treePrototypes, prototype => ShapesOf(prototype.prefab));
            Vector3 size = data.size, scale = terrain.lossyScale, shrink = new(1 / scale.x, 1 / scale.y, 1 / scale.z);
            Quaternion unturn = Quaternion.Inverse(terrain.rotation);
            var shapes = new List<Shape>();
            if (scale.x * scale.y * scale.z == 0) return shapes;
            foreach (TreeInstance tree in data.treeInstances)
            {
                if (tree.prototypeIndex < 0 || tree.prototypeIndex >= prototypes.Length) continue;
                var growth = new Vector3(tree.widthScale, tree.heightScale, tree.widthScale);
                foreach (Shape prototype in prototypes[tree.prototypeIndex])
                {
                    Shape shape = prototype;
                    shape.Center = Vector3.Scale(unturn * (Vector3.Scale(tree.position, size) + Vector3.Scale(shape.Center, growth)), shrink);
                    shape.Size = Abs(Vector3.Scale(Vector3.Scale(shape.Size, growth), shrink));
                    shapes.Add(shape);
                }
            }
            return shapes;
        }

        // A tree from a package or a model keeps Unity's colliders.
        static List<Shape> ShapesOf(GameObject prefab)
        {
            var shapes = new List<Shape>();
            if (prefab == null) return shapes;
            foreach (Component part in prefab.GetComponentsInChildren<Component>(true))
            {
                if (part is not (SabotCollider { enabled: true, isTrigger: false } or Collider { enabled: true, isTrigger: false })) continue;
                if (Describe(part) is not { } shape) continue;
                shape.Center = Quaternion.Inverse(prefab.transform.rotation) * (part.transform.TransformPoint(shape.Center) - prefab.transform.position);
                shape.Size = Vector3.Scale(shape.Size, part.transform.lossyScale);
                shape.Material = Assets.Copy(part is SabotCollider ours ? ours.sharedMaterial : ((Collider)part).sharedMaterial);
                shapes.Add(shape);
            }
            return shapes;
        }

        static Shape? Describe(Component part) => part switch
        {
            SabotBoxCollider box => new Shape { Kind = Kind.Box, Center = box.center, Size = box.size },
            BoxCollider box => new Shape { Kind = Kind.Box, Center = box.center, Size = box.size },
            SabotSphereCollider sphere => new Shape { Kind = Kind.Sphere, Center = sphere.center, Size = 2 * sphere.radius * Vector3.one },
            SphereCollider sphere => new Shape { Kind = Kind.Sphere, Center = sphere.center, Size = 2 * sphere.radius * Vector3.one },
            SabotCapsuleCollider capsule => Capsule(capsule.center, capsule.radius, capsule.height, capsule.direction),
            CapsuleCollider capsule => Capsule(capsule.center, capsule.radius, capsule.height, capsule.direction),
            _ => null,
        };

        static Shape Capsule(Vector3 center, float radius, float height, int direction)
        {
            float Extent(int axis) => axis == direction ? height : 2 * radius;
            return new Shape { Kind = Kind.Capsule, Center = center, Size = new Vector3(Extent(0), Extent(1), Extent(2)), Direction = direction.Within(0, 2) };
        }

        static Vector3 Abs(Vector3 v) => new(Mathf.Abs(v.x), Mathf.Abs(v.y), Mathf.Abs(v.z));
    }
}
