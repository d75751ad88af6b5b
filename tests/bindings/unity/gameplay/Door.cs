// Put on a body with a HingeJoint about Y. Open() swings it to `openAngle` at `speed` degrees a second, where the
// limit holds it; Close() swings it back to 0.
namespace Game.World
{
    using UnityEngine;

    public class Door : MonoBehaviour
    {
        public float openAngle = 90f;
        public float speed = 120f;

        [SerializeField] private HingeJoint _hinge;

        public float Angle => _hinge.angle;

        public void Open() => Drive(speed);
        public void Close() => Drive(-speed);

        private void Awake()
        {
            if (_hinge == null) _hinge = (HingeJoint)GetComponent("HingeJoint");
            _hinge.limits = new JointLimits { min = 0f, max = openAngle };
            _hinge.useLimits = true;
        }

        private void Drive(float velocity)
        {
            JointMotor motor = _hinge.motor;
            motor.targetVelocity = velocity;
            motor.force = 500f;
            _hinge.motor = motor;
            _hinge.useMotor = true;
        }
    }
}
