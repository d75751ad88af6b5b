using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using Object = UnityEngine.Object;

namespace Sabot.Tests
{
    public class RollbackTests : PhysicsTest
    {
        /// <summary>Starts afresh each time, as pooled objects do.</summary>
        class Resetter : MonoBehaviour
        {
            void OnEnable()
            {
                GetComponent<SabotRigidbody>().linearVelocity = Vector3.forward;
                transform.position = Vector3.up * 50;
            }
        }

        static SabotWorld World => SabotWorld.Default;
        static ulong Hash => World.Native.StateHash();

        [Test]
        public void APooledObjectThatWasFirstUsedLaterGoesBackToItsPool()
        {
            Floor();
            GameObject shell = Pooled(0, 1);
            var unspawned = new List<GameObject>();
            World.Unspawned += unspawned.Add;
            using SabotSnapshot before = World.Snapshot();
            void Fire()
            {
                shell.SetActive(true);
                shell.GetComponent<SabotRigidbody>().AddForce(Vector3.right, ForceMode.Impulse);
                Simulate(20);
                shell.GetComponent<SabotRigidbody>().mass = 5;
            }

            Fire();
            var end = (Hash, shell.transform.position);
            World.Restore(before);
            Assert.AreEqual((false, Vector3.up, shell), (shell.activeSelf, shell.transform.position, unspawned.Single()));
            Assert.IsFalse(SabotPhysics.CheckSphere(Vector3.up, 0.4f));
            Fire();
            Assert.AreEqual(end, (Hash, shell.transform.position));
        }

        [Test]
        public void APoolThatWasAddedHasItsRootsSwitchedOff()
        {
            GameObject root = Make();
            root.SetActive(false);
            GameObject part = Make(0, 0, 0, root.transform).AddComponent<SabotRigidbody>().gameObject;
            World.Add(root);
            using SabotSnapshot before = World.Snapshot();
            root.SetActive(true);
            Simulate(5);
            World.Restore(before);
            Assert.AreEqual((false, true, Vector3.zero), (root.activeSelf, part.activeSelf, part.transform.position));
        }

        [UnityTest]
        public IEnumerator ABrokenJointComesBackWhole()
        {
            SabotRigidbody anchor = Box(0, 7), load = Box(0, 5);
            anchor.isKinematic = true;
            var joint = load.gameObject.AddComponent<SabotFixedJoint>();
            (joint.connectedBody, joint.breakForce) = (anchor, 20);
            SabotComponent successor = null;
            World.Recreated += (old, made) => successor = ReferenceEquals(old, joint) ? made : null;
            using SabotSnapshot whole = World.Snapshot();
            load.AddForce(Vector3.down * 100);
            Simulate(3);
            Assert.IsTrue(joint == null);

            World.Restore(whole);
            var back = load.GetComponent<SabotFixedJoint>();
            Assert.AreEqual((successor, anchor, 20f), ((SabotComponent)back, back.connectedBody, back.breakForce));
            yield return Steps(20);
            Near(new Vector3(0, 5, 0), load.transform.position, 0.01f);
        }

        [Test]
        public void SwitchesLayersParentsAndFieldsGoBack()
        {
            SabotRigidbody upper = Box(), other = Box(5);
            var lower = Make(0, 2, 0, upper).AddComponent<SabotBoxCollider>();
            var spring = upper.gameObject.AddComponent<SabotSpringJoint>();
            GameObject hand = Make(9);
            using SabotSnapshot before = World.Snapshot();
            lower.transform.SetParent(hand.transform, true);
            upper.transform.SetParent(lower.transform, true);
            (lower.enabled, lower.gameObject.layer, spring.connectedBody, upper.mass) = (false, 3, other, 4);
            other.gameObject.SetActive(false);
            Simulate(5);
            using SabotSnapshot after = World.Snapshot();

            World.Restore(before);
            Assert.IsTrue(lower.transform.parent == upper.transform && upper.transform.parent == null && hand.activeSelf);
            Assert.AreEqual((true, 0, true, 1f), (lower.enabled, lower.gameObject.layer, other.gameObject.activeSelf, upper.mass));
            Assert.IsTrue(spring.connectedBody == null);
            World.Restore(after);
            Assert.IsTrue(upper.transform.parent == lower.transform && lower.transform.parent == hand.transform);
            Assert.AreEqual((false, 3, false, other), (lower.enabled, lower.gameObject.layer, other.gameObject.activeSelf, spring.connectedBody));
        }

        [Test]
        public void AComponentThatWasAddedLaterIsDestroyedAndOneThatWasOffIsOffAgain()
        {
            GameObject scenery = Make(), crate = Box(3).gameObject, gate = Make(6);
            gate.SetActive(false);
            var bars = gate.AddComponent<SabotBoxCollider>();
            bars.enabled = false;
            gate.SetActive(true);
            using SabotSnapshot before = World.Snapshot();
            scenery.AddComponent<SabotRigidbody>();
            crate.AddComponent<SabotFixedJoint>();
            bars.enabled = true;
            Simulate(5);
            World.Restore(before);
            Assert.IsTrue(scenery.GetComponent<SabotRigidbody>() == null && crate.GetComponent<SabotJoint>() == null);
            Assert.AreEqual((true, Vector3.zero, true, false), (scenery.activeSelf, scenery.transform.position, gate.activeSelf, bars.enabled));
        }

        [Test]
        public void WhatOnEnableDoesDuringARestoreIsIgnored()
        {
            GameObject shell = Ball().gameObject.AddComponent<Resetter>().gameObject;
            Simulate(10);
            using SabotSnapshot flying = World.Snapshot();
            Simulate(10);
            var end = (Hash, shell.transform.position);
            shell.SetActive(false);
            World.Restore(flying);
            Simulate(10);
            Assert.AreEqual(end, (Hash, shell.transform.position));
        }

        [Test]
        public void ADestroyedObjectIsLeftOutUnlessTheGameReplacesIt()
        {
            Floor();
            GameObject Cart()
            {
                SabotRigidbody body = Box(0, 2);
                Make(0.7f, 0, 0, body).AddComponent<SabotSphereCollider>();
                return body.gameObject;
            }

            GameObject cart = Cart(), replacement = null;
            cart.GetComponent<SabotRigidbody>().mass = 3;
            Simulate(10);
            using SabotSnapshot before = World.Snapshot();
            Simulate(40);
            var end = (Hash, cart.transform.position);
            Object.DestroyImmediate(cart);

            int asked = 0;
            World.Missing += _ => ++asked;
            World.Restore(before);
            Assert.AreEqual((1, 1), (asked, World.Native.Objects(true).Length));

            World.Missing += missing => missing.Replace(replacement = Cart());
            World.Restore(before);
            Simulate(40);
            Assert.AreEqual((2, 3f, end), (asked, replacement.GetComponent<SabotRigidbody>().mass, (Hash, replacement.transform.position)));
        }

        [Test]
        public void AnObjectOutlivesAMissingParent()
        {
            GameObject shelf = Make(1);
            var vase = Make(0, 3, 0, shelf.transform).AddComponent<SabotRigidbody>();
            using SabotSnapshot before = World.Snapshot();
            vase.transform.SetParent(null, true);
            Object.DestroyImmediate(shelf);
            Simulate(10);
            World.Restore(before);
            Simulate(10);
            Near(new Vector3(1, 3 - Fall(10), 0), vase.transform.position);
        }

        [Test]
        public void BytesMoveTheTransformOfASleepingBody()
        {
            Floor();
            SabotRigidbody box = Box(0, 0.5f);
            Simulate(100);
            byte[] bytes;
            using (SabotSnapshot asleep = World.Snapshot()) bytes = asleep.ToBytes();
            using SabotSnapshot received = SabotSnapshot.FromBytes(bytes);
            foreach (Action apply in new Action[] { () => World.Restore(received), () => World.Native.Restore(received.Native) })
            {
                box.transform.position = Vector3.up * 9;
                Simulate(1);
                apply();
                Assert.AreEqual(received.Native.StateHash, Hash);
                Near(Vector3.up * 0.5f, box.transform.position, 0.01f);
            }
        }

        [Test]
        public void ASnapshotOfAnotherLevelIsRefusedAndChangesNothing()
        {
            SabotRigidbody box = Box();
            using var elsewhere = new Engine.World();
            elsewhere.CreateObject("Something else");
            using SabotSnapshot foreign = SabotSnapshot.FromBytes(elsewhere.Snapshot().ToBytes());
            Assert.IsTrue(Assert.Throws<ArgumentException>(() => World.Restore(foreign)).Message.Contains("not of this level"));
            Simulate(10);
            Assert.AreEqual(-Fall(10), box.transform.position.y, 1e-4);
        }

        [Test]
        public void APileFallsAlikeInWhateverOrderItIsBuilt()
        {
            ulong Settle(IEnumerable<int> order)
            {
                CleanUp();
                UseKnownSettings();
                Floor();
                foreach (int i in order) Box(i % 4 * 0.3f, 1 + i * 1.2f, i % 3 * 0.4f);
                Simulate(150);
                return Hash;
            }

            Assert.AreEqual(Settle(Enumerable.Range(0, 20)), Settle(Enumerable.Range(0, 20).Reverse()));
        }

        [Test]
        public void SpawnsGoInTheOrderOfTheirIds()
        {
            ulong Settle(params uint[] order)
            {
                CleanUp();
                UseKnownSettings();
                Floor();
                Simulate(1);
                foreach (uint id in order) World.Spawn(id, Box(id * 0.3f, id * 1.2f).gameObject, made => made.GetComponent<SabotRigidbody>().mass = id);
                Simulate(100);
                Assert.AreEqual((3f, 3u), (World.FindSpawned(3).GetComponent<SabotRigidbody>().mass, World.NetworkIdOf(World.FindSpawned(3))));
                return Hash;
            }

            Assert.AreEqual(Settle(1, 2, 3, 4), Settle(3, 1, 4, 2));
            Assert.Throws<InvalidOperationException>(() => World.Spawn(2, Pooled()));
            Assert.Throws<InvalidOperationException>(() => World.Spawn(9, World.FindSpawned(2)));
            Assert.Throws<ArgumentException>(() => World.Spawn(0, Pooled()));
            Assert.Throws<ArgumentException>(() => World.Spawn(9, Make()));
        }

        [Test]
        public void ADespawnedObjectComesBackEvenIfItsPoolHasReusedIt()
        {
            GameObject shell = Pooled(), back = null;
            World.Respawned += target => back = target;
            using var history = new SabotRollbackBuffer(World, 20);
            World.Spawn(1, shell, made => made.GetComponent<SabotRigidbody>().mass = 2);
            Simulate(5);
            Assert.IsTrue(World.Despawn(1) && !World.Despawn(2));
            Simulate(1);
            Assert.AreEqual((false, 1f), (shell.activeSelf, shell.GetComponent<SabotRigidbody>().mass));
            World.Spawn(2, shell);
            Simulate(4);

            history.Rewind(5);
            Assert.AreEqual((shell, shell, true, 2f), (back, World.FindSpawned(1), shell.activeSelf, shell.GetComponent<SabotRigidbody>().mass));
            Assert.IsTrue(World.FindSpawned(2) == null);
            Assert.AreEqual(-Fall(5), shell.transform.position.y, 1e-5);
        }

        [UnityTest]
        public IEnumerator TheBufferRecordsThePlayerLoopsStepsAndTellsHandlersOfAReplay()
        {
            Floor();
            SabotRigidbody ball = Ball(0, 0.7f);
            ball.interpolation = RigidbodyInterpolation.Interpolate;
            var replayed = new List<bool>();
            ball.gameObject.AddComponent<Recorder>().Entered = _ => replayed.Add(SabotPhysics.isReplaying);
            using var history = new SabotRollbackBuffer(World, 15);
            yield return Steps(20);
            var (now, hash, inputs) = (history.StepCount, Hash, new List<long>());

            history.Replay(15, inputs.Add);
            Assert.AreEqual((now, hash, hash, now - 15, 15), (history.StepCount, Hash, history.StateHashAt(now), inputs[0], inputs.Count));
            Assert.IsTrue(replayed.SequenceEqual(new[] { false, true }) && !World.IsReplaying);
            history.Replay(1, _ => ball.AddForce(Vector3.right, ForceMode.VelocityChange));
            Assert.Greater(ball.transform.position.x, 0.01f);

            Assert.Throws<ArgumentOutOfRangeException>(() => history.Replay(16));
            Assert.Throws<InvalidOperationException>(() => history.Replay(1, _ => history.Replay(1)));
            Assert.Throws<InvalidOperationException>(() => new SabotRollbackBuffer(World, 5));
            Assert.IsFalse(World.IsReplaying);
        }

        [Test]
        public void AStaticIsFollowedOnceASyncHasSeenItMove()
        {
            Transform door = Make().AddComponent<SabotBoxCollider>().transform;
            using var history = new SabotRollbackBuffer(World, 5);
            door.position = Vector3.right * 3;
            World.SyncTransforms();
            history.Step();
            door.position = Vector3.right * 6;
            history.Step();
            Assert.IsTrue(SabotPhysics.CheckSphere(Vector3.right * 6, 0.1f));
            history.Rewind(2);
            Assert.AreEqual(Vector3.zero, door.position);
        }

        [Test]
        public void EveryKindOfComponentComesBack()
        {
            Floor();
            GameObject rig = Make(), walker = Make(5, 1.2f, 0, rig.transform), rope = Make(-5, 3, 0, rig.transform);
            var root = Make(0, 4, 0, rig.transform).AddComponent<SabotArticulationBody>();
            root.immovable = true;
            var arm = Make(1, 0, 0, root).AddComponent<SabotSphereCollider>().gameObject.AddComponent<SabotArticulationBody>();
            (arm.jointType, arm.anchorPosition) = (ArticulationJointType.SphericalJoint, Vector3.right * -1);
            var controller = walker.AddComponent<SabotCharacterController>();
            rope.AddComponent<SabotSoftBody>().pins = new[] { new SabotPin { vertices = new[] { 10 } } };
            using var history = new SabotRollbackBuffer(World, 30);
            World.Spawn(1, rig);
            history.Step();
            void Walk(long step) => controller.SimpleMove(Vector3.right);
            for (int i = 0; i < 20; ++i)
            {
                Walk(i);
                history.Step();
            }
            var end = (Hash, arm.transform.position, walker.transform.position);
            Assert.Less(arm.transform.position.y, 3.9f);

            using SabotSnapshot early = history.At(5);
            World.Despawn(1);
            history.Step();
            history.Rewind(1);
            history.Replay(20, Walk);
            Assert.AreEqual(end, (Hash, arm.transform.position, walker.transform.position));
            using SabotSnapshot received = SabotSnapshot.FromBytes(early.ToBytes());
            history.Replay(received, Walk);
            Assert.AreEqual((end, 16), ((Hash, arm.transform.position, walker.transform.position), history.Depth));
        }

        GameObject Pooled(float x = 0, float y = 0)
        {
            GameObject shell = Make(x, y);
            shell.SetActive(false);
            return shell.AddComponent<SabotSphereCollider>().gameObject.AddComponent<SabotRigidbody>().gameObject;
        }
    }
}
