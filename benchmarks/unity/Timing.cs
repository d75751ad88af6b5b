using System;
using System.Collections.Generic;
using System.Diagnostics;

static class Timing
{
    public static void Time(List<double> microseconds, Action work)
    {
        long start = Stopwatch.GetTimestamp();
        work();
        microseconds.Add((Stopwatch.GetTimestamp() - start) * 1e6 / Stopwatch.Frequency);
    }

    /// <summary>The first decile, which the load of other programs moves least.</summary>
    public static double Usual(List<double> values)
    {
        values.Sort();
        return values[values.Count / 10];
    }
}
