import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Scoresheet } from "../../sim/state/scoresheet.js";
import { refuseUnsolvable } from "../exact/solve.js";
import type { Figures } from "../metrics/result.js";
import { inspect } from "../policy/inspect.js";
import {
  exactDifference,
  judged,
  pairedInterval,
  type Difference,
  type Differences,
} from "../statistics/difference.js";
import { exactly } from "../statistics/intervals.js";
import { counterparts } from "../trials/play.js";
import type { Tally } from "../trials/tally.js";
import type { Executor } from "./executor.js";
import { sampledFigures, sumOf, widestReach } from "./figures.js";
import { inLanes } from "./lanes.js";
import { measure } from "./measure.js";
import { sampleAsAsked, scoresheetOf, type Sampling } from "./sampling.js";

/** One scenario's figures, and how they stand against the first's. */
export interface Paired extends Figures {
  /** For each metric that both have. */
  readonly difference: Differences;
  /** Whether any trial came out otherwise than the first scenario's; under `exact`, any figure. */
  readonly differs: boolean;
}

/** The same for two scenarios that differ only in what they are called. */
export function playKey(scenario: Scenario): string {
  return JSON.stringify({ ...scenario, title: "", preset: "" }, (key, value: object) =>
    key === "tactics" ? habitsIn(value) : value,
  );
}

/** In one order, and without the name of their style, which nothing in play reads. */
function habitsIn(tactics: object): object {
  const stated = Object.entries(tactics).filter(([field]) => field !== "style");
  return Object.fromEntries(stated.toSorted(([one], [other]) => (one < other ? -1 : 1)));
}

/** Plays the scenarios on the same trials and dice, or solves each, and sets each against the first. */
export async function pair(scenarios: readonly Scenario[], sampling: Sampling, executor: Executor): Promise<Paired[]> {
  const keys = scenarios.map(playKey);
  const distinct = [...new Set(keys)];
  const played = distinct.map((key) => scenarios[keys.indexOf(key)]!);
  const results = await (sampling.exact ? solveEach : samplePaired)(played, sampling, executor);
  return keys.map((key) => results[distinct.indexOf(key)]!);
}

function againstItself(base: Figures): Paired {
  const zeros = Object.entries(base.metrics).map(([name, { kind }]) => [name, judged(exactly(0), kind)] as const);
  return { ...base, difference: Object.fromEntries(zeros), differs: false };
}

async function solveEach(scenarios: readonly Scenario[], sampling: Sampling, executor: Executor): Promise<Paired[]> {
  for (const scenario of scenarios) refuseUnsolvable(inspect(scenario));
  const solved = await inLanes(scenarios, executor, (scenario) => measure(scenario, sampling, executor));
  return solved.map((figures) => exactlyAgainst(solved[0]!, figures));
}

export function exactlyAgainst({ metrics: base }: Figures, figures: Figures): Paired {
  const shared = Object.entries(figures.metrics).filter(([name]) => Object.hasOwn(base, name));
  const entries = shared.map(([name, own]) => [name, judged(exactDifference(own, base[name]!), own.kind)] as const);
  const differs = entries.some(([, { value }]) => value !== 0);
  return { ...figures, difference: Object.fromEntries(entries), differs };
}

async function samplePaired(scenarios: readonly Scenario[], sampling: Sampling, executor: Executor): Promise<Paired[]> {
  const sheets = scenarios.map((scenario) => scoresheetOf(scenario));
  const read = (tally: Tally): Paired[] =>
    sheets.map((sheet, at) => {
      const figures = sampledFigures(sheet, tally.counts[at]!, tally.trials);
      if (at === 0) return againstItself(figures);
      const differs = tally.squares[at - 1]!.some((sum) => sum > 0);
      return { ...figures, difference: differencesOf(sheets, at, tally), differs };
    });
  const reachOf = (tally: Tally): number => Math.max(...read(tally).map(({ difference }) => widestReach(difference)));
  return read(await sampleAsAsked({ scenarios, seed: sampling.seed }, sampling, executor, reachOf));
}

function differencesOf(sheets: readonly Scoresheet[], at: number, { counts, squares, trials }: Tally): Differences {
  const { measures } = sheets[at]!;
  const entries = counterparts(measures, sheets[0]!.measures).flatMap((base, place): [string, Difference][] => {
    const own = measures[place]!;
    if (!base || own.kind === "distribution") return [];
    const sum = sumOf(own, counts[at]!) - sumOf(base, counts[0]!);
    return [[own.name, judged(pairedInterval(sum, squares[at - 1]![place]!, trials), own.kind)]];
  });
  return Object.fromEntries(entries);
}
