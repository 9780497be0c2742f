import type { Key } from "../state/key.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import type { Sheet } from "./sheet.js";
import type { Trial } from "./trial.js";

/** A compiled scenario. It holds the state of one trial, and is used over and over. */
export interface Game {
  readonly trial: Trial;
  readonly scoresheet: Scoresheet;
  start(): void;
  /** Plays one small part of the trial, such as an exchange of blows. False once the trial is over and recorded. */
  step(): boolean;
  /** All the steps that are left. */
  playOut(): void;
  /** Why no exact answer can be had, where that is plain from the scenario. */
  whyUnsolvable(): string | undefined;
}

/** One that is played in rounds, and whose graph of states the solver can walk. */
export interface GameInRounds extends Game {
  /** All that later steps depend on, but the round. */
  readonly key: Key;
  /** Kept out of the key, so that the solver can work a situation out once for all the rounds in which it arises. */
  round: number;
  readonly lastRound: number;
  /** Whether the scenario has any entry of its own. */
  readonly hasEffects: boolean;
  /** Places in the state that count rounds down, and that only a round's end reads. The solver treats them as it does the round. */
  readonly timers: readonly number[];
  /** Where the round in which the game ends is recorded, if no other reading depends on the round. */
  readonly roundsReading: Reading | undefined;
  /** False for a round in which even steps that leave `round` alone may depend on it. */
  isOrdinary(round: number): boolean;
}

export function playTrial(game: Game): void {
  game.start();
  game.playOut();
  game.trial.wrapUp();
}

/** Puts all as a trial begins, and rolls the sheets that are rolled. */
export function startTrial({ state }: Trial, rolled: readonly Sheet[]): void {
  state.reset();
  for (let at = 0; at < rolled.length; at++) rolled[at]!.roll();
}

export function isRolled({ rolled }: Sheet): boolean {
  return rolled.length > 0;
}
