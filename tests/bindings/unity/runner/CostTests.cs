// Counts the Transforms that the package reads and writes. benchmarks/unity has the times.

using System;
using System.Linq;
using NUnit.Framework;
using Sabot;
using StandIn;
using UnityEngine;
using UnityEngine.SceneManagement;

public class CostTests : Sabot.Tests.PhysicsTest
{
    static long Reads(Action work)
    {
        long before = Player.PoseReads;
        work();
        return Player.PoseReads - before;
    }

    public static void Restart(params Type[] untracked)
    {
        Player.ExitPlayMode();
        Player.Untracked.UnionWith(untracked);
        Player.EnterPlayMode();
    }

    [Test]
    public void OnlyWhatChangedIsRead()
    {
        Floor();
        Transform box = null;
        for (int i = 0; i < 300; ++i) box = Make(i % 20 * 2, 5, i / 20 * 2).AddComponent<SabotBoxCollider>().transform;
        for (int i = 0; i < 50; ++i) Box(i * 1.5f, 0.5f).interpolation = RigidbodyInterpolation.Interpolate;
        Simulate(60);
        SabotPhysics.autoSyncTransforms = true;
        void Frame()
        {
            for (int i = 0; i < 10; ++i) HeightAt(i);
            SabotPhysics.SyncTransforms();
            Simulate(1);
            SabotWorld.Default.InterpolateBodies();
            SabotWorld.Default.Snapshot().Dispose();
        }

        Assert.AreEqual(0L, Reads(Frame));
        box.position = Vector3.up * 50;
        Assert.Less(Reads(Frame), 5);
        Near(50.5f, HeightAt(0));
    }

    [Test]
    public void InactiveObjectsAndAnotherWorldCostAFixedAmount()
    {
        SceneManager.CreateScene("Local", new CreateSceneParameters(LocalPhysicsMode.Physics3D));
        GameObject[] boxes = Enumerable.Range(0, 1000).Select(i => Make(i * 2).AddComponent<SabotBoxCollider>().gameObject).ToArray();
        Simulate(1);
        foreach (GameObject box in boxes.Take(500)) box.SetActive(false);
        Simulate(1);
        Assert.Less(Reads(() => Simulate(10)), 10 * 64 + 1);
    }

    [Test]
    public void ManyPosesGoThroughAJobThatLeavesNothingBehind()
    {
        Restart();
        long allocations = Player.NativeAllocations, writes = Player.JobWrites;
        for (int i = 0; i < 100; ++i) Ball(i * 2);
        Simulate(3);
        Assert.AreEqual(300L, Player.JobWrites - writes);
        SabotWorld.Default.Dispose();
        Assert.AreEqual(allocations, Player.NativeAllocations);
    }

    [Test]
    public void EditsAreFoundWhenUnityDoesNotTellOfThem()
    {
        foreach (Type untracked in new[] { typeof(GameObject), typeof(Transform) })
        {
            Restart(untracked);
            Assert.IsFalse(SabotWorld.IsToldOfChanges);
            SabotBoxCollider floor = Floor();
            Simulate(2);
            floor.gameObject.layer = 9;
            Simulate(1);
            Near(0, HeightAt(0, 0, 1 << 9));
            SabotPhysics.autoSyncTransforms = true;
            floor.transform.position += Vector3.up;
            Near(1, HeightAt(0));
        }
    }
}
