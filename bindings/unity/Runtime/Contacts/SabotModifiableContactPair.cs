using System;
using UnityEngine;
#if UNITY_6000_3_OR_NEWER
using ObjectId = UnityEngine.EntityId;
#else
using ObjectId = System.Int32;
#endif

namespace Sabot
{
    /// <summary>The points where two colliders touch in the next step. The first is on a dynamic body. Valid only in the handler.</summary>
    public unsafe struct SabotModifiableContactPair
    {
        /// <summary>Of the colliders' objects.</summary>
        public Quaternion rotation, otherRotation;
        public Vector3 position, otherPosition;

        readonly ObjectId colliderId, otherColliderId, bodyId, otherBodyId;
        readonly IntPtr contacts;

        internal SabotModifiableContactPair(SabotCollider collider, SabotCollider other, Engine.ModifiableContact* contacts, int count)
        {
            (colliderId, otherColliderId, this.contacts, contactCount) = (ObjectIds.Of(collider), ObjectIds.Of(other), (IntPtr)contacts, count);
            (position, rotation, bodyId, bodyVelocity, bodyAngularVelocity) = Describe(collider.Node);
            (otherPosition, otherRotation, otherBodyId, otherBodyVelocity, otherBodyAngularVelocity) = Describe(other.Node);
        }

#if UNITY_6000_3_OR_NEWER
        public ObjectId colliderEntityId => colliderId;
        public ObjectId otherColliderEntityId => otherColliderId;
        public ObjectId bodyEntityId => bodyId;
        public ObjectId otherBodyEntityId => otherBodyId;
#endif
#if !UNITY_6000_5_OR_NEWER
#pragma warning disable CS0618 // Unity 6.4 deprecates the conversion.
        public int colliderInstanceID => colliderId;
        public int otherColliderInstanceID => otherColliderId;
        public int bodyInstanceID => bodyId;
        public int otherBodyInstanceID => otherBodyId;
#pragma warning restore CS0618
#endif
        public Vector3 bodyVelocity { get; }
        public Vector3 bodyAngularVelocity { get; }
        public Vector3 otherBodyVelocity { get; }
        public Vector3 otherBodyAngularVelocity { get; }
        public int contactCount { get; }

        /// <summary>Every scale is 1, and any other value is refused.</summary>
        public ModifiableMassProperties massProperties
        {
            get => new() { inverseMassScale = 1, inverseInertiaScale = 1, otherInverseMassScale = 1, otherInverseInertiaScale = 1 };
            set
            {
                if (!value.Equals(massProperties)) throw new NotSupportedException("Sabot cannot scale the masses of a contact: massProperties must stay 1.");
            }
        }

        public Vector3 GetPoint(int i) => At(i).Point.ToUnity();
        public void SetPoint(int i, Vector3 v) => At(i).Point = v.ToEngine();
        public Vector3 GetNormal(int i) => At(i).Normal.ToUnity();
        public void SetNormal(int i, Vector3 normal) => At(i).Normal = normal.ToEngine();
        public float GetSeparation(int i) => At(i).Separation;
        public void SetSeparation(int i, float separation) => At(i).Separation = separation;
        public Vector3 GetTargetVelocity(int i) => At(i).TargetVelocity.ToUnity();
        public void SetTargetVelocity(int i, Vector3 velocity) => At(i).TargetVelocity = velocity.ToEngine();
        public float GetBounciness(int i) => At(i).Bounciness;
        public void SetBounciness(int i, float bounciness) => At(i).Bounciness = bounciness.Within(0, 1);
        public float GetStaticFriction(int i) => At(i).StaticFriction;
        public void SetStaticFriction(int i, float staticFriction) => At(i).StaticFriction = staticFriction.Within(0, Assets.MaxFriction);
        public float GetDynamicFriction(int i) => At(i).DynamicFriction;
        public void SetDynamicFriction(int i, float dynamicFriction) => At(i).DynamicFriction = dynamicFriction.Within(0, Assets.MaxFriction);
        public float GetMaxImpulse(int i) => At(i).MaxImpulse;
        public void SetMaxImpulse(int i, float value) => At(i).MaxImpulse = value;
        public void IgnoreContact(int i) => SetMaxImpulse(i, 0);

        /// <summary>The triangle of a mesh or a terrain there, or else 0xffffffff.</summary>
        public uint GetFaceIndex(int i) => ContactIndex.Face(ObjectIds.Find<SabotCollider>(colliderId), ObjectIds.Find<SabotCollider>(otherColliderId),
            GetPoint(i), GetNormal(i), GetSeparation(i));

        static (Vector3, Quaternion, ObjectId, Vector3, Vector3) Describe(Node node)
        {
            SabotComponent body = node.Body;
            var (linear, angular) = body?.Live switch
            {
                Engine.Rigidbody rigid => (rigid.LinearVelocity, rigid.AngularVelocity),
                Engine.ArticulationBody link => (link.LinearVelocity, link.AngularVelocity),
                _ => default((Engine.Vector3, Engine.Vector3)),
            };
            return (node.Native.Transform.Position.ToUnity(), node.Native.Transform.Rotation.ToUnity(), ObjectIds.Of(body), linear.ToUnity(), angular.ToUnity());
        }

        ref Engine.ModifiableContact At(int i) => ref ((Engine.ModifiableContact*)contacts)[ContactIndex.Checked(i, contactCount)];
    }
}
