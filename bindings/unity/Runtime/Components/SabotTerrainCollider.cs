using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    public sealed partial class SabotTerrainCollider
    {
        [SerializeField] TerrainData m_TerrainData;
        [SerializeField, Tooltip("Each tree gets the boxes, spheres and capsules of its prefab.")] bool m_EnableTreeColliders = true;

        // They are on the terrain's own object or on holders below it, and hits and messages name this component for them, as in Unity.
        [NonSerialized] List<Engine.Collider> trees;
        [NonSerialized] List<Engine.GameObject> holders;

        /// <summary>Its heights, holes and trees are copied. Assign it again after editing them.</summary>
        public TerrainData terrainData
        {
            get => m_TerrainData;
            set => Edit(ref m_TerrainData, value, (Engine.TerrainCollider _, TerrainData data) => Send(data));
        }

        List<Engine.Collider> Trees => trees ??= new List<Engine.Collider>();

        private protected override void TakeShape(Collider source) => m_TerrainData = (source as TerrainCollider)?.terrainData;
        private protected override void OnBound() => Send(m_TerrainData);
        private protected override void OnFieldsSent() => Send(m_TerrainData);
        private protected override void OnUnbinding() => FellTrees();

        internal override void OnChanged()
        {
            base.OnChanged();
            if (Node == null || holders is not { Count: > 0 } || !holders[0].Alive || holders[0].Layer == Node.Native.Layer) return;
            foreach (Engine.GameObject holder in holders) holder.Layer = Node.Native.Layer;
        }

        private protected override void OnReleased()
        {
            base.OnReleased();
            ForgetTrees();
        }

        private protected override void OnSwitched()
        {
            if (Trees.Count == 0 || Trees[0].Enabled == enabled) return;
            foreach (Engine.Collider tree in Trees) tree.Enabled = enabled;
        }

        // A restore has brought the terrain back, and the trees on its own object come right after it.
        private protected override void OnAdopted()
        {
            if (!m_EnableTreeColliders || m_TerrainData == null) return;
            foreach (Engine.Transform child in Node.Native.Transform.Children)
            {
                if (TerrainTrees.IsHolder(child.GameObject) && child.GameObject.GetComponent<Engine.Collider>() is { } tree) Keep(tree);
            }
            Engine.Collider[] all = Node.Native.GetComponents<Engine.Collider>();
            int count = TerrainTrees.Shapes(m_TerrainData, transform).Count;
            for (int i = Array.IndexOf(all, Live) + 1; i < all.Length && Trees.Count < count; ++i) Keep(all[i]);
        }

        void Send(TerrainData data)
        {
            Copy(data, (Engine.TerrainCollider)Live);
            FellTrees();
            if (data == null || !m_EnableTreeColliders) return;
            foreach (TerrainTrees.Shape shape in TerrainTrees.Shapes(data, transform)) Keep(shape.AddTo(Node.Native, enabled));
        }

        void Keep(Engine.Collider tree)
        {
            Trees.Add(tree);
            if (tree.GameObject != Node.Native) (holders ??= new()).Add(tree.GameObject);
            Node.World.Register(tree.Id, this);
        }

        void FellTrees()
        {
            for (int i = Trees.Count - 1; i >= 0; --i)
            {
                if (Trees[i].Alive) Trees[i].Destroy();
            }
            for (int i = (holders?.Count ?? 0) - 1; i >= 0; --i)
            {
                if (holders[i].Alive) holders[i].Destroy();
            }
            ForgetTrees();
        }

        void ForgetTrees()
        {
            foreach (Engine.Collider tree in Trees)
            {
                if (ReferenceEquals(Node.World.Find<SabotComponent>(tree.Id), this)) Node.World.Unregister(tree.Id);
            }
            Trees.Clear();
            holders?.Clear();
        }

        internal static void Copy(TerrainData data, Engine.TerrainCollider collider)
        {
            if (data == null)
            {
                collider.HeightField = null;
                return;
            }
            int side = data.heightmapResolution, cells = side - 1;
            var heights = new float[side * side];
            Buffer.BlockCopy(data.GetHeights(0, 0, side, side), 0, heights, 0, heights.Length * sizeof(float));
            bool[,] surface = data.GetHoles(0, 0, cells, cells);
            var holes = new byte[cells * cells];
            for (int i = 0; i < holes.Length; ++i) holes[i] = (byte)(surface[i / cells, i % cells] ? 0 : 1);

            using var field = new Engine.HeightField(side, side, heights, holes);
            collider.HeightmapScale = data.heightmapScale.ToEngine();
            collider.HeightField = field;
        }
    }
}
