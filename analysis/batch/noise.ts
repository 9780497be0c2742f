import type { Metric } from "../metrics/result.js";
import { Z_95 } from "../statistics/intervals.js";
import { binomialTail, fisherTail, normalTail } from "../statistics/tails.js";

/** A figure, and the trials of the run that it came from, where that is known. */
export interface Measured {
  readonly metric: Metric;
  readonly trials?: number;
}

/** Exact figures are good to twelve digits. */
const ROUNDING_ERROR = 1e-10;

/** Wilson's interval, solved for the trials: a study's cells need not have played alike. */
function countsOf({ value, low, high }: Metric): { hits: number; trials: number } {
  const end = value < 0.5 ? high : low;
  const trials = Math.max(1, Math.round((Z_95 ** 2 * end * (1 - end)) / (value - end) ** 2));
  return { hits: Math.round(value * trials), trials };
}

function ownVariance({ low, high }: Metric): number {
  return ((high - low) / 2 / Z_95) ** 2;
}

/** A small sample of a rare loss looks steadier than it is, so it is allowed the spread that the other run implies. */
function varianceOf({ metric, trials }: Measured, other: Measured): number {
  if (metric.exact || !trials) return ownVariance(metric);
  const fraction = other.metric.value % 1;
  const spread = Math.max(ownVariance(other.metric) * (other.trials ?? 0), fraction * (1 - fraction));
  return Math.max(ownVariance(metric), spread / trials);
}

/** The standard error of the change. Runs on one seed share luck, which only makes the true error smaller. */
export function errorOf(before: Measured, after: Measured): number {
  if (after.metric.kind === "chance") return Math.sqrt(ownVariance(before.metric) + ownVariance(after.metric));
  return Math.sqrt(varianceOf(before, after) + varianceOf(after, before));
}

/** The chance that noise alone would move a figure this far, in this direction. */
export function noiseTail(before: Measured, after: Measured): number {
  const size = Math.abs(after.metric.value - before.metric.value);
  if (size < ROUNDING_ERROR) return 1;
  const error = errorOf(before, after);
  if (error === 0) return 0;
  if (after.metric.kind === "mean") return normalTail(size / error);
  const [one, other] = before.metric.exact ? [after.metric, before.metric] : [before.metric, after.metric];
  const { hits, trials } = countsOf(one);
  return other.exact ? binomialTail(hits, trials, other.value) : fisherTail({ hits, trials }, countsOf(other));
}
