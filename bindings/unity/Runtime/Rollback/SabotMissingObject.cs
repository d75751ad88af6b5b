using System;
using UnityEngine;

namespace Sabot
{
    /// <summary>An object that a snapshot has and Unity has not. It is good only during the event.</summary>
    public sealed class SabotMissingObject
    {
        internal Action<GameObject> Replacing;

        internal SabotMissingObject(Engine.GameObject native) => Native = native;

        /// <summary>For its name, pose and components.</summary>
        public Engine.GameObject Native { get; }

        /// <summary>0 unless it was spawned with one.</summary>
        public uint NetworkId => Native.NetworkId;

        /// <summary>
        /// Makes an object that takes no part in physics yet, such as a new instance of its prefab, stand for this one.
        /// Children are matched by name and components by class, and all take the snapshot's values.
        /// </summary>
        public void Replace(GameObject replacement)
        {
            if (Replacing == null) throw new InvalidOperationException("An object can be replaced once, and only during the event.");
            Replacing(replacement);
            Replacing = null;
        }
    }
}
