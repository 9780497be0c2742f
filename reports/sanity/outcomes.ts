import type { Figures, Metric } from "../../analysis/metrics/result.js";
import type { Insanity } from "../../sim/sanity/timeline-score.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { cellNote } from "../cells.js";
import { percent } from "../figures.js";
import type { Group } from "../groups.js";
import { metricOf } from "../lookup.js";
import type { Section } from "../report.js";
import { rowGroups, sidesTable, spanCell, spanWords } from "../rows.js";
import { present } from "../words.js";

/** Each metric of a mind, and the head of its column. */
export const MIND_COLUMNS = [
  ["temporary", "Temporary"],
  ["indefinite", "Indefinite"],
  ["permanent", "Permanent"],
  ["san", "SAN"],
  ["bouts", "Bouts"],
  ["phobias", "Phobias"],
  ["manias", "Manias"],
  ["mythos", "Mythos"],
] as const;

function fateWords(subject: string, chance: (kind: Insanity) => string, san: string): string {
  const lasting = `indefinitely in ${chance("indefinite")} and permanently in ${chance("permanent")}`;
  return `${subject} goes temporarily insane in ${chance("temporary")} of trials, ${lasting}, and ends with ${san} SAN on average`;
}

/** Names the one most at risk of indefinite insanity only where the intervals set that one apart. */
export function outcomeWords(figures: Figures, investigators: readonly Combatant[]): string {
  const of = (measure: string, name: string): Metric => metricOf(figures, `${measure}.${name}`);
  const names = investigators.map(({ name }) => name);
  const [worst = "", ...rest] = names.toSorted((a, b) => of("indefinite", b).value - of("indefinite", a).value);
  const span = (measure: string, among: readonly string[]): string => spanWords(among.map((name) => of(measure, name)));
  if (rest.length === 0) return fateWords(worst, (kind) => percent(of(kind, worst)), span("san", names));
  if (of("indefinite", worst).low <= of("indefinite", rest[0]!).high + 1e-9)
    return fateWords("Each investigator", (kind) => span(kind, names), span("san", names));
  const risks = (among: readonly string[]): string => {
    const lost = among.some((name) => of("permanent", name).value > 0);
    return `indefinitely insane in ${span("indefinite", among)} of trials${lost ? ` (permanently in ${span("permanent", among)})` : ""}`;
  };
  return `${worst} is the most at risk, and goes ${risks([worst])}. ${rest.length > 1 ? "Each of the others" : rest[0]} goes ${risks(rest)}`;
}

export function outcomeSection(figures: Figures, investigators: readonly Combatant[]): Section {
  const [groups = []] = rowGroups([investigators]);
  const cell = ({ members }: Group, measure: string): Metric[] =>
    members.flatMap(({ name }) => figures.metrics[`${measure}.${name}`] ?? []);
  const cells = groups.map((group) => MIND_COLUMNS.map(([measure]) => cell(group, measure)));
  // Few make any, and one more column would not fit the page.
  const failures = groups.flatMap((group) => {
    const failed = cell(group, "checksFailed");
    return failed.length > 0 ? [[group.name, spanCell(failed)]] : [];
  });
  const rows = groups.map(({ name }, at) => [name, ...cells[at]!.map(spanCell)]);
  const key = present([
    "The chances are of falling into each kind of insanity at any time; the rest are averages at the end.",
    investigators.some(({ replace }) => replace) &&
      "SAN and Mythos are of a player's last character, and the rest of all of them together.",
  ]).join(" ");
  return {
    heading: `Each investigator's fate (${figures.method})`,
    blocks: present([
      sidesTable(["Investigator", ...MIND_COLUMNS.map(([, head]) => head)], [rows]),
      { paragraph: `${cellNote(figures, cells.flat(2))} ${key}` },
      failures.length > 0 && sidesTable(["Investigator", "Skill checks failed, on average"], [failures]),
    ]),
  };
}
