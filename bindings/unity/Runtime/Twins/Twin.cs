using System;
using UnityEngine;

namespace Sabot
{
    /// <summary>
    /// One collider's twin. It is on the same object, so it has the pose, the layer, the tag and the scripts that Unity's
    /// systems look for. It has no Rigidbody, so PhysX never moves it.
    /// </summary>
    struct Twin
    {
        SabotTwins keeper;
        Collider collider;
        bool shared, lookedForShared;
        // A cylinder's or a cone's.
        Mesh hull;
        (Vector3, float, float, int) hullShape;

        public readonly bool Is(Collider other) => collider == other;

        public void Follow(SabotCollider owner)
        {
            if (ColliderAdoption.IsBusy) return;
            if (owner == null || owner.IsRetired)
            {
                Release();
                return;
            }
            if (!lookedForShared && owner.TryGetComponent(out keeper)) shared = (collider = keeper.ClaimShared(ClassFor(owner))) is not null;
            lookedForShared = true;
            bool wanted = owner.IsRunning && (shared || (Twins.Layers != 0 && (Twins.Layers >> owner.gameObject.layer & 1) != 0));
            if (wanted && collider == null && !shared && ClassFor(owner) is { } type) collider = (keeper = SabotTwins.Of(owner.gameObject)).Claim(type);
            if (collider == null) return;
            if (wanted) CopyShape(owner);
            if (collider.enabled != wanted) collider.enabled = wanted;
        }

        public void Release()
        {
            if (collider != null && keeper != null) keeper.Return(collider);
            if (hull != null && Application.isPlaying) UnityEngine.Object.Destroy(hull);
            this = default;
        }

        static Type ClassFor(SabotCollider owner) => owner switch
        {
            SabotBoxCollider => typeof(BoxCollider),
            SabotSphereCollider => typeof(SphereCollider),
            SabotCapsuleCollider or SabotCharacterController => typeof(CapsuleCollider),
            SabotMeshCollider or SabotCylinderCollider or SabotConeCollider => typeof(MeshCollider),
            SabotTerrainCollider => typeof(TerrainCollider),
            _ => null,
        };

        void CopyShape(SabotCollider owner)
        {
            // Unity logs an error for a hollow trigger, even for a moment.
            bool trigger = owner.isTrigger && !owner.IsHollow;
            if (collider.isTrigger && !trigger) collider.isTrigger = false;
            switch (owner, collider)
            {
                case (SabotBoxCollider from, BoxCollider to):
                    (to.center, to.size) = (from.center, from.size);
                    break;
                case (SabotSphereCollider from, SphereCollider to):
                    (to.center, to.radius) = (from.center, from.radius);
                    break;
                case (SabotCapsuleCollider from, CapsuleCollider to):
                    (to.center, to.radius, to.height, to.direction) = (from.center, from.radius, from.height, from.direction);
                    break;
                case (SabotCharacterController from, CapsuleCollider to):
                    (to.center, to.radius, to.height, to.direction) = (from.center, from.radius, from.height, 1);
                    break;
                case (SabotMeshCollider from, MeshCollider to):
                    (to.convex, to.sharedMesh) = (from.convex, from.sharedMesh);
                    break;
                case (SabotCylinderCollider from, MeshCollider to):
                    ShowHull(to, (from.center, from.radius, from.height, from.direction), pointed: false);
                    break;
                case (SabotConeCollider from, MeshCollider to):
                    ShowHull(to, (from.center, from.radius, from.height, from.direction), pointed: true);
                    break;
                case (SabotTerrainCollider from, TerrainCollider to):
                    to.terrainData = from.terrainData;
                    break;
            }
            if (trigger) collider.isTrigger = true;
            collider.sharedMaterial = owner.sharedMaterial;
        }

        void ShowHull(MeshCollider to, (Vector3 Center, float Radius, float Height, int Direction) shape, bool pointed)
        {
            const int Sides = 32;
            if (hull != null && hullShape.Equals(shape)) return;
            Vector3 Axis(int offset) => ((shape.Direction + offset) % 3) switch { 0 => Vector3.right, 1 => Vector3.up, _ => Vector3.forward };

            // The corners alternate between the two ends, and each three in a row make a triangle. PhysX closes the hull.
            var corners = new Vector3[2 * Sides];
            var triangles = new int[3 * corners.Length];
            for (int i = 0; i < corners.Length; ++i)
            {
                bool top = i % 2 == 1;
                Vector3 spoke = Quaternion.AngleAxis(360f * (i / 2) / Sides, Axis(0)) * Axis(1) * (top && pointed ? 0 : shape.Radius);
                corners[i] = shape.Center + spoke + Axis(0) * (top ? shape.Height : -shape.Height) / 2;
                for (int k = 0; k < 3; ++k) triangles[3 * i + k] = (i + k) % corners.Length;
            }
            if (hull == null) hull = new Mesh { name = "Sabot Twin", hideFlags = HideFlags.DontSaveInEditor | HideFlags.DontSaveInBuild };
            (hull.vertices, hull.triangles, hullShape) = (corners, triangles, shape);
            (to.convex, to.sharedMesh) = (true, hull);
        }
    }
}
