using System;
using System.Collections;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using Object = UnityEngine.Object;

namespace Sabot.Tests
{
    public class SceneTests : PhysicsTest
    {
        static Scene LocalScene() => SceneManager.CreateScene(Guid.NewGuid().ToString(), new CreateSceneParameters(LocalPhysicsMode.Physics3D));

        [UnityTest]
        public IEnumerator ASceneWithLocalPhysicsHasItsOwnWorldUntilItIsUnloaded()
        {
            Floor();
            SabotRigidbody outside = Ball(0, 0.5f), inside = Ball(0, 0.5f);
            Scene scene = LocalScene();
            SceneManager.MoveGameObjectToScene(inside.gameObject, scene);
            yield return Steps(5);
            Near(new Vector3(0, 0.5f, 0), inside.transform.position);

            SabotPhysicsScene local = scene.GetSabotPhysicsScene();
            Assert.IsTrue(local != SabotPhysics.defaultPhysicsScene && outside.gameObject.scene.GetSabotPhysicsScene() == default);
            for (int i = 0; i < 10; ++i) local.Simulate(Step);
            Near(0.5f - Fall(10), inside.transform.position.y);
            Near(0.5f, outside.transform.position.y, 0.01f);

            yield return SceneManager.UnloadSceneAsync(scene);
            yield return null;
            yield return null;
            Assert.IsFalse(local.IsValid());
            Assert.Throws<InvalidOperationException>(() => local.Simulate(Step));
        }

        [UnityTest]
        public IEnumerator AQuerySeesAStaticChangeItsScene()
        {
            Scene scene = LocalScene();
            SabotWorld local = scene.GetSabotPhysicsScene();
            GameObject level = Make();
            Transform box = Make(0, 0, 0, level.transform).AddComponent<SabotBoxCollider>().transform, anchor = Make().transform;
            (bool, bool) Seen() => (SabotPhysics.CheckSphere(Vector3.zero, 1), local.CheckSphere(Vector3.zero, 1));

            Simulate(1);
            SceneManager.MoveGameObjectToScene(level, scene);
            Assert.AreEqual((false, true), Seen());
            box.SetParent(anchor, false);
            Assert.AreEqual((true, false), Seen());
            box.SetParent(level.transform, false);
            Assert.AreEqual((false, true), Seen());
            SceneManager.MoveGameObjectToScene(level, anchor.gameObject.scene);
            Assert.AreEqual((true, false), Seen());
            yield return SceneManager.UnloadSceneAsync(scene);
        }

        [UnityTest]
        public IEnumerator ALocalSceneMayBeGivenAWorldWithOptions()
        {
            Scene scene = LocalScene();
            SabotRigidbody ball = Ball();
            SceneManager.MoveGameObjectToScene(ball.gameObject, scene);
            Simulate(1);
            using (SabotWorld world = SabotWorld.Create(scene, new Engine.World.Options { Substeps = 2 }))
                Assert.IsTrue(ball.World == world && scene.GetSabotPhysicsScene().World.Native.Substeps == 2);
            yield return SceneManager.UnloadSceneAsync(scene);
        }

        [UnityTest]
        public IEnumerator EachGhostOfATrajectoryPreviewGetsItsImpulseAndFalls()
        {
            Simulate(1);
            Scene scene = LocalScene();
            for (int shot = 3; shot >= 0; --shot)
            {
                SabotRigidbody ghost = Ball();
                SceneManager.MoveGameObjectToScene(ghost.gameObject, scene);
                if (shot > 0) ghost.AddForce(Vector3.right * shot, ForceMode.Impulse);
                scene.GetSabotPhysicsScene().Simulate(Step);
                Near(new Vector3(shot * Step, -Fall(1), 0), ghost.transform.position);
                Object.DestroyImmediate(ghost.gameObject);
            }
            yield return SceneManager.UnloadSceneAsync(scene);
        }

        [UnityTest]
        public IEnumerator APairThatIsIgnoredAfterItsMoveStaysIgnored()
        {
            SabotCollider floor = Floor(), ball = Ball(0, 0.5f).GetComponent<SabotCollider>();
            Simulate(1);
            Scene scene = LocalScene();
            SceneManager.MoveGameObjectToScene(floor.gameObject, scene);
            SceneManager.MoveGameObjectToScene(ball.gameObject, scene);
            SabotPhysics.IgnoreCollision(floor, ball);
            for (int i = 0; i < 10; ++i) scene.GetSabotPhysicsScene().Simulate(Step);
            Near(0.5f - Fall(10), ball.transform.position.y, 0.01f);
            yield return SceneManager.UnloadSceneAsync(scene);
        }
    }
}
