import type { Roll } from "../../../sim/catalog/entry.js";
import { formatDice, isRolled, maximum, minimum, type Dice } from "../../../sim/dice/dice.js";
import { parseDice } from "../../../sim/dice/parse-dice.js";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { note, type Facts, type Note } from "../notes.js";
import { pattern } from "../words/pattern.js";
import { ABSENT, UNSTATED } from "../words/terms.js";

const NOTHING = pattern(String.raw`^(?:-+|${ABSENT}\.?)(?: ?\(.*\))?$`);
const NOT_GIVEN = pattern(String.raw`^(?:\?*|${UNSTATED})$`);
const NUMBER = /^([+-]? ?\d+(?:,\d{3})*)(?:[.,]0{1,2})?(?:-(\d+))? ?%?(?![.,]?\d|(?<=\d)\p{L}| ?[×+]|-$)/iu;

/** The source says that there is no such value: `—`, `n/a`, `none`. */
export function isAbsent(text: string): boolean {
  return NOTHING.test(text);
}

/** The source gives no value, for whatever reason. Neither kind is a zero. */
export function isMissing(text: string): boolean {
  return isAbsent(text) || NOT_GIVEN.test(text);
}

/** The value, or undefined where the project's own parser refuses it. */
export function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

/** `60/30/12`: a value with its half and its fifth. */
export function withHalves([whole = 0, half, fifth, ...more]: readonly number[]): boolean {
  const near = (part: number | undefined, divisor: number): boolean =>
    part !== undefined && Math.abs(part - whole / divisor) < 1.5;
  return more.length === 0 && whole >= 5 && near(half, 2) && near(fifth, 5);
}

export function asRoll(dice: Dice): Roll {
  return isRolled(dice) ? formatDice(dice) : dice.flat;
}

/** A number or dice that a scenario accepts as an amount; undefined for anything else. */
export function rollOf(text: string | undefined): Roll | undefined {
  const dice = text === undefined ? undefined : unlessRefused(() => parseDice(text));
  return dice && minimum(dice) >= 0 && maximum(dice) <= LIMITS.rating ? asRoll(dice) : undefined;
}

/** The whole number that a text leads with. A range gives its middle, and whatever is passed over is noted. */
export function readNumber(what: Facts, text: string, notes: Note[], least = 0): number | undefined {
  if (isMissing(text) && !/\d/.test(text)) return undefined;
  const [matched, from, to] = NUMBER.exec(text) ?? [];
  const first = Number(from?.replace(/[ ,]/g, ""));
  const value = to === undefined ? first : Math.floor((first + Number(to)) / 2);
  if (matched === undefined || !(value >= least && value <= LIMITS.rating)) {
    notes.push(note("notUnderstood", { ...what, text }));
    return undefined;
  }
  const others = numbersIn(text.slice(matched.length));
  // A range is narrow, a second rate of movement is for swimming or flying, and a half and a fifth may be misprinted.
  const harmless = others.length === 0 || what.field === "mov" || withHalves([value, ...others]);
  const exact = others.join() === [Math.floor(value / 2), Math.floor(value / 5)].join();
  if (to !== undefined || (others.length > 0 && !exact))
    notes.push(note(harmless ? "settled" : "chosen", { ...what, text, used: String(value) }));
  return value || 0;
}
