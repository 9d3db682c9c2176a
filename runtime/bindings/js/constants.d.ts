// Generated from mien.h by `./dev generate`: edit the header, not this.
/** Stands in for an entity when reading or writing a trait of the world's own. */
export const WORLD: number;
export const SECOND: number;
export const MAX_ENTITIES: number;
/** Sets up to MIEN_MAX_SETS different traits so that all hold at once, as a character's <set> lines
 * do. Their order does not matter. Sets that cannot all hold get the nearest compromise: `miss`,
 * which may be null, receives the furthest that any trait ended from its value. Errors:
 * MIEN_READ_ONLY; MIEN_BAD_ARGUMENT for too many sets or a trait given twice; MIEN_WRONG_SCOPE if
 * only some are the world's. */
export const MAX_SETS: number;
/** The score of an option whose requirement failed. Every other score is in 0..1. */
export const RULED_OUT: number;
/** Describes a mind, for a character sheet or a dialogue system. It lists the traits of each
 * aspect, then ties, then memories, then what the entity is doing. Each of those groups has its
 * strongest first, and no more than `most`, which is from 1 to MIEN_MAX_HIGHLIGHTS. */
export const MAX_HIGHLIGHTS: number;

export enum Status {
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

export enum Kind {
  None = 0,
  Trait = 1,
  /** archetypes and things too */
  Character = 2,
  Choice = 3,
  Option = 4,
  Population = 5,
  Action = 6,
  /** every action is also a kind of event */
  Event = 7,
  Goal = 8,
  Routine = 9,
  Rule = 10,
  Role = 11,
  Status = 43,
  /** a leaf's named value, such as "job.state.hired" */
  Value = 48,
  /** an option that can be said: `text` is its key, and `name` its text */
  Line = 49,
}

/** A trait with none of the first three bits is a leaf. */
export enum InfoFlags {
  None = 0,
  Linked = 1,
  Strongest = 2,
  /** or a status that has a condition, and so cannot be applied */
  Formula = 4,
  Drifting = 8,
  Archetype = 16,
  /** a choice, action or goal that is about someone or something */
  Targeted = 32,
  /** a thing, or a trait or status of things */
  Thing = 64,
  /** a trait or status of ties */
  OfTies = 128,
  /** a trait of the world */
  OfWorld = 256,
  /** an action that needs a partner's consent */
  Joint = 512,
}

/** How characters come to know what is around them. */
export enum Senses {
  /** from positions, on a grid */
  BuiltIn = 0,
  /** from mien_perceive, and events with a `recipient` */
  Fed = 1,
}

/** The notices that a world posts. A notice of kind k has the bit 1 << k. */
export enum Post {
  None = 0,
  /** every kind from MIEN_START to MIEN_LOST */
  Actions = 510,
  Events = 512,
  Perceptions = 1024,
  Rules = 2048,
  Changes = 4096,
  /** MIEN_GAVE_UP and MIEN_OUT_OF_BUDGET */
  Goals = 24576,
  /** MIEN_APPLIED and MIEN_REMOVED */
  Statuses = 98304,
  /** MIEN_SAY and MIEN_ABOUT_ABSENT */
  Lines = 393216,
  All = 524286,
}

/** Which axis of a position is height. The other two are the ground. */
export enum Up {
  ZUp = 0,
  YUp = 1,
}

/** How a choice came to its answer. */
export enum Picked {
  /** every option was ruled out */
  None = 0,
  /** the highest score; among equals, the first by id */
  Best = 1,
  /** the last answer, which nothing beats by more than the margin */
  Held = 2,
  Random = 3,
}

/** The kinds of line in an explanation, with what its `input` and `output` hold for each. */
export enum ReasonKind {
  None = 0,
  /** its weight; its score */
  Option = 1,
  /** both 1 if it is met, or else 0 */
  Requirement = 2,
  /** its input; the curve's value */
  Consideration = 3,
  /** these three are as an option, once for each target */
  Action = 4,
  Goal = 5,
  Routine = 6,
  /** both 0; `text` says what else rules it out, such as a cooldown */
  Obstacle = 7,
  /** `option` and `target` are an action that serves it; its cost in all; how many times in a row
   * */
  Step = 8,
  /** of the policy that is the last consideration; its value; zero */
  Input = 9,
  /** It does not interrupt, and `text` says why: the running action's score; the score to beat. */
  Commitment = 10,
  /** More targets would do than mien_world_def.candidates: how many were scored; how many not. */
  Unseen = 11,
  /** Both 0; `text` is a requirement, of the action or goal `option`, that no plan can meet. After
   * steps, it is what they stop short of. */
  Unmet = 12,
  /** both 0; the plan reaches the goal, after more steps than these */
  MoreSteps = 13,
}

export enum PartKind {
  None = 0,
  /** what a leaf holds, with its drift */
  Stored = 1,
  /** a term of a leaf's offset */
  Offset = 2,
  /** what the trait `id` adds */
  Influence = 3,
  /** one stack of the status `id` */
  Status = 4,
  /** a link, or a term of a formula */
  Term = 5,
  /** what it takes to keep the value in its range */
  Limit = 6,
}

/** The kinds of highlight, with what `id`, `label`, `value` and `strength` hold for each. */
export enum HighlightKind {
  None = 0,
  /** The trait; its pole or named value; its value; how far that is from its start, 0..1. */
  Trait = 1,
  /** The same for the strongest trait of the tie to `target`. If the entity has a role toward that
   * one, `label` names the role and `strength` is 1 more. */
  Tie = 2,
  /** the event; ""; its amount; the confidence in it */
  Memory = 3,
  /** the action; the goal or routine that it serves; its score; 1 */
  Intent = 4,
}

/** What the game takes over for an entity. It starts with neither bit. */
export enum ControlFlags {
  None = 0,
  /** it never decides, though rules still run: the player, say */
  Controlled = 1,
  /** its actions last until mien_report, and not for their duration */
  Animated = 2,
}

/** What a notice reports. In each kind, `entity` is whom it is about. */
export enum NoticeKind {
  None = 0,
  /** walk to within `detail` of the target, unless PERFORM follows at once */
  Start = 1,
  /** it has agreed to be the partner of `target`, and waits */
  Join = 2,
  /** play the action; `detail` is its duration in seconds */
  Perform = 3,
  Done = 4,
  Failed = 5,
  Interrupted = 6,
  /** `target` would not take part, so it never started */
  Refused = 7,
  /** something found no room, or was evicted; `detail` is a mien_loss */
  Lost = 8,
  /** `what` is an event by `entity` on `target`, of amount `value`; `cause` the action or rule.
   * `detail` is 1 if it is only being told of. */
  Event = 9,
  /** An event reached it, with confidence `value`; `target` told of it, if anyone did. */
  Perceived = 10,
  /** the rule `what` ran */
  Rule = 11,
  /** The trait `what` went from `detail` to `value`, by the action or rule `cause`. For a tie,
   * `target` is its other end; for the world, `entity` is MIEN_WORLD. */
  Change = 12,
  /** The goal `what`, on `target`, made no progress, and is set aside for `detail` seconds. */
  GaveUp = 13,
  /** The search for a plan for the goal `what`, on `target`, ran out of room, so there may be one
   * that was not found. `detail` is 1 if it goes part of the way meanwhile. */
  OutOfBudget = 14,
  /** `detail` is how many seconds the new stack lasts; zero if no end is set */
  Applied = 15,
  Removed = 16,
  /** It says the line `what` to `target`, for `detail` seconds. `value` is the line's score, and
   * `cause` the action or rule, if there is one. */
  Say = 17,
  /** It comes just before a MIEN_SAY that is about someone who is not in the world, and so has no
   * handle. `what` is their key. */
  AboutAbsent = 18,
}

/** What a MIEN_LOST is about. From MIEN_LOST_EFFECT on, `value` is how many were lost: a flood is
 * told in one notice, which names nothing and nobody. */
export enum Loss {
  /** the event `what` found no room, or was too far down a chain */
  Event = 0,
  /** the same, for one that was only being told of */
  Rumour = 1,
  /** an effect of `cause` had no room; `what` is its role, if any */
  Effect = 2,
  /** the tie from `entity` to the key `what`, whose handle is `target` */
  Tie = 3,
  /** its memory of the event `what`, whose actor is `target` */
  Memory = 4,
  /** the record of the one with the key `what`, who had been despawned */
  Absentee = 5,
  /** a stack of the status `what`, on `entity` or its tie to `target` */
  Status = 6,
  /** the past of the trait `what`, or of others, for `entity` returning */
  History = 7,
  /** some past `candidates`: of the behaviour `what` or mien_perceive */
  Targets = 8,
  /** past `held_targets`, its last to the choice `what` about `target` */
  Answer = 9,
}

export enum Change {
  None = 0,
  Added = 1,
  Dropped = 2,
  Renamed = 3,
}

/** A recording holds the blob, a save, and from then on every call that changes the world and every
 * answer that the game's callbacks give. From it `mien replay` can explain any past decision. */
export enum RecordingMode {
  /** drain it often, say each frame, and append the bytes to a file */
  All = 0,
  /** the oldest part makes way; drain it when you want a bug report */
  Latest = 1,
}
