import type { Metric, Figures } from "../analysis/metrics/result.js";
import type { Combatant } from "../sim/scenario/combatant.js";
import { cell } from "./cells.js";
import { shortMean, shortPercent } from "./figures.js";
import { groupsOf, type Group } from "./groups.js";
import { metricOf } from "./lookup.js";
import type { Block, Table } from "./report.js";
import { SEE_ALL } from "./words.js";

export const MOST_CHART_ROWS = 16;
const MOST_TERMINAL_ROWS = 12;

export function singly(combatants: readonly Combatant[]): Group[] {
  return combatants.map((one) => ({ name: one.name, members: [one] }));
}

/** Each side's rows: one for each combatant while they are few. In a crowd, numbered ones that are alike share a row. */
export function rowGroups(sides: readonly (readonly Combatant[])[]): Group[][] {
  return sides.map(sides.flat().length > MOST_TERMINAL_ROWS ? groupsOf : singly);
}

/** At most this many rows, in their order, taken from each side in turn so that a large side hides no other. */
export function someOfEach<Row>(sides: readonly (readonly Row[])[], most: number): Row[] {
  const ranked = sides.flatMap((rows) => rows.map((row, rank) => ({ row, rank })));
  const kept = new Set(ranked.toSorted((a, b) => a.rank - b.rank).slice(0, most));
  return ranked.filter((each) => kept.has(each)).map(({ row }) => row);
}

export function metricsOfGroup(figures: Figures, { members }: Group, measure: string): Metric[] {
  return members.map(({ name }) => metricOf(figures, `${measure}.${name}`));
}

/** A group's figure is the span from its lowest member's to its highest's. */
export function spanWords(metrics: readonly Metric[]): string {
  const rising = metrics.toSorted((a, b) => a.value - b.value);
  const [low, high] = [rising[0]!, rising.at(-1)!].map((metric) =>
    metric.kind === "chance" ? shortPercent(metric) : shortMean(metric),
  ) as [string, string];
  if (low === high) return low;
  if (low.startsWith("under")) return high.startsWith("over") ? `${low} to ${high}` : `up to ${high}`;
  return high.startsWith("over") ? `${low} or more` : `${low.replace("%", "")}–${high}`;
}

/** The same, with a word for what never or always happened to them all. */
export function spanCell(metrics: readonly Metric[]): string {
  return metrics.every(({ value }) => value === metrics[0]!.value) ? cell(metrics[0]!) : spanWords(metrics);
}

/** A table of each side's rows, of which a terminal shows only some. */
export function sidesTable(head: readonly string[], sides: readonly Table["rows"][], wordColumns?: number): Block {
  const table = { head, rows: sides.flat(), ...(wordColumns && { wordColumns }) };
  const unshown = table.rows.length - MOST_TERMINAL_ROWS;
  if (unshown <= 2) return { table };
  const rows = someOfEach(sides, MOST_TERMINAL_ROWS);
  return { table, brief: [{ table: { ...table, rows } }, { paragraph: `${unshown} more rows: ${SEE_ALL}` }] };
}
