using System;

namespace Sabot.Engine
{
    /// <summary>A point of contact in the next step, as its first collider sees it.</summary>
    public struct ModifiableContact
    {
        /// <summary>The first is on a dynamic body.</summary>
        public readonly ulong ColliderId, OtherColliderId;
        public Vector3 Point;
        /// <summary>From the other collider toward the first.</summary>
        public Vector3 Normal;
        /// <summary>Negative for an overlap.</summary>
        public float Separation;
        /// <summary>What the contact drives the first collider's velocity to, relative to the other's.</summary>
        public Vector3 TargetVelocity;
        /// <summary>The most that the point may push in the step, in N s. Zero leaves it out.</summary>
        public float MaxImpulse;
        public float StaticFriction, DynamicFriction, Bounciness;
    }

    public sealed unsafe partial class World
    {
        ModifiableContact[] modifiableContacts = Array.Empty<ModifiableContact>();

        /// <summary>
        /// Where these colliders touch others, or may come to in a step of that length. The points of a pair are next to
        /// each other. Valid until the next call.
        /// </summary>
        public Span<ModifiableContact> GetModifiableContacts(ReadOnlySpan<ulong> colliderIds, float seconds)
        {
            int count;
            do
            {
                fixed (ulong* ids = &Native.Start(colliderIds))
                fixed (ModifiableContact* contacts = modifiableContacts)
                {
                    Check(Native.sabot_modifiable_contacts(
                        Handle, ids, colliderIds.Length, seconds, contacts, modifiableContacts.Length, &count));
                }
            } while (Native.Grow(ref modifiableContacts, count));
            return modifiableContacts.AsSpan(0, count);
        }

        /// <summary>Takes back all that GetModifiableContacts last listed. The changes hold for the next step.</summary>
        public void ModifyContacts(ReadOnlySpan<ModifiableContact> contacts)
        {
            fixed (ModifiableContact* start = &Native.Start(contacts))
                Check(Native.sabot_modify_contacts(Handle, start, contacts.Length));
        }
    }
}
