// Mien for JavaScript. mien.h has the details of each call.
import type {
  Change, ControlFlags, InfoFlags, Kind, NoticeKind, Picked, Post, ReasonKind, Senses, Status,
} from './constants.js';

export * from './constants.js';

/** Names anything in a blob. Zero names nothing. */
export type Id = bigint;
/** An id, or the name that it is a hash of, such as "model.trait". */
export type Name = Id | string;
/** A handle to a spawned character or thing. Zero is nobody. */
export type Entity = number;
/** An entity's lasting name, which outlives its handle. A character's is its id, unless given. */
export type Key = bigint;
/** Microseconds since the world was created. */
export type Time = number;
/** The ground is the plane of x and y. */
export type Point = readonly [x: number, y: number, z?: number];
export type Bytes = ArrayBufferView | ArrayBuffer;
export type Entities = readonly Entity[] | Uint32Array;

/** Starts the runtime, by default from the mien.wasm beside this file. */
export function loadMien(source?: URL | Bytes | WebAssembly.Module): Promise<Mien>;

/** A call failed, and changed nothing. */
export class MienError extends Error {
  readonly status: Status;
}

export interface Mien {
  /** major * 10000 + minor * 100 + patch */
  readonly version: number;
  /** The bytes that WebAssembly has taken. They are reused, but never given back. */
  readonly memorySize: number;
  statusText(status: Status): string;
  idOf(name: string): Id;
  /** Copies and verifies what `mien compile` wrote. Any bytes are safe to pass. */
  openBlob(bytes: Bytes): Blob;
  /** Checks a save. `def` holds the options of the world that was saved. */
  describeSave(save: Bytes): { isWhole: boolean; time: Time; def: Required<WorldDef> };
}

export interface Blob {
  /** Frees it, once its worlds are disposed of too. */
  dispose(): void;
  describe(kind: Kind, id: Name): Info | undefined;
  list(kind: Kind): Id[];
  /** In the order of their scores. */
  options(choice: Name): Id[];
  /** How many bytes such a world takes. */
  worldSize(def?: WorldDef): number;
  createWorld(def?: WorldDef): World;
}

export interface World {
  /** Frees it. The garbage collector does not. */
  dispose(): void;

  spawn(character: Name, options?: { key?: Key | string }): Entity;
  /** Spawns the member of a population that `number` and `seed` decide. */
  draw(population: Name, number: number,
    options?: { seed?: bigint | number; key?: Key | string }): Entity;
  despawn(entity: Entity): void;
  isAlive(entity: Entity): boolean;
  keyOf(entity: Entity): Key;
  find(key: Key | string): Entity | undefined;

  get(entity: Entity, trait: Name): number;
  getBatch(entities: Entities, trait: Name): Float32Array;
  set(entity: Entity, trait: Name, value: number): void;
  add(entity: Entity, trait: Name, amount: number): void;
  /** Makes all hold at once. Gives the furthest that any ended from its value. */
  setTogether(entity: Entity, traits: readonly Name[], values: readonly number[]): number;

  readonly now: Time;
  /** False if the outbox filled on the way: poll, then call this again. */
  stepTo(until: Time): boolean;
  /** Passes hours quickly. Nobody thinks. */
  skipTo(until: Time): void;
  /** Steps as far as the next thinking, and gives its count of jobs: zero once `until` is reached,
   * and undefined if the outbox filled on the way. */
  advance(until: Time): number | undefined;
  think(firstJob: number, jobCount?: number): void;

  choose(entity: Entity, choice: Name, target?: Entity): Decision;
  /** With `scores`, also gives a row of every option's score for each entity. */
  chooseBatch(entities: Entities, choice: Name,
    options?: { target?: Entity; targets?: Entities; scores?: boolean },
  ): { decisions: Decision[]; scores: Float32Array };
  /** What `choose` would answer, and why. It changes nothing. */
  explain(entity: Entity, choice: Name, target?: Entity): { decision: Decision; reasons: Reason[] };

  getTie(from: Entity, to: Entity, trait: Name): number;
  setTie(from: Entity, to: Entity, trait: Name, value: number): void;
  addTie(from: Entity, to: Entity, trait: Name, amount: number): void;
  /** Whether `from` is the `role` of `to`. */
  hasRole(from: Entity, to: Entity, role: Name): boolean;
  setRole(from: Entity, to: Entity, role: Name, held?: boolean): void;
  ties(entity: Entity): Key[];

  place(entity: Entity, position: Point, facing?: readonly [x: number, y: number]): void;
  /** It then sees nothing, is seen by nobody, and is always within reach. */
  unplace(entity: Entity): void;
  /** The test says whether nothing blocks the view, and must not call Mien. If it throws, the view
   * counts as blocked, and the exception comes out once the call on the world has ended. */
  setSightTest(test: ((from: Point, to: Point) => boolean) | null): void;
  /** With Senses.Fed: what it perceives from now on. */
  perceive(entity: Entity, others: Entities): void;
  /** It thinks once in this many beats. Zero makes it dormant. */
  setPace(entity: Entity, beats: number): void;
  setControl(entity: Entity, control: ControlFlags): void;

  /** It reaches its actor, its target and its witnesses on the next tick. */
  emit(event: Name, details?: EventDetails): void;
  memories(entity: Entity): Belief[];

  /** Empties the outbox, oldest first. */
  poll(): Notice[];
  /** False if that is no longer what it is doing. */
  report(entity: Entity, action: Name, outcome: NoticeKind): boolean;
  /** False if it cannot start on that target now. */
  force(entity: Entity, action: Name, target?: Entity): boolean;
  doing(entity: Entity): Activity;
  /** What it would start if it thought now, and why. It changes nothing. */
  explainMind(entity: Entity): { choice: Activity; reasons: Reason[] };
  /** After `think`: who is about to start something. */
  deciders(): Entity[];

  /** Everything, or one entity. */
  save(entity?: Entity): Uint8Array;
  /** A damaged save throws, and leaves the world as it was. */
  restore(save: Bytes): RestoreReport;
  restoreEntity(save: Bytes): { entity: Entity; report: RestoreReport };
}

export interface WorldDef {
  capacity?: number;
  seed?: bigint | number;
  tick?: Time;
  beat?: Time;
  heldTargets?: number;
  ties?: number;
  memories?: number;
  candidates?: number;
  planNodes?: number;
  queue?: number;
  outbox?: number;
  notices?: Post;
  sight?: number;
  fieldOfView?: number;
  nearness?: number;
  senses?: Senses;
}

export interface Info {
  id: Id;
  flags: InfoFlags;
  /** The id as written. */
  text: string;
  name: string;
  aspect: string;
  low: string;
  high: string;
  min: number;
  max: number;
}

export interface Decision {
  /** Zero if every option was ruled out. */
  option: Id;
  score: number;
  index: number;
  how: Picked;
}

export interface Reason {
  kind: ReasonKind;
  option: Id;
  text: string;
  input: number;
  output: number;
  index: number;
  target: Entity;
}

/** What is left out is as the content says. */
export interface EventDetails {
  actor?: Entity;
  target?: Entity;
  /** If given, the event reaches this one and nobody else. */
  recipient?: Entity;
  /** If given, the recipient hears it from this one, as a rumour. */
  source?: Entity;
  confidence?: number;
  amount?: number;
  loudness?: number;
  position?: Point;
}

export interface Belief {
  event: Id;
  actor: Key;
  target: Key;
  /** Who told it, or zero if it was there. */
  source: Key;
  time: Time;
  amount: number;
  confidence: number;
}

export interface Notice {
  kind: NoticeKind;
  time: Time;
  entity: Entity;
  what: Id;
  target: Entity;
  cause: Id;
  event: bigint;
  value: number;
  detail: number;
}

export interface Activity {
  action: Id;
  /** The goal or routine that it serves, or zero. */
  cause: Id;
  since: Time;
  target: Entity;
  stage: NoticeKind;
  score: number;
  step: number;
}

export interface RestoreReport {
  /** The first 1,024 ways in which the blob differs from the one that was saved with. */
  differences: { change: Change; kind: Kind; id: Id; text: string }[];
  differenceCount: number;
  isSameBlob: boolean;
  valuesClamped: number;
  actionsCancelled: number;
  memoriesDropped: number;
  definitionsLost: number;
}
