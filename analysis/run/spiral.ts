import { canBeShaken } from "../../sim/rules/sanity.js";
import { COURSE } from "../../sim/sanity/timeline-score.js";
import { lossOf, type SanityScenario } from "../../sim/scenario/sanity.js";
import type { Executor } from "../sampling/executor.js";
import type { Sampling } from "../sampling/sampling.js";
import { checkpointsOf, courseOf, type Course } from "./course.js";
import type { RunResult } from "./run.js";
import { runScenario } from "./run.js";
import { varyTemperament, type Temperaments } from "./temperaments.js";

/** How a timeline wears its investigators down. */
export interface Spiral {
  /** For one of them picked at random. */
  readonly party: Course;
  readonly investigators: readonly (Course & { readonly name: string })[];
  /** For the first of them who meets a shock. */
  readonly variants?: Temperaments;
}

/** A run of a timeline with its spiral. The metrics are those of a plain run with the same seed. */
export async function runSpiral(scenario: SanityScenario, sampling: Sampling, executor: Executor): Promise<RunResult> {
  const charted = { ...scenario, checkpoints: checkpointsOf(scenario) };
  const result = await runScenario(charted, sampling, executor);
  const names = scenario.investigators.map(({ name }) => name);
  const subject = scenario.investigators.find(
    (one) => canBeShaken(one) && scenario.happenings.some((event) => lossOf(event) && event.who.includes(one.name)),
  );
  const variants = subject && (await varyTemperament(subject.name, scenario, sampling, executor));
  const spiral = {
    party: courseOf(names, charted, result),
    investigators: names.map((name) => ({ name, ...courseOf([name], charted, result) })),
    ...(variants && { variants }),
  };
  // The spiral sums up the checkpoints' distributions, which are ten times its size.
  const last = charted.checkpoints.length - 1;
  const distributions = Object.fromEntries(
    names.map((name) => [`san.${name}`, result.distributions[COURSE.san(last, name)]!]),
  );
  const losses = Object.entries(result.distributions).filter(([name]) => /^(lost|firstLost)\b/.test(name));
  return { ...result, distributions: { ...distributions, ...Object.fromEntries(losses) }, spiral };
}
