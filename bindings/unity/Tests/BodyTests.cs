using System.Collections;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Sabot.Tests
{
    public class BodyTests : PhysicsTest
    {
        [UnityTest]
        public IEnumerator ThePlayerLoopStepsTheWorld()
        {
            yield return Steps(1);
            SabotRigidbody body = Ball();
            yield return Steps(50);
            Assert.AreEqual(-Fall(50), body.transform.position.y, 1e-3);
        }

        [UnityTest]
        public IEnumerator ForcesDoNotDependOnTheFrameRate()
        {
            foreach (int rate in new[] { 30, 60, 144 })
            {
                Time.captureDeltaTime = 1f / rate;
                yield return Steps(1);
                SabotRigidbody body = Ball(0, 0, rate);
                body.gameObject.AddComponent<Recorder>().Stepping = () => body.AddForce(10, 0, 0);
                yield return Steps(50);
                Assert.AreEqual(10, body.velocity.x, 1e-3);
            }
        }

        [UnityTest]
        public IEnumerator InterpolationIsSmoothAndLeavesPhysicsAlone()
        {
            Time.captureDeltaTime = Step / 4;
            SabotRigidbody shown = Ball(), plain = Ball(0, 0, 5);
            shown.interpolation = RigidbodyInterpolation.Interpolate;
            shown.velocity = plain.velocity = Vector3.right * 10;
            yield return Steps(2);
            yield return null;
            for (int frame = 0; frame < 12; ++frame)
            {
                float x = shown.transform.position.x;
                yield return null;
                Assert.AreEqual(10 * Step / 4, shown.transform.position.x - x, 1e-3);
            }
            Assert.AreEqual(plain.position.x, shown.position.x);
        }

        [UnityTest]
        public IEnumerator ScriptModeWaitsForSimulate()
        {
            SabotPhysics.simulationMode = SimulationMode.Script;
            SabotRigidbody body = Ball();
            yield return Steps(3);
            Simulate(1);
            Assert.AreEqual(-Fall(1), body.transform.position.y, 1e-6);
        }

        [Test]
        public void OnlyAWaitingImpulseDependsOnTheStep()
        {
            SabotRigidbody body = Box();
            body.AddForce(Vector3.right * 3);
            body.AddForce(Vector3.up * 2, ForceMode.Impulse);
            Near(new Vector3(3, 4, 0), body.GetAccumulatedForce(0.5f));
            Near(new Vector3(3, 2 / Step, 0), body.GetAccumulatedForce());
        }

        [Test]
        public void ADensityWeighsTheSolidColliders()
        {
            SabotRigidbody body = Box();
            body.transform.localScale = Vector3.one * 2;
            Make(3, 0, 0, body).AddComponent<SabotSphereCollider>();
            Make(6, 0, 0, body).AddComponent<SabotCapsuleCollider>().height = 2;
            Make(9, 0, 0, body).AddComponent<SabotBoxCollider>().isTrigger = true;
            body.SetDensity(10);
            Assert.AreEqual(10 * (8 + Mathf.PI * (4 / 3.0 + 4 / 3.0 + 2)), body.mass, 0.01);
        }

        [Test]
        public void APublishedPoseShowsAtOnce()
        {
            SabotRigidbody body = Box();
            body.position = Vector3.right * 3;
            body.PublishTransform();
            Near(Vector3.right * 3, body.transform.position);
        }

        [Test]
        public void EditingATransformTeleports()
        {
            SabotRigidbody body = Ball();
            Simulate(10);
            body.transform.position = new Vector3(5, 0, 0);
            Simulate(1);
            Near(new Vector3(5, Fall(10) - Fall(11), 0), body.position);
        }

        [Test]
        public void ABodyFallsStraightUnderAScaledAndTurnedParent()
        {
            Transform parent = Make(1, 2, 3).transform;
            (parent.localScale, parent.rotation) = (Vector3.one * 2, Quaternion.AngleAxis(90, Vector3.forward));
            SabotRigidbody body = Make(1, 0, 0, parent).AddComponent<SabotRigidbody>();
            Simulate(20);
            Near(new Vector3(1, 4 - Fall(20), 3), body.transform.position);
        }

        [Test]
        public void AColliderFollowsItsObjectToAnotherBody()
        {
            SabotRigidbody first = Ball(), second = Ball(10);
            SabotCollider part = Make(2, 0, 0, first).AddComponent<SabotSphereCollider>();
            Assert.AreEqual(first, part.attachedRigidbody);
            Near(new Vector3(1, 0, 0), first.centerOfMass);
            part.transform.parent = second.transform;
            Object.DestroyImmediate(first.gameObject);
            SabotPhysics.SyncTransforms();
            Assert.AreEqual(second, part.attachedRigidbody);
            Near(new Vector3(-4, 0, 0), second.centerOfMass);
        }

        [Test]
        public void ValuesAreClampedOrRefusedAsInUnity()
        {
            SabotRigidbody body = Ball();
            (body.mass, body.maxAngularVelocity) = (0, Mathf.Infinity);
            Assert.AreEqual(1e-7f, body.mass);
            LogAssert.Expect(LogType.Error, new Regex("SabotRigidbody on 'Test'.*mass"));
            body.mass = float.NaN;
            Assert.AreEqual(1e-7f, body.mass);
        }

        [Test]
        public void SolverIterationsReachTheEngine()
        {
            SabotRigidbody plain = Ball(), body = Ball(5);
            SabotArticulationBody link = Make(10).AddComponent<SabotArticulationBody>();
            (body.solverIterations, link.solverIterations) = (20, 1000);
            SabotWorld.Default.Native.DefaultSolverIterations = 9;
            Assert.AreEqual((9, 20, 255), (plain.solverIterations, body.solverIterations, link.solverIterations));
            Assert.AreEqual((20, 255), (body.Native.SolverIterations, link.Native.SolverIterations));
        }

        [Test]
        public void EditingAMaterialReachesItsColliders()
        {
            SabotCollider floor = Floor();
            SabotRigidbody ball = Ball(0, 0.55f);
            (floor.material.bounciness, ball.useGravity, ball.velocity) = (1, false, Vector3.down * 10);
            Simulate(5);
            Assert.AreEqual(5, ball.velocity.y, 0.1);
        }

        [Test]
        public void AHollowMeshOnABodyWorksOnceItIsConvex()
        {
            Floor();
            SabotRigidbody body = Make(0, 1).AddComponent<SabotRigidbody>();
            body.gameObject.AddComponent<MeshFilter>().sharedMesh = Tetrahedron();
            body.gameObject.AddComponent<SabotMeshCollider>().convex = true;
            Simulate(100);
            Assert.AreEqual(0, body.position.y, 0.03);
        }

        [Test]
        public void AConstantForceActsWhileEnabled()
        {
            var push = Ball().gameObject.AddComponent<SabotConstantForce>();
            push.force = Vector3.right * 5;
            Simulate(10);
            push.enabled = false;
            Simulate(10);
            Assert.AreEqual(1, push.GetComponent<SabotRigidbody>().velocity.x, 1e-4);
        }

        [Test]
        public void AJointTakesItsRestPoseFromWhereTheTransformsAreNow()
        {
            SabotRigidbody post = Box(), bob = Ball();
            post.isKinematic = true;
            bob.transform.position = new Vector3(2, 0, 0);
            var hinge = bob.gameObject.AddComponent<SabotHingeJoint>();
            (hinge.anchor, hinge.axis, hinge.connectedBody) = (new Vector3(-2, 0, 0), Vector3.forward, post);
            Simulate(30);
            Assert.AreEqual(2, bob.position.magnitude, 0.02);
            Assert.Less(bob.position.y, -1);
        }
    }
}
