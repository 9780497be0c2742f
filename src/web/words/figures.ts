import type { Estimate, Metric } from "../../../analysis/metrics/result.js";
import type { Difference } from "../../../analysis/statistics/difference.js";
import {
  roundedDifference,
  roundedMean,
  roundedPercent,
  roundedShortMean,
  roundedShortPercent,
  type Rounded,
} from "../../../reports/rounding.js";

/** The figures of reports/figures.ts, with the same digits. */
export interface FigureWords {
  readonly percent: (chance: Estimate) => string;
  readonly shortPercent: (chance: Estimate) => string;
  readonly mean: (mean: Estimate) => string;
  readonly shortFigure: (metric: Metric) => string;
  /** Without its margin. An average keeps the decimals in which a difference shows. */
  readonly bare: (metric: Metric) => string;
  readonly difference: (difference: Difference) => string;
  /** The size of a difference between chances. */
  readonly points: (gap: Estimate) => string;
  /** From the lowest to the highest. */
  readonly span: (metrics: readonly Metric[]) => string;
  /** A part of a whole, in whole percents. */
  readonly share: (part: number) => string;
}

type Say = (key: `figure.${Rounded["form"] | "points"}`, values: Readonly<Record<string, unknown>>) => string;

export function figuresIn(language: string, say: Say): FigureWords {
  const point = new Intl.NumberFormat(language).formatToParts(0.5).find(({ type }) => type === "decimal")!.value;
  function worded({ form, ...numbers }: Rounded, unit = ""): string {
    const local = Object.entries(numbers).map(([key, digits]) => [key, digits.replace(".", point)]);
    return say(`figure.${form}`, { ...Object.fromEntries(local), unit });
  }
  const shortPercent = (chance: Estimate): string => worded(roundedShortPercent(chance), "%");
  const shortFigure = (metric: Metric): string =>
    metric.kind === "chance" ? shortPercent(metric) : worded(roundedShortMean(metric));
  function points(gap: Estimate): string {
    const size = worded(roundedDifference(gap, "chance"));
    return say("figure.points", { size, isOne: size === "1" });
  }
  return {
    percent: (chance) => worded(roundedPercent(chance), "%"),
    shortPercent,
    mean: (mean) => worded(roundedMean(mean)),
    shortFigure,
    bare: (metric) =>
      metric.kind === "chance" ? shortPercent(metric) : worded({ ...roundedMean(metric), form: "plain" }),
    difference(by) {
      const { sign, ...size } = roundedDifference(by, by.kind);
      return sign + (by.kind === "chance" ? points(by) : worded(size));
    },
    points,
    span(metrics) {
      const rising = metrics.toSorted((one, other) => one.value - other.value);
      return [...new Set([rising[0]!, rising.at(-1)!].map(shortFigure))].join(" – ");
    },
    share: (part) =>
      worded(part < 0.005 ? { form: "under", value: "1" } : { form: "plain", value: (100 * part).toFixed() }, "%"),
  };
}
