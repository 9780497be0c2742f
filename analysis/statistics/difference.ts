import type { Estimate, Metric } from "../metrics/result.js";
import { exactly, Z_95 } from "./intervals.js";

export type Verdict = "higher" | "lower" | "no difference" | "too close to call";

/** A variant's metric less the first variant's. */
export interface Difference extends Metric {
  readonly verdict: Verdict;
}

export type Differences = Readonly<Record<string, Difference>>;

/**
 * The interval of a mean difference, from the sums of the trials' differences and of their squares. It is Bonett and
 * Price's (2012): one imagined disagreement each way keeps it honest where few trials or none disagree.
 */
export function pairedInterval(sum: number, squares: number, trials: number): Estimate {
  const padded = trials + 2;
  const centre = sum / padded;
  const reach = Z_95 * Math.sqrt(((squares + 2) / padded - centre ** 2) / padded);
  return { value: sum / trials, low: centre - reach, high: centre + reach, exact: false };
}

/** Each figure is good to twelve digits, so less than this between them is rounding error. */
export function exactDifference(variant: Estimate, base: Estimate): Estimate {
  return exactly(Number((variant.value - base.value).toFixed(10)) + 0);
}

export function judged(estimate: Estimate, kind: Metric["kind"]): Difference {
  const most = kind === "chance" ? 1 : Infinity;
  const [low, high] = [Math.max(-most, estimate.low), Math.min(most, estimate.high)];
  const verdict = low > 0 ? "higher" : high < 0 ? "lower" : estimate.exact ? "no difference" : "too close to call";
  return { ...estimate, low, high, kind, verdict };
}
