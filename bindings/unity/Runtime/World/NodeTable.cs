using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>One world's nodes. A node lives while it has components or children, whatever order Unity destroys things in.</summary>
    sealed class NodeTable
    {
        /// <summary>The order in which the engine made the objects, which a replay repeats.</summary>
        public static readonly Comparison<Node> ById = (a, b) => a.Native.Id.CompareTo(b.Native.Id);

        readonly SabotWorld world;
        readonly List<Node> nodes = new();
        // All but the statics: what is on, above or below a body, and what the game has been seen to edit.
        // These are read in each step if Unity does not tell of changes.
        readonly List<Node> watched = new();
        readonly Dictionary<Transform, Node> byTransform = new();
        readonly Dictionary<ulong, Node> byId = new(Engine.IdComparer.Instance);
        readonly Dictionary<uint, Node> byNetworkId = new();

        public NodeTable(SabotWorld world) => this.world = world;

        public int Count => nodes.Count;
        public Node this[int index] => nodes[index];

        public Node Find(ulong id) => byId.TryGetValue(id, out Node node) ? node : null;
        public Node Find(Transform transform) => byTransform.TryGetValue(transform, out Node node) ? node : null;
        public Node FindSpawned(uint networkId) => byNetworkId.TryGetValue(networkId, out Node node) ? node : null;

        /// <summary>Makes it and its ancestors if need be.</summary>
        public Node Get(Transform transform)
        {
            if (transform == null) return null;
            if (byTransform.TryGetValue(transform, out Node node)) return node;
            Node parent = Get(transform.parent);
            Insert(node = new Node(world, transform, parent));
            Link(node, parent);
            return node;
        }

        public void Attach(SabotComponent component, Node node)
        {
            node.Components.Add(component);
            world.History.NoteRestructuring(node);
            if (!component.IsRunning) world.Watcher.NoticeDormant(node);
            if (component is not SabotCollider or SabotCharacterController) Carry(node);
        }

        public void Detach(SabotComponent component)
        {
            // Not Remove, as destroyed components are equal to each other in some versions of Unity.
            List<SabotComponent> components = component.Node.Components;
            for (int i = components.Count - 1; i >= 0; --i)
            {
                if (ReferenceEquals(components[i], component)) components.RemoveAt(i);
            }
            world.History.NoteRestructuring(component.Node);
        }

        /// <summary>Keeps a node alive without a component, as a child would, until Release.</summary>
        public Node Hold(Transform transform)
        {
            Node node = Get(transform);
            ++node.Users;
            node.PullWithAncestors();
            return node;
        }

        public void Release(Node node)
        {
            --node.Users;
            Prune(node);
        }

        public void SetNetworkId(Node node, uint networkId)
        {
            node.Native.NetworkId = node.NetworkId = networkId;
            node.Name = node.Native.Name;
            byNetworkId[networkId] = node;
        }

        public void Reparent(Node node, Transform parent)
        {
            Node from = node.Parent, to = Get(parent);
            // The new parent may have been below this node when we last looked.
            to?.PullWithAncestors();
            try
            {
                node.Native.Transform.SetParent(to?.Native.Transform);
                Link(node, to);
            }
            finally
            {
                Prune(from);
                Prune(to);
            }
        }

        /// <summary>Changes only the table, as do Insert and Remove.</summary>
        public void Link(Node node, Node parent)
        {
            if (node.Parent != null) --node.Parent.Users;
            node.Parent = parent;
            world.History.NoteRestructuring(node);
            if (parent == null) return;
            ++parent.Users;
            if (node.WatchIndex >= 0) Watch(parent);
            if (parent.Carried) Carry(node);
        }

        public void Insert(Node node)
        {
            node.Index = nodes.Count;
            nodes.Add(node);
            byTransform.Add(node.Transform, node);
            byId.Add(node.Native.Id, node);
            if (node.NetworkId != 0) byNetworkId[node.NetworkId] = node;
            Changes.Add(node);
            world.Watcher.Notice(node);
            world.History.NoteRestructuring(node);
        }

        public void Remove(Node node)
        {
            if (node.Parent == null) world.NoteLostRoot();
            Link(node, null);
            TakeOut(nodes, node.Index).Index = node.Index;
            if (node.WatchIndex >= 0) TakeOut(watched, node.WatchIndex).WatchIndex = node.WatchIndex;
            (node.Index, node.WatchIndex, node.Carried) = (-1, -1, false);
            byTransform.Remove(node.Transform);
            byId.Remove(node.Native.Id);
            if (FindSpawned(node.NetworkId) == node) byNetworkId.Remove(node.NetworkId);
            Changes.Remove(node);
            world.History.NoteDeparture(node);
        }

        /// <summary>Destroys the node, and then each ancestor, if nothing needs it.</summary>
        public void Prune(Node node)
        {
            while (node is { Index: >= 0, Users: 0 } && node.Components.Count == 0)
            {
                Node parent = node.Parent;
                Remove(node);
                node.Native.Destroy();
                node = parent;
            }
        }

        public void Watch(Node node)
        {
            for (; node is { Index: >= 0, WatchIndex: < 0 }; node = node.Parent)
            {
                node.WatchIndex = watched.Count;
                watched.Add(node);
            }
        }

        /// <summary>After a step. They are watched again at the first change of their body.</summary>
        public void StopWatchingSleepers()
        {
            for (int i = watched.Count - 1; i >= 0; --i)
            {
                Node node = watched[i];
                if (node.Body is not { Node: { JustMoved: false } owner } body || node.IsStale ||
                    body.Live is not (Engine.Rigidbody { IsSleeping: true, IsKinematic: false } or Engine.ArticulationBody { IsSleeping: true }))
                    continue;
                TakeOut(watched, i).WatchIndex = i;
                node.WatchIndex = -1;
                if (!(owner.Resting ??= new()).Contains(node)) owner.Resting.Add(node);
            }
            foreach (Node node in watched) node.JustMoved = false;
        }

        public void WatchWhatRestsOn(Node owner)
        {
            foreach (Node node in owner.Resting) Watch(node);
            owner.Resting.Clear();
        }

        public void WatchSleepers()
        {
            foreach (Node node in nodes)
            {
                if (node.Carried) Watch(node);
            }
        }

        public List<Node> Watched(bool statics) => statics ? nodes : watched;

        public void ListFamilyComponents(Node top, List<SabotComponent> components)
        {
            foreach (Node node in Family(top)) components.AddRange(node.Components);
        }

        public List<SabotComponent> ListComponents()
        {
            var all = new List<SabotComponent>();
            foreach (Node node in nodes) all.AddRange(node.Components);
            return all;
        }

        /// <summary>Itself and those below it, parents first.</summary>
        public List<Node> Family(Node top)
        {
            var family = new List<Node> { top };
            for (int i = 0; i < family.Count; ++i)
            {
                if (family[i].Users == 0) continue;
                foreach (Engine.Transform child in family[i].Native.Transform.Children)
                {
                    if (Find(child.Id) is { } node) family.Add(node);
                }
            }
            return family;
        }

        void Carry(Node top)
        {
            if (top.Carried) return;
            foreach (Node node in Family(top))
            {
                node.Carried = true;
                Watch(node);
            }
        }

        /// <summary>Returns the node that was last, which now has that place.</summary>
        public static Node TakeOut(List<Node> list, int index)
        {
            Node last = list[index] = list[list.Count - 1];
            list.RemoveAt(list.Count - 1);
            return last;
        }
    }
}
