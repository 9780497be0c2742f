import type { Figures, Metric } from "../metrics/result.js";
import { wilson } from "./intervals.js";

/** A sampled chance among only the trials with `condition`, without which it cannot happen. Undefined where none had it. */
export function chanceGiven({ trials }: Figures, chance: Metric, condition: Metric): Metric | undefined {
  const among = Math.round(condition.value * trials);
  return among === 0 ? undefined : { ...wilson(Math.round(chance.value * trials), among), kind: "chance" };
}

/** A mean among only the trials with `condition`, outside which it is 0. Scaled like this, its interval errs wide. */
export function meanGiven(mean: Metric, { value: share }: Metric): Metric | undefined {
  return share === 0
    ? undefined
    : { ...mean, value: mean.value / share, low: mean.low / share, high: mean.high / share };
}
