// Times a step and 100 auto-synced rays under the stand-in for Unity, with nothing moving. It fails if they cost over
// twice as much among 20,000 statics as among 100.

using System;
using System.Collections.Generic;
using Sabot;
using StandIn;
using UnityEngine;

static class Statics
{
    static int Main()
    {
        var (few, many) = (Measure(100), Measure(20000));
        var (step, rays) = (many.Step / few.Step, many.Rays / few.Rays);
        Console.WriteLine($"       step {step:F2} times, rays {rays:F2} times\n");
        Player.Errors.ForEach(Console.WriteLine);
        return Math.Max(step, rays) <= 2 && Player.Errors.Count == 0 ? 0 : 1;
    }

    static (double Step, double Rays) Measure(int count)
    {
        Player.EnterPlayMode();
        SabotPhysics.autoSyncTransforms = true;
        for (int i = 0; i < count; ++i)
        {
            var cube = new GameObject("Cube");
            cube.transform.position = new Vector3(i % 150 * 2, 0, i / 150 * 2);
            cube.AddComponent<SabotBoxCollider>();
        }

        List<double> steps = new(), rays = new();
        for (int frame = 0; frame < 2000; ++frame)
        {
            Timing.Time(steps, () => SabotPhysics.Simulate(0.02f));
            Timing.Time(rays, CastRays);
        }
        Player.ExitPlayMode();
        Console.WriteLine($"{count,5} statics: step {Timing.Usual(steps),6:F1} us, 100 rays {Timing.Usual(rays),6:F1} us");
        return (Timing.Usual(steps), Timing.Usual(rays));
    }

    // Each at another of the cubes that both scenes have.
    static void CastRays()
    {
        for (int i = 0; i < 100; ++i)
        {
            if (!SabotPhysics.Raycast(new Vector3(i * 2, 5, 0), Vector3.down, out _)) throw new InvalidOperationException("A ray missed.");
        }
    }
}
