using System;
using System.Collections;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Sabot.Tests
{
    /// <summary>What only Unity itself can show, in the editor and in a player.</summary>
    public class PlayModeChecks : PhysicsTest
    {
        class PhysXListener : MonoBehaviour
        {
            public int Messages;

            void OnCollisionEnter() => ++Messages;
            void OnTriggerEnter() => ++Messages;
        }

        [Test]
        public void UnityTellsOfChanges() => Assert.IsTrue(SabotWorld.IsToldOfChanges, "Sabot works, but reads every object in each step.");

        [UnityTest]
        public IEnumerator PhysXSeesATwinWhereTheLastStepLeftIt()
        {
            SabotPhysics.twinLayers = SabotPhysics.AllLayers;
            SabotRigidbody box = Box();
            yield return Steps(10);
            Assert.IsTrue(Physics.Raycast(Vector3.up * 9, Vector3.down, out RaycastHit hit) && hit.collider.gameObject == box.gameObject);
            Near(box.position.y + 0.5f, hit.point.y);
        }

        [UnityTest]
        public IEnumerator ATwinStopsNoPhysXBodyAndSendsNoMessage()
        {
            SabotPhysics.twinLayers = SabotPhysics.AllLayers;
            Floor();
            Make(0, 1).AddComponent<SabotBoxCollider>().isTrigger = true;
            GameObject ball = Make(0, 2);
            ball.AddComponent<SphereCollider>();
            ball.AddComponent<Rigidbody>();
            var listener = ball.AddComponent<PhysXListener>();
            yield return Steps(50);
            Near(2 - Fall(50), ball.transform.position.y, 0.25f);
            Assert.AreEqual(0, listener.Messages);
        }

        [UnityTest]
        public IEnumerator AClipWithAnimatePhysicsCarriesARider()
        {
            SabotBoxCollider deck = Floor();
            deck.gameObject.AddComponent<SabotRigidbody>().isKinematic = true;
            SabotRigidbody rider = Box(0, 0.5f);
            var clip = new AnimationClip { legacy = true };
            clip.SetCurve("", typeof(Transform), "localPosition.x", AnimationCurve.Linear(0, 0, 10, 20));
            clip.SetCurve("", typeof(Transform), "localPosition.y", AnimationCurve.Constant(0, 10, -0.5f));
            var player = deck.gameObject.AddComponent<Animation>();
            player.animatePhysics = true;
            player.AddClip(clip, "Slide");
            player.Play("Slide");
            yield return Steps(60);
            Near(2, rider.linearVelocity.x, 0.05f);
        }

        [Test]
        public void AHandlerThatNothingCallsSurvivesStripping()
        {
            // Unity keeps all of a test assembly, so the script is the project's.
            Type probe = Type.GetType("StrippingProbe, Assembly-CSharp");
            if (probe == null) Assert.Ignore("Only the project that `sabot unity check` makes has the script.");
            Floor();
            GameObject ball = Ball(0, 0.5f).gameObject;
            ball.AddComponent(probe);
            Simulate(2);
            Assert.AreEqual("Heard", ball.name);
        }
    }
}
