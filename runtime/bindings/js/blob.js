import { Kind as Kinds, Status } from './constants.js';
import { MienError } from './core.js';
import * as layout from './layouts.js';
import * as type from './memory.js';
import { World } from './world.js';

/**
 * @typedef {import('./mien.js').Id} Id
 * @typedef {import('./mien.js').Info} Info
 * @typedef {import('./mien.js').Kind} Kind
 * @typedef {import('./mien.js').Name} Name
 * @typedef {import('./mien.js').WorldDef} WorldDef
 */

const REASON_CAPACITY = 128;

export class Blob {
  #core;
  #memory;
  #blob;
  // Itself and its worlds. The memory is freed with the last of them.
  #users = 1;

  constructor(core, bytes) {
    this.#core = core;
    core.run((c) => {
      const blob = core.scratch(4);
      this.#memory = core.allocate(bytes.length);
      core.bytes(this.#memory, bytes.length).set(bytes);
      const size = BigInt(bytes.length);
      const status = c.mien_blob_open(this.#memory, size, blob, 0);
      if (status !== Status.Ok) {
        const reason = core.scratch(REASON_CAPACITY);
        c.mien_blob_diagnose(this.#memory, size, reason, REASON_CAPACITY);
        c.free(this.#memory);
        throw new MienError(status, core.readText(reason));
      }
      this.#blob = type.u32.read(core, blob);
    });
  }

  #run(work) {
    if (!this.#blob) {
      throw new Error('the blob has been disposed of');
    }
    return this.#core.run((c, core) => work(c, core, this.#blob));
  }

  #release() {
    this.#users -= 1;
    if (this.#users === 0) {
      this.#core.c.free(this.#memory);
    }
  }

  /** Frees it, once its worlds are disposed of too.
   * @type {() => void} */
  dispose() {
    if (this.#blob) {
      this.#run(() => this.#release());
      this.#blob = 0;
    }
  }

  /** @type {(kind: Kind, id: Name) => Info | undefined} */
  describe(kind, id) {
    return this.#run((c, core, blob) => {
      const info = core.put(layout.info, {});
      const status = c.mien_blob_describe(blob, kind, core.idOf(id), info);
      return core.check(status, Status.NotFound) ? layout.info.read(core, info) : undefined;
    });
  }

  /** The name of the value that a leaf has when it reads `number`, if it has named values.
   * @type {(trait: Name, number: number) => string | undefined} */
  valueName(trait, number) {
    return this.#run((c, core, blob) => {
      const info = core.put(layout.info, {});
      const status = c.mien_blob_value(blob, core.idOf(trait), number, info);
      return core.check(status, Status.NotFound) ? layout.info.read(core, info).name : undefined;
    });
  }

  /** The number of a named value, such as "job.state.hired".
   * @type {(value: Name) => number} */
  valueNumber(value) {
    return this.#run((c, core, blob) => {
      const info = core.put(layout.info, {});
      core.check(c.mien_blob_describe(blob, Kinds.Value, core.idOf(value), info));
      return layout.info.read(core, info).min;
    });
  }

  /** @type {(kind: Kind) => Id[]} */
  list(kind) {
    return this.#run((c, core, blob) => core.list(type.id, c.mien_blob_list, blob, kind));
  }

  /** In the order of their scores.
   * @type {(choice: Name) => Id[]} */
  options(choice) {
    return this.#run((c, core, blob) =>
      core.list(type.id, c.mien_blob_options, blob, core.idOf(choice)));
  }

  /** A line's text, with these names in place of {self}, {target} and {about}.
   * @type {(line: Name, speaker?: string, target?: string, about?: string) => string} */
  lineText(line, speaker = '', target = '', about = '') {
    return this.#run((c, core, blob) => {
      const names = [speaker, target, about].map((name) => core.putText(name));
      const inputs = [c.mien_line_text, blob, core.idOf(line), ...names];
      const size = core.ask(type.u32, ...inputs, 0, 0);
      const text = core.scratch(size);
      core.ask(type.u32, ...inputs, text, size);
      return core.readText(text);
    });
  }

  /** How many bytes such a world takes.
   * @type {(def?: WorldDef) => number} */
  worldSize(def = {}) {
    return this.#run((c, core, blob) =>
      Number(core.ask(type.u64, c.mien_world_size, blob, core.put(layout.worldDef, def))));
  }

  /** @type {(def?: WorldDef) => World} */
  createWorld(def = {}) {
    const size = this.worldSize(def);
    return this.#run((c, core, blob) => {
      const options = core.put(layout.worldDef, def);
      const memory = core.allocate(size);
      this.#users += 1;
      const release = () => {
        c.free(memory);
        this.#release();
      };
      try {
        const at = core.ask(type.u32, c.mien_world_create, blob, options, memory, BigInt(size));
        return new World(core, blob, at, release);
      } catch (failure) {
        release();
        throw failure;
      }
    });
  }
}
