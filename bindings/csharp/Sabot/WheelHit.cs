namespace Sabot.Engine
{
    /// <summary>Where a wheel met the ground as the last step began, and what it did there.</summary>
    public readonly struct WheelHit
    {
#pragma warning disable CS0169, CS0649 // The library fills these.
        readonly ulong world;
        public readonly ulong ColliderId;
        public readonly Vector3 Point, Normal, ForwardDir, SidewaysDir;
        public readonly float Force, ForwardSlip, SidewaysSlip;
        readonly int reserved;
#pragma warning restore CS0169, CS0649

        public Collider Collider => World.ColliderIn(world, ColliderId);
    }
}
