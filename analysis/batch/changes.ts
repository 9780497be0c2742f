import type { Metric, Metrics } from "../metrics/result.js";
import { ERROR_RATE, type Decision } from "../sampling/decide.js";
import { judged, type Difference } from "../statistics/difference.js";
import { Z_95 } from "../statistics/intervals.js";
import { normalTail } from "../statistics/tails.js";
import type { Earlier } from "./baseline.js";
import { inputChanges, type InputChange, type Inputs } from "./inputs.js";
import { errorOf, noiseTail, type Measured } from "./noise.js";
import { renumbered } from "./scenes.js";

/** A metric that moved by more than noise. */
export interface Change {
  readonly file: string;
  readonly metric: string;
  readonly before: Metric;
  readonly after: Metric;
  readonly difference: Difference;
  /** Against the most that a chance may move. Always a pass where there is no such limit, and for a mean. */
  readonly outcome: Decision["outcome"];
}

export interface Changes {
  /** How many metrics both results have. */
  readonly compared: number;
  /** The most that a chance may move, as a fraction. */
  readonly failOnChange?: number;
  readonly outcome: Decision["outcome"];
  /** Chances before means, and the largest first. */
  readonly changes: readonly Change[];
  /** Scenarios that only this batch has, and those that only the baseline has. */
  readonly added: readonly string[];
  readonly missing: readonly string[];
  /** What was edited. Left out where the baseline records the inputs of none of these scenarios. */
  readonly inputs?: readonly (InputChange & { readonly file: string })[];
  /** Of the baseline. */
  readonly engineVersion?: number;
}

interface Later {
  readonly file: string;
  readonly title: string;
  readonly trials?: number;
  readonly metrics: Metrics;
  readonly inputs?: Inputs;
}

type Key = (scenario: Earlier) => string | undefined;

/** By path; else by file name or title, where that is in no doubt: a file may have moved, and a run names none. */
const KEYS: readonly Key[] = [({ file }) => file, ({ file }) => file?.replace(/.*\//, ""), ({ title }) => title];

function matched(baseline: readonly Earlier[], scenarios: readonly Later[]): Map<Later, Earlier> {
  const pairs = new Map<Later, Earlier>();
  const alone = baseline.length === 1 && scenarios.length === 1 && baseline[0]!.file === undefined;
  if (alone) return pairs.set(scenarios[0]!, baseline[0]!);
  for (const keyOf of KEYS) {
    const taken = new Set(pairs.values());
    const earlier = baseline.filter((one) => !taken.has(one));
    const later = scenarios.filter((one) => !pairs.has(one));
    for (const scenario of later) {
      const alike = (one: Earlier): boolean => keyOf(one) === keyOf(scenario);
      const [match, ...more] = earlier.filter(alike);
      if (match && more.length === 0 && later.filter(alike).length === 1) pairs.set(scenario, match);
    }
  }
  return pairs;
}

interface Pair {
  readonly file: string;
  readonly metric: string;
  readonly before: Measured;
  readonly after: Measured;
}

function pairsOf(later: Later, earlier: Earlier): Pair[] {
  return Object.entries(later.metrics).flatMap(([metric, after]) => {
    if (!Object.hasOwn(earlier.metrics, metric)) return [];
    const before = { metric: { ...earlier.metrics[metric]!, kind: after.kind }, trials: earlier.trials };
    return { file: later.file, metric, before, after: { metric: after, trials: later.trials } };
  });
}

function changeOf({ file, metric, before, after }: Pair, errorRate: number, limit = Infinity): Change {
  const { kind } = after.metric;
  const value = Number((after.metric.value - before.metric.value).toFixed(10));
  const error = errorOf(before, after);
  const exact = before.metric.exact && after.metric.exact;
  const difference = judged({ value, low: value - Z_95 * error, high: value + Z_95 * error, exact }, kind);
  const excess = kind === "chance" ? Math.abs(value) - limit : 0;
  const outcome = excess <= 0 ? "pass" : limit === 0 || normalTail(excess / error) <= errorRate ? "fail" : "undecided";
  return { file, metric, before: before.metric, after: after.metric, difference, outcome };
}

export function bySize({ difference: one }: Change, { difference: other }: Change): number {
  return Number(one.kind === "mean") - Number(other.kind === "mean") || Math.abs(other.value) - Math.abs(one.value);
}

/** What moved since the baseline? The error rate is shared among all the metrics, and both directions of each. */
export function changesSince(
  baseline: readonly Earlier[],
  scenarios: readonly Later[],
  failOnChange?: number,
): Changes {
  const found = matched(baseline, scenarios);
  const matches = new Map([...found].map(([later, earlier]) => [later, renumbered(earlier, later.inputs)]));
  const pairs = scenarios.flatMap((later) => (matches.has(later) ? pairsOf(later, matches.get(later)!) : []));
  const errorRate = ERROR_RATE / (2 * pairs.length);
  const moved = pairs.filter(({ before, after }) => noiseTail(before, after) <= errorRate);
  const changes = moved.map((pair) => changeOf(pair, errorRate, failOnChange)).sort(bySize);
  const has = (outcome: Change["outcome"]): boolean => changes.some((change) => change.outcome === outcome);
  // A gate with nothing to compare must not pass.
  const blind = failOnChange !== undefined && pairs.length === 0;
  const kept = new Set(found.values());
  const edits = scenarios.flatMap((later) => {
    const [before, { file, inputs }] = [matches.get(later)?.inputs, later];
    return before && inputs ? [inputChanges(before, inputs).map((change) => ({ file, ...change }))] : [];
  });
  return {
    compared: pairs.length,
    failOnChange,
    outcome: has("fail") ? "fail" : has("undecided") || blind ? "undecided" : "pass",
    changes,
    added: scenarios.flatMap((later) => (matches.has(later) ? [] : later.file)),
    missing: baseline.flatMap((earlier) => (kept.has(earlier) ? [] : (earlier.file ?? earlier.title ?? "untitled"))),
    inputs: edits.length > 0 ? edits.flat() : undefined,
    engineVersion: baseline[0]?.engineVersion,
  };
}
