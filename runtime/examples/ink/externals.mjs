// Binds an ink story's EXTERNAL functions to a Mien world. Nothing here is particular to one story.
import { Kind, PartKind, SECOND } from 'mien';

/** The story names characters by their ids. `onNotice` receives whatever the world posts. */
export function bindExternals(story, { mien, blob, world, onNotice = () => {} }) {
  const entity = (id) => {
    const found = world.find(id);
    if (!found) {
      throw new Error(`the story names "${id}", who is not in the world`);
    }
    return found;
  };
  const name = (id) => blob.describe(Kind.Character, id)?.name ?? id;

  function passTime(seconds, pass) {
    const until = world.now + seconds * SECOND;
    let hasCaughtUp;
    do {
      hasCaughtUp = pass.call(world, until);
      world.poll().forEach(onNotice);
    } while (!hasCaughtUp);
  }

  const reads = {
    trait: (who, id) => world.get(entity(who), id),
    tie: (who, whom, id) => world.getTie(entity(who), entity(whom), id),
    remembers: (who, event) =>
      world.memories(entity(who)).some((belief) => belief.event === mien.idOf(event)),

    // The name of the status that does most to make a tie's trait what it is.
    strongest_cause(who, whom, id) {
      const sign = Math.sign(reads.tie(who, whom, id));
      const causes = world.parts(entity(who), id, whom).filter(
        (part) => part.kind === PartKind.Status);
      return causes.sort((a, b) => sign * (b.amount - a.amount))[0]?.name ?? '';
    },
  };

  const changes = {
    // An event takes effect when time passes, and the story's next condition should see it.
    emit(event, actor, target) {
      world.emit(event, { actor: entity(actor), target: entity(target) });
      passTime(1, world.stepTo);
    },
    say(speaker, choice, target) {
      const { option } = world.say(entity(speaker), choice, entity(target));
      return option ? blob.lineText(option, name(speaker), name(target)) : '';
    },
    wait: (seconds) => passTime(seconds, world.skipTo),
  };

  // ink runs ahead of the text that it has shown, and then rewinds. Only reading is safe in that.
  for (const [id, call] of Object.entries(reads)) {
    story.BindExternalFunction(id, call, true);
  }
  for (const [id, call] of Object.entries(changes)) {
    story.BindExternalFunction(id, call, false);
  }
}
