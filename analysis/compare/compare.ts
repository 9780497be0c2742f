import { Refusal } from "../../sim/refusal.js";
import type { Ruleset } from "../../sim/scenario/switches.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Figures, Metrics, ResultHeading } from "../metrics/result.js";
import type { Executor } from "../sampling/executor.js";
import { headlineOf, metricsOf } from "../sampling/headline.js";
import { headingOf } from "../sampling/measure.js";
import { pair } from "../sampling/pair.js";
import { scoresheetOf, type Sampling } from "../sampling/sampling.js";
import { betterWays, type Direction } from "../sensitivity/better.js";
import type { Differences } from "../statistics/difference.js";
import { isMetric } from "../trials/play.js";
import { orderChange, type TurnOrderChange } from "./initiative.js";

export interface Variant {
  readonly label: string;
  readonly scenario: Scenario;
}

export interface ComparedVariant {
  readonly label: string;
  readonly rules: Ruleset;
  readonly metrics: Metrics;
  /** From the first variant, which has none itself, in each metric that both have. */
  readonly difference?: Differences;
  /** False where every trial came out just as under the first variant. */
  readonly differs?: boolean;
  /** Where its initiative rule is not the first variant's. */
  readonly initiative?: TurnOrderChange;
}

export interface CompareResult extends ResultHeading, Pick<Figures, "method" | "trials"> {
  /** The paths that were varied. */
  readonly vary: readonly string[];
  /** The metrics that the report leads with. */
  readonly headline: readonly string[];
  /** Which way the party wants each of those to go, where it cares. */
  readonly better: Readonly<Record<string, Direction>>;
  readonly variants: readonly ComparedVariant[];
}

export interface Comparison {
  readonly paths: readonly string[];
  readonly variants: readonly Variant[];
  /** As typed. With none, the kind of scenario decides. */
  readonly metrics?: readonly string[];
}

/** Variants are played side by side, so all are in memory at once, and on every thread. */
const MOST_METRICS = 25_000;
const MOST_COUNTS = 20_000_000;

/** Makes them one by one, so that too many are refused before the rest are made. */
export function variantsThatFit<Asked>(asked: readonly Asked[], make: (one: Asked) => Variant): Variant[] {
  let [metrics, counts] = [0, 0];
  return asked.map((one, fit) => {
    const variant = make(one);
    const { measures, size } = scoresheetOf(variant.scenario);
    [metrics, counts] = [metrics + measures.filter(isMetric).length, counts + size];
    if (fit >= 2 && (metrics > MOST_METRICS || counts > MOST_COUNTS))
      throw new Refusal(
        `${asked.length} variants are past the limit of ${fit} for a scenario this large. Give fewer values, or use sweep, which plays one at a time.`,
      );
    return variant;
  });
}

/** What does each variant do, against the first? */
export async function compareVariants(
  { paths, variants, metrics: asked }: Comparison,
  sampling: Sampling,
  executor: Executor,
): Promise<CompareResult> {
  const scenarios = variants.map(({ scenario }) => scenario);
  const base = scenarios[0]!;
  const known = new Set(scenarios.flatMap((scenario) => [...metricsOf(scenario).keys()]));
  const headline = headlineOf(base, [...known], asked);
  const paired = await pair(scenarios, sampling, executor);
  const { method, trials } = paired[0]!;
  const compared: ComparedVariant[] = [];
  for (const [at, { label, scenario }] of variants.entries()) {
    const { metrics, difference, differs } = paired[at]!;
    const initiative = await orderChange(base, scenario, { ...sampling, trials: trials || sampling.trials }, executor);
    const against = at > 0 && { difference, differs, ...(initiative && { initiative }) };
    compared.push({ label, rules: scenario.rules, metrics, ...against });
  }
  const better = betterWays(headline, base);
  return { ...headingOf(base, sampling.seed), method, trials, vary: paths, headline, better, variants: compared };
}
