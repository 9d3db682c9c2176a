// The structs that a game uses in place of those of mien.h that hold pointers or arrays.
using System.Runtime.InteropServices;

namespace Mien
{
    /// <summary>The ground is the plane of X and Y.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Point
    {
        public float X, Y, Z;

        public Point(float x, float y, float z = 0)
        {
            X = x;
            Y = y;
            Z = z;
        }
    }

    /// <summary>A direction on the ground, of any length. Zero sees all round.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Facing
    {
        public float X, Y;

        public Facing(float x, float y)
        {
            X = x;
            Y = y;
        }
    }

    public partial struct Decision
    {
        /// <summary>The score of an option whose requirement failed.</summary>
        public const float RuledOut = Native.RuledOut;
    }

    /// <summary>One line of an explanation.</summary>
    public struct Reason
    {
        public ReasonKind Kind;
        public Id Option;
        public string Text;
        public float Input;
        public float Output;
        public int Index;
        public Entity Target;
    }

    /// <summary>One part of a value, or one stack of a status.</summary>
    public struct Part
    {
        public PartKind Kind;
        public Id Id;
        public string Name;
        public float Amount;
        /// <summary>The action or rule that applied a status.</summary>
        public Id Cause;
        public EntityKey By;
        /// <summary>Microseconds until a status ends; zero if no end is set.</summary>
        public long Left;
    }

    /// <summary>One line of the description of a mind.</summary>
    public struct Highlight
    {
        public HighlightKind Kind;
        public Id Id;
        public EntityKey Actor;
        public EntityKey Target;
        public EntityKey Item;
        public string Name;
        public string Label;
        public string Aspect;
        public float Value;
        public float Strength;
    }

    /// <summary>A field left at null or zero takes what the content says.</summary>
    public struct EventDef
    {
        public Id Event;
        public Entity Actor;
        public Entity Target;
        /// <summary>If given, the event reaches this one and nobody else.</summary>
        public Entity Recipient;
        /// <summary>If given, the recipient hears it from this one, as a rumour.</summary>
        public Entity Source;
        public float Confidence;
        public float? Amount;
        public float? Loudness;
        public Point? Position;
        /// <summary>A third that it is about, such as what was stolen.</summary>
        public Entity Item;
    }

    public struct Info
    {
        public Id Id;
        public InfoFlags Flags;
        /// <summary>The id as written.</summary>
        public string Text;
        public string Name;
        public string Aspect;
        public string Low;
        public string High;
        public float Min;
        public float Max;
    }

    public struct SaveInfo
    {
        /// <summary>True for a world, false for one entity.</summary>
        public bool IsWhole;
        public long Time;
        /// <summary>The options of the world that was saved.</summary>
        public WorldDef Def;
    }

    /// <summary>A way in which the blob differs from the one that was saved with.</summary>
    public struct Difference
    {
        public Change Change;
        public Kind Kind;
        public Id Id;
        public string Text;
    }

    public struct RestoreReport
    {
        public const int MaxDifferences = 1024;

        /// <summary>The first <see cref="MaxDifferences"/> of them.</summary>
        public Difference[] Differences;
        public int DifferenceCount;
        public bool IsSameBlob;
        public int ValuesClamped;
        public int ActionsCancelled;
        public int MemoriesDropped;
        public int DefinitionsLost;
    }
}
