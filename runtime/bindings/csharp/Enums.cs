// Generated from mien.h by `./dev generate`: edit the header, not this.
using System;

namespace Mien
{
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
        RoundingMode = 34,
        RecordingGap = 35,
    }

    public enum Kind : uint
    {
        None = 0,
        Trait = 1,
        /// <summary>archetypes and things too</summary>
        Character = 2,
        Choice = 3,
        Option = 4,
        Population = 5,
        Action = 6,
        /// <summary>every action is also a kind of event</summary>
        Event = 7,
        Goal = 8,
        Routine = 9,
        Rule = 10,
        Role = 11,
        Status = 43,
        /// <summary>a leaf's named value, such as "job.state.hired"</summary>
        Value = 48,
        /// <summary>an option that can be said: `text` is its key, and `name` its text</summary>
        Line = 49,
    }

    /// <summary>A trait with none of the first three bits is a leaf.</summary>
    [Flags]
    public enum InfoFlags : uint
    {
        None = 0,
        Linked = 1,
        Strongest = 2,
        /// <summary>or a status that has a condition, and so cannot be applied</summary>
        Formula = 4,
        Drifting = 8,
        Archetype = 16,
        /// <summary>a choice, action or goal that is about someone or something</summary>
        Targeted = 32,
        /// <summary>a thing, or a trait or status of things</summary>
        Thing = 64,
        /// <summary>a trait or status of ties</summary>
        OfTies = 128,
        /// <summary>a trait of the world</summary>
        OfWorld = 256,
        /// <summary>an action that needs a partner's consent</summary>
        Joint = 512,
    }

    /// <summary>Instruction sets. All give the same bits; asking for one is for tests and
    /// benchmarks.</summary>
    public enum Simd : uint
    {
        Best = 0,
        None = 1,
        Sse2 = 2,
        Avx2 = 3,
        Avx512 = 4,
    }

    /// <summary>How characters come to know what is around them.</summary>
    public enum Senses : uint
    {
        /// <summary>from positions, on a grid</summary>
        BuiltIn = 0,
        /// <summary>from mien_perceive, and events with a `recipient`</summary>
        Fed = 1,
    }

    /// <summary>The notices that a world posts. A notice of kind k has the bit 1 &lt;&lt;
    /// k.</summary>
    [Flags]
    public enum Post : uint
    {
        None = 0,
        /// <summary>every kind from MIEN_START to MIEN_LOST</summary>
        Actions = 510,
        Events = 512,
        Perceptions = 1024,
        Rules = 2048,
        Changes = 4096,
        /// <summary>MIEN_GAVE_UP and MIEN_OUT_OF_BUDGET</summary>
        Goals = 24576,
        /// <summary>MIEN_APPLIED and MIEN_REMOVED</summary>
        Statuses = 98304,
        /// <summary>MIEN_SAY and MIEN_ABOUT_ABSENT</summary>
        Lines = 393216,
        All = 524286,
    }

    /// <summary>Which axis of a position is height. The other two are the ground.</summary>
    public enum Up : uint
    {
        ZUp = 0,
        YUp = 1,
    }

    /// <summary>How a choice came to its answer.</summary>
    public enum Picked : ushort
    {
        /// <summary>every option was ruled out</summary>
        None = 0,
        /// <summary>the highest score; among equals, the first by id</summary>
        Best = 1,
        /// <summary>the last answer, which nothing beats by more than the margin</summary>
        Held = 2,
        Random = 3,
    }

    /// <summary>The kinds of line in an explanation, with what its `input` and `output` hold
    /// for each.</summary>
    public enum ReasonKind : uint
    {
        None = 0,
        /// <summary>its weight; its score</summary>
        Option = 1,
        /// <summary>both 1 if it is met, or else 0</summary>
        Requirement = 2,
        /// <summary>its input; the curve's value</summary>
        Consideration = 3,
        /// <summary>these three are as an option, once for each target</summary>
        Action = 4,
        Goal = 5,
        Routine = 6,
        /// <summary>both 0; `text` says what else rules it out, such as a cooldown</summary>
        Obstacle = 7,
        /// <summary>`option` and `target` are an action that serves it; its cost in all; how many
        /// times in a row</summary>
        Step = 8,
        /// <summary>of the policy that is the last consideration; its value; zero</summary>
        Input = 9,
        /// <summary>It does not interrupt, and `text` says why: the running action's score; the
        /// score to beat.</summary>
        Commitment = 10,
        /// <summary>More targets would do than mien_world_def.candidates: how many were scored; how
        /// many not.</summary>
        Unseen = 11,
        /// <summary>Both 0; `text` is a requirement, of the action or goal `option`, that no plan
        /// can meet. After steps, it is what they stop short of.</summary>
        Unmet = 12,
        /// <summary>both 0; the plan reaches the goal, after more steps than these</summary>
        MoreSteps = 13,
    }

    public enum PartKind : uint
    {
        None = 0,
        /// <summary>what a leaf holds, with its drift</summary>
        Stored = 1,
        /// <summary>a term of a leaf's offset</summary>
        Offset = 2,
        /// <summary>what the trait `id` adds</summary>
        Influence = 3,
        /// <summary>one stack of the status `id`</summary>
        Status = 4,
        /// <summary>a link, or a term of a formula</summary>
        Term = 5,
        /// <summary>what it takes to keep the value in its range</summary>
        Limit = 6,
    }

    /// <summary>The kinds of highlight, with what `id`, `label`, `value` and `strength` hold
    /// for each.</summary>
    public enum HighlightKind : uint
    {
        None = 0,
        /// <summary>The trait; its pole or named value; its value; how far that is from its start,
        /// 0..1.</summary>
        Trait = 1,
        /// <summary>The same for the strongest trait of the tie to `target`. If the entity has a
        /// role toward that one, `label` names the role and `strength` is 1 more.</summary>
        Tie = 2,
        /// <summary>the event; ""; its amount; the confidence in it</summary>
        Memory = 3,
        /// <summary>the action; the goal or routine that it serves; its score; 1</summary>
        Intent = 4,
    }

    /// <summary>What the game takes over for an entity. It starts with neither bit.</summary>
    [Flags]
    public enum ControlFlags : uint
    {
        None = 0,
        /// <summary>it never decides, though rules still run: the player, say</summary>
        Controlled = 1,
        /// <summary>its actions last until mien_report, and not for their duration</summary>
        Animated = 2,
    }

    /// <summary>The fields of a mien_event_def that replace what the content says.</summary>
    [Flags]
    internal enum Gives : uint
    {
        None = 0,
        Amount = 1,
        Position = 2,
        Loudness = 4,
    }

    /// <summary>What a notice reports. In each kind, `entity` is whom it is about.</summary>
    public enum NoticeKind : uint
    {
        None = 0,
        /// <summary>walk to within `detail` of the target, unless PERFORM follows at once</summary>
        Start = 1,
        /// <summary>it has agreed to be the partner of `target`, and waits</summary>
        Join = 2,
        /// <summary>play the action; `detail` is its duration in seconds</summary>
        Perform = 3,
        Done = 4,
        Failed = 5,
        Interrupted = 6,
        /// <summary>`target` would not take part, so it never started</summary>
        Refused = 7,
        /// <summary>something found no room, or was evicted; `detail` is a mien_loss</summary>
        Lost = 8,
        /// <summary>`what` is an event by `entity` on `target`, of amount `value`; `cause` the
        /// action or rule. `detail` is 1 if it is only being told of.</summary>
        Event = 9,
        /// <summary>An event reached it, with confidence `value`; `target` told of it, if anyone
        /// did.</summary>
        Perceived = 10,
        /// <summary>the rule `what` ran</summary>
        Rule = 11,
        /// <summary>The trait `what` went from `detail` to `value`, by the action or rule `cause`.
        /// For a tie, `target` is its other end; for the world, `entity` is MIEN_WORLD.</summary>
        Change = 12,
        /// <summary>The goal `what`, on `target`, made no progress, and is set aside for `detail`
        /// seconds.</summary>
        GaveUp = 13,
        /// <summary>The search for a plan for the goal `what`, on `target`, ran out of room, so
        /// there may be one that was not found. `detail` is 1 if it goes part of the way
        /// meanwhile.</summary>
        OutOfBudget = 14,
        /// <summary>`detail` is how many seconds the new stack lasts; zero if no end is
        /// set</summary>
        Applied = 15,
        Removed = 16,
        /// <summary>It says the line `what` to `target`, for `detail` seconds. `value` is the
        /// line's score, and `cause` the action or rule, if there is one.</summary>
        Say = 17,
        /// <summary>It comes just before a MIEN_SAY that is about someone who is not in the world,
        /// and so has no handle. `what` is their key.</summary>
        AboutAbsent = 18,
    }

    /// <summary>What a MIEN_LOST is about. From MIEN_LOST_EFFECT on, `value` is how many were
    /// lost: a flood is told in one notice, which names nothing and nobody.</summary>
    public enum Loss : uint
    {
        /// <summary>the event `what` found no room, or was too far down a chain</summary>
        Event = 0,
        /// <summary>the same, for one that was only being told of</summary>
        Rumour = 1,
        /// <summary>an effect of `cause` had no room; `what` is its role, if any</summary>
        Effect = 2,
        /// <summary>the tie from `entity` to the key `what`, whose handle is `target`</summary>
        Tie = 3,
        /// <summary>its memory of the event `what`, whose actor is `target`</summary>
        Memory = 4,
        /// <summary>the record of the one with the key `what`, who had been despawned</summary>
        Absentee = 5,
        /// <summary>a stack of the status `what`, on `entity` or its tie to `target`</summary>
        Status = 6,
        /// <summary>the past of the trait `what`, or of others, for `entity` returning</summary>
        History = 7,
        /// <summary>some past `candidates`: of the behaviour `what` or mien_perceive</summary>
        Targets = 8,
        /// <summary>past `held_targets`, its last to the choice `what` about `target`</summary>
        Answer = 9,
    }

    public enum Change : uint
    {
        None = 0,
        Added = 1,
        Dropped = 2,
        Renamed = 3,
    }

    /// <summary>A recording holds the blob, a save, and from then on every call that changes
    /// the world and every answer that the game's callbacks give. From it `mien replay` can
    /// explain any past decision.</summary>
    public enum RecordingMode : uint
    {
        /// <summary>drain it often, say each frame, and append the bytes to a file</summary>
        All = 0,
        /// <summary>the oldest part makes way; drain it when you want a bug report</summary>
        Latest = 1,
    }
}
