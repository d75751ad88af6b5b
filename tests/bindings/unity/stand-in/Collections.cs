using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Unity.Collections
{
    public enum Allocator { Invalid, None, Temp, TempJob, Persistent }
    public enum NativeArrayOptions { UninitializedMemory, ClearMemory }

    /// <summary>Unity refuses a managed T at run time, and this at compile time.</summary>
    public unsafe struct NativeArray<T> : IDisposable, IEnumerable<T> where T : unmanaged
    {
        internal IntPtr Start;

        public NativeArray(int length, Allocator allocator, NativeArrayOptions options = NativeArrayOptions.ClearMemory)
        {
            (Start, Length) = (Marshal.AllocHGlobal(length * sizeof(T) + 1), length);
            new Span<byte>((void*)Start, length * sizeof(T)).Clear();
            ++StandIn.Player.NativeAllocations;
        }

        public NativeArray(T[] array, Allocator allocator) : this(array.Length, allocator) => array.CopyTo(new Span<T>((void*)Start, Length));

        public int Length { get; private set; }
        public bool IsCreated => Start != IntPtr.Zero;
        public T this[int index] { get => *At(index); set => *At(index) = value; }

        public NativeArray<T> GetSubArray(int start, int length) => start >= 0 && length >= 0 && start + length <= Length
            ? new() { Start = Start + start * sizeof(T), Length = length }
            : throw new ArgumentOutOfRangeException(nameof(length));

        public ReadOnly AsReadOnly() => new(this);
        public T[] ToArray() => new Span<T>((void*)Start, Length).ToArray();
        public Enumerator GetEnumerator() => new(this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public void Dispose()
        {
            if (!IsCreated) throw new ObjectDisposedException("The NativeArray is already disposed.");
            Marshal.FreeHGlobal(Start);
            this = default;
            --StandIn.Player.NativeAllocations;
        }

        T* At(int index) => (uint)index < Length ? (T*)Start + index : throw new IndexOutOfRangeException();

        public struct Enumerator : IEnumerator<T>
        {
            NativeArray<T> items;
            int index;

            internal Enumerator(NativeArray<T> items) => (this.items, index) = (items, -1);

            public T Current => items[index];
            object IEnumerator.Current => Current;

            public bool MoveNext() => ++index < items.Length;
            public void Reset() => index = -1;
            public void Dispose() { }
        }

        public struct ReadOnly
        {
            NativeArray<T> items;

            internal ReadOnly(NativeArray<T> items) => this.items = items;

            public int Length => items.Length;
            public T this[int index] => items[index];

            public T[] ToArray() => items.ToArray();
        }
    }
}

namespace Unity.Collections.LowLevel.Unsafe
{
    public static unsafe class NativeArrayUnsafeUtility
    {
        public static void* GetUnsafePtr<T>(this NativeArray<T> nativeArray) where T : unmanaged => (void*)nativeArray.Start;
    }

    /// <summary>C# cannot say these things, so they lean on Mono's layout of its own types.</summary>
    public static unsafe class UnsafeUtility
    {
        public static void* AddressOf<T>(ref T output) where T : struct
        {
            TypedReference reference = __makeref(output);
#pragma warning disable CS8500
            return ((void**)&reference)[1];
#pragma warning restore CS8500
        }

        public static int GetFieldOffset(FieldInfo field) =>
            (int)field.GetType().GetMethod("GetFieldOffset", StandIn.LifeCycle.Declared).Invoke(field, null);

        public static T ReadArrayElement<T>(void* source, int index) where T : unmanaged => ((T*)source)[index];
    }
}
