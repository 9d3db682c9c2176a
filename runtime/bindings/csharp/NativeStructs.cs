// The structs of mien.h that hold pointers or sizes, and so stay out of a game's sight.
using System;
using System.Runtime.InteropServices;

namespace Mien
{
    internal static partial class Native
    {
        [Flags]
        public enum Gives : uint { Amount = 1, Position = 2, Loudness = 4 }

        [StructLayout(LayoutKind.Sequential)]
        public struct Info
        {
            public int Size;
            public InfoFlags Flags;
            public Id Id;
            public IntPtr Text, Name, Aspect, Low, High;
            public float Min, Max;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct SpawnDef
        {
            public int Size;
            public uint Number;
            public Id Character, Population;
            public ulong Seed;
            public EntityKey Key;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Batch
        {
            public int Size, Count;
            public Id Choice;
            public IntPtr Entities, Targets, Decisions, Scores;
            public long ScoreCapacity;
            public Entity Target;
            public uint Reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Reason
        {
            public Id Option;
            public IntPtr Text;
            public ReasonKind Kind;
            public float Input, Output;
            public int Index;
            public Entity Target;
            public uint Reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Body
        {
            public Point Position;
            public Facing Facing;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct EventDef
        {
            public int Size;
            public Gives Given;
            public Id Event;
            public Entity Actor, Target, Recipient, Source;
            public float Confidence, Amount, Loudness;
            public Point Position;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct SaveInfo
        {
            public int Size, IsWhole;
            public long Time;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Difference
        {
            public Id Id;
            public IntPtr Text;
            public Kind Kind;
            public Change Change;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct RestoreReport
        {
            public int Size, Capacity;
            public IntPtr Differences;
            public int Count, IsSameBlob;
            public int ValuesClamped, ActionsCancelled, MemoriesDropped, DefinitionsLost;
        }
    }
}
