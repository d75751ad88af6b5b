using UnityEngine;

namespace Sabot
{
    [DisallowMultipleComponent]
    public sealed partial class SabotCharacterController
    {
        public CollisionFlags Move(Vector3 motion)
        {
            Walk(motion, false);
            return collisionFlags;
        }

        public bool SimpleMove(Vector3 speed)
        {
            Walk(speed, true);
            return isGrounded;
        }

        private protected override void OnHeld()
        {
            base.OnHeld();
            Node.Native.ControllerColliderHit += SendHit;
        }

        private protected override void OnReleased()
        {
            base.OnReleased();
            Node.Native.ControllerColliderHit -= SendHit;
        }

        void Walk(Vector3 motion, bool simple)
        {
            World?.SyncForQuery();
            if (Bind() == null) return;
            // Games turn the Transform between moves, and that must not be lost.
            Node.PullWithAncestors();
            Node.World.Simulation.SyncTransforms();
            // Under rollback each move is an input of one fixed step, whichever frame takes or repeats that step.
            float length = Node.World.Buffer != null ? Time.fixedDeltaTime : Time.deltaTime;
            bool moved = Try((motion, simple, length), (Engine.CharacterController controller, (Vector3 motion, bool simple, float length) a) =>
            {
                // A paused game has frames of no length.
                float? seconds = a.length > 0 ? a.length : null;
                if (a.simple) controller.SimpleMove(seconds == null ? default : a.motion.ToEngine(), seconds);
                else controller.Move(a.motion.ToEngine(), seconds);
            });
            if (moved) ShowMove();
        }

        // A handler may have destroyed or teleported the controller.
        void ShowMove()
        {
            if (Live == null) return;
            Node.Pull();
            Node.ShowLocalPose();
        }

        void SendHit(Engine.ControllerColliderHit hit)
        {
            if (Live == null || Node.World.Messenger.Listener(Node.Native.Id, Message.ControllerColliderHit) is not { } receiver) return;
            ShowMove();
            receiver.Send(Message.ControllerColliderHit, new SabotControllerColliderHit
            {
                controller = this,
                collider = Node.World.Find<SabotCollider>(hit.Collider.Id),
                point = hit.Point.ToUnity(),
                normal = hit.Normal.ToUnity(),
                moveDirection = hit.MoveDirection.ToUnity(),
                moveLength = hit.MoveLength,
            });
        }
    }
}
