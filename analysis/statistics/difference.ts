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

/** Between two figures that were not played on the same dice, either of which may be exact. */
export function unpairedDifference(variant: Estimate, base: Estimate): Estimate {
  if (variant.exact && base.exact) return exactDifference(variant, base);
  const value = variant.value - base.value;
  const low = value - Math.hypot(variant.value - variant.low, base.high - base.value);
  return { value, low, high: value + Math.hypot(variant.high - variant.value, base.value - base.low), exact: false };
}

export function negated({ value, low, high, exact }: Estimate): Estimate {
  return { value: 0 - value, low: 0 - high, high: 0 - low, exact };
}

/** Judged as one of many that are read together, so that its interval must be `z` errors clear of 0, and not two. */
export function judgedAmongMany(difference: Difference, z: number): Difference {
  const { low, high, exact } = difference;
  const isClear = exact || Math.abs(low + high) * Z_95 > (high - low) * z;
  return isClear ? difference : { ...difference, verdict: "too close to call" };
}

export function judged(estimate: Estimate, kind: Metric["kind"]): Difference {
  const most = kind === "chance" ? 1 : Infinity;
  const [low, high] = [Math.max(-most, estimate.low), Math.min(most, estimate.high)];
  const verdict = low > 0 ? "higher" : high < 0 ? "lower" : estimate.exact ? "no difference" : "too close to call";
  return { ...estimate, low, high, kind, verdict };
}
