// Generated from mien.h by `./dev generate`: edit the header, not this.
import * as type from './memory.js';
import { enumeration, struct } from './memory.js';

export const Gives = enumeration({
  None: 0,
  Amount: 1,
  Position: 2,
  Loudness: 4,
});

export const info = struct({
  size: type.u32,
  flags: type.u32,
  id: type.id,
  text: type.text,
  name: type.text,
  aspect: type.text,
  low: type.text,
  high: type.text,
  min: type.f32,
  max: type.f32,
});

export const worldDef = struct({
  size: type.u32,
  capacity: type.u32,
  seed: type.u64,
  tick: type.time,
  beat: type.time,
  heldTargets: type.u32,
  simd: type.u32,
  ties: type.u32,
  memories: type.u32,
  candidates: type.u32,
  planNodes: type.u32,
  queue: type.u32,
  outbox: type.u32,
  notices: type.u32,
  workers: type.u32,
  sight: type.f32,
  fieldOfView: type.f32,
  nearness: type.f32,
  senses: type.u32,
  statuses: type.u32,
  up: type.u32,
});

export const spawnDef = struct({
  size: type.u32,
  number: type.u32,
  character: type.id,
  population: type.id,
  seed: type.u64,
  key: type.id,
  traits: type.pointer,
  values: type.pointer,
  count: type.u32,
  reserved: type.u32,
});

export const decision = struct({
  option: type.id,
  score: type.f32,
  index: type.u16,
  how: type.u16,
});

export const batch = struct({
  size: type.u32,
  count: type.u32,
  choice: type.id,
  entities: type.pointer,
  targets: type.pointer,
  decisions: type.pointer,
  scores: type.pointer,
  scoreCapacity: type.u64,
  target: type.u32,
  reserved: type.u32,
});

export const reason = struct({
  option: type.id,
  text: type.text,
  kind: type.u32,
  input: type.f32,
  output: type.f32,
  index: type.u32,
  target: type.u32,
  reserved: type.u32,
});

export const statusDef = struct({
  size: type.u32,
  entity: type.u32,
  status: type.id,
  other: type.id,
  by: type.id,
  strength: type.f32,
  seconds: type.f32,
});

export const part = struct({
  id: type.id,
  cause: type.id,
  by: type.id,
  left: type.time,
  name: type.text,
  kind: type.u32,
  amount: type.f32,
});

export const highlight = struct({
  id: type.id,
  actor: type.id,
  target: type.id,
  item: type.id,
  name: type.text,
  label: type.text,
  aspect: type.text,
  kind: type.u32,
  value: type.f32,
  strength: type.f32,
});

export const body = struct({
  position: type.point,
  facing: type.direction,
});

export const eventDef = struct({
  size: type.u32,
  given: type.u32,
  event: type.id,
  actor: type.u32,
  target: type.u32,
  recipient: type.u32,
  source: type.u32,
  confidence: type.f32,
  amount: type.f32,
  loudness: type.f32,
  position: type.point,
  item: type.u32,
  reserved: type.u32,
});

export const belief = struct({
  event: type.id,
  actor: type.id,
  target: type.id,
  source: type.id,
  time: type.time,
  amount: type.f32,
  confidence: type.f32,
});

export const notice = struct({
  time: type.time,
  what: type.id,
  cause: type.id,
  event: type.u64,
  kind: type.u32,
  entity: type.u32,
  target: type.u32,
  value: type.f32,
  detail: type.f32,
  about: type.u32,
});

export const activity = struct({
  action: type.id,
  cause: type.id,
  since: type.time,
  target: type.u32,
  stage: type.u32,
  score: type.f32,
  step: type.u32,
});

export const saveInfo = struct({
  size: type.u32,
  isWhole: type.flag,
  time: type.time,
});

export const difference = struct({
  id: type.id,
  text: type.text,
  kind: type.u32,
  change: type.u32,
});

export const restoreReport = struct({
  size: type.u32,
  capacity: type.u32,
  differences: type.pointer,
  count: type.u32,
  isSameBlob: type.flag,
  valuesClamped: type.u32,
  actionsCancelled: type.u32,
  memoriesDropped: type.u32,
  definitionsLost: type.u32,
});
