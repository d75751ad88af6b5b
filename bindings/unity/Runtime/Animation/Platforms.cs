using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>
    /// Kinematic bodies that Animate Physics has moved. An animation writes their Transforms, which would teleport them.
    /// Unity moves them there in the next step instead, so that they have a velocity, and carry and push what they touch.
    /// </summary>
    sealed class Platforms
    {
        readonly List<(SabotRigidbody Body, Engine.Vector3 Position, Engine.Quaternion Rotation)> starts = new();
        readonly HashSet<Node> noted = new();

        /// <summary>Before the engine hears of it.</summary>
        public void NoteMove(Node node)
        {
            if (noted.Contains(node) || (node.Users == 0 && node.Body is not SabotRigidbody { isKinematic: true }) || !IsAnimatedWithPhysics(node.Transform)) return;
            if (node.Users == 0) NoteStart(node);
            else node.World.Nodes.Family(node).ForEach(NoteStart);
        }

        /// <summary>Once the engine has teleported them.</summary>
        public void TurnJumpsIntoMoves()
        {
            foreach (var (body, position, rotation) in starts)
            {
                if (body.Live is not Engine.Rigidbody { IsKinematic: true } live) continue;
                var (targetPosition, targetRotation) = (live.Position, live.Rotation);
                (live.Position, live.Rotation) = (position, rotation);
                live.Move(targetPosition, targetRotation);
            }
            Forget();
        }

        public void Forget()
        {
            starts.Clear();
            noted.Clear();
        }

        static bool IsAnimatedWithPhysics(Transform transform)
        {
            for (; transform != null; transform = transform.parent)
            {
                if (transform.TryGetComponent(out Animation legacy) && legacy.enabled && legacy.animatePhysics) return true;
                if (!transform.TryGetComponent(out Animator animator) || !animator.enabled) continue;
#if UNITY_6000_0_OR_NEWER
                if (animator.animatePhysics) return true;
#else
                if (animator.updateMode == AnimatorUpdateMode.AnimatePhysics) return true;
#endif
            }
            return false;
        }

        void NoteStart(Node node)
        {
            // One that is coming out of a pool has not travelled.
            if (noted.Add(node) && node.Body is SabotRigidbody { Live: Engine.Rigidbody { IsKinematic: true } live } body && body.Node == node &&
                node.Native.ActiveInHierarchy)
                starts.Add((body, live.Position, live.Rotation));
        }
    }
}
