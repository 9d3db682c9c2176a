using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Mien
{
    /// <summary>Content made by <c>mien compile</c>. It is read-only, and may serve many worlds on
    /// many threads. Its worlds go on working after it is disposed of.</summary>
    public sealed class Blob : IDisposable
    {
        const int ReasonCapacity = 128;

        readonly Block block;
        bool isDisposed;

        // The block itself stays open for as long as a world needs it.
        internal Block Block => isDisposed ? throw new ObjectDisposedException("Blob") : block;

        /// <summary>Copies and verifies the bytes. Any are safe to pass.</summary>
        /// <exception cref="MienException">They are not a whole, sound blob.</exception>
        public Blob(byte[] bytes)
        {
            int size = Interop.Extent(bytes, nameof(bytes));
            block = new Block(size);
            Marshal.Copy(bytes, 0, block.Memory, size);
            Status status = Native.mien_blob_open(block.Memory, size, out var blob, out _);
            if (status != Status.Ok) {
                var text = new byte[ReasonCapacity];
                Native.mien_blob_diagnose(block.Memory, size, text, text.Length);
                block.Dispose();
                throw new MienException(status, Encoding.UTF8.GetString(text).TrimEnd('\0'));
            }
            block.PointAt(blob);
        }

        public void Dispose()
        {
            isDisposed = true;
            block.Dispose();
        }

        public Info Describe(Kind kind, Id id) =>
            TryDescribe(kind, id, out Info info) ? info : throw new MienException(Status.NotFound);

        /// <returns>False if the blob has nothing of that kind with that id.</returns>
        public bool TryDescribe(Kind kind, Id id, out Info info)
        {
            info = default(Info);
            var found = new Native.Info { Size = SizeOf<Native.Info>.Bytes };
            Status status = Native.mien_blob_describe(Block, kind, id, ref found);
            if (status == Status.NotFound) {
                return false;
            }
            Interop.Check(status);
            info = new Info {
                Id = found.Id,
                Flags = found.Flags,
                Text = Interop.ReadText(found.Text),
                Name = Interop.ReadText(found.Name),
                Aspect = Interop.ReadText(found.Aspect),
                Low = Interop.ReadText(found.Low),
                High = Interop.ReadText(found.High),
                Min = found.Min,
                Max = found.Max,
            };
            GC.KeepAlive(this);
            return true;
        }

        /// <summary>The name of the value that a leaf has when it reads this number.</summary>
        /// <returns>Null if the trait has no such named value.</returns>
        public string ValueName(Id trait, float number)
        {
            var found = new Native.Info { Size = SizeOf<Native.Info>.Bytes };
            Status status = Native.mien_blob_value(Block, trait, (int)number, ref found);
            if (status == Status.NotFound) {
                return null;
            }
            Interop.Check(status);
            string name = Interop.ReadText(found.Name);
            GC.KeepAlive(this);
            return name;
        }

        /// <summary>The number of a named value, whose id is that of such as "job.state.hired".
        /// </summary>
        public int ValueNumber(Id value) => (int)Describe(Kind.Value, value).Min;

        public Id[] List(Kind kind)
        {
            Interop.Check(Native.mien_blob_list(Block, kind, null, 0, out int count));
            var ids = new Id[count];
            Interop.Check(Native.mien_blob_list(Block, kind, ids, count, out count));
            return ids;
        }

        /// <summary>A choice's options, in the order of their scores.</summary>
        public Id[] Options(Id choice)
        {
            Interop.Check(Native.mien_blob_options(Block, choice, null, 0, out int count));
            var ids = new Id[count];
            Interop.Check(Native.mien_blob_options(Block, choice, ids, count, out count));
            return ids;
        }

        /// <summary>A line's text, with these names in place of {self}, {target} and {about}.
        /// </summary>
        public string LineText(Id line, string speaker = null, string target = null,
            string about = null)
        {
            byte[] first = Encoding.UTF8.GetBytes(speaker + "\0");
            byte[] second = Encoding.UTF8.GetBytes(target + "\0");
            byte[] third = Encoding.UTF8.GetBytes(about + "\0");
            Interop.Check(
                Native.mien_line_text(Block, line, first, second, third, null, 0, out int size));
            var text = new byte[size];
            Interop.Check(
                Native.mien_line_text(Block, line, first, second, third, text, size, out size));
            return Encoding.UTF8.GetString(text, 0, size - 1);
        }

        /// <summary>How many bytes of native memory such a world takes.</summary>
        public long WorldSize(WorldDef def = default(WorldDef))
        {
            def.Size = SizeOf<WorldDef>.Bytes;
            Interop.Check(Native.mien_world_size(Block, ref def, out long size));
            return size;
        }
    }
}
