// How the values and structs of mien.h lie in WebAssembly's memory. A type has a size, an
// alignment, and a way to read and write it through a Core.

export function whole(value, most, what) {
  if (!Number.isInteger(value) || value < 0 || value > most) {
    throw new RangeError(`${what} must be a whole number from 0 to ${most}, not ${value}`);
  }
  return value;
}

// A game's clock is seldom a whole number of microseconds.
export function microseconds(value) {
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    throw new RangeError(`a time must be a number of microseconds below 2 ** 53, not ${value}`);
  }
  return BigInt(Math.round(value));
}

function scalar(size, name, toMemory = (value) => value, fromMemory = (value) => value) {
  const get = DataView.prototype[`get${name}`];
  const set = DataView.prototype[`set${name}`];
  return {
    size,
    align: size,
    read: (core, at) => fromMemory(get.call(core.view, at, true), core),
    write(core, at, value, what = 'a value') {
      // This may grow the memory, and so comes before the view is taken.
      const stored = toMemory(value, what, core);
      set.call(core.view, at, stored, true);
    },
  };
}

export const u16 = scalar(2, 'Uint16');
export const u32 = scalar(4, 'Uint32', (value, what) => whole(value, 0xffffffff, what));
export const u64 = scalar(8, 'BigUint64', (value) => BigInt(value));
export const f32 = scalar(4, 'Float32');
export const id = scalar(8, 'BigUint64', (value, what, core) => core.idOf(value));
export const time = scalar(8, 'BigInt64', microseconds, Number);
export const flag = scalar(4, 'Uint32', Number, Boolean);
export const text = scalar(4, 'Uint32', undefined, (at, core) => core.readText(at));
const pointer = u32;

function floats(length) {
  return {
    size: 4 * length,
    align: 4,
    read: (core, at) => core.readArray(f32, at, length),
    write(core, at, values, what) {
      if (!(values.length >= 2 && values.length <= length)) {
        throw new TypeError(`${what} must be an array such as [x, y]`);
      }
      values.forEach((value, i) => f32.write(core, at + 4 * i, value));
    },
  };
}

export const point = floats(3);

function struct(types) {
  const roundUp = (size, align) => Math.ceil(size / align) * align;
  const fields = new Map();
  let end = 0;
  for (const [name, type] of Object.entries(types)) {
    const offset = roundUp(end, type.align);
    fields.set(name, { type, offset });
    end = offset + type.size;
  }
  const align = Math.max(...Object.values(types).map((type) => type.align));
  const size = roundUp(end, align);
  const shown = [...fields].filter(([name]) => name !== 'size' && name !== 'reserved');
  return {
    size,
    align,
    fields,
    read(core, at) {
      const value = {};
      for (const [name, { type, offset }] of shown) {
        value[name] = type.read(core, at + offset);
      }
      return value;
    },
    write(core, at, values) {
      for (const [name, value] of Object.entries(values)) {
        const field = fields.get(name);
        if (!field) {
          const known = shown.map(([each]) => each).join(', ');
          throw new TypeError(`there is no option "${name}" among ${known}`);
        }
        if (value !== undefined) {
          field.type.write(core, at + field.offset, value, name);
        }
      }
      if (fields.has('size')) {
        u32.write(core, at, size);
      }
    },
  };
}

export const Gives = { Amount: 1, Position: 2, Loudness: 4 };

export const info = struct({
  size: u32, flags: u32, id, text, name: text, aspect: text, low: text, high: text,
  min: f32, max: f32,
});

export const worldDef = struct({
  size: u32, capacity: u32, seed: u64, tick: time, beat: time, heldTargets: u32, simd: u32,
  ties: u32, memories: u32, candidates: u32, planNodes: u32,
  queue: u32, outbox: u32, notices: u32, workers: u32,
  sight: f32, fieldOfView: f32, nearness: f32, senses: u32,
});

export const spawnDef = struct({
  size: u32, number: u32, character: id, population: id, seed: u64, key: id,
});

export const decision = struct({ option: id, score: f32, index: u16, how: u16 });

export const batch = struct({
  size: u32, count: u32, choice: id, entities: pointer, targets: pointer, decisions: pointer,
  scores: pointer, scoreCapacity: u64, target: u32, reserved: u32,
});

export const reason = struct({
  option: id, text, kind: u32, input: f32, output: f32, index: u32, target: u32, reserved: u32,
});

export const body = struct({ position: point, facing: floats(2) });

export const eventDef = struct({
  size: u32, given: u32, event: id, actor: u32, target: u32, recipient: u32, source: u32,
  confidence: f32, amount: f32, loudness: f32, position: point,
});

export const belief = struct({
  event: id, actor: id, target: id, source: id, time, amount: f32, confidence: f32,
});

export const notice = struct({
  time, what: id, cause: id, event: u64, kind: u32, entity: u32, target: u32,
  value: f32, detail: f32, reserved: u32,
});

export const activity = struct({
  action: id, cause: id, since: time, target: u32, stage: u32, score: f32, step: u32,
});

export const saveInfo = struct({ size: u32, isWhole: flag, time });

export const difference = struct({ id, text, kind: u32, change: u32 });

export const restoreReport = struct({
  size: u32, capacity: u32, differences: pointer, count: u32, isSameBlob: flag,
  valuesClamped: u32, actionsCancelled: u32, memoriesDropped: u32, definitionsLost: u32,
});
