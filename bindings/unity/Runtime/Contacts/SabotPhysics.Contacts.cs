using System;
using Unity.Collections;
using UnityEngine;

namespace Sabot
{
    public static partial class SabotPhysics
    {
        public delegate void ContactEventDelegate(SabotPhysicsScene scene, NativeArray<SabotContactPairHeader>.ReadOnly headerArray);

        /// <summary>After each step and before its messages, with the collisions of the colliders that provide contacts.</summary>
        public static event ContactEventDelegate ContactEvent;

        /// <summary>Whether collision messages are sent. Trigger messages and ContactEvent do not depend on it.</summary>
        public static bool invokeCollisionCallbacks { get => Physics.invokeCollisionCallbacks; set => Physics.invokeCollisionCallbacks = value; }

        internal static ContactEventDelegate ContactHandlers => ContactEvent;
    }
}
