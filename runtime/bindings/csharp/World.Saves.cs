// Saves of a whole world or of one entity.
using System;

namespace Mien
{
    public sealed partial class World
    {
        /// <summary>Saves everything, or one entity, in a new array.</summary>
        public byte[] Save(Entity entity = Entity.World)
        {
            var bytes = new byte[Save(null, entity)];
            Save(bytes, entity);
            return bytes;
        }

        /// <summary>The same into your buffer, with no garbage.</summary>
        /// <returns>How many bytes it takes.</returns>
        public int Save(byte[] buffer, Entity entity = Entity.World)
        {
            using (var pinned = new Pin(buffer)) {
                int capacity = buffer?.Length ?? 0;
                Check(Native.mien_save(block, entity, pinned.Address, capacity, out long size));
                return checked((int)size);
            }
        }

        /// <summary>Replaces all that is in the world with a save, or with the first `length` bytes
        /// of a buffer. A damaged one throws, and leaves the world as it was.</summary>
        public RestoreReport Restore(byte[] bytes, int? length = null) =>
            RestoreWith(bytes, length, (IntPtr save, int size, ref Native.RestoreReport report) =>
                Native.mien_restore(block, save, size, ref report));

        /// <summary>Brings one entity back under its key, with a new handle.</summary>
        public Entity RestoreEntity(byte[] bytes, out RestoreReport report, int? length = null)
        {
            Entity entity = Entity.None;
            Restorer restore = (IntPtr save, int size, ref Native.RestoreReport native) =>
                Native.mien_restore_entity(block, save, size, out entity, ref native);
            report = RestoreWith(bytes, length, restore);
            return entity;
        }

        delegate Status Restorer(IntPtr save, int size, ref Native.RestoreReport report);

        Native.Difference[] nativeDifferences;

        RestoreReport RestoreWith(byte[] bytes, int? length, Restorer restore)
        {
            int size = Interop.Extent(bytes, nameof(bytes), length);
            if (nativeDifferences == null) {
                nativeDifferences = new Native.Difference[RestoreReport.MaxDifferences];
            }
            // The differences' texts point into the save, so it stays pinned until they are read.
            using (Pin save = new Pin(bytes), differences = new Pin(nativeDifferences)) {
                var report = new Native.RestoreReport {
                    Size = SizeOf<Native.RestoreReport>.Bytes,
                    Capacity = nativeDifferences.Length,
                    Differences = differences.Address,
                };
                Check(restore(save.Address, size, ref report));
                return new RestoreReport {
                    Differences = ReadDifferences(Math.Min(report.Count, report.Capacity)),
                    DifferenceCount = report.Count,
                    IsSameBlob = report.IsSameBlob != 0,
                    ValuesClamped = report.ValuesClamped,
                    ActionsCancelled = report.ActionsCancelled,
                    MemoriesDropped = report.MemoriesDropped,
                    DefinitionsLost = report.DefinitionsLost,
                };
            }
        }

        Difference[] ReadDifferences(int count)
        {
            var differences = new Difference[count];
            for (int i = 0; i < count; i++) {
                Native.Difference found = nativeDifferences[i];
                differences[i] = new Difference {
                    Change = found.Change,
                    Kind = found.Kind,
                    Id = found.Id,
                    Text = Interop.ReadText(found.Text),
                };
            }
            GC.KeepAlive(this);
            return differences;
        }
    }
}
