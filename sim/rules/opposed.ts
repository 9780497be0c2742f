import { CONTEST_WIDTH } from "../dice/chance.js";
import { isSuccess, Level, rank } from "../dice/levels.js";

export const enum Defence {
  None,
  Dodge,
  FightBack,
  /** A maneuver of one's own. */
  Counter,
}

/** How an exchange went. The better it is for the attacker, the higher. */
export const enum Verdict {
  /** The defender's blow or maneuver lands. */
  Repelled,
  /** The defence succeeds and the attack does not land. */
  Evaded,
  Missed,
  /** It lands on a level equal to the defender's. */
  Edged,
  EdgedExtreme,
  Landed,
  LandedExtreme,
}

/** A dodge wins ties; fighting back loses them. */
export function verdictOf(attack: Level, answer: Level, defence: Defence): Verdict {
  const lands = isSuccess(attack) && (defence === Defence.Dodge ? attack > answer : attack >= answer);
  if (lands && attack === answer) return attack >= Level.Extreme ? Verdict.EdgedExtreme : Verdict.Edged;
  if (lands) return attack >= Level.Extreme ? Verdict.LandedExtreme : Verdict.Landed;
  if (!isSuccess(answer)) return Verdict.Missed;
  return defence === Defence.Dodge ? Verdict.Evaded : Verdict.Repelled;
}

export function lands(verdict: Verdict): boolean {
  return verdict >= Verdict.Edged;
}

export function isExtreme(verdict: Verdict): boolean {
  return verdict === Verdict.LandedExtreme || verdict === Verdict.EdgedExtreme;
}

function tabulate(judge: (first: Level, second: Level) => number): Uint8Array {
  return new Uint8Array(CONTEST_WIDTH ** 2).map((_, at) => judge(Math.floor(at / CONTEST_WIDTH), at % CONTEST_WIDTH));
}

const DEFENCES = [Defence.None, Defence.Dodge, Defence.FightBack, Defence.Counter];

/** By `Defence`. */
export const MANEUVER_VERDICTS = DEFENCES.map((defence) => tabulate((a, b) => verdictOf(a, b, defence)));

/** By `Defence`. An attack that lands has no use for its margin, and the solver is spared the branches. */
export const ATTACK_VERDICTS = MANEUVER_VERDICTS.map((verdicts) =>
  verdicts.map((verdict) => (!lands(verdict) ? verdict : isExtreme(verdict) ? Verdict.LandedExtreme : Verdict.Landed)),
);

/** 2 where the first has the higher level, 1 where they are level, else 0. */
export const HIGHER_LEVEL = tabulate((a, b) => Math.sign(rank(a) - rank(b)) + 1);
