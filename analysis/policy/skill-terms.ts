import { ROLL_BITS, type Check, type ContestGrain, type Grain } from "../../sim/dice/chance.js";
import { Enumerator, type Fork } from "../../sim/dice/enumerator.js";
import { levelOf, type Level } from "../../sim/dice/levels.js";
import { oddsOfCheck, oddsOfContest, type Odds } from "../../sim/dice/odds.js";
import type { Character } from "../../sim/rules/character.js";
import type { SkillCheck } from "../../sim/rules/check.js";

export interface Skills {
  readonly fighting: number;
  readonly dodge: number;
}

/** Which of the two a check rolls, if either. */
type Role = keyof Skills | undefined;
type Rated = Omit<Check, "stream">;

/** A roll that depends on the skills. Its outcomes are the factors from `first` on. */
interface Roll {
  readonly fork: Fork;
  readonly roles: readonly Role[];
  readonly checks: readonly Rated[];
  readonly grain: Grain | ContestGrain;
  readonly first: number;
}

const MOST_FACTORS = 2 ** 20;
/** The chances of a roll's outcomes miss 1 by no more than this, unless one is missing. */
const ROUNDING = 1e-9;

/** What the rules make of an outcome. */
function verdictOf({ grain }: Roll, [first, second]: readonly Rated[], outcome: number): number | string {
  const level = ({ skill, difficulty }: Rated, roll: number): Level => levelOf(roll, skill, difficulty);
  if (!second) return (grain as Grain)(level(first!, outcome), outcome, first as Check);
  return (grain as ContestGrain)(level(first!, outcome >> ROLL_BITS), level(second, outcome % (1 << ROLL_BITS)));
}

/** How much likelier each outcome is with other skills. Undefined where they allow one that these did not. */
function ratiosOf(roll: Roll, skills: Skills): number[] | undefined {
  const { fork, roles, grain } = roll;
  const checks = roll.checks.map((check, at) => (roles[at] ? { ...check, skill: skills[roles[at]] } : check));
  const [first, second] = checks;
  const odds: Odds = second
    ? oddsOfContest(first!, second, grain as ContestGrain)
    : oddsOfCheck(first!, grain as Grain);
  const byVerdict = new Map(Array.from(odds, ([outcome, chance]) => [verdictOf(roll, checks, outcome), chance]));
  const chances = Array.from(fork.outcomes, (outcome) => byVerdict.get(verdictOf(roll, roll.checks, outcome)) ?? 0);
  if (chances.reduce((sum, chance) => sum + chance, 0) < 1 - ROUNDING) return undefined;
  return chances.map((chance, at) => chance / fork.chances[at]!);
}

/**
 * An enumerator that also notes how the chance of each playing depends on one character's Fighting and Dodge. Other
 * skills lead to the same states by other odds, so a duel is played out once for a whole map of them.
 */
export class SkillTerms extends Enumerator {
  private whose: Character | undefined = undefined;
  private readonly noted = new Map<Fork, Roll[]>();
  /** By a fork's place in this playing. One whose fork is no longer there is left over from another. */
  private readonly marks: (Roll | undefined)[] = [];
  private factors = 0;
  /** Each term is an earlier one times a factor. Term 0 is 1. */
  private readonly terms = new Map<number, number>();

  watch(who: Character): void {
    this.whose = who;
  }

  override check(check: Check, grain: Grain): number {
    if (this.asked < this.known) return super.check(check, grain);
    const roll = super.check(check, grain);
    this.mark(grain, check, undefined);
    return roll;
  }

  override contest(first: Check, second: Check, grain: ContestGrain): number {
    if (this.asked < this.known) return super.contest(first, second, grain);
    const rolls = super.contest(first, second, grain);
    this.mark(grain, first, second);
    return rolls;
  }

  /** Stands for the part of this playing's chance that depends on the skills. */
  term(): number {
    const { marks, terms } = this;
    let term = 0;
    for (let at = 0; at < this.known; at++) {
      const roll = marks[at];
      if (roll === undefined || roll.fork !== this.forks[at]) continue;
      const key = term * MOST_FACTORS + roll.first + this.taken[at]!;
      term = terms.get(key) ?? terms.set(key, terms.size + 1).size;
    }
    return term;
  }

  /** By term, and within it for each pair of skills: what the chance of its playings is multiplied by. */
  ratios(pairs: readonly Skills[]): Float64Array | undefined {
    const { length } = pairs;
    const factors = new Float64Array(this.factors * length);
    for (const roll of [...this.noted.values()].flat()) {
      const known = new Map<string, number[] | undefined>();
      for (const [lane, skills] of pairs.entries()) {
        const key = roll.roles.map((role) => role && skills[role]).join();
        const ratios = known.get(key) ?? known.set(key, ratiosOf(roll, skills)).get(key);
        if (!ratios) return undefined;
        ratios.forEach((ratio, at) => (factors[(roll.first + at) * length + lane] = ratio));
      }
    }
    const ratios = new Float64Array((this.terms.size + 1) * length).fill(1);
    for (const [key, term] of this.terms) {
      const [earlier, factor] = [Math.floor(key / MOST_FACTORS), key % MOST_FACTORS];
      for (let lane = 0; lane < length; lane++)
        ratios[term * length + lane] = ratios[earlier * length + lane]! * factors[factor * length + lane]!;
    }
    return ratios;
  }

  private roleOf(check: Check | undefined): Role {
    const { whose } = this;
    if (whose === undefined || (check as SkillCheck | undefined)?.who !== whose) return undefined;
    const { slot } = check as SkillCheck;
    return slot === whose.usualGuard.attack.slot ? "fighting" : slot === whose.dodge.slot ? "dodge" : undefined;
  }

  private mark(grain: Roll["grain"], first: Check, second: Check | undefined): void {
    const at = this.asked - 1;
    const [one, other] = [this.roleOf(first), this.roleOf(second)];
    this.marks[at] = undefined;
    if (one === undefined && other === undefined) return;
    const fork = this.forks[at]!;
    const alike = this.noted.get(fork) ?? this.noted.set(fork, []).get(fork)!;
    this.marks[at] = alike.find(({ roles }) => roles[0] === one && roles[1] === other);
    if (this.marks[at] !== undefined) return;
    const checks = (second ? [first, second] : [first]).map(({ skill, difficulty, dice }) => ({
      skill,
      difficulty,
      dice,
    }));
    alike.push((this.marks[at] = { fork, roles: [one, other], checks, grain, first: this.factors }));
    this.factors += fork.outcomes.length;
  }
}
