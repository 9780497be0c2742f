import { fixed, maximum, minimum, plus, type Dice } from "../dice/dice.js";
import { Rollable } from "../dice/rollable.js";

/** In the order of `FACTS`. */
export const enum Fact {
  None = 0,
  Attacking = 1 << 0,
  Dodging = 1 << 1,
  FightingBack = 1 << 2,
  Melee = 1 << 3,
  Shot = 1 << 4,
  Maneuver = 1 << 5,
  Impaling = 1 << 6,
  Natural = 1 << 7,
  Firearm = 1 << 8,
  Buckshot = 1 << 9,
  Thrown = 1 << 10,
  Impaled = 1 << 11,
  Outnumbered = 1 << 12,
  PointBlank = 1 << 13,
  SeveralShots = 1 << 14,
  SmallTarget = 1 << 15,
  IntoMelee = 1 << 16,
  Spell = 1 << 17,
  PastArmor = 1 << 18,
}

/** Every fact, or for one who listens, whatever the facts. */
export const EVERYTHING = ~Fact.None;

const NO_DICE = fixed(0);

type Share = "none" | "half" | "full";

/** What a check is made with, or damage is done by: a weapon's blow, a spell, a hazard or an effect. */
export class Cause {
  readonly rolled: Rollable;
  /** The weapon's part alone, which an impale rolls again. */
  readonly own: Rollable;
  /** A bonus that is rolled apart, and halved. */
  readonly halved: Rollable | undefined;
  readonly most: number;
  readonly least: number;

  constructor(
    readonly name: string,
    readonly facts: number,
    readonly tags = 0,
    /** Its number, for a weapon's blow; else 0. */
    readonly weapon = 0,
    own: Dice = NO_DICE,
    db: Dice = NO_DICE,
    share: Share = "none",
  ) {
    const half = share === "half" ? db : NO_DICE;
    this.own = new Rollable(own);
    this.rolled = share === "full" ? new Rollable(plus(own, db)) : this.own;
    this.halved = share === "half" ? new Rollable(db) : undefined;
    this.most = (maximum(this.rolled) + (maximum(half) >> 1)) | 0;
    this.least = (minimum(this.rolled) + (minimum(half) >> 1)) | 0;
  }
}

export const NO_CAUSE = new Cause("", Fact.None);
