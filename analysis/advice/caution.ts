import { compile } from "../../sim/compile.js";
import { chanceOfCheck } from "../../sim/dice/odds.js";
import { Sampler } from "../../sim/dice/sampler.js";
import { Refusal } from "../../sim/refusal.js";
import { isSuccess } from "../../sim/dice/levels.js";
import type { ChaseScenario, Obstacle } from "../../sim/scenario/chase.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Figures, Metrics, ResultHeading } from "../metrics/result.js";
import { inspect } from "../policy/inspect.js";
import type { Executor } from "../sampling/executor.js";
import { headingOf } from "../sampling/measure.js";
import { pair, type Paired } from "../sampling/pair.js";
import type { Sampling } from "../sampling/sampling.js";
import { exactDifference, judged, type Difference } from "../statistics/difference.js";

export const CAUTIONS = [0, 1, 2] as const;
export type Caution = (typeof CAUTIONS)[number];

export interface CautionRequest {
  readonly who: string;
  /** A quarry wins by escaping, and a pursuer when anyone is caught. */
  readonly goal: "win" | "alive";
}

export interface CautionPolicy {
  readonly metrics: Metrics;
  /** In `metric`, from the best policy. */
  readonly difference: Difference;
}

/** One's chance of passing an obstacle's check, by the bonus dice bought. */
export interface Crossing {
  readonly obstacle: Obstacle;
  readonly chances: readonly number[];
}

export interface CautionResult extends ResultHeading, Pick<Figures, "method" | "trials"> {
  readonly for: string;
  readonly goal: CautionRequest["goal"];
  /** What is weighed. Less of it is better under the goal `alive`. */
  readonly metric: string;
  /** Of two that are equal, the lower. */
  readonly best: Caution;
  readonly policies: Readonly<Record<Caution, CautionPolicy>>;
  /** Empty for one whose skills are rolled afresh for each trial. */
  readonly crossings: readonly Crossing[];
}

export function withCaution(chase: ChaseScenario, who: string, caution: number): ChaseScenario {
  const recast = (one: Combatant): Combatant =>
    one.name === who ? { ...one, tactics: { ...one.tactics, caution } } : one;
  return { ...chase, quarry: chase.quarry.map(recast), pursuers: chase.pursuers.map(recast) };
}

function crossingsOf(chase: ChaseScenario, who: string): Crossing[] {
  const { runners } = compile(chase, new Sampler(0)).scene;
  const { approaches, ride, isPassenger, who: runner } = runners.find(({ name }) => name === who)!;
  if (isPassenger) throw new Refusal(`${who} is a passenger, so has no caution to buy. Ask for ${ride!.driver.name}.`);
  const start = chase.quarry.some(({ name }) => name === who) ? chase.lead : 0;
  const crossings = chase.track.obstacles.flatMap((obstacle, place) => {
    const approach = approaches[place];
    if (!approach || (obstacle.at ?? Infinity) <= start || obstacle.chance === 0) return [];
    const check = { skill: approach.check.value, difficulty: approach.difficulty };
    return { obstacle, chances: CAUTIONS.map((dice) => chanceOfCheck({ ...check, dice }, isSuccess)) };
  });
  if (crossings.length === 0)
    throw new Refusal(`${who} has nothing to roll for on this track, so caution buys nothing.`);
  return runner.sheet.rolled.length > 0 ? [] : crossings;
}

/** Solved wherever that can be done, asked or not, and else played on the same dice. */
async function weigh(ways: readonly ChaseScenario[], sampling: Sampling, executor: Executor): Promise<Paired[]> {
  if (!sampling.exact && inspect(ways[0]!).whyUnsolvable() === undefined) {
    try {
      return await pair(ways, { ...sampling, exact: true }, executor);
    } catch (error) {
      // A few chases prove too large only once the solver is under way.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return pair(ways, sampling, executor);
}

/** How many actions should one spend on bonus dice before each obstacle? */
export async function adviseCaution(
  chase: ChaseScenario,
  { who, goal }: CautionRequest,
  sampling: Sampling,
  executor: Executor,
): Promise<CautionResult> {
  const crossings = crossingsOf(chase, who);
  const isQuarry = chase.quarry.some(({ name }) => name === who);
  const metric = goal === "alive" ? `dead.${who}` : isQuarry ? `escape.${who}` : "anyCaught";
  const ways = CAUTIONS.map((caution) => withCaution(chase, who, caution));
  const weighed = await weigh(ways, sampling, executor);
  const { method, trials } = weighed[0]!;
  const worth = weighed.map(({ difference }) => (goal === "alive" ? -1 : 1) * difference[metric]!.value);
  const best = worth.indexOf(Math.max(...worth)) as Caution;
  // A paired interval is against the first alone, so the same trials are played again with the best in front.
  const again =
    method === "sampled" && best > 0 && (await pair([ways[best]!, ...ways], { seed: sampling.seed, trials }, executor));
  const policyOf = (caution: Caution): CautionPolicy => {
    const { metrics, difference } = again ? again[caution + 1]! : weighed[caution]!;
    if (method === "sampled") return { metrics, difference: difference[metric]! };
    return {
      metrics,
      difference: judged(exactDifference(metrics[metric]!, weighed[best]!.metrics[metric]!), "chance"),
    };
  };
  const policies = { 0: policyOf(0), 1: policyOf(1), 2: policyOf(2) };
  return { ...headingOf(chase, sampling.seed), method, trials, for: who, goal, metric, best, policies, crossings };
}
