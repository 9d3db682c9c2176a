import { RecordingMode, Status, WORLD } from './constants.js';
import { asBytes } from './core.js';
import * as layout from './layouts.js';
import * as type from './memory.js';
import { f32, microseconds, u32, whole } from './memory.js';

/**
 * @typedef {import('./mien.js').Activity} Activity
 * @typedef {import('./mien.js').Belief} Belief
 * @typedef {import('./mien.js').Bytes} Bytes
 * @typedef {import('./mien.js').ControlFlags} ControlFlags
 * @typedef {import('./mien.js').Decision} Decision
 * @typedef {import('./mien.js').Entities} Entities
 * @typedef {import('./mien.js').Entity} Entity
 * @typedef {import('./mien.js').EventDetails} EventDetails
 * @typedef {import('./mien.js').Highlight} Highlight
 * @typedef {import('./mien.js').Id} Id
 * @typedef {import('./mien.js').Key} Key
 * @typedef {import('./mien.js').Name} Name
 * @typedef {import('./mien.js').Notice} Notice
 * @typedef {import('./mien.js').NoticeKind} NoticeKind
 * @typedef {import('./mien.js').Part} Part
 * @typedef {import('./mien.js').Point} Point
 * @typedef {import('./mien.js').Reason} Reason
 * @typedef {import('./mien.js').RestoreReport} RestoreReport
 * @typedef {import('./mien.js').StatusDetails} StatusDetails
 * @typedef {import('./mien.js').Time} Time
 */

const MAX_DIFFERENCES = 1024;
const NOTICES_AT_ONCE = 64;

function needSameLength(first, second, what) {
  if (first.length !== second.length) {
    throw new RangeError(`${what} must be as many, not ${first.length} and ${second.length}`);
  }
}

export class World {
  #core;
  #blob;
  #world;
  #release;
  #recording = 0;

  constructor(core, blob, world, release) {
    this.#core = core;
    this.#blob = blob;
    this.#world = world;
    this.#release = release;
  }

  #run(work) {
    if (!this.#world) {
      throw new Error('the world has been disposed of');
    }
    return this.#core.run((c, core) => work(c, core, this.#world));
  }

  /** Runs a call that gives nothing but a status. */
  #do(call, expected) {
    return this.#run((c, core, world) => core.check(call(c, core, world), expected));
  }

  /** Frees it. The garbage collector does not.
   * @type {() => void} */
  dispose() {
    if (this.#world) {
      this.stopRecording();
      this.#run(this.#release);
      this.#core.callbacks.delete(this.#world);
      this.#world = 0;
    }
  }

  // ---- Entities

  /** `sets` hold before any start expression runs.
   * @type {(character: Name, options?: { key?: Key | string; sets?: Record<string, number> }) =>
   *   Entity} */
  spawn(character, { key, sets } = {}) {
    return key === undefined && sets === undefined
      ? this.#run((c, core, world) => core.ask(u32, c.mien_spawn, world, core.idOf(character)))
      : this.#spawnWith({ character, key }, sets);
  }

  /** Spawns the member of a population that `number` and `seed` decide.
   * @type {(population: Name, number: number, options?: { seed?: bigint | number; key?: Key |
   *   string; sets?: Record<string, number> }) => Entity} */
  draw(population, number, { seed, key, sets } = {}) {
    return this.#spawnWith({ population, number, seed, key }, sets);
  }

  #spawnWith(def, sets = {}) {
    return this.#run((c, core, world) => {
      const traits = core.putArray(type.id, Object.keys(sets));
      const values = core.putArray(f32, Object.values(sets));
      const count = Object.keys(sets).length;
      const at = core.put(layout.spawnDef, { ...def, traits, values, count });
      return core.ask(u32, c.mien_spawn_with, world, at);
    });
  }

  /** @type {(entity: Entity) => void} */
  despawn(entity) {
    this.#do((c, core, world) => c.mien_despawn(world, entity));
  }

  /** Says that it is gone for good, which ends every tie to it or from it.
   * @type {(key: Key | string) => void} */
  retire(key) {
    this.#do((c, core, world) => c.mien_retire(world, core.idOf(key)));
  }

  /** @type {(entity: Entity) => boolean} */
  isAlive(entity) {
    return this.#do(
      (c, core, world) => c.mien_key_of(world, entity, core.scratch(8)), Status.NoEntity);
  }

  /** @type {(entity: Entity) => Key} */
  keyOf(entity) {
    return this.#run((c, core, world) => core.ask(type.id, c.mien_key_of, world, entity));
  }

  /** @type {(key: Key | string) => Entity | undefined} */
  find(key) {
    return this.#run((c, core, world) => {
      const entity = core.scratch(4);
      const status = c.mien_entity_of(world, core.idOf(key), entity);
      return core.check(status, Status.NoEntity) ? u32.read(core, entity) : undefined;
    });
  }

  /** Everyone and everything that is alive, dormant or not.
   * @type {() => Entity[]} */
  entities() {
    return this.#run((c, core, world) => core.list(u32, c.mien_entities, world));
  }

  // ---- Traits

  /** @type {(entity: Entity, trait: Name) => number} */
  get(entity, trait) {
    return this.#run((c, core, world) =>
      core.ask(f32, c.mien_get, world, entity, core.idOf(trait)));
  }

  /** Reads a trait of one who may have been despawned.
   * @type {(key: Key | string, trait: Name) => number} */
  getByKey(key, trait) {
    return this.#run((c, core, world) =>
      core.ask(f32, c.mien_get_by_key, world, core.idOf(key), core.idOf(trait)));
  }

  /** @type {(entities: Entities, trait: Name) => Float32Array} */
  getBatch(entities, trait) {
    const count = entities.length;
    return this.#run((c, core, world) => {
      const values = core.scratch(f32.size * count);
      const asked = core.putArray(u32, entities);
      core.check(c.mien_get_batch(world, asked, count, core.idOf(trait), values));
      return new Float32Array(c.memory.buffer, values, count).slice();
    });
  }

  /** @type {(entity: Entity, trait: Name, value: number) => void} */
  set(entity, trait, value) {
    this.#do((c, core, world) => c.mien_set(world, entity, core.idOf(trait), value));
  }

  /** @type {(entity: Entity, trait: Name, amount: number) => void} */
  add(entity, trait, amount) {
    this.#do((c, core, world) => c.mien_add(world, entity, core.idOf(trait), amount));
  }

  /** Makes all hold at once. Gives the furthest that any ended from its value.
   * @type {(entity: Entity, traits: readonly Name[], values: readonly number[]) => number} */
  setTogether(entity, traits, values) {
    needSameLength(traits, values, 'traits and values');
    return this.#run((c, core, world) => core.ask(f32, c.mien_set_together, world, entity,
      core.putArray(type.id, traits), core.putArray(f32, values), traits.length));
  }

  // ---- Time

  /** @type {Time} */
  get now() {
    return this.#run((c, core, world) => core.ask(type.time, c.mien_now, world));
  }

  /** False if the outbox filled on the way: poll, then call this again.
   * @type {(until: Time) => boolean} */
  stepTo(until) {
    return this.#do(
      (c, core, world) => c.mien_step_to(world, microseconds(until)), Status.OutboxFull);
  }

  /** Passes hours quickly. Nobody thinks. False if the outbox filled on the way, as for `stepTo`.
   * @type {(until: Time) => boolean} */
  skipTo(until) {
    return this.#do(
      (c, core, world) => c.mien_skip_to(world, microseconds(until)), Status.OutboxFull);
  }

  /** Steps as far as the next thinking, and gives its count of jobs: zero once `until` is reached,
   * and undefined if the outbox filled on the way.
   * @type {(until: Time) => number | undefined} */
  advance(until) {
    return this.#run((c, core, world) => {
      const jobs = core.scratch(4);
      const status = c.mien_advance(world, microseconds(until), jobs);
      return core.check(status, Status.OutboxFull) ? u32.read(core, jobs) : undefined;
    });
  }

  /** @type {(firstJob: number, jobCount?: number) => void} */
  think(firstJob, jobCount = 1) {
    this.#do((c, core, world) => c.mien_think(world, 0, firstJob, jobCount));
  }

  // ---- Choices

  /** @type {(entity: Entity, choice: Name, target?: Entity) => Decision} */
  choose(entity, choice, target = 0) {
    return this.#run((c, core, world) =>
      core.ask(layout.decision, c.mien_choose, world, entity, core.idOf(choice), target));
  }

  /** Picks a line and says it aloud, with a notice and an event.
   * @type {(speaker: Entity, choice: Name, target?: Entity, about?: Entity) => Decision} */
  say(speaker, choice, target = 0, about = 0) {
    return this.#run((c, core, world) =>
      core.ask(layout.decision, c.mien_say, world, speaker, core.idOf(choice), target, about));
  }

  /** With `scores`, also gives a row of every option's score for each entity.
   * @type {(entities: Entities, choice: Name, options?: { target?: Entity; targets?: Entities;
   *   scores?: boolean }) => { decisions: Decision[]; scores: Float32Array }} */
  chooseBatch(entities, choice, { target, targets, scores: wantsScores } = {}) {
    needSameLength(entities, targets ?? entities, 'entities and targets');
    const count = entities.length;
    return this.#run((c, core, world) => {
      const options = core.ask(u32, c.mien_blob_options, this.#blob, core.idOf(choice), 0, 0);
      const scoreCapacity = wantsScores ? count * options : 0;
      const scores = wantsScores ? core.scratch(f32.size * scoreCapacity) : 0;
      const decisions = core.scratch(layout.decision.size * count);
      core.check(c.mien_choose_batch(world, core.put(layout.batch, {
        count, choice, target, decisions, scores, scoreCapacity,
        entities: core.putArray(u32, entities),
        targets: targets && core.putArray(u32, targets),
      })));
      return {
        decisions: core.readArray(layout.decision, decisions, count),
        scores: new Float32Array(c.memory.buffer, scores, scoreCapacity).slice(),
      };
    });
  }

  /** What `choose` would answer, and why. It changes nothing.
   * @type {(entity: Entity, choice: Name, target?: Entity) => { decision: Decision; reasons:
   *   Reason[] }} */
  explain(entity, choice, target = 0) {
    return this.#run((c, core, world) => {
      const decision = core.scratch(layout.decision.size);
      const reasons = core.list(
        layout.reason, c.mien_explain, world, entity, core.idOf(choice), target, decision);
      return { decision: layout.decision.read(core, decision), reasons };
    });
  }

  // ---- Ties

  /** @type {(from: Entity, to: Entity, trait: Name) => number} */
  getTie(from, to, trait) {
    return this.#run((c, core, world) =>
      core.ask(f32, c.mien_tie_get, world, from, to, core.idOf(trait)));
  }

  /** @type {(from: Entity, to: Entity, trait: Name, value: number) => void} */
  setTie(from, to, trait, value) {
    this.#do((c, core, world) => c.mien_tie_set(world, from, to, core.idOf(trait), value));
  }

  /** @type {(from: Entity, to: Entity, trait: Name, amount: number) => void} */
  addTie(from, to, trait, amount) {
    this.#do((c, core, world) => c.mien_tie_add(world, from, to, core.idOf(trait), amount));
  }

  /** Whether `from` is the `role` of `to`.
   * @type {(from: Entity, to: Entity, role: Name) => boolean} */
  hasRole(from, to, role) {
    return this.#run((c, core, world) =>
      core.ask(type.flag, c.mien_role_get, world, from, to, core.idOf(role)));
  }

  /** @type {(from: Entity, to: Entity, role: Name, held?: boolean) => void} */
  setRole(from, to, role, held = true) {
    this.#do((c, core, world) => c.mien_role_set(world, from, to, core.idOf(role), held ? 1 : 0));
  }

  /** @type {(entity: Entity) => Key[]} */
  ties(entity) {
    return this.#run((c, core, world) => core.list(type.id, c.mien_ties, world, entity));
  }

  /** The forms that take keys also reach those who have been despawned.
   * @type {(from: Key | string, to: Key | string, trait: Name) => number} */
  getTieByKey(from, to, trait) {
    return this.#run((c, core, world) => core.ask(
      f32, c.mien_tie_get_by_key, world, core.idOf(from), core.idOf(to), core.idOf(trait)));
  }

  /** @type {(from: Key | string, to: Key | string, role: Name) => boolean} */
  hasRoleByKey(from, to, role) {
    return this.#run((c, core, world) => core.ask(
      type.flag, c.mien_role_get_by_key, world, core.idOf(from), core.idOf(to), core.idOf(role)));
  }

  /** @type {(from: Key | string, to: Key | string, role: Name, held?: boolean) => void} */
  setRoleByKey(from, to, role, held = true) {
    this.#do((c, core, world) => c.mien_role_set_by_key(
      world, core.idOf(from), core.idOf(to), core.idOf(role), held ? 1 : 0));
  }

  /** @type {(from: Key | string) => Key[]} */
  tiesByKey(from) {
    return this.#run((c, core, world) =>
      core.list(type.id, c.mien_ties_by_key, world, core.idOf(from)));
  }

  /** The tie that runs back loses the inverses of its roles.
   * @type {(from: Key | string, to: Key | string) => void} */
  endTie(from, to) {
    this.#do((c, core, world) => c.mien_tie_end(world, core.idOf(from), core.idOf(to)));
  }

  // ---- Statuses and parts. `other` is the far end of a tie.

  /** @type {(entity: Entity, status: Name, details?: StatusDetails) => void} */
  applyStatus(entity, status, details = {}) {
    this.#do((c, core, world) =>
      c.mien_apply_status(world, core.put(layout.statusDef, { ...details, entity, status })));
  }

  /** @type {(entity: Entity, status: Name, other?: Key | string) => void} */
  removeStatus(entity, status, other = 0n) {
    this.#do((c, core, world) =>
      c.mien_remove_status(world, entity, core.idOf(other), core.idOf(status)));
  }

  /** Every stack that holds. Each amount is its strength, after fading.
   * @type {(entity: Entity, other?: Key | string) => Part[]} */
  statuses(entity, other = 0n) {
    return this.#run((c, core, world) =>
      core.list(layout.part, c.mien_statuses, world, entity, core.idOf(other)));
  }

  /** The parts of a trait's value, whose amounts add up to it.
   * @type {(entity: Entity, trait: Name, other?: Key | string) => Part[]} */
  parts(entity, trait, other = 0n) {
    return this.#run((c, core, world) =>
      core.list(layout.part, c.mien_parts, world, entity, core.idOf(other), core.idOf(trait)));
  }

  /** Up to `most` traits of each aspect, ties and memories, then what it is doing.
   * @type {(entity: Entity, most?: number) => Highlight[]} */
  describeMind(entity, most = 3) {
    return this.#run((c, core, world) =>
      core.list(layout.highlight, c.mien_describe_mind, world, entity, most));
  }

  // ---- Bodies and senses

  /** @type {(entity: Entity, position: Point, facing?: readonly [x: number, y: number]) => void} */
  place(entity, position, facing = [0, 0]) {
    this.#do((c, core, world) =>
      c.mien_place(world, entity, core.put(layout.body, { position: position ?? [], facing })));
  }

  /** It then sees nothing, is seen by nobody, and is always within reach.
   * @type {(entity: Entity) => void} */
  unplace(entity) {
    this.#do((c, core, world) => c.mien_place(world, entity, 0));
  }

  /** The test says whether nothing blocks the view, and must not call Mien. If it throws, the view
   * counts as blocked, and the exception comes out once the call on the world has ended.
   * @type {(test: ((from: Point, to: Point) => boolean) | null) => void} */
  setSightTest(test) {
    this.#do((c, core, world) => {
      core.callbacks.set(world, { ...core.callbacks.get(world), sight: test });
      return c.mien_set_sight_test(world, test ? c.host_sight_pointer() : 0, world);
    });
  }

  /** The source gives the value of a fact, or undefined to let its formula stand in. It must not
   * call Mien, and may throw as a sight test may.
   * @type {(source: ((fact: Id, who: Entity, whom: Entity) => number | undefined) | null) => void}
   */
  setFactSource(source) {
    this.#do((c, core, world) => {
      core.callbacks.set(world, { ...core.callbacks.get(world), facts: source });
      return c.mien_set_fact_source(world, source ? c.host_fact_pointer() : 0, world);
    });
  }

  /** The source gives the candidate at `index`, or undefined at the end of the list.
   * @type {(source: ((behaviour: Id, who: Entity, index: number) => Entity | undefined) | null) =>
   *   void} */
  setCandidateSource(source) {
    this.#do((c, core, world) => {
      core.callbacks.set(world, { ...core.callbacks.get(world), candidates: source });
      return c.mien_set_candidate_source(world, source ? c.host_candidate_pointer() : 0, world);
    });
  }

  /** With Senses.Fed: what it perceives from now on.
   * @type {(entity: Entity, others: Entities) => void} */
  perceive(entity, others) {
    this.#do((c, core, world) =>
      c.mien_perceive(world, entity, core.putArray(u32, others), others.length));
  }

  /** It thinks once in this many beats. Zero makes it dormant.
   * @type {(entity: Entity, beats: number) => void} */
  setPace(entity, beats) {
    this.#do((c, core, world) => c.mien_set_pace(world, entity, whole(beats, 65535, 'beats')));
  }

  /** @type {(entity: Entity, control: ControlFlags) => void} */
  setControl(entity, control) {
    this.#do((c, core, world) => c.mien_set_control(world, entity, control));
  }

  // ---- Events and memories

  /** It reaches its actor, its target and its witnesses on the next tick.
   * @type {(event: Name, details?: EventDetails) => void} */
  emit(event, details = {}) {
    const given = (details.amount === undefined ? 0 : layout.Gives.Amount) |
      (details.position === undefined ? 0 : layout.Gives.Position) |
      (details.loudness === undefined ? 0 : layout.Gives.Loudness);
    this.#do((c, core, world) =>
      c.mien_emit(world, core.put(layout.eventDef, { ...details, event, given })));
  }

  /** @type {(entity: Entity) => Belief[]} */
  memories(entity) {
    return this.#run((c, core, world) => core.list(layout.belief, c.mien_memories, world, entity));
  }

  // ---- Actions

  /** Empties the outbox, oldest first.
   * @type {() => Notice[]} */
  poll() {
    return this.#run((c, core, world) => {
      const buffer = core.scratch(layout.notice.size * NOTICES_AT_ONCE);
      const notices = [];
      let count;
      do {
        count = core.ask(u32, c.mien_poll, world, buffer, NOTICES_AT_ONCE);
        notices.push(...core.readArray(layout.notice, buffer, count));
      } while (count === NOTICES_AT_ONCE);
      return notices;
    });
  }

  /** False if that is no longer what it is doing.
   * @type {(entity: Entity, action: Name, outcome: NoticeKind) => boolean} */
  report(entity, action, outcome) {
    return this.#do(
      (c, core, world) => c.mien_report(world, entity, core.idOf(action), outcome),
      Status.NotDoing);
  }

  /** False if it cannot start on that target now.
   * @type {(entity: Entity, action: Name, target?: Entity) => boolean} */
  force(entity, action, target = 0) {
    return this.#do(
      (c, core, world) => c.mien_force(world, entity, core.idOf(action), target),
      Status.Unavailable);
  }

  /** @type {(entity: Entity) => Activity} */
  doing(entity) {
    return this.#run((c, core, world) => core.ask(layout.activity, c.mien_doing, world, entity));
  }

  /** What it would start if it thought now, and why. It changes nothing.
   * @type {(entity: Entity) => { choice: Activity; reasons: Reason[] }} */
  explainMind(entity) {
    return this.#run((c, core, world) => {
      const choice = core.scratch(layout.activity.size);
      const reasons = core.list(layout.reason, c.mien_explain_mind, world, entity, choice);
      return { choice: layout.activity.read(core, choice), reasons };
    });
  }

  /** After `think`: who is about to start something.
   * @type {() => Entity[]} */
  deciders() {
    return this.#run((c, core, world) => core.list(u32, c.mien_deciders, world));
  }

  // ---- Saves

  /** Everything, or one entity.
   * @type {(entity?: Entity) => Uint8Array} */
  save(entity = WORLD) {
    return this.#run((c, core, world) => {
      const size = core.ask(type.u64, c.mien_save, world, entity, 0, 0n);
      const buffer = core.scratch(Number(size));
      core.ask(type.u64, c.mien_save, world, entity, buffer, size);
      return core.bytes(buffer, Number(size)).slice();
    });
  }

  /** A damaged save throws, and leaves the world as it was.
   * @type {(save: Bytes) => RestoreReport} */
  restore(save) {
    return this.#run((c, core, world) =>
      this.#restoreWith(save, (bytes, size, report) => c.mien_restore(world, bytes, size, report)));
  }

  /** @type {(save: Bytes) => { entity: Entity; report: RestoreReport }} */
  restoreEntity(save) {
    return this.#run((c, core, world) => {
      const entity = core.scratch(4);
      const report = this.#restoreWith(save, (bytes, size, at) =>
        c.mien_restore_entity(world, bytes, size, entity, at));
      return { entity: u32.read(core, entity), report };
    });
  }

  #restoreWith(save, restore) {
    const core = this.#core;
    const bytes = asBytes(save);
    const list = core.scratch(layout.difference.size * MAX_DIFFERENCES);
    const at = core.put(layout.restoreReport, { capacity: MAX_DIFFERENCES, differences: list });
    core.check(restore(core.putBytes(bytes), BigInt(bytes.length), at));
    const { capacity, count, ...report } = layout.restoreReport.read(core, at);
    const differences = core.readArray(layout.difference, list, Math.min(count, capacity));
    return { ...report, differences, differenceCount: count };
  }

  // ---- Recordings

  /** Starts recording into a buffer of this many bytes, in place of any recording under way. It
   * throws if the blob and a save do not fit.
   * @type {(capacity: number, mode?: import('./mien.js').RecordingMode) => void} */
  startRecording(capacity, mode = RecordingMode.All) {
    this.stopRecording();
    this.#do((c, core, world) => {
      this.#recording = core.allocate(whole(capacity, 0xffffffff, 'a capacity'));
      return c.mien_start_recording(world, this.#recording, capacity, mode);
    });
  }

  /** What has not been drained is dropped.
   * @type {() => void} */
  stopRecording() {
    this.#run((c, core, world) => {
      core.check(c.mien_stop_recording(world));
      c.free(this.#recording);
      this.#recording = 0;
    });
  }

  /** Gives what is new since the last drain, or with `RecordingMode.Latest` a whole recording.
   * `hasGap` says that the buffer has overflowed. The bytes are to be kept all the same.
   * @type {() => { bytes: Uint8Array; hasGap: boolean }} */
  drainRecording() {
    return this.#run((c, core, world) => {
      const size = core.scratch(4);
      const hasGap = !core.check(c.mien_drain_recording(world, size), Status.RecordingGap);
      return { bytes: core.bytes(this.#recording, u32.read(core, size)).slice(), hasGap };
    });
  }
}
