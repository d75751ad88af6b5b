using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>Shows bodies between two steps. The engine never sees those poses.</summary>
    sealed class Interpolator
    {
        sealed class Entry
        {
            public Node Node;
            public RigidbodyInterpolation Mode;
            public Vector3 Position;
            public Quaternion Rotation;
            /// <summary>The node's count when that pose was noted. After a teleport there is nothing to blend from.</summary>
            public int Teleports = -1;
            public int Depth;
            public bool Displaced;
        }

        readonly Dictionary<Node, Entry> byNode = new();
        readonly List<Entry> entries = new();
        bool unordered;

        public void Set(Node node, RigidbodyInterpolation mode)
        {
            if (!byNode.TryGetValue(node, out Entry entry))
            {
                if (mode == RigidbodyInterpolation.None) return;
                entries.Add(byNode[node] = entry = new Entry { Node = node });
                unordered = true;
            }
            entry.Mode = mode;
            if (mode != RigidbodyInterpolation.None) return;
            byNode.Remove(node);
            unordered = true;
        }

        public void NotePosesBeforeStep()
        {
            Tidy();
            foreach (Entry entry in entries)
            {
                (entry.Position, entry.Rotation) = TruePose(entry.Node);
                entry.Teleports = entry.Node.Teleports;
                int depth = entry.Node.Depth;
                unordered |= depth != entry.Depth;
                entry.Depth = depth;
            }
        }

        /// <summary>Puts Transforms back where physics has them, for FixedUpdate to see.</summary>
        public void ShowTruePoses()
        {
            Tidy();
            foreach (Entry entry in entries)
            {
                if (!entry.Displaced || entry.Node.Transform == null) continue;
                entry.Node.Pull();
                entry.Node.ShowLocalPose();
                entry.Displaced = false;
            }
        }

        public void Show(float stepFraction)
        {
            Tidy();
            foreach (Entry entry in entries)
            {
                Node node = entry.Node;
                if (node.Transform == null) continue;
                node.PullWithAncestors();
                if (entry.Teleports != node.Teleports) continue;
                var (position, rotation) = TruePose(node);
                if (position.Equals(entry.Position) && rotation.Equals(entry.Rotation)) continue;
                float weight = entry.Mode == RigidbodyInterpolation.Extrapolate ? 1 + stepFraction : stepFraction;
                node.Show(Vector3.LerpUnclamped(entry.Position, position, weight), Quaternion.SlerpUnclamped(entry.Rotation, rotation, weight));
                entry.Displaced = true;
            }
        }

        static (Vector3, Quaternion) TruePose(Node node) => (node.Native.Transform.Position.ToUnity(), node.Native.Transform.Rotation.ToUnity());

        // Parents go first, since moving one moves its children.
        void Tidy()
        {
            if (!unordered) return;
            entries.RemoveAll(entry => entry.Mode == RigidbodyInterpolation.None);
            entries.Sort((a, b) => a.Depth - b.Depth);
            unordered = false;
        }
    }
}
