using System;
using System.Reflection;
using Unity.Collections;
using Unity.Collections.LowLevel.Unsafe;
using UnityEngine;
using UnityEngine.Scripting;
#if UNITY_6000_3_OR_NEWER
using ObjectId = UnityEngine.EntityId;
#else
using ObjectId = System.Int32;
#endif

namespace Sabot
{
    /// <summary>
    /// Unity's ObjectDispatcher, which lists the objects that have changed. Unity's renderers rely on it, but it is
    /// internal, so it is reached by reflection. Anything here throws if a version of Unity has changed its shape.
    /// </summary>
    sealed class Dispatcher : IDisposable
    {
        public const string ClassName = "UnityEngine.ObjectDispatcher";
        public const string TypeDataName = "UnityEngine.TypeDispatchData", TransformDataName = "UnityEngine.TransformDispatchData";

        readonly Type type = Find(ClassName);
        readonly object dispatcher;

        public Dispatcher()
        {
            dispatcher = Activator.CreateInstance(type);
            // Otherwise it forgets its types when the editor is paused for long.
            type.GetProperty("maxDispatchHistoryFramesCount").SetValue(dispatcher, int.MaxValue);
        }

        /// <summary>Returns a function that reports each Transform that has changed in that way since its last call.</summary>
        public Action TrackTransforms(string way, Action<ObjectId> report) =>
            TrackTransforms(typeof(Transform), way, report) + TrackTransforms(typeof(RectTransform), way, report);

        /// <summary>The same for any edit of an object of that class.</summary>
        public Action TrackObjects(Type tracked, Action<ObjectId> report)
        {
            Type scopes = type.GetNestedType("TypeTrackingFlags"), data = Find(TypeDataName);
            Method("EnableTypeTracking", scopes, typeof(Type[])).Invoke(dispatcher, new[] { Enum.Parse(scopes, "All"), new[] { tracked } });
            MethodInfo dispatch = Method("DispatchTypeChangesAndClear", typeof(Type), typeof(Action<>).MakeGenericType(data), typeof(bool), typeof(bool));
            return Make(nameof(ObjectFeed), new[] { data }, dispatch, tracked, report);
        }

        public void Dispose() => ((IDisposable)dispatcher).Dispose();

        static Type Find(string name) => typeof(Transform).Assembly.GetType(name, throwOnError: true);

        Action TrackTransforms(Type tracked, string way, Action<ObjectId> report)
        {
            Type ways = type.GetNestedType("TransformTrackingType"), data = Find(TransformDataName);
            object chosen = Enum.Parse(ways, way);
            Method("EnableTransformTracking", ways, typeof(Type[])).Invoke(dispatcher, new[] { chosen, new[] { tracked } });
            MethodInfo dispatch = Method("DispatchTransformChangesAndClear", typeof(Type), ways, typeof(Action<>).MakeGenericType(data));
            return Make(nameof(TransformFeed), new[] { ways, data }, dispatch, tracked, chosen, report);
        }

        MethodInfo Method(string name, params Type[] parameters) => type.GetMethod(name, parameters) ?? throw new MissingMethodException(ClassName, name);

        Action Make(string feed, Type[] hiddenTypes, params object[] arguments) => (Action)typeof(Dispatcher)
            .GetMethod(feed, BindingFlags.Instance | BindingFlags.NonPublic).MakeGenericMethod(hiddenTypes).Invoke(this, arguments);

        // Delegates with Unity's exact types, so that asking allocates nothing.
        [Preserve]
        Action TransformFeed<TWay, TData>(MethodInfo method, Type tracked, TWay way, Action<ObjectId> report) where TData : struct
        {
            var dispatch = (Action<Type, TWay, Action<TData>>)method.CreateDelegate(typeof(Action<Type, TWay, Action<TData>>), dispatcher);
            Action<TData> read = Reader<TData>("transformedID", report);
            return () => dispatch(tracked, way, read);
        }

        [Preserve]
        Action ObjectFeed<TData>(MethodInfo method, Type tracked, Action<ObjectId> report) where TData : struct
        {
            const bool Sorted = false, IdsOnly = true;
            var dispatch = (Action<Type, Action<TData>, bool, bool>)method.CreateDelegate(typeof(Action<Type, Action<TData>, bool, bool>), dispatcher);
            Action<TData> read = Reader<TData>("changedID", report);
            return () => dispatch(tracked, read, Sorted, IdsOnly);
        }

        static unsafe Action<TData> Reader<TData>(string fieldName, Action<ObjectId> report) where TData : struct
        {
            FieldInfo field = typeof(TData).GetField(fieldName);
            if (field?.FieldType != typeof(NativeArray<ObjectId>)) throw new MissingFieldException(typeof(TData).Name, fieldName);
            int offset = UnsafeUtility.GetFieldOffset(field);
            return data =>
            {
                var ids = UnsafeUtility.ReadArrayElement<NativeArray<ObjectId>>((byte*)UnsafeUtility.AddressOf(ref data) + offset, 0);
                for (int i = 0; i < ids.Length; ++i) report(ids[i]);
            };
        }
    }
}
