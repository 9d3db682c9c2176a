// Generated from mien.h by `./dev generate`: edit the header, not this.
using System;
using System.Runtime.InteropServices;

namespace Mien
{
    /// <summary>A field left at zero takes its default. A null pointer in its place means all
    /// defaults. Memory for ties, memories, statuses and minds is only taken if the blob has a
    /// use for them.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct WorldDef
    {
        internal int Size;
        /// <summary>entities alive at once; default 64, at most MIEN_MAX_ENTITIES</summary>
        public int Capacity;
        /// <summary>decides every random pick</summary>
        public ulong Seed;
        /// <summary>the grain of time; default 5 ms, or `beat` if less</summary>
        public long Tick;
        /// <summary>how often a character thinks; default 0.25 s; rounded down to ticks</summary>
        public long Beat;
        /// <summary>A choice with a margin remembers its last answer about this many targets for
        /// each character, and forgets the one least recently asked about, with a MIEN_LOST.
        /// Default 4, at most 255.</summary>
        public int HeldTargets;
        public Simd Simd;
        /// <summary>All entities share one pool of ties and one of memories, each of `capacity`
        /// times this many. So one entity may have any number. Authored ties have room besides.
        /// When a pool is full, the least significant goes, with a MIEN_LOST; no role goes for a
        /// passing tie. The defaults are 8 and 16, plus a share for smaller worlds that lets up to
        /// 128 all know each other.</summary>
        public int Ties;
        public int Memories;
        /// <summary>targets to score before a search may stop; default and most 255</summary>
        public int Candidates;
        /// <summary>The states that its search for a plan may go through in one tick; default 64. A
        /// search that needs more goes on in later ticks, and has room for 256 times as
        /// many.</summary>
        public int PlanNodes;
        /// <summary>Events waiting for the next tick. The default is 256, and for each entity as
        /// many as the content lets one send at once, from 1 to 16.</summary>
        public int Queue;
        /// <summary>notices waiting for mien_poll; default 256 + capacity / 8</summary>
        public int Outbox;
        /// <summary>those that you want; by default actions, goals and lines</summary>
        public Post Notices;
        /// <summary>threads that may be in mien_think at once; default 1, at most 255</summary>
        public int Workers;
        /// <summary>how far characters see; default 20</summary>
        public float Sight;
        /// <summary>the whole angle of the cone, in degrees; default 360</summary>
        public float FieldOfView;
        /// <summary>anything this near is noticed even from behind; default 2</summary>
        public float Nearness;
        public Senses Senses;
        /// <summary>The pool of applied statuses, for each entity. It is shared and defaults as
        /// that of memories does. When it is full, the stack that does least over its whole life
        /// goes.</summary>
        public int Statuses;
        public Up Up;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Decision
    {
        /// <summary>zero if every option was ruled out</summary>
        public Id Option;
        public float Score;
        /// <summary>the option's place in mien_blob_options</summary>
        public ushort Index;
        public Picked How;
    }

    /// <summary>What a character believes happened. It may be false.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Belief
    {
        public Id Event;
        public EntityKey Actor;
        public EntityKey Target;
        /// <summary>who told it, or zero if it was there</summary>
        public EntityKey Source;
        public long Time;
        public float Amount;
        /// <summary>as it is now, after fading</summary>
        public float Confidence;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Notice
    {
        public long Time;
        public Id What;
        public Id Cause;
        /// <summary>the number of the event that it is about or follows from, or zero</summary>
        public ulong Event;
        public NoticeKind Kind;
        public Entity Entity;
        public Entity Target;
        public float Value;
        public float Detail;
        /// <summary>What a line is about; an event's item; or, for the partner in an action, who
        /// asked.</summary>
        public Entity About;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Activity
    {
        /// <summary>zero for none</summary>
        public Id Action;
        /// <summary>the goal or routine that it serves, or zero</summary>
        public Id Cause;
        public long Since;
        public Entity Target;
        /// <summary>MIEN_START, MIEN_JOIN or MIEN_PERFORM; zero if it has not begun</summary>
        public NoticeKind Stage;
        public float Score;
        /// <summary>its place in the routine</summary>
        public int Step;
    }

    internal static partial class Native
    {
        [StructLayout(LayoutKind.Sequential)]
        public partial struct Info
        {
            internal int Size;
            public InfoFlags Flags;
            public Id Id;
            public IntPtr Text;
            public IntPtr Name;
            public IntPtr Aspect;
            public IntPtr Low;
            public IntPtr High;
            public float Min;
            public float Max;
        }

        [StructLayout(LayoutKind.Sequential)]
        public partial struct SpawnDef
        {
            internal int Size;
            public int Number;
            public Id Character;
            public Id Population;
            public ulong Seed;
            public EntityKey Key;
            public IntPtr Traits;
            public IntPtr Values;
            public int Count;
            internal int Reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public partial struct Batch
        {
            internal int Size;
            public int Count;
            public Id Choice;
            public IntPtr Entities;
            public IntPtr Targets;
            public IntPtr Decisions;
            public IntPtr Scores;
            public long ScoreCapacity;
            public Entity Target;
            internal int Reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public partial struct Reason
        {
            public Id Option;
            public IntPtr Text;
            public ReasonKind Kind;
            public float Input;
            public float Output;
            public int Index;
            public Entity Target;
            internal int Reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public partial struct StatusDef
        {
            internal int Size;
            public Entity Entity;
            public Id Status;
            public EntityKey Other;
            public EntityKey By;
            public float Strength;
            public float Seconds;
        }

        [StructLayout(LayoutKind.Sequential)]
        public partial struct Part
        {
            public Id Id;
            public Id Cause;
            public EntityKey By;
            public long Left;
            public IntPtr Name;
            public PartKind Kind;
            public float Amount;
        }

        [StructLayout(LayoutKind.Sequential)]
        public partial struct Highlight
        {
            public Id Id;
            public EntityKey Actor;
            public EntityKey Target;
            public EntityKey Item;
            public IntPtr Name;
            public IntPtr Label;
            public IntPtr Aspect;
            public HighlightKind Kind;
            public float Value;
            public float Strength;
        }

        [StructLayout(LayoutKind.Sequential)]
        public partial struct Body
        {
            public Point Position;
            public Facing Facing;
        }

        [StructLayout(LayoutKind.Sequential)]
        public partial struct EventDef
        {
            internal int Size;
            public Gives Given;
            public Id Event;
            public Entity Actor;
            public Entity Target;
            public Entity Recipient;
            public Entity Source;
            public float Confidence;
            public float Amount;
            public float Loudness;
            public Point Position;
            public Entity Item;
            internal int Reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public partial struct SaveInfo
        {
            internal int Size;
            public int IsWhole;
            public long Time;
        }

        [StructLayout(LayoutKind.Sequential)]
        public partial struct Difference
        {
            public Id Id;
            public IntPtr Text;
            public Kind Kind;
            public Change Change;
        }

        [StructLayout(LayoutKind.Sequential)]
        public partial struct RestoreReport
        {
            internal int Size;
            public int Capacity;
            public IntPtr Differences;
            public int Count;
            public int IsSameBlob;
            public int ValuesClamped;
            public int ActionsCancelled;
            public int MemoriesDropped;
            public int DefinitionsLost;
        }
    }
}
