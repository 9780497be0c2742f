import type { Estimate, Figures, Metric } from "../analysis/metrics/result.js";
import {
  decimalsOfReach,
  reachOf,
  roundedDifference,
  roundedMean,
  roundedPercent,
  roundedShortMean,
  roundedShortPercent,
  ROUNDING_ERROR,
  type Rounded,
} from "./rounding.js";
import { counted, present, whole } from "./words.js";

function worded({ form, value, reach, low, high }: Rounded, unit = ""): string {
  if (form === "margin") return `${value}${unit} ± ${reach}`;
  if (form === "interval") return `${value}${unit} (${low} to ${high})`;
  return form === "plain" ? value + unit : `${form} ${value}${unit}`;
}

/** A chance with its margin: "61.1% ± 0.1", "under 0.0004%", or "32.84%" where it is exact. */
export function percent(chance: Estimate): string {
  return worded(roundedPercent(chance), "%");
}

/** A chance without its margin, for a crowded table or a title. `marginNote` gives the margin once for all. */
export function shortPercent(chance: Estimate): string {
  return worded(roundedShortPercent(chance), "%");
}

/** A chance from a small sample, in whole points. */
export function wholePercent({ value, exact }: Estimate): string {
  const points = Math.round(100 * value);
  return exact || (points > 0 && points < 100) ? `${points}%` : points === 0 ? "under 1%" : "over 99%";
}

/** "3.42 ± 0.01", or "3.42" where it is exact or never varied. */
export function mean(estimate: Estimate): string {
  return worded(roundedMean(estimate));
}

/** A mean without its margin. */
export function shortMean(estimate: Estimate): string {
  return worded(roundedShortMean(estimate));
}

export function figure(metric: Metric): string {
  return metric.kind === "chance" ? percent(metric) : mean(metric);
}

export function shortFigure(metric: Metric): string {
  return metric.kind === "chance" ? shortPercent(metric) : shortMean(metric);
}

/** "+2.7 ± 0.1 points" between chances, "-0.31 ± 0.02" between means. */
export function difference(estimate: Estimate, kind: Metric["kind"]): string {
  const { sign, ...size } = roundedDifference(estimate, kind);
  const digits = worded(size);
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
