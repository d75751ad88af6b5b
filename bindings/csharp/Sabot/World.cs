using System;
using System.Collections.Concurrent;
using System.Collections.Generic;

namespace Sabot.Engine
{
    /// <summary>With Unity's numbers.</summary>
    public enum PrimitiveType { Sphere, Capsule, Cylinder, Cube, Plane, Quad }

    /// <summary>
    /// Owns objects and simulates them, until it is disposed of. A world is for one thread at a time, except that
    /// queries may run together; separate worlds are independent.
    /// </summary>
    public sealed unsafe partial class World : Resource
    {
        public const int LayerCount = 32;

        // Lets plain structs such as RaycastHit lead back to their world.
        static readonly ConcurrentDictionary<ulong, World> live = new();

        internal readonly EntityTable Entities;

        // The library outlives each reload of Unity's scripts, and so would their worlds.
        static World() => AppDomain.CurrentDomain.DomainUnload += (_, _) =>
        {
            foreach (World world in live.Values) world.Dispose();
        };

        public World(Options options = null) : this(Options.Create(options, null, Native.sabot_world_create)) { }

        World(ulong handle) : base(handle)
        {
            Entities = new EntityTable(this);
            events = new EventDispatcher(this);
            live[handle] = this;
        }

        /// <summary>Builds a new world from a .json scene, a .urdf robot, or a Unity .unity or .prefab file.</summary>
        public static World Load(string path, Options options = null)
        {
            byte[] file = Native.Utf8(path, nameof(path));
            return new World(Options.Create(options, null, (settings, count, world) => Native.sabot_world_load(file, settings, count, world)));
        }

        /// <summary>Like Load, for several of Unity's files in one world. The settings are those of the first one's project.</summary>
        public static World LoadTogether(string[] paths, Options options = null)
        {
            var text = new List<byte>();
            var starts = new List<int>();
            foreach (string path in Native.NotNull(paths, nameof(paths)))
            {
                starts.Add(text.Count);
                text.AddRange(Native.Utf8(path, nameof(paths)));
            }
            return new World(Options.Create(options, null, (settings, count, world) =>
            {
                var files = new byte*[starts.Count];
                fixed (byte* bytes = text.ToArray())
                fixed (byte** first = files)
                {
                    for (int i = 0; i < files.Length; ++i) files[i] = bytes + starts[i];
                    return Native.sabot_world_load_together(first, files.Length, settings, count, world);
                }
            }));
        }

        /// <summary>
        /// Like Load, but a Unity file gets the ids and the order that the Unity package gives it, and so its hashes. Objects
        /// with no physics on or below them are left out, and siblings go by local position and then by name.
        /// </summary>
        public static World LoadLevel(string path, Options options = null)
        {
            byte[] file = Native.Utf8(path, nameof(path));
            return new World(Options.Create(options, null, (settings, count, world) => Native.sabot_world_load_level(file, settings, count, world)));
        }

        /// <summary>What Backend, Broadphase, Solver and SimdTarget accept on this machine, the default first. The solvers are the default back end's.</summary>
        public static string[] BackendNames => Native.ListNames(Native.Backends);
        public static string[] BroadphaseNames => Native.ListNames(Native.WorldBroadPhases);
        public static string[] SolverNames => Native.ListNames(Native.Solvers);
        public static string[] SimdTargetNames => Native.ListNames(Native.SimdTargets);

        /// <summary>What Load could not honour, each as "file:line: object: reason".</summary>
        public string[] LoadWarnings => Native.ReadLines((text, room, count) => Native.sabot_world_warnings(Handle, text, room, count));

        /// <summary>The colliders that Load left with no shape or no known place, or left out. Each has a warning.</summary>
        public int LostColliders => LoadLosses().Colliders;

        /// <summary>The prefabs, models and kinds of tree that Load could not read, and that may hold more colliders.</summary>
        public int InstancesThatMayHideColliders => LoadLosses().Instances;

        Losses LoadLosses()
        {
            Losses losses;
            Check(Native.sabot_world_losses(Handle, &losses));
            return losses;
        }

        public override void Dispose()
        {
            live.TryRemove(Handle, out _);
            base.Dispose();
        }

        /// <summary>Writes a .json scene that Load opens.</summary>
        public void Save(string path) => Check(Native.sabot_world_save(Handle, Native.Utf8(path, nameof(path))));

        /// <summary>With a parent, the position, rotation and scale are local to it.</summary>
        public GameObject CreateObject(string name = "GameObject", Vector3 position = default, Quaternion? rotation = null,
            Vector3? scale = null, Transform parent = null, int layer = 0, bool active = true)
        {
            Placement placement = Place(new Pose(position, rotation), scale, parent, layer, active);
            ulong id;
            Check(Native.sabot_object_create(Handle, Native.Utf8(name, nameof(name)), &placement, &id));
            return Wrap<GameObject>(id);
        }

        /// <summary>An object with a MeshFilter and a collider.</summary>
        public GameObject CreatePrimitive(PrimitiveType type, Vector3 position = default, Quaternion? rotation = null,
            Vector3? scale = null, Transform parent = null)
        {
            Placement placement = Place(new Pose(position, rotation), scale, parent, 0, true);
            ulong id;
            Check(Native.sabot_primitive_create(Handle, (int)type, &placement, &id));
            return Wrap<GameObject>(id);
        }

        /// <summary>Null if the id is dead or is not that of a T.</summary>
        public T Find<T>(ulong id) where T : Entity => id != 0 && Native.sabot_alive(Handle, id) != 0 ? Wrap<T>(id) : null;

        /// <summary>Depth first. T may be a base class.</summary>
        public T[] FindComponents<T>(bool includeInactive = false) where T : Component =>
            Components<T>(0, includeInactive ? Native.OnAndBelowAll : Native.OnAndBelowActive);

        /// <summary>Null for 0.</summary>
        internal static Collider ColliderIn(ulong handle, ulong id)
        {
            if (id == 0) return null;
            if (!live.TryGetValue(handle, out World world)) throw new DeadHandleException("This World has been destroyed.");
            return world.Wrap<Collider>(id);
        }

        /// <summary>Null for 0. The result may be dead.</summary>
        internal T Wrap<T>(ulong id) where T : Entity
        {
            if (id == 0) return null;
            Entity entity = Entities.Get(id, typeof(T));
            return entity as T ?? (entity as GameObject)?.Transform as T;
        }

        internal T[] WrapAll<T>(ulong[] ids) where T : Entity => Array.ConvertAll(ids, Wrap<T>);

        /// <summary>An id means something else in another world.</summary>
        internal ulong IdOf(Entity entity)
        {
            if (Native.NotNull(entity, "An object or component").World == this) return entity.Id;
            throw new InvalidStateException($"This {entity.GetType().Name} is in another World.");
        }

        internal T[] Components<T>(ulong owner, int scope) where T : Component => WrapAll<T>(Native.ReadList<ulong>(
            (ids, room, count) => Native.sabot_components(Handle, owner, ClassName<T>.Utf8, scope, ids, room, count)));

        Placement Place(Pose pose, Vector3? scale, Transform parent, int layer, bool active) => new Placement
        {
            Parent = parent == null ? 0 : IdOf(parent),
            Pose = pose,
            Scale = scale ?? Vector3.One,
            Layer = layer,
            Active = Native.Flag(active),
        };
    }

    static class ClassName<T>
    {
        public static readonly byte[] Utf8 = Native.Utf8(typeof(T).Name, "class");
    }
}
