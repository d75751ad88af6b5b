using System;
using Unity.Collections;
using Unity.Collections.LowLevel.Unsafe;

namespace Sabot
{
    /// <summary>A NativeArray that is kept, and grows. It can be used again after Dispose.</summary>
    sealed class NativeBuffer<T> : IDisposable where T : unmanaged
    {
        NativeArray<T> items;

        public unsafe T* Start => (T*)items.GetUnsafePtr();

        /// <summary>That many items, with any contents. Earlier results are no longer valid.</summary>
        public NativeArray<T> Take(int count)
        {
            if (!items.IsCreated || items.Length < count)
            {
                Dispose();
                items = new NativeArray<T>(2 * count + 1, Allocator.Persistent);
            }
            return items.GetSubArray(0, count);
        }

        public void Dispose()
        {
            if (items.IsCreated) items.Dispose();
        }
    }
}
