// Memory and text that cross between C# and C, without `unsafe`.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Mien
{
    /// <summary>The part of the imports that mien.h cannot give. Native.cs has the rest.</summary>
    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Dll = "__Internal";
#else
        const string Dll = "mien";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        [UnmanagedFunctionPointer(Cdecl)]
        public delegate int SightCallback(IntPtr user, ref Point from, ref Point to);

        [UnmanagedFunctionPointer(Cdecl)]
        public delegate float FactCallback(IntPtr user, Id fact, Entity who, Entity whom);

        [UnmanagedFunctionPointer(Cdecl)]
        public delegate Entity CandidateCallback(IntPtr user, Id behaviour, Entity who, int index);

        // A `ref` cannot be null.
        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_place(Block world, Entity entity, IntPtr nowhere);
    }

    /// <summary>Native memory with a blob or a world in it. It is freed once it is disposed of, no
    /// call is using it, and no other block depends on it.</summary>
    internal sealed class Block : SafeHandle
    {
        readonly Block parent;
        public readonly IntPtr Memory;

        public Block(long size, Block parent = null) : base(IntPtr.Zero, true)
        {
            Memory = Marshal.AllocHGlobal(new IntPtr(Math.Max(size, 1)));
            if (parent != null) {
                bool added = false;
                parent.DangerousAddRef(ref added);
                this.parent = parent;
            }
        }

        public override bool IsInvalid => Memory == IntPtr.Zero;

        /// <summary>Sets the pointer that native functions receive for this block.</summary>
        public void PointAt(IntPtr content) => SetHandle(content);

        protected override bool ReleaseHandle()
        {
            Marshal.FreeHGlobal(Memory);
            parent?.DangerousRelease();
            return true;
        }
    }

    /// <summary>Holds an array still. A null array has the address zero.</summary>
    internal struct Pin : IDisposable
    {
        readonly GCHandle handle;

        public Pin(Array array)
        {
            handle = array == null ? default(GCHandle) : GCHandle.Alloc(array, GCHandleType.Pinned);
        }

        public IntPtr Address => handle.IsAllocated ? handle.AddrOfPinnedObject() : IntPtr.Zero;

        public void Dispose()
        {
            if (handle.IsAllocated) {
                handle.Free();
            }
        }
    }

    internal static class SizeOf<T> where T : struct
    {
        public static readonly int Bytes = Marshal.SizeOf<T>();
    }

    internal static class Interop
    {
        public static string ReadText(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) {
                length++;
            }
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        /// <summary>How much of an array is meant: all of it if `count` is null. C cannot see where
        /// an array ends, so every length passes through here.</summary>
        public static int Extent(Array array, string name, int? count = null)
        {
            if (array == null) {
                throw new ArgumentNullException(name);
            }
            if (count < 0 || count > array.Length) {
                throw new ArgumentOutOfRangeException(
                    name, $"{count} items are needed, and the array has {array.Length}");
            }
            return count ?? array.Length;
        }

        public static void Check(Status status)
        {
            if (status != Status.Ok) {
                throw new MienException(status);
            }
        }
    }

    /// <summary>IL2CPP knows this by its name alone.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
}
