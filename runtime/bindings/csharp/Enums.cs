// The names and constants of mien.h, which says what each one means.
using System;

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
        World = 0xffffffff,
    }

    /// <summary>An entity's lasting name, which outlives its handle.</summary>
    public enum EntityKey : ulong { None = 0 }

    public enum Status
    {
        Ok = 0,
        BadArgument = 1,
        NotFinite = 2,
        NotFound = 3,
        NoEntity = 4,
        ReadOnly = 5,
        TooSmall = 6,
        Misaligned = 7,
        WorldFull = 8,
        NeedsTarget = 9,
        BadTime = 10,
        Unsupported = 11,
        WrongScope = 12,
        KeyInUse = 13,
        TiesFull = 14,
        QueueFull = 15,
        OutboxFull = 16,
        Unavailable = 17,
        NotDoing = 18,
        MidTick = 19,
        NotABlob = 20,
        BlobVersion = 21,
        BlobSize = 22,
        BlobChecksum = 23,
        BlobMalformed = 24,
        NotASave = 30,
        SaveVersion = 31,
        SaveDamaged = 32,
        WrongSave = 33,
    }

    public enum Kind : uint
    {
        Trait = 1,
        Character = 2,
        Choice = 3,
        Option = 4,
        Population = 5,
        Action = 6,
        Event = 7,
        Goal = 8,
        Routine = 9,
        Rule = 10,
        Role = 11,
    }

    [Flags]
    public enum InfoFlags : uint
    {
        None = 0,
        Linked = 1,
        Strongest = 2,
        Formula = 4,
        Drifting = 8,
        Archetype = 16,
        Targeted = 32,
        Thing = 64,
        OfTies = 128,
        OfWorld = 256,
        Joint = 512,
    }

    public enum Simd : uint { Best = 0, None = 1, Sse2 = 2, Avx2 = 3, Avx512 = 4 }

    public enum Senses : uint { BuiltIn = 0, Fed = 1 }

    public enum Picked : ushort { None = 0, Best = 1, Held = 2, Random = 3 }

    public enum ReasonKind : uint
    {
        Option = 1,
        Requirement = 2,
        Consideration = 3,
        Action = 4,
        Goal = 5,
        Routine = 6,
        Obstacle = 7,
        Step = 8,
        Input = 9,
    }

    [Flags]
    public enum ControlFlags : uint
    {
        None = 0,
        /// <summary>It never decides, though rules still run: the player, say.</summary>
        Controlled = 1,
        /// <summary>Its actions last until <see cref="World.Report"/>.</summary>
        Animated = 2,
    }

    public enum NoticeKind : uint
    {
        None = 0,
        Start = 1,
        Join = 2,
        Perform = 3,
        Done = 4,
        Failed = 5,
        Interrupted = 6,
        Refused = 7,
        Lost = 8,
        Event = 9,
        Perceived = 10,
        Rule = 11,
        Change = 12,
    }

    /// <summary>The notices that a world posts.</summary>
    [Flags]
    public enum Post : uint
    {
        /// <summary>Every kind from Start to Lost.</summary>
        Actions = 0x1fe,
        Events = 1 << (int)NoticeKind.Event,
        Perceptions = 1 << (int)NoticeKind.Perceived,
        Rules = 1 << (int)NoticeKind.Rule,
        Changes = 1 << (int)NoticeKind.Change,
        All = 0x1ffe,
    }

    public enum Change : uint { Added = 1, Dropped = 2, Renamed = 3 }
}
