using System;
using System.Collections;
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Sabot.Tests
{
    /// <summary>Gives each test a new default world with known settings, whatever the project's are.</summary>
    public abstract class PhysicsTest
    {
        protected const float G = 9.81f, Step = 0.02f;

        readonly List<GameObject> made = new();
        (Vector3, SimulationMode, float, bool, bool, LayerMask) before;

        [SetUp]
        public void UseKnownSettings()
        {
            before = (Physics.gravity, Physics.simulationMode, Time.fixedDeltaTime, Physics.queriesHitTriggers, SabotPhysics.autoSyncTransforms, SabotPhysics.twinLayers);
            Apply((Vector3.down * G, SimulationMode.FixedUpdate, Step, true, false, 0));
            SabotWorld.Default.Dispose();
        }

        [TearDown]
        public void CleanUp()
        {
            foreach (GameObject each in made)
            {
                if (each != null) Object.DestroyImmediate(each);
            }
            made.Clear();
            Apply(before);
            Time.captureDeltaTime = 0;
        }

        protected GameObject Keep(GameObject target)
        {
            made.Add(target);
            return target;
        }

        protected GameObject Make(float x = 0, float y = 0, float z = 0, Component parent = null)
        {
            GameObject target = Keep(new GameObject("Test"));
            if (parent != null) target.transform.SetParent(parent.transform, false);
            target.transform.localPosition = new Vector3(x, y, z);
            return target;
        }

        /// <summary>Its top is at a height of 0.</summary>
        protected SabotBoxCollider Floor()
        {
            SabotBoxCollider floor = Make(0, -0.5f).AddComponent<SabotBoxCollider>();
            floor.size = new Vector3(200, 1, 200);
            return floor;
        }

        protected SabotRigidbody Body<TCollider>(float x = 0, float y = 0, float z = 0) where TCollider : SabotCollider =>
            Make(x, y, z).AddComponent<TCollider>().gameObject.AddComponent<SabotRigidbody>();

        protected SabotRigidbody Box(float x = 0, float y = 0, float z = 0) => Body<SabotBoxCollider>(x, y, z);
        protected SabotRigidbody Ball(float x = 0, float y = 0, float z = 0) => Body<SabotSphereCollider>(x, y, z);

        /// <summary>Its corners are the origin and one along each axis.</summary>
        protected static Mesh Tetrahedron() => new()
        {
            name = "Rock",
            vertices = new[] { Vector3.zero, Vector3.right, Vector3.up, Vector3.forward },
            triangles = new[] { 0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3 },
        };

        /// <summary>The height of what a ray from above hits there, or NaN.</summary>
        protected static float HeightAt(float x, float z = 0, int layers = SabotPhysics.AllLayers) =>
            SabotPhysics.Raycast(new Vector3(x, 100, z), Vector3.down, out SabotRaycastHit hit, 1000, layers) ? hit.point.y : float.NaN;

        protected static void Near(float expected, float actual, float tolerance = 1e-3f) => Assert.AreEqual(expected, actual, tolerance);

        protected static IEnumerator Steps(int count)
        {
            for (int i = 0; i < count; ++i) yield return new WaitForFixedUpdate();
        }

        protected static void Simulate(int steps)
        {
            for (int i = 0; i < steps; ++i) SabotPhysics.Simulate(Step);
        }

        protected static float Fall(int steps) => G * Step * Step * steps * (steps + 1) / 2;

        protected static void Near(Vector3 expected, Vector3 actual, float tolerance = 1e-3f) =>
            Assert.IsTrue(Vector3.Distance(expected, actual) <= tolerance, $"expected {expected}, not {actual}");

        static void Apply((Vector3, SimulationMode, float, bool, bool, LayerMask) settings) =>
            (Physics.gravity, Physics.simulationMode, Time.fixedDeltaTime, Physics.queriesHitTriggers, SabotPhysics.autoSyncTransforms, SabotPhysics.twinLayers) = settings;
    }

    /// <summary>Counts messages, and passes some on to the test.</summary>
    public class Recorder : MonoBehaviour
    {
        public int Enters, Stays, Exits, TriggerEnters, TriggerExits;
        public Action<SabotCollision> Entered;
        public Action Stepping;

        void FixedUpdate() => Stepping?.Invoke();
        void OnSabotCollisionStay(SabotCollision collision) => ++Stays;
        void OnSabotCollisionExit() => ++Exits;
        void OnSabotTriggerEnter(SabotCollider other) => ++TriggerEnters;

        void OnSabotCollisionEnter(SabotCollision collision)
        {
            ++Enters;
            Entered?.Invoke(collision);
        }

        IEnumerator OnSabotTriggerExit(SabotCollider other)
        {
            yield return null;
            ++TriggerExits;
        }
    }
}
