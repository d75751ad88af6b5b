using System;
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
            public int Teleports;
            public int Depth;
            public bool Displaced, Moving;
        }

        readonly Dictionary<Node, Entry> byNode = new();
        // Those that have moved lately. The others cost nothing.
        readonly List<Entry> entries = new();
        bool unordered;

        public void Set(Node node, RigidbodyInterpolation mode)
        {
            if (!byNode.TryGetValue(node, out Entry entry))
            {
                if (mode == RigidbodyInterpolation.None) return;
                byNode[node] = entry = new Entry { Node = node };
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
                var (position, rotation) = TruePose(entry.Node);
                entry.Moving = entry.Displaced || !position.Equals(entry.Position) || !rotation.Equals(entry.Rotation);
                Note(entry, position, rotation);
            }
            entries.RemoveAll(static entry => !entry.Moving);
        }

        /// <summary>After a step, while the Transforms of the bodies that it woke still show where they rested.</summary>
        public void NoteMoves(NodeTable table, ReadOnlySpan<Engine.ObjectPose> moves)
        {
            if (entries.Count == byNode.Count) return;
            foreach (ref readonly Engine.ObjectPose move in moves)
            {
                if (table.Find(move.ObjectId) is not { } node || !byNode.TryGetValue(node, out Entry entry) || entry.Moving || node.Transform == null) continue;
                Note(entry, node.Transform.position, node.Transform.rotation);
                entries.Add(entry);
                entry.Moving = unordered = true;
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

        void Note(Entry entry, Vector3 position, Quaternion rotation)
        {
            int depth = entry.Node.Depth;
            unordered |= depth != entry.Depth;
            (entry.Position, entry.Rotation, entry.Teleports, entry.Depth) = (position, rotation, entry.Node.Teleports, depth);
        }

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
