// Generated from mien.h by `./dev generate`: edit the header, not this.
import { enumeration } from './memory.js';

export const WORLD = 4294967295;
export const SECOND = 1000000;
export const MAX_ENTITIES = 1000000;
export const MAX_SETS = 64;
export const RULED_OUT = -1.0;
export const MAX_HIGHLIGHTS = 16;

export const Status = enumeration({
  Ok: 0,
  BadArgument: 1,
  NotFinite: 2,
  NotFound: 3,
  NoEntity: 4,
  ReadOnly: 5,
  TooSmall: 6,
  Misaligned: 7,
  WorldFull: 8,
  NeedsTarget: 9,
  BadTime: 10,
  Unsupported: 11,
  WrongScope: 12,
  KeyInUse: 13,
  TiesFull: 14,
  QueueFull: 15,
  OutboxFull: 16,
  Unavailable: 17,
  NotDoing: 18,
  MidTick: 19,
  NotABlob: 20,
  BlobVersion: 21,
  BlobSize: 22,
  BlobChecksum: 23,
  BlobMalformed: 24,
  NotASave: 30,
  SaveVersion: 31,
  SaveDamaged: 32,
  WrongSave: 33,
  RoundingMode: 34,
  RecordingGap: 35,
});

export const Kind = enumeration({
  None: 0,
  Trait: 1,
  Character: 2,
  Choice: 3,
  Option: 4,
  Population: 5,
  Action: 6,
  Event: 7,
  Goal: 8,
  Routine: 9,
  Rule: 10,
  Role: 11,
  Status: 43,
  Value: 48,
  Line: 49,
});

export const InfoFlags = enumeration({
  None: 0,
  Linked: 1,
  Strongest: 2,
  Formula: 4,
  Drifting: 8,
  Archetype: 16,
  Targeted: 32,
  Thing: 64,
  OfTies: 128,
  OfWorld: 256,
  Joint: 512,
});

export const Senses = enumeration({
  BuiltIn: 0,
  Fed: 1,
});

export const Post = enumeration({
  None: 0,
  Actions: 510,
  Events: 512,
  Perceptions: 1024,
  Rules: 2048,
  Changes: 4096,
  Goals: 24576,
  Statuses: 98304,
  Lines: 393216,
  All: 524286,
});

export const Up = enumeration({
  ZUp: 0,
  YUp: 1,
});

export const Picked = enumeration({
  None: 0,
  Best: 1,
  Held: 2,
  Random: 3,
});

export const ReasonKind = enumeration({
  None: 0,
  Option: 1,
  Requirement: 2,
  Consideration: 3,
  Action: 4,
  Goal: 5,
  Routine: 6,
  Obstacle: 7,
  Step: 8,
  Input: 9,
  Commitment: 10,
  Unseen: 11,
  Unmet: 12,
  MoreSteps: 13,
});

export const PartKind = enumeration({
  None: 0,
  Stored: 1,
  Offset: 2,
  Influence: 3,
  Status: 4,
  Term: 5,
  Limit: 6,
});

export const HighlightKind = enumeration({
  None: 0,
  Trait: 1,
  Tie: 2,
  Memory: 3,
  Intent: 4,
});

export const ControlFlags = enumeration({
  None: 0,
  Controlled: 1,
  Animated: 2,
});

export const NoticeKind = enumeration({
  None: 0,
  Start: 1,
  Join: 2,
  Perform: 3,
  Done: 4,
  Failed: 5,
  Interrupted: 6,
  Refused: 7,
  Lost: 8,
  Event: 9,
  Perceived: 10,
  Rule: 11,
  Change: 12,
  GaveUp: 13,
  OutOfBudget: 14,
  Applied: 15,
  Removed: 16,
  Say: 17,
  AboutAbsent: 18,
});

export const Loss = enumeration({
  Event: 0,
  Rumour: 1,
  Effect: 2,
  Tie: 3,
  Memory: 4,
  Absentee: 5,
  Status: 6,
  History: 7,
  Targets: 8,
  Answer: 9,
});

export const Change = enumeration({
  None: 0,
  Added: 1,
  Dropped: 2,
  Renamed: 3,
});

export const RecordingMode = enumeration({
  All: 0,
  Latest: 1,
});
