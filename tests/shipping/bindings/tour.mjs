// Makes every call of the JavaScript wrapper, and prints tour.txt. TypeScript checks it against the
// wrapper's declarations, so it leaves the reading of files to its caller.
import {
  Change, ControlFlags, HighlightKind, InfoFlags, Kind, MienError, NoticeKind, PartKind, Picked,
  ReasonKind, RecordingMode, SECOND, Senses, Status, Up, WORLD,
} from 'mien';

/** @type {import('mien').Mien} */ let mien;
/** @type {import('mien').Blob} */ let blob;
/** @type {import('mien').World} */ let world;
let [ann, zoe, drawn] = [0, 0, 0];

const say = console.log;
const yes = (/** @type {unknown} */ holds) => (holds ? 'yes' : 'no');
const fixed = (/** @type {number} */ value) => value.toFixed(2);
const text = (/** @type {Kind} */ kind, /** @type {bigint} */ id) => blob.describe(kind, id)?.text;
const who = (/** @type {bigint} */ key) => text(Kind.Character, key);
const answer = (/** @type {{option: bigint}} */ decision) => text(Kind.Option, decision.option);
const step = () => world.stepTo(world.now + SECOND);

/** @param {() => unknown} call @param {Function} type */
function thrown(call, type = Error) {
  try {
    call();
  } catch (failure) {
    if (failure instanceof type) {
      return /** @type {MienError} */ (failure);
    }
    throw failure;
  }
  throw new Error(`nothing was thrown by ${call}`);
}

const refusal = (/** @type {() => unknown} */ call) => Status[thrown(call, MienError).status];

function notices() {
  return world.poll().filter((each) => each.entity === ann).map(
    (each) => `${NoticeKind[each.kind]} ${text(Kind.Action, each.what)} ${fixed(each.detail)}`,
  ).join(', ');
}

/** @param {Uint8Array} bytes */
function blobs(bytes) {
  say(`version ${mien.version}: ${mien.statusText(Status.WorldFull)}`);
  blob = mien.openBlob(bytes);
  bytes[bytes.length >> 1] ^= 1;
  say(`bad blob: ${refusal(() => mien.openBlob(new ArrayBuffer(99)))}, ` +
    `${refusal(() => mien.openBlob(bytes))}`);
  say(`because: ${thrown(() => mien.openBlob(bytes), MienError).message}`);
  say(`traits: ${blob.list(Kind.Trait).map((id) => text(Kind.Trait, id)).sort().join(' ')}`);
  say(`options: ${blob.options('answer').map((id) => text(Kind.Option, id)).join(' ')}`);
  say(`moon 2 is ${blob.valueName('sky.moon', 2)}, and half is ${blob.valueNumber('sky.moon.half')}; ` +
      `rain has names: ${yes(blob.valueName('sky.rain', 0))}`);
  const { name, min, max } = blob.describe(Kind.Trait, 'feel.anger') ?? { min: 9, max: 9, name: 0 };
  const isFormula = (blob.describe(Kind.Trait, 'feel.calm')?.flags ?? 0) & InfoFlags.Formula;
  say(`${name} runs from ${fixed(min)} to ${fixed(max)}; calm is a formula: ${yes(isFormula)}; ` +
    `joy exists: ${yes(blob.describe(Kind.Trait, 'feel.joy'))}`);
  const grows = blob.worldSize({ capacity: 1000 }) > blob.worldSize();
  say(`a larger world takes more memory: ${yes(grows)}`);
  // @ts-expect-error: a misspelt option
  thrown(() => blob.createWorld({ capacty: 4 }), TypeError);
  thrown(() => blob.createWorld({ capacity: -1 }), RangeError);
}

function entities() {
  world = blob.createWorld({ capacity: 4, seed: 2n ** 64n - 1n });
  ann = world.spawn('ann');
  zoe = world.spawn(mien.idOf('zoë'));
  // The memory grows under the first world, which must not mind.
  blob.createWorld({ capacity: 20000 }).dispose();
  drawn = world.draw('crowd', 3, { key: 77n });
  say(`Zoë is found by her key: ${yes(world.find('zoë') === zoe)}; the drawn one has key ` +
    `${world.keyOf(drawn)} and fear ${fixed(world.get(drawn, 'feel.fear'))}`);
  const again = refusal(() => world.spawn('ann', { key: 77n }));
  const fourth = world.spawn('coward', { key: 78n });
  say(`the same key again: ${again}; a fifth: ${refusal(() => world.spawn('coward'))}`);
  world.despawn(fourth);
  say(`despawned: alive ${yes(world.isAlive(fourth))}, found ${yes(world.find(78n))}, ` +
    `read ${refusal(() => world.get(fourth, 'feel.fear'))}`);
  say(`the three are listed: ${yes(`${world.entities()}` === `${[ann, zoe, drawn]}`)}`);
}

function traits() {
  world.set(ann, 'feel.anger', 0.5);
  world.add(ann, 'feel.anger', 0.2);
  world.set(WORLD, 'sky.rain', 0.25);
  say(`anger ${fixed(world.get(ann, 'feel.anger'))}, calm ${fixed(world.get(ann, 'feel.calm'))}, ` +
    `rain ${fixed(world.get(WORLD, 'sky.rain'))}`);
  const miss = world.setTogether(zoe, ['feel.anger', 'feel.fear'], [0.1, 2]);
  const fears = world.getBatch(Uint32Array.of(ann, zoe, drawn), 'feel.fear');
  say(`together: missed by ${fixed(miss)}; fears ${[...fears].map(fixed).join(' ')}`);
  say(`refused: ${refusal(() => world.set(ann, 'feel.calm', 0))}, ` +
    `${refusal(() => world.set(ann, 'feel.fear', NaN))}, ${refusal(() => world.get(ann, 0n))}`);
  thrown(() => world.setTogether(zoe, ['feel.anger', 'feel.fear'], [0]), RangeError);
  thrown(() => world.stepTo(NaN), RangeError);
}

function choices() {
  const made = world.choose(ann, 'answer', zoe);
  say(`${answer(made)} ${fixed(made.score)} at ${made.index}, ${Picked[made.how]}`);
  const asked = [ann, zoe];
  const alike = world.chooseBatch(asked, 'answer', { target: drawn }).decisions;
  const apart = world.chooseBatch(asked, 'answer', { targets: asked, scores: true });
  say(`one target: ${alike.map(answer).join(' ')}; ` +
    `each its own: ${apart.decisions.map(answer).join(' ')}; ` +
    `scores ${[...apart.scores].map(fixed).join(' ')}`);
  thrown(() => world.chooseBatch(asked, 'answer', { targets: [ann] }), RangeError);
  const { decision, reasons } = world.explain(ann, 'answer', zoe);
  const lines = reasons.map(
    (line) => `${ReasonKind[line.kind]} ${line.text} ${fixed(line.output)}`);
  say(`${answer(decision)}: ${lines.join(', ')}`);
}

function ties() {
  world.setTie(ann, zoe, 'bond.liking', 0.5);
  world.addTie(ann, zoe, 'bond.liking', 0.25);
  world.setRole(ann, zoe, 'boss');
  const before = world.hasRole(zoe, ann, 'employee');
  world.setRole(ann, zoe, 'boss', false);
  say(`liking ${fixed(world.getTie(ann, zoe, 'bond.liking'))}; Zoë is Ann's employee: ` +
    `${yes(before)}, then ${yes(world.hasRole(zoe, ann, 'employee'))}; ` +
    `Ann has ties to ${world.ties(ann).map(who).join(' ')}`);
  world.setRoleByKey(78n, 'ann', 'boss');
  const read = `fear ${fixed(world.getByKey(78n, 'feel.fear'))}, ` +
    `liking ${fixed(world.getTieByKey(78n, 'ann', 'bond.liking'))}, ` +
    `boss ${yes(world.hasRoleByKey(78n, 'ann', 'boss'))}, ties ${world.tiesByKey(78n).length}`;
  world.endTie(78n, 'ann');
  const ended = world.tiesByKey(78n).length;
  world.retire(78n);
  say(`the despawned by key: ${read}; ended ${ended}; ` +
    `retired, ${yes(world.ties(ann).includes(78n))}`);
}

function statuses() {
  world.applyStatus(ann, 'spurned', { other: 'zoë', by: 'zoë' });
  world.applyStatus(ann, 'spurned', { other: 'zoë', strength: 2, seconds: 5 });
  const parts = world.parts(ann, 'bond.liking', 'zoë').map((each) =>
    `${PartKind[each.kind]} ${each.name} ${fixed(each.amount)}` +
    (each.by ? ` by ${who(each.by)}` : '') + (each.left ? ` for ${each.left / SECOND} s` : ''));
  say(`${world.statuses(ann, 'zoë').length} stacks; ${parts.join(', ')}`);
  world.removeStatus(ann, 'spurned', 'zoë');
  const brief = world.describeMind(ann, 1).map(
    (each) => `${HighlightKind[each.kind]} ${each.name} ${fixed(each.value)}`);
  say(`removed: ${world.statuses(ann, 'zoë').length} left; Ann in brief: ${brief.join(', ')}`);
}

function lines() {
  world.say(ann, 'hello', zoe, drawn);
  const [said] = world.poll().filter((each) => each.kind === NoticeKind.Say);
  say(`${text(Kind.Line, said.what)}: ${blob.lineText(said.what, 'Ann', 'Zoë', 'Bo')}`);
  say(`about the drawn one: ${yes(said.about === drawn)}; ` +
    `said twice: ${yes(world.say(ann, 'hello', zoe).option)}`);
}

function sight() {
  world.place(ann, [0, 0], [1, 0]);
  world.place(zoe, [10, 0]);
  world.place(drawn, [14, 0, 0]);
  world.setSightTest((from, to) => (from[0] < 5) === (to[0] < 5));
  world.emit('insult', { actor: zoe });
  step();
  say(`through a wall at x = 5, Ann remembers ${world.memories(ann).length} ` +
    `and the drawn one ${world.memories(drawn).length}`);
  world.setSightTest(() => {
    thrown(() => world.now);
    throw new SyntaxError('no walls here');
  });
  world.emit('insult', { actor: zoe });
  say(`a sight test that throws: ${thrown(step, SyntaxError).message}`);
  world.setSightTest(null);
}

function facts() {
  const other = blob.createWorld({ up: Up.YUp });
  const asker = other.spawn('ann', { sets: { 'feel.anger': 0.25 } });
  const far = other.draw('crowd', 1, { sets: { 'feel.anger': 0.5 } });
  const before = other.get(asker, 'feel.calm');
  const [calm, beckon] = [mien.idOf('feel.calm'), mien.idOf('beckon')];
  other.setFactSource((fact, who) => (fact === calm && who === asker ? 7 : undefined));
  other.setCandidateSource((behaviour, _, index) => (behaviour === beckon ? [far][index] : 0));
  other.stepTo(SECOND);
  say(`facts: calm ${fixed(before)}, then ${fixed(other.get(asker, 'feel.calm'))}, ` +
    `and ${fixed(other.get(far, 'feel.calm'))} with no answer; ` +
    `supplied: ${yes(other.doing(asker)?.target === far)}`);
  other.dispose();
}

function hearsFarShout() {
  world.emit('insult', { position: [-90, 0], loudness: 95 });
  step();
  return world.memories(ann).length > 0;
}

function hearing() {
  world.unplace(ann);
  const unplaced = hearsFarShout();
  world.place(ann, [0, 0]);
  say(`with no position, a loud event reaches Ann: ${yes(unplaced)}; ` +
    `placed: ${yes(hearsFarShout())}`);
  world.emit('insult',
    { actor: zoe, recipient: ann, source: drawn, amount: 0.25, confidence: 0.5 });
  step();
  for (const told of world.memories(ann).filter((belief) => belief.source)) {
    say(`a rumour: ${text(Kind.Event, told.event)} by ${who(told.actor)}, told by ` +
      `${told.source}, amount ${fixed(told.amount)}, confidence ${fixed(told.confidence)}`);
  }
}

function fedSenses() {
  const fed = blob.createWorld({ senses: Senses.Fed });
  const [seer, seen] = [fed.spawn('ann'), fed.spawn('coward')];
  fed.setTie(seer, seen, 'bond.liking', -1);
  fed.perceive(seer, [seen]);
  fed.stepTo(SECOND);
  say(`fed senses: ${refusal(() => world.perceive(ann, [zoe]))} without, ` +
    `and with them Ann starts ${text(Kind.Action, fed.doing(seer).action)}`);
  fed.dispose();
}

function thinking() {
  world.setControl(ann, ControlFlags.Animated);
  world.setTie(ann, zoe, 'bond.liking', -1);
  const until = world.now + SECOND;
  for (let jobs; (jobs = world.advance(until));) {
    world.think(0, jobs);
    for (const decider of world.deciders()) {
      const { choice, reasons } = world.explainMind(decider);
      const why = reasons.find((line) => line.kind === ReasonKind.Requirement);
      say(`Ann is about to ${text(Kind.Action, choice.action)} at ` +
        `${who(world.keyOf(choice.target))}, scoring ${fixed(choice.score)}, ` +
        `since she ${why?.text}`);
    }
  }
}

function actions() {
  say(notices());
  const doing = world.doing(ann);
  say(`doing ${text(Kind.Action, doing.action)} at stage ${NoticeKind[doing.stage]}`);
  world.report(ann, 'shout', NoticeKind.Perform);
  world.report(ann, 'shout', NoticeKind.Done);
  const again = world.report(ann, 'shout', NoticeKind.Done);
  say(`${notices()}; reported again: ${yes(again)}`);
  const forced = world.force(drawn, 'shout', zoe);
  world.setPace(drawn, 0);
  say(`forced: ${yes(forced)}; when dormant: ${yes(world.force(drawn, 'shout', zoe))}`);
  const small = blob.createWorld({ outbox: 8 });
  const pair = [small.spawn('ann'), small.spawn('coward')];
  small.place(pair[0], [0, 0]);
  small.place(pair[1], [0.5, 0]);
  small.setTie(pair[0], pair[1], 'bond.liking', -1);
  say(`a small outbox stops a step: ${yes(!small.stepTo(600 * SECOND))}`);
  small.dispose();
}

/** @param {Uint8Array} patchedBytes */
function saves(patchedBytes) {
  world.skipTo(3600 * SECOND);
  const save = world.save();
  const { isWhole, time, def } = mien.describeSave(save);
  say(`whole ${yes(isWhole)}, at ${time / SECOND} s, capacity ${def.capacity}, seed ${def.seed}`);
  world.set(ann, 'feel.anger', 0);
  const report = world.restore(save);
  say(`restored to anger ${fixed(world.get(ann, 'feel.anger'))}, ` +
    `same blob ${yes(report.isSameBlob)}, same bytes ${yes(`${world.save()}` === `${save}`)}`);
  const one = world.save(drawn);
  say(`damaged: ${refusal(() => world.restore(save.subarray(0, -8)))}; ` +
    `of one entity: ${refusal(() => world.restore(one))}`);
  world.despawn(drawn);
  drawn = world.restoreEntity(one).entity;
  say(`streamed back with fear ${fixed(world.get(drawn, 'feel.fear'))}`);
  const patch = mien.openBlob(patchedBytes);
  const patched = patch.createWorld(def);
  const changes = patched.restore(save).differences.map(
    (each) => `${Change[each.change]} ${Kind[each.kind]} ${each.text}`);
  say(`patched: ${changes.sort().join(', ')}; rage ${fixed(patched.get(ann, 'feel.rage'))}`);
  patched.dispose();
  patch.dispose();
}

function recordings() {
  const tooSmall = refusal(() => world.startRecording(100));
  world.startRecording(100000);
  const magic = String.fromCharCode(...world.drainRecording().bytes.subarray(1, 5));
  world.set(ann, 'feel.anger', 0.7);
  say(`no room: ${tooSmall}; it starts with ${magic}; then a set takes ` +
    `${world.drainRecording().bytes.length} bytes, and nothing ` +
    `${world.drainRecording().bytes.length}`);
  for (let i = 0; i < 5000; i++) {
    world.set(ann, 'feel.anger', 0.7);
  }
  const { hasGap } = world.drainRecording();
  world.startRecording(100000, RecordingMode.Latest);
  const isKept = world.drainRecording().bytes.length === world.drainRecording().bytes.length;
  world.stopRecording();
  say(`a flood leaves a gap: ${yes(hasGap)}; the latest is kept by a drain: ${yes(isKept)}; ` +
    `stopped: ${world.drainRecording().bytes.length}`);
}

function disposal() {
  blob.dispose();
  blob.dispose();
  const calm = world.get(ann, 'feel.calm');
  const ofBlob = thrown(() => blob.createWorld());
  world.dispose();
  const ofWorld = thrown(() => world.get(ann, 'feel.calm'));
  say(`the world outlives its blob: calm ${fixed(calm)}; then both refuse: ` +
    `${yes(ofBlob.message.includes('disposed'))} ${yes(ofWorld.message.includes('disposed'))}`);
}

/** @param {string} title @param {(() => void)[]} steps */
function part(title, ...steps) {
  say(`== ${title}`);
  steps.forEach((each) => each());
}

/** @param {import('mien').Mien} loaded @param {Uint8Array} bytes @param {Uint8Array} patched */
export function tour(loaded, bytes, patched) {
  mien = loaded;
  part('Blobs', () => blobs(bytes));
  part('Entities', entities);
  part('Traits', traits);
  part('Choices', choices);
  part('Ties', ties);
  part('Statuses', statuses);
  part('Lines', lines);
  part('Senses', sight, hearing, fedSenses, facts);
  part('Actions', thinking, actions);
  part('Saves', () => saves(patched));
  part('Recordings', recordings);
  part('Disposal', disposal);
}
