import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Figures, ResultHeading } from "../metrics/result.js";
import type { Executor } from "../sampling/executor.js";
import { headingOf, measure } from "../sampling/measure.js";
import type { Sampling } from "../sampling/sampling.js";
import type { Sensitivity } from "../sensitivity/sensitivity.js";
import type { Spiral } from "./spiral.js";

export interface RunResult extends ResultHeading, Figures {
  /** Only where it was asked for. */
  readonly sensitivity?: Sensitivity;
  /** Of a sanity scenario. */
  readonly spiral?: Spiral;
}

export async function runScenario(scenario: Scenario, sampling: Sampling, executor: Executor): Promise<RunResult> {
  return { ...headingOf(scenario, sampling.seed), ...(await measure(scenario, sampling, executor)) };
}
