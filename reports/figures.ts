import type { Estimate, Figures, Metric } from "../analysis/metrics/result.js";
import { counted, present, whole } from "./words.js";

/** Sums of exact chances miss 1 by rounding error alone. */
const ROUNDING_ERROR = 1e-12;
/** A chance under this many points is worded as a bound, and not as a row of zeros. */
const SMALLEST_POINTS = 1e-8;
/** A figure with a margin this wide is shown in whole numbers. */
const COARSE_REACH = 5;

/** How many decimals show this many significant digits of a positive number. */
function decimalsFor(size: number, significant: number): number {
  return Math.min(12, Math.max(0, significant - 1 - Math.floor(Math.log10(size))));
}

function trimmed(value: number, decimals: number): string {
  const text = value.toFixed(decimals);
  return decimals === 0 ? text : text.replace(/\.?0+$/, "");
}

function reachOf({ value, low, high }: Estimate): number {
  return Math.max(value - low, high - value);
}

/** Just enough decimals for the margin to show. */
function decimalsOfReach(reach: number): number {
  return reach >= COARSE_REACH ? 0 : reach === 0 ? 1 : Math.max(1, decimalsFor(2 * reach, 1));
}

/** How far a percentage is from the nearer of 0 and 100. */
function edgeOf(points: number): number {
  return Math.min(points, 100 - points);
}

function inPoints({ value, low, high, exact }: Estimate): Estimate {
  return { value: 100 * value, low: 100 * low, high: 100 * high, exact };
}

/** What never or always happened in a sample is known only to lie beyond a bound, which is rounded outwards. */
function bound({ value, low, high }: Estimate): string {
  const gap = value <= 0 ? high : 100 - low;
  const decimals = decimalsFor(gap, gap < 1 ? 1 : 2);
  const outer = Math.ceil(gap * 10 ** decimals - 1e-9) / 10 ** decimals;
  return value <= 0 ? `under ${trimmed(outer, decimals)}%` : `over ${trimmed(100 - outer, decimals)}%`;
}

function exactPercent(points: number): string {
  if (points <= 0) return "0%";
  if (points >= 100 * (1 - ROUNDING_ERROR)) return "100%";
  if (points < SMALLEST_POINTS) return `under ${trimmed(SMALLEST_POINTS, 8)}%`;
  return `${trimmed(points, Math.max(2, decimalsFor(edgeOf(points), 2)))}%`;
}

/** A chance with its margin: "61.1% ± 0.1", "under 0.0004%", or "32.84%" where it is exact. */
export function percent(chance: Estimate): string {
  const points = inPoints(chance);
  if (chance.exact) return exactPercent(points.value);
  const edge = edgeOf(points.value);
  if (edge <= 0) return bound(points);
  const reach = reachOf(points);
  if (reach < edge) {
    const decimals = decimalsOfReach(reach);
    return `${points.value.toFixed(decimals)}% ± ${reach.toFixed(decimals)}`;
  }
  // After a handful of hits the interval is lopsided, and a margin would reach past 0 or 100.
  const end = (at: number): string => trimmed(at, decimalsFor(edgeOf(at), 1));
  return `${end(points.value)}% (${end(points.low)} to ${end(points.high)})`;
}

/** A chance without its margin, for a crowded table or a title. `marginNote` gives the margin once for all. */
export function shortPercent(chance: Estimate): string {
  const points = inPoints(chance);
  if (chance.exact) return exactPercent(points.value);
  const edge = edgeOf(points.value);
  if (edge <= 0) return bound(points);
  return `${points.value.toFixed(Math.max(reachOf(points) >= COARSE_REACH ? 0 : 1, decimalsFor(edge, 1)))}%`;
}

/** "3.42 ± 0.01", or "3.42" where it is exact or never varied. */
export function mean(estimate: Estimate): string {
  const reach = reachOf(estimate);
  if (reach === 0) return shortMean(estimate);
  const decimals = decimalsOfReach(reach);
  return `${estimate.value.toFixed(decimals)} ± ${reach.toFixed(decimals)}`;
}

/** A mean without its margin. */
export function shortMean({ value, exact }: Estimate): string {
  if (value === 0) return "0";
  const needed = decimalsFor(Math.abs(value), 1);
  return exact ? trimmed(value, Math.max(2, needed)) : value.toFixed(Math.max(Math.abs(value) < 1 ? 2 : 1, needed));
}

export function figure(metric: Metric): string {
  return metric.kind === "chance" ? percent(metric) : mean(metric);
}

export function shortFigure(metric: Metric): string {
  return metric.kind === "chance" ? shortPercent(metric) : shortMean(metric);
}

/** "+2.7 ± 0.1 points" between chances, "-0.31 ± 0.02" between means. */
export function difference(estimate: Estimate, kind: Metric["kind"]): string {
  const scaled = kind === "chance" ? inPoints(estimate) : estimate;
  const size = Math.abs(scaled.value);
  const reach = reachOf(scaled);
  const usual = decimalsOfReach(reach);
  // "0.1 ± 0.1" would hide whether the interval holds 0.
  const decimals = usual + Number(size.toFixed(usual) === reach.toFixed(usual));
  const digits =
    reach === 0 ? shortMean({ ...scaled, value: size }) : `${size.toFixed(decimals)} ± ${reach.toFixed(decimals)}`;
  const sign = Number.parseFloat(digits) === 0 ? "" : scaled.value < 0 ? "-" : "+";
  return `${sign}${digits}${kind === "chance" ? (digits === "1" ? " point" : " points") : ""}`;
}

function twoDigits(count: number): string {
  return whole(Number(count.toPrecision(2)));
}

/** A chance as people say it: "1 fight in 4", "3 fights in 5", "no fight". It is approximate, so say "about". */
export function oneIn({ value, exact }: Estimate, one = "fight", many = `${one}s`): string {
  if (value <= 0) return exact ? `no ${one}` : `no ${one} sampled`;
  if (value >= 1 - ROUNDING_ERROR) return exact ? `every ${one}` : `every ${one} sampled`;
  if (value < 0.15) return `1 ${one} in ${twoDigits(1 / value)}`;
  if (value > 0.96) return `all but 1 ${one} in ${twoDigits(1 / (1 - value))}`;
  const miss = (outOf: number): number => Math.abs(Math.round(value * outOf) / outOf - value);
  const outOf = [2, 3, 4, 5, 6, 10].find((parts) => miss(parts) <= 0.025) ?? 20;
  return `${counted(Math.round(value * outOf), one, many)} in ${outOf}`;
}

type Method = Pick<Figures, "method" | "trials">;

/** "Exact", or "Sampled from 1,000,000 fights": every table and chart says which. */
export function methodNote({ method, trials }: Method, trial = "trial"): string {
  return method === "exact" ? "Exact" : `Sampled from ${counted(trials, trial)}`;
}

/** The method and the widest margins, for figures shown by `shortPercent` and `shortMean`. */
export function marginNote(figures: Method, shown: readonly Metric[], trial = "trial"): string {
  if (figures.method === "exact") return "Exact.";
  const margin = (kind: Metric["kind"], scale: number): string | false => {
    const reach = scale * shown.reduce((most, each) => Math.max(most, each.kind === kind ? reachOf(each) : 0), 0);
    return reach > 0 && `± ${reach.toFixed(decimalsOfReach(reach))}`;
  };
  const [chances, means] = [margin("chance", 100), margin("mean", 1)];
  const margins = present([chances && `chances to ${chances} points`, means && `averages to ${means}`]);
  return `${methodNote(figures, trial)}${margins.length > 0 ? `: ${margins.join(", ")}` : ""}.`;
}

/** The note under the title of a chart that draws intervals. */
export function chartNote(figures: Method, trial = "trial"): string {
  return `${methodNote(figures, trial)}${figures.method === "exact" ? "" : "; lines mark 95% intervals"}.`;
}
