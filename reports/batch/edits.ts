import type { Changes } from "../../analysis/batch/changes.js";
import type { Input, InputChange } from "../../analysis/batch/inputs.js";
import type { Block, Section } from "../report.js";
import { present } from "../words.js";
import { firstOf, someOf, type Naming } from "./words.js";

/** A reviewer has the diff for the rest. */
const MOST_EDITS = 12;
const LONGEST_VALUE = 120;
const MOST_FILES = 3;

/** The same for one edit wherever it shows, as that of a shared sheet does in many scenarios. */
export function editKey({ path, before, after }: InputChange): string {
  return JSON.stringify([path, before, after]);
}

function inputText(input: Input, depth = 0): string {
  if (typeof input === "string") return input;
  const items = Array.isArray(input)
    ? input.join(", ")
    : Object.entries(input)
        .map(([key, item]) => `${key}: ${inputText(item as Input, depth + 1)}`)
        .join(", ");
  return depth === 0 ? items : Array.isArray(input) ? `[${items}]` : `{ ${items} }`;
}

function cellOf(input: Input | undefined): string {
  const letters = Array.from(input === undefined ? "not given" : inputText(input) || "–");
  return letters.length > LONGEST_VALUE ? `${letters.slice(0, LONGEST_VALUE).join("")}…` : letters.join("");
}

function editBlocks(edits: NonNullable<Changes["inputs"]>, named: Naming, most: number): Block[] {
  const groups = new Map<string, { edit: InputChange; files: string[] }>();
  for (const edit of edits) {
    const key = editKey(edit);
    (groups.get(key) ?? groups.set(key, { edit, files: [] }).get(key)!).files.push(named(edit.file));
  }
  // A limit that was loosened must not be lost among the rest.
  const weight = ({ edit }: { edit: InputChange }): number => Number(edit.path.toLowerCase() !== "expect");
  const [shown, rest] = firstOf(
    [...groups.values()].sort((one, other) => weight(one) - weight(other)),
    most,
  );
  const rows = shown.map(({ edit, files }) => [
    edit.path,
    cellOf(edit.before),
    cellOf(edit.after),
    someOf(files, MOST_FILES),
  ]);
  return rows.length > 0
    ? [{ table: { head: ["Input", "Before", "Now", "In"], rows, wordColumns: 4 } }, ...rest]
    : rest;
}

/** What was edited since the baseline: the first thing that a reviewer asks. */
export function editsSection(baseline: Changes, engine: number, named: Naming, most = Infinity): Section | false {
  const { inputs, added, missing, compared, engineVersion = engine } = baseline;
  const names = (lead: string, files: readonly string[]): Block | false =>
    files.length > 0 && { paragraph: `${lead}: ${someOf(files, Math.min(most, MOST_EDITS))}.` };
  const caveats = present([
    !inputs && compared > 0 && "does not record its inputs, so edits cannot be listed",
    engineVersion !== engine &&
      `was played by engine ${engineVersion} and this by engine ${engine}, so figures may move with no edit`,
  ]);
  const blocks = present<Block>([
    ...editBlocks(inputs ?? [], named, Math.min(most, MOST_EDITS)),
    names("New", added.map(named)),
    names("Missing", missing),
    ...caveats.map((caveat) => ({ paragraph: `The baseline ${caveat}.` })),
  ]);
  return blocks.length > 0 && { heading: "What changed", blocks };
}
