using UnityEngine;

namespace Sabot
{
    public sealed partial class SabotRigidbody
    {
        /// <summary>Sets the mass from the volume of the body's solid colliders as they are now, in kilograms per cubic metre.</summary>
        public void SetDensity(float density)
        {
            if (Native == null) return;
            Node.World.SyncTransforms();
            float volume = 0;
            foreach (SabotCollider collider in GetComponentsInChildren<SabotCollider>())
            {
                if (collider.enabled && !collider.isTrigger && collider.attachedRigidbody == this) volume += VolumeOf(collider);
            }
            if (volume > 0) mass = density * volume;
        }

        // A mesh would lose some of a round shape's volume.
        static float VolumeOf(SabotCollider collider)
        {
            if (collider is SabotWheelCollider) return 0;
            if (collider is SabotSphereCollider) return CapsuleVolume(collider.bounds.extents.x, 0);
            if (collider is SabotCapsuleCollider capsule)
            {
                Vector3 scale = capsule.transform.lossyScale;
                float Along(int turns) => Mathf.Abs(scale[(capsule.direction + turns) % 3]);
                return CapsuleVolume(capsule.radius * Mathf.Max(Along(1), Along(2)), capsule.height * Along(0));
            }
            using Engine.Mesh mesh = collider.Native.ToMesh();
            return mesh == null ? 0 : Mathf.Abs((float)Engine.MeshTools.Measure(mesh).Volume);
        }

        static float CapsuleVolume(float radius, float height) =>
            Mathf.PI * radius * radius * (Mathf.Max(height - 2 * radius, 0) + 4 * radius / 3);
    }
}
