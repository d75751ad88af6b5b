using System;
using System.Collections.Generic;
using System.Text;

namespace Sabot.Engine
{
    public sealed class UrdfOptions
    {
        public Quaternion Rotation = Quaternion.Identity;
        /// <summary>Multiplies every length. Masses stay as they are.</summary>
        public float Scale = 1;
        /// <summary>Unless given, a root is immovable if the file gives it a mass of 0 or calls it "world".</summary>
        public bool? Immovable;
        public bool SelfCollision;
        /// <summary>Keeps the file's masses and their centres, but works the inertias out from the colliders.</summary>
        public bool InertiaFromColliders;
        public int Layer;
        /// <summary>The folders of packages, by name, for the package:// paths that are not found without.</summary>
        public readonly Dictionary<string, string> Packages = new();
    }

    public sealed unsafe partial class World
    {
        /// <summary>Adds the robot of a URDF file, and returns its root. What could not be honoured joins LoadWarnings.</summary>
        public ArticulationBody LoadUrdf(string path, Vector3 position = default, UrdfOptions options = null) =>
            LoadUrdfCopies(path, new[] { position }, options, keepApart: false)[0];

        /// <summary>Reads the file once. With keepApart copy i is in collision group i + 1, so that no copy touches another.</summary>
        public ArticulationBody[] LoadUrdfCopies(string path, Vector3[] positions, UrdfOptions options = null, bool keepApart = true)
        {
            options ??= new UrdfOptions();
            var settings = new UrdfSettings
            {
                Rotation = options.Rotation,
                Scale = options.Scale,
                Root = options.Immovable == null ? Native.RootAsInFile : options.Immovable.Value ? Native.RootImmovable : Native.RootFree,
                SelfCollision = Native.Flag(options.SelfCollision),
                InertiaFromColliders = Native.Flag(options.InertiaFromColliders),
                Layer = options.Layer,
                KeepApart = Native.Flag(keepApart),
            };
            var packages = new StringBuilder();
            foreach (KeyValuePair<string, string> package in options.Packages) packages.Append(package.Key + "=" + package.Value + "\n");
            byte[] file = Native.Utf8(path, nameof(path)), lines = Native.Utf8(packages.ToString(), "Packages");
            var roots = new ulong[Native.NotNull(positions, nameof(positions)).Length];
            fixed (Vector3* places = positions)
            fixed (ulong* ids = roots)
                Check(Native.sabot_world_load_urdf(Handle, file, &settings, lines, places, roots.Length, ids));
            return WrapAll<ArticulationBody>(roots);
        }
    }

    /// <summary>Articulations with the same number of freedoms, whose lists are read and written together, a row for each.</summary>
    public sealed unsafe class ArticulationArray : Resource
    {
        public ArticulationArray(World world, ArticulationBody[] roots) : base(Create(Native.NotNull(world, nameof(world)), roots))
        {
            Count = roots.Length;
            DofCount = Count == 0 ? 0 : Get(JointQuantity.Positions, Span<float>.Empty) / Count;
        }

        public int Count { get; }
        public int DofCount { get; }

        /// <summary>Fills in as much as fits, and returns the length of all the rows.</summary>
        public int Get(JointQuantity quantity, Span<float> values)
        {
            int count;
            fixed (float* start = values) Check(Native.sabot_robots_get(Handle, (int)quantity, start, values.Length, &count));
            return count;
        }

        public void Set(JointQuantity quantity, ReadOnlySpan<float> values)
        {
            fixed (float* start = &Native.Start(values)) Check(Native.sabot_robots_set(Handle, (int)quantity, start, values.Length));
        }

        /// <summary>Gives the chosen the lists that they had when this was made. Rows of positions or velocities take the place of those.</summary>
        public void Reset(ReadOnlySpan<int> chosen, ReadOnlySpan<float> positions = default, ReadOnlySpan<float> velocities = default)
        {
            fixed (int* indices = &Native.Start(chosen))
            fixed (float* places = &Native.Start(positions), speeds = &Native.Start(velocities))
                Check(Native.sabot_robots_reset(Handle, indices, chosen.Length, places, positions.Length, speeds, velocities.Length));
        }

        static ulong Create(World world, ArticulationBody[] roots)
        {
            ulong[] ids = Array.ConvertAll(Native.NotNull(roots, nameof(roots)), root => world.IdOf(root));
            ulong handle;
            fixed (ulong* first = ids) Native.Check(Native.sabot_robots_create(world.Handle, first, ids.Length, &handle), world);
            return handle;
        }
    }
}
