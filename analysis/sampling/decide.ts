import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Expectation } from "../metrics/expectation.js";
import { meets } from "../metrics/limit.js";
import type { Figures, Metric } from "../metrics/result.js";
import { inspect } from "../policy/inspect.js";
import { Z_95 } from "../statistics/intervals.js";
import { binomialTail, normalTail } from "../statistics/tails.js";
import { addTally, type Tally } from "../trials/tally.js";
import type { Executor } from "./executor.js";
import { sampledFigures } from "./figures.js";
import { measure } from "./measure.js";
import { sample, type Sampling } from "./sampling.js";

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

/** Settled where a figure right on the limit would stray this far less often than `errorRate`. */
export function judge(expectation: Expectation, metric: Metric, trials: number, errorRate: number): Decision {
  const { limit } = expectation;
  const { value, high, kind, exact } = metric;
  const settled = (): boolean =>
    kind === "chance"
      ? binomialTail(Math.round(value * trials), trials, limit) <= errorRate
      : trials >= FIRST_CHECKPOINT &&
        (high === value || normalTail((Z_95 * (value - limit)) / (high - value)) <= errorRate);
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
  const judged = ({ metrics, trials }: Figures, errorRate: number): Decision[] =>
    expectations.map((expectation) => judge(expectation, metrics[expectation.metric]!, trials, errorRate));
  if (sampling.exact) {
    const figures = await measure(scenario, sampling, executor);
    return { figures, decisions: judged(figures, 0) };
  }
  const { scoresheet } = inspect(scenario);
  const looks = checkpoints(capOf(sampling), firstCheckpoint);
  let tally: Tally | undefined;
  let decided: Decided | undefined;
  for (const last of looks) {
    const range = { first: (tally?.trials ?? 0) + 1, last };
    const more = await sample({ scenarios: [scenario], seed: sampling.seed }, range, executor);
    tally = tally ? addTally(tally, more) : more;
    const figures = sampledFigures(scoresheet, tally.counts[0]!, last);
    const before: readonly Decision[] = decided?.decisions ?? [];
    const decisions = judged(figures, ERROR_RATE / looks.length).map((now, at) =>
      before[at] && before[at].outcome !== "undecided" ? before[at] : now,
    );
    decided = { figures, decisions };
    if (decisions.every(({ outcome }) => outcome !== "undecided")) break;
  }
  return decided!;
}
