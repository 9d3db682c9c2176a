// Plays ferry.ink in a terminal. Type the number of a choice, or pipe the numbers in, one a line.
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Compiler } from 'inkjs/full';
import { loadMien } from 'mien';
import { bindExternals } from './externals.mjs';

const beside = (name) => new URL(name, import.meta.url);

const mien = await loadMien();
const blob = mien.openBlob(await readFile(beside('ferry.mien')));
const world = blob.createWorld();
world.spawn('you');
world.spawn('marit');

const story = new Compiler(await readFile(beside('ferry.ink'), 'utf8')).Compile();
bindExternals(story, { mien, blob, world });

/** Prints up to the next choices, and gives whether there are any. */
function tell() {
  while (story.canContinue) {
    const text = story.Continue().trim();
    if (text) {
      console.log(text);
    }
  }
  story.currentChoices.forEach((choice, i) => console.log(`  ${i + 1}. ${choice.text}`));
  return story.currentChoices.length > 0;
}

tell();
const input = createInterface({ input: process.stdin });
for await (const line of input) {
  const choice = story.currentChoices[Number(line) - 1];
  if (!choice) {
    console.log(`Type a number from 1 to ${story.currentChoices.length}.`);
    continue;
  }
  console.log(`> ${choice.text}`);
  story.ChooseChoiceIndex(choice.index);
  if (!tell()) {
    break;
  }
}
input.close();
world.dispose();
blob.dispose();
