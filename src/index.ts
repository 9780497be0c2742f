// The library: a function for each command. All that is exported here is kept for ever.
import type { OddsResult } from "../analysis/odds/odds.js";
import type { ReplayResult } from "../analysis/replay/replay.js";
import type { RunResult } from "../analysis/run/run.js";
import { listReport } from "../reports/list/list.js";
import { Refusal } from "../sim/refusal.js";
import { checkChoice } from "./api/choice.js";
import { answerImport, type Imported } from "./api/import.js";
import { answerOdds } from "./api/odds.js";
import { answerReplay } from "./api/replay.js";
import { answerRunAsAsked } from "./api/sensitivity.js";
import { TOPICS, type Topic } from "./api/topics.js";
import { readCharacters, readPaste } from "./import/read.js";
import { metricList } from "./library/analysis.js";
import { answerOf, type Answer } from "./library/answer.js";
import { checkOptions, play, PLAY_OPTIONS, type PlayOptions, type Question } from "./library/play.js";
import type { Scenario } from "./library/scenario.js";
import { scenarioJsonSchema } from "./scenario/load/json-schema.js";
import { BOUNDS, checkWhole } from "./scenario/schema/bounds.js";

export { Refusal } from "../sim/refusal.js";
export type { Format } from "./api/render.js";
export type { BalanceResult } from "../analysis/balance/balance.js";
export type { SweepResult } from "../analysis/sweep/sweep.js";
export type { Estimate, Metric } from "../analysis/metrics/result.js";
export type { Difference } from "../analysis/statistics/difference.js";
export type { QuickDuel } from "./api/quick-duel.js";
export type { ManeuversResult } from "../analysis/maneuvers/maneuvers.js";
export type { ManeuversOptions } from "./api/maneuvers.js";
export { advise, maneuvers, quickDuel, type AdviceResult, type AdviseOptions } from "./library/advice.js";
export type { CompareResult } from "../analysis/compare/compare.js";
export { balance, compare, sweep, type BalanceOptions, type CompareOptions } from "./library/analysis.js";
export type { BatchResult } from "../analysis/batch/result.js";
export { batch, merge, type BatchOptions, type MergeOptions } from "./library/batch.js";
export { runStudy, type StudyOptions, type StudyResult } from "./library/study.js";
export { loadScenario, parseScenario } from "./library/scenario.js";
export type { Answer, OddsResult, PlayOptions, ReplayResult, RunResult, Scenario };

export interface RunOptions extends PlayOptions {
  /** Solve for the odds instead of playing trials. */
  readonly exact?: boolean;
  /** Also rank the changes that would matter most. */
  readonly sensitivity?: boolean;
  /** With `sensitivity`, the metric or metrics to rank by. */
  readonly metric?: string | readonly string[];
}

/** What are the odds? */
export function run(scenario: Scenario, options: RunOptions = {}): Promise<Answer<RunResult>> {
  const question: Question<RunOptions> = {
    name: "run",
    known: { ...PLAY_OPTIONS, exact: null, sensitivity: null, metric: null },
    answer(draft, given, context) {
      if (draft.study) throw new Refusal(`This is a study, which saves a ${draft.study.command}. Give it to runStudy.`);
      return answerRunAsAsked(draft, { ...given, metric: metricList(given) }, context);
    },
  };
  return play(question, scenario, options);
}

export interface ReplayOptions extends PlayOptions {
  /** Counting from 1. */
  readonly trial?: number;
  /** Instead of `trial`: the first trial in which this happened, such as `dead.Ada`. */
  readonly where?: string;
}

/** What happened in one trial, roll by roll? */
export function replay(scenario: Scenario, options: ReplayOptions = {}): Promise<Answer<ReplayResult>> {
  const known = { ...PLAY_OPTIONS, trial: BOUNDS.trials, where: null };
  return play({ name: "replay", known, answer: answerReplay }, scenario, options);
}

export interface OddsOptions {
  readonly bonus?: number;
  readonly penalty?: number;
  /** The skill of one who dodges or fights back. */
  readonly against?: number;
}

/** One check, or one exchange, exactly. */
export function odds(skill: number, options: OddsOptions = {}): Answer<OddsResult> {
  checkOptions(options, { bonus: BOUNDS.dice, penalty: BOUNDS.dice, against: BOUNDS.skill });
  return answerOf(answerOdds({ ...options, skill: checkWhole("skill", skill, BOUNDS.skill) }));
}

export type { Imported };

/** The characters in a sheet, stat block or CSV party, given as text or as a file's bytes. */
export function importCharacters(source: string | Uint8Array): Imported {
  if (typeof source === "string") return answerImport(readPaste(source), "the paste");
  if (!(source instanceof Uint8Array)) throw new Refusal("importCharacters takes text, or a file's bytes.");
  return answerImport(readCharacters(source, "the file"), "the file");
}

/** A catalogue, or the rule switches. */
export function list(topic: Topic): Answer<object> {
  return answerOf(listReport(checkChoice("topic", topic, TOPICS)));
}

/** The JSON Schema of scenario files. */
export function schema(): object {
  return scenarioJsonSchema();
}
