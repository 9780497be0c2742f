import type { Scenario } from "../../sim/scenario/scenario.js";
import { gradeOf, type Grade } from "../metrics/grade.js";
import type { Figures, ResultHeading } from "../metrics/result.js";
import type { Executor } from "../sampling/executor.js";
import { deathMetricOf, ourSide } from "../sampling/headline.js";
import { headingOf, measure } from "../sampling/measure.js";
import type { Sampling } from "../sampling/sampling.js";
import type { Sensitivity } from "../sensitivity/sensitivity.js";
import type { Spiral } from "./spiral.js";
import type { StyleOdds } from "./styles.js";

export interface RunResult extends ResultHeading, Figures {
  /** Of a fight, by the chance of a death in the party. */
  readonly grade?: Grade;
  /** Only where it was asked for. */
  readonly sensitivity?: Sensitivity;
  /** Of a fight, or a story with one. */
  readonly styles?: StyleOdds;
  /** Of a sanity scenario. */
  readonly spiral?: Spiral;
}

export async function runScenario(scenario: Scenario, sampling: Sampling, executor: Executor): Promise<RunResult> {
  const figures = await measure(scenario, sampling, executor);
  const death = scenario.kind === "combat" && figures.metrics[deathMetricOf(ourSide(scenario))]!;
  return { ...headingOf(scenario, sampling.seed), ...(death && { grade: gradeOf(death.value) }), ...figures };
}
