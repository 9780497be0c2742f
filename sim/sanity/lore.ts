import { difficultyNamed } from "../dice/levels.js";
import { Rollable } from "../dice/rollable.js";
import type { Character } from "../rules/character.js";
import { Purpose } from "../rules/check.js";
import { canPay, pay } from "../rules/magic.js";
import { canBeShaken, Horror, learnMythos, shock } from "../rules/sanity.js";
import type { Incident } from "../scenario/sanity.js";
import { MYTHOS, SAN } from "../state/slots.js";

// What knowing too much costs: learning, tomes and spells. Ruling: every tome and spell is a Mythos cause.

type Of<Type> = Extract<Incident, { type: Type }>;

function learn(who: Character, gain: number): void {
  const hadSanity = who.state[SAN] > 0;
  if (gain > 0) learnMythos(who, gain);
  if (hadSanity && who.state[SAN] === 0) who.witness?.({ type: "insanity", who: who.name, kind: "permanent" });
}

/** Ruling: a loss comes before what is learnt with it. */
export function lessonOf(gain: Of<"learning">["learn"], who: Character, horror: Horror | undefined): () => void {
  const [dice, stream] = [new Rollable(gain), who.streams.for("learning")];
  return () => {
    if (horror) shock(who, horror);
    learn(who, who.chance.roll(stream, dice));
  };
}

/**
 * Nobody makes the first reading of a tome twice. Ruling: where the scenario has that reading, one who comes to a full
 * study without it, having failed or being new, tries the reading in its place.
 */
export function readingOf({ tome, study }: Of<"tome">, who: Character, tell: (study: boolean) => void): () => void {
  const { name, language, initial, full, rating } = tome;
  const horror = canBeShaken(who.spec) ? new Horror({ failed: tome.loss }, true) : undefined;
  const hasRead = who.trial.tomes.get(name.toLowerCase());
  const check = language === undefined ? undefined : who.check(language, Purpose.Other, "language");
  const difficulty = difficultyNamed(tome.difficulty);
  return () => {
    const { state } = who;
    const isFirst = hasRead !== undefined && state[hasRead] === 0;
    if (!isFirst && !study) return;
    tell(!isFirst);
    if (isFirst && check && !check.at(difficulty).passes())
      return who.witness?.({ type: "cannot read", who: who.name });
    if (isFirst) state[hasRead] = 1;
    const gain = !isFirst && state[MYTHOS] < rating ? full : initial;
    if (horror) shock(who, horror);
    learn(who, gain);
  };
}

export function castingOf({ spell }: Of<"casting">, who: Character): () => void {
  const horror = canBeShaken(who.spec) ? new Horror({ failed: spell.sanityCost }, true) : undefined;
  return () => {
    if (!canPay(who, spell.magicPoints)) return who.witness?.({ type: "cannot cast", who: who.name });
    if (spell.magicPoints > 0) pay(who, spell.magicPoints);
    if (horror) shock(who, horror);
  };
}
