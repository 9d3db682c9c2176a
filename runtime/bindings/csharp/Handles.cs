// The three kinds of name. Each is an enum, so that they cannot be mixed up.
namespace Mien
{
    /// <summary>Names anything in a blob. It is an enum so that it can be a constant in a switch:
    /// see <c>mien compile --csharp</c> and <see cref="Library.IdOf"/>.</summary>
    public enum Id : ulong { None = 0 }

    /// <summary>A handle to a spawned character or thing.</summary>
    public enum Entity : uint
    {
        None = 0,
        /// <summary>Stands in for an entity to reach the world's own traits.</summary>
        World = (uint)Native.World,
    }

    /// <summary>An entity's lasting name, which outlives its handle.</summary>
    public enum EntityKey : ulong { None = 0 }
}
