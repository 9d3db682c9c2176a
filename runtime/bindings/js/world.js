import { Status, WORLD } from './constants.js';
import { asBytes } from './core.js';
import * as layout from './layouts.js';
import { Gives, f32, microseconds, u32, whole } from './layouts.js';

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

  dispose() {
    if (this.#world) {
      this.#run(this.#release);
      this.#core.sightTests.delete(this.#world);
      this.#world = 0;
    }
  }

  // ---- Entities

  spawn(character, { key } = {}) {
    return this.#run((c, core, world) => key === undefined
      ? core.ask(u32, c.mien_spawn, world, core.idOf(character))
      : core.ask(u32, c.mien_spawn_with, world, core.put(layout.spawnDef, { character, key })));
  }

  draw(population, number, { seed, key } = {}) {
    const def = { population, number, seed, key };
    return this.#run((c, core, world) =>
      core.ask(u32, c.mien_spawn_with, world, core.put(layout.spawnDef, def)));
  }

  despawn(entity) {
    this.#do((c, core, world) => c.mien_despawn(world, entity));
  }

  isAlive(entity) {
    return this.#do(
      (c, core, world) => c.mien_key_of(world, entity, core.scratch(8)), Status.NoEntity);
  }

  keyOf(entity) {
    return this.#run((c, core, world) => core.ask(layout.id, c.mien_key_of, world, entity));
  }

  find(key) {
    return this.#run((c, core, world) => {
      const entity = core.scratch(4);
      const status = c.mien_entity_of(world, core.idOf(key), entity);
      return core.check(status, Status.NoEntity) ? u32.read(core, entity) : undefined;
    });
  }

  // ---- Traits

  get(entity, trait) {
    return this.#run((c, core, world) =>
      core.ask(f32, c.mien_get, world, entity, core.idOf(trait)));
  }

  getBatch(entities, trait) {
    const count = entities.length;
    return this.#run((c, core, world) => {
      const values = core.scratch(f32.size * count);
      const asked = core.putArray(u32, entities);
      core.check(c.mien_get_batch(world, asked, count, core.idOf(trait), values));
      return new Float32Array(c.memory.buffer, values, count).slice();
    });
  }

  set(entity, trait, value) {
    this.#do((c, core, world) => c.mien_set(world, entity, core.idOf(trait), value));
  }

  add(entity, trait, amount) {
    this.#do((c, core, world) => c.mien_add(world, entity, core.idOf(trait), amount));
  }

  setTogether(entity, traits, values) {
    needSameLength(traits, values, 'traits and values');
    return this.#run((c, core, world) => core.ask(f32, c.mien_set_together, world, entity,
      core.putArray(layout.id, traits), core.putArray(f32, values), traits.length));
  }

  // ---- Time

  get now() {
    return this.#run((c, core, world) => core.ask(layout.time, c.mien_now, world));
  }

  stepTo(until) {
    return this.#do(
      (c, core, world) => c.mien_step_to(world, microseconds(until)), Status.OutboxFull);
  }

  skipTo(until) {
    this.#do((c, core, world) => c.mien_skip_to(world, microseconds(until)));
  }

  advance(until) {
    return this.#run((c, core, world) => {
      const jobs = core.scratch(4);
      const status = c.mien_advance(world, microseconds(until), jobs);
      return core.check(status, Status.OutboxFull) ? u32.read(core, jobs) : undefined;
    });
  }

  think(firstJob, jobCount = 1) {
    this.#do((c, core, world) => c.mien_think(world, 0, firstJob, jobCount));
  }

  // ---- Choices

  choose(entity, choice, target = 0) {
    return this.#run((c, core, world) =>
      core.ask(layout.decision, c.mien_choose, world, entity, core.idOf(choice), target));
  }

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

  explain(entity, choice, target = 0) {
    return this.#run((c, core, world) => {
      const decision = core.scratch(layout.decision.size);
      const reasons = core.list(
        layout.reason, c.mien_explain, world, entity, core.idOf(choice), target, decision);
      return { decision: layout.decision.read(core, decision), reasons };
    });
  }

  // ---- Ties

  getTie(from, to, trait) {
    return this.#run((c, core, world) =>
      core.ask(f32, c.mien_tie_get, world, from, to, core.idOf(trait)));
  }

  setTie(from, to, trait, value) {
    this.#do((c, core, world) => c.mien_tie_set(world, from, to, core.idOf(trait), value));
  }

  addTie(from, to, trait, amount) {
    this.#do((c, core, world) => c.mien_tie_add(world, from, to, core.idOf(trait), amount));
  }

  hasRole(from, to, role) {
    return this.#run((c, core, world) =>
      core.ask(layout.flag, c.mien_role_get, world, from, to, core.idOf(role)));
  }

  setRole(from, to, role, held = true) {
    this.#do((c, core, world) => c.mien_role_set(world, from, to, core.idOf(role), held ? 1 : 0));
  }

  ties(entity) {
    return this.#run((c, core, world) => core.list(layout.id, c.mien_ties, world, entity));
  }

  // ---- Bodies and senses

  place(entity, position, facing) {
    this.#do((c, core, world) =>
      c.mien_place(world, entity, core.put(layout.body, { position: position ?? [], facing })));
  }

  unplace(entity) {
    this.#do((c, core, world) => c.mien_place(world, entity, 0));
  }

  setSightTest(test) {
    this.#do((c, core, world) => {
      core.sightTests.set(world, test);
      return c.mien_set_sight_test(world, test ? c.host_sight_pointer() : 0, world);
    });
  }

  perceive(entity, others) {
    this.#do((c, core, world) =>
      c.mien_perceive(world, entity, core.putArray(u32, others), others.length));
  }

  setPace(entity, beats) {
    this.#do((c, core, world) => c.mien_set_pace(world, entity, whole(beats, 65535, 'beats')));
  }

  setControl(entity, control) {
    this.#do((c, core, world) => c.mien_set_control(world, entity, control));
  }

  // ---- Events and memories

  emit(event, details = {}) {
    const given = (details.amount === undefined ? 0 : Gives.Amount) |
      (details.position === undefined ? 0 : Gives.Position) |
      (details.loudness === undefined ? 0 : Gives.Loudness);
    this.#do((c, core, world) =>
      c.mien_emit(world, core.put(layout.eventDef, { ...details, event, given })));
  }

  memories(entity) {
    return this.#run((c, core, world) => core.list(layout.belief, c.mien_memories, world, entity));
  }

  // ---- Actions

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

  report(entity, action, outcome) {
    return this.#do(
      (c, core, world) => c.mien_report(world, entity, core.idOf(action), outcome),
      Status.NotDoing);
  }

  force(entity, action, target = 0) {
    return this.#do(
      (c, core, world) => c.mien_force(world, entity, core.idOf(action), target),
      Status.Unavailable);
  }

  doing(entity) {
    return this.#run((c, core, world) => core.ask(layout.activity, c.mien_doing, world, entity));
  }

  explainMind(entity) {
    return this.#run((c, core, world) => {
      const choice = core.scratch(layout.activity.size);
      const reasons = core.list(layout.reason, c.mien_explain_mind, world, entity, choice);
      return { choice: layout.activity.read(core, choice), reasons };
    });
  }

  deciders() {
    return this.#run((c, core, world) => core.list(u32, c.mien_deciders, world));
  }

  // ---- Saves

  save(entity = WORLD) {
    return this.#run((c, core, world) => {
      const size = core.ask(layout.u64, c.mien_save, world, entity, 0, 0n);
      const buffer = core.scratch(Number(size));
      core.ask(layout.u64, c.mien_save, world, entity, buffer, size);
      return core.bytes(buffer, Number(size)).slice();
    });
  }

  restore(save) {
    return this.#run((c, core, world) =>
      this.#restoreWith(save, (bytes, size, report) => c.mien_restore(world, bytes, size, report)));
  }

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
}
