using UnityEngine;

namespace Sabot
{
    public sealed partial class SabotBoxCollider
    {
        private protected override void FitToObject()
        {
            if (DrawnMesh is { } mesh) (m_Center, m_Size) = (mesh.bounds.center, mesh.bounds.size);
        }

        private protected override void TakeShape(Collider source)
        {
            if (source is BoxCollider box) (m_Center, m_Size) = (box.center, box.size);
        }
    }
}
