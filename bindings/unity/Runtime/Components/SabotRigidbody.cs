using UnityEngine;

namespace Sabot
{
    /// <remarks>Like Unity's Rigidbody it has no switch: <c>enabled</c> does nothing.</remarks>
    [DisallowMultipleComponent, ExecuteAlways]
    public sealed partial class SabotRigidbody
    {
        // Private fields outlive a script reload and a move to another world, though they are not saved.
        Vector3 keptVelocity, keptAngularVelocity;

        // Unity adds one with any joint, also to a link that closes a loop.
        private protected override bool IsAbsent => TryGetComponent(out SabotArticulationBody link) && link.enabled;

        public Vector3 linearVelocity
        {
            get => Native?.LinearVelocity.ToUnity() ?? default;
            set => Try(value, (Engine.Rigidbody body, Vector3 v) => body.LinearVelocity = v.ToEngine());
        }

        public Vector3 angularVelocity
        {
            get => Native?.AngularVelocity.ToUnity() ?? default;
            set => Try(value, (Engine.Rigidbody body, Vector3 v) => body.AngularVelocity = v.ToEngine());
        }

        public Vector3 position
        {
            get => Native?.Position.ToUnity() ?? transform.position;
            set => Try(value, (Engine.Rigidbody body, Vector3 v) => body.Position = v.ToEngine());
        }

        public Quaternion rotation
        {
            get => Native?.Rotation.ToUnity() ?? transform.rotation;
            set => Try(value, (Engine.Rigidbody body, Quaternion q) => body.Rotation = q.ToEngine());
        }

        public bool freezeRotation
        {
            get => (constraints & RigidbodyConstraints.FreezeRotation) == RigidbodyConstraints.FreezeRotation;
            set => constraints = value ? constraints | RigidbodyConstraints.FreezeRotation : constraints & ~RigidbodyConstraints.FreezeRotation;
        }

        // The names of Unity 2022.3.
        public Vector3 velocity { get => linearVelocity; set => linearVelocity = value; }
        public float drag { get => linearDamping; set => linearDamping = value; }
        public float angularDrag { get => angularDamping; set => angularDamping = value; }

        /// <summary>Has no effect.</summary>
        public int solverVelocityIterations { get; set; } = 1;

        // For a sweep, which sees the other colliders as any query does.
        Engine.Rigidbody Sweeper
        {
            get
            {
                World?.SyncForQuery();
                return Native;
            }
        }

        public void AddForce(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddForce(new Vector3(x, y, z), mode);
        public void AddRelativeForce(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddRelativeForce(new Vector3(x, y, z), mode);
        public void AddTorque(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddTorque(new Vector3(x, y, z), mode);
        public void AddRelativeTorque(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddRelativeTorque(new Vector3(x, y, z), mode);

        /// <summary>For the name that the parameter has in Unity 2022.3.</summary>
        public void MoveRotation(in Quaternion rot) => MoveRotation(rotation: rot);

        public Vector3 GetAccumulatedForce(float step) => World?.WithStep(step, this, static body => body.GetAccumulatedForce()) ?? default;
        public Vector3 GetAccumulatedTorque(float step) => World?.WithStep(step, this, static body => body.GetAccumulatedTorque()) ?? default;

        /// <summary>Moves the Transform to the body now. Otherwise it shows a new position or rotation after the next step.</summary>
        public void PublishTransform() => transform.SetPositionAndRotation(position, rotation);

        public void ResetCenterOfMass() => automaticCenterOfMass = true;
        public void ResetInertiaTensor() => automaticInertiaTensor = true;

        private protected override void OnBound()
        {
            if (keptVelocity != default || keptAngularVelocity != default) (linearVelocity, angularVelocity) = (keptVelocity, keptAngularVelocity);
        }

        private protected override void OnEdited() => Node.World.Interpolator.Set(Node, m_Interpolate);

        private protected override void OnHeld() => OnEdited();
        private protected override void OnReleased() => Node.World.Interpolator.Set(Node, RigidbodyInterpolation.None);
        private protected override void OnUnbinding() => OnSwitched();
        private protected override void OnSwitched() => (keptVelocity, keptAngularVelocity) = (linearVelocity, angularVelocity);
        private protected override void OnReverted() => (keptVelocity, keptAngularVelocity) = (default, default);
    }
}
