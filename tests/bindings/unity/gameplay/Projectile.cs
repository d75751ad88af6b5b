// Put on an object with a SphereCollider. It flies forward at `speed` without gravity. At its first collision it
// stops for good, even on a thin wall, and StuckIn is the object that it hit. It compiles for Unity 6 and before.
using UnityEngine;

public class Projectile : MonoBehaviour
{
    public float speed = 80f;
    public GameObject StuckIn { get; private set; }
    public Rigidbody Rigidbody { get; private set; }

    private void Awake()
    {
        Rigidbody = gameObject.AddComponent<Rigidbody>();
        Rigidbody.useGravity = false;
        Rigidbody.collisionDetectionMode = CollisionDetectionMode.ContinuousDynamic;
#if UNITY_6000_0_OR_NEWER
        Rigidbody.linearDamping = 0f;
        Rigidbody.linearVelocity = transform.forward * speed;
#else
        Rigidbody.drag = 0f;
        Rigidbody.velocity = transform.forward * speed;
#endif
    }

#if UNITY_EDITOR
    private void OnCollisionEnter(Collision hit)
    {
        Debug.Log($"{name} hit {hit.collider.name} at {hit.GetContact(0).point}");
#else
    private void OnCollisionEnter(Collision hit)
    {
#endif
        if (StuckIn) return;
        StuckIn = hit.gameObject;
        Rigidbody.collisionDetectionMode = CollisionDetectionMode.Discrete;
        Rigidbody.isKinematic = true;
    }
}
