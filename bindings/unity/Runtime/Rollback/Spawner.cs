using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>The objects that wait to enter or leave a world in the order of their network ids, as in Engine.World.Spawn.</summary>
    sealed class Spawner
    {
        readonly SabotWorld world;
        readonly SortedList<uint, (GameObject Target, Action<GameObject> SetUp)> spawns = new();
        readonly SortedSet<uint> despawns = new();

        public Spawner(SabotWorld world) => this.world = world;

        public void Spawn(uint networkId, GameObject target, Action<GameObject> setUp)
        {
            if (networkId == 0) throw new ArgumentException("A network id must not be 0.", nameof(networkId));
            if (spawns.ContainsKey(networkId) || (world.Nodes.FindSpawned(networkId) != null && !despawns.Contains(networkId)))
                throw new InvalidOperationException($"The network id {networkId} is in use.");
            if (world.Nodes.Find(target.transform) is { NetworkId: not 0 } || IsWaiting(target))
                throw new InvalidOperationException($"'{target.name}' has been spawned already.");
            if (target.GetComponentsInChildren<SabotComponent>(true).Length == 0)
                throw new ArgumentException($"'{target.name}' has no Sabot component on or below it.", nameof(target));
            SetAside(target);
            spawns.Add(networkId, (target, setUp));
        }

        public bool Despawn(uint networkId)
        {
            if (spawns.Remove(networkId)) return true;
            if (world.Nodes.FindSpawned(networkId) == null) return false;
            despawns.Add(networkId);
            return true;
        }

        public bool HasWork => spawns.Count > 0 || despawns.Count > 0;

        public void Commit()
        {
            while (despawns.Count > 0)
            {
                uint id = despawns.Min;
                despawns.Remove(id);
                if (world.Nodes.FindSpawned(id) is { } node) Remove(node);
            }
            while (spawns.Count > 0)
            {
                var (id, (target, setUp)) = (spawns.Keys[0], spawns.Values[0]);
                spawns.RemoveAt(0);
                if (target != null) Add(id, target, setUp);
            }
        }

        /// <summary>Adds the objects that were still waiting.</summary>
        public void Cancel(List<GameObject> cancelled)
        {
            for (int i = 0; i < spawns.Count; ++i) cancelled.Add(spawns.Values[i].Target);
            spawns.Clear();
            despawns.Clear();
        }

        bool IsWaiting(GameObject target)
        {
            foreach (var spawn in spawns.Values)
            {
                if (ReferenceEquals(spawn.Target, target)) return true;
            }
            return false;
        }

        // Last first, which leaves the engine's free places as they were before the object came.
        static void SetAside(GameObject target)
        {
            var components = new List<SabotComponent>(target.GetComponentsInChildren<SabotComponent>(true));
            components.Reverse();
            SabotWorld.Unbind(components);
            target.SetActive(false);
        }

        void Add(uint networkId, GameObject target, Action<GameObject> setUp)
        {
            SetAside(target);
            Node root = world.Nodes.Hold(target.transform);
            world.Nodes.SetNetworkId(root, networkId);
            root.SpawnRoot = root;
            // The engine's copy is built active, as a server builds it, and is whole before any of the game's scripts runs.
            root.Native.Active = true;
            world.Arrivals.Admit(target.GetComponentsInChildren<SabotComponent>(true));
            foreach (Node node in world.Nodes.Family(root))
            {
                node.SpawnRoot = root;
                foreach (SabotComponent component in node.Components) component.RememberFields();
            }
            world.Nodes.Release(root);
            target.SetActive(true);
            try
            {
                if (target != null) setUp?.Invoke(target);
            }
            catch (Exception error)
            {
                Debug.LogException(error, target);
            }
        }

        // In one call to the engine, as a server does it.
        void Remove(Node root)
        {
            Node parent = root.Parent;
            List<Node> family = world.Nodes.Family(root);
            root.Native.Destroy();
            foreach (Node node in family)
            {
                foreach (SabotComponent component in node.Components.ToArray())
                {
                    component.Release();
                    component.RevertFields();
                }
                world.Nodes.Remove(node);
            }
            world.Nodes.Prune(parent);
            if (root.GameObject != null) root.GameObject.SetActive(false);
        }
    }
}
