using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Sabot.Engine
{
    /// <summary>What every call into the library needs. The functions are in Native.g.cs.</summary>
    static unsafe partial class Native
    {
        // These players are linked with the library.
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "sabot_native";
#endif

        /// <summary>The bytes of stack that a call sets aside for each text.</summary>
        public const int ShortText = 256;

        public delegate int ListCall<T>(T* items, int capacity, int* count) where T : unmanaged;

        static Native()
        {
            int version = sabot_abi_version();
            if (version >> 16 != AbiMajor || (version & 0xFFFF) < AbiMinor)
            {
                throw new SabotException($"The {Library} library has interface {version >> 16}.{version & 0xFFFF}, " +
                    $"but this assembly needs {AbiMajor}.{AbiMinor}. If you have just updated Sabot, restart the editor.");
            }
        }

        public static void Check(int status)
        {
            if (status != Ok) throw Failure(status);
        }

        /// <summary>Also keeps the finalizer off what the call was given.</summary>
        public static void Check(int status, object inUse)
        {
            Check(status);
            GC.KeepAlive(inUse);
        }

        static SabotException Failure(int status)
        {
            string message = Text(sabot_last_error());
            return status switch
            {
                InvalidValue => new InvalidValueException(message),
                InvalidOperation => new InvalidStateException(message),
                DeadHandle => new DeadHandleException(message),
                FileError => new FileException(message),
                _ => new SabotException(message),
            };
        }

        public static T NotNull<T>(T value, string name) where T : class =>
            value ?? throw new InvalidValueException(name + " must not be null.");

        /// <summary>For `fixed`: null if empty. Roslyn rejects ReadOnlySpan's own way as Mono 6.8 declares it.</summary>
        public static ref T Start<T>(ReadOnlySpan<T> items) => ref MemoryMarshal.GetReference(items.IsEmpty ? default : items);

        public static int Flag(bool value) => value ? 1 : 0;

        public static byte[] Utf8(string text, string name) => Encoding.UTF8.GetBytes(WithoutNul(text, name) + '\0');

        /// <summary>Without a terminator. It allocates only if the room is too small.</summary>
        public static Span<byte> Utf8(string text, string name, Span<byte> room)
        {
            int length = Encoding.UTF8.GetByteCount(WithoutNul(text, name));
            if (length > room.Length) return Encoding.UTF8.GetBytes(text);
            fixed (char* letters = text) fixed (byte* bytes = &Start<byte>(room)) Encoding.UTF8.GetBytes(letters, text.Length, bytes, length);
            return room.Slice(0, length);
        }

        static string WithoutNul(string text, string name) =>
            NotNull(text, name).IndexOf('\0') < 0 ? text : throw new InvalidValueException(name + " must not contain a NUL.");

        public static string Text(byte* text)
        {
            int length = 0;
            while (text[length] != 0) ++length;
            return Encoding.UTF8.GetString(text, length);
        }

        /// <summary>If a list did not fit, makes room for the call to be repeated.</summary>
        public static bool Grow<T>(ref T[] buffer, int count)
        {
            if (count <= buffer.Length) return false;
            buffer = new T[Math.Max(count, (int)Math.Min(count * 3L / 2, int.MaxValue))];
            return true;
        }

        /// <summary>Allocates, so it is not for what runs every step.</summary>
        public static T[] ReadList<T>(ListCall<T> call, int guess = 64) where T : unmanaged
        {
            var items = new T[guess];
            int count;
            do
            {
                fixed (T* start = items) Check(call(start, items.Length, &count));
            } while (Grow(ref items, count));
            Array.Resize(ref items, count);
            return items;
        }

        public static string ReadText(ListCall<byte> call) => Encoding.UTF8.GetString(ReadList(call));

        public static string[] ReadLines(ListCall<byte> call) =>
            ReadText(call).Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries);

        public static string[] ListNames(int kind) => ReadLines((text, room, count) => sabot_list_names(kind, text, room, count));
    }
}
