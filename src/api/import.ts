import { Document, isMap, isScalar, visit } from "yaml";
import type { CombatantEntry } from "../../sim/catalog/entry.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { note, sentenceOf, type Note } from "../import/notes.js";
import type { Characters } from "../import/read.js";
import { viewOf, type CombatantView } from "../import/view.js";
import { draftOf } from "../scenario/load/draft.js";

export interface ImportResult {
  /** With derived values filled in. */
  readonly combatants: readonly CombatantView[];
  /** The notes, as sentences. */
  readonly warnings: readonly string[];
  /** What was derived, guessed or not understood. Those that change the odds come first. */
  readonly notes: readonly Note[];
}

export interface Imported {
  /** What `--format json` prints. */
  readonly result: ImportResult;
  /** The entries, ready to paste into a side. */
  readonly yaml: string;
}

/** Puts the characters through a scenario's own checks, so that what is printed is what a scenario will play. */
export function answerImport({ entries, notes: own }: Characters, file: string): Imported {
  const [first, ...others] = entries;
  // A fight needs two sides.
  const foes = others.length > 0 ? others : [{ name: first?.name?.toLowerCase() === "foe" ? "Rival" : "Foe" }];
  const { scenario, warnings: slips } = draftOf({ sides: { first: [first], others: foes } }, { file }).resolve();
  const sides = scenario.kind === "combat" ? scenario.sides.slice(0, others.length > 0 ? 2 : 1) : [];
  const combatants: Combatant[] = sides.flatMap(({ members }) => members);
  const notes = [...own, ...slips.map((text) => note("slip", { text }))];
  return {
    result: { combatants: combatants.map(viewOf), warnings: notes.map(sentenceOf), notes },
    yaml: toYaml(entries),
  };
}

function toYaml(entries: readonly CombatantEntry[]): string {
  const document = new Document(entries, { aliasDuplicateObjects: false });
  visit(document, {
    // A line for each weapon, and for a short list of skills.
    Map(_, map, path) {
      const holder = path.findLast((node) => !isMap(node) && "key" in node);
      const key = holder && "key" in holder && isScalar(holder.key) ? holder.key.value : undefined;
      map.flow =
        ["weapons", "spells", "counters", "now"].includes(String(key)) || (key === "skills" && map.items.length <= 6);
    },
  });
  return document.toString({ lineWidth: 0 });
}
