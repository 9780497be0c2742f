import { metricsIn } from "../../analysis/batch/baseline.js";
import { gate, type Schedule } from "../../analysis/batch/gate.js";
import { worstOf, type Check, type Entry } from "../../analysis/batch/result.js";
import { parseExpectation, type Expectation } from "../../analysis/metrics/expectation.js";
import type { Figures } from "../../analysis/metrics/result.js";
import type { RunResult } from "../../analysis/run/run.js";
import type { Executor } from "../../analysis/sampling/executor.js";
import { headlineOf, metricsOf } from "../../analysis/sampling/headline.js";
import { commandLine, flagWords, pathWord } from "../../reports/format/shell.js";
import type { Report } from "../../reports/report.js";
import { valueLabel } from "../../reports/words.js";
import { LIMITS } from "../../sim/limits.js";
import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Draft, Edit } from "../scenario/load/draft.js";
import { variantsOf } from "./compare.js";
import { answerRun } from "./run.js";
import { editsOf, samplingOf, type Settings } from "./settings.js";
import { axesOf, combinations } from "./vary.js";

export interface GateSettings extends Omit<Settings, "precision"> {
  /** The most trials that a close expectation may get. */
  readonly maxTrials?: number;
}

/** Four doublings, which narrow an interval to a quarter. */
const USUAL_GROWTH = 16;

/** A scenario that the `expect` lines are held to. It is made again when it is played, since a sweep has thousands. */
interface Subject {
  readonly edits: readonly Edit[];
  readonly expectations: readonly Expectation[];
}

function assigned({ path, value }: Edit): string {
  return `${path}=${valueLabel(value)}`;
}

/** The options that `run` and `replay` need to play the same trials. */
function playOptions({ seed, rules, set = [] }: Settings, more: readonly Edit[] = []): string[] {
  return [
    ...(seed === undefined ? [] : ["--seed", String(seed)]),
    ...(rules === undefined ? [] : ["--rules", rules]),
    ...[...set, ...more].flatMap((edit) => flagWords("--set", assigned(edit))),
  ];
}

function runCommand(file: string, settings: Settings): string {
  const trials = settings.trials === undefined ? [] : ["--trials", String(settings.trials)];
  const options = [...(settings.exact ? ["--exact"] : []), ...trials, ...playOptions(settings)];
  return commandLine(["cocsim", "run", pathWord(file), ...options]);
}

function expectationsOf({ expect }: Draft, scenario: Scenario): Expectation[] {
  const known = metricsOf(scenario);
  return expect.map(({ text, where }) => {
    try {
      return parseExpectation(text, known);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${where}  ${error.message}`) : error;
    }
  });
}

/** Each variant of a saved compare or sweep. A balance tries values that are meant to fail, so its scenario stands. */
function subjectsOf(draft: Draft, settings: Settings): Subject[] {
  if (draft.expect.length === 0) return [];
  const { study } = draft;
  const variants =
    study?.command === "compare"
      ? variantsOf(study).variants.map(({ edits }) => edits)
      : study?.command === "sweep"
        ? combinations(axesOf({ vary: study.vary }, "Ghoul.count=1..6"), LIMITS.sweepCells, "cells")
        : [[]];
  return variants.map((edits) => {
    const { scenario } = draft.resolve([...editsOf(settings), ...edits]);
    return { edits, expectations: expectationsOf(draft, scenario) };
  });
}

function scheduleOf(draft: Draft, settings: GateSettings): Schedule {
  const { seed, trials } = samplingOf(draft, settings);
  const cap = Math.max(trials, settings.maxTrials ?? Math.min(USUAL_GROWTH * trials, LIMITS.trials));
  const exact = settings.exact || (settings.trials === undefined && draft.study?.exact);
  return { seed, first: trials, cap, exact };
}

async function checksOf(
  draft: Draft,
  { edits, expectations }: Subject,
  settings: GateSettings,
  executor: Executor,
  played?: Figures,
): Promise<Check[]> {
  const { scenario } = draft.resolve([...editsOf(settings), ...edits]);
  const gated = await gate(scenario, expectations, scheduleOf(draft, settings), executor, played);
  return gated.map(({ outcome, metric: figure, trials, trial }, at) => ({
    ...draft.expect[at]!,
    ...expectations[at]!,
    variant: edits.length > 0 ? edits.map(assigned).join(", ") : undefined,
    outcome,
    figure,
    trials,
    replay:
      trial === undefined ? trial : { trial, options: ["--trial", String(trial), ...playOptions(settings, edits)] },
  }));
}

/** A study that names its own is taken at its word. */
function headlineIn(result: object, draft: Draft, settings: Settings): readonly string[] {
  const { headline, target } = result as { headline?: readonly string[]; target?: Expectation };
  if (headline || target) return headline ?? [target!.metric];
  const { scenario } = draft.resolve(editsOf(settings));
  return headlineOf(scenario, [...metricsOf(scenario).keys()]);
}

/** One file of a batch: the report that `run` gives, and what came of its expectations. */
export async function answerEntry(
  file: string,
  draft: Draft,
  settings: GateSettings,
  executor: Executor,
): Promise<{ entry: Entry; report: Report }> {
  // A misspelt metric is refused before any trial is played.
  const subjects = subjectsOf(draft, settings);
  const warnings: string[] = [];
  // Among many files' warnings, each must say whose it is.
  const warn = (warning: string): void =>
    void warnings.push(/^\S.*?:\d+:\d+ /.test(warning) ? warning : `${file}: ${warning}`);
  const report = await answerRun(draft, settings, { executor, command: runCommand(file, settings), warn });
  const result = report.result as RunResult;
  const checks: Check[] = [];
  for (const subject of subjects)
    checks.push(...(await checksOf(draft, subject, settings, executor, draft.study ? undefined : result)));
  const entry = {
    file,
    title: report.title,
    outcome: worstOf(checks.map(({ outcome }) => outcome)),
    kind: draft.study ? "study" : result.kind,
    seed: result.seed,
    trials: result.trials,
    summary: report.answer,
    metrics: metricsIn(result),
    headline: headlineIn(result, draft, settings),
    expectations: checks,
    warnings,
  };
  return { entry, report };
}
