using System.Collections;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;

namespace Sabot.Tests
{
    public class LifeCycleTests : PhysicsTest
    {
        [Test]
        public void ACloneHasTheFieldsAndItsOwnJoint()
        {
            SabotRigidbody original = Box();
            (original.mass, original.centerOfMass, original.isKinematic) = (7, Vector3.up, true);
            Make(0, -2, 0, original).AddComponent<SabotFixedJoint>().connectedBody = original;
            var clone = Keep(Object.Instantiate(original.gameObject)).GetComponent<SabotRigidbody>();
            clone.transform.position = Vector3.right * 10;
            Simulate(20);
            Assert.AreEqual(7f, clone.mass);
            Near(Vector3.up, clone.centerOfMass);
            Near(new Vector3(10, -2, 0), clone.GetComponentInChildren<SabotJoint>().transform.position, 0.01f);
        }

        [Test]
        public void AnInactiveBodyWaitsAndStartsFromWhereItWasPut()
        {
            SabotRigidbody body = Ball();
            body.gameObject.SetActive(false);
            Simulate(10);
            body.transform.position = Vector3.up * 5;
            body.gameObject.SetActive(true);
            Simulate(10);
            Assert.AreEqual(5 - Fall(10), body.transform.position.y, 1e-4);
        }

        [Test]
        public void ThingsMayBeDestroyedInAnyOrder()
        {
            for (int order = 0; order < 24; ++order)
            {
                SabotRigidbody anchor = Box();
                GameObject root = anchor.gameObject;
                var joint = Make(0, 2, 0, anchor).AddComponent<SabotSpringJoint>();
                joint.connectedBody = anchor;
                SabotWorld world = SabotWorld.Default;
                var steps = new System.Collections.Generic.List<System.Action>
                {
                    world.Dispose, () => Destroy(joint), () => Destroy(anchor), () => Destroy(root),
                };
                for (int left = 4, rest = order; left > 0; rest /= left--)
                {
                    steps[rest % left]();
                    steps.RemoveAt(rest % left);
                    Simulate(1);
                }
                Assert.IsTrue(SabotWorld.Default.IsEmpty());
            }
        }

        [Test]
        public void NothingIsLeftInTheEngine()
        {
            GameObject root = Make(), neverActive = Make(0, 0, 0, root.transform);
            Make(0, 0, 0, root.transform).AddComponent<SabotHingeJoint>();
            neverActive.SetActive(false);
            neverActive.AddComponent<SabotRigidbody>().WakeUp();
            Object.DestroyImmediate(root);
            Simulate(1);
            Assert.AreEqual(0, SabotWorld.Default.Native.Roots.Length);
        }

        [UnityTest]
        public IEnumerator ASceneCanHaveAWorldOfItsOwn()
        {
            Floor();
            Scene scene = SceneManager.CreateScene("Sabot test");
            using (SabotWorld world = SabotWorld.Create(scene))
            {
                SabotRigidbody ball = Ball(0, 1);
                ball.velocity = Vector3.right;
                SceneManager.MoveGameObjectToScene(ball.gameObject, scene);
                yield return Steps(3);
                for (int i = 0; i < 50; ++i) world.Simulate(Step);
                Near(new Vector3(1, 1 - Fall(50), 0), ball.transform.position);
                Assert.IsTrue(world.CheckSphere(ball.position, 0.1f));
                Assert.IsFalse(SabotPhysics.CheckSphere(ball.position, 0.1f));
            }
            yield return SceneManager.UnloadSceneAsync(scene);
        }

        [Test]
        public void RestoringASnapshotRepeatsTheFutureExactly()
        {
            Floor();
            for (int i = 0; i < 5; ++i) Box(0.2f * i, 1 + 1.2f * i);
            Recorder top = Ball(0.5f, 8).gameObject.AddComponent<Recorder>();
            SabotWorld world = SabotWorld.Default;
            Simulate(30);
            using SabotSnapshot snapshot = world.Snapshot();
            Vector3 then = top.transform.position;
            Simulate(100);
            var (hash, end, enters) = (world.Native.StateHash(), top.transform.position, top.Enters);

            world.Restore(snapshot);
            Assert.AreEqual(then, top.transform.position);
            Simulate(100);
            Assert.AreEqual((hash, end, 2 * enters), (world.Native.StateHash(), top.transform.position, top.Enters));
        }

        static void Destroy(Object target)
        {
            if (target != null) Object.DestroyImmediate(target);
        }
    }
}
