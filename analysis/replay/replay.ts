import { grouped } from "../../sim/limits.js";
import { compile } from "../../sim/compile.js";
import { Narrator } from "../../sim/dice/narrator.js";
import { PairedSampler } from "../../sim/dice/sampler.js";
import type { TrialEvent } from "../../sim/events/trial.js";
import { playTrial } from "../../sim/rules/game.js";
import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Limit } from "../metrics/limit.js";
import { metricNamed } from "../metrics/metric-named.js";
import type { ResultHeading } from "../metrics/result.js";
import { withPolicies } from "../policy/best.js";
import type { Executor } from "../sampling/executor.js";
import { sumOf } from "../sampling/figures.js";
import { headingOf } from "../sampling/measure.js";
import { effortOfTrial, scoresheetOf, split, type Sampling } from "../sampling/sampling.js";
import { isMetric, playRange } from "../trials/play.js";

export interface ReplayResult extends ResultHeading {
  readonly trial: number;
  /** What this trial added to each metric: 1 or 0 for a chance. */
  readonly outcome: Readonly<Record<string, number>>;
  readonly events: readonly TrialEvent[];
  /** There were too many events to tell them all. `outcome` is still that of the whole trial. */
  readonly cutShort?: true;
}

/** Of events, as JSON: about 100,000 of them. A trial within the limits may come to a thousand times as much. */
const MOST_TOLD = 10_000_000;

/** Thrown through the engine, which has no other way to stop in the middle of a step. */
class Enough extends Error {}

/** Plays the very trial that a run with this seed counts, and notes all that happens. Trials count from 1. A comparison's are paired. */
export function replayTrial(scenario: Scenario, seed: number, trial: number, isPaired = false): ReplayResult {
  const events: TrialEvent[] = [];
  let room = MOST_TOLD;
  const witness = (event: TrialEvent): void => {
    if ((room -= JSON.stringify(event).length) < 0) throw new Enough();
    events.push(event);
  };
  const played = withPolicies(scenario);
  const narrator = new Narrator(seed, witness, isPaired ? new PairedSampler(seed) : undefined);
  const game = compile(played, narrator, witness);
  const told = (counts: Float64Array): ReplayResult => {
    const outcome = game.scoresheet.measures.filter(isMetric).map((measure) => [measure.name, sumOf(measure, counts)]);
    return { ...headingOf(scenario, seed), trial, outcome: Object.fromEntries(outcome), events };
  };
  try {
    narrator.begin(trial);
    playTrial(game);
    return told(game.scoresheet.takeCounts());
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
    const { counts } = playRange(
      { scenarios: isPaired ? [played, played] : [played], seed },
      { first: trial, last: trial },
    );
    return { ...told(counts[0]!), cutShort: true };
  }
}

/** The first trial that breaks a limit by itself: for a floor under a chance, one in which it did not happen. */
export async function findBreach(
  scenario: Scenario,
  limit: Limit,
  sampling: Sampling,
  executor: Executor,
): Promise<number | undefined> {
  const job = { scenarios: [scenario], seed: sampling.seed };
  const effort = effortOfTrial(job);
  for (const range of split({ first: 1, last: sampling.trials }, effort)) {
    const cost = (range.last - range.first + 1) * effort;
    executor.expect(cost);
    const found = await executor.run({ name: "find", job, limit, range }, cost);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The first trial in which a metric's event happens. */
export async function findTrial(
  scenario: Scenario,
  typed: string,
  sampling: Sampling,
  executor: Executor,
): Promise<number> {
  const scoresheet = scoresheetOf(scenario);
  const metric = metricNamed(
    typed,
    scoresheet.measures.filter(isMetric).map(({ name }) => name),
  );
  const found = await findBreach(scenario, { metric, is: "<=", limit: 0 }, sampling, executor);
  if (found !== undefined) return found;
  const tried = grouped(sampling.trials);
  throw new Refusal(
    `${metric} does not happen in the first ${tried} trials of seed ${sampling.seed}. More --trials may find it.`,
  );
}
