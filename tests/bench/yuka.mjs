// The choosing benchmark in Yuka. Usage: node yuka.mjs FOLDER_WITH_NODE_MODULES WORKLOAD
//
// The workload is choose.c's: its options, then its characters, as they lie in memory. For each
// line on standard input, everyone arbitrates once and the milliseconds are printed, followed by
// the sum of the options chosen.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

const [TRAITS, OPTIONS, CONSIDERATIONS, WORDS_A_CONSIDERATION] = [64, 32, 4, 4];
const [LINEAR, SQUARE, LOGISTIC] = [0, 1, 2];
const { GameEntity, GoalEvaluator, Think } = createRequire(resolve(process.argv[2], 'any.js'))('yuka');

const unit = (x) => Math.min(Math.max(x, 0), 1);

function consider({ trait, shape, origin, scale }, traits) {
    const x = (traits[trait] - origin) * scale;
    switch (shape) {
    case LINEAR:
        return unit(x);
    case SQUARE:
        return unit(x) * unit(x);
    case LOGISTIC:
        return 1 / (1 + Math.exp(-x));
    default:
        return Math.exp(-0.5 * x * x);
    }
}

class Option extends GoalEvaluator {
    constructor(index, considerations) {
        super();
        this.index = index;
        this.considerations = considerations;
    }

    calculateDesirability(owner) {
        let score = 1;
        for (const consideration of this.considerations) {
            score *= consider(consideration, owner.traits);
        }
        return score;
    }

    setGoal(owner) {
        owner.chosen = this.index;
    }
}

const { buffer } = new Uint8Array(readFileSync(process.argv[3]));
const [words, floats] = [new Uint32Array(buffer), new Float32Array(buffer)];
let at = 0;

function readConsideration() {
    const first = at;
    at += WORDS_A_CONSIDERATION;
    return {
        trait: words[first], shape: words[first + 1], origin: floats[first + 2], scale: floats[first + 3],
    };
}

// Everyone shares the evaluators, which is kinder to the cache than a set for each.
const options = Array.from({ length: OPTIONS }, (_, index) =>
    new Option(index, Array.from({ length: CONSIDERATIONS }, readConsideration)));
const brains = [];
for (; at < floats.length; at += TRAITS) {
    const owner = Object.assign(new GameEntity(), { traits: floats.subarray(at, at + TRAITS), chosen: 0 });
    const brain = new Think(owner);
    brain.evaluators = options;
    brains.push(brain);
}

createInterface({ input: process.stdin }).on('line', () => {
    const start = performance.now();
    for (const brain of brains) {
        brain.arbitrate();
    }
    const time = performance.now() - start;
    console.log(time, brains.reduce((sum, brain) => sum + brain.owner.chosen, 0));
});
