using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>The scripts of one object that have handlers.</summary>
    sealed class Receiver
    {
        const Engine.EventFlags Stay = Engine.EventFlags.CollisionStay | Engine.EventFlags.TriggerStay;

        static readonly List<MonoBehaviour> scripts = new();
        static readonly List<Handlers> found = new();

        readonly Node node;
        // Replaced on each change, so that a handler may add and remove scripts.
        Handlers[] listeners = Array.Empty<Handlers>();
        int mask;
        bool providesContacts;

        public Receiver(Node node) => this.node = node;

        public bool Handles(Message message) => (mask & 1 << (int)message) != 0;

        public bool HandlesCollisions
        {
            get
            {
                Rescan();
                return Handles(Message.CollisionEnter) || Handles(Message.CollisionStay) || Handles(Message.CollisionExit);
            }
        }

        /// <summary>From now on the engine reports its lasting collisions, whatever its scripts handle.</summary>
        public void ProvideContacts()
        {
            if (providesContacts) return;
            providesContacts = true;
            AskForStays();
            node.World.History.NoteChange(node);
        }

        public void Rescan()
        {
            if (node.Transform == null) return;
            node.GameObject.GetComponents(scripts);
            bool changed = false;
            foreach (MonoBehaviour script in scripts)
            {
                // A missing script is null.
                if (script is SabotComponent || script == null) continue;
                if (found.Count < listeners.Length && ReferenceEquals(listeners[found.Count].Script, script))
                {
                    found.Add(listeners[found.Count]);
                }
                else if (Handlers.Of(script) is { } added)
                {
                    found.Add(added);
                    changed = true;
                }
            }
            if (changed || found.Count != listeners.Length) Adopt(found.ToArray());
            found.Clear();
            scripts.Clear();
        }

        /// <summary>As in Unity, disabled scripts hear too, but inactive objects do not.</summary>
        public void Send<T>(Message message, T argument)
        {
            foreach (Handlers listener in listeners)
            {
                if (listener.Script != null && node.GameObject.activeInHierarchy) listener.Call(message, argument);
            }
        }

        public void AskForStays() =>
            node.Native.ReportedEvents = ((Engine.EventFlags)mask & Stay) | (providesContacts ? Engine.EventFlags.CollisionStay : 0);

        void Adopt(Handlers[] current)
        {
            (listeners, mask) = (current, 0);
            foreach (Handlers listener in listeners) mask |= listener.Mask;
            AskForStays();
            node.World.History.NoteChange(node);
        }
    }
}
