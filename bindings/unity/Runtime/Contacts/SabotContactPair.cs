using System;
using Unity.Collections;
using UnityEngine;
#if UNITY_6000_3_OR_NEWER
using ObjectId = UnityEngine.EntityId;
#else
using ObjectId = System.Int32;
#endif

// What SabotPhysics.ContactEvent is given. The names with capitals are Unity 2022.3's.

namespace Sabot
{
    /// <summary>Two bodies that touch, or a body and a static collider, which is then the other. Valid until the next step.</summary>
    public readonly unsafe struct SabotContactPairHeader
    {
        readonly ObjectId bodyId, otherBodyId;
        readonly IntPtr pairs;

        internal SabotContactPairHeader(Component body, Component otherBody, SabotContactPair* pairs, int count) =>
            (bodyId, otherBodyId, this.pairs, pairCount) = (ObjectIds.Of(body), ObjectIds.Of(otherBody), (IntPtr)pairs, count);

#if UNITY_6000_3_OR_NEWER
        public ObjectId bodyEntityId => bodyId;
        public ObjectId otherBodyEntityId => otherBodyId;
#endif
#if !UNITY_6000_5_OR_NEWER
#pragma warning disable CS0618 // Unity 6.4 deprecates the conversion.
        public int bodyInstanceID => bodyId;
        public int BodyInstanceID => bodyId;
        public int otherBodyInstanceID => otherBodyId;
        public int OtherBodyInstanceID => otherBodyId;
#pragma warning restore CS0618
#endif
        public Component body => ObjectIds.Find<Component>(bodyId);
        public Component otherBody => ObjectIds.Find<Component>(otherBodyId);
        public int pairCount { get; }

        public Component Body => body;
        public Component OtherBody => otherBody;
        public int PairCount => pairCount;

        public ref readonly SabotContactPair GetContactPair(int index) => ref ((SabotContactPair*)pairs)[ContactIndex.Checked(index, pairCount)];
    }

    /// <summary>Two colliders that touch, or have just parted.</summary>
    public readonly unsafe struct SabotContactPair
    {
        readonly ObjectId colliderId, otherColliderId;
        readonly IntPtr points;
        readonly Engine.EventFlags kind;

        internal SabotContactPair(SabotCollider collider, SabotCollider other, Engine.EventFlags kind, Vector3 impulse, SabotContactPairPoint* points, int count) =>
            (colliderId, otherColliderId, this.kind, impulseSum, this.points, contactCount) =
            (ObjectIds.Of(collider), ObjectIds.Of(other), kind, impulse, (IntPtr)points, count);

#if UNITY_6000_3_OR_NEWER
        public ObjectId colliderEntityId => colliderId;
        public ObjectId otherColliderEntityId => otherColliderId;
#endif
#if !UNITY_6000_5_OR_NEWER
#pragma warning disable CS0618 // Unity 6.4 deprecates the conversion.
        public int colliderInstanceID => colliderId;
        public int ColliderInstanceID => colliderId;
        public int otherColliderInstanceID => otherColliderId;
        public int OtherColliderInstanceID => otherColliderId;
#pragma warning restore CS0618
#endif
        public SabotCollider collider => ObjectIds.Find<SabotCollider>(colliderId);
        public SabotCollider otherCollider => ObjectIds.Find<SabotCollider>(otherColliderId);
        public int contactCount { get; }
        /// <summary>On the first collider.</summary>
        public Vector3 impulseSum { get; }
        public bool isCollisionEnter => kind == Engine.EventFlags.CollisionEnter;
        public bool isCollisionStay => kind == Engine.EventFlags.CollisionStay;
        public bool isCollisionExit => kind == Engine.EventFlags.CollisionExit;

        public SabotCollider Collider => collider;
        public SabotCollider OtherCollider => otherCollider;
        public int ContactCount => contactCount;
        public Vector3 ImpulseSum => impulseSum;
        public bool IsCollisionEnter => isCollisionEnter;
        public bool IsCollisionStay => isCollisionStay;
        public bool IsCollisionExit => isCollisionExit;

        public ref readonly SabotContactPairPoint GetContactPoint(int index) =>
            ref ((SabotContactPairPoint*)points)[ContactIndex.Checked(index, contactCount)];

        public void CopyToNativeArray(NativeArray<SabotContactPairPoint> buffer)
        {
            for (int i = Math.Min(buffer.Length, contactCount) - 1; i >= 0; --i) buffer[i] = GetContactPoint(i);
        }

        /// <summary>The triangle of a mesh or a terrain there, or else 0xffffffff. For the main thread.</summary>
        public uint GetContactPointFaceIndex(int contactIndex)
        {
            SabotContactPairPoint point = GetContactPoint(contactIndex);
            return ContactIndex.Face(collider, otherCollider, point.position, point.normal, point.separation);
        }
    }

    public readonly struct SabotContactPairPoint
    {
        internal SabotContactPairPoint(in Engine.ContactPoint contact, float sign) =>
            (position, separation, normal, impulse) = (contact.Point.ToUnity(), contact.Separation, contact.Normal.ToUnity() * sign, contact.Impulse.ToUnity() * sign);

        public Vector3 position { get; }
        public float separation { get; }
        /// <summary>From the other collider toward the first.</summary>
        public Vector3 normal { get; }
        public Vector3 impulse { get; }

        public Vector3 Position => position;
        public float Separation => separation;
        public Vector3 Normal => normal;
        public Vector3 Impulse => impulse;
    }

    static class ContactIndex
    {
        public static int Checked(int index, int count) =>
            index >= 0 && index < count ? index : throw new IndexOutOfRangeException($"There are {count}, so none at {index}.");

        public static uint Face(SabotCollider first, SabotCollider other, Vector3 point, Vector3 normal, float separation)
        {
            const float Margin = 0.01f;
            SabotCollider mesh = other != null && other.IsHollow ? other : first;
            if (mesh == null || !mesh.IsHollow) return uint.MaxValue;
            Vector3 outward = mesh == other ? normal : -normal;
            float reach = Mathf.Abs(separation) + Margin;
            return mesh.Raycast(new Ray(point + outward * reach, -outward), out SabotRaycastHit hit, 2 * reach) ? (uint)hit.triangleIndex : uint.MaxValue;
        }
    }
}
