using System;
using UnityEngine;

namespace Sabot
{
    public sealed partial class SabotWorld
    {
        /// <summary>
        /// Activates an object and calls setUp when the next step begins, or when this one ends. Despawns go first, and each
        /// kind goes by id, so peers may ask in any order. Until then the object is inactive.
        /// </summary>
        public void Spawn(uint networkId, GameObject target, Action<GameObject> setUp = null)
        {
            RequireOwn(target);
            if (!IsRestoring) Spawner.Spawn(networkId, target, setUp);
        }

        /// <summary>
        /// Takes the object out of the world at the same moment, deactivates it, and gives its Sabot components the fields
        /// that they were spawned with. False if nothing has that id.
        /// </summary>
        public bool Despawn(uint networkId) => !IsRestoring && Spawner.Despawn(networkId);

        /// <summary>Null if there is none.</summary>
        public GameObject FindSpawned(uint networkId) => Nodes.FindSpawned(networkId)?.GameObject;

        /// <summary>0 unless it is spawned.</summary>
        public uint NetworkIdOf(GameObject target) => target == null ? 0 : Nodes.Find(target.transform)?.NetworkId ?? 0;

        /// <summary>Makes an object that has never been active part of the world and of its snapshots now. For filling a pool.</summary>
        public void Add(GameObject target)
        {
            RequireOwn(target);
            Arrivals.Admit(target.GetComponentsInChildren<SabotComponent>(true));
        }

        internal void RequireOwn(GameObject target)
        {
            if (disposed) throw new ObjectDisposedException(nameof(SabotWorld));
            if (target == null) throw new ArgumentNullException(nameof(target), "The object is null or has been destroyed.");
            if (!target.scene.IsValid()) throw new ArgumentException($"'{target.name}' is a prefab. Instantiate it first.", nameof(target));
            if (Of(target.scene) != this) throw new ArgumentException($"'{target.name}' is in the scene of another world.", nameof(target));
        }
    }
}
