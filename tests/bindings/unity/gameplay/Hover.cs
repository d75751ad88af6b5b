// Put on a body without a collider, above a floor. It settles `height` above the floor.
using UnityEngine;
using static UnityEngine.Physics;
using Body = UnityEngine.Rigidbody;

public class Hover : MonoBehaviour
{
    public float height = 2f;
    public float stiffness = 20f;
    public float damping = 8f;

    readonly RaycastHit[] hits = new RaycastHit[1];
    Body body;

    void Start() => body = GetComponent<Body>();

    void FixedUpdate()
    {
        if (RaycastNonAlloc(body.position, Vector3.down, hits, 4f * height) == 0) return;
        float rising = body.GetPointVelocity(body.position).y;
        float lift = stiffness * (height - hits[0].distance) - damping * rising;
        body.AddForce(Vector3.up * lift - gravity, ForceMode.Acceleration);
    }
}
