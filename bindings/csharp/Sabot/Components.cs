// What only C# gives components. The rest is in Classes.g.cs.

namespace Sabot.Engine
{
    public sealed partial class Transform
    {
        public override void Destroy() =>
            throw new InvalidStateException("A Transform cannot be destroyed by itself. Destroy its GameObject.");
    }

    public unsafe partial class Collider
    {
        /// <summary>As if the Transform had this pose.</summary>
        public Vector3 ClosestPoint(Vector3 point, Pose pose)
        {
            Vector3 result;
            Check(Native.sabot_closest_point(Handle, Id, &pose, &point, &result));
            return result;
        }

        /// <summary>The lines with which an editor would show the shape of ToMesh, two points for each.</summary>
        public Vector3[] Wireframe(bool worldSpace = true) => Native.ReadList<Vector3>(
            (points, room, count) => Native.sabot_collider_wireframe(Handle, Id, Native.Flag(worldSpace), points, room, count), 512);
    }
}
