export const GOALS = ["win", "alive", "hold-out"] as const;

/** Advice plays dozens of variants of a fight that it cannot solve, so each gets fewer trials than a run. */
export const ADVICE_TRIALS = 100_000;
