import type { Dice } from "../dice/dice.js";
import type { DifficultyName } from "../dice/levels.js";
import type { Combatant } from "./combatant.js";
import type { Heading } from "./heading.js";

export const ON_CATCH = ["stop", "fight"] as const;

/** What guards the way into a segment. A failure gets one past a hazard, at a price, and never past a barrier. */
export interface Obstacle {
  readonly kind: "hazard" | "barrier";
  readonly name?: string;
  /** Its segment. Left out of one that is drawn afresh for each trial. */
  readonly at?: number;
  /** In place of `at`: the percent chance of it on each free segment ahead of the quarry. */
  readonly chance?: number;
  /** Left out of a barrier that can only be broken. */
  readonly skill?: string;
  readonly difficulty: DifficultyName;
  readonly damage?: Dice;
  readonly hp?: number;
}

export interface Track {
  readonly length: number;
  /** To a segment, for shots and for orders that ask the distance. */
  readonly yards: number;
  readonly obstacles: readonly Obstacle[];
}

export interface Vehicle {
  readonly name: string;
  readonly mov: number;
  readonly build: number;
  /** What it gives those inside. */
  readonly armor?: number;
  /** What its driver rolls. */
  readonly skill: string;
  /** The exact names of those aboard, all of one side. The first who is able drives. */
  readonly crew: readonly string[];
}

/** A check by which a quarry may shake off the pursuit, by the order `do: check`. */
export interface Getaway {
  readonly check: string;
  readonly difficulty: DifficultyName;
}

export interface Chase {
  readonly quarry: readonly Combatant[];
  readonly pursuers: readonly Combatant[];
  readonly lead: number;
  readonly onCatch: (typeof ON_CATCH)[number];
  readonly track: Track;
  readonly vehicles: readonly Vehicle[];
  readonly getaway?: Getaway;
  readonly maxRounds: number;
}

export interface ChaseScenario extends Heading, Chase {
  readonly kind: "chase";
}

/** The quarry's start, in segments, where nothing says otherwise. */
export const USUAL_LEAD = 2;
export const USUAL_YARDS = 10;

/** Ruling: the way out of a fight that states none. */
export const USUAL_ESCAPE: Track = {
  length: 10,
  yards: USUAL_YARDS,
  obstacles: [4, 7].map((at) => ({ kind: "hazard", name: "rough ground", at, skill: "dex", difficulty: "regular" })),
};
