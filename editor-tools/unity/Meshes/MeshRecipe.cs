using System;
using UnityEngine;
using UnityEngine.Rendering;
using Generate = Sabot.Engine.MeshGen;

namespace Sabot.Editing
{
    enum Shape { Cube, Sphere, Capsule, Cylinder, Cone, Pyramid, Tube, Torus, Plane, Quad }

    /// <summary>What to generate. The defaults give the sizes of Unity's primitives.</summary>
    [Serializable]
    sealed class MeshRecipe
    {
        public Shape shape;
        public Vector3 size = Vector3.one;
        public float radius = 0.5f, innerRadius = 0.25f, height = 2;
        public int segments = 24;

        public bool UsesSize => shape is Shape.Cube or Shape.Pyramid or Shape.Plane or Shape.Quad;
        public bool UsesHeight => shape is Shape.Capsule or Shape.Cylinder or Shape.Cone or Shape.Tube;
        public bool UsesInnerRadius => shape is Shape.Tube or Shape.Torus;

        public static MeshRecipe Default(Shape shape) =>
            new() { shape = shape, height = shape == Shape.Cone ? 1 : 2, size = Vector3.one * (shape == Shape.Plane ? 10 : 1) };

        public Mesh Build()
        {
            using Engine.Mesh mesh = shape switch
            {
                Shape.Cube => Generate.Box(size.ToEngine()),
                Shape.Sphere => Generate.Sphere(radius, segments, Math.Max(2, segments * 2 / 3)),
                Shape.Capsule => Generate.Capsule(radius, height, segments),
                Shape.Cylinder => Generate.Cylinder(radius, height, segments),
                Shape.Cone => Generate.Cone(radius, height, segments),
                Shape.Pyramid => Generate.Pyramid(size.ToEngine()),
                Shape.Tube => Generate.Tube(radius, innerRadius, height, segments),
                Shape.Torus => Generate.Torus((radius + innerRadius) / 2, (radius - innerRadius) / 2, segments),
                Shape.Plane => Generate.Plane(size.x, size.z),
                _ => Generate.Quad(size.x, size.y),
            };
            return ToUnity(mesh, shape.ToString());
        }

        internal static Mesh ToUnity(Engine.Mesh mesh, string name) => new()
        {
            name = name,
            indexFormat = mesh.VertexCount > ushort.MaxValue ? IndexFormat.UInt32 : IndexFormat.UInt16,
            vertices = Array.ConvertAll(mesh.GetVertices(), Conversions.ToUnity),
            normals = Array.ConvertAll(mesh.GetNormals(), Conversions.ToUnity),
            tangents = Array.ConvertAll(mesh.GetTangents(), t => new Vector4(t.X, t.Y, t.Z, t.W)),
            uv = Array.ConvertAll(mesh.GetUvs(), uv => new Vector2(uv.X, uv.Y)),
            triangles = mesh.GetIndices(),
        };
    }
}
