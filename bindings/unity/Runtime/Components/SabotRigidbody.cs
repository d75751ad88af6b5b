using System;
using UnityEngine;

namespace Sabot
{
    /// <summary>Unity's Rigidbody, which has no switch: <c>enabled</c> does nothing.</summary>
    [DisallowMultipleComponent]
    public sealed partial class SabotRigidbody
    {
        // Private fields outlive a script reload and a move to another world, though they are not saved.
        Vector3 keptVelocity, keptAngularVelocity;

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

        public Vector3 worldCenterOfMass => Native?.WorldCenterOfMass.ToUnity() ?? transform.position;

        public Vector3 GetPointVelocity(Vector3 worldPoint) => Native?.GetPointVelocity(worldPoint.ToEngine()).ToUnity() ?? default;
        public Vector3 GetRelativePointVelocity(Vector3 relativePoint) => Native?.GetRelativePointVelocity(relativePoint.ToEngine()).ToUnity() ?? default;
        public Vector3 ClosestPointOnBounds(Vector3 position) => Native?.ClosestPointOnBounds(position.ToEngine()).ToUnity() ?? position;

        public Vector3 GetAccumulatedForce() => Native?.AccumulatedForce.ToUnity() ?? default;
        public Vector3 GetAccumulatedTorque() => Native?.AccumulatedTorque.ToUnity() ?? default;

        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force) =>
            Try((force, mode), (Engine.Rigidbody body, (Vector3 force, ForceMode mode) a) => body.AddForce(a.force.ToEngine(), (Engine.ForceMode)a.mode));

        public void AddRelativeForce(Vector3 force, ForceMode mode = ForceMode.Force) =>
            Try((force, mode), (Engine.Rigidbody body, (Vector3 force, ForceMode mode) a) => body.AddRelativeForce(a.force.ToEngine(), (Engine.ForceMode)a.mode));

        public void AddTorque(Vector3 torque, ForceMode mode = ForceMode.Force) =>
            Try((torque, mode), (Engine.Rigidbody body, (Vector3 torque, ForceMode mode) a) => body.AddTorque(a.torque.ToEngine(), (Engine.ForceMode)a.mode));

        public void AddRelativeTorque(Vector3 torque, ForceMode mode = ForceMode.Force) =>
            Try((torque, mode), (Engine.Rigidbody body, (Vector3 torque, ForceMode mode) a) => body.AddRelativeTorque(a.torque.ToEngine(), (Engine.ForceMode)a.mode));

        public void AddForce(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddForce(new Vector3(x, y, z), mode);
        public void AddRelativeForce(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddRelativeForce(new Vector3(x, y, z), mode);
        public void AddTorque(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddTorque(new Vector3(x, y, z), mode);
        public void AddRelativeTorque(float x, float y, float z, ForceMode mode = ForceMode.Force) => AddRelativeTorque(new Vector3(x, y, z), mode);

        public void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = ForceMode.Force) =>
            Try((force, position, mode), (Engine.Rigidbody body, (Vector3 force, Vector3 position, ForceMode mode) a) =>
                body.AddForceAtPosition(a.force.ToEngine(), a.position.ToEngine(), (Engine.ForceMode)a.mode));

        public void AddExplosionForce(float explosionForce, Vector3 explosionPosition, float explosionRadius, float upwardsModifier = 0,
            ForceMode mode = ForceMode.Force) =>
            Try((explosionForce, explosionPosition, explosionRadius, upwardsModifier, mode),
                (Engine.Rigidbody body, (float force, Vector3 position, float radius, float upwards, ForceMode mode) a) =>
                    body.AddExplosionForce(a.force, a.position.ToEngine(), a.radius, a.upwards, (Engine.ForceMode)a.mode));

        public void MovePosition(Vector3 position) => Try(position, (Engine.Rigidbody body, Vector3 v) => body.MovePosition(v.ToEngine()));
        public void MoveRotation(Quaternion rotation) => Try(rotation, (Engine.Rigidbody body, Quaternion q) => body.MoveRotation(q.ToEngine()));

        public void Move(Vector3 position, Quaternion rotation)
        {
            MovePosition(position);
            MoveRotation(rotation);
        }

        public bool IsSleeping() => Native?.IsSleeping ?? false;
        public void Sleep() => Native?.Sleep();
        public void WakeUp() => Native?.WakeUp();
        public void ResetCenterOfMass() => automaticCenterOfMass = true;
        public void ResetInertiaTensor() => automaticInertiaTensor = true;

        public bool SweepTest(Vector3 direction, out SabotRaycastHit hitInfo, float maxDistance = Mathf.Infinity,
            QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal)
        {
            hitInfo = default;
            if (Native == null) return false;
            bool found = Native.SweepTest(direction.ToEngine(), out var hit, maxDistance, (Engine.QueryTriggerInteraction)queryTriggerInteraction);
            hitInfo = new SabotRaycastHit(World, hit);
            return found;
        }

        public SabotRaycastHit[] SweepTestAll(Vector3 direction, float maxDistance = Mathf.Infinity,
            QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal) => Native == null
            ? Array.Empty<SabotRaycastHit>()
            : World.Describe(Native.SweepTestAll(direction.ToEngine(), maxDistance, (Engine.QueryTriggerInteraction)queryTriggerInteraction));

        private protected override void OnBound()
        {
            if (keptVelocity != default || keptAngularVelocity != default) (linearVelocity, angularVelocity) = (keptVelocity, keptAngularVelocity);
            OnEdited();
        }

        private protected override void OnEdited() => Node.World.Interpolator.Set(Node, m_Interpolate);

        private protected override void OnUnbinding()
        {
            OnSwitched();
            Node.World.Interpolator.Set(Node, RigidbodyInterpolation.None);
        }

        private protected override void OnSwitched() => (keptVelocity, keptAngularVelocity) = (linearVelocity, angularVelocity);
    }
}
