// Put on a CharacterController. It walks at `velocity`, falls to the floor, stops at walls, and pushes the loose
// bodies that it walks into along at `pushSpeed`.
using UnityEngine;

[RequireComponent (typeof (CharacterController))]
public class Walker : MonoBehaviour {

  public Vector3 velocity = new Vector3 (2, 0, 0);
  public float pushSpeed = 3;
  public bool blocked;

  CharacterController controller;
  float fall;

  void Start () {
    controller = GetComponent (typeof (CharacterController)) as CharacterController;
  }

  void Update () {
    fall = controller.isGrounded ? -1 : fall + Physics.gravity.y * Time.deltaTime;
    CollisionFlags flags = controller.Move ((velocity + Vector3.up * fall) * Time.deltaTime);
    blocked = (flags & CollisionFlags.Sides) != 0;
  }

  void OnControllerColliderHit (ControllerColliderHit hit) {
    Rigidbody body = hit.collider.attachedRigidbody;
    if (body == null || body.isKinematic || hit.normal.y > 0.5f) return;
    body.velocity = new Vector3 (hit.moveDirection.x, 0, hit.moveDirection.z).normalized * pushSpeed;
  }
}
