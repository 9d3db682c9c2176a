// Mien for JavaScript. mien.h has the details of each call.
import type { Blob as BlobClass } from './blob.js';
import type { Post, Senses, Status, Up } from './constants.js';
import type { Difference } from './structs.js';
import type { World as WorldClass } from './world.js';

export * from './constants.js';
export * from './structs.js';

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

// Their methods are typed beside their code, and packing makes declarations of that.
export interface Blob extends Pick<BlobClass, keyof BlobClass> {}
export interface World extends Pick<WorldClass, keyof WorldClass> {}

export interface WorldDef {
  capacity?: number;
  seed?: bigint | number;
  tick?: Time;
  beat?: Time;
  heldTargets?: number;
  ties?: number;
  memories?: number;
  statuses?: number;
  candidates?: number;
  planNodes?: number;
  queue?: number;
  outbox?: number;
  notices?: Post;
  sight?: number;
  fieldOfView?: number;
  nearness?: number;
  senses?: Senses;
  up?: Up;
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
  /** A third that it is about, such as what was stolen. */
  item?: Entity;
}

export interface StatusDetails {
  /** The far end of the tie that it is on. */
  other?: Key | string;
  by?: Key | string;
  strength?: number;
  /** By default, it lasts as the content says. */
  seconds?: number;
}

export interface RestoreReport {
  /** The first 1,024 ways in which the blob differs from the one that was saved with. */
  differences: Difference[];
  differenceCount: number;
  isSameBlob: boolean;
  valuesClamped: number;
  actionsCancelled: number;
  memoriesDropped: number;
  definitionsLost: number;
}
