import type { Estimate, Figures, Metric } from "../analysis/metrics/result.js";
import { marginNote, shortFigure, shortPercent } from "./figures.js";

// Early in a story or timeline little can go wrong, and columns of bounds would bury the figures that matter.

function isUnanimous({ value, exact }: Estimate): boolean {
  return !exact && (value === 0 || value === 1);
}

export function chanceCell(chance: Estimate): string {
  return isUnanimous(chance) ? (chance.value === 0 ? "never" : "always") : shortPercent(chance);
}

export function cell(metric: Metric): string {
  return metric.kind === "chance" ? chanceCell(metric) : shortFigure(metric);
}

/** What goes under a table of such cells. */
export function cellNote(figures: Pick<Figures, "method" | "trials">, shown: readonly Metric[]): string {
  const worded = shown.some((metric) => metric.kind === "chance" && isUnanimous(metric));
  return marginNote(figures, shown) + (worded ? ' "Never" and "always" speak of those trials.' : "");
}
