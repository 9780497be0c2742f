import { grouped } from "../../sim/limits.js";
import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Figures } from "../metrics/result.js";
import type { Editor } from "../sampling/editor.js";
import type { Executor } from "../sampling/executor.js";
import { inLanes } from "../sampling/lanes.js";
import { measure } from "../sampling/measure.js";
import { exactlyAgainst, pair, playKey, type Paired } from "../sampling/pair.js";
import type { Sampling } from "../sampling/sampling.js";
import type { Differences } from "../statistics/difference.js";
import { betterWays, type Direction } from "./better.js";
import { changesTo, type Group } from "./changes.js";

export interface Sensitivity extends Pick<Figures, "method" | "trials"> {
  /** The metrics that each change is weighed by. */
  readonly headline: readonly string[];
  /** Those of the scenario as it is, which the differences count from. Paired trials have dice of their own. */
  readonly baseline: Figures["metrics"];
  /** Which way the party wants each of those to go, where it cares. */
  readonly better: Readonly<Record<string, Direction>>;
  /** The largest change in the first of those comes first. */
  readonly changes: readonly { readonly label: string; readonly group: Group; readonly difference: Differences }[];
  /** The changes that did nothing or could not be tried, and why. */
  readonly leftOut: readonly { readonly label: string; readonly group: Group; readonly reason: string }[];
}

interface Trial {
  readonly label: string;
  readonly scenario: Scenario;
}

type Outcome = { readonly label: string } & ({ readonly paired: Paired } | { readonly reason: string });

/** A change that alters none of this many trials moves no chance by more than 0.03 points, and is played no further. */
const SCREENING_TRIALS = 10_000;

async function solveAll(
  base: Figures,
  tried: readonly Trial[],
  sampling: Sampling,
  executor: Executor,
): Promise<Outcome[]> {
  return inLanes(tried, executor, async ({ label, scenario }) => {
    try {
      const paired = exactlyAgainst(base, await measure(scenario, sampling, executor));
      return paired.differs ? { label, paired } : { label, reason: "makes no difference" };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { label, reason: "cannot be solved exactly" };
    }
  });
}

async function sampleAll(
  base: Scenario,
  tried: readonly Trial[],
  sampling: Sampling,
  executor: Executor,
): Promise<[Figures, Outcome[]]> {
  const play = (some: readonly Trial[], how: Sampling): Promise<Paired[]> =>
    pair([base, ...some.map(({ scenario }) => scenario)], how, executor);
  const trials = Math.min(sampling.trials, SCREENING_TRIALS);
  const [first, ...screened] = await play(tried, { seed: sampling.seed, trials });
  const live = tried.filter((_, at) => screened[at]!.differs);
  const [baseline, ...played] =
    trials === sampling.trials ? [first, ...screened.filter(({ differs }) => differs)] : await play(live, sampling);
  const reason = `changed none of ${grouped(trials)} trials`;
  return [
    baseline!,
    tried.map((one) => (live.includes(one) ? { ...one, paired: played[live.indexOf(one)]! } : { ...one, reason })),
  ];
}

/** What matters most? `figures` are the scenario's own, from the same `sampling`. */
export async function weighChanges(
  {
    scenario,
    edit,
    figures,
    headline,
  }: { scenario: Scenario; edit: Editor; figures: Figures; headline: readonly string[] },
  sampling: Sampling,
  executor: Executor,
): Promise<Sensitivity> {
  const key = playKey(scenario);
  const possible = changesTo(scenario, edit);
  const groupOf = (label: string): Group => possible.find((change) => change.label === label)!.group;
  const all = possible.map((change) =>
    "scenario" in change && playKey(change.scenario) === key
      ? { label: change.label, reason: "is so already" }
      : change,
  );
  const tried = all.filter((change) => "scenario" in change);
  const [baseline, played] = sampling.exact
    ? [figures, await solveAll(figures, tried, sampling, executor)]
    : await sampleAll(scenario, tried, sampling, executor);
  const outcomes: Outcome[] = [...played, ...all.filter((change) => "reason" in change)];
  const weighed = outcomes.filter((outcome) => "paired" in outcome);
  const changes = weighed.map(({ label, paired }) => ({
    label,
    group: groupOf(label),
    difference: Object.fromEntries(
      headline.map((name) => [name, paired.difference[name]]).filter(([, one]) => one),
    ) as Differences,
  }));
  const size = ({ difference }: (typeof changes)[number]): number => Math.abs(difference[headline[0]!]?.value ?? 0);
  return {
    method: figures.method,
    trials: weighed[0]?.paired.trials ?? 0,
    headline,
    baseline: Object.fromEntries(headline.map((name) => [name, baseline.metrics[name]!])),
    better: betterWays(headline, scenario),
    changes: changes.toSorted((one, other) => size(other) - size(one)),
    leftOut: outcomes
      .filter((outcome) => "reason" in outcome)
      .map(({ label, reason }) => ({ label, group: groupOf(label), reason })),
  };
}
