import type { Scenario } from "../../sim/scenario/scenario.js";
import { ENGINE_VERSION } from "../../sim/version.js";
import { refuseUnsolvable } from "../exact/solve.js";
import { SCHEMA_VERSION, type Figures, type ResultHeading } from "../metrics/result.js";
import { inspect } from "../policy/inspect.js";
import type { Tally } from "../trials/tally.js";
import type { Executor } from "./executor.js";
import { exactFigures, sampledFigures, widestReach } from "./figures.js";
import { sampleAsAsked, scoresheetOf, type Sampling } from "./sampling.js";

/** Enough to go to a thread, where it cannot hold up Ctrl-C or a page. */
export const EFFORT_OF_SOLVING = 1_000_000;

export function headingOf({ kind, title, rules }: Scenario, seed: number): ResultHeading {
  return { schemaVersion: SCHEMA_VERSION, engineVersion: ENGINE_VERSION, kind, title, seed, rules };
}

export async function measure(scenario: Scenario, sampling: Sampling, executor: Executor): Promise<Figures> {
  if (sampling.exact) {
    const game = inspect(scenario);
    refuseUnsolvable(game);
    executor.expect(EFFORT_OF_SOLVING);
    return exactFigures(game.scoresheet, await executor.run({ name: "solve", scenario }, EFFORT_OF_SOLVING));
  }
  const scoresheet = scoresheetOf(scenario);
  const figuresOf = (tally: Tally): Figures => sampledFigures(scoresheet, tally.counts[0]!, tally.trials);
  const job = { scenarios: [scenario], seed: sampling.seed };
  return figuresOf(await sampleAsAsked(job, sampling, executor, (tally) => widestReach(figuresOf(tally).metrics)));
}
