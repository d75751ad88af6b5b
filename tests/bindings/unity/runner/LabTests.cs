// The broad-phase lab's window, in edit mode.

using System;
using System.Linq;
using NUnit.Framework;
using Sabot.Editing;
using Sabot.Engine;
using StandIn;
using Color32 = UnityEngine.Color32;

public class LabTests
{
    readonly LabWindow window = UnityEngine.ScriptableObject.CreateInstance<LabWindow>();

    [SetUp]
    public void Open() => Gui.Call(window, "OnEnable");

    [TearDown]
    public void Close()
    {
        Gui.Call(window, "OnDisable");
        Gui.Shown.Clear();
    }

    void Use(params (string control, object value)[] inputs)
    {
        foreach (var (control, value) in inputs) Gui.Input[control] = value;
        Gui.Call(window, "OnGUI");
    }

    static (string, object) Algorithm(string name) => ("Algorithm", Array.IndexOf(BroadPhase.Names, name));

    static bool Below(Vector3 a, Vector3 b) => a.X <= b.X && a.Y <= b.Y && a.Z <= b.Z;

    [Test]
    public void TheChoicesGiveThePairsOfTheScenario()
    {
        Use(("Scenario", Array.IndexOf(BroadPhaseScenario.Names, "hurricane")), ("Boxes", 0), ("Sizes", 1));
        Gui.Call(window, "Update");
        Use(Algorithm("kdtree"), ("Step", true));
        Gui.Call(window, "Update");

        using var scenario = new BroadPhaseScenario("hurricane", 200, assorted: true);
        scenario.Step();
        scenario.Step();
        Bounds[] boxes = scenario.Boxes.ToArray();
        int[] partners = Array.ConvertAll(boxes, a => boxes.Count(b => Below(a.Min, b.Max) && Below(b.Min, a.Max)) - 1);
        Experiment shown = window.Experiment;
        Assert.AreEqual((2, partners.Sum() / 2, partners.Count(count => count > 0)), (shown.Frame, shown.Pairs, shown.OverlappingBoxes));
        Assert.IsTrue(shown.Overlaps.SequenceEqual(partners.Select(count => count > 0)));
        Assert.IsTrue(Gui.Shown.Contains("grid") && Gui.Shown.Contains("kdtree"));
        Assert.IsTrue(Screen.Pixels.Any(pixel => pixel.r > 2 * pixel.b));
    }

    [Test]
    public void AChoiceThatWouldFreezeTheEditorIsExplainedAndChangesNothing()
    {
        Use(Algorithm("simple"), ("Boxes", 9));
        Assert.IsTrue(Gui.Shown.Last().Contains("simple is too slow"));
        Assert.AreEqual(LabSetup.Default, window.Experiment.Setup);
    }

    [Test]
    public void ClosingReleasesTheNativeObjects()
    {
        Experiment shown = window.Experiment;
        Close();
        Assert.IsFalse(shown.Phase.Alive || shown.Scenario.Alive);
        Open();
    }

    [Test]
    public void ThePictureIsUnmirroredAndNearBoxesHideFarOnes()
    {
        static Bounds Cube(float x, float y, float z) => new(new Vector3(x - 1, y - 1, z - 1), new Vector3(x + 1, y + 1, z + 1));
        var room = new Bounds(Vector3.One * -5, Vector3.One * 5);
        var picture = new BoxPicture();
        float metre = BoxPicture.Side / room.Size.Magnitude;
        Color32 At(float x, float y) => picture.Pixels[(int)(BoxPicture.Side / 2 + y * metre) * BoxPicture.Side + (int)(BoxPicture.Side / 2 + x * metre)];
        Bounds[] boxes = { Cube(3, 2, -3), Cube(3, 2, 3) };

        picture.Draw(room, boxes, new[] { true, false }, 0, 0);
        Assert.AreEqual(4 * metre * metre, picture.Pixels.Count(pixel => pixel.r > pixel.b), 8 * metre);
        Assert.Greater(At(3, 2).r, At(3, 2).b);
        picture.Draw(room, boxes, new[] { true, false }, 180, 0);
        Assert.Greater(At(-3, 2).b, 1.5f * At(-3, 2).r);
    }
}
