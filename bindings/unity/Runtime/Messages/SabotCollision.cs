using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    public readonly struct SabotContactPoint
    {
        internal SabotContactPoint(in Engine.ContactPoint contact, bool flipped, SabotCollider self, SabotCollider other)
        {
            point = contact.Point.ToUnity();
            normal = (flipped ? -contact.Normal : contact.Normal).ToUnity();
            impulse = contact.Impulse.ToUnity();
            separation = contact.Separation;
            thisCollider = self;
            otherCollider = other;
        }

        public Vector3 point { get; }
        /// <summary>From the other collider toward this one.</summary>
        public Vector3 normal { get; }
        public Vector3 impulse { get; }
        public float separation { get; }
        public SabotCollider thisCollider { get; }
        public SabotCollider otherCollider { get; }
    }

    /// <summary>Members without "this" are of the other side. With reuseCollisionCallbacks on, one instance serves all messages.</summary>
    public sealed partial class SabotCollision
    {
        SabotContactPoint[] points = Array.Empty<SabotContactPoint>();

        public Vector3 impulse { get; private set; }
        public Vector3 relativeVelocity { get; private set; }
        public int contactCount { get; private set; }
        public SabotCollider collider { get; private set; }
        public SabotCollider thisCollider { get; private set; }
        public Component body { get; private set; }
        public Component thisBody { get; private set; }

        public SabotRigidbody rigidbody => body as SabotRigidbody;
        public SabotRigidbody thisRigidbody => thisBody as SabotRigidbody;
        public SabotArticulationBody articulationBody => body as SabotArticulationBody;
        public SabotArticulationBody thisArticulationBody => thisBody as SabotArticulationBody;
        /// <summary>The body's, or else the collider's.</summary>
        public Transform transform => body != null ? body.transform : collider.transform;
        public Transform thisTransform => thisBody != null ? thisBody.transform : thisCollider.transform;
        public GameObject gameObject => transform.gameObject;
        public GameObject thisGameObject => thisTransform.gameObject;

        /// <summary>A new array each time. GetContact and GetContacts do not allocate.</summary>
        public SabotContactPoint[] contacts => points.AsSpan(0, contactCount).ToArray();

        public SabotContactPoint GetContact(int index) => index >= 0 && index < contactCount
            ? points[index]
            : throw new ArgumentOutOfRangeException(nameof(index), $"There are {contactCount} contacts, so none at {index}.");

        public int GetContacts(SabotContactPoint[] contacts)
        {
            int count = Math.Min(contactCount, contacts.Length);
            Array.Copy(points, contacts, count);
            return count;
        }

        public int GetContacts(List<SabotContactPoint> contacts)
        {
            contacts.Clear();
            for (int i = 0; i < contactCount; ++i) contacts.Add(points[i]);
            return contactCount;
        }

        internal SabotCollision Describe(SabotWorld world, in Engine.PairEvent pair, bool flipped)
        {
            var (self, other) = flipped ? (pair.Second, pair.First) : (pair.First, pair.Second);
            (thisCollider, thisBody) = (world.Find<SabotCollider>(self.ColliderId), world.Find<SabotComponent>(self.BodyId));
            (collider, body) = (world.Find<SabotCollider>(other.ColliderId), world.Find<SabotComponent>(other.BodyId));
            impulse = pair.Impulse.ToUnity();
            relativeVelocity = (flipped ? -pair.RelativeVelocity : pair.RelativeVelocity).ToUnity();
            contactCount = pair.ContactCount;
            if (points.Length < contactCount) points = new SabotContactPoint[contactCount];
            for (int i = 0; i < contactCount; ++i)
                points[i] = new SabotContactPoint(world.Native.Contacts[pair.FirstContact + i], flipped, thisCollider, collider);
            return this;
        }
    }
}
