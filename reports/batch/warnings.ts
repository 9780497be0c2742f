import type { Entry } from "../../analysis/batch/result.js";
import { commandLine, pathWord } from "../format/shell.js";
import { whole } from "../words.js";
import type { Naming } from "./words.js";

/** A scenario passes a sheet's warning on with its own place before it. */
function endsInOne(warning: string, notes: ReadonlySet<string>): boolean {
  return [...warning.matchAll(/: /g)].some(({ index }) => notes.has(warning.slice(index + 2)));
}

/** Each warning once, and a line for all those of a sheet, however many scenarios read it. */
export function shortWarnings(scenarios: readonly Entry[], named: Naming = String): string[] {
  const sheets = new Map(scenarios.flatMap(({ sheetWarnings = {} }) => Object.entries(sheetWarnings)));
  const notes = new Set([...sheets.values()].flat());
  const own = scenarios.flatMap(({ warnings }) => warnings).filter((warning) => !endsInOne(warning, notes));
  const lines = [...sheets].map(([file, [first, ...more]]) => {
    const command = commandLine(["cocsim", "import", pathWord(named(file))]);
    return `${named(file)}: ${first}${more.length > 0 ? ` And ${whole(more.length)} more: see ${command}` : ""}`;
  });
  return [...new Set(own), ...lines];
}
