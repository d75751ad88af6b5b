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

        /// <summary>Before each step and on the main thread, with the contacts of the colliders that have modifiable ones.</summary>
        public static event Action<SabotPhysicsScene, NativeArray<SabotModifiableContactPair>> ContactModifyEvent;

        /// <summary>Gets those of continuous bodies, unless the same handler has had them from ContactModifyEvent.</summary>
        public static event Action<SabotPhysicsScene, NativeArray<SabotModifiableContactPair>> ContactModifyEventCCD;

        /// <summary>Whether collision messages are sent. Trigger messages and ContactEvent do not depend on it.</summary>
        public static bool invokeCollisionCallbacks { get => Physics.invokeCollisionCallbacks; set => Physics.invokeCollisionCallbacks = value; }

        internal static ContactEventDelegate ContactHandlers => ContactEvent;
        internal static Action<SabotPhysicsScene, NativeArray<SabotModifiableContactPair>> ModifyHandlers => ContactModifyEvent;
        internal static Action<SabotPhysicsScene, NativeArray<SabotModifiableContactPair>> ContinuousModifyHandlers => ContactModifyEventCCD;
    }
}
