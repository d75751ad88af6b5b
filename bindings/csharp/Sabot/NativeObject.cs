using System;
using System.Text;

namespace Sabot.Engine
{
    /// <summary>Refers to something in the native library. Once that is gone, using it throws DeadHandleException.</summary>
    public abstract unsafe class NativeObject
    {
        internal ulong Handle;
        /// <summary>0 unless this is within a world.</summary>
        internal ulong IdInWorld;

        private protected NativeObject() { }

        public bool Alive => Native.sabot_alive(Handle, IdInWorld) != 0;

        internal void Check(int status) => Native.Check(status, this);

        private protected T Get<T>(Property property) where T : unmanaged
        {
            T value;
            Check(Native.sabot_get(Handle, IdInWorld, property.Number, &value, sizeof(T)));
            return value;
        }

        private protected void Set<T>(Property property, T value) where T : unmanaged =>
            Check(Native.sabot_set(Handle, IdInWorld, property.Number, &value, sizeof(T)));

        private protected string GetText(Property property) =>
            Native.ReadText((text, room, count) => Native.sabot_get_text(Handle, IdInWorld, property.Number, text, room, count));

        private protected void SetText(Property property, string value)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(Native.NotNull(value, property.ToString()));
            fixed (byte* start = bytes) Check(Native.sabot_set(Handle, IdInWorld, property.Number, start, bytes.Length));
        }

        private protected void SetResource(Property property, Resource value)
        {
            Set(property, value?.Handle ?? 0);
            GC.KeepAlive(value);
        }

        private protected void Call(Method method, Argument* arguments, int count) =>
            Check(Native.sabot_call(Handle, IdInWorld, method.Number, arguments, count, null, 0, null));

        private protected T Call<T>(Method method, Argument* arguments, int count) where T : unmanaged
        {
            T result;
            Check(Native.sabot_call(Handle, IdInWorld, method.Number, arguments, count, &result, sizeof(T), null));
            return result;
        }

        /// <summary>False if the result is empty.</summary>
        private protected bool TryCall<T>(Method method, Argument* arguments, int count, out T result) where T : unmanaged
        {
            int found;
            fixed (T* place = &result) Check(Native.sabot_call(Handle, IdInWorld, method.Number, arguments, count, place, sizeof(T), &found));
            return found != 0;
        }

        /// <summary>Calls the method again if the list is longer than was guessed.</summary>
        private protected T[] CallForList<T>(Method method, Argument* arguments, int count) where T : unmanaged => Native.ReadList<T>(
            (items, room, length) => Native.sabot_call(Handle, IdInWorld, method.Number, arguments, count, items, checked(room * sizeof(T)), length),
            512 / sizeof(T));

        private protected string CallForText(Method method, Argument* arguments, int count) =>
            Encoding.UTF8.GetString(CallForList<byte>(method, arguments, count));
    }
}
