using System;

namespace Sabot.Engine
{
    struct GroundClampOptions
    {
        public int LayerMask;
        public float Height, MaxRise, MaxDrop;
        public int AlignToNormal;
    }

    public sealed unsafe partial class World
    {
        /// <summary>
        /// Moves each Transform along Y to that height above the ground, and returns the ground found for each. One with
        /// none in reach stays put, and its hit has no collider.
        /// </summary>
        public RaycastHit[] ClampToGround(Transform[] transforms, int layerMask = Query.DefaultRaycastLayers, float height = 0,
            float maxRise = 2, float maxDrop = float.PositiveInfinity, bool alignToNormal = false)
        {
            var options = new GroundClampOptions
            {
                LayerMask = layerMask, Height = height, MaxRise = maxRise, MaxDrop = maxDrop, AlignToNormal = Native.Flag(alignToNormal),
            };
            ulong[] ids = Array.ConvertAll(Native.NotNull(transforms, nameof(transforms)), IdOf);
            var grounds = new RaycastHit[ids.Length];
            fixed (ulong* objects = ids)
            fixed (RaycastHit* results = grounds)
                Check(Native.sabot_clamp_to_ground(Handle, objects, ids.Length, &options, results));
            return grounds;
        }
    }
}
