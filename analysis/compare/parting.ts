import { grouped } from "../../sim/limits.js";
import { Refusal } from "../../sim/refusal.js";
import { quote } from "../../sim/suggest.js";
import { metricNamed } from "../metrics/metric-named.js";
import type { ResultHeading } from "../metrics/result.js";
import { replayTrial, type ReplayResult } from "../replay/replay.js";
import type { Executor } from "../sampling/executor.js";
import { metricsOf } from "../sampling/headline.js";
import { headingOf } from "../sampling/measure.js";
import { playKey } from "../sampling/pair.js";
import { sample, scoresheetOf, type Sampling } from "../sampling/sampling.js";
import type { Variant } from "./compare.js";

export interface ReplayedVariant extends Pick<ReplayResult, "outcome" | "events" | "cutShort"> {
  readonly label: string;
}

/** One trial of a comparison, under each of its variants. `outcome` and `events` are the first's. */
export interface PartingResult extends ResultHeading, ReplayResult {
  readonly vary: readonly string[];
  readonly variants: readonly ReplayedVariant[];
  /** How many events they all have in common before they part. Null where they never do. */
  readonly partsAt: number | null;
}

const MOST_REPLAYED = 8;
const FIRST_SEARCH = 64;

/** The first trial in which a metric comes out otherwise under some variant than under the first. */
export async function findParting(
  variants: readonly Variant[],
  typed: string,
  { seed, trials }: Sampling,
  executor: Executor,
): Promise<number> {
  const scenarios = variants.map(({ scenario }) => scenario);
  const metric = metricNamed(typed, [...metricsOf(scenarios[0]!).keys()]);
  const places = scenarios.map((one) =>
    scoresheetOf(one).measures.findIndex(({ name, kind }) => name === metric && kind !== "distribution"),
  );
  if (places.includes(-1))
    throw new Refusal(
      `${quote(variants[places.indexOf(-1)]!.label)} has no ${metric}. Choose a metric that every variant has.`,
    );
  const differs = async (first: number, last: number): Promise<boolean> => {
    const { squares } = await sample({ scenarios, seed }, { first, last }, executor);
    return squares.some((sums, at) => sums[places[at + 1]!]! > 0);
  };
  for (
    let first = 1, last = Math.min(trials, FIRST_SEARCH);
    first <= trials;
    first = last + 1, last = Math.min(trials, 2 * last)
  ) {
    if (!(await differs(first, last))) continue;
    while (first < last) {
      const middle = Math.floor((first + last) / 2);
      if (await differs(first, middle)) last = middle;
      else first = middle + 1;
    }
    return first;
  }
  throw new Refusal(
    `${metric} comes out the same under every variant in the first ${grouped(trials)} trials of seed ${seed}. More --trials may find one that differs.`,
  );
}

/** The very trial that a comparison with this seed counts. */
export function replayVariants(
  paths: readonly string[],
  variants: readonly Variant[],
  seed: number,
  trial: number,
): PartingResult {
  if (variants.length > MOST_REPLAYED)
    throw new Refusal(
      `A replay tells at most ${MOST_REPLAYED} variants, not ${variants.length}. Any two of a comparison's play as they do in it.`,
    );
  // Variants that are all the same are played once, on the dice of a run.
  const isPaired = new Set(variants.map(({ scenario }) => playKey(scenario))).size > 1;
  const told = variants.map(({ label, scenario }) => {
    const { outcome, events, cutShort } = replayTrial(scenario, seed, trial, isPaired);
    return { label, outcome, events, ...(cutShort && { cutShort }) };
  });
  const { outcome, events } = told[0]!;
  const longest = Math.max(...told.map((one) => one.events.length));
  let shared = 0;
  while (shared < longest && new Set(told.map((one) => JSON.stringify(one.events[shared]))).size === 1) shared++;
  const partsAt = shared < longest ? shared : null;
  return { ...headingOf(variants[0]!.scenario, seed), trial, outcome, events, vary: paths, variants: told, partsAt };
}
