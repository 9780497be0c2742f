import { ROLL_BITS, type Check, type Grain, type Stream } from "../dice/chance.js";
import { atDifficulty, Difficulty, isSuccess, Level, levelOf, levelReached, numberNeeded } from "../dice/levels.js";
import { LIMITS } from "../limits.js";
import { LUCK, LUCK_LIMIT, SAN, type CharacterSlot } from "../state/slots.js";
import type { Character } from "./character.js";
import type { Pending } from "./hooks.js";
import type { Contest, Defence } from "./opposed.js";
import { EVERYTHING, NO_CAUSE, type Cause } from "./cause.js";

/** In the order of the language's `purpose`. */
export const enum Purpose {
  Other,
  Fighting,
  Moving,
  Conscious,
  Dying,
  Sanity,
  Insight,
  Initiative,
  Notice,
  Will,
}

const MOVING = new Set(["climb", "jump", "swim"]);
const FIGHTING = new Set(
  "brawl,axe,sword,spear,flail,garrote,whip,chainsaw,dodge,throw,bow,handgun,rifle/shotgun,submachine gun,machine gun".split(
    ",",
  ),
);

/** For a check of which nothing is known but its skill. */
export function purposeOf(skill: string | number): Purpose {
  if (skill === "sanity") return Purpose.Sanity;
  return typeof skill === "number" || FIGHTING.has(skill)
    ? Purpose.Fighting
    : MOVING.has(skill)
      ? Purpose.Moving
      : Purpose.Other;
}

export const BY_SUCCESS: Grain = (level) => +isSuccess(level);
export const BY_LEVEL: Grain = (level) => level;
export const BY_ROLL: Grain = (_, roll) => roll;

/** What a scene's effects can tell apart: in any roll, and in the first and second of two that are opposed. */
export type Grains = Readonly<Record<"any" | "attack" | "answer", Grain>>;

export const NEVER_MISFIRES = 101;

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

/**
 * One use that one character has for a skill. Every percentile roll in the game is made through one of these, so
 * effects and Luck bear on all of them. It keeps how its latest roll went, for the rule that asked to read at once.
 */
export class SkillCheck implements Check {
  readonly slot: CharacterSlot;
  /** Luck buys no Sanity, Luck or initiative roll, and nobody pays to pass the INT check that maddens. */
  private readonly takesLuck: boolean;
  /** A roll of this or more is a malfunction, and stands. */
  misfiresFrom = NEVER_MISFIRES;

  skill = 0;
  dice = 0;
  roll = 0;
  level = Level.Failure;
  misfires = 0;

  /** The best level that Luck can make of the latest roll. */
  private luckBuys = Level.Extreme;
  private readonly others: (SkillCheck | undefined)[] = [];
  private other: Character | undefined = undefined;
  private cause = NO_CAUSE;
  private facts = 0;

  constructor(
    readonly who: Character,
    readonly stream: Stream,
    private readonly name: string | number,
    private readonly purpose: Purpose,
    readonly difficulty = Difficulty.Regular,
  ) {
    this.slot = who.trial.rating(name);
    this.takesLuck =
      this.slot !== LUCK && this.slot !== SAN && purpose !== Purpose.Insight && purpose !== Purpose.Initiative;
  }

  /** As the sheet now has it. */
  get value(): number {
    return this.who.state[this.slot];
  }

  /** The same use at another difficulty. It is a check of its own, so that nobody else's roll is made harder. */
  at(difficulty: Difficulty): SkillCheck {
    return difficulty === this.difficulty ? this : (this.others[difficulty] ??= this.copyAt(difficulty));
  }

  private copyAt(difficulty: Difficulty): SkillCheck {
    const copy = new SkillCheck(this.who, this.stream, this.name, this.purpose, difficulty);
    copy.misfiresFrom = this.misfiresFrom;
    return copy;
  }

  /** What effects will be told of the next roll. */
  against(other: Character | undefined, cause: Cause = NO_CAUSE, facts = 0): this {
    if (!this.who.heedsRoll(EVERYTHING)) return this;
    this.other = other;
    this.cause = cause;
    this.facts = facts | cause.facts;
    return this;
  }

  passes(dice = 0): boolean {
    return isSuccess(this.attempt(dice, BY_SUCCESS, this.value));
  }

  /** Unopposed. Luck turns a failure into a success, where the grain tells them apart. */
  attempt(dice: number, grain: Grain, skill = this.value): Level {
    this.skill = skill;
    this.dice = dice;
    if (this.isHeard) this.attemptAloud(grain);
    else this.cast(grain);
    return this.level;
  }

  /** Rolls both, leaving each with its level. */
  oppose(
    dice: number,
    second: SkillCheck,
    secondDice: number,
    contest: Contest,
    skill = this.value,
    secondSkill?: number,
  ): void {
    this.declare(dice, skill);
    if (this.who.watchesDice || second.who.watchesDice || this.misfiresFrom !== NEVER_MISFIRES)
      return this.opposeInTurn(second, secondDice, contest, secondSkill);
    this.awaitAnswer(second, secondDice, secondSkill);
    const rolls = this.who.chance.contest(this, second, contest.grain);
    this.level = levelOf(rolls >> ROLL_BITS, this.skill, this.difficulty);
    second.level = levelOf(rolls & ((1 << ROLL_BITS) - 1), second.skill, second.difficulty);
  }

  /** After `oppose`. */
  beats(second: SkillCheck, contest: Contest): boolean {
    return contest.wins(this.level, second.level, this.skill - second.skill);
  }

  /** Settles the skill and dice of the next roll, with what effects make of them. */
  declare(dice: number, skill: number): this {
    this.skill = skill;
    this.dice = dice;
    if (this.isHeard) this.hearRoll();
    return this;
  }

  /** Declares the check that answers it, and with a grain rolls that too. Its effects may make this very one meanwhile. */
  awaitAnswer(answer: SkillCheck, answerDice: number, answerSkill = answer.value, grain?: Grain): void {
    const { skill, dice, roll, level, luckBuys } = this;
    answer.declare(answerDice, answerSkill);
    if (grain !== undefined) answer.castAloud(grain, this.who.scene.grains?.answer);
    this.skill = skill;
    this.dice = dice;
    this.roll = roll;
    this.level = level;
    this.luckBuys = luckBuys;
  }

  private get isHeard(): boolean {
    return this.who.heedsRoll(this.facts);
  }

  private attemptAloud(grain: Grain): void {
    this.hearRoll();
    this.castAloud(grain);
    if (this.who.spendsLuck && grain(this.level, this.roll, this) !== grain(Level.Regular, this.roll, this))
      this.buy(Level.Regular);
  }

  private cast(grain: Grain): void {
    const { skill, difficulty, misfiresFrom } = this;
    const roll = (this.roll = this.who.chance.check(this, grain));
    this.level = levelOf(roll, skill, difficulty);
    this.misfires = +(roll >= misfiresFrom);
  }

  private castAloud(grain: Grain, told = this.who.scene.grains?.any, pushed = false): void {
    const { who, skill, dice, difficulty, other, cause, facts } = this;
    if (!who.watchesDice) return this.cast(grain);
    const finer = who.spendsLuck ? BY_ROLL : (told ?? grain);
    const roll = who.chance.check(this, this.misfiresFrom === NEVER_MISFIRES ? finer : BY_ROLL);
    let level = levelReached(roll, skill, difficulty);
    let misfires = +(roll >= this.misfiresFrom);
    let luckBuys = pushed ? Level.Failure : Level.Extreme;
    if (who.on.rolled !== undefined) {
      const pending = this.pending();
      pending.roll = roll;
      pending.level = level;
      pending.misfires = misfires;
      pending.needed = Level.Regular + difficulty;
      pending.pushed = +pushed;
      pending.push = 0;
      pending.luckBuys = luckBuys;
      who.on.rolled.fire(other ?? who.scene.nobody, pending);
      // An effect may have made this very check meanwhile.
      this.skill = skill;
      this.dice = dice;
      if (pending.push !== 0 && !pushed) return this.against(other, cause, facts).castAloud(grain, told, true);
      level = pending.level;
      misfires = pending.misfires;
      luckBuys = pending.luckBuys;
    }
    this.roll = roll;
    this.level = atDifficulty(level, difficulty);
    this.misfires = misfires;
    this.luckBuys = luckBuys;
  }

  private hearRoll(): void {
    const hook = this.who.on.roll;
    if (hook === undefined || !hook.mayHold(this.facts)) return;
    const pending = this.pending();
    pending.dice = this.dice;
    hook.fire(this.other ?? this.who.scene.nobody, pending);
    this.skill = clamp(pending.skill, 0, LIMITS.rating);
    this.dice = pending.dice;
  }

  private pending(): Pending {
    const pending = this.who.trial.pending.about(this.cause, this.facts);
    pending.check = this.slot;
    pending.purpose = this.purpose;
    pending.skill = this.skill;
    return pending;
  }

  /** Ruling: with both rolls seen, the first may buy the least that wins, then the second the least that stops it. */
  private opposeInTurn(second: SkillCheck, secondDice: number, contest: Contest, secondSkill?: number): void {
    const { cause, facts } = this;
    this.castAloud(this.misfiresFrom === NEVER_MISFIRES ? BY_LEVEL : BY_ROLL, this.who.scene.grains?.attack);
    this.awaitAnswer(second, secondDice, secondSkill, BY_LEVEL);
    if (!this.who.spendsLuck && !second.who.spendsLuck) return;
    const { wins } = this.asRuled(contest, second, cause, facts);
    const edge = this.skill - second.skill;
    let level: Level = Math.max(Level.Regular, this.level + 1);
    while (level <= Level.Extreme && !wins(level, second.level, edge)) level++;
    if (!wins(this.level, second.level, edge)) this.buy(level);
    level = Math.max(Level.Regular, second.level + 1);
    while (level <= Level.Extreme && wins(this.level, level, edge)) level++;
    if (wins(this.level, second.level, edge)) second.buy(level);
  }

  /** Who wins once `opposed` effects have had their say, so that Luck buys nothing that they would take away. */
  private asRuled(contest: Contest, second: SkillCheck, cause: Cause, facts: number): Pick<Contest, "wins"> {
    const { defence } = contest;
    const forecast = this.who.on.opposed?.forecast;
    if (forecast === undefined || defence === undefined) return contest;
    const wins = (level: Level, defenceLevel: Level, edge: number): boolean => {
      const pending = this.answeredBy(second, defence, level, defenceLevel).about(cause, facts);
      pending.lands = +contest.wins(level, defenceLevel, edge);
      pending.repelled = +(pending.lands === 0 && isSuccess(defenceLevel));
      forecast(second.who, pending);
      return pending.lands !== 0;
    };
    return { wins };
  }

  /** What `opposed` is told of this attack and its answer, at these levels. */
  answeredBy(answer: SkillCheck, defence: Defence, level: Level, defenceLevel: Level): Pending {
    const { pending } = this.who.trial;
    pending.defence = defence;
    pending.level = level;
    pending.skill = this.skill;
    pending.roll = this.rollAt(level);
    pending.defenceLevel = defenceLevel;
    pending.defenceSkill = answer.skill;
    pending.defenceRoll = answer.rollAt(defenceLevel);
    return pending;
  }

  /** The roll as it is, or as Luck would make it for a better level. */
  private rollAt(level: Level): number {
    return level <= this.level ? this.roll : Math.min(99, numberNeeded(this.skill, level - Level.Regular));
  }

  /** Lowers the roll to a level of success where that can be afforded. Fumbles and pushed rolls stand, and no critical can be bought. */
  private buy(level: Level): void {
    const { who, skill, difficulty } = this;
    const stands = !this.takesLuck || this.misfires || this.level === Level.Fumble;
    const needed = Math.max(level, Level.Regular + difficulty);
    if (stands || this.level >= level || needed > this.luckBuys) return;
    const bought = this.rollAt(needed);
    const spent = this.roll - bought;
    if (spent <= 0 || bought < 2 || !affords(who, spent)) return;
    who.state[LUCK] -= spent;
    this.roll = bought;
    this.level = Math.min(this.luckBuys, levelOf(bought, skill, difficulty));
    who.witness?.({ type: "luck on a roll", who: who.name, spent, left: who.state[LUCK], roll: bought });
  }
}

export function affords({ state, spendsLuck }: Character, cost: number): boolean {
  return spendsLuck && cost <= state[LUCK_LIMIT] && cost <= state[LUCK];
}
