// Put on a body with a collider, above a floor. IsGrounded is true while a contact pushes it upward.
// A jump that is asked for on the ground raises the body by jumpHeight; one asked for in the air is dropped.
using UnityEngine;

[RequireComponent(typeof(Rigidbody))]
public class Jumper : MonoBehaviour
{
    public float jumpHeight = 2f;
    public bool IsGrounded { get; private set; }

    Rigidbody rb;
    bool wantsJump;

    public void Jump() { wantsJump = true; }

    void Awake()
    {
        rb = GetComponent<Rigidbody>();
        rb.constraints = RigidbodyConstraints.FreezeRotation;
        rb.sleepThreshold = 0f;
        rb.solverIterations = 2 * Physics.defaultSolverIterations;
        rb.solverVelocityIterations = 4;
    }

    void FixedUpdate()
    {
        if (wantsJump && IsGrounded)
            rb.AddForce(Vector3.up * Mathf.Sqrt(-2f * Physics.gravity.y * jumpHeight), ForceMode.VelocityChange);
        wantsJump = false;
        IsGrounded = false;
    }

    void OnCollisionStay(Collision collision)
    {
        foreach (ContactPoint contact in collision.contacts)
            IsGrounded |= contact.normal.y > 0.7f;
    }
}
