// The least that a JavaScript game does with Mien. In a browser, fetch the blob instead.
import { readFile } from 'node:fs/promises';
import { SECOND, loadMien } from 'mien';

const mien = await loadMien();
const blob = mien.openBlob(await readFile('game.mien'));
const world = blob.createWorld();

function ask(entity) {
  const snaps = world.choose(entity, 'answer').option === mien.idOf('answer.snap');
  console.log(snaps ? 'Ada snaps.' : 'Ada shrugs.');
}

const ada = world.spawn('ada');
const save = world.save();
ask(ada);
world.skipTo(3600 * SECOND);
ask(ada);
world.restore(save);
ask(ada);

world.dispose();
blob.dispose();
