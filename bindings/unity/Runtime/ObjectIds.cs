using UnityEngine;
#if UNITY_6000_3_OR_NEWER
using ObjectId = UnityEngine.EntityId;
#else
using ObjectId = System.Int32;
#endif

namespace Sabot
{
    /// <summary>How unmanaged structs name Unity's objects: by instance id, and from Unity 6.3 on by entity id.</summary>
    static class ObjectIds
    {
#if UNITY_6000_3_OR_NEWER
        public static ObjectId Of(Object target) => target is null ? default : target.GetEntityId();
        public static T Find<T>(ObjectId id) where T : Object => Resources.EntityIdToObject(id) as T;
#else
        public static ObjectId Of(Object target) => target is null ? default : target.GetInstanceID();
        public static T Find<T>(ObjectId id) where T : Object => Resources.InstanceIDToObject(id) as T;
#endif
    }
}
