using System.Collections;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Sabot.Tests
{
    /// <summary>PhysX's colliders: the twins of Sabot's, and those that Unity makes itself.</summary>
    public class TwinTests : PhysicsTest
    {
        class Clicks : MonoBehaviour
        {
            public int Count;

            void OnMouseDown() => ++Count;
        }

        static Collider[] Twins(Component owner) => owner.gameObject.GetComponents<Collider>().Where(twin => twin.enabled).ToArray();

        [Test]
        public void ATwinFollowsItsCollidersShapeSwitchAndLayer()
        {
            SabotBoxCollider box = Floor();
            box.gameObject.layer = 8;
            Assert.AreEqual(0, box.gameObject.GetComponents<Collider>().Length);
            SabotPhysics.twinLayers = 1 << 8;
            (box.center, box.isTrigger) = (Vector3.up, true);
            var twin = (BoxCollider)Twins(box).Single();
            Assert.AreEqual((Vector3.up, box.size, true, -1), (twin.center, twin.size, twin.isTrigger, twin.excludeLayers.value));

            box.enabled = false;
            Assert.IsFalse(twin.enabled);
            box.enabled = true;
            box.gameObject.layer = 0;
            Simulate(1);
            Assert.IsFalse(twin.enabled);
            box.gameObject.layer = 8;
            Simulate(1);
            Assert.IsTrue(twin.enabled);
            Object.DestroyImmediate(box);
            Assert.IsFalse(twin.enabled);
        }

        [Test]
        public void ACopyOfAnObjectHasOneTwinForEachCollider()
        {
            SabotPhysics.twinLayers = SabotPhysics.AllLayers;
            GameObject original = Make();
            original.AddComponent<SabotSphereCollider>().radius = 2;
            original.AddComponent<SabotSphereCollider>().radius = 3;
            GameObject copy = Keep(Object.Instantiate(original));
            copy.GetComponent<SabotSphereCollider>().radius = 4;
            string Radii(GameObject owner) => string.Join(" ", owner.GetComponents<SphereCollider>().Select(twin => twin.radius).OrderBy(radius => radius));
            Assert.AreEqual(("2 3", "3 4"), (Radii(original), Radii(copy)));
        }

        [Test]
        public void ShapesThatUnityLacksHaveTheNearestTwin()
        {
            SabotPhysics.twinLayers = SabotPhysics.AllLayers;
            var cone = Make().AddComponent<SabotConeCollider>();
            (cone.direction, cone.height, cone.radius) = (0, 4, 1);
            var hull = (MeshCollider)Twins(cone).Single();
            Near(new Vector3(4, 2, 2), hull.sharedMesh.bounds.size);
            Assert.IsTrue(hull.convex && hull.sharedMesh.vertices.All(corner => Vector3.Distance(cone.ClosestPoint(corner), corner) < 1e-3f));
            Near(2, ((CapsuleCollider)Twins(Make().AddComponent<SabotCharacterController>()).Single()).height);
        }

        [Test]
        public void TwinsChangeNoResultAndPassAClickToTheBody()
        {
            (ulong, int) Run(int layers)
            {
                CleanUp();
                UseKnownSettings();
                SabotPhysics.twinLayers = layers;
                Floor();
                SabotRigidbody body = Box(0, 2);
                var clicks = body.gameObject.AddComponent<Clicks>();
                Make(0.7f, 0, 0, body).AddComponent<SabotSphereCollider>().SendMessage("OnMouseDown", null, SendMessageOptions.DontRequireReceiver);
                Simulate(60);
                return (SabotWorld.Default.Native.StateHash(), clicks.Count);
            }

            Assert.AreEqual((Run(0).Item1, 1), Run(SabotPhysics.AllLayers));
        }

        [Test]
        public void PrimitivesHaveSabotsColliders()
        {
            GameObject plane = Keep(SabotPhysics.CreatePrimitive(PrimitiveType.Plane)), capsule = Keep(SabotPhysics.CreatePrimitive(PrimitiveType.Capsule));
            capsule.transform.position = Vector3.up * 2;
            capsule.AddComponent<SabotRigidbody>().freezeRotation = true;
            Simulate(60);
            Near(1, capsule.transform.position.y, 0.01f);
            Assert.AreEqual(0, Twins(plane.transform).Length + Twins(capsule.transform).Length);
            SabotPhysics.twinLayers = SabotPhysics.AllLayers;
            Assert.IsTrue(plane.GetComponents<Collider>().Single().enabled);
        }

        [UnityTest]
        public IEnumerator AnAdoptedColliderKeepsItsValuesAndStaysInPhysX()
        {
            GameObject model = Make();
            model.SetActive(false);
            var original = model.AddComponent<MeshCollider>();
            (original.sharedMesh, original.convex, original.isTrigger) = (Tetrahedron(), true, true);
            model.AddComponent<SabotColliderAdopter>();
            model.SetActive(true);
            GameObject copy = Keep(Object.Instantiate(model));
            yield return null;

            SabotCollider[] found = SabotPhysics.OverlapSphere(Vector3.one * 0.2f, 0.01f);
            Assert.IsTrue(found.Length == 2 && found.All(each => each.isTrigger) && copy.GetComponents<SabotCollider>().Length == 1);
            Assert.AreEqual((true, 0), (original.enabled, original.excludeLayers.value));
            copy.GetComponent<SabotCollider>().enabled = false;
            Assert.AreEqual((true, false), (original.enabled, copy.GetComponent<Collider>().enabled));
        }

        [Test]
        public void TreesCollideAsTheirTerrain()
        {
            GameObject prefab = Make(-500);
            prefab.SetActive(false);
            var trunk = prefab.AddComponent<SabotCapsuleCollider>();
            (trunk.center, trunk.height) = (Vector3.up * 2, 4);
            var data = new TerrainData { heightmapResolution = 33, size = new Vector3(100, 10, 100) };
            data.SetHeights(0, 0, new float[33, 33]);
            data.treePrototypes = new[] { new TreePrototype { prefab = prefab } };
            data.treeInstances = new[] { new TreeInstance { position = new Vector3(0.2f, 0, 0.5f), widthScale = 2, heightScale = 3 } };
            var terrain = Make(10).AddComponent<SabotTerrainCollider>();
            terrain.terrainData = data;
            Near(12, HeightAt(30, 50));
            Assert.IsTrue(SabotPhysics.Raycast(new Vector3(20, 5, 50), Vector3.right, out SabotRaycastHit hit) && hit.collider == terrain);
            Near(9, hit.distance);

            using SabotSnapshot snapshot = SabotWorld.Default.Snapshot();
            terrain.enabled = false;
            Assert.IsTrue(float.IsNaN(HeightAt(30, 50)));
            GameObject ground = terrain.gameObject;
            Object.DestroyImmediate(terrain);
            SabotWorld.Default.Restore(snapshot);
            Assert.IsTrue(SabotPhysics.Raycast(new Vector3(20, 5, 50), Vector3.right, out hit) && hit.collider == ground.GetComponents<SabotCollider>().Single());
        }

        [Test]
        public void ACopyKeepsNoTwinWithoutACollider()
        {
            SabotPhysics.twinLayers = SabotPhysics.AllLayers;
            GameObject original = Make();
            var first = original.AddComponent<SabotBoxCollider>();
            original.AddComponent<SabotBoxCollider>();
            first.enabled = false;
            SabotCollider[] copies = Keep(Object.Instantiate(original)).GetComponents<SabotCollider>();
            Assert.AreEqual(1, Twins(copies[1]).Length);
            copies[1].enabled = false;
            Assert.AreEqual(0, Twins(copies[1]).Length);
        }

        [Test]
        public void AHitOnATwinLeadsToItsCollider()
        {
            SabotPhysics.twinLayers = SabotPhysics.AllLayers;
            GameObject owner = Make();
            SabotCollider box = owner.AddComponent<SabotBoxCollider>(), ball = owner.AddComponent<SabotSphereCollider>();
            Assert.IsTrue(owner.GetComponent<BoxCollider>().ToSabot() == box && owner.GetComponent<SphereCollider>().ToSabot() == ball);
            Collider plain = owner.AddComponent<CapsuleCollider>();
            Assert.IsTrue(plain.ToSabot() == plain && ((Component)null).ToSabot() == null);
        }

        [Test]
        public void TreesStandAsTheirPrefabDoesOnATurnedTerrain()
        {
            GameObject prefab = Make(-500), trunk = Make(-500), hidden = Make(-500);
            prefab.SetActive(false);
            hidden.SetActive(false);
            trunk.transform.SetParent(prefab.transform, true);
            hidden.transform.SetParent(prefab.transform, true);
            trunk.transform.localRotation = Quaternion.AngleAxis(-90, Vector3.right);
            var capsule = trunk.AddComponent<SabotCapsuleCollider>();
            (capsule.center, capsule.height, capsule.direction) = (Vector3.forward * 2, 4, 2);
            hidden.AddComponent<SabotBoxCollider>().size = Vector3.one * 20;
            var data = new TerrainData { heightmapResolution = 33, size = new Vector3(100, 10, 100) };
            data.SetHeights(0, 0, new float[33, 33]);
            data.treePrototypes = new[] { new TreePrototype { prefab = prefab } };
            data.treeInstances = new[] { new TreeInstance { position = new Vector3(0.2f, 0, 0.5f), widthScale = 2, heightScale = 3 } };
            GameObject ground = Make(10);
            ground.transform.localRotation = Quaternion.AngleAxis(30, Vector3.right);
            ground.AddComponent<SabotTerrainCollider>().terrainData = data;

            void AssertItStands()
            {
                Near(12, HeightAt(30, 50));
                Assert.IsTrue(SabotPhysics.Raycast(new Vector3(20, 5, 50), Vector3.right, out SabotRaycastHit hit, 99, 1 << ground.layer));
                Assert.IsTrue(hit.collider == ground.GetComponent<SabotTerrainCollider>());
                Near(9, hit.distance);
            }

            AssertItStands();
            ground.layer = 7;
            SabotPhysics.SyncTransforms();
            AssertItStands();

            using SabotSnapshot snapshot = SabotWorld.Default.Snapshot();
            Object.DestroyImmediate(ground.GetComponent<SabotTerrainCollider>());
            Assert.IsTrue(float.IsNaN(HeightAt(30, 50)));
            SabotWorld.Default.Restore(snapshot);
            AssertItStands();
            using SabotSnapshot received = SabotSnapshot.FromBytes(snapshot.ToBytes());
            SabotWorld.Default.Restore(received);
            AssertItStands();
        }
    }
}
