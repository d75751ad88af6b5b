// Put on a body. A FixedJoint holds it in the air while its weight is under `strength` newtons. A heavier lamp
// falls, and BrokenBy is then at least `strength`. Lamps.Joint is the game's own type, and must stay so.
using UnityEngine;

namespace Lamps
{
    public struct Joint
    {
        public string Material;
    }

    public class HangingLamp : MonoBehaviour
    {
        public float strength = 50f;
        public Joint fitting = new Joint { Material = "brass" };
        public float BrokenBy { get; private set; }

        public bool IsHanging => TryGetComponent(out UnityEngine.Joint _);

        void Start()
        {
            UnityEngine.Joint joint = gameObject.AddComponent<FixedJoint>();
            joint.breakForce = strength;
        }

        void OnJointBreak(float breakForce)
        {
            BrokenBy = breakForce;
        }
    }
}
