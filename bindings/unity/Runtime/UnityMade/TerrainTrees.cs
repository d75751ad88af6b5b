using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Sabot
{
    /// <summary>The colliders of a terrain's trees. As in Unity they take a tree's size but not its turn, and meshes are left out.</summary>
    static class TerrainTrees
    {
        const string HolderName = "Terrain Tree";

        public enum Kind { Box, Sphere, Capsule }

        public struct Shape
        {
            public Kind Kind;
            public Vector3 Center;
            /// <summary>The edges of the box around it. The last is a capsule's axis, or a box's longest.</summary>
            public Vector3 Side, Up, Along;
            public Engine.PhysicsMaterial Material;

            /// <summary>It goes on a new child of the terrain's object if it is askew to that object's axes.</summary>
            public Engine.Collider AddTo(Engine.GameObject terrain, bool enabled)
            {
                Engine.GameObject owner = terrain;
                Quaternion unturn = terrain.Transform.Rotation.Inverse.ToUnity();
                Engine.Vector3 center = Divide(unturn * Center, terrain.Transform.LossyScale.ToUnity()).ToEngine();
                if (!Suits(unturn))
                {
                    owner = terrain.World.CreateObject(HolderName, center, parent: terrain.Transform, layer: terrain.Layer);
                    owner.Tag = terrain.Tag;
                    owner.Transform.Rotation = Quaternion.LookRotation(Along, Up).ToEngine();
                    (center, unturn) = (default, owner.Transform.Rotation.Inverse.ToUnity());
                }

                Vector3 stretch = Abs(owner.Transform.LossyScale.ToUnity()), axis = Abs(unturn * Along);
                int direction = LargestAxis(axis);
                float across = Mathf.Max(Side.magnitude, Up.magnitude);
                return Kind switch
                {
                    Kind.Box => owner.AddComponent(new Engine.BoxCollider.Options
                    {
                        Enabled = enabled, Material = Material, Center = center, Size = Divide(Abs(unturn * Side) + Abs(unturn * Up) + axis, stretch).ToEngine(),
                    }),
                    Kind.Sphere => owner.AddComponent(new Engine.SphereCollider.Options
                    {
                        Enabled = enabled, Material = Material, Center = center, Radius = Mathf.Max(across, Along.magnitude) / 2 / stretch[LargestAxis(stretch)],
                    }),
                    _ => owner.AddComponent(new Engine.CapsuleCollider.Options
                    {
                        Enabled = enabled, Material = Material, Center = center, Direction = direction, Height = Along.magnitude / stretch[direction],
                        Radius = across / 2 / Mathf.Max(stretch[(direction + 1) % 3], stretch[(direction + 2) % 3]),
                    }),
                };
            }

            bool Suits(Quaternion unturn) =>
                Kind == Kind.Sphere || (IsOnAnAxis(unturn * Along) && (Kind == Kind.Capsule || (IsOnAnAxis(unturn * Side) && IsOnAnAxis(unturn * Up))));
        }

        /// <summary>Whether it is a child that holds a tree's collider. Unity has no object for it.</summary>
        public static bool IsHolder(Engine.GameObject native) =>
            native.Name == HolderName && native.Transform.Parent?.GameObject.GetComponent<Engine.TerrainCollider>() != null;

        /// <summary>From that Transform's position and on the world's axes, since a terrain ignores rotation and scale.</summary>
        public static List<Shape> Shapes(TerrainData data, Transform terrain)
        {
            List<Shape>[] prototypes = Array.ConvertAll(data.treePrototypes, prototype => ShapesOf(prototype.prefab));
            Vector3 size = data.size, scale = terrain.lossyScale;
            var shapes = new List<Shape>();
            if (scale.x * scale.y * scale.z == 0) return shapes;
            foreach (TreeInstance tree in data.treeInstances)
            {
                if (tree.prototypeIndex < 0 || tree.prototypeIndex >= prototypes.Length) continue;
                var growth = new Vector3(tree.widthScale, tree.heightScale, tree.widthScale);
                foreach (Shape prototype in prototypes[tree.prototypeIndex])
                {
                    Shape shape = prototype;
                    shape.Center = Vector3.Scale(tree.position, size) + Vector3.Scale(shape.Center, growth);
                    (shape.Side, shape.Up, shape.Along) = (Vector3.Scale(shape.Side, growth), Vector3.Scale(shape.Up, growth), Vector3.Scale(shape.Along, growth));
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
            Transform root = prefab.transform;
            Quaternion unturn = Quaternion.Inverse(root.rotation);
            foreach (Component part in prefab.GetComponentsInChildren<Component>(true))
            {
                if (part is not (SabotCollider { enabled: true, isTrigger: false } or Collider { enabled: true, isTrigger: false })) continue;
                if (Describe(part) is not { } shape || !IsActiveBelow(root, part.transform)) continue;
                shape.Center = unturn * (part.transform.TransformPoint(shape.Center) - root.position);
                Vector3[] edges = Array.ConvertAll(new[] { shape.Side, shape.Up, shape.Along }, edge => unturn * part.transform.TransformVector(edge));
                if (shape.Kind == Kind.Box) edges = edges.OrderBy(edge => Vector3.Dot(edge, edge)).ToArray();
                (shape.Side, shape.Up, shape.Along) = (edges[0], edges[1], edges[2]);
                shape.Material = Assets.Copy(part is SabotCollider ours ? ours.sharedMaterial : ((Collider)part).sharedMaterial);
                shapes.Add(shape);
            }
            return shapes;
        }

        // Nothing in a prefab asset is activeInHierarchy.
        static bool IsActiveBelow(Transform root, Transform part) => part == root || (part.gameObject.activeSelf && IsActiveBelow(root, part.parent));

        static Shape? Describe(Component part) => part switch
        {
            SabotBoxCollider box => Within(Kind.Box, box.center, box.size),
            BoxCollider box => Within(Kind.Box, box.center, box.size),
            SabotSphereCollider sphere => Within(Kind.Sphere, sphere.center, 2 * sphere.radius * Vector3.one),
            SphereCollider sphere => Within(Kind.Sphere, sphere.center, 2 * sphere.radius * Vector3.one),
            SabotCapsuleCollider capsule => Capsule(capsule.center, capsule.radius, capsule.height, capsule.direction.Within(0, 2)),
            CapsuleCollider capsule => Capsule(capsule.center, capsule.radius, capsule.height, capsule.direction.Within(0, 2)),
            _ => null,
        };

        static Shape Within(Kind kind, Vector3 center, Vector3 size) =>
            new() { Kind = kind, Center = center, Side = size.x * Axis(0), Up = size.y * Axis(1), Along = size.z * Axis(2) };

        static Shape Capsule(Vector3 center, float radius, float height, int direction) => new()
        {
            Kind = Kind.Capsule, Center = center, Side = 2 * radius * Axis(direction + 1), Up = 2 * radius * Axis(direction + 2), Along = height * Axis(direction),
        };

        static bool IsOnAnAxis(Vector3 edge)
        {
            Vector3 v = Abs(edge);
            return v.x + v.y + v.z <= 1.0001f * v[LargestAxis(v)];
        }

        static Vector3 Axis(int index) => (index % 3) switch { 0 => Vector3.right, 1 => Vector3.up, _ => Vector3.forward };
        static int LargestAxis(Vector3 v) => v.x >= v.y && v.x >= v.z ? 0 : v.y >= v.z ? 1 : 2;
        static Vector3 Abs(Vector3 v) => new(Mathf.Abs(v.x), Mathf.Abs(v.y), Mathf.Abs(v.z));
        static Vector3 Divide(Vector3 a, Vector3 b) => new(a.x / b.x, a.y / b.y, a.z / b.z);
    }
}
