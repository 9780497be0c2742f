import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Expectation } from "../metrics/expectation.js";
import type { Figures } from "../metrics/result.js";
import { findBreach } from "../replay/replay.js";
import { checkpoints, decide, isUndecidable, judge, undecidableWords, type Decision } from "../sampling/decide.js";
import type { Executor } from "../sampling/executor.js";
import { measure } from "../sampling/measure.js";
import { scoresheetOf } from "../sampling/sampling.js";

/** When to look: after `first` trials, and after twice as many each time, up to `cap`. */
export interface Schedule {
  readonly seed: number;
  readonly first: number;
  readonly cap: number;
  readonly exact?: boolean;
}

export interface Gated extends Decision {
  /** Of a failure: the first trial that breaks the limit, if any of those allowed does. */
  readonly trial?: number;
}

async function solved(scenario: Scenario, expectation: Expectation, executor: Executor): Promise<Figures> {
  try {
    return await measure(scenario, { seed: 0, trials: 0, exact: true }, executor);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { why, near } = undecidableWords(expectation);
    throw new Refusal(`${why} ${error.message.replace(/ Leave out --exact.*/, "")} Give ${near} instead.`);
  }
}

/**
 * Passes or fails each expectation, and finds a trial that shows each failure. `played` has the figures of the first
 * checkpoint, where a run has made them already. A limit of 0% or 100% is left to the solver.
 */
export async function gate(
  scenario: Scenario,
  expectations: readonly Expectation[],
  { seed, first, cap, exact }: Schedule,
  executor: Executor,
  played?: Figures,
): Promise<Gated[]> {
  const toSolve = expectations.find((expectation) => !exact && isUndecidable(expectation));
  const solution = toSolve && (await solved(scenario, toSolve, executor));
  const scoresheet = scoresheetOf(scenario);
  const looks = checkpoints(cap, first).length;
  const early = expectations.map((expectation) => {
    const figures = solution ?? played;
    const decision = figures && judge(expectation, figures, scoresheet, looks);
    return decision?.outcome === "undecided" && first < cap ? undefined : decision;
  });
  const open = expectations.filter((_, at) => !early[at]);
  const sampling = { seed, trials: cap, exact };
  const late = open.length > 0 ? (await decide(scenario, open, sampling, executor, first)).decisions : [];
  const gated: Gated[] = [];
  for (const [at, expectation] of expectations.entries()) {
    const decision = early[at] ?? late[open.indexOf(expectation)]!;
    const trial = decision.outcome === "fail" ? await findBreach(scenario, expectation, sampling, executor) : undefined;
    gated.push({ ...decision, trial });
  }
  return gated;
}
