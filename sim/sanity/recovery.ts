import type { Grain } from "../dice/chance.js";
import { fixed } from "../dice/dice.js";
import { die, Rollable } from "../dice/rollable.js";
import type { Character } from "../rules/character.js";
import { regainSanity } from "../rules/sanity.js";
import type { Care } from "../scenario/sanity.js";
import { INDEFINITE, SAN, SOOTHED, TEMPORARY_HOURS } from "../state/slots.js";

const SETBACK_FROM = 96;
const GAIN_UP_TO: Record<Care, number> = { private: 95, institution: 50 };
const MONTH: Grain = (_, roll, { skill }) => (roll >= SETBACK_FROM ? -1 : +(roll <= skill));
const [ONE, D3, D6] = [new Rollable(fixed(1)), die(3), die(6)];

export function regain(who: Character, dice: Rollable): void {
  regainSanity(who, who.chance.roll(who.streams.recovery, dice));
}

/** Ruling: a setback is slow, so it brings no bout and is no part of a day's loss. */
function setBack(who: Character, dice: Rollable): void {
  const { state, witness } = who;
  const loss = who.chance.roll(who.streams.recovery, dice);
  state[SAN] = Math.max(0, state[SAN] - loss);
  witness?.({ type: "sanity loss", who: who.name, loss, san: state[SAN], usedToIt: false });
  if (state[SAN] === 0) witness?.({ type: "insanity", who: who.name, kind: "permanent" });
}

function endIndefinite(who: Character, by: "chapter" | "self-help"): void {
  if (who.state[INDEFINITE] === 0) return;
  who.state[INDEFINITE] = 0;
  if (!who.isInsane) who.witness?.({ type: "sane again", who: who.name, by });
}

/** A key connection gives a bonus die, and a success with it ends indefinite insanity. */
export function helpOneself(who: Character, keyConnection: boolean): void {
  if (!who.sanity.passes(+keyConnection)) return setBack(who, ONE);
  regain(who, D6);
  if (keyConnection) endIndefinite(who, "self-help");
}

/** One month of it. It is a roll on a table, and no check of anyone's. */
export function takeCare(who: Character, care: Care): void {
  const skill = GAIN_UP_TO[care];
  const roll = who.chance.check({ stream: who.streams.for("care"), skill, difficulty: 0, dice: 0 }, MONTH);
  if (roll >= SETBACK_FROM) setBack(who, D6);
  if (roll > skill) return;
  regain(who, D3);
  if (!who.isInsane || !who.sanity.passes()) return;
  who.state[INDEFINITE] = who.state[SOOTHED] = who.state[TEMPORARY_HOURS] = 0;
  who.witness?.({ type: "sane again", who: who.name, by: "care" });
}

/** Indefinite insanity lasts to the chapter's end, and one grows less used to each creature. */
export function closeChapter(who: Character): void {
  const { state, trial } = who;
  for (const slot of trial.familiarities.values()) state[slot] = Math.max(0, state[slot] - 1);
  endIndefinite(who, "chapter");
}
