using UnityEngine;

namespace Sabot
{
    public sealed partial class SabotWheelCollider
    {
        public void GetWorldPose(out Vector3 pos, out Quaternion quat)
        {
            (pos, quat) = (transform.position, transform.rotation);
            if (Native == null) return;
            // Measured from the engine's Transform and applied to Unity's, so that wheels stay on an interpolated car.
            Engine.Pose pose = Native.GetWorldPose();
            Engine.Transform anchor = Node.Native.Transform;
            Quaternion toShown = quat * anchor.Rotation.Inverse.ToUnity();
            (pos, quat) = (pos + toShown * (pose.Position - anchor.Position).ToUnity(), toShown * pose.Rotation.ToUnity());
        }

        /// <summary>Has no effect: these wheels are stable without substeps.</summary>
        public void ConfigureVehicleSubsteps(float speedThreshold, int stepsBelowThreshold, int stepsAboveThreshold) { }
    }
}
