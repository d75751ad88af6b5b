namespace Sabot.Engine
{
    /// <summary>The first thing in which two worlds differ.</summary>
    public sealed class Difference
    {
        internal Difference(string[] parts) =>
            (Object, Component, Property, Value, OtherValue) = (parts[0], parts[1], parts[2], parts[3], parts[4]);

        /// <summary>The object's path. Like Component, it is empty where the difference is above that level.</summary>
        public string Object { get; }
        public string Component { get; }

        /// <summary>As C++ spells it.</summary>
        public string Property { get; }

        /// <summary>With enough digits to tell it from OtherValue.</summary>
        public string Value { get; }
        public string OtherValue { get; }

        public override string ToString() => $"{Object} {Component} {Property}: {Value}, and in the other {OtherValue}".Trim();
    }

    public sealed unsafe partial class World
    {
        /// <summary>The first object and property in which the two differ, or null.</summary>
        public Difference Diff(World other)
        {
            ulong theirs = Native.NotNull(other, nameof(other)).Handle;
            string parts = Native.ReadText((text, room, count) => Native.sabot_world_diff(Handle, theirs, text, room, count));
            return parts.Length == 0 ? null : new Difference(parts.Split('\0'));
        }
    }
}
