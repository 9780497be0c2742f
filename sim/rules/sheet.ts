import { Stream } from "../dice/chance.js";
import { fixed, isRolled, maximum, type Dice } from "../dice/dice.js";
import type { KeptRolls } from "../dice/kept-rolls.js";
import { Rollable } from "../dice/rollable.js";
import type { Combatant } from "../scenario/combatant.js";
import { baseSkill, CHARACTERISTICS } from "../scenario/skills.js";
import {
  ARMOR,
  ATTACKS,
  BUILD,
  CON,
  DAY_MARGIN,
  DEX,
  HP,
  HP_AT_FIRST,
  LOADED,
  LUCK_LIMIT,
  MAX_HP,
  MOV,
  MP,
  MYTHOS,
  POW,
  SAN,
  SIZ,
  SPARE,
  STR,
  WEAPON,
  type CharacterSlot,
  type WeaponSlot,
} from "../state/slots.js";
import { Region, unbound, type Lifetime } from "../state/state.js";
import {
  bonusOfBuild,
  build,
  dayMargin,
  hitPoints,
  LEAST_BUILD,
  magicPoints,
  maximumSanity,
  movement,
} from "./derived.js";
import type { Trial } from "./trial.js";

/** Stands for a capacity or a supply with no limit, and is never counted down. */
export const PLENTY = 1_000_000;

interface RolledRating {
  readonly slot: CharacterSlot;
  readonly dice: Rollable;
  readonly stream: Stream;
}

/** With every field there, and in one order, V8 reads every sheet in one way. */
type Stated = { readonly [Key in "hp" | "mp" | "san" | "mov" | "build" | "db" | "age" | "mythos"]: Combatant[Key] };

export function skillOf({ skills }: Combatant, name: string | number, dex: number): number {
  if (typeof name === "number") return name;
  return Object.hasOwn(skills, name) ? Math.max(0, maximum(skills[name]!)) : baseSkill(name, dex);
}

/** One being's numbers, which go with it from scene to scene. Until the first trial, what is rolled is at its highest. */
export class Sheet {
  readonly name: string;
  state = unbound<CharacterSlot>();
  readonly region: Region<CharacterSlot>;
  /** In the order of its weapons. */
  readonly weapons: readonly Region<WeaponSlot>[];
  /** What is rolled afresh for each trial. */
  readonly rolled: RolledRating[] = [];
  /** Only for one that is rolled once in a trial, on paired dice. */
  kept: KeptRolls | undefined = undefined;
  db: Dice = fixed(0);
  /** Told of its damage bonus, and of a small number that stands for it. */
  readonly wielded: { followBonus(db: Dice, step: number): void }[] = [];

  private readonly stated: Stated;
  private readonly doublesHp: boolean;
  private readonly exactFifth: boolean;
  private readonly derivedDodge: CharacterSlot | undefined;

  constructor(
    readonly spec: Combatant,
    private readonly trial: Trial,
    inState = true,
  ) {
    const { state, rules } = trial;
    this.name = spec.name;
    this.region = inState ? state.claim(trial.layout, this) : new Region(trial.layout);
    this.weapons = spec.weapons.map(({ ranged }) => {
      const weapon = { state: unbound<WeaponSlot>() };
      state.setUp(() => {
        weapon.state[LOADED] = ranged?.capacity ?? PLENTY;
        weapon.state[SPARE] = ranged?.spare ?? PLENTY;
      });
      return state.claim(WEAPON, weapon);
    });
    const { hp, mp, san, mov, db, age, mythos } = spec;
    this.stated = { hp, mp, san, mov, build: spec.build, db, age, mythos };
    this.doublesHp = spec.hero && rules.luck === "pulp";
    this.exactFifth = rules.indefiniteAt === "exact-fifth";
    this.derivedDodge = Object.hasOwn(spec.skills, "dodge") ? undefined : trial.rating("dodge");
    for (const [name, dice] of [
      ...CHARACTERISTICS.map((one) => [one, spec[one]] as const),
      ...Object.entries(spec.skills),
    ]) {
      if (!isRolled(dice)) continue;
      this.rolled.push({
        slot: trial.rating(name),
        dice: new Rollable(dice),
        stream: new Stream(spec.name, `sheet ${name}`),
      });
    }
    if (inState) state.setUp(() => this.fill());
  }

  /** One with no numbers, and no place in the state. */
  static blank(spec: Combatant, trial: Trial): Sheet {
    return new Sheet(spec, trial, false);
  }

  /** Makes it new for a trial, where anything of it is rolled. */
  roll(): void {
    const { rolled, state, region, kept } = this;
    if (kept === undefined || kept.claim()) this.rollAfresh();
    else for (let at = 0, { rows, row } = kept; at < rolled.length; at++) state[rolled[at]!.slot] = rows[row + at]!;
    this.derive();
    // These are what a scene's end and a night's rest go back to.
    const { first } = region;
    first[MAX_HP] = state[MAX_HP];
    first[MP] = state[MP];
    first[BUILD] = state[BUILD];
    first[MOV] = state[MOV];
  }

  /** Ruling: the fifth is of SAN as the day began. */
  beginDay(): void {
    this.state[DAY_MARGIN] = dayMargin(this.state[SAN], this.exactFifth);
  }

  /** Ends all of it, and of its weapons, that lasts no longer than this. */
  reset(lifetime: Lifetime): void {
    this.region.reset(lifetime);
    for (const weapon of this.weapons) weapon.reset(lifetime);
  }

  private rollAfresh(): void {
    const { rolled, state, kept } = this;
    const { chance } = this.trial;
    const row = kept?.row ?? 0;
    for (let at = 0; at < rolled.length; at++) {
      const { slot, dice, stream } = rolled[at]!;
      state[slot] = Math.max(0, chance.roll(stream, dice));
      if (kept !== undefined) kept.rows[row + at] = state[slot];
    }
  }

  private fill(): void {
    const { spec, state, trial } = this;
    for (const name of CHARACTERISTICS) state[trial.rating(name)] = Math.max(0, maximum(spec[name]));
    for (const [name, slot] of trial.skills) state[slot] = skillOf(spec, name, state[DEX]);
    state[ARMOR] = spec.armor;
    state[ATTACKS] = spec.attacks;
    state[MYTHOS] = spec.mythos;
    state[LUCK_LIMIT] = trial.rules.luck === "none" ? 0 : spec.tactics.luckLimit;
    this.derive();
  }

  /** A stated value always wins over a derived one. */
  private derive(): void {
    const { stated, state } = this;
    state[HP] = state[HP_AT_FIRST] = state[MAX_HP] = stated.hp ?? hitPoints(state[CON], state[SIZ], this.doublesHp);
    state[MP] = stated.mp ?? magicPoints(state[POW]);
    state[SAN] = Math.min(stated.san ?? state[POW], maximumSanity(stated.mythos));
    state[MOV] = stated.mov ?? movement(state[STR], state[DEX], state[SIZ], stated.age);
    const bulk = build(state[STR], state[SIZ]);
    state[BUILD] = stated.build ?? bulk;
    if (this.derivedDodge !== undefined) state[this.derivedDodge] = baseSkill("dodge", state[DEX]);
    this.beginDay();
    const db = (this.db = stated.db ?? bonusOfBuild(bulk));
    for (let at = 0; at < this.wielded.length; at++) this.wielded[at]!.followBonus(db, bulk - LEAST_BUILD);
  }
}
