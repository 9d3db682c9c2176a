// One instance of the WebAssembly module: its memory, and the way that calls go in and out.
import { Status } from './constants.js';
import { point, u32 } from './memory.js';

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class MienError extends Error {
  constructor(status, message) {
    super(message);
    this.name = 'MienError';
    this.status = status;
  }
}

export function asBytes(data) {
  if (ArrayBuffer.isView(data)) {
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  }
  if (data instanceof ArrayBuffer) {
    return new Uint8Array(data);
  }
  throw new TypeError('bytes must be a Uint8Array or an ArrayBuffer');
}

export class Core {
  /** The module's exports. */
  c;
  /** For the address of each world: its `sight`, `facts` and `candidates`. */
  callbacks = new Map();
  #view;
  #ids = new Map();
  #scratch = [];
  #isBusy = false;
  #callbackFailures = [];

  static async instantiate(source) {
    const core = new Core();
    const env = {
      host_sight_test: (world, from, to) => core.#callBack(world, 0, ({ sight }) =>
        sight(point.read(core, from >>> 0), point.read(core, to >>> 0)) ? 1 : 0),
      host_fact_source: (world, fact, who, whom) => core.#callBack(world, NaN, ({ facts }) =>
        Number(facts(BigInt.asUintN(64, fact), who >>> 0, whom >>> 0) ?? NaN)),
      host_candidate_source: (world, id, who, index) => core.#callBack(world, 0, ({ candidates }) =>
        Number(candidates(BigInt.asUintN(64, id), who >>> 0, index) ?? 0)),
    };
    const made = await WebAssembly.instantiate(source, { env });
    core.c = (made.instance ?? made).exports;
    return core;
  }

  // Growing the memory leaves the old view empty.
  get view() {
    if (this.#view?.buffer !== this.c.memory.buffer) {
      this.#view = new DataView(this.c.memory.buffer);
    }
    return this.#view;
  }

  bytes(at, size) {
    return new Uint8Array(this.c.memory.buffer, at, size);
  }

  allocate(size) {
    const at = size < 2 ** 32 ? this.c.calloc(Math.max(size, 1), 1) >>> 0 : 0;
    if (at === 0) {
      throw new RangeError(`WebAssembly has no room for ${size} more bytes`);
    }
    return at;
  }

  /** Every use of the module happens in here, which frees its scratch memory afterwards. */
  run(work) {
    if (this.#isBusy) {
      throw new Error('a callback must not call Mien');
    }
    this.#isBusy = true;
    try {
      const result = work(this.c, this);
      if (this.#callbackFailures.length > 0) {
        throw this.#callbackFailures[0];
      }
      return result;
    } finally {
      this.#isBusy = false;
      this.#callbackFailures.length = 0;
      while (this.#scratch.length > 0) {
        this.c.free(this.#scratch.pop());
      }
    }
  }

  #callBack(world, ifItThrows, call) {
    try {
      return call(this.callbacks.get(world >>> 0));
    } catch (failure) {
      // Unwinding through C would leave a tick half done.
      this.#callbackFailures[0] ??= failure;
      return ifItThrows;
    }
  }

  statusText(status) {
    return this.readText(this.c.mien_status_text(status));
  }

  /** Throws for any failure but the expected one, for which it gives false. */
  check(status, expected = Status.Ok) {
    if (status !== Status.Ok && status !== expected) {
      throw new MienError(status, this.statusText(status));
    }
    return status === Status.Ok;
  }

  idOf(name) {
    if (typeof name === 'bigint') {
      return name;
    }
    if (typeof name !== 'string') {
      throw new TypeError(`an id must be a name or a bigint, not ${name}`);
    }
    if (!this.#ids.has(name)) {
      const id = this.c.mien_id_of(this.putText(name));
      this.#ids.set(name, BigInt.asUintN(64, id));
    }
    return this.#ids.get(name);
  }

  scratch(size) {
    const at = this.allocate(size);
    this.#scratch.push(at);
    return at;
  }

  put(type, value) {
    const at = this.scratch(type.size);
    type.write(this, at, value);
    return at;
  }

  putArray(type, values) {
    const at = this.scratch(type.size * values.length);
    values.forEach((value, i) => type.write(this, at + i * type.size, value));
    return at;
  }

  putBytes(bytes) {
    const at = this.scratch(bytes.length);
    this.bytes(at, bytes.length).set(bytes);
    return at;
  }

  putText(text) {
    return this.putBytes(encoder.encode(`${text}\0`));
  }

  readArray(type, at, count) {
    return Array.from({ length: count }, (_, i) => type.read(this, at + i * type.size));
  }

  readText(at) {
    const rest = this.bytes(at);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** Calls a function whose last argument receives its answer. */
  ask(type, call, ...inputs) {
    const answer = this.scratch(type.size);
    this.check(call(...inputs, answer));
    return type.read(this, answer);
  }

  /** Calls a function whose last arguments are a buffer, its capacity and a count. */
  list(type, call, ...inputs) {
    const capacity = this.ask(u32, call, ...inputs, 0, 0);
    const items = this.scratch(type.size * capacity);
    return this.readArray(type, items, this.ask(u32, call, ...inputs, items, capacity));
  }
}
