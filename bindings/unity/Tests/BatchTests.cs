using System;
using NUnit.Framework;
using Unity.Collections;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Sabot.Tests
{
    public class BatchTests : PhysicsTest
    {
        static readonly QueryParameters Any = QueryParameters.Default;
        static readonly Vector3 From = Vector3.up * 5, Down = Vector3.down;

        static TResult[] Run<TCommand, TResult>(int each, Action<NativeArray<TCommand>, NativeArray<TResult>> schedule, params TCommand[] commands)
            where TCommand : unmanaged where TResult : unmanaged
        {
            using var given = new NativeArray<TCommand>(commands, Allocator.TempJob);
            using var results = new NativeArray<TResult>(commands.Length * each, Allocator.TempJob);
            schedule(given, results);
            return results.ToArray();
        }

        static SabotRaycastHit[] Rays(int maxHits, params SabotRaycastCommand[] commands) =>
            Run<SabotRaycastCommand, SabotRaycastHit>(maxHits, (a, b) => SabotRaycastCommand.ScheduleBatch(a, b, 1, maxHits).Complete(), commands);

        [Test]
        public void EachRayOwnsItsResultsAndEndsThemWithAnEmptyOne()
        {
            SabotCollider floor = Floor(), ball = Make(0, 2).AddComponent<SabotSphereCollider>();
            ball.gameObject.layer = 4;
            SabotPhysics.SyncTransforms();
            SabotRaycastHit[] hits = Rays(3, new(From, Down, Any), default, new(From, Down, new QueryParameters(1)), new(From, Down, Any, 3));
            SabotCollider[] expected = { ball, floor, null, null, null, null, floor, null, null, ball, null, null };
            for (int i = 0; i < hits.Length; ++i) Assert.AreEqual(expected[i], hits[i].collider);
            Assert.AreEqual(2.5, hits[0].distance, 1e-4);
        }

        [Test]
        public void EachCommandAsksItsOwnWorld()
        {
            Floor();
            Scene scene = SceneManager.CreateScene("Batch");
            using SabotWorld world = SabotWorld.Create(scene);
            GameObject ball = Make(0, 2);
            SceneManager.MoveGameObjectToScene(ball, scene);
            ball.AddComponent<SabotSphereCollider>();
            SabotRaycastHit[] hits = Rays(1, new(From, Down, Any), new(world.PhysicsScene, From, Down, Any), new(From, Down, Any));
            Near(new Vector3(5, 2.5f, 5), new Vector3(hits[0].distance, hits[1].distance, hits[2].distance));
            Assert.AreEqual(1, scene.GetSabotPhysicsScene().Raycast(From, Down, raycastHits: hits));
            Assert.AreEqual(ball.transform, hits[0].transform);
        }

        [Test]
        public void EachShapeStopsAtItsOwnDistance()
        {
            Floor();
            SabotRaycastHit sphere = Run<SabotSpherecastCommand, SabotRaycastHit>(1, (a, b) => SabotSpherecastCommand.ScheduleBatch(a, b, 1).Complete(),
                new SabotSpherecastCommand(From, 1, Down, Any), default)[0];
            SabotRaycastHit box = Run<SabotBoxcastCommand, SabotRaycastHit>(1, (a, b) => SabotBoxcastCommand.ScheduleBatch(a, b, 1).Complete(),
                new SabotBoxcastCommand(From, new Vector3(2, 1, 1), Quaternion.AngleAxis(90, Vector3.forward), Down, Any), default)[0];
            SabotRaycastHit capsule = Run<SabotCapsulecastCommand, SabotRaycastHit>(1, (a, b) => SabotCapsulecastCommand.ScheduleBatch(a, b, 1).Complete(),
                new SabotCapsulecastCommand(From, From + Down * 2, 1, Down, Any), default)[0];
            Near(new Vector3(4, 3, 2), new Vector3(sphere.distance, box.distance, capsule.distance), 0.01f);
        }

        [Test]
        public void OverlapsFindWhatTheyReach()
        {
            SabotCollider floor = Floor();
            Vector3 up = Vector3.up;
            SabotColliderHit[][] batches =
            {
                Run<SabotOverlapSphereCommand, SabotColliderHit>(1, (a, b) => SabotOverlapSphereCommand.ScheduleBatch(a, b, 1, 1).Complete(),
                    new(up, 1.1f, Any), new(up, 0.9f, Any)),
                Run<SabotOverlapCapsuleCommand, SabotColliderHit>(1, (a, b) => SabotOverlapCapsuleCommand.ScheduleBatch(a, b, 1, 1).Complete(),
                    new(From, up, 1.1f, Any), new(From, up, 0.9f, Any)),
                Run<SabotOverlapBoxCommand, SabotColliderHit>(1, (a, b) => SabotOverlapBoxCommand.ScheduleBatch(a, b, 1, 1).Complete(),
                    new(up, Vector3.one * 0.9f, Quaternion.AngleAxis(45, Vector3.forward), Any), new(up, Vector3.one * 0.9f, Quaternion.identity, Any)),
            };
            foreach (SabotColliderHit[] hits in batches)
            {
                Assert.AreEqual(floor, hits[0].collider);
                Assert.AreEqual(null, hits[1].collider);
            }
        }

        [Test]
        public void AClosestPointTakesTheCommandsPoseAndScale()
        {
            SabotCollider box = Make().AddComponent<SabotBoxCollider>();
            Vector3[] points = Run<SabotClosestPointCommand, Vector3>(1, (a, b) => SabotClosestPointCommand.ScheduleBatch(a, b, 1).Complete(),
                new(From, box, Vector3.up, Quaternion.identity, Vector3.one), new(From, box, Vector3.up, Quaternion.AngleAxis(90, Vector3.forward), new Vector3(4, 1, 1)));
            Near(Vector3.up * 1.5f, points[0]);
            Near(Vector3.up * 3, points[1]);
        }
    }
}
