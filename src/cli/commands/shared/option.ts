import { Refusal } from "../../../../sim/refusal.js";
import { checkChoice } from "../../../api/choice.js";
import { checkWhole, type Bounds } from "../../../scenario/schema/bounds.js";

/** A flag or a positional argument. yargs hands over text alone, since it would read `--seed abc` as NaN. */
export interface Option<Value> {
  readonly about: string;
  /** Reads the text given each time that it was used: none where it was left out. `name` is for messages. */
  read(texts: readonly string[], name: string): Value;
  /** It takes no value. */
  readonly bare?: boolean;
  /** A flag that it cannot be used with. */
  readonly excludes?: string;
  /** How a value stands in the command that a report quotes: as typed where left out, and not at all where false. */
  readonly quoted?: false | ((text: string) => string);
}

type Reader<Value> = (text: string, name: string) => Value;

/** An option that may be given once. */
export function optional<Value>(about: string, read: Reader<Value>): Option<Value | undefined> {
  return {
    about,
    read([text, ...more], name) {
      if (more.length > 0) throw new Refusal(`${name} is given ${more.length + 1} times. Give it once.`);
      return text === undefined ? undefined : read(text, name);
    },
  };
}

/** An option that must be given once. */
export function required<Value>(about: string, read: Reader<Value>): Option<Value> {
  const once = optional(about, read);
  return {
    about,
    read(texts, name) {
      const value = once.read(texts, name);
      if (value === undefined) throw new Refusal(`${name} is missing. ${about}.`);
      return value;
    },
  };
}

/** An option that may be given any number of times. */
export function repeated<Value>(about: string, read: Reader<Value>): Option<Value[]> {
  return { about, read: (texts, name) => texts.map((text) => read(text, name)) };
}

/** An option that is on where it is given. */
export function toggle(about: string): Option<boolean> {
  return { about, bare: true, read: (texts) => texts.length > 0 };
}

export const anyText: Reader<string> = (text, name) => {
  if (text.trim() === "") throw new Refusal(`${name} needs a value.`);
  return text;
};

/** Reads `1000000`, `1_000_000`, `1,000,000` and `1e6` alike. */
export function wholeNumber(bounds: Bounds): Reader<number> {
  return (text, name) => {
    const readable = /^(\d+(_\d+)*|\d{1,3}(,\d{3})+|\d+(\.\d+)?e\+?\d+)$/i.test(text.trim());
    return checkWhole(name, readable ? Number(text.replace(/[_,]/g, "")) : NaN, bounds, text);
  };
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Reader<Choice> {
  return (text, name) => checkChoice(name, text, choices);
}

/** Reads `0.1%` as 0.001. The sign is required, since a bare 0.1 could mean either. */
export const percentage: Reader<number> = (text, name) => {
  const digits = /^(\d+\.?\d*|\.\d+) ?%$/.exec(text.trim())?.[1];
  if (digits === undefined)
    throw new Refusal(`${name} must be a percentage with its sign, such as 0.1%, not "${text}".`);
  return Number(`${digits}e-2`);
};

/** Reads `PATH=VALUE`, and leaves the value as text for the scenario to read. */
export const assignment: Reader<{ path: string; value: string }> = (text, name) => {
  const [, path, value] = /^\s*([^=]*[^=\s])\s*=\s*(\S.*?)\s*$/s.exec(text) ?? [];
  if (path && value) return { path, value };
  throw new Refusal(`${name} takes PATH=VALUE, such as Ada.skills.dodge=60, not "${text}".`);
};
