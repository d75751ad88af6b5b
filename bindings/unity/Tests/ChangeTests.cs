using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Sabot.Tests
{
    /// <summary>Edits that Unity sends no message for, and edits that pass through a state that the engine refuses.</summary>
    public class ChangeTests : PhysicsTest
    {
        [Test]
        public void AQuerySeesANewLayerAtOnceButNotAMove()
        {
            SabotBoxCollider floor = Floor();
            Simulate(1);
            floor.gameObject.layer = 9;
            floor.transform.position += Vector3.up;
            Assert.IsTrue(float.IsNaN(HeightAt(0, 0, 1 << 0)));
            Near(0, HeightAt(0, 0, 1 << 9));
            Simulate(1);
            Near(1, HeightAt(0, 0, 1 << 9));
        }

        [Test]
        public void AnAutoSyncedQuerySeesEachEditOfAStaticOrItsAncestors()
        {
            Transform level = Make().transform, shelf = Make(0, 10).transform;
            Transform box = Make(0, 0, 0, Make(0, 0, 0, level).transform).AddComponent<SabotBoxCollider>().transform;
            Simulate(2);
            SabotPhysics.autoSyncTransforms = true;
            box.localPosition = Vector3.up;
            Near(1.5f, HeightAt(0));
            level.localScale = Vector3.one * 2;
            Near(3, HeightAt(0));
            level.rotation = Quaternion.AngleAxis(180, Vector3.forward);
            Near(-1, HeightAt(0));
            box.SetParent(shelf, false);
            Near(11.5f, HeightAt(0));
        }

        [Test]
        public void WhatWasEditedWhileInactiveComesBackAsItIs()
        {
            GameObject room = Make();
            Transform box = Make(0, 0, 0, room.transform).AddComponent<SabotBoxCollider>().transform;
            Simulate(1);
            room.SetActive(false);
            (box.localPosition, box.gameObject.layer) = (Vector3.up * 3, 4);
            room.SetActive(true);
            Simulate(1);
            Near(3.5f, HeightAt(0, 0, 1 << 4));
        }

        [Test]
        public void ManyBodiesAreShownWhereTheyAre()
        {
            Transform group = Make(0, 5).transform;
            var bodies = new SabotRigidbody[200];
            for (int i = 0; i < bodies.Length; ++i) bodies[i] = Make(i * 2, 0, 0, i % 2 == 0 ? group : null).AddComponent<SabotRigidbody>();
            Simulate(5);
            for (int i = 0; i < 90; ++i) Object.DestroyImmediate(bodies[i * 2 + 1].gameObject);
            Simulate(5);
            for (int i = 0; i < bodies.Length; ++i)
            {
                if (bodies[i] != null) Near(new Vector3(i * 2, (i % 2 == 0 ? 5 : 0) - Fall(10), 0), bodies[i].transform.position);
            }
        }

        [Test]
        public void AMeshMayTurnConvexOnTheLineAfterItsBody()
        {
            // The first is in a world that is still being built.
            foreach (bool fromKinematic in new[] { false, false, true })
            {
                var rock = Make().AddComponent<SabotMeshCollider>();
                rock.sharedMesh = Tetrahedron();
                var body = rock.gameObject.AddComponent<SabotRigidbody>();
                if (fromKinematic)
                {
                    body.isKinematic = true;
                    Near(0.8f, HeightAt(0.1f, 0.1f));
                    body.isKinematic = false;
                }
                rock.convex = true;
                body.AddForce(Vector3.right * 5, ForceMode.Impulse);
                Simulate(50);
                Near(new Vector3(5, -Fall(50), 0), body.transform.position);
                Assert.AreEqual(body, rock.attachedRigidbody);
                Near(Vector3.one / 4, body.centerOfMass);
            }
        }

        [Test]
        public void AMeshThatStaysHollowIsLeftOutAndItsBodyFalls()
        {
            var rock = Make().AddComponent<SabotMeshCollider>();
            rock.sharedMesh = Tetrahedron();
            Simulate(1);
            var body = rock.gameObject.AddComponent<SabotRigidbody>();
            LogAssert.Expect(LogType.Error, new Regex("'Test' is not convex"));
            Simulate(10);
            Near(-Fall(10), body.position.y);
            Assert.IsTrue(float.IsNaN(HeightAt(0.1f, 0.1f)));
            Object.DestroyImmediate(body);
            Near(0.8f - Fall(10), HeightAt(0.1f, 0.1f));
        }

        [Test]
        public void ABodyAndAJointThatAreSavedUntickedExist()
        {
            GameObject original = Make();
            original.SetActive(false);
            original.AddComponent<SabotRigidbody>().enabled = false;
            GameObject loose = Keep(Object.Instantiate(original));
            original.AddComponent<SabotFixedJoint>().enabled = false;
            GameObject pinned = Keep(Object.Instantiate(original));
            loose.SetActive(true);
            pinned.SetActive(true);
            Simulate(10);
            Near(-Fall(10), loose.transform.position.y);
            Assert.IsTrue(pinned.GetComponent<SabotRigidbody>().GetPointVelocity(Vector3.zero).magnitude < 0.01f);
            Near(G, pinned.GetComponent<SabotFixedJoint>().currentForce.magnitude, 0.1f);
        }

        [Test]
        public void AMeshWithoutReadWriteCollides()
        {
            if (!Application.isEditor && !SystemInfo.supportsComputeShaders) return;
            Mesh mesh = Tetrahedron();
            mesh.UploadMeshData(true);
            Make().AddComponent<SabotMeshCollider>().sharedMesh = mesh;
            Near(0.7f, HeightAt(0.1f, 0.2f));
        }

        [Test]
        public void AJointHoldsToTheWorldOnceItsOtherBodyIsDestroyed()
        {
            SabotRigidbody held = Box(0, 5), other = Box(2, 5);
            held.gameObject.AddComponent<SabotFixedJoint>().connectedBody = other;
            Simulate(1);
            Object.DestroyImmediate(other.gameObject);
            Simulate(20);
            Near(5, held.position.y, 0.02f);
        }

        [Test]
        public void AStayHandlerMayBeAddedInTheMiddleOfAContact()
        {
            SabotBoxCollider floor = Floor();
            for (int i = 0; i < 200; ++i) Make(i * 2, 9).AddComponent<SabotBoxCollider>();
            Box(0, 0.5f).sleepThreshold = 0;
            Simulate(5);
            var recorder = floor.gameObject.AddComponent<Recorder>();
            Simulate(5);
            Assert.AreEqual(5, recorder.Stays);
        }

        [Test]
        public void ABodyMayGrowFromAScaleOfZero()
        {
            Floor();
            SabotRigidbody box = Box(0, 1);
            box.transform.localScale = Vector3.zero;
            Simulate(1);
            box.transform.localScale = Vector3.one;
            Simulate(50);
            Near(0.5f, box.position.y, 0.01f);
        }

        [Test]
        public void WithAutoSyncAComponentsOwnMembersSeeAMove()
        {
            SabotPhysics.autoSyncTransforms = true;
            SabotRigidbody body = Box();
            var (box, wall) = (body.GetComponent<SabotCollider>(), Make(0, 50).AddComponent<SabotBoxCollider>());
            body.useGravity = false;
            Simulate(1);
            float AfterAMove(System.Func<float> read)
            {
                body.transform.position += Vector3.right * 10;
                return read();
            }

            Near(10, AfterAMove(() => body.position.x));
            Near(20, AfterAMove(() => box.bounds.center.x));
            Near(29.5f, AfterAMove(() => box.ClosestPoint(Vector3.zero).x));
            Near(39.5f, AfterAMove(() => box.Raycast(new Ray(Vector3.zero, Vector3.right), out SabotRaycastHit hit, 99) ? hit.distance : 0));
            wall.transform.position = Vector3.right * 45;
            Near(4, body.SweepTest(Vector3.right, out SabotRaycastHit swept) ? swept.distance : 0);
            body.transform.rotation = Quaternion.AngleAxis(90, Vector3.up);
            body.AddRelativeForce(Vector3.forward, ForceMode.Impulse);
            Simulate(1);
            Near(Vector3.right, body.linearVelocity);
        }

        [Test]
        public void AColliderOnACanvasFollowsItsRectTransform()
        {
            Transform button = Keep(new GameObject("Button", typeof(RectTransform))).AddComponent<SabotBoxCollider>().transform;
            Simulate(2);
            button.localPosition = Vector3.up * 3;
            Simulate(1);
            Near(3.5f, HeightAt(0));
        }
    }
}
