// How many digits a figure earns, and which form it takes. Wording it is left to each language.
import type { Estimate, Metric } from "../analysis/metrics/result.js";

/** Its numbers are digits with a decimal point, such as "61.10". */
export interface Rounded {
  /** `margin` has a `reach`, and `interval` a `low` and a `high`. */
  readonly form: "plain" | "under" | "over" | "margin" | "interval";
  readonly value: string;
  readonly reach?: string;
  readonly low?: string;
  readonly high?: string;
}

/** Sums of exact chances miss 1 by rounding error alone. */
export const ROUNDING_ERROR = 1e-12;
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

export function reachOf({ value, low, high }: Estimate): number {
  return Math.max(value - low, high - value);
}

/** Just enough decimals for the margin to show. */
export function decimalsOfReach(reach: number): number {
  return reach >= COARSE_REACH ? 0 : reach === 0 ? 1 : Math.max(1, decimalsFor(2 * reach, 1));
}

/** How far a percentage is from the nearer of 0 and 100. */
function edgeOf(points: number): number {
  return Math.min(points, 100 - points);
}

function inPoints({ value, low, high, exact }: Estimate): Estimate {
  return { value: 100 * value, low: 100 * low, high: 100 * high, exact };
}

function plain(value: string): Rounded {
  return { form: "plain", value };
}

function withMargin(value: number, reach: number, decimals = decimalsOfReach(reach)): Rounded {
  return { form: "margin", value: value.toFixed(decimals), reach: reach.toFixed(decimals) };
}

/** What never or always happened in a sample is known only to lie beyond a bound, which is rounded outwards. */
function bound({ value, low, high }: Estimate): Rounded {
  const gap = value <= 0 ? high : 100 - low;
  const decimals = decimalsFor(gap, gap < 1 ? 1 : 2);
  const outer = Math.ceil(gap * 10 ** decimals - 1e-9) / 10 ** decimals;
  return { form: value <= 0 ? "under" : "over", value: trimmed(value <= 0 ? outer : 100 - outer, decimals) };
}

function exactPercent(points: number): Rounded {
  if (points <= 0) return plain("0");
  if (points >= 100 * (1 - ROUNDING_ERROR)) return plain("100");
  if (points < SMALLEST_POINTS) return { form: "under", value: trimmed(SMALLEST_POINTS, 8) };
  return plain(trimmed(points, Math.max(2, decimalsFor(edgeOf(points), 2))));
}

export function roundedPercent(chance: Estimate): Rounded {
  const points = inPoints(chance);
  if (chance.exact) return exactPercent(points.value);
  const edge = edgeOf(points.value);
  if (edge <= 0) return bound(points);
  const reach = reachOf(points);
  if (reach < edge) return withMargin(points.value, reach);
  // After a handful of hits the interval is lopsided, and a margin would reach past 0 or 100.
  const end = (at: number): string => trimmed(at, decimalsFor(edgeOf(at), 1));
  return { form: "interval", value: end(points.value), low: end(points.low), high: end(points.high) };
}

export function roundedShortPercent(chance: Estimate): Rounded {
  const points = inPoints(chance);
  if (chance.exact) return exactPercent(points.value);
  const edge = edgeOf(points.value);
  if (edge <= 0) return bound(points);
  return plain(points.value.toFixed(Math.max(reachOf(points) >= COARSE_REACH ? 0 : 1, decimalsFor(edge, 1))));
}

export function roundedMean(estimate: Estimate): Rounded {
  const reach = reachOf(estimate);
  return reach === 0 ? roundedShortMean(estimate) : withMargin(estimate.value, reach);
}

export function roundedShortMean({ value, exact }: Estimate): Rounded {
  if (value === 0) return plain("0");
  const needed = decimalsFor(Math.abs(value), 1);
  return plain(
    exact ? trimmed(value, Math.max(2, needed)) : value.toFixed(Math.max(Math.abs(value) < 1 ? 2 : 1, needed)),
  );
}

/** Its size, in points where it is between chances, and its sign apart. */
export function roundedDifference(estimate: Estimate, kind: Metric["kind"]): Rounded & { readonly sign: string } {
  const scaled = kind === "chance" ? inPoints(estimate) : estimate;
  const size = Math.abs(scaled.value);
  const reach = reachOf(scaled);
  const usual = decimalsOfReach(reach);
  // "0.1 ± 0.1" would hide whether the interval holds 0.
  const decimals = usual + Number(size.toFixed(usual) === reach.toFixed(usual));
  const rounded = reach === 0 ? roundedShortMean({ ...scaled, value: size }) : withMargin(size, reach, decimals);
  return { ...rounded, sign: Number(rounded.value) === 0 ? "" : scaled.value < 0 ? "-" : "+" };
}
