// Internal in Unity too. It tells as little as Unity's might: nothing of what is inactive, and no move to another scene.

using System;
using System.Collections.Generic;
using Unity.Collections;

namespace UnityEngine
{
    struct TypeDispatchData
    {
        public Object[] changed;
        public NativeArray<int> changedID, destroyedID;
    }

    struct TransformDispatchData
    {
        public NativeArray<int> transformedID, parentID;
    }

    sealed class ObjectDispatcher : IDisposable
    {
        public enum TransformTrackingType { GlobalTRS, LocalTRS, Hierarchy }

        [Flags]
        public enum TypeTrackingFlags { SceneObjects = 1, Assets = 2, EditorOnlyObjects = 4, Default = 3, All = 7 }

        sealed class Tracker
        {
            public Type Type;
            public TransformTrackingType? Way;
            public readonly List<int> Ids = new();
            public readonly HashSet<int> Listed = new();
        }

        static readonly List<Tracker> everyTracker = new();

        readonly List<Tracker> trackers = new();
        NativeArray<int> buffer = new(64, Allocator.Persistent);

        public int maxDispatchHistoryFramesCount { get; set; }

        public void EnableTypeTracking(TypeTrackingFlags typeTrackingMask, params Type[] types) => Track(types, null);
        public void EnableTransformTracking(TransformTrackingType trackingType, params Type[] types) => Track(types, trackingType);

        public void DispatchTypeChangesAndClear(Type type, Action<TypeDispatchData> callback, bool sortByInstanceID = false, bool noScriptingArray = false) =>
            callback(new TypeDispatchData { changedID = Take(type, null) });

        public void DispatchTransformChangesAndClear(Type type, TransformTrackingType trackingType, Action<TransformDispatchData> callback) =>
            callback(new TransformDispatchData { transformedID = Take(type, trackingType) });

        public void Dispose()
        {
            everyTracker.RemoveAll(trackers.Contains);
            buffer.Dispose();
        }

        internal static void Note(Object changed, TransformTrackingType? way = null)
        {
            if (everyTracker.Count == 0 || StandIn.Player.Untracked.Contains(changed.GetType())) return;
            foreach (Tracker tracker in everyTracker)
            {
                if (tracker.Way == way && tracker.Type == changed.GetType() && tracker.Listed.Add(changed.Id)) tracker.Ids.Add(changed.Id);
            }
        }

        void Track(Type[] types, TransformTrackingType? way)
        {
            foreach (Type type in types)
            {
                trackers.Add(new Tracker { Type = type, Way = way });
                everyTracker.Add(trackers[trackers.Count - 1]);
            }
        }

        // Newest first, since Unity promises no order.
        NativeArray<int> Take(Type type, TransformTrackingType? way)
        {
            foreach (Tracker tracker in trackers)
            {
                if (tracker.Type != type || tracker.Way != way) continue;
                int count = tracker.Ids.Count;
                if (buffer.Length < count)
                {
                    buffer.Dispose();
                    buffer = new NativeArray<int>(2 * count, Allocator.Persistent);
                }
                for (int i = 0; i < count; ++i) tracker.Listed.Remove(buffer[count - 1 - i] = tracker.Ids[i]);
                tracker.Ids.Clear();
                return buffer.GetSubArray(0, count);
            }
            throw new InvalidOperationException($"Tracking is not enabled for {type.Name}.");
        }
    }
}
