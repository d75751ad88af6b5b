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
        readonly SabotWorld world;
        readonly List<(SabotRigidbody Body, Engine.Vector3 Position, Engine.Quaternion Rotation)> starts = new();
        readonly HashSet<Node> noted = new();
        Mover mover;
        bool teleported;

        public Platforms(SabotWorld world) => this.world = world;

        /// <summary>Whose edits a part of the player loop holds. It is unknown in a world that the game steps itself.</summary>
        public enum Mover { Unknown, Scripts, Animation }

        /// <summary>Reads what the last mover has done, so that a script's teleport is not taken for a journey.</summary>
        public void HandOverTo(Mover next)
        {
            if (Physics.simulationMode != SimulationMode.FixedUpdate || world.Buffer != null) next = Mover.Unknown;
            if (next != Mover.Unknown)
            {
                Changes.Collect();
                world.Watcher.PullEarly(static node => MayMoveOne(node) && node.Transform != null && node.IsStale && IsAnimatedWithPhysics(node.Transform));
                // The next journey starts there.
                if (teleported) world.Simulation.SyncTransforms();
            }
            (mover, teleported) = (next, false);
        }

        /// <summary>Before the engine hears of it.</summary>
        public void NoteMove(Node node)
        {
            bool byScript = mover == Mover.Scripts && world.Buffer == null;
            if ((!byScript && noted.Contains(node)) || !MayMoveOne(node) || !IsAnimatedWithPhysics(node.Transform)) return;
            if (byScript) world.Nodes.Family(node).ForEach(NoteTeleport);
            else if (node.Users == 0) NoteStart(node);
            else world.Nodes.Family(node).ForEach(NoteStart);
        }

        /// <summary>The rest of a step belongs to the game's handlers.</summary>
        public void BeginStep()
        {
            TurnJumpsIntoMoves();
            if (mover == Mover.Animation) mover = Mover.Scripts;
        }

        /// <summary>Before a step, and before a snapshot, which must hold the moves too.</summary>
        public void TurnJumpsIntoMoves()
        {
            if (starts.Count > 0) world.Simulation.SyncTransforms();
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

        static bool MayMoveOne(Node node) => node.Users > 0 ? node.Carried || node.WatchIndex >= 0 : node.Body is SabotRigidbody { isKinematic: true };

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

        void NoteTeleport(Node node)
        {
            if (noted.Remove(node) && node.Body?.Node == node) starts.RemoveAll(start => start.Body.Node == node);
            teleported = true;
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
