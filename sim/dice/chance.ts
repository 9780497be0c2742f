import type { Difficulty, Level } from "./levels.js";
import type { Rollable } from "./rollable.js";
import type { Source } from "./source.js";

/** Whose dice these are, and what for. Paired runs give each stream a generator of its own, keyed by these words. */
export class Stream {
  source: Source | undefined = undefined;

  constructor(
    readonly who: string,
    readonly purpose: string,
  ) {}
}

/** A percentile roll that is about to be made. */
export interface Check {
  readonly stream: Stream;
  readonly skill: number;
  readonly difficulty: Difficulty;
  /** Bonus dice count up and penalty dice down. */
  readonly dice: number;
}

/** All that a rule will tell apart in a roll. Of the rolls that come to the same here, the solver tries only one. */
export type Grain = (level: Level, roll: number, check: Check) => number | string;

/** The same for two checks that are read together. */
export type ContestGrain = (first: Level, second: Level) => number;

/** A contest's two rolls are one number: the first's, above so many bits of the second's. */
export const ROLL_BITS = 7;

/**
 * Rules never roll: they ask for an outcome. The sampler answers with a draw, the narrator with the same draw written
 * down, and the exact solver with every outcome in turn.
 */
export interface Chance {
  /** The roll, from 1 to 100. */
  check(check: Check, grain: Grain): number;
  /** Two checks at once, so that the solver branches on a few verdicts and not on every pair of levels. */
  contest(first: Check, second: Check, grain: ContestGrain): number;
  roll(stream: Stream, dice: Rollable): number;
  /** One of `choices` equally likely things, from 0. */
  lot(stream: Stream, choices: number): number;
}
