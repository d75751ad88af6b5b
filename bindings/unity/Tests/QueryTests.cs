using NUnit.Framework;
using UnityEngine;

namespace Sabot.Tests
{
    public class QueryTests : PhysicsTest
    {
        [Test]
        public void EachShapeStopsAtItsOwnDistance()
        {
            SabotCollider floor = Floor();
            Vector3 from = Vector3.up * 5, down = Vector3.down;
            Assert.IsTrue(SabotPhysics.Raycast(new Ray(from, down), out SabotRaycastHit ray));
            Assert.AreEqual(floor.transform, ray.transform);
            SabotPhysics.SphereCast(from, 1, down, out SabotRaycastHit sphere);
            SabotPhysics.BoxCast(from, Vector3.one * 2, down, out SabotRaycastHit box);
            SabotPhysics.CapsuleCast(from, from + down * 2, 1, down, out SabotRaycastHit capsule);
            Assert.AreEqual(5, ray.distance, 1e-3);
            Near(new Vector3(4, 3, 2), new Vector3(sphere.distance, box.distance, capsule.distance), 0.01f);
            Assert.IsFalse(SabotPhysics.Raycast(from, down, 4.9f));
            Assert.IsFalse(SabotPhysics.Linecast(from, Vector3.up));
        }

        [Test]
        public void LayersSwitchesAndTriggersFilter()
        {
            SabotCollider ignored = Make().AddComponent<SabotSphereCollider>(), trigger = Make().AddComponent<SabotSphereCollider>();
            (ignored.gameObject.layer, trigger.isTrigger) = (2, true);
            Make().AddComponent<SabotSphereCollider>().enabled = false;
            Make().AddComponent<SabotSphereCollider>().gameObject.SetActive(false);
            SabotPhysics.SyncTransforms();
            Assert.AreEqual(2, SabotPhysics.OverlapSphere(Vector3.zero, 1).Length);
            Assert.AreEqual(1, SabotPhysics.OverlapSphereNonAlloc(Vector3.zero, 1, new SabotCollider[1]));
            Assert.AreEqual(trigger, SabotPhysics.RaycastAll(Vector3.up, Vector3.down)[0].collider);
            Assert.IsFalse(SabotPhysics.CheckSphere(Vector3.zero, 1, SabotPhysics.DefaultRaycastLayers, QueryTriggerInteraction.Ignore));
        }

        [Test]
        public void QueriesSeeATransformEditOnlyAfterASync()
        {
            Make().AddComponent<SabotBoxCollider>().transform.position = Vector3.right * 10;
            Assert.IsTrue(SabotPhysics.CheckSphere(Vector3.zero, 0.1f));
            SabotPhysics.autoSyncTransforms = true;
            Assert.IsFalse(SabotPhysics.CheckSphere(Vector3.zero, 0.1f));
        }

        [Test]
        public void ARayOfNoLengthOrNoDirectionMisses()
        {
            Floor();
            Assert.IsFalse(SabotPhysics.Raycast(Vector3.up, Vector3.down, -0.1f));
            Assert.IsFalse(SabotPhysics.SphereCast(new Ray(Vector3.up, Vector3.down), 0.1f, -2));
            Assert.IsFalse(SabotPhysics.Raycast(Vector3.up, Vector3.zero));
        }

        [Test]
        public void TheMaskHasUnitysNameInEachOverload()
        {
            Floor();
            var found = new SabotCollider[1];
            Assert.AreEqual(1, SabotPhysics.OverlapBoxNonAlloc(Vector3.zero, Vector3.one, found, Quaternion.identity, mask: 1));
            Assert.AreEqual(0, SabotPhysics.OverlapBoxNonAlloc(Vector3.zero, Vector3.one, found, Quaternion.identity, 2));
            Assert.IsTrue(SabotPhysics.CheckBox(Vector3.zero, Vector3.one, Quaternion.identity, layerMask: 1));
            Assert.IsFalse(SabotPhysics.CheckBox(Vector3.zero, Vector3.one, Quaternion.identity, layermask: 2, QueryTriggerInteraction.Ignore));
        }

        [Test]
        public void AHitHasTheSecondCoordinatesAndThoseOfTheLightmap()
        {
            GameObject ground = Make();
            ground.AddComponent<MeshRenderer>().lightmapScaleOffset = new Vector4(0.5f, 0.25f, 0.5f, 0);
            ground.AddComponent<SabotMeshCollider>().sharedMesh = new Mesh
            {
                vertices = new[] { Vector3.right, Vector3.zero, Vector3.forward },
                triangles = new[] { 1, 2, 0 },
                uv2 = new[] { new Vector2(1, 0), new Vector2(0, 0), new Vector2(0, 1) },
            };
            Assert.IsTrue(SabotPhysics.Raycast(new Vector3(0.2f, 1, 0.4f), Vector3.down, out SabotRaycastHit hit));
            Near(new Vector3(0.2f, 0.4f, 0), new Vector3(hit.textureCoord2.x, hit.textureCoord2.y, 0));
            Near(new Vector3(0.6f, 0.1f, 0), new Vector3(hit.lightmapCoord.x, hit.lightmapCoord.y, 0));
        }

        [Test]
        public void ATerrainHasUnitysAxes()
        {
            var data = new TerrainData { heightmapResolution = 33, size = new Vector3(32, 8, 64) };
            var heights = new float[33, 33];
            for (int i = 0; i < heights.Length; ++i) heights[i / 33, i % 33] = i % 33 / 32f;
            data.SetHeights(0, 0, heights);
            Make().AddComponent<SabotTerrainCollider>().terrainData = data;
            Assert.IsTrue(SabotPhysics.Raycast(new Vector3(8.5f, 20, 50.3f), Vector3.down, out SabotRaycastHit hit));
            Assert.AreEqual(8 * 8.5 / 32, hit.point.y, 0.01);
        }

        [Test]
        public void PenetrationPointsOutOfTheOtherCollider()
        {
            SabotCollider ball = Make().AddComponent<SabotSphereCollider>(), floor = Floor();
            Assert.IsTrue(SabotPhysics.ComputePenetration(ball, Vector3.up * 0.2f, Quaternion.identity,
                floor, floor.transform.position, Quaternion.identity, out Vector3 direction, out float depth));
            Near(Vector3.up * 0.3f, direction * depth);
        }
    }
}
