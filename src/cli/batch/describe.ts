// A record of what was written for a scenario, so that a later batch can say what was edited. It is made from the files
// and not from the scenario that they resolve to, which changes shape from release to release with no edit at all.
import { basename } from "node:path";
import type { Input, Inputs } from "../../../analysis/batch/inputs.js";
import type { Entry } from "../../../analysis/batch/result.js";
import { capitalised, valueLabel } from "../../../reports/words.js";
import type { Settings } from "../../api/settings.js";
import { scenarioWarnings } from "../../import/notes.js";
import { readCharacters } from "../../import/read.js";
import { yamlSource } from "../../scenario/source/yaml-source.js";
import { decodeText } from "../../text/decode.js";
import { entriesOf, nameKey } from "../../text/keys.js";
import { digest } from "./sealed.js";

export type Described = Pick<Entry, "inputs" | "sheetWarnings">;

export interface Files {
  /** All that were read for the scenario, by their paths from the batch's root. */
  readonly contents: ReadonlyMap<string, Uint8Array>;
  /** The path from that root of what one file calls `path`. */
  beside(file: string, path: string): string;
}

type Pairs = (readonly [string, Input])[];

/** The lists of combatants, besides the sides. */
const CASTS = new Set(["investigators", "party", "quarry", "pursuers", "foes", "allies", "fight"]);

function fieldOf(data: unknown, name: string): unknown {
  return entriesOf(data)?.find(([key]) => key.toLowerCase() === name)?.[1];
}

function textOf(data: unknown): string {
  const pairs = entriesOf(data)?.flatMap(([key, item]) => (item === undefined ? [] : `${key}: ${textOf(item)}`));
  if (pairs) return `{ ${pairs.join(", ")} }`;
  return Array.isArray(data) ? `[${data.map(textOf).join(", ")}]` : valueLabel(data);
}

function inputOf(data: unknown): Input {
  const pairs = entriesOf(data)?.flatMap(([key, item]) => (item === undefined ? [] : [[key, inputOf(item)] as const]));
  return pairs ? Object.fromEntries(pairs) : Array.isArray(data) ? data.map(textOf) : textOf(data);
}

/** Maps merge, and all else replaces. */
function merged(under: Input | undefined, over: Input): Input {
  if ([under, over].some((input) => typeof input !== "object" || Array.isArray(input))) return over;
  const pairs = new Map(Object.entries(under as Inputs));
  for (const [key, input] of Object.entries(over as Inputs)) pairs.set(key, merged(pairs.get(key), input));
  return Object.fromEntries(pairs);
}

/** A key that comes again is numbered. */
function gathered(pairs: Pairs): Inputs {
  const seen = new Map<string, number>();
  return Object.fromEntries(
    pairs.map(([key, input]) => {
      const count = seen.set(key, (seen.get(key) ?? 0) + 1).get(key)!;
      return [count > 1 ? `${key} #${count}` : key, input];
    }),
  );
}

class Describer {
  readonly warnings = new Map<string, readonly string[]>();
  /** The files that are accounted for. */
  readonly told = new Set<string>();

  constructor(private readonly files: Files) {}

  /** A study is laid over its scenario. */
  file(file: string): Inputs {
    const bytes = this.take(file);
    const data = bytes && yamlSource(decodeText(bytes), file).data;
    const own = gathered(this.fields(data, file));
    const studied = fieldOf(data, "scenario");
    return typeof studied === "string" ? (merged(this.file(this.files.beside(file, studied)), own) as Inputs) : own;
  }

  private take(file: string): Uint8Array | undefined {
    this.told.add(file);
    return this.files.contents.get(file);
  }

  /** Combatants go by their names, as in `--set`, and scenes by their numbers, as in metrics. */
  private fields(data: unknown, file: string): Pairs {
    return (entriesOf(data) ?? []).flatMap(([key, value]): Pairs => {
      const word = key.toLowerCase();
      if (word === "scenario") return [];
      if (["fight", "chase"].includes(word) && entriesOf(value)) return this.fields(value, file);
      if (word === "sides" && entriesOf(value))
        return entriesOf(value)!.flatMap(([side, members]) => this.cast(`${key}.${side}`, members, file));
      if (word === "scenes" && Array.isArray(value))
        return value.map((scene, at) => [`scene${at + 1}`, gathered(this.fields(scene, file))]);
      return CASTS.has(word) ? this.cast(key, value, file) : [[key, inputOf(value)]];
    });
  }

  private cast(key: string, list: unknown, file: string): Pairs {
    const written: unknown[] = [list].flat();
    if (!written.every(entriesOf)) return [[key, inputOf(list)]];
    const members = written.flatMap((entry) => this.members(entry, file));
    return [[key, members.map(([name]) => name)], ...members];
  }

  /** One combatant; or several, from a file of several. */
  private members(entry: unknown, file: string): Pairs {
    const [from, name, use, asItStands] = ["from", "name", "use", "asitstands"].map((field) => fieldOf(entry, field));
    const sheets = typeof from === "string" ? this.sheets(this.files.beside(file, from), asItStands === true) : [{}];
    const isNamed = (sheet: unknown): boolean => nameKey(textOf(fieldOf(sheet, "name"))) === nameKey(textOf(name));
    const chosen = name !== undefined && sheets.length > 1 ? sheets.filter(isNamed) : sheets;
    // What a sheet holds stands for its path, which may be an absolute one.
    const own = inputOf(new Map(entriesOf(entry)!.filter(([key]) => key.toLowerCase() !== "from")));
    return chosen.map((sheet) => {
      const called = name ?? fieldOf(sheet, "name");
      const { name: _name, ...fields } = merged(inputOf(sheet), own) as Inputs;
      return [called === undefined ? capitalised(textOf(use ?? fieldOf(sheet, "use"))) : textOf(called), fields];
    });
  }

  private sheets(file: string, now: boolean): readonly unknown[] {
    const bytes = this.take(file);
    if (!bytes) return [{}];
    const { entries, notes } = readCharacters(bytes, file, { now });
    const warnings = scenarioWarnings(notes);
    if (warnings.length > 0) this.warnings.set(file, warnings);
    return entries;
  }
}

function optionsOf({ trials, seed, rules, exact, set = [] }: Settings): Pairs {
  const given = Object.entries({ trials, seed, rules, exact: exact || undefined });
  return [
    ...given.flatMap(([name, value]) => (value === undefined ? [] : [[`--${name}`, textOf(value)] as const])),
    ...set.map(({ path, value }) => [`--set ${path}`, textOf(value)] as const),
  ];
}

export function describe(file: string, files: Files, settings: Settings): Described {
  const describer = new Describer(files);
  const written = Object.entries(describer.file(file));
  const others = [...files.contents].flatMap(([other, bytes]) =>
    describer.told.has(other) ? [] : [[basename(other), `checksum ${digest(bytes).slice(0, 8)}`] as const],
  );
  const { warnings } = describer;
  return {
    inputs: gathered([...written, ...others, ...optionsOf(settings)]),
    sheetWarnings: warnings.size > 0 ? Object.fromEntries(warnings) : undefined,
  };
}
