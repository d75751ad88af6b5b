// Put a PressurePlate on an object, and a TriggerRelay on a trigger among its children. Mass is the total mass of
// the bodies in the trigger. Entries come by an event that shares the handler's name, and exits by a message.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

public class TriggerRelay : MonoBehaviour
{
    public sealed class Events
    {
        public Action<Collider> OnTriggerEnter;
    }

    public readonly Events events = new Events();

    void OnTriggerEnter(Collider other) => events.OnTriggerEnter?.Invoke(other);

    void OnTriggerExit(Collider other) => transform.parent.SendMessage("OnTriggerExit", other);
}

public class PressurePlate : MonoBehaviour
{
    readonly HashSet<Collider> inside = new HashSet<Collider>();

    public float Mass => inside.Select(c => c.attachedRigidbody).Distinct().Sum(body => body.mass);

    void Start()
    {
        GetComponentInChildren<TriggerRelay>().events.OnTriggerEnter += this.OnTriggerEnter;
    }

    void OnTriggerEnter(Collider other)
    {
        if (other.attachedRigidbody) inside.Add(other);
    }

    void OnTriggerExit(Collider other) { inside.Remove(other); }
}
