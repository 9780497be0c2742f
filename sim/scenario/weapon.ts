import { d, type Dice, type Damage } from "../dice/dice.js";
import type { DifficultyName } from "../dice/levels.js";

/** Buckshot does this damage up to this many yards. */
export interface Band {
  readonly range: number;
  readonly dice: Dice;
}

export interface Ranged {
  /** False for bows and thrown things. */
  readonly firearm: boolean;
  /** Base range in yards; `throw` is STR / 5. */
  readonly range: number | "throw";
  /** Nearest first. Empty unless it fires buckshot. */
  readonly bands: readonly Band[];
  /** The most in a turn. */
  readonly shots: number;
  /** Its second shot is a second barrel, which takes no penalty die. */
  readonly doubleBarrelled: boolean;
  /** It leaves the hand, and so may be dodged. An arrow may not. */
  readonly thrown: boolean;
  readonly automatic: boolean;
  /** Bullets in a burst, which is one volley. */
  readonly burst?: number;
  /** Unlimited where left out. */
  readonly capacity?: number;
  /** Rounds carried beyond those loaded; unlimited where left out. */
  readonly spare?: number;
  /** Reloads whole in one turn, and not two rounds at a time. */
  readonly magazine: boolean;
  /** Never where left out. */
  readonly malfunction?: number;
  /** A malfunction jams it, and does not just lose the shot. */
  readonly jams: boolean;
}

export interface Weapon {
  readonly name: string;
  /** A skill's lower-case name, or its value. */
  readonly skill: string | number;
  readonly damage: Damage;
  readonly impale: boolean;
  readonly natural: boolean;
  readonly tags?: readonly string[];
  /** Penalty dice and difficulty, for a weapon that the wielder is not trained in. */
  readonly penalty: number;
  readonly difficulty: DifficultyName;
  /** Left out for a melee weapon. */
  readonly ranged?: Ranged;
}

export const UNARMED: Weapon = {
  name: "unarmed",
  skill: "brawl",
  damage: { dice: d(1, 3), bonus: "full" },
  impale: false,
  natural: true,
  penalty: 0,
  difficulty: "regular",
};

/** Yards within which a blast does all its damage. To twice that it does half, and to three times a quarter. */
export const BLAST_RADIUS = 3;
