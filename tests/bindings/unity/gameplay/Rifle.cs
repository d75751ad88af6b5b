// Fire() returns the nearest collider ahead that is on one of `layers` and is no trigger, or null. A body that is
// hit gains impulse / mass of speed along the ray. This file names every Unity type in full.
public sealed class Rifle : UnityEngine.MonoBehaviour
{
    public float range = 100f;
    public float impulse = 4f;
    public UnityEngine.LayerMask layers = ~0;

    public UnityEngine.Collider Fire()
    {
        var ray = new UnityEngine.Ray(transform.position, transform.forward);
        if (!global::UnityEngine.Physics.Raycast(ray, out UnityEngine.RaycastHit hit, range, layers,
                UnityEngine.QueryTriggerInteraction.Ignore))
            return null;
        if (hit.rigidbody != null)
            hit.rigidbody.AddForceAtPosition(ray.direction * impulse, hit.point, UnityEngine.ForceMode.Impulse);
        return hit.collider;
    }
}
