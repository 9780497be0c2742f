import type { Entry } from "../../analysis/batch/result.js";
import { commandLine, pathWord } from "../format/shell.js";
import { counted, whole } from "../words.js";
import type { Naming } from "./words.js";

/** A scenario passes a sheet's warning on with its own place before it. */
function endsInOne(warning: string, notes: ReadonlySet<string>): boolean {
  return [...warning.matchAll(/: /g)].some(({ index }) => notes.has(warning.slice(index + 2)));
}

/** Those that differ only in their place are told at the first. */
function toldOnce(scenarios: readonly Entry[], isOwn: (warning: string) => boolean): string[] {
  const alike = new Map<string, { first: string; files: Set<string> }>();
  for (const { file, warnings } of scenarios)
    for (const warning of warnings.filter(isOwn)) {
      const text = warning.startsWith(file) ? warning.slice(file.length).replace(/^[:\d]*\s+/, "") : warning;
      if (!alike.has(text)) alike.set(text, { first: warning, files: new Set() });
      alike.get(text)!.files.add(file);
    }
  return [...alike.values()].map(({ first, files }) =>
    files.size > 1 ? `${first} The same in ${counted(files.size - 1, "more scenario")}.` : first,
  );
}

/** All that is amiss with an imported character is told at its `from`, so of one place's warnings the first will do. */
function oneForEachPlace(warnings: readonly string[]): string[] {
  const places = new Map<string, string[]>();
  for (const warning of warnings) {
    const place = /^.+?:\d+:\d+(?=\s)/.exec(warning)?.[0] ?? warning;
    places.set(place, [...(places.get(place) ?? []), warning]);
  }
  return [...places.values()].map(([first, ...more]) =>
    more.length > 0 ? `${first} And ${whole(more.length)} more there: see results.json.` : first!,
  );
}

/** Each warning once, and a line for all those of a sheet, however many scenarios read it. */
export function shortWarnings(scenarios: readonly Entry[], named: Naming = String): string[] {
  const sheets = new Map(scenarios.flatMap(({ sheetWarnings = {} }) => Object.entries(sheetWarnings)));
  const notes = new Set([...sheets.values()].flat());
  const own = toldOnce(scenarios, (warning) => !endsInOne(warning, notes));
  const lines = [...sheets].map(([file, [first, ...more]]) => {
    const command = commandLine(["cocsim", "import", pathWord(named(file))]);
    return `${named(file)}: ${first}${more.length > 0 ? ` And ${whole(more.length)} more: see ${command}` : ""}`;
  });
  return [...oneForEachPlace(own), ...lines];
}
