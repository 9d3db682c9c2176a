// Checks the installed package from Node.js, and prints the tour.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as wrapper from 'mien';
import { tour } from './tour.mjs';

const read = (file) => readFileSync(`node_modules/mien/${file}`);
const module = new WebAssembly.Module(read('mien.wasm'));
const mien = await wrapper.loadMien(module);

function itImportsOnlyTheCallbacks() {
  const names = WebAssembly.Module.imports(module).map((each) => each.name);
  assert.deepEqual(names.sort(), ['host_candidate_source', 'host_fact_source', 'host_sight_test']);
}

function itHasThePackagesVersion() {
  const [major, minor, patch] = JSON.parse(read('package.json')).version.split('.').map(Number);
  assert.equal(mien.version, major * 10000 + minor * 100 + patch);
}

function everyMethodIsDeclaredAndToured() {
  const blob = mien.openBlob(readFileSync('tour.mien'));
  for (const [file, object] of Object.entries({ mien, blob, world: blob.createWorld() })) {
    const declarations = `${read(`${file}.d.ts`)}`;
    assert.doesNotMatch(declarations.replace(/constructor.*/, ''), /: any\b/);
    const names = Object.getOwnPropertyNames(Object.getPrototypeOf(object));
    for (const name of names.filter((each) => each !== 'constructor')) {
      assert.match(declarations, new RegExp(`^ +(readonly |get )?${name}[(:]`, 'm'));
      assert.match(readFileSync('tour.mjs') + nothingLeaks, new RegExp(`\\.${name}\\b`));
    }
  }
}

function everyEnumIsDeclaredAsItIs() {
  const bodies = `${read('constants.d.ts')}`.matchAll(/enum (\w+) \{([^}]*)\}/g);
  const declared = [...bodies].flatMap(([, group, body]) =>
    [...body.matchAll(/(\w+) = (\w+)/g)].map(([, name, value]) => [group, name, Number(value)]));
  const defined = Object.entries(wrapper).flatMap(([group, members]) => Object.entries(members)
    .filter(([, value]) => typeof value === 'number').map((member) => [group, ...member]));
  assert.deepEqual(declared.sort(), defined.sort());
}

function nothingLeaks() {
  const bytes = readFileSync('tour.mien');
  const live = () => {
    const blob = mien.openBlob(bytes);
    const world = blob.createWorld();
    world.explainMind(world.spawn('ann'));
    world.restore(world.save());
    assert.throws(() => world.restore(bytes));
    assert.throws(() => mien.openBlob(bytes.subarray(1)));
    blob.dispose();
    world.dispose();
  };
  live();
  const size = mien.memorySize;
  for (let i = 0; i < 1000; i++) {
    live();
  }
  assert.equal(mien.memorySize, size);
}

itImportsOnlyTheCallbacks();
itHasThePackagesVersion();
nothingLeaks();
everyEnumIsDeclaredAsItIs();
everyMethodIsDeclaredAndToured();
tour(await wrapper.loadMien(), readFileSync('tour.mien'), readFileSync('patched.mien'));
