import { Refusal } from "../../sim/refusal.js";
import { parseExpectation, type Expectation } from "../metrics/expectation.js";
import { isCeiling } from "../metrics/limit.js";
import type { Figures, Metrics, ResultHeading } from "../metrics/result.js";
import { decide, refuseUndecidable, type Decision } from "../sampling/decide.js";
import type { Executor } from "../sampling/executor.js";
import { metricsOf } from "../sampling/headline.js";
import { inLanes } from "../sampling/lanes.js";
import { headingOf, measure } from "../sampling/measure.js";
import type { Sampling } from "../sampling/sampling.js";
import { survey, type Cell } from "../sweep/grid.js";
import { trendOf } from "./trend.js";

/** One value, and whether it meets the target. */
export interface BalancePoint extends Decision {
  readonly value: unknown;
}

export interface BalanceResult extends ResultHeading, Pick<Figures, "method"> {
  readonly path: string;
  readonly target: Expectation;
  /** The furthest value that is known to meet the target, or null. */
  readonly value: unknown;
  /** Those of a full run at `value`, and its trials; none and 0 where that is null. */
  readonly metrics: Metrics;
  readonly trials: number;
  /** Whether the metric only rises or only falls along the values, as far as the trials can tell. */
  readonly monotonic: boolean;
  /** The values past `value` that were too close to call. Any of them may be the true answer. */
  readonly tooClose: readonly unknown[];
  /** Every value, from the easy end to the hard one. */
  readonly points: readonly BalancePoint[];
}

export interface Balance {
  readonly path: string;
  /** In order along the path. */
  readonly cells: readonly Cell[];
  /** As typed. */
  readonly target: string;
}

const HARDNESS = { pass: 0, undecided: 1, fail: 2 };

/** Whether the last value is the easy end. Where the ends are alike, the order given stands. */
function runsBackwards(points: readonly BalancePoint[], target: Expectation): boolean {
  const [first, last] = [points[0]!, points.at(-1)!];
  if (first.outcome !== last.outcome) return HARDNESS[first.outcome] > HARDNESS[last.outcome];
  return trendOf([first.metric, last.metric]) === (isCeiling(target) ? "falls" : "rises");
}

function isMonotonic(points: readonly BalancePoint[]): boolean {
  const settled = points.filter(({ outcome }) => outcome !== "undecided");
  const crossings = settled.filter(({ outcome }, at) => at > 0 && outcome !== settled[at - 1]!.outcome).length;
  return crossings < 2 && trendOf(points.map(({ metric }) => metric)) !== "turns";
}

function targetOf({ path, cells, target: typed }: Balance, sampling: Sampling): Expectation {
  const target = parseExpectation(typed, survey(cells, sampling));
  refuseUndecidable(target, sampling);
  const lacking = cells.find((cell) => !metricsOf(cell.scenario()).has(target.metric));
  if (!lacking) return target;
  const where = `${path} is ${JSON.stringify(lacking.at[0])}`;
  throw new Refusal(`There is no ${target.metric} where ${where}. Aim at a metric that every value has.`);
}

/**
 * How far can this go? Every value is tried, since halving the range would miss a metric that turns back. One far from
 * the limit is settled at the first checkpoint, so nearly all the trials go to the boundary.
 */
export async function findBalance(balance: Balance, sampling: Sampling, executor: Executor): Promise<BalanceResult> {
  const { path, cells } = balance;
  const target = targetOf(balance, sampling);
  const tried = await inLanes(cells, executor, async (cell): Promise<BalancePoint> => {
    const { decisions } = await decide(cell.scenario(), [target], sampling, executor);
    return { value: cell.at[0], ...decisions[0]! };
  });
  const points = runsBackwards(tried, target) ? tried.toReversed() : tried;
  const furthest = points.findLastIndex(({ outcome }) => outcome === "pass");
  const found = points[furthest];
  const scenario = cells[found ? tried.indexOf(found) : 0]!.scenario();
  const { metrics, trials } = found
    ? await measure(scenario, sampling, executor)
    : { metrics: {} as Metrics, trials: 0 };
  return {
    ...headingOf(scenario, sampling.seed),
    method: sampling.exact ? "exact" : "sampled",
    path,
    target,
    value: found ? found.value : null,
    metrics,
    trials,
    monotonic: isMonotonic(points),
    tooClose: points.slice(furthest + 1).flatMap(({ outcome, value }) => (outcome === "undecided" ? [value] : [])),
    points: points.map((point) => (point === found ? { ...point, metric: metrics[target.metric]!, trials } : point)),
  };
}
