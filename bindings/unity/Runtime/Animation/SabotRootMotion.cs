using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;

namespace Sabot
{
    /// <summary>
    /// An Animator gives its root motion to Unity's Rigidbody or CharacterController. Finding neither, it would move the
    /// Transform through walls. This hidden script takes the motion instead, unless one of the game's does.
    /// </summary>
    [AddComponentMenu(""), DisallowMultipleComponent]
    sealed class SabotRootMotion : MonoBehaviour
    {
        const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Dictionary<Type, bool> takesMotion = new();
        static readonly List<MonoBehaviour> scripts = new();

        // A character's, from gravity.
        Vector3 fall;

        public static void AttachIfNeeded(GameObject owner)
        {
            if (owner.TryGetComponent(out Animator animator) && animator.applyRootMotion && Application.IsPlaying(owner)) Of(owner);
        }

        public static SabotRootMotion Of(GameObject owner)
        {
            if (!owner.TryGetComponent(out SabotRootMotion motion)) (motion = owner.AddComponent<SabotRootMotion>()).hideFlags = HideFlags.HideInInspector;
            return motion;
        }

        public void Apply(Animator animator)
        {
            float seconds = Time.deltaTime;
            if (seconds <= 0 || !MovesItsRoot(animator)) return;
            if (TryGetComponent(out SabotCharacterController character) && character.enabled) Walk(character, animator, seconds);
            else if (TryGetComponent(out SabotRigidbody body) && !body.isKinematic) Drive(body, animator, seconds);
            else animator.ApplyBuiltinRootMotion();
        }

        // Apply Root Motion is often on where clips only flash or wobble something, and must not stop that body.
        static bool MovesItsRoot(Animator animator) => animator.isHuman || animator.hasRootMotion ||
            !animator.deltaPosition.Equals(Vector3.zero) || !animator.deltaRotation.Equals(Quaternion.identity);

        // The weight is 1 in a clip that leaves height to gravity, and 0 in one that has a jump of its own.
        static void Drive(SabotRigidbody body, Animator animator, float seconds)
        {
            Vector3 velocity = animator.deltaPosition / seconds;
            if (body.useGravity) velocity.y += (body.linearVelocity.y - velocity.y) * Mathf.Clamp01(animator.gravityWeight);
            body.linearVelocity = velocity;
            if (!animator.deltaRotation.Equals(Quaternion.identity)) body.MoveRotation(body.rotation * animator.deltaRotation);
        }

        static bool TakesMotion(Type type)
        {
            if (type == null || type == typeof(SabotRootMotion)) return false;
            if (!takesMotion.TryGetValue(type, out bool takes))
                takesMotion[type] = takes = type.GetMember(nameof(OnAnimatorMove), MemberTypes.Method, Declared).Length > 0 || TakesMotion(type.BaseType);
            return takes;
        }

        void Walk(SabotCharacterController character, Animator animator, float seconds)
        {
            float weight = Mathf.Clamp01(animator.gravityWeight);
            fall = (character.isGrounded || weight == 0 ? Vector3.zero : fall) + Physics.gravity * (weight * seconds);
            transform.rotation *= animator.deltaRotation;
            character.Move(animator.deltaPosition + fall * seconds);
        }

        void OnAnimatorMove()
        {
            if (!TryGetComponent(out Animator animator) || !animator.applyRootMotion) return;
            gameObject.GetComponents(scripts);
            bool taken = scripts.Exists(static script => script != null && TakesMotion(script.GetType()));
            scripts.Clear();
            if (!taken) Apply(animator);
        }
    }

    public static class SabotAnimatorExtensions
    {
        /// <summary>Animator.ApplyBuiltinRootMotion, for an object with a Sabot body or character.</summary>
        public static void ApplySabotRootMotion(this Animator animator)
        {
            if (Application.IsPlaying(animator)) SabotRootMotion.Of(animator.gameObject).Apply(animator);
            else animator.ApplyBuiltinRootMotion();
        }
    }
}
