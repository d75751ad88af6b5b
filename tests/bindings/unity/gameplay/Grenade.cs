// After `fuse` seconds, each body with a collider within `radius` is pushed away, once however many colliders it
// has, and the grenade is destroyed. Bodies further off stay at rest.
using System.Collections;
using System.Linq;
using UnityEngine;

public class Grenade : MonoBehaviour
{
    public float fuse = 1f, radius = 5f, impulse = 10f;

    private IEnumerator Start()
    {
        yield return new WaitForSeconds(fuse);
        var bodies = Physics.OverlapSphere(transform.position, radius)
            .Select(c => c.attachedRigidbody)
            .Where(body => body != null)
            .Distinct();
        foreach (var body in bodies)
            body.AddExplosionForce(impulse, transform.position, radius, 0f, ForceMode.Impulse);
        Destroy(gameObject);
    }
}
