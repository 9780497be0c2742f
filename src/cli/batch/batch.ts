import { join } from "node:path";
import type { BatchResult } from "../../../analysis/batch/result.js";
import { batchResult } from "../../../analysis/batch/summary.js";
import { batchReport } from "../../../reports/batch/batch.js";
import { BATCH_FILES } from "../../../reports/batch/files.js";
import type { Naming } from "../../../reports/batch/words.js";
import type { Report } from "../../../reports/report.js";
import { counted } from "../../../reports/words.js";
import { Refusal } from "../../../sim/refusal.js";
import type { GateSettings } from "../../api/entry.js";
import type { Share } from "../../api/share.js";
import { checkWritable } from "../files/write.js";
import { loadBaseline } from "./baseline.js";
import { remember, type Finished } from "./cache.js";
import { findFiles, pathFrom } from "./find.js";
import { loadInputs, skipNotes } from "./load.js";
import { playInputs, type Playing } from "./play.js";
import { publish, type Publishing } from "./publish.js";
import { engineOf, writeShard, type Shard } from "./shards.js";

/** What bears on the report alone, and so may be left until the merge. */
export interface ReportRequest {
  readonly out: string;
  readonly baseline?: string;
  readonly failOnChange?: number;
  readonly png?: boolean;
}

export interface BatchRequest extends GateSettings, ReportRequest, Omit<Playing, "settings"> {
  readonly files: readonly string[];
  readonly shard?: Share;
}

export interface Written<Result = BatchResult> {
  readonly report: Report & { readonly result: Result };
  /** The page, or a shard's file. */
  readonly path: string;
  /** Gives a path from the batch's root as one from the current folder. */
  readonly named?: Naming;
}

export interface BatchPart {
  readonly publishing: Publishing;
  readonly results: readonly Finished[];
}

/** The baseline is read before anything is written, since it may be the very file that this run replaces. */
function publishingOf(request: ReportRequest, shards: Publishing = {}): Publishing {
  const baseline = request.baseline === undefined ? shards.baseline : loadBaseline(request.baseline);
  const failOnChange = request.failOnChange ?? shards.failOnChange;
  if (failOnChange !== undefined && !baseline)
    throw new Refusal("--fail-on-change needs a --baseline to compare with.");
  return { baseline, failOnChange, png: Boolean(request.png || shards.png) };
}

/** `note` hears of what was skipped and what was reused, which no report says. */
export async function runBatch(request: BatchRequest, note: (message: string) => void): Promise<Written> {
  const { out, shard, trials, maxTrials, seed, rules, set = [], exact = false } = request;
  const settings = { trials, maxTrials, seed, rules, set, exact };
  if (trials !== undefined && maxTrials !== undefined && maxTrials < trials)
    throw new Refusal("--max-trials must be no less than --trials.");
  const publishing = publishingOf(request);
  const { root, found } = findFiles(request.files, out);
  const named = (file: string): string => pathFrom("", join(root, file));
  const { inputs, skipped } = loadInputs(found, root, settings);
  for (const line of skipNotes(skipped, named)) note(line);
  if (inputs.length === 0) throw new Refusal(`There is no scenario in ${request.files.join(", ")}.`);
  checkWritable(out, shard ? [] : BATCH_FILES);
  const input = inputs.map(({ file, reads }) => [file, [...reads]]);
  const own = inputs.filter((_, at) => !shard || at % shard.count === shard.index - 1);
  const { results, reused } = await playInputs(own, { ...request, settings });
  if (reused > 0) note(`Reused ${counted(reused, "result")} of ${own.length}, unchanged since an earlier run.`);
  const reportOf = (result: BatchResult): Written["report"] => ({ ...batchReport(result, { named }), result });
  if (!shard)
    return { report: reportOf(await publish(results, publishing, out, note)), path: join(out, "index.html"), named };
  const part: BatchPart = { publishing, results };
  const path = await writeShard(out, { command: "batch", ...shard, input, options: [settings, publishing], part });
  return {
    report: reportOf(
      batchResult(
        results.map(({ entry }) => entry),
        {},
      ),
    ),
    path,
    named,
  };
}

export async function mergeBatch(
  shards: readonly Shard<BatchPart>[],
  request: ReportRequest,
  warn: (warning: string) => void,
): Promise<Written> {
  const publishing = { ...publishingOf(request, shards[0]!.part.publishing), engineVersion: engineOf(shards[0]!) };
  const results = shards
    .flatMap(({ part }) => part.results)
    .sort((one, other) => (one.entry.file < other.entry.file ? -1 : 1));
  for (const finished of results) await remember(request.out, finished);
  const result = await publish(results, publishing, request.out, warn);
  return { report: { ...batchReport(result), result }, path: join(request.out, "index.html") };
}
