using System;
using System.Linq;
using System.Reflection;
using Sabot.Engine;

/// <summary>Runs each public method of each Fixture on a new instance. No test framework runs on both runtimes without NuGet.</summary>
static class Runner
{
    static int Main()
    {
        var tests = typeof(Runner).Assembly.GetTypes().Where(type => type.IsSubclassOf(typeof(Fixture)))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly)).ToArray();
        int failures = tests.Count(test => !Passes(test));
        Console.WriteLine($"{tests.Length - failures} passed, {failures} failed.");
        return failures == 0 && tests.Length > 0 ? 0 : 1;
    }

    static bool Passes(MethodInfo test)
    {
        try
        {
            using var fixture = (Fixture)Activator.CreateInstance(test.DeclaringType);
            test.Invoke(fixture, null);
            return true;
        }
        catch (TargetInvocationException error)
        {
            Console.Error.WriteLine($"{test.DeclaringType.Name}.{test.Name}: {error.InnerException}");
            return false;
        }
    }
}

abstract class Fixture : IDisposable
{
    protected readonly World world = new World(new World.Options { Threads = 1 });

    public void Dispose() => world.Dispose();

    protected static Vector3 V(float x, float y, float z) => new Vector3(x, y, z);

    /// <summary>Its top is at y = 0.</summary>
    protected BoxCollider Floor() =>
        world.CreateObject("Floor", V(0, -0.5f, 0)).AddComponent(new BoxCollider.Options { Size = V(100, 1, 100) });

    protected Rigidbody Ball(Vector3 position, World owner = null)
    {
        GameObject ball = (owner ?? world).CreateObject("Ball", position);
        ball.AddComponent<SphereCollider>();
        return ball.AddComponent<Rigidbody>();
    }

    protected static void True(bool condition)
    {
        if (!condition) throw new Exception("Expected true.");
    }

    protected static void Equal<T>(T expected, T actual)
    {
        if (!Equals(expected, actual)) throw new Exception($"Expected {expected}, but got {actual}.");
    }

    protected static void Near(double expected, double actual, double tolerance = 1e-4)
    {
        if (!(Math.Abs(expected - actual) <= tolerance)) throw new Exception($"Expected {expected}, but got {actual}.");
    }

    protected static void Near(Vector3 expected, Vector3 actual, double tolerance = 1e-4)
    {
        if (!((expected - actual).Magnitude <= tolerance)) throw new Exception($"Expected {expected}, but got {actual}.");
    }

    protected static void Throws<T>(Action action, string words = "") where T : Exception
    {
        try
        {
            action();
        }
        catch (T error) when (error.Message.Contains(words))
        {
            return;
        }
        throw new Exception($"Expected {typeof(T).Name}.");
    }

    /// <summary>The managed bytes that 20 more calls take, after 20 to warm up.</summary>
    protected static long BytesOnceWarm(Action action)
    {
        for (int i = 0; i < 20; ++i) action();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 20; ++i) action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
