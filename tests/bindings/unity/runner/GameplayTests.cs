// Each test checks what the comment at the top of a script in ../gameplay promises, after `sabot migrate`.

using System.Collections;
using Game.Items;
using NUnit.Framework;
using Sabot;
using UnityEngine;
using UnityEngine.TestTools;

public class GameplayTests : Sabot.Tests.PhysicsTest
{
    static T Add<T>(Component to) where T : Component => to.gameObject.AddComponent<T>();

    SabotBoxCollider Trigger(float x, float y, Component parent = null)
    {
        var box = Make(x, y, 0, parent).AddComponent<SabotBoxCollider>();
        box.isTrigger = true;
        return box;
    }

    [Test]
    public void SurveyorMeasuresAStepAndMarksIt()
    {
        Floor();
        SabotCollider step = Make(1, 0.5f).AddComponent<SabotBoxCollider>();
        var surveyor = Make(0, 4).AddComponent<Surveyor>();
        float[] depths = surveyor.Survey();
        Assert.AreEqual(4, depths[0], 1e-4);
        Assert.AreEqual(3, depths[1], 1e-4);
        Assert.AreEqual(step.GetInstanceID(), surveyor.GroundId);
        Assert.IsTrue(Keep(surveyor.Marker).TryGetComponent(out SabotSphereCollider _));
    }

    [UnityTest]
    public IEnumerator TurretTurnsAndNotesTheLinkThatHitsIt()
    {
        var stand = Make().AddComponent<SabotArticulationBody>();
        stand.immovable = true;
        var link = Add<SabotArticulationBody>(Make(0, 0, 0, stand).AddComponent<SabotSphereCollider>());
        link.jointType = ArticulationJointType.RevoluteJoint;
        var turret = Add<Turret>(link);
        turret.aim = 45;
        var stone = Add<SabotArticulationBody>(Make(0, 1.5f).AddComponent<SabotSphereCollider>());
        yield return Steps(40);
        Assert.AreEqual(45, turret.Angle, 0.1f);
        Assert.AreEqual(stone, turret.LastHit);
    }

    [UnityTest]
    public IEnumerator CarCarriesItsWeightDrivesAndBrakes()
    {
        Floor();
        SabotRigidbody body = Box(0, 1.2f);
        body.mass = 1500;
        body.GetComponent<SabotBoxCollider>().size = new Vector3(2, 0.5f, 4);
        for (int i = 0; i < 4; ++i) Make(i % 2 * 2 - 1, -0.5f, i / 2 * 3 - 1.5f, body).AddComponent<SabotWheelCollider>();
        var car = Add<Car>(body);
        yield return Steps(150);
        Assert.AreEqual(1500 * G, car.Load, 150);
        body.GetComponentInChildren<SabotWheelCollider>().GetWorldPose(out Vector3 hub, out _);
        Near(new Vector3(-1, 0.5f, -1.5f), hub, 0.03f);
        car.throttle = 1;
        yield return Steps(100);
        // Four wheels of 400 N m and 0.5 m push 1500 kg, and their own inertia, for 2 s.
        Assert.AreEqual(3200f / 1540 * 2, body.velocity.z, 0.2);
        car.braking = true;
        yield return Steps(150);
        Assert.AreEqual(0, body.velocity.z, 0.05);
    }

    [UnityTest]
    public IEnumerator DoorSwingsToItsLimitAndBack()
    {
        var hinge = Add<SabotHingeJoint>(Box());
        (hinge.axis, hinge.anchor) = (Vector3.up, Vector3.right / 2);
        var door = Add<Game.World.Door>(hinge);
        door.Open();
        yield return Steps(25);
        Assert.AreEqual(60, door.Angle, 3);
        yield return Steps(50);
        Assert.AreEqual(90, door.Angle, 1);
        door.Close();
        yield return Steps(75);
        Assert.AreEqual(0, door.Angle, 1);
    }

    [UnityTest]
    public IEnumerator FerryCarriesABox()
    {
        SabotRigidbody deck = Box(), cargo = Box(0, 1);
        (deck.isKinematic, deck.GetComponent<SabotBoxCollider>().size) = (true, new Vector3(4, 1, 3));
        var ferry = Add<Ferry>(deck);
        yield return Steps(100);
        Near(Vector3.right * 2, deck.transform.position);
        Near(Vector3.right, cargo.velocity, 0.02f);
        Assert.AreEqual((1, 12f), (ferry.Passengers, ferry.Volume));
        cargo.position = Vector3.up * 50;
        yield return Steps(2);
        Assert.AreEqual(0, ferry.Passengers);
    }

    [UnityTest]
    public IEnumerator GrenadePushesEachNearBodyOnce()
    {
        SabotPhysics.gravity = Vector3.zero;
        SabotRigidbody near = Ball(3), far = Ball(-7);
        Add<SabotSphereCollider>(near);
        var grenade = Make().AddComponent<Grenade>();
        yield return Steps(45);
        Near(Vector3.zero, near.velocity);
        yield return Steps(10);
        Near(Vector3.right * 10 * (1 - 2.5f / 5), near.velocity, 0.01f);
        Near(Vector3.zero, far.velocity);
        Assert.IsTrue(grenade == null);
    }

    [UnityTest]
    public IEnumerator OnlyTheHeavyLampFalls()
    {
        Lamps.HangingLamp light = Add<Lamps.HangingLamp>(Ball()), heavy = Add<Lamps.HangingLamp>(Ball(5));
        heavy.GetComponent<SabotRigidbody>().mass = 10;
        yield return Steps(50);
        Assert.AreEqual((true, false), (light.IsHanging, heavy.IsHanging));
        Assert.Greater(heavy.BrokenBy, 49.99f);
        Assert.Less(heavy.transform.position.y, -4);
        Near(Vector3.zero, light.transform.position, 0.01f);
    }

    [UnityTest]
    public IEnumerator HoverSettlesAtItsHeight()
    {
        Floor();
        var hover = Add<Hover>(Make(0, 5).AddComponent<SabotRigidbody>());
        yield return Steps(200);
        Assert.AreEqual(2, hover.transform.position.y, 0.02);
    }

    [UnityTest]
    public IEnumerator JumperJumpsOnlyFromTheGround()
    {
        Floor();
        var jumper = Add<Jumper>(Make(0, 0.5f).AddComponent<SabotSphereCollider>());
        yield return Steps(50);
        Assert.IsTrue(jumper.IsGrounded);
        Assert.AreEqual(12, jumper.GetComponent<SabotRigidbody>().Native.SolverIterations);
        jumper.Jump();
        float top = 0;
        for (int step = 0; step < 60; ++step)
        {
            yield return Steps(1);
            top = Mathf.Max(top, jumper.transform.position.y);
            if (step == 20) jumper.Jump();
        }
        Assert.AreEqual(2.5, top, 0.1);
    }

    [UnityTest]
    public IEnumerator OnlyThePlayerCollectsCoins()
    {
        Coin plain = Add<Coin>(Trigger(0, -2)), gold = Add<GoldCoin>(Trigger(0, -4)), untouched = Add<Coin>(Trigger(5, -2));
        Ball().gameObject.tag = "Player";
        Ball(5);
        yield return Steps(60);
        Assert.AreEqual((11, true, true, false), (Coin.Total, plain == null, gold == null, untouched == null));
    }

    [UnityTest]
    public IEnumerator PressurePlateWeighsWhatIsOnIt()
    {
        Floor();
        var plate = Make().AddComponent<PressurePlate>();
        Add<TriggerRelay>(Trigger(0, 0.6f, plate));
        SabotRigidbody first = Ball(-0.6f, 2), second = Ball(0.6f, 2);
        (first.mass, second.mass) = (3, 4);
        yield return Steps(60);
        Assert.AreEqual(7f, plate.Mass);
        first.transform.position = new Vector3(-9, 0.5f, 0);
        yield return Steps(2);
        Assert.AreEqual(4f, plate.Mass);
    }

    [UnityTest]
    public IEnumerator ProjectileSticksInAThinWall()
    {
        var wall = Make(0, 0, 10.3f).AddComponent<SabotBoxCollider>();
        wall.size = new Vector3(5, 5, 0.02f);
        var ball = Make().AddComponent<SabotSphereCollider>();
        ball.radius = 0.05f;
        var projectile = Add<Projectile>(ball);
        yield return Steps(30);
        Assert.AreEqual(wall.gameObject, projectile.StuckIn);
        Assert.AreEqual(10.24, ball.transform.position.z, 0.05);
    }

    [UnityTest]
    public IEnumerator RifleSkipsTriggersAndOtherLayers()
    {
        Trigger(0, 0).center = Vector3.forward * 2;
        Make(0, 0, 4).AddComponent<SabotBoxCollider>().gameObject.layer = 5;
        SabotRigidbody target = Ball(0, 0, 8);
        (target.mass, target.useGravity) = (2, false);
        var rifle = Make().AddComponent<Rifle>();
        rifle.layers = 1;
        yield return Steps(1);
        Assert.AreEqual(target, rifle.Fire().attachedRigidbody);
        yield return Steps(1);
        Near(Vector3.forward * 2, target.velocity);
        rifle.range = 3;
        Assert.IsTrue(rifle.Fire() == null);
    }

    [UnityTest]
    public IEnumerator WalkerPushesABallAndStopsAtAWall()
    {
        Floor();
        var wall = Make(10, 3).AddComponent<SabotBoxCollider>();
        wall.size = new Vector3(1, 3.8f, 10);
        SabotRigidbody ball = Ball(3, 0.5f);
        var walker = Add<Walker>(Make(0, 2).AddComponent<SabotCharacterController>());
        yield return Steps(350);
        Assert.IsTrue(walker.blocked);
        Near(new Vector3(9.5f - 0.58f, 1.08f, 0), walker.transform.position, 0.05f);
        Assert.Greater(ball.position.x, 10);
    }
}
