using System;
using UnityEngine;

namespace Sabot
{
    /// <summary>Gives one of Unity's colliders a Sabot collider with its values.</summary>
    static class ColliderAdoption
    {
        static Collider source;

        /// <summary>A collider that is added meanwhile waits to join its world, since it does not have its switch yet.</summary>
        public static bool IsBusy { get; private set; }

        /// <summary>Whether Sabot has nothing for it yet. What one of Unity's bodies carries is PhysX's to move.</summary>
        public static bool IsOrphan(Collider collider)
        {
            if (ClassFor(collider) is not { } type || collider.GetComponent(type) != null) return false;
            for (Transform above = collider.transform; above != null; above = above.parent)
            {
                if (above.TryGetComponent(out Rigidbody _) || above.TryGetComponent(out ArticulationBody _)) return false;
            }
            return !(collider.TryGetComponent(out SabotTwins twins) && twins.Has(collider));
        }

        static Type ClassFor(Collider collider) => collider switch
        {
            BoxCollider => typeof(SabotBoxCollider),
            SphereCollider => typeof(SabotSphereCollider),
            CapsuleCollider => typeof(SabotCapsuleCollider),
            MeshCollider => typeof(SabotMeshCollider),
            TerrainCollider => typeof(SabotTerrainCollider),
            _ => null,
        };

        /// <summary>Unity's AddComponent runs OnEnable at once, so the new collider asks for its values from there.</summary>
        public static Collider TakeSource()
        {
            Collider taken = source;
            source = null;
            return taken;
        }

        /// <summary>
        /// The original becomes the twin. If it is shared, others may rely on it, and it keeps its part in PhysX.
        /// Otherwise it is like any twin. It is not destroyed, which Unity forbids in many callbacks.
        /// </summary>
        public static void Adopt(Collider original, bool shared)
        {
            SabotCollider made = Copy(original);
            SabotTwins.Of(original.gameObject).Add(original, shared);
            made.OnChanged();
        }

        public static SabotCollider Copy(Collider original)
        {
            (source, IsBusy) = (original, true);
            try
            {
                var made = (SabotCollider)original.gameObject.AddComponent(ClassFor(original));
                made.Initialize();
                made.enabled = original.enabled;
                return made;
            }
            finally
            {
                (source, IsBusy) = (null, false);
            }
        }
    }

    public static partial class SabotPhysics
    {
        /// <summary>GameObject.CreatePrimitive, with a Sabot collider.</summary>
        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var made = GameObject.CreatePrimitive(type);
            if (!made.TryGetComponent(out Collider original)) return made;
            if (Application.isPlaying)
            {
                ColliderAdoption.Adopt(original, shared: false);
            }
            else
            {
                ColliderAdoption.Copy(original);
                UnityEngine.Object.DestroyImmediate(original);
            }
            return made;
        }
    }
}
