import type { BatchResult } from "../../analysis/batch/result.js";
import type { RunResult } from "../../analysis/run/run.js";
import { Refusal } from "../../sim/refusal.js";
import { BATCH_OPTIONS, MERGE_OPTIONS } from "../api/batch.js";
import { checkOptions, type Given } from "../api/option.js";
import type { Written } from "../cli/batch/batch.js";
import { withPool } from "../cli/threads/pool.js";
import { answerOf, type Answer } from "./answer.js";
import type { Stoppable } from "./play.js";

export interface MergeOptions extends Given<typeof MERGE_OPTIONS>, Stoppable {}
export interface BatchOptions extends Given<typeof BATCH_OPTIONS>, Stoppable {}

/** An answer whose files are written already. */
export type WrittenAnswer<Result> = Omit<Answer<Result>, "save">;

function checkedPaths(paths: string | readonly string[]): string[] {
  const all = [paths].flat();
  if (all.length > 0 && all.every((path) => typeof path === "string" && path !== "")) return all;
  throw new Refusal("Give one or more paths to read.");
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
  const request = {
    ...checkOptions(BATCH_OPTIONS, options, ["signal"]),
    files: checkedPaths(paths),
    signal: options.signal,
  };
  const skipped: string[] = [];
  const { runBatch } = await import("../cli/batch/batch.js");
  return writtenAnswer(await runBatch(request, (note) => skipped.push(note)), skipped);
}

/** Joins the shards of a batch or of a run. */
export async function merge(
  paths: string | readonly string[],
  options: MergeOptions,
): Promise<WrittenAnswer<BatchResult | RunResult>> {
  const request = checkOptions(MERGE_OPTIONS, options, ["signal"]);
  const places = checkedPaths(paths);
  const { mergeShards } = await import("../cli/batch/merge.js");
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const { workers, signal } = options;
  return writtenAnswer(
    await withPool({ workers, signal }, (executor) => mergeShards(places, request, { executor, command: "", warn })),
    warnings,
  );
}
