using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using Sabot.Engine;

class LifetimeTests : Fixture
{
    public void WorldBodyMeshAndJointCanBeFreedInAnyOrder()
    {
        long handles = HandlesInUse();
        int[][] orders = Orders(new[] { 0, 1, 2, 3 }).ToArray();
        Equal(24, orders.Length);
        foreach (int[] order in orders)
        {
            var owner = new World();
            Mesh mesh = MeshGen.Box();
            Rigidbody body = Ball(Vector3.Zero, owner);
            body.GameObject.AddComponent(new MeshCollider.Options { Mesh = mesh, Convex = true });
            var joint = Ball(V(2, 0, 0), owner).GameObject.AddComponent(new HingeJoint.Options { ConnectedBody = body });
            Action[] free = { owner.Dispose, body.Destroy, mesh.Dispose, joint.Destroy };
            Action[] use = { () => owner.Step(), () => body.AddForce(Vector3.Up), () => mesh.GetVertices(), () => _ = joint.Angle };

            var freed = new HashSet<int>();
            bool IsDead(int thing) => freed.Contains(thing) || (freed.Contains(0) && thing != 2);
            foreach (int next in order)
            {
                if (IsDead(next)) Throws<DeadHandleException>(free[next]);
                else free[next]();
                freed.Add(next);
                for (int thing = 0; thing < use.Length; ++thing)
                {
                    if (IsDead(thing)) Throws<DeadHandleException>(use[thing], "destroyed");
                    else use[thing]();
                }
            }
        }
        Equal(handles, Resource.LiveCount);
    }

    public void ABodyDestroyedInItsOwnEventHearsNoMore()
    {
        int heard = 0, floorHeard = 0;
        Rigidbody body = Ball(V(0, 0.5f, 0));
        Floor().GameObject.CollisionEnter += _ => ++floorHeard;
        body.GameObject.CollisionEnter += collision => { ++heard; collision.ThisGameObject.Destroy(); };
        body.GameObject.CollisionEnter += _ => ++heard;
        world.Step(5);
        Equal((1, 0), (heard, floorHeard));
        Throws<DeadHandleException>(() => _ = body.Mass);
    }

    public void DestroyingAfterTheStepLetsTheOtherSideHear()
    {
        int floorHeard = 0;
        GameObject ball = Ball(V(0, 0.5f, 0)).GameObject;
        Floor().GameObject.CollisionEnter += _ => ++floorHeard;
        ball.CollisionEnter += _ => ball.DestroyAfterStep();
        world.Step(5);
        Equal((1, false), (floorHeard, ball.Alive));
    }

    public void AHandlerMayDisposeOfTheWorld()
    {
        Ball(V(0, 0.5f, 0)).GameObject.CollisionEnter += _ => world.Dispose();
        Floor().GameObject.CollisionEnter += _ => throw new Exception("The world is gone.");
        world.Advance(0.2);
        Equal(false, world.Alive);
    }

    public void TheCollectorReleasesForgottenMeshes()
    {
        long handles = HandlesInUse();
        // On another thread, so that no stale word on this stack keeps one.
        var thread = new Thread(() => { for (int i = 0; i < 100; ++i) MeshGen.Quad(); });
        thread.Start();
        thread.Join();
        True(HandlesInUse() <= handles + 1);
    }

    public void InstancesOutliveTheSweepOfTheDead()
    {
        GameObject kept = world.CreateObject("Kept");
        for (int i = 0; i < 2000; ++i) world.CreateObject().Destroy();
        True(ReferenceEquals(kept, world.Find("Kept")));
    }

    static long HandlesInUse()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        return Resource.LiveCount;
    }

    static IEnumerable<int[]> Orders(int[] items) => items.Length == 1 ? new[] { items } :
        items.SelectMany(first => Orders(items.Where(item => item != first).ToArray()).Select(rest => rest.Prepend(first).ToArray()));
}
