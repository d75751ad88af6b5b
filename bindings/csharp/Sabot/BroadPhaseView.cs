using System;

namespace Sabot.Engine
{
    /// <summary>What a world's broad phase holds. The boxes go with the colliders, and the pairs index both.</summary>
    public sealed class BroadPhaseView
    {
        internal BroadPhaseView(Collider[] colliders, Bounds[] boxes, BoxPair[] pairs) => (Colliders, Boxes, Pairs) = (colliders, boxes, pairs);

        public Collider[] Colliders { get; }
        /// <summary>A little larger than the colliders, so that small movements change nothing.</summary>
        public Bounds[] Boxes { get; }
        /// <summary>Those that the last step tracked: they overlap, and may collide or trigger.</summary>
        public BoxPair[] Pairs { get; }
    }

#pragma warning disable CS0649 // The library fills it.
    struct ColliderBox
    {
        public ulong Collider;
        public Bounds Bounds;
    }
#pragma warning restore CS0649

    public sealed unsafe partial class World
    {
        /// <summary>Syncs Transforms first.</summary>
        public BroadPhaseView InspectBroadphase()
        {
            ColliderBox[] boxes = Native.ReadList<ColliderBox>((items, room, count) => Native.sabot_world_boxes(Handle, items, room, count));
            BoxPair[] pairs = Native.ReadList<BoxPair>((items, room, count) => Native.sabot_world_pairs(Handle, items, room, count));
            return new BroadPhaseView(Array.ConvertAll(boxes, box => Wrap<Collider>(box.Collider)), Array.ConvertAll(boxes, box => box.Bounds), pairs);
        }
    }
}
