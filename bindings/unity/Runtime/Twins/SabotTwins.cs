using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Sabot
{
    /// <summary>
    /// Keeps the twins of one object. Its lists are serialized, so that a copy of the object, or the same one after a
    /// script reload, uses those that it has. A twin that is not needed is switched off and kept.
    /// </summary>
    [AddComponentMenu(""), DisallowMultipleComponent, ExecuteAlways]
    sealed class SabotTwins : MonoBehaviour
    {
        // Ours are hidden and touch nothing. Shared ones are Unity's own, which Sabot has adopted.
        [SerializeField] Collider[] m_Own = Array.Empty<Collider>(), m_Shared = Array.Empty<Collider>();

        [NonSerialized] List<Collider> claimed;

        List<Collider> Claimed => claimed ??= new List<Collider>();

        public static SabotTwins Of(GameObject owner) => owner.TryGetComponent(out SabotTwins twins) ? twins : Hide(owner.AddComponent<SabotTwins>());

        public bool Has(Collider collider) => m_Own.Contains(collider) || m_Shared.Contains(collider);

        public void Add(Collider collider, bool shared)
        {
            if (shared)
            {
                m_Shared = m_Shared.Append(collider).ToArray();
                return;
            }
            m_Own = m_Own.Append(Hide(collider)).ToArray();
            // No contact and no trigger message with any PhysX body that is left. Queries take no notice of these.
            (collider.enabled, collider.excludeLayers, collider.layerOverridePriority) = (false, SabotPhysics.AllLayers, int.MaxValue);
        }

        /// <summary>Null if there is none.</summary>
        public Collider ClaimShared(Type type) => ClaimFrom(m_Shared, type);

        public Collider Claim(Type type)
        {
            if (ClaimFrom(m_Own, type) is { } spare) return spare;
            Add((Collider)gameObject.AddComponent(type), shared: false);
            return ClaimFrom(m_Own, type);
        }

        public void Return(Collider collider)
        {
            collider.enabled = false;
            Claimed.Remove(collider);
        }

        static T Hide<T>(T component) where T : Component
        {
            const HideFlags Unsaved = HideFlags.DontSaveInEditor | HideFlags.DontSaveInBuild;
            component.hideFlags = Application.IsPlaying(component) ? HideFlags.HideInInspector : HideFlags.HideInInspector | Unsaved;
            return component;
        }

        Collider ClaimFrom(Collider[] colliders, Type type)
        {
            Collider found = Array.Find(colliders, each => each != null && each.GetType() == type && !Claimed.Contains(each));
            if (found is null) return null;
            Claimed.Add(found);
            Twins.Exist = true;
            return found;
        }

        // A copy's colliders may claim other twins than the original's had. The rest would stay on with no owner.
        // Unity does not promise a copy the flags that keep it out of the scene's file, either.
        void Awake()
        {
            Hide(this);
            foreach (Collider each in m_Own.Where(each => each != null)) Hide(each);
            foreach (Collider each in m_Own.Concat(m_Shared))
            {
                if (each != null && !Claimed.Contains(each)) each.enabled = false;
            }
        }

        // Unity sends these to a collider's Rigidbody, and a twin has none.
        void OnMouseDown() => TellBody(nameof(OnMouseDown));
        void OnMouseUp() => TellBody(nameof(OnMouseUp));
        void OnMouseUpAsButton() => TellBody(nameof(OnMouseUpAsButton));
        void OnMouseDrag() => TellBody(nameof(OnMouseDrag));
        void OnMouseEnter() => TellBody(nameof(OnMouseEnter));
        void OnMouseOver() => TellBody(nameof(OnMouseOver));
        void OnMouseExit() => TellBody(nameof(OnMouseExit));
        void OnParticleCollision(GameObject other) => TellBody(nameof(OnParticleCollision), other);

        void TellBody(string message, object argument = null)
        {
            SabotRigidbody body = GetComponentInParent<SabotRigidbody>();
            if (body != null && body.gameObject != gameObject) body.SendMessage(message, argument, SendMessageOptions.DontRequireReceiver);
        }
    }
}
