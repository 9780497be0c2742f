import type { Check } from "../dice/chance.js";
import { fixed, maximum, minimum, plus, type Dice } from "../dice/dice.js";
import { difficultyNamed, levels, type Difficulty } from "../dice/levels.js";
import type { Ruleset } from "../scenario/switches.js";
import type { Ranged, Weapon } from "../scenario/weapon.js";
import type { Tape } from "../tape.js";
import type { Rating, Sheet } from "./sheet.js";

const NO_BONUS = fixed(0);
/** Stands for a capacity or a supply with no limit, and is never counted down. */
export const PLENTY = 1_000_000;

/** One way that a weapon's damage can fall, worked out ahead for a given damage bonus. */
export class Blow {
  readonly rolled: Dice;
  /** A bonus that is rolled apart, and halved. */
  readonly halved: Dice | undefined;
  readonly most: number;
  readonly least: number;

  constructor(
    /** The weapon's part alone, which an impale rolls again. */
    readonly own: Dice,
    db: Dice,
    share: "none" | "half" | "full",
  ) {
    const half = share === "half" ? db : NO_BONUS;
    this.rolled = share === "full" ? plus(own, db) : own;
    this.halved = share === "half" ? db : undefined;
    this.most = maximum(this.rolled) + Math.floor(maximum(half) / 2);
    this.least = minimum(this.rolled) + Math.floor(minimum(half) / 2);
  }
}

/** A weapon in someone's hands. */
export class Arm {
  readonly name: string;
  readonly ranged: Ranged | undefined;
  readonly impales: boolean;
  readonly penalty: number;
  readonly skill: Rating;
  readonly difficulty: Difficulty;
  /** Buckshot's damage, band by band. */
  readonly bands: readonly Blow[];
  check!: Check;
  blow!: Blow;
  lost = false;
  loaded = PLENTY;
  spare = PLENTY;
  /** Turns of work until it fires again. */
  jammed = 0;
  private readonly share: "none" | "half" | "full";
  private readonly blowByBonus = new Map<Dice, Blow>();

  constructor(
    readonly weapon: Weapon,
    private readonly sheet: Sheet,
    rules: Ruleset,
  ) {
    const { bonus } = weapon.damage;
    this.name = weapon.name;
    this.ranged = weapon.ranged;
    this.impales = weapon.impale && !weapon.ranged?.bands.length;
    this.penalty = weapon.penalty;
    this.skill = sheet.rating(weapon.skill);
    this.difficulty = difficultyNamed(weapon.difficulty);
    this.share = bonus === "thrown" ? rules.thrownBonus : bonus;
    this.bands = (weapon.ranged?.bands ?? []).map((band) => new Blow(band.dice, NO_BONUS, "none"));
    this.followSheet();
    this.reset();
  }

  followSheet(): void {
    const { db } = this.sheet;
    if (!this.blowByBonus.has(db)) this.blowByBonus.set(db, new Blow(this.weapon.damage.dice, db, this.share));
    this.blow = this.blowByBonus.get(db)!;
    this.check = levels.at(this.skill.value, this.difficulty);
  }

  reset(): void {
    this.lost = false;
    this.loaded = this.ranged?.capacity ?? PLENTY;
    this.spare = this.ranged?.spare ?? PLENTY;
    this.jammed = 0;
  }

  sync(tape: Tape): void {
    this.lost = tape.flag(this.lost);
    if (!this.ranged) return;
    this.loaded = tape.number(this.loaded);
    this.spare = tape.number(this.spare);
    this.jammed = tape.number(this.jammed);
  }
}
