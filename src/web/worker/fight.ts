import { runScenario, type RunResult } from "../../../analysis/run/run.js";
import type { Executor } from "../../../analysis/sampling/executor.js";
import { deathMetricOf, ourSide } from "../../../analysis/sampling/headline.js";
import { findCauses, type WhyResult } from "../../../analysis/why/why.js";
import type { Group } from "../../../reports/groups.js";
import { rowGroups } from "../../../reports/rows.js";
import { samplingOf } from "../../api/settings.js";
import type { Finding } from "../../scenario/source/place.js";
import type { Encounter } from "../saved.js";
import { FIRST_TRIALS, firstTrialsOf, growing, type Engines } from "./pool.js";
import { fightIn } from "./source.js";

export interface FightAnswer {
  /** Empty where it has none of its own. */
  readonly title: string;
  readonly result: RunResult;
  /** The reader's own side is first. */
  readonly sides: readonly { readonly name: string; readonly groups: readonly Group[] }[];
  /** The metric of a death on that side. */
  readonly death: string;
  readonly warnings: readonly Finding[];
}

export async function* fight(encounter: Encounter, lent: Engines): AsyncGenerator<FightAnswer> {
  const { draft, scenario, findings: warnings = [] } = fightIn(encounter);
  const ours = ourSide(scenario);
  const inOrder = [ours, ...scenario.sides.filter((side) => side !== ours)];
  const groups = rowGroups(inOrder.map(({ members }) => members));
  const sides = inOrder.map(({ name }, at) => ({ name, groups: groups[at]! }));
  const sampling = samplingOf(draft, {});
  const play = async (trials: number, executor: Executor): Promise<FightAnswer> => ({
    title: String(encounter.title ?? ""),
    result: await runScenario(scenario, { ...sampling, trials }, executor),
    sides,
    death: deathMetricOf(ours),
    warnings,
  });
  yield* growing(sampling.trials, lent, play, firstTrialsOf(scenario));
}

/** Listening for causes is several times as slow as playing, and shares need no more than this. */
const WHY_TRIALS = 100_000;

export async function* why(encounter: Encounter, lent: Engines): AsyncGenerator<WhyResult> {
  const { draft, scenario } = fightIn(encounter);
  const sampling = samplingOf(draft, {});
  const play = (trials: number, executor: Executor): Promise<WhyResult> =>
    findCauses(scenario, { ...sampling, trials }, executor);
  yield* growing(Math.min(sampling.trials, WHY_TRIALS), lent, play, FIRST_TRIALS / 10);
}
