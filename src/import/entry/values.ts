import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { quote } from "../../text/suggest.js";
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

export function notUnderstood(what: string, text: string, outcome = "is left out"): string {
  return `${what} ${quote(text)} was not understood and ${outcome}.`;
}

/** The whole number that a text leads with. A range gives its middle, and whatever is passed over is noted. */
export function readNumber(what: string, text: string, notes: string[], least = 0): number | undefined {
  if (isMissing(text)) return undefined;
  const [matched, from, to] = NUMBER.exec(text) ?? [];
  const first = Number(from?.replace(/[ ,]/g, ""));
  const value = to === undefined ? first : Math.floor((first + Number(to)) / 2);
  if (matched === undefined || !(value >= least && value <= LIMITS.rating)) {
    notes.push(notUnderstood(what, text));
    return undefined;
  }
  const rest = text.slice(matched.length).replace(/^ ?\(\d+ ?[/,] ?\d+\)/, "");
  if (to !== undefined || (/\d/.test(rest) && !withHalves(numbersIn(text)))) {
    notes.push(`${what} is given as ${quote(text)}; ${value} is used.`);
  }
  return value || 0;
}
