import { DIFFICULTY_NAMES, Difficulty, difficultyNamed, isSuccess, Level, LEVEL_NAMES } from "../../sim/dice/levels.js";
import { chanceOfCheck, chanceOfContest } from "../../sim/dice/odds.js";
import { attackLands, Defence } from "../../sim/rules/opposed.js";
import { netDice } from "../../sim/dice/percentile.js";
import { LIMITS } from "../../sim/limits.js";
import { Refusal } from "../../sim/refusal.js";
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

function entry(name: string, chance: number): Entry {
  return [name, { ...exactly(chance), kind: "chance" }];
}

function checkMetrics(skill: number, dice: number): Entry[] {
  const check = { skill, dice, difficulty: Difficulty.Regular };
  return [
    entry("success", chanceOfCheck(check, isSuccess)),
    ...DIFFICULTY_NAMES.map((name) =>
      entry(`success.${name}`, chanceOfCheck({ ...check, difficulty: difficultyNamed(name) }, isSuccess)),
    ),
    ...LEVEL_NAMES.map((name, wanted) =>
      entry(
        `level.${name}`,
        chanceOfCheck(check, (level) => level === wanted),
      ),
    ),
  ];
}

function exchangeMetrics(skill: number, dice: number, against: number): Entry[] {
  const chanceThat = (test: (attack: Level, answer: Level) => boolean): number =>
    chanceOfContest(
      { skill, dice, difficulty: Difficulty.Regular },
      { skill: against, dice: 0, difficulty: Difficulty.Regular },
      test,
    );
  const exchange = (name: string, defence: Defence): Entry[] => {
    const lands = (attack: Level, answer: Level): boolean => attackLands(attack, answer, defence);
    const hitBack = (attack: Level, answer: Level): boolean =>
      defence === Defence.FightBack && !lands(attack, answer) && isSuccess(answer);
    return [
      entry(`lands.${name}`, chanceThat(lands)),
      entry(
        `extreme.${name}`,
        chanceThat((attack, answer) => lands(attack, answer) && attack >= Level.Extreme),
      ),
      entry(`hitBack.${name}`, chanceThat(hitBack)),
      entry(
        `neither.${name}`,
        chanceThat((attack, answer) => !lands(attack, answer) && !hitBack(attack, answer)),
      ),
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
