using UnityEngine;

namespace Sabot
{
    public sealed partial class SabotSphereCollider
    {
        private protected override void FitToObject()
        {
            if (DrawnMesh is not { } mesh) return;
            Vector3 extents = mesh.bounds.extents;
            (m_Center, m_Radius) = (mesh.bounds.center, Mathf.Max(extents.x, Mathf.Max(extents.y, extents.z)));
        }

        private protected override void TakeShape(Collider source)
        {
            if (source is SphereCollider sphere) (m_Center, m_Radius) = (sphere.center, sphere.radius);
        }
    }
}
