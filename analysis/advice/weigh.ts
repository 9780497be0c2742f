import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Scoresheet } from "../../sim/state/scoresheet.js";
import type { Estimate, Figures } from "../metrics/result.js";
import { inspect } from "../policy/inspect.js";
import { aimOf, type Question } from "../policy/question.js";
import type { Executor } from "../sampling/executor.js";
import { exactFigures } from "../sampling/figures.js";
import { exactlyAgainst, pair, type Paired } from "../sampling/pair.js";
import type { Sampling } from "../sampling/sampling.js";
import { judged, type Difference } from "../statistics/difference.js";

/** A question, and the means to answer it. `sampling.exact` says whether its fights are solved. */
export interface Inquiry {
  readonly question: Question;
  readonly sampling: Sampling;
  readonly executor: Executor;
}

export interface Played extends Figures {
  /** Of reaching the goal. */
  readonly chance: Estimate;
}

export interface Weighed {
  readonly played: Played;
  /** Its chance less the first's. */
  readonly edge: Difference;
}

function takenFrom(whole: number, { value, low, high, exact }: Estimate): Estimate {
  const less = (part: number): number => Number((whole - part).toFixed(14));
  return { value: less(value), low: less(high), high: less(low), exact };
}

/** Each way of fighting by its chance of reaching the goal, solved or on the same dice. */
export async function weigh(
  { question, sampling, executor }: Inquiry,
  ways: readonly CombatScenario[],
): Promise<Weighed[]> {
  return byGoal(question, await pair(ways, sampling, executor));
}

const scoresheets = new WeakMap<CombatScenario, Scoresheet>();

/** The same for ways that have been solved already. */
export function weighSolved(question: Question, ways: readonly Float64Array[]): Weighed[] {
  const { scenario } = question;
  const scoresheet =
    scoresheets.get(scenario) ?? scoresheets.set(scenario, inspect(scenario).scoresheet).get(scenario)!;
  const solved = ways.map((chances) => exactFigures(scoresheet, chances));
  return byGoal(
    question,
    solved.map((figures) => exactlyAgainst(solved[0]!, figures)),
  );
}

function byGoal(question: Question, paired: readonly Paired[]): Weighed[] {
  const { metric, sign } = aimOf(question);
  return paired.map(({ method, trials, metrics, distributions, difference }) => {
    const { value, low, high, exact } = metrics[metric]!;
    const own = { value, low, high, exact };
    return {
      played: { method, trials, chance: sign > 0 ? own : takenFrom(1, own), metrics, distributions },
      edge: sign > 0 ? difference[metric]! : judged(takenFrom(0, difference[metric]!), "chance"),
    };
  });
}

/** For a side question that has many ways to weigh: this share of the trials, and no precision to reach. */
export function onAShare(inquiry: Inquiry, trials: number, share: number): Inquiry {
  const { seed, exact } = inquiry.sampling;
  return { ...inquiry, sampling: { seed, exact, trials: Math.ceil(trials * share) } };
}
