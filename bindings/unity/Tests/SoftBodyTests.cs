using System.Collections;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Sabot.Tests
{
    public class SoftBodyTests : PhysicsTest
    {
        [UnityTest]
        public IEnumerator AClothBendsACopyOfItsMeshAndGivesTheOriginalBack()
        {
            var square = new Mesh
            {
                vertices = new[] { Vector3.zero, Vector3.forward, new Vector3(1, 0, 1), Vector3.right },
                triangles = new[] { 0, 1, 2, 0, 2, 3 },
            };
            var filter = Make(0, 5).AddComponent<MeshFilter>();
            filter.sharedMesh = square;
            var cloth = filter.gameObject.AddComponent<SabotSoftBody>();
            cloth.linearDamping = 5;
            cloth.pins = new[] { new SabotPin { region = new Bounds(Vector3.zero, new Vector3(0.1f, 0.1f, 9)) } };
            Simulate(200);
            yield return null;
            yield return null;
            Near(new Vector3(0, -1, 0), filter.sharedMesh.vertices[3], 0.02f);
            Near(Vector3.right, filter.sharedMesh.normals[3], 0.02f);
            Near(Vector3.right, square.vertices[3]);
            Object.DestroyImmediate(cloth);
            Assert.AreEqual(square, filter.sharedMesh);
        }

        [UnityTest]
        public IEnumerator ARopeCarriesABodyAndDrawsALine()
        {
            SabotRigidbody weight = Ball(0, 3);
            var line = Make(0, 5).AddComponent<LineRenderer>();
            var rope = line.gameObject.AddComponent<SabotSoftBody>();
            rope.ropePoints = new[] { Vector3.zero, Vector3.down * 2 };
            var top = new SabotPin { vertices = new[] { 0 } };
            rope.pins = new[] { top, new SabotPin { body = weight, vertices = new[] { 10 } } };
            Simulate(50);
            yield return null;
            yield return null;
            Near(new Vector3(0, 3, 0), weight.position, 0.04f);
            Near(weight.position, line.GetPosition(10), 0.01f);
            rope.pins = new[] { top };
            Simulate(50);
            Assert.Less(weight.position.y, 0f);
        }
    }
}
