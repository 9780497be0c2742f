import type { Figures, Metric } from "../analysis/metrics/result.js";

/** A metric that these figures must have. */
export function metricOf({ metrics }: Pick<Figures, "metrics">, name: string): Metric {
  const metric = metrics[name];
  if (!metric) throw new Error(`The result has no metric ${name}.`);
  return metric;
}

/** A distribution that these figures must have. */
export function distributionOf({ distributions }: Pick<Figures, "distributions">, name: string): readonly number[] {
  const shares = distributions[name];
  if (!shares) throw new Error(`The result has no distribution ${name}.`);
  return shares;
}
