using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

// Finding a GameObject or a script for what the engine has, where History cannot say.

namespace Sabot
{
    sealed partial class Reconciler
    {
        /// <summary>Throws unless the snapshot is of this level. Objects may have come and gone, so most must match, not all.</summary>
        public void RequireSameLevel(Engine.Snapshot snapshot)
        {
            using var other = new Engine.World(new Engine.World.Options { Threads = 1 });
            other.Restore(snapshot);
            int ours = 0, theirs = other.Roots.Sum(root => CountUnspawned(root.Transform)), shared = 0;
            for (int i = 0; i < table.Count; ++i)
            {
                if (table[i].SpawnRoot != null) continue;
                ++ours;
                if (other.Find<Engine.GameObject>(table[i].Native.Id)?.Name == table[i].Name) ++shared;
            }
            if (2 * shared >= Math.Min(ours, theirs)) return;
            throw new ArgumentException($"The snapshot is not of this level: it has {shared} of this world's {ours} objects. " +
                "Load the level with World.LoadLevel on the server, and into a new world here.", nameof(snapshot));
        }

        /// <summary>The level's objects go by id and name, and spawned ones by network id. It visits them all.</summary>
        public void FollowAnotherWorld()
        {
            Begin(-1, long.MaxValue);
            world.History.StartAfresh();
            var spawned = new Dictionary<uint, Transform>();
            foreach (Node node in changed)
            {
                if (node.Transform != null && IsStillThere(node) && (node.SpawnRoot == null || IsStillThere(node.SpawnRoot)))
                {
                    foreach (SabotComponent script in node.Components.ToArray())
                    {
                        if (script == null || !IsStillThere(script.Live) || script.Live.GameObject != node.Native) Release(script);
                    }
                    continue;
                }
                if (node.NetworkId != 0) spawned[node.NetworkId] = node.Transform;
                Remove(node);
            }
            foreach (Engine.GameObject native in world.Simulation.Objects(includeInactive: true))
            {
                if (table.Find(native.Id) != null || TerrainTrees.IsHolder(native)) continue;
                uint networkId = native.NetworkId;
                Transform twin = networkId == 0 ? FindNamesake(native) : spawned.TryGetValue(networkId, out Transform own) ? own : null;
                if (IsFree(twin)) Pair(native, twin, table.Find(native.Transform.Parent?.Id ?? 0)?.SpawnRoot);
                else missing.Add(native);
            }
            Finish();
        }

        static int CountUnspawned(Engine.Transform top) => top.GameObject.NetworkId != 0 ? 0 : 1 + top.Children.Sum(CountUnspawned);

        bool IsStillThere(Engine.Entity entity) => world.Simulation.Find<Engine.Entity>(entity.Id) == entity;
        bool IsStillThere(Node node) => IsStillThere(node.Native) && node.Native.Name == node.Name;

        /// <summary>For an object that is outside physics here, such as a parent that has lost its last child.</summary>
        Transform FindNamesake(Engine.GameObject native)
        {
            IEnumerable<Transform> siblings = native.Transform.Parent is { } parent
                ? ChildrenOf(table.Find(parent.Id)?.Transform)
                : changed.Where(node => node.Transform != null).Select(node => node.GameObject.scene).Distinct()
                    .SelectMany(scene => scene.GetRootGameObjects()).Select(root => root.transform);
            string name = native.Name;
            return Arrivals.InOrder(siblings.Where(each => IsFree(each) && each.name == name)).FirstOrDefault();
        }

        static IEnumerable<Transform> ChildrenOf(Transform parent) =>
            Enumerable.Range(0, parent == null ? 0 : parent.childCount).Select(index => parent.GetChild(index));

        void Pair(Engine.GameObject native, Transform transform, Node spawnRoot)
        {
            var node = new Node(world, transform, native);
            node.SpawnRoot = node.NetworkId != 0 ? node : spawnRoot;
            table.Insert(node);
            foreach (Engine.Transform child in native.Transform.Children)
            {
                if (table.Find(child.Id) == null && FindNamesake(child.GameObject) is { } twin) Pair(child.GameObject, twin, node.SpawnRoot);
            }
        }

        void AskForTheMissing()
        {
            static int Depth(Engine.Transform transform) => transform == null ? 0 : 1 + Depth(transform.Parent);

            foreach (Engine.GameObject native in missing.OrderBy(each => Depth(each.Transform)).ToList())
            {
                if (!native.Alive || table.Find(native.Id) != null) continue;
                var question = new SabotMissingObject(native) { Replacing = replacement => Replace(native, replacement) };
                world.SendMissing(question);
                question.Replacing = null;
                if (table.Find(native.Id) != null) continue;
                LiftSurvivors(native.Transform, native.Transform.Parent);
                native.Destroy();
            }
        }

        void Replace(Engine.GameObject native, GameObject replacement)
        {
            world.RequireOwn(replacement);
            if (!IsFree(replacement.transform)) throw new ArgumentException($"'{replacement.name}' takes part in physics already.", nameof(replacement));
            Pair(native, replacement.transform, null);
        }

        void LiftSurvivors(Engine.Transform doomed, Engine.Transform parent)
        {
            foreach (Engine.Transform child in doomed.Children)
            {
                if (table.Find(child.Id) is not { } node)
                {
                    LiftSurvivors(child, parent);
                    continue;
                }
                child.SetParent(parent);
                world.History.NoteRestructuring(node);
            }
        }

        /// <summary>Gives each of the engine's components a script. True if a body has another than before.</summary>
        bool FindScripts(Node node)
        {
            bool newBody = false;
            foreach (Engine.Component native in node.Native.GetComponents<Engine.Component>().OrderBy(each => each is not (Engine.Rigidbody or Engine.ArticulationBody)))
            {
                if (world.Find<SabotComponent>(native.Id) is not null || SabotComponent.ClassFor(native) is not { } type) continue;
                formerScripts.TryGetValue(native.Id, out SabotComponent former);
                bool Suits(SabotComponent script) => script != null && script.IsUnused && script.GetType() == type && script.gameObject == node.GameObject;

                SabotComponent script = Suits(former) ? former : Array.Find(node.GameObject.GetComponents<SabotComponent>(), Suits);
                bool made = script is null;
                if (made) script = (SabotComponent)node.GameObject.AddComponent(type);
                if (!ReferenceEquals(script, former))
                {
                    if (former is not null && made) script.Succeed(former);
                    if (former is not null || made) recreated.Add((former, script));
                    newBody |= script.IsBody;
                }
                script.Adopt(node, native);
            }
            return newBody;
        }
    }
}
