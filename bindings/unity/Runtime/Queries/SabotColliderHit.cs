#if UNITY_6000_3_OR_NEWER
using ObjectId = UnityEngine.EntityId;
#else
using ObjectId = System.Int32;
#endif

namespace Sabot
{
    /// <summary>One result of a batch of overlaps.</summary>
    public readonly struct SabotColliderHit
    {
        readonly ObjectId colliderId;

        internal SabotColliderHit(SabotCollider collider) => colliderId = ObjectIds.Of(collider);

        public SabotCollider collider => ObjectIds.Find<SabotCollider>(colliderId);

#if UNITY_6000_3_OR_NEWER
        public ObjectId entityId => colliderId;
#endif
#if !UNITY_6000_5_OR_NEWER
#pragma warning disable CS0618 // Unity 6.4 deprecates the conversion.
        public int instanceID => colliderId;
#pragma warning restore CS0618
#endif
    }
}
