using UnityEngine;

namespace Sabot
{
    public sealed partial class SabotCapsuleCollider
    {
        private protected override void FitToObject()
        {
            if (DrawnMesh is not { } mesh) return;
            Vector3 extents = mesh.bounds.extents;
            (m_Center, m_Radius, m_Height) = (mesh.bounds.center, Mathf.Max(extents.x, extents.z), 2 * extents.y);
        }

        private protected override void TakeShape(Collider source)
        {
            if (source is CapsuleCollider capsule) (m_Center, m_Radius, m_Height, m_Direction) = (capsule.center, capsule.radius, capsule.height, capsule.direction);
        }
    }
}
