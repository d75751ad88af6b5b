using System;
using UnityEngine;

namespace Sabot
{
    public sealed partial class SabotMeshCollider
    {
        // Unity copies a whole array for each read, so these are kept until the collider is edited.
        [NonSerialized] Vector2[] secondUvs;
        [NonSerialized] int[] corners;

        /// <summary>Null if the mesh has no second set, or no such triangle.</summary>
        internal Vector2? SecondUv(int triangle, Vector3 weights)
        {
            if (triangle < 0 || m_Mesh == null || !m_Mesh.isReadable) return null;
            if (secondUvs == null) (secondUvs, corners) = (m_Mesh.uv2, m_Mesh.triangles);
            if (secondUvs.Length == 0 || 3 * triangle >= corners.Length) return null;
            Vector2 a = secondUvs[corners[3 * triangle]], b = secondUvs[corners[3 * triangle + 1]], c = secondUvs[corners[3 * triangle + 2]];
            return new Vector2(Vector3.Dot(weights, new Vector3(a.x, b.x, c.x)), Vector3.Dot(weights, new Vector3(a.y, b.y, c.y)));
        }

        private protected override void OnEdited()
        {
            base.OnEdited();
            (secondUvs, corners) = (null, null);
        }
    }
}
