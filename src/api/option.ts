// A question's options are declared once, as data. The command reads them from text, a study from YAML, and the library
// and the page from values, here.
import { grouped } from "../../sim/limits.js";
import { Refusal } from "../../sim/refusal.js";
import { didYouMean, quote, spelled } from "../../sim/suggest.js";
import type { Edit } from "../scenario/edit/edit.js";
import { readShare, type Share } from "./share.js";

export type Bounds = readonly [least: number, most: number];

export type Option = {
  /** For help, with its value where left out in brackets. */
  readonly about: string;
  readonly required?: boolean;
  /** An option that it cannot be used with. */
  readonly excludes?: string;
  /** How a value stands in the command that a report quotes: as given where left out, and not at all where false. */
  readonly quoted?: false | ((text: string) => string);
} & (
  | { readonly type: "flag" | "text" | "texts" | "share" }
  | { readonly type: "whole"; readonly bounds: Bounds }
  /** Typed as a percentage. */
  | { readonly type: "fraction"; readonly bounds: Bounds }
  | { readonly type: "choice"; readonly choices: readonly string[] }
  /** A value for each of some paths into the scenario; and a list of values for each. */
  | { readonly type: "edits" | "axes" }
);

/** By the library's names. The flag of `maxTrials` is `--max-trials`. */
export type Options = Readonly<Record<string, Option>>;

interface Scalars {
  flag: boolean;
  text: string;
  whole: number;
  fraction: number;
}

interface AsGiven extends Scalars {
  texts: string | readonly string[];
  share: string;
  edits: Readonly<Record<string, unknown>>;
  axes: Readonly<Record<string, string | readonly unknown[]>>;
}

interface AsRead extends Scalars {
  texts: readonly string[];
  share: Share;
  edits: readonly Edit[];
  axes: readonly Edit[];
}

type Typed<One extends Option, Types> = One extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Types[One["type"] & keyof Types];

type Shaped<All extends Options, Types> = {
  readonly [Name in keyof All as All[Name] extends { required: true } ? Name : never]: Typed<All[Name], Types>;
} & {
  readonly [Name in keyof All as All[Name] extends { required: true } ? never : Name]?: Typed<All[Name], Types>;
};

/** What a caller of the library passes for these options. */
export type Given<All extends Options> = Shaped<All, AsGiven>;

/** What any way of giving these options comes to. */
export type Values<All extends Options> = Shaped<All, AsRead>;

export function isWithin(value: number, [least, most]: Bounds): boolean {
  return value >= least && value <= most;
}

/** "from 0.0025% to 50%". */
export function percentSpan([least, most]: Bounds): string {
  return `from ${least * 100}% to ${most * 100}%`;
}

/** Reads `0.1%` as 0.001, and all else as NaN. The sign is required, since a bare 0.1 could mean either. */
export function fractionIn(text: string): number {
  return Number(`${/^([\d.]+) ?%$/.exec(text.trim())?.[1]}e-2`);
}

/** `name` and `given` are the option and its value as the user wrote them. */
export function checkWhole(name: string, value: number, bounds: Bounds, given = String(value)): number {
  if (Number.isInteger(value) && isWithin(value, bounds)) return value;
  throw new Refusal(`${name} must be a whole number from ${bounds[0]} to ${grouped(bounds[1])}, not "${given}".`);
}

/** The choice that was given for the option `name`, in any letter case. */
export function checkChoice<Choice extends string>(name: string, given: string, choices: readonly Choice[]): Choice {
  const choice = spelled(given, choices);
  if (choice !== undefined) return choice;
  throw new Refusal(`${name} cannot be ${quote(given)}. ${didYouMean(given, choices)}`);
}

/**
 * Reads each option, and holds them to `required` and `excludes`. `given` has what the user gave, `read` makes its
 * value, and `spell` says how the user writes an option's name.
 */
export function readOptions<All extends Options, Raw>(
  options: All,
  given: ReadonlyMap<string, Raw>,
  read: (option: Option, raw: Raw, name: string) => unknown,
  spell: (name: string) => string = String,
): Values<All> {
  const values = Object.entries(options).flatMap(([name, option]) => {
    if (!given.has(name)) {
      if (option.required) throw new Refusal(`${spell(name)} is missing. ${option.about}.`);
      return [];
    }
    if (option.excludes && given.has(option.excludes))
      throw new Refusal(`Give either ${spell(option.excludes)} or ${spell(name)}, not both.`);
    return [[name, read(option, given.get(name)!, spell(name))]];
  });
  return Object.fromEntries(values) as Values<All>;
}

function valueOf(option: Option, given: unknown, name: string): unknown {
  switch (option.type) {
    case "flag":
      return Boolean(given);
    case "text":
      if (typeof given === "string" && given !== "") return given;
      throw new Refusal(`${name} takes text. ${option.about}.`);
    case "texts":
      return [given].flat().map(String);
    case "share":
      return readShare(String(given), name);
    case "whole":
      return checkWhole(name, given as number, option.bounds);
    case "fraction":
      if (isWithin(given as number, option.bounds)) return given;
      throw new Refusal(`${name} must be a fraction from ${option.bounds.join(" to ")}, not ${String(given)}.`);
    case "choice":
      // Rules may also be a map of switches, which the scenario checks.
      return name === "rules" && typeof given === "object" ? given : checkChoice(name, String(given), option.choices);
    case "edits":
    case "axes":
      if (typeof given === "object" && !Array.isArray(given))
        return Object.entries(given!).map(([path, value]) => ({ path, value: value as unknown }));
      throw new Refusal(
        `${name} takes the values for each path, such as { "Ghoul.count": ${option.type === "axes" ? "[1, 2]" : 2} }.`,
      );
  }
}

/** Types do not reach callers in plain JavaScript, whose misspelt option would be ignored. `others` are let by unread. */
export function checkOptions<All extends Options>(
  options: All,
  given: object,
  others: readonly string[] = [],
): Values<All> {
  const names = [...Object.keys(options), ...others];
  const entries: [string, unknown][] = Object.entries(given ?? {});
  const [unknown] = entries.find(([name]) => !names.includes(name)) ?? [];
  if (unknown !== undefined) throw new Refusal(`There is no option ${quote(unknown)}. ${didYouMean(unknown, names)}`);
  return readOptions(options, new Map(entries.filter(([, value]) => value !== undefined && value !== null)), valueOf);
}
