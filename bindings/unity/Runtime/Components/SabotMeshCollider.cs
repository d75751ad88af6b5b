using UnityEngine;

namespace Sabot
{
    public sealed partial class SabotMeshCollider
    {
        /// <summary>Has no effect: meshes are prepared in one way.</summary>
        public MeshColliderCookingOptions cookingOptions { get; set; }

        private protected override void FitToObject() => m_Mesh = DrawnMesh;

        private protected override void TakeShape(Collider source)
        {
            if (source is MeshCollider mesh) (m_Mesh, m_Convex) = (mesh.sharedMesh, mesh.convex);
        }

        private protected override void OnEnabled() => ProBuilderShapes.FollowIfOne(this);

        internal override void OnChanged()
        {
            base.OnChanged();
            if (!IsRunning) ProBuilderShapes.Forget(this);
        }
    }
}
