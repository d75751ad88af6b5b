using System;

namespace Sabot.Engine
{
    /// <summary>What GameObject.ControllerColliderHit is told.</summary>
    public readonly struct ControllerColliderHit
    {
        readonly ControllerHit hit;

        internal ControllerColliderHit(CharacterController controller, in ControllerHit hit) => (Controller, this.hit) = (controller, hit);

        public CharacterController Controller { get; }
        public Collider Collider => Controller.World.Wrap<Collider>(hit.Collider);
        public Rigidbody Rigidbody => Collider.AttachedRigidbody;
        public GameObject GameObject => Collider.GameObject;

        /// <summary>On that collider, with its outward normal.</summary>
        public Vector3 Point => hit.Point;
        public Vector3 Normal => hit.Normal;

        /// <summary>The unit direction of the part of the move that hit, and how far that part got.</summary>
        public Vector3 MoveDirection => hit.MoveDirection;
        public float MoveLength => hit.MoveLength;
    }

    public sealed unsafe partial class CharacterController
    {
        /// <summary>
        /// Acts at once and adds no gravity. The time is by default the last frame's, if this is called between calls
        /// of World.Advance, and otherwise the fixed step.
        /// </summary>
        public CollisionFlags Move(Vector3 motion, float? deltaTime = null) => Move(motion, deltaTime, false);

        /// <summary>The speed is in m/s and its Y is ignored: the controller falls instead. Returns IsGrounded.</summary>
        public bool SimpleMove(Vector3 speed, float? deltaTime = null) => (Move(speed, deltaTime, true) & CollisionFlags.Below) != 0;

        CollisionFlags Move(Vector3 motion, float? deltaTime, bool simple)
        {
            // The library cannot tell that a hook is running.
            if (World.Stepping) deltaTime ??= World.FixedDeltaTime;
            float seconds = deltaTime ?? 0;
            int flags;
            Check(Native.sabot_character_move(Handle, Id, &motion, deltaTime.HasValue ? &seconds : null, Native.Flag(simple), &flags));
            if (GameObject.Handlers is { } handlers) SendHits(handlers);
            return (CollisionFlags)flags;
        }

        // The hits go on the stack, since a handler may move a character again.
        void SendHits(ObjectHandlers handlers)
        {
            int count;
            Check(Native.sabot_character_hits(Handle, null, 0, &count));
            ControllerHit* hits = stackalloc ControllerHit[count];
            Check(Native.sabot_character_hits(Handle, hits, count, &count));
            foreach (ControllerHit hit in new Span<ControllerHit>(hits, count))
            {
                foreach (var entry in handlers.ControllerHit.Entries)
                {
                    if (Alive && Native.sabot_alive(Handle, hit.Collider) != 0) entry.Handler?.Invoke(new ControllerColliderHit(this, hit));
                }
            }
        }
    }
}
