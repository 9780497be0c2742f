import { note, type Note } from "./notes.js";

export const BODY = ["str", "con", "siz", "dex", "int", "pow"] as const;

/** APP and EDU play no part in a fight, but they show where a stat block is. */
export const PROFILE = [...BODY, "app", "edu"] as const;

/** Values that play uses up. A source may give the most and what is left. */
export const STOCKS = ["hp", "mp", "san", "luck"] as const;
export type Stock = (typeof STOCKS)[number];
export type Level = "max" | "now";

export type Field =
  (typeof PROFILE)[number] | Stock | "db" | "build" | "mov" | "age" | "attacks" | "armor" | "sanityLoss";

export type State = "majorWound" | "prone" | "unconscious" | "dying" | "dead" | "temporary" | "indefinite";

/** An attack in its source's own words. What the source does not say is left out or empty. */
export interface Attack {
  name: string;
  damage: string;
  chance?: string;
  skill?: string;
  range?: string;
  shots?: string;
  capacity?: string;
  malfunction?: string;
  impale?: boolean;
  kind?: "melee" | "firearm" | "thrown";
  automatic?: boolean;
  /** Rounds that are in it now. */
  loaded?: string;
  /** Whatever else is said of it. */
  remark?: string;
}

/**
 * What every format is read into: one character, still as text. A reader puts each part of its source in one of these
 * places, and the step to a combatant plays each or makes a note of it.
 */
export interface Transcript {
  name: string;
  fields: Partial<Record<Field | `${Stock} ${Level}`, string>>;
  skills: { name: string; value: string }[];
  attacks: Attack[];
  spells: string[];
  /** What the source itself calls powers or talents. */
  powers: string[];
  /** Wounds and madness. */
  states: State[];
  /** Text that the reader had no other place for. It may hold rules. */
  prose: string[];
  /** Figures that the reader knows, and that no fight needs. */
  unused: string[];
  notes: Note[];
  /** Its format is for the 7th edition alone, so small characteristics are no sign of an older one. */
  seventhEdition?: boolean;
}

/** Characters, with the text that is none of theirs and notes on the file as a whole. */
export interface Reading {
  readonly transcripts: Transcript[];
  readonly prose: string[];
  readonly notes: Note[];
}

export function blankTranscript(name: string): Transcript {
  return {
    name,
    fields: {},
    skills: [],
    attacks: [],
    spells: [],
    powers: [],
    states: [],
    prose: [],
    unused: [],
    notes: [],
  };
}

export function isProfile(field: string | undefined): boolean {
  return PROFILE.some((characteristic) => characteristic === field);
}

/** Keeps the first value that a field is given, and notes any other. `tel` is the Russian ТЕЛ, and must come last. */
export function setField({ fields, notes }: Transcript, label: Field | "tel", value: string, level?: Level): void {
  if (value === "") return;
  // `SAN 0/1D6` is what it costs to see the thing.
  const field =
    label === "tel" ? telAs(value, fields) : label === "san" && /\/.*d\d/i.test(value) ? "sanityLoss" : label;
  if (label === "tel" && field === "siz" && !fields.con) notes.push(note("tel"));
  const stock = STOCKS.find((one) => one === field);
  const key = stock && level ? (`${stock} ${level}` as const) : field;
  const earlier = fields[key];
  if (!earlier) fields[key] = value;
  else if (earlier !== value) notes.push(note("twice", { field, used: earlier, text: value }));
}

/** ТЕЛ is SIZ in the books and CON in fan translations, so its company settles it. Spelled out, it is also Build. */
function telAs(value: string, { con, siz }: Transcript["fields"]): Field {
  if ((con && siz) || /^[+-]?[0-4](?!\d|d)/i.test(value)) return "build";
  return siz ? "con" : "siz";
}
