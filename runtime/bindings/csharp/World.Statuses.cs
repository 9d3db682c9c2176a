// Statuses, what values are made of, and descriptions of whole minds. In these calls `other` is the
// far end of a tie, or None for the entity's own statuses and traits.
namespace Mien
{
    public sealed partial class World
    {
        public const int MaxHighlights = (int)Native.MaxHighlights;

        Native.Part[] nativeParts = new Native.Part[0];
        Native.Highlight[] nativeHighlights = new Native.Highlight[0];

        /// <summary>Adds one stack. With no `seconds`, it lasts as the content says.</summary>
        public void ApplyStatus(Entity entity, Id status, EntityKey other = EntityKey.None,
            EntityKey by = EntityKey.None, float strength = 1, float seconds = 0)
        {
            var def = new Native.StatusDef {
                Size = SizeOf<Native.StatusDef>.Bytes,
                Entity = entity,
                Status = status,
                Other = other,
                By = by,
                Strength = strength,
                Seconds = seconds,
            };
            Check(Native.mien_apply_status(block, ref def));
        }

        public void RemoveStatus(Entity entity, Id status, EntityKey other = EntityKey.None) =>
            Check(Native.mien_remove_status(block, entity, other, status));

        /// <summary>Every stack that holds. Each amount is its strength, after fading.</summary>
        public int Statuses(Entity entity, Part[] parts, EntityKey other = EntityKey.None)
        {
            Check(Native.mien_statuses(block, entity, other, RoomFor(parts, ref nativeParts),
                parts?.Length ?? 0, out int count));
            return CopyParts(parts, count);
        }

        /// <summary>The parts of a trait's value, whose amounts add up to it.</summary>
        public int Parts(Entity entity, Id trait, Part[] parts, EntityKey other = EntityKey.None)
        {
            Check(Native.mien_parts(block, entity, other, trait, RoomFor(parts, ref nativeParts),
                parts?.Length ?? 0, out int count));
            return CopyParts(parts, count);
        }

        /// <summary>Up to `most` traits of each aspect, ties and memories, then intent.</summary>
        public int DescribeMind(Entity entity, int most, Highlight[] highlights)
        {
            Check(Native.mien_describe_mind(block, entity, most,
                RoomFor(highlights, ref nativeHighlights), highlights?.Length ?? 0, out int count));
            for (int i = 0; highlights != null && i < count; i++) {
                Native.Highlight line = nativeHighlights[i];
                highlights[i] = new Highlight {
                    Kind = line.Kind,
                    Id = line.Id,
                    Actor = line.Actor,
                    Target = line.Target,
                    Item = line.Item,
                    Name = TextAt(line.Name),
                    Label = TextAt(line.Label),
                    Aspect = TextAt(line.Aspect),
                    Value = line.Value,
                    Strength = line.Strength,
                };
            }
            return count;
        }

        static T[] RoomFor<T>(System.Array wanted, ref T[] kept)
        {
            if (wanted != null && wanted.Length > kept.Length) {
                kept = new T[wanted.Length];
            }
            return wanted == null ? null : kept;
        }

        int CopyParts(Part[] parts, int count)
        {
            for (int i = 0; parts != null && i < count; i++) {
                Native.Part line = nativeParts[i];
                parts[i] = new Part {
                    Kind = line.Kind,
                    Id = line.Id,
                    Name = TextAt(line.Name),
                    Amount = line.Amount,
                    Cause = line.Cause,
                    By = line.By,
                    Left = line.Left,
                };
            }
            return count;
        }
    }
}
