// The stand-in plays no clips, so these do what a clip would. The package's Tests/InUnity has real ones.

using System.Collections;
using NUnit.Framework;
using Sabot;
using StandIn;
using UnityEngine;
using UnityEngine.TestTools;

public class AnimationTests : Sabot.Tests.PhysicsTest
{
    class Halver : MonoBehaviour
    {
        public int Calls;

        void OnAnimatorMove()
        {
            if (++Calls % 2 == 0) GetComponent<Animator>().ApplySabotRootMotion();
        }
    }

    static Animator Animate(GameObject target, bool physics = false, bool rootMotion = false)
    {
        var animator = target.AddComponent<Animator>();
        animator.applyRootMotion = rootMotion;
#if UNITY_6000_0_OR_NEWER
        animator.animatePhysics = physics;
#else
        animator.updateMode = physics ? AnimatorUpdateMode.AnimatePhysics : AnimatorUpdateMode.Normal;
#endif
        return animator;
    }

    static IEnumerator Walk(Animator animator, int frames, Vector3 velocity, float degrees = 0, float gravityWeight = 1)
    {
        for (int i = 0; i < frames; ++i)
        {
            yield return null;
            Player.MoveRoot(animator, velocity * Step, Quaternion.AngleAxis(degrees / frames, Vector3.up), gravityWeight);
        }
        yield return null;
    }

    [Test]
    public void OnlyAnimatePhysicsCarriesRiders()
    {
        float RiderSpeed(float z, bool physics, bool onParent)
        {
            Transform rig = Make(0, 0, z).transform;
            var deck = Make(0, -0.5f, 0, rig).AddComponent<SabotBoxCollider>();
            deck.size = new Vector3(20, 1, 4);
            deck.gameObject.AddComponent<SabotRigidbody>().isKinematic = true;
            Animate(rig.gameObject, physics);
            SabotRigidbody rider = Box(0, 0.5f, z);
            Simulate(40);
            for (int i = 0; i < 50; ++i)
            {
                (onParent ? rig : deck.transform).localPosition += Vector3.right * 2 * Step;
                if (i % 2 == 0) SabotPhysics.SyncTransforms();
                Simulate(1);
            }
            Near(new Vector3(2, -0.5f, z), deck.transform.position);
            return rider.linearVelocity.x;
        }

        Near(2, RiderSpeed(0, physics: true, onParent: false), 0.01f);
        Near(2, RiderSpeed(10, physics: true, onParent: true), 0.01f);
        Near(0, RiderSpeed(20, physics: false, onParent: false), 0.01f);
    }

    [UnityTest]
    public IEnumerator RootMotionWalksACharacterDownToTheFloorAndUpToAWall()
    {
        Floor();
        Make(3.5f, 1).AddComponent<SabotBoxCollider>().size = new Vector3(1, 9, 9);
        GameObject hero = Make(0, 2);
        Animator animator = Animate(hero, rootMotion: true);
        var character = hero.AddComponent<SabotCharacterController>();
        yield return Walk(animator, 100, Vector3.right * 3, 90);
        Near(new Vector3(3 - character.radius - character.skinWidth, 1 + character.skinWidth, 0), hero.transform.position, 0.01f);
        Near(Vector3.right, hero.transform.forward);
    }

    [UnityTest]
    public IEnumerator RootMotionPushesWithABodyAndLeavesItsFallToGravity()
    {
        SabotRigidbody body = Ball();
        Animator animator = Animate(body.gameObject);
        Simulate(1);
        // Turned on late, as for an attack.
        animator.applyRootMotion = true;
        yield return Walk(animator, 20, Vector3.forward * 3, 90);
        Near(3, body.linearVelocity.z);
        Near(-G * Step * SabotWorld.Default.Native.StepCount, body.linearVelocity.y);
        Near(Vector3.right, body.transform.forward, 0.01f);
        yield return Walk(animator, 1, Vector3.up * 2, gravityWeight: 0);
        Near(new Vector3(0, 2 - G * Step, 0), body.linearVelocity);
    }

    [UnityTest]
    public IEnumerator AScriptThatTakesRootMotionKeepsIt()
    {
        GameObject hero = Make();
        Animator animator = Animate(hero, rootMotion: true);
        hero.AddComponent<SabotCharacterController>();
        hero.AddComponent<Halver>();
        yield return Walk(animator, 10, Vector3.right * 5, gravityWeight: 0);
        Near(Vector3.right * 0.5f, hero.transform.position);
    }

    [UnityTest]
    public IEnumerator ClipsWithoutRootMotionLeaveABodyItsVelocity()
    {
        GameObject coin = Make();
        Animator animator = Animate(coin, rootMotion: true);
        var body = coin.AddComponent<SabotRigidbody>();
        body.linearVelocity = Vector3.right * 3;
        yield return Walk(animator, 3, Vector3.zero);
        Near(3, body.linearVelocity.x);
        yield return Walk(animator, 1, Vector3.right);
        yield return Walk(animator, 1, Vector3.zero);
        Near(0, body.linearVelocity.x);
    }

    [Test]
    public void ASnapshotAndARecordHoldTheMoveThatAPlatformIsAboutToMake()
    {
        SabotRigidbody deck = Box(), rider = Box(0, 1);
        deck.isKinematic = true;
        Animate(deck.gameObject, physics: true);
        Simulate(5);
        SabotWorld world = SabotWorld.Default;
        void Check(System.Action goBack)
        {
            Simulate(1);
            var first = (world.Native.StateHash(), rider.linearVelocity.x, deck.transform.position);
            Assert.IsTrue(first.x > 0.05f);
            goBack();
            Simulate(1);
            Assert.AreEqual(first, (world.Native.StateHash(), rider.linearVelocity.x, deck.transform.position));
        }

        deck.transform.position += Vector3.right * Step;
        using SabotSnapshot snapshot = world.Snapshot();
        Check(() => world.Restore(snapshot));
        using var buffer = new SabotRollbackBuffer(world, 4);
        deck.transform.position += Vector3.right * Step;
        buffer.Record();
        Check(() => buffer.Rewind(1));
    }

    [UnityTest]
    public IEnumerator AClipCarriesARiderButAScriptTeleportsThePlatform()
    {
        foreach (var (beforeStep, byHandler) in new[] { (false, false), (true, false), (false, true), (true, true) })
        {
            CleanUp();
            UseKnownSettings();
            Transform rig = Make().transform;
            Animate(rig.gameObject, physics: true);
            var deck = Make(0, -0.5f, 0, rig).AddComponent<SabotBoxCollider>();
            deck.size = new Vector3(20, 1, 4);
            deck.gameObject.AddComponent<SabotRigidbody>().isKinematic = true;
            SabotRigidbody rider = Box(0, 0.5f);
            System.Action clip = () => deck.transform.localPosition += Vector3.right * 2 * Step;
            (Player.ClipBeforeStep, Player.ClipAfterStep) = beforeStep ? (clip, null) : ((System.Action)null, clip);
            yield return Steps(50);
            Near(2, rider.linearVelocity.x, 0.01f);

            if (byHandler) Ball(5, 0.5f).gameObject.AddComponent<Sabot.Tests.Recorder>().Entered = _ => rig.position = Vector3.up * 50;
            else rig.position = Vector3.up * 50;
            yield return Steps(5);
            Near(49.5f, deck.bounds.center.y);
            Assert.IsTrue(rider.linearVelocity.y < -0.5f, $"the rider was thrown at {rider.linearVelocity}");
            (Player.ClipBeforeStep, Player.ClipAfterStep) = (null, null);
        }
    }
}
