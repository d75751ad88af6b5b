using System;
using System.Collections.Generic;
using System.Linq;
using Sabot.Engine;

class SteppingTests : Fixture
{
    public void AForceInEachFixedStepGivesOneSpeedAtAnyFrameRate()
    {
        foreach (int rate in new[] { 30, 60, 144 })
        {
            using var space = new World(new World.Options { Gravity = Vector3.Zero });
            Rigidbody body = Ball(Vector3.Zero, space);
            space.BeforeStep += _ => body.AddForce(V(10, 0, 0));
            Equal(50, Enumerable.Range(0, rate).Sum(_ => space.Advance(1.0 / rate)));
            Near(10, body.LinearVelocity.X);
        }
    }

    public void FramesInterpolateAndFollowTheMode()
    {
        world.Gravity = Vector3.Zero;
        Rigidbody body = Ball(Vector3.Zero);
        (body.LinearVelocity, body.Interpolation) = (V(1, 0, 0), RigidbodyInterpolation.Interpolate);
        Equal(2, world.Advance(0.05));
        Near(0.5, world.StepFraction);
        Near(0.04, body.Position.X);
        Near(0.03, world.GetMovedPoses()[0].Position.X);

        world.SimulationMode = SimulationMode.Script;
        world.Advance(0.1);
        Near(0.04, body.Position.X);
        world.SimulationMode = SimulationMode.Update;
        world.Advance(0.1);
        Near(0.14, body.Position.X);
    }

    public void MovedPosesSkipSleepersAndPutParentsFirst()
    {
        Rigidbody child = Ball(V(3, 0, 0)), parent = Ball(Vector3.Zero), sleeper = Ball(V(9, 0, 0));
        child.Transform.SetParent(parent.Transform);
        world.Step();
        sleeper.Sleep();
        world.Step();
        ObjectPose[] moved = world.GetMovedPoses().ToArray();
        True(moved.Select(pose => pose.ObjectId).SequenceEqual(new[] { parent.GameObject.Id, child.GameObject.Id }));
        Near(V(3, -9.81f * 0.02f * 0.02f * 3, 0), moved[1].Position);

        var poses = new[] { new ObjectPose(sleeper.GameObject.Id, V(7, 8, 9), Quaternion.Identity) };
        world.SetPoses(poses);
        poses[0].Position = default;
        world.GetPoses(poses);
        Equal(V(7, 8, 9), poses[0].Position);
    }

    public void EachSideOfACollisionSeesItFromItsOwnSide()
    {
        world.Gravity = Vector3.Zero;
        Collider floor = Floor();
        Rigidbody ball = Ball(V(0, 1, 0));
        ball.LinearVelocity = V(0, -5, 0);
        var seen = new List<(Collider Other, Vector3 Normal, Vector3 Velocity, float Impulse)>();
        void Note(Collision hit) => seen.Add((hit.Collider, hit.GetContact(0).Normal, hit.RelativeVelocity, hit.Impulse.Magnitude));
        floor.GameObject.CollisionEnter += Note;
        ball.GameObject.CollisionEnter += Note;
        world.Step(10);

        Equal(2, seen.Count);
        Equal(ball, seen[0].Other.AttachedRigidbody);
        Near(Vector3.Down, seen[0].Normal);
        Near(V(0, -5, 0), seen[0].Velocity);
        Equal(floor, seen[1].Other);
        Near(Vector3.Up, seen[1].Normal);
        Near(V(0, 5, 0), seen[1].Velocity);
        Near(5, seen[1].Impulse, 0.1);
    }

    public void ATriggerTellsItsOwnObjectAndThenItsBody()
    {
        GameObject carrier = world.CreateObject("Carrier");
        carrier.AddComponent(new Rigidbody.Options { IsKinematic = true });
        GameObject zone = world.CreateObject("Zone", parent: carrier.Transform);
        zone.AddComponent(new BoxCollider.Options { IsTrigger = true });
        Ball(V(0, 2, 0));
        var log = new List<string>();
        void Unwanted(Collider other) => log.Add("stay");
        carrier.TriggerEnter += other => log.Add("carrier " + other.GameObject.Name);
        zone.TriggerEnter += other => log.Add("zone " + other.GameObject.Name);
        zone.TriggerExit += _ => log.Add("exit");
        zone.TriggerStay += Unwanted;
        zone.TriggerStay -= Unwanted;
        world.Step(60);
        Equal("zone Ball, carrier Ball, exit", string.Join(", ", log));
    }

    public void AThrowingHandlerLetsTheStepFinish()
    {
        int heard = 0;
        Floor().GameObject.CollisionEnter += _ => world.Step();
        Ball(V(0, 0.5f, 0)).GameObject.CollisionEnter += _ => ++heard;
        Throws<InvalidStateException>(() => world.Step(5), "own World");
        Equal((1, 1L), (heard, world.StepCount));
        world.Step();
        Equal(2L, world.StepCount);
    }

    public void AJointBreaksUnderItsLoad()
    {
        GameObject lamp = Ball(Vector3.Zero).GameObject;
        var joint = lamp.AddComponent(new FixedJoint.Options { BreakForce = 9.7f });
        float force = 0;
        lamp.JointBreak += load => force = load;
        world.Step(10);
        Equal(false, joint.Alive);
        Near(9.81, force, 0.2);
    }

    public void AWarmStepWithStayHandlersAndRaysAllocatesNothing()
    {
        True(BytesOnceWarm(() => GC.KeepAlive(new object())) > 0);
        world.SleepThreshold = 0;
        Floor();
        int stays = 0, hits = 0;
        var bodies = new Rigidbody[400];
        for (int i = 0; i < bodies.Length; ++i)
        {
            bodies[i] = Ball(V(i % 20 * 2 - 20, 0.5f, i / 20 * 2 - 20));
            bodies[i].GameObject.CollisionStay += hit => stays += hit.Collider != null && hit.GetContact(0).Normal.Y > 0.9 ? 1 : 0;
        }
        world.Step();
        var found = new Collider[8];
        Equal(0, BytesOnceWarm(() =>
        {
            bodies[0].AddForce(Vector3.Down * bodies[0].Mass);
            world.Advance(0.02);
            True(world.GetMovedPoses().Length == 400 && world.Overlap(Query.Sphere(Vector3.Zero, 0.2f), found) == 2);
            for (int i = 0; i < 1000; ++i)
            {
                Rigidbody target = bodies[i % 400];
                if (world.Raycast(target.Position + Vector3.Up, Vector3.Down, out RaycastHit hit) && hit.Rigidbody == target) ++hits;
            }
        }));
        Equal((400 * 40, 1000 * 40), (stays, hits));
    }
}
