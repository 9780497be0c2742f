import { oddsOfCheck, oddsOfContest, type Odds } from "../../sim/dice/odds.js";
import { netDice } from "../../sim/dice/percentile.js";
import { LIMITS } from "../../sim/limits.js";
import { Refusal } from "../../sim/refusal.js";
import { DIFFICULTY_NAMES, difficultyNamed, LEVEL_NAMES, levels, passes } from "../../sim/dice/levels.js";
import { ATTACK_VERDICTS, Defence, isExtreme, lands, Verdict } from "../../sim/rules/opposed.js";
import { SCHEMA_VERSION, type Metric, type Metrics } from "../metrics/result.js";
import { exactly } from "../statistics/intervals.js";

export interface OddsQuestion {
  readonly skill: number;
  /** Bonus and penalty dice on `skill`. */
  readonly bonus?: number | undefined;
  readonly penalty?: number | undefined;
  /** The skill of one who dodges or fights back. */
  readonly against?: number | undefined;
}

export interface OddsResult {
  readonly schemaVersion: number;
  readonly kind: "odds";
  readonly method: "exact";
  readonly skill: number;
  /** What is left once they have cancelled: bonus dice count up and penalty dice down. */
  readonly dice: number;
  readonly against?: number;
  /**
   * `success`, `success.DIFFICULTY` and `level.LEVEL`. An exchange adds `lands.`, `extreme.`, `hitBack.` and
   * `neither.`, each for `dodge` and `fight-back`.
   */
  readonly metrics: Metrics;
}

type Entry = readonly [name: string, metric: Metric];

function chanceOf(name: string, odds: Odds, counts: (outcome: number) => boolean): Entry {
  const sum = [...odds].reduce((total, [outcome, chance]) => total + (counts(outcome) ? chance : 0), 0);
  // Every chance here is a whole number of hundred-millionths, so this drops only the error of adding them.
  return [name, { ...exactly(Number(sum.toFixed(12))), kind: "chance" }];
}

function checkMetrics(skill: number, dice: number): Entry[] {
  const byLevel = oddsOfCheck(levels.at(skill), dice);
  return [
    chanceOf("success", oddsOfCheck(passes.at(skill), dice), Boolean),
    ...DIFFICULTY_NAMES.map((name) =>
      chanceOf(`success.${name}`, oddsOfCheck(passes.at(skill, difficultyNamed(name)), dice), Boolean),
    ),
    ...LEVEL_NAMES.map((name, level) => chanceOf(`level.${name}`, byLevel, (outcome) => outcome === level)),
  ];
}

function exchangeMetrics(skill: number, dice: number, against: number): Entry[] {
  const exchange = (name: string, defence: Defence): Entry[] => {
    const odds = oddsOfContest(ATTACK_VERDICTS[defence]!, levels.at(skill), dice, levels.at(against), 0);
    const repelled = (verdict: Verdict): boolean => verdict === Verdict.Repelled;
    return [
      chanceOf(`lands.${name}`, odds, lands),
      chanceOf(`extreme.${name}`, odds, isExtreme),
      chanceOf(`hitBack.${name}`, odds, repelled),
      chanceOf(`neither.${name}`, odds, (verdict) => !lands(verdict) && !repelled(verdict)),
    ];
  };
  return [...exchange("dodge", Defence.Dodge), ...exchange("fight-back", Defence.FightBack)];
}

/** The exact odds of one check, or of one melee exchange where there is a skill to roll `against`. */
export function checkOdds({ skill, bonus = 0, penalty = 0, against }: OddsQuestion): OddsResult {
  for (const [name, value] of Object.entries({ skill, bonus, penalty, against: against ?? 0 }))
    if (!Number.isInteger(value) || value < 0 || value > LIMITS.rating)
      throw new Refusal(`${name} must be a whole number from 0 to ${LIMITS.rating}, not ${value}.`);
  const dice = netDice(bonus - penalty);
  const exchange = against === undefined ? [] : exchangeMetrics(skill, dice, against);
  return {
    schemaVersion: SCHEMA_VERSION,
    kind: "odds",
    method: "exact",
    skill,
    dice,
    ...(against === undefined ? {} : { against }),
    metrics: Object.fromEntries([...checkMetrics(skill, dice), ...exchange]),
  };
}
