import type { Dice } from "../dice/dice.js";
import { Difficulty, difficultyNamed } from "../dice/levels.js";
import type { Ranged, Weapon as WeaponSpec } from "../scenario/weapon.js";
import { DEX, JAMMED, LOADED, LOST, SPARE, STR, WEAPON, type WeaponSlot } from "../state/slots.js";
import type { Block } from "../state/state.js";
import { Cause, Fact, NO_CAUSE } from "./cause.js";
import type { Character } from "./character.js";
import { NEVER_MISFIRES, Purpose, SkillCheck } from "./check.js";
import { PLENTY } from "./sheet.js";

const FEET_A_YARD = 3;
const THROW = -1;

/** With every field there, and in one order, V8 reads every gun in one way. */
// prettier-ignore
const blankGun = (): Record<keyof Ranged, undefined> => ({
  firearm: undefined, range: undefined, bands: undefined, shots: undefined, doubleBarrelled: undefined, thrown: undefined,
  automatic: undefined, burst: undefined, capacity: undefined, spare: undefined, magazine: undefined,
  malfunction: undefined, jams: undefined,
});

function factsOf({ ranged, impale, natural }: WeaponSpec): number {
  const buckshot = ranged !== undefined && ranged.bands.length > 0;
  return (
    (ranged ? Fact.Shot : Fact.Melee) |
    (impale && !buckshot ? Fact.Impaling : 0) |
    (natural ? Fact.Natural : 0) |
    (ranged?.firearm ? Fact.Firearm : 0) |
    (ranged?.thrown ? Fact.Thrown : 0) |
    (buckshot ? Fact.Buckshot : 0)
  );
}

/** A weapon in someone's hands. */
export class Weapon {
  readonly name: string;
  /** Bare hands cannot be lost, and so are no part of the trial's state. */
  state = new Int32Array(new ArrayBuffer(4 * WEAPON.slots.length)) as Block<WeaponSlot>;
  readonly ranged: Ranged | undefined;
  /** It goes off, and spares nobody who is near. */
  readonly isBlast: boolean;
  readonly penalty: number;
  /** For a weapon that the wielder is not trained in. */
  readonly difficulty: Difficulty;
  readonly attack: SkillCheck;
  readonly fightBack: SkillCheck;
  blow = NO_CAUSE;
  /** By band of range and then by place, what a hit usually does to each foe. Empty where nobody asks. */
  harms: readonly (readonly number[])[] = [];
  /** Likewise by place, the bonus dice that effects usually give an attack. */
  dice: readonly number[] = [];

  /** Buckshot's damage, band by band. */
  readonly bands: readonly Cause[];
  /** Where each band ends. */
  private readonly bandEnds: readonly number[];
  /** `THROW` where it goes by the owner's STR. */
  private readonly range: number;
  private readonly blowByBonus: Cause[] = [];
  private readonly blowWith: (own: Dice, db?: Dice) => Cause;

  constructor(
    readonly spec: WeaponSpec,
    private readonly owner: Character,
    /** Among its owner's; -1 for bare hands. */
    readonly place: number,
  ) {
    const { trial, sheet, streams } = owner;
    const { name, ranged, damage } = spec;
    this.name = name;
    this.ranged = ranged && Object.assign(blankGun(), ranged);
    this.isBlast = spec.tags?.includes("blast") ?? false;
    this.penalty = spec.penalty;
    this.difficulty = difficultyNamed(spec.difficulty);
    this.attack = new SkillCheck(owner, streams.attack, spec.skill, Purpose.Fighting, this.difficulty);
    this.attack.misfiresFrom = ranged?.malfunction ?? NEVER_MISFIRES;
    this.fightBack = new SkillCheck(owner, streams.defence, spec.skill, Purpose.Fighting, this.difficulty);
    const share = damage.bonus === "thrown" ? trial.rules.thrownBonus : damage.bonus;
    const [tags, number] = [trial.tagsNamed(spec.tags ?? []), trial.weaponNamed(name)];
    this.blowWith = (own, db) => new Cause(name, factsOf(spec), tags, number, own, db, db && share);
    this.bands = (ranged?.bands ?? []).map(({ dice }) => this.blowWith(dice));
    this.bandEnds = (ranged?.bands ?? []).map(({ range }) => range);
    this.range = ranged?.range === "throw" ? THROW : (ranged?.range ?? 0);
    sheet.weapons[place]?.bind(this);
    sheet.wielded.push(this);
  }

  followBonus(db: Dice, step: number): void {
    this.blow = this.blowByBonus[step] ??= this.blowWith(this.spec.damage.dice, db);
  }

  /** The bonus dice to expect on an attack with it, before range and position. */
  usualDiceOn({ place }: Character): number {
    return (this.dice.length === 0 ? 0 : this.dice[place]!) - this.penalty;
  }

  get isLost(): boolean {
    return this.state[LOST] !== 0;
  }

  get canFire(): boolean {
    return this.state[LOADED] > 0 && this.state[JAMMED] === 0;
  }

  get hasAmmunition(): boolean {
    return this.state[LOADED] > 0 || this.state[SPARE] > 0;
  }

  expend(rounds: number): void {
    if (this.state[LOADED] !== PLENTY) this.state[LOADED] -= rounds;
  }

  load(most: number): void {
    const { state } = this;
    const rounds = Math.min(most, (this.ranged?.capacity ?? PLENTY) - state[LOADED], state[SPARE]);
    state[LOADED] += rounds;
    if (state[SPARE] !== PLENTY) state[SPARE] -= rounds;
  }

  get furthestShot(): number {
    const { bandEnds } = this;
    return bandEnds.length > 0 ? bandEnds[bandEnds.length - 1]! : 4 * this.baseRange;
  }

  /** Beyond it a shot is Extreme, or buckshot is in its third band. */
  get fairRange(): number {
    const { bandEnds } = this;
    return bandEnds.length === 0 ? 2 * this.baseRange : bandEnds.length > 2 ? bandEnds[1]! : PLENTY;
  }

  /** Buckshot's bands change the damage, not the difficulty. */
  difficultyAt(yards: number): Difficulty {
    const range = this.baseRange;
    if (yards <= range || this.bands.length > 0) return Difficulty.Regular;
    return yards <= 2 * range ? Difficulty.Hard : Difficulty.Extreme;
  }

  /** 0 for all but buckshot. */
  bandAt(yards: number): number {
    const { bandEnds } = this;
    for (let band = 0; band < bandEnds.length; band++) if (yards <= bandEnds[band]!) return band;
    return 0;
  }

  blowAt(yards: number): Cause {
    return this.bands.length === 0 ? this.blow : this.bands[this.bandAt(yards)]!;
  }

  isPointBlank(yards: number): boolean {
    return 5 * FEET_A_YARD * yards <= this.owner.state[DEX];
  }

  get baseRange(): number {
    return this.range === THROW ? Math.floor(this.owner.state[STR] / 5) : this.range;
  }
}
