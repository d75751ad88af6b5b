using System;
using System.Collections.Generic;
using System.Diagnostics;
using Sabot.Engine;

namespace Sabot.Editing
{
    [Serializable]
    struct LabSetup
    {
        public string scenario, algorithm;
        public int count, threads;
        public bool assorted;

        public static LabSetup Default => new() { scenario = "brownian", algorithm = "grid", count = 1600, threads = 1 };

        /// <summary>Algorithms can be compared for as long as this stays the same.</summary>
        public (string, int, bool, int) Workload => (scenario, count, assorted, threads);
    }

    /// <summary>Of one algorithm, in milliseconds. The first frame only fills it, so the mean and the worst leave that one out.</summary>
    sealed class Timing
    {
        double total;

        public Timing(double first) => First = Last = first;

        public double First { get; }
        public double Last { get; private set; }
        public double Worst { get; private set; }
        public int Frames { get; private set; }
        public double Mean => total / Frames;

        public void Add(double time) => (total, Last, Worst, Frames) = (total + time, time, Math.Max(Worst, time), Frames + 1);
    }

    /// <summary>A scenario, an algorithm that finds its pairs, and what that costs.</summary>
    sealed class Experiment : IDisposable
    {
        // Their time grows with the square of the boxes, and the editor stands still meanwhile.
        static readonly string[] quadratic = { "brute", "simple", "axis_sweep", "axis_sweep32" };
        const int QuadraticLimit = 10000;

        public Experiment(LabSetup setup) => Change(setup, restart: true);

        public LabSetup Setup { get; private set; }
        public BroadPhaseScenario Scenario { get; private set; }
        public BroadPhase Phase { get; private set; }
        /// <summary>By algorithm, since the scenario began.</summary>
        public Dictionary<string, Timing> Timings { get; } = new();
        /// <summary>Whether each box overlaps another.</summary>
        public bool[] Overlaps { get; private set; } = Array.Empty<bool>();
        public int OverlappingBoxes { get; private set; }
        public int Pairs { get; private set; }
        public int Frame { get; private set; }

        /// <summary>Another algorithm takes over the boxes where they are. After an exception, all is as it was.</summary>
        public void Change(LabSetup setup, bool restart = false)
        {
            if (setup.count > QuadraticLimit && Array.IndexOf(quadratic, setup.algorithm) >= 0)
                throw new InvalidValueException($"{setup.algorithm} is too slow to watch with more than {QuadraticLimit:N0} boxes.");
            restart |= setup.Workload != Setup.Workload;
            var phase = new BroadPhase(setup.algorithm, setup.threads);
            BroadPhaseScenario scenario = restart ? new(setup.scenario, setup.count, setup.assorted) : Scenario;
            double first = Search(phase, scenario);

            Phase?.Dispose();
            if (restart)
            {
                Scenario?.Dispose();
                Timings.Clear();
                Frame = 0;
            }
            (Setup, Phase, Scenario, Timings[setup.algorithm]) = (setup, phase, scenario, new Timing(first));
        }

        public void Step()
        {
            Scenario.Step();
            ++Frame;
            Timings[Setup.algorithm].Add(Search(Phase, Scenario));
        }

        public void Dispose()
        {
            Phase.Dispose();
            Scenario.Dispose();
        }

        double Search(BroadPhase phase, BroadPhaseScenario scenario)
        {
            long start = Stopwatch.GetTimestamp();
            Span<BoxPair> pairs = phase.FindPairs(scenario.Boxes);
            long ticks = Stopwatch.GetTimestamp() - start;

            if (Overlaps.Length != scenario.Boxes.Length) Overlaps = new bool[scenario.Boxes.Length];
            Array.Clear(Overlaps, 0, Overlaps.Length);
            foreach (BoxPair pair in pairs) Overlaps[pair.A] = Overlaps[pair.B] = true;
            (Pairs, OverlappingBoxes) = (pairs.Length, 0);
            foreach (bool overlaps in Overlaps) OverlappingBoxes += overlaps ? 1 : 0;
            return 1000.0 * ticks / Stopwatch.Frequency;
        }
    }
}
