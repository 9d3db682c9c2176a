// Prints what the wrapper believes of mien.h, as C. tests/support/bindings.h has the form.
import { readFileSync, readdirSync } from 'node:fs';
import * as constants from './node_modules/mien/constants.js';
import * as layouts from './node_modules/mien/layouts.js';
import { Core } from './node_modules/mien/core.js';

const folder = 'node_modules/mien';
const prefixes = {
  Kind: 'KIND_', InfoFlags: 'IS_', Senses: 'SENSES_', Picked: 'PICKED_', ReasonKind: 'REASON_',
  Post: 'POST_', Gives: 'GIVES_', Loss: 'LOST_', PartKind: 'PART_', HighlightKind: 'HIGHLIGHT_',
  RecordingMode: 'RECORD_',
};
const snake = (name) => name.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();

for (const [group, members] of Object.entries({ ...constants, Gives: layouts.Gives })) {
  if (typeof members === 'number') {
    console.log(`CONSTANT(MIEN_${group}, ${members})`);
  }
  for (const [name, value] of Object.entries(members)) {
    if (typeof value === 'number') {
      console.log(`CONSTANT(MIEN_${prefixes[group] ?? ''}${snake(name).toUpperCase()}, ${value})`);
    }
  }
}

for (const [name, { size, fields }] of Object.entries(layouts).filter(([, type]) => type.fields)) {
  console.log(`STRUCT(mien_${snake(name)}, ${size})`);
  for (const [field, { offset, type }] of fields) {
    console.log(`FIELD(mien_${snake(name)}, ${snake(field)}, ${offset}, ${type.size})`);
  }
}

const { c } = await Core.instantiate(readFileSync(`${folder}/mien.wasm`));
const source = readdirSync(folder).filter((file) => file.endsWith('.js'))
  .map((file) => readFileSync(`${folder}/${file}`, 'utf8')).join('');
for (const [, name] of source.matchAll(/\bc\.(mien_\w+)/g)) {
  console.log(`FUNCTION(${name}, ${c[name].length})`);
}
