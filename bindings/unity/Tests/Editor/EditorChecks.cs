using System;
using System.Collections;
using System.IO;
using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEditor.Animations;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using Object = UnityEngine.Object;

namespace Sabot.Tests
{
    /// <summary>What only a real editor can show: its serializer, its importers, edit mode and Prefab Mode.</summary>
    public class EditorChecks
    {
        const string Folder = "Assets/Sabot Checks";
        const string Ramp = "g Ramp\nv -5 0 -5\nv 0 0 5\nv 5 0 -5\nf 1 2 3\n";

        [SetUp]
        public void Begin()
        {
            EditorSceneManager.NewScene(NewSceneSetup.EmptyScene);
            if (!AssetDatabase.IsValidFolder(Folder)) AssetDatabase.CreateFolder("Assets", Path.GetFileName(Folder));
        }

        [UnityTearDown]
        public IEnumerator End()
        {
            if (Application.isPlaying) yield return new ExitPlayMode();
            EditorSceneManager.NewScene(NewSceneSetup.EmptyScene);
            AssetDatabase.DeleteAsset(Folder);
        }

        static string Import(string name, string text)
        {
            string path = $"{Folder}/{name}";
            File.WriteAllText(path, text);
            AssetDatabase.ImportAsset(path, ImportAssetOptions.ForceSynchronousImport);
            return path;
        }

        static float HeightAt(float x) => SabotPhysics.Raycast(new Vector3(x, 100, 0), Vector3.down, out SabotRaycastHit hit) ? hit.point.y : float.NaN;

        [Test]
        public void EachComponentIsBoundToItsScript()
        {
            MonoScript[] scripts = AssetDatabase.FindAssets("t:MonoScript", new[] { "Packages/com.sabot.physics/Runtime" })
                .Select(guid => AssetDatabase.LoadAssetAtPath<MonoScript>(AssetDatabase.GUIDToAssetPath(guid))).ToArray();
            foreach (Type type in TypeCache.GetTypesDerivedFrom<SabotComponent>().Where(type => !type.IsAbstract))
                Assert.IsTrue(scripts.Any(script => script.name == type.Name && script.GetClass() == type), type.Name);
        }

        [Test]
        public void TheFirstReleasesComponentsOpenWhole()
        {
            string path = Import("Crate.prefab", File.ReadAllText(Path.GetFullPath("Packages/com.sabot.physics/Tests/Editor/Version1.txt")));
            var crate = AssetDatabase.LoadAssetAtPath<GameObject>(path);
            var (body, box) = (crate.GetComponent<SabotRigidbody>(), crate.GetComponent<SabotBoxCollider>());
            Assert.AreEqual((7f, false, RigidbodyConstraints.FreezeRotation), (body.mass, body.useGravity, body.constraints));
            Assert.AreEqual((new Vector3(1, 2, 3), 6, false), (box.size, box.excludeLayers.value, box.providesContacts));
        }

        [Test]
        public void QueriesFollowEditsAndUndo()
        {
            var box = new GameObject().AddComponent<SabotBoxCollider>();
            box.transform.position = Vector3.up;
            Assert.AreEqual(1.5, HeightAt(0), 1e-3);
            var fields = new SerializedObject(box);
            fields.FindProperty("m_Size").vector3Value = Vector3.one * 3;
            fields.ApplyModifiedProperties();
            Assert.AreEqual(2.5, HeightAt(0), 1e-3);
            Undo.IncrementCurrentGroup();
            Undo.DestroyObjectImmediate(box.gameObject);
            Assert.IsTrue(float.IsNaN(HeightAt(0)));
            Undo.PerformUndo();
            Assert.AreEqual(2.5, HeightAt(0), 1e-3);
        }

        [Test]
        public void APrefabsContentsStayOutOfTheScenesWorld()
        {
            var original = new GameObject("Box", typeof(SabotBoxCollider));
            PrefabUtility.SaveAsPrefabAsset(original, $"{Folder}/Box.prefab");
            Object.DestroyImmediate(original);
            GameObject contents = PrefabUtility.LoadPrefabContents($"{Folder}/Box.prefab");
            bool inScene = !float.IsNaN(HeightAt(0)), inOwn = contents.scene.GetSabotPhysicsScene().World.CheckSphere(Vector3.zero, 1);
            PrefabUtility.UnloadPrefabContents(contents);
            Assert.AreEqual((false, true), (inScene, inOwn));
        }

        [UnityTest]
        public IEnumerator TwinsAreSeenAndNotSaved()
        {
            LayerMask before = SabotPhysics.twinLayers;
            SabotPhysics.twinLayers = SabotPhysics.AllLayers;
            new GameObject().AddComponent<SabotBoxCollider>();
            yield return null;
            yield return null;
            Physics.SyncTransforms();
            bool seen = Physics.CheckSphere(Vector3.zero, 1);
            EditorSceneManager.SaveScene(SceneManager.GetActiveScene(), $"{Folder}/Twins.unity");
            SabotPhysics.twinLayers = before;
            Assert.IsTrue(seen);
            Assert.IsFalse(File.ReadAllText($"{Folder}/Twins.unity").Contains("BoxCollider:\n"));
        }

        [Test]
        public void AModelWithoutReadWriteCollidesAndTheMenuUnlocksIt()
        {
            string path = Import("Locked.obj", Ramp);
            Mesh Load() => AssetDatabase.LoadAllAssetsAtPath(path).OfType<Mesh>().Single();
            Assert.IsFalse(Load().isReadable);
            new GameObject().AddComponent<SabotMeshCollider>().sharedMesh = Load();
            Assert.AreEqual(0, HeightAt(0), 1e-3);
            Assert.IsTrue(EditorApplication.ExecuteMenuItem("Window/Sabot/Make Collider Meshes Readable") && Load().isReadable);
        }

        [UnityTest]
        public IEnumerator GeneratedCollidersAndPrimitivesBecomeSabots()
        {
            var importer = (ModelImporter)AssetImporter.GetAtPath(Import("Ramp.obj", Ramp));
            importer.addCollider = true;
            importer.SaveAndReimport();
            PrefabUtility.InstantiatePrefab(AssetDatabase.LoadAssetAtPath<GameObject>(importer.assetPath));
            GameObject.CreatePrimitive(PrimitiveType.Cube).transform.position = Vector3.right * 20;
            yield return new EnterPlayMode();
            Assert.AreEqual(0, HeightAt(0), 1e-3);
            Assert.AreEqual(0.5, HeightAt(20), 1e-3);
        }

        [UnityTest]
        public IEnumerator RootMotionStopsAtAWall()
        {
            var clip = new AnimationClip();
            AnimationUtility.SetEditorCurve(clip, EditorCurveBinding.FloatCurve("", typeof(Transform), "m_LocalPosition.x"), AnimationCurve.Linear(0, 0, 10, 50));
            AssetDatabase.CreateAsset(clip, $"{Folder}/Run.anim");
            var animator = new GameObject("Hero", typeof(SabotCharacterController)).AddComponent<Animator>();
            animator.runtimeAnimatorController = AnimatorController.CreateAnimatorControllerAtPathWithClip($"{Folder}/Run.controller", clip);
            animator.applyRootMotion = true;
            var wall = new GameObject().AddComponent<SabotBoxCollider>();
            (wall.center, wall.size) = (Vector3.right * 2.5f, new Vector3(1, 999, 9));
            yield return new EnterPlayMode();
            for (float end = Time.time + 1; Time.time < end;) yield return null;
            Assert.AreEqual(2 - 0.5 - 0.08, GameObject.Find("Hero").transform.position.x, 0.02);
        }
    }
}
