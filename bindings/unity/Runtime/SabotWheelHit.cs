using UnityEngine;

namespace Sabot
{
    public struct SabotWheelHit
    {
        internal SabotWheelHit(SabotWorld world, in Engine.WheelHit hit)
        {
            collider = world.Find<SabotCollider>(hit.ColliderId);
            point = hit.Point.ToUnity();
            normal = hit.Normal.ToUnity();
            forwardDir = hit.ForwardDir.ToUnity();
            sidewaysDir = hit.SidewaysDir.ToUnity();
            force = hit.Force;
            forwardSlip = hit.ForwardSlip;
            sidewaysSlip = hit.SidewaysSlip;
        }

        public SabotCollider collider { get; set; }
        public Vector3 point { get; set; }
        public Vector3 normal { get; set; }
        public Vector3 forwardDir { get; set; }
        public Vector3 sidewaysDir { get; set; }
        public float force { get; set; }
        public float forwardSlip { get; set; }
        public float sidewaysSlip { get; set; }
    }
}
