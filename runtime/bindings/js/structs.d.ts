// Generated from mien.h by `./dev generate`: edit the header, not this.
import type {
  Change, ControlFlags, HighlightKind, InfoFlags, Kind, Loss, NoticeKind, PartKind, Picked, Post,
  ReasonKind, RecordingMode, Senses, Status, Up
} from './constants.js';
import type { Entity, Id, Key, Time } from './mien.js';

/** Its strings are UTF-8, never null, and live in the blob. */
export interface Info {
  flags: InfoFlags;
  /** differs from the id asked for if that was a former one (`was`) */
  id: Id;
  /** the id as written; for an option, without its choice */
  text: string;
  /** the readable name, or `text` if it has none */
  name: string;
  /** traits: the aspect of the model */
  aspect: string;
  /** traits: labels of the two poles, or "" */
  low: string;
  high: string;
  /** traits: the values in reach; +-FLT_MAX for an unbounded formula */
  min: number;
  /** for a named value, both are its number */
  max: number;
}

export interface Decision {
  /** zero if every option was ruled out */
  option: Id;
  score: number;
  /** the option's place in mien_blob_options */
  index: number;
  how: Picked;
}

/** One line of an explanation. The line of an option, action, goal or routine is followed by those
 * that bear on it. */
export interface Reason {
  option: Id;
  /** an id, or the line's name or expression; lives as long as the blob */
  text: string;
  kind: ReasonKind;
  input: number;
  output: number;
  /** the place of `option` in mien_blob_options, or in mien_blob_list */
  index: number;
  target: Entity;
}

/** What a character believes happened. It may be false. */
export interface Belief {
  event: Id;
  actor: Key;
  target: Key;
  /** who told it, or zero if it was there */
  source: Key;
  time: Time;
  amount: number;
  /** as it is now, after fading */
  confidence: number;
}

export interface Notice {
  time: Time;
  what: Id;
  cause: Id;
  /** the number of the event that it is about or follows from, or zero */
  event: bigint;
  kind: NoticeKind;
  entity: Entity;
  target: Entity;
  value: number;
  detail: number;
  /** What a line is about; an event's item; or, for the partner in an action, who asked. */
  about: Entity;
}

export interface Activity {
  /** zero for none */
  action: Id;
  /** the goal or routine that it serves, or zero */
  cause: Id;
  since: Time;
  target: Entity;
  /** MIEN_START, MIEN_JOIN or MIEN_PERFORM; zero if it has not begun */
  stage: NoticeKind;
  score: number;
  /** its place in the routine */
  step: number;
}

/** One line of a tooltip, such as "-20, robbed me, 2 days left". */
export interface Part {
  /** a status, or the one trait that the part reads; otherwise zero */
  id: Id;
  /** the action or rule that applied a status, or zero */
  cause: Id;
  /** who caused a status, or zero */
  by: Key;
  /** until a status ends; zero if no end is set */
  left: Time;
  /** a readable name, or a term as it was written; lives in the blob */
  name: string;
  kind: PartKind;
  amount: number;
}

/** Its strings are never null, and live in the blob. */
export interface Highlight {
  id: Id;
  /** of a memory */
  actor: Key;
  /** of a tie, a memory or an action */
  target: Key;
  /** of a memory, if the content reads items */
  item: Key;
  name: string;
  label: string;
  /** of a trait's model, such as "emotion" */
  aspect: string;
  kind: HighlightKind;
  value: number;
  strength: number;
}

/** A leaf that was added since the save, or a leaf, role, status or kind of memory that was dropped
 * or renamed. */
export interface Difference {
  /** for a rename, the former one */
  id: Id;
  /** lives in the save; for an addition, in the blob */
  text: string;
  kind: Kind;
  change: Change;
}
