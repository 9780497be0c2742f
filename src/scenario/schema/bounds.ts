import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";

export type Bounds = readonly [least: number, most: number];

/** The whole numbers that flags and library options may be. */
export const BOUNDS = {
  trials: [1, LIMITS.trials],
  seed: [0, Number.MAX_SAFE_INTEGER],
  workers: [1, 256],
  skill: [0, LIMITS.rating],
  hp: [1, LIMITS.rating],
  rounds: [1, LIMITS.rounds],
  dice: [0, 10],
} as const satisfies Record<string, Bounds>;

/** Groups digits by hand, because the first call to `toLocaleString` takes longer than a small run. */
function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `name` and `given` are the option and its value as the user wrote them. */
export function checkWhole(name: string, value: number, [least, most]: Bounds, given = String(value)): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Refusal(`${name} must be a whole number from ${least} to ${grouped(most)}, not "${given}".`);
}

/** About as narrow as the most trials allowed can make the interval of an even chance. */
export const FINEST_PRECISION = 0.000_025;

export function isPrecision(fraction: number): boolean {
  return fraction >= FINEST_PRECISION && fraction <= 0.5;
}
