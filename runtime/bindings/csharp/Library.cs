// Mien for C#: docs/reference/bindings.md introduces it, and mien.h has the details of each call.
using System;
using System.Text;

namespace Mien
{
    /// <summary>A call failed, and changed nothing.</summary>
    public sealed class MienException : Exception
    {
        public Status Status { get; }

        internal MienException(Status status, string reason = null)
            : base(reason ?? Library.TextOf(status))
        {
            Status = status;
        }
    }

    public static class Library
    {
        /// <summary>The native library's major * 10000 + minor * 100 + patch.</summary>
        public static uint Version => (uint)Native.mien_version();

        public static string TextOf(Status status) =>
            Interop.ReadText(Native.mien_status_text(status));

        /// <summary>The id of a name such as "model.trait". This allocates: keep it.</summary>
        public static Id IdOf(string name) =>
            name == null ? Id.None : Native.mien_id_of(Encoding.UTF8.GetBytes(name + "\0"));

        /// <summary>Checks a save, or the first `length` bytes of a buffer.</summary>
        public static SaveInfo DescribeSave(byte[] bytes, int? length = null)
        {
            var info = new Native.SaveInfo { Size = SizeOf<Native.SaveInfo>.Bytes };
            var def = new WorldDef { Size = SizeOf<WorldDef>.Bytes };
            int size = Interop.Extent(bytes, nameof(bytes), length);
            using (var save = new Pin(bytes)) {
                Interop.Check(Native.mien_save_describe(save.Address, size, ref info, ref def));
            }
            return new SaveInfo { IsWhole = info.IsWhole != 0, Time = info.Time, Def = def };
        }
    }
}
