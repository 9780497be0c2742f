import { byteTable } from "./tables.js";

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
  return difficulty === Difficulty.Regular ? skill : Math.floor(skill / (difficulty === Difficulty.Hard ? 2 : 5));
}

/** The level that a roll reaches, whether or not that is enough. Difficulty only widens the fumble. */
export function levelReached(roll: number, skill: number, difficulty: Difficulty): Level {
  if (roll === 1) return Level.Critical;
  if (roll >= 96 && (roll === 100 || numberNeeded(skill, difficulty) < 50)) return Level.Fumble;
  return Level.Failure + +(roll <= skill) + +(2 * roll <= skill) + +(5 * roll <= skill);
}

const SKILLS_LISTED = 128;
/** `levelReached` at Regular difficulty, by skill and roll, since the processor cannot foresee a branch on a die. */
const LEVELS = byteTable(SKILLS_LISTED << 7, (at) => levelReached(at & 127, at >> 7, Difficulty.Regular));

/** A success that falls short of the difficulty is a failure. */
export function atDifficulty(level: Level, difficulty: Difficulty): Level {
  return difficulty !== Difficulty.Regular && isSuccess(level) && level < Level.Regular + difficulty
    ? Level.Failure
    : level;
}

export function levelOf(roll: number, skill: number, difficulty: Difficulty = Difficulty.Regular): Level {
  return (difficulty | (skill >> 7)) === 0 ? LEVELS[(skill << 7) | roll]! : unlistedLevel(roll, skill, difficulty);
}

function unlistedLevel(roll: number, skill: number, difficulty: Difficulty): Level {
  return atDifficulty(levelReached(roll, skill, difficulty), difficulty);
}
