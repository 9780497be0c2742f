import type { Check } from "./chance.js";

export const enum Level {
  Fumble,
  Failure,
  Regular,
  Hard,
  Extreme,
  Critical,
}

export const LEVEL_NAMES = ["fumble", "failure", "regular", "hard", "extreme", "critical"] as const;

export const enum Difficulty {
  Regular,
  Hard,
  Extreme,
}

export const DIFFICULTY_NAMES = ["regular", "hard", "extreme"] as const;
export type DifficultyName = (typeof DIFFICULTY_NAMES)[number];

export function difficultyNamed(name: DifficultyName): Difficulty {
  return DIFFICULTY_NAMES.indexOf(name);
}

export function isSuccess(level: Level): boolean {
  return level >= Level.Regular;
}

/** A fumble ranks with a failure. */
export function rank(level: Level): number {
  return Math.max(level, Level.Failure);
}

export function numberNeeded(skill: number, difficulty: Difficulty): number {
  return Math.floor(skill / (difficulty === Difficulty.Regular ? 1 : difficulty === Difficulty.Hard ? 2 : 5));
}

export function levelOf(roll: number, skill: number, difficulty: Difficulty = Difficulty.Regular): Level {
  const needed = numberNeeded(skill, difficulty);
  if (roll === 1) return Level.Critical;
  if (roll === 100 || (roll >= 96 && needed < 50)) return Level.Fumble;
  if (roll > needed) return Level.Failure;
  if (roll <= numberNeeded(skill, Difficulty.Extreme)) return Level.Extreme;
  return roll <= numberNeeded(skill, Difficulty.Hard) ? Level.Hard : Level.Regular;
}

/** One way of reading checks, tabulated from `levelOf` the first time that each skill and difficulty is asked for. */
export class CheckTable {
  private readonly checks: (Check | undefined)[] = [];

  constructor(private readonly read: (level: Level, roll: number) => number) {}

  at(skill: number, difficulty: Difficulty = Difficulty.Regular): Check {
    return this.checks[3 * skill + difficulty] ?? this.tabulate(skill, difficulty);
  }

  private tabulate(skill: number, difficulty: Difficulty): Check {
    const outcomes = new Uint8Array(101).map((_, roll) => this.read(levelOf(roll, skill, difficulty), roll));
    // Filled without gaps, or V8 would turn the list into a slow dictionary.
    while (this.checks.length < 3 * skill + difficulty) this.checks.push(undefined);
    return (this.checks[3 * skill + difficulty] = { skill, difficulty, outcomes });
  }
}

/** Gives the `Level`. */
export const levels = new CheckTable((level) => level);
/** Gives 1 for a success and 0 for a failure. */
export const passes = new CheckTable((level) => Number(isSuccess(level)));
/** Gives the roll itself. */
export const rolls = new CheckTable((_, roll) => roll);
