using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Sabot.Tests
{
    /// <summary>
    /// Plays a random game straight through, and then again with wrong guesses and rollbacks. Whenever the second has had
    /// the true inputs, it must look exactly as the first did.
    /// </summary>
    public class SeededRollbackTests : PhysicsTest
    {
        const int Seeds = 12, Length = 100, Window = 12, Ids = 5;

        readonly List<GameObject> crates = new(), pool = new(), holders = new();
        GameObject prefab;
        int breaks, replacements;

        static SabotWorld World => SabotWorld.Default;

        [Test]
        public void ReplaysGiveTheSameHashesAndTransforms()
        {
            for (int seed = 0; seed < Seeds; ++seed) Play(seed);
            Assert.IsTrue(breaks > Seeds && replacements > Seeds, $"only {breaks} joints and {replacements} objects had to be made again");
        }

        void Play(int seed)
        {
            Build();
            var truth = new List<string> { Describe() };
            for (int step = 0; step < Length; ++step)
            {
                Act(seed, step);
                Simulate(1);
                truth.Add(Describe());
            }

            Build();
            using var history = new SabotRollbackBuffer(World, Window);
            using SabotSnapshot level = World.Snapshot();
            var random = new System.Random(seed);
            void Check()
            {
                string expected = truth[(int)history.StepCount], actual = Describe();
                string differences = string.Join("\n", expected.Split('\n').Zip(actual.Split('\n'), (a, b) => a == b ? null : $"{a}\n{b}").Where(line => line != null));
                Assert.IsTrue(expected == actual, $"seed {seed}, step {history.StepCount}:\n{differences}");
            }

            while (history.StepCount + Window < Length)
            {
                using SabotSnapshot agreed = World.Snapshot();
                int guesses = random.Next(1, Window + 1), way = random.Next(10);
                for (int i = 0; i < guesses; ++i)
                {
                    Act(random.Next(), history.StepCount);
                    history.Step();
                }
                if (way == 0) Act(random.Next(), history.StepCount);
                void TrueInputs(long step)
                {
                    Check();
                    Act(seed, step);
                }

                // The package takes a restore of the engine's for one of another world, and matches all objects anew.
                if (way == 1) World.Native.Restore(agreed.Native);
                else if (way is 3 or 4) RestoreFromBytes(way == 3 ? agreed.ToBytes() : agreed.ToBytes(level), level);
                else if (way == 2) history.Replay(agreed, TrueInputs);
                else history.Replay(Math.Min(history.Depth, guesses + random.Next(3)), TrueInputs);
                Check();
            }
        }

        static void RestoreFromBytes(byte[] bytes, SabotSnapshot level)
        {
            using SabotSnapshot received = SabotSnapshot.FromBytes(bytes, level);
            Assert.IsTrue(received.IsExact);
            World.Restore(received);
        }

        void Build()
        {
            CleanUp();
            UseKnownSettings();
            crates.Clear();
            pool.Clear();
            holders.Clear();
            Floor();
            for (int i = 0; i < 6; ++i) crates.Add(Named($"Crate {i}", Make(i % 3 * 0.8f, 0.6f + i * 1.1f, i % 2 * 0.3f)));
            foreach (GameObject crate in crates) crate.AddComponent<SabotBoxCollider>().gameObject.AddComponent<SabotRigidbody>();
            for (int i = 0; i < 6; i += 2) Tie(crates[i], crates[i + 1]);
            for (int i = 0; i < 3; ++i) pool.Add(Named($"Shell {i}", Inactive(i - 1)));
            for (int i = 0; i < 2; ++i) holders.Add(Named($"Holder {i}", Make(i * 0.37f, 0.21f)));
            holders[1].transform.localRotation = Quaternion.AngleAxis(33, Vector3.up);
            prefab = Named("Mine", Inactive(0));
            Named("Spike", Make(0.4f, 0, 0, prefab.transform)).AddComponent<SabotBoxCollider>().size = Vector3.one * 0.5f;

            World.Unspawned += target =>
            {
                if (!pool.Contains(target)) Object.DestroyImmediate(target);
            };
            World.Recreated += (_, made) => breaks += made is SabotJoint ? 1 : 0;
            World.Missing += missing =>
            {
                ++replacements;
                missing.Replace(NewMine());
            };
        }

        void Act(int seed, long step)
        {
            var random = new System.Random(unchecked(seed * 7919 + (int)step));
            random.Next();
            Vector3 Within(float reach) => new Vector3(random.Next(-100, 100), random.Next(100), random.Next(-100, 100)) * (reach / 100);
            GameObject crate = crates[random.Next(crates.Count)], other = crates[random.Next(crates.Count)], shell = pool[random.Next(pool.Count)];
            uint id = (uint)random.Next(1, Ids + 1);
            GameObject mine = World.FindSpawned(id);
            switch (random.Next(12))
            {
                case 0 or 1 when mine == null:
                    Vector3 velocity = Within(3);
                    mine = NewMine();
                    mine.transform.position = Within(2) + Vector3.up;
                    World.Spawn(id, mine, made => made.GetComponent<SabotRigidbody>().linearVelocity = velocity);
                    break;
                case 0:
                    World.Despawn(id);
                    break;
                case 1:
                    Object.DestroyImmediate(mine);
                    break;
                case 2 or 3:
                    if (!shell.activeSelf) shell.transform.position = Within(2) + Vector3.up;
                    shell.SetActive(!shell.activeSelf);
                    if (shell.activeSelf) shell.GetComponent<SabotRigidbody>().mass += 1;
                    break;
                case 4:
                    crate.SetActive(!crate.activeSelf);
                    break;
                case 5:
                    (mine != null ? mine : crate).transform.SetParent(random.Next(3) == 0 ? null : holders[random.Next(2)].transform, true);
                    break;
                case 6 when !other.transform.IsChildOf(crate.transform):
                    crate.transform.SetParent(other.transform, true);
                    break;
                case 7 when crate != other && crate.activeInHierarchy && crate.GetComponent<SabotJoint>() == null:
                    Tie(crate, other);
                    break;
                case 8:
                    var collider = crate.GetComponent<SabotBoxCollider>();
                    (collider.enabled, collider.size, crate.layer) = (random.Next(4) > 0, Vector3.one * 0.8f + Vector3.up * random.Next(2), random.Next(2));
                    break;
                case 9:
                    crate.transform.position += Within(0.5f);
                    break;
                default:
                    crate.GetComponent<SabotRigidbody>().AddForce(Within(10), ForceMode.Impulse);
                    break;
            }
        }

        string Describe()
        {
            static string Bits(params float[] numbers) => string.Join(" ", numbers.Select(number => number.ToString("R")));

            static string Line(GameObject target)
            {
                if (target == null) return "none";
                target.transform.GetLocalPositionAndRotation(out Vector3 p, out Quaternion q);
                SabotJoint joint = target.GetComponent<SabotJoint>();
                return $"{target.name} {target.activeSelf} {target.layer} in {target.transform.parent?.name} {Bits(p.x, p.y, p.z, q.x, q.y, q.z, q.w)} " +
                    $"{target.GetComponent<SabotCollider>().enabled} {target.GetComponent<SabotRigidbody>().mass} {target.GetComponents<SabotJoint>().Length} {joint?.connectedBody?.name}";
            }

            // Where a shell lies in its pool is the game's affair.
            IEnumerable<GameObject> all = crates.Concat(pool.Select(shell => shell.activeSelf ? shell : null))
                .Concat(Enumerable.Range(1, Ids).Select(id => World.FindSpawned((uint)id)));
            World.SyncTransforms();
            return string.Join("\n", all.Select(Line).Append($"hash {World.Native.StateHash()}"));
        }

        GameObject NewMine() => Named("Mine", Keep(Object.Instantiate(prefab)));

        GameObject Inactive(float x)
        {
            GameObject target = Make(x, 3);
            target.SetActive(false);
            return target.AddComponent<SabotSphereCollider>().gameObject.AddComponent<SabotRigidbody>().gameObject;
        }

        static GameObject Named(string name, GameObject target)
        {
            target.name = name;
            return target;
        }

        static void Tie(GameObject one, GameObject other)
        {
            var joint = one.AddComponent<SabotFixedJoint>();
            (joint.connectedBody, joint.breakForce) = (other.GetComponent<SabotRigidbody>(), 150);
        }
    }
}
