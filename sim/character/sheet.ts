import { Stream, type Chance, type Check } from "../dice/chance.js";
import { fixed, isRolled, maximum, type Dice } from "../dice/dice.js";
import { levels, passes } from "../dice/levels.js";
import { build, damageBonus, hitPoints, magicPoints, maximumSanity, movement } from "../rules/derived.js";
import { baseSkill, CHARACTERISTICS } from "../scenario/skills.js";
import type { Combatant } from "../scenario/combatant.js";

/** A skill or characteristic as it stands in this trial, with its checks at hand. */
export class Rating {
  value: number;
  levels: Check;
  passes: Check;

  constructor(value: number) {
    this.value = value;
    this.levels = levels.at(value);
    this.passes = passes.at(value);
  }

  set(value: number): void {
    this.value = value;
    this.levels = levels.at(value);
    this.passes = passes.at(value);
  }
}

interface RolledRating {
  readonly rating: Rating;
  readonly dice: Dice;
  readonly stream: Stream;
}

/** A combatant's numbers. Until the first trial, whatever is rolled stands at its highest. */
export class Sheet {
  /** What is rolled afresh for each trial. */
  readonly rolled: RolledRating[] = [];
  private readonly ratings = new Map<string, Rating>();
  readonly str: Rating;
  readonly con: Rating;
  readonly siz: Rating;
  readonly dex: Rating;
  readonly int: Rating;
  readonly pow: Rating;
  readonly luck: Rating;
  readonly dodge: Rating;
  hp = 0;
  mp = 0;
  san = 0;
  mov = 0;
  build = 0;
  db: Dice = fixed(0);
  private readonly derivesDodge: boolean;

  constructor(
    private readonly spec: Combatant,
    private readonly pulpHero: boolean,
  ) {
    for (const name of CHARACTERISTICS) this.state(name, spec[name]);
    for (const [name, dice] of Object.entries(spec.skills)) this.state(name, dice);
    this.str = this.rating("str");
    this.con = this.rating("con");
    this.siz = this.rating("siz");
    this.dex = this.rating("dex");
    this.int = this.rating("int");
    this.pow = this.rating("pow");
    this.luck = this.rating("luck");
    this.derivesDodge = !this.ratings.has("dodge");
    this.dodge = this.rating("dodge");
    this.derive();
  }

  /** A skill or characteristic by name, or a bare number. Ask when compiling: the answer stays current. */
  rating(skill: string | number): Rating {
    if (typeof skill === "number") return new Rating(skill);
    if (!this.ratings.has(skill)) this.state(skill, fixed(baseSkill(skill, this.dex.value)));
    return this.ratings.get(skill)!;
  }

  roll(chance: Chance): void {
    for (const { rating, dice, stream } of this.rolled) rating.set(Math.max(0, chance.roll(stream, dice)));
    this.derive();
  }

  private state(name: string, dice: Dice): void {
    const rating = new Rating(Math.max(0, maximum(dice)));
    this.ratings.set(name, rating);
    if (isRolled(dice)) this.rolled.push({ rating, dice, stream: new Stream(this.spec.name, `sheet ${name}`) });
  }

  /** A stated value always wins over a derived one. */
  private derive(): void {
    const { spec, str, con, siz, dex, pow } = this;
    this.hp = spec.hp ?? hitPoints(con.value, siz.value, this.pulpHero);
    this.mp = spec.mp ?? magicPoints(pow.value);
    this.san = Math.min(spec.san ?? pow.value, maximumSanity(spec.mythos));
    this.mov = spec.mov ?? movement(str.value, dex.value, siz.value, spec.age);
    this.build = spec.build ?? build(str.value, siz.value);
    this.db = spec.db ?? damageBonus(str.value, siz.value);
    if (this.derivesDodge) this.dodge.set(baseSkill("dodge", dex.value));
  }
}
