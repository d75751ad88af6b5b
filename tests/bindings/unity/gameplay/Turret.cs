// Put on a revolute link. It turns toward `aim` at `speed` degrees a second, and notes the last link that hit it.
using UnityEngine;

public class Turret : MonoBehaviour
{
    public float aim;
    public float speed = 90f;
    public ArticulationBody LastHit { get; private set; }

    ArticulationBody link;

    public float Angle => link.jointPosition[0] * 180 / Mathf.PI;

    void Start() => link = GetComponent<ArticulationBody>();

    void FixedUpdate()
    {
        ArticulationDrive drive = link.xDrive;
        (drive.stiffness, drive.damping) = (1e5f, 1e3f);
        drive.target += System.Math.Clamp(aim - drive.target, -speed * Time.fixedDeltaTime, speed * Time.fixedDeltaTime);
        link.xDrive = drive;
    }

    void OnCollisionEnter(Collision collision) => LastHit = collision.articulationBody;
}
