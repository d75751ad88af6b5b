using System;
using System.Collections.Generic;

namespace Sabot.Engine
{
    /// <summary>
    /// For dictionaries and sets of ids. C#'s own hash is the exclusive or of a number's halves, which in ids tend to rise
    /// together, so thousands can share one bucket.
    /// </summary>
    public sealed class IdComparer : IEqualityComparer<ulong>, IEqualityComparer<(ulong Id, IntPtr Class)>
    {
        public static readonly IdComparer Instance = new();

        IdComparer() { }

        public bool Equals(ulong a, ulong b) => a == b;
        public int GetHashCode(ulong id) => unchecked((int)id + (int)(id >> 32) * 40503);

        bool IEqualityComparer<(ulong Id, IntPtr Class)>.Equals((ulong Id, IntPtr Class) a, (ulong Id, IntPtr Class) b) => a == b;
        int IEqualityComparer<(ulong Id, IntPtr Class)>.GetHashCode((ulong Id, IntPtr Class) key) => GetHashCode(key.Id);
    }
}
