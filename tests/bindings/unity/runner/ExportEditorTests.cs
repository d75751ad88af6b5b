using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using Sabot;
using Sabot.Editing;
using StandIn;
using UnityEditor;
using UnityEngine;
using UnityEngine.TestTools;
using Engine = Sabot.Engine;

public class ExportEditorTests : Sabot.Tests.PhysicsTest
{
    readonly string file = Path.Combine(Path.GetTempPath(), Guid.NewGuid() + ".json");

    /// <summary>As a game that builds its ground when it starts.</summary>
    sealed class GroundMaker : MonoBehaviour
    {
        void Start() => gameObject.AddComponent<MeshCollider>().sharedMesh = Ground();
    }

    static Mesh Ground() => new() { vertices = new Vector3[] { new(-9, 2, -9), new(0, 2, 9), new(9, 2, -9) }, triangles = new[] { 0, 1, 2 } };

    [TearDown]
    public void Forget()
    {
        File.Delete(file);
        Player.SceneFiles.Clear();
        (Session.ExitCode, Session.ChosenFile) = (null, "");
    }

    [Test]
    public void ABallOfUnitysRestsOnGroundOfUnitysBesideOneOfSabots()
    {
        GameObject level = Make(0, 1, 0), ground = Make(0, 0, 0), ball = Make(0, 9, 0), ours = Make(3, 9, 0);
        level.transform.localScale = new Vector3(1, 2, 1);
        ground.transform.SetParent(level.transform, false);
        ground.AddComponent<MeshCollider>().sharedMesh = Ground();
        ball.AddComponent<SphereCollider>().radius = 0.25f;
        ball.AddComponent<Rigidbody>().mass = 7;
        ours.AddComponent<SabotSphereCollider>();
        ours.AddComponent<SabotRigidbody>();
        // Its twin must not be exported too.
        SabotPhysics.twinLayers = -1;

        Assert.AreEqual(0, SceneExport.Save(file).Count);
        Assert.AreEqual(1, SabotWorld.Default.Native.FindComponents<Engine.Collider>().Length);
        using var world = Engine.World.Load(file);
        world.Step(150);
        Assert.AreEqual(3, world.FindComponents<Engine.Collider>().Length);
        Engine.Rigidbody[] bodies = world.FindComponents<Engine.Rigidbody>().OrderBy(body => body.Mass).ToArray();
        Near(new Vector3(3, 5.5f, 0), bodies[0].Position.ToUnity(), 0.02f);
        Near(new Vector3(0, 5.25f, 0), bodies[1].Position.ToUnity(), 0.02f);
        Assert.AreEqual(7f, bodies[1].Mass);
    }

    [Test]
    public void TheMenuCommandExportsTerrainAndTreesWithoutPlaying()
    {
        Player.ExitPlayMode();
        GameObject tree = Make(0, -50, 0);
        tree.AddComponent<CapsuleCollider>().height = 4;
        var data = new TerrainData { heightmapResolution = 2, size = new Vector3(10, 4, 10) };
        data.SetHeights(0, 0, new[,] { { 0.5f, 0.5f }, { 0.5f, 0.5f } });
        data.treePrototypes = new[] { new TreePrototype { prefab = tree } };
        data.treeInstances = new[] { new TreeInstance { position = new Vector3(0.2f, 0.5f, 0.5f), widthScale = 1, heightScale = 2 } };
        Make(0, 0, 0).AddComponent<TerrainCollider>().terrainData = data;
        Make(8, 9, 8).AddComponent<SabotBoxCollider>();

        SceneExport.AskAndSave();
        Assert.IsFalse(File.Exists(file));
        Session.ChosenFile = file;
        SceneExport.AskAndSave();
        using var world = Engine.World.Load(file);
        foreach (var (x, z, height) in new[] { (6, 2, 2f), (2, 5, 6f), (8, 8, 9.5f) })
        {
            Assert.IsTrue(world.Raycast(new Engine.Vector3(x, 20, z), new Engine.Vector3(0, -1, 0), out var hit));
            Near(new Vector3(x, height, z), hit.Point.ToUnity(), 1e-3f);
        }
    }

    [Test]
    public void WhatIsLeftOutIsNamed()
    {
        GameObject door = Make(0, 0, 0), rock = Make(0, 0, 0);
        (door.name, rock.name) = ("Door", "Rock");
        door.AddComponent<HingeJoint>();
        door.AddComponent<MeshCollider>();
        rock.AddComponent<Rigidbody>();
        rock.AddComponent<MeshCollider>().sharedMesh = Ground();
        Assert.AreEqual("Door: HingeJoint, Door: MeshCollider, Rock: MeshCollider",
            string.Join(", ", SceneExport.Save(file).Select(warning => Regex.Match(warning, @"\w+: \w+").Value)));
    }

    [UnityTest]
    public IEnumerator BatchModePlaysUntilScriptsHaveMadeTheirColliders()
    {
        Player.SceneFiles["Level"] = () => new GameObject("Ground").AddComponent<GroundMaker>();
        BatchExport.Start(new[] { "Unity", "-sabotScene", "Level", "-sabotOutput", file });
        for (int i = 0; i < 10 && Session.ExitCode == null; ++i)
        {
            EditorApplication.update();
            yield return null;
        }
        Assert.AreEqual(0, Session.ExitCode);
        using var world = Engine.World.Load(file);
        Assert.AreEqual(1, world.FindComponents<Engine.MeshCollider>().Length);
    }

    [Test]
    public void BatchModeFailsWithTheCause()
    {
        Player.ExitPlayMode();
        Player.SceneFiles["Level"] = () => new GameObject("Ground");
        foreach (var (arguments, cause) in new[]
        {
            ("-sabotScene Level", "-sabotOutput"),
            ("-sabotScene Level -sabotOutput a.json -quit", "-quit"),
            ("-sabotScene Level -sabotOutput absent/a.json -sabotFrames 0", "a.json"),
        })
        {
            Session.ExitCode = null;
            LogAssert.Expect(LogType.Error, new Regex(cause));
            BatchExport.Start(("Unity " + arguments).Split(' '));
            Assert.AreEqual(1, Session.ExitCode);
        }
    }
}
