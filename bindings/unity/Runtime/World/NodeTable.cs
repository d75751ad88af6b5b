using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>One world's nodes. A node lives while it has components or children, whatever order Unity destroys things in.</summary>
    sealed class NodeTable
    {
        readonly SabotWorld world;
        readonly List<Node> nodes = new();
        readonly Dictionary<Transform, Node> byTransform = new();
        readonly Dictionary<ulong, Node> byId = new();
        readonly List<Node> scratch = new();

        public NodeTable(SabotWorld world) => this.world = world;

        public int Count => nodes.Count;
        public Node this[int index] => nodes[index];

        public Node Find(ulong id) => byId.TryGetValue(id, out Node node) ? node : null;

        public Node Attach(SabotComponent component)
        {
            Node node = Get(component.transform);
            node.Components.Add(component);
            node.PullWithAncestors();
            return node;
        }

        public void Detach(SabotComponent component)
        {
            // Not Remove, as destroyed components are equal to each other in some versions of Unity.
            List<SabotComponent> components = component.Node.Components;
            for (int i = components.Count - 1; i >= 0; --i)
            {
                if (ReferenceEquals(components[i], component)) components.RemoveAt(i);
            }
            Prune(component.Node);
        }

        /// <summary>Keeps a node alive without a component, as a child would, until Release.</summary>
        public Node Hold(Transform transform)
        {
            if (!byTransform.ContainsKey(transform)) ++world.Revision;
            Node node = Get(transform);
            ++node.ChildCount;
            node.PullWithAncestors();
            return node;
        }

        public void Release(Node node)
        {
            --node.ChildCount;
            Prune(node);
            if (node.Index < 0) ++world.Revision;
        }

        public void Reparent(Node node, Transform parent)
        {
            Node from = node.Parent, to = Get(parent);
            // The new parent may have been below this node when we last looked.
            to?.PullWithAncestors();
            try
            {
                node.Native.Transform.SetParent(to?.Native.Transform);
                node.Parent = to;
                ++world.Revision;
                if (to != null) ++to.ChildCount;
                if (from != null) --from.ChildCount;
            }
            finally
            {
                Prune(from);
                Prune(to);
            }
        }

        public void PullAll()
        {
            // Pulling can add and remove nodes.
            scratch.AddRange(nodes);
            foreach (Node node in scratch)
            {
                if (node.Index < 0) continue;
                node.Pull();
                // Unity sends no OnDestroy to a component that was never active.
                for (int i = node.Components.Count - 1; i >= 0; --i)
                {
                    if (node.Components[i] == null) node.Components[i].Retire();
                }
            }
            scratch.Clear();
        }

        /// <summary>Adds the components whose scene now belongs to another world.</summary>
        public void ListStrays(List<SabotComponent> strays)
        {
            foreach (Node node in nodes)
            {
                if (node.Transform != null && SabotWorld.Of(node.GameObject.scene) != world) strays.AddRange(node.Components);
            }
        }

        public List<SabotComponent> ListComponents()
        {
            var all = new List<SabotComponent>();
            foreach (Node node in nodes) all.AddRange(node.Components);
            return all;
        }

        Node Get(Transform transform)
        {
            if (transform == null) return null;
            if (byTransform.TryGetValue(transform, out Node node)) return node;
            node = new Node(world, transform, Get(transform.parent)) { Index = nodes.Count };
            if (node.Parent != null) ++node.Parent.ChildCount;
            nodes.Add(node);
            byTransform.Add(transform, node);
            byId.Add(node.Native.Id, node);
            return node;
        }

        void Prune(Node node)
        {
            for (; node != null && node.Index >= 0 && node.Components.Count == 0 && node.ChildCount == 0; node = node.Parent)
            {
                Node last = nodes[nodes.Count - 1];
                nodes[last.Index = node.Index] = last;
                nodes.RemoveAt(nodes.Count - 1);
                node.Index = -1;
                byTransform.Remove(node.Transform);
                byId.Remove(node.Native.Id);
                node.Native.Destroy();
                if (node.Parent != null) --node.Parent.ChildCount;
            }
        }
    }
}
