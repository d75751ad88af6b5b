using System;

namespace Sabot.Engine
{
    /// <summary>A is less than B.</summary>
    public readonly struct BoxPair
    {
        public readonly int A, B;
    }

    public readonly struct BoxHit
    {
        public readonly int Box;
        public readonly float Distance;
    }

    /// <summary>
    /// A broad phase on its own: boxes go in, and the pairs that overlap or touch come out. It is for one thread at a
    /// time. A returned span is valid until the next call of the same method, and nothing allocates once warm.
    /// </summary>
    public sealed unsafe class BroadPhase : Resource
    {
        BoxPair[] pairs = Array.Empty<BoxPair>();
        int[] boxes = Array.Empty<int>();
        BoxHit[] hits = Array.Empty<BoxHit>();

        /// <summary>The threads count the caller, and 0 is one per core.</summary>
        public BroadPhase(string algorithm = "grid", int threads = 1) : base(0)
        {
            fixed (ulong* handle = &Handle) Check(Native.sabot_broad_phase_create(Native.Utf8(algorithm, nameof(algorithm)), threads, handle));
        }

        public static string[] Names => Native.ListNames(Native.BroadPhaseAlgorithms);

        public int Count => Measure().count;
        /// <summary>What the boxes, the pairs and the algorithm take up, on a device too.</summary>
        public long MemoryBytes => Measure().bytes;

        /// <summary>Returns the box's id. That of a removed box is given out again.</summary>
        public int Insert(Bounds bounds)
        {
            int box;
            Check(Native.sabot_broad_phase_insert(Handle, &bounds, &box));
            return box;
        }

        public void Remove(int box) => Check(Native.sabot_broad_phase_remove(Handle, box));
        public void Move(int box, Bounds bounds) => Check(Native.sabot_broad_phase_move(Handle, box, &bounds));

        /// <summary>Replaces all the boxes, whose ids are then their indices.</summary>
        public void SetBoxes(ReadOnlySpan<Bounds> all)
        {
            fixed (Bounds* start = &Native.Start(all)) Check(Native.sabot_broad_phase_set_boxes(Handle, start, all.Length));
        }

        /// <summary>Sorted by A and then by B.</summary>
        public Span<BoxPair> FindPairs()
        {
            int count;
            do
            {
                fixed (BoxPair* start = pairs) Check(Native.sabot_broad_phase_find_pairs(Handle, start, pairs.Length, &count));
            } while (Native.Grow(ref pairs, count));
            return pairs.AsSpan(0, count);
        }

        public Span<BoxPair> FindPairs(ReadOnlySpan<Bounds> all)
        {
            SetBoxes(all);
            return FindPairs();
        }

        /// <summary>The boxes that overlap or touch the region, by id.</summary>
        public Span<int> Query(Bounds region)
        {
            int count;
            do
            {
                fixed (int* start = boxes) Check(Native.sabot_broad_phase_query(Handle, &region, start, boxes.Length, &count));
            } while (Native.Grow(ref boxes, count));
            return boxes.AsSpan(0, count);
        }

        /// <summary>Every box on the ray, nearest first.</summary>
        public Span<BoxHit> Raycast(Vector3 origin, Vector3 direction, float maxDistance = float.PositiveInfinity)
        {
            int count;
            do
            {
                fixed (BoxHit* start = hits) Check(Native.sabot_broad_phase_raycast(Handle, &origin, &direction, maxDistance, start, hits.Length, &count));
            } while (Native.Grow(ref hits, count));
            return hits.AsSpan(0, count);
        }

        (int count, long bytes) Measure()
        {
            int count;
            long bytes;
            Check(Native.sabot_broad_phase_measure(Handle, &count, &bytes));
            return (count, bytes);
        }
    }
}
