import { readFileSync } from "node:fs";
import { draftOf } from "../../src/scenario/load/draft.js";
import { inline } from "./inline.js";

const CASES = JSON.parse(readFileSync(new URL("../reference/fixtures/cases.json", import.meta.url), "utf8"));

export const referenceCase = (name) => CASES.find((one) => one.name === name);

/** Ada against Bo, who tie on DEX: she has the INT, and he the Brawl. */
export const TIE = referenceCase("tie-to-int").scenario;

/** Asks one of the commands' questions on the test's own thread. `vary` and `set` are maps of paths. */
export async function ask(answer, scenario, { vary = {}, set = {}, ...settings }: Record<string, unknown> = {}) {
  const edits = (map) => Object.entries(map).map(([path, value]) => ({ path, value }));
  const warnings: string[] = [];
  const context = { executor: inline, command: "", warn: (warning) => void warnings.push(warning) };
  const report = await answer(
    draftOf(scenario),
    { trials: 500, ...settings, vary: edits(vary), set: edits(set) },
    context,
  );
  return { ...report, warnings };
}
