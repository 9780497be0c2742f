import type { Estimate, Figures } from "../metrics/result.js";

/** The normal deviate of a 95% interval. simple-statistics' `probit` is good to three digits only. */
export const Z_95 = 1.959963984540054;

export function exactly(value: number): Estimate {
  return { value, low: value, high: value, exact: true };
}

/** Wilson's score interval, which stays honest where something never or always happened. */
export function wilson(hits: number, trials: number, z: number = Z_95): Estimate {
  const pull = z * z;
  const centre = (hits + pull / 2) / (trials + pull);
  const reach = (z * Math.sqrt((hits * (trials - hits)) / trials + pull / 4)) / (trials + pull);
  return {
    value: hits / trials,
    low: hits === 0 ? 0 : centre - reach,
    high: hits === trials ? 1 : centre + reach,
    exact: false,
  };
}

/** The normal interval of a mean, from the sums of the values and of their squares. */
export function meanInterval(sum: number, squares: number, trials: number, z: number = Z_95): Estimate {
  const value = sum / trials;
  const variance = trials > 1 ? Math.max(0, squares - sum * value) / (trials - 1) : 0;
  const reach = z * Math.sqrt(variance / trials);
  return { value, low: value - reach, high: value + reach, exact: false };
}

/** The interval of a share taken from `figures.distributions`, or of a sum of such shares. */
export function shareInterval(share: number, figures: Pick<Figures, "method" | "trials">): Estimate {
  return figures.method === "exact" ? exactly(share) : wilson(Math.round(share * figures.trials), figures.trials);
}
