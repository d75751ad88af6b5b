using UnityEngine;

namespace Sabot
{
    /// <summary>
    /// Gives its object a Sabot collider for each of Unity's when it wakes. The editor adds it where Unity has made the
    /// collider itself. That one stays what the user edits, so a prefab's overrides keep working.
    /// </summary>
    [AddComponentMenu("Sabot/Sabot Collider Adopter"), DisallowMultipleComponent, DefaultExecutionOrder(SabotComponent.ExecutionOrder - 1)]
    public sealed class SabotColliderAdopter : MonoBehaviour
    {
        void Awake()
        {
            foreach (Collider orphan in System.Array.FindAll(gameObject.GetComponents<Collider>(), ColliderAdoption.IsOrphan))
                ColliderAdoption.Adopt(orphan, shared: true);
        }
    }
}
