// Mien for JavaScript. mien.d.ts describes it, and mien.h has the details of each call.
import { Blob } from './blob.js';
import { Core, asBytes } from './core.js';
import * as layout from './layouts.js';

export * from './constants.js';
export { MienError } from './core.js';

async function readModule(url) {
  if (url.protocol === 'file:') {
    // Not a literal, so that a bundler for browsers leaves it alone.
    const files = 'node:fs/promises';
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url} gave ${response.status} ${response.statusText}`);
  }
  return response.arrayBuffer();
}

export async function loadMien(source = new URL('mien.wasm', import.meta.url)) {
  const module = source instanceof URL ? await readModule(source) : source;
  return new Mien(await Core.instantiate(module));
}

class Mien {
  #core;

  constructor(core) {
    this.#core = core;
  }

  get version() {
    return this.#core.c.mien_version();
  }

  get memorySize() {
    return this.#core.c.memory.buffer.byteLength;
  }

  statusText(status) {
    return this.#core.statusText(status);
  }

  idOf(name) {
    return this.#core.run((c, core) => core.idOf(name));
  }

  openBlob(bytes) {
    return new Blob(this.#core, asBytes(bytes));
  }

  describeSave(save) {
    const bytes = asBytes(save);
    return this.#core.run((c, core) => {
      const info = core.put(layout.saveInfo, {});
      const def = core.put(layout.worldDef, {});
      core.check(c.mien_save_describe(core.putBytes(bytes), BigInt(bytes.length), info, def));
      return { ...layout.saveInfo.read(core, info), def: layout.worldDef.read(core, def) };
    });
  }
}
