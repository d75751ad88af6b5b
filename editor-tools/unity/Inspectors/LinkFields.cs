using UnityEngine;

namespace Sabot.Editing
{
    /// <summary>Which of a link's fields mean anything, given its place and its kind of joint.</summary>
    static class LinkFields
    {
        public static bool IsShown(SabotArticulationBody link, string field)
        {
            bool isRoot = link.ParentLink == null;
            ArticulationJointType type = isRoot ? ArticulationJointType.FixedJoint : link.jointType;
            return field switch
            {
                "m_Immovable" => isRoot,
                "m_ArticulationJointType" or "m_AnchorPosition" or "m_AnchorRotation" or "m_MatchAnchors" => !isRoot,
                "m_ParentAnchorPosition" or "m_ParentAnchorRotation" => !isRoot && !link.matchAnchors,
                "m_LinearX" or "m_LinearY" or "m_LinearZ" => type == ArticulationJointType.PrismaticJoint,
                "m_Twist" => type is ArticulationJointType.RevoluteJoint or ArticulationJointType.SphericalJoint,
                "m_SwingY" or "m_SwingZ" => type == ArticulationJointType.SphericalJoint,
                "m_JointFriction" => type != ArticulationJointType.FixedJoint,
                "m_XDrive" => Moves(link, 0),
                "m_YDrive" => Moves(link, 1),
                "m_ZDrive" => Moves(link, 2),
                _ => true,
            };
        }

        /// <summary>Along or about that axis of the anchor.</summary>
        public static bool Moves(SabotArticulationBody link, int axis)
        {
            static bool IsOpen(ArticulationDofLock motion) => motion != ArticulationDofLock.LockedMotion;
            return link.ParentLink != null && link.jointType switch
            {
                ArticulationJointType.PrismaticJoint =>
                    axis == (IsOpen(link.linearLockX) ? 0 : IsOpen(link.linearLockY) ? 1 : IsOpen(link.linearLockZ) ? 2 : -1),
                ArticulationJointType.RevoluteJoint => axis == 0 && IsOpen(link.twistLock),
                ArticulationJointType.SphericalJoint => IsOpen(axis == 0 ? link.twistLock : axis == 1 ? link.swingYLock : link.swingZLock),
                _ => false,
            };
        }
    }
}
