using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;

namespace Sabot.Tests
{
    public class ArticulationTests : PhysicsTest
    {
        SabotArticulationBody root, bar;

        /// <summary>A bar along X that turns about Z at the origin.</summary>
        [SetUp]
        public void MakeAnArm()
        {
            root = Make().AddComponent<SabotArticulationBody>();
            root.immovable = true;
            bar = Make(1, 0, 0, root).AddComponent<SabotBoxCollider>().gameObject.AddComponent<SabotArticulationBody>();
            bar.jointType = ArticulationJointType.RevoluteJoint;
            bar.anchorPosition = new Vector3(-1, 0, 0);
            bar.anchorRotation = Quaternion.AngleAxis(-90, Vector3.up);
            bar.jointFriction = 0;
            bar.xDrive = new ArticulationDrive { stiffness = 1e6f, damping = 1e4f, forceLimit = 1e4f };
        }

        [Test]
        public void AnAnchorSnapsToTheSideThatFacesTheParent()
        {
            var root = Make().AddComponent<SabotBoxCollider>().gameObject.AddComponent<SabotArticulationBody>();
            var link = Make(0, 3, 0, root).AddComponent<SabotBoxCollider>().gameObject.AddComponent<SabotArticulationBody>();
            link.SnapAnchorToClosestContact();
            Near(Vector3.down * 0.5f, link.anchorPosition);
            Near(Vector3.down, link.anchorRotation * Vector3.right);
        }

        [Test]
        public void ADriveHoldsTheWeightAndTurnsTheTransform()
        {
            Simulate(10);
            Assert.AreEqual(G, bar.driveForce[0], 0.05f);
            bar.SetDriveTarget(ArticulationDriveAxis.X, 90);
            Simulate(50);
            Near(Vector3.up, bar.transform.position);
            Assert.AreEqual((1, 1, 0), (bar.jointPosition.dofCount, bar.index, root.dofCount));
            Assert.IsTrue(root.isRoot && !bar.isRoot);
        }

        [Test]
        public void ListsAndTheJacobianCoverTheWholeArticulation()
        {
            var values = new List<float> { Mathf.PI / 2 };
            root.SetJointPositions(values);
            root.SetDriveTargets(values);
            root.PublishTransform();
            Near(Vector3.up, bar.transform.position);
            Assert.AreEqual(90, bar.xDrive.target, 1e-3f);
            Assert.AreEqual(1, root.GetJointGravityForces(values));
            Assert.AreEqual(0, values[0], 1e-4f);

            var jacobian = new ArticulationJacobian();
            Assert.AreEqual(12, bar.GetDenseJacobian(ref jacobian));
            Near(-Vector3.right, new Vector3(jacobian[6, 0], jacobian[7, 0], jacobian[8, 0]));
            root.TeleportRoot(new Vector3(5, 0, 0), Quaternion.identity);
            Near(new Vector3(5, 1, 0), bar.transform.position);
        }

        [Test]
        public void ALinkIsHitAndFoundAndHoldsAJoint()
        {
            SabotArticulationBody heard = null;
            SabotRigidbody ball = Ball(1, 1.2f);
            ball.gameObject.AddComponent<Recorder>().Entered = collision => heard = collision.articulationBody;
            SabotRigidbody lamp = Ball(1, -3);
            lamp.gameObject.AddComponent<SabotFixedJoint>().connectedArticulationBody = bar;
            Simulate(40);
            Assert.AreEqual(bar, heard);
            Near(new Vector3(1, -3, 0), lamp.position, 0.01f);
            Assert.IsTrue(SabotPhysics.Raycast(new Vector3(5, 0, 0), -Vector3.right, out SabotRaycastHit hit));
            Assert.IsTrue(hit.articulationBody == bar && hit.rigidbody == null);
        }

        /// <summary>A second limp bar like the first, 3 m along Z.</summary>
        SabotArticulationBody MakeTwin()
        {
            var twin = Make(1, 0, 3, root).AddComponent<SabotBoxCollider>().gameObject.AddComponent<SabotArticulationBody>();
            (twin.jointType, twin.jointFriction) = (bar.jointType, 0);
            (twin.anchorPosition, twin.anchorRotation) = (bar.anchorPosition, bar.anchorRotation);
            return twin;
        }

        [Test]
        public void ACouplingPassesALoadOnToItsLeader()
        {
            var coupling = MakeTwin().gameObject.AddComponent<SabotJointCoupling>();
            (coupling.connectedArticulationBody, coupling.multiplier) = (bar, 2);
            Simulate(10);
            Assert.IsTrue(coupling.isActing);
            Assert.AreEqual(3 * G, bar.driveForce[0], 0.1f);
            Near(Vector3.up * G, bar.jointReactionForce, 0.05f);
        }

        [Test]
        public void AJointOnALinkClosesALoop()
        {
            MakeTwin().gameObject.AddComponent<SabotBallJoint>().connectedArticulationBody = bar;
            Simulate(10);
            Assert.AreEqual(2 * G, bar.driveForce[0], 0.1f);
        }

        [Test]
        public void ADisabledLinkLeavesItsCollidersToItsParent()
        {
            bar.enabled = false;
            Assert.AreEqual(root, bar.GetComponent<SabotCollider>().attachedArticulationBody);
            bar.enabled = true;
            bar.jointPosition = new ArticulationReducedSpace(Mathf.PI);
            bar.PublishTransform();
            Near(-Vector3.right, bar.transform.position);
        }
    }
}
