import type { Estimate, Metrics } from "../analysis/metrics/result.js";
import type { Cell } from "./report.js";

export const ESTIMATE_COLUMNS = ["value", "low", "high", "method"] as const;

/** One figure's cells in a CSV, under `ESTIMATE_COLUMNS`. */
export function estimateCells({ value, low, high, exact }: Estimate): Cell[] {
  return [value, low, high, exact ? "exact" : "sampled"];
}

/** A report's `rows`, one a metric. */
export function metricRows(metrics: Metrics): Cell[][] {
  const rows = Object.entries(metrics).map(([name, metric]) => [name, ...estimateCells(metric), metric.kind]);
  return [["metric", ...ESTIMATE_COLUMNS, "kind"], ...rows];
}
