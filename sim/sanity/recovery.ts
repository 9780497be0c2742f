import type { Character } from "../character/character.js";
import { d, fixed, type Dice } from "../dice/dice.js";
import { CheckTable, isSuccess, passes } from "../dice/levels.js";
import { maximumSanity } from "../rules/derived.js";
import type { Care } from "../scenario/sanity.js";

const enum Month {
  Wasted,
  Gain,
  Setback,
}

const SETBACK_FROM = 96;
const GAIN_UP_TO: Record<Care, number> = { private: 95, institution: 50 };
const months = new CheckTable((level, roll) =>
  roll >= SETBACK_FROM ? Month.Setback : isSuccess(level) ? Month.Gain : Month.Wasted,
);
const [ONE, D3, D6] = [fixed(1), d(1, 3), d(1, 6)];

/** Recovery never passes maximum SAN. */
export function regain(who: Character, dice: Dice): void {
  const { mind, stage } = who;
  const rolled = stage.chance.roll(who.streams.recovery, dice);
  const gain = Math.min(rolled, maximumSanity(mind.mythos) - mind.san);
  mind.san += gain;
  stage.witness?.({ type: "sanity gain", who: who.name, gain, san: mind.san, atMaximum: gain < rolled });
}

/** Ruling: a setback is slow, so it brings no bout and is no part of a day's loss. */
function setBack(who: Character, dice: Dice): void {
  const { mind, stage } = who;
  const loss = stage.chance.roll(who.streams.recovery, dice);
  mind.san = Math.max(0, mind.san - loss);
  stage.witness?.({ type: "sanity loss", who: who.name, loss, san: mind.san, usedToIt: false });
  if (mind.san === 0) stage.witness?.({ type: "insanity", who: who.name, kind: "permanent" });
}

function passesSanity(who: Character, dice: number): boolean {
  return who.stage.chance.check(who.streams.sanity, passes.at(who.mind.san), dice) === 1;
}

export function helpOneself(who: Character, keyConnection: boolean): void {
  if (passesSanity(who, keyConnection ? 1 : 0)) regain(who, D6);
  else setBack(who, ONE);
}

/** One month of it. */
export function takeCare(who: Character, care: Care): void {
  const { mind, stage } = who;
  const month: Month = stage.chance.check(who.streams.for("care"), months.at(GAIN_UP_TO[care]), 0);
  if (month === Month.Setback) setBack(who, D6);
  if (month !== Month.Gain) return;
  regain(who, D3);
  if (!mind.isInsane || !passesSanity(who, 0)) return;
  mind.indefinite = mind.soothed = false;
  mind.temporaryHours = 0;
  stage.witness?.({ type: "sane again", who: who.name, by: "care" });
}

/** Indefinite insanity lasts to the chapter's end. Temporary insanity keeps its own hours. */
export function closeChapter(who: Character): void {
  const { mind } = who;
  if (!mind.indefinite) return;
  mind.indefinite = false;
  if (!mind.isInsane) who.stage.witness?.({ type: "sane again", who: who.name, by: "chapter" });
}
