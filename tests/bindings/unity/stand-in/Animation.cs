// Nothing is played. A test moves Transforms as a clip would, or gives an Animator a frame of root motion.

using System.Linq;
using StandIn;

namespace UnityEngine
{
#if UNITY_6000_0_OR_NEWER
    public enum AnimatorUpdateMode { Normal, Fixed, UnscaledTime }
#else
    public enum AnimatorUpdateMode { Normal, AnimatePhysics, UnscaledTime }
#endif

    public sealed class Animation : Behaviour
    {
        public bool animatePhysics { get; set; }
    }

    public class Animator : Behaviour
    {
        public AnimatorUpdateMode updateMode { get; set; }
#if UNITY_6000_0_OR_NEWER
        public bool animatePhysics { get; set; }
#endif
        public bool applyRootMotion { get; set; }
        public bool isHuman => false;
        public bool hasRootMotion { get; private set; }
        public Vector3 deltaPosition { get; private set; }
        public Quaternion deltaRotation { get; private set; } = Quaternion.identity;
        public float gravityWeight { get; private set; }

        public void ApplyBuiltinRootMotion() => transform.SetPositionAndRotation(transform.position + deltaPosition, transform.rotation * deltaRotation);

        /// <summary>Any script with OnAnimatorMove takes the motion away from the Animator.</summary>
        internal void Move(Vector3 distance, Quaternion turn, float weight)
        {
            (deltaPosition, deltaRotation, gravityWeight) = (distance, turn, weight);
            hasRootMotion |= !distance.Equals(Vector3.zero);
            if (gameObject.GetComponents<MonoBehaviour>().Count(script => LifeCycle.Call(script, "OnAnimatorMove")) == 0 && applyRootMotion) ApplyBuiltinRootMotion();
        }
    }
}
