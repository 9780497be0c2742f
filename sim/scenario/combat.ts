import type { DifficultyName } from "../dice/levels.js";
import type { Track } from "./chase.js";
import type { Combatant } from "./combatant.js";
import type { Heading } from "./heading.js";
import type { Moment } from "./position.js";

/** A way to win besides being the last side standing. */
export type SideGoal =
  /** Have anyone still in the fight when this round ends. */
  | { readonly holdOut: number }
  /** Pass this check, by the order `do: check`, and get away. */
  | { readonly check: string; readonly difficulty: DifficultyName };

export interface Side {
  readonly name: string;
  readonly members: readonly Combatant[];
  readonly goal?: SideGoal;
}

export interface Surprise {
  /** The ambushers' side. */
  readonly by: string;
  /** Skills, any of which notices them. */
  readonly notice: readonly string[];
}

export interface Combat {
  readonly sides: readonly Side[];
  /** Yards between one side and the next. */
  readonly distance: number;
  readonly surprise?: Surprise;
  readonly maxRounds: number;
  readonly now?: Moment;
  /** What those who flee must cross. Left out where flight is free. */
  readonly escape?: Track;
}

export interface CombatScenario extends Heading, Combat {
  readonly kind: "combat";
}
