// What a play-mode test cannot ask of Unity, and the samples.

using System;
using System.Collections;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using Sabot;
using StandIn;
using UnityEngine;
using UnityEngine.LowLevel;
using UnityEngine.TestTools;

public class StandInTests : Sabot.Tests.PhysicsTest
{
    class Counter : MonoBehaviour
    {
        public int Contacts;

        void OnSabotCollisionStay(SabotCollision collision) => Contacts += collision.GetContact(0).thisCollider != null ? 1 : 0;
    }

    [UnityTest]
    public IEnumerator AScriptReloadKeepsBodiesMoving()
    {
        SabotRigidbody body = Ball();
        yield return Steps(10);
        Player.ReloadScripts(SabotWorld.Default.Dispose);
        yield return Steps(10);
        Assert.AreEqual(-Fall(20), body.transform.position.y, 1e-4);
    }

    [Test]
    public void PlayingAgainLeavesNoWorldAndOneSystemInTheLoop()
    {
        SabotWorld first = Ball().World;
        Player.ExitPlayMode();
        Assert.IsFalse(first.IsValid());
        Assert.IsTrue(Ball().gameObject.AddComponent<SabotFixedJoint>().Native == null);
        Player.EnterPlayMode();
        Assert.AreNotEqual(first, Ball().World);
        var systems = PlayerLoop.GetCurrentPlayerLoop().subSystemList.SelectMany(phase => phase.subSystemList);
        Assert.AreEqual(1, systems.Count(system => system.type.Name == "SabotFixedUpdate"));
    }

    [Test]
    public void APrefabIsOnlyData()
    {
        GameObject prefab = Make();
        Player.MakePrefab(prefab);
        var body = prefab.AddComponent<SabotRigidbody>();
        body.mass = 3;
        body.AddForce(Vector3.up);
        Assert.IsTrue(SabotWorld.Default.IsEmpty());
        Assert.AreEqual(3f, UnityEngine.Object.Instantiate(prefab).GetComponent<SabotRigidbody>().Native.Mass);
    }

    [Test]
    public void AServerNamesAMeshThatItCannotRead()
    {
        Mesh mesh = Tetrahedron();
        mesh.UploadMeshData(true);
        if (!Application.isEditor) LogAssert.Expect(LogType.Error, new Regex("'Rock'.*Read/Write"));
        Player.IsHeadless = true;
        Make().AddComponent<SabotMeshCollider>().sharedMesh = mesh;
        Player.IsHeadless = false;
        Assert.AreEqual(Application.isEditor, !float.IsNaN(HeightAt(0.1f, 0.1f)));
    }

    [Test]
    public void AWarmStepAllocatesNothing()
    {
        Floor();
        Counter counter = null;
        for (int i = 0; i < 400; ++i)
        {
            SabotRigidbody body = Box(i % 20 * 2, 0.5f, i / 20 * 2);
            (body.sleepThreshold, body.interpolation) = (0, RigidbodyInterpolation.Interpolate);
            counter = body.gameObject.AddComponent<Counter>();
        }
        SabotRigidbody pushed = counter.GetComponent<SabotRigidbody>();
        long allocated = 0;
        for (int step = 0; step < 20; ++step)
        {
            allocated = GC.GetAllocatedBytesForCurrentThread();
            pushed.AddForce(Vector3.down);
            Simulate(1);
            for (int ray = 0; ray < 1000; ++ray) SabotPhysics.Raycast(new Vector3(ray % 40, 5, ray / 40), Vector3.down, out _);
            allocated = GC.GetAllocatedBytesForCurrentThread() - allocated;
        }
        Assert.AreEqual((0L, 19), (allocated, counter.Contacts));
    }

    [UnityTest]
    public IEnumerator TheSamplesWork()
    {
        Vector3[] path = Ball(0, 0, -50).gameObject.AddComponent<Sabot.Samples.Trajectory>().Predict(Vector3.right, 50);
        Near(new Vector3(1, -Fall(50), -50), path[49]);
        var stacks = Make().AddComponent<Sabot.Samples.Stacks>();
        yield return Steps(50);
        Assert.Greater(stacks.Impacts, 0);
    }
}
