import { Rollable } from "../dice/rollable.js";
import type { Character } from "../rules/character.js";
import { positionOf } from "../rules/position.js";
import type { Scene } from "../rules/scene.js";
import type { Counter } from "../scenario/effects.js";
import { HP, HP_AT_FIRST, MAX_HP } from "../state/slots.js";
import { Lifetime } from "../state/state.js";
import { LIFETIMES, type SceneEffects } from "./attach.js";

/** A small piece of play. Each is a step of its own, so that the solver merges equal states between them. */
export type Part = () => void;

function counterPart(who: Character, { name, first, lasts }: Counter): Part {
  const slot = who.trial.counter(name, LIFETIMES[lasts]);
  const given = lasts === "story" ? who.trial.slot(`has ${name}`, Lifetime.Story) : undefined;
  const [dice, stream] = [new Rollable(first), who.streams.for(`effect ${name}`)];
  return () => {
    if (given === undefined || who.state[given]++ === 0) who.state[slot] = who.chance.roll(stream, dice);
  };
}

/** Gives each owner its counters. One that starts each scene at 0 needs no part. */
export function counterParts({ owned }: SceneEffects, owners: Iterable<Character> = owned.keys()): Part[] {
  return [...owners].flatMap((who) => {
    const rules = owned.get(who)!;
    const counters = new Map(rules.flatMap((rule) => rule.counters).map((counter) => [counter.name, counter]));
    return [...counters.values()].flatMap((counter) => {
      const part = counterPart(who, counter);
      return counter.first.flat === 0 && counter.first.terms.length === 0 ? [] : part;
    });
  });
}

/** Ruling: each scene's `start` works out `maxHp` afresh from the sheet's, and wounds carry over. */
function lowerToSheet({ state, sheet }: Character): void {
  const raised = state[MAX_HP] - sheet.region.first[MAX_HP];
  state[MAX_HP] -= raised;
  state[HP] -= raised;
  state[HP_AT_FIRST] -= raised;
}

/**
 * The `start` of those for whom `begins` then holds, and after it their `now`. `isNew` says whose `now` it is: a story
 * lays it only in one's first scene.
 */
export function startParts(
  scene: Scene,
  { usage }: SceneEffects,
  starters: readonly Character[],
  begins: (who: Character) => boolean,
  isNew: (who: Character) => boolean,
): Part[] {
  const forEach = (act: (who: Character) => void): Part[] =>
    usage.changes.has("maxHp") ? [() => starters.forEach((who) => who.place >= 0 && begins(who) && act(who))] : [];
  const starts = starters.flatMap((who): Part[] =>
    who.on.start ? [() => (who === scene.keeper || begins(who) ? who.hear(who.on.start) : undefined)] : [],
  );
  const positions = starters.flatMap((who) => (who.spec.now && isNew(who) ? positionOf(who, who.spec.now) : []));
  return [
    ...forEach(lowerToSheet),
    ...starts,
    ...forEach(({ state }) => (state[HP] = Math.max(1, state[HP]))),
    ...positions,
  ];
}
