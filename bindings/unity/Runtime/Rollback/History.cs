using System.Collections.Generic;

namespace Sabot
{
    /// <summary>A node, or one of its components, that has left the world.</summary>
    sealed class Departure
    {
        public Node Node;
        public SabotComponent Script;
        public Engine.Component Native;
        public Departure Next;
    }

    /// <summary>The package's half of a snapshot.</summary>
    readonly struct Moment
    {
        public readonly History History;
        public readonly long Time, ComponentSerial;
        /// <summary>It leads to all later ones. Only moments hold them, so the collector takes those that no snapshot can undo.</summary>
        public readonly Departure LastDeparture;

        public Moment(History history, long time, Departure last) =>
            (History, Time, ComponentSerial, LastDeparture) = (history, time, SabotComponent.LastSerial, last);
    }

    /// <summary>
    /// Says which of Unity's objects may differ from any earlier moment, at a cost that follows their number. It stores no
    /// values, since the engine's snapshot has them all. Nodes are kept in a list with the most recently changed first.
    /// </summary>
    sealed class History
    {
        Node newest;
        Departure last = new();
        long start;

        /// <summary>Goes up with each moment that is marked.</summary>
        public long Now { get; private set; }

        /// <summary>Whether a moment has been marked, or is about to be.</summary>
        public bool IsKept { get; set; }

        public Moment Mark() => new(this, Now++, last);

        public bool Reaches(in Moment moment) => moment.History == this && moment.Time >= start;

        /// <summary>After another world's snapshot, in which our ids may mean other things.</summary>
        public void StartAfresh() => start = Now;

        public void NoteChange(Node node)
        {
            if (node.Resting is { Count: > 0 }) node.World.Nodes.WatchWhatRestsOn(node);
            if (node.Changed == Now || node.Index < 0) return;
            Unlink(node);
            (node.Changed, node.Older) = (Now, newest);
            if (newest != null) newest.Newer = node;
            newest = node;
        }

        public void NoteRestructuring(Node node)
        {
            node.Restructured = Now;
            NoteChange(node);
        }

        public void NoteDeparture(Node node)
        {
            Unlink(node);
            node.Changed = -1;
            if (Now > 0) last = last.Next = new Departure { Node = node };
        }

        public void NoteDeparture(SabotComponent script, Engine.Component native)
        {
            if (Now > 0) last = last.Next = new Departure { Script = script, Native = native };
        }

        public void ListChangedSince(long time, List<Node> changed)
        {
            for (Node node = newest; node != null && node.Changed > time; node = node.Older) changed.Add(node);
        }

        void Unlink(Node node)
        {
            if (node == newest) newest = node.Older;
            if (node.Older != null) node.Older.Newer = node.Newer;
            if (node.Newer != null) node.Newer.Older = node.Older;
            (node.Older, node.Newer) = (null, null);
        }
    }
}
