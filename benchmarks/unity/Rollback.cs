// Times the package's rollback buffer under the stand-in for Unity. It fails if recording or rewinding among 50,000
// statics or sleepers costs over twice what it does among 500.

using System;
using System.Collections.Generic;
using Sabot;
using StandIn;
using UnityEngine;
using UnityEngine.SceneManagement;

static class Rollback
{
    const int Awake = 100, Window = 8;

    static int Main()
    {
        double worst = 0;
        Player.EnterPlayMode();
        foreach (string backend in new[] { "simd", "bullet" })
        {
            foreach (bool sleepers in new[] { false, true })
            {
                var (few, many) = (Measure(backend, 500, sleepers), Measure(backend, 50000, sleepers));
                var (record, rewind) = (many.Record / few.Record, many.Rewind / few.Rewind);
                Console.WriteLine($"       record {record:F2} times, rewind {rewind:F2} times\n");
                worst = Math.Max(worst, Math.Max(record, rewind));
            }
        }
        Player.Errors.ForEach(Console.WriteLine);
        return worst <= 2 && Player.Errors.Count == 0 ? 0 : 1;
    }

    static (double Record, double Rewind) Measure(string backend, int others, bool sleepers)
    {
        Scene scene = SceneManager.CreateScene($"{backend} {others} {sleepers}");
        using SabotWorld world = SabotWorld.Create(scene, new Sabot.Engine.World.Options { Threads = 1, Backend = backend });
        List<SabotRigidbody> awake = Build(scene, others, sleepers);
        using var history = new SabotRollbackBuffer(world, Window);
        for (int i = 0; i < 30; ++i) history.Step();

        List<double> steps = new(), records = new(), rewinds = new();
        for (int frame = 0; frame < 300; ++frame)
        {
            for (int i = 0; i <= Window; ++i)
            {
                // A step records itself. So that there is something to record again, each body is edited.
                Timing.Time(steps, history.Step);
                foreach (SabotRigidbody body in awake) body.AddForce(Vector3.up);
                Timing.Time(records, history.Record);
            }
            Timing.Time(rewinds, () => history.Rewind(Window));
        }
        Console.WriteLine($"{backend,-6} {Awake} awake among {others,5} {(sleepers ? "sleepers" : "statics"),-8}  " +
            $"recorded step {Timing.Usual(steps),7:F1} us, record {Timing.Usual(records),7:F1} us, rewind {Timing.Usual(rewinds),7:F1} us");
        return (Timing.Usual(records), Timing.Usual(rewinds));
    }

    static List<SabotRigidbody> Build(Scene scene, int others, bool sleepers)
    {
        SabotBoxCollider Cube(float x, float y, float z)
        {
            var cube = new GameObject("Cube");
            SceneManager.MoveGameObjectToScene(cube, scene);
            cube.transform.position = new Vector3(x, y, z);
            return cube.AddComponent<SabotBoxCollider>();
        }

        Cube(0, -0.5f, 0).size = new Vector3(999, 1, 999);
        var awake = new List<SabotRigidbody>();
        for (int i = 0; i < others; ++i)
        {
            GameObject cube = Cube(i % 250 * 1.5f, 0.5f, i / 250 * 1.5f).gameObject;
            if (!sleepers && i % (others / Awake) != 0) continue;
            var body = cube.AddComponent<SabotRigidbody>();
            if (i % (others / Awake) != 0) continue;
            body.sleepThreshold = 0;
            awake.Add(body);
        }
        return awake;
    }
}
