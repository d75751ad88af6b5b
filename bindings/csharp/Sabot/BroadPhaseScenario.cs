using System;

namespace Sabot.Engine
{
    /// <summary>Boxes in motion, to try broad phases on. The same arguments give the same frames on every machine.</summary>
    public sealed unsafe class BroadPhaseScenario : Resource
    {
        readonly Bounds[] boxes;

        /// <summary>The boxes are unit cubes, or if assorted have sides from 0.25 to 4.</summary>
        public BroadPhaseScenario(string name, int count, bool assorted = false, ulong seed = 0) : base(0)
        {
            fixed (ulong* handle = &Handle)
                Check(Native.sabot_scenario_create(Native.Utf8(name, nameof(name)), count, Native.Flag(assorted), seed, handle));
            Bounds room;
            Check(Native.sabot_scenario_room(Handle, &room));
            (Room, boxes) = (room, new Bounds[count]);
            ReadBoxes();
        }

        public static string[] Names => Native.ListNames(Native.BroadPhaseScenarios);

        /// <summary>What the boxes stay within.</summary>
        public Bounds Room { get; }
        /// <summary>Each step overwrites them.</summary>
        public Span<Bounds> Boxes => boxes;

        /// <summary>Moves on by 0.02 s.</summary>
        public void Step()
        {
            Check(Native.sabot_scenario_step(Handle));
            ReadBoxes();
        }

        void ReadBoxes()
        {
            int count;
            fixed (Bounds* start = boxes) Check(Native.sabot_scenario_boxes(Handle, start, boxes.Length, &count));
        }
    }
}
