namespace Sabot.Engine
{
    /// <summary>A hit on a part of a hit volume, or on an ordinary collider that was in the way.</summary>
    public readonly struct HitVolumeHit
    {
#pragma warning disable CS0649 // The library fills these.
        public readonly RaycastHit Hit;
        readonly ulong boundId;
#pragma warning restore CS0649

        /// <summary>The volume's outer collider. Null unless a part was hit.</summary>
        public Collider Bound => boundId == 0 ? null : Hit.Collider.World.Wrap<Collider>(boundId);

        /// <summary>The Transform that carries the part. Null unless a part was hit.</summary>
        public Transform Bone => boundId == 0 ? null : Hit.Collider.Transform;
    }

    public sealed unsafe partial class World
    {
        /// <summary>
        /// The first hit, where each collider on boundLayers is only the outer bound of a hit volume. Its parts are the
        /// disabled primitive colliders on and below its object, wherever their Transforms are now.
        /// </summary>
        public bool CastHitVolumes(Query query, int boundLayers, out HitVolumeHit hit)
        {
            fixed (HitVolumeHit* result = &hit) Check(Native.sabot_cast_hit_volumes(Handle, &query, boundLayers, result));
            return hit.Hit.ColliderId != 0;
        }
    }
}
