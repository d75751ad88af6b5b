using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using UnityEngine;
#if !UNITY_6000_0_OR_NEWER
using PhysicsMaterial = UnityEngine.PhysicMaterial;
#endif

namespace Sabot
{
    /// <summary>The engine's copies of Unity's materials and meshes, shared by all worlds.</summary>
    static class Assets
    {
        public const float MaxFriction = 1e6f;

        sealed class MaterialCopy
        {
            public readonly Engine.PhysicsMaterial Native = new();
            public (float, float, float, int, int)? Seen;
        }

        sealed class MeshCopy
        {
            public Engine.Mesh Native;
            public ulong Digest;
            public bool IsFinal;
        }

        static readonly Dictionary<PhysicsMaterial, MaterialCopy> materials = new();
        static readonly List<PhysicsMaterial> destroyed = new();
        static readonly ConditionalWeakTable<Mesh, MeshCopy> meshes = new();

        /// <summary>Goes up when the game edits a material.</summary>
        public static int MaterialEdits { get; private set; }

        public static Engine.PhysicsMaterial Copy(PhysicsMaterial material)
        {
            if (material == null) return null;
            if (!materials.TryGetValue(material, out MaterialCopy copy)) materials.Add(material, copy = new MaterialCopy());
            Refresh(material, copy);
            return copy.Native;
        }

        /// <summary>Unity gives no notice of an edit to a material, so each step looks.</summary>
        public static void RefreshMaterials()
        {
            foreach (var pair in materials)
            {
                if (pair.Key == null) destroyed.Add(pair.Key);
                else Refresh(pair.Key, pair.Value);
            }
            foreach (PhysicsMaterial material in destroyed) materials.Remove(material);
            destroyed.Clear();
        }

        /// <summary>Colliders share a copy, and so its tree or hull, until the mesh's contents change.</summary>
        public static Engine.Mesh Copy(Mesh mesh)
        {
            if (mesh == null) return null;
            MeshCopy copy = meshes.GetOrCreateValue(mesh);
            // Reading from the graphics card is slow, and in a player nothing can change such a mesh.
            if (copy.IsFinal) return copy.Native;
            var (vertices, indices) = MeshReader.Read(mesh);
            ulong digest = Digest(vertices, indices);
            if (copy.Native == null || copy.Digest != digest)
            {
                copy.Native = indices.Length == 0 ? null : new Engine.Mesh(Array.ConvertAll(vertices, Conversions.ToEngine), indices,
                    mesh.isReadable ? Array.ConvertAll(mesh.uv, uv => new Engine.Vector2(uv.x, uv.y)) : null);
                copy.Digest = digest;
            }
            copy.IsFinal = !mesh.isReadable && !Application.isEditor;
            return copy.Native;
        }

        // FNV-1a, a word at a time.
        static ulong Digest(Vector3[] vertices, int[] indices)
        {
            ulong digest = 14695981039346656037;
            void Add(int word) => digest = unchecked((digest ^ (uint)word) * 1099511628211);
            foreach (Vector3 vertex in vertices)
            {
                for (int axis = 0; axis < 3; ++axis) Add(BitConverter.SingleToInt32Bits(vertex[axis]));
            }
            foreach (int index in indices) Add(index);
            return digest;
        }

        static void Refresh(PhysicsMaterial material, MaterialCopy copy)
        {
            var now = (material.dynamicFriction, material.staticFriction, material.bounciness, (int)material.frictionCombine, (int)material.bounceCombine);
            if (copy.Seen is { } seen && seen.Equals(now)) return;
            if (copy.Seen != null) ++MaterialEdits;
            copy.Seen = now;
            copy.Native.DynamicFriction = now.dynamicFriction.Within(0, MaxFriction);
            copy.Native.StaticFriction = now.staticFriction.Within(0, MaxFriction);
            copy.Native.Bounciness = now.bounciness.Within(0, 1);
            copy.Native.FrictionCombine = (Engine.PhysicsMaterialCombine)material.frictionCombine;
            copy.Native.BounceCombine = (Engine.PhysicsMaterialCombine)material.bounceCombine;
        }
    }
}
