// PhysX's colliders hold their values, and collide with nothing.

namespace UnityEngine
{
    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
        public bool providesContacts { get; set; }
        public LayerMask includeLayers { get; set; }
        public LayerMask excludeLayers { get; set; }
        public int layerOverridePriority { get; set; }
#if UNITY_6000_0_OR_NEWER
        public PhysicsMaterial sharedMaterial { get; set; }
#else
        public PhysicMaterial sharedMaterial { get; set; }
#endif
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 1;
        public int direction { get; set; } = 1;
    }

    public class MeshCollider : Collider
    {
        public Mesh sharedMesh { get; set; }
        public bool convex { get; set; }
    }

    public class TerrainCollider : Collider
    {
        public TerrainData terrainData { get; set; }
    }

    public enum PrimitiveType { Sphere, Capsule, Cylinder, Cube, Plane, Quad }

    static class Primitives
    {
        /// <summary>Only a plane's mesh has a shape.</summary>
        public static GameObject Create(PrimitiveType type)
        {
            var made = new GameObject(type.ToString());
            Mesh mesh = made.AddComponent<MeshFilter>().sharedMesh = new Mesh { name = made.name, IsBuiltIn = true };
            if (type == PrimitiveType.Plane)
                (mesh.vertices, mesh.triangles) = (new Vector3[] { new(-5, 0, -5), new(-5, 0, 5), new(5, 0, 5), new(5, 0, -5) }, new[] { 0, 1, 2, 0, 2, 3 });
            if (type == PrimitiveType.Cube) made.AddComponent<BoxCollider>();
            else if (type == PrimitiveType.Sphere) made.AddComponent<SphereCollider>();
            else if (type is PrimitiveType.Capsule or PrimitiveType.Cylinder) made.AddComponent<CapsuleCollider>().height = 2;
            else made.AddComponent<MeshCollider>().sharedMesh = mesh;
            return made;
        }
    }
}
