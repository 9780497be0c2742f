import type { Chance } from "./dice/chance.js";
import type { TrialEvent } from "./events/trial.js";
import type { Ruleset } from "./scenario/switches.js";
import type { Scoresheet } from "./scoresheet.js";
import type { Tape } from "./tape.js";

/** What a game is played with. */
export interface Stage {
  readonly rules: Ruleset;
  readonly chance: Chance;
  /** Told of all that happens, in a replay. Where there is none, no event is even built. */
  readonly witness: ((event: TrialEvent) => void) | undefined;
}

/** A game's `round` once the rounds are no longer counted. */
export const AFTER_THE_ROUNDS = 1_000_000;

/** A compiled scenario. It holds the state of one trial, and is used over and over. */
export interface Game {
  readonly scoresheet: Scoresheet;
  /** Kept out of the state, so that the solver can work a situation out once for all the rounds in which it arises. */
  round: number;
  start(): void;
  /** Plays one small part of the trial, such as an exchange of blows. False once the trial is over and recorded. */
  step(): boolean;
  /** Does what stepping to the end does, for a game whose steps are so short that coming up between them costs. */
  playOut?(): void;
  /** False for a round in which even steps that leave `round` alone may depend on it. */
  isOrdinary(round: number): boolean;
  /** Why no exact answer can be had, where that is plain from the scenario. */
  whyUnsolvable(): string | undefined;
  /** Passes all that later steps depend on through the tape. */
  sync(tape: Tape): void;
}

export function playTrial(game: Game): void {
  game.start();
  if (game.playOut !== undefined) game.playOut();
  else while (game.step());
}
