// The soft body's inspector, in edit mode.

using System.Linq;
using NUnit.Framework;
using Sabot;
using Sabot.Editing;
using StandIn;
using UnityEditor;
using UnityEngine;

public class SoftBodyEditorTests : Sabot.Tests.PhysicsTest
{
    [SetUp]
    public void StopPlaying() => Player.ExitPlayMode();

    [TearDown]
    public void Forget()
    {
        Gui.Shown.Clear();
        Gui.Points.Clear();
        Player.EnterPlayMode();
    }

    SabotSoftBody Cloth()
    {
        var cloth = Make(0, 2).AddComponent<SabotSoftBody>();
        cloth.sharedMesh = MeshRecipe.Default(Shape.Quad).Build();
        return cloth;
    }

    bool Shows(SabotSoftBody body, string text)
    {
        Gui.Shown.Clear();
        Gui.Inspect<SoftBodyInspector>(body).OnInspectorGUI();
        return Gui.Shown.Any(line => line.Contains(text));
    }

    [Test]
    public void TheInspectorNamesWhatTheEngineWouldRefuse()
    {
        SabotSoftBody cloth = Cloth();
        Assert.IsTrue(Shows(cloth, "Pressure") && !Shows(cloth, "Rope") && !Shows(cloth, "closed mesh"));
        cloth.pins = new[] { new SabotPin { vertices = new[] { 4 } } };
        Assert.IsTrue(Shows(cloth, "vertex 4 is out of range"));
        cloth.pressure = 10;
        Assert.IsTrue(Shows(cloth, "pressure needs a closed mesh"));
    }

    [Test]
    public void TheGizmoMarksTheVerticesInAPinsRegion()
    {
        SabotSoftBody cloth = Cloth();
        cloth.pins = new[] { new SabotPin { region = new Bounds(Vector3.up / 2, new Vector3(2, 0.1f, 0.1f)) } };
        SoftBodyInspector.DrawPins(cloth, GizmoType.Selected);
        Assert.AreEqual(2, Gui.Points.Count(point => point.y == 2.5f));
        Assert.AreEqual(2, Gui.Points.Count);
    }
}
