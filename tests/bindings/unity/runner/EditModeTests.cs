// Edit mode, Prefab Mode, importing and building, with the calls that Unity would make.

using System;
using System.Collections;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using Sabot;
using Sabot.Editing;
using StandIn;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using Object = UnityEngine.Object;

public class EditModeTests : Sabot.Tests.PhysicsTest
{
    /// <summary>Like ProBuilder's, it saves no mesh and makes one when it wakes.</summary>
    class ProBuilderMesh : MonoBehaviour
    {
        void Awake() => GetComponent<MeshFilter>().sharedMesh = Tetrahedron();
    }

    abstract class Sensor<T> : MonoBehaviour
    {
        IEnumerator OnSabotTriggerEnter() => null;
    }

    static EditModeTests() => EditModeLoop.Install();

    [SetUp]
    public void StopPlaying() => Player.ExitPlayMode();

    [TearDown]
    public void Forget()
    {
        Player.SceneFiles.Clear();
        Gui.Input.Clear();
        Gui.Shown.Clear();
        Gui.Points.Clear();
        Gui.UndoSteps.Clear();
    }

    static Mesh Model(string path)
    {
        Mesh mesh = Tetrahedron();
        mesh.UploadMeshData(true);
        Player.Assets[path] = mesh;
        if (path.EndsWith(".fbx")) Player.Assets[path + ".meta"] = new ModelImporter();
        return mesh;
    }

    [Test]
    public void QueriesFollowEachEdit()
    {
        SabotRigidbody body = Box(0, 1);
        var box = body.GetComponent<SabotBoxCollider>();
        Assert.IsTrue(SabotPhysics.Raycast(Vector3.up * 9, Vector3.down, out SabotRaycastHit hit) && hit.rigidbody == body);
        body.transform.position = Vector3.up * 2;
        Near(Vector3.up * 2, box.bounds.center);
        body.transform.position = Vector3.up * 3;
        Near(3.5f, HeightAt(0));
        Gui.Input["Size"] = Vector3.one * 3;
        Gui.Inspect<ComponentInspector>(box).OnInspectorGUI();
        Near(4.5f, HeightAt(0));
        box.enabled = false;
        Assert.IsTrue(float.IsNaN(HeightAt(0)));
        box.enabled = true;
        Near(4.5f, HeightAt(0));
        Object.DestroyImmediate(body.gameObject);
        Assert.IsTrue(SabotWorld.Default.IsEmpty());
    }

    [Test]
    public void AnEditThatTheEngineRefusesIsKeptWithoutAnError()
    {
        var rock = Make().AddComponent<SabotMeshCollider>();
        rock.sharedMesh = Tetrahedron();
        Near(0.8f, HeightAt(0.1f, 0.1f));
        rock.isTrigger = true;
        Assert.IsTrue(float.IsNaN(HeightAt(0.1f, 0.1f)) && rock.isTrigger);
        rock.convex = true;
        Near(0.8f, HeightAt(0.1f, 0.1f));
    }

    [Test]
    public void AToolCanDropThingsWithTheirJoints()
    {
        Floor();
        SabotRigidbody loose = Box(0, 2), pinned = Box(5, 2);
        pinned.gameObject.AddComponent<SabotFixedJoint>();
        Simulate(100);
        Near(0.5f, loose.transform.position.y, 0.01f);
        Near(2, pinned.transform.position.y, 0.01f);
    }

    [UnityTest]
    public IEnumerator PrefabModeStaysOutOfTheWorldThatIsPlayed()
    {
        Player.EnterPlayMode();
        Scene stage = EditorSceneManager.NewPreviewScene();
        GameObject prefab = Make(0, 5);
        SceneManager.MoveGameObjectToScene(prefab, stage);
        prefab.AddComponent<SabotBoxCollider>();
        var body = prefab.AddComponent<SabotRigidbody>();
        SceneGizmos.DrawBody(body, GizmoType.Selected);
        Assert.IsTrue(prefab.AddComponent<SabotHingeJoint>().Native == null && body.centerOfMass == Vector3.zero);
        yield return Steps(5);
        Assert.IsTrue(SabotWorld.Default.IsEmpty() && prefab.transform.position.y == 5);

        SabotWorld own = stage.GetSabotPhysicsScene();
        Assert.IsTrue(own.CheckSphere(Vector3.up * 5, 0.1f));
        EditorSceneManager.ClosePreviewScene(stage);
        EditorApplication.update();
        Assert.IsFalse(own.IsValid());
    }

    [Test]
    public void TwinsAreThereForBakingAndAreNotSaved()
    {
        SabotBoxCollider floor = Floor();
        Gui.Input["PhysX Twins on Layers"] = 1;
        SettingsPage.Draw();
        EditorApplication.update();
        var twin = floor.GetComponent<BoxCollider>();
        Assert.IsTrue(twin.enabled && twin.size == floor.size && twin.hideFlags.HasFlag(HideFlags.DontSaveInEditor | HideFlags.DontSaveInBuild));

        Player.EnterPlayMode();
        long syncs = Player.PhysXSyncs;
        Assert.IsTrue(Ball().GetComponent<SphereCollider>().enabled);
        Simulate(1);
        Assert.AreEqual(syncs + 1, Player.PhysXSyncs);
    }

    [Test]
    public void ABuildStopsForMeshesWithoutReadWriteUntilTheyHaveIt()
    {
        Mesh floor = Model("Assets/Floor.fbx"), rock = Model("Assets/Rock.asset");
        Player.SceneFiles["Assets/Level.unity"] = () => Make().AddComponent<SabotMeshCollider>().sharedMesh = floor;
        GameObject prefab = Make();
        Player.MakePrefab(prefab);
        prefab.AddComponent<SabotMeshCollider>().sharedMesh = rock;
        Player.Assets["Assets/Resources/Rock.prefab"] = prefab;
        void Prepare() => new ReadableMeshes().PrepareForBuild(Build.Of("Assets/Level.unity"));

        string message = Assert.Throws<BuildFailedException>(Prepare).Message;
        Assert.IsTrue(Regex.IsMatch(message, "2 meshes.*Floor.fbx.*Level.unity.*Rock.asset.*Rock.prefab", RegexOptions.Singleline), message);
        Assert.AreEqual(1, SceneManager.sceneCount);
        Gui.Input["Turn On Read/Write"] = true;
        Gui.Inspect<ComponentInspector>(prefab.GetComponent<SabotMeshCollider>()).OnInspectorGUI();
        Assert.IsTrue(rock.isReadable && Assert.Throws<BuildFailedException>(Prepare).Message.Contains("1 mesh."));
        ReadableMeshes.UnlockAll();
        Prepare();
    }

    [Test]
    public void WhatUnityMadeBecomesSabotsAndTheRestIsLeft()
    {
        Player.Assets["Assets/Cave.fbx.meta"] = new ModelImporter { addCollider = true };
        var importer = new ColliderImporter { assetPath = "Assets/Cave.fbx" };
        Gui.Call(importer, "OnPreprocessModel");
        Assert.IsTrue(((ModelImporter)importer.assetImporter).isReadable);

        GameObject Primitive(float x)
        {
            GameObject cube = GameObject.CreatePrimitive(PrimitiveType.Cube);
            cube.transform.position = Vector3.right * x;
            return cube;
        }

        Player.EnterPlayMode();
        Scene scene = Player.LoadScene("Level", 1, () =>
        {
            GameObject model = Make();
            Make(0, 0, 0, model.transform).AddComponent<MeshCollider>().sharedMesh = Tetrahedron();
            Gui.Call(importer, "OnPostprocessModel", model);
            Primitive(10);
            Primitive(20).AddComponent<Rigidbody>();
            Primitive(30).AddComponent<SabotSphereCollider>().radius = 0.1f;
            Make(40).AddComponent<BoxCollider>();
        });
        new ScenePreparer().OnProcessScene(scene, null);
        Assert.AreEqual("0.8 0.5 NaN 0.1 NaN", string.Join(" ", new[] { HeightAt(0.1f, 0.1f), HeightAt(10), HeightAt(20), HeightAt(30), HeightAt(40) }.Select(y => y.ToString("0.#"))));
    }

    [Test]
    public void AProBuilderShapeCollidesWithTheMeshThatItMakes()
    {
        Player.EnterPlayMode();
        GameObject prefab = Make();
        Player.MakePrefab(prefab);
        prefab.AddComponent<MeshFilter>();
        prefab.AddComponent<SabotMeshCollider>();
        prefab.AddComponent<ProBuilderMesh>();
        GameObject shape = Object.Instantiate(prefab);
        Near(0.8f, HeightAt(0.1f, 0.1f));
        Simulate(1);

        Mesh mesh = shape.GetComponent<MeshFilter>().sharedMesh;
        mesh.vertices = Array.ConvertAll(mesh.vertices, corner => corner * 2);
        Simulate(1);
        Near(1.8f, HeightAt(0.1f, 0.1f));

        // A player has no ProBuilder script to go by.
        shape.GetComponent<SabotMeshCollider>().sharedMesh = null;
        new ScenePreparer().OnProcessScene(shape.scene, new BuildReport());
        Assert.AreEqual(mesh, shape.GetComponent<SabotMeshCollider>().sharedMesh);
    }

    [Test]
    public void TheLinkerIsToldOfEachHandler()
    {
        string xml = StrippingRules.Xml();
        Assert.IsTrue(xml.Contains("<type fullname=\"EditModeTests/Sensor`1\" preserve=\"nothing\"><method name=\"OnSabotTriggerEnter\"/></type>"), xml);
        Assert.AreEqual(5, Regex.Matches(Regex.Match(xml, "Sabot.Tests.Recorder.*").Value, "<method").Count);
        Assert.IsTrue(xml.Contains("UnityEngine.ObjectDispatcher") && !xml.Contains("SabotRigidbody"));
    }

    [Test]
    public void ACopysTwinsAreNotSavedAndFollowItsOwnCollider()
    {
        SabotPhysics.twinLayers = SabotPhysics.AllLayers;
        GameObject original = Make().AddComponent<SabotBoxCollider>().gameObject;
        EditorApplication.update();
        GameObject copy = Keep(Object.Instantiate(original));
        copy.GetComponent<SabotCollider>().enabled = false;
        EditorApplication.update();
        Collider twin = copy.GetComponents<Collider>().Single();
        Assert.IsTrue(!twin.enabled && original.GetComponent<Collider>().enabled);
        Assert.IsTrue((twin.hideFlags & twin.GetComponent("SabotTwins").hideFlags).HasFlag(HideFlags.DontSaveInEditor));
    }
}
