import { Rollable } from "../dice/rollable.js";
import type { Character } from "../rules/character.js";
import { engage, positionOf } from "../rules/position.js";
import type { Scene } from "../rules/scene.js";
import type { Counter } from "../scenario/effects.js";
import type { Moment } from "../scenario/position.js";
import { HP, HP_AT_FIRST, MAX_HP, type CharacterSlot } from "../state/slots.js";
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

/** Lays the scene's counters as a fight's `now` has them. What `start` did is past, and no part of `hpLost`. */
export function momentParts({ keeper, trial, characters }: Scene, now: Moment | undefined): Part[] {
  if (now === undefined) return [];
  const counters = Object.entries((trial.sceneCounters && now.counters) ?? {}).map(
    ([name, value]) => [trial.counter(name), value] as const,
  );
  const lay = (): void => {
    for (const [slot, value] of counters) keeper.state[slot] = value;
    for (const { state } of characters) state[HP_AT_FIRST] = state[HP];
  };
  return [lay];
}

/**
 * Ruling: each scene's `start` works out `maxHp` afresh from the sheet's, and wounds carry over. Hit points that rest on
 * an earlier raise are kept until all have started, so that nobody is felled before the raise is made again.
 */
function lowerToSheet({ state, sheet }: Character, lent: CharacterSlot): void {
  const raised = state[MAX_HP] - sheet.region.first[MAX_HP];
  state[MAX_HP] -= raised;
  state[lent] = Math.max(0, raised);
  state[HP] += state[lent] - raised;
  state[HP_AT_FIRST] += state[lent] - raised;
}

function callInLoan({ state, isUp }: Character, lent: CharacterSlot): void {
  state[HP] = Math.max(+isUp, state[HP] - state[lent]);
  state[HP_AT_FIRST] -= state[lent];
  state[lent] = 0;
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
  const { trial } = scene;
  const lent = (trial.lentHp ??= usage.changes.has("maxHp") ? trial.slot("lent hp", Lifetime.Scene) : undefined);
  const sheeted = starters.filter(({ place }) => place >= 0);
  const starts = starters.flatMap((who): Part[] =>
    who.on.start ? [() => (who === scene.keeper || begins(who) ? who.hear(who.on.start) : undefined)] : [],
  );
  const placed = starters.filter((who) => who.spec.now && isNew(who));
  const laid = [...placed.map((who) => positionOf(who, who.spec.now!)), ...placed.map((who) => () => engage(who))];
  const hearers = laid.length > 0 ? sheeted.filter(({ on }) => on.now) : [];
  const positions = [...laid, ...hearers.map((who) => () => (who.isUp ? who.hear(who.on.now) : undefined))];
  // Latecomers are new to the story, so any change to their `maxHp` was made in this scene, and stands.
  const areLate = scene.kind === "fight" && !starters.includes(scene.keeper);
  if (lent === undefined || areLate) return [...starts, ...positions];
  const lower = (): void => sheeted.filter(begins).forEach((who) => lowerToSheet(who, lent));
  const settle = (): void =>
    sheeted.filter((who) => begins(who) || who.state[lent] > 0).forEach((who) => callInLoan(who, lent));
  return [lower, ...starts, settle, ...positions];
}
