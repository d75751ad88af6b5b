// Put on a kinematic body with a BoxCollider. It moves at `velocity`, and friction carries a box that rests on it.
// Passengers counts the colliders that touch it. Volume is that of its collider, before scale.
using UnityEngine;

public static class ColliderExtensions
{
    public static float Volume(this Collider collider) => collider switch
    {
        BoxCollider box => box.size.x * box.size.y * box.size.z,
        SphereCollider { radius: var r } => 4f / 3f * Mathf.PI * r * r * r,
        _ => 0f,
    };
}

public interface ICarrier
{
    void OnCollisionEnter();
    void OnCollisionExit();
}

public partial class Ferry : MonoBehaviour
{
    public Vector3 velocity = Vector3.right;

    public float Volume => GetComponent<Collider>().Volume();

    void FixedUpdate()
    {
        if (TryGetComponent<Rigidbody>(out var body))
            body.MovePosition(body.position + velocity * Time.fixedDeltaTime);
    }
}

public partial class Ferry : ICarrier
{
    public int Passengers { get; private set; }

    public void OnCollisionEnter() => Passengers++;
    public void OnCollisionExit() => Passengers--;
}
