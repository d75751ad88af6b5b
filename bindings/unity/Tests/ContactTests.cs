using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using Unity.Collections;
using UnityEngine;
using UnityEngine.TestTools;

namespace Sabot.Tests
{
    public class ContactTests : PhysicsTest
    {
        delegate void Edit(ref SabotModifiableContactPair pair, int point);

        static void SimulateWith(int steps, SabotPhysics.ContactEventDelegate handler)
        {
            SabotPhysics.ContactEvent += handler;
            Simulate(steps);
            SabotPhysics.ContactEvent -= handler;
        }

        // With one method for both events, as Unity's manual has it.
        static void SimulateEditing(int steps, Edit edit)
        {
            void Handle(SabotPhysicsScene scene, NativeArray<SabotModifiableContactPair> pairs)
            {
                foreach (SabotModifiableContactPair each in pairs)
                {
                    SabotModifiableContactPair pair = each;
                    for (int i = 0; i < pair.contactCount; ++i) edit(ref pair, i);
                }
            }

            Action<SabotPhysicsScene, NativeArray<SabotModifiableContactPair>> handler = Handle;
            SabotPhysics.ContactModifyEvent += handler;
            SabotPhysics.ContactModifyEventCCD += handler;
            Simulate(steps);
            SabotPhysics.ContactModifyEvent -= handler;
            SabotPhysics.ContactModifyEventCCD -= handler;
        }

        [Test]
        public void AHeaderHasThePairsOfTwoBodiesAndTheirImpulses()
        {
            SabotBoxCollider floor = Floor();
            var table = Make(0, 0.5f).AddComponent<SabotRigidbody>();
            table.mass = 3;
            foreach (int x in new[] { -2, 2 }) Make(x, 0, 0, table).AddComponent<SabotBoxCollider>().providesContacts = true;
            Box(10, 0.5f);
            var kinds = new List<string>();
            Vector3 impulse = default;
            void Handle(SabotPhysicsScene scene, NativeArray<SabotContactPairHeader>.ReadOnly headers)
            {
                Assert.IsTrue(scene == SabotPhysics.defaultPhysicsScene && headers.Length == 1);
                SabotContactPairHeader header = headers[0];
                Assert.IsTrue(header.body == table && header.otherBody == null && header.pairCount == 2);
                impulse = default;
                for (int i = 0; i < header.pairCount; ++i)
                {
                    ref readonly SabotContactPair pair = ref header.GetContactPair(i);
                    Assert.IsTrue(pair.otherCollider == floor && pair.collider.attachedRigidbody == table);
                    Assert.AreEqual(pair.isCollisionExit ? 0 : 4, pair.contactCount);
                    for (int k = 0; k < pair.contactCount; ++k) Near(Vector3.up, pair.GetContactPoint(k).normal);
                    impulse += pair.impulseSum;
                    kinds.Add(pair.isCollisionEnter ? "enter" : pair.isCollisionStay ? "stay" : "exit");
                }
                Assert.Throws<IndexOutOfRangeException>(() => header.GetContactPair(2));
            }

            SimulateWith(10, Handle);
            Near(Vector3.up * 3 * G * Step, impulse, 0.01f);
            table.position = Vector3.up * 9;
            SimulateWith(3, Handle);
            Assert.AreEqual("enter 2, stay 18, exit 2", string.Join(", ", kinds.GroupBy(kind => kind).Select(group => $"{group.Key} {group.Count()}")));
        }

        [Test]
        public void AContactNamesItsTriangleAndMessagesCanBeSwitchedOff()
        {
            var ground = Make().AddComponent<SabotMeshCollider>();
            ground.sharedMesh = new Mesh { vertices = new Vector3[] { new(-5, 0, -5), new(-5, 0, 5), new(5, 0, 5), new(5, 0, -5) }, triangles = new[] { 0, 1, 2, 0, 2, 3 } };
            var recorder = Ball(3, 0.5f, -3).gameObject.AddComponent<Recorder>();
            uint face = 9;
            SabotPhysics.invokeCollisionCallbacks = false;
            SimulateWith(3, (_, headers) => face = headers[0].GetContactPair(0).GetContactPointFaceIndex(0));
            SabotPhysics.invokeCollisionCallbacks = true;
            Assert.AreEqual((1u, 0), (face, recorder.Enters + recorder.Stays));
        }

        [Test]
        public void IgnoredContactsMakeAOneWayPlatform()
        {
            Floor().hasModifiableContacts = true;
            SabotRigidbody ball = Ball(0, -2);
            ball.linearVelocity = Vector3.up * 9;
            SimulateEditing(150, (ref SabotModifiableContactPair pair, int point) =>
            {
                if (pair.bodyVelocity.y > 0.1f || pair.position.y < 0.4f) pair.IgnoreContact(point);
            });
            Near(0.5f, ball.position.y, 0.01f);
        }

        [Test]
        public void ATargetVelocityMakesAConveyorAndIsEditedOnce()
        {
            SabotBoxCollider belt = Floor();
            SabotRigidbody box = Box(0, 0.5f);
            (box.collisionDetectionMode, box.sleepThreshold) = (CollisionDetectionMode.Continuous, 0);
            Edit push = (ref SabotModifiableContactPair pair, int point) => pair.SetTargetVelocity(point, pair.GetTargetVelocity(point) + Vector3.right * 2);
            SimulateEditing(10, push);
            Near(Vector3.zero, box.linearVelocity, 0.01f);
            belt.hasModifiableContacts = true;
            SimulateEditing(50, push);
            Near(Vector3.right * 2, box.linearVelocity, 0.02f);
        }

        [Test]
        public void ABadEditOfAContactIsNamedAndChangesNothing()
        {
            Floor().hasModifiableContacts = true;
            SabotRigidbody ball = Ball(0, 0.5f);
            LogAssert.Expect(LogType.Error, new Regex("ignores this step's changes"));
            SimulateEditing(1, (ref SabotModifiableContactPair pair, int point) => pair.SetSeparation(point, float.NaN));
            LogAssert.Expect(LogType.Exception, new Regex("massProperties"));
            SimulateEditing(1, (ref SabotModifiableContactPair pair, int point) => pair.massProperties = default);
            Near(0.5f, ball.position.y, 0.002f);
        }

        [Test]
        public void AConveyorThatARestoreBringsBackStillRuns()
        {
            SabotBoxCollider belt = Floor();
            belt.hasModifiableContacts = true;
            SabotRigidbody box = Box(0, 0.5f);
            using SabotSnapshot snapshot = SabotWorld.Default.Snapshot();
            UnityEngine.Object.DestroyImmediate(belt);
            SabotWorld.Default.Restore(snapshot);
            SimulateEditing(50, (ref SabotModifiableContactPair pair, int point) => pair.SetTargetVelocity(point, Vector3.right * 2));
            Near(Vector3.right * 2, box.linearVelocity, 0.02f);
        }
    }
}
