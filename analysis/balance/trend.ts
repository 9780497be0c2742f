import type { Estimate } from "../metrics/result.js";

export type Trend = "rises" | "falls" | "flat" | "turns";

/** Among hundreds of figures some 95% intervals part by chance alone, so a move must clear twice their width. */
const WIDER = 2;
/** Exact figures are good to twelve digits. */
const ROUNDING_ERROR = 1e-10;

/** How a row of figures moves, counting only the moves that sampling cannot explain. */
export function trendOf(figures: readonly Estimate[]): Trend {
  let [lowest, highest, rises, falls] = [Infinity, -Infinity, false, false];
  for (const { value, low, high } of figures) {
    const [floor, ceiling] = [value - WIDER * (value - low), value + WIDER * (high - value) + ROUNDING_ERROR];
    rises ||= floor > lowest;
    falls ||= ceiling < highest;
    [lowest, highest] = [Math.min(lowest, ceiling), Math.max(highest, floor)];
  }
  return rises ? (falls ? "turns" : "rises") : falls ? "falls" : "flat";
}
