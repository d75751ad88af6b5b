using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>
    /// Turns a step's events into messages. Unity gives no notice when a script is added, so every Enter and Exit is
    /// reported, and makes us look at the receiver's scripts. Stay is reported only for objects known to handle it.
    /// </summary>
    sealed class Messenger
    {
        const int RescansPerStep = 32;

        readonly SabotWorld world;
        readonly SabotCollision reused = new();
        readonly List<Node> touched = new();
        int nextRescan;

        public Messenger(SabotWorld world)
        {
            this.world = world;
            AskForEvents();
        }

        public void AskForEvents() => world.Simulation.ReportedEvents =
            Engine.EventFlags.CollisionEnter | Engine.EventFlags.CollisionExit | Engine.EventFlags.TriggerEnter | Engine.EventFlags.TriggerExit;

        /// <summary>Finds, in time, a Stay handler that was added in the middle of a contact.</summary>
        public void LookForNewHandlers()
        {
            for (int i = Mathf.Min(RescansPerStep, touched.Count); i > 0 && touched.Count > 0; --i)
            {
                Node node = touched[nextRescan = (nextRescan + 1) % touched.Count];
                node.WasTouched = node.Index >= 0;
                if (node.WasTouched) node.Receiver.Rescan();
                else NodeTable.TakeOut(touched, nextRescan);
            }
        }

        public void SendStepEvents()
        {
            bool collisions = Physics.invokeCollisionCallbacks;
            foreach (ref readonly Engine.PairEvent pair in world.Simulation.Events)
            {
                if (!collisions && (pair.Kind & Engine.EventFlags.Trigger) == 0) continue;
                Message message = Message.CollisionEnter;
                while (1 << (int)message < (int)pair.Kind) ++message;
                Send(message, pair, pair.First, pair.Second, false);
                Send(message, pair, pair.Second, pair.First, true);
            }
            foreach (Engine.JointBreak broken in world.Simulation.JointBreaks)
            {
                if (world.Find<SabotJoint>(broken.JointId) is not { } joint) continue;
                joint.Retire();
                Listener(broken.ObjectId, Message.JointBreak)?.Send(Message.JointBreak, broken.Force);
                // Not at the end of the frame, which may hold more steps or a restore.
                if (joint != null) Object.DestroyImmediate(joint);
            }
        }

        /// <summary>Null unless the object handles the message.</summary>
        public Receiver Listener(ulong objectId, Message message)
        {
            if (world.Nodes.Find(objectId) is not { } node) return null;
            NoteTouched(node);
            if (message is not (Message.CollisionStay or Message.TriggerStay)) node.Receiver.Rescan();
            return node.Receiver.Handles(message) ? node.Receiver : null;
        }

        public void NoteTouched(Node node)
        {
            if (!node.WasTouched) touched.Add(node);
            node.WasTouched = true;
        }

        void Send(Message message, in Engine.PairEvent pair, in Engine.Party self, in Engine.Party other, bool flipped)
        {
            // An earlier handler may have destroyed either side.
            if (world.Find<SabotCollider>(self.ColliderId) is null || world.Find<SabotCollider>(other.ColliderId) is not { } collider) return;
            if (message >= Message.TriggerEnter)
            {
                if (self.ObjectId != self.ReceiverId) Listener(self.ObjectId, message)?.Send(message, collider);
                if (collider != null) Listener(self.ReceiverId, message)?.Send(message, collider);
            }
            else
            {
                Listener(self.ReceiverId, message)?.Send(message,
                    (Physics.reuseCollisionCallbacks ? reused : new SabotCollision()).Describe(world, pair, flipped));
            }
        }
    }
}
