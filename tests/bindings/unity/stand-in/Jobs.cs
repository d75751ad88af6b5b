// Jobs run as soon as they are scheduled, on the caller's thread.

using System;
using System.Collections.Generic;
using StandIn;
using Unity.Jobs;

namespace Unity.Jobs
{
    public struct JobHandle
    {
        public bool IsCompleted => true;

        public void Complete() { }
    }

    public interface IJob
    {
        void Execute();
    }

    public static class IJobExtensions
    {
        public static JobHandle Schedule<T>(this T jobData, JobHandle dependsOn = default) where T : struct, IJob
        {
            jobData.Execute();
            return default;
        }
    }
}

namespace UnityEngine.Jobs
{
    public struct TransformAccess
    {
        internal Transform Target;

        public void SetLocalPositionAndRotation(Vector3 localPosition, Quaternion localRotation)
        {
            ++Player.JobWrites;
            Target.SetLocalPositionAndRotation(localPosition, localRotation);
        }

        public void GetLocalPositionAndRotation(out Vector3 localPosition, out Quaternion localRotation) =>
            Target.GetLocalPositionAndRotation(out localPosition, out localRotation);
    }

    public struct TransformAccessArray : IDisposable
    {
        internal List<Transform> Transforms;

        public TransformAccessArray(int capacity, int desiredJobCount = -1)
        {
            Transforms = new List<Transform>(capacity);
            ++Player.NativeAllocations;
        }

        public bool isCreated => Transforms != null;

        public void Add(Transform transform) => Transforms.Add(transform);

        public void RemoveAtSwapBack(int index)
        {
            Transforms[index] = Transforms[Transforms.Count - 1];
            Transforms.RemoveAt(Transforms.Count - 1);
        }

        public void Dispose()
        {
            Transforms = null;
            --Player.NativeAllocations;
        }
    }

    public interface IJobParallelForTransform
    {
        void Execute(int index, TransformAccess transform);
    }

    public static class IJobParallelForTransformExtensions
    {
        /// <summary>Backwards, since Unity promises no order. It skips destroyed Transforms, as Unity does.</summary>
        public static JobHandle Schedule<T>(this T jobData, TransformAccessArray transforms, JobHandle dependsOn = default)
            where T : struct, IJobParallelForTransform
        {
            for (int i = transforms.Transforms.Count - 1; i >= 0; --i)
            {
                if (transforms.Transforms[i] != null) jobData.Execute(i, new TransformAccess { Target = transforms.Transforms[i] });
            }
            return default;
        }
    }
}
