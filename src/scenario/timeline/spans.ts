import { Refusal } from "../../../sim/refusal.js";
import { HOURS_A_DAY } from "../../../sim/sanity/time.js";
import { quote } from "../../../sim/suggest.js";

const DAYS_IN = new Map([
  ["day", 1],
  ["night", 1],
  ["week", 7],
  ["fortnight", 14],
  ["month", 30],
  ["year", 365],
]);
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const OTHER_WORDS = new Map(Object.entries({ "": 1, a: 1, an: 1, once: 1, other: 2, twice: 2, thrice: 3 }));

function countOf(word: string): number {
  if (/^\d{1,6}(\.\d+)?$/.test(word)) return Number(word);
  return OTHER_WORDS.get(word) ?? NUMBER_WORDS.indexOf(word);
}

function hoursIn(unit: string): number {
  const one = unit.replace(/s$/, "");
  return one === "hour" ? 1 : HOURS_A_DAY * (DAYS_IN.get(one) ?? 0);
}

const tidy = (text: string): string => text.slice(0, 100).trim().toLowerCase().replace(/\s+/g, " ");

/** `3 days`, `week` or `six months`, in hours. */
export function parseSpan(text: string): number {
  const [, count = "", unit = ""] = /^(?:(\S+) )?([a-z]+)$/.exec(tidy(text).replace(/(?<=\d)(?=[a-z])/, " ")) ?? [];
  const hours = countOf(count) * hoursIn(unit);
  if (hours > 0 && Number.isInteger(hours)) return hours;
  const fix = /^\d+$/.test(text)
    ? `Give its unit, as in "${text} days".`
    : "Write it like 12 hours, 3 days, 1 week or 6 months.";
  throw new Refusal(`cannot read ${quote(text)} as a stretch of whole hours. ${fix}`);
}

/** So many `times` in every so many `hours`. */
export interface Rate {
  readonly times: number;
  readonly hours: number;
}

/** `twice a week`, `3 a day`, `3 times per month`. */
export function parseRate(text: string): Rate {
  const [, count = "", unit = ""] = /^(\w+)(?: times?)? (?:an?|per|each|every) ([a-z]+)$/.exec(tidy(text)) ?? [];
  const rate = { times: countOf(count), hours: hoursIn(unit) };
  if (rate.times > 0 && rate.hours > 0) return rate;
  throw new Refusal(`cannot read ${quote(text)}. Write the times in all, as 4, or a rate, as "twice a week".`);
}

/** Reads `21:00` and `9pm`; leaves anything else as it is. */
export function clockHour(value: unknown): unknown {
  const [, hour, half] = (typeof value === "string" && /^(\d\d?)(?::00)? ?([ap]m)?$/.exec(tidy(value))) || [];
  if (hour === undefined || (half && Number(hour) > 12)) return value;
  return half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
}
