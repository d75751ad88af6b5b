using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using NUnit.Framework;
using StandIn;
using UnityEngine.TestTools;

/// <summary>Runs each test in a play mode of its own. As in Unity, a logged error fails it unless it was expected.</summary>
static class Program
{
    const string OnBullet = "--on-bullet";

    /// <summary>Arguments choose the tests by name. With --on-bullet, the project's settings name that back end.</summary>
    static int Main(string[] arguments)
    {
        var tests = typeof(Program).Assembly.GetTypes().Where(type => !type.IsAbstract)
            .SelectMany(type => Marked<TestAttribute>(type).Concat(Marked<UnityTestAttribute>(type)))
            .Where(test => arguments.Except(new[] { OnBullet }).All($"{test.ReflectedType.Name}.{test.Name}".Contains)).ToList();
        int failed = tests.Count(test => !Passes(test, arguments.Contains(OnBullet)));
        Console.WriteLine($"{tests.Count - failed} of {tests.Count} tests passed");
        return failed == 0 && tests.Count > 0 ? 0 : 1;
    }

    static IEnumerable<MethodInfo> Marked<T>(Type type) => type.GetMethods().Where(method => method.IsDefined(typeof(T)))
        .OrderBy(method => method.DeclaringType == type);

    static bool Passes(MethodInfo test, bool onBullet)
    {
        if (onBullet && !test.ReflectedType.Name.EndsWith("EditorTests"))
        {
            Gui.Input["Back End"] = Array.IndexOf(Sabot.Engine.World.BackendNames, "bullet");
            Sabot.Editing.SettingsPage.Draw();
            Gui.Input.Clear();
        }
        Player.EnterPlayMode();
        object fixture = Activator.CreateInstance(test.ReflectedType);
        var run = Player.Start(null, Body(fixture, test));
        while (Player.IsRunning(run)) Player.Frame();
        foreach (MethodInfo tearDown in Marked<TearDownAttribute>(test.ReflectedType)) tearDown.Invoke(fixture, null);
        Player.ExitPlayMode();

        foreach (var expected in LogAssert.Expected)
        {
            int at = Player.Errors.FindIndex(expected.IsMatch);
            if (at >= 0) Player.Errors.RemoveAt(at);
            else Player.Errors.Add($"nothing logged matches {expected}");
        }
        bool passed = Player.Errors.Count == 0;
        if (!passed) Console.WriteLine($"FAILED {test.ReflectedType.Name}.{test.Name}: {Player.Errors[0]}\n");
        Player.Errors.Clear();
        Player.Assets.Clear();
        Player.Untracked.Clear();
        LogAssert.Expected.Clear();
        return passed;
    }

    static IEnumerator Body(object fixture, MethodInfo test)
    {
        foreach (MethodInfo setUp in Marked<SetUpAttribute>(test.ReflectedType)) setUp.Invoke(fixture, null);
        yield return test.Invoke(fixture, null);
    }
}
