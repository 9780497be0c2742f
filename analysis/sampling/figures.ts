import type { Measure, Scoresheet } from "../../sim/state/scoresheet.js";
import type { Estimate, Figures, Metric, Metrics } from "../metrics/result.js";
import { exactly, meanInterval, wilson, Z_95 } from "../statistics/intervals.js";
import { isMetric } from "../trials/play.js";

/** The sum of a measure, or of a power of it, over all trials. */
export function sumOf({ reading, of }: Measure, counts: Float64Array, power = 1): number {
  let sum = 0;
  for (let value = 0; value < reading.size; value++) {
    const count = counts[reading.offset + value]!;
    if (count > 0) sum += count * of(value) ** power;
  }
  return sum;
}

export function estimateOf(measure: Measure, counts: Float64Array, trials: number, z: number = Z_95): Estimate {
  const sum = sumOf(measure, counts);
  return measure.kind === "chance" ? wilson(sum, trials, z) : meanInterval(sum, sumOf(measure, counts, 2), trials, z);
}

function countsByPlace({ reading, of }: Measure, counts: Float64Array): number[] {
  const byPlace: number[] = [];
  for (let value = 0; value < reading.size; value++) {
    const count = counts[reading.offset + value]!;
    if (count > 0) byPlace[of(value)] = (byPlace[of(value)] ?? 0) + count;
  }
  return Array.from(byPlace, (count) => count ?? 0);
}

function figures(
  { measures }: Scoresheet,
  counts: Float64Array,
  estimate: (measure: Measure) => Estimate,
  share: (count: number) => number,
): Pick<Figures, "metrics" | "distributions"> {
  const metrics = measures
    .filter(isMetric)
    .map((measure): [string, Metric] => [measure.name, { ...estimate(measure), kind: measure.kind }]);
  const distributions = measures
    .filter((measure) => !isMetric(measure))
    .map((measure): [string, number[]] => [measure.name, countsByPlace(measure, counts).map(share)]);
  return { metrics: Object.fromEntries(metrics), distributions: Object.fromEntries(distributions) };
}

export function sampledFigures(scoresheet: Scoresheet, counts: Float64Array, trials: number): Figures {
  const estimate = (measure: Measure): Estimate => estimateOf(measure, counts, trials);
  return { method: "sampled", trials, ...figures(scoresheet, counts, estimate, (count) => count / trials) };
}

/** Digits past the twelfth are rounding error, and would show a certainty as 0.9999999999999998. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

export function exactFigures(scoresheet: Scoresheet, chances: Float64Array): Figures {
  const estimate = (measure: Measure): Estimate => exactly(tidy(sumOf(measure, chances)));
  return { method: "exact", trials: 0, ...figures(scoresheet, chances, estimate, tidy) };
}

/** How far the widest interval of any chance reaches from its value. */
export function widestReach(metrics: Metrics): number {
  const chances = Object.values(metrics).filter((metric) => metric.kind === "chance");
  return chances.reduce((widest, { value, low, high }) => Math.max(widest, value - low, high - value), 0);
}
