using System;
using UnityEngine;

namespace Sabot
{
    public abstract partial class SabotCollider
    {
        [SerializeField, Tooltip("Its collisions go to SabotPhysics.ContactEvent.")] bool m_ProvidesContacts;
        [NonSerialized] bool modifiable;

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

        /// <summary>Whether its contacts go to SabotPhysics.ContactModifyEvent. As in Unity, it is not saved.</summary>
        public bool hasModifiableContacts
        {
            get => modifiable;
            set
            {
                modifiable = value;
                if (Live != null) AskForContacts();
            }
        }

        private protected override void OnSucceeded(SabotComponent old) => modifiable = ((SabotCollider)old).modifiable;
        private protected override void OnHeld() => AskForContacts();
        private protected override void OnReleased() => Node.World.ContactModifier.Set(Live.Id, false);

        void AskForContacts()
        {
            Node.World.ContactModifier.Set(Live.Id, modifiable);
            if (m_ProvidesContacts) (Node.Body?.Node ?? Node).Receiver.ProvideContacts();
        }
    }
}
