// How the values of mien.h lie in WebAssembly's memory. A type has a size, an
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
export const pointer = u32;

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
export const direction = floats(2);

export function struct(types) {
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

// As in TypeScript, a value also leads back to its name.
export function enumeration(values) {
  const names = Object.entries(values).map(([name, value]) => [value, name]);
  return Object.freeze({ ...values, ...Object.fromEntries(names) });
}
