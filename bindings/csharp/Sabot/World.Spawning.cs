using System;
using System.Collections.Generic;
using System.Globalization;

namespace Sabot.Engine
{
    public sealed partial class GameObject
    {
        const string NetworkMark = " (net ";

        /// <summary>What peers know a spawned object by, or 0. It is the end of the name, as in "Shell (net 7)", so snapshots carry it.</summary>
        public uint NetworkId
        {
            get => SplitName().Id;
            set => Name = SplitName().Stem + (value == 0 ? "" : $"{NetworkMark}{value})");
        }

        (string Stem, uint Id) SplitName()
        {
            string name = Name;
            int mark = name.LastIndexOf(NetworkMark, StringComparison.Ordinal), digits = mark + NetworkMark.Length;
            return mark >= 0 && name[name.Length - 1] == ')' &&
                uint.TryParse(name.Substring(digits, name.Length - 1 - digits), NumberStyles.None, CultureInfo.InvariantCulture, out uint id)
                ? (name.Substring(0, mark), id) : (name, 0);
        }
    }

    public sealed partial class World
    {
        readonly SortedList<uint, Func<GameObject>> spawns = new();
        readonly SortedSet<uint> despawns = new();
        // Null until it is needed, and again after a restore.
        Dictionary<uint, GameObject> spawned;

        /// <summary>
        /// Calls `create` when the next step begins, or when this one ends. Despawns go first, and each kind goes by id, so
        /// peers may ask in any order. A restore drops what still waits.
        /// </summary>
        public void Spawn(uint networkId, Func<GameObject> create)
        {
            Native.NotNull(create, nameof(create));
            if (networkId == 0) throw new InvalidValueException("World.Spawn: networkId must not be 0.");
            if (spawns.ContainsKey(networkId) || (FindSpawned(networkId) != null && !despawns.Contains(networkId)))
                throw new InvalidStateException($"World.Spawn: the network id {networkId} is in use.");
            spawns.Add(networkId, create);
        }

        /// <summary>Destroys the object at the same moment. False if nothing has that id.</summary>
        public bool Despawn(uint networkId)
        {
            if (spawns.Remove(networkId)) return true;
            if (FindSpawned(networkId) == null) return false;
            despawns.Add(networkId);
            return true;
        }

        /// <summary>Null if there is none. The first call after a restore reads every object's name.</summary>
        public GameObject FindSpawned(uint networkId) => Spawned.TryGetValue(networkId, out GameObject found) && found.Alive ? found : null;

        Dictionary<uint, GameObject> Spawned
        {
            get
            {
                if (spawned != null) return spawned;
                var found = new Dictionary<uint, GameObject>();
                foreach (GameObject each in Objects(includeInactive: true)) found[each.NetworkId] = each;
                found.Remove(0);
                return spawned = found;
            }
        }

        void CommitSpawns()
        {
            while (despawns.Count > 0 && Alive)
            {
                uint id = despawns.Min;
                despawns.Remove(id);
                FindSpawned(id)?.Destroy();
                Spawned.Remove(id);
            }
            while (spawns.Count > 0 && Alive)
            {
                var (id, create) = (spawns.Keys[0], spawns.Values[0]);
                spawns.RemoveAt(0);
                events.Call(static ((World World, uint Id, Func<GameObject> Create) a) => a.World.Adopt(a.Id, a.Create()), (this, id, create));
            }
        }

        void Adopt(uint networkId, GameObject made)
        {
            IdOf(made);
            made.NetworkId = networkId;
            Spawned[networkId] = made;
        }

        void ForgetSpawns()
        {
            spawns.Clear();
            despawns.Clear();
            spawned = null;
        }
    }
}
