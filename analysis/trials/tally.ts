/** What a range of trials came to. Every number is whole, so tallies add up to the same in any order. */
export interface Tally {
  trials: number;
  /** For each scenario, its readings' counts laid end to end. */
  readonly counts: readonly Float64Array[];
  /** For each scenario after the first, the sum of squared differences from the first, by its own measures. */
  readonly squares: readonly Float64Array[];
}

/** Adds `more` into `total`. */
export function addTally(total: Tally, more: Tally): Tally {
  total.trials += more.trials;
  for (const part of ["counts", "squares"] as const)
    total[part].forEach((sums, scenario) => more[part][scenario]!.forEach((count, at) => (sums[at]! += count)));
  return total;
}
