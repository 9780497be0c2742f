import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Scoresheet } from "../../sim/state/scoresheet.js";
import type { Expectation } from "../metrics/expectation.js";
import { meets } from "../metrics/limit.js";
import type { Figures, Metric } from "../metrics/result.js";
import { Z_95 } from "../statistics/intervals.js";
import { binomialTail, boundedMeanTail, type Span } from "../statistics/tails.js";
import { isMetric } from "../trials/play.js";
import { addTally, type Tally } from "../trials/tally.js";
import type { Executor } from "./executor.js";
import { sampledFigures } from "./figures.js";
import { measure } from "./measure.js";
import { sample, scoresheetOf, type Sampling } from "./sampling.js";

/** The most often that an expectation passes or fails wrongly, over all its checkpoints together. */
export const ERROR_RATE = 0.001;
const FIRST_CHECKPOINT = 1_000;

export interface Decision {
  readonly outcome: "pass" | "fail" | "undecided";
  /** The figure as it stood when the matter was settled, and the trials behind it: 0 where it is exact. */
  readonly metric: Metric;
  readonly trials: number;
}

export interface Decided {
  /** One for each expectation. */
  readonly decisions: readonly Decision[];
  /** From all the trials that were played. */
  readonly figures: Figures;
}

/** The trial counts at which to look: each twice the last, and then the cap. They never depend on what was seen. */
export function checkpoints(cap: number, first: number = FIRST_CHECKPOINT): number[] {
  const counts: number[] = [];
  for (let count = first; count < cap; count *= 2) counts.push(count);
  return [...counts, cap];
}

/** No number of trials shows that something never happens, or always does. An average of 0 says never, too. */
export function isUndecidable({ kind, limit }: Expectation): boolean {
  return limit === 0 || (kind === "chance" && limit === 1);
}

/** Why such a limit is refused, and the nearest one that would do. */
export function undecidableWords({ metric, kind, limit }: Expectation): { why: string; near: string } {
  const unit = kind === "chance" ? "%" : "";
  return {
    why: `Trials cannot hold ${metric} to a limit of ${100 * limit}${unit}.`,
    near: `${limit === 0 ? 0.01 : 99.99}${unit}`,
  };
}

export function refuseUndecidable(expectation: Expectation, { exact }: Pick<Sampling, "exact">): void {
  if (exact || !isUndecidable(expectation)) return;
  const { why, near } = undecidableWords(expectation);
  throw new Refusal(`${why} Give ${near}, or solve it with --exact.`);
}

/** A trial that records nothing adds 0. */
function spanOf({ measures }: Scoresheet, metric: string): Span {
  const { reading, of } = measures.find((one) => isMetric(one) && one.name === metric)!;
  let [least, most] = [0, 0];
  for (let value = 0; value < reading.size; value++)
    [least, most] = [Math.min(least, of(value)), Math.max(most, of(value))];
  return { least, most };
}

/** Settled where a figure right on the limit would stray this far, at any of the `looks`, within the error rate. */
export function judge(expectation: Expectation, figures: Figures, scoresheet: Scoresheet, looks: number): Decision {
  const { limit } = expectation;
  const { trials } = figures;
  const metric = figures.metrics[expectation.metric]!;
  const { value, high, kind, exact } = metric;
  const settled = (): boolean => {
    if (kind === "chance") return binomialTail(Math.round(value * trials), trials, limit) <= ERROR_RATE / looks;
    const span = spanOf(scoresheet, expectation.metric);
    if (meets(span.least, expectation) === meets(span.most, expectation)) return true;
    const variance = trials * ((high - value) / Z_95) ** 2;
    return boundedMeanTail({ mean: value, variance, trials }, limit, span) <= ERROR_RATE;
  };
  const outcome = exact || settled() ? (meets(value, expectation) ? "pass" : "fail") : "undecided";
  return { outcome, metric, trials };
}

/** Under a precision, the trials that it would take for an even chance. */
function capOf({ trials, precision }: Sampling): number {
  return precision === undefined ? trials : Math.min(trials, Math.ceil((Z_95 / 2 / precision) ** 2));
}

/** Plays only until each expectation is settled, or up to the trials that `sampling` allows. */
export async function decide(
  scenario: Scenario,
  expectations: readonly Expectation[],
  sampling: Sampling,
  executor: Executor,
  firstCheckpoint: number = FIRST_CHECKPOINT,
): Promise<Decided> {
  const scoresheet = scoresheetOf(scenario);
  const looks = checkpoints(capOf(sampling), firstCheckpoint);
  const judged = (figures: Figures): Decision[] =>
    expectations.map((expectation) => judge(expectation, figures, scoresheet, looks.length));
  if (sampling.exact) {
    const figures = await measure(scenario, sampling, executor);
    return { figures, decisions: judged(figures) };
  }
  let tally: Tally | undefined;
  let decided: Decided | undefined;
  for (const last of looks) {
    const range = { first: (tally?.trials ?? 0) + 1, last };
    const more = await sample({ scenarios: [scenario], seed: sampling.seed }, range, executor);
    tally = tally ? addTally(tally, more) : more;
    const figures = sampledFigures(scoresheet, tally.counts[0]!, last);
    const before: readonly Decision[] = decided?.decisions ?? [];
    const decisions = judged(figures).map((now, at) =>
      before[at] && before[at].outcome !== "undecided" ? before[at] : now,
    );
    decided = { figures, decisions };
    if (decisions.every(({ outcome }) => outcome !== "undecided")) break;
  }
  return decided!;
}
