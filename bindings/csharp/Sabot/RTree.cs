using System;

namespace Sabot.Engine
{
    public struct Bounds2
    {
        public Vector2 Min, Max;

        public Bounds2(Vector2 min, Vector2 max) => (Min, Max) = (min, max);
    }

    /// <summary>Of whole numbers, such as the raw values of fixed-point ones.</summary>
    public struct IntegerBounds
    {
        public long MinX, MinY, MinZ, MaxX, MaxY, MaxZ;

        public IntegerBounds(long minX, long minY, long minZ, long maxX, long maxY, long maxZ) =>
            (MinX, MinY, MinZ, MaxX, MaxY, MaxZ) = (minX, minY, minZ, maxX, maxY, maxZ);
    }

    public struct IntegerBounds2
    {
        public long MinX, MinY, MaxX, MaxY;

        public IntegerBounds2(long minX, long minY, long maxX, long maxY) => (MinX, MinY, MaxX, MaxY) = (minX, minY, maxX, maxY);
    }

    struct RtreeOptions
    {
        public int Dimensions, Integer, MinEntries, MaxEntries, Threads;
    }

    /// <summary>
    /// An R-tree of Bounds, Bounds2, IntegerBounds or IntegerBounds2. Integers are compared exactly. Ids, order,
    /// threads and the life of spans are as for BroadPhase.
    /// </summary>
    public sealed unsafe class RTree<TBox> : Resource where TBox : unmanaged
    {
        BoxPair[] pairs = Array.Empty<BoxPair>();
        int[] boxes = Array.Empty<int>();

        /// <summary>A node has at most 4 to 64 entries, and at least 2 to half of that. 0 threads is one per core.</summary>
        public RTree(int minEntries = 6, int maxEntries = 16, int threads = 1) : base(0)
        {
            var options = new RtreeOptions { MinEntries = minEntries, MaxEntries = maxEntries, Threads = threads };
            (options.Dimensions, options.Integer) = default(TBox) switch
            {
                Bounds2 => (2, 0),
                Bounds => (3, 0),
                IntegerBounds2 => (2, 1),
                IntegerBounds => (3, 1),
                _ => throw new InvalidValueException(
                    $"An RTree holds Sabot.Engine's Bounds, Bounds2, IntegerBounds or IntegerBounds2, not {typeof(TBox).FullName}."),
            };
            fixed (ulong* handle = &Handle) Check(Native.sabot_rtree_create(&options, handle));
        }

        public int Count => Measure().count;
        /// <summary>The number of levels, which is 1 while the root is a leaf.</summary>
        public int Height => Measure().height;

        /// <summary>Replaces all the boxes, whose ids are then their indices. Much faster than inserting them.</summary>
        public void Build(ReadOnlySpan<TBox> all)
        {
            fixed (TBox* start = &Native.Start(all)) Check(Native.sabot_rtree_build(Handle, start, sizeof(TBox), all.Length));
        }

        public int Insert(TBox bounds)
        {
            int box;
            Check(Native.sabot_rtree_insert(Handle, &bounds, sizeof(TBox), &box));
            return box;
        }

        public void Remove(int box) => Check(Native.sabot_rtree_remove(Handle, box));
        public void Move(int box, TBox bounds) => Check(Native.sabot_rtree_move(Handle, box, &bounds, sizeof(TBox)));

        public Span<BoxPair> FindPairs()
        {
            int count;
            do
            {
                fixed (BoxPair* start = pairs) Check(Native.sabot_rtree_find_pairs(Handle, start, pairs.Length, &count));
            } while (Native.Grow(ref pairs, count));
            return pairs.AsSpan(0, count);
        }

        public Span<int> Query(TBox region)
        {
            int count;
            do
            {
                fixed (int* start = boxes) Check(Native.sabot_rtree_query(Handle, &region, sizeof(TBox), start, boxes.Length, &count));
            } while (Native.Grow(ref boxes, count));
            return boxes.AsSpan(0, count);
        }

        (int count, int height) Measure()
        {
            int count, height;
            Check(Native.sabot_rtree_measure(Handle, &count, &height));
            return (count, height);
        }
    }
}
