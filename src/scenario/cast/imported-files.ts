import { Refusal } from "../../../sim/refusal.js";
import { scenarioWarnings } from "../../import/notes.js";
import { readCharacters } from "../../import/read.js";
import { RuleFiles } from "../effects/entries.js";
import { combatantSchema, type Entry } from "../schema/entry-schema.js";
import { check } from "../schema/shapes.js";
import { Findings, Place } from "../source/place.js";
import { objectSource } from "../source/source.js";

/** The files that `from` names, each read once however often the scenario is resolved. */
export class ImportedFiles {
  private readonly files = new Map<string, { entries: Entry[]; warnings: readonly string[] }>();
  readonly rules: RuleFiles;

  constructor(private readonly readFile: ((path: string) => Uint8Array) | undefined) {
    this.rules = new RuleFiles(readFile);
  }

  read(path: string, now: boolean, place: Place): readonly Entry[] {
    let file = this.files.get(`${now} ${path}`);
    if (!file) this.files.set(`${now} ${path}`, (file = this.load(path, now)));
    for (const warning of file.warnings) place.warn(warning);
    return file.entries;
  }

  private load(path: string, now: boolean): { entries: Entry[]; warnings: readonly string[] } {
    if (!this.readFile)
      throw new Refusal("other files cannot be read from here. Write the character into the scenario.");
    const { entries, notes } = readCharacters(this.readFile(path), path, { now });
    const place = new Place(new Findings(), objectSource(undefined, path));
    const clean = entries.flatMap((entry) => check(combatantSchema, entry, place.named(entry.name ?? "")) ?? []);
    place.findings.settle();
    return { entries: clean, warnings: scenarioWarnings(notes) };
  }
}
