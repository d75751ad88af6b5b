using System;
using UnityEngine;

namespace Sabot
{
    public abstract partial class SabotCollider
    {
        [SerializeField, Tooltip("Its collisions go to SabotPhysics.ContactEvent.")] bool m_ProvidesContacts;

        /// <summary>Whether its collisions go to SabotPhysics.ContactEvent.</summary>
        public bool providesContacts
        {
            get => m_ProvidesContacts;
            set
            {
                m_ProvidesContacts = value;
                if (Live != null) AskForContacts();
            }
        }

        private protected override void OnHeld() => AskForContacts();

        void AskForContacts()
        {
            if (m_ProvidesContacts) (Node.Body?.Node ?? Node).Receiver.ProvideContacts();
        }
    }
}
