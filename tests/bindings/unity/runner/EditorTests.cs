// The editor tools' logic, in edit mode. Nothing here shows how they look.

using System;
using System.Linq;
using NUnit.Framework;
using Sabot;
using Sabot.Editing;
using StandIn;
using UnityEditor;
using UnityEditor.IMGUI.Controls;
using UnityEngine;

public class EditorTests : Sabot.Tests.PhysicsTest
{
    [SetUp]
    public void StopPlaying() => Player.ExitPlayMode();

    [TearDown]
    public void Forget()
    {
        Player.Assets.Clear();
        Gui.Input.Clear();
        Gui.Shown.Clear();
        Gui.Points.Clear();
        Gui.UndoSteps.Clear();
    }

    static void Drag(Component component, string handle, object input)
    {
        var inspector = Gui.Inspect<ComponentInspector>(component);
        (Gui.Input["Edit in Scene"], Gui.Input[handle]) = (true, input);
        inspector.OnInspectorGUI();
        Gui.Call(inspector, "OnSceneGUI");
    }

    [Test]
    public void EachPrimitiveHasAColliderTheSizeOfItsMesh()
    {
        GameObject[] made = Enum.GetValues(typeof(Shape)).Cast<Shape>().Select(shape => CreateMenu.Create(shape, null)).ToArray();
        Assert.AreEqual(made.Length, Gui.UndoSteps.Count);
        Assert.AreEqual(made[0].GetComponent<MeshFilter>().sharedMesh, CreateMenu.Create(Shape.Cube, made[1]).GetComponent<MeshFilter>().sharedMesh);
        Player.EnterPlayMode();
        foreach (GameObject each in made) Near(each.GetComponent<MeshFilter>().sharedMesh.bounds.size, each.GetComponent<SabotCollider>().bounds.size, 0.02f);
    }

    [Test]
    public void EachKindOfColliderCoversTheModel()
    {
        var model = Make(1, 2, 3).AddComponent<MeshFilter>();
        model.sharedMesh = MeshRecipe.Default(Shape.Capsule).Build();
        GameObject[] built = Enum.GetValues(typeof(ColliderKind)).Cast<ColliderKind>().Select(kind => ColliderBuilder.Build(model, kind, 2)).ToArray();
        Player.EnterPlayMode();
        foreach (GameObject holder in built)
        {
            var colliders = holder.transform.GetComponentsInChildren<SabotCollider>();
            foreach (Vector3 point in model.sharedMesh.vertices.Select(model.transform.TransformPoint))
                Assert.Less(colliders.Min(collider => Vector3.Distance(collider.ClosestPoint(point), point)), 0.05f);
        }
    }

    [Test]
    public void TheWindowSavesAMeshOrSaysWhyNot()
    {
        var window = new MeshWindow();
        (Gui.Input["Shape"], Gui.Input["Radius"], Gui.Input["Save Mesh"]) = (Shape.Sphere, -1f, true);
        Gui.Call(window, "OnGUI");
        Assert.IsTrue(Gui.Shown.Last().Contains("radius") && Player.Assets.Count == 0);
        (Gui.Input["Radius"], Gui.Input["Save Mesh"]) = (2f, true);
        Gui.Call(window, "OnGUI");
        Near(Vector3.one * 4, ((Mesh)Player.Assets["Assets/Sabot/Meshes/Custom Sphere.asset"]).bounds.size, 0.01f);
    }

    [Test]
    public void FreezingAnAxisOfSeveralBodiesKeepsTheirOtherFlags()
    {
        SabotRigidbody first = Ball(), second = Ball();
        second.freezeRotation = true;
        Gui.Input["Y"] = true;
        Gui.Inspect<ComponentInspector>(first, second).OnInspectorGUI();
        Assert.AreEqual((4, 116), ((int)first.constraints, (int)second.constraints));
        Assert.IsFalse(Gui.Shown.Contains("CenterOfMass"));
    }

    [Test]
    public void ALinkShowsOnlyWhatItsJointUses()
    {
        var root = Make().AddComponent<SabotArticulationBody>();
        var link = Make(1, 0, 0, root).AddComponent<SabotArticulationBody>();
        (link.jointType, link.linearLockX) = (ArticulationJointType.PrismaticJoint, ArticulationDofLock.LockedMotion);
        Gui.Inspect<ComponentInspector>(root).OnInspectorGUI();
        Assert.IsTrue(Gui.Shown.Contains("Immovable") && !Gui.Shown.Contains("AnchorPosition"));
        Gui.Shown.Clear();
        Gui.Inspect<ComponentInspector>(link).OnInspectorGUI();
        Assert.AreEqual("YDrive", string.Join(" ", Gui.Shown.Where(label => label.EndsWith("Drive") || label is "Immovable" or "Twist")));
        SceneGizmos.DrawLink(link, GizmoType.Selected);
        Near(new Vector3(1, 0.25f, 0), Gui.Points.Last());
    }

    [Test]
    public void AnInspectorEditReachesARunningBody()
    {
        Player.EnterPlayMode();
        SabotRigidbody body = Ball();
        Gui.Input["Mass"] = 9f;
        Gui.Inspect<ComponentInspector>(body).OnInspectorGUI();
        Assert.AreEqual((9f, true), (body.Native.Mass, body.Native.AutomaticCenterOfMass));
    }

    [Test]
    public void HandlesUndoTheScale()
    {
        var capsule = Make().AddComponent<SabotCapsuleCollider>();
        capsule.transform.localScale = new Vector3(2, 4, -3);
        Drag(capsule, "drag", new Action<PrimitiveBoundsHandle>(handle =>
            (handle.center, ((CapsuleBoundsHandle)handle).radius, ((CapsuleBoundsHandle)handle).height) = (Vector3.one * 12, 6, 20)));
        Assert.AreEqual((new Vector3(6, 3, -4), 2f, 5f), (capsule.center, capsule.radius, capsule.height));
        var hinge = capsule.gameObject.AddComponent<SabotHingeJoint>();
        Drag(hinge, "xMax", 70f);
        Assert.AreEqual((70f, true, 2), (hinge.limits.max, hinge.useLimits, Gui.UndoSteps.Count));
    }

    [Test]
    public void AHingesHandleTurnsAsTheHingeDoesAndReachesExtendedLimits()
    {
        var hinge = Make().AddComponent<SabotHingeJoint>();
        hinge.axis = Vector3.up;
        Drag(hinge, "xMax", 300f);
        Assert.AreEqual(180f, hinge.limits.max);
        hinge.extendedLimits = true;
        Drag(hinge, "xMax", 300f);
        Assert.AreEqual(300f, hinge.limits.max);
        Near(Quaternion.AngleAxis(300, hinge.axis) * Gui.Points[Gui.Points.Count - 2], Gui.Points.Last());
    }

    [Test]
    public void GizmosShowTheShapeAndTheCenterOfMassBeforePlay()
    {
        SabotRigidbody body = Ball(5);
        body.transform.localScale = new Vector3(1, 4, 1);
        SceneGizmos.DrawCollider(body.GetComponent<SabotCollider>(), GizmoType.Selected);
        Assert.Greater(Gui.Points.Count, 20);
        foreach (Vector3 point in Gui.Points) Assert.AreEqual(2, Vector3.Distance(point, body.position), 1e-3);
        Make(6, 0, 0, body).AddComponent<SabotSphereCollider>();
        SceneGizmos.DrawBody(body, GizmoType.Selected);
        Near(Vector3.right * 8, Gui.Points.Last());
    }

    [Test]
    public void ASelectedBodyShowsItsContacts()
    {
        Player.EnterPlayMode();
        Floor();
        SabotRigidbody ball = Ball(0, 0.5f);
        for (int frame = 0; frame < 5; ++frame)
        {
            Simulate(1);
            SceneGizmos.DrawBody(ball, GizmoType.Selected);
        }
        Near(Vector3.up * 0.25f, Gui.Points.Last(), 0.01f);
    }

    [Test]
    public void TheSettingsPageReachesTheNextWorld()
    {
        SettingsPage.Draw();
        Assert.AreEqual(0, Player.Assets.Count);
        Gui.Input["Substeps"] = 4;
        Gui.Input["Back End"] = 1;
        SettingsPage.Draw();
        Player.EnterPlayMode();
        Assert.AreEqual(4, SabotWorld.Default.Native.Substeps);
        Assert.AreEqual("bullet", SabotWorld.Default.Native.Backend);
    }
}
