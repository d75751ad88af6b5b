using System;
using System.Collections.Generic;
using UnityEngine;
using JointQuantity = Sabot.Engine.JointQuantity;

namespace Sabot
{
    /// <remarks>While it is disabled it is as good as absent.</remarks>
    [DisallowMultipleComponent]
    public sealed partial class SabotArticulationBody
    {
        static float[] numbers = new float[64];

        public ArticulationReducedSpace jointPosition
        {
            get => Reduce(Native?.JointPosition);
            set => Try(value, (Engine.ArticulationBody link, ArticulationReducedSpace v) => link.JointPosition = Widen(v));
        }

        public ArticulationReducedSpace jointVelocity
        {
            get => Reduce(Native?.JointVelocity);
            set => Try(value, (Engine.ArticulationBody link, ArticulationReducedSpace v) => link.JointVelocity = Widen(v));
        }

        public ArticulationReducedSpace jointForce
        {
            get => Reduce(Native?.JointForce);
            set => Try(value, (Engine.ArticulationBody link, ArticulationReducedSpace v) => link.JointForce = Widen(v));
        }

        public ArticulationReducedSpace jointAcceleration => Reduce(Native?.JointAcceleration);
        public ArticulationReducedSpace driveForce => Reduce(Native?.DriveForce);

        public Vector3 linearVelocity
        {
            get => Native?.LinearVelocity.ToUnity() ?? default;
            set => Try(value, (Engine.ArticulationBody link, Vector3 v) => link.LinearVelocity = v.ToEngine());
        }

        public Vector3 angularVelocity
        {
            get => Native?.AngularVelocity.ToUnity() ?? default;
            set => Try(value, (Engine.ArticulationBody link, Vector3 v) => link.AngularVelocity = v.ToEngine());
        }

        /// <summary>The name in Unity 2022.3.</summary>
        public Vector3 velocity { get => linearVelocity; set => linearVelocity = value; }

        /// <summary>Has no effect.</summary>
        public int solverVelocityIterations { get; set; } = 1;

        /// <summary>From Unity's hierarchy, so it works in edit mode too.</summary>
        internal SabotArticulationBody ParentLink
        {
            get
            {
                for (Transform above = transform.parent; above != null; above = above.parent)
                {
                    if (above.TryGetComponent(out SabotArticulationBody link) && link.enabled) return link;
                    if (above.TryGetComponent(out SabotRigidbody _)) break;
                }
                return null;
            }
        }

        public void SetDriveTarget(ArticulationDriveAxis axis, float value) => EditDrive(axis, value, (ref ArticulationDrive d, float v) => d.target = v);
        public void SetDriveTargetVelocity(ArticulationDriveAxis axis, float value) => EditDrive(axis, value, (ref ArticulationDrive d, float v) => d.targetVelocity = v);
        public void SetDriveStiffness(ArticulationDriveAxis axis, float value) => EditDrive(axis, value, (ref ArticulationDrive d, float v) => d.stiffness = v);
        public void SetDriveDamping(ArticulationDriveAxis axis, float value) => EditDrive(axis, value, (ref ArticulationDrive d, float v) => d.damping = v);
        public void SetDriveForceLimit(ArticulationDriveAxis axis, float value) => EditDrive(axis, value, (ref ArticulationDrive d, float v) => d.forceLimit = v);

        public void SetDriveLimits(ArticulationDriveAxis axis, float lower, float upper) =>
            EditDrive(axis, (lower, upper), (ref ArticulationDrive d, (float, float) v) => (d.lowerLimit, d.upperLimit) = v);

        public int GetJointPositions(List<float> positions) => Read(JointQuantity.Positions, positions);
        public int GetJointVelocities(List<float> velocities) => Read(JointQuantity.Velocities, velocities);
        public int GetJointAccelerations(List<float> accelerations) => Read(JointQuantity.Accelerations, accelerations);
        public int GetJointForces(List<float> forces) => Read(JointQuantity.Forces, forces);
        public int GetDriveForces(List<float> forces) => Read(JointQuantity.DriveForces, forces);
        public int GetJointGravityForces(List<float> forces) => Read(JointQuantity.GravityForces, forces);
        public int GetJointCoriolisCentrifugalForces(List<float> forces) => Read(JointQuantity.CoriolisCentrifugalForces, forces);
        public int GetJointExternalForces(List<float> forces, float step) => Read(JointQuantity.ExternalForces, forces);
        public int GetDriveTargets(List<float> targets) => Read(JointQuantity.DriveTargets, targets);
        public int GetDriveTargetVelocities(List<float> targetVelocities) => Read(JointQuantity.DriveTargetVelocities, targetVelocities);

        public void SetJointPositions(List<float> positions) => Write(JointQuantity.Positions, positions);
        public void SetJointVelocities(List<float> velocities) => Write(JointQuantity.Velocities, velocities);
        public void SetJointForces(List<float> forces) => Write(JointQuantity.Forces, forces);
        public void SetDriveTargets(List<float> targets) => WriteDrives(JointQuantity.DriveTargets, targets);
        public void SetDriveTargetVelocities(List<float> targetVelocities) => WriteDrives(JointQuantity.DriveTargetVelocities, targetVelocities);

        public int GetDofStartIndices(List<int> dofStartIndices)
        {
            dofStartIndices.Clear();
            Try(dofStartIndices, (Engine.ArticulationBody link, List<int> starts) => starts.AddRange(link.GetDofStartIndices()));
            return dofStartIndices.Count;
        }

        public int GetDenseJacobian(ref ArticulationJacobian jacobian)
        {
            List<float> elements = jacobian.elements ?? new List<float>();
            int columns = Read(JointQuantity.Velocities, elements);
            Read(JointQuantity.DenseJacobian, elements);
            (jacobian.rows, jacobian.columns, jacobian.elements) = (columns == 0 ? 0 : elements.Count / columns, columns, elements);
            return elements.Count;
        }

        public ArticulationReducedSpace GetJointForcesForAcceleration(ArticulationReducedSpace acceleration) =>
            Reduce(Native?.GetJointForcesForAcceleration(Widen(acceleration)));

        public void TeleportRoot(Vector3 position, Quaternion rotation)
        {
            if (Try((position, rotation), (Engine.ArticulationBody link, (Vector3 position, Quaternion rotation) a) =>
                link.TeleportRoot(a.position.ToEngine(), a.rotation.ToEngine()))) PublishTransform();
        }

        /// <summary>Moves the Transforms of all the links now. Otherwise they show new joint positions after the next step.</summary>
        public void PublishTransform() => ForEachLink(link => link.Node.ShowJump());

        public Vector3 GetAccumulatedForce(float step) => World?.WithStep(step, this, static link => link.GetAccumulatedForce()) ?? default;
        public Vector3 GetAccumulatedTorque(float step) => World?.WithStep(step, this, static link => link.GetAccumulatedTorque()) ?? default;

        /// <summary>Puts the anchor where this link is nearest to its parent's centre of mass, with the X axis toward that.</summary>
        public void SnapAnchorToClosestContact()
        {
            if (ParentLink is not { } parent) return;
            Vector3 target = parent.worldCenterOfMass, contact = GetClosestPoint(target);
            anchorPosition = transform.InverseTransformPoint(contact);
            anchorRotation = Quaternion.FromToRotation(Vector3.right, Quaternion.Inverse(transform.rotation) * (target - contact));
        }

        public void ResetCenterOfMass() => automaticCenterOfMass = true;
        public void ResetInertiaTensor() => automaticInertiaTensor = true;

        public void Sleep()
        {
            // No step will show the poses.
            if (Try(0, (Engine.ArticulationBody link, int _) => link.Sleep())) PublishTransform();
        }

        private protected override bool IsAbsent => !enabled;

        // Anchors are matched to where the Transforms are at this moment.
        private protected override void BeforeEdit()
        {
            if (Live == null) ParentLink?.Bind();
            Node.PullWithAncestors();
        }

        private protected override void OnBound() => OnEdited();
        private protected override void ShowEnabled() => enabled = true;

        // So that the anchor stays where it is if matchAnchors is turned off.
        private protected override void OnEdited()
        {
            if (m_MatchAnchors) (m_ParentAnchorPosition, m_ParentAnchorRotation) = (parentAnchorPosition, parentAnchorRotation);
        }

        private protected override void OnSwitched()
        {
            if (!enabled) Unbind();
        }

        delegate void DriveEdit<T>(ref ArticulationDrive drive, T value);

        static Engine.Vector3 Widen(ArticulationReducedSpace v) =>
            new(v.dofCount > 0 ? v[0] : 0, v.dofCount > 1 ? v[1] : 0, v.dofCount > 2 ? v[2] : 0);

        ArticulationReducedSpace Reduce(Engine.Vector3? value) => value is { } v ? new(v.X, v.Y, v.Z) { dofCount = dofCount } : default;

        void EditDrive<T>(ArticulationDriveAxis axis, T value, DriveEdit<T> edit)
        {
            ArticulationDrive drive = axis == ArticulationDriveAxis.X ? xDrive : axis == ArticulationDriveAxis.Y ? yDrive : zDrive;
            edit(ref drive, value);
            if (axis == ArticulationDriveAxis.X) xDrive = drive;
            else if (axis == ArticulationDriveAxis.Y) yDrive = drive;
            else zDrive = drive;
        }

        int Read(JointQuantity quantity, List<float> values)
        {
            values.Clear();
            Try((quantity, values), (Engine.ArticulationBody link, (JointQuantity quantity, List<float> values) a) =>
            {
                int count = link.GetJointValues(a.quantity, numbers);
                if (count > numbers.Length) numbers = link.GetJointValues(a.quantity);
                for (int i = 0; i < count; ++i) a.values.Add(numbers[i]);
            });
            return values.Count;
        }

        bool Write(JointQuantity quantity, List<float> values)
        {
            if (values.Count > numbers.Length) numbers = new float[values.Count];
            values.CopyTo(numbers);
            return Try((quantity, values.Count), (Engine.ArticulationBody link, (JointQuantity quantity, int count) a) =>
                link.SetJointValues(a.quantity, numbers.AsSpan(0, a.count)));
        }

        // The fields follow, or the next edit in the inspector would send the old targets again.
        void WriteDrives(JointQuantity quantity, List<float> values)
        {
            if (!Write(quantity, values)) return;
            ForEachLink(link =>
            {
                (link.m_XDrive, link.m_YDrive, link.m_ZDrive) = (new(link.xDrive), new(link.yDrive), new(link.zDrive));
                link.NoteEdit();
            });
        }

        void ForEachLink(Action<SabotArticulationBody> visit)
        {
            if (Native == null) return;
            foreach (Engine.ArticulationBody link in Native.Links)
            {
                if (World.Find<SabotArticulationBody>(link.Id) is { } found) visit(found);
            }
        }
    }
}
