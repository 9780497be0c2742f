import type { BatchResult } from "../../analysis/batch/result.js";
import type { RunResult } from "../../analysis/run/run.js";
import { Refusal } from "../../sim/refusal.js";
import { readShare } from "../api/share.js";
import type { Written } from "../cli/batch/batch.js";
import { withPool } from "../cli/threads/pool.js";
import { BOUNDS } from "../scenario/schema/bounds.js";
import { answerOf, type Answer } from "./answer.js";
import { checkOptions, PLAY_OPTIONS, type PlayOptions } from "./play.js";

export interface MergeOptions extends Pick<PlayOptions, "workers" | "signal"> {
  /** The folder to write to. */
  readonly out: string;
  /** The path of an earlier result. */
  readonly baseline?: string;
  /** The most that a chance may move, as a fraction. */
  readonly failOnChange?: number;
  readonly png?: boolean;
}

export interface BatchOptions extends MergeOptions, Omit<PlayOptions, "precision"> {
  readonly exact?: boolean;
  /** The most trials for a close expectation. */
  readonly maxTrials?: number;
  /** Such as `"2/4"`. */
  readonly shard?: string;
}

/** An answer whose files are written already. */
export type WrittenAnswer<Result> = Omit<Answer<Result>, "save">;

const MERGE_OPTIONS = {
  out: null,
  baseline: null,
  failOnChange: null,
  png: null,
  workers: BOUNDS.workers,
  signal: null,
};

function checkedPaths(paths: string | readonly string[], { out, failOnChange = 0 }: MergeOptions): string[] {
  const all = [paths].flat();
  if (all.length === 0 || [...all, out].some((path) => typeof path !== "string" || path === ""))
    throw new Refusal("Give one or more paths to read, and the folder to write to as the option out.");
  if (failOnChange >= 0 && failOnChange < 1) return all;
  throw new Refusal(`failOnChange must be a fraction from 0 to under 1, not ${failOnChange}.`);
}

function writtenAnswer<Result>({ report }: Written<object>, notes: readonly string[]): WrittenAnswer<Result> {
  const { scenarios = [] } = report.result as Partial<BatchResult>;
  const answer = answerOf<Result>(report, [...notes, ...scenarios.flatMap(({ warnings }) => warnings)]);
  const { result, summary, warnings } = answer;
  return { result, summary, warnings, render: (format) => answer.render(format) };
}

/** Do all our scenarios still meet their expectations? `result.outcome` says. */
export async function batch(
  paths: string | readonly string[],
  options: BatchOptions,
): Promise<WrittenAnswer<BatchResult>> {
  const { precision: _precision, ...playOptions } = PLAY_OPTIONS;
  checkOptions(options ?? {}, { ...playOptions, ...MERGE_OPTIONS, exact: null, maxTrials: BOUNDS.trials, shard: null });
  const files = checkedPaths(paths, options ?? {});
  const set = Object.entries(options.set ?? {}).map(([path, value]) => ({ path, value }));
  const shard = options.shard === undefined ? undefined : readShare(options.shard, "shard");
  const skipped: string[] = [];
  const { runBatch } = await import("../cli/batch/batch.js");
  return writtenAnswer(await runBatch({ ...options, files, set, shard }, (note) => skipped.push(note)), skipped);
}

/** Joins the shards of a batch or of a run. */
export async function merge(
  paths: string | readonly string[],
  options: MergeOptions,
): Promise<WrittenAnswer<BatchResult | RunResult>> {
  checkOptions(options ?? {}, MERGE_OPTIONS);
  const places = checkedPaths(paths, options ?? {});
  const { mergeShards } = await import("../cli/batch/merge.js");
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const { workers, signal } = options;
  return writtenAnswer(
    await withPool({ workers, signal }, (executor) => mergeShards(places, options, { executor, command: "", warn })),
    warnings,
  );
}
